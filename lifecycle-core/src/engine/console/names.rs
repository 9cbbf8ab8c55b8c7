//! What each name means in one engine mode.

use std::collections::BTreeMap;

use super::{ConsoleCommand, ConsoleError, ConsoleVariableInfo};
use crate::reflect::{SourceLocation, closest};

/// What a name at the console stands for.
#[derive(Clone, Copy)]
pub(crate) enum ConsoleItem {
    Command(&'static ConsoleCommand),
    Variable(&'static ConsoleVariableInfo),
}

impl ConsoleItem {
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

    /// Of two items with one name, the higher rank wins. A command of one mode beats a general
    /// item, and after that the user's item beats a built-in one. But a command that the engine has
    /// gained since its first release gives way to any item of the user's, which may be older.
    fn rank(self) -> u8 {
        let Self::Command(it) = self else {
            return 2;
        };
        match (it.is_built_in(), it.mode().is_some()) {
            (true, false) => 0,
            (true, true) if !FIRST_EDITOR_COMMANDS.contains(&it.name()) => 1,
            (false, false) => 2,
            (true, true) => 3,
            (false, true) => 4,
        }
    }
}

/// The editor's commands in the first release. This list never grows.
const FIRST_EDITOR_COMMANDS: [&str; 22] = [
    "new",
    "open",
    "save",
    "restore",
    "discard",
    "quit",
    "spawn",
    "set",
    "destroy",
    "move",
    "rename",
    "duplicate",
    "inspect",
    "undo",
    "redo",
    "begin",
    "end",
    "play",
    "pause",
    "step",
    "stop",
    "focus",
];

/// The commands and variables of one mode, by their names in lower case.
#[derive(Default)]
pub(super) struct ConsoleNames(BTreeMap<String, ConsoleItem>);

impl ConsoleNames {
    pub fn of_mode(mode: &str) -> Result<Self, ConsoleError> {
        let in_mode =
            |it: &&ConsoleCommand| it.mode().is_none_or(|it| it.eq_ignore_ascii_case(mode));
        let commands = ConsoleCommand::linked()
            .into_iter()
            .filter(in_mode)
            .map(ConsoleItem::Command);
        Self::of(
            commands.chain(
                ConsoleVariableInfo::linked()
                    .into_iter()
                    .map(ConsoleItem::Variable),
            ),
        )
    }

    fn of(entries: impl Iterator<Item = ConsoleItem>) -> Result<Self, ConsoleError> {
        let mut entries: Vec<_> = entries.collect();
        // Insert in rising rank, so that two of equal rank clash even if a third outranks both.
        entries.sort_by_key(|entry| entry.rank());
        let mut names = BTreeMap::new();
        for entry in entries {
            if let Some(other) = names.insert(entry.name().to_lowercase(), entry)
                && other.rank() == entry.rank()
            {
                let name = entry.name();
                let first = other.source();
                let second = entry.source();
                return Err(ConsoleError::Duplicate {
                    name,
                    first,
                    second,
                });
            }
        }
        Ok(Self(names))
    }

    pub fn iter(&self) -> impl Iterator<Item = ConsoleItem> {
        self.0.values().copied()
    }

    pub fn find(&self, name: &str) -> Result<ConsoleItem, ConsoleError> {
        let lower = name.to_lowercase();
        self.0.get(&lower).copied().ok_or_else(|| {
            let elsewhere = ConsoleCommand::linked()
                .into_iter()
                .find(|it| it.name().to_lowercase() == lower);
            match elsewhere.and_then(|it| Some((it.name(), it.mode()?))) {
                Some((name, mode)) => ConsoleError::OtherMode { name, mode },
                None => ConsoleError::Unknown {
                    name: name.to_owned(),
                    suggestion: closest(name, self.iter().map(ConsoleItem::name))
                        .map(str::to_owned),
                },
            }
        })
    }
}
