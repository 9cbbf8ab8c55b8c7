//! Random numbers.

use crate::stage::{CoreOf, HasStage, Random};

/// Random numbers that repeat with the world's seed.
pub trait RandomOps: HasStage {
    /// The world's generator. Its seed is 0, unless [`WorldBuilder::seed`](crate::WorldBuilder::seed)
    /// or the engine's flag `--seed` gives another.
    ///
    /// Drawing needs no `&mut`, so it works inside the arguments of another call.
    ///
    /// ```
    /// use lifecycle_core::prelude::*;
    ///
    /// #[derive(Actor, Default)]
    /// struct Weed;
    ///
    /// impl ActorHooks for Weed {
    ///     fn tick(&mut self, ctx: &mut ActorContext<Self>, _: f32) {
    ///         if ctx.random().chance(0.5) {
    ///             ctx.spawn(Weed::builder().at(Vec3::X * ctx.random().range(0.0..1.0)));
    ///         }
    ///     }
    /// }
    ///
    /// let garden = |seed| {
    ///     let mut world = World::builder().seed(seed).build();
    ///     world.begin_play();
    ///     world.spawn(Weed::builder());
    ///     (0..10).for_each(|_| world.tick(1.0));
    ///     world.iter::<Weed>().count()
    /// };
    /// assert_eq!(garden(7), garden(7));
    /// ```
    #[inline]
    fn random(&self) -> &Random {
        &self.core().state.random
    }
}

impl<T: HasStage + ?Sized> RandomOps for T {}
