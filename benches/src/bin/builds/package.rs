//! A temporary package, in which programs are built.

use std::path::Path;
use std::process::Command;
use std::time::Instant;
use std::{fs, io};

use tempfile::TempDir;

use crate::programs::Program;

pub struct Package {
    folder: TempDir,
    /// The name of the cargo profile that it is built with.
    profile: &'static str,
}

impl Package {
    /// Its dependencies are downloaded, at the versions of our own lock file, but not yet built.
    pub fn new(dependencies: &str, profile: &'static str) -> io::Result<Self> {
        let folder = tempfile::tempdir()?;
        let path = folder.path();
        fs::create_dir(path.join("src"))?;
        fs::write(path.join("src/main.rs"), "")?;
        fs::copy(
            Path::new(crate::HERE).join("Cargo.lock"),
            path.join("Cargo.lock"),
        )?;
        let head = "[workspace]\n[package]\nname = 'game'\nedition = '2024'\n[dependencies]\n";
        fs::write(path.join("Cargo.toml"), format!("{head}{dependencies}"))?;
        let package = Self { folder, profile };
        package.cargo(&["fetch"]);
        Ok(package)
    }

    /// Seconds to build a program of that many classes, without the incremental cache of the last.
    pub fn build(&self, program: Program, classes: usize) -> f64 {
        let path = self.folder.path();
        fs::write(path.join("src/main.rs"), program(classes)).expect("the program can be written");
        // Only a debug build has such a cache.
        _ = fs::remove_dir_all(path.join("target/debug/incremental"));
        let start = Instant::now();
        self.cargo(&["build", "--profile", self.profile]);
        let seconds = start.elapsed().as_secs_f64();
        let registered = self.cargo(&["run", "--profile", self.profile]);
        assert_eq!(registered, classes.to_string());
        seconds
    }

    fn cargo(&self, arguments: &[&str]) -> String {
        let output = Command::new("cargo")
            .args(arguments)
            .current_dir(&self.folder)
            .env("CARGO_TARGET_DIR", self.folder.path().join("target"))
            .output()
            .expect("cargo runs");
        assert!(
            output.status.success(),
            "{}",
            String::from_utf8_lossy(&output.stderr)
        );
        String::from_utf8_lossy(&output.stdout).into_owned()
    }
}
