use lifecycle_core::prelude::*;

#[derive(Actor, Default)]
struct Cannon {
    #[property(range = 0.0..10.0)]
    half_open: f32,
    #[property(range = 1..)]
    endless: u32,
    #[property(range = 10..=-10)]
    reversed: i32,
    #[property(range = 'a'..='z')]
    letter: char,
    #[property(range = 0ms..=50ms)]
    with_unit: f32,
    #[property(range)]
    bare: f32,
    #[property(category = Combat)]
    unquoted: f32,
    #[property(category = " ")]
    blank: f32,
    #[property(read_only = true)]
    valued: f32,
    #[property(readonly)]
    misspelt: f32,
    #[expose_on_spawn(range = 0..=3)]
    misplaced: u8,
    #[expose_on_spawn(required)]
    #[property(read_only)]
    unreachable: u8,
}

impl ActorHooks for Cannon {}

fn main() {}
