//! Facts about the world as a whole.

use crate::reflect::ClassRegistry;
use crate::stage::levels::LevelId;
use crate::stage::{CoreOf, HasStage, WorldKind};

/// Facts about the world as a whole.
pub trait WorldOps: HasStage {
    /// What the world is for.
    fn world_kind(&self) -> WorldKind {
        self.core().state.kind
    }

    /// The classes that it knows by name.
    fn registry(&self) -> &ClassRegistry {
        &self.core().state.registry
    }

    /// Whether [`World::begin_play`](crate::World::begin_play) has reached its begin pass.
    fn has_begun_play(&self) -> bool {
        self.core().state.levels.is_playing()
    }

    /// The level that lasts as long as the map, where an actor without an owner goes.
    fn persistent_level(&self) -> LevelId {
        self.core()
            .state
            .levels
            .id(self.core().state.levels.persistent())
    }

    /// Every level, those that are streaming in or out included, with the persistent one first.
    fn levels(&self) -> impl Iterator<Item = LevelId> {
        self.core()
            .state
            .levels
            .listed()
            .map(|level| self.core().state.levels.id(level))
    }
}

impl<T: HasStage + ?Sized> WorldOps for T {}
