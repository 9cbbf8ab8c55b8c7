//! Duplicates an actor or a level: writes it onto a tape, and loads that tape.

use rustc_hash::FxHashMap;

use super::tables::CopyTables;
use crate::level::load::Load;
use crate::level::save::{LevelWriter, SaveSet};
use crate::level::{LevelFile, SaveError};
use crate::reflect::value::Node;
use crate::reflect::{DirectoryMode, LoadError};
use crate::stage::{AccessError, Core, LevelId};
use crate::storage::{ActorId, Slot};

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
    /// The copy was destroyed on its way in, for example by one of its own hooks.
    #[error("the copy was destroyed on its way in")]
    Destroyed,
}

impl Core {
    /// Writes `set` as a copy, for a [`Load`] to read. `from_file` picks the actors that are not to be
    /// copied but loaded, and gives the entry that a file has for each.
    pub(crate) fn write_copy<'f>(
        &self,
        mut set: SaveSet<'_>,
        into_new_level: bool,
        from_file: impl FnOnce(&SaveSet<'_>) -> FxHashMap<Slot, Node<'f>>,
    ) -> Result<(LevelFile, CopyTables), SaveError> {
        self.under_policy(|| {
            let mut references = self.directory();
            references.mode = DirectoryMode::Copying;
            if self.state.objects.keys().next().is_some() || set.carries_into.is_some() {
                set.name_references(self, &mut references)?;
            }
            let tables = CopyTables::new(into_new_level);
            let mut writer = LevelWriter::new(self, &set, references, Some(tables));
            writer.from_file = from_file(&set);
            writer.level()?;
            let actors = writer.copied_actors()?;
            let file = LevelFile::of_copy(writer.take_tape()?, actors);
            let mut tables = writer.copy.unwrap_or_default();
            tables.take_from(&mut writer.references, self, &set);
            Ok((file, tables))
        })
    }

    pub fn duplicate_level(&mut self, level: LevelId) -> Result<LevelId, DuplicateError> {
        let (file, copy) = self.write_copy(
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
        let set = SaveSet::of_tree(self, original);
        let originals = set.actors.clone();
        let (file, copy) = self.write_copy(set, false, |_| FxHashMap::default())?;
        let level = self.state.actors.level_of(original);
        let mut load = Load::new(self, &self.expand(&file)?, level, Some(copy));
        let copies = load.run_beside_others(self)?;
        let &copy = copies.first().ok_or(DuplicateError::Destroyed)?;
        self.name_copied_children(&originals, &copies);
        self.bring_in_copies(&copies);
        self.survivor(copy).map_err(|_| DuplicateError::Destroyed)
    }

    /// Names each copy after the copy that has constructed it, or else after the first, where the
    /// originals are named like that. A rerun finds its successors by those names.
    fn name_copied_children(&mut self, originals: &[Slot], copies: &[Slot]) {
        let original_of: FxHashMap<_, _> = copies.iter().zip(originals).collect();
        let level = self.state.actors.level_of(copies[0]);
        for copy in &copies[1..] {
            let actors = &self.state.actors;
            let name = actors.name_of(*original_of[copy]);
            let makers = std::iter::successors(Some(*copy), |&it| self.constructor_of(it));
            let name = makers.skip(1).chain([copies[0]]).find_map(|head| {
                let rest = name.strip_prefix(&*actors.name_of(**original_of.get(&head)?))?;
                (rest.starts_with('/')).then(|| format!("{}{rest}", actors.name_of(head)))
            });
            if let Some(name) = name
                && self.state.level(level).check_free_name(&name).is_ok()
            {
                self.state.actors.give_name(*copy, &name);
            }
        }
    }
}
