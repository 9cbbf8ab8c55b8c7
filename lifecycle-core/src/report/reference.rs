//! The reference of a program's classes.

use std::path::{Path, PathBuf};
use std::{fmt, fs, io};

use super::classes::Classes;
use super::page::{Anchors, Block, Entry, Page, Section};
use super::snippet::{self, Snippets};
use super::{html, markdown};
use crate::reflect::{Class, ClassError, ClassKind, ClassRegistry, LoadError};

/// The manual of a program's classes, for those who build levels with them.
///
/// Making one runs constructors, to learn the defaults, and loads each class's level snippet as
/// [`World::check_level`](crate::World::check_level) does. A class for which either fails is
/// described all the same, with a [warning](Self::warnings).
///
/// ```
/// use lifecycle_core::{ClassDocs, prelude::*};
///
/// /// Lights a room.
/// #[derive(Actor)]
/// struct Lantern {
///     /// How bright it is.
///     #[expose_on_spawn]
///     #[init(800)]
///     lumens: u32,
/// }
/// impl ActorHooks for Lantern {}
///
/// let reference = ClassDocs::new("house", ClassRegistry::new().add::<Lantern>());
/// assert!(reference.to_markdown().contains("| `lumens` | `u32` | `800` | exposed | How bright it is. |"));
///
/// let snippet = reference.snippet(Lantern::CLASS)?;
/// World::new().load_map(&LevelFile::from_text(snippet)?)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct ClassDocs {
    pub(super) page: Page,
    snippets: Vec<(&'static Class, Result<String, SnippetError>)>,
    pub(super) warnings: Vec<String>,
}

/// Why a class has no level snippet.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SnippetError {
    /// The class is not in the reference.
    #[error("the class is not in the registry; add it")]
    NotRegistered,
    /// No level holds a subsystem.
    #[error("a subsystem is in no level")]
    Subsystem,
    /// It is a component, and no actor class loads that it could be added to.
    #[error("there is no actor class to add the component to")]
    NoActor,
    /// A file cannot name it.
    #[error(transparent)]
    Name(#[from] ClassError),
    /// It does not load with its defaults.
    #[error("it does not load with its defaults: {}", .0.problems().first().map_or("", |it| it.message()))]
    Load(#[from] LoadError),
}

impl ClassDocs {
    /// Describes the classes of `registry`. `program` is the name in the title.
    pub fn new(program: &str, registry: &ClassRegistry) -> Self {
        let mut anchors = Anchors::default();
        let anchor = |it: &Class| (it.id(), anchors.make(&it.kind().to_string(), it.name()));
        let anchors = registry.iter().map(anchor).collect();
        let classes = Classes { registry, anchors };
        let mut snippets = Snippets::new(registry);
        let mut reference = Self {
            page: Page {
                title: format!("{program} reference"),
                sections: Vec::new(),
            },
            snippets: Vec::new(),
            warnings: Vec::new(),
        };
        for (title, kind) in [
            ("Actors", ClassKind::Actor),
            ("Components", ClassKind::Component),
            ("Objects", ClassKind::Object),
            ("Subsystems", ClassKind::Subsystem),
        ] {
            let of_kind = registry.iter().filter(|it| it.kind() == kind);
            let entries = of_kind.map(|it| reference.entry(it, &classes, &mut snippets));
            let entries = entries.collect();
            reference.add_section(title, entries);
        }
        reference
    }

    fn entry(
        &mut self,
        class: &'static Class,
        classes: &Classes<'_>,
        snippets: &mut Snippets,
    ) -> Entry {
        let mut warnings = Vec::new();
        let defaults = snippet::defaults(class).unwrap_or_else(|error| {
            warnings.push(format!("Its defaults are unknown: {error}"));
            Vec::new()
        });
        let snippet = snippets.of(class, &defaults);
        if let Err(error @ (SnippetError::Name(_) | SnippetError::Load(_))) = &snippet {
            warnings.push(format!("It has no level snippet: {error}"));
        }
        let mut blocks = classes.describe(class, &defaults, &snippet);
        let placed = |it| format!("`{}` at {}: {it}", class.name(), class.source());
        self.warnings.extend(warnings.iter().map(placed));
        self.snippets.push((class, snippet));
        blocks.extend(warnings.into_iter().map(Block::Warning));
        Entry {
            anchor: classes.anchors[&class.id()].clone(),
            title: class.name().to_owned(),
            blocks,
        }
    }

    pub(super) fn add_section(&mut self, title: &'static str, entries: Vec<Entry>) {
        if !entries.is_empty() {
            self.page.sections.push(Section { title, entries });
        }
    }

    /// A whole level file with one instance of `class`. A component is added to the simplest actor.
    ///
    /// # Errors
    ///
    /// If there is no such level that loads.
    pub fn snippet(&self, class: &Class) -> Result<&str, SnippetError> {
        let found = self.snippets.iter().find(|it| it.0 == class);
        let (_, snippet) = found.ok_or(SnippetError::NotRegistered)?;
        snippet.as_deref().map_err(Clone::clone)
    }

    /// What could not be described, and why. Each is also in the entry that it is about.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// One Markdown document, in GitHub's dialect.
    pub fn to_markdown(&self) -> String {
        markdown::write(&self.page)
    }

    /// One HTML page with a search, which needs no other file and no server.
    pub fn to_html(&self) -> String {
        html::write(&self.page)
    }

    /// Writes `reference.md` and `reference.html` into `folder`, which is made if need be, and
    /// returns their paths.
    ///
    /// # Errors
    ///
    /// If the folder or a file cannot be written. The error names it.
    pub fn write(&self, folder: impl AsRef<Path>) -> io::Result<Vec<PathBuf>> {
        let folder = folder.as_ref();
        let named = |path: &Path, error: io::Error| {
            io::Error::new(
                error.kind(),
                format!("cannot write {}: {error}", path.display()),
            )
        };
        fs::create_dir_all(folder).map_err(|error| named(folder, error))?;
        let files = [
            ("reference.md", self.to_markdown()),
            ("reference.html", self.to_html()),
        ];
        let write = |(name, text)| {
            let path = folder.join(name);
            fs::write(&path, text).map_err(|error| named(&path, error))?;
            Ok(path)
        };
        files.into_iter().map(write).collect()
    }
}

impl fmt::Debug for ClassDocs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ClassDocs")
            .field("title", &self.page.title)
            .field("warnings", &self.warnings)
            .finish_non_exhaustive()
    }
}
