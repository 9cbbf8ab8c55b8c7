//! Owns the workspace's examples and integration tests, and runs the code in its Markdown files.

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
mod readme {}

#[cfg(doctest)]
#[doc = include_str!("../docs/levels.md")]
mod levels {}

#[cfg(doctest)]
#[doc = include_str!("../docs/changing-a-class.md")]
mod changing_a_class {}

#[cfg(doctest)]
#[doc = include_str!("../docs/config-and-console.md")]
mod config_and_console {}

#[cfg(doctest)]
#[doc = include_str!("../docs/engine.md")]
mod engine {}

#[cfg(doctest)]
#[doc = include_str!("../docs/reports.md")]
mod reports {}
