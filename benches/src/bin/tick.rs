//! A whole frame of 100,000 actors of 40 bytes, beside a plain loop over a `Vec` of the same.

use std::hint::black_box;

use lifecycle_benches::race;
use lifecycle_core::prelude::*;

const ACTORS: usize = 100_000;
const DT: f32 = 1.0 / 60.0;

#[derive(Actor, Clone, Debug, Default, PartialEq)]
struct Mover {
    position: Vec3,
    velocity: Vec3,
    other: [f32; 4],
}

const _: () = assert!(size_of::<Mover>() == 40);

impl Mover {
    fn step(&mut self, dt: f32) {
        self.position += self.velocity * dt;
    }
}

impl ActorHooks for Mover {
    fn tick(&mut self, _: &mut ActorContext<Self>, dt: f32) {
        self.step(dt);
    }
}

fn main() {
    let mover = |n: usize| Mover {
        velocity: Vec3::new(n as f32, 1.0, 2.0),
        ..Mover::default()
    };
    let mut plain: Vec<_> = (0..ACTORS).map(mover).collect();
    let mut world = World::new();
    world.begin_play();
    for n in 0..ACTORS {
        world.spawn(Mover::builder().with(|actor| *actor = mover(n)));
    }

    let [vec, ours] = race(
        2_000,
        [
            &mut || {
                let dt = black_box(DT);
                black_box(&mut plain)
                    .iter_mut()
                    .for_each(|mover| mover.step(dt));
            },
            &mut || world.tick(black_box(DT)),
        ],
    )
    .map(|time| time.as_secs_f64() * 1e9 / ACTORS as f64);

    assert!(
        world.iter::<Mover>().map(|(_, mover)| mover).eq(&plain),
        "both compute the same"
    );
    println!("Vec        {vec:.2} ns per actor");
    println!("lifecycle  {ours:.2} ns per actor, {:.2}x", ours / vec);
}
