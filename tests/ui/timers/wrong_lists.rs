use lifecycle_core::{Bundle, prelude::*};

#[derive(Actor, Default)]
#[actor(saved_timers(erupt, erupt))]
struct Geyser;
impl ActorHooks for Geyser {}

impl Geyser {
    fn erupt(&mut self, _: &mut ActorContext<Self>) {}
}

#[derive(Subsystem, Default)]
#[subsystem(saved_timers(Self::rain))]
struct Weather;
impl SubsystemHooks for Weather {}

#[derive(Object, Default)]
#[object(saved_timers(spoil))]
struct Recipe;
impl ObjectHooks for Recipe {}

#[derive(Bundle, Default)]
#[bundle(saved_timers(reload))]
struct Gun;

fn main() {}
