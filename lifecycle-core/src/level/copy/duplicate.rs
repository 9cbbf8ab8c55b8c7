//! Duplicates an actor or a level: writes it onto a tape, and loads that tape.

use std::collections::HashMap;
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::level::load::Load;
use crate::level::save::{LevelWriter, SaveSet};
use crate::level::{LevelFile, SaveError};
use crate::reflect::value::Node;
use crate::reflect::{Class, ClassRef, Directory, DirectoryMode, LoadError, Reference};
use crate::stage::{AccessError, ActorInfo, Core, EndPlayReason, LevelId};
use crate::storage::{ActorId, Slot};

const CLASS: &str = "#class";

/// Why no copy was made. The world is as it was.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum DuplicateError {
    /// The actor is gone.
    #[error(transparent)]
    Access(#[from] AccessError),
    /// The actor has not reached `on_construction`.
    #[error("the actor is not finished yet; pass its `Deferred` to `finish_spawning` first")]
    Unfinished,
    /// The original's values could not be read.
    #[error(transparent)]
    Save(#[from] SaveError),
    /// The copy's values could not be set, or its `post_load` failed.
    #[error(transparent)]
    Load(#[from] LoadError),
    /// The actor was destroyed on its way in, by one of its own hooks for one.
    #[error("the copy was destroyed on its way in")]
    Destroyed,
}

/// What a copy carries beside its tape, because it has no names for it.
#[derive(Default)]
pub(crate) struct CopyTables {
    classes: Vec<&'static Class>,
    /// What the numbered references stand for. Those that lead out of the copied set stay as they are.
    references: Vec<Reference>,
    /// The number of each of the others, with the position of its target's entry.
    pub inner_references: Vec<(u32, u32)>,
    class_refs: Vec<ClassRef>,
    archetypes: Arc<HashMap<String, &'static Class>>,
    /// The positions of the entries that are as a file has them, and so count as loaded.
    pub from_file: FxHashSet<usize>,
    /// If not, the copies go beside their originals, and so need new names.
    pub into_new_level: bool,
}

impl CopyTables {
    pub fn name_class(&mut self, class: &'static Class) -> String {
        self.classes.push(class);
        format!("{CLASS}{}", self.classes.len() - 1)
    }

    pub fn class_named(&self, name: &str) -> Option<&'static Class> {
        self.classes
            .get(name.strip_prefix(CLASS)?.parse::<usize>().ok()?)
            .copied()
    }

    pub fn lend_to(&mut self, directory: &mut Directory) {
        directory.unnamed = std::mem::take(&mut self.references);
        directory.copied_classes = std::mem::take(&mut self.class_refs);
        directory.archetypes = Arc::clone(&self.archetypes);
    }
}

impl Core {
    /// `from_file` gives the actors whose entry in a file is to stand for them.
    pub(crate) fn capture_copy<'f>(
        &self,
        mut set: SaveSet<'_>,
        into_new_level: bool,
        from_file: impl FnOnce(&SaveSet<'_>) -> FxHashMap<Slot, Node<'f>>,
    ) -> Result<(LevelFile, CopyTables), SaveError> {
        self.under_policy(|| {
            let mut references = self.directory();
            references.mode = DirectoryMode::Copying;
            if self.state.objects.keys().next().is_some() {
                set.name_references(self, &mut references)?;
            }
            let mut writer = LevelWriter::new(self, &set, references, Some(CopyTables::default()));
            writer.from_file = from_file(&set);
            writer.level()?;
            let replicas = writer.replicas()?;
            let file = LevelFile::of_copy(writer.take_tape()?, replicas);
            let references = std::mem::take(&mut writer.references.unnamed);
            let inner = (0..)
                .zip(&references)
                .filter_map(|(number, reference)| match reference {
                    Reference::Actor(key) => {
                        Some((number, set.entry_of(self.arena().resolve(*key)?)?))
                    }
                    Reference::Object(_) => None,
                });
            let inner_references = inner.collect();
            let archetypes = Arc::clone(&writer.references.archetypes);
            Ok((
                file,
                CopyTables {
                    references,
                    inner_references,
                    class_refs: std::mem::take(&mut writer.references.copied_classes),
                    archetypes,
                    into_new_level,
                    ..writer.copy.unwrap_or_default()
                },
            ))
        })
    }

    pub fn duplicate_level(&mut self, level: LevelId) -> Result<LevelId, DuplicateError> {
        let (file, copy) = self.capture_copy(
            SaveSet::of_level(self, self.loaded_level(level)?),
            true,
            |_| FxHashMap::default(),
        )?;
        let level = self.load_hidden(&file, Some(copy))?;
        self.enter_level(level);
        Ok(self.state.levels.id(level))
    }

    pub fn duplicate_actor(&mut self, actor: ActorId) -> Result<ActorId, DuplicateError> {
        let original = self.slot_of(actor)?;
        if !self.state.actors.is_finished(original) {
            return Err(DuplicateError::Unfinished);
        }
        if self
            .state
            .levels
            .is_closed(self.state.actors.level_of(original))
        {
            return Err(SaveError::StreamingOut.into());
        }
        let (file, copy) = self.capture_copy(
            SaveSet::of_actors(self, [original].into_iter()),
            false,
            |_| FxHashMap::default(),
        )?;
        let mut load = Load::new(
            self,
            &file,
            self.state.actors.level_of(original),
            Some(copy),
        )?;
        load.advance(self, usize::MAX);
        let (finished, copies) = (load.finish(self), load.actors(self));
        if let Err(error) = finished {
            copies
                .into_iter()
                .rev()
                .for_each(|slot| self.end_actor(slot, EndPlayReason::RemovedFromWorld));
            return Err(error.into());
        }
        let &copy = copies.first().ok_or(DuplicateError::Destroyed)?;
        let info = ActorInfo {
            core: self,
            slot: original,
        };
        let (archetype, transient) = (info.archetype().map(Arc::from), info.is_transient());
        if archetype.is_some() {
            self.state.actors.set_archetype(copy, archetype);
        }
        self.state.actors.set_transient(copy, transient);
        self.bring_in_copies(&copies);
        self.survivor(copy).map_err(|_| DuplicateError::Destroyed)
    }
}
