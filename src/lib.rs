//! Owns the workspace's examples and integration tests, and runs the code in its Markdown files.

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
mod readme {}
