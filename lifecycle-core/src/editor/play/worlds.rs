//! Play-in-editor: worlds that play a copy of the level, and can change nothing in it.

use super::copy::{PlayCopy, SavedEntries};
use crate::editor::entries::EntryId;
use crate::editor::{Editor, EditorError, Session};
use crate::engine::{ExitRequest, WorldKey};
use crate::level::LevelFile;
use crate::reflect::EntryIndex;
use crate::stage::{EndPlayReason, PanicPolicy, WorldKind};
use crate::world::World;

/// How a play world gets its actors.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Play {
    /// An actor that has changed since the last save is copied, with `post_duplicate`; one that has
    /// not is loaded from the file. All are constructed again.
    InEditor,
    /// As the shipped game would: the text that a save would write is loaded into a game world.
    /// This shows what depends on unsaved state.
    Standalone,
}

/// The play worlds that are running or asked for.
#[derive(Default)]
pub(in crate::editor) struct Plays {
    queued: Vec<Play>,
    /// Each world has its own exit request, so that a game that quits ends only that world.
    running: Vec<(WorldKey, ExitRequest)>,
    /// How many frames may still run. `None` unless paused.
    steps: Option<u32>,
    errors: Vec<EditorError>,
}

impl Editor {
    /// Asks for one more play world, which starts in the next frame and gets the console's focus.
    ///
    /// It isolates panics, and nothing in it reaches the edited world. If it cannot start, the
    /// reason is logged and kept for [`take_play_errors`](Self::take_play_errors).
    #[doc(alias = "RequestPlaySession", alias = "PIE")]
    pub fn play(&mut self, how: Play) {
        self.session_mut().plays.queued.push(how);
    }

    /// The worlds that are playing, oldest first. [`with_world`](crate::Engine::with_world) reaches them.
    pub fn play_worlds(&self) -> Vec<WorldKey> {
        let running = self.session().plays.running.iter().map(|&(key, _)| key);
        running
            .filter(|&key| self.worlds().any(|other| other == key))
            .collect()
    }

    /// Why play worlds did not start, in the last frame that tried to start any.
    pub fn take_play_errors(&mut self) -> Vec<EditorError> {
        std::mem::take(&mut self.session_mut().plays.errors)
    }

    fn plays(&mut self) -> Result<&mut Plays, EditorError> {
        let is_playing = !self.play_worlds().is_empty();
        let plays = &mut self.session_mut().plays;
        if is_playing || !plays.queued.is_empty() {
            Ok(plays)
        } else {
            Err(EditorError::NotPlaying)
        }
    }

    /// Holds every play world still, or lets them run on. Unlike a world's own pause, this stops
    /// every tick.
    ///
    /// # Errors
    ///
    /// If nothing is playing.
    #[doc(alias = "pause")]
    pub fn set_paused(&mut self, paused: bool) -> Result<(), EditorError> {
        self.plays().map(|plays| plays.steps = paused.then_some(0))
    }

    /// Whether play is paused.
    pub fn is_paused(&self) -> bool {
        self.session().plays.steps.is_some()
    }

    /// Pauses play, but for one more frame.
    ///
    /// # Errors
    ///
    /// If nothing is playing.
    pub fn step(&mut self) -> Result<(), EditorError> {
        self.plays()
            .map(|plays| plays.steps = Some(plays.steps.unwrap_or(0).saturating_add(1)))
    }

    /// Ends every play world with [`EndPlayInEditor`](EndPlayReason::EndPlayInEditor), newest
    /// first, and drops the requests that have not started.
    ///
    /// # Errors
    ///
    /// If nothing is playing.
    pub fn stop(&mut self) -> Result<(), EditorError> {
        let Plays { running, .. } = std::mem::take(self.plays()?);
        running
            .into_iter()
            .rev()
            .for_each(|(key, _)| _ = self.remove_world(key));
        Ok(())
    }

    pub(in crate::editor) fn start_queued_plays(&mut self) {
        let queued = std::mem::take(&mut self.session_mut().plays.queued);
        if !queued.is_empty() {
            let errors = queued
                .into_iter()
                .filter_map(|how| self.start_play(how).err());
            let errors = errors
                .inspect(|error| tracing::error!("play did not start: {error}"))
                .collect();
            self.session_mut().plays.errors = errors;
        }
    }

