//! Actors' tags, the index that finds actors by tag, and the folders of an editor.
//!
//! An actor's tags have two layers. The *authored* ones come from its class, its builder, its file
//! and ordinary code. Over those lie the changes of the hooks that each load runs again, which are
//! kept apart so that a rerun can take them back, and an editor can leave them out of the file.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::Arc;

use smallvec::SmallVec;

use super::record::ActorFlags;
use super::table::Actors;
use crate::storage::{ActorId, Pages, Slot};

/// The tags and folders of a world's actors.
#[derive(Default)]
pub(super) struct Tags {
    /// Kept until the actor is freed, so that its last hooks can read them.
    of_slot: Pages<Row>,
    /// The living actors that have each tag, by serial number. A tag that none has is not in here.
    /// Tags come from files, so the hasher is the one that resists chosen keys.
    holders: HashMap<Arc<str>, BTreeMap<u64, Slot>>,
}

/// What is kept for one actor.
#[derive(Default)]
struct Row {
    /// The tags that it has, with both layers applied, sorted.
    tags: SmallVec<[Arc<str>; 1]>,
    /// The upper layer, oldest first. The newest change of a tag decides whether the actor has it.
    changes: Vec<Change>,
    folder: Option<Arc<str>>,
}

/// A tag that an `on_construction` or an `on_register` has added or removed.
struct Change {
    tag: Arc<str>,
    by: TagSource,
    is_added: bool,
    /// Whether the tag is among the authored ones.
    is_authored: bool,
}

/// The hook that has changed a tag.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum TagSource {
    /// The `on_construction` of this actor.
    Construction(ActorId),
    /// The `on_register` of a component. It never runs twice, so its changes stay.
    Registration,
}

impl Actors {
    #[inline]
    fn tag_row(&self, slot: Slot) -> Option<&Row> {
        let has_row = self.record(slot).has(ActorFlags::HAS_LABELS);
        has_row.then(|| self.tags.of_slot.get(slot)).flatten()
    }

    fn tag_row_mut(&mut self, slot: Slot) -> &mut Row {
        self.record_mut(slot).set(ActorFlags::HAS_LABELS, true);
        self.tags.of_slot.get_or_default(slot)
    }

    /// False if the actor has never had a tag or a folder.
    #[inline]
    pub fn has_labels(&self, slot: Slot) -> bool {
        self.record(slot).has(ActorFlags::HAS_LABELS)
    }

    /// The actor's tags, sorted.
    #[inline]
    pub fn tags_of(&self, slot: Slot) -> &[Arc<str>] {
        self.tag_row(slot).map_or(&[], |row| &row.tags)
    }

    pub fn has_tag(&self, slot: Slot, tag: &str) -> bool {
        position_of(self.tags_of(slot), tag).is_ok()
    }

