//! The editor's page and live inspector: `--ui`.
//!
//! One thread runs the `server`, which guards and parses. It hands each request to the game thread,
//! where `frame` runs it between two frames. This folder owns both, and may use every other folder.
//! Without the feature `ui`, only the flags are left.

#[cfg(feature = "ui")]
mod context;
#[cfg(feature = "ui")]
mod edits;
mod flags;
#[cfg(feature = "ui")]
mod forms;
#[cfg(feature = "ui")]
mod frame;
#[cfg(feature = "ui")]
mod ids;
#[cfg(feature = "ui")]
mod methods;
#[cfg(feature = "ui")]
mod rpc;
#[cfg(feature = "ui")]
mod server;
#[cfg(feature = "ui")]
mod status;
