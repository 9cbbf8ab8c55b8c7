//! The waves of a map, and the game's only dice.

use lifecycle_core::glam::IVec2;
use lifecycle_core::{Gizmos, prelude::*};

use crate::checkpoint;
use crate::enemies::Enemy;
use crate::floor::{Floor, cells, centre};
use crate::picture::{CELL, Sprite, Tint};
use crate::player::{Player, located};
use crate::score::announce;

/// Sends its waves into the area that it covers, and is destroyed once all are beaten.
#[derive(Actor, Default)]
#[actor(tick_interval = 0.45, saved_timers(start_wave))]
pub struct Waves {
    /// For each wave: classes or archetypes, and how many of each.
    #[property]
    waves: Vec<Vec<(ClassRef, usize)>>,
    /// How many are beaten.
    #[property(category = "In play", read_only)]
    beaten: usize,
    /// What the hero is told after the last.
    #[property]
    farewell: String,
    /// What this wave has yet to send.
    #[property(category = "In play", read_only)]
    to_come: Vec<ClassRef>,
}

impl ActorHooks for Waves {
    fn begin_play(&mut self, ctx: &mut ActorContext<Self>) {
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

    fn draw_gizmos(&self, gizmos: &mut Gizmos) {
        gizmos.wire_box(CELL.with_z(0.05), CELL.with_z(0.05), Tint::Red.rgb());
    }
}

impl Waves {
    fn rest(&mut self, ctx: &mut ActorContext<Self>) {
        if self.beaten >= self.waves.len() {
            announce(ctx, &self.farewell);
            return ctx.destroy_self();
        }
        // After `load_game`, the saved tick switch and timer replace these two.
        ctx.set_tick_enabled(false);
        ctx.set_timer(Timer::after(2.5), Self::start_wave);
    }

    fn start_wave(&mut self, ctx: &mut ActorContext<Self>) {
        let squads = self.waves.get(self.beaten).into_iter().flatten();
        let enemies = squads.flat_map(|(class, count)| std::iter::repeat_n(class, *count));
        self.to_come = enemies.cloned().collect();
        ctx.random().shuffle(&mut self.to_come);
        announce(
            ctx,
            format!("Wave {} of {}", self.beaten + 1, self.waves.len()),
        );
        ctx.set_tick_enabled(true);
    }

    /// A free cell that is not on top of the hero.
    fn spot(&self, ctx: &AnyContext) -> Option<Vec3> {
        let (floor, hero) = (
            ctx.subsystem::<Floor>().ok()?,
            located::<Player>(ctx).next()?,
        );
        let fair = |&cell: &IVec2| floor.is_free(cell) && centre(cell).distance(hero) > 7.0;
        let spots: Vec<_> = cells(ctx.transform()).filter(fair).collect();
        ctx.random().pick(&spots).copied().map(centre)
    }
}

/// Marks where an enemy is about to appear.
#[derive(Actor)]
#[actor(saved_timers(hatch))]
struct Omen {
    #[expose_on_spawn(required)]
    class: ClassRef,
    #[component]
    #[init(Sprite::new("×", Tint::Red))]
    sprite: Sprite,
}

impl ActorHooks for Omen {
    fn begin_play(&mut self, ctx: &mut ActorContext<Self>) {
        ctx.set_timer(Timer::after(0.9), Self::hatch);
    }
}

impl Omen {
    fn hatch(&mut self, ctx: &mut ActorContext<Self>) {
        ctx.spawn(ClassBuilder::of(&self.class).at(ctx.location()));
        ctx.destroy_self();
    }
}
