//! Slots: which are occupied, by what, and which are lent.
//!
//! Slots are numbered across all pools and dealt to them in blocks of 64, so one number finds a
//! value, its class and its row in any table that is kept beside the arena.

use std::any::TypeId;
use std::num::NonZeroU32;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::ptr::NonNull;

use super::ledger::{Ledger, extent};
use super::pool::{Erase, MOST_BLOCKS, Pool, ValueType};
use super::{AsErased, AsType, BlockIndex, Key, PoolIndex, Slot, TableIndex, View, WorldId};

/// The slots in a block: one for each bit of a mask.
pub(crate) const LANES: usize = 64;

/// Why a value cannot be reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Miss {
    Gone,
    Busy,
}

/// The values of all actors, in pools by type.
///
/// Invariants, on which every `unsafe` block here and in the store rests:
///
/// 1. A lane holds a live value of its block's type exactly if its `occupied` bit is set.
/// 2. While a `&mut` to a value is out on loan, its `lent` bit is set or it is `swept`.
/// 3. Every other reference to a value borrows the arena.
pub(crate) struct Arena<D: ?Sized + 'static> {
    world: WorldId,
    pub(super) slots: Vec<Generation>,
    pub(super) blocks: Vec<Block<D>>,
    pub(super) pools: Vec<Pool<D>>,
    /// The slot that a sweep has lent, or `Slot::NONE`.
    pub(super) swept: Slot,
    pub(super) ledger: Ledger,
}

// SAFETY: the arena owns its values as a `Vec` would, and `ValueType::of` accepts only `Send` types.
// It is not `Sync`, as they need not be.
unsafe impl<D: ?Sized> Send for Arena<D> {}

/// Which keys of a slot are valid.
#[derive(Clone, Copy)]
pub(super) struct Generation {
    /// The generation of the slot's value or, if the slot is vacant, of the next value.
    pub generation: NonZeroU32,
    /// The generation while keys resolve; zero once the slot is closed or vacant.
    open: u32,
}

pub(super) struct Block<D: ?Sized + 'static> {
    pub values: NonNull<u8>,
    /// A copy of the type's, to save a load on each access.
    pub type_id: TypeId,
    pub occupied: u64,
    pub lent: u64,
    /// Empty lanes that are not handed out: they have used up their generations, or a saved game
    /// has a use for them.
    pub withheld: u64,
    pub ty: &'static ValueType<D>,
    pub pool: PoolIndex,
    /// Its position among the blocks of its pool.
    ordinal: u32,
    /// How many blocks its chunk has from this one on.
    rest_of_chunk: u8,
}

impl<D: ?Sized> Block<D> {
    pub fn vacant(&self) -> u64 {
        !(self.occupied | self.withheld)
    }

    #[inline]
    fn address(&self, slot: Slot) -> NonNull<u8> {
        let size = self.ty.layout.size();
        // SAFETY: `values` has room for `LANES` values of the block's type.
        unsafe { self.values.add(slot.lane() * size) }
    }
}

impl<D: ?Sized> Arena<D> {
    pub(super) fn new(world: WorldId) -> Self {
        Self {
            world,
            slots: Vec::new(),
            blocks: Vec::new(),
            pools: Vec::new(),
            swept: Slot::NONE,
            ledger: Ledger::default(),
        }
    }

    #[inline]
    pub fn world(&self) -> WorldId {
        self.world
    }

    /// The pool of each block, from the one with the number `first` on.
    pub fn pools_from(&self, first: usize) -> impl Iterator<Item = PoolIndex> {
        self.blocks[first..].iter().map(|block| block.pool)
    }

    /// The blocks of `pool`, in ascending order.
    pub fn blocks_of(&self, pool: PoolIndex) -> &[BlockIndex] {
        &self.pools[pool.index()].blocks
    }

    #[inline]
    pub fn pool_of(&self, slot: Slot) -> PoolIndex {
        self.blocks[slot.block().index()].pool
    }

    /// A dense number for `slot` among the slots of its pool.
    #[inline]
    pub fn index_in_pool(&self, slot: Slot) -> usize {
        self.blocks[slot.block().index()].ordinal as usize * LANES + slot.lane()
    }

