//! Links in level files.

use std::time::Duration;

use super::*;

/// Each problem as `line: message`.
fn problems(actors: &str) -> Vec<String> {
    let mut world = playing();
    let loaded = format_2(actors).and_then(|file| world.load_map(&file));
    assert_eq!(world.actors().count(), 0);
    let error = loaded.unwrap_err();
    let problems = error.problems().iter();
    Vec::from_iter(problems.map(|it| format!("{}: {}", it.line().unwrap(), it.message())))
}

const TANK: &str = r#"
    (name: "sight", class: "Bare", parent: "gun", transform: (translation: (4, 0, 0))),
    (name: "gun", class: "Bare", parent: "tank", destroy_with_parent: true, transform: (translation: (1, 0, 0))),
    (name: "tank", class: "Bare", transform: (translation: (10, 0, 0), scale: (2, 2, 2))),
    (name: "flag", class: "Bare", parent: "tank", transform: (translation: (3, 0, 0))),
"#;
const LOADED_TANK: &str = "tank@10(gun@12(sight@20) flag@16)";

#[test]
fn a_parent_may_come_anywhere_in_the_file_and_makes_the_transform_relative() {
    let mut world = playing();
    on("?:construct", |ctx| {
        log(format!("first:{}", ctx.location().x))
    });
    world.load_map(&format_2(TANK).unwrap()).unwrap();
    assert!(take().contains(&"first:20".to_owned()));
    assert_eq!(forest(&world), LOADED_TANK);
    world.destroy(id(&world, "tank"));
    assert_eq!(forest(&world), "sight@20 flag@16");
}

#[test]
fn a_level_that_streams_in_over_many_frames_has_its_links_when_it_is_seen() {
    let mut world = play(builder().streaming(Streaming::background(Duration::ZERO)));
    let filler = r#"(class: "Rig"),"#.repeat(40);
    let spread = TANK.replace("),\n", &format!("), {filler}\n"));
    publish("tank.ron", &format_2(&spread).unwrap());
    let level = world.stream_in("tank.ron");
    let mut frames_in_sight = 0;
    while world.stream_progress(level).unwrap() < 1.0 {
        world.tick(0.1);
        if let Some((tank, _)) = world.iter::<Bare>().nth(2) {
            assert_eq!(tree(&world, tank.id()), LOADED_TANK);
            frames_in_sight += 1;
        }
    }
    assert!(frames_in_sight > 1);
    take();
    world.stream_out(level);
    world.tick(0.1);
    assert!(!take().iter().any(|it| it.ends_with("destroyed")));
    assert_eq!(forest(&world), "");
}

#[test]
fn a_save_keeps_links_and_the_order_of_children() {
    let mut world = playing();
    let [a, tank, b] = ["a", "tank", "b"].map(|name| world.spawn(Bare::builder().named(name)));
    world.attach(b, tank, bound(2.0)).unwrap();
    world.attach(a, tank, at(0.0)).unwrap();
    world.spawn(Bare::builder().named("c").attached_to(a, at(0.0)));
    let text = r#"Level(
    format: 2,
    actors: [
        (
            name: "a",
            class: "Bare",
            parent: "tank",
            attach_order: 2,
            constructed: true,
        ),
        (
            name: "tank",
            class: "Bare",
            constructed: true,
        ),
        (
            name: "b",
            class: "Bare",
            parent: "tank",
            destroy_with_parent: true,
            attach_order: 1,
            transform: (translation: (2.0, 0.0, 0.0)),
            constructed: true,
        ),
        (
            name: "c",
            class: "Bare",
            parent: "a",
            constructed: true,
        ),
    ],
)
"#;
    assert_eq!(saved(&world).to_text(), text);
    world.load_map(&saved(&world)).unwrap();
    assert_eq!(forest(&world), "tank@0(b@2 a@0(c@0))");
    assert_eq!(saved(&world).to_text(), text);
}

