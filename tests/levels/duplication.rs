//! Copies of actors and levels.

use lifecycle_core::DuplicateError;
use lifecycle_core::prelude::*;

use crate::probe::*;

/// `a` and `b` are each other's friend, and share an object that refers to itself.
fn pair() -> LevelFile {
    let a = entry("a", r#""friend": "b", "items": ["i", "i"]"#);
    let b = entry("b", r#""friend": "a", "items": ["i"]"#);
    let i = r#""i": (class: "Item", properties: {"who": "i", "next": "i"})"#;
    file(&format!("objects: {{{i}}}, actors: [{a}{b}]"))
}

fn copy_of(world: &mut World, name: &str) -> Handle<Bare> {
    let copy = world.duplicate(world.find(name)).unwrap();
    world.cast(copy).unwrap()
}

#[test]
fn a_copy_gets_post_duplicate_and_then_goes_the_way_of_a_loaded_actor() {
    let mut world = play(builder().kind(WorldKind::PlayInEditor));
    let rig = world.spawn(Rig::builder().who("a").with(|rig| rig.x = part("x")));
    take();
    let copy = world.duplicate(rig).unwrap();

    expect(
        "Rig:new x,a:post_duplicate x,a:post_load x:register a:construct,pre_init x:init
        a:post_init x,a:begin_play",
    );
    assert_eq!(world.info(copy).unwrap().origin(), Origin::Duplicated);
}

#[test]
fn a_copied_level_goes_through_each_pass_and_is_constructed_again() {
    let mut world = playing();
    let original = world.add_level(&pair()).unwrap();
    take();
    world.duplicate_level(original).unwrap();

    expect(
        "Bare:new,new i,a,b:post_duplicate i,a,b:post_load a,b:construct a,b:pre_init a,b:post_init
        a,b:begin_play",
    );
}

#[test]
fn references_inside_a_copied_level_lead_to_the_copies() {
    let mut world = playing();
    let original = world.add_level(&pair()).unwrap();
    let text = world.save_level(original).unwrap().to_text();
    let copy = world.duplicate_level(original).unwrap();
    world.remove_level(original);
    world.collect_garbage();

    let (a, b) = (actor(&world, "a"), actor(&world, "b"));
    assert_eq!(
        [b.friend, a.friend],
        ["a", "b"].map(|it| handle(&world, it))
    );
    assert_eq!(
        a.items,
        [b.items[0], world.object(b.items[0]).unwrap().next]
    );
    assert_eq!(world.save_level(copy).unwrap().to_text(), text);
}

#[test]
fn a_copied_actor_has_objects_of_its_own_and_keeps_its_references_to_others() {
    let mut world = playing();
    world.add_level(&pair()).unwrap();
    let copy = copy_of(&mut world, "a");

    let copy = world.get(copy).unwrap();
    assert_eq!(copy.friend, handle(&world, "b"));
    assert_ne!(copy.items[0], actor(&world, "a").items[0]);
    assert_eq!(copy.items, [world.object(copy.items[0]).unwrap().next; 2]);
}

#[test]
fn a_copy_has_the_originals_place_and_properties_and_nothing_else() {
    let mut world = playing();
    let level = world.add_level(&level("owner")).unwrap();
    let owner = handle(&world, "owner");
    let a = world.spawn(bare("a").at(Vec3::X).owned_by(owner).transient());
    world
        .call(a, |a, ctx| {
            (a.friend, a.scratch) = (ctx.handle(), 7);
            ctx.add_component(part("p"));
            ctx.set_life_span(1.0);
        })
        .unwrap();
    let copy = copy_of(&mut world, "a");

    let (value, info) = (world.get(copy).unwrap(), world.info(copy).unwrap());
    assert_eq!((value.friend, value.scratch), (copy, 0));
    assert_eq!(
        (info.level(), info.owner(), info.is_transient()),
        (level, owner.into(), true)
    );
    assert_eq!(world.transform_of(copy).unwrap().translation, Vec3::X);
    assert_eq!(world.component::<Part>(copy).unwrap().who, "p");
    world.tick(1.0);
    assert_eq!(names(&world), ["owner"]);
}

#[test]
fn a_copy_loses_nothing_and_needs_no_registered_class() {
    #[derive(Actor, Default)]
    #[actor(version = 3)]
    struct Odd {
        #[property]
        values: (Option<Option<u8>>, f32, u128, ClassRef),
        version: u32,
    }
    impl ActorHooks for Odd {
        fn post_load(&mut self, load: &mut LoadContext) -> Result<(), LoadError> {
            self.version = load.version();
            Ok(())
        }
    }

    let mut world = playing();
    let values = || (Some(None), f32::INFINITY, u128::MAX, ClassRef::of::<Odd>());
    let odd = world.spawn(Odd::builder().with(move |odd| odd.values = values()));
    let copy = world.duplicate(odd).unwrap();

    let copy = world.get(world.cast::<Odd>(copy)).unwrap();
    assert_eq!((&copy.values, copy.version), (&values(), 3));
}

#[test]
fn a_copy_in_a_waiting_world_begins_play_with_it() {
    let mut world = builder().build();
    world.spawn(bare("a"));
    let copy = copy_of(&mut world, "a");
    world.get_mut(copy).unwrap().who = "copy".into();
    take();
    world.begin_play();
    expect("a,copy:pre_init a,copy:post_init a,copy:begin_play");
}

#[test]
fn a_copy_that_fails_leaves_the_world_as_it_was() {
    let mut world = playing();
    let level = world.add_level(&pair()).unwrap();
    for step in ["fuse:serialize", "a:post_load"] {
        fail_at(step);
        assert_says(world.duplicate(world.find("a")).unwrap_err(), "says no");
        assert_says(world.duplicate_level(level).unwrap_err(), "says no");
        stop_failing();
        assert_eq!(names(&world), ["a", "b"]);
        assert_eq!(world.object_count(), 1);
    }
}

#[test]
fn only_a_finished_and_living_actor_is_copied() {
    let mut world = playing();
    let deferred = world.spawn_deferred(bare("a")).unwrap();
    assert!(matches!(
        world.duplicate(deferred.handle()),
        Err(DuplicateError::Unfinished)
    ));
    let a = world.finish_spawning(deferred).unwrap();
    on("a:begin_play", |ctx| ctx.destroy_self());
    assert!(matches!(world.duplicate(a), Err(DuplicateError::Destroyed)));
    world.destroy(a);
    assert!(matches!(
        world.duplicate(a),
        Err(DuplicateError::Access(AccessError::Gone))
    ));
}

#[test]
fn a_value_that_cannot_be_copied_is_named_by_its_whole_path() {
    #[derive(Component, Default)]
    struct Sluice {
        #[property]
        level: std::cell::RefCell<u32>,
    }
    impl ComponentHooks for Sluice {}
    #[derive(Actor, Default)]
    struct Weir {
        #[component]
        sluice: Sluice,
    }
    impl ActorHooks for Weir {}
    #[derive(Object, Default)]
    struct Pebble;
    impl ObjectHooks for Pebble {}

    let mut world = World::new();
    let jam = |it: &mut Weir| std::mem::forget(it.sluice.level.borrow_mut());
    let weir = world.spawn(Weir::builder().named("weir").with(jam));
    // With an object in the world, the search for objects meets the value first.
    for _ in 0..2 {
        let error = world.duplicate(weir).unwrap_err().to_string();
        assert!(
            error.starts_with("`sluice.level` of `weir` cannot"),
            "{error}"
        );
        world.new_object(Pebble);
    }
}
