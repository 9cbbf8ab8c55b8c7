//! Subsystems in saved games.

use lifecycle_core::WorldBuilder;
use lifecycle_core::prelude::*;

use crate::support::*;

#[derive(Actor, Default)]
struct Hero;
impl ActorHooks for Hero {
    fn begin_play(&mut self, ctx: &mut ActorContext<Self>) {
        let line = format!("hero, resuming: {}", ctx.is_resuming());
        note(ctx, line);
    }
}

#[derive(Subsystem, Default)]
#[subsystem(saved_timers(next_wave))]
struct Waves {
    #[property]
    number: u32,
    #[property]
    hero: Handle<Hero>,
    plain: u32,
}

impl Waves {
    fn next_wave(&mut self, _: &mut SubsystemContext<Self>) {
        self.number += 1;
    }
}

impl SubsystemHooks for Waves {
    fn initialize(&mut self, ctx: &mut SubsystemContext<Self>) {
        let line = format!("wave {}, resuming: {}", self.number, ctx.is_resuming());
        note(ctx, line);
        ctx.set_timer(Timer::every(2.0), Self::next_wave);
    }

    fn after_begin_play(&mut self, ctx: &mut SubsystemContext<Self>) {
        if !ctx.is_resuming() {
            self.hero = ctx.spawn(Hero::builder());
        }
    }
}

#[derive(Subsystem, Default)]
#[subsystem(scope = GameInstance, saved_timers(pay))]
struct Purse {
    #[property]
    gold: u32,
    paying: TimerId,
    chimes: u32,
}

impl Purse {
    fn pay(&mut self, _: &mut SubsystemContext<Self>) {
        self.gold += 10;
    }
}

impl SubsystemHooks for Purse {
    fn initialize(&mut self, ctx: &mut SubsystemContext<Self>) {
        self.paying = ctx.set_timer(Timer::every(3.0), Self::pay);
        ctx.set_timer(Timer::every(5.0), |purse, _| purse.chimes += 1);
    }
}

#[derive(Subsystem, Default)]
#[subsystem(scope = Engine)]
struct Volume {
    #[property]
    level: u32,
}
impl SubsystemHooks for Volume {}

fn builder() -> WorldBuilder {
    builder_of!(Hero, Waves, Purse, Volume)
}

#[test]
fn one_of_the_world_restarts_with_its_values_and_timers() {
    let mut world = playing(builder());
    run(&mut world, 5, 1.0);
    world.subsystem_mut::<Waves>().unwrap().plain = 1;
    take_log(&mut world);
    world.load_game(&save_of(&world)).unwrap();
    assert_eq!(
        take_log(&mut world),
        ["wave 2, resuming: true", "hero, resuming: true"]
    );
    assert!(!world.is_resuming());
    world.tick(1.0);
    let waves = world.subsystem::<Waves>().unwrap();
    assert_eq!(
        (waves.number, waves.plain, Some(waves.hero)),
        (3, 0, world.single())
    );
}

#[test]
fn one_of_the_game_instance_is_overwritten_and_one_of_the_engine_is_not() {
    let mut world = playing(builder());
    run(&mut world, 4, 1.0);
    let save = save_of(&world);
    run(&mut world, 5, 1.0);
    world.subsystem_mut::<Volume>().unwrap().level = 11;

    world.load_game(&save).unwrap();
    let purse = world.subsystem::<Purse>().unwrap();
    assert_eq!((purse.gold, purse.chimes), (10, 1));
    assert_eq!(world.timer_remaining(purse.paying).unwrap().as_secs(), 2);
    assert_eq!(world.subsystem::<Volume>().unwrap().level, 11);
    // The timer that is not saved had one second left.
    run(&mut world, 2, 1.0);
    let purse = world.subsystem::<Purse>().unwrap();
    assert_eq!((purse.gold, purse.chimes), (20, 2));
}

#[test]
fn a_listed_timer_of_the_game_instance_ends_if_the_save_has_none() {
    let mut world = playing(builder());
    world.clear_timer(world.subsystem::<Purse>().unwrap().paying);
    let gold = goes_on_alike(world, builder(), |world| {
        run(world, 9, 1.0);
        world.subsystem::<Purse>().unwrap().gold
    });
    assert_eq!(gold, 0);
}
