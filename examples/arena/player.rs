//! The hero. Terminals report no key releases, so it keeps running, and its gun aims itself.

use lifecycle_core::prelude::*;

use crate::checkpoint;
use crate::combat::{Blast, Died, Health, Team, fire, sparks};
use crate::enemies::Enemy;
use crate::floor::Floor;
use crate::items::{Effect, Item};
use crate::movement::Movement;
use crate::picture::{Sprite, Tint};
use crate::places::Start;

/// The hero's shots in a second.
#[console_variable("arena.fire_rate", default = 4.0)]
static FIRE_RATE: ConsoleVariable<f32>;

/// What the keyboard or the bot asks of the hero.
#[derive(Clone, Copy)]
pub enum Order {
    Run(Vec3),
    Bomb,
    Heal,
}

#[derive(Actor)]
pub struct Player {
    /// How far the gun sees.
    #[property(config, range = 0.0..=40.0)]
    range: f32,
    /// Being a property, it keeps its items alive, and saves them.
    #[property]
    pub inventory: Vec<Gc<Item>>,
    #[component]
    #[init(Health::new(Team::Hero, 10))]
    pub health: Health,
    #[component]
    movement: Movement,
    #[component]
    #[init(Sprite::new("@", Tint::Cyan))]
    sprite: Sprite,
    /// The gun is ready at 0.
    #[property(category = "In play")]
    reload: f32,
}

impl ActorHooks for Player {
    fn begin_play(&mut self, ctx: &mut ActorContext<Self>) {
        ctx.keep_on_travel();
        ctx.subscribe(ctx.id(), |_, ctx, _: &Event<Died>| {
            sparks(ctx, 16, 3.0);
            ctx.broadcast(checkpoint::HeroFell);
            ctx.destroy_self();
        });
    }

    fn tick(&mut self, ctx: &mut ActorContext<Self>, dt: f32) {
        self.reload -= dt * ctx.cvar(&FIRE_RATE);
        if self.reload <= 0.0
            && let Some(target) = self.target(ctx)
        {
            let shots = 1 + 2 * self.count(ctx, Effect::Spread);
            fire(ctx, Team::Hero, target, shots, 22.0);
            self.reload = 1.0;
        }
    }

    fn post_seamless_travel(&mut self, ctx: &mut ActorContext<Self>) {
        self.movement.heading = Vec3::ZERO;
        let start = located::<Start>(ctx).next();
        ctx.transform_mut().translation = start.unwrap_or(ctx.location());
    }
}

impl Player {
    pub fn obey(&mut self, ctx: &mut ActorContext<Self>, order: Order) {
        match order {
            Order::Run(heading) => self.movement.heading = heading,
            Order::Bomb if self.spend(ctx, Effect::Bomb) => {
                ctx.spawn(Blast::builder().at(ctx.location()).instigated_by(ctx.id()));
            }
            Order::Heal if self.health.lost > 0 && self.spend(ctx, Effect::Heal) => {
                self.health.lost = self.health.lost.saturating_sub(5);
            }
            Order::Bomb | Order::Heal => {}
        }
    }

    pub fn revive(&mut self) {
        self.health.lost = 0;
        self.movement.heading = Vec3::ZERO;
    }

    pub fn count(&self, stage: &Stage, effect: Effect) -> u32 {
        self.inventory
            .iter()
            .filter(|&&item| effect.is_of(stage, item))
            .count() as u32
    }

    /// Takes an item out of the inventory, if there is one.
    pub fn spend(&mut self, stage: &Stage, effect: Effect) -> bool {
        let found = self
            .inventory
            .iter()
            .position(|&item| effect.is_of(stage, item));
        found.map(|index| self.inventory.remove(index)).is_some()
    }

    fn target(&self, ctx: &AnyContext) -> Option<Vec3> {
        let (here, floor) = (ctx.location(), ctx.subsystem::<Floor>().ok()?);
        let seen = |&at: &Vec3| here.distance(at) <= self.range && floor.in_sight(here, at);
        nearest(here, located::<Enemy>(ctx).filter(seen))
    }
}

/// Where each actor of a class is.
pub fn located<T: Actor>(stage: &Stage) -> impl Iterator<Item = Vec3> {
    stage
        .iter_with_transform::<T>()
        .map(|(.., at)| at.translation)
}

pub fn nearest(to: Vec3, places: impl Iterator<Item = Vec3>) -> Option<Vec3> {
    places.min_by(|a, b| a.distance(to).total_cmp(&b.distance(to)))
}

/// The hero, if it is within `reach` of this actor.
pub fn hero_within(ctx: &AnyContext, reach: f32) -> Option<Handle<Player>> {
    let near = |at: Transform| at.translation.distance(ctx.location()) <= reach;
    let mut heroes = ctx.iter::<Player>().map(|(hero, _)| hero);
    heroes.find(|&hero| ctx.transform_of(hero).is_ok_and(near))
}

pub fn has_won(stage: &Stage) -> bool {
    stage
        .iter::<Player>()
        .any(|(_, hero)| hero.count(stage, Effect::Crown) > 0)
}
