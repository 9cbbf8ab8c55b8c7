//! Play-in-editor.

use lifecycle_core::Play;
use lifecycle_core::prelude::*;

use crate::classes::*;
use crate::edits::PAIR;
use crate::support::*;

#[test]
fn play_starts_in_the_next_frame_and_copies_only_what_has_changed() {
    let mut bench = Bench::new(PAIR);
    bench.run("set b value 1; play");
    assert_eq!(bench.editor_mut().play_worlds(), []);
    taken();
    bench.tick();
    assert_eq!(
        taken(),
        "b:duplicate a:load b:load a:construct b:construct a:begin b:begin a:tick b:tick"
    );
    bench.run("stop");
    assert_eq!(taken(), "b:EndPlayInEditor a:EndPlayInEditor");
    bench.refuses("stop", "nothing is playing");
}

#[test]
fn references_hold_between_copied_and_loaded_actors() {
    for (script, copied, [a, b]) in [
        ("actors", "", ["a", "b"]),
        ("set b value 1", "b", ["a", "b"]),
        ("set b value 1; undo", "", ["a", "b"]),
        ("set b value 1; save", "", ["a", "b"]),
        ("set b value 1; save; undo", "b", ["a", "b"]),
        ("destroy b; undo", "", ["a", "b"]),
        ("rename b c", "a b", ["a", "c"]),
        ("rename b c; spawn Links named=b", "a b", ["a", "c"]),
        ("rename a c; rename b a; rename c b", "a b", ["b", "a"]),
    ] {
        let mut bench = Bench::new(PAIR);
        bench.run(script);
        let key = bench.start(Play::InEditor);
        assert_eq!(who_got("duplicate"), copied, "{script}");
        bench.with_world(key, |world| {
            assert_eq!(value_in(world, a, "who"), r#""a""#, "{script}");
            assert_eq!(value_in(world, a, "target"), format!("{b:?}"), "{script}");
            assert_eq!(value_in(world, b, "target"), format!("{a:?}"), "{script}");
        });
    }
}

#[test]
fn a_handle_to_a_destroyed_actor_does_not_find_the_heir_of_its_name() {
    let mut bench = Bench::new(PAIR);
    bench.run("destroy b; spawn Probe named=b who=heir");
    let key = bench.start(Play::InEditor);
    bench.with_world(key, |world| {
        let a = world.get(world.cast::<Probe>(world.find("a"))).unwrap();
        assert!(!world.is_alive(a.target));
    });
}

#[test]
fn entries_without_names_are_loaded_under_the_names_that_the_editor_shows() {
    let mut bench = Bench::new(
        r#"(class: "Probe", properties: {"who": "x"}),
        (class: "House", properties: {"size": 1}),
        (class: "Probe", properties: {"who": "y"}),
        (class: "Probe", properties: {"who": "z"})"#,
    );
    let name = |who: &str| {
        let mut probes = bench.world().iter::<Probe>();
        let (probe, _) = probes.find(|(_, it)| it.who == who).unwrap();
        bench.world().info(probe).unwrap().name().into_owned()
    };
    let [x, y, z] = ["x", "y", "z"].map(name);
    bench.run(&format!("destroy {x}; set {y} target {z:?}"));
    let (names, key) = (bench.names(), bench.start(Play::InEditor));
    assert_eq!(who_got("duplicate"), "y");
    bench.with_world(key, |world| {
        assert_eq!(names_in(world), names);
        assert_eq!(value_in(world, &y, "target"), format!("{z:?}"));
        assert_eq!(value_in(world, &z, "who"), r#""z""#);
    });
}

#[test]
fn both_kinds_of_actor_share_one_copy_of_an_object_as_it_is_now() {
    let mut bench = Bench::with(
        r#"objects: {"n": (class: "Note")}, actors: [
            (name: "a", class: "Probe", properties: {"who": "a", "note": "n"}),
            (name: "b", class: "Probe", properties: {"who": "b", "note": "n"}),
        ]"#,
        "",
    );
    let notes = |world: &World| Vec::from_iter(world.iter::<Probe>().map(|(_, it)| it.note));
    let edited = notes(bench.world())[0];
    bench.world_mut().object_mut(edited).unwrap().count = 4;
    bench.run("set b value 1");
    let key = bench.start(Play::InEditor);
    assert_eq!(who_got("duplicate"), "b");
    bench.with_world(key, |world| {
        let notes = notes(world);
        assert_eq!(notes[0], notes[1]);
        assert_eq!(world.object(notes[0]).unwrap().count, 4);
        assert!(world.object(edited).is_err());
    });
}

#[test]
fn nothing_done_in_play_reaches_the_level_and_no_handle_crosses() {
    for how in [Play::InEditor, Play::Standalone] {
        let mut bench = Bench::new(PAIR);
        let (before, edited) = (bench.text(), bench.id("a"));
        let key = bench.start(how);
        let played = bench.with_world(key, |world| {
            assert!(!world.is_alive(edited) && !world.destroy(edited));
            world.find("a").unwrap()
        });
        assert!(!bench.world().is_alive(played));
        let answer = bench.run("set a value 5; spawn House size=2; destroy b");
        assert!(answer.ends_with("(in play; the level is unchanged)"));
        bench.tick();
        bench.run("stop");
        assert_eq!(bench.text(), before);
        assert!(!bench.editor_mut().has_unsaved_changes());
    }
}

#[test]
fn a_panic_in_play_costs_one_actor_of_that_world() {
    for hook in ["construct", "begin", "tick", "EndPlayInEditor"] {
        let mut bench = Bench::new(PAIR);
        let before = bench.text();
        panic_at(&format!("a:{hook}"));
        bench.start(Play::InEditor);
        bench.run("stop");
        assert!(taken().contains("b:tick b:EndPlayInEditor"), "{hook}");
        assert_eq!((bench.text(), bench.worlds().count()), (before, 1));
    }
}

#[test]
fn a_play_that_cannot_start_says_why_and_leaves_nothing_behind() {
    let mut bench = Bench::new(PAIR);
    panic_at("a:load");
    bench.run("play; pause");
    bench.tick();
    let errors = bench.editor_mut().take_play_errors();
    assert_eq!(errors.len(), 1);
    let why = errors[0].to_string();
    assert!(why.ends_with("`Probe` panicked in post_load"), "{why}");
    assert_eq!(bench.worlds().count(), 1);
    bench.start(Play::InEditor);
    assert_eq!(who_got("tick"), "a b");
}

#[test]
fn pause_holds_every_frame_but_those_that_are_stepped() {
    let mut bench = Bench::new(PAIR);
    bench.start(Play::InEditor);
    for (script, ticks) in [
        ("pause", ""),
        ("step", "a b"),
        ("step; step", "a b a b"),
        ("pause", "a b a b a b"),
    ] {
        taken();
        bench.run(script);
        (0..3).for_each(|_| _ = bench.tick());
        assert_eq!(who_got("tick"), ticks, "{script}");
    }
}

#[test]
fn several_worlds_play_the_level_as_it_was_when_each_began() {
    let mut bench = Bench::new(r#"(name: "a", class: "Probe", properties: {"who": "old"})"#);
    let first = bench.start(Play::InEditor);
    bench.run("focus 0; set a who new");
    let second = bench.start(Play::InEditor);
    assert_eq!(who_got("tick"), "old new");
    let of_first = bench.with_world(first, |world| world.find("a")).unwrap();
    let crosses = bench.with_world(second, |world| world.is_alive(of_first));
    assert_eq!(crosses, Some(false));
    bench.run("stop");
    assert_eq!(taken(), "new:EndPlayInEditor old:EndPlayInEditor");
}

#[test]
fn a_game_that_asks_to_exit_ends_only_its_world_even_in_a_pause() {
    for script in ["actors", "pause"] {
        let mut bench = Bench::new(PAIR);
        let keys = [bench.start(Play::InEditor), bench.start(Play::Standalone)];
        bench.run(script);
        bench.with_world(keys[1], |world| world.request_exit());
        assert!(bench.tick() && bench.tick());
        assert_eq!(bench.editor_mut().play_worlds(), keys[..1], "{script}");
    }
}

#[test]
fn standalone_loads_unsaved_changes_as_a_game_would() {
    let mut bench = Bench::new(PAIR);
    bench.run("set b value 1");
    let key = bench.start(Play::Standalone);
    assert_eq!(
        taken(),
        "a:load b:load a:construct b:construct a:begin b:begin a:tick b:tick"
    );
    bench.with_world(key, |world| {
        assert_eq!(world.world_kind(), WorldKind::Game);
        assert_eq!(value_in(world, "b", "value"), "101");
    });
    assert!(bench.editor_mut().has_unsaved_changes());
}

#[test]
fn exit_stops_play() {
    let mut bench = Bench::new(PAIR);
    bench.start(Play::InEditor);
    taken();
    bench.run("quit");
    drop(bench);
    assert_eq!(taken(), "b:EndPlayInEditor a:EndPlayInEditor");
}
