//! What a program says about itself: its reference, checks of its levels, and traces of its runs.
//!
//! `reference` gathers a `page`, which `markdown` and `html` write out. Only they put markup around
//! a user's text, so only they escape it.

mod classes;
#[cfg(feature = "engine")]
mod commandlets;
mod doc_comment;
mod html;
mod markdown;
mod page;
#[cfg(feature = "engine")]
mod program;
mod reference;
mod snippet;
mod trace;
#[cfg(feature = "engine")]
mod trace_flag;
mod world;

pub use reference::{ClassDocs, SnippetError};
