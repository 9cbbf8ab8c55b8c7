use lifecycle_core::prelude::*;

use crate::classes::{Armor, Shell, Tank, engine};

#[derive(Component, Default)]
#[component(tick_group = PostPhysics)]
struct Radar;
impl ComponentHooks for Radar {
    fn tick(&mut self, _: &mut ComponentContext<Self>, _: f32) {}
}

#[derive(Actor, Default)]
#[actor(tick_after(Tank), tick_interval = 0.05, tick_when_paused)]
struct Drone {
    #[component]
    radars: [Radar; 2],
}
impl ActorHooks for Drone {
    fn tick(&mut self, _: &mut ActorContext<Self>, _: f32) {}
}

#[derive(Subsystem, Default)]
struct Weather;
impl SubsystemHooks for Weather {
    fn tick(&mut self, _: &mut SubsystemContext<Self>, _: f32) {}
}

#[test]
fn the_schedule_lists_who_ticks_in_order() {
    let mut engine = engine(&["--fixed-step"]).class::<Weather>().boot().unwrap();
    let world = engine.world_mut();
    world.spawn(Drone::builder());
    world.spawn(Tank::builder());
    world.spawn(Tank::builder());
    let shell = world.spawn(Shell::builder());
    world
        .call(shell, |_, ctx| ctx.add_component(Armor::default()))
        .unwrap();
    engine.tick();
    let expected = "\
PrePhysics
  Shell (only its components)
    Armor x1
  Tank x2
    Armor x2
  Drone x1, every 0.05 s, after Tank, also when paused
DuringPhysics
PostPhysics
  Radar x2
Timers
Subsystems
  Weather
PostUpdateWork
";
    assert_eq!(engine.world_mut().tick_schedule(), expected);
    assert_eq!(engine.exec("schedule").unwrap(), expected.trim_end());
}
