//! Which slots an arena has and which it hands out next, as a saved game keeps that.
//!
//! A new arena gets the saved blocks with every lane *withheld*: empty, but not handed out. Values
//! then go into chosen slots, and the lanes that were vacant are opened last.

use std::num::NonZeroU32;

use super::arena::Arena;
use super::{BlockIndex, LANES, PoolIndex, Slot, Store, TableIndex};

impl<D: ?Sized> Arena<D> {
    /// The pool and the blocks of each chunk, in the order in which they were added.
    pub fn chunks(&self) -> impl Iterator<Item = (PoolIndex, impl Iterator<Item = BlockIndex>)> {
        let mut next = 0;
        std::iter::from_fn(move || {
            let pool = self.blocks.get(next as usize)?.pool;
            let first = next;
            next += self.rest_of_chunk(BlockIndex::from_number(first)) as u32;
            Some((pool, (first..next).map(BlockIndex::from_number)))
        })
    }

    /// A bit for each lane of `block` that the next values can take.
    pub fn vacant_in(&self, block: BlockIndex) -> u64 {
        self.blocks[block.index()].vacant()
    }

    /// The blocks of `pool` that have a vacant lane. The last is filled first.
    pub fn blocks_with_room(&self, pool: PoolIndex) -> &[BlockIndex] {
        &self.pools[pool.index()].with_room
    }

    /// The memory that one block of `pool` takes.
    pub fn block_bytes(&self, pool: PoolIndex) -> u64 {
        (self.pools[pool.index()].ty.layout.size() as u64).saturating_mul(LANES as u64)
    }

    /// Makes lanes of `block` vacant, and lists the block if it had none.
    fn open_lanes(&mut self, block: BlockIndex, lanes: u64) {
        let entry = &mut self.blocks[block.index()];
        let was_full = entry.vacant() == 0;
        entry.withheld &= !lanes;
        if was_full && entry.vacant() != 0 {
            self.pools[entry.pool.index()].with_room.push(block);
        }
    }
}

impl<S, D: ?Sized> Store<S, D> {
    /// Adds a chunk whose lanes have these generations, and are all withheld.
    pub fn add_withheld_chunk(&mut self, pool: PoolIndex, generations: &[NonZeroU32]) {
        let arena = &mut self.arena;
        let listed = arena.pools[pool.index()].with_room.len();
        let first = arena.add_chunk(pool, generations.len().div_ceil(LANES));
        arena.pools[pool.index()].with_room.truncate(listed);
        for block in &mut arena.blocks[first.index()..] {
            block.withheld = u64::MAX;
        }
        let slots = &mut arena.slots[first.slot(0).index()..];
        for (slot, &generation) in slots.iter_mut().zip(generations) {
            slot.generation = generation;
        }
    }

    /// Makes withheld lanes vacant. If the block had no room, it is now the first to be filled.
    pub fn open_lanes(&mut self, block: BlockIndex, lanes: u64) {
        self.arena.open_lanes(block, lanes);
    }

    /// Kills the keys of a withheld slot. False if it has no generation left, and so stays withheld.
    pub fn advance_generation(&mut self, slot: Slot) -> bool {
        let generation = &mut self.arena.slots[slot.index()].generation;
        let next = generation.checked_add(1);
        next.inspect(|&next| *generation = next).is_some()
    }

    /// Does to a withheld slot what removing its value would have done.
    pub fn free_withheld(&mut self, slot: Slot) {
        if self.advance_generation(slot) {
            self.open_lanes(slot.block(), slot.bit());
        }
    }

    /// Runs `insert`, which adds at most one value to the pool of a withheld slot, so that the
    /// value takes that slot.
    pub fn insert_at<R>(&mut self, slot: Slot, insert: impl FnOnce(&mut Self) -> R) -> R {
        let block = slot.block().index();
        let pool = self.arena.blocks[block].pool.index();
        let vacant = self.arena.blocks[block].vacant();
        let listed = self.arena.pools[pool].with_room.len();
        self.arena.blocks[block].withheld |= vacant;
        self.arena.open_lanes(slot.block(), slot.bit());
        let result = insert(self);
        self.arena.pools[pool].with_room.truncate(listed);
        let block = &mut self.arena.blocks[block];
        block.withheld = block.withheld & !vacant | slot.bit() & !block.occupied;
        result
    }
}
