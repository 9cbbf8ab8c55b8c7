//! The scopes of a load, and the order of all that it makes.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use super::content::ContentRoot;
use super::files::UsedFile;
use super::reader::{ArchetypeIndex, Reader};
use crate::level::LevelFile;
use crate::reflect::{EntryIndex, FileIndex, LoadError, ScopeId};

/// All that one load makes, in order. An *item* is an archetype, object or actor to make, and is
/// known by its position:
///
/// 1. the archetypes of each file, inner files first;
/// 2. the objects that the archetypes of the inner files hold;
/// 3. the objects of the outer file, and those of each instance;
/// 4. the actors, with the members of each instance right after its root.
///
/// So the items of a level that uses no other file are its entries.
pub(crate) struct Expansion {
    pub(super) files: Vec<UsedFile>,
    /// The outer file's, then each instance's in the order of their roots, and then a *shared* one for
    /// each inner file, in which the level's own copies of its archetypes are read.
    scopes: Vec<Scope>,
    /// The scope and entry of each item. Empty if there is only one file.
    items: Vec<(ScopeId, EntryIndex)>,
    pub(super) archetypes: ArchetypeIndex,
    /// Each path that the files have written, with the file that it has led to.
    pub(super) spellings: Vec<(Arc<str>, FileIndex)>,
    /// The items of part 2, by their names, with their files.
    pub(super) shared_objects: HashMap<Box<str>, Vec<(FileIndex, EntryIndex)>>,
    /// The item of the first archetype of each file.
    first_archetypes: Vec<usize>,
    archetype_count: usize,
    len: usize,
}

/// See [`ScopeId`].
#[derive(Clone, Copy, Default)]
pub(super) struct Scope {
    /// For an instance: the scope that places it, and its position among that file's placements.
    pub placed_by: Option<(ScopeId, u32)>,
    /// The item of its first object. The others follow.
    first_object: u32,
    /// The item of its first actor. In an instance, the one before it is the root.
    pub first_actor: u32,
    /// The entry of this instance, or of one around it, has overrides.
    pub has_overrides: bool,
}

impl Expansion {
    /// Reads the files that `outer` names, and theirs.
    pub fn read(outer: &LevelFile, content: &ContentRoot) -> Result<Arc<Self>, LoadError> {
        let files = Reader::read(outer, content)?;
        let outline = outer.view().outline;
        let mut expansion = Self {
            first_archetypes: vec![0; files.list.len()],
            files: files.list,
            scopes: vec![Scope::default()],
            items: Vec::new(),
            archetypes: files.archetypes,
            spellings: files.spellings,
            shared_objects: HashMap::new(),
            archetype_count: outline.archetypes.len(),
            len: outline.entries.len(),
        };
        if expansion.has_inner_files() {
            expansion.list_items(&files.innermost_first);
        }
        Ok(Arc::new(expansion))
    }

    fn list_items(&mut self, innermost_first: &[FileIndex]) {
        let size = self.files[0].size;
        let scope_count = size.instances as usize + self.files.len();
        self.scopes.resize(scope_count, Scope::default());
        for &file in innermost_first {
            self.first_archetypes[file.position()] = self.items.len();
            let scope = self.shared_scope(file);
            let entries = 0..self.file(file).view().outline.archetypes.len();
            (self.items).extend(entries.map(|it| (scope, EntryIndex::new(it))));
        }
        self.archetype_count = self.items.len();
        for &file in innermost_first.iter().filter(|&&it| it != FileIndex::OUTER) {
            let scope = self.shared_scope(file);
            let used = &self.files[file.position()];
            for entry in used.held_objects() {
                let name = used.view().outline.entry(entry).name;
                let name = name.map_or("", |it| used.view().word(it));
                let homes = self.shared_objects.entry(name.into()).or_default();
                homes.push((file, EntryIndex::new(self.items.len())));
                self.items.push((scope, entry));
            }
        }
        let first_object = self.items.len();
        let first_actor = first_object + size.objects as usize;
        self.len = first_actor + size.actors as usize;
        (self.items).resize(self.len, (ScopeId::OUTER, EntryIndex::new(0)));
        self.scopes[0].first_object = first_object as u32;
        self.scopes[0].first_actor = first_actor as u32;
        let mut open = vec![ScopeId::OUTER];
        while let Some(scope) = open.pop() {
            self.list_scope(scope, &mut open);
        }
    }

    /// Fills in the items of a scope, and adds the scopes of its instances to `open`.
    fn list_scope(&mut self, id: ScopeId, open: &mut Vec<ScopeId>) {
        let scope = *self.scope(id);
        let file = &self.files[id.file.position()];
        let outline = file.view().outline;
        let objects = outline.archetypes.len()..file.first_actor;
        let inner_objects = scope.first_object + objects.len() as u32;
        for (item, entry) in (scope.first_object as usize..).zip(objects) {
            self.items[item] = (id, EntryIndex::new(entry));
        }
        let mut placements = (0..).zip(&file.placements).peekable();
        let mut item = scope.first_actor;
        for entry in (file.first_actor..outline.entries.len()).map(EntryIndex::new) {
            self.items[item as usize] = (id, entry);
            item += 1;
            if let Some((position, placement)) = placements.next_if(|it| it.1.entry == entry) {
                let index = id.index + 1 + placement.before.instances;
                self.scopes[index as usize] = Scope {
                    placed_by: Some((id, position)),
                    first_object: inner_objects + placement.before.objects,
                    first_actor: item,
                    has_overrides: scope.has_overrides || !placement.overrides.is_empty(),
                };
                let file = placement.prefab;
                open.push(ScopeId { index, file });
                item += placement.through.actors - placement.before.actors;
            }
        }
    }

