//! Reruns of construction pile nothing up, and handles follow its children.

use lifecycle_core::Play;
use lifecycle_core::prelude::*;

use crate::classes::*;
use crate::support::*;

const HOUSE: &str = r#"
    (name: "h", class: "House", properties: {"size": 2}),
    (name: "l", class: "Links"),"#;

#[test]
fn reruns_pile_nothing_up() {
    let mut bench = Bench::new(HOUSE);
    let before = bench.text();
    bench.run("set h size 3; move h 1 0 0; rename h g; undo; redo; rename g h");
    bench.run("move h 0 0 0; set h size 2");
    assert_eq!(bench.text(), before);

    let world = bench.world();
    let house = world.get(world.cast::<House>(bench.id("h"))).unwrap();
    let running = |timer: &&TimerId| world.timer_remaining(**timer).is_some();
    assert_eq!(house.timers.iter().filter(running).count(), 1);
    bench.world_mut().broadcast(Knock);
    assert_eq!(who_got("knock"), "house");

    bench.run("destroy h; undo");
    bench.world_mut().broadcast(Knock);
    assert_eq!(who_got("knock"), "house");

    bench.start(Play::InEditor);
    assert_eq!(who_got("timer"), "house");
}

#[test]
fn a_life_span_from_construction_goes_with_the_rerun_that_sets_none() {
    let mut bench = Bench::new(HOUSE);
    let has_one = |bench: &Bench| bench.text().contains("life_span");
    for script in [
        "",
        "save; open map;",
        "destroy h; undo;",
        "set h size 3; undo;",
    ] {
        bench.run(&format!("set h size 2; {script} move h 0 0 0"));
        assert!(has_one(&bench), "{script}");
        bench.run(&format!("{script} set h size 1"));
        assert!(!has_one(&bench), "{script}");
    }
}

#[test]
fn no_time_passes_in_the_edited_world() {
    let mut bench = Bench::new(HOUSE);
    let before = bench.text();
    (0..60).for_each(|_| _ = bench.tick());
    assert_eq!((taken(), bench.text()), (String::new(), before));
}

#[test]
fn a_handle_follows_a_child_through_reruns_renames_and_loads() {
    let mut bench = Bench::new(HOUSE);
    bench.run(r#"set l target "h/Room.2/Links.1"; set l map {"h/Room.1": "h/Room.2"}"#);
    bench.run("spawn Probe named=p");
    let old = bench.id("h/Room.1");
    let follows = |world: &World, house: &str| {
        let values = [value_in(world, "l", "target"), value_in(world, "l", "map")];
        let wanted = [r#""h/Room.2/Links.1""#, r#"{"h/Room.1": "h/Room.2"}"#];
        assert_eq!(
            values,
            wanted.map(|it| it.replace("h/", &format!("{house}/")))
        );
    };
    for (script, house) in [
        ("set h size 3", "h"),
        ("rename h g", "g"),
        ("undo", "h"),
        ("set h size 0; undo", "h"),
        ("destroy h; undo", "h"),
        ("save; open map", "h"),
        ("rename h g", "g"),
    ] {
        bench.run(script);
        follows(bench.world(), house);
        for how in [Play::InEditor, Play::Standalone] {
            let key = bench.start(how);
            bench.with_world(key, |world| follows(world, house));
            bench.run("stop");
        }
    }
    assert!(!bench.world().is_alive(old));
}

#[test]
fn a_game_that_loads_an_unconstructed_parent_points_handles_at_its_new_children() {
    let text = r#"Level(format: 1, archetypes: {
        "Sign": (class: "Links", properties: {"target": "h/Room.1"}),
    }, actors: [
        (name: "l", class: "Links", owner: "h/Room.1", properties: {"target": "h/Room.1"}),
        (name: "h", class: "House", properties: {"size": 1}),
        (name: "h/Room.1", class: "Room", constructed_by: "h"),
    ])"#;
    let mut world = World::new();
    world
        .load_map(&LevelFile::from_text(text).unwrap())
        .unwrap();
    world.spawn(ClassBuilder::new("Sign").named("sign"));
    assert_eq!(value_in(&world, "l", "target"), r#""h/Room.1""#);
    assert_eq!(value_in(&world, "sign", "target"), r#""h/Room.1""#);
    let owner = world.info(world.find("l")).unwrap().owner();
    assert_eq!(Some(owner), world.find("h/Room.1"));
}

#[test]
fn a_handle_to_a_child_that_is_not_made_again_is_dead() {
    let mut bench = Bench::new(HOUSE);
    bench.run(r#"set l target "h/Room.2"; set h size 1; set h size 2"#);
    let world = bench.world();
    let links = world.get(world.cast::<Links>(bench.id("l"))).unwrap();
    assert!(!world.is_alive(links.target));
}

#[test]
fn a_copy_has_children_of_its_own_and_a_destroy_takes_them_along() {
    let mut bench = Bench::new(HOUSE);
    bench.run("set h size 1");
    let copy = bench.run("duplicate h");
    bench.run(&format!("rename {copy} g; destroy h"));
    assert_eq!(bench.names(), "g g/Room.1 g/Room.1/Links.1 l");
    assert_eq!(bench.value("g", "rooms"), r#"["g/Room.1"]"#);
}
