//! The methods with which hooks and the host ask for levels and maps.

use std::path::Path;

use super::travel::TravelRequest;
use crate::level::{Prefab, PrefabError, Sublevel, Travel};
use crate::stage::{CoreOf, HasStage, LevelId};
use crate::storage::ActorId;

/// Asking for levels, maps and prefabs. A level or a map comes or goes at the start of a frame.
///
/// A relative path starts at the world's [`content_dir`](crate::WorldBuilder::content_dir). If no
/// file has the path, `.ron` is added to it.
///
/// ```no_run
/// use lifecycle_core::prelude::*;
///
/// #[derive(Actor, Default)]
/// struct Trapdoor {
///     cellar: Option<LevelId>,
/// }
///
/// impl ActorHooks for Trapdoor {
///     fn begin_play(&mut self, ctx: &mut ActorContext<Self>) {
///         self.cellar = Some(ctx.stream_in("cellar.ron"));
///     }
///
///     fn destroyed(&mut self, ctx: &mut ActorContext<Self>) {
///         ctx.stream_out(self.cellar);
///     }
/// }
/// ```
pub trait LevelOps: HasStage {
    /// Starts to add a level from a file, and returns the id that it will have. Levels come in one
    /// at a time, in the order of asking. [`LevelStreamedIn`](crate::LevelStreamedIn) or
    /// [`LevelStreamFailed`](crate::LevelStreamFailed) follows.
    #[doc(alias = "LoadStreamLevel")]
    fn stream_in(&mut self, path: impl AsRef<Path>) -> LevelId {
        self.core_mut().stream_in(Sublevel::new(path))
    }

    /// Removes a level at the start of the next frame, and returns whether it is in the world. One
    /// that is still streaming in takes no further step, and no event follows.
    ///
    /// Its actors end with [`RemovedFromWorld`](crate::EndPlayReason::RemovedFromWorld), newest
    /// first. They all end in that frame, unless the world has a
    /// [`stream_out_budget`](crate::WorldBuilder::stream_out_budget).
    #[doc(alias = "UnloadStreamLevel")]
    fn stream_out(&mut self, level: impl Into<LevelId>) -> bool {
        let core = self.core_mut();
        let level = level.into();
        let removable = core.removable(level).is_some();
        if removable {
            core.streams().leaving.push(level);
        }
        removable
    }

    /// How far a level has come in, from 0 to 1, which it reaches with
    /// [`LevelStreamedIn`](crate::LevelStreamedIn). `None`
    /// if it has failed or been removed. It falls towards 0 while a level streams out over
    /// [several frames](crate::WorldBuilder::stream_out_budget).
    fn stream_progress(&self, level: impl Into<LevelId>) -> Option<f32> {
        let core = self.core();
        Some(core.progress_of(core.state.levels.resolve(level.into())?))
    }

    /// Replaces the map with the one in a file, at the start of the next frame.
    ///
    /// If the file does not load, the old map runs on, with a [`TravelFailed`](crate::level::TravelFailed)
    /// event and a [`Fault::LoadFailed`](crate::Fault::LoadFailed). Of two requests in one frame, the
    /// later counts. Levels that are still streaming in are cancelled with the old map.
    #[doc(alias = "OpenLevel", alias = "ServerTravel")]
    fn travel(&mut self, path: impl AsRef<Path>, kind: Travel) {
        self.core_mut().request_travel(TravelRequest {
            path: path.as_ref().to_owned(),
            kind,
            in_background: false,
        });
    }

    /// Spawns an instance of a prefab, and returns its root. [`Prefab`] has an example.
    ///
    /// The members go the way of loaded actors, each phase for all before the next for any. Once
    /// their level is playing, that all happens inside this call. The first spawn of a prefab reads
    /// its files, and the world keeps them until the map changes.
    ///
    /// # Errors
    ///
    /// See [`PrefabError`].
    fn spawn_prefab(&mut self, prefab: Prefab) -> Result<ActorId, PrefabError> {
        let core = self.core_mut();
        let root = core.spawn_prefab(prefab);
        core.finish_operation();
        root
    }
}

