//! A load that tells the editor what it has made of each entry.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::steps::{Load, LoadItem};
use crate::level::LevelFile;
use crate::level::expansion::Expansion;
use crate::level::file::{EntryKind, with_level_extension};
use crate::level::property::PropertyHolder;
use crate::level::snapshot::{Composition, LifeSpan};
use crate::reflect::value::Node;
use crate::reflect::{
    EntryIndex, FileIndex, LoadError, Lookup, NameIndex, NameScopes, Reference, ScopeId, Target,
};
use crate::stage::{Core, KeepAlive, LevelIndex};
use crate::storage::{Key, Slot};

/// A level that is loaded, and still hidden.
pub(crate) struct LoadedLevel<'f> {
    pub level: LevelIndex,
    /// In the order of the file's outline.
    pub entries: Vec<LoadedEntry<'f>>,
    pub imported: Imported,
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
    /// For an instance: its objects, and then its actors. `subject` is their root.
    pub members: Option<Vec<LoadedMember>>,
}

/// An actor or object of an instance, at any depth.
pub(crate) struct LoadedMember {
    /// The key of its override, as in `inner/tent`. `None` if it, or an inner instance around it, has
    /// no name.
    pub path: Option<String>,
    pub subject: Reference,
    /// With the components that the overrides add.
    pub composition: Composition,
    /// The outer file has one of its classes at an old version.
    pub is_old: bool,
}

/// What a load has taken from other files than the outer one, beside the members of instances.
pub(crate) struct Imported {
    /// The path of each import and prefab, at any depth, from the content root.
    pub files: Vec<Arc<str>>,
    /// The name of each archetype, with the path of its file.
    pub archetypes: Vec<(String, Arc<str>)>,
    /// The objects that those hold, each with the name by which the outer file refers to it.
    pub objects: Vec<(String, Key)>,
}

/// Entries that have been added to a level in use, and are still hidden.
pub(crate) struct LoadedBeside<'f> {
    /// The objects and then the actors, in the order of the file.
    pub entries: Vec<LoadedEntry<'f>>,
    /// Each root comes before its members. They are for [`Core::bring_in_copies`].
    pub actors: Vec<Slot>,
    pub imported: Imported,
    /// Keep its objects alive, as nothing may refer to some.
    pub _kept_alive: Vec<KeepAlive>,
}

impl Core {
    /// As [`load_hidden`](Self::load_hidden).
    pub(crate) fn load_for_editing<'f>(
        &mut self,
        file: &'f LevelFile,
    ) -> Result<LoadedLevel<'f>, LoadError> {
        let expansion = self.expand(file)?;
        let level = self.state.levels.create();
        let mut load = Load::new(self, &expansion, level, None);
        load.advance(self, usize::MAX);
        let entries = load.describe_entries(file);
        if let Err(error) = load.finish(self) {
            drop(load);
            self.remove_level(level);
            return Err(error);
        }
        Ok(LoadedLevel {
            level,
            entries,
            imported: load.describe_imports(),
            tombstones: load.context.references.tombstones.unwrap_or(Key::NULL),
            _kept_alive: load.kept_alive,
        })
    }

    /// Adds the entries of `file` to `level`, and reads its prefabs anew. `outside` is asked for each
    /// word that names nothing in the file, and gives the actor or object that the level's text calls
    /// so. Tombstones are read as `tombstones`.
    pub(crate) fn load_beside_for_editing<'f>(
        &mut self,
        level: LevelIndex,
        file: &'f LevelFile,
        tombstones: Key,
        outside: impl Fn(&Self, &str) -> Option<Reference>,
    ) -> Result<LoadedBeside<'f>, LoadError> {
        let expansion = self.expand(file)?;

        let mut names = NameIndex::new();
        let mut targets = Vec::new();
        for word in file.tape().root().descendants().filter_map(Node::word) {
            if let Some(target) = outside(self, word).and_then(|it| self.target_of(it)) {
                names.insert(
                    word.into(),
                    EntryIndex::new(expansion.len() + targets.len()),
                );
                targets.push(Some(target));
            }
        }
        let mut load = Load::beside_others(self, &expansion, level, None);
        if let Some(joining) = &mut load.joining {
            joining.outside_targets = targets;
        }
        let references = &mut load.context.references;
        references.name_scopes = Some(Arc::new(NamesInLevel { expansion, names }));
        references.archetypes = Arc::clone(&self.directory().archetypes);
        references.tombstones = Some(tombstones);
        let actors = load.run_beside_others(self)?;
        Ok(LoadedBeside {
            entries: load.describe_entries(file),
            actors,
            imported: load.describe_imports(),
            _kept_alive: load.kept_alive,
        })
    }

    /// Adds to `level` the archetypes that `file` imports. It has no entries of its own.
    pub(crate) fn import_for_editing(
        &mut self,
        level: LevelIndex,
        file: &LevelFile,
    ) -> Result<Imported, LoadError> {
        let expansion = self.expand(file)?;
        let mut load = Load::beside_others(self, &expansion, level, None);
        load.run_beside_others(self)?;
        Ok(load.describe_imports())
    }

    /// The path of each file that `file` uses, at any depth, from the content root.
    pub(crate) fn files_used_by(&self, file: &LevelFile) -> Result<Vec<Arc<str>>, LoadError> {
        let expansion = self.expand(file)?;
        let inner = expansion.files().skip(1);
        Ok(inner
            .map(|it| Arc::clone(expansion.path_of(it.0)))
            .collect())
    }

    /// Where the file is that has this path from the content root.
    pub(crate) fn content_path(&self, path: &str) -> PathBuf {
        self.content_root().on_disk(path)
    }

    /// Where to write a new file that levels are to call `path`, and that path with its extension.
    pub(crate) fn new_content_file(&self, path: &str) -> Result<(PathBuf, String), LoadError> {
        let path = with_level_extension(Path::new(path))
            .to_string_lossy()
            .into_owned();
        Ok((self.content_root().place_for(&path)?, path))
    }

    /// `None` if it is gone.
    fn target_of(&self, reference: Reference) -> Option<Target> {
        let (key, class) = match reference {
            Reference::Actor(key) => (key, self.state.actors.class_of(self.arena().resolve(key)?)),
            Reference::Object(key) => (key, self.state.objects.describe(key)?.0),
        };
        Some(Target { key, class })
    }
}