    /// How many items there are.
    pub fn len(&self) -> usize {
        self.len
    }

    /// How many of the items, from the first on, are archetypes.
    pub fn archetype_count(&self) -> usize {
        self.archetype_count
    }

    /// How many of the items may have a name.
    pub fn name_count(&self) -> usize {
        let outline = self.files[0].view().outline;
        outline.names.len() + self.len - outline.entries.len()
    }

    #[inline]
    pub fn has_inner_files(&self) -> bool {
        self.files.len() > 1
    }

    /// Every file, the outer one first.
    pub fn files(&self) -> impl Iterator<Item = (FileIndex, &LevelFile)> {
        (0..)
            .map(FileIndex)
            .zip(self.files.iter().map(|it| &it.file))
    }

    /// The path of an inner file, from the content root.
    pub fn path_of(&self, file: FileIndex) -> &Arc<str> {
        &self.file(file).path
    }

    /// The file that was asked for.
    pub fn outer(&self) -> &LevelFile {
        &self.files[0].file
    }

    /// The items that are the objects which the archetypes of inner files hold.
    pub fn shared_object_items(&self) -> Range<usize> {
        let end = self.scopes[0].first_object as usize;
        self.archetype_count..end.max(self.archetype_count)
    }

    #[inline]
    pub(super) fn file(&self, index: FileIndex) -> &UsedFile {
        &self.files[index.position()]
    }

    #[inline]
    pub(super) fn scope(&self, id: ScopeId) -> &Scope {
        &self.scopes[id.index as usize]
    }

    /// The scope in which the archetypes of `file` are read, outside its instances.
    pub fn shared_scope(&self, file: FileIndex) -> ScopeId {
        match file {
            FileIndex::OUTER => ScopeId::OUTER,
            _ => ScopeId {
                index: self.files[0].size.instances + file.0,
                file,
            },
        }
    }

    /// Whether it is the shared scope of an inner file.
    pub fn is_shared(&self, scope: ScopeId) -> bool {
        scope.index > self.files[0].size.instances
    }

    /// The scope and the entry of an item.
    #[inline]
    pub fn item(&self, item: usize) -> (ScopeId, EntryIndex) {
        let plain = (ScopeId::OUTER, EntryIndex::new(item));
        self.items.get(item).copied().unwrap_or(plain)
    }

    /// The items that are the archetypes of `file`.
    pub fn archetype_items(&self, file: FileIndex) -> Range<usize> {
        let first = self.first_archetypes[file.position()];
        first..first + self.file(file).view().outline.archetypes.len()
    }

    /// The item of an actor or object, in a scope that is not shared.
    #[inline]
    pub fn item_of(&self, id: ScopeId, entry: EntryIndex) -> usize {
        if !self.has_inner_files() {
            return entry.position();
        }
        let scope = self.scope(id);
        let file = self.file(id.file);
        match entry.position().checked_sub(file.first_actor) {
            Some(actors) => {
                actors + (scope.first_actor + file.placed_before(entry).actors) as usize
            }
            None => {
                let objects = entry.position() - file.view().outline.archetypes.len();
                scope.first_object as usize + objects
            }
        }
    }

    /// For the scope of an instance: the item of its root.
    #[inline]
    pub fn root_of(&self, id: ScopeId) -> Option<usize> {
        let scope = self.scope(id);
        scope.placed_by.map(|_| scope.first_actor as usize - 1)
    }

    /// For the root of an instance, which is at `entry` in `scope`: the scope of its members.
    #[cfg(feature = "editor")]
    pub fn scope_below(&self, scope: ScopeId, entry: EntryIndex) -> Option<ScopeId> {
        let placements = &self.file(scope.file).placements;
        let found = placements.binary_search_by_key(&entry, |it| it.entry);
        let placement = &placements[found.ok()?];
        Some(ScopeId {
            index: scope.index + 1 + placement.before.instances,
            file: placement.prefab,
        })
    }

    /// The items of an instance's objects and of its actors, with those of the instances in it.
    #[cfg(feature = "editor")]
    pub fn members_of(&self, id: ScopeId) -> impl Iterator<Item = usize> + use<> {
        let scope = self.scope(id);
        let size = self.file(id.file).size;
        let objects = scope.first_object..scope.first_object + size.objects;
        let actors = scope.first_actor..scope.first_actor + size.actors;
        objects.chain(actors).map(|it| it as usize)
    }
}
