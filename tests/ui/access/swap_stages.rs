use lifecycle_core::prelude::*;

fn trade(a: &mut Stage, b: &mut Stage) {
    swap(a, b);
}

/// `std::mem::swap`, whose own source the error would quote only where that is installed.
fn swap<T>(a: &mut T, b: &mut T) {
    std::mem::swap(a, b);
}

fn main() {}
