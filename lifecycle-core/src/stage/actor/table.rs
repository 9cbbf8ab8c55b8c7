//! The table with a row for each actor.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::added::AddedComponents;
use super::lineage::Lineage;
use super::links::{Link, Links};
use super::names::Names;
use super::record::{ActorFlags, ActorRecord, ActorState};
use super::tags::Tags;
use super::transform::Transform;
use super::transforms::Transforms;
use crate::reflect::Class;
use crate::stage::Core;
use crate::stage::class::ClassLayout;
use crate::stage::levels::LevelIndex;
use crate::storage::{BlockIndex, LANES, Slot, grow_column};

/// All that the framework keeps about actors, other than their values, which are in the arena.
///
/// There is a row for each slot of the arena. A row is valid from the actor's constructor until the
/// collector frees it, and is then stale until the slot is used again.
pub(crate) struct Actors {
    records: Vec<ActorRecord>,
    pub(in crate::stage) transforms: Transforms,
    blocks: Vec<Block>,
    /// Serial numbers are never used twice, so neither are the names made from them.
    pub(super) next_serial: u64,
    pub(super) added: AddedComponents,
    pub(super) names: Names,
    pub(super) tags: Tags,
    pub(super) lineages: FxHashMap<Slot, Lineage>,
}

/// What is kept for a block of slots, which all hold one class. Each mask has a bit for each slot.
struct Block {
    layout: Arc<ClassLayout>,
    /// Iterators and `find` see the actor.
    visible: u64,
    /// The actor has added components.
    with_added: u64,
}

impl Actors {
    pub fn new() -> Self {
        Self {
            records: Vec::new(),
            transforms: Transforms::default(),
            blocks: Vec::new(),
            next_serial: 1,
            added: AddedComponents::default(),
            names: Names::default(),
            tags: Tags::default(),
            lineages: FxHashMap::default(),
        }
    }

    /// How many rows there are, in use or not.
    #[inline(always)]
    pub fn capacity(&self) -> usize {
        self.records.len()
    }

    /// Fills the row of a new actor.
    #[inline(always)]
    pub fn insert(&mut self, slot: Slot, record: ActorRecord, transform: &Transform) {
        self.transforms.rows_mut()[slot.index()] = *transform;
        self.records[slot.index()] = record;
    }

    #[inline(always)]
    pub fn record(&self, slot: Slot) -> &ActorRecord {
        &self.records[slot.index()]
    }

    #[inline(always)]
    pub fn record_mut(&mut self, slot: Slot) -> &mut ActorRecord {
        &mut self.records[slot.index()]
    }

    /// What the actor shares with all others of its class.
    #[inline(always)]
    pub fn layout(&self, slot: Slot) -> &ClassLayout {
        &self.blocks[slot.block().index()].layout
    }

