//! What can be undone and redone.

use std::collections::VecDeque;

use super::file_change::FileChange;
use crate::editor::entries::TextChanges;
use crate::editor::tracker::{Changes, merge};

/// One step of the history: what it has changed in the world, and in the level's text.
#[derive(Default)]
pub(in crate::editor) struct Step {
    pub label: String,
    pub world: Changes,
    pub text: TextChanges,
    /// The files of prefabs, oldest change first.
    pub files: Vec<FileChange>,
}

impl Step {
    /// Whether it leaves the text and every item as they were. A rerun of construction that gives
    /// the same actors again is no change.
    fn changes_nothing(&self) -> bool {
        self.text.is_empty()
            && self.files.is_empty()
            && self.world.values().all(|it| match (&it.before, &it.after) {
                (Some(before), Some(after)) => before.is_same_as(after),
                (before, after) => before.is_none() && after.is_none(),
            })
    }
}

pub(in crate::editor) struct History {
    /// Oldest first.
    pub done: VecDeque<Step>,
    /// The last one is the next to redo.
    pub undone: Vec<Step>,
    /// The outermost open group, and how many groups are open.
    group: Option<(Step, usize)>,
    /// How many steps `done` may hold.
    pub limit: usize,
}

impl History {
    pub fn new(limit: usize) -> Self {
        Self {
            done: VecDeque::new(),
            undone: Vec::new(),
            group: None,
            limit,
        }
    }

    pub fn add(&mut self, step: Step) {
        if step.changes_nothing() {
            return;
        }
        self.undone.clear();
        if let Some((group, _)) = &mut self.group {
            merge(&mut group.world, step.world);
            group.text.merge(step.text);
            group.files.extend(step.files);
        } else {
            self.done.push_back(step);
            self.done
                .drain(..self.done.len().saturating_sub(self.limit));
        }
    }

    pub fn open_group(&self) -> Option<&str> {
        self.group.as_ref().map(|(group, _)| group.label.as_str())
    }

    pub fn begin_group(&mut self, label: String) {
        let (_, depth) = self.group.get_or_insert((
            Step {
                label,
                ..Step::default()
            },
            0,
        ));
        *depth += 1;
    }

    /// Ends every open group, without making a step of it.
    #[cfg(feature = "ui")]
    pub fn take_group(&mut self) -> Option<Step> {
        self.group.take().map(|(group, _)| group)
    }

    /// False if no group is open.
    pub fn end_group(&mut self) -> bool {
        let Some((_, depth)) = &mut self.group else {
            return false;
        };
        *depth -= 1;
        if let Some((group, _)) = self.group.take_if(|(_, depth)| *depth == 0) {
            self.add(group);
        }
        true
    }
}
