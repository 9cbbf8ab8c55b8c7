//! Positions in tables, each kind with a type of its own.
//!
//! An index is cheap and unchecked: it says nothing about who is at that position now. What has to
//! outlast its entry holds a [`Key`](super::Key) instead.

use super::LANES;

/// A position in one kind of table.
pub(crate) trait TableIndex: Copy + Eq {
    fn from_number(number: u32) -> Self;
    fn number(self) -> u32;
}

/// Declares a [`TableIndex`].
macro_rules! index_type {
    ($(#[$attribute:meta])* $visibility:vis struct $name:ident;) => {
        $(#[$attribute])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        $visibility struct $name(u32);

        impl $name {
            /// The position as a `usize`.
            #[inline(always)]
            #[allow(dead_code, reason = "not every table is a slice")]
            pub(crate) const fn index(self) -> usize {
                self.0 as usize
            }
        }

        impl $crate::storage::TableIndex for $name {
            #[inline(always)]
            fn from_number(number: u32) -> Self {
                Self(number)
            }

            #[inline(always)]
            fn number(self) -> u32 {
                self.0
            }
        }
    };
}

pub(crate) use index_type;

index_type! {
    /// Where an actor is: in the arena, and in every table that has a row for each actor.
    ///
    /// It is valid until the collector frees that actor, and may then be given to another. The
    /// collector never runs inside a hook, so a slot can be kept for the length of an operation.
    pub struct Slot;
}

index_type! {
    /// A block of [`LANES`] slots, which all belong to one pool. It is valid as long as its world.
    pub(crate) struct BlockIndex;
}

index_type! {
    /// The pool of one actor class. It is valid as long as its world.
    pub(crate) struct PoolIndex;
}

impl Slot {
    /// Stands for no actor. No arena has this slot.
    pub(crate) const NONE: Self = Self(u32::MAX);

    #[inline(always)]
    pub(crate) fn block(self) -> BlockIndex {
        BlockIndex(self.0 / LANES as u32)
    }

    /// The slot that lies `count` behind it.
    #[inline(always)]
    pub(crate) fn plus(self, count: u32) -> Self {
        Self(self.0 + count)
    }

    /// Its position in its block.
    #[inline(always)]
    pub(crate) fn lane(self) -> usize {
        self.index() % LANES
    }

    /// Its bit in the masks of its block.
    #[inline(always)]
    pub(crate) fn bit(self) -> u64 {
        1 << self.lane()
    }
}

impl BlockIndex {
    /// The slot `lane` places after the block's first. From [`LANES`] on, that is in a later block.
    #[inline(always)]
    pub fn slot(self, lane: usize) -> Slot {
        Slot(self.0 * LANES as u32 + lane as u32)
    }

    /// Its slots whose bits are set in `lanes`, ascending.
    #[inline]
    pub fn slots(self, mut lanes: u64) -> impl Iterator<Item = Slot> {
        std::iter::from_fn(move || {
            let lane = (lanes != 0).then(|| lanes.trailing_zeros())?;
            lanes &= lanes - 1;
            Some(self.slot(lane as usize))
        })
    }
}
