//! Going through the slots of one pool in order, by runs of actors that tick in the same way.

use super::schedule::TickMasks;
use crate::stage::Core;
use crate::storage::{BlockIndex, LANES, PoolIndex, Slot, SlotRun};

/// The actors that come next.
pub(super) enum Next {
    /// For the class's loop.
    Plain(SlotRun),
    /// Each goes through the class's loop, and is followed by its added components.
    WithAdded { block: BlockIndex, lanes: u64 },
    /// One actor, whose parts have to be looked at one by one.
    PartByPart(Slot),
}

/// Adapts the tick masks to one turn.
#[derive(Clone, Copy)]
pub(super) struct Filter {
    /// The class's loop has something to do.
    pub class_loop: bool,
    /// Added components take part in the turn.
    pub added: bool,
    /// Every actor goes part by part.
    pub part_by_part: bool,
}

impl Filter {
    #[inline]
    fn apply(self, mut masks: TickMasks) -> TickMasks {
        if !self.added {
            masks.plain |= std::mem::take(&mut masks.with_added);
        }
        if !self.class_loop {
            masks.plain = 0;
        }
        if self.part_by_part {
            masks.part_by_part |=
                std::mem::take(&mut masks.plain) | std::mem::take(&mut masks.with_added);
        }
        masks
    }
}

/// A position among the slots of one pool.
pub(super) struct Walk {
    pub pool: PoolIndex,
    /// The next slot to look at, as an index in the pool.
    pub index: usize,
    pub filter: Filter,
}

impl Walk {
    /// The next run of actors that tick in the same way, or `None` at the end of the pool.
    pub fn next(&mut self, core: &Core) -> Option<Next> {
        loop {
            let block = *core.arena().blocks_of(self.pool).get(self.index / LANES)?;
            let masks = self.filter.apply(core.state.schedule.masks[block.index()]);
            let all = (masks.plain | masks.with_added | masks.part_by_part)
                & u64::MAX << (self.index % LANES);
            let block_start = self.index / LANES * LANES;
            if all == 0 {
                self.index = block_start + LANES;
                continue;
            }
            let first = all & all.wrapping_neg();
            // The lanes of one mask, up to the first actor of another.
            let mut take = |mask: u64| {
                let others = all & !mask;
                self.index = block_start + others.trailing_zeros() as usize;
                all & others.wrapping_sub(1) & !others
            };
            return Some(if masks.plain & first != 0 {
                let lanes = take(masks.plain);
                let more = self.take_full_blocks_after(block, lanes, core);
                Next::Plain(SlotRun { block, lanes, more })
            } else if masks.with_added & first != 0 {
                let lanes = take(masks.with_added);
                Next::WithAdded { block, lanes }
            } else {
                take(first);
                Next::PartByPart(block.slot(first.trailing_zeros() as usize))
            });
        }
    }

    /// If `lanes` are the whole of `block`, passes the plain blocks that lie right behind it in
    /// memory, and counts them.
    fn take_full_blocks_after(&mut self, block: BlockIndex, lanes: u64, core: &Core) -> u32 {
        if lanes != u64::MAX {
            return 0;
        }
        let chunk =
            &core.state.schedule.masks[block.index()..][1..core.arena().rest_of_chunk(block)];
        let full = chunk.iter().take_while(|it| it.plain == u64::MAX);
        let more = full.count();
        self.index += more * LANES;
        more as u32
    }
}
