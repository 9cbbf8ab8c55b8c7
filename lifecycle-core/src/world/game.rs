//! Saving a whole game, and resuming it.

use super::World;
use crate::level::{SaveError, SaveGame};
use crate::reflect::LoadError;
use crate::stage::Core;

impl World {
    /// The whole game as it is now, for [`load_game`](Self::load_game). [`SaveGame`] has an example.
    /// From a hook, use [`defer`](crate::DeferOps::defer).
    ///
    /// It holds every level, and every property of actors, components, objects, and subsystems
    /// other than the engine's. It also holds the clock, the generator, tick switches and intervals,
    /// life spans, and the timers in `saved_timers(..)`. [`SaveGame::warnings`] names what it cannot
    /// hold, and [`check_resume`](crate::check_resume) finds state that is no property.
    ///
    /// # Errors
    ///
    /// If the world is not playing, or the result could not be loaded again. See [`SaveError`].
    pub fn save_game(&self) -> Result<SaveGame, SaveError> {
        self.core.save_game(self.deferred_count())
    }

    /// Replaces all levels with those of a saved game, and goes on from where that was saved. It
    /// starts play if need be. From a hook, use [`defer`](crate::DeferOps::defer).
    ///
    /// The old actors end with [`LevelTransition`](crate::EndPlayReason::LevelTransition), and all
    /// handles from before are dead. The saved actors get `post_load` and the hooks from
    /// `on_register` through `begin_play`, but no `on_construction`. Meanwhile
    /// [`is_resuming`](crate::ResumeOps::is_resuming) is true.
    ///
    /// # Errors
    ///
    /// If this is an editor world, a class is missing, a value does not fit, or a `post_load`
    /// fails. The world is then as it was.
    pub fn load_game(&mut self, save: &SaveGame) -> Result<(), LoadError> {
        let (ended, loaded) = Core::load_game(&mut self.core, save);
        if !ended.state.collector.is_empty() {
            self.ended.push(ended);
        }
        self.core.finish_operation();
        loaded
    }

    /// Runs `collect` on each stage that a load has left with garbage that was not ready.
    pub(super) fn collect_ended(&mut self, collect: fn(&mut Core)) {
        for ended in &mut self.ended {
            self.core.run_on(ended, collect);
        }
        self.ended.retain(|it| !it.state.collector.is_empty());
    }
}
