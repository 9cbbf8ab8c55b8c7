//! Spawns, deferred spawns and the way out, once a world has several levels.

use lifecycle_core::prelude::*;

use crate::probe::*;

fn level_of(world: &World, name: &str) -> LevelId {
    world.info(world.find(name)).unwrap().level()
}

#[test]
fn a_spawn_before_its_levels_begin_pass_joins_the_remaining_passes() {
    let mut world = playing();
    on("a:post_init", |ctx| {
        _ = ctx.spawn(bare("s").owned_by(ctx.id()))
    });
    let level = world.add_level(&level("a,b")).unwrap();

    expect_live(
        "a,b:post_load a,b:construct a,b:pre_init a:post_init ?:created s:construct b:post_init
        s:pre_init,post_init a,b,s:begin_play",
    );
    assert_eq!(level_of(&world, "s"), level);
}

#[test]
fn a_spawn_into_a_playing_level_completes_inside_the_call() {
    let mut world = playing();
    on("a:pre_init", |ctx| _ = ctx.spawn(bare("s")));
    on("a:begin_play", |ctx| {
        _ = ctx.spawn(bare("t").owned_by(ctx.id()))
    });
    let level = world.add_level(&level("a,b")).unwrap();

    let [s, t] = ["s", "t"].map(passes);
    expect_live(&format!(
        "a,b:post_load a,b:construct a:pre_init ?:created {s} b:pre_init a,b:post_init
        a:begin_play ?:created {t} b:begin_play"
    ));
    assert_eq!(
        ["s", "t"].map(|it| level_of(&world, it)),
        [world.persistent_level(), level]
    );
}

#[test]
fn waiting_levels_begin_play_one_by_one_the_persistent_one_first() {
    let mut world = builder().build();
    world.add_level(&level("b")).unwrap();
    world.spawn(bare("a"));
    take();
    world.begin_play();
    expect("a,b:pre_init,post_init,begin_play");
}

#[test]
fn a_level_that_goes_down_refuses_spawns_and_the_others_take_them() {
    let mut world = playing();
    let level = world.add_level(&level("a")).unwrap();
    on("a:end(RemovedFromWorld)", |ctx| {
        let refused = ctx.try_spawn(bare("s").owned_by(ctx.id()));
        assert_eq!(refused, Err(SpawnError::TearingDown));
        ctx.spawn(bare("t"));
    });

    assert!(world.remove_level(level));
    assert_eq!(names(&world), ["t"]);
    assert_eq!(
        world.try_spawn(bare("u").in_level(level)),
        Err(SpawnError::NoSuchLevel)
    );
    assert!(!world.remove_level(level));
}

#[test]
fn a_level_goes_down_newest_first_and_each_actor_reaches_the_older_ones() {
    let mut world = playing();
    let level = world.add_level(&level("a,b")).unwrap();
    world.spawn(bare("c").in_level(level));
    on("b:end(RemovedFromWorld)", |ctx| {
        assert_eq!(
            ["a", "c"].map(|name| ctx.find(name).is_some()),
            [true, false]
        );
    });
    take();
    world.remove_level(level);
    expect("c,b,a:end(RemovedFromWorld)");
}

#[test]
fn a_world_goes_down_in_reverse_order_of_arrival_across_its_levels() {
    let mut world = playing();
    world.spawn(bare("a"));
    let second = world.add_level(&level("b")).unwrap();
    world.spawn(bare("c"));
    world.spawn(bare("d").in_level(second));
    take();
    drop(world);
    expect_live("d,c,b,a:end(Quit)");
}

#[test]
fn a_long_chain_of_destroys_is_over_before_its_level_is() {
    let mut world = playing();
    let all: Vec<_> = (0..100).map(|number| format!("n{number}")).collect();
    let level = world.add_level(&level(&all.join(","))).unwrap();
    for number in 1..100 {
        let reason = if number == 99 {
            "RemovedFromWorld"
        } else {
            "Destroyed"
        };
        on(&format!("n{number}:end({reason})"), move |ctx| {
            assert!(ctx.try_spawn(bare("s").owned_by(ctx.id())).is_err());
            ctx.destroy(ctx.find(&format!("n{}", number - 1)));
        });
    }
    take();
    world.remove_level(level);

    let ends = take()
        .into_iter()
        .filter(|step| step.ends_with(":end(Destroyed)"));
    assert_eq!((ends.count(), world.actors().count()), (99, 0));
}

#[test]
fn an_unfinished_actor_is_not_saved_and_ends_with_its_level() {
    let mut world = playing();
    let level = world.add_level(&level("a")).unwrap();
    let deferred = world.spawn_deferred(bare("late").in_level(level)).unwrap();
    assert!(!world.save_level(level).unwrap().to_text().contains("late"));
    take();

    world.remove_level(level);
    assert_eq!(world.finish_spawning(deferred), Err(SpawnError::Destroyed));
    world.tick(0.1);
    expect("a:end(RemovedFromWorld) late,a:begin_destroy late,a:finish_destroy");
    assert_eq!(faults(&mut world), [""; 0]);
}

#[test]
fn the_persistent_level_cannot_be_removed() {
    let mut world = playing();
    assert!(!world.remove_level(world.persistent_level()));
    assert!(!world.stream_out(world.persistent_level()));
    assert!(matches!(
        world.take_faults()[..],
        [Fault::PersistentLevelKept, Fault::PersistentLevelKept]
    ));
}

#[test]
fn a_soft_handle_finds_its_actor_whenever_that_level_is_in() {
    let mut world = playing();
    let map = file(&format!("actors: [{}]", entry("a", r#""far": "b""#)));
    let map = world.load_map(&map).unwrap();
    let far = actor(&world, "a").far.clone();

    for _ in 0..2 {
        assert_eq!(far.resolve(&world), None);
        let other = world.add_level(&level("b")).unwrap();
        assert_eq!(far.resolve(&world), Some(handle(&world, "b")));
        assert_says(world.save_level(map).unwrap().to_text(), r#""far": "b""#);
        world.remove_level(other);
    }
}

#[test]
fn a_soft_handle_passes_over_another_class_and_an_unfinished_actor() {
    let mut world = playing();
    world.spawn(Rig::builder().named("b"));
    let second = world.add_level(&level("a")).unwrap();
    let _unfinished = world.spawn_deferred(bare("b").in_level(second)).unwrap();
    let third = world.add_level(&level("b")).unwrap();

    let found = SoftHandle::<Bare>::new("b").resolve(&world);
    assert_eq!(world.info(found).unwrap().level(), third);
    assert_eq!(SoftHandle::<Bare>::default().resolve(&world), None);
}
