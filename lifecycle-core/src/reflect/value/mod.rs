//! The value codec.
//!
//! Every property goes to and from one form, the [`Tape`], so serde is instantiated once for each
//! field type and direction. A tape holds exactly what RON text can say: it is parsed from a file,
//! printed to one, and passed on as it is for a copy, which so loses nothing.
//!
//! The reader is ours and not the `ron` crate's, which lets the last of two equal keys win, turns
//! `1e40` into an infinite `f32`, and cannot say where in a file a nested value went wrong.

mod binary;
mod compare;
mod doubt;
mod error;
#[cfg(feature = "ui")]
pub(crate) mod form;
mod guess;
mod lex;
mod node;
mod order;
mod parse;
mod print;
mod read;
mod read_any;
mod read_back;
mod read_groups;
mod tape;
mod trace;
mod unknown_keys;
mod write;

pub(crate) use binary::encode;
pub use error::ValueError;
pub(crate) use error::ValueErrorKind;
pub(crate) use guess::read;
use lex::SyntaxError;
pub use node::Node;
pub(super) use order::write_in_order;
pub(crate) use parse::{MAX_NESTING, parse};
#[cfg(feature = "editor")]
pub(crate) use parse::{comment_len, space_len, value_len};
pub(super) use read_back::check_saved;
pub use tape::Tape;
pub(crate) use tape::{GroupKind, Item, NodeIndex};
pub(super) use trace::Tracer;
pub(crate) use write::write;
