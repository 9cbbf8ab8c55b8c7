//! The limits of a file: what is within them loads, and what is past them is refused.

use lifecycle_core::prelude::*;

use crate::support::*;

#[track_caller]
fn refusal(text: &str) -> String {
    try_load(text).err().unwrap().problems()[0]
        .message()
        .to_owned()
}

#[test]
fn a_huge_file_is_refused() {
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len((512 << 20) + 1).unwrap();
    assert_eq!(
        LevelFile::read(file.path()).unwrap_err().problems()[0].message(),
        "the level is larger than the limit of 512 MiB; split it into streamed levels"
    );
}

#[test]
fn the_limit_on_entries_is_for_actors_and_not_for_values() {
    let many = "0,".repeat(2_000_001);
    assert_eq!(
        refusal(&level(&many)),
        "there are more entries here than the limit of 2000000; split them up"
    );
    let world = load(&level(&format!(
        r#"(class: "Turret", properties: {{"ammo": [{many}]}})"#
    )));
    assert_eq!(world.actors().count(), 1);
}

#[test]
fn deep_nesting_is_refused() {
    let nested = |depth| {
        let value = "[".repeat(depth) + &"]".repeat(depth);
        level(&format!(
            r#"(class: "Turret", properties: {{"ammo": {value}}})"#
        ))
    };
    load(&nested(124));
    for text in [nested(125), "Some(".repeat(100_000), "{".repeat(100_000)] {
        assert_eq!(
            refusal(&text),
            "brackets are nested deeper than the limit of 128"
        );
    }
}

#[test]
fn a_long_chain_of_archetypes_is_refused() {
    let chain = |length: usize| {
        let links: String = (1..length)
            .map(|n| format!(r#""A{n}": (class: "A{}"),"#, n + 1))
            .collect();
        format!(
            r#"(format: 1, archetypes: {{{links} "A{length}": (class: "Turret")}}, actors: [(class: "A1")])"#
        )
    };
    assert_eq!(reload(&load(&chain(64))).actors().count(), 1);
    assert_eq!(
        refusal(&chain(65)),
        "archetypes are chained deeper than the limit of 64"
    );
}

#[test]
fn added_components_count_with_those_of_archetypes() {
    let with = |own: &str| {
        let many: String = (0..1024).map(|n| format!(r#""c{n}": "Shield","#)).collect();
        format!(
            r#"(format: 1, archetypes: {{"A": (class: "Flare", components: {{{many}}})}}, actors: [(class: "A", components: {{{own}}})])"#
        )
    };
    load(&with(""));
    assert_eq!(
        refusal(&with(r#""more": "Shield""#)),
        "with those of its archetypes, there are more components than the limit of 1024"
    );
}
