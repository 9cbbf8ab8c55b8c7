//! What the end of an actor, a level or a map does to links.

use std::time::Duration;

use super::*;

const DESTROYED: &str = "end(Destroyed),destroyed";
const REMOVED: &str = "end(RemovedFromWorld)";

/// `tank` at 10 with `gun` and `flag`, which are bound to it, `rider`, which is not, and `sight` on `gun`.
fn convoy() -> World {
    let mut world = playing();
    world.spawn(bare("tank").at(Vec3::X * 10.0));
    child(&mut world, "gun", "tank", bound(1.0));
    child(&mut world, "rider", "tank", at(2.0));
    child(&mut world, "flag", "tank", bound(3.0));
    child(&mut world, "sight", "gun", bound(4.0));
    take();
    world
}

#[test]
fn bound_children_end_after_their_parent_last_attached_first_and_the_others_stay_in_place() {
    let mut world = convoy();
    child(&mut world, "hat", "rider", bound(5.0));
    world
        .attach(id(&world, "gun"), id(&world, "tank"), bound(1.0))
        .unwrap();
    take();
    world.destroy(id(&world, "tank"));
    expect(&format!("tank,gun,sight,flag:{DESTROYED}"));
    assert_eq!(forest(&world), "rider@12(hat@17)");
}

#[test]
fn attaching_and_detaching_run_no_hook_and_a_detached_child_survives() {
    let mut world = convoy();
    let [tank, gun, flag] = ["tank", "gun", "flag"].map(|name| id(&world, name));
    assert_eq!([world.detach(gun), world.detach(gun)], [true, false]);
    world.attach(flag, tank, Attach::keep_world()).unwrap();
    expect("");
    world.destroy(tank);
    assert_eq!(forest(&world), "gun@11(sight@15) rider@12 flag@13");
}

#[test]
fn links_can_be_read_through_the_parents_on_unregister_but_not_made() {
    let mut world = playing();
    let base = world.spawn(bare("base").at(Vec3::X));
    let rig = Rig::builder().named("rig").attached_to(base, at(2.0));
    let rig = world.spawn(rig.with(|it| it.x = part("x"))).id();
    let gun = child(&mut world, "gun", "rig", bound(4.0));
    on("x:unregister", move |ctx| {
        assert_eq!(ctx.parent_of(rig), Some(base.id()));
        assert_eq!(ctx.parent_of(gun), Some(rig));
        assert_eq!(Vec::from_iter(ctx.children_of(rig)), [gun]);
        assert_eq!(ctx.relative_transform_of(rig), Ok((Vec3::X * 2.0).into()));
        ctx.translate(Vec3::X);
        log(format!("seen:{}", tree(ctx, gun)));

        let gone = lifecycle_core::AttachError::ParentGone;
        assert_eq!(ctx.attach(base, rig, at(0.0)), Err(gone));
        let late = ctx.try_spawn(bare("late").attached_to(rig, at(0.0)));
        assert_eq!(late.err(), Some(SpawnError::Attach(gone)));
    });
    on("gun:destroyed", move |ctx| {
        assert_eq!((ctx.parent_of(gun), ctx.location().x), (None, 8.0));
        assert_eq!(
            (ctx.parent_of(rig), ctx.children_of(rig).count()),
            (None, 0)
        );
    });
    take();
    world.destroy(rig);
    assert!(take().ends_with(&steps(&format!("x:unregister seen:gun@8 gun:{DESTROYED}"))));
    assert_eq!(forest(&world), "base@1");
}

#[test]
fn a_parent_can_still_save_a_child_on_its_way_out() {
    let mut world = convoy();
    on("tank:destroyed", |ctx| assert!(ctx.detach(id(ctx, "gun"))));
    world.destroy(id(&world, "tank"));
    assert_eq!(forest(&world), "gun@11(sight@15) rider@12");
}

#[test]
fn all_bound_children_are_ending_before_the_first_has_a_hook() {
    let mut world = convoy();
    let gun = id(&world, "gun");
    on("flag:destroyed", move |ctx| {
        log(format!("alive:{}", ctx.is_alive(gun)))
    });
    world.destroy(id(&world, "tank"));
    expect(&format!(
        "tank,flag:{DESTROYED} alive:false gun,sight:{DESTROYED}"
    ));
}

#[test]
fn a_busy_child_or_parent_ends_when_its_code_returns() {
    for (busy, before, after) in [
        ("gun", "tank,flag", "gun,sight"),
        ("tank", "", "tank,flag,gun,sight"),
    ] {
        let mut world = convoy();
        let called = world.call(handle(&world, busy), |_, ctx| {
            ctx.destroy(id(ctx, "tank"));
            log("call:returns");
        });
        called.unwrap();
        let ends =
            |who: &str| String::from_iter((!who.is_empty()).then(|| format!("{who}:{DESTROYED}")));
        expect(&format!("{} call:returns {}", ends(before), ends(after)));
    }
}

#[test]
fn a_panic_on_the_way_out_spares_no_bound_child() {
    let mut world = convoy();
    panic_at("flag:destroyed");
    let tank = id(&world, "tank");
    assert_eq!(panic_of(|| world.destroy(tank)), "boom in flag:destroyed");
    expect(&format!("tank,flag,gun,sight:{DESTROYED}"));
}

