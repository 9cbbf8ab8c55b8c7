//! A user's crate with the strictest lints, in which generated code must raise none.

#![deny(
    warnings,
    missing_docs,
    missing_debug_implementations,
    unreachable_pub,
    unnameable_types
)]
#![deny(
    rust_2018_idioms,
    unused_qualifications,
    unused_results,
    single_use_lifetimes,
    trivial_casts
)]
#![deny(clippy::pedantic, clippy::nursery)]
#![forbid(unsafe_code)]

pub mod boot;
pub mod classes;
pub mod console;
