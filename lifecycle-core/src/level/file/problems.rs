//! Gathering all that is wrong with a level.

use std::fmt::Display;

use super::source::Source;
use crate::level::MAX_PROBLEMS;
use crate::reflect::value::{Node, Tape};
use crate::reflect::{LoadError, LoadProblem, ScopeId};

#[derive(Clone, Default)]
pub(crate) struct Problems {
    list: Vec<LoadProblem>,
    /// How many were reported, repeated ones too.
    pub count: usize,
    /// The scope of each problem that is added without one.
    pub scope: ScopeId,
}

/// A problem at `node`.
pub(crate) fn problem(node: Node<'_>, message: impl Display) -> LoadProblem {
    LoadProblem {
        node: Some(node.index()),
        ..LoadProblem::new(message)
    }
}

impl Problems {
    pub fn is_full(&self) -> bool {
        self.list.len() >= MAX_PROBLEMS
    }

    /// A repeated problem is kept once, as a mistake in an archetype or a prefab is met with each use.
    pub fn add(&mut self, problem: impl Into<LoadProblem>) {
        let mut problem = problem.into();
        let file = problem.scope.get_or_insert(self.scope).file;
        let same = |other: &LoadProblem| {
            other.node == problem.node
                && other.scope.is_some_and(|it| it.file == file)
                && other.message == problem.message
        };
        self.count += 1;
        if !self.is_full() && !self.list.iter().any(same) {
            self.list.push(problem);
        }
    }

    /// Returns the value, or adds the problem and returns `None`.
    pub fn check<T>(&mut self, result: Result<T, impl Into<LoadProblem>>) -> Option<T> {
        result.map_err(|problem| self.add(problem)).ok()
    }

    /// Names the entry of the problems that do not yet have one, from position `from` on.
    pub fn name_entry(&mut self, from: usize, entry: impl Fn() -> (&'static str, String)) {
        for problem in &mut self.list[from..] {
            problem.entry.get_or_insert_with(|| Box::new(entry()));
        }
    }

    /// Adds those of `other`, as problems in this list's scope.
    pub fn add_all(&mut self, other: &Self) {
        for problem in &other.list {
            self.add(LoadProblem {
                scope: None,
                ..problem.clone()
            });
        }
    }

    pub fn len(&self) -> usize {
        self.list.len()
    }

    pub fn into_list(self) -> Vec<LoadProblem> {
        self.list
    }

    /// For problems that are all in one file.
    pub fn into_result(self, tape: &Tape, source: Option<&Source>) -> Result<(), LoadError> {
        if self.list.is_empty() {
            return Ok(());
        }
        let offset = |problem: &LoadProblem| tape.node(problem.node?).offset();
        Err(placed(
            self.list
                .into_iter()
                .map(|problem| (offset(&problem), problem))
                .collect(),
            source,
        ))
    }
}

/// The error for `problems`, each at its offset in `source`, in the order of the text.
pub(crate) fn placed(
    mut problems: Vec<(Option<usize>, LoadProblem)>,
    source: Option<&Source>,
) -> LoadError {
    problems.sort_by_key(|&(offset, _)| offset);
    problems.truncate(MAX_PROBLEMS);
    let mut counted = 0;
    let mut line = 1;
    for (offset, problem) in &mut problems {
        problem.node = None;
        problem.scope = None;
        problem.file = source.and_then(|source| source.path.clone());
        if let (Some(offset), Some(Source { text, .. })) = (*offset, source) {
            line += text.as_bytes()[counted..offset]
                .iter()
                .filter(|&&byte| byte == b'\n')
                .count();
            counted = offset;
            problem.place(text, offset, line);
        }
    }
    let truncated = problems.len() == MAX_PROBLEMS;
    LoadError {
        problems: problems.into_iter().map(|(_, problem)| problem).collect(),
        truncated,
    }
}
