//! The server behind `--ui`, through real sockets on this machine.
#![cfg(feature = "ui")]

mod client;
mod guards;
mod outline;
mod scene;
