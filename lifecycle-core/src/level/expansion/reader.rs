//! Reads every file that a level names, and checks how they fit together.
//!
//! Sizes are added up file by file, so a level that would expand too far is refused before anything
//! has been expanded.

use std::collections::HashMap;
use std::sync::Arc;

use super::content::ContentRoot;
use super::errors::{first_uses, place_in_files};
use super::files::{Address, Placement, Size, Use, UsedFile, descend};
use crate::level::file::{Entry, EntryKind, FileView, InstanceEntry, Problems, problem};
use crate::level::{
    LevelFile, MAX_BYTES, MAX_ENTRIES, MAX_EXPANDED_BYTES, MAX_FILE_DEPTH, MAX_FILES, MAX_PROBLEMS,
};
use crate::reflect::value::Node;
use crate::reflect::{
    DidYouMean, EntryIndex, FileIndex, LoadError, LoadProblem, ScopeId, UseKind, closest,
};

/// The file and entry of each archetype of a load, by its name.
pub(super) type ArchetypeIndex = HashMap<Box<str>, (FileIndex, EntryIndex)>;

/// The files of a level, which fit together.
pub(super) struct Files {
    pub list: Vec<UsedFile>,
    /// Each file comes after those that it uses.
    pub innermost_first: Vec<FileIndex>,
    /// Empty if there is only one file, whose outline has the same.
    pub archetypes: ArchetypeIndex,
    /// Each path that the files have written, with the file that it has led to.
    pub spellings: Vec<(Arc<str>, FileIndex)>,
}

pub(super) struct Reader<'a> {
    content: &'a ContentRoot,
    files: Files,
    /// By each path that has led to it. `None` for a file that could not be read.
    by_path: HashMap<Arc<str>, Option<FileIndex>>,
    /// The files whose uses are being followed, outermost first.
    open: Vec<FileIndex>,
    /// Of all files but the outer one.
    bytes: usize,
    archetype_count: usize,
    problems: Problems,
    /// The problems inside files that could not be read, which have their places already.
    unreadable: Vec<LoadProblem>,
}

impl<'a> Reader<'a> {
    pub fn read(outer: &LevelFile, content: &'a ContentRoot) -> Result<Files, LoadError> {
        let outline = outer.outline()?;
        let mut files = Files {
            list: vec![UsedFile::new(outer.clone(), Arc::default(), None)],
            innermost_first: Vec::new(),
            archetypes: HashMap::new(),
            spellings: Vec::new(),
        };
        if outline.imports.is_empty() && outline.instances.is_empty() {
            files.innermost_first.push(FileIndex::OUTER);
            return Ok(files);
        }
        let mut reader = Self {
            content,
            files,
            by_path: HashMap::new(),
            open: Vec::new(),
            bytes: 0,
            archetype_count: 0,
            problems: Problems::default(),
            unreadable: Vec::new(),
        };
        if let Some(path) = outer.path().and_then(|it| content.path_of(it).ok()) {
            reader.files.list[0].path = Arc::clone(&path);
            reader.by_path.insert(path, Some(FileIndex::OUTER));
        }
        reader.follow_uses(FileIndex::OUTER);
        reader.finish()
    }

    fn finish(mut self) -> Result<Files, LoadError> {
        let spellings = self.by_path.into_iter();
        self.files.spellings = Vec::from_iter(spellings.filter_map(|it| Some((it.0, it.1?))));
        let list = &self.files.list;
        let mut problems = self.unreadable;
        let chain = |scope: ScopeId| first_uses(list, scope.file);
        if let Err(error) = place_in_files(self.problems, list, chain) {
            problems.extend(error.problems);
        }
        if problems.is_empty() {
            return Ok(self.files);
        }
        problems.truncate(MAX_PROBLEMS);
        Err(LoadError {
            truncated: problems.len() == MAX_PROBLEMS,
            problems,
        })
    }

    fn file(&self, index: FileIndex) -> &UsedFile {
        &self.files.list[index.position()]
    }

    fn file_mut(&mut self, index: FileIndex) -> &mut UsedFile {
        &mut self.files.list[index.position()]
    }

    fn has_failed(&self) -> bool {
        self.problems.len() + self.unreadable.len() > 0
    }

    fn is_full(&self) -> bool {
        self.problems.len() + self.unreadable.len() >= MAX_PROBLEMS
    }

    fn report(&mut self, file: FileIndex, node: Node<'_>, message: impl std::fmt::Display) {
        self.problems.scope = ScopeId { index: 0, file };
        self.problems.add(problem(node, message));
    }