    /// How many blocks lie together in memory from `block` on. They have the next numbers.
    #[inline]
    pub fn rest_of_chunk(&self, block: BlockIndex) -> usize {
        self.blocks[block.index()].rest_of_chunk.into()
    }

    /// Whether `block` and the `more` after it lie together, are full, and have nothing lent.
    #[inline]
    pub(super) fn is_dense(&self, block: BlockIndex, more: u32) -> bool {
        let free = |all, it: &Block<D>| all & it.occupied & !it.lent;
        (more as usize) < self.rest_of_chunk(block)
            && self.blocks[block.index()..][..=more as usize]
                .iter()
                .fold(u64::MAX, free)
                == u64::MAX
    }

    /// Makes room in the arena's own tables for `count` values beside those it has, and returns
    /// how many slots that is.
    pub(super) fn reserve(&mut self, count: usize) -> usize {
        let occupied = self
            .blocks
            .iter()
            .map(|it| it.occupied.count_ones() as usize);
        // The last chunk may be nearly empty.
        let slots = occupied.sum::<usize>() + count + MOST_BLOCKS * LANES;
        self.slots
            .reserve_exact(slots.saturating_sub(self.slots.len()));
        slots
    }

    /// The key of the value in `slot`.
    #[inline]
    pub fn key(&self, slot: Slot) -> Key {
        Key {
            world: self.world,
            slot: slot.number(),
            generation: self.slots[slot.index()].generation,
        }
    }

    /// The slot of `key`, unless the slot is closed, vacant, or holds a later value.
    #[inline]
    pub fn resolve(&self, key: Key) -> Option<Slot> {
        let slot = self.slots.get(key.slot as usize)?;
        (key.world == self.world && slot.open == key.generation.get())
            .then_some(Slot::from_number(key.slot))
    }

    /// The slot of `key` for as long as it holds that value, closed or not.
    pub fn locate(&self, key: Key) -> Option<Slot> {
        let slot = Slot::from_number(key.slot);
        let occupied = self.blocks.get(slot.block().index())?.occupied & slot.bit() != 0;
        (occupied && self.key(slot) == key).then_some(slot)
    }

    /// Stops the slot's key from resolving. The value stays until it is removed.
    #[inline]
    pub fn close(&mut self, slot: Slot) {
        self.slots[slot.index()].open = 0;
    }

    #[inline]
    pub fn is_lent(&self, slot: Slot) -> bool {
        let (block, bit) = (slot.block().index(), slot.bit());
        let block = self.blocks.get(block);
        block.is_some_and(|block| block.lent & bit != 0 || slot == self.swept)
    }

    /// The block of `slot`, if the slot holds a value that is not lent.
    #[inline]
    fn reachable(&self, slot: Slot) -> Result<&Block<D>, Miss> {
        let (block, bit) = (slot.block().index(), slot.bit());
        match self.blocks.get(block) {
            Some(block) if block.occupied & bit == 0 => Err(Miss::Gone),
            Some(block) if block.lent & bit != 0 || slot == self.swept => Err(Miss::Busy),
            Some(block) => Ok(block),
            None => Err(Miss::Gone),
        }
    }

