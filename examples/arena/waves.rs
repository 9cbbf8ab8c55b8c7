//! The waves of a map, and the game's only dice.

use fastrand::Rng;
use lifecycle_core::glam::IVec2;
use lifecycle_core::prelude::*;

use crate::checkpoint;
use crate::enemies::Enemy;
use crate::floor::{Floor, cells, centre};
use crate::picture::{Sprite, Tint};
use crate::player::{Player, located};
use crate::score::announce;

/// Decides where enemies appear. With `None`, each run is new.
#[console_variable("arena.seed")]
pub static SEED: ConsoleVariable<Option<u64>>;

/// Sends its waves into the area that it covers, and is destroyed once all are beaten.
#[derive(Actor, Default)]
#[actor(tick_interval = 0.45)]
pub struct Waves {
    /// For each wave: classes or archetypes, and how many of each.
    #[property]
    waves: Vec<Vec<(ClassRef, usize)>>,
    /// How many are beaten.
    #[property]
    beaten: usize,
    /// What the hero is told after the last.
    #[property]
    farewell: String,
    to_come: Vec<ClassRef>,
    dice: Rng,
}

impl ActorHooks for Waves {
    fn begin_play(&mut self, ctx: &mut ActorContext<Self>) {
        if let Some(seed) = ctx.cvar(&SEED) {
            self.dice.seed(seed.wrapping_add(ctx.frame()));
        }
        self.rest(ctx);
    }

    fn tick(&mut self, ctx: &mut ActorContext<Self>, _: f32) {
        if let Some(class) = self.to_come.pop() {
            let spot = self.spot(ctx).unwrap_or(ctx.location());
            ctx.spawn(Omen::builder().class(class).at(spot).owned_by(ctx.id()));
        } else if ctx.iter::<Enemy>().count() + ctx.iter::<Omen>().count() == 0 {
            self.beaten += 1;
            self.rest(ctx);
            checkpoint::save(ctx);
        }
    }
}

impl Waves {
    fn rest(&mut self, ctx: &mut ActorContext<Self>) {
        let Some(wave) = self.waves.get(self.beaten) else {
            announce(ctx, &self.farewell);
            return ctx.destroy_self();
        };
        let squads = wave
            .iter()
            .map(|(class, count)| std::iter::repeat_n(class, *count));
        self.to_come = squads.flatten().cloned().collect();
        self.dice.shuffle(&mut self.to_come);
        ctx.set_tick_enabled(false);
        ctx.set_timer(Timer::after(2.5), |this, ctx| {
            announce(
                ctx,
                format!("Wave {} of {}", this.beaten + 1, this.waves.len()),
            );
            ctx.set_tick_enabled(true);
        });
    }

    /// A free cell that is not on top of the hero.
    fn spot(&mut self, ctx: &AnyContext) -> Option<Vec3> {
        let (floor, hero) = (
            ctx.subsystem::<Floor>().ok()?,
            located::<Player>(ctx).next()?,
        );
        let fair = |&cell: &IVec2| floor.is_free(cell) && centre(cell).distance(hero) > 7.0;
        let spots: Vec<_> = cells(ctx.transform()).filter(fair).collect();
        self.dice.choice(spots).map(centre)
    }
}

/// Marks where an enemy is about to appear.
#[derive(Actor)]
#[actor(transient)]
struct Omen {
    #[expose_on_spawn(required)]
    class: ClassRef,
    #[component]
    #[init(Sprite::new("×", Tint::Red))]
    sprite: Sprite,
}

impl ActorHooks for Omen {
    fn begin_play(&mut self, ctx: &mut ActorContext<Self>) {
        ctx.set_timer(Timer::after(0.9), |omen, ctx| {
            ctx.spawn(ClassBuilder::of(&omen.class).at(ctx.location()));
            ctx.destroy_self();
        });
    }
}
