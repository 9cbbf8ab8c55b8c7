//! Worlds and contexts on other threads.

use std::thread;

use lifecycle_core::prelude::*;

use crate::support::{Clock, Cog, Spring, playing};

/// Compiles only while none of these is `Sync`: one that is would have two impls to choose from.
/// An actor may hold a `Cell`, which a shared stage would hand to two threads.
const _: fn() = || {
    trait NotSync<Choice> {
        fn holds() {}
    }
    impl<T: ?Sized> NotSync<()> for T {}
    impl<T: ?Sized + Sync> NotSync<u8> for T {}

    <World as NotSync<_>>::holds();
    <Stage as NotSync<_>>::holds();
    <ActorContext<Clock> as NotSync<_>>::holds();
    <ComponentContext<Cog> as NotSync<_>>::holds();
    <DestroyContext as NotSync<_>>::holds();
};

#[test]
fn a_world_goes_on_where_it_was_on_each_thread_that_it_moves_to() {
    let mut world = playing();
    let clock = world.spawn(Clock::builder());
    for _ in 0..3 {
        let frame = thread::spawn(move || {
            world.tick(0.1);
            world
        });
        world = frame.join().unwrap();
    }
    assert_eq!(world.get(clock).unwrap().counts(), [3; 3]);
    assert_eq!(thread::spawn(|| world.shut_down()).join().unwrap(), []);
}

#[test]
fn a_context_on_a_scoped_thread_reaches_all_but_what_its_hook_is_using() {
    #[derive(Component, Default)]
    struct Winder {
        turns: u32,
    }
    impl ComponentHooks for Winder {
        fn tick(&mut self, ctx: &mut ComponentContext<Self>, _: f32) {
            thread::scope(|scope| {
                scope.spawn(|| {
                    let own = ctx.cast::<Toy>(ctx.id()).unwrap();
                    assert_eq!(ctx.get_mut(own).err(), Some(AccessError::Busy));
                    assert_eq!(ctx.sibling_mut::<Self>().err(), Some(AccessError::Busy));
                    ctx.sibling_mut::<Spring>().unwrap().ticks += 10;
                    (0..200).for_each(|_| _ = ctx.spawn(Toy::builder()));
                });
                (0..1000).for_each(|_| self.turns += 1);
            });
        }
    }

    #[derive(Actor, Default)]
    struct Toy {
        #[component]
        winder: Winder,
        #[component]
        spring: Spring,
    }
    impl ActorHooks for Toy {}

    let mut world = playing();
    let toy = world.spawn(Toy::builder());
    world.tick(0.1);
    let toy = world.get(toy).unwrap();
    assert_eq!((toy.winder.turns, toy.spring.ticks), (1000, 11));
    assert_eq!(world.iter::<Toy>().count(), 201);
}
