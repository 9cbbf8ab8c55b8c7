//! A number comes back as the same value in the same variant, or the save says that it cannot.

use lifecycle_core::prelude::*;
use serde::{Deserialize, Serialize};

use super::round_trip::*;
use crate::support::*;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(untagged)]
enum Either<A, B> {
    First(A),
    Second(B),
}
use Either::{First, Second};

#[derive(Actor, Default)]
struct Numbers {
    #[property]
    float_first: Vec<Either<f32, i64>>,
    #[property]
    integer_first: Vec<Either<i64, f64>>,
    #[property]
    narrow_first: Vec<Either<u8, u64>>,
    #[property]
    single_first: Vec<Either<f32, f64>>,
    #[property]
    singles: Option<Tagged<Vec<f32>>>,
    #[property]
    mixed: Option<Tagged<(u8, f32, f64)>>,
    #[property]
    edges: Option<Tagged<(u64, i64)>>,
    #[property]
    named: Option<Tagged<(Vec<String>, u8)>>,
    #[property]
    wide: Option<Tagged<i128>>,
}
impl ActorHooks for Numbers {}

fn refusal<T: Value>(field: Field<Numbers, T>, value: T) -> String {
    let world = field.world_with(&value);
    let error = world
        .save_level(world.persistent_level())
        .unwrap_err()
        .to_string();
    error.split_once("again: ").unwrap().1.to_owned()
}

#[test]
fn a_number_that_would_change_its_variant_is_not_saved() {
    let remedy = "reorder the variants of its untagged enum, or give the enum a tag";
    assert_eq!(
        [
            refusal(field!(Numbers.float_first), vec![Second(16_777_217)]),
            refusal(field!(Numbers.narrow_first), vec![Second(5)]),
            refusal(field!(Numbers.single_first), vec![Second(0.1)]),
            refusal(field!(Numbers.wide), tagged(i128::MIN)),
        ],
        [
            format!("the `i64` `16777217` would come back as the `f32` `16777216.0`; {remedy}"),
            format!("the `u64` `5` would come back as the `u8` `5`; {remedy}"),
            format!("the `f64` `0.1` would come back as the `f32` `0.1`; {remedy}"),
            format!(
                "invalid type: integer `{}` as i128, expected any value",
                i128::MIN
            ),
        ]
    );
}

#[test]
fn a_number_in_a_buffered_type_keeps_its_value_and_variant() {
    field!(Numbers.integer_first).keeps(vec![
        First(16_777_217),
        First(i64::MIN),
        Second(5.0),
        Second(-0.0),
        Second(5e-324),
    ]);
    field!(Numbers.narrow_first).keeps(vec![First(255), Second(u64::MAX)]);
    field!(Numbers.singles).keeps(tagged(vec![
        7.038531e-26,
        -7.038531e-26,
        -0.0,
        1e-45,
        f32::MAX,
        f32::INFINITY,
    ]));
    field!(Numbers.mixed).keeps(tagged((0, 7.038531e-26, 7.038531e-26)));
    field!(Numbers.edges).keeps(tagged((u64::MAX, i64::MIN)));
}

#[test]
fn a_whole_float_is_an_integer_beside_any_number_of_names() {
    let names = Vec::from_iter((0..100).map(|n| format!("Name{n}")));
    let text = format!("(type: One, value: ([{}], 5.0))", names.join(", "));
    field!(Numbers.named).reads(&text, tagged((names, 5)));
    field!(Numbers.edges).reads("(type: One, value: (-0.0, 5.0))", tagged((0, 5)));
}

#[test]
fn a_nan_keeps_its_sign() {
    let world = reload(&field!(Numbers.singles).world_with(&tagged(vec![f32::NAN, -f32::NAN])));
    let Some(Tagged::One { value }) = &named::<Numbers>(&world, "it").singles else {
        panic!("it is gone");
    };
    assert_eq!(
        Vec::from_iter(value.iter().map(|it| (it.is_nan(), it.is_sign_negative()))),
        [(true, false), (true, true)]
    );
}

#[test]
fn a_number_in_a_buffered_type_is_read_as_it_is_elsewhere() {
    let singles = field!(Numbers.singles);
    singles.reads(
        "(type: One, value: [7.038531e-26])",
        tagged(vec![7.038531e-26]),
    );
    field!(Numbers.mixed).reads(
        "(type: One, value: (5.0, -0.0, 1e40))",
        tagged((5, -0.0, 1e40)),
    );
    assert_eq!(
        singles.refusal("(type: One, value: [1e40])"),
        "`1e40` is out of range: `f32` holds -3.4028235e38 to 3.4028235e38"
    );
}
