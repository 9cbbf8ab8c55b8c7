//! The identity behind every handle and id.

use std::fmt;
use std::num::NonZeroU32;
use std::sync::atomic::{AtomicU64, Ordering};

/// Tells the worlds of one process apart. Sixty-four bits never wrap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct WorldId(u64);

impl WorldId {
    const NONE: Self = Self(0);

    pub fn unique() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(1);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

/// One occupant of one slot of one world. A slot whose generations run out is never used again,
/// so no two occupants share a key.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Key {
    pub world: WorldId,
    /// A position in the table that the key is for: the arena, or a [`Slab`](super::Slab).
    pub slot: u32,
    pub generation: NonZeroU32,
}

impl Key {
    /// No table has this many slots. The numbers above are for keys that were never alive.
    pub const SLOTS: u32 = 1 << 31;

    pub const NULL: Self = Self {
        world: WorldId::NONE,
        slot: u32::MAX,
        generation: NonZeroU32::MIN,
    };

    #[inline]
    pub fn is_null(self) -> bool {
        self.world == WorldId::NONE
    }

    /// The short form, for a key that `world` holds. Any other world's key becomes null.
    #[inline]
    pub fn local_to(self, world: WorldId) -> LocalKey {
        LocalKey((self.world == world).then_some((self.slot, self.generation)))
    }
}

impl Default for Key {
    #[inline]
    fn default() -> Self {
        Self::NULL
    }
}

impl fmt::Debug for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_null() {
            return f.write_str("null");
        }
        write!(f, "{}v{}w{}", self.slot, self.generation, self.world.0)
    }
}

/// A [`Key`] without its world, in half the space.
#[derive(Clone, Copy, Default)]
pub(crate) struct LocalKey(Option<(u32, NonZeroU32)>);

impl LocalKey {
    /// The full key, given the world that holds this one.
    #[inline]
    pub fn within(self, world: WorldId) -> Key {
        self.0.map_or(Key::NULL, |(slot, generation)| Key {
            world,
            slot,
            generation,
        })
    }
}
