//! Undo, redo and groups.

use super::file_change::FileChange;
use super::history::Step;
use crate::editor::{Editor, EditorError, Session};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Direction {
    Undo,
    Redo,
}

impl Editor {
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
        let was_open = self.session_mut().history.end_group();
        was_open.then_some(()).ok_or(EditorError::NoGroup)
    }

    /// Takes back the last step, and returns its label. The level then saves exactly as before it.
    ///
    /// # Errors
    ///
    /// If there is none, a group is open, or someone has since changed a prefab's file that the step
    /// wrote. After [`EditorError::NotRebuilt`] the step has been
    /// taken back in the level's text, and can be redone.
    pub fn undo(&mut self) -> Result<String, EditorError> {
        self.ready_for_history()?;
        let step = self.session_mut().history.done.pop_back();
        self.go_through(step.ok_or(EditorError::NothingToUndo)?, Direction::Undo)
    }

    /// Does the last undone step again, and returns its label. After a new edit there is none.
    ///
    /// # Errors
    ///
    /// As for [`undo`](Self::undo).
    pub fn redo(&mut self) -> Result<String, EditorError> {
        self.ready_for_history()?;
        let step = self.session_mut().history.undone.pop();
        self.go_through(step.ok_or(EditorError::NothingToRedo)?, Direction::Redo)
    }

    pub(super) fn ready_for_history(&mut self) -> Result<(), EditorError> {
        self.notice_changes();
        match self.session().history.open_group() {
            Some(label) => Err(EditorError::GroupOpen(label.to_owned())),
            None => Ok(()),
        }
    }

    pub(super) fn go_through(
        &mut self,
        step: Step,
        direction: Direction,
    ) -> Result<String, EditorError> {
        let (
            Session {
                tracker,
                entries,
                history,
                following,
                ..
            },
            core,
        ) = self.session_and_core();
        if let Err(error) = change_files(&step.files, direction) {
            match direction {
                Direction::Undo => history.done.push_back(step),
                Direction::Redo => history.undone.push(step),
            }
            return Err(error);
        }
        following.note_written(step.files.iter().map(FileChange::path));
        match direction {
            Direction::Undo => entries.undo(&step.text),
            Direction::Redo => entries.redo(&step.text),
        }
        entries.name_objects(core);
        let wanted = step.world.iter().map(|(&id, change)| match direction {
            Direction::Undo => (id, change.before.clone()),
            Direction::Redo => (id, change.after.clone()),
        });
        let actors = tracker.restore(core, wanted, &|key| entries.has_object(key));
        let label = step.label.clone();
        match direction {
            Direction::Undo => history.undone.push(step),
            Direction::Redo => history.done.push_back(step),
        }
        core.finish_operation();
        match actors.is_empty() {
            true => Ok(label),
            false => Err(EditorError::NotRebuilt {
                actors,
                cause: None,
            }),
        }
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

/// Takes the changes of files back, or makes them again. If one fails, all stay as they were.
fn change_files(files: &[FileChange], direction: Direction) -> Result<(), EditorError> {
    let mut order: Vec<_> = files.iter().collect();
    let [mut forth, mut back] = [FileChange::redo, FileChange::undo];
    if direction == Direction::Undo {
        order.reverse();
        std::mem::swap(&mut forth, &mut back);
    }
    for (done, file) in order.iter().enumerate() {
        if let Err(error) = forth(file) {
            order[..done].iter().rev().try_for_each(|it| back(it))?;
            return Err(error);
        }
    }
    Ok(())
}
