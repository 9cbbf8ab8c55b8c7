//! What is known about each file of a load, however often it is used.

use std::ops::Add;
use std::sync::Arc;

use crate::level::LevelFile;
use crate::level::file::{EntryKind, FileView};
use crate::reflect::value::NodeIndex;
use crate::reflect::{EntryIndex, FileIndex, UseKind};

/// One file of a load.
pub(super) struct UsedFile {
    /// Its outline has been read without a problem.
    pub file: LevelFile,
    /// From the content root. Empty for an outer file that is not known to be there.
    pub path: Arc<str>,
    /// Where the search first came upon it. `None` for the outer file.
    pub first_use: Option<Use>,
    /// Some file has it in `imports`.
    pub is_imported: bool,
    /// The entry of its first actor, which follows its archetypes and objects.
    pub first_actor: usize,
    /// One for each of its outline's `instances`.
    pub placements: Vec<Placement>,
    /// The files that it imports or places, at any depth.
    pub uses: FileSet,
    /// The longest chain of files below it.
    pub height: usize,
    /// What one instance of it holds.
    pub size: Size,
}

/// The place where one file names another.
#[derive(Clone, Copy)]
pub(super) struct Use {
    pub file: FileIndex,
    pub node: NodeIndex,
    pub kind: UseKind,
}

/// An entry that places a prefab.
pub(super) struct Placement {
    pub entry: EntryIndex,
    pub prefab: FileIndex,
    /// What the file's earlier instances hold.
    pub before: Size,
    /// What this one and the earlier ones hold.
    pub through: Size,
    /// The member that each override is for, with its position in the entry's `overrides`. Sorted.
    pub overrides: Vec<(Address, usize)>,
}

/// An entry as seen from a scope: it is in the scope whose index is `scope` higher.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Address {
    pub scope: u32,
    pub entry: EntryIndex,
}

/// How much some entries come to, with all their instances written out. The sums saturate.
#[derive(Clone, Copy, Default)]
pub(super) struct Size {
    pub actors: u32,
    pub objects: u32,
    pub instances: u32,
    pub bytes: u64,
}

impl Add for Size {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            actors: self.actors.saturating_add(other.actors),
            objects: self.objects.saturating_add(other.objects),
            instances: self.instances.saturating_add(other.instances),
            bytes: self.bytes.saturating_add(other.bytes),
        }
    }
}

/// Some files, as a bit for each.
#[derive(Clone, Default)]
pub(super) struct FileSet(Vec<u64>);

impl FileSet {
    pub fn contains(&self, file: FileIndex) -> bool {
        let word = self.0.get(file.position() / 64);
        word.is_some_and(|word| word & 1 << (file.0 % 64) != 0)
    }

    /// Adds `file`, and the files that it `uses`.
    pub fn add(&mut self, file: FileIndex, uses: &Self) {
        if self.contains(file) {
            return;
        }
        let words = uses.0.len().max(file.position() / 64 + 1);
        self.0.resize(words.max(self.0.len()), 0);
        self.0[file.position() / 64] |= 1 << (file.0 % 64);
        for (word, more) in self.0.iter_mut().zip(&uses.0) {
            *word |= more;
        }
    }
}

impl UsedFile {
    /// As it is before the files that it names have been read.
    pub fn new(file: LevelFile, path: Arc<str>, first_use: Option<Use>) -> Self {
        let outline = file.view().outline;
        let first_actor = (outline.entries).partition_point(|it| it.kind != EntryKind::Actor);
        let size = Size {
            actors: (outline.entries.len() - first_actor) as u32,
            objects: (first_actor - outline.archetypes.len()) as u32,
            instances: 0,
            bytes: file.source().map_or(0, |it| it.text.len() as u64),
        };
        Self {
            file,
            path,
            first_use,
            is_imported: false,
            first_actor,
            placements: Vec::new(),
            uses: FileSet::default(),
            height: 0,
            size,
        }
    }

    #[inline]
    pub fn view(&self) -> FileView<'_> {
        self.file.view()
    }

    /// What the instances among the entries before `entry` hold.
    #[inline]
    pub fn placed_before(&self, entry: EntryIndex) -> Size {
        let earlier = self.placements.partition_point(|it| it.entry < entry);
        (self.placements[..earlier].last()).map_or_else(Size::default, |it| it.through)
    }

    /// The instance that `name` starts with, and the rest of the name.
    pub fn instance_in<'n>(&self, name: &'n str) -> Option<(&Placement, &'n str)> {
        let (head, rest) = name.split_once('/')?;
        let entry = self.view().outline.names.get(head)?;
        let found = self.placements.binary_search_by_key(entry, |it| it.entry);
        Some((&self.placements[found.ok()?], rest))
    }

    /// The objects that its archetypes hold, directly or through other objects, in the order of the
    /// file. No class is known here, so any word that is the name of an object counts.
    pub fn held_objects(&self) -> Vec<EntryIndex> {
        let FileView { tape, outline } = self.view();
        let mut is_held = vec![false; self.first_actor];
        let mut open: Vec<_> = (0..outline.archetypes.len()).collect();
        while let Some(holder) = open.pop() {
            let values = outline.entries[holder].keyed().and_then(|it| it.properties);
            let values = values.into_iter().flat_map(|it| tape.node(it).entries());
            let named = values
                .flat_map(|(_, value)| value.descendants())
                .filter_map(|node| outline.names.get(node.word()?));
            for entry in named {
                if let Some(flag @ false) = is_held.get_mut(entry.position()) {
                    *flag = true;
                    open.push(entry.position());
                }
            }
        }
        let held = (0..self.first_actor).filter(|&position| is_held[position]);
        held.map(EntryIndex::new).collect()
    }
}

/// Follows `name` from `file` through its instances. Returns the file that it ends in, how much
/// higher that scope's index is, and what is left of the name.
pub(super) fn descend<'n>(
    files: &[UsedFile],
    mut file: FileIndex,
    mut name: &'n str,
) -> (FileIndex, u32, &'n str) {
    let mut scope = 0;
    // A file's own name wins, as that of an actor which a member's construction has spawned.
    while let used = &files[file.position()]
        && !used.view().outline.names.contains_key(name)
        && let Some((placement, rest)) = used.instance_in(name)
    {
        scope += 1 + placement.before.instances;
        file = placement.prefab;
        name = rest;
    }
    (file, scope, name)
}
