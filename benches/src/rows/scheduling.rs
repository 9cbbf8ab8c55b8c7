//! Classes that choose when they tick: at an interval, or in a later group than their actor.

use std::hint::black_box;

use lifecycle_core::prelude::*;

use super::own_fields::{Step, in_vec};
use super::{Row, digest, velocity};
use crate::{DT, Entrant, Game};

pub const INTERVAL: Row = Row::new("tick: tick_interval", at_interval)
    .beside_vec(at_interval_in_vec)
    .frames(FRAMES_PER_INTERVAL);
pub const OWN_GROUP: Row =
    Row::new("tick: a component in its own group", in_own_group).beside_vec(in_vec::<Body>);

/// The `tick_interval` of a `Drifter`.
const INTERVAL_NANOS: u64 = 100_000_000;

/// A round is a whole interval: five frames in which the actors wait, and one in which they tick.
pub const FRAMES_PER_INTERVAL: usize = 6;

/// Integrates a position after physics, while its actor is in the first group.
#[derive(Component, Default)]
#[component(tick_group = PostPhysics)]
pub struct Body {
    position: Vec3,
    velocity: Vec3,
}

impl ComponentHooks for Body {
    fn tick(&mut self, _: &mut ComponentContext<Self>, dt: f32) {
        self.step(dt);
    }
}

impl Step for Body {
    fn new(index: usize) -> Self {
        Self {
            position: Vec3::ZERO,
            velocity: velocity(index),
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

#[derive(Actor, Default)]
struct Boulder {
    #[component]
    body: Body,
}

impl ActorHooks for Boulder {}

fn in_own_group(mut game: Game, size: usize) -> Entrant {
    for index in 0..size {
        let boulder = Boulder::builder().with(|it| it.body = Body::new(index));
        game.world().spawn(boulder);
    }
    game.into_frames(|world| {
        world
            .iter::<Boulder>()
            .map(|(_, it)| it.body.digest())
            .sum()
    })
}

#[derive(Actor, Default)]
#[actor(tick_interval = 0.1)]
struct Drifter {
    position: Vec3,
    #[expose_on_spawn]
    velocity: Vec3,
}

impl ActorHooks for Drifter {
    fn tick(&mut self, _: &mut ActorContext<Self>, dt: f32) {
        self.position += self.velocity * dt;
    }
}

fn at_interval(mut game: Game, size: usize) -> Entrant {
    for index in 0..size {
        game.world()
            .spawn(Drifter::builder().velocity(velocity(index)));
    }
    Entrant::new(
        game.name(),
        game,
        |game| (0..FRAMES_PER_INTERVAL).for_each(|_| game.tick()),
        |game| {
            let drifters = game.world().iter::<Drifter>();
            digest(drifters.flat_map(|(_, it)| it.position.to_array()))
        },
    )
}

/// What `tick_interval` does, written by hand. Each value has its own, since actors that are
/// spawned in different frames are due in different frames.
#[derive(Default)]
pub struct Wait {
    nanos: u64,
}

impl Wait {
    /// The nanoseconds of one frame, rounded up as the world's clock does.
    pub fn frame() -> u64 {
        1_000_000_000_u64.div_ceil(black_box(DT).recip().round() as u64)
    }

    /// Adds a frame. Once the interval has passed, returns the seconds waited and starts again.
    #[inline]
    pub fn advance(&mut self, frame: u64) -> Option<f32> {
        self.nanos += frame;
        (self.nanos >= INTERVAL_NANOS)
            .then(|| (std::mem::take(&mut self.nanos) as f64 / 1e9) as f32)
    }
}

fn at_interval_in_vec(size: usize) -> Entrant {
    let bodies = (0..size).map(|index| (Wait::default(), Body::new(index)));
    Entrant::new(
        "Vec",
        bodies.collect::<Vec<_>>(),
        |bodies| {
            for _ in 0..FRAMES_PER_INTERVAL {
                let frame = Wait::frame();
                for (wait, body) in bodies.iter_mut() {
                    if let Some(dt) = wait.advance(frame) {
                        body.step(dt);
                    }
                }
            }
        },
        |bodies| bodies.iter().map(|(_, body)| body.digest()).sum(),
    )
}
