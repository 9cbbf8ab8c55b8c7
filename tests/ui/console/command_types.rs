use lifecycle_core::prelude::*;

struct Weapon;

#[console_command]
fn give(_weapon: Weapon) {}

#[console_command]
fn polish(_weapon: &mut Weapon) {}

#[console_command]
fn count() -> usize {
    0
}

fn main() {}
