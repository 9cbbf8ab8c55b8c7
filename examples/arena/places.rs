//! The ways into a map, into its side room, and out.

use std::path::PathBuf;

use lifecycle_core::{Gizmos, prelude::*};

use crate::checkpoint;
use crate::floor::Wall;
use crate::items::Effect;
use crate::picture::{CELL, Sprite, Tint};
use crate::player::{Player, hero_within};
use crate::score::announce;
use crate::waves::Waves;

/// Where the hero arrives. It makes one if none has travelled here, so that any map plays alone.
#[derive(Actor)]
pub struct Start {
    /// What the hero is told.
    #[property]
    welcome: String,
    #[component]
    #[init(Sprite::new("◦", Tint::Stone))]
    sprite: Sprite,
}

impl ActorHooks for Start {
    fn begin_play(&mut self, ctx: &mut ActorContext<Self>) {
        if ctx.iter::<Player>().next().is_none() {
            ctx.spawn(Player::builder().named("hero").at(ctx.location()));
        }
        announce(ctx, &self.welcome);
        checkpoint::save(ctx);
        ctx.destroy_self();
    }

    fn draw_gizmos(&self, gizmos: &mut Gizmos) {
        gizmos.arrow(CELL.with_z(3.0), CELL.with_z(1.0), Tint::Cyan.rgb());
        gizmos.label(CELL.with_z(3.0), "hero", Tint::Cyan.rgb());
    }
}

/// Streams a room in, and then opens.
#[derive(Actor)]
#[actor(tick_interval = 0.2)]
pub struct Door {
    /// The level behind it.
    #[expose_on_spawn(required)]
    room: PathBuf,
    /// It stays shut until these are beaten.
    #[property]
    waves: Handle<Waves>,
    /// They go once the room is in.
    #[property]
    bars: Handle<Wall>,
    #[component]
    #[init(Sprite::new("░░", Tint::Stone))]
    sprite: Sprite,
}

impl Door {
    pub fn is_shut(&self, stage: &Stage) -> bool {
        stage.is_alive(self.bars)
    }
}

impl ActorHooks for Door {
    fn begin_play(&mut self, ctx: &mut ActorContext<Self>) {
        ctx.subscribe_all(|door, ctx, streamed: &Event<LevelStreamedIn>| {
            if streamed.path == door.room && ctx.destroy(door.bars) {
                announce(ctx, "The door opens");
            }
        });
    }

    fn tick(&mut self, ctx: &mut ActorContext<Self>, _: f32) {
        if !ctx.is_alive(self.waves) && hero_within(ctx, 4.0).is_some() {
            ctx.stream_in(&self.room);
            ctx.set_tick_enabled(false);
        }
    }
}

const PORTAL_REACH: f32 = 1.4;

/// Takes a hero who has a key to another map.
#[derive(Actor)]
pub struct Portal {
    #[expose_on_spawn(required)]
    map: PathBuf,
    /// The key is spent. A saved game holds no waiting travel, so `begin_play` asks for it again.
    #[property(category = "In play", read_only)]
    is_open: bool,
    #[component]
    #[init(Sprite::new("()", Tint::Magenta))]
    sprite: Sprite,
}

impl ActorHooks for Portal {
    fn begin_play(&mut self, ctx: &mut ActorContext<Self>) {
        if self.is_open {
            ctx.travel(&self.map, Travel::Seamless);
        }
    }

    fn tick(&mut self, ctx: &mut ActorContext<Self>, _: f32) {
        if let Some(hero) = hero_within(ctx, PORTAL_REACH)
            && ctx.call(hero, |hero, ctx| hero.spend(ctx, Effect::Key)) == Ok(true)
        {
            self.is_open = true;
            ctx.travel(&self.map, Travel::Seamless);
        }
    }

    fn draw_gizmos(&self, gizmos: &mut Gizmos) {
        gizmos.wire_sphere(CELL, PORTAL_REACH, Tint::Magenta.rgb());
        gizmos.label(
            CELL.with_z(2.5),
            format!("to {}", self.map.display()),
            Tint::Magenta.rgb(),
        );
    }
}