    /// Reads the files that `index` names, and theirs. This recurses once for each level of nesting.
    fn follow_uses(&mut self, index: FileIndex) {
        let file = self.file(index).file.clone();
        let view = file.view();
        self.open.push(index);
        for &path in &view.outline.imports {
            if let Some(import) = self.use_file(index, view.node(path), UseKind::Imported) {
                self.file_mut(import).is_imported = true;
            }
        }
        for instance in &view.outline.instances {
            if let Some(prefab) = self.use_file(index, view.node(instance.path), UseKind::Placed) {
                self.place(index, view, instance, prefab);
            }
        }
        self.open.pop();
        self.files.innermost_first.push(index);
        self.index_archetypes(index, view);
    }

    /// The file whose path `user` has at `node`. `None` if a problem has been reported.
    fn use_file(&mut self, user: FileIndex, node: Node<'_>, kind: UseKind) -> Option<FileIndex> {
        if self.is_full() {
            return None;
        }
        let written = node.word().unwrap_or_default();
        let used = match self.by_path.get(written) {
            Some(&known) => known,
            None => {
                let found = self.find_file(user, node, kind);
                self.by_path.insert(written.into(), found);
                found
            }
        }?;
        if let Some(start) = self.open.iter().position(|&it| it == used) {
            let circle = self.open[start..].iter().chain([&used]);
            let circle: Vec<_> = circle.map(|&it| &*self.file(it).path).collect();
            let message = format!(
                "files go round in a circle: {}; take one of them out of it",
                circle.join(" -> ")
            );
            self.report(user, node, message);
            return None;
        }
        let height = self.file(used).height + 1;
        if self.open.len() + height > MAX_FILE_DEPTH {
            self.report(user, node, too_deep());
            return None;
        }
        let mut uses = std::mem::take(&mut self.file_mut(user).uses);
        uses.add(used, &self.file(used).uses);
        let user = self.file_mut(user);
        user.uses = uses;
        user.height = user.height.max(height);
        Some(used)
    }

    /// As [`use_file`](Self::use_file), for a spelling of a path that has not been met before.
    fn find_file(&mut self, user: FileIndex, node: Node<'_>, kind: UseKind) -> Option<FileIndex> {
        let written = node.word().unwrap_or_default();
        let path = (self.content.locate(written))
            .map_err(|error| self.report(user, node, format_args!("`{written}` {error}")))
            .ok()?;
        if let Some(&known) = self.by_path.get(&path) {
            return known;
        }
        let first_use = Use {
            file: user,
            node: node.index(),
            kind,
        };
        let added = self.add_file(&path, first_use, node);
        self.by_path.insert(path, added);
        self.follow_uses(added?);
        added
    }

    fn add_file(&mut self, path: &Arc<str>, first_use: Use, node: Node<'_>) -> Option<FileIndex> {
        let refusal = if self.open.len() == MAX_FILE_DEPTH {
            Some(too_deep())
        } else if self.files.list.len() == MAX_FILES {
            Some(format!(
                "the level uses more files than the limit of {MAX_FILES}"
            ))
        } else if self.bytes > MAX_BYTES {
            // This has been reported, at the file that went past the limit.
            return None;
        } else {
            None
        };
        if let Some(message) = refusal {
            self.report(first_use.file, node, message);
            return None;
        }
        let file = match self.content.read(path) {
            Ok(file) => file,
            Err(mut error) => {
                let mut chain = vec![first_use];
                chain.extend(first_uses(&self.files.list, first_use.file));
                super::errors::set_chain(&mut error.problems, &self.files.list, &chain);
                self.unreadable.append(&mut error.problems);
                return None;
            }
        };
        self.bytes += file.source().map_or(0, |it| it.text.len());
        if self.bytes > MAX_BYTES {
            let limit = MAX_BYTES >> 20;
            let message = format_args!(
                "the files that the level uses are together larger than the limit of {limit} MiB"
            );
            self.report(first_use.file, node, message);
            return None;
        }
        let used = UsedFile::new(file, Arc::clone(path), Some(first_use));
        self.files.list.push(used);
        Some(FileIndex(self.files.list.len() as u32 - 1))
    }

