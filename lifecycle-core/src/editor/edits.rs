//! The edits of the level, and their undo and redo.

use std::panic::{AssertUnwindSafe, catch_unwind};

use super::undo::Transaction;
use super::{Editor, EditorError};
use crate::level::PropertyOps;
use crate::stage::{
    ActorInfo, EndPlayReason, Fault, Hook, Spawn, SpawnOps, Transform, panic_message,
};
use crate::storage::{ActorId, Handle, Slot};
use crate::world::World;

impl Editor {
    /// Runs `change` on the edited world as one step of the history. If it fails or panics, all that
    /// it has done is taken back.
    ///
    /// The other edits are built on this. It reruns no construction by itself.
    ///
    /// # Errors
    ///
    /// What `change` returns, or [`EditorError::Panicked`].
    #[doc(alias = "FScopedTransaction")]
    pub fn edit<R>(
        &mut self,
        label: impl Into<String>,
        change: impl FnOnce(&mut World) -> Result<R, EditorError>,
    ) -> Result<R, EditorError> {
        self.notice_changes();
        self.session_and_core().1.state.faults.take_first_panic();
        let outcome = catch_unwind(AssertUnwindSafe(|| change(self.world_mut())));
        let outcome = outcome.unwrap_or_else(|payload| {
            let message = panic_message(payload);
            Err(EditorError::Panicked(Fault::Panicked {
                class: None,
                actor: None,
                hook: Hook::Call,
                message,
            }))
        });
        let outcome = self
            .session_and_core()
            .1
            .state
            .faults
            .take_first_panic()
            .map_or(outcome, |fault| Err(EditorError::Panicked(fault)));
        let (session, core) = self.session_and_core();
        let before = session.tracker.snapshot.clone();
        let changes = session.tracker.update(core);
        match &outcome {
            Ok(_) => session.history.add(Transaction {
                label: label.into(),
                changes,
            }),
            Err(_) if changes.is_empty() => {}
            Err(_) => session.tracker.restore(core, &before),
        }
        core.finish_operation();
        outcome
    }

    /// Records whatever has changed outside an edit as one step of the history, so that undo and the
    /// check for unsaved changes see it.
    pub(super) fn notice_changes(&mut self) {
        let (session, core) = self.session_and_core();
        let changes = session.tracker.update(core);
        session.history.add(Transaction {
            label: "other changes".into(),
            changes,
        });
        core.finish_operation();
    }

    /// Spawns an actor, from a typed builder or a [`ClassBuilder`](crate::ClassBuilder).
    ///
    /// # Errors
    ///
    /// If the spawn fails.
    pub fn spawn<S: Spawn>(&mut self, builder: S) -> Result<Handle<S::Actor>, EditorError> {
        let label = format!(
            "spawn {}",
            self.world()
                .core
                .state
                .short_class_name(&builder.__class_name())
        );
        self.edit(label, |world| Ok(world.try_spawn(builder)?))
    }

    /// Sets a property as [`set_property`](PropertyOps::set_property) does, and reruns the actor's
    /// construction.
    ///
    /// # Errors
    ///
    /// If the actor, path or value is wrong, or construction would undo the change.
    #[doc(alias = "PostEditChangeProperty")]
    pub fn set_property(
        &mut self,
        actor: impl Into<ActorId>,
        path: &str,
        text: &str,
    ) -> Result<(), EditorError> {
        let (actor, slot, name) = self.editable(actor.into())?;
        let component = path.split_once('.').map(|(component, _)| component);
        if let Some(added) = self
            .world()
            .core
            .state
            .actors
            .added_members(slot)
            .find(|it| it.added_by != crate::stage::AddedBy::Author && Some(it.name) == component)
        {
            return Err(EditorError::Constructed {
                what: added.name.to_owned(),
                by: name,
            });
        }
        self.edit(format!("set {name} {path}"), |world| {
            world.set_property(actor, path, text)?;
            world.core.reconstruct(slot);
            Ok(())
        })
    }

