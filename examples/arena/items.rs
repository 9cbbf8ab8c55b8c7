//! Things to carry.

use lifecycle_core::prelude::*;
use serde::{Deserialize, Serialize};

use crate::picture::Sprite;
use crate::player::hero_within;
use crate::score::announce;

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub enum Effect {
    #[default]
    Heal,
    Bomb,
    /// Two more shots in each volley, while it is carried.
    Spread,
    Key,
    /// Wins the game.
    Crown,
}

impl Effect {
    pub fn is_of(self, stage: &Stage, item: Gc<Item>) -> bool {
        stage.object(item).is_ok_and(|item| item.effect == self)
    }
}

/// An object is in no level: it outlives the room that it came from for as long as it is carried.
#[derive(Object, Default)]
pub struct Item {
    #[property]
    pub name: String,
    #[property]
    effect: Effect,
}

impl ObjectHooks for Item {}

/// An item on the floor.
#[derive(Actor, Default)]
pub struct Pickup {
    #[expose_on_spawn(required)]
    item: Gc<Item>,
    #[component]
    sprite: Sprite,
}

impl ActorHooks for Pickup {
    fn tick(&mut self, ctx: &mut ActorContext<Self>, _: f32) {
        if let Some(hero) = hero_within(ctx, 1.4)
            && let Ok(hero) = ctx.get_mut(hero)
        {
            hero.inventory.push(self.item);
            if let Ok(item) = ctx.object(self.item) {
                let news = format!("Took the {}", item.name);
                announce(ctx, news);
            }
            ctx.destroy_self();
        }
    }
}