    /// Adds an instance of `prefab` to the file `index`.
    fn place(
        &mut self,
        index: FileIndex,
        view: FileView<'_>,
        instance: &InstanceEntry,
        prefab: FileIndex,
    ) {
        // What is wrong inside a prefab would only be reported again for each file around it.
        if self.has_failed() && !self.is_complete(prefab) {
            return;
        }
        let name = view.outline.entry(instance.entry).name;
        let prefix = name.map_or(0, |it| view.word(it).len()) as u64;
        let inner = self.file(prefab).size;
        let size = inner
            + Size {
                instances: 1,
                bytes: prefix * (u64::from(inner.actors) + u64::from(inner.objects)),
                ..Size::default()
            };
        if let Some(excess) = excess(self.file(index).size + size) {
            let message = format_args!(
                "with its prefabs written out, this file {excess}; place fewer, or split the level into streamed ones"
            );
            if self.is_complete_before(index, instance) {
                self.report(index, view.node(instance.path), message);
            }
            return;
        }
        let overrides = instance.overrides.iter().enumerate();
        let mut overrides: Vec<_> = overrides
            .filter_map(|(position, it)| Some((self.member(index, view, it, prefab)?, position)))
            .collect();
        overrides.sort_unstable();
        let file = self.file_mut(index);
        let before = file.placed_before(instance.entry);
        file.size = file.size + size;
        file.placements.push(Placement {
            entry: instance.entry,
            prefab,
            before,
            through: before + size,
            overrides,
        });
    }

    /// Whether every instance of a file has been placed.
    fn is_complete(&self, index: FileIndex) -> bool {
        let file = self.file(index);
        file.placements.len() == file.view().outline.instances.len()
    }

    /// Whether every instance of a file has been placed, up to `instance`.
    fn is_complete_before(&self, index: FileIndex, instance: &InstanceEntry) -> bool {
        let file = self.file(index);
        file.view().outline.instances[file.placements.len()].entry == instance.entry
    }

    /// The member of an instance of `prefab` that an override in the file `index` is for.
    fn member(
        &mut self,
        index: FileIndex,
        view: FileView<'_>,
        entry: &Entry,
        prefab: FileIndex,
    ) -> Option<Address> {
        if self.is_full() {
            return None;
        }
        let key = view.node(entry.place());
        let path = key.word().unwrap_or_default();
        let (file, scope, rest) = descend(&self.files.list, prefab, path);
        let outline = self.file(file).view().outline;
        let Some(&member) = outline.names.get(rest) else {
            let close = closest(rest, outline.names.keys().map(|it| &**it));
            let close = close.map(|it| format!("{}{it}", &path[..path.len() - rest.len()]));
            let message = format!(
                "`{}` has no actor or object `{rest}` to override{}",
                self.file(file).path,
                DidYouMean(close.as_ref())
            );
            self.report(index, key, message);
            return None;
        };
        let attributes = &outline.entry(member).attributes;
        if attributes.constructed_by.is_some() {
            let message = format_args!(
                "`{path}` is made anew by a construction on each load; override the actor that constructs it"
            );
            self.report(index, key, message);
        } else if outline.entry(member).kind == EntryKind::Object {
            let keys = view.node(entry.keyed()?.node).untagged().entries();
            for (key, _) in keys.filter(|(key, _)| key.word() != Some("properties")) {
                let message = format_args!("`{path}` is an object, and has only `properties`");
                self.report(index, key, message);
            }
        }
        Some(Address {
            scope,
            entry: member,
        })
    }

    /// A level has one table of archetypes, so no two of its files may give the same name.
    fn index_archetypes(&mut self, index: FileIndex, view: FileView<'_>) {
        let entries = view.outline.entries[..view.outline.archetypes.len()].iter();
        for (position, name) in entries.filter_map(|it| it.name).enumerate() {
            let word = view.word(name);
            self.archetype_count += 1;
            if self.is_full() || self.archetype_count > MAX_ENTRIES + 1 {
                return;
            }
            if self.archetype_count > MAX_ENTRIES {
                let message = format_args!(
                    "the files of the level have more archetypes than the limit of {MAX_ENTRIES}"
                );
                self.report(index, view.node(name), message);
            } else if let Some(&(file, entry)) = self.files.archetypes.get(word) {
                let other = super::errors::describe_entry(&self.files.list, file, entry);
                let message = format_args!(
                    "the archetype `{word}` is also at {other}; rename one, or move it to a file that both import"
                );
                self.report(index, view.node(name), message);
            } else {
                let place = (index, EntryIndex::new(position));
                self.files.archetypes.insert(word.into(), place);
            }
        }
    }
}

fn too_deep() -> String {
    format!("files are nested deeper than the limit of {MAX_FILE_DEPTH}")
}

/// The limit that `size` is past, as a clause.
fn excess(size: Size) -> Option<String> {
    if size.actors as usize > MAX_ENTRIES {
        Some(format!("has more actors than the limit of {MAX_ENTRIES}"))
    } else if size.objects as usize > MAX_ENTRIES {
        Some(format!("has more objects than the limit of {MAX_ENTRIES}"))
    } else if size.bytes > MAX_EXPANDED_BYTES {
        Some(format!(
            "is larger than the limit of {} GiB",
            MAX_EXPANDED_BYTES >> 30
        ))
    } else {
        None
    }
}
