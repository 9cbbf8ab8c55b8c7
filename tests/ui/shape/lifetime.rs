use lifecycle_core::prelude::*;

#[derive(Actor, Default)]
struct Sign<'a> {
    text: &'a str,
}

fn main() {}
