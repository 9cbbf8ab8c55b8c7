//! The methods that tell what a running program does: its timeline, profile, console and log.

pub(super) mod complete;
pub(super) mod console;
pub(super) mod log;
pub(in crate::remote) mod profile;
pub(in crate::remote) mod timeline;
