//! A world inside another's user code.

use std::cell::RefCell;

use lifecycle_core::prelude::*;

use crate::support::{Clock, alive, panics, playing};

thread_local! {
    static LOG: RefCell<Vec<(&'static str, [u32; 3])>> = const { RefCell::new(Vec::new()) };
}

fn run_a_world(place: &'static str) {
    let mut world = playing();
    let clock = world.spawn(Clock::builder());
    world.tick(0.1);
    world.tick(0.1);
    LOG.with_borrow_mut(|log| log.push((place, world.get(clock).unwrap().counts())));
}

#[derive(Actor)]
struct Dreamer;

impl Default for Dreamer {
    fn default() -> Self {
        run_a_world("constructor");
        Self
    }
}

impl ActorHooks for Dreamer {
    fn tick(&mut self, ctx: &mut ActorContext<Self>, _: f32) {
        run_a_world("tick");
        assert_eq!(ctx.get(ctx.handle()).err(), Some(AccessError::Busy));
    }
}

impl Drop for Dreamer {
    fn drop(&mut self) {
        run_a_world("drop");
    }
}

#[test]
fn a_world_runs_inside_a_constructor_a_hook_and_a_drop_even_while_unwinding() {
    for unwinds in [false, true] {
        let mut world = playing();
        world.spawn(Dreamer::builder());
        world.tick(0.1);
        let ends = move || {
            let _world = world;
            assert!(!unwinds);
        };
        assert_eq!(panics(ends), unwinds);
        let expected = ["constructor", "tick", "drop"].map(|place| (place, [2; 3]));
        assert_eq!((LOG.take(), alive()), (expected.to_vec(), 0));
    }
}

#[test]
fn busy_actors_of_two_worlds_may_swap_their_values() {
    let mut world = playing();
    let outer = world.spawn(Clock::builder());
    world.tick(0.1);
    let seen = world.call(outer, |this, _| {
        let mut world = playing();
        let inner = world.spawn(Clock::builder());
        assert_eq!(world.get(outer).err(), Some(AccessError::Gone));
        world.call(inner, |it, _| std::mem::swap(it, this)).unwrap();
        world.tick(0.1);
        world.get(inner).unwrap().counts()
    });
    assert_eq!(seen, Ok([2; 3]));
    assert_eq!((world.get(outer).unwrap().counts(), alive()), ([0; 3], 2));
}

#[test]
fn a_world_may_be_replaced_in_the_middle_of_its_frame() {
    let mut world = playing();
    let old = world.spawn(Clock::builder());
    world.defer(|world| *world = playing());
    world.tick(0.1);
    assert_eq!((world.is_alive(old), alive()), (false, 0));
    let new = world.spawn(Clock::builder());
    world.tick(0.1);
    assert_eq!(world.get(new).unwrap().counts(), [1; 3]);
}
