//! What a program says about itself: its reference, checks of its levels, and traces of its runs.
//!
//! `reference` gathers the class reference as a `page`, a document without markup, which `markdown`
//! and `html` write out. Only those two put markup around a user's text, so only they escape it.
//!
//! This folder owns no state of a world or an engine, and may use every other folder. Nothing
//! imports it: it adds methods to `World`, and registers its commandlets and its flag with the engine.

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
