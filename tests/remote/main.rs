//! The server behind `--ui`, through real sockets on this machine.
#![cfg(feature = "ui")]

mod client;
mod clipboard;
mod editing;
mod every_type;
mod guards;
mod inspect;
mod keeping;
mod outline;
mod page;
mod scene;
mod values;
