//! The commands of play-in-editor.

use lifecycle_macros::console_command;

use super::{Outcome, editor};
use crate::editor::Play;
use crate::engine::{Engine, WorldKey};

#[derive(serde::Deserialize)]
enum StandaloneWord {
    #[serde(rename = "standalone")]
    Standalone,
}

/// Starts a play world in the next frame. Each `play` adds one.
///
/// With `standalone` it is loaded as the shipped game would load it.
#[console_command(mode = "editor", built_in)]
fn play(engine: &mut Engine, manner: Option<StandaloneWord>) -> Outcome<()> {
    editor(engine)?.play(manner.map_or(Play::InEditor, |_| Play::Standalone));
    engine.console.wait(1);
    Ok(())
}

/// Holds play still, or lets it run on.
#[console_command(mode = "editor", built_in)]
fn pause(engine: &mut Engine, paused: Option<bool>) -> Outcome<&'static str> {
    let editor = editor(engine)?;
    editor.set_paused(paused.unwrap_or(!editor.is_paused()))?;
    Ok(if editor.is_paused() {
        "paused"
    } else {
        "running"
    })
}

/// Pauses play, but for one more frame.
#[console_command(mode = "editor", built_in)]
fn step(engine: &mut Engine) -> Outcome<()> {
    editor(engine)?.step()?;
    engine.console.wait(1);
    Ok(())
}

/// Ends every play world.
#[console_command(mode = "editor", built_in)]
fn stop(engine: &mut Engine) -> Outcome<()> {
    Ok(editor(engine)?.stop()?)
}

/// Points the console at a play world, counted from 1, or at the level with 0.
#[console_command(mode = "editor", built_in)]
fn focus(engine: &mut Engine, world: usize) -> Outcome<()> {
    let mut worlds = editor(engine)?.play_worlds();
    let count = worlds.len();
    worlds.insert(0, WorldKey::MAIN);
    engine.set_focused_world(
        *worlds
            .get(world)
            .ok_or_else(|| format!("there are {count} play worlds"))?,
    );
    Ok(())
}
