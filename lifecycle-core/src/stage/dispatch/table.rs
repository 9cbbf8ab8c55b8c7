//! What is running now, and what waits for it to return.

use super::callee::{Callee, Participant};
use super::mail::Mail;
use super::panics::CaughtPanic;
use crate::stage::State;
use crate::stage::actor::Part;
use crate::stage::diagnostics::Fault;
use crate::storage::Slot;

/// From this depth on, sends, events and destroys queue instead of running at once.
pub(crate) const INLINE_DEPTH: u32 = 16;

/// The state of the stack of user code.
pub(crate) struct Dispatch {
    /// The actor that the innermost actor or component context stands for, or [`Slot::NONE`].
    pub(super) current_slot: Slot,
    pub(super) current_part: Part,
    /// How many pieces of user code are on the stack.
    pub(super) depth: u32,
    /// Something waits for the running code to return. The one flag that hot paths test.
    pub(super) pending: bool,
    /// How much of the work budget the outermost call has used.
    pub(super) spent: u32,
    /// The work budget is used up.
    pub(super) cut_off: bool,
    pub(super) mail: Mail,
    /// The panic that is on its way to a caller.
    pub(super) caught: Option<CaughtPanic>,
    /// The participant of each added component or subsystem that is lent, the innermost last.
    pub(super) lent_boxes: Vec<Participant>,
    /// An empty list whose memory a loop over actors may borrow.
    spare_list: Vec<Slot>,
}

impl Dispatch {
    pub fn new() -> Self {
        Self {
            current_slot: Slot::NONE,
            current_part: Part::ACTOR,
            depth: 0,
            pending: false,
            spent: 0,
            cut_off: false,
            mail: Mail::default(),
            caught: None,
            lent_boxes: Vec::new(),
            spare_list: Vec::new(),
        }
    }

    /// What the innermost actor or component context stands for.
    #[inline]
    pub fn current(&self) -> Callee {
        Callee::part(self.current_slot, self.current_part)
    }

    #[inline(always)]
    pub fn current_slot(&self) -> Slot {
        self.current_slot
    }

    #[inline(always)]
    pub fn current_part(&self) -> Part {
        self.current_part
    }

    /// For the loops that call hooks themselves, and not through `enter`.
    #[inline(always)]
    pub fn set_current_slot(&mut self, slot: Slot) {
        self.current_slot = slot;
    }

    #[inline(always)]
    pub fn set_current_part(&mut self, part: Part) {
        self.current_part = part;
    }

    #[inline(always)]
    pub fn depth(&self) -> u32 {
        self.depth
    }

    /// Whether some work or a panic may be waiting for the running code to return.
    #[inline(always)]
    pub fn is_pending(&self) -> bool {
        self.pending
    }

    /// Has the running loop or straight line stop after the current hook, and look for waiting work.
    #[inline(always)]
    pub fn set_pending(&mut self) {
        self.pending = true;
    }

    #[inline(always)]
    pub fn set_pending_if(&mut self, condition: bool) {
        self.pending |= condition;
    }

    /// Notes that a boxed value of `participant` is lent, until the next
    /// [`box_returned`](Self::box_returned).
    #[inline(always)]
    pub fn box_lent(&mut self, participant: Participant) {
        self.lent_boxes.push(participant);
    }

    #[inline(always)]
    pub fn box_returned(&mut self) {
        self.lent_boxes.pop();
    }

    /// A list to reuse, to save an allocation. Take it for the length of a loop, and put it back
    /// empty.
    pub fn spare_list(&mut self) -> &mut Vec<Slot> {
        &mut self.spare_list
    }

    /// Clears `pending` and returns true if it is set only for the sake of hooks further up the
    /// stack. The caller sets it again. This keeps a spawn on its straight line after, say, a
    /// `destroy_self` in the same hook.
    #[inline(always)]
    pub fn take_unrelated_pending(&mut self) -> bool {
        let is_unrelated =
            self.pending && self.depth > 0 && self.caught.is_none() && self.mail.is_empty();
        if is_unrelated {
            self.pending = false;
        }
        is_unrelated
    }

    /// Whether a panic is waiting to reach the caller of the running operation, which then skips
    /// the work that it is free to skip.
    #[inline]
    pub fn is_interrupted(&self) -> bool {
        self.caught
            .as_ref()
            .is_some_and(|caught| self.depth <= caught.depth)
    }

    /// Swaps the panic that is on its way to a caller, so that unrelated operations can run.
    pub fn swap_caught(&mut self, caught: Option<CaughtPanic>) -> Option<CaughtPanic> {
        self.pending |= caught.is_some();
        std::mem::replace(&mut self.caught, caught)
    }
}

impl State {
    /// Whether work that cannot queue may start here.
    #[inline]
    pub(in crate::stage) fn may_nest(&mut self) -> bool {
        let Dispatch { depth, cut_off, .. } = self.dispatch;
        !cut_off && depth < self.limits.max_depth && (depth < INLINE_DEPTH || self.charge())
    }

    /// Counts one step against the work budget, and returns whether it is within it.
    pub(in crate::stage) fn charge(&mut self) -> bool {
        let budget = self.limits.work_budget;
        let dispatch = &mut self.dispatch;
        dispatch.pending = true;
        if dispatch.spent < budget {
            dispatch.spent += 1;
            return true;
        }
        if !std::mem::replace(&mut dispatch.cut_off, true) {
            self.fault(Fault::Runaway { budget });
        }
        false
    }
}
