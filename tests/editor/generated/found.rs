//! The faults that the generated cases have found, each shrunk and under the same checks.

use super::harbour::{Code, Panics};
use super::layout::Encoding;
use super::session::Session;
use super::steps::Step;

fn level(actors: &str) -> String {
    format!("Level(format: 2, actors: [{actors}])")
}

/// Takes the steps, which have `;` between them, and returns the text after the last.
#[track_caller]
fn replay(text: &str, script: &str) -> String {
    replay_steps(text, script.split("; ").map(Step::plain))
}

#[track_caller]
fn replay_steps(text: &str, steps: impl IntoIterator<Item = Step>) -> String {
    let run = || {
        let mut session = Session::open(text, Encoding::Utf8)?;
        steps.into_iter().try_for_each(|it| session.take(&it))?;
        let text = session.bench.saved();
        session.finish().map(|()| text)
    };
    run().unwrap_or_else(|broken| panic!("{broken}"))
}

#[test]
fn an_on_register_runs_again_when_a_component_is_added_or_changed() {
    let crane = level(r#"(name: "c", class: "Crane")"#);
    for script in [
        "set c rigging.gulls 2",
        "add_component c top Rigging; set c top.gulls 2; add_component c low Winch",
        "spawn Crane named=d rigging.gulls=2",
        "add_archetype Big Crane; spawn Big named=d; set archetype:Big rigging.gulls 2; spawn Big named=e",
    ] {
        assert!(replay(&crane, script).contains("gulls\": 2"), "{script}");
    }
}

#[test]
fn what_on_register_has_spawned_stays_its_own_after_undo_or_a_failed_edit() {
    let text = level(
        r#"(name: "s", class: "Ship"), (name: "c", class: "Crane", properties: {"rigging.gulls": 1})"#,
    );
    for script in ["destroy c; undo; play", "code_fail s c; play"] {
        assert_eq!(replay(&text, script), text);
    }
}

#[test]
fn an_edit_leaves_the_keys_that_say_nothing() {
    let text = level(
        r##"(name: "s", class: "Ship", transform: Some(()), owner: "#null", tags: ["afloat"], removed_tags: ["x"])"##,
    );
    assert_eq!(replay(&text, "rename s t"), text.replace("\"s\"", "\"t\""));
}

#[test]
fn a_value_is_changed_inside_its_some() {
    let text = level(
        r#"(name: Some(/* a */ "s"), class: "Ship", transform: Some((translation: (1, 0, 0)) /* b */))"#,
    );
    assert_eq!(
        replay(&text, "rename s t; move t 5 0 0"),
        text.replace("\"s\"", "\"t\"").replace("(1,", "(5,")
    );
}

#[test]
fn a_renamed_key_keeps_its_comment_in_a_map_that_is_written_like_a_struct() {
    let text =
        level("(name: \"s\", class: \"Ship\", properties: {\"ranks\": (\ns: 1, // First.\n)})");
    assert_eq!(
        replay(&text, "rename s t"),
        text.replace("\"s\"", "\"t\"").replace("\ns:", "\n\"t\":")
    );
}

#[test]
fn a_line_that_is_added_behind_a_comment_ends_like_the_others() {
    let text = level("(name: \"s\", class: \"Ship\", properties: {\"speed\": 1, // Slow.\r\n})");
    assert_eq!(
        replay(&text, "set s anchor.pull 2"),
        text.replace("\r\n", "\r\n \"anchor.pull\": 2,\r\n")
    );
}

#[test]
fn a_child_that_is_attached_to_its_parent_again_keeps_its_place() {
    let text = level(
        r#"(name: "p", class: "Ship"), (name: "a", class: "Ship", parent: "p"), (name: "b", class: "Ship", parent: "p")"#,
    );
    assert_eq!(replay(&text, "attach a p"), text);
}

#[test]
fn an_edit_whose_text_cannot_be_written_for_a_panic_does_not_block_the_save() {
    let text = level(r#"(name: "s", class: "Ship", properties: {"convoy": ["s"]})"#);
    for call in 0..12 {
        let panics = Some(Panics(Code::Serde, call..call + 1));
        let saved = replay_steps(
            &text,
            [Step {
                panics,
                ..Step::plain("rename s t")
            }],
        );
        assert!(
            [text.clone(), text.replace("\"s\"", "\"t\"")].contains(&saved),
            "{saved}"
        );
    }
}

#[test]
fn a_part_of_a_transform_that_spells_its_default_is_changed_in_place() {
    let text =
        level(r#"(name: "s", class: "Ship", transform: (translation: (0, /* low */ 0, 0)))"#);
    assert_eq!(replay(&text, "move s 5 0 0"), text.replace("(0,", "(5,"));
}

#[test]
fn a_constructed_child_that_comes_back_has_its_place_among_its_siblings() {
    let text = level(
        r#"(name: "s", class: "Ship"), (name: "p", class: "Pier", properties: {"length": 3})"#,
    );
    for pile in 1..=3 {
        assert_eq!(replay(&text, &format!("code_fail s p/Pile.{pile}")), text);
    }
}

#[test]
fn a_copy_is_owned_by_its_own_constructed_actor_as_the_original_is() {
    let text = level(r#"(name: "p", class: "Pier", properties: {"length": 2})"#);
    for key in ["owner", "instigator"] {
        let saved = replay(&text, &format!("{key} p p/Pile.1; duplicate p"));
        assert_eq!(saved.matches(key).count(), 2, "{saved}");
    }
}

#[test]
fn a_value_that_fails_to_serialize_for_a_while_does_not_convert_its_untouched_actor() {
    let holder = r#"(name: "h", class: "Ship", constructed: true, properties: {"convoy": ["s"]})"#;
    let text = level(&format!(r#"(name: "s", class: "Ship"), {holder}"#));
    for call in 0..8 {
        let panics = Some(Panics(Code::Serde, call..call + 2));
        let saved = replay_steps(
            &text,
            [Step {
                panics,
                ..Step::plain("code_destroy s")
            }],
        );
        assert!(saved.contains("constructed: true"), "{saved}");
    }
}

#[test]
fn what_a_lost_actor_had_constructed_does_not_pass_for_placed() {
    let text = level(r#"(name: "p", class: "Pier", properties: {"length": 2})"#);
    for first in 0..4 {
        let panics = Some(Panics(Code::Hook, first..1_000));
        let steps = [
            Step {
                panics,
                ..Step::plain("set p length 1")
            },
            Step::plain("code_spawn nobody p/Pile.1"),
            Step::plain("open"),
        ];
        let saved = replay_steps(&text, steps);
        let [piles, stubs] =
            [r#"class: "Pile""#, "constructed_by"].map(|it| saved.matches(it).count());
        assert_eq!(piles, stubs, "{saved}");
    }
}

#[test]
fn a_comment_behind_a_map_stays_when_the_last_value_is_reset() {
    let text = level("(name: \"s\", class: \"Ship\", properties: {\"speed\": 1}, // Tuned.\n)");
    assert_eq!(
        replay(&text, "reset s speed"),
        text.replace("\"speed\": 1", "")
    );
}

#[test]
fn a_failed_edit_is_taken_back_whole_though_other_values_keep_panicking() {
    let text = r#"Level(format: 2, objects: {"c": (class: "Cargo")}, actors: [
        (name: "s", class: "Ship"), (name: "t", class: "Ship", constructed: true)])"#;
    for first in 0..6 {
        for line in [r#"set s cargo "c""#, "set t speed 2"] {
            let panics = Some(Panics(Code::Serde, first..1_000));
            replay_steps(
                text,
                [
                    Step {
                        panics,
                        ..Step::plain(line)
                    },
                    Step::plain("instigator s"),
                ],
            );
        }
    }
}

#[test]
fn a_child_of_a_lost_actor_keeps_its_link() {
    let text = level(
        r#"(name: "p", class: "Pier"), (name: "c", class: "Crane"), (name: "b", class: "Ship", parent: "p")"#,
    );
    for first in 0..3 {
        let panics = Some(Panics(Code::Hook, first..1_000));
        let steps = [
            Step {
                panics,
                ..Step::plain("set p length 1")
            },
            Step::plain("rename b d"),
        ];
        assert!(replay_steps(&text, steps).contains(r#"parent: "p""#));
    }
}

#[test]
fn an_object_that_a_saved_construction_made_is_not_shared_and_its_edit_converts() {
    let text = r#"Level(format: 2, objects: {"Cargo#1": (class: "Cargo", properties: {"crates": 2})}, actors: [
        (name: "s", class: "Ship"),
        (name: "p", class: "Pier", constructed: true, tags: ["long"], constructed_tags: ["long"],
         components: {"Winch_1": "Winch"}, constructed_components: ["Winch_1"],
         properties: {"length": 2, "width": 2, "seed": 7, "piles": ["p/Pile.1", "p/Pile.2"],
            "spares": "Cargo#1", "Winch_1.pull": 2, "Winch_1.target": "p/Pile.1"}),
        (name: "p/Pile.1", class: "Pile", parent: "p", owner: "p", constructed_by: "p", properties: {"number": 0}),
        (name: "p/Pile.2", class: "Pile", parent: "p", owner: "p", constructed_by: "p", properties: {"number": 1},
         transform: (translation: (1, 0, 0))),
    ])"#;
    assert_eq!(replay(text, r#"set s cargo "Cargo#1""#), text);
    assert!(!replay(text, "set Cargo#1 crates 5").contains("constructed: true"));
}
