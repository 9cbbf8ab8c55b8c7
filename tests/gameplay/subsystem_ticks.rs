//! `#[subsystem(tick_group = ..)]`.

use lifecycle_core::prelude::*;

use crate::support::*;

/// A subsystem class whose tick logs its name.
macro_rules! ticking_subsystem {
    ($(#[$option:meta])* $class:ident) => {
        #[derive(Subsystem, Default)]
        $(#[$option])*
        struct $class;

        impl SubsystemHooks for $class {
            fn tick(&mut self, _: &mut SubsystemContext<Self>, _: f32) {
                log!("{}", stringify!($class));
            }
        }
    };
}

ticking_subsystem!(
    #[subsystem(tick_group = PrePhysics, tick_when_paused)]
    Input
);
ticking_subsystem!(
    #[subsystem(tick_group = DuringPhysics)]
    Physics
);
ticking_subsystem!(
    #[subsystem(tick_group = DuringPhysics, after(Physics))]
    Cloth
);
ticking_subsystem!(
    #[subsystem(tick_group = PostPhysics)]
    Contacts
);
ticking_subsystem!(
    #[subsystem(tick_group = PostUpdateWork)]
    Audio
);
ticking_subsystem!(Scoring);

#[derive(Subsystem, Default)]
#[subsystem(tick_group = PrePhysics)]
struct Idle;
impl SubsystemHooks for Idle {}

ticking_actor!(Runner {});
ticking_actor!(
    #[actor(tick_group = DuringPhysics)]
    Sparks {}
);
ticking_actor!(
    #[actor(tick_group = PostUpdateWork)]
    Lens {}
);

fn full_world() -> World {
    let mut registry = ClassRegistry::new();
    registry
        .add::<Input>()
        .add::<Physics>()
        .add::<Cloth>()
        .add::<Idle>();
    registry.add::<Contacts>().add::<Audio>().add::<Scoring>();
    let mut world = start(builder().registry(registry));
    let runner = world.spawn(Runner::builder().named("runner"));
    world.spawn(Sparks::builder().named("sparks"));
    world.spawn(Lens::builder().named("lens"));
    act(&mut world, runner, |ctx| {
        ctx.set_timer(Timer::every(1.0), |_, _| log!("timer"));
    });
    world
}

#[test]
fn a_subsystem_ticks_once_at_the_start_of_its_group() {
    let mut world = full_world();
    for _ in 0..2 {
        assert_eq!(
            frame(&mut world, 1.0).join(" "),
            "Input runner Physics Cloth sparks Contacts timer Scoring Audio lens"
        );
    }
    world.set_paused(true);
    assert_eq!(frame(&mut world, 1.0), ["Input"]);
}

#[test]
fn the_schedule_shows_it_there() {
    let mut world = full_world();
    world.tick(1.0);
    let expected = "\
PrePhysics
  Input, also when paused
  Runner x1
DuringPhysics
  Physics
  Cloth, after Physics
  Sparks x1
PostPhysics
  Contacts
Timers
Subsystems
  Scoring
PostUpdateWork
  Audio
  Lens x1
";
    assert_eq!(world.tick_schedule(), expected);
}

/// Spawns a runner in its first tick, and destroys it in its third.
#[derive(Subsystem, Default)]
#[subsystem(tick_group = PrePhysics)]
struct Relay {
    ticks: u32,
}

impl SubsystemHooks for Relay {
    fn tick(&mut self, ctx: &mut SubsystemContext<Self>, _: f32) {
        self.ticks += 1;
        match self.ticks {
            1 => _ = ctx.spawn(Runner::builder().named("runner")),
            3 => _ = ctx.destroy(ctx.single::<Runner>()),
            _ => {}
        }
    }
}

#[test]
fn what_it_spawns_waits_for_the_next_frame_and_what_it_destroys_does_not_tick() {
    let mut registry = ClassRegistry::new();
    registry.add::<Relay>();
    let mut world = start(builder().registry(registry));
    let frames = [(); 3].map(|()| frame(&mut world, 1.0).join(" "));
    assert_eq!(frames, ["", "runner", ""]);
}
