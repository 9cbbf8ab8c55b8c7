//! What the host can do with levels at once, between frames.

use super::World;
use crate::level::{DuplicateError, LevelFile, SaveError, Travel};
use crate::reflect::LoadError;
use crate::stage::LevelId;
use crate::storage::ActorId;

impl World {
    /// Replaces every level with the one in `file`, which becomes the persistent level.
    ///
    /// The old actors end with [`LevelTransition`](crate::EndPlayReason::LevelTransition). The new
    /// ones begin play inside this call or, if the world has not begun play, in
    /// [`begin_play`](Self::begin_play). [`LevelFile`] has an example.
    ///
    /// # Errors
    ///
    /// All that is wrong with the file. The old map is then still running.
    #[doc(alias = "LoadMap")]
    pub fn load_map(&mut self, file: &LevelFile) -> Result<LevelId, LoadError> {
        let loaded = self.core.load_map(file, Travel::Hard);
        self.core.finish_operation();
        loaded
    }

    /// Adds the level in `file` beside those that the world has.
    ///
    /// # Errors
    ///
    /// All that is wrong with the file. The world is then as it was.
    pub fn add_level(&mut self, file: &LevelFile) -> Result<LevelId, LoadError> {
        let added = self.core.add_level(file);
        self.core.finish_operation();
        added
    }

    /// Removes a level other than the persistent one, and returns whether it was there. Its actors
    /// end with [`RemovedFromWorld`](crate::EndPlayReason::RemovedFromWorld), newest first.
    pub fn remove_level(&mut self, level: impl Into<LevelId>) -> bool {
        let removed = self.core.take_level_out(level.into());
        self.core.finish_operation();
        removed
    }

    /// Applies to a running level what differs between the file that it was loaded from and `file`.
    /// All else stays as play has left it. Imports and prefabs are read again, also those of
    /// [`spawn_prefab`](crate::LevelOps::spawn_prefab).
    ///
    /// Actors are matched by name. A living one gets
    /// [`post_property_changed`](crate::ActorHooks::post_property_changed) for each value that is
    /// written, and is not constructed again. One that play has destroyed stays gone.
    ///
    /// ```
    /// use lifecycle_core::prelude::*;
    ///
    /// #[derive(Actor, Default)]
    /// struct Ballista {
    ///     #[property]
    ///     range: u32,
    ///     #[property]
    ///     ammo: u32,
    /// }
    /// impl ActorHooks for Ballista {}
    ///
    /// let text = r#"Level(format: 1, actors: [
    ///     (name: "gate", class: "Ballista", properties: { "range": 10, "ammo": 50 }),
    /// ])"#;
    /// let mut world = World::new();
    /// let level = world.load_map(&LevelFile::from_text(text)?)?;
    /// world.begin_play();
    /// let gate = world.cast::<Ballista>(world.find("gate"));
    /// world.get_mut(gate)?.ammo -= 1;
    ///
    /// world.reload_level(level, &LevelFile::from_text(text.replace("10", "25"))?)?;
    /// assert_eq!((world.get(gate)?.range, world.get(gate)?.ammo), (25, 49));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// All that is wrong with the files. Also if the level is gone or still streaming, is in an editor
    /// world, or has no file to compare with, as after [`load_game`](Self::load_game). The world is
    /// then as it was.
    pub fn reload_level(&mut self, level: LevelId, file: &LevelFile) -> Result<(), LoadError> {
        let reloaded = self.core.reload_level(level, file);
        self.core.finish_operation();
        reloaded
    }

    /// The level as it is now: its archetypes, its actors other than transient and unfinished
    /// ones, and the objects that they hold. From a hook, use [`defer`](crate::DeferOps::defer).
    ///
    /// A property is written if it is required, or differs from what the actor's archetype or
    /// class starts with. To know that, the constructor of each class runs once.
    ///
    /// # Errors
    ///
    /// If the result could not be loaded again. See [`SaveError`].
    pub fn save_level(&self, level: LevelId) -> Result<LevelFile, SaveError> {
        self.core.save_level(level)
    }

    /// Copies an actor into its level, under a generated name.
    ///
    /// Its properties, added components, transform, owners and life span are copied, and so are the
    /// objects that it holds. The copy gets `post_duplicate`, and then goes the way of a loaded
    /// actor. A reference to something that was copied leads to the copy; any other stays as it is.
    ///
    /// # Errors
    ///
    /// See [`DuplicateError`].
    #[doc(alias = "StaticDuplicateObject")]
    pub fn duplicate(&mut self, actor: impl Into<ActorId>) -> Result<ActorId, DuplicateError> {
        let copy = self.core.duplicate_actor(actor.into());
        self.core.finish_operation();
        copy
    }

    /// Copies all that a save of `level` would hold into a new level, as
    /// [`duplicate`](Self::duplicate) does, with the same names.
    ///
    /// # Errors
    ///
    /// See [`DuplicateError`].
    pub fn duplicate_level(&mut self, level: LevelId) -> Result<LevelId, DuplicateError> {
        let copy = self.core.duplicate_level(level);
        self.core.finish_operation();
        copy
    }
}
