//! Levels that come and go while the world plays.

use std::collections::BTreeSet;
use std::thread;
use std::time::Duration;

use lifecycle_core::prelude::*;

use crate::probe::*;

/// A world that takes the least step that it can in each frame.
fn slow() -> World {
    play(builder().streaming(Streaming::background(Duration::ZERO)))
}

/// Publishes `crowd.ron`, whose actors each hold an object. Returns their names.
fn publish_crowd() -> String {
    let names: Vec<_> = (0..40).map(|number| format!("n{number}")).collect();
    let (mut objects, mut actors) = (String::new(), String::new());
    for name in &names {
        objects += &format!(r#""{name}.i": (class: "Item", properties: {{"who": "{name}.i"}}),"#);
        actors += &entry(name, &format!(r#""items": ["{name}.i"]"#));
    }
    publish(
        "crowd.ron",
        &file(&format!("objects: {{{objects}}}, actors: [{actors}]")),
    );
    names.join(",")
}

/// Ticks until the level has made some progress, which first takes the worker's file.
fn step(world: &mut World, level: LevelId) {
    world.tick(0.0);
    while world.stream_progress(level) == Some(0.0) {
        thread::yield_now();
        world.tick(0.0);
    }
}

fn count(record: &[String], hook: &str) -> usize {
    record.iter().filter(|step| step.ends_with(hook)).count()
}

#[test]
fn blocking_levels_come_in_whole_at_the_next_frame_in_the_order_of_asking() {
    let mut world = playing();
    publish("one.ron", &level("a,b"));
    publish("two.ron", &level("c"));
    let levels = ["one.ron", "two.ron"].map(|path| world.stream_in(path));
    expect("");
    assert_eq!(world.stream_progress(levels[0]), Some(0.0));

    world.tick(0.1);
    let [one, two] = ["a,b", "c"].map(passes);
    expect_live(&format!(
        "a,b:post_load {one} event:In c:post_load {two} event:In"
    ));
    assert_eq!(levels.map(|it| world.stream_progress(it)), [Some(1.0); 2]);

    assert!(world.stream_out(levels[0]));
    expect("");
    world.tick(0.1);
    expect_live("b,a:end(RemovedFromWorld)");
    assert_eq!(world.stream_progress(levels[0]), None);
}

#[test]
fn a_level_that_takes_many_frames_keeps_its_order_its_objects_and_a_rising_progress() {
    let mut world = slow();
    let crowd = publish_crowd();
    let level = world.stream_in("crowd.ron");
    let (mut progress, mut record) = (Vec::new(), Vec::new());
    while !record.contains(&"event:In".to_owned()) {
        step(&mut world, level);
        world.collect_garbage();
        progress.extend(world.stream_progress(level));
        record.extend(take());
        assert!(world.find("n0").is_none() || record.contains(&"n39:post_load".to_owned()));
    }

    record.retain(|step| !step.contains(".i:post_load") && step != "Bare:new");
    assert_eq!(
        record,
        steps(&format!("{crowd}:post_load {} event:In", passes(&crowd)))
    );
    assert!(progress.len() > 10 && progress.is_sorted(), "{progress:?}");
    assert_eq!((progress.last(), world.object_count()), (Some(&1.0), 40));
}

#[test]
fn progress_reaches_one_in_the_frame_of_the_event() {
    let mut names = vec!["first".to_owned()];
    for number in 0..16 {
        let mut world = slow();
        publish("some.ron", &level(&names.join(",")));
        // Each spawn shifts the end of the passes against the end of a frame's work.
        let level = world.stream_in("some.ron");
        names.extend((number % 4 == 0).then(|| format!("n{number}")));
        on("first:pre_init", move |ctx| {
            (0..number).for_each(|_| _ = ctx.spawn(Bare::builder().in_level(level)));
        });
        while world.stream_progress(level) != Some(1.0) {
            step(&mut world, level);
        }
        assert_eq!(take().last().unwrap(), "event:In");
    }
}

#[test]
fn a_stream_that_is_cut_off_at_any_stage_leaves_nothing_behind() {
    let cuts: [fn(World, LevelId) -> Option<World>; 4] = [
        |mut world, level| world.stream_out(level).then_some(world),
        |mut world, level| world.remove_level(level).then_some(world),
        |mut world, _| world.load_map(&file("actors: []")).map(|_| world).ok(),
        |_, _| None,
    ];
    publish_crowd();
    for cut in cuts {
        let mut stages = BTreeSet::new();
        for frames in 0.. {
            let mut world = slow();
            let level = world.stream_in("crowd.ron");
            (0..frames).for_each(|_| step(&mut world, level));
            let mut record = take();
            if count(&record, "event:In") == 1 {
                break;
            }
            stages.extend(
                record
                    .last()
                    .map(|it| it.split_once(':').unwrap().1.to_owned()),
            );
            let objects = world.object_count();
            assert_says(world.save_level(level).unwrap_err(), "still streaming in");

            if let Some(mut world) = cut(world, level) {
                world.tick(0.0);
                world.collect_garbage();
                assert_eq!((world.actors().count(), world.object_count()), (0, 0));
                assert_eq!(
                    (world.stream_progress(level), world.take_faults().len()),
                    (None, 0)
                );
            }
            let after = take();
            let goes_out = |step: &String| {
                step.contains(":end(") || step.ends_with("_destroy") || step == "event:MapLoaded"
            };
            assert!(after.iter().all(goes_out), "{after:?}");
            record.extend(after);
            let made = count(&record, ":new") + objects;
            assert_eq!(count(&record, ":begin_play"), count(&record, ")"));
            assert_eq!(
                [":begin_destroy", ":finish_destroy"].map(|it| count(&record, it)),
                [made; 2]
            );
        }
        let all = [
            "begin_play",
            "construct",
            "new",
            "post_init",
            "post_load",
            "pre_init",
        ];
        assert_eq!(Vec::from_iter(stages), all);
    }
}

#[test]
fn a_stream_that_is_turned_back_at_any_stage_goes_out_over_frames_and_leaves_nothing_behind() {
    publish_crowd();
    for frames in 0.. {
        let slow_both_ways = builder()
            .streaming(Streaming::background(Duration::ZERO))
            .stream_out_budget(Duration::ZERO);
        let mut world = play(slow_both_ways);
        let level = world.stream_in("crowd.ron");
        (0..frames).for_each(|_| step(&mut world, level));
        let mut record = take();
        if count(&record, "event:In") == 1 {
            break;
        }
        let objects = world.object_count();

        world.stream_out(level);
        let mut progress = Vec::new();
        while let Some(now) = world.stream_progress(level) {
            progress.push(now);
            world.tick(0.0);
            world.collect_garbage();
        }
        record.extend(take());
        let actors = count(&record, ":new");
        assert!(progress.iter().rev().is_sorted(), "{progress:?}");
        assert!(progress.len() >= actors.min(40), "{progress:?}");
        assert_eq!(count(&record, ":begin_play"), count(&record, ")"));
        assert_eq!(count(&record, ":finish_destroy"), actors + objects);
        assert_eq!(faults(&mut world), [""; 0]);
    }
}

#[test]
fn a_stream_that_a_hook_cancels_goes_no_further_and_sends_no_event() {
    let mut world = playing();
    publish("one.ron", &level("a,b"));
    publish("two.ron", &level("c"));
    publish("three.ron", &level("d"));
    let [one, two, _] = ["one.ron", "two.ron", "three.ron"].map(|path| world.stream_in(path));
    on("a:begin_play", move |ctx| {
        assert!(ctx.stream_out(one) && ctx.stream_out(two))
    });
    world.tick(0.1);
    world.tick(0.1);

    expect_live(&format!(
        "a,b:post_load a,b:construct a,b:pre_init a,b:post_init a:begin_play,end(RemovedFromWorld)
        d:post_load {} event:In",
        passes("d")
    ));
}

#[test]
fn a_level_that_fails_is_reported_and_holds_up_no_other() {
    for mut world in [playing(), slow()] {
        publish("bad.ron", &file(r#"actors: [(class: "Bear")]"#));
        publish("good.ron", &level("a"));
        let levels = ["missing.ron", "bad.ron", "good.ron"].map(|path| world.stream_in(path));
        while world.stream_progress(levels[2]) != Some(1.0) {
            step(&mut world, levels[2]);
        }
        world.tick(0.0);

        expect_live(&format!(
            "event:Failed,Failed a:post_load {} event:In",
            passes("a")
        ));
        assert_eq!(
            levels.map(|it| world.stream_progress(it)),
            [None, None, Some(1.0)]
        );
        let [missing, bad] = faults(&mut world).try_into().unwrap();
        assert_says(missing, "missing.ron");
        assert_says(bad, "there is no class `Bear`");
        drop(world);
        take();
    }
}

#[test]
fn a_level_that_asks_for_itself_comes_in_once_a_frame() {
    let mut world = playing();
    publish("a.ron", &level("a"));
    world.observe(|event: &Event<LevelStreamedIn>, stage| _ = stage.stream_in(&event.path));
    world.stream_in("a.ron");
    (0..3).for_each(|_| world.tick(0.1));
    assert_eq!(names(&world), ["a"; 3]);
}

#[test]
fn a_spawn_into_a_level_on_its_way_waits_for_it() {
    let mut world = playing();
    publish("a.ron", &level("a"));
    let level = world.stream_in("a.ron");
    world.spawn(bare("s").in_level(level));
    assert_says(world.save_level(level).unwrap_err(), "still streaming in");
    world.tick(0.1);

    expect_live(
        "?:created s:construct a:post_load,construct s,a:pre_init s,a:post_init s,a:begin_play event:In",
    );
}

#[test]
fn streaming_goes_on_while_the_world_is_paused_or_has_not_begun_play() {
    let mut world = builder().build();
    publish("a.ron", &level("a"));
    world.stream_in("a.ron");
    world.tick(0.1);
    expect_live("a:post_load,construct");
    world.begin_play();
    expect("a:pre_init,post_init,begin_play");

    world.set_paused(true);
    world.stream_in("a.ron");
    world.tick(0.1);
    expect_live(&format!("a:post_load {}", passes("a")));
}

#[test]
fn a_streamed_actor_first_ticks_in_the_frame_after_it_came_in() {
    #[derive(Actor, Default)]
    struct Ticker;
    impl ActorHooks for Ticker {
        fn tick(&mut self, _: &mut ActorContext<Self>, _: f32) {
            log("ticker:tick");
        }
    }

    let mut world = play(builder_with::<Ticker>());
    publish("ticker.ron", &file(r#"actors: [(class: "Ticker")]"#));
    world.stream_in("ticker.ron");
    world.tick(0.1);
    expect("event:In");
    world.tick(0.1);
    expect("ticker:tick");
}
