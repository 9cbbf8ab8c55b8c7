//! Slots: which are occupied, by what, and which are lent.
//!
//! Slots are numbered across all pools and dealt to them in blocks of 64, so one number finds a
//! value, its class and its row in any table that is kept beside the arena.

use std::any::TypeId;
use std::num::NonZeroU32;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::ptr::NonNull;

use super::ledger::{Ledger, extent};
use super::pool::{Erase, MOST_BLOCKS, Pool, Shape};
use super::{AsErased, AsType, Key, View, WorldId};

/// The slots in a block: one for each bit of a mask.
pub(crate) const LANES: usize = 64;
pub(crate) const NO_SLOT: u32 = u32::MAX;

/// The block of a slot, and the slot's bit in that block's masks.
#[inline]
pub(crate) fn lane_bit(slot: u32) -> (usize, u64) {
    (slot as usize / LANES, 1 << (slot as usize % LANES))
}

/// The slots of `block` whose bits are set in `lanes`, ascending.
#[inline]
pub(crate) fn slots_in(block: u32, mut lanes: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let lane = (lanes != 0).then(|| lanes.trailing_zeros())?;
        lanes &= lanes - 1;
        Some(block * LANES as u32 + lane)
    })
}

/// Why a value cannot be reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Miss {
    Gone,
    Busy,
}

/// Invariants, on which every `unsafe` block here and in the store rests:
///
/// 1. A lane holds a live value of its block's type exactly if its `occupied` bit is set.
/// 2. While a `&mut` to a value is out on loan, its `lent` bit is set or it is `swept`.
/// 3. Every other reference to a value borrows the arena.
pub(crate) struct Arena<D: ?Sized + 'static> {
    world: WorldId,
    slots: Vec<Slot>,
    pub(super) blocks: Vec<Block<D>>,
    pools: Vec<Pool<D>>,
    /// The slot that a sweep has lent, or `NO_SLOT`.
    pub(super) swept: u32,
    pub(super) ledger: Ledger,
}

// SAFETY: the arena owns its values as a `Vec` would, and `Shape::of` accepts only `Send` types.
// It is not `Sync`, as they need not be.
unsafe impl<D: ?Sized> Send for Arena<D> {}

#[derive(Clone, Copy)]
struct Slot {
    generation: NonZeroU32,
    /// The generation while keys resolve; zero once the slot is closed or vacant.
    open: u32,
}

pub(super) struct Block<D: ?Sized + 'static> {
    pub values: NonNull<u8>,
    /// A copy of the shape's, to save a load on each access.
    pub type_id: TypeId,
    pub occupied: u64,
    pub lent: u64,
    /// Lanes that have used up their generations.
    retired: u64,
    pub shape: &'static Shape<D>,
    pool: u32,
    /// Its position among the blocks of its pool.
    ordinal: u32,
    /// How many blocks its chunk has from this one on.
    rest_of_chunk: u8,
}

impl<D: ?Sized> Block<D> {
    fn vacant(&self) -> u64 {
        !(self.occupied | self.retired)
    }

    #[inline]
    fn address(&self, slot: u32) -> NonNull<u8> {
        let size = self.shape.layout.size();
        // SAFETY: `values` has room for `LANES` values of the block's shape.
        unsafe { self.values.add(slot as usize % LANES * size) }
    }
}

impl<D: ?Sized> Arena<D> {
    pub(super) fn new(world: WorldId) -> Self {
        Self {
            world,
            slots: Vec::new(),
            blocks: Vec::new(),
            pools: Vec::new(),
            swept: NO_SLOT,
            ledger: Ledger::default(),
        }
    }

    #[inline]
    pub fn world(&self) -> WorldId {
        self.world
    }

    /// How many slots there are, occupied or not.
    pub fn capacity(&self) -> usize {
        self.slots.len()
    }

    pub fn blocks_of(&self, pool: u32) -> &[u32] {
        &self.pools[pool as usize].blocks
    }

    #[inline]
    pub fn pool_of(&self, slot: u32) -> u32 {
        self.blocks[lane_bit(slot).0].pool
    }

    /// A dense number for `slot` among the slots of its pool.
    #[inline]
    pub fn index_in_pool(&self, slot: u32) -> usize {
        self.blocks[lane_bit(slot).0].ordinal as usize * LANES + slot as usize % LANES
    }

    /// How many blocks lie together in memory from `block` on. They have the next numbers.
    #[inline]
    pub fn rest_of_chunk(&self, block: u32) -> usize {
        self.blocks[block as usize].rest_of_chunk.into()
    }

