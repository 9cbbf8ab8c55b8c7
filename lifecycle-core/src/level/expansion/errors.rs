//! Errors that point into one file of a load, with the chain of files that has led there.

use std::collections::BTreeMap;

use super::files::{Use, UsedFile};
use super::order::Expansion;
use crate::level::MAX_PROBLEMS;
use crate::level::file::{Problems, placed};
use crate::reflect::value::NodeIndex;
use crate::reflect::{
    Chain, EntryIndex, FileIndex, FileUse, LoadError, LoadProblem, ScopeId, UseKind,
};

impl Expansion {
    /// The error for `problems`, if there are any.
    pub fn check(&self, problems: Problems) -> Result<(), LoadError> {
        if problems.len() == 0 {
            return Ok(());
        }
        place_in_files(problems, &self.files, |scope| self.uses_of(scope))
    }

    /// What is probably a mistake in any of its files, but does not keep the level from loading.
    pub fn warnings(&self) -> Option<LoadError> {
        let mut warnings = Problems::default();
        for (index, file) in (0..).map(FileIndex).zip(&self.files) {
            warnings.scope = self.shared_scope(index);
            warnings.add_all(&file.view().outline.warnings);
        }
        self.check(warnings).err()
    }

    /// The uses that lead to `scope`, innermost first.
    fn uses_of(&self, mut scope: ScopeId) -> Vec<Use> {
        let mut uses = Vec::new();
        while let Some((outer, placement)) = self.scope(scope).placed_by {
            let instances = &self.file(outer.file).view().outline.instances;
            uses.push(Use {
                file: outer.file,
                node: instances[placement as usize].path,
                kind: UseKind::Placed,
            });
            scope = outer;
        }
        uses.extend(first_uses(&self.files, scope.file));
        uses
    }
}

/// The uses by which the search first came upon `file`, innermost first.
pub(super) fn first_uses(files: &[UsedFile], file: FileIndex) -> Vec<Use> {
    let first_use = |file: FileIndex| files[file.position()].first_use;
    std::iter::successors(first_use(file), |it| first_use(it.file)).collect()
}

/// Turns problems into an error, file by file. `uses_of` gives the chain that leads to a scope.
pub(super) fn place_in_files(
    problems: Problems,
    files: &[UsedFile],
    uses_of: impl Fn(ScopeId) -> Vec<Use>,
) -> Result<(), LoadError> {
    let mut by_file = BTreeMap::<_, Vec<_>>::new();
    for mut problem in problems.into_list() {
        let scope = problem.scope.unwrap_or_default();
        set_chain(std::slice::from_mut(&mut problem), files, &uses_of(scope));
        let tape = files[scope.file.position()].file.tape();
        let offset = problem.node.and_then(|node| tape.node(node).offset());
        by_file
            .entry(scope.file)
            .or_default()
            .push((offset, problem));
    }
    let problems: Vec<_> = by_file
        .into_iter()
        .flat_map(|(file, list)| placed(list, files[file.position()].file.source()).problems)
        .collect();
    if problems.is_empty() {
        return Ok(());
    }
    Err(LoadError {
        truncated: problems.len() == MAX_PROBLEMS,
        problems,
    })
}

pub(super) fn set_chain(problems: &mut [LoadProblem], files: &[UsedFile], uses: &[Use]) {
    let chain = chain_of(files, uses);
    for problem in problems {
        problem.chain = (!chain.0.is_empty()).then(|| Box::new(chain.clone()));
    }
}

/// A use in a file without a text, such as the one that `spawn_prefab` makes up, is left out.
fn chain_of(files: &[UsedFile], uses: &[Use]) -> Chain {
    let links = uses.iter().filter_map(|it| {
        let used = &files[it.file.position()];
        Some(FileUse {
            file: used.file.path().map(ToOwned::to_owned),
            line: line_of(used, it.node)?,
            kind: it.kind,
        })
    });
    Chain(links.collect())
}

fn line_of(used: &UsedFile, node: NodeIndex) -> Option<usize> {
    let before = &used.file.source()?.text.as_bytes()[..used.view().node(node).offset()?];
    Some(1 + before.iter().filter(|&&byte| byte == b'\n').count())
}

/// The file and line of an entry, with the chain that has led there.
pub(super) fn describe_entry(files: &[UsedFile], file: FileIndex, entry: EntryIndex) -> String {
    let used = &files[file.position()];
    let entry = used.view().outline.entry(entry);
    let line = line_of(used, entry.name.unwrap_or(entry.place())).unwrap_or_default();
    let path = used.file.path().unwrap_or("<text>".as_ref());
    let chain = chain_of(files, &first_uses(files, file));
    format!("{}:{line}{chain}", path.display())
}
