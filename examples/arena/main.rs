//! A top-down shooter in the terminal.
//!
//! ```sh
//! cargo run --release --example arena
//! cargo run --release --example arena -- --headless --frames 9000 --seed 7   # a bot plays
//! cargo run --release --example arena -- --editor                            # try `look`, `help`
//! cargo run --release --example arena -- --set arena.bot=true --run check-resume
//! ```
//!
//! In the game, `:` opens the console, which has `save_game NAME` and `load_game NAME`.
//!
//! The maps are in `content`, and the numbers to tune in `config`. Start reading at `player.rs`.
//!
//! A saved game resumes exactly, because all state is in properties, every timer runs a method of
//! `saved_timers`, and all dice come from `ctx.random()`. So `begin_play`, which runs again after a
//! load, does nothing that would be wrong a second time.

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

use lifecycle_core::prelude::*;

fn main() -> ExitCode {
    Engine::builder("arena")
        .about("A top-down shooter in the terminal.")
        .project_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/examples/arena"))
        .mode::<terminal::Terminal>("game")
        .mode::<headless::Headless>("headless")
        // A level then arrives in the same frame on every run.
        .configure_worlds(|world| world.streaming(Streaming::Blocking))
        .run()
}
