//! Levels that stream out over several frames.

use std::thread;
use std::time::Duration;

use lifecycle_core::prelude::*;
use lifecycle_core::{DuplicateError, SaveError, WorldBuilder};

use crate::probe::*;

const END: &str = "end(RemovedFromWorld)";

/// Makes a world end one actor in each frame, and bring a level in as soon as it is read.
fn slowly(builder: WorldBuilder) -> WorldBuilder {
    builder
        .streaming(Streaming::background(Duration::from_secs(3600)))
        .stream_out_budget(Duration::ZERO)
}

fn add(world: &mut World, names: &str) -> LevelId {
    let level = world.add_level(&level(names)).unwrap();
    take();
    level
}

/// A world whose map has `m`, and a level of `a`, `b` and `c` that has lost `d`.
fn half_out() -> (World, LevelId) {
    let mut world = play(slowly(builder()));
    let level = add(&mut world, "a,b,c,d");
    world.spawn(bare("m"));
    take();
    world.stream_out(level);
    world.tick(0.1);
    expect_live(&format!("d:{END}"));
    (world, level)
}

fn tick_until(world: &mut World, done: impl Fn(&World) -> bool) {
    while !done(world) {
        world.tick(0.1);
        thread::yield_now();
    }
}

#[test]
fn a_zero_budget_ends_one_actor_a_frame_while_progress_falls() {
    let mut world = play(slowly(builder()));
    let level = add(&mut world, "a,b,c,d");
    assert!(world.stream_out(level));
    let mut frames = Vec::new();
    for _ in 0..5 {
        let percent = world.stream_progress(level).map(|it| (it * 100.0).round());
        frames.push((names(&world).concat(), percent, world.levels().count()));
        world.tick(0.1);
    }

    let expected = [
        ("abcd", Some(100.0), 2),
        ("abc", Some(75.0), 2),
        ("ab", Some(50.0), 2),
        ("a", Some(25.0), 2),
        ("", None, 1),
    ];
    assert_eq!(frames, expected.map(|it| (it.0.to_owned(), it.1, it.2)));
}

#[test]
fn the_order_of_hooks_is_that_of_one_step() {
    let record = |builder: WorldBuilder| {
        let mut world = play(builder);
        let [one, two] = ["a,b,c", "d,e"].map(|names| add(&mut world, names));
        let rig = world.spawn(Rig::builder().who("r").in_level(two));
        world.send(rig, |_, ctx| _ = ctx.add_component(part("y")));
        let b = handle(&world, "b");
        on(&format!("c:{END}"), move |ctx| assert!(ctx.destroy(b)));
        take();
        assert!(world.stream_out(two) && world.stream_out(one));
        tick_until(&mut world, |world| world.levels().count() == 1);
        let mut record = take();
        record.retain(|step| !step.ends_with("_destroy"));
        record
    };
    assert_eq!(record(slowly(builder())), record(builder()));
}

#[test]
fn a_level_goes_in_one_frame_by_default_when_blocking_and_with_time_to_spare() {
    let builders = [
        builder().streaming(Streaming::default()),
        slowly(builder()).streaming(Streaming::Blocking),
        slowly(builder()).stream_out_budget(Duration::MAX),
    ];
    for builder in builders {
        let mut world = play(builder);
        let level = add(&mut world, "a,b,c");
        world.stream_out(level);
        world.tick(0.1);
        expect_live(&format!("c,b,a:{END}"));
        assert_eq!(world.stream_progress(level), None);
    }
}

#[test]
fn an_actor_ticks_until_its_turn() {
    #[derive(Actor, Default)]
    struct Ticker {
        #[expose_on_spawn]
        who: String,
    }
    impl ActorHooks for Ticker {
        fn tick(&mut self, _: &mut ActorContext<Self>, _: f32) {
            log(format!("{}:tick", self.who));
        }
    }

    let mut world = play(slowly(builder_with::<Ticker>()));
    let level = world.add_level(&file("actors: []")).unwrap();
    for who in ["a", "b", "c"] {
        world.spawn(Ticker::builder().who(who).in_level(level));
    }
    world.stream_out(level);
    for frame in ["a,b:tick", "a:tick", ""] {
        world.tick(0.1);
        expect(frame);
    }
}

#[test]
fn find_sees_the_actors_that_are_left() {
    let (world, _) = half_out();
    let found = ["a", "b", "c", "d"].map(|name| world.find(name).is_some());
    assert_eq!(found, [true, true, true, false]);
}

#[test]
fn every_level_refuses_spawns_from_the_first_frame_even_before_its_turn() {
    let mut world = play(slowly(builder()));
    let levels = ["a,b", "c"].map(|names| add(&mut world, names));
    let unfinished = world.spawn_deferred(bare("u").in_level(levels[1])).unwrap();
    levels.iter().for_each(|&it| _ = world.stream_out(it));
    world.tick(0.1);

    let owner = handle(&world, "a");
    let errors = [
        world.try_spawn(bare("x").in_level(levels[0])).err(),
        world.try_spawn(bare("x").in_level(levels[1])).err(),
        world.try_spawn(bare("x").owned_by(owner)).err(),
        world.finish_spawning(unfinished).err(),
    ];
    assert_eq!(errors, [const { Some(SpawnError::TearingDown) }; 4]);
}

