//! Values that show when they are dropped twice, never, or used as another type.

use std::cell::Cell;
use std::marker::PhantomData;
use std::panic::{AssertUnwindSafe, catch_unwind};

use lifecycle_core::__private::{SpawnOptions, Spawned, start_spawn};
use lifecycle_core::prelude::*;

thread_local! {
    static ALIVE: Cell<isize> = const { Cell::new(0) };
}

/// How many more [`Canary`]s this thread has made than dropped.
pub fn alive() -> isize {
    ALIVE.get()
}

/// Owns memory, so that a sanitizer sees its misuse too.
pub struct Canary(Box<u64>);

impl Canary {
    const WHOLE: u64 = 0x0123_4567_89ab_cdef;

    pub fn is_whole(&self) -> bool {
        *self.0 == Self::WHOLE
    }
}

impl Default for Canary {
    fn default() -> Self {
        ALIVE.set(alive() + 1);
        Self(Box::new(Self::WHOLE))
    }
}

impl Drop for Canary {
    fn drop(&mut self) {
        // A broken one stays in the count, as a panic here would be caught.
        ALIVE.set(alive() - isize::from(self.is_whole()));
        *self.0 = 0;
    }
}

macro_rules! counting_component {
    ($($name:ident),*) => {$(
        #[derive(Component, Default)]
        pub struct $name {
            pub ticks: u32,
            _canary: Canary,
        }

        impl ComponentHooks for $name {
            fn tick(&mut self, _: &mut ComponentContext<Self>, _: f32) {
                self.ticks += 1;
            }
        }
    )*};
}

counting_component!(Cog, Spring);

#[derive(Actor, Default)]
pub struct Clock {
    pub ticks: u32,
    #[component]
    pub cog: Cog,
    #[component]
    pub spring: Spring,
}

impl ActorHooks for Clock {
    fn tick(&mut self, _: &mut ActorContext<Self>, _: f32) {
        self.ticks += 1;
    }
}

impl Clock {
    pub fn counts(&self) -> [u32; 3] {
        [self.ticks, self.cog.ticks, self.spring.ticks]
    }
}

#[derive(Object, Default)]
pub struct Note {
    pub canary: Canary,
}

impl ObjectHooks for Note {}

pub fn playing() -> World {
    let mut world = World::new();
    world.begin_play();
    world
}

pub fn panics<R>(code: impl FnOnce() -> R) -> bool {
    catch_unwind(AssertUnwindSafe(code)).is_err()
}

struct Builder<T>(SpawnOptions, PhantomData<T>);

impl<T> SpawnBuilder for Builder<T> {
    fn __options(&mut self) -> &mut SpawnOptions {
        &mut self.0
    }
}

impl<T: Actor> Spawn for Builder<T> {
    type Actor = T;

    fn __spawn(self, stage: &mut Stage) -> Spawned {
        start_spawn::<T>(stage, self.0, |_| ())
    }
}

/// Spawns an actor whose hand-written impl has no builder.
pub fn spawn<T: Actor>(world: &mut World) -> Handle<T> {
    world.spawn(Builder(SpawnOptions::new(), PhantomData))
}