/// The names of a file, and around them those of the level that it joins.
struct NamesInLevel {
    expansion: Arc<Expansion>,
    names: NameIndex,
}

impl NameScopes for NamesInLevel {
    fn look_up(&self, scope: ScopeId, name: &str) -> Lookup {
        match (self.expansion.look_up(scope, name), self.names.get(name)) {
            (Lookup::Unknown { .. }, Some(&at)) if scope == ScopeId::OUTER => Lookup::Found(at),
            (found, _) => found,
        }
    }

    fn member_called(&self, scope: ScopeId, name: &str) -> Option<String> {
        self.expansion.member_called(scope, name)
    }
}

impl Load {
    /// The entries of the outer `file`. One that has failed is left out, and fails the load.
    fn describe_entries<'f>(&self, file: &'f LevelFile) -> Vec<LoadedEntry<'f>> {
        let view = file.view();
        let archetypes = self.expansion.archetype_items(FileIndex::OUTER);
        let described = (0..)
            .zip(&view.outline.entries)
            .filter_map(|(position, entry)| {
                let index = EntryIndex::new(position);
                let item = match entry.kind {
                    EntryKind::Archetype => archetypes.start + position,
                    _ => self.expansion.item_of(ScopeId::OUTER, index),
                };
                let item = self.items.get(item)?.as_ref()?;
                let members = self.expansion.scope_below(ScopeId::OUTER, index);
                Some(LoadedEntry {
                    node: view.node(entry.keyed()?.node),
                    name: entry.name.map(|it| view.word(it)),
                    subject: item.subject(),
                    composition: item.composition.clone(),
                    life_span: entry.attributes.life_span,
                    constructed_by: entry.attributes.constructed_by.map(|it| view.word(it)),
                    is_constructed: entry.attributes.constructed,
                    is_old: self.is_old_in_outer_file(item),
                    members: members.map(|scope| self.describe_members(scope)),
                })
            });
        described.collect()
    }

    fn describe_members(&self, instance: ScopeId) -> Vec<LoadedMember> {
        let described = self.expansion.members_of(instance).filter_map(|position| {
            let item = self.items.get(position)?.as_ref()?;
            let path = (self.expansion).path_to(self.expansion.layer_of(position), Some(""));
            Some(LoadedMember {
                path: path.and_then(|it| Some(it.split_once('/')?.1.to_owned())),
                subject: item.subject()?,
                composition: item.composition.clone(),
                is_old: self.is_old_in_outer_file(item),
            })
        });
        described.collect()
    }

    fn describe_imports(&self) -> Imported {
        let expansion = &*self.expansion;
        let path_of = |file| Arc::clone(expansion.path_of(file));
        let archetypes = (0..expansion.archetype_items(FileIndex::OUTER).start)
            .map(|item| expansion.layer_of(item))
            .filter_map(|it| Some((it.name()?.to_owned(), path_of(it.scope.file))));
        let objects = expansion.shared_object_items().filter_map(|item| {
            let object = self.context.references.targets[item]?;
            Some((expansion.layer_of(item).name()?.to_owned(), object.key))
        });
        Imported {
            files: expansion.files().skip(1).map(|it| path_of(it.0)).collect(),
            archetypes: archetypes.collect(),
            objects: objects.collect(),
        }
    }

    fn is_old_in_outer_file(&self, item: &LoadItem) -> bool {
        let versions = self.versions.of_file(Some(FileIndex::OUTER));
        item.composition.members().any(|it| versions.is_old(it.1))
    }
}

impl LoadItem {
    fn subject(&self) -> Option<Reference> {
        match self.holder {
            PropertyHolder::Actor(actor) => Some(Reference::Actor(actor.0)),
            PropertyHolder::Object(key) => Some(Reference::Object(key)),
            PropertyHolder::Specimen { .. } => None,
        }
    }
}