    /// Whether `block` and the `more` after it lie together, are full, and have nothing lent.
    #[inline]
    pub(super) fn is_dense(&self, block: u32, more: u32) -> bool {
        let free = |all, it: &Block<D>| all & it.occupied & !it.lent;
        (more as usize) < self.rest_of_chunk(block)
            && self.blocks[block as usize..][..=more as usize]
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
    pub fn key(&self, slot: u32) -> Key {
        Key {
            world: self.world,
            slot,
            generation: self.slots[slot as usize].generation,
        }
    }

    /// The slot of `key`, unless it is closed or has moved on.
    #[inline]
    pub fn resolve(&self, key: Key) -> Option<u32> {
        let slot = self.slots.get(key.slot as usize)?;
        (key.world == self.world && slot.open == key.generation.get()).then_some(key.slot)
    }

    /// The slot of `key` for as long as it holds that value, closed or not.
    pub fn locate(&self, key: Key) -> Option<u32> {
        let (block, bit) = lane_bit(key.slot);
        let occupied = self.blocks.get(block)?.occupied & bit != 0;
        (occupied && self.key(key.slot) == key).then_some(key.slot)
    }

    /// Stops the slot's key from resolving. The value stays until it is removed.
    #[inline]
    pub fn close(&mut self, slot: u32) {
        self.slots[slot as usize].open = 0;
    }

    #[inline]
    pub fn is_lent(&self, slot: u32) -> bool {
        let (block, bit) = lane_bit(slot);
        let block = self.blocks.get(block);
        block.is_some_and(|block| block.lent & bit != 0 || slot == self.swept)
    }

    /// The block of `slot`, if the slot holds a value that is not lent.
    #[inline]
    fn reachable(&self, slot: u32) -> Result<&Block<D>, Miss> {
        let (block, bit) = lane_bit(slot);
        match self.blocks.get(block) {
            Some(block) if block.occupied & bit == 0 => Err(Miss::Gone),
            Some(block) if block.lent & bit != 0 || slot == self.swept => Err(Miss::Busy),
            Some(block) => Ok(block),
            None => Err(Miss::Gone),
        }
    }

    /// The address of a live `T` that is not lent.
    #[inline]
    fn typed<T: 'static>(&self, slot: u32) -> Result<NonNull<T>, Miss> {
        Ok(self.viewable::<AsType<T>>(slot)?.0.cast())
    }

    /// The address and shape of a live value that is not lent, if `V` accepts it.
    #[inline(always)]
    pub(super) fn viewable<V: View<D>>(
        &self,
        slot: u32,
    ) -> Result<(NonNull<u8>, &'static Shape<D>), Miss> {
        let block = self.reachable(slot)?;
        if !V::accepts(block.type_id) {
            return Err(Miss::Gone);
        }
        // SAFETY: `values` has room for `LANES` values of the block's shape.
        let value = unsafe { V::nth(block.values, slot as usize % LANES, block.shape) };
        self.ledger
            .assert_free(0, extent(value.as_ptr(), V::stride(block.shape)));
        Ok((value, block.shape))
    }