    /// Gives an actor a new transform, and reruns its construction.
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
        let (_, slot, name) = self.editable(actor.into())?;
        let transform = transform.into();
        if !transform.is_finite() {
            return Err(EditorError::NotFinite);
        }
        self.edit(format!("move {name}"), |world| {
            world.core.state.actors.set_transform(slot, transform);
            world.core.reconstruct(slot);
            Ok(())
        })
    }

    /// Renames an actor, and reruns its construction. Handles follow it; soft handles do not.
    ///
    /// # Errors
    ///
    /// If the actor cannot be edited, or the name cannot be used.
    pub fn rename(&mut self, actor: impl Into<ActorId>, name: &str) -> Result<(), EditorError> {
        let (actor, slot, old) = self.editable(actor.into())?;
        self.world().core.check_new_name(slot, name)?;
        self.edit(format!("rename {old}"), |world| {
            world.core.undo_construction(slot);
            world.core.rename_all(&[(world.core.slot_of(actor)?, name)]);
            world.core.reconstruct(slot);
            Ok(())
        })
    }

    /// Copies an actor, as [`World::duplicate`] does.
    ///
    /// # Errors
    ///
    /// If the actor cannot be edited or copied.
    pub fn duplicate(&mut self, actor: impl Into<ActorId>) -> Result<ActorId, EditorError> {
        let (actor, _, name) = self.editable(actor.into())?;
        self.edit(format!("duplicate {name}"), |world| {
            Ok(world.duplicate(actor)?)
        })
    }

    /// Destroys an actor, with what its construction has spawned.
    ///
    /// Undoing this makes a new actor of the same name, and every property that referred to the old
    /// one refers to it. A handle that is held outside the level stays dead: find it by name.
    ///
    /// # Errors
    ///
    /// If the actor cannot be edited.
    pub fn destroy(&mut self, actor: impl Into<ActorId>) -> Result<(), EditorError> {
        let (_, slot, name) = self.editable(actor.into())?;
        self.edit(format!("destroy {name}"), |world| {
            world
                .core
                .end_with_constructed(slot, EndPlayReason::Destroyed);
            Ok(())
        })
    }

    /// The actor with its slot and name, if it is in the edited level and a person has placed it.
    fn editable(&self, actor: ActorId) -> Result<(ActorId, Slot, String), EditorError> {
        let core = &self.world().core;
        let info = ActorInfo {
            core,
            slot: core.slot_of(actor)?,
        };
        if core.state.actors.level_of(info.slot) != core.state.levels.persistent()
            || !core.state.actors.is_finished(info.slot)
        {
            return Err(EditorError::OtherLevel);
        }
        let what = info.name().into_owned();
        let parents = std::iter::successors(core.constructor_of(info.slot), |&slot| {
            core.constructor_of(slot)
        });
        match parents.last() {
            Some(root) => Err(EditorError::Constructed {
                what,
                by: core.state.actors.name_of(root).into_owned(),
            }),
            None => Ok((actor, info.slot, what)),
        }
    }

    /// Makes the edits up to the matching [`end_group`](Self::end_group) one step of the history.
    /// Groups may nest; the outermost gives the label.
    pub fn begin_group(&mut self, label: impl Into<String>) {
        self.notice_changes();
        self.session_mut().history.begin_group(label.into());
    }

    /// Ends the innermost group.
    ///
    /// # Errors
    ///
    /// If none is open.
    pub fn end_group(&mut self) -> Result<(), EditorError> {
        self.notice_changes();
        self.session_mut()
            .history
            .end_group()
            .then_some(())
            .ok_or(EditorError::NoGroup)
    }

    /// Takes back the last step, and returns its label. The level then saves exactly as before it.
    ///
    /// # Errors
    ///
    /// If there is none, or a group is open.
    pub fn undo(&mut self) -> Result<String, EditorError> {
        self.ready_for_history()?;
        let (session, core) = self.session_and_core();
        let step = session
            .history
            .done
            .pop_back()
            .ok_or(EditorError::NothingToUndo)?;
        session
            .tracker
            .restore(core, &session.tracker.snapshot.before(&step.changes));
        let label = step.label.clone();
        session.history.undone.push(step);
        core.finish_operation();
        Ok(label)
    }

    /// Does the last undone step again, and returns its label. After a new edit there is none.
    ///
    /// # Errors
    ///
    /// If there is none, or a group is open.
    pub fn redo(&mut self) -> Result<String, EditorError> {
        self.ready_for_history()?;
        let (session, core) = self.session_and_core();
        let step = session
            .history
            .undone
            .pop()
            .ok_or(EditorError::NothingToRedo)?;
        session
            .tracker
            .restore(core, &session.tracker.snapshot.after(&step.changes));
        let label = step.label.clone();
        session.history.done.push_back(step);
        core.finish_operation();
        Ok(label)
    }

    fn ready_for_history(&mut self) -> Result<(), EditorError> {
        self.notice_changes();
        self.session().history.open_group().map_or(Ok(()), |label| {
            Err(EditorError::GroupOpen(label.to_owned()))
        })
    }

    /// The labels of the steps that can be undone, the next first. There are at most `UndoLimit`
    /// of the config's `[Editor]`, which is 256 by default.
    pub fn undo_labels(&self) -> impl Iterator<Item = &str> {
        self.session()
            .history
            .done
            .iter()
            .rev()
            .map(|step| step.label.as_str())
    }

    /// The labels of the steps that can be redone, the next first.
    pub fn redo_labels(&self) -> impl Iterator<Item = &str> {
        self.session()
            .history
            .undone
            .iter()
            .rev()
            .map(|step| step.label.as_str())
    }
}
