//! The level files that programs load, stream and travel to.

use std::path::Path;

use lifecycle_core::prelude::*;
use tempfile::TempDir;

/// The actors in each file. The largest takes several frames to stream in the background.
const SIZES: [usize; 5] = [1, 2, 3, 4, 9];

pub struct Content {
    folder: TempDir,
    files: Vec<LevelFile>,
}

/// The name tells the kind of travel, so that `MapLoaded` does. One number has no file.
pub fn path(number: u8, kind: Travel) -> String {
    format!("{kind:?}{}.ron", usize::from(number) % (SIZES.len() + 1))
}

fn text(size: usize) -> String {
    let actors: String = (0..size)
        .map(|at| match at {
            0 => r#"(name: "first", class: "Rig", properties: { "held": "node", "holds_from_file": true }),"#,
            1 => r#"(class: "Lamp", properties: { "plan": 15 }),"#,
            2 => r#"(class: "Beacon"),"#,
            3 => r#"(class: "Valve"),"#,
            4 => r#"(class: "Anchor"),"#,
            _ if at % 2 == 1 => r#"(class: "Lamp"),"#,
            _ => r#"(class: "Rig"),"#,
        })
        .collect();
    format!(r#"Level(format: 1, objects: {{ "node": (class: "Node") }}, actors: [{actors}])"#)
}

impl Content {
    pub fn new() -> Self {
        let folder = TempDir::new().unwrap();
        for (number, size) in (0..).zip(SIZES) {
            for kind in [Travel::Hard, Travel::Seamless] {
                std::fs::write(folder.path().join(path(number, kind)), text(size)).unwrap();
            }
        }
        let files = SIZES
            .map(|size| LevelFile::from_text(text(size)).unwrap())
            .into();
        Self { folder, files }
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub fn file(&self, number: u8) -> &LevelFile {
        &self.files[usize::from(number) % SIZES.len()]
    }
}