#[test]
fn a_level_that_is_half_out_cannot_be_saved_or_copied() {
    let (mut world, level) = half_out();
    let saved = world.save_level(level).err();
    assert!(matches!(saved, Some(SaveError::StreamingOut)), "{saved:?}");
    let actor = handle(&world, "a");
    for error in [
        world.duplicate_level(level).err(),
        world.duplicate(actor).err(),
    ] {
        let is_refused = matches!(error, Some(DuplicateError::Save(SaveError::StreamingOut)));
        assert!(is_refused, "{error:?}");
    }
    expect("");
}

#[test]
fn a_second_stream_out_changes_nothing() {
    let (mut world, level) = half_out();
    assert!(world.stream_out(level));
    world.tick(0.1);
    expect_live(&format!("c:{END}"));
    assert_eq!(world.stream_progress(level), Some(0.999 / 2.0));
}

#[test]
fn remove_level_takes_the_rest_at_once_and_holds_up_no_other() {
    let (mut world, level) = half_out();
    assert!(world.remove_level(level));
    expect_live(&format!("c,b,a:{END}"));

    let next = add(&mut world, "e");
    world.stream_out(next);
    world.tick(0.1);
    expect_live(&format!("e:{END}"));
    assert_eq!(world.levels().count(), 1);
}

#[test]
fn a_level_whose_last_actors_are_destroyed_goes_in_the_next_frame() {
    let (mut world, level) = half_out();
    for name in ["a", "c", "b"] {
        world.destroy(handle(&world, name));
    }
    assert_eq!(world.stream_progress(level), Some(0.0));
    world.tick(0.1);
    expect_live("a,c,b:end(Destroyed),destroyed");
    assert_eq!(world.stream_progress(level), None);
}

#[test]
fn the_same_file_comes_in_again_only_when_the_old_level_is_gone() {
    let (mut world, _) = half_out();
    publish("again.ron", &level("a,b,c,d"));
    let again = world.stream_in("again.ron");
    tick_until(&mut world, |it| it.stream_progress(again) == Some(1.0));
    expect_live(&format!(
        "c,b,a:{END} a,b,c,d:post_load {} event:In",
        passes("a,b,c,d")
    ));
}

#[test]
fn travel_first_removes_the_rest_and_takes_none_of_it_along() {
    for kind in [Travel::Hard, Travel::Seamless] {
        let (mut world, _) = half_out();
        world.send(handle(&world, "a"), |_, ctx| ctx.keep_on_travel());
        publish("next.ron", &level("n"));
        world.travel("next.ron", kind);
        world.tick(0.1);
        expect_live(&format!(
            "n:post_load c,b,a:{END} m:end(LevelTransition) {} event:MapLoaded",
            passes("n")
        ));
        assert_eq!(names(&world), ["n"]);
    }
}

#[test]
fn a_travel_that_fails_leaves_the_level_to_go_on_leaving() {
    let (mut world, _) = half_out();
    world.travel("missing.ron", Travel::Hard);
    world.tick(0.1);
    expect_live(&format!("event:TravelFailed c:{END}"));
}

#[test]
fn the_end_of_the_world_first_removes_the_rest() {
    let (world, _) = half_out();
    assert_eq!(world.shut_down().len(), 0);
    expect_live(&format!("c,b,a:{END} m:end(Quit)"));
}

#[test]
fn a_panic_in_end_play_reaches_the_host_and_the_next_frame_goes_on() {
    let (mut world, level) = half_out();
    panic_at(&format!("c:{END}"));
    assert_eq!(panic_of(|| world.tick(0.1)), format!("boom in c:{END}"));
    tick_until(&mut world, |world| world.stream_progress(level).is_none());
    expect_live(&format!("c,b,a:{END}"));
    assert_eq!(faults(&mut world), [""; 0]);
}

#[test]
fn a_level_goes_on_leaving_while_the_world_is_paused() {
    let (mut world, _) = half_out();
    world.set_paused(true);
    world.tick(0.1);
    expect_live(&format!("c:{END}"));
}

#[test]
fn a_level_that_is_half_out_does_not_begin_play_with_the_world() {
    let mut world = slowly(builder()).build();
    let level = add(&mut world, "a,b");
    world.stream_out(level);
    world.tick(0.1);
    world.begin_play();
    world.tick(0.1);
    expect_live("");
    assert_eq!(world.stream_progress(level), None);
}

#[test]
fn a_level_that_a_hook_turns_back_on_its_way_in_goes_out_within_the_budget() {
    let mut world = play(slowly(builder()));
    publish("one.ron", &level("a,b,c"));
    let level = world.stream_in("one.ron");
    on("b:begin_play", move |ctx| assert!(ctx.stream_out(level)));
    tick_until(&mut world, |world| world.find("a").is_some());
    expect_live("a,b,c:post_load a,b,c:construct a,b,c:pre_init a,b,c:post_init a,b:begin_play");
    for frame in [String::new(), format!("b:{END}"), format!("a:{END}")] {
        world.tick(0.1);
        expect_live(&frame);
    }
    assert_eq!(world.stream_progress(level), None);
}

#[test]
fn an_engine_gives_its_worlds_the_budget() {
    let mut engine = Engine::builder("stream-out")
        .configure_worlds(|it| it.registry(registry()).stream_out_budget(Duration::ZERO))
        .boot()
        .unwrap();
    let level = add(engine.world_mut(), "a,b");
    engine.world_mut().stream_out(level);
    engine.tick();
    assert_eq!(names(engine.world()), ["a"]);
}
