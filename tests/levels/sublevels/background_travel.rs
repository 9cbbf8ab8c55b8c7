//! The next map loads while the old one runs on.

use std::time::Duration;

use lifecycle_core::prelude::*;

use super::*;

/// Publishes `big.ron`, whose actors have a tag, an archetype and an object.
fn publish_big() {
    let actors: String = (0..40)
        .map(|n| format!(r#"(name: "n{n}", class: "Kind", tags: ["new"], properties: {{"who": "n{n}", "items": ["gem"]}}),"#))
        .collect();
    let text = format!(
        r#"Level(format: 2, archetypes: {{"Kind": (class: "Bare")}},
        objects: {{"gem": (class: "Item", properties: {{"who": "gem"}})}}, actors: [{actors}])"#
    );
    publish("big.ron", &LevelFile::from_text(text).unwrap());
}

/// A world with the actor `old`, in which all actors of `big.ron` have been made, and are hidden.
fn half_way() -> World {
    let mut world = slow();
    world.load_map(&level("old")).unwrap();
    publish_big();
    world.travel_in_background("big", Travel::Hard);
    tick_until(&mut world, |it| it.travel_progress() > Some(0.5));
    take();
    world
}

fn arrive(world: &mut World) {
    tick_until(world, |it| it.travel_progress().is_none());
}

#[test]
fn the_hooks_and_events_are_those_of_travel() {
    for kind in [Travel::Hard, Travel::Seamless] {
        let records = [false, true].map(|in_background| {
            let mode = Streaming::background(Duration::ZERO);
            let mut world = play(builder_with::<Rules>().streaming(mode));
            publish_big();
            world.load_map(&level("old,hero")).unwrap();
            world.add_level(&level("side")).unwrap();
            world
                .call(handle(&world, "hero"), |_, ctx| ctx.keep_on_travel())
                .unwrap();
            world.observe(|it: &Event<MapLoaded>, _| log(format!("{:?}", it.path)));
            match in_background {
                true => world.travel_in_background("big", kind),
                false => world.travel("big", kind),
            }
            arrive(&mut world);
            assert_eq!(paths(&world), ["big.ron"]);
            assert_eq!(world.find("hero").is_some(), kind == Travel::Seamless);
            (take(), names(&world), faults(&mut world))
        });
        assert_eq!(records[0], records[1]);
    }
}

#[test]
fn progress_rises_to_one_while_the_old_map_runs_and_sees_nothing() {
    let mut world = slow();
    let old = world.load_map(&level("old")).unwrap();
    world.observe(|_: &Event<ActorSpawned>, _| log("event:Spawned"));
    world
        .call(handle(&world, "old"), |_, ctx| {
            ctx.set_timer(Timer::every(1.0), |it, _| it.scratch += 1)
        })
        .unwrap();
    publish_big();
    take();
    assert_eq!(world.travel_progress(), None);
    world.travel_in_background("big", Travel::Hard);

    let mut progress = Vec::new();
    while let Some(done) = world.travel_progress() {
        assert_eq!(actor(&world, "old").scratch as usize, progress.len());
        assert_eq!(Vec::from_iter(world.levels()), [old]);
        assert_eq!(names(&world), ["old"]);
        assert_eq!(
            (world.actors().count(), world.with_tag("new").count()),
            (1, 0)
        );
        assert_eq!(world.find("n0"), None);
        assert!(world.try_spawn(ClassBuilder::new("Kind")).is_err());
        assert!(
            world
                .set_property(world.find("old"), "items", r#"["gem"]"#)
                .is_err()
        );
        assert!(take().iter().all(|it| !it.starts_with("event")));
        progress.push(done);
        world.collect_garbage();
        world.tick(1.0);
    }
    assert!(progress.is_sorted());
    progress.dedup();
    assert_eq!((progress[0], progress[progress.len() - 1]), (0.0, 1.0));
    assert!(progress.len() > 8, "{progress:?}");
    assert_eq!(
        world.object(actor(&world, "n39").items[0]).unwrap().who,
        "gem"
    );
}

#[test]
fn in_the_blocking_mode_the_map_changes_in_the_next_frame() {
    let mut world = playing();
    world.load_map(&level("old")).unwrap();
    publish("next.ron", &level("n"));
    take();
    world.travel_in_background("next", Travel::Hard);
    expect("");
    world.tick(0.0);

    expect_live(&format!(
        "n:post_load old:end(LevelTransition) {} event:MapLoaded",
        passes("n")
    ));
    assert_eq!(world.travel_progress(), None);
}

#[test]
fn a_failure_leaves_the_old_map_running() {
    let mut world = half_way();
    fail_at("n39:post_load");
    arrive(&mut world);
    world.travel_in_background("missing", Travel::Hard);
    arrive(&mut world);

    let record = take();
    let live = record
        .iter()
        .filter(|it| !it.ends_with("_destroy") && !it.ends_with("post_load"));
    assert_eq!(Vec::from_iter(live), ["event:TravelFailed"; 2]);
    assert!(matches!(
        world.take_faults()[..],
        [Fault::LoadFailed { .. }, Fault::LoadFailed { .. }]
    ));
    world.collect_garbage();
    assert_eq!(
        (names(&world), world.object_count()),
        (vec!["old".to_owned()], 0)
    );
}

#[test]
fn a_panic_in_the_load_fails_the_travel() {
    let mut world = half_way();
    panic_at("n3:post_load");
    assert_eq!(panic_of(|| arrive(&mut world)), "boom in n3:post_load");

    assert_eq!(world.travel_progress(), None);
    world.tick(0.0);
    assert_eq!(names(&world), ["old"]);
}

#[test]
fn a_later_travel_or_load_map_overtakes_it() {
    let ways: [fn(&mut World); 3] = [
        |world| world.travel("next", Travel::Hard),
        |world| world.travel_in_background("next", Travel::Hard),
        |world| _ = world.load_map(&level("n")),
    ];
    for overtake in ways {
        let mut world = half_way();
        publish("next.ron", &level("n"));
        overtake(&mut world);
        assert!(world.travel_progress() <= Some(0.0));
        arrive(&mut world);
        world.collect_garbage();

        let record = take();
        let freed = record.iter().filter(|it| it.ends_with(":finish_destroy"));
        assert_eq!(
            freed.count(),
            43,
            "40 actors, an archetype, an object and `old`"
        );
        let live = record
            .into_iter()
            .filter(|it| !it.ends_with("_destroy") && !it.ends_with(":new"));
        let expected = format!(
            "n:post_load old:end(LevelTransition) {} event:MapLoaded",
            passes("n")
        );
        assert_eq!(Vec::from_iter(live), steps(&expected));
        assert_eq!((world.levels().count(), faults(&mut world).len()), (1, 0));
    }
}

#[test]
fn load_map_overtakes_one_that_has_not_started_unless_it_fails() {
    let mut world = half_way();
    world
        .load_map(&file(r#"actors: [(class: "Yeti")]"#))
        .unwrap_err();
    arrive(&mut world);
    assert_eq!(paths(&world), ["big.ron"]);

    world.travel_in_background("big", Travel::Hard);
    world.load_map(&level("n")).unwrap();
    assert_eq!(world.travel_progress(), None);
}

#[test]
fn asking_again_in_each_frame_does_not_start_it_anew() {
    let mut world = half_way();
    world
        .call(handle(&world, "old"), |_, ctx| ctx.keep_on_travel())
        .unwrap();
    for _ in 0..20 {
        if world.find("n0").is_none() {
            world.travel_in_background("big", Travel::Seamless);
            assert!(world.travel_progress() > Some(0.5));
            world.tick(0.0);
        }
    }
    assert_eq!((names(&world).len(), faults(&mut world).len()), (41, 0));
}

#[test]
fn levels_stream_meanwhile_and_end_with_the_old_map() {
    let mut world = slow();
    publish_big();
    let side = world.stream_in("big");
    tick_until(&mut world, |it| it.stream_progress(side) > Some(0.0));
    world.travel_in_background("big", Travel::Hard);
    let before = world.stream_progress(side);
    world.tick(0.0);
    assert!(world.stream_progress(side) > before);
    arrive(&mut world);
    assert_eq!((paths(&world), names(&world).len()), (vec!["big.ron"], 40));
}

#[test]
fn a_world_that_ends_frees_the_half_loaded_map() {
    let faults = half_way().shut_down();
    assert!(faults.is_empty());
    let freed = take()
        .into_iter()
        .filter(|it| it.ends_with(":finish_destroy"));
    assert_eq!(freed.count(), 43);
}
