//! Several edits that become one step of the history, or leave no trace.

use super::file_change::FileChange;
use super::history::Step;
use super::undo::Direction;
use crate::editor::{Editor, EditorError};

/// Edits that are under way. It holds the steps that could be redone before them.
#[must_use = "keep or drop the attempt"]
pub(crate) struct Attempt(Vec<Step>);

impl Editor {
    pub(crate) fn begin_attempt(&mut self, label: String) -> Result<Attempt, EditorError> {
        self.ready_for_history()?;
        let history = &mut self.session_mut().history;
        history.begin_group(label);
        Ok(Attempt(std::mem::take(&mut history.undone)))
    }

    pub(crate) fn keep_attempt(&mut self, attempt: Attempt) {
        if let Some(step) = self.end_attempt() {
            let history = &mut self.session_mut().history;
            history.undone = attempt.0;
            history.add(step);
        }
    }

    /// Takes back all the edits since the attempt began, with the files that they have made.
    pub(crate) fn drop_attempt(&mut self, attempt: Attempt) -> Result<(), EditorError> {
        let Some(mut step) = self.end_attempt() else {
            return Ok(());
        };
        step.files
            .drain(..)
            .rev()
            .for_each(|it| FileChange::take_back(&it));
        let undone = self.go_through(step, Direction::Undo);
        self.session_mut().history.undone = attempt.0;
        undone.map(drop)
    }

    /// `None` if the level has been loaded again meanwhile, which starts a new history.
    fn end_attempt(&mut self) -> Option<Step> {
        self.notice_changes();
        self.session_mut().history.take_group()
    }
}
