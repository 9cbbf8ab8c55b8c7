//! The innermost tick loops, which run the hooks of a run of actors and of their declared components.
//!
//! Each loop is a function of its own, and asserts before it starts all that its body would check.
//! So for hooks that call nothing, the compiler drops those checks and moves the framework's stores
//! out of the loop. What is left is the loop that one would write over a `Vec`.

use super::clock::Frame;
use super::interval::WaitedColumn;
use crate::reflect::Class;
use crate::stage::actor::Part;
use crate::stage::class::{Hook, Instance};
use crate::stage::dispatch::{ActorView, ComponentAction};
use crate::stage::{Core, Stage};
use crate::storage::{Slot, SlotRun};

/// What stays the same for all the actors of one tick loop.
#[derive(Clone, Copy)]
pub(crate) struct Plan {
    pub(super) frame: Frame,
    /// A bit for each of the first 64 declared components that is to tick.
    pub(super) components: u64,
    /// The class that the heartbeat names while the loop runs.
    pub(super) shown: &'static Class,
}

/// Ticks a run of actors, with the class's columns of waited time. It stops and returns false after
/// a hook that leaves work pending; the current slot and part then say which hook that was.
pub(crate) type TickLoop = fn(&mut Core, SlotRun, &Plan, &mut [WaitedColumn]) -> bool;

/// The [`TickLoop`] for a class, for plans in which the actor ticks, some components do, or both.
/// A test of that inside the loop would keep the compiler from moving stores out of it.
pub(crate) fn tick_loop<A: ActorView, const ACTOR: bool, const COMPONENTS: bool>(
    core: &mut Core,
    run: SlotRun,
    plan: &Plan,
    waited: &mut [WaitedColumn],
) -> bool {
    let sweeps = Sweeps {
        dense: sweep::<A, ACTOR, COMPONENTS, true, false>,
        sparse: sweep::<A, ACTOR, COMPONENTS, false, false>,
        with_children: sweep::<A, ACTOR, COMPONENTS, false, true>,
    };
    match core.state.actors.links().has_child_in(run) {
        false => sweeps.without_children(run)(core, run, plan, waited),
        true => sweeps.block_by_block(core, run, plan, waited),
    }
}

/// The loops of one class and plan, for each kind of run.
#[derive(Clone, Copy)]
struct Sweeps {
    dense: TickLoop,
    sparse: TickLoop,
    with_children: TickLoop,
}

impl Sweeps {
    #[inline(always)]
    fn without_children(self, run: SlotRun) -> TickLoop {
        match run.lanes {
            u64::MAX => self.dense,
            _ => self.sparse,
        }
    }

    /// Ticks a run in which some actors are attached, so that only their blocks pay for that.
    #[inline(never)]
    fn block_by_block(
        self,
        core: &mut Core,
        run: SlotRun,
        plan: &Plan,
        waited: &mut [WaitedColumn],
    ) -> bool {
        run.split().all(|block| {
            let sweep = match core.state.actors.links().has_child_in(block) {
                false => self.without_children(block),
                true => self.with_children,
            };
            sweep(core, block, plan, waited)
        })
    }
}

/// The body of [`tick_loop`]. `DENSE` is for a run of whole blocks, and `CHILDREN` for a block in
/// which some actor has a parent. Attaching an actor leaves work pending, and so stops the loop.
#[inline(never)]
fn sweep<
    A: ActorView,
    const ACTOR: bool,
    const COMPONENTS: bool,
    const DENSE: bool,
    const CHILDREN: bool,
>(
    core: &mut Core,
    run: SlotRun,
    &plan: &Plan,
    waited: &mut [WaitedColumn],
) -> bool {
    let span = run.span();
    let first_row = core.arena().index_in_pool(span.start);
    assert!(!core.state.dispatch.is_pending());
    assert!(!COMPONENTS || !core.siblings().has_open_row());
    let transforms = core.state.actors.transforms.check_below(span.end);
    core.state.dispatch.set_current_part(Part::ACTOR);
    let is_whole = core.sweep::<A, DENSE>(
        run,
        #[inline(always)]
        |actor, lane, core| {
            let slot = span.start.plus(lane as u32);
            let mut turn = ActorTurn {
                plan,
                row: first_row + lane,
                waited,
            };
            core.state.dispatch.set_current_slot(slot);
            if !CHILDREN {
                core.state
                    .actors
                    .transforms
                    .expect_no_parent(slot, &transforms);
            }
            if COMPONENTS {
                core.state.dispatch.set_current_part(Part::ACTOR);
            }
            if ACTOR {
                turn.tick_actor(actor, core);
            }
            if COMPONENTS {
                // Also with work pending, which `wants` tests for: the compiler moves a store out
                // of the loop only if no exit comes before it.
                A::each_declared(actor, slot, core, &mut turn);
            }
            !core.state.dispatch.is_pending()
        },
    );
    if is_whole {
        // So the loop need not keep track of its last slot.
        core.state.dispatch.set_current_slot(Slot::NONE);
        core.state.actors.transforms.expect_nothing();
    }
    is_whole
}

/// One actor's turn in a loop.
struct ActorTurn<'a> {
    plan: Plan,
    /// Its row in the columns of waited time.
    row: usize,
    waited: &'a mut [WaitedColumn],
}

impl ActorTurn<'_> {
    /// The `dt` of the part that has this column, or `None` if its interval has not passed. For a
    /// class that is known and has no interval, this compiles to nothing.
    #[inline(always)]
    fn due<V: Instance + ?Sized>(&mut self, value: &V, column: usize) -> Option<f32> {
        let Some(interval) = value.tick_interval() else {
            return Some(self.plan.frame.dt);
        };
        let waited = self.waited.get_mut(column)?.get_mut(self.row)?;
        waited.add_frame(self.plan.frame, interval)
    }

    #[inline(always)]
    fn tick_actor<V: Instance + ?Sized>(&mut self, actor: &mut V, core: &mut Core) {
        if let Some(dt) = self.due(actor, 0) {
            actor.run_tick(Stage::of_mut(core), dt);
        }
    }
}

impl ComponentAction for ActorTurn<'_> {
    const REVERSE: bool = false;

    #[inline(always)]
    fn wants(&mut self, index: usize, core: &Core) -> bool {
        index < 64 && self.plan.components >> index & 1 != 0 && !core.state.dispatch.is_pending()
    }

    #[inline(always)]
    fn run<C: Instance + ?Sized>(&mut self, index: usize, component: &mut C, core: &mut Core) {
        let Some(dt) = self.due(component, index + 1) else {
            return;
        };
        core.state.dispatch.set_current_part(Part::declared(index));
        // A component with an interval does rare and heavy work, so the heartbeat names it.
        let is_shown = component.tick_interval().is_some() && core.state.watch.is_on();
        if is_shown {
            core.state
                .show_callee(core.state.dispatch.current(), Hook::Tick);
        }
        component.run_tick(Stage::of_mut(core), dt);
        if is_shown {
            core.state.watch.show(Some((self.plan.shown, Hook::Tick)));
        }
    }
}