#[test]
fn a_save_gives_back_every_bit_of_a_childs_place() {
    let mut world = playing();
    let turned = Transform::from([0.1, 7.3, -2.9]).facing(Vec3::new(1.0, 2.0, 3.0));
    world.spawn(bare("a").at(turned));
    child(&mut world, "b", "a", Attach::at(turned));
    let c = child(&mut world, "c", "b", Attach::keep_world());
    world.set_transform_of(c, [0.3, 0.7, 1.9]).unwrap();
    let before = world.transform_of(c);
    world.load_map(&saved(&world)).unwrap();
    assert_eq!(world.transform_of(id(&world, "c")), before);
}

#[test]
fn a_child_whose_parent_is_in_another_level_or_transient_is_saved_detached_in_format_1() {
    let mut world = playing();
    world.add_level(&level("far")).unwrap();
    let (far, map) = (id(&world, "far"), world.persistent_level());
    world.set_transform_of(far, Vec3::X * 10.0).unwrap();
    world.spawn(bare("a").attached_to(far, bound(1.0)).in_level(map));
    world.spawn(bare("ghost").at(Vec3::X * 20.0).transient());
    child(&mut world, "b", "ghost", bound(2.0));
    let file = saved(&world);
    assert_says(file.to_text(), "format: 1");
    assert_eq!(tree(&world, far), "far@10(a@11)");
    world.load_map(&file).unwrap();
    assert_eq!(forest(&world), "a@11 b@22");
}

#[test]
fn a_cycle_is_refused_at_the_line_that_closes_it() {
    let actors = r#"(name: "a", class: "Bare", parent: "b"),
        (name: "b", class: "Bare", parent: "c"),
        (name: "c", class: "Bare", parent: "a"),
        (name: "d", class: "Bare", parent: "d")"#;
    let cycle = "the parent is the child itself, or is attached below it; remove one of the links";
    assert_eq!(
        problems(actors),
        [4, 5].map(|line| format!("{line}: {cycle}"))
    );
}

#[test]
fn a_chain_of_ten_thousand_is_refused_at_the_first_link_past_the_limit() {
    let chain = |length: usize, is_reversed: bool| {
        let mut lines = Vec::from_iter((0..=length).map(|at| match at {
            0 => "(name: \"0\", class: \"Bare\"),\n".to_owned(),
            _ => format!(
                "(name: \"{at}\", class: \"Bare\", parent: \"{}\"),\n",
                at - 1
            ),
        }));
        if is_reversed {
            lines.reverse();
        }
        lines.concat()
    };
    let too_deep =
        "a chain of attached actors may be at most 256 links deep; attach to an actor further up";
    for (is_reversed, line) in [(false, 259), (true, 258)] {
        let longest = format_2(&chain(Attach::MAX_DEPTH, is_reversed)).unwrap();
        playing().load_map(&longest).unwrap();
        assert_eq!(
            problems(&chain(10_000, is_reversed))[0],
            format!("{line}: {too_deep}")
        );
    }
}

#[test]
fn bad_keys_are_refused_with_their_remedy() {
    let without_parent = r#"(class: "Bare", destroy_with_parent: true),
        (class: "Bare", attach_order: 1),
        (class: "Bare", attached_by: "a")"#;
    assert_eq!(
        problems(without_parent),
        [
            (2, "destroy_with_parent"),
            (3, "attach_order"),
            (4, "attached_by")
        ]
        .map(|(line, key)| format!("{line}: `{key}` needs a parent; add `parent: \"..\"`"))
    );
    let misspelled = problems(r#"(name: "tank", class: "Bare"), (class: "Bare", parent: "tamk")"#);
    assert_says(&misspelled[0], "did you mean `tank`?");

    let old = LevelFile::from_text(r#"Level(format: 1, actors: [(class: "Bare", parent: "a")])"#);
    assert_says(
        old.unwrap_err(),
        "`parent` is a key of format 2; write `format: 2`",
    );
}
