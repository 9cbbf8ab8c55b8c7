//! What an `on_construction` sets up outside its own actor, and how that is undone before a rerun.
//!
//! Only an editor world keeps these notes, as no other runs the hook twice for one actor. The one
//! exception is a link that a save or a copy has from its original's construction.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::rerun_links::LinkChange;
use crate::stage::actor::{AddedBy, TagSource};
use crate::stage::events::{Subscription, TimerId};
use crate::stage::{Core, State, WorldKind};
use crate::storage::{ActorId, Slot};

/// One thing that was set up while an `on_construction` was on the stack. It may have ended since.
pub(crate) enum SideEffect {
    Timer(TimerId),
    /// A subscription, or an observer.
    Subscription(Subscription),
    /// By its name, which stays the same if an editor removes the component and restores it.
    Component {
        actor: ActorId,
        name: String,
    },
    /// Both values are as `life_span_left` gives them.
    LifeSpan {
        actor: ActorId,
        before: Option<Option<u64>>,
        after: Option<Option<u64>>,
    },
    Link(Box<LinkChange>),
    /// A change to the tags of this actor, which keeps the details.
    Tags(ActorId),
    /// A deferred closure, with the flag that keeps it from running.
    Closure(Arc<AtomicBool>),
}

/// The run of `on_construction` that has deferred a closure.
pub(crate) struct DeferredBy {
    actor: ActorId,
    is_undone: Arc<AtomicBool>,
}

impl State {
    /// The actor whose `on_construction` is running, if that can be rerun.
    #[inline(always)]
    pub(in crate::stage) fn rerunnable_construction(&self) -> Option<Slot> {
        let running = self.construction.running;
        running.filter(|_| self.kind == WorldKind::Editor)
    }

    /// Notes what the `on_construction` of the actor in `slot` has set up.
    #[cold]
    pub(in crate::stage) fn note_side_effect(&mut self, slot: Slot, effect: SideEffect) {
        self.actors.lineage_mut(slot).side_effects.push(effect);
    }
}

impl Core {
    /// Ties a closure that is being deferred to the running `on_construction`, if that can be rerun.
    pub fn note_deferred_closure(&mut self) -> Option<DeferredBy> {
        let slot = self.state.rerunnable_construction()?;
        let is_undone = Arc::<AtomicBool>::default();
        self.state
            .note_side_effect(slot, SideEffect::Closure(Arc::clone(&is_undone)));
        let actor = self.id_of(slot);
        Some(DeferredBy { actor, is_undone })
    }

    /// Lets what happens until [`leave_construction`](Self::leave_construction) count as the work of
    /// the construction that has deferred a closure. False if that has been undone, or its actor is
    /// gone: the closure must not run then.
    pub fn resume_construction(&mut self, by: &DeferredBy) -> bool {
        let slot = self.slot_of(by.actor).ok();
        self.state.construction.running = slot.filter(|_| !by.is_undone.load(Ordering::Relaxed));
        self.state.construction.running.is_some()
    }

    /// Valid only while no hook is on the stack.
    pub fn leave_construction(&mut self) {
        self.state.construction.running = None;
    }

    /// Ends what the last `on_construction` of an actor has set up elsewhere, newest first.
    pub(super) fn undo_side_effects(&mut self, slot: Slot) {
        if self.state.actors.lineage(slot).is_none() {
            return;
        }
        let effects = std::mem::take(&mut self.state.actors.lineage_mut(slot).side_effects);
        for effect in effects.into_iter().rev() {
            match effect {
                SideEffect::Timer(timer) => _ = self.clear_timer(timer),
                SideEffect::Subscription(subscription) => _ = self.unsubscribe(subscription),
                SideEffect::Component { actor, name } => self.remove_given_component(actor, &name),
                SideEffect::LifeSpan {
                    actor,
                    before,
                    after,
                } => {
                    if let Ok(slot) = self.slot_of(actor)
                        && self.state.life_span_left(slot) == after
                    {
                        self.note_actor_change(slot);
                        self.state.replace_life_span(slot, before);
                    }
                }
                SideEffect::Link(change) => self.undo_link_change(slot, &change),
                SideEffect::Tags(actor) => {
                    if let Ok(tagged) = self.slot_of(actor) {
                        self.undo_tags_of_construction(tagged, slot);
                    }
                }
                SideEffect::Closure(is_undone) => is_undone.store(true, Ordering::Relaxed),
            }
        }
    }

    /// The running hook that a change to the tags of the actor in `slot` is put down to, or `None` if
    /// the change is authored. Notes the side effect, if it is one.
    pub(in crate::stage) fn note_tag_source(&mut self, slot: Slot) -> Option<TagSource> {
        let construction = &self.state.construction;
        if construction.running == Some(slot) {
            return Some(TagSource::Construction(self.id_of(slot)));
        }
        let Some(giver) = self.state.rerunnable_construction() else {
            return construction.registering.and(Some(TagSource::Registration));
        };
        let effect = SideEffect::Tags(self.id_of(slot));
        self.state.note_side_effect(giver, effect);
        Some(TagSource::Construction(self.id_of(giver)))
    }

    /// Takes back what the `on_construction` of `constructor` has done to the tags of `tagged`.
    pub(super) fn undo_tags_of_construction(&mut self, tagged: Slot, constructor: Slot) {
        let by = TagSource::Construction(self.id_of(constructor));
        if self.state.actors.undo_tag_changes(tagged, by) {
            self.note_actor_change(tagged);
        }
    }

    /// Leaves alone a component that an author has put in its place.
    fn remove_given_component(&mut self, actor: ActorId, name: &str) {
        let Ok(slot) = self.slot_of(actor) else {
            return;
        };
        let mut newest_first = self.state.actors.added_of(slot).iter().rev();
        let given = newest_first.find(|it| it.name == name && !it.removed);
        if let Some(given) = given.filter(|it| it.added_by != AddedBy::Author) {
            self.remove_component(self.component_id(slot, given.part));
        }
    }
}
