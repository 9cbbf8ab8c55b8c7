//! Why a console line did not do its work.

use crate::reflect::{DidYouMean, SourceLocation};

/// Why a console line did not do its work.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ConsoleError {
    /// No command or variable has the name.
    #[error("there is no command or variable `{name}`{}", match suggestion {
        Some(_) => DidYouMean(suggestion.as_ref()).to_string(),
        None => "; `help` lists them".to_owned(),
    })]
    #[non_exhaustive]
    Unknown {
        /// The name that was typed.
        name: String,
        /// A name that is close to it.
        suggestion: Option<String>,
    },
    /// The command belongs to another engine mode.
    #[error("`{name}` exists only in the mode `{mode}`")]
    #[non_exhaustive]
    OtherMode {
        /// The command.
        name: &'static str,
        /// The mode that has it.
        mode: &'static str,
    },
    /// An argument is missing, left over or of the wrong type. The command did not run.
    #[error("{message}; usage: {usage}")]
    #[non_exhaustive]
    Arguments {
        /// What is wrong.
        message: String,
        /// The command with its parameters.
        usage: String,
    },
    /// The text is no value of the variable's type. The variable is unchanged.
    #[error("`{name}`: {message}")]
    #[non_exhaustive]
    Value {
        /// The variable.
        name: &'static str,
        /// What is wrong.
        message: String,
    },
    /// The command returned an error.
    #[error("{message}")]
    #[non_exhaustive]
    Failed {
        /// The error, as it displays.
        message: String,
    },
    /// The command panicked, or a hook that it ran did.
    #[error("`{name}` panicked: {message}")]
    #[non_exhaustive]
    Panicked {
        /// The command.
        name: &'static str,
        /// What the panic said.
        message: String,
    },
    /// Two commands or variables have one name. This fails the boot.
    #[error(
        "two console commands or variables are called `{name}`, at {first} and {second}; rename one"
    )]
    #[non_exhaustive]
    Duplicate {
        /// The name.
        name: &'static str,
        /// Where one is declared.
        first: SourceLocation,
        /// Where the other is.
        second: SourceLocation,
    },
}
