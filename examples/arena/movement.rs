//! Getting about.

use lifecycle_core::prelude::*;

use crate::floor::{Floor, cell};

/// Moves its actor, which slides along walls.
#[derive(Component, Default)]
pub struct Movement {
    /// Cells in a second.
    #[property(config, range = 0.0..=40.0)]
    pub speed: f32,
    /// Where to: a direction, or zero.
    #[property(category = "In play")]
    pub heading: Vec3,
    /// Whether the last step met a wall.
    #[property(category = "In play", read_only)]
    pub blocked: bool,
}

impl Movement {
    pub fn new(speed: f32) -> Self {
        Self {
            speed,
            ..Self::default()
        }
    }
}

impl ComponentHooks for Movement {
    fn tick(&mut self, ctx: &mut ComponentContext<Self>, dt: f32) {
        // Less than a cell, so that nothing jumps a wall.
        let step = (self.heading * self.speed * dt).clamp_length_max(0.9);
        self.blocked = false;
        for part in [step * Vec3::X, step * Vec3::Y] {
            let to = cell(ctx.location() + part);
            if ctx
                .subsystem::<Floor>()
                .is_ok_and(|floor| floor.is_free(to))
            {
                ctx.translate(part);
            } else {
                self.blocked = true;
            }
        }
    }
}
