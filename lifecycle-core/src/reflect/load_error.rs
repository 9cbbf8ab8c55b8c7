//! Why a level did not load.

use std::fmt;
use std::path::{Path, PathBuf};

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use super::ScopeId;
use super::value::{NodeIndex, ValueError};

/// Why a level did not load: all that is wrong with its file, up to a hundred problems.
///
/// `Display` and `Debug` both show each problem with its place and its line of the file, so
/// `unwrap` and a `main` that returns the error are readable too.
///
/// ```text
/// arena.ron:14:17: actor `north_gate`: `Turret` has no property `rnage`; did you mean `range`?
///    |
/// 14 |                 "rnage": 20.0,
///    |                 ^^^^^^^
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct LoadError {
    pub(crate) problems: Vec<LoadProblem>,
    /// The search for problems stopped at the cap.
    pub(crate) truncated: bool,
}

/// One thing that is wrong with a level file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LoadProblem {
    pub(crate) message: String,
    pub(crate) file: Option<PathBuf>,
    /// What kind of entry it is in, and the entry's name.
    pub(crate) entry: Option<Box<(&'static str, String)>>,
    pub(crate) property: Option<String>,
    pub(crate) excerpt: Option<Box<Excerpt>>,
    /// The node that it is about, until that has been turned into an excerpt.
    pub(crate) node: Option<NodeIndex>,
    /// The scope whose file has that node, for as long.
    pub(crate) scope: Option<ScopeId>,
    /// `None` if it is in the file that was asked for.
    pub(crate) chain: Option<Box<Chain>>,
}

/// The places that lead to an imported file or a prefab, innermost first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Chain(pub Vec<FileUse>);

/// The place where one file names another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct FileUse {
    pub file: Option<PathBuf>,
    pub line: usize,
    pub kind: UseKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum UseKind {
    Imported,
    Placed,
}

/// As in ` (imported at camp.ron:3, placed at keep.ron:12)`, or nothing.
impl fmt::Display for Chain {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (position, FileUse { file, line, kind }) in self.0.iter().enumerate() {
            let start = if position == 0 { " (" } else { ", " };
            let verb = match kind {
                UseKind::Imported => "imported",
                UseKind::Placed => "placed",
            };
            let file = file.as_deref().unwrap_or(Path::new("<text>"));
            write!(f, "{start}{verb} at {}:{line}", file.display())?;
        }
        f.write_str(if self.0.is_empty() { "" } else { ")" })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Excerpt {
    line: usize,
    column: usize,
    /// The line, or as much of a long one as is around the place.
    text: String,
    highlight: std::ops::Range<usize>,
}

impl LoadError {
    /// An error for `post_load` to return. The load adds the file, the place and the actor.
    pub fn new(message: impl fmt::Display) -> Self {
        LoadProblem::new(message).into()
    }

    pub(super) fn in_property(name: &str, scope: ScopeId, error: ValueError) -> Self {
        LoadProblem {
            property: Some(name.to_owned()),
            scope: Some(scope),
            ..error.into()
        }
        .into()
    }

    /// The problems, in the order of the file. There is at least one.
    pub fn problems(&self) -> &[LoadProblem] {
        &self.problems
    }
}

impl From<LoadProblem> for LoadError {
    fn from(problem: LoadProblem) -> Self {
        Self {
            problems: vec![problem],
            truncated: false,
        }
    }
}

impl From<ValueError> for LoadProblem {
    fn from(error: ValueError) -> Self {
        Self {
            node: error.node,
            ..Self::new(error.message)
        }
    }
}

impl LoadProblem {
    pub(crate) fn new(message: impl fmt::Display) -> Self {
        Self {
            message: message.to_string(),
            file: None,
            entry: None,
            property: None,
            excerpt: None,
            node: None,
            scope: None,
            chain: None,
        }
    }

    /// What is wrong, without where.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// The file, if the level came from one.
    pub fn file(&self) -> Option<&Path> {
        self.file.as_deref()
    }

