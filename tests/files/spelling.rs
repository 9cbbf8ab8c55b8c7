//! Files as people and their editors write them.

use std::collections::BTreeMap;

use lifecycle_core::prelude::*;
use serde::{Deserialize, Serialize};

use crate::frozen::FORMAT_1;
use crate::support::*;

fn read(bytes: &[u8]) -> Result<String, LoadError> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("Höhle 洞.ron");
    std::fs::write(&path, bytes).unwrap();
    let mut world = World::new();
    world.load_map(&LevelFile::read(path)?)?;
    Ok(save(&world))
}

fn utf16(text: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(unit).collect()
}

#[test]
fn encodings_and_line_ends_do_not_matter() {
    let (clean, windows) = (
        save(&load(FORMAT_1)),
        format!("\u{feff}{FORMAT_1}").replace('\n', "\r\n"),
    );
    for bytes in [
        utf16(&windows, u16::to_le_bytes),
        utf16(&windows, u16::to_be_bytes),
        windows.into(),
        FORMAT_1.replace('\n', "\r").into(),
        FORMAT_1.replace("    ", "\t").into(),
        FORMAT_1.replace("    ", "\u{a0}").into(),
        FORMAT_1.trim_end().into(),
        format!("// \0 \u{fffd}\n{FORMAT_1}").into(),
        format!("{FORMAT_1}// no line end").into(),
    ] {
        assert_eq!(read(&bytes).unwrap(), clean);
    }
}

#[test]
fn another_encoding_is_refused_with_the_remedy() {
    for (bytes, line) in [
        (&b"Level(\n// caf\xe9\n)"[..], 2),
        (&utf16(FORMAT_1, u16::to_le_bytes), 1),
        (&utf16(FORMAT_1, u16::to_be_bytes), 1),
        // A replacement character that is really in the file is no fault.
        (b"// \xef\xbf\xbd\n\n// caf\xe9", 3),
        // UTF-16 with half of a surrogate pair, and with half of a character.
        (b"\xff\xfe\n\0\0\xd8(\0", 2),
        (b"\xff\xfe\n\0(", 2),
        // UTF-32 in both byte orders.
        (b"\xff\xfe\0\0(\0\0\0", 1),
        (b"\0\0\xfe\xff\0\0\0(", 1),
    ] {
        let error = read(bytes).unwrap_err();
        let problem = &error.problems()[0];
        assert!(problem.message().ends_with("as UTF-8"), "{error}");
        assert!(problem.file().unwrap().ends_with("Höhle 洞.ron"));
        assert_eq!(problem.line(), Some(line));
    }
}

#[test]
fn order_comments_commas_and_number_forms_do_not_matter() {
    let clean = level(
        r#"(name: "a", class: "Turret", properties: {"range": 1.0, "motto": "hi", "health.max": 5})"#,
    );
    for text in [
        r#"(actors:[(properties:{"health.max":5.0,"motto":Some("hi"),"range":1},class:"Turret",name:"a")],format:1)"#,
        r#"/* a /* nested */ one */ Level (format: 1.0, objects: {}, actors: [ // why
            (name: Some("a"), class: Turret, owner: None, transform: (),
             properties: {range: +1., motto: Some ( "h\x69", ), "health.max": 0b101u32,},),],)"#,
    ] {
        assert_eq!(save(&load(text)), save(&load(&clean)));
    }
}

#[test]
fn a_file_that_is_cut_off_anywhere_is_refused_with_a_place() {
    for (at, _) in FORMAT_1.trim_end().char_indices() {
        let error = LevelFile::from_text(&FORMAT_1[..at]).unwrap_err();
        assert!(error.to_string().starts_with("<text>:"), "{error}");
    }
}

#[test]
fn a_file_that_lacks_any_one_character_is_refused_with_a_place_or_saves_again() {
    for (at, c) in FORMAT_1.char_indices().filter(|it| it.1 != ' ') {
        match try_load(&[&FORMAT_1[..at], &FORMAT_1[at + c.len_utf8()..]].concat()) {
            Ok(world) => drop(reload(&world)),
            Err(error) => assert!(error.to_string().starts_with("<text>:"), "{error}"),
        }
    }
}

#[derive(Serialize, Deserialize)]
struct Span {
    min: u8,
}

#[derive(Serialize, Deserialize)]
struct Meters(u8);

#[derive(Serialize, Deserialize)]
enum Figure {
    Dot,
    Circle(f32),
}

#[derive(Actor, Default)]
struct Forms {
    #[property]
    integers: Vec<u16>,
    #[property]
    floats: Vec<f32>,
    #[property]
    chars: Vec<char>,
    #[property]
    points: Vec<Vec3>,
    #[property]
    maps: Vec<BTreeMap<String, u8>>,
    #[property]
    spans: Vec<Span>,
    #[property]
    meters: Vec<Meters>,
    #[property]
    figures: Vec<Figure>,
}
impl ActorHooks for Forms {}

#[test]
fn every_documented_form_of_a_value_is_read() {
    for (path, given, written) in [
        (
            "integers",
            "(1_000, 0x3e8, 0o17, 0b11, 1000.0, 1e3)",
            "[1000, 1000, 15, 3, 1000, 1000]",
        ),
        (
            "floats",
            "[1, 1., .5, 1e-7, -inf]",
            "[1.0, 1.0, 0.5, 1e-7, -inf]",
        ),
        ("chars", r#"["x", '\u{e9}']"#, "['x', 'é']"),
        ("points", "[[1, 2, 3]]", "[(1.0, 2.0, 3.0)]"),
        ("maps", "[(a: 1)]", r#"[{"a": 1}]"#),
        (
            "spans",
            r#"[Span(min: 1), {"min": 2}]"#,
            "[(min: 1), (min: 2)]",
        ),
        ("meters", "[5, Meters(6)]", "[(5), (6)]"),
        ("figures", r#"["Dot", {"Circle": 2}]"#, "[Dot, Circle(2.0)]"),
    ] {
        let world = load(&level(&format!(
            r#"(name: "it", class: "Forms", properties: {{"{path}": {given}}})"#
        )));
        assert_eq!(
            world.property(world.find("it").unwrap(), path).unwrap(),
            written
        );
    }
}
