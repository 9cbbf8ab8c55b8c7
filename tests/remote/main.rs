//! The server behind `--ui`, through real sockets on this machine.
#![cfg(feature = "ui")]

mod client;
mod every_type;
mod clipboard;
mod editing;
mod keeping;
mod page;
mod guards;
mod inspect;
mod outline;
mod scene;
