//! What the `ron` crate prints is read.

use std::ops::{Range, RangeFrom, RangeInclusive, RangeTo};

use lifecycle_core::prelude::*;
use ron::ser::{PrettyConfig, to_string_pretty};
use serde::{Deserialize, Serialize};

use super::round_trip::*;
use crate::support::*;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct Meters(u32);

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
struct Span {
    min: u8,
    max: u8,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct Length {
    length: Meters,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
enum Figure {
    Circle(u32),
    Box {
        width: u8,
    },
    Span(Span),
    नमस्ते,
    ไม้(u8),
    #[serde(rename = "m²")]
    Area,
}

type Mixed = (Figure, Span, Meters, Figure, Figure);
type Ranges = (Range<i8>, RangeInclusive<f32>, RangeFrom<f64>, RangeTo<u8>);

#[derive(Actor, Default)]
struct Printed {
    #[property]
    ranges: Option<Ranges>,
    #[property]
    tagged_ranges: Option<Tagged<Ranges>>,
    #[property]
    bytes: Vec<u8>,
    #[property]
    figures: Vec<Figure>,
    #[property]
    span: Option<Tagged<Span>>,
    #[property]
    mixed: Option<Tagged<Mixed>>,
    #[property]
    length: Flat<Length>,
}
impl ActorHooks for Printed {}

#[test]
fn compact_ranges_are_read() {
    let ranges = (
        -1..5,
        f32::NEG_INFINITY..=f32::INFINITY,
        f64::INFINITY..,
        ..7,
    );
    for suffixes in [false, true] {
        let config = PrettyConfig::new()
            .compact_ranges(true)
            .number_suffixes(suffixes);
        let text = to_string_pretty(&ranges, config).unwrap();
        field!(Printed.ranges).reads(&text, Some(ranges.clone()));
        field!(Printed.tagged_ranges).reads(
            &format!("(type: One, value: {text})"),
            tagged(ranges.clone()),
        );
    }
    let field = field!(Printed.ranges);
    field.reads(
        "(0 .. 5, .5..=1., 1e3.., ..b'a')",
        Some((0..5, 0.5..=1.0, 1e3.., ..97)),
    );
    assert_eq!(
        ["(0..\"a\")", "(0..=)", "(0..300, 0..1, 0.., ..1)"].map(|it| field.refusal(it)),
        [
            "a range with `..` holds numbers; write others as `(start: a, end: b)`",
            "expected a number after `..=`, found `)`",
            "`300` is out of range: `i8` holds -128 to 127",
        ]
    );
}

#[test]
fn byte_literals_are_read() {
    let bytes = field!(Printed.bytes);
    bytes.reads(r"[b'a', b'\xff', b'\'', b'\n']", vec![97, 255, 39, 10]);
    assert_eq!(
        bytes.refusal("[b'é']"),
        "`b'..'` holds one byte; write more as `b\"..\"`"
    );
}

#[test]
fn names_in_any_script_are_read_and_written() {
    let figures = field!(Printed.figures);
    let value = vec![Figure::नमस्ते, Figure::ไม้(1), Figure::Area];
    figures.reads("[नमस्ते\u{200d}, ไม้(1), m²]", value.clone());
    assert_eq!(figures.written(&value), "[नमस्ते, ไม้(1), \"m²\"]");
    reload(&figures.world_with(&value));
}

#[test]
fn struct_names_are_read_inside_buffered_types() {
    let span = Span { min: 1, max: 2 };
    field!(Printed.span).reads(
        r#"Tagged(type: "One", value: Span(min: 1, max: 2))"#,
        tagged(span.clone()),
    );
    field!(Printed.span).reads(
        "(type: One, value: Span(min: 1, max: 2))",
        tagged(span.clone()),
    );
    field!(Printed.length).reads(
        "(id: 1, length: Meters(5))",
        flat(Length { length: Meters(5) }),
    );
    let mixed = tagged((
        Figure::Circle(1),
        span.clone(),
        Meters(3),
        Figure::Box { width: 4 },
        Figure::Span(span),
    ));
    let text = to_string_pretty(&mixed, PrettyConfig::new().struct_names(true)).unwrap();
    field!(Printed.mixed).reads(&text, mixed);
}

#[test]
fn a_wrong_struct_name_or_key_inside_a_buffered_type_is_an_error() {
    assert_eq!(
        [
            field!(Printed.length).refusal("(id: 1, length: Feet(5))"),
            field!(Printed.span).refusal("(type: One, value: Span(min: 1, mux: 2))"),
            field!(Printed.span).refusal("(type: One, value: Spam(min: 1, max: 2))"),
        ],
        [
            "unknown struct or variant `Feet`; expected `Meters`",
            "unknown key `mux`; did you mean `max`?",
            "unknown struct or variant `Spam`; did you mean `Span`?",
        ]
    );
}