    /// The address of a live `T` that is not lent.
    #[inline]
    fn typed<T: 'static>(&self, slot: Slot) -> Result<NonNull<T>, Miss> {
        Ok(self.viewable::<AsType<T>>(slot)?.0.cast())
    }

    /// The address and type of a live value that is not lent, if `V` accepts it.
    #[inline(always)]
    pub(super) fn viewable<V: View<D>>(
        &self,
        slot: Slot,
    ) -> Result<(NonNull<u8>, &'static ValueType<D>), Miss> {
        let block = self.reachable(slot)?;
        if !V::accepts(block.type_id) {
            return Err(Miss::Gone);
        }
        // SAFETY: `values` has room for `LANES` values of the block's type.
        let value = unsafe { V::nth(block.values, slot.lane(), block.ty) };
        self.ledger
            .assert_free(0, extent(value.as_ptr(), V::stride(block.ty)));
        Ok((value, block.ty))
    }

    #[inline]
    pub fn get<T: 'static>(&self, slot: Slot) -> Result<&T, Miss> {
        // SAFETY: a live `T` that is not lent; other references to it share `self`.
        self.typed(slot).map(|value| unsafe { value.as_ref() })
    }

    #[inline]
    pub fn get_mut<T: 'static>(&mut self, slot: Slot) -> Result<&mut T, Miss> {
        // SAFETY: a live `T` that is not lent; any other reference to it would borrow `self`.
        self.typed(slot).map(|mut value| unsafe { value.as_mut() })
    }

    /// Several values at once. A slot that is named twice is busy.
    pub fn get_array_mut<T: 'static, const N: usize>(
        &mut self,
        slots: [Slot; N],
    ) -> Result<[&mut T; N], Miss> {
        let mut values = [NonNull::dangling(); N];
        for (index, &slot) in slots.iter().enumerate() {
            if slots[..index].contains(&slot) {
                return Err(Miss::Busy);
            }
            values[index] = self.typed(slot)?;
        }
        // SAFETY: as in `get_mut`, and the slots differ.
        Ok(values.map(|mut value| unsafe { value.as_mut() }))
    }

    /// Two values at once. A slot that is named twice is busy.
    pub fn get_pair_mut<A: 'static, B: 'static>(
        &mut self,
        a: Slot,
        b: Slot,
    ) -> Result<(&mut A, &mut B), Miss> {
        if a == b {
            return Err(Miss::Busy);
        }
        let (mut a, mut b) = (self.typed(a)?, self.typed(b)?);
        // SAFETY: as in `get_mut`, and the slots differ.
        Ok(unsafe { (a.as_mut(), b.as_mut()) })
    }

    /// The value in `slot`, as the trait object.
    #[inline]
    pub fn erased(&self, slot: Slot) -> Result<&D, Miss> {
        // SAFETY: as in `get`, with the type of the value's own block.
        self.viewable::<AsErased>(slot)
            .map(|(value, ty)| unsafe { &*(ty.view)(value) })
    }

    #[inline]
    pub fn erased_mut(&mut self, slot: Slot) -> Result<&mut D, Miss> {
        // SAFETY: as in `get_mut`, with the type of the value's own block.
        self.viewable::<AsErased>(slot)
            .map(|(value, ty)| unsafe { &mut *(ty.view_mut)(value) })
    }

    pub fn add_pool<T: Send + 'static>(&mut self) -> PoolIndex
    where
        D: Erase<T>,
    {
        self.pools.push(Pool::new(ValueType::of::<T>()));
        let number = u32::try_from(self.pools.len() - 1);
        PoolIndex::from_number(number.expect("fewer than 2^32 classes"))
    }

    /// Moves `value` into `pool`, which must be a pool of `T`, and returns its open slot.
    #[inline(always)]
    pub fn insert<T: 'static>(&mut self, pool: PoolIndex, value: T) -> Slot {
        let (slot, address) = self.occupy::<T>(pool);
        // SAFETY: `occupy` checked the type and returned a lane that was vacant. Nothing has run
        // since it set the lane's `occupied` bit.
        unsafe { address.write(value) };
        slot
    }

    #[inline(always)]
    fn occupy<T: 'static>(&mut self, pool: PoolIndex) -> (Slot, NonNull<T>) {
        let number = match self.pools[pool.index()].with_room.last() {
            Some(&number) => number,
            None => self.grow(pool),
        };
        let block = &mut self.blocks[number.index()];
        assert!(
            block.type_id == TypeId::of::<T>(),
            "a value goes into the pool of its type"
        );
        let slot = number
            .slots(block.vacant())
            .next()
            .expect("a listed block has room");
        // SAFETY: `values` has room for `LANES` values, and they are `T`s.
        let address = unsafe { block.values.cast::<T>().add(slot.lane()) };
        self.ledger
            .assert_free(0, extent(address.as_ptr(), size_of::<T>()));
        let entry = &mut self.slots[slot.index()];
        entry.open = entry.generation.get();
        block.occupied |= slot.bit();
        if block.vacant() == 0 {
            self.pools[pool.index()].with_room.pop();
        }
        (slot, address)
    }

    /// Gives the pool another chunk, and returns the first of its blocks.
    #[cold]
    fn grow(&mut self, pool: PoolIndex) -> BlockIndex {
        self.add_chunk(pool, self.pools[pool.index()].next_chunk_len())
    }

    /// As [`grow`](Self::grow), for a chunk of so many blocks.
    pub(super) fn add_chunk(&mut self, number: PoolIndex, blocks: usize) -> BlockIndex {
        let pool = &mut self.pools[number.index()];
        let chunk = pool.allocate(blocks);
        let slots = (self.blocks.len() + chunk.len()) * LANES;
        assert!(
            slots <= Key::SLOTS as usize,
            "a world holds at most 2^31 actors"
        );
        self.slots.resize(
            slots,
            Generation {
                generation: NonZeroU32::MIN,
                open: 0,
            },
        );
        // A chunk is listed whole or not at all, even if a list cannot grow and panics.
        self.blocks.reserve(chunk.len());
        pool.blocks.reserve(chunk.len());
        let first = self.blocks.len() as u32;
        let count = chunk.len() as u8;
        for (rest_of_chunk, values) in (1..=count).rev().zip(chunk) {
            let ordinal = pool.blocks.len() as u32;
            pool.blocks
                .push(BlockIndex::from_number(self.blocks.len() as u32));
            self.blocks.push(Block {
                values,
                type_id: pool.ty.type_id,
                occupied: 0,
                lent: 0,
                withheld: 0,
                ty: pool.ty,
                pool: number,
                ordinal,
                rest_of_chunk,
            });
        }
        pool.with_room.reserve(pool.blocks.len());
        pool.with_room.extend(
            (first..self.blocks.len() as u32)
                .rev()
                .map(BlockIndex::from_number),
        );
        BlockIndex::from_number(first)
    }

    /// Drops the value in `slot`, which is vacant afterwards even if the drop panics. Nothing is
    /// removed during a sweep, which has already chosen its lanes.
    #[inline(always)]
    pub fn remove<V: View<D>>(&mut self, slot: Slot) -> Result<(), Miss> {
        let (value, ty) = self.viewable::<V>(slot)?;
        if self.swept != Slot::NONE {
            return Err(Miss::Busy);
        }
        let bit = slot.bit();
        let block = &mut self.blocks[slot.block().index()];
        let entry = &mut self.slots[slot.index()];
        entry.open = 0;
        match entry.generation.checked_add(1) {
            Some(next) if block.vacant() == 0 => {
                entry.generation = next;
                self.pools[block.pool.index()].with_room.push(slot.block());
            }
            Some(next) => entry.generation = next,
            None => block.withheld |= bit,
        }
        block.occupied &= !bit;
        // SAFETY: the value was live and not lent, the view accepts it, and its lane no longer counts
        // as occupied.
        unsafe { V::drop(value, ty) };
        Ok(())
    }
}

/// Values are left only if their owner's shutdown was cut short, most likely by a panic. A second
/// one would abort, so a panic in a drop goes no further than the panic hook.
impl<D: ?Sized> Drop for Arena<D> {
    fn drop(&mut self) {
        for (number, block) in (0..).map(BlockIndex::from_number).zip(&self.blocks) {
            for slot in number.slots(block.occupied) {
                // SAFETY: the value is live. Loans borrow the store that owns this arena, so none
                // is out, and nothing reads the lane again.
                let value = || unsafe { (block.ty.drop)(block.address(slot)) };
                if let Err(payload) = catch_unwind(AssertUnwindSafe(value)) {
                    // A payload's own drop can panic too.
                    _ = catch_unwind(AssertUnwindSafe(|| drop(payload))).map_err(std::mem::forget);
                }
            }
        }
    }
}

#[cfg(test)]
impl<D: ?Sized> Arena<D> {
    /// Gives an open slot the generation that it would have after that many uses.
    pub(super) fn age(&mut self, slot: Slot, open: u32) {
        let generation = NonZeroU32::new(open).unwrap();
        self.slots[slot.index()] = Generation { generation, open };
    }
}
