//! What the editor's commands answer.

use crate::edits::PAIR;
use crate::support::*;

#[test]
fn each_edit_says_what_it_did() {
    let mut bench = Bench::new(PAIR);
    for (line, answer) in [
        ("new", "new level: 0 actors"),
        ("open map", "opened map: 2 actors"),
        ("spawn Probe named=c at=(1, 0, 0) value=3", "c"),
        ("set c target a", r#"target = "a""#),
        (
            "move c (0, 2, 0)",
            "transform = (translation: (0.0, 2.0, 0.0))",
        ),
        ("rename c d", "renamed c to d"),
        ("destroy d", "destroyed d"),
        ("undo", "undid destroy d"),
        ("redo", "redid destroy d"),
    ] {
        assert_eq!(bench.run(line), answer);
    }
}

#[test]
fn inspect_shows_relations_components_and_values() {
    let mut bench = Bench::new(r#"(name: "h", class: "House", properties: {"size": 1})"#);
    let lines = |text: String| Vec::from_iter(text.lines().map(|it| it.trim().to_owned()));
    let house = lines(bench.run("inspect h"));
    for line in ["h: House", "component door: Window", "size: u32 = 1"] {
        assert!(house.contains(&line.into()), "{house:#?}");
    }
    let room = lines(bench.run("inspect h/Room.1"));
    assert_eq!(room[2..], ["owner h", "constructed by h"]);
}

#[test]
fn a_line_that_a_playing_game_queues_acts_on_that_game_and_not_on_the_editor() {
    use lifecycle_core::{Play, prelude::*};

    let mut bench = Bench::new(PAIR);
    bench.run("spawn Probe named=c");
    let (text, play) = (bench.text(), bench.start(Play::InEditor));
    bench.run("focus 0");
    let editor = bench.editor_mut();
    editor
        .set_console_output(|line, outcome| assert_eq!(outcome.is_ok(), line != "undo", "{line}"));
    editor.with_world(play, |world| {
        ["undo", "open map"].map(|line| world.queue_command(line))
    });
    editor.tick();
    assert_eq!(
        editor.with_world(play, |world| world.actors().count()),
        Some(2)
    );

    editor.with_world(play, |world| world.queue_command("quit"));
    assert!(editor.tick() && editor.tick() && editor.tick());
    assert_eq!(editor.play_worlds(), []);
    assert_eq!(bench.text(), text);
}
