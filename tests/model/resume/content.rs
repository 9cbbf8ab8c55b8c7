//! The level files of the programs. None gives a version, so each `Veteran` in them migrates.

use tempfile::TempDir;

const LIBRARY: &str = r#"Level(
    format: 1,
    archetypes: {
        "Runner": (class: "Walker", components: { "spare": "Meter" },
            properties: { "mind": (number: 7, summons: "Elder", note: "lore") }),
        "Elder": (class: "Veteran", properties: { "mind": (number: 8, summons: "Runner") }),
    },
    objects: { "lore": (class: "Note", properties: { "number": 1, "next": "lore" }) },
    actors: [],
)"#;

const CAMP: &str = r#"Level(
    format: 2,
    imports: ["library.ron"],
    actors: [
        (name: "fire", class: "Torch"),
        (name: "guard", class: "Runner", transform: (translation: (0, 2, 0))),
        (name: "dog", class: "Snail", parent: "guard", properties: { "mind": (target: "guard"), "weight": 4 }),
    ],
)"#;

const VILLAGE: &str = r#"Level(
    format: 2,
    imports: ["library.ron"],
    objects: { "diary": (class: "Note", properties: { "number": 2, "author": "hero" }) },
    actors: [
        (name: "hero", class: "Walker", tags: ["player"], folder: "cast",
            properties: { "mind": (note: "diary", summons: "Runner", friends: { "mayor": 1 }) }),
        (name: "mayor", class: "Elder", owner: "hero", life_span: 3),
        (name: "camp", prefab: "camp.ron", transform: (translation: (4, 0, 0))),
        (class: "Carrier"),
        (name: "stairs", class: "StreamingVolume", transform: (translation: (2, 0, 0)), properties: {
            "level": "cellar.ron", "tag": "player", "half_size": (3, 3, 3), "keep_state": "stairs",
        }),
    ],
)"#;

const YARD: &str = r#"Level(
    format: 2,
    imports: ["library.ron"],
    actors: [(name: "gate", class: "Gate"), (class: "Runner"), (class: "Torch"), (class: "Carrier")],
)"#;

pub const CELLAR: &str = r#"Level(
    format: 2,
    archetypes: { "Rat": (class: "Walker", properties: { "mind": (number: 9, summons: "Rat") }) },
    actors: [
        (name: "rat", class: "Rat"),
        (class: "Snail", parent: "rat", destroy_with_parent: true),
        (class: "Veteran", properties: { "mind": (target: "rat") }),
    ],
)"#;

/// A content folder with these files.
pub fn write() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in [
        ("library.ron", LIBRARY),
        ("camp.ron", CAMP),
        ("village.ron", VILLAGE),
        ("yard.ron", YARD),
        ("cellar.ron", CELLAR),
    ] {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    folder
}
