//! Contexts that are given a value other than their own.

use lifecycle_core::prelude::*;

use crate::support::{Clock, Cog, Spring, alive, panics, playing};

#[test]
fn call_own_lends_the_parts_of_a_stranger_for_no_longer_than_the_call() {
    let mut world = playing();
    let clock = world.spawn(Clock::builder());
    let seen = world.call(clock, |this, ctx| {
        let mut stranger = Box::new(Clock::default());
        let nested = ctx.call_own(&mut stranger, |cog: &mut Cog, ctx| {
            cog.ticks += 1;
            ctx.sibling_mut::<Spring>().unwrap().ticks += 2;
        });
        assert_eq!((nested, stranger.counts()), (Ok(()), [0, 1, 2]));
        assert!(panics(
            || ctx.call_own(&mut stranger, |_: &mut Cog, _| panic!("lent"))
        ));
        drop(stranger);
        (ctx.component::<Cog>(clock).err(), this.counts())
    });
    assert_eq!(seen, Ok((Some(AccessError::Busy), [0; 3])));
}

#[test]
fn a_component_that_poses_as_its_actor_does_not_reach_itself() {
    let mut world = playing();
    let clock = world.spawn(Clock::builder());
    let seen = world.call_component(clock, |own: &mut Cog, ctx| {
        own.ticks = 7;
        let mut stranger = Clock::default();
        let ctx = ctx.typed(&stranger);
        assert_eq!(ctx.get_mut(ctx.handle()).err(), Some(AccessError::Busy));
        let other = ctx.call_own(&mut stranger, |cog: &mut Cog, _| cog.ticks);
        (other, ctx.component_mut::<Cog>(clock).err())
    });
    assert_eq!(seen, Ok((Ok(0), Some(AccessError::Busy))));
    assert!(matches!(
        world.take_faults()[..],
        [Fault::WrongContext { .. }]
    ));
}

#[test]
fn a_context_of_the_wrong_class_never_yields_a_value_as_that_class() {
    #[derive(Actor, Default)]
    struct Swapped {
        #[component]
        spring: Spring,
        #[component]
        cog: Cog,
    }
    impl ActorHooks for Swapped {}

    let mut world = playing();
    let clock = world.spawn(Clock::builder());
    let forged = world.call(clock, |_, ctx| {
        let mut stranger = Swapped::default();
        let ctx = ctx.typed(&stranger);
        let own = ctx.call_own(&mut stranger, |_: &mut Cog, _| ());
        assert_eq!(own, Err(AccessError::Gone));
        ctx.set_timer(Timer::after(0.0), |_, _| panic!("a clock is no `Swapped`"));
        ctx.handle()
    });
    let forged = forged.unwrap();
    world.tick(0.1);
    assert_eq!(world.get(forged).err(), Some(AccessError::Gone));
    assert_eq!(world.call(forged, |_, _| ()), Err(AccessError::Gone));
    assert!(world.get_disjoint_mut((clock, forged)).is_err());
    assert!(matches!(
        world.shut_down()[..],
        [Fault::WrongContext { .. }]
    ));
    assert_eq!(alive(), 0);
}
