//! The server behind `--ui`, through real sockets on this machine.
#![cfg(feature = "ui")]

mod client;
mod every_type;
mod editing;
mod guards;
mod inspect;
mod outline;
mod scene;
