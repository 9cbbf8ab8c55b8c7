//! The versions of their classes at which a level's values were written.

use std::any::TypeId;

use rustc_hash::FxHashMap;

use crate::level::expansion::Expansion;
use crate::level::file::{FileView, Problems, problem};
use crate::reflect::{Class, ClassRegistry, FileIndex};

pub(crate) enum Versions {
    /// This program wrote the values, as for a copy or an undo.
    Current,
    /// The `versions` of a file. A class that is not listed is at version 1.
    Listed(FxHashMap<TypeId, u32>),
}

/// The `versions` of each file of a load. A copy has none.
#[derive(Default)]
pub(super) struct FileVersions(Vec<Versions>);

impl FileVersions {
    pub fn read(expansion: &Expansion, registry: &ClassRegistry, problems: &mut Problems) -> Self {
        let of_files = expansion.files().map(|(index, file)| {
            problems.scope = expansion.shared_scope(index);
            Versions::read(file.view(), registry, problems)
        });
        Self(of_files.collect())
    }

    /// Those of a file or, for `None`, the current ones.
    #[inline]
    pub fn of_file(&self, file: Option<FileIndex>) -> &Versions {
        let listed = file.and_then(|it| self.0.get(it.position()));
        listed.unwrap_or(const { &Versions::Current })
    }
}

impl Versions {
    fn read(view: FileView<'_>, registry: &ClassRegistry, problems: &mut Problems) -> Self {
        let mut listed = FxHashMap::default();
        for &(name, version) in &view.outline.versions {
            let node = view.node(name);
            let found = registry.find(node.word().unwrap_or_default());
            let Some(class) = problems.check(found.map_err(|error| problem(node, error))) else {
                continue;
            };
            let name = class.name();
            let newest = class.version();
            if version > newest {
                let message = format!(
                    "the file has `{name}` at version {version}, and this program knows up to {newest}; update it"
                );
                problems.add(problem(node, message));
            } else if listed.insert(class.id(), version).is_some() {
                problems.add(problem(
                    node,
                    format_args!("`{name}` is listed twice, under two of its names"),
                ));
            }
        }
        Self::Listed(listed)
    }

    #[inline]
    pub(super) fn of(&self, class: &Class) -> u32 {
        match self {
            Self::Current => class.version(),
            Self::Listed(listed) => listed.get(&class.id()).copied().unwrap_or(1),
        }
    }

    /// Whether the values of `class` are from an older version, and so may need a migration.
    #[inline]
    pub fn is_old(&self, class: &Class) -> bool {
        class.version() > 1 && self.of(class) < class.version()
    }
}
