use lifecycle_core::prelude::*;

#[derive(Subsystem, Default)]
#[subsystem(scope = "Engine")]
struct Score;

impl SubsystemHooks for Score {}

fn main() {}
