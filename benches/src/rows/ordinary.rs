//! An actor as a game would have it, with nothing arranged to suit the tick loop.
//!
//! A guard has five components, two of them idle. Its hooks branch, and now and then call into the
//! world: it looks at its enemy twice a second, and once a second it sends that enemy a hit and
//! emits an event. A fifth of the guards were destroyed earlier, so the pool has holes and some
//! enemies are gone.
//!
//! The rules are plain methods, so that a peer can run the very same ones. No result depends on the
//! order in which the guards tick.

use lifecycle_core::prelude::*;

use super::components::Armour;
use super::{Row, another, digest, locations_digest, scrambled, velocity};
use crate::{DT, Entrant, Game};

pub const GUARDS: Row = Row::new("tick: an ordinary actor", guards);

/// Says when something is due, over and over.
#[derive(Default)]
pub struct Countdown {
    left: f32,
    period: f32,
}

impl Countdown {
    /// The first wait depends on `seed`, so that about as many are due in every frame.
    fn new(frames: usize, seed: usize) -> Self {
        Self {
            left: (scrambled(seed) % frames) as f32 * DT,
            period: frames as f32 * DT,
        }
    }

    #[inline]
    pub fn is_due(&mut self, dt: f32) -> bool {
        self.left -= dt;
        let is_due = self.left <= 0.0;
        if is_due {
            self.left += self.period;
        }
        is_due
    }
}

/// Walks to and fro.
#[derive(Component, Default)]
pub struct Patrol {
    velocity: Vec3,
    turn: Countdown,
}

impl Patrol {
    pub fn new(index: usize) -> Self {
        Self {
            velocity: velocity(index),
            turn: Countdown::new(240, index),
        }
    }

    /// How far it moves in this frame.
    #[inline]
    pub fn walk(&mut self, dt: f32) -> Vec3 {
        if self.turn.is_due(dt) {
            self.velocity = -self.velocity;
        }
        self.velocity * dt
    }
}

impl ComponentHooks for Patrol {
    fn tick(&mut self, ctx: &mut ComponentContext<Self>, dt: f32) {
        ctx.translate(self.walk(dt));
    }
}

/// Spent by each shot, and regained over time.
#[derive(Component, Default)]
pub struct Stamina {
    pub points: f32,
}

impl Stamina {
    const FULL: f32 = 1.0;

    #[inline]
    pub fn recover(&mut self, dt: f32) {
        if self.points < Self::FULL {
            self.points += dt;
        }
    }

    #[inline]
    pub fn spend(&mut self) {
        self.points -= Self::FULL / 2.0;
    }
}

impl ComponentHooks for Stamina {
    fn tick(&mut self, _: &mut ComponentContext<Self>, dt: f32) {
        self.recover(dt);
    }
}

/// It never ticks.
#[derive(Component, Default)]
pub struct Wounds {
    pub count: u32,
}

impl ComponentHooks for Wounds {}

#[derive(Component, Default)]
struct Rifle {
    reload: Countdown,
    target: Handle<Guard>,
}

struct Fired;

/// How many `Fired` events were observed.
struct ShotsHeard(u64);

impl ComponentHooks for Rifle {
    fn tick(&mut self, ctx: &mut ComponentContext<Self>, dt: f32) {
        if self.reload.is_due(dt) {
            if let Ok(stamina) = ctx.sibling_mut::<Stamina>() {
                stamina.spend();
            }
            ctx.send(self.target, |enemy, _| enemy.wounds.count += 1);
            ctx.emit(Fired);
        }
    }
}

#[derive(Actor, Default)]
struct Guard {
    look: Countdown,
    alarm: f32,
    #[component]
    patrol: Patrol,
    #[component]
    armour: Armour,
    #[component]
    stamina: Stamina,
    #[component]
    wounds: Wounds,
    #[component]
    rifle: Rifle,
}

impl ActorHooks for Guard {
    fn tick(&mut self, ctx: &mut ActorContext<Self>, dt: f32) {
        if self.look.is_due(dt)
            && let Ok(enemy) = ctx.get(self.rifle.target)
        {
            self.alarm += enemy.armour.rating;
        }
    }
}

pub fn look_countdown(index: usize) -> Countdown {
    Countdown::new(30, index * 3)
}

pub fn reload_countdown(index: usize) -> Countdown {
    Countdown::new(60, index * 7)
}

/// How many guards are spawned, so that `size` of them are left.
pub fn spawned(size: usize) -> usize {
    size + size / 4
}

/// The indices of the guards that are destroyed before the first frame.
pub fn fallen(size: usize) -> Vec<usize> {
    let mut indices: Vec<_> = (0..spawned(size)).collect();
    fastrand::Rng::with_seed(0).shuffle(&mut indices);
    indices.split_off(size)
}

fn guards(mut game: Game, size: usize) -> Entrant {
    let world = game.world();
    world.insert_resource(ShotsHeard(0));
    world.observe(|_: &Event<Fired>, stage| {
        if let Some(ShotsHeard(count)) = stage.resource_mut() {
            *count += 1;
        }
    });
    let spawn = |index| {
        world.spawn(Guard::builder().with(|guard| {
            guard.look = look_countdown(index);
            guard.patrol = Patrol::new(index);
            guard.rifle.reload = reload_countdown(index);
        }))
    };
    let handles: Vec<_> = (0..spawned(size)).map(spawn).collect();
    for (index, &handle) in handles.iter().enumerate() {
        let guard = world.get_mut(handle).expect("it is alive");
        guard.rifle.target = handles[another(index, handles.len())];
    }
    for index in fallen(size) {
        world.destroy(handles[index]);
    }
    world.collect_garbage();
    game.into_frames(|world| {
        let guards = world.iter::<Guard>();
        let states = guards.map(|(_, it)| guard_digest(it.alarm, &it.stamina, &it.wounds));
        let shots = world.resource::<ShotsHeard>().expect("it was inserted");
        locations_digest(world) + states.sum::<u64>() + shots.0
    })
}

pub fn guard_digest(alarm: f32, stamina: &Stamina, wounds: &Wounds) -> u64 {
    digest([alarm, stamina.points]) + u64::from(wounds.count)
}
