//! When a streaming volume brings its level in, and when it lets it go.

use lifecycle_core::StreamingVolume;
use lifecycle_core::prelude::*;

use super::*;

/// A world with `room.ron`, and a `hero` who is far from the origin.
fn start(mut world: World) -> World {
    publish("room.ron", &level("a"));
    world.spawn(bare("hero").tagged("player").at(Vec3::splat(1000.0)));
    take();
    world
}

/// Reaches 10 from its location, with a margin of 2.
fn volume(level: &str) -> impl Spawn<Actor = StreamingVolume> + use<> {
    let volume = StreamingVolume::builder().level(level).tag("player");
    volume.half_size(Vec3::splat(10.0)).margin(2.0)
}

/// Moves the hero, gives the volumes time to act, and returns how many levels are beside the map.
fn walk(world: &mut World, to: [f32; 3]) -> usize {
    world
        .set_location_of(world.find("hero"), to.into())
        .unwrap();
    world.tick(0.1);
    world.tick(0.1);
    world.levels().count() - 1
}

fn walk_x(world: &mut World, x: f32) -> usize {
    walk(world, [x, 0.0, 0.0])
}

fn comes_in() -> String {
    format!("a:post_load {} event:In", passes("a"))
}

#[test]
fn the_level_comes_inside_the_box_and_goes_beyond_the_margin() {
    let mut world = start(playing());
    world.spawn(volume("room"));
    world.spawn(bare("untagged"));
    take();

    let levels = [11.0, 10.0, 12.0, 9.0, 12.5, 11.0, -10.0].map(|x| walk_x(&mut world, x));
    assert_eq!(levels, [0, 1, 1, 1, 0, 0, 1]);
    expect_live(&format!("{0} a:end(RemovedFromWorld) {0}", comes_in()));
    assert_eq!(walk_x(&mut world, f32::NAN), 0);
    assert_eq!(faults(&mut world), [""; 0]);
}

#[test]
fn the_box_moves_turns_and_scales_with_the_volume_but_the_margin_does_not_scale() {
    let mut world = start(playing());
    let at = Transform {
        scale: Vec3::new(-3.0, 0.5, 1.0),
        ..Vec3::X.into()
    };
    world.spawn(volume("room").at(at.facing(Vec3::Y)));

    let path = [
        [7.0, 0.0],
        [1.0, 31.0],
        [1.0, 29.0],
        [1.0, 31.5],
        [1.0, 32.5],
        [5.5, 0.0],
        [7.5, 0.0],
        [8.5, 0.0],
    ];
    assert_eq!(
        path.map(|[x, y]| walk(&mut world, [x, y, 0.0])),
        [0, 0, 1, 1, 0, 1, 1, 0]
    );
}

#[test]
fn the_level_stays_until_the_last_tagged_actor_has_gone_also_in_a_pause() {
    let mut world = start(playing());
    world.set_paused(true);
    world.spawn(volume("room"));
    let friend = world.spawn(bare("friend").tagged("player"));
    assert_eq!([0.0, 50.0].map(|x| walk_x(&mut world, x)), [1, 1]);
    world.destroy(friend);
    assert_eq!(walk_x(&mut world, 50.0), 0);
}

#[test]
fn two_volumes_share_one_level_however_they_spell_it_and_whichever_ticks_first() {
    let mut world = start(playing());
    world.spawn(volume("room"));
    world.spawn(volume("./room.ron").at(Vec3::X * 15.0));

    let path = [8.0, 20.0, -8.0, 20.0, 8.0, -8.0, 50.0];
    assert_eq!(path.map(|x| walk_x(&mut world, x)), [1, 1, 1, 1, 1, 1, 0]);
    expect_live(&format!("{} a:end(RemovedFromWorld)", comes_in()));
}

#[test]
fn the_level_goes_with_the_last_volume_that_wants_it() {
    let mut world = start(playing());
    let volumes = [0.0, 5.0, 100.0].map(|x| world.spawn(volume("room").at(Vec3::X * x)));
    walk_x(&mut world, 0.0);
    let levels = volumes.map(|it| {
        world.destroy(it);
        walk_x(&mut world, 0.0)
    });
    assert_eq!(levels, [1, 0, 0]);
    expect_live(&format!("{} a:end(RemovedFromWorld)", comes_in()));
}

