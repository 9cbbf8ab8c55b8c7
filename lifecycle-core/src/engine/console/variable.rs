//! The description of a console variable.

use std::any::Any;
use std::fmt;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::ConsoleError;
use crate::engine::config::Scalar;
use crate::reflect::value::Tape;
use crate::reflect::{PropertyValue, SourceLocation};

/// Every `#[console_variable]` outside this crate.
#[linkme::distributed_slice]
pub static CONSOLE_VARIABLES: [LinkedVariable];

// The built-in ones.
inventory::collect!(LinkedVariable);

/// What `#[console_variable]` hands to the linker.
pub struct LinkedVariable(pub &'static ConsoleVariableInfo);

/// The value of a variable, of any type.
pub trait AnyValue: PropertyValue + Send + Sync {}

/// What a console variable can hold.
#[diagnostic::on_unimplemented(
    message = "a console variable cannot hold a `{Self}`",
    label = "needs `Clone`, `Send`, `Sync`, `Serialize` and `Deserialize`",
    note = "add `#[derive(Clone, serde::Serialize, serde::Deserialize)]` to the type"
)]
pub trait ConsoleValue: AnyValue + Clone {}

#[diagnostic::do_not_recommend]
impl<T: Serialize + DeserializeOwned + Clone + Send + Sync + 'static> ConsoleValue for T {}

impl<T: PropertyValue + Send + Sync> AnyValue for T {}

impl dyn AnyValue {
    pub(super) fn downcast<T: 'static>(&self) -> Option<&T> {
        (self as &dyn Any).downcast_ref()
    }

    pub(super) fn to_text(&self) -> String {
        let mut tape = Tape::default();
        match self.write(&mut tape) {
            Ok(()) => Scalar::text_of(tape.root()),
            Err(error) => format!("<{error}>"),
        }
    }
}

/// A setting that is declared with [`#[console_variable]`](macro@crate::console_variable), and read
/// with [`cvar`](super::ConsoleOps::cvar).
pub struct ConsoleVariable<T> {
    info: ConsoleVariableInfo,
    pub(super) default: fn() -> T,
}

/// What `#[console_variable]` expands to.
pub const fn console_variable<T: ConsoleValue>(
    name: &'static str,
    docs: &'static str,
    type_name: &'static str,
    (file, line): (&'static str, u32),
    default: fn() -> T,
    boxed_default: fn() -> Box<dyn AnyValue>,
) -> ConsoleVariable<T> {
    let source = SourceLocation { file, line };
    let info = ConsoleVariableInfo {
        name,
        docs,
        type_name,
        source,
        default: boxed_default,
    };
    ConsoleVariable { info, default }
}

impl<T> ConsoleVariable<T> {
    /// Its name, docs and default.
    pub const fn info(&self) -> &ConsoleVariableInfo {
        &self.info
    }

    #[doc(hidden)]
    pub fn __boxed_default(&self) -> Box<dyn AnyValue>
    where
        T: ConsoleValue,
    {
        Box::new((self.default)())
    }
}

impl<T> fmt::Debug for ConsoleVariable<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "ConsoleVariable({})", self.info.name)
    }
}

/// A [`ConsoleVariable`] of any type, for help and for a generated reference.
#[derive(Debug)]
pub struct ConsoleVariableInfo {
    name: &'static str,
    docs: &'static str,
    type_name: &'static str,
    source: SourceLocation,
    pub(super) default: fn() -> Box<dyn AnyValue>,
}

impl ConsoleVariableInfo {
    /// Every variable in the program, sorted by name.
    pub fn linked() -> Vec<&'static Self> {
        let linked = CONSOLE_VARIABLES
            .iter()
            .chain(inventory::iter::<LinkedVariable>);
        let mut all: Vec<_> = linked.map(|it| it.0).collect();
        all.sort_by_cached_key(|it| (it.name.to_lowercase(), it.source));
        all
    }

    /// The name that the console, `--set` and config files use.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// The static's doc comment.
    pub fn docs(&self) -> &'static str {
        self.docs
    }

    /// The type of its value, as it is written.
    pub fn type_name(&self) -> &'static str {
        self.type_name
    }

    /// Its default, as text.
    pub fn default_text(&self) -> String {
        (self.default)().to_text()
    }

    /// Where it is declared.
    pub fn source(&self) -> SourceLocation {
        self.source
    }

    /// Identifies the variable. Each is a static of its own, so its address is unique.
    #[inline]
    pub(super) fn key(&self) -> usize {
        std::ptr::from_ref(self).addr()
    }

    pub(super) fn parse(&self, text: &str) -> Result<Box<dyn AnyValue>, ConsoleError> {
        let mut value = (self.default)();
        match Scalar::new(text).choose(&mut |node| value.read(node)) {
            Ok(_) => Ok(value),
            Err(message) => Err(ConsoleError::Value {
                name: self.name,
                message,
            }),
        }
    }
}

/// What gave a console variable its value. A later one here cannot be overridden by an earlier one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
#[doc(alias = "ECVF_SetBy")]
pub enum VariableSource {
    /// Its declaration.
    Default,
    /// The section `[ConsoleVariables]`.
    Config,
    /// `--set`.
    CommandLine,
    /// `set_cvar`.
    Code,
    /// A console line.
    Console,
}

impl fmt::Display for VariableSource {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Default => "default",
            Self::Config => "config",
            Self::CommandLine => "command line",
            Self::Code => "code",
            Self::Console => "console",
        })
    }
}
