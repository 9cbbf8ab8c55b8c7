//! What each name means in one engine mode.

use std::collections::BTreeMap;

use super::{ConsoleCommand, ConsoleError, ConsoleVariableInfo};
use crate::reflect::{SourceLocation, closest};

#[derive(Clone, Copy)]
pub(super) enum Entry {
    Command(&'static ConsoleCommand),
    Variable(&'static ConsoleVariableInfo),
}

impl Entry {
    pub fn name(self) -> &'static str {
        match self {
            Self::Command(it) => it.name(),
            Self::Variable(it) => it.name(),
        }
    }

    pub fn source(self) -> SourceLocation {
        match self {
            Self::Command(it) => it.source(),
            Self::Variable(it) => it.source(),
        }
    }

    /// A mode's own hides a general one, and then the user's hides a built-in one.
    fn rank(self) -> (bool, bool) {
        match self {
            Self::Command(it) => (it.mode().is_some(), !it.is_built_in()),
            Self::Variable(_) => (false, true),
        }
    }
}

/// By name in lower case.
#[derive(Default)]
pub(super) struct Names(BTreeMap<String, Entry>);

impl Names {
    pub fn of_mode(mode: &str) -> Result<Self, ConsoleError> {
        let in_mode =
            |it: &&ConsoleCommand| it.mode().is_none_or(|it| it.eq_ignore_ascii_case(mode));
        let commands = ConsoleCommand::linked()
            .into_iter()
            .filter(in_mode)
            .map(Entry::Command);
        Self::of(
            commands.chain(
                ConsoleVariableInfo::linked()
                    .into_iter()
                    .map(Entry::Variable),
            ),
        )
    }

    fn of(entries: impl Iterator<Item = Entry>) -> Result<Self, ConsoleError> {
        let mut entries: Vec<_> = entries.collect();
        // In rising rank, so that a clash is found even where a third command hides it.
        entries.sort_by_key(|entry| entry.rank());
        let mut names = BTreeMap::new();
        for entry in entries {
            if let Some(other) = names.insert(entry.name().to_lowercase(), entry)
                && other.rank() == entry.rank()
            {
                let (name, first, second) = (entry.name(), other.source(), entry.source());
                return Err(ConsoleError::Duplicate {
                    name,
                    first,
                    second,
                });
            }
        }
        Ok(Self(names))
    }

    pub fn iter(&self) -> impl Iterator<Item = Entry> {
        self.0.values().copied()
    }

    pub fn find(&self, name: &str) -> Result<Entry, ConsoleError> {
        let lower = name.to_lowercase();
        self.0.get(&lower).copied().ok_or_else(|| {
            let elsewhere = ConsoleCommand::linked()
                .into_iter()
                .find(|it| it.name().to_lowercase() == lower);
            match elsewhere.and_then(|it| Some((it.name(), it.mode()?))) {
                Some((name, mode)) => ConsoleError::OtherMode { name, mode },
                None => ConsoleError::Unknown {
                    name: name.to_owned(),
                    suggestion: closest(name, self.iter().map(Entry::name)).map(str::to_owned),
                },
            }
        })
    }
}
