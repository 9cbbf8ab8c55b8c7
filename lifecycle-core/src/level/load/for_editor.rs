//! A load that tells the editor what it has made of each entry.

use super::steps::Load;
use crate::level::LevelFile;
use crate::level::property::PropertyHolder;
use crate::level::snapshot::{Composition, LifeSpan};
use crate::reflect::value::Node;
use crate::reflect::{LoadError, Reference};
use crate::stage::{Core, KeepAlive, LevelIndex};
use crate::storage::Key;

/// A level that is loaded, and still hidden.
pub(crate) struct LoadedLevel<'f> {
    pub level: LevelIndex,
    /// In the order of the file's outline.
    pub entries: Vec<LoadedEntry<'f>>,
    /// The file's tombstones were read as this key, each with its number as the generation.
    pub tombstones: Key,
    /// Keep its objects alive, as nothing may refer to some.
    pub _kept_alive: Vec<KeepAlive>,
}

pub(crate) struct LoadedEntry<'f> {
    pub node: Node<'f>,
    pub name: Option<&'f str>,
    /// `None` for an archetype.
    pub subject: Option<Reference>,
    /// Its `archetype` is the one that the entry names as its class.
    pub composition: Composition,
    pub life_span: LifeSpan,
    pub constructed_by: Option<&'f str>,
    /// It says `constructed: true`.
    pub is_constructed: bool,
    /// The file has one of its classes at an old version.
    pub is_old: bool,
}

impl Core {
    /// As [`load_hidden`](Self::load_hidden).
    pub(crate) fn load_for_editing<'f>(
        &mut self,
        file: &'f LevelFile,
    ) -> Result<LoadedLevel<'f>, LoadError> {
        let level = self.state.levels.create();
        let loaded = Load::new(self, file, level, None).and_then(|mut load| {
            load.advance(self, usize::MAX);
            let entries = load.describe_entries(file)?;
            load.finish(self)?;
            Ok(LoadedLevel {
                level,
                entries,
                tombstones: load.context.references.tombstones.unwrap_or(Key::NULL),
                _kept_alive: load.kept_alive,
            })
        });
        loaded.inspect_err(|_| self.remove_level(level))
    }
}

impl Load {
    /// An entry that has failed is left out. The load then fails as a whole.
    fn describe_entries<'f>(&self, file: &'f LevelFile) -> Result<Vec<LoadedEntry<'f>>, LoadError> {
        let word = |node| file.tape().node(node).word();
        let pairs = file.outline()?.entries.iter().zip(&self.items);
        let described = pairs.filter_map(|(entry, item)| {
            let item = item.as_ref()?;
            Some(LoadedEntry {
                node: file.tape().node(entry.keyed()?.node),
                name: entry.name.and_then(word),
                subject: match item.holder {
                    PropertyHolder::Actor(actor) => Some(Reference::Actor(actor.0)),
                    PropertyHolder::Object(key) => Some(Reference::Object(key)),
                    PropertyHolder::Specimen { .. } => None,
                },
                composition: item.composition.clone(),
                life_span: entry.attributes.life_span,
                constructed_by: entry.attributes.constructed_by.and_then(word),
                is_constructed: entry.attributes.constructed,
                is_old: item
                    .composition
                    .members()
                    .any(|(_, class)| self.versions.is_old(class)),
            })
        });
        Ok(described.collect())
    }
}
