//! A program's commands and variables keep their names when the editor gains commands.

use lifecycle_core::prelude::*;

use crate::support::{Project, converse};

#[console_command]
fn reset() -> &'static str {
    "my reset"
}

#[console_command(name = "Convert", mode = "editor")]
fn convert() -> &'static str {
    "my convert"
}

#[console_variable("objects", default = 7)]
static OBJECTS: ConsoleVariable<u32>;

#[console_command]
fn redo() -> &'static str {
    "my redo"
}

#[test]
fn a_users_name_wins_over_a_newer_command_of_the_editor() {
    let project = Project::new();
    let builder = Engine::builder("console").project_dir(&project.0);
    let mut engine = builder.args(["--editor"]).boot().unwrap();
    converse(
        &mut engine,
        &[
            ("reset", "my reset"),
            ("convert", "my convert"),
            ("objects", "objects = 7 (default)"),
            ("archetypes", "no archetypes"),
            // The first release had this one, and chose the editor's.
            ("redo", "error: there is nothing to redo"),
        ],
    );
    assert_eq!(engine.world().cvar(&OBJECTS), 7);
    assert_eq!(project.warnings(&engine), [""; 0]);
}

#[derive(Default)]
struct Arcade;
impl lifecycle_core::EngineMode for Arcade {}

#[console_command(mode = "arcade")]
fn save_game() -> &'static str {
    "my save"
}

#[test]
fn a_users_save_game_wins_over_the_built_in_one() {
    let project = Project::new();
    let builder = project.builder(&["--mode", "arcade"]);
    let mut engine = builder.mode::<Arcade>("arcade").boot().unwrap();
    converse(&mut engine, &[("save_game", "my save")]);
    assert_eq!(project.warnings(&engine), [""; 0]);
}
