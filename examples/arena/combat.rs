//! Damage, and what deals it.

use std::f32::consts::TAU;

use lifecycle_core::prelude::*;
use serde::{Deserialize, Serialize};

use crate::movement::Movement;
use crate::picture::{Sprite, Tint};

/// Nothing hurts its own team.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub enum Team {
    Hero,
    Horde,
    #[default]
    Scenery,
}

/// Whatever can be hurt.
pub trait Damageable {
    fn team(&self) -> Team;
    fn damage(&mut self, ctx: &mut AnyContext, amount: u32, instigator: ActorId);
}

/// An actor has run out of health. What happens then is up to it.
pub struct Died {
    pub instigator: ActorId,
}

/// Makes its actor [`Damageable`].
#[derive(Component, Default)]
#[component(implements(Damageable))]
pub struct Health {
    #[property]
    pub team: Team,
    /// The damage that kills.
    #[property(config)]
    pub max: u32,
    /// The damage so far.
    #[property]
    pub lost: u32,
}

impl Health {
    pub fn new(team: Team, max: u32) -> Self {
        Self { team, max, lost: 0 }
    }

    pub fn left(&self) -> u32 {
        self.max.saturating_sub(self.lost)
    }
}

impl ComponentHooks for Health {}

impl Damageable for Health {
    fn team(&self) -> Team {
        self.team
    }

    fn damage(&mut self, ctx: &mut AnyContext, amount: u32, instigator: ActorId) {
        if self.left() == 0 {
            return;
        }
        self.lost += amount.min(self.left());
        _ = ctx.typed(self).call_sibling(Sprite::flash);
        if self.left() == 0 {
            ctx.emit(Died { instigator });
        }
    }
}

/// Hurts everything within `radius` that is not of `team`, in the name of the actor's instigator.
pub fn hurt_around(ctx: &mut AnyContext, radius: f32, team: Team, amount: u32) -> bool {
    let (centre, instigator, mut hit) = (ctx.location(), ctx.instigator(), false);
    ctx.for_each_as::<dyn Damageable>(|target, ctx| {
        if target.team() != team && ctx.location().distance(centre) <= radius {
            target.damage(ctx, amount, instigator);
            hit = true;
        }
    });
    hit
}

/// Flies the way it faces, until it hits something.
#[derive(Actor)]
#[actor(life_span = 3)]
pub struct Shot {
    #[expose_on_spawn(required)]
    team: Team,
    #[component]
    movement: Movement,
    #[component]
    #[init(Sprite::new("•", Tint::Yellow))]
    sprite: Sprite,
}

impl ActorHooks for Shot {
    fn begin_play(&mut self, ctx: &mut ActorContext<Self>) {
        self.movement.heading = ctx.transform().forward();
        if self.team == Team::Horde {
            self.sprite = Sprite::new("o", Tint::Red);
        }
    }

    fn tick(&mut self, ctx: &mut ActorContext<Self>, _: f32) {
        if self.movement.blocked || hurt_around(ctx, 0.65, self.team, 1) {
            ctx.destroy_self();
        }
    }
}

/// Fires `count` shots in a fan towards `target`.
pub fn fire(ctx: &mut AnyContext, team: Team, target: Vec3, count: u32, speed: f32) {
    let aim = target - ctx.location();
    for index in 0..count {
        let turn = Quat::from_rotation_z((index as f32 - (count - 1) as f32 / 2.0) * 0.25);
        let shot = Shot::builder()
            .team(team)
            .with(move |shot| shot.movement.speed = speed);
        let muzzle = Transform::from(ctx.location()).facing(turn * aim);
        ctx.spawn(shot.at(muzzle).owned_by(ctx.id()).instigated_by(ctx.id()));
    }
}

/// Hurts everything around it but the hero, once.
#[derive(Actor, Default)]
pub struct Blast {
    #[property(config, range = 0.0..=20.0)]
    radius: f32,
    #[property(config)]
    damage: u32,
}

impl ActorHooks for Blast {
    fn tick(&mut self, ctx: &mut ActorContext<Self>, _: f32) {
        sparks(ctx, 28, self.radius);
        sparks(ctx, 12, self.radius * 0.6);
        hurt_around(ctx, self.radius, Team::Hero, self.damage);
        ctx.destroy_self();
    }
}

/// Only for show.
#[derive(Actor)]
#[actor(life_span = 0.3)]
struct Spark {
    #[component]
    movement: Movement,
    #[component]
    #[init(Sprite::new("*", Tint::Orange))]
    sprite: Sprite,
}

impl ActorHooks for Spark {}

/// Throws a ring of sparks as far as `reach`.
pub fn sparks(ctx: &mut AnyContext, count: u32, reach: f32) {
    for index in 0..count {
        let heading = Vec2::from_angle(TAU * index as f32 / count as f32).extend(0.0);
        ctx.spawn(Spark::builder().at(ctx.location()).with(move |spark| {
            (spark.movement.heading, spark.movement.speed) = (heading, reach / 0.3);
        }));
    }
}

/// Blows up when it is shot, to the credit of whoever shot it.
#[derive(Actor)]
struct Barrel {
    #[component]
    #[init(Health::new(Team::Scenery, 2))]
    health: Health,
    #[component]
    #[init(Sprite::new("[]", Tint::Orange))]
    sprite: Sprite,
}

impl ActorHooks for Barrel {
    fn begin_play(&mut self, ctx: &mut ActorContext<Self>) {
        ctx.subscribe(ctx.id(), |_, ctx, died: &Event<Died>| {
            ctx.spawn(
                Blast::builder()
                    .at(ctx.location())
                    .instigated_by(died.instigator),
            );
            ctx.destroy_self();
        });
    }
}
