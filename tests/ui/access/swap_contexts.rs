use lifecycle_core::prelude::*;

#[derive(Actor, Default)]
struct Turret;

impl ActorHooks for Turret {}

fn trade(a: &mut ActorContext<Turret>, b: &mut ActorContext<Turret>) {
    swap(a, b);
}

/// `std::mem::swap`, whose own source the error would quote only where that is installed.
fn swap<T>(a: &mut T, b: &mut T) {
    std::mem::swap(a, b);
}

fn main() {}