#[test]
fn a_level_is_placed_at_each_volume_without_its_scale() {
    let mut world = start(playing());
    publish(
        "room.ron",
        &file(r#"actors: [(class: "Rig", transform: (translation: (1, 0, 0)))]"#),
    );
    for y in [1.0, 2.0] {
        let at = Transform {
            translation: Vec3::Y * y,
            rotation: Quat::from_xyzw(0.0, 0.0, 1.0, 0.0),
            scale: Vec3::splat(5.0),
        };
        world.spawn(
            StreamingVolume::builder()
                .level("room")
                .tag("player")
                .place_level(true)
                .at(at),
        );
    }
    assert_eq!(walk_x(&mut world, 0.0), 2);
    let rigs = world
        .iter_with_transform::<Rig>()
        .map(|(.., at)| (at.translation.to_array(), at.scale));
    assert_eq!(
        Vec::from_iter(rigs),
        [1.0, 2.0].map(|y| ([-1.0, y, 0.0], Vec3::ONE))
    );
}

#[test]
fn a_volume_gives_its_key_to_the_level_and_reports_one_that_differs() {
    let mut world = start(playing());
    world.spawn(
        StreamingVolume::builder()
            .level("room")
            .tag("player")
            .keep_state("k"),
    );
    walk_x(&mut world, 0.0);
    world.stream_in_with(lifecycle_core::Sublevel::new("room").keep_state("k"));
    world.tick(0.0);
    assert_says(the_fault(&mut world), "the `keep_state` key `k`");

    world.spawn(volume("room").named("gate"));
    assert_eq!(walk_x(&mut world, 0.0), 1);
    assert_eq!(
        the_fault(&mut world),
        r#"the streaming volume `gate`: its `keep_state` is "", but another volume has brought the level in with "k"; give both the same"#
    );
}

#[test]
fn a_failed_stream_is_tried_again_only_after_everyone_has_left() {
    let mut world = start(playing());
    world.spawn(volume("room"));
    world.spawn(volume("room"));
    fail_at("a:post_load");
    assert_eq!([0.0, 1.0, 11.0, 0.0].map(|x| walk_x(&mut world, x)), [0; 4]);
    expect_live("a:post_load event:Failed");
    assert_says(the_fault(&mut world), "a:post_load says no");

    stop_failing();
    assert_eq!([0.0, 13.0, 0.0].map(|x| walk_x(&mut world, x)), [0, 0, 1]);
}

#[test]
fn what_is_wrong_with_a_volume_is_reported_once() {
    let builder = |level, tag| StreamingVolume::builder().level(level).tag(tag);
    for (volume, message) in [
        (builder("missing", "player"), "missing"),
        (
            builder("../room", "player"),
            "its level `../room` leaves the content folder",
        ),
        (builder("", "player"), "its `level` is empty"),
        (builder("room", ""), "its `tag` is empty"),
        (
            builder("room", "player").margin(f32::NAN),
            "its `margin` is NaN",
        ),
        (
            builder("room", "player").half_size(-Vec3::X),
            "its `half_size` is [-1",
        ),
    ] {
        let mut world = start(playing());
        world.spawn(volume);
        assert_eq!([0.0; 3].map(|x| walk_x(&mut world, x)), [0; 3]);
        assert_says(the_fault(&mut world), message);
    }
}

#[test]
fn a_level_that_someone_else_removes_comes_back() {
    let mut world = start(playing());
    let volume = world.spawn(volume("room"));
    walk_x(&mut world, 0.0);
    let first = world.get(volume).unwrap().streamed_level();
    assert!(world.stream_out(first));
    assert_eq!(walk_x(&mut world, 0.0), 1);
    assert_ne!(world.get(volume).unwrap().streamed_level(), first);
}

#[test]
fn leaving_cancels_a_level_that_is_still_coming_in() {
    let mut world = start(slow());
    publish(
        "room.ron",
        &level(&Vec::from_iter((0..99).map(|n| format!("n{n}"))).join(",")),
    );
    world.spawn(volume("room"));
    assert_eq!([0.0, 50.0].map(|x| walk_x(&mut world, x)), [1, 0]);
    expect_live("");
}

#[test]
fn a_volume_in_a_streamed_level_may_name_that_level_or_another() {
    let mut world = start(playing());
    let inner = |level| {
        format!(
            r#"(class: "StreamingVolume", properties: {{"level": "{level}", "tag": "player", "half_size": (30, 30, 30)}})"#
        )
    };
    publish(
        "hall.ron",
        &file(&format!("actors: [{}, {}]", inner("hall"), inner("room"))),
    );
    world.spawn(volume("hall"));
    // The inner volumes first tick in the frame after the hall has come in.
    assert_eq!(
        [20.0, 0.0, 0.0, 20.0, 40.0].map(|x| walk_x(&mut world, x)),
        [0, 1, 2, 2, 0]
    );
}
