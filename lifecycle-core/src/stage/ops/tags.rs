//! Tagging actors, and finding them by tag.

use crate::stage::actor::ActorFlags;
use crate::stage::{Core, CoreOf, HasStage};
use crate::storage::{ActorId, Slot};

/// Tagging actors, and finding them by tag.
///
/// A tag is any text, and is compared exactly. An actor has each tag at most once. It gets its first
/// ones from `#[actor(tags(..))]`, from its builder's [`tagged`](crate::SpawnBuilder::tagged), or
/// from its level file. Saves, copies and travel keep them. These methods see busy actors too.
///
/// ```
/// use lifecycle_core::prelude::*;
///
/// #[derive(Actor, Default)]
/// #[actor(tags("enemy"))]
/// struct Grunt;
/// impl ActorHooks for Grunt {}
///
/// let mut world = World::new();
/// let boss = world.spawn(Grunt::builder().tagged("boss"));
/// let turncoat = world.spawn(Grunt::builder());
/// world.remove_tag(turncoat, "enemy");
///
/// assert_eq!(Vec::from_iter(world.with_tag("enemy")), [boss.id()]);
/// assert_eq!(Vec::from_iter(world.tags_of(boss)), ["boss", "enemy"]);
/// ```
#[doc(alias = "Tags")]
pub trait TagOps: HasStage {
    /// Gives an actor a tag. Returns `false` if it has that tag already, or is gone.
    fn add_tag(&mut self, actor: impl Into<ActorId>, tag: &str) -> bool {
        self.core_mut().set_tag(actor.into(), tag, true)
    }

    /// Takes a tag from an actor, even one of its class. Returns `false` if it does not have that
    /// tag, or is gone.
    fn remove_tag(&mut self, actor: impl Into<ActorId>, tag: &str) -> bool {
        self.core_mut().set_tag(actor.into(), tag, false)
    }

    /// Whether an actor has a tag.
    ///
    /// A destroyed actor keeps its tags until its last hook has run, so `end_play` and the handlers
    /// of [`ActorDestroyed`](crate::ActorDestroyed) can still ask. After that it has none.
    #[doc(alias = "ActorHasTag")]
    fn has_tag(&self, actor: impl Into<ActorId>, tag: &str) -> bool {
        let core = self.core();
        let slot = core.slot_until_way_out_is_done(actor.into());
        slot.is_some_and(|slot| core.state.actors.has_tag(slot, tag))
    }

    /// The tags of an actor, sorted. They last as long as for [`has_tag`](Self::has_tag).
    fn tags_of(&self, actor: impl Into<ActorId>) -> impl Iterator<Item = &str> {
        let core = self.core();
        let slot = core.slot_until_way_out_is_done(actor.into());
        let tags = slot.map_or(&[][..], |slot| core.state.actors.tags_of(slot));
        tags.iter().map(|tag| &**tag)
    }

    /// Every actor that has a tag, in the order in which they arrived in the world.
    ///
    /// An index finds them, so other actors cost nothing. Like [`find`](crate::AccessOps::find), it
    /// passes over actors that are unfinished or ending, or whose level is still hidden.
    ///
    /// The iterator borrows the world. To change the world in the loop, collect the actors first, as in
    /// `for enemy in Vec::from_iter(ctx.with_tag("enemy"))`.
    #[doc(alias = "GetAllActorsWithTag")]
    #[inline]
    fn with_tag<'a>(&'a self, tag: &str) -> impl Iterator<Item = ActorId> + use<'a, Self> {
        let core = self.core();
        let actors = &core.state.actors;
        let visible = actors.with_tag(tag).filter(|&slot| actors.is_visible(slot));
        visible.map(|slot| core.id_of(slot))
    }
}

impl<T: HasStage + ?Sized> TagOps for T {}

impl Core {
    /// The slot of an actor that is alive, or whose way out has yet to finish.
    fn slot_until_way_out_is_done(&self, actor: ActorId) -> Option<Slot> {
        let is_done = |&slot: &Slot| self.state.actors.record(slot).has(ActorFlags::WAY_OUT_DONE);
        self.arena().locate(actor.0).filter(|slot| !is_done(slot))
    }

    fn set_tag(&mut self, actor: ActorId, tag: &str, is_added: bool) -> bool {
        let Ok(slot) = self.slot_of(actor) else {
            return false;
        };
        self.note_actor_change(slot);
        match self.note_tag_source(slot) {
            Some(by) => self.state.actors.set_tag_by(slot, tag, is_added, by),
            None => self.state.actors.set_authored_tag(slot, tag, is_added),
        }
    }
}
