//! What can be undone and redone.

use std::collections::VecDeque;

use super::level_snapshot::{Change, Changes};

/// One step of the history.
pub(in crate::editor) struct Transaction {
    pub label: String,
    pub changes: Changes,
}

pub(in crate::editor) struct History {
    /// Oldest first.
    pub done: VecDeque<Transaction>,
    /// The last one is the next to redo.
    pub undone: Vec<Transaction>,
    /// The outermost open group, and how many groups are open.
    group: Option<(Transaction, usize)>,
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

    pub fn add(&mut self, transaction: Transaction) {
        if transaction.changes.is_empty() {
            return;
        }
        self.undone.clear();
        let Some((group, _)) = &mut self.group else {
            self.done.push_back(transaction);
            self.done
                .drain(..self.done.len().saturating_sub(self.limit));
            return;
        };
        for (id, Change { before, after }) in transaction.changes {
            let first = Change {
                before,
                after: None,
            };
            group.changes.entry(id).or_insert(first).after = after;
        }
    }

    pub fn open_group(&self) -> Option<&str> {
        self.group.as_ref().map(|(group, _)| group.label.as_str())
    }

    pub fn begin_group(&mut self, label: String) {
        let changes = Changes::new();
        let (_, depth) = self
            .group
            .get_or_insert((Transaction { label, changes }, 0));
        *depth += 1;
    }

    /// False if no group is open.
    pub fn end_group(&mut self) -> bool {
        let Some((_, depth)) = &mut self.group else {
            return false;
        };
        *depth -= 1;
        if let Some((mut group, _)) = self.group.take_if(|(_, depth)| *depth == 0) {
            group.changes.retain(|_, it| match (&it.before, &it.after) {
                (Some(before), Some(after)) => !before.is_identical_to(after),
                (before, after) => before.is_some() || after.is_some(),
            });
            self.add(group);
        }
        true
    }
}
