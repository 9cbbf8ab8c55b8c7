//! Gives a new stage the slots of a saved game, and checks that each is used once.

use super::format::Game;
use super::{MAX_POOL_BYTES, MAX_SLOTS, damaged};
use crate::level::prefab::PrefabRoot;
use crate::reflect::{ClassKind, LoadError, Reflect};
use crate::stage::Core;
use crate::storage::{BlockIndex, LANES, MOST_BLOCKS, PoolIndex, SlabLayout, TableIndex};

/// About what the stage's tables take for one slot, beside the actor's own value.
const TABLE_BYTES_PER_SLOT: u64 = 128;

/// Asks the system for so much memory, and gives it back. A slot takes one byte of a file whatever
/// the size of its class, and an arena that cannot grow ends the process.
fn check_memory(bytes: u64) -> Result<(), LoadError> {
    let mut trial = Vec::<u8>::new();
    let granted = trial.try_reserve_exact(bytes.try_into().unwrap_or(usize::MAX));
    std::hint::black_box(trial);
    granted.map_err(|_| {
        LoadError::new(format_args!(
            "the saved game needs {} MiB of memory for its actors, which the system refuses; free some, or load another save",
            bytes >> 20
        ))
    })
}

/// The places of a saved table that are neither vacant nor used yet.
pub(super) struct Unclaimed(Vec<bool>);

impl Unclaimed {
    pub fn of_slab(layout: &SlabLayout) -> Result<Self, LoadError> {
        let mut places = Self(vec![true; layout.generations.len()]);
        layout.vacant.iter().try_for_each(|&it| places.claim(it))?;
        Ok(places)
    }

    pub fn claim(&mut self, place: u32) -> Result<(), LoadError> {
        match self.0.get_mut(place as usize).is_some_and(std::mem::take) {
            true => Ok(()),
            false => Err(damaged("a slot is used twice, or does not exist")),
        }
    }
}

/// The saved pools, in a stage whose slots are all still withheld.
pub(super) struct Slots {
    pub unclaimed: Unclaimed,
    /// For each saved pool. `None` if the program has no such class, whose slots then stay withheld.
    pools: Vec<Option<PoolIndex>>,
    /// The saved pool and the vacant lanes of each block.
    blocks: Vec<(u32, u64)>,
}

impl Slots {
    pub fn restore(core: &mut Core, game: &Game) -> Result<Self, LoadError> {
        let pools = Vec::from_iter(game.pools.iter().map(|row| {
            let class = core.state.registry.find_quietly(&row.class);
            class
                .filter(|it| it.kind() == ClassKind::Actor)
                .map(|it| core.pool_for(it))
        }));
        let mut chunks = Vec::new();
        let mut blocks = Vec::new();
        let mut bytes = 0_u64;
        for chunk in &game.chunks {
            let count = chunk.vacant.len();
            let is_whole =
                (1..=MOST_BLOCKS).contains(&count) && chunk.generations.len() == count * LANES;
            let pool = pools.get(chunk.pool as usize).filter(|_| is_whole);
            let pool = *pool.ok_or_else(|| damaged("its slots are malformed"))?;
            // Any class will do to hold the place of one that is gone.
            let pool = pool.unwrap_or_else(|| core.pool_for(PrefabRoot::CLASS));
            bytes =
                bytes.saturating_add(core.arena().block_bytes(pool).saturating_mul(count as u64));
            blocks.extend(chunk.vacant.iter().map(|&vacant| (chunk.pool, vacant)));
            chunks.push((pool, &chunk.generations));
        }
        if blocks.len() * LANES > MAX_SLOTS || bytes > MAX_POOL_BYTES {
            return Err(LoadError::new(format_args!(
                "the saved game is past the limit of {MAX_SLOTS} actors at once, or of {} GiB for them; load another save",
                MAX_POOL_BYTES >> 30
            )));
        }
        check_memory(bytes + (blocks.len() * LANES) as u64 * TABLE_BYTES_PER_SLOT)?;
        for (pool, generations) in chunks {
            core.add_withheld_chunk(pool, generations);
        }
        core.grow_tables();
        let lanes = blocks
            .iter()
            .flat_map(|&(_, vacant)| (0..LANES).map(move |lane| vacant >> lane & 1 == 0));
        Ok(Self {
            unclaimed: Unclaimed(lanes.collect()),
            pools,
            blocks,
        })
    }

    /// The pool of a slot that exists, unless its class is gone.
    pub fn pool_of(&self, slot: u32) -> Option<PoolIndex> {
        self.pools[self.blocks[slot as usize / LANES].0 as usize]
    }

    /// Lets spawns take the slots that were vacant, in the order in which they would have.
    pub fn open(&self, core: &mut Core, game: &Game) -> Result<(), LoadError> {
        for (pool, row) in (0..).zip(&game.pools) {
            for &block in &row.with_room {
                let saved = self.blocks.get(block as usize).filter(|it| it.0 == pool);
                let &(_, vacant) =
                    saved.ok_or_else(|| damaged("its vacant slots are malformed"))?;
                if self.pools[pool as usize].is_some() {
                    core.open_lanes(BlockIndex::from_number(block), vacant);
                }
            }
        }
        Ok(())
    }
}
