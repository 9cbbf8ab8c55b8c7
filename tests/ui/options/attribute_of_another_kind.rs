use lifecycle_core::prelude::*;

#[derive(Subsystem, Default)]
#[actor(tick_when_paused)]
struct Score;

impl SubsystemHooks for Score {}

fn main() {}
