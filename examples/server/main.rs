//! A dedicated server: two modules, a config folder, a map and a console.
//!
//! Try `cargo run --example server -- --boot-timing`, and type `help`.

mod actors;
mod modules;

use std::process::ExitCode;

use lifecycle_core::Engine;

fn main() -> ExitCode {
    Engine::builder("server")
        .about("A dedicated server in which miners fill a depot.")
        .project_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/examples/server"))
        .run()
}
