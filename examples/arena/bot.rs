//! A player that needs no keyboard. It gives the hero the same orders.

use lifecycle_core::prelude::*;

use crate::enemies::Enemy;
use crate::floor::Floor;
use crate::items::Pickup;
use crate::places::{Door, Portal};
use crate::player::{Order, Player, located, nearest};

/// Lets a bot play, on the screen or in the editor's `play` too.
#[console_variable("arena.bot")]
pub static BOT: ConsoleVariable<bool>;

/// Decides anew in each frame, so it has nothing to save.
#[derive(Subsystem, Default)]
struct Bot;

impl SubsystemHooks for Bot {
    fn tick(&mut self, ctx: &mut SubsystemContext<Self>, _: f32) {
        if ctx.cvar(&BOT) {
            ctx.for_each::<Player>(play);
        }
    }
}

fn play(hero: &mut Player, ctx: &mut ActorContext<Player>) {
    let here = ctx.location();
    if located::<Enemy>(ctx)
        .filter(|at| at.distance(here) < 3.5)
        .count()
        >= 3
    {
        hero.obey(ctx, Order::Bomb);
    }
    if hero.health.lost >= 5 {
        hero.obey(ctx, Order::Heal);
    }
    hero.obey(ctx, Order::Run(course(ctx).unwrap_or_default()));
}

fn course(ctx: &AnyContext) -> Option<Vec3> {
    let (here, floor) = (ctx.location(), ctx.subsystem::<Floor>().ok()?);
    let enemy = nearest(here, located::<Enemy>(ctx));
    if let Some(enemy) = enemy.filter(|&at| at.distance(here) < 7.0 && floor.in_sight(here, at)) {
        // Backing off at a slant dodges shots, and gets out of corners.
        let away = (here - enemy).normalize_or_zero();
        return (away * 0.5 + away.cross(Vec3::Z)).try_normalize();
    }
    let shut = ctx.iter::<Door>().any(|(_, door)| door.is_shut(ctx));
    let door = located::<Door>(ctx).find(|_| shut).map(|at| at - Vec3::X);
    let goal = nearest(here, located::<Pickup>(ctx)).or(enemy).or(door);
    Some(floor.way(here, goal.or(located::<Portal>(ctx).next())?))
}
