//! The server behind `--ui`, through real sockets on this machine.
#![cfg(feature = "ui")]

mod client;
mod clipboard;
mod console;
mod content;
mod editing;
mod every_type;
mod guards;
mod inspect;
mod keeping;
mod log;
mod outline;
mod page;
mod profile;
mod scene;
mod timeline;
mod values;
