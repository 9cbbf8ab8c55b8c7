//! Why the text cannot hold a value.

use std::panic::{AssertUnwindSafe, catch_unwind};

use super::table::Entries;
use crate::editor::EditorError;
use crate::level::SaveError;
use crate::reflect::Class;
use crate::reflect::value::ValueError;
use crate::stage::{Core, panic_message};

/// It is kept with its entry, and becomes an error when the level is saved.
#[derive(Clone, PartialEq)]
pub(super) enum Problem {
    /// Serde has refused it, with this message.
    Value(String),
    /// A constructor or serde impl has panicked, with this message.
    Panicked(String),
    /// It refers to the actor with this name, in another level.
    OtherLevel(String),
    /// No name leads to this class.
    Class(&'static Class),
    /// It refers to the actor `what`, which an `on_register` in the actor `by` has spawned. A load
    /// could not bind such a name.
    Registered { what: String, by: String },
    /// It refers to this member of an instance, which has no name or is in an instance that has none.
    Nameless(String),
}

impl From<ValueError> for Problem {
    fn from(error: ValueError) -> Self {
        Self::Value(error.message)
    }
}

impl Problem {
    pub fn not_finite() -> Self {
        Self::Value("it holds an infinity or a NaN".to_owned())
    }

    /// Runs user code that cannot change the world.
    pub fn catch<T>(code: impl FnOnce() -> Result<T, Self>) -> Result<T, Self> {
        catch_unwind(AssertUnwindSafe(code))
            .unwrap_or_else(|it| Err(Self::Panicked(panic_message(it))))
    }

    pub fn to_error(&self, core: &Core, entry: &str, path: &str) -> EditorError {
        let entry = entry.to_owned();
        let path = path.to_owned();
        match self.clone() {
            Self::Value(message) => SaveError::Value {
                entry,
                path,
                message,
            }
            .into(),
            Self::Panicked(message) => SaveError::Panicked { message }.into(),
            Self::OtherLevel(target) => SaveError::OtherLevel {
                entry,
                path,
                target,
            }
            .into(),
            Self::Class(class) => {
                let unregistered = SaveError::Unregistered {
                    class: class.type_name(),
                };
                core.savable(class).err().unwrap_or(unregistered).into()
            }
            Self::Nameless(what) => EditorError::NamelessMember(what),
            Self::Registered { what, by } => EditorError::Unnameable { what, by },
        }
    }
}

impl Entries {
    /// Checks that the text holds all that has been authored.
    pub fn check_written(&self, core: &Core) -> Result<(), EditorError> {
        match self.first_unwritten() {
            Some((entry, path, problem)) => Err(problem.to_error(core, entry.label(), path)),
            None => Ok(()),
        }
    }
}
