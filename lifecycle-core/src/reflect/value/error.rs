//! Why a value could not be read or written.

use std::fmt;

use serde::{de, ser};

use super::{Node, NodeIndex, SyntaxError};
use crate::reflect::{DidYouMean, closest};

/// A message, and the innermost node of the tape that it is about.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{message}")]
pub struct ValueError {
    pub(crate) kind: ValueErrorKind,
    pub(crate) message: String,
    pub(crate) node: Option<NodeIndex>,
    #[cfg(feature = "ui")]
    pub(super) remedy: Option<Remedy>,
}

/// What the type would have accepted, from which a form works out its templates.
#[cfg(feature = "ui")]
#[derive(Clone, Copy, Debug)]
pub(super) enum Remedy {
    AddKey(&'static str),
    OneOfVariants(&'static [&'static str]),
}

/// The causes of a [`ValueError`] that callers treat differently.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ValueErrorKind {
    /// Text was needed, and the value is not in double quotes. Where people may leave the quotes
    /// out, as at the console, this is not the error to show them.
    NeedsQuotes,
    /// A struct lacks a key. An unknown key beside it may be that one, misspelt.
    MissingKey,
    /// The value could be read, but only by ignoring a key or a name.
    Ignored,
    Other,
}

impl ValueError {
    #[cold]
    pub(crate) fn new(message: impl fmt::Display) -> Self {
        Self {
            kind: ValueErrorKind::Other,
            message: message.to_string(),
            node: None,
            #[cfg(feature = "ui")]
            remedy: None,
        }
    }

    /// Without a place, as a text that does not parse has no tape.
    pub(crate) fn of_syntax(error: &SyntaxError) -> Self {
        Self {
            kind: error.kind,
            ..Self::new(&error.message)
        }
    }

    /// Places the error, unless it already has a place.
    pub(crate) fn at(mut self, node: Node<'_>) -> Self {
        self.node.get_or_insert(node.index());
        self
    }

    #[cold]
    pub(crate) fn expected(what: impl fmt::Display, node: Node<'_>) -> Self {
        Self::new(format_args!("expected {what}, found {}", node.describe())).at(node)
    }

    /// `meaning` says what the text stands for.
    #[cold]
    pub(super) fn needs_quotes(meaning: &dyn de::Expected, node: Node<'_>) -> Self {
        Self {
            kind: ValueErrorKind::NeedsQuotes,
            ..Self::expected(format_args!("text in double quotes ({meaning})"), node)
        }
    }

    /// A wrong name, with the one that was probably meant, or else with all that would do.
    #[cold]
    pub(crate) fn unknown(what: &str, name: &str, known: &[&str]) -> Self {
        let hint = match closest(name, known.iter().copied()) {
            None if !known.is_empty() => format!("; expected `{}`", known.join("`, `")),
            close => DidYouMean(close).to_string(),
        };
        Self::new(format_args!("unknown {what} `{name}`{hint}"))
    }
}

impl ser::Error for ValueError {
    fn custom<T: fmt::Display>(message: T) -> Self {
        Self::new(message)
    }
}

impl de::Error for ValueError {
    fn custom<T: fmt::Display>(message: T) -> Self {
        Self::new(message)
    }

    fn unknown_variant(variant: &str, known: &'static [&'static str]) -> Self {
        Self {
            #[cfg(feature = "ui")]
            remedy: Some(Remedy::OneOfVariants(known)),
            ..Self::unknown("variant", variant, known)
        }
    }

    fn unknown_field(field: &str, known: &'static [&'static str]) -> Self {
        Self::unknown("key", field, known)
    }

    fn invalid_length(len: usize, expected: &dyn de::Expected) -> Self {
        Self::new(format_args!("expected {expected}, found a length of {len}"))
    }

    fn missing_field(field: &'static str) -> Self {
        Self {
            kind: ValueErrorKind::MissingKey,
            #[cfg(feature = "ui")]
            remedy: Some(Remedy::AddKey(field)),
            ..Self::new(format_args!("the key `{field}` is missing"))
        }
    }
}
