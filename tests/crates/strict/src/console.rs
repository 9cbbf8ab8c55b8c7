//! Console variables and commands of every shape.

use lifecycle_core::prelude::*;

/// With a default.
#[console_variable("strict.gravity", default = 9.8)]
pub static GRAVITY: ConsoleVariable<f32>;

/// With text.
#[console_variable("strict.motd", default = "hello")]
pub static MOTD: ConsoleVariable<String>;

#[console_variable("strict.cheats")]
static CHEATS: ConsoleVariable<bool>;

#[console_command]
const fn nothing() {}

#[console_command(name = "strict.slow", mode = "server")]
fn slow(stage: &mut Stage, factor: f32, paused: Option<bool>) {
    stage.set_time_dilation(factor);
    stage.set_paused(paused.unwrap_or_default());
}

#[console_command]
fn relay(
    engine: &mut Engine,
    prefix: &str,
    #[rest] line: Option<&str>,
) -> Result<String, lifecycle_core::ConsoleError> {
    engine.exec(line.unwrap_or(prefix))
}

#[console_command]
fn join(words: Vec<&str>) -> String {
    words.into_iter().collect()
}
