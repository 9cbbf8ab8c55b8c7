//! Actors whose tick changes only their own fields, beside a `Vec` of the same structs.
//!
//! There are several hooks, because the compiler unrolls and vectorizes each in its own way.

use std::hint::black_box;

use lifecycle_core::prelude::*;

use super::{Row, digest, velocity};
use crate::{DT, Entrant, Game};

pub const POSITION: Row = row::<SmallMover>("tick: own fields, position");
pub const COOLDOWN: Row = row::<Cannon>("tick: own fields, cooldown");
pub const COUNTER: Row = row::<Counter>("tick: own fields, counter");
pub const EASING: Row = row::<Door>("tick: own fields, easing");
pub const LARGE: Row = row::<LargeMover>("tick: own fields, 24 of 500 bytes");

/// A value whose work for a frame can be done without a world.
pub trait Step: Send + Sync + 'static {
    fn new(index: usize) -> Self
    where
        Self: Sized;
    fn step(&mut self, dt: f32);
    fn digest(&self) -> u64;
}

const fn row<T: Actor + Step + Spawnable>(name: &'static str) -> Row {
    Row::new(name, ours::<T>).beside_vec(in_vec::<T>)
}

/// An actor that can be spawned from a finished value.
trait Spawnable {
    fn spawn(self, world: &mut World);
}

fn ours<T: Actor + Step + Spawnable>(mut game: Game, size: usize) -> Entrant {
    (0..size).for_each(|index| T::new(index).spawn(game.world()));
    game.into_frames(|world| world.iter::<T>().map(|(_, it)| it.digest()).sum())
}

pub(super) fn in_vec<T: Step>(size: usize) -> Entrant {
    Entrant::new(
        "Vec",
        (0..size).map(T::new).collect::<Vec<_>>(),
        |values| {
            let dt = black_box(DT);
            values.iter_mut().for_each(|value| value.step(dt));
        },
        |values| values.iter().map(T::digest).sum(),
    )
}

/// Makes `step` the tick of each class.
macro_rules! ticks_by_step {
    ($($class:ty),*) => {$(
        impl ActorHooks for $class {
            fn tick(&mut self, _: &mut ActorContext<Self>, dt: f32) {
                self.step(dt);
            }
        }

        impl Spawnable for $class {
            fn spawn(self, world: &mut World) {
                world.spawn(Self::builder().with(|actor| *actor = self));
            }
        }
    )*};
}

ticks_by_step!(SmallMover, LargeMover, Cannon, Counter, Door);

/// Integrates a position. `REST` is the size of the fields that the tick does not touch.
#[derive(Actor)]
pub struct Mover<const REST: usize> {
    position: Vec3,
    velocity: Vec3,
    #[init([0; REST])]
    _rest: [u8; REST],
}

pub const SMALL_REST: usize = 16;
pub const LARGE_REST: usize = 476;
pub type SmallMover = Mover<SMALL_REST>;
pub type LargeMover = Mover<LARGE_REST>;
const _: () = assert!(size_of::<SmallMover>() == 40 && size_of::<LargeMover>() == 500);

impl<const REST: usize> Step for Mover<REST> {
    fn new(index: usize) -> Self {
        Self {
            velocity: velocity(index),
            ..Self::default()
        }
    }

    #[inline]
    fn step(&mut self, dt: f32) {
        self.position += self.velocity * dt;
    }

    fn digest(&self) -> u64 {
        digest(self.position.to_array())
    }
}

/// Counts down, and fires when it gets to zero.
#[derive(Actor, Default)]
pub struct Cannon {
    cooldown: f32,
    reload_time: f32,
    shots: u32,
}

impl Step for Cannon {
    fn new(index: usize) -> Self {
        Self {
            cooldown: (index % 60) as f32 * DT,
            reload_time: 1.0,
            shots: 0,
        }
    }

    #[inline]
    fn step(&mut self, dt: f32) {
        self.cooldown -= dt;
        if self.cooldown <= 0.0 {
            self.cooldown += self.reload_time;
            self.shots += 1;
        }
    }

    fn digest(&self) -> u64 {
        digest([self.cooldown]) + u64::from(self.shots)
    }
}

/// Counts frames. A `Vec` of these is the compiler's best case.
#[derive(Actor, Default)]
pub struct Counter {
    frames: u32,
}

impl Step for Counter {
    fn new(index: usize) -> Self {
        Self {
            frames: index as u32,
        }
    }

    #[inline]
    fn step(&mut self, _: f32) {
        self.frames += 1;
    }

    fn digest(&self) -> u64 {
        self.frames.into()
    }
}

/// Eases towards an angle, with a limit on its speed.
#[derive(Actor, Default)]
pub struct Door {
    angle: f32,
    goal: f32,
    top_speed: f32,
}

impl Step for Door {
    fn new(index: usize) -> Self {
        Self {
            angle: 0.0,
            goal: (index % 90 + 1) as f32,
            top_speed: 30.0,
        }
    }

    #[inline]
    fn step(&mut self, dt: f32) {
        self.angle += (self.goal - self.angle).min(self.top_speed) * dt;
    }

    fn digest(&self) -> u64 {
        digest([self.angle])
    }
}