#[test]
fn an_unfinished_child_is_not_listed_and_ends_with_its_parent() {
    let mut world = playing();
    let tank = world.spawn(bare("tank"));
    let gun = world.spawn_deferred(bare("gun").attached_to(tank, bound(1.0)));
    assert_eq!(forest(&world), "tank@0");
    world.destroy(tank);
    assert_eq!(
        world.finish_spawning(gun.unwrap()),
        Err(SpawnError::Destroyed)
    );
}

#[test]
fn the_next_actor_in_a_slot_inherits_no_link() {
    let mut world = convoy();
    world.destroy(id(&world, "tank"));
    world.collect_garbage();
    for name in ["a", "b", "c", "d"] {
        world.spawn(bare(name));
    }
    assert_eq!(forest(&world), "rider@12 a@0 b@0 c@0 d@0");
}

#[test]
fn among_levels_that_go_down_together_links_change_no_order() {
    for reason in ["Quit", "LevelTransition"] {
        let mut world = playing();
        world.spawn(bare("a"));
        world.add_level(&level("b,c")).unwrap();
        world.spawn(bare("d"));
        for (child, parent) in [("a", "c"), ("b", "d"), ("c", "d")] {
            world
                .attach(id(&world, child), id(&world, parent), bound(1.0))
                .unwrap();
        }
        take();
        match reason {
            "Quit" => drop(world),
            _ => _ = world.load_map(&file("actors: []")).unwrap(),
        }
        let ends = take().into_iter().filter(|it| it.contains(":end"));
        assert_eq!(
            Vec::from_iter(ends),
            steps(&format!("d,c,b,a:end({reason})"))
        );
    }
}

#[test]
fn a_bound_child_in_a_level_that_stays_is_destroyed() {
    let mut world = playing();
    let room = world.add_level(&level("a,b,c")).unwrap();
    let [stays, goes] = ["stays", "goes"].map(|name| world.spawn(bare(name)).id());
    let [a, b] = ["a", "b"].map(|name| id(&world, name));
    for (child, how) in [(a, bound(1.0)), (stays, at(2.0)), (goes, bound(3.0))] {
        world.attach(child, b, how).unwrap();
    }
    take();
    world.remove_level(room);
    expect(&format!("c,b:{REMOVED} goes:{DESTROYED} a:{REMOVED}"));
    assert_eq!(forest(&world), "stays@2");
}

#[test]
fn levels_that_stream_out_over_the_same_frames_go_down_together() {
    let slow = Streaming::background(Duration::from_secs(3600));
    let mut world = play(builder().streaming(slow).stream_out_budget(Duration::ZERO));
    let levels = ["a", "b,c"].map(|names| world.add_level(&level(names)).unwrap());
    world
        .attach(id(&world, "b"), id(&world, "a"), bound(1.0))
        .unwrap();
    take();
    assert_eq!(levels.map(|it| world.stream_out(it)), [true; 2]);
    (0..3).for_each(|_| world.tick(0.1));
    expect_live(&format!("a,c,b:{REMOVED}"));
}

#[test]
fn a_spawn_goes_into_the_level_that_it_names_or_else_its_parents_or_else_its_owners() {
    let mut world = playing();
    let levels = ["named", "parent", "owner"].map(|it| world.add_level(&level(it)).unwrap());
    let [parent, owner] = ["parent", "owner"].map(|name| id(&world, name));
    let owned = || Bare::builder().owned_by(owner);
    let spawned = [
        world.spawn(owned().in_level(levels[0]).attached_to(parent, at(0.0))),
        world.spawn(owned().attached_to(parent, at(0.0))),
        world.spawn(owned()),
    ];
    assert_eq!(spawned.map(|it| world.info(it).unwrap().level()), levels);

    let by_name = world.spawn(ClassBuilder::new("Bare").attached_to(parent, at(3.0)));
    assert_eq!(world.info(by_name).unwrap().level(), levels[1]);
    assert_eq!(world.parent_of(by_name), Some(parent));
}

fn travel(world: &mut World, traveller: &str, kind: Travel) {
    publish("next.ron", &level("native"));
    let kept = world.call(handle(world, traveller), |_, ctx| ctx.keep_on_travel());
    kept.unwrap();
    world.travel("next.ron", kind);
    world.tick(0.1);
}

#[test]
fn children_go_along_on_seamless_travel_from_any_level() {
    let mut world = convoy();
    world.add_level(&level("crate")).unwrap();
    world
        .attach(id(&world, "crate"), id(&world, "rider"), at(7.0))
        .unwrap();
    travel(&mut world, "tank", Travel::Seamless);
    assert_eq!(
        forest(&world),
        "tank@10(gun@11(sight@15) rider@12(crate@19) flag@13) native@0"
    );
    let arrivals = take().into_iter().filter(|it| it.ends_with("travelled"));
    let expected = steps("tank,gun,rider,flag,sight,crate:travelled");
    assert_eq!(Vec::from_iter(arrivals), expected);
}

#[test]
fn a_child_travels_only_while_it_is_attached() {
    let mut world = convoy();
    travel(&mut world, "tank", Travel::Seamless);
    world.detach(id(&world, "gun"));
    travel(&mut world, "tank", Travel::Seamless);
    assert_eq!(forest(&world), "tank@10(rider@12 flag@13) native@0");
    travel(&mut world, "tank", Travel::Hard);
    assert_eq!(forest(&world), "native@0");
}

#[test]
fn a_traveller_whose_parent_stays_behind_is_detached_and_survives() {
    let mut world = convoy();
    travel(&mut world, "gun", Travel::Seamless);
    assert_eq!(forest(&world), "gun@11(sight@15) native@0");
}