    #[inline]
    pub fn class_of(&self, slot: Slot) -> &'static Class {
        self.layout(slot).class
    }

    pub fn level_of(&self, slot: Slot) -> LevelIndex {
        self.record(slot).level
    }

    /// Whether its spawn has reached `on_construction`. False while a deferred spawn is paused.
    pub fn is_finished(&self, slot: Slot) -> bool {
        self.record(slot).state > ActorState::Created
    }

    pub fn set_transient(&mut self, slot: Slot, transient: bool) {
        self.record_mut(slot).set(ActorFlags::TRANSIENT, transient);
    }

    /// Notes that a loaded actor's values are those that its `on_construction` left.
    pub fn set_constructed_in_file(&mut self, slot: Slot) {
        self.record_mut(slot)
            .set(ActorFlags::CONSTRUCTED_IN_FILE, true);
    }

    /// Has a game rerun the construction of a loaded actor, as an editor does.
    pub fn set_always_constructed(&mut self, slot: Slot) {
        self.record_mut(slot)
            .set(ActorFlags::ALWAYS_CONSTRUCTED, true);
    }

    /// Whether a game takes the actor as its file has it, without running `on_construction`.
    pub fn is_constructed_in_file(&self, slot: Slot) -> bool {
        let record = self.record(slot);
        record.has(ActorFlags::CONSTRUCTED_IN_FILE) && !record.has(ActorFlags::ALWAYS_CONSTRUCTED)
    }

    pub fn is_kept_on_travel(&self, slot: Slot) -> bool {
        self.record(slot).has(ActorFlags::KEEP_ON_TRAVEL)
    }

    pub fn set_kept_on_travel(&mut self, slot: Slot) {
        self.record_mut(slot).set(ActorFlags::KEEP_ON_TRAVEL, true);
    }

    /// Whether its destruction has begun.
    #[inline(always)]
    pub fn is_ending(&self, slot: Slot) -> bool {
        self.record(slot).end.is_some()
    }

    /// Its place in the order of arrival, across the world.
    pub fn serial_of(&self, slot: Slot) -> u64 {
        self.record(slot).serial
    }

    /// In world space, as are `transform_mut` and `set_transform`.
    #[inline(always)]
    pub fn transform(&self, slot: Slot) -> Transform {
        self.transforms.world(slot)
    }

    #[inline(always)]
    pub fn transform_mut(&mut self, slot: Slot) -> &mut Transform {
        self.transforms.world_mut(slot)
    }

    #[inline(always)]
    pub fn set_transform(&mut self, slot: Slot, transform: Transform) {
        *self.transform_mut(slot) = transform;
    }

    /// Relative to the actor's parent or, without one, to the world.
    #[inline]
    pub fn relative_transform(&self, slot: Slot) -> Transform {
        self.transforms.relative(slot)
    }

    #[inline]
    pub fn set_relative_transform(&mut self, slot: Slot, transform: Transform) {
        self.transforms.set_relative(slot, transform);
    }

    #[inline(always)]
    pub fn links(&self) -> &Links {
        self.transforms.links()
    }

    /// Replaces the link of `child` with one that has passed [`Links::check`], or with none. Without
    /// a `relative` transform, the child stays where it is in the world.
    pub fn relink(&mut self, child: Slot, link: Option<Link>, relative: Option<Transform>) {
        let relative = relative.unwrap_or_else(|| {
            let world = self.transform(child);
            link.map_or(world, |it| {
                let parent = self.transform(it.parent);
                self.relative_transform(child).moved_to(world, parent)
            })
        });
        self.transforms.set_link(child, link);
        self.transforms.set_relative(child, relative);
        if let Some(Link { parent, .. }) = link {
            self.record_mut(child).set(ActorFlags::HAS_LINKS, true);
            self.record_mut(parent).set(ActorFlags::HAS_LINKS, true);
        }
    }

    /// Makes `child` the last of its parent's children, and changes nothing else.
    pub fn move_behind_siblings(&mut self, child: Slot) {
        self.transforms.set_link(child, self.links().link_of(child));
    }

    /// Each block with its mask of visible actors and its stored transforms.
    #[cfg(feature = "engine")]
    pub fn transforms_by_block(
        &mut self,
    ) -> impl Iterator<Item = (BlockIndex, u64, &mut [Transform])> {
        let blocks = (0..)
            .map(crate::storage::TableIndex::from_number)
            .zip(&self.blocks);
        blocks
            .zip(self.transforms.rows_mut().chunks_mut(LANES))
            .map(|((index, block), transforms)| (index, block.visible, transforms))
    }

    /// Whether iterators and `find` see it: it is finished, its level is committed, and it is not ending.
    #[inline]
    pub fn is_visible(&self, slot: Slot) -> bool {
        self.visible_in(slot.block()) & slot.bit() != 0
    }

    #[inline(always)]
    pub fn set_visible(&mut self, slot: Slot, visible: bool) {
        set_bit(
            &mut self.blocks[slot.block().index()].visible,
            slot,
            visible,
        );
    }

    /// A bit for each visible actor of the block.
    #[inline]
    pub fn visible_in(&self, block: BlockIndex) -> u64 {
        self.blocks[block.index()].visible
    }

    /// A bit for each actor of the block that has added components.
    #[inline]
    pub(in crate::stage) fn with_added_in(&self, block: BlockIndex) -> u64 {
        self.blocks[block.index()].with_added
    }

    pub(super) fn set_has_added(&mut self, slot: Slot, has_added: bool) {
        self.record_mut(slot).set(ActorFlags::HAS_ADDED, has_added);
        set_bit(
            &mut self.blocks[slot.block().index()].with_added,
            slot,
            has_added,
        );
    }

    /// Makes room for `slots` rows in all.
    fn reserve(&mut self, slots: usize) {
        let more = slots.saturating_sub(self.capacity());
        self.records.reserve_exact(more);
        self.transforms.reserve(slots);
    }

    /// Adds rows for more blocks, which hold these classes.
    fn grow(&mut self, layouts: impl Iterator<Item = Arc<ClassLayout>>) {
        self.blocks.extend(layouts.map(|layout| Block {
            layout,
            visible: 0,
            with_added: 0,
        }));
        let slots = self.blocks.len() * LANES;
        grow_column(&mut self.records, slots, ActorRecord::default());
        self.transforms.grow(slots);
    }
}

#[inline(always)]
fn set_bit(mask: &mut u64, slot: Slot, on: bool) {
    *mask = if on {
        *mask | slot.bit()
    } else {
        *mask & !slot.bit()
    };
}

impl Core {
    /// Makes room for `count` more actors in `level`, so that no frame of a streaming level has to
    /// move a large table.
    pub fn reserve_actors(&mut self, level: LevelIndex, count: usize) {
        let slots = self.reserve(count);
        self.state.actors.reserve(slots);
        self.state.levels.reserve(level, count);
    }

    /// Gives the tables a row for each slot of the arena.
    #[cold]
    pub fn grow_tables(&mut self) {
        let (arena, state) = self.arena_and_state();
        let pools = arena.pools_from(state.actors.blocks.len());
        state
            .actors
            .grow(pools.map(|pool| Arc::clone(state.classes.layout(pool))));
        state.schedule.set_block_count(state.actors.blocks.len());
    }
}
