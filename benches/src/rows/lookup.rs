//! Each actor reads one other, chosen at random, through a handle.

use lifecycle_core::prelude::*;

use super::{Row, another, digest, velocity};
use crate::{Entrant, Game};

pub const READ_ANOTHER: Row = Row::new("tick: read another by handle", read_another);

#[derive(Actor, Default)]
struct Follower {
    position: Vec3,
    velocity: Vec3,
    leader: Handle<Follower>,
}

impl ActorHooks for Follower {
    fn tick(&mut self, ctx: &mut ActorContext<Self>, dt: f32) {
        if let Ok(leader) = ctx.get(self.leader) {
            self.position += leader.velocity * dt;
        }
    }
}

fn read_another(mut game: Game, size: usize) -> Entrant {
    let world = game.world();
    let spawn = |index| world.spawn(Follower::builder().with(|it| it.velocity = velocity(index)));
    let handles: Vec<_> = (0..size).map(spawn).collect();
    for (index, &handle) in handles.iter().enumerate() {
        world.get_mut(handle).expect("it is alive").leader = handles[another(index, size)];
    }
    game.into_frames(|world| {
        let followers = world.iter::<Follower>();
        digest(followers.flat_map(|(_, it)| it.position.to_array()))
    })
}
