//! A top-down shooter in the terminal.
//!
//! ```sh
//! cargo run --release --example arena
//! cargo run --release --example arena -- --headless --frames 9000 --seed 7   # a bot plays
//! cargo run --release --example arena -- --editor                            # try `look`, `help`
//! ```
//!
//! The maps are in `content`, and the numbers to tune in `config`. Start reading at `player.rs`.

mod bot;
mod checkpoint;
mod combat;
mod enemies;
mod floor;
mod headless;
mod items;
mod movement;
mod picture;
mod places;
mod player;
mod score;
mod screen;
mod terminal;
mod waves;

use std::process::ExitCode;

use lifecycle_core::clap::{arg, value_parser};
use lifecycle_core::prelude::*;

fn main() -> ExitCode {
    Engine::builder("arena")
        .about("A top-down shooter in the terminal.")
        .project_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/examples/arena"))
        .arg(arg!(--seed <N> "Makes the waves repeat exactly").value_parser(value_parser!(u64)))
        .mode::<terminal::Terminal>("game")
        .mode::<headless::Headless>("headless")
        // A level then arrives in the same frame on every run.
        .configure_worlds(|world| world.streaming(Streaming::Blocking))
        .run()
}

#[on_phase(IniSystemReady)]
fn read_seed(boot: &mut Boot) -> Result<(), BootError> {
    if let Some(&seed) = boot.matches()?.get_one("seed") {
        boot.set_cvar(&waves::SEED, Some(seed));
    }
    Ok(())
}
