//! Properties as the page's forms see them: `subject` finds what a target's properties are in, and
//! `tree` describes their values.

mod subject;
mod tree;

pub(super) use subject::Subject;
pub(super) use tree::{ActorLink, Describer, PropertyInfo};

use std::panic::{AssertUnwindSafe, catch_unwind};

use crate::reflect::value::ValueError;
use crate::stage::panic_message;

/// Runs a user's constructors or serde impls. Looking at a game must not end it, whatever its policy
/// for panics is.
pub(super) fn caught<T>(code: impl FnOnce() -> Result<T, ValueError>) -> Result<T, ValueError> {
    catch_unwind(AssertUnwindSafe(code)).unwrap_or_else(|payload| {
        let message = panic_message(payload);
        Err(ValueError::new(format_args!(
            "its code has panicked: {message}"
        )))
    })
}
