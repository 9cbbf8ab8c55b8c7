//! Running this program again under callgrind, and reading the count.

use std::error::Error;
use std::path::Path;
use std::process::Command;

use lifecycle_benches::Meter;

pub fn check_installed() -> Result<(), String> {
    match Command::new("valgrind").arg("--version").output() {
        Ok(_) => Ok(()),
        Err(error) => Err(format!(
            "cannot run valgrind, which does the counting: {error}\n\
             Install the package `valgrind`, as with `apt install valgrind` or `dnf install valgrind`."
        )),
    }
}

/// Runs this program with `arguments`, and returns the instructions of its counted rounds.
/// Callgrind writes its profile to `file`.
pub fn count(arguments: &[&str], file: &Path) -> Result<u64, Box<dyn Error>> {
    let output = Command::new("valgrind")
        .args(["--tool=callgrind", "--quiet"])
        .arg(format!("--toggle-collect={}", Meter::COUNTED_FUNCTION))
        .arg(format!("--callgrind-out-file={}", file.display()))
        .arg(std::env::current_exe()?)
        .args(arguments)
        .output()?;
    if !output.status.success() {
        let messages = String::from_utf8_lossy(&output.stderr);
        return Err(format!("{arguments:?} failed under valgrind:\n{messages}").into());
    }
    let profile = std::fs::read_to_string(file)?;
    let total = profile.lines().find_map(|it| it.strip_prefix("totals: "));
    match total.and_then(|total| total.trim().parse().ok()) {
        Some(0) | None => Err(format!(
            "callgrind counted nothing inside `{}`: build without stripping symbols",
            Meter::COUNTED_FUNCTION
        )
        .into()),
        Some(total) => Ok(total),
    }
}