impl<T: HasStage + ?Sized> LevelOps for T {}

/// Streaming with options, travel in the background, and asking where a level came from.
/// [`Sublevel`] has an example.
pub trait StreamOps: HasStage {
    /// As [`stream_in`](LevelOps::stream_in), for a level that is placed somewhere, is in memory, or
    /// keeps its state.
    #[doc(alias = "LoadLevelInstance")]
    fn stream_in_with(&mut self, sublevel: Sublevel) -> LevelId {
        self.core_mut().stream_in(sublevel)
    }

    /// As [`travel`](LevelOps::travel), but the old map runs on while the new one is read on a worker
    /// thread and loaded within the [`Streaming`](crate::Streaming) budget of each frame.
    ///
    /// A later travel or `load_map` takes its place. To ask again for the path that is loading does
    /// not start it anew. In [`Streaming::Blocking`](crate::Streaming::Blocking), the map changes at
    /// the start of the next frame.
    ///
    /// ```
    /// use lifecycle_core::prelude::*;
    ///
    /// # let content = &std::env::temp_dir().join(format!("travel-{}", std::process::id()));
    /// # std::fs::create_dir_all(content)?;
    /// std::fs::write(content.join("castle.ron"), "Level(format: 1, actors: [])")?;
    /// let mut world = World::builder().content_dir(content).build();
    /// world.begin_play();
    ///
    /// world.travel_in_background("castle", Travel::Hard);
    /// while let Some(done) = world.travel_progress() {
    ///     println!("loading: {:.0}%", done * 100.0);
    ///     world.tick(1.0 / 60.0);
    /// }
    /// assert_eq!(world.level_path(world.persistent_level()), Some("castle.ron".as_ref()));
    /// # std::fs::remove_dir_all(content)?;
    /// # Ok::<(), std::io::Error>(())
    /// ```
    #[doc(alias = "PrepareMapChange", alias = "CommitMapChange")]
    fn travel_in_background(&mut self, path: impl AsRef<Path>, kind: Travel) {
        self.core_mut().request_travel(TravelRequest {
            path: path.as_ref().to_owned(),
            kind,
            in_background: true,
        });
    }

    /// How far the next map has loaded, from 0 to 1. At 1, the travel ends when the next frame starts.
    /// `None` if no travel has been asked for, or it has ended with [`MapLoaded`](crate::MapLoaded)
    /// or [`TravelFailed`](crate::TravelFailed).
    #[doc(alias = "GetAsyncLoadPercentage")]
    fn travel_progress(&self) -> Option<f32> {
        self.core().progress_of_travel()
    }

    /// The file that a level came from. `None` if the level is gone, or was made from no file on
    /// the disk.
    ///
    /// The path starts at the world's [`content_dir`](crate::WorldBuilder::content_dir), or is
    /// absolute if the file is outside it, so `stream_in` and `travel` take it as it is. Until a
    /// streamed level's file has been read, it lacks a `.ron` that was left out.
    #[doc(alias = "GetCurrentLevelName")]
    fn level_path(&self, level: impl Into<LevelId>) -> Option<&Path> {
        self.core().source_of(level.into())?.path.as_deref()
    }

    /// The [`keep_state`](Sublevel::keep_state) keys of the levels that are out and remembered, sorted.
    fn kept_states(&self) -> impl Iterator<Item = &str> {
        self.core().kept_keys()
    }

    /// Drops the state that is kept under `key`, so that the level comes from its file next time.
    /// Returns whether there was one. A level that is in the world has none.
    fn forget_kept_state(&mut self, key: &str) -> bool {
        self.core_mut().forget_kept_level(key)
    }
}

impl<T: HasStage + ?Sized> StreamOps for T {}
