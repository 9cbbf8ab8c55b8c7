//! Actors whose own tick moves their transform.

use lifecycle_core::prelude::*;

use super::components::Armour;
use super::{Row, locations_digest, velocity};
use crate::{Entrant, Game};

pub const FROM_ACTOR: Row = Row::new("tick: translate", from_actor).target(16);
pub const WITH_IDLE_COMPONENTS: Row = Row::new("tick: translate, two idle components", plated);
pub const MANY_CLASSES: Row = Row::new("tick: translate, 50 classes", many_classes);

/// An array of `$function::<0>` to `$function::<49>`.
#[macro_export]
macro_rules! for_50_classes {
    ($function:ident) => {
        $crate::for_50_classes!($function, 0 1 2 3 4 5 6 7 8 9)
    };
    ($function:ident, $($five:literal)*) => {
        [$(
            $function::<{ $five * 5 }>,
            $function::<{ $five * 5 + 1 }>,
            $function::<{ $five * 5 + 2 }>,
            $function::<{ $five * 5 + 3 }>,
            $function::<{ $five * 5 + 4 }>,
        )*]
    };
}

#[derive(Actor, Default)]
struct Flyer<const CLASS: usize> {
    #[expose_on_spawn]
    velocity: Vec3,
}

impl<const CLASS: usize> ActorHooks for Flyer<CLASS> {
    fn tick(&mut self, ctx: &mut ActorContext<Self>, dt: f32) {
        ctx.translate(self.velocity * dt);
    }
}

#[derive(Actor, Default)]
struct Plated {
    #[component]
    armour: [Armour; 2],
    #[expose_on_spawn]
    velocity: Vec3,
}

impl ActorHooks for Plated {
    fn tick(&mut self, ctx: &mut ActorContext<Self>, dt: f32) {
        ctx.translate(self.velocity * dt);
    }
}

fn spawn_flyer<const CLASS: usize>(world: &mut World, velocity: Vec3) {
    world.spawn(Flyer::<CLASS>::builder().velocity(velocity));
}

fn from_actor(game: Game, size: usize) -> Entrant {
    moving(game, size, &[spawn_flyer::<0>])
}

fn plated(game: Game, size: usize) -> Entrant {
    let spawn: Spawner = |world, velocity| _ = world.spawn(Plated::builder().velocity(velocity));
    moving(game, size, &[spawn])
}

fn many_classes(game: Game, size: usize) -> Entrant {
    moving(game, size, &for_50_classes!(spawn_flyer))
}

/// Spawns one actor with that velocity.
pub(super) type Spawner = fn(&mut World, Vec3);

/// Frames of actors that only move. The spawners take turns, as a game would mix its classes.
pub(super) fn moving(mut game: Game, size: usize, spawners: &[Spawner]) -> Entrant {
    for (index, spawn) in spawners.iter().cycle().take(size).enumerate() {
        spawn(game.world(), velocity(index));
    }
    game.into_frames(locations_digest)
}
