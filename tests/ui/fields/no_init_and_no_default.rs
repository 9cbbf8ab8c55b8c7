use lifecycle_core::prelude::*;

struct Team;

#[derive(Actor)]
struct Turret {
    #[init(12.0)]
    range: f32,
    team: Team,
}

impl ActorHooks for Turret {}

fn main() {}
