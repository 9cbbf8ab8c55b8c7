//! `find_as`, `single` and `actors_within`.

use lifecycle_core::{Attach, prelude::*};

use crate::support::*;

#[derive(Actor, Default)]
struct Portal;
impl ActorHooks for Portal {}

fn add_empty_level(world: &mut World) -> LevelId {
    let file = LevelFile::from_text("Level(format: 1, actors: [])").unwrap();
    world.add_level(&file).unwrap()
}

fn within(stage: &Stage, center: Vec3, radius: f32) -> String {
    let name = |actor| stage.info(actor).unwrap().name();
    Vec::from_iter(stage.actors_within(center, radius).map(name)).join(" ")
}

fn place(world: &mut World, name: &str, x: f32) -> Handle<Puppet> {
    world.spawn(Puppet::builder().named(name).at(Vec3::X * x))
}

#[test]
fn find_as_looks_past_a_namesake_of_another_class() {
    let mut world = playing();
    let [puppet] = puppets(&mut world, ["north"]);
    assert_eq!(world.find_as::<Portal>("north"), None);

    let levels = [(); 2].map(|()| add_empty_level(&mut world));
    let [later, first] =
        [1, 0].map(|at| world.spawn(Portal::builder().named("north").in_level(levels[at])));
    assert_eq!(world.find_as("north"), Some(puppet));
    assert_eq!(world.find_as("north"), Some(first));
    world.destroy(first);
    assert_eq!(world.find_as("north"), Some(later));
    assert_eq!(world.find_as::<Portal>("south"), None);
}

#[test]
fn what_find_as_gives_goes_straight_into_a_call() {
    let mut world = playing();
    let [caller, _] = puppets(&mut world, ["caller", "other"]);
    let answers = act(&mut world, caller, |ctx| {
        ["other", "caller", "nobody"]
            .map(|name| ctx.call(ctx.find_as::<Puppet>(name), |puppet, _| puppet.value))
    });
    assert_eq!(
        answers,
        [Ok(0), Err(AccessError::Busy), Err(AccessError::Gone)]
    );
}

#[test]
fn single_gives_an_actor_only_while_its_class_has_no_other() {
    let mut world = playing();
    puppets(&mut world, ["of another class"]);
    assert_eq!(world.single::<Portal>(), None);

    // Enough to fill several blocks.
    let portals = [(); 200].map(|()| world.spawn(Portal::builder()));
    portals[1..199].iter().for_each(|&it| _ = world.destroy(it));
    assert_eq!(world.single::<Portal>(), None);
    world.destroy(portals[0]);
    assert_eq!(world.single(), Some(portals[199]));
    world.destroy(portals[199]);
    assert_eq!(world.single::<Portal>(), None);
}

#[test]
fn each_search_sees_busy_actors_but_not_unfinished_or_ending_ones() {
    let search = |stage: &Stage| {
        let near = within(stage, Vec3::ZERO, 1.0);
        (stage.find_as::<Portal>("g"), stage.single::<Portal>(), near)
    };
    let nothing = (None, None, String::new());
    let mut world = playing();
    let unfinished = world.spawn_deferred(Portal::builder().named("g")).unwrap();
    assert_eq!(search(&world), nothing);

    let portal = world.finish_spawning(unfinished).unwrap();
    act(&mut world, portal, |ctx| {
        assert_eq!(search(ctx), (Some(portal), Some(portal), "g".to_owned()));
        ctx.destroy_self();
        assert_eq!(search(ctx), nothing);
    });
}

#[test]
fn actors_within_includes_the_edge_and_nothing_that_is_not_a_number() {
    let mut world = playing();
    for (name, x) in [
        ("left", -1.0),
        ("center", 2.0),
        ("right", 5.5),
        ("lost", f32::NAN),
    ] {
        place(&mut world, name, x);
    }
    let center = Vec3::X * 2.0;
    assert_eq!(
        [0.0, 3.0, f32::INFINITY, -3.0, f32::NAN].map(|radius| within(&world, center, radius)),
        ["center", "left center", "left center right", "", ""]
    );
    assert_eq!(within(&world, center + Vec3::Z * 4.0, 5.0), "left center");
}

#[test]
fn actors_within_has_the_order_of_with_tag_across_levels_and_reused_slots() {
    let mut world = playing();
    let level = add_empty_level(&mut world);
    let gone = place(&mut world, "gone", 0.0);
    world.spawn(Portal::builder().named("a").tagged("x").in_level(level));
    world.spawn(Puppet::builder().named("b").tagged("x"));
    world.destroy(gone);
    world.collect_garbage();
    world.spawn(Puppet::builder().named("c").tagged("x"));
    assert_eq!(within(&world, Vec3::ZERO, 1.0), "a b c");
    assert!(world.actors_within(Vec3::ZERO, 1.0).eq(world.with_tag("x")));
}

#[test]
fn actors_within_finds_a_child_where_its_parent_has_taken_it() {
    let mut world = playing();
    let parent = place(&mut world, "parent", 0.0);
    let child = place(&mut world, "child", 3.0);
    world.attach(child, parent, Attach::keep_world()).unwrap();
    let seen = act(&mut world, parent, |ctx| {
        ctx.translate(Vec3::X * 10.0);
        [3.0, 13.0].map(|x| within(ctx, Vec3::X * x, 1.0))
    });
    assert_eq!(seen, ["", "child"]);
}
