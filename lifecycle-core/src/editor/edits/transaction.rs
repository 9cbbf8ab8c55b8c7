//! One edit: it becomes a step of the history, or is taken back as a whole.

use std::panic::{AssertUnwindSafe, catch_unwind};

use super::file_change::FileChange;
use super::history::Step;
use crate::editor::entries::{EntryId, Writer};
use crate::editor::tracker::{Change, Changes, Identity, ItemId, merge};
use crate::editor::{Editor, EditorError, Session};
use crate::level::LifeSpan;
use crate::stage::{Core, Fault, Hook, panic_message};
use crate::storage::ActorId;
use crate::world::World;

/// An edit that is under way.
pub(super) struct Transaction<'a> {
    pub session: &'a mut Session,
    pub world: &'a mut World,
    /// What the tracker has found so far.
    changes: Changes,
    /// The actors that have been edited and constructed again since the last `record`.
    edited: Vec<Identity>,
    /// The files that the edit has written.
    pub files: Vec<FileChange>,
}

impl Transaction<'_> {
    pub fn core(&mut self) -> &mut Core {
        &mut self.world.core
    }

    /// Writes what has changed so far to the text. An edit calls this before it reruns a
    /// construction, so that the person's values can be told from the hook's.
    pub fn record(&mut self) -> Result<(), EditorError> {
        let Session {
            tracker, entries, ..
        } = &mut *self.session;
        let core = &mut self.world.core;
        entries.name_objects(core);
        entries.revive_member_stubs(core, tracker);
        let update = tracker.update(core, &|key| entries.has_object(key));
        let mut writer = Writer::new(core, tracker, entries);
        writer.write_update(&update, &std::mem::take(&mut self.edited));
        let written = writer.finish();
        merge(&mut self.changes, update.changes);
        // The objects that have got an entry, or have lost it, are tracked accordingly.
        if entries.name_objects(core) {
            merge(
                &mut self.changes,
                tracker.update(core, &|key| entries.has_object(key)).changes,
            );
        }
        written
    }

    /// Changes the text directly.
    pub fn write<R>(
        &mut self,
        change: impl FnOnce(&mut Writer<'_>) -> R,
    ) -> Result<R, EditorError> {
        let mut writer = Writer::new(
            &self.world.core,
            &self.session.tracker,
            &mut self.session.entries,
        );
        let result = change(&mut writer);
        writer.finish().map(|()| result)
    }

    /// Reruns the construction of an actor that a person has edited. The values that it sets are
    /// written too.
    pub fn reconstruct_edited(&mut self, actor: ActorId) {
        self.edited.push(self.session.tracker.identity_of(actor.0));
        self.reconstruct(actor);
    }

    /// Makes an actor as a load of its entry would. A hook may have destroyed it.
    pub fn reconstruct(&mut self, actor: ActorId) {
        let core = &mut self.world.core;
        let Ok(slot) = core.slot_of(actor) else {
            return;
        };
        let identity = self.session.tracker.identity_of(actor.0);
        let life_span = match self.session.entries.get(EntryId::Actor(identity)) {
            Some(entry) if !entry.is_constructed => entry.life_span,
            _ if core.state.has_constructed_life_span(slot) => LifeSpan::OfClass,
            _ => LifeSpan::capture(core, slot),
        };
        let change = self.changes.get(&ItemId::Actor(identity));
        if change.is_some_and(Change::is_of_components) {
            core.unmake_and_unregister(slot);
        }
        core.reconstruct(slot, life_span);
    }

    /// Returns the names of the actors that could not be made as they were.
    fn take_back(mut self) -> Vec<String> {
        self.files.iter().rev().for_each(FileChange::take_back);
        let Session {
            tracker, entries, ..
        } = self.session;
        let core = &mut self.world.core;
        let text = entries.take_changes();
        entries.undo(&text);
        entries.name_objects(core);
        let is_in_file = |key| entries.has_object(key);
        merge(&mut self.changes, tracker.update(core, &is_in_file).changes);
        tracker.restore(
            core,
            self.changes.into_iter().map(|(id, it)| (id, it.before)),
            &is_in_file,
        )
    }
}

impl Editor {
    /// Runs `change` on the edited world as one step of the history. If it fails or panics, all that
    /// it has done is taken back.
    ///
    /// It reruns no construction by itself.
    ///
    /// # Errors
    ///
    /// What `change` returns, [`EditorError::Panicked`], or [`EditorError::NotRebuilt`] if the edit
    /// failed and could not be taken back.
    #[doc(alias = "FScopedTransaction")]
    pub fn edit<R>(
        &mut self,
        label: impl Into<String>,
        change: impl FnOnce(&mut World) -> Result<R, EditorError>,
    ) -> Result<R, EditorError> {
        self.transact(label.into(), |it| change(it.world))
    }

    pub(super) fn transact<R>(
        &mut self,
        label: String,
        change: impl FnOnce(&mut Transaction<'_>) -> Result<R, EditorError>,
    ) -> Result<R, EditorError> {
        self.notice_changes();
        let mut transaction = self.transaction();
        transaction.core().state.faults.take_first_panic();
        let outcome = catch_unwind(AssertUnwindSafe(|| change(&mut transaction)));
        if !transaction.core().state.notes.is_on() {
            self.load_text_again();
            return Err(EditorError::WorldReplaced);
        }
        let outcome = outcome.unwrap_or_else(|payload| {
            let message = panic_message(payload);
            Err(EditorError::Panicked(Fault::Panicked {
                class: None,
                actor: None,
                hook: Hook::Call,
                message,
            }))
        });
        let panic = transaction.core().state.faults.take_first_panic();
        let outcome = panic.map_or(outcome, |fault| Err(EditorError::Panicked(fault)));
        let outcome = match outcome.and_then(|result| transaction.record().map(|()| result)) {
            Ok(result) => {
                transaction.commit(label);
                Ok(result)
            }
            Err(error) => Err(match transaction.take_back() {
                actors if actors.is_empty() => error,
                actors => EditorError::NotRebuilt {
                    actors,
                    cause: Some(Box::new(error)),
                },
            }),
        };
        self.world_mut().core.finish_operation();
        outcome
    }

    fn transaction(&mut self) -> Transaction<'_> {
        let (session, world) = self.session_and_world();
        Transaction {
            session,
            world,
            changes: Changes::new(),
            edited: Vec::new(),
            files: Vec::new(),
        }
    }

    /// Records whatever has changed outside an edit as one step of the history, so that undo and the
    /// text have it.
    pub(in crate::editor) fn notice_changes(&mut self) {
        if !self.world().core.state.notes.is_on() {
            tracing::error!("{}", EditorError::WorldReplaced);
            self.load_text_again();
        }
        let mut transaction = self.transaction();
        // Such a change cannot be refused. It stays with its entry, and prevents a save.
        if let Err(error) = transaction.record() {
            tracing::error!("{error}");
        }
        transaction.commit("other changes".to_owned());
        self.world_mut().core.finish_operation();
    }

    /// The same, after a comparison of the whole level. That finds the changes through a `Cell` or a
    /// lock, too.
    pub(in crate::editor) fn notice_all_changes(&mut self) {
        if self.session().tracker.has_unread_values() {
            self.notice_changes();
        }
        let (session, core) = self.session_and_core();
        session.tracker.touch_all(core);
        self.notice_changes();
    }
}

impl Transaction<'_> {
    fn commit(self, label: String) {
        let text = self.session.entries.take_changes();
        (self.session.following).note_written(self.files.iter().map(FileChange::path));
        self.session.history.add(Step {
            label,
            world: self.changes,
            text,
            files: self.files,
        });
    }
}
