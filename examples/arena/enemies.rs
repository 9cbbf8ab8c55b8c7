//! The horde. There is one class, and the archetypes in the level files make kinds of it.

use lifecycle_core::prelude::*;

use crate::combat::{Damageable, Died, Health, Team, fire, sparks};
use crate::floor::Floor;
use crate::movement::Movement;
use crate::picture::{Sprite, Tint};
use crate::player::{Player, hero_within, located};
use crate::score::Killed;

/// Scales how fast enemies walk.
#[console_variable("arena.enemy_speed", default = 1.0)]
static ENEMY_SPEED: ConsoleVariable<f32>;

/// Hunts the hero, and bites.
#[derive(Actor)]
#[actor(tick_interval = 0.2, saved_timers(bite))]
pub struct Enemy {
    /// The points for killing it.
    #[property(range = 0..=1000, category = "Reward")]
    #[init(10)]
    bounty: u32,
    /// How near it goes to a hero that it sees.
    #[property(range = 0.0..=20.0)]
    stand_off: f32,
    /// What it leaves behind.
    #[property(category = "Reward")]
    drops: Vec<ClassRef>,
    #[component]
    #[init(Health::new(Team::Horde, 2))]
    health: Health,
    #[component]
    #[init(Movement::new(3.0))]
    movement: Movement,
    #[component]
    #[init(Sprite::new("g", Tint::Green))]
    sprite: Sprite,
}

impl ActorHooks for Enemy {
    fn begin_play(&mut self, ctx: &mut ActorContext<Self>) {
        ctx.subscribe(ctx.id(), Self::die);
        ctx.set_timer(Timer::every(0.4), Self::bite);
    }

    fn tick(&mut self, ctx: &mut ActorContext<Self>, _: f32) {
        self.movement.heading = self.course(ctx).unwrap_or_default() * ctx.cvar(&ENEMY_SPEED);
    }
}

impl Enemy {
    fn course(&self, ctx: &AnyContext) -> Option<Vec3> {
        let (here, hero) = (ctx.location(), located::<Player>(ctx).next()?);
        let floor = ctx.subsystem::<Floor>().ok()?;
        if here.distance(hero) < self.stand_off && floor.in_sight(here, hero) {
            return None;
        }
        let crowd = located::<Self>(ctx).filter(|other| other.distance(here) < 1.2);
        let elbow_room: Vec3 = crowd.map(|other| (here - other).normalize_or_zero()).sum();
        (floor.way(here, hero) + elbow_room * 0.5).try_normalize()
    }

    fn bite(&mut self, ctx: &mut ActorContext<Self>) {
        let me = ctx.id();
        if let Some(hero) = hero_within(ctx, 1.2) {
            ctx.send_as::<dyn Damageable>(hero, move |hero, ctx| hero.damage(ctx, 1, me));
        }
    }

    fn die(&mut self, ctx: &mut ActorContext<Self>, died: &Event<Died>) {
        sparks(ctx, 4, 1.2);
        for loot in &self.drops {
            ctx.spawn(ClassBuilder::of(loot).at(ctx.location()));
        }
        ctx.emit(Killed {
            bounty: self.bounty,
            instigator: died.instigator,
        });
        ctx.destroy_self();
    }
}

/// Shoots at the hero. An archetype arms an enemy by adding one.
#[derive(Component)]
#[component(saved_timers(volley))]
struct Gun {
    /// Seconds between volleys.
    #[property(range = 0.1..=10.0)]
    #[init(1.8)]
    period: f32,
    /// Shots in a volley. 25 make a ring.
    #[property(range = 1..=25)]
    #[init(1)]
    shots: u32,
}

impl ComponentHooks for Gun {
    fn begin_play(&mut self, ctx: &mut ComponentContext<Self>) {
        ctx.set_timer(Timer::every(self.period), Self::volley);
    }
}

impl Gun {
    fn volley(&mut self, ctx: &mut ComponentContext<Self>) {
        let hero = located::<Player>(ctx).next();
        if let Some(hero) = hero {
            fire(ctx, Team::Horde, hero, self.shots, 7.0);
        }
    }
}
