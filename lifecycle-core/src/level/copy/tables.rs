//! What a copy carries beside its tape.

use std::collections::HashMap;
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::level::save::SaveSet;
use crate::level::snapshot::Field;
use crate::reflect::{Class, ClassRef, Directory, EntryIndex, KeyTable, Reference};
use crate::stage::Core;
use crate::storage::Key;

/// Followed by a position in [`CopyTables::classes`]. No file holds one.
const CLASS: &str = "#class";

/// What the numbers on a copy's tape stand for. A copy has numbers in place of names, as a class
/// need not be registered, and a reference may lead to an actor that is not copied.
#[derive(Default)]
pub(crate) struct CopyTables {
    /// The classes of objects, of archetypes and of their components.
    classes: Vec<&'static Class>,
    /// What each numbered reference stands for in the original.
    references: Vec<Reference>,
    /// The numbers of the references to copied actors, each with that actor's entry. In the copy
    /// these lead to the new actors, and all others stay as they are.
    inner_references: Vec<(u32, EntryIndex)>,
    class_refs: Vec<ClassRef>,
    /// The level ids and timer ids, which a copy shares with its original.
    ids: KeyTable,
    archetypes: Arc<HashMap<String, &'static Class>>,
    /// The entries that are as a file has them, and so count as loaded.
    pub from_file: FxHashSet<EntryIndex>,
    /// The properties of some entries that keep their defaults, though the tape has values for them.
    pub unset: FxHashMap<EntryIndex, Vec<Field>>,
    /// If not, the copies go beside their originals, and so need new names.
    pub into_new_level: bool,
}

impl CopyTables {
    pub(super) fn new(into_new_level: bool) -> Self {
        Self {
            into_new_level,
            ..Self::default()
        }
    }

    pub fn name_class(&mut self, class: &'static Class) -> String {
        self.classes.push(class);
        format!("{CLASS}{}", self.classes.len() - 1)
    }

    pub fn class_named(&self, name: &str) -> Option<&'static Class> {
        self.classes
            .get(name.strip_prefix(CLASS)?.parse::<usize>().ok()?)
            .copied()
    }

    /// Takes the references and classes that `directory` has numbered while `set` was written.
    pub(super) fn take_from(&mut self, directory: &mut Directory, core: &Core, set: &SaveSet<'_>) {
        self.references = std::mem::take(&mut directory.unnamed);
        self.class_refs = std::mem::take(&mut directory.copied_classes);
        self.ids = std::mem::take(&mut directory.keys);
        self.archetypes = Arc::clone(&directory.archetypes);
        let entry_of = |reference: &Reference| match reference {
            Reference::Actor(key) => set.entry_of(core.arena().resolve(*key)?),
            Reference::Object(_) => None,
        };
        self.inner_references = (0..)
            .zip(&self.references)
            .filter_map(|(number, reference)| Some((number, entry_of(reference)?)))
            .collect();
    }

    /// Gives them to the directory of the load that reads the copy.
    pub fn move_into(&mut self, directory: &mut Directory) {
        directory.unnamed = std::mem::take(&mut self.references);
        directory.copied_classes = std::mem::take(&mut self.class_refs);
        directory.keys = std::mem::take(&mut self.ids);
        directory.archetypes = Arc::clone(&self.archetypes);
    }

    /// Points the references to copied actors at the new actors, once the load has made those.
    pub fn remap_references(&self, directory: &mut Directory) {
        for &(number, entry) in &self.inner_references {
            let target = directory.targets.get(entry.position()).copied().flatten();
            directory.unnamed[number as usize] =
                Reference::Actor(target.map_or(Key::NULL, |it| it.key));
        }
    }
}
