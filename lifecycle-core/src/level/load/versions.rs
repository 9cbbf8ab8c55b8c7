//! The versions of their classes at which a level's values were written.

use std::any::TypeId;

use rustc_hash::FxHashMap;

use crate::level::file::{FileView, Problems, problem};
use crate::reflect::{Class, ClassRegistry};

pub(crate) enum Versions {
    /// This program wrote the values, as for a copy or an undo.
    Current,
    /// The `versions` of a file. A class that is not listed is at version 1.
    Listed(FxHashMap<TypeId, u32>),
}

impl Versions {
    pub(super) fn read(
        view: FileView<'_>,
        registry: &ClassRegistry,
        problems: &mut Problems,
    ) -> Self {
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
    pub(super) fn is_old(&self, class: &Class) -> bool {
        class.version() > 1 && self.of(class) < class.version()
    }
}
