//! A temporary project folder.

use std::fs;
use std::path::{Path, PathBuf};

use lifecycle_core::prelude::*;
use tempfile::TempDir;

/// What the property and console targets start from.
pub const MAP: &str = r#"Level(format: 1,
    archetypes: {"Heavy": (class: "Cart", components: {"extra": "Wheel"})},
    objects: {"bag": (class: "Loot")},
    actors: [
        (name: "cart", class: "Heavy"),
        (name: "gun", class: "Turret", properties: {"loot": "bag"}),
    ],
)"#;

/// It is removed with this value, so no input sees the files of another.
pub struct Project(TempDir);

impl Default for Project {
    fn default() -> Self {
        Self(tempfile::tempdir().unwrap())
    }
}

impl Project {
    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn write(&self, name: impl AsRef<Path>, content: impl AsRef<[u8]>) -> PathBuf {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, content).unwrap();
        path
    }

    /// The flags outrank the config, so an input cannot choose another mode or map.
    pub fn boot(&self, mode: &str, map: &str, more: &[&str]) -> Result<Engine, BootError> {
        let map = self.write("content/map.ron", map);
        let flags = [mode, "--threads=1", "--max-fps=0", "--fixed-step=0.5"];
        Engine::builder("fuzz")
            .project_dir(self.0.path())
            .args(
                flags
                    .iter()
                    .chain(&["--map", map.to_str().unwrap()])
                    .chain(more),
            )
            .boot()
    }
}
