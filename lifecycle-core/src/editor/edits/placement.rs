//! The edits that move, attach and detach actors.

use super::transaction::Transaction;
use crate::editor::{Editor, EditorError};
use crate::stage::{Attach, Core, Transform};
use crate::storage::{ActorId, Slot};

impl Editor {
    /// Changes where an actor is, and reruns each construction that may depend on that.
    fn edit_placement(
        &mut self,
        verb: &str,
        actor: ActorId,
        change: impl FnOnce(&mut Core, Slot) -> Result<(), EditorError>,
    ) -> Result<(), EditorError> {
        let (slot, name) = self.placed_actor(actor)?;
        self.transact(format!("{verb} {name}"), |it| {
            it.core().note_actor_change(slot);
            change(it.core(), slot)?;
            it.record()?;
            it.reconstruct_trees(&[actor], Some(actor));
            Ok(())
        })
    }

    /// Gives an actor a new transform in world space. This reruns its construction, and that of each
    /// actor that is attached to it.
    ///
    /// # Errors
    ///
    /// If the actor cannot be edited, or the transform is not finite.
    #[doc(alias = "move")]
    pub fn set_transform_of(
        &mut self,
        actor: impl Into<ActorId>,
        transform: impl Into<Transform>,
    ) -> Result<(), EditorError> {
        let transform = finite(transform.into())?;
        self.edit_placement("move", actor.into(), |core, slot| {
            core.state.actors.set_transform(slot, transform);
            Ok(())
        })
    }

    /// The same with a transform in the space of the actor's parent, as the file has it.
    ///
    /// # Errors
    ///
    /// As for [`set_transform_of`](Self::set_transform_of).
    pub fn set_relative_transform_of(
        &mut self,
        actor: impl Into<ActorId>,
        transform: impl Into<Transform>,
    ) -> Result<(), EditorError> {
        let transform = finite(transform.into())?;
        self.edit_placement("move", actor.into(), |core, slot| {
            core.state.actors.set_relative_transform(slot, transform);
            Ok(())
        })
    }

    /// Attaches `child` to `parent`, and reruns constructions as a move does. Among its siblings it
    /// takes the place that a load would give it, which follows the order of the file.
    ///
    /// # Errors
    ///
    /// If the child cannot be edited, a construction decides its link, the parent is not saved with
    /// the level, or the link [cannot be made](crate::AttachError).
    pub fn attach(
        &mut self,
        child: impl Into<ActorId>,
        parent: impl Into<ActorId>,
        how: Attach,
    ) -> Result<(), EditorError> {
        let child = child.into();
        self.check_link(child)?;
        let parent = self.saved_actor(parent.into())?;
        self.edit_placement("attach", child, |core, slot| {
            core.attach(slot, parent, how)?;
            // It has become the last child, even if it had this parent already.
            core.order_children(parent);
            finite(core.state.actors.relative_transform(slot)).map(drop)
        })
    }

    /// Detaches an actor, which stays where it is in the world, and reruns constructions as a move does.
    ///
    /// # Errors
    ///
    /// If the actor cannot be edited, a construction decides its link, or it has no parent.
    pub fn detach(&mut self, child: impl Into<ActorId>) -> Result<(), EditorError> {
        let child = child.into();
        let name = self.check_link(child)?;
        self.edit_placement("detach", child, |core, slot| match core.detach(slot) {
            true => Ok(()),
            false => Err(EditorError::NotAttached(name)),
        })
    }

    /// Checks that a person may change an actor's link, and returns the actor's name.
    fn check_link(&self, actor: ActorId) -> Result<String, EditorError> {
        let (slot, name) = self.own_actor(actor)?;
        let core = &self.world().core;
        match core.link_maker(slot) {
            None => Ok(name),
            Some(maker) => Err(EditorError::ConstructedLink {
                what: name,
                by: core.state.actors.name_of(maker).into_owned(),
            }),
        }
    }

    /// The slot of an actor that every load of the level has, be it placed or constructed.
    pub(super) fn saved_actor(&self, actor: ActorId) -> Result<Slot, EditorError> {
        let core = &self.world().core;
        let slot = core.slot_of(actor)?;
        let root = core.id_of(core.placed_root(slot));
        let (root, name) = self.placed_actor(root)?;
        match (crate::stage::ActorInfo { core, slot: root }).is_transient() {
            true => Err(EditorError::Transient(name)),
            false => Ok(slot),
        }
    }
}

pub(super) fn finite(transform: Transform) -> Result<Transform, EditorError> {
    match transform.is_finite() {
        true => Ok(transform),
        false => Err(EditorError::NotFinite),
    }
}

impl Transaction<'_> {
    /// Reruns the construction of actors that may have moved, and of the placed actors below them. One
    /// that has attached any of those runs too, as it may decide where that goes. `edited` is the one
    /// that a person has moved.
    pub(super) fn reconstruct_trees(&mut self, actors: &[ActorId], edited: Option<ActorId>) {
        let core = &self.world.core;
        let slots = actors.iter().filter_map(|&it| core.slot_of(it).ok());
        let placed = slots
            .flat_map(|it| core.tree_of(it, |_| true))
            .filter(|&it| core.maker_of(it).is_none());
        let makers = |it| [Some(it), core.link_maker(it).map(|it| core.placed_root(it))];
        let mut due: Vec<_> = placed.flat_map(makers).flatten().collect();
        due.sort_unstable_by_key(|&it| core.state.actors.serial_of(it));
        due.dedup();
        for other in Vec::from_iter(due.into_iter().map(|it| core.id_of(it))) {
            match Some(other) == edited {
                true => self.reconstruct_edited(other),
                false => self.reconstruct(other),
            }
        }
    }
}