    /// The living actors that have `tag`, visible or not, in order of arrival.
    #[inline]
    pub fn with_tag(&self, tag: &str) -> impl Iterator<Item = Slot> + use<'_> {
        let holders = self.tags.holders.get(tag).map(BTreeMap::values);
        holders.unwrap_or_default().copied()
    }

    /// The tags that the actor has, or lacks, only because of an `on_construction` or an
    /// `on_register`, sorted.
    pub fn constructed_tags_of(&self, slot: Slot) -> Vec<Arc<str>> {
        let changes = self.tag_row(slot).into_iter().flat_map(|row| &row.changes);
        let differing = changes.filter(|it| it.is_authored != self.has_tag(slot, &it.tag));
        let mut tags: Vec<_> = differing.map(|it| Arc::clone(&it.tag)).collect();
        tags.sort_unstable();
        tags.dedup();
        tags
    }

    /// Adds an authored tag to a living actor, or removes one, whatever hooks have done to that tag.
    /// Returns whether the actor's tags differ afterwards.
    pub fn set_authored_tag(&mut self, slot: Slot, tag: &str, is_added: bool) -> bool {
        if let Some(row) = self.tags.of_slot.get_mut(slot) {
            row.changes.retain(|it| *it.tag != *tag);
        }
        self.set_tag(slot, tag, is_added)
    }

    /// As [`set_authored_tag`](Self::set_authored_tag), for a change that a hook makes.
    pub fn set_tag_by(&mut self, slot: Slot, tag: &str, is_added: bool, by: TagSource) -> bool {
        let has_it = self.has_tag(slot, tag);
        let changes = &mut self.tag_row_mut(slot).changes;
        let earlier = changes.iter().find(|it| *it.tag == *tag);
        let is_authored = earlier.map_or(has_it, |it| it.is_authored);
        changes.retain(|it| it.by != by || *it.tag != *tag);
        changes.push(Change {
            tag: tag.into(),
            by,
            is_added,
            is_authored,
        });
        self.set_tag(slot, tag, is_added)
    }

    /// Takes back what one hook has done to the tags of a living actor. Returns whether it had done
    /// anything.
    pub fn undo_tag_changes(&mut self, slot: Slot, by: TagSource) -> bool {
        if !self.has_labels(slot) {
            return false;
        }
        let changes = &mut self.tag_row_mut(slot).changes;
        let undone = changes.extract_if(.., |it| it.by == by);
        let mut outcomes: BTreeMap<_, _> = undone.map(|it| (it.tag, it.is_authored)).collect();
        if outcomes.is_empty() {
            return false;
        }
        for change in changes {
            if let Some(is_added) = outcomes.get_mut(&change.tag) {
                *is_added = change.is_added;
            }
        }
        // A file can list any number of changes, and each would shift the whole sorted list.
        let serial = self.serial_of(slot);
        let mut tags: BTreeSet<_> = self.tag_row_mut(slot).tags.drain(..).collect();
        for (tag, is_added) in outcomes {
            if is_added && !tags.contains(&tag) {
                tags.insert(self.tags.hold(&tag, serial, slot));
            } else if !is_added && tags.remove(&tag) {
                release(&mut self.tags.holders, &tag, serial);
            }
        }
        self.tag_row_mut(slot).tags.extend(tags);
        true
    }

    /// Gives a living actor exactly `tags`. `constructed` is as
    /// [`constructed_tags_of`](Self::constructed_tags_of) is to give it afterwards. Both are sorted.
    ///
    /// A hook whose change still holds stays its source. The other constructed tags are put down to
    /// `by`.
    pub fn replace_tags(
        &mut self,
        slot: Slot,
        tags: &[Arc<str>],
        constructed: &[Arc<str>],
        by: TagSource,
    ) {
        self.release_tags(slot);
        let serial = self.serial_of(slot);
        let shared = tags.iter().map(|tag| self.tags.hold(tag, serial, slot));
        let shared = shared.collect();
        let row = self.tag_row_mut(slot);
        row.tags = shared;

        let is_in = |list: &[Arc<str>], tag: &str| position_of(list, tag).is_ok();
        row.changes.retain_mut(|it| {
            it.is_authored = is_in(tags, &it.tag) != is_in(constructed, &it.tag);
            it.is_added == is_in(tags, &it.tag)
        });
        let mut sourced: Vec<_> = row.changes.iter().map(|it| Arc::clone(&it.tag)).collect();
        sourced.sort_unstable();
        let without_source = constructed.iter().filter(|tag| !is_in(&sourced, tag));
        row.changes.extend(without_source.map(|tag| Change {
            tag: Arc::clone(tag),
            by,
            is_added: is_in(tags, tag),
            is_authored: !is_in(tags, tag),
        }));
    }

    /// Gives a new actor the tags of its class.
    #[inline(never)]
    pub fn give_class_tags(&mut self, slot: Slot) {
        for tag in self.class_of(slot).tags() {
            self.set_tag(slot, tag, true);
        }
    }

    /// Changes the tags that the actor has, and the index. Returns whether that made a difference.
    fn set_tag(&mut self, slot: Slot, tag: &str, is_added: bool) -> bool {
        let serial = self.serial_of(slot);
        match (position_of(self.tags_of(slot), tag), is_added) {
            (Err(at), true) => {
                let shared = self.tags.hold(tag, serial, slot);
                self.tag_row_mut(slot).tags.insert(at, shared);
            }
            (Ok(at), false) => {
                self.tag_row_mut(slot).tags.remove(at);
                release(&mut self.tags.holders, tag, serial);
            }
            _ => return false,
        }
        true
    }

    /// Takes an actor out of the index. It keeps its tags.
    #[inline(never)]
    pub fn release_tags(&mut self, slot: Slot) {
        let serial = self.serial_of(slot);
        let Tags { of_slot, holders } = &mut self.tags;
        for tag in of_slot.get(slot).into_iter().flat_map(|row| &row.tags) {
            release(holders, tag, serial);
        }
    }

    /// Gives living actors other places in the order of arrival. Their levels' lists have to be
    /// sorted again.
    #[cfg(feature = "editor")]
    pub fn set_serials(&mut self, serials: &[(Slot, u64)]) {
        // Two actors may swap their numbers, so all leave the index before any comes back.
        for &(slot, _) in serials {
            self.release_tags(slot);
        }
        for &(slot, serial) in serials {
            self.record_mut(slot).serial = serial;
            for tag in self.tags_of(slot).to_vec() {
                self.tags.hold(&tag, serial, slot);
            }
        }
    }

    /// Drops the tags and the folder of an actor that is being freed.
    #[inline]
    pub fn forget_labels(&mut self, slot: Slot) {
        if self.has_labels(slot) {
            *self.tag_row_mut(slot) = Row::default();
        }
    }

    pub fn folder_of(&self, slot: Slot) -> Option<&Arc<str>> {
        self.tag_row(slot)?.folder.as_ref()
    }

    pub fn set_folder(&mut self, slot: Slot, folder: Option<Arc<str>>) {
        if folder.is_some() || self.has_labels(slot) {
            self.tag_row_mut(slot).folder = folder;
        }
    }
}

impl Tags {
    /// Puts an actor into the index, and returns the copy of `tag` that all its holders share.
    fn hold(&mut self, tag: &str, serial: u64, slot: Slot) -> Arc<str> {
        let known = self.holders.get_key_value(tag);
        let shared = known.map_or_else(|| tag.into(), |(tag, _)| Arc::clone(tag));
        let holders = self.holders.entry(Arc::clone(&shared)).or_default();
        holders.insert(serial, slot);
        shared
    }
}

fn release(index: &mut HashMap<Arc<str>, BTreeMap<u64, Slot>>, tag: &str, serial: u64) {
    if let Some(holders) = index.get_mut(tag) {
        holders.remove(&serial);
        if holders.is_empty() {
            index.remove(tag);
        }
    }
}

/// Where `tag` is in a sorted list, or where it would go.
fn position_of(tags: &[Arc<str>], tag: &str) -> Result<usize, usize> {
    tags.binary_search_by(|it| (**it).cmp(tag))
}
