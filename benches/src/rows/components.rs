//! Actors whose components do the ticking.

use lifecycle_core::{Bundle, prelude::*};

use super::transforms::{Spawner, moving};
use super::{Row, digest, locations_digest, velocity};
use crate::{Entrant, Game};

pub const ALONE: Row = Row::new("tick: a component, alone", alone);
pub const BESIDE_IDLE: Row =
    Row::new("tick: a component beside an idle one", beside_idle).target(25);
pub const FOUR: Row = Row::new("tick: four components, one reads a sibling", four).target(140);
pub const FOUR_IN_BUNDLES: Row = Row::new(
    "tick: the same four components, in bundles",
    four_in_bundles,
)
.target(140);
pub const ADDED: Row = Row::new("tick: an added component", added);

#[derive(Component, Default)]
struct Movement {
    velocity: Vec3,
}

impl ComponentHooks for Movement {
    fn tick(&mut self, ctx: &mut ComponentContext<Self>, dt: f32) {
        ctx.translate(self.velocity * dt);
    }
}

/// It never ticks.
#[derive(Component)]
pub struct Armour {
    #[init(2.0)]
    pub rating: f32,
}

impl ComponentHooks for Armour {}

#[derive(Component, Default)]
pub struct Age {
    pub seconds: f32,
}

impl ComponentHooks for Age {
    fn tick(&mut self, _: &mut ComponentContext<Self>, dt: f32) {
        self.seconds += dt;
    }
}

/// Charges faster on an actor with better armour.
#[derive(Component, Default)]
pub struct Shield {
    pub charge: f32,
}

impl ComponentHooks for Shield {
    fn tick(&mut self, ctx: &mut ComponentContext<Self>, dt: f32) {
        if let Ok(armour) = ctx.sibling::<Armour>() {
            self.charge += armour.rating * dt;
        }
    }
}

#[derive(Actor, Default)]
struct Cart {
    #[component]
    movement: Movement,
}

impl ActorHooks for Cart {}

#[derive(Actor, Default)]
struct ArmouredCart {
    #[component]
    armour: Armour,
    #[component]
    movement: Movement,
}

impl ActorHooks for ArmouredCart {}

#[derive(Actor, Default)]
struct Tank {
    #[component]
    movement: Movement,
    #[component]
    armour: Armour,
    #[component]
    age: Age,
    #[component]
    shield: Shield,
}

impl ActorHooks for Tank {}

#[derive(Bundle, Default)]
struct Hull {
    #[component]
    armour: Armour,
}

#[derive(Bundle, Default)]
struct Vehicle {
    #[component]
    movement: Movement,
    #[bundle]
    hull: Hull,
}

#[derive(Bundle, Default)]
struct Defence {
    #[component]
    age: Age,
    #[component]
    shield: Shield,
}

/// Has the components of a [`Tank`], in the same order. Its shield reads a sibling in another bundle.
#[derive(Actor, Default)]
struct BundledTank {
    #[bundle]
    vehicle: Vehicle,
    #[bundle]
    defence: Defence,
}

impl ActorHooks for BundledTank {}

/// Declares no component, and adds one when it begins play.
#[derive(Actor, Default)]
struct Barrel {
    #[expose_on_spawn]
    velocity: Vec3,
}

impl ActorHooks for Barrel {
    fn begin_play(&mut self, ctx: &mut ActorContext<Self>) {
        ctx.add_component(Movement {
            velocity: self.velocity,
        });
    }
}

fn alone(game: Game, size: usize) -> Entrant {
    let spawn: Spawner = |world, velocity| {
        world.spawn(Cart::builder().with(|it| it.movement.velocity = velocity));
    };
    moving(game, size, &[spawn])
}

fn beside_idle(game: Game, size: usize) -> Entrant {
    let spawn: Spawner = |world, velocity| {
        world.spawn(ArmouredCart::builder().with(|it| it.movement.velocity = velocity));
    };
    moving(game, size, &[spawn])
}

fn added(game: Game, size: usize) -> Entrant {
    let spawn: Spawner = |world, velocity| _ = world.spawn(Barrel::builder().velocity(velocity));
    moving(game, size, &[spawn])
}

fn four(mut game: Game, size: usize) -> Entrant {
    for index in 0..size {
        let tank = Tank::builder().with(|it| it.movement.velocity = velocity(index));
        game.world().spawn(tank);
    }
    game.into_frames(|world| {
        let tanks = world.iter::<Tank>();
        locations_digest(world)
            + digest(tanks.flat_map(|(_, it)| [it.age.seconds, it.shield.charge]))
    })
}

fn four_in_bundles(mut game: Game, size: usize) -> Entrant {
    for index in 0..size {
        let tank = BundledTank::builder().with(|it| it.vehicle.movement.velocity = velocity(index));
        game.world().spawn(tank);
    }
    game.into_frames(|world| {
        let defences = world.iter::<BundledTank>().map(|(_, it)| &it.defence);
        locations_digest(world) + digest(defences.flat_map(|it| [it.age.seconds, it.shield.charge]))
    })
}