    /// The line, from 1, if the problem has a place in a text.
    pub fn line(&self) -> Option<usize> {
        self.excerpt.as_ref().map(|excerpt| excerpt.line)
    }

    /// The column, in characters from 1, if the problem has a place in a text.
    pub fn column(&self) -> Option<usize> {
        self.excerpt.as_ref().map(|excerpt| excerpt.column)
    }

    /// The name of the actor, object or archetype that it is in.
    pub fn entry(&self) -> Option<&str> {
        self.entry.as_deref().map(|(_, name)| name.as_str())
    }

    /// The path of the property that it is in.
    pub fn property(&self) -> Option<&str> {
        self.property.as_deref()
    }

    /// For a problem in an imported file or a prefab: the file and line that name that file, then
    /// those that name this one, and so on out to the level. A level that was given as text has no
    /// path.
    pub fn chain(&self) -> impl Iterator<Item = (Option<&Path>, usize)> {
        let uses = self.chain.iter().flat_map(|it| &it.0);
        uses.map(|it| (it.file.as_deref(), it.line))
    }

    /// Places it at a byte of `text`, which is on `line`.
    pub(crate) fn place(&mut self, text: &str, offset: usize, line: usize) {
        const MARGIN: usize = 80;
        let (before, after) = text.split_at(text.floor_char_boundary(offset));
        let before = &before[before.rfind('\n').map_or(0, |at| at + 1)..];
        let column = before.chars().count() + 1;
        let before = &before[before.floor_char_boundary(before.len().saturating_sub(MARGIN))..];
        let after = &after[..after.floor_char_boundary(MARGIN)];
        let after = after.lines().next().unwrap_or_default();
        let token = match after.strip_prefix('"') {
            Some(quoted) => quoted.find('"').map_or(1, |len| len + 2),
            None => after
                .find([' ', ',', ':', '(', ')', ']', '}', '[', '{'])
                .unwrap_or(after.len()),
        };
        let highlight = before.len()..before.len() + after.ceil_char_boundary(token.max(1));
        self.excerpt = Some(Box::new(Excerpt {
            line,
            column,
            text: [before, after].concat(),
            highlight,
        }));
    }
}

/// One line: the place, the entry, the property, the message and the chain of files.
impl fmt::Display for LoadProblem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.file, &self.excerpt) {
            (Some(file), Some(at)) => write!(f, "{}:{}:{}: ", file.display(), at.line, at.column)?,
            (None, Some(at)) => write!(f, "<text>:{}:{}: ", at.line, at.column)?,
            (Some(file), None) => write!(f, "{}: ", file.display())?,
            (None, None) => {}
        }
        match (self.entry.as_deref(), &self.property) {
            (Some((kind, name)), Some(path)) => write!(f, "{kind} `{name}`, property `{path}`: ")?,
            (Some((kind, name)), None) => write!(f, "{kind} `{name}`: ")?,
            (None, Some(path)) => write!(f, "property `{path}`: ")?,
            (None, None) => {}
        }
        f.write_str(&self.message)?;
        self.chain.as_ref().map_or(Ok(()), |chain| chain.fmt(f))
    }
}

impl fmt::Display for LoadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (at, problem) in self.problems.iter().enumerate() {
            write!(f, "{}{problem}", if at > 0 { "\n\n" } else { "" })?;
            if let Some(Excerpt {
                line,
                text,
                highlight,
                ..
            }) = problem.excerpt.as_deref()
            {
                let annotation = AnnotationKind::Primary.span(highlight.clone());
                let snippet = Snippet::source(text)
                    .line_start(*line)
                    .annotation(annotation);
                let group = Group::with_level(Level::ERROR).element(snippet);
                write!(f, "\n{}", Renderer::plain().render(&[group]))?;
            }
        }
        if self.truncated {
            write!(
                f,
                "\n\nstopped after {} problems; there may be more",
                self.problems.len()
            )?;
        }
        Ok(())
    }
}

impl fmt::Debug for LoadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for LoadError {}
