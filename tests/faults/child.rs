//! Running a test again as a child process, whose limits and user touch no other test.

use std::path::Path;
use std::process::Command;
use std::{env, fs, thread};

use lifecycle_core::prelude::*;
use tempfile::TempDir;

use crate::support::{level, notes};

const MARK: &str = "LIFECYCLE_FAULTS_CHILD";

/// In a [`project`].
pub const MAP: &str = "content/map.ron";

pub fn is_child() -> bool {
    env::var_os(MARK).is_some()
}

/// The running test, to be started in `folder` after the shell commands `setup`.
pub fn command(folder: &Path, setup: &str) -> Command {
    let mut command = Command::new("sh");
    command
        .args(["-c", &format!("set -e; {setup}\nexec \"$0\" \"$@\"")])
        .arg(env::current_exe().unwrap())
        .args(["--exact", "--nocapture", thread::current().name().unwrap()])
        .current_dir(folder)
        .env(MARK, "1")
        .env("TMPDIR", "temp");
    command
}

/// Runs `test` in a child, whose current directory is a new [`project`].
pub fn run(setup: &str, test: impl FnOnce()) {
    if is_child() {
        return test();
    }
    let project = project();
    let output = command(project.path(), setup).output().unwrap();
    let [out, err] = [&output.stdout, &output.stderr].map(|it| String::from_utf8_lossy(it));
    assert!(
        output.status.success() && out.contains(" 1 passed"),
        "{out}{err}"
    );
}

/// Its map has the note `a=old`, and `temp` is a child's temporary folder.
pub fn project() -> TempDir {
    let folder = TempDir::new().unwrap();
    for name in ["content", "temp"] {
        fs::create_dir(folder.path().join(name)).unwrap();
    }
    fs::write(folder.path().join(MAP), level(&[("a", "old")])).unwrap();
    folder
}

/// An editor with the map open.
pub fn editor(project: impl AsRef<Path>) -> Engine {
    Engine::builder("faults")
        .project_dir(project.as_ref())
        .ini("[Editor]\nAutosaveSeconds=0")
        .args(["--editor", "--threads=1", "--map=map"])
        .boot()
        .unwrap()
}

pub fn edit(engine: &mut Engine, text: &str) {
    let note = engine.world().find("a").unwrap();
    engine
        .editor_mut()
        .unwrap()
        .set_property(note, "text", text)
        .unwrap();
}

pub fn notes_in(file: impl AsRef<Path>) -> Vec<String> {
    let mut world = World::new();
    world.load_map(&LevelFile::read(file).unwrap()).unwrap();
    notes(&world)
}

/// The names in a folder, sorted.
pub fn listing(folder: impl AsRef<Path>) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    let mut names: Vec<_> = entries
        .map(|it| it.unwrap().file_name().into_string().unwrap())
        .collect();
    names.sort();
    names
}
