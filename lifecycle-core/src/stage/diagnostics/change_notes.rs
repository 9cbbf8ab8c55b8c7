//! Notes of what may have changed, so that an editor need not compare the whole level after an edit.
//!
//! Every way to a `&mut` of an actor, a component or an object leaves a note, and so does each change
//! to what the world keeps about an actor. A change through a `Cell` or a lock leaves none.

use std::collections::BTreeMap;

use crate::reflect::Reference;
use crate::stage::{Core, State};
use crate::storage::{Key, Slot};

/// The notes of one world. Only an edited world takes any.
#[derive(Default)]
pub(crate) struct ChangeNotes(Option<Box<Noted>>);

/// What has been noted since the notes were last taken.
#[derive(Default)]
pub(crate) struct Noted {
    /// The actors and objects that may have changed. Some may be gone by now.
    pub touched: BTreeMap<Reference, Touch>,
    /// The whole properties that were given a value by path, other than by construction.
    pub set: Vec<(Reference, String)>,
}

/// How an actor or object was reached.
#[derive(Clone, Copy, Default)]
pub(crate) struct Touch {
    /// By code that no load runs again, which is any but `on_construction` and `on_register`.
    pub by_author: bool,
    /// Its own `on_construction` was run again.
    #[cfg_attr(not(feature = "editor"), expect(dead_code))]
    pub reconstructed: bool,
}

impl ChangeNotes {
    #[inline(always)]
    pub fn is_on(&self) -> bool {
        self.0.is_some()
    }

    /// Starts to take notes, or stops. Either drops the notes so far.
    #[cfg(feature = "editor")]
    pub fn set_on(&mut self, on: bool) {
        self.0 = on.then(Box::default);
    }

    /// The notes since the last call.
    #[cfg(feature = "editor")]
    pub fn take(&mut self) -> Noted {
        self.0
            .as_deref_mut()
            .map(std::mem::take)
            .unwrap_or_default()
    }

    /// What has been noted so far.
    #[cfg(feature = "editor")]
    pub fn touched(&self) -> impl Iterator<Item = Reference> {
        self.0.iter().flat_map(|it| it.touched.keys().copied())
    }

    /// The note of `subject`, made if there is none. `None` if no notes are taken.
    pub fn touch(&mut self, subject: Reference) -> Option<&mut Touch> {
        Some(self.0.as_mut()?.touched.entry(subject).or_default())
    }
}

impl State {
    #[cold]
    fn note_change(&mut self, subject: Reference) {
        let by_author = self.construction.maker().is_none();
        if let Some(touch) = self.notes.touch(subject) {
            touch.by_author |= by_author;
        }
    }

    /// Notes that an object may change.
    #[inline]
    pub fn note_object_change(&mut self, object: Key) {
        if self.notes.is_on() {
            self.note_change(Reference::Object(object));
        }
    }

    /// Notes that the property at `path` was given a value. A level keeps such a value in its file
    /// even if it equals the default.
    pub fn note_set(&mut self, subject: Reference, path: impl FnOnce() -> String) {
        if let Some(noted) = &mut self.notes.0
            && self.construction.maker().is_none()
        {
            noted.set.push((subject, path()));
        }
    }
}

impl Core {
    /// Notes that an actor, one of its components, or what is kept about it may change.
    #[inline(always)]
    pub fn note_actor_change(&mut self, slot: Slot) {
        if self.state.notes.is_on() {
            self.note_actor_change_now(slot);
        }
    }

    #[cold]
    #[inline(never)]
    fn note_actor_change_now(&mut self, slot: Slot) {
        let actor = Reference::Actor(self.id_of(slot).0);
        self.state.note_change(actor);
    }
}
