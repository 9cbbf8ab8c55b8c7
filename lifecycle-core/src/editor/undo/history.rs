//! What can be undone and redone.

use std::collections::VecDeque;

use super::level_snapshot::Changes;

pub(crate) struct Transaction {
    pub label: String,
    pub changes: Changes,
}

pub(crate) struct History {
    /// Oldest first.
    pub done: VecDeque<Transaction>,
    /// The next to redo last.
    pub undone: Vec<Transaction>,
    /// The group that is open, and how many `begin_group`s it is waiting to see ended.
    group: Option<(Transaction, usize)>,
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
        for (tracked, [before, after]) in transaction.changes {
            group.changes.entry(tracked).or_insert([before, None])[1] = after;
        }
    }

    pub fn open_group(&self) -> Option<&str> {
        self.group.as_ref().map(|(group, _)| group.label.as_str())
    }

    pub fn begin_group(&mut self, label: String) {
        self.group
            .get_or_insert((
                Transaction {
                    label,
                    changes: Changes::new(),
                },
                0,
            ))
            .1 += 1;
    }

    /// False if no group is open.
    pub fn end_group(&mut self) -> bool {
        let Some((_, depth)) = &mut self.group else {
            return false;
        };
        *depth -= 1;
        if let Some((mut group, _)) = self.group.take_if(|(_, depth)| *depth == 0) {
            group.changes.retain(|_, images| match images {
                [Some(before), Some(after)] => !before.is_identical_to(after),
                [before, after] => before.is_some() || after.is_some(),
            });
            self.add(group);
        }
        true
    }
}
