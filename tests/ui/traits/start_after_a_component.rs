use lifecycle_core::prelude::*;

#[derive(Component, Default)]
struct Health;

impl ComponentHooks for Health {}

#[derive(Subsystem, Default)]
#[subsystem(after(Health))]
struct Score;

impl SubsystemHooks for Score {}

fn main() {}
