//! What the hero has done so far.

use lifecycle_core::prelude::*;

use crate::checkpoint::HeroFell;
use crate::player::Player;

/// An enemy has died.
pub struct Killed {
    pub bounty: u32,
    pub instigator: ActorId,
}

/// Lives as long as the game, whatever the map.
#[derive(Subsystem, Default, Clone)]
#[subsystem(scope = GameInstance)]
pub struct Score {
    #[property]
    pub points: u32,
    #[property]
    pub kills: u32,
    #[property]
    pub deaths: u32,
    /// All that the hero has been told, and at which second.
    #[property]
    pub story: Vec<(f32, String)>,
}

impl SubsystemHooks for Score {
    fn initialize(&mut self, ctx: &mut SubsystemContext<Self>) {
        ctx.subscribe_all(|score, _, _: &Event<HeroFell>| score.deaths += 1);
        ctx.subscribe_all(|score, ctx, killed: &Event<Killed>| {
            if ctx.cast::<Player>(killed.instigator).is_some() {
                score.kills += 1;
                score.points += killed.bounty;
            }
        });
    }
}

/// Tells the hero something.
pub fn announce(stage: &mut Stage, news: impl Into<String>) {
    let now = stage.time().as_secs_f32();
    if let Ok(score) = stage.subsystem_mut::<Score>() {
        score.story.push((now, news.into()));
    }
}
