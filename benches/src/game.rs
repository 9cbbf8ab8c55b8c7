//! The world that a row's actors live in, by itself or inside an engine.

use std::hint::black_box;

use lifecycle_core::prelude::*;

use crate::Entrant;

/// The seconds that each frame stands for.
pub const DT: f32 = 1.0 / 60.0;

/// A world that has begun play, and what runs its frames.
pub enum Game {
    Plain(Box<World>),
    /// The engine's heartbeat thread watches the world, which tells it of each hook that runs.
    InEngine(Box<Engine>),
}

impl Game {
    /// A world with the default settings.
    pub fn plain() -> Self {
        Self::of(World::new())
    }

    pub fn of(mut world: World) -> Self {
        world.begin_play();
        Self::Plain(Box::new(world))
    }

    /// A whole engine, whose frames all stand for [`DT`] and do not wait.
    pub fn in_engine() -> Self {
        let arguments = ["--fixed-step", &DT.to_string(), "--log", "error"];
        let builder = Engine::builder("benches").args(arguments);
        let mut engine = builder.boot().expect("the engine boots");
        engine.set_max_fps(0);
        Self::InEngine(Box::new(engine))
    }

    /// What the tables call it.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Plain(_) => "lifecycle",
            Self::InEngine(_) => "in an engine",
        }
    }

    pub fn world(&mut self) -> &mut World {
        match self {
            Self::Plain(world) => world,
            Self::InEngine(engine) => engine.world_mut(),
        }
    }

    /// Runs one whole frame.
    pub fn tick(&mut self) {
        match self {
            Self::Plain(world) => world.tick(black_box(DT)),
            Self::InEngine(engine) => _ = engine.tick(),
        }
    }

    /// An entrant whose round is one frame.
    pub fn into_frames(self, result: fn(&World) -> u64) -> Entrant {
        Entrant::new(self.name(), self, Self::tick, move |game| {
            result(game.world())
        })
    }
}
