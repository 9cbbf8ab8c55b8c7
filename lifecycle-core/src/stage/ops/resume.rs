//! Telling a resumed actor from a new one.

use crate::stage::{CoreOf, HasStage};

/// Telling whether a hook runs because a saved game is being resumed.
pub trait ResumeOps: HasStage {
    /// Whether this actor was playing in a [saved game](crate::SaveGame), or in a level that has
    /// [kept its state](crate::Sublevel::keep_state), and is now on its way back in. That lasts from
    /// `on_register` through `begin_play`. For a subsystem, it says whether actors are resuming.
    ///
    /// Such an actor gets `begin_play` again, to make what no save holds, such as a physics body.
    /// Ask this to skip what has to happen only once. It is false for an actor that is spawned
    /// meanwhile.
    ///
    /// ```standalone_crate
    /// use lifecycle_core::prelude::*;
    ///
    /// #[derive(Actor, Default)]
    /// struct Guard;
    /// impl ActorHooks for Guard {}
    ///
    /// #[derive(Actor, Default)]
    /// struct Tower;
    /// impl ActorHooks for Tower {
    ///     fn begin_play(&mut self, ctx: &mut ActorContext<Self>) {
    ///         if !ctx.is_resuming() {
    ///             ctx.spawn(Guard::builder());
    ///         }
    ///     }
    /// }
    ///
    /// let mut world = World::new();
    /// world.begin_play();
    /// world.spawn(Tower::builder());
    ///
    /// let save = world.save_game()?;
    /// world.load_game(&save)?;
    /// assert_eq!(world.iter::<Guard>().count(), 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    fn is_resuming(&self) -> bool {
        self.core().state.is_resuming()
    }
}

impl<T: HasStage + ?Sized> ResumeOps for T {}