    fn start_play(&mut self, how: Play) -> Result<(), EditorError> {
        match how {
            Play::InEditor => {
                self.notice_all_changes();
                let core = &self.world().core;
                let file = LevelFile::from_text(self.session().entries.text_later(core)())?;
                let copy = PlayCopy::of(core, self.saved_entries(&file).as_ref())?;
                self.add_play_world(WorldKind::PlayInEditor, &file, |world| {
                    copy.load_into(&mut world.core)
                })
            }
            Play::Standalone => {
                let file = LevelFile::from_text(self.to_text()?)?;
                self.add_play_world(WorldKind::Game, &file, |world| {
                    world.load_map(&file).map(drop)
                })
            }
        }
    }

    /// `file` is the level's text, which `--watch` compares a later file with.
    fn add_play_world(
        &mut self,
        kind: WorldKind,
        #[cfg_attr(not(feature = "watch"), expect(unused_variables))] file: &LevelFile,
        load: impl FnOnce(&mut World) -> Result<(), crate::reflect::LoadError>,
    ) -> Result<(), EditorError> {
        let quit = ExitRequest::default();
        let builder = self
            .world_builder()
            .kind(kind)
            .panic_policy(PanicPolicy::Isolate)
            .resource(quit.clone());
        let key = self.add_world(builder);
        #[cfg(feature = "watch")]
        let watched = (self.reloads.is_watching).then(|| self.path().map(ToOwned::to_owned));
        let loaded = self.with_world(key, |world| {
            world.set_end_reason(EndPlayReason::EndPlayInEditor);
            load(world).map(|()| {
                #[cfg(feature = "watch")]
                if let Some(path) = watched {
                    world.core.watch_played_map(file, path);
                }
                world.begin_play();
            })
        });
        if let Some(Err(error)) = loaded {
            self.remove_world(key);
            return Err(error.into());
        }
        self.session_mut().plays.running.push((key, quit));
        self.set_focused_world(key);
        Ok(())
    }

    /// Finds the actors that are as the file has them. `None` if the level has never matched a file.
    fn saved_entries<'f>(&self, file: &'f LevelFile) -> Option<SavedEntries<'f>> {
        let Session {
            tracker,
            entries,
            document,
            ..
        } = self.session();
        let all = entries.in_order(|_| true).into_iter().enumerate();
        let unchanged = all.filter_map(|(position, (id, entry))| match id {
            // A stub holds too little, and the construction of its maker replaces it anyway.
            EntryId::Actor(identity)
                if !entries.has_entry_changed(id)
                    && (entry.maker.is_none() || entry.is_constructed) =>
            {
                Some((tracker.actor(identity)?, EntryIndex::new(position)))
            }
            _ => None,
        });
        (!document.has_never_matched).then(|| SavedEntries {
            file,
            unchanged: unchanged.collect(),
        })
    }

    pub(in crate::editor) fn tick_plays(&mut self, dt: f32) {
        match &mut self.session_mut().plays.steps {
            Some(0) => return,
            Some(steps) => *steps -= 1,
            None => {}
        }
        for key in self
            .worlds()
            .filter(|&key| key != WorldKey::MAIN)
            .collect::<Vec<_>>()
        {
            self.tick_world(key, dt);
        }
    }

    /// Removes the worlds whose games have asked to exit. A pause ends with the last world.
    pub(in crate::editor) fn end_finished_plays(&mut self) {
        let living = self.play_worlds();
        let plays = &mut self.session_mut().plays;
        plays.running.retain(|(key, _)| living.contains(key));
        let quitting: Vec<_> = plays
            .running
            .extract_if(.., |(_, quit)| quit.code().is_some())
            .collect();
        if plays.running.is_empty() && plays.queued.is_empty() {
            plays.steps = None;
        }
        quitting
            .into_iter()
            .for_each(|(key, _)| _ = self.remove_world(key));
    }
}
