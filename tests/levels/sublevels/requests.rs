//! `Sublevel`, and the file that a level came from.

use std::time::Duration;

use lifecycle_core::Sublevel;
use lifecycle_core::prelude::*;

use super::*;

fn keyed(key: &str) -> Sublevel {
    publish("room.ron", &level("a"));
    Sublevel::new("room").keep_state(key)
}

fn level_2(fields: &str) -> LevelFile {
    LevelFile::from_text(format!("Level(format: 2, {fields})")).unwrap()
}

#[test]
fn a_placed_level_moves_each_tree_once_before_any_hook() {
    let mut world = playing();
    let at = "transform: (translation: (1, 0, 0))";
    publish(
        "hut.ron",
        &level_2(&format!(r#"actors: [(name: "door", class: "Bare", {at})]"#)),
    );
    let yard = level_2(&format!(
        r#"actors: [
            (name: "child", class: "Bare", parent: "root", {at}, properties: {{"who": "child"}}),
            (name: "root", class: "Bare", {at}),
            (name: "hut", prefab: "hut", {at}),
        ]"#
    ));
    let placement = Transform {
        translation: Vec3::Z,
        rotation: Quat::from_xyzw(0.0, 0.0, 1.0, 0.0),
        scale: Vec3::splat(2.0),
    };
    on("child:construct", |ctx| {
        log(format!(
            "at:{}",
            ctx.transform_of(ctx.find("child")).unwrap().translation.x
        ))
    });
    world.stream_in_with(Sublevel::from(yard).at(placement));
    world.tick(0.0);

    assert!(take().contains(&"at:-4".to_owned()));
    assert_eq!(
        ["root", "child", "hut", "hut/door"].map(|name| location(&world, name)),
        [-2.0, -4.0, -2.0, -4.0].map(|x| Vec3::new(x, 0.0, 1.0))
    );
    assert_eq!(
        world.transform_of(world.find("root")),
        Ok(placement * Vec3::X.into())
    );
}

#[test]
fn one_file_is_in_several_times_each_with_its_own_references() {
    for mut world in [playing(), slow()] {
        let actors = entry("a", r#""friend": "b""#) + &entry("b", "");
        publish("pair.ron", &file(&format!("actors: [{actors}]")));
        let [_, last] =
            [1.0, 2.0].map(|x| world.stream_in_with(Sublevel::new("pair").at(Vec3::X * x)));
        tick_until(&mut world, |it| it.stream_progress(last) == Some(1.0));

        let x = |actor| world.transform_of(actor).unwrap().translation.x;
        let pairs = world.iter::<Bare>().filter(|(_, it)| it.who == "a");
        let pairs = Vec::from_iter(pairs.map(|(a, it)| (x(a), x(it.friend))));
        assert_eq!(pairs, [(1.0, 1.0), (2.0, 2.0)]);
    }
}

#[test]
fn a_file_in_memory_finds_its_imports_also_on_the_worker() {
    let mut world = slow();
    publish(
        "kinds.ron",
        &file(r#"archetypes: {"Kind": (class: "Bare", properties: {"who": "kin"})}, actors: []"#),
    );
    let text = level_2(r#"imports: ["kinds"], actors: [(name: "a", class: "Kind")]"#);
    let level = world.stream_in_with(text.into());
    tick_until(&mut world, |it| {
        it.stream_progress(level).is_none_or(|it| it == 1.0)
    });

    assert_eq!(actor(&world, "a").who, "kin");
    assert_eq!(world.level_path(level), None);
}

#[test]
fn a_transform_that_is_not_finite_fails_the_stream() {
    let mut world = playing();
    let level = world.stream_in_with(keyed("k").at(Vec3::NAN));
    world.tick(0.0);

    expect("event:Failed");
    assert_says(
        the_fault(&mut world),
        "give `Sublevel::at` a transform without NaN",
    );
    assert_eq!(
        (world.stream_progress(level), world.level_path(level)),
        (None, None)
    );
}

#[test]
fn a_key_that_is_in_the_world_or_coming_in_fails_the_later_stream() {
    let mut world = playing();
    let levels = ["k", "k", "other"].map(|key| world.stream_in_with(keyed(key)));
    world.tick(0.0);
    assert_eq!(
        levels.map(|it| world.stream_progress(it)),
        [Some(1.0), None, Some(1.0)]
    );
    let first = the_fault(&mut world);
    assert_says(
        &first,
        "a level from `room.ron` is in the world with the `keep_state` key `k`; stream that one out first",
    );

    take();
    world.stream_in_with(keyed("k"));
    world.tick(0.0);
    expect("event:Failed");
    assert_eq!(the_fault(&mut world), first);
}

#[test]
fn a_key_is_free_once_its_level_has_failed_or_gone_with_the_map() {
    let mut world = playing();
    world.stream_in_with(Sublevel::new("missing").keep_state("k"));
    for _ in 0..2 {
        let room = world.stream_in_with(keyed("k"));
        world.tick(0.0);
        assert_eq!(world.stream_progress(room), Some(1.0));
        world.load_map(&level("m")).unwrap();
    }
}

#[test]
fn a_level_with_a_key_goes_out_and_straight_back_in() {
    let gradual = || {
        builder()
            .streaming(Streaming::background(Duration::ZERO))
            .stream_out_budget(Duration::ZERO)
    };
    for mut world in [playing(), play(gradual())] {
        let mut room = world.stream_in_with(keyed("k"));
        for _ in 0..2 {
            tick_until(&mut world, |it| {
                it.stream_progress(room).is_none_or(|it| it == 1.0)
            });
            take();
            world.stream_out(room);
            room = world.stream_in_with(keyed("k"));
        }
        tick_until(&mut world, |it| {
            it.stream_progress(room).is_none_or(|it| it == 1.0)
        });
        // It resumes, so `on_construction` does not run again.
        expect_live("a:end(RemovedFromWorld),post_load,pre_init,post_init,begin_play event:In");
        assert_eq!(faults(&mut world), [""; 0]);
    }
}

#[test]
fn a_level_waits_for_the_holder_of_its_key_that_a_hook_has_just_sent_out() {
    let mut world = playing();
    let old = world.stream_in_with(keyed("k"));
    world.tick(0.0);
    on("b:begin_play", move |ctx| _ = ctx.stream_out(old));
    world.stream_in_with(level("b").into());
    let new = world.stream_in_with(keyed("k"));
    world.tick(0.0);
    assert_eq!(
        [old, new].map(|it| world.stream_progress(it)),
        [Some(1.0), Some(0.0)]
    );
    world.tick(0.0);
    assert_eq!(
        [old, new].map(|it| world.stream_progress(it)),
        [None, Some(1.0)]
    );
}

#[test]
fn a_level_tells_its_file_from_the_content_folder_however_it_came() {
    let mut world = playing();
    assert_eq!(paths(&world), ["-"]);
    publish("room.ron", &level("a"));
    let room = LevelFile::read(folder().join("room.ron")).unwrap();
    let elsewhere = tempfile::tempdir().unwrap();
    let far = elsewhere.path().join("far.ron");
    room.write(&far).unwrap();

    world.load_map(&room).unwrap();
    world.add_level(&room).unwrap();
    world.add_level(&level("b")).unwrap();
    world.add_level(&LevelFile::read(&far).unwrap()).unwrap();
    world.stream_in("./room");
    world.stream_in_with(Sublevel::from(&room));
    world.tick(0.0);
    let [room, far] = ["room.ron", far.to_str().unwrap()];
    assert_eq!(paths(&world), [room, room, "-", far, room, room]);

    let old = Vec::from_iter(world.levels());
    world.travel(far, Travel::Hard);
    world.tick(0.0);
    assert_eq!(paths(&world), [far]);
    assert!(old.iter().all(|&it| world.level_path(it).is_none()));
}

#[test]
fn a_level_tells_its_file_from_its_first_hook_to_its_last() {
    let mut world = playing();
    publish("room.ron", &level("a"));
    for hook in ["a:construct", "a:end(LevelTransition)"] {
        on(hook, |ctx| {
            log(format!("in:{:?}", ctx.level_path(ctx.own_info().level())))
        });
    }
    for _ in 0..2 {
        world.travel("room", Travel::Hard);
        world.tick(0.0);
    }
    let seen = Vec::from_iter(take().into_iter().filter(|it| it.starts_with("in:")));
    assert_eq!(seen, [r#"in:Some("room.ron")"#; 2]);
}
