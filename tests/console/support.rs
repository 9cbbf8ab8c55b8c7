use std::cell::RefCell;
use std::fs;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::atomic::{AtomicU32, Ordering};

use lifecycle_core::EngineBuilder;
use lifecycle_core::prelude::*;

/// A game's folder, which is removed with this value.
pub struct Project(pub PathBuf);

impl Project {
    pub fn new() -> Self {
        static COUNT: AtomicU32 = AtomicU32::new(0);
        let (process, count) = (std::process::id(), COUNT.fetch_add(1, Ordering::Relaxed));
        let folder =
            Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("console-{process}-{count}"));
        fs::create_dir_all(&folder).unwrap();
        Self(folder)
    }

    pub fn with_ini(text: impl AsRef<[u8]>) -> Self {
        Self::new().file("config/DefaultGame.ini", text)
    }

    pub fn file(self, name: &str, content: impl AsRef<[u8]>) -> Self {
        let path = self.0.join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
        self
    }

    pub fn builder(&self, args: &[&str]) -> EngineBuilder {
        Engine::builder("console")
            .project_dir(&self.0)
            .args(["--server"].iter().chain(args))
    }

    pub fn boot(&self, args: &[&str]) -> Engine {
        self.builder(args).boot().unwrap()
    }

    pub fn boot_error(&self, args: &[&str]) -> String {
        self.relative(self.builder(args).boot().map(drop).unwrap_err())
    }

    /// A message without this folder's path.
    pub fn relative(&self, message: impl ToString) -> String {
        let folder = format!("{}{}", self.0.display(), std::path::MAIN_SEPARATOR);
        message.to_string().replace(&folder, "").replace('\\', "/")
    }

    pub fn warnings(&self, engine: &Engine) -> Vec<String> {
        engine
            .config()
            .warnings()
            .iter()
            .map(|it| self.relative(it))
            .collect()
    }
}

impl Drop for Project {
    fn drop(&mut self) {
        _ = fs::remove_dir_all(&self.0);
    }
}

pub fn engine() -> Engine {
    Project::new().boot(&[])
}

/// Runs each line, and compares its output, or `error: ` and its error.
#[track_caller]
pub fn converse(engine: &mut Engine, script: &[(&str, &str)]) {
    for &(line, expected) in script {
        let answer = engine
            .exec(line)
            .unwrap_or_else(|error| format!("error: {error}"));
        assert_eq!(answer, expected, "for `{line}`");
    }
}

/// Collects what queued lines print.
pub fn record_output(engine: &mut Engine) -> Rc<RefCell<Vec<String>>> {
    let log = Rc::new(RefCell::new(Vec::new()));
    let writer = Rc::clone(&log);
    engine.set_console_output(move |line, outcome| {
        let text = outcome
            .clone()
            .unwrap_or_else(|error| format!("error: {error}"));
        writer.borrow_mut().push(format!("{line} -> {text}"));
    });
    log
}