    #[inline]
    pub fn get<T: 'static>(&self, slot: u32) -> Result<&T, Miss> {
        // SAFETY: a live `T` that is not lent; other references to it share `self`.
        self.typed(slot).map(|value| unsafe { value.as_ref() })
    }

    #[inline]
    pub fn get_mut<T: 'static>(&mut self, slot: u32) -> Result<&mut T, Miss> {
        // SAFETY: a live `T` that is not lent; any other reference to it would borrow `self`.
        self.typed(slot).map(|mut value| unsafe { value.as_mut() })
    }

    /// Several values at once. A slot that is named twice is busy.
    pub fn get_array_mut<T: 'static, const N: usize>(
        &mut self,
        slots: [u32; N],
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
        a: u32,
        b: u32,
    ) -> Result<(&mut A, &mut B), Miss> {
        if a == b {
            return Err(Miss::Busy);
        }
        let (mut a, mut b) = (self.typed(a)?, self.typed(b)?);
        // SAFETY: as in `get_mut`, and the slots differ.
        Ok(unsafe { (a.as_mut(), b.as_mut()) })
    }

    #[inline]
    pub fn erased(&self, slot: u32) -> Result<&D, Miss> {
        // SAFETY: as in `get`, with the shape of the value's own block.
        self.viewable::<AsErased>(slot)
            .map(|(value, shape)| unsafe { &*(shape.view)(value) })
    }

    #[inline]
    pub fn erased_mut(&mut self, slot: u32) -> Result<&mut D, Miss> {
        // SAFETY: as in `get_mut`, with the shape of the value's own block.
        self.viewable::<AsErased>(slot)
            .map(|(value, shape)| unsafe { &mut *(shape.view_mut)(value) })
    }

    pub fn add_pool<T: Send + 'static>(&mut self) -> u32
    where
        D: Erase<T>,
    {
        self.pools.push(Pool::new(Shape::of::<T>()));
        u32::try_from(self.pools.len() - 1).expect("fewer than 2^32 classes")
    }

    /// Moves `value` into `pool`, which must be a pool of `T`, and returns its open slot.
    #[inline(always)]
    pub fn insert<T: 'static>(&mut self, pool: u32, value: T) -> u32 {
        let (slot, address) = self.occupy::<T>(pool);
        // SAFETY: `occupy` checked the type and returned a lane that was vacant. Nothing has run
        // since it marked the lane as occupied.
        unsafe { address.write(value) };
        slot
    }

    #[inline(always)]
    fn occupy<T: 'static>(&mut self, pool: u32) -> (u32, NonNull<T>) {
        let number = match self.pools[pool as usize].with_room.last() {
            Some(&number) => number,
            None => self.grow(pool),
        };
        let block = &mut self.blocks[number as usize];
        assert!(
            block.type_id == TypeId::of::<T>(),
            "a value goes into the pool of its type"
        );
        let slot = slots_in(number, block.vacant())
            .next()
            .expect("a listed block has room");
        // SAFETY: `values` has room for `LANES` values, and they are `T`s.
        let address = unsafe { block.values.cast::<T>().add(slot as usize % LANES) };
        self.ledger
            .assert_free(0, extent(address.as_ptr(), size_of::<T>()));
        let entry = &mut self.slots[slot as usize];
        entry.open = entry.generation.get();
        block.occupied |= lane_bit(slot).1;
        if block.vacant() == 0 {
            self.pools[pool as usize].with_room.pop();
        }
        (slot, address)
    }

    /// Gives the pool another chunk, and returns the first of its blocks.
    #[cold]
    fn grow(&mut self, number: u32) -> u32 {
        let pool = &mut self.pools[number as usize];
        let chunk = pool.allocate();
        let slots = (self.blocks.len() + chunk.len()) * LANES;
        assert!(
            slots <= Key::SLOTS as usize,
            "a world holds at most 2^31 actors"
        );
        self.slots.resize(
            slots,
            Slot {
                generation: NonZeroU32::MIN,
                open: 0,
            },
        );
        let first = self.blocks.len() as u32;
        let count = chunk.len() as u8;
        for (rest_of_chunk, values) in (1..=count).rev().zip(chunk) {
            let ordinal = pool.blocks.len() as u32;
            pool.blocks.push(self.blocks.len() as u32);
            self.blocks.push(Block {
                values,
                type_id: pool.shape.type_id,
                occupied: 0,
                lent: 0,
                retired: 0,
                shape: pool.shape,
                pool: number,
                ordinal,
                rest_of_chunk,
            });
        }
        pool.with_room.reserve(pool.blocks.len());
        pool.with_room
            .extend((first..self.blocks.len() as u32).rev());
        first
    }

    /// Drops the value in `slot`, which is vacant afterwards even if the drop panics. Nothing is
    /// removed during a sweep, which has already chosen its lanes.
    #[inline(always)]
    pub fn remove<V: View<D>>(&mut self, slot: u32) -> Result<(), Miss> {
        let (value, shape) = self.viewable::<V>(slot)?;
        if self.swept != NO_SLOT {
            return Err(Miss::Busy);
        }
        let (number, bit) = lane_bit(slot);
        let (block, entry) = (&mut self.blocks[number], &mut self.slots[slot as usize]);
        entry.open = 0;
        match entry.generation.checked_add(1) {
            Some(next) if block.vacant() == 0 => {
                entry.generation = next;
                self.pools[block.pool as usize]
                    .with_room
                    .push(number as u32);
            }
            Some(next) => entry.generation = next,
            None => block.retired |= bit,
        }
        block.occupied &= !bit;
        // SAFETY: the value was live and not lent, the view accepts it, and its lane no longer counts
        // as occupied.
        unsafe { V::drop(value, shape) };
        Ok(())
    }
}

/// Values are left only if their owner's shutdown was cut short, most likely by a panic. A second
/// one would abort, so a panic in a drop goes no further than the panic hook.
impl<D: ?Sized> Drop for Arena<D> {
    fn drop(&mut self) {
        for (number, block) in (0..).zip(&self.blocks) {
            for slot in slots_in(number, block.occupied) {
                // SAFETY: the value is live. Loans borrow the store that owns this arena, so none
                // is out, and nothing reads the lane again.
                let value = || unsafe { (block.shape.drop)(block.address(slot)) };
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
    pub(super) fn age(&mut self, slot: u32, open: u32) {
        let generation = NonZeroU32::new(open).unwrap();
        self.slots[slot as usize] = Slot { generation, open };
    }
}
