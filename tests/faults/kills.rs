//! A process that is killed while it writes leaves the old or the new file, whole.

use std::io::{BufRead, BufReader};
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::Stdio;
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use lifecycle_core::prelude::*;

use crate::child::{self, MAP, edit, editor, is_child, listing, notes_in, project};
use crate::support::{PATIENCE, level, notes};

/// Every part of it tells which write it is from.
fn draft(number: usize) -> String {
    format!("draft {number} ").repeat(10_000)
}

/// Writes one draft after the other. It ends by itself if nobody reads what it prints.
fn keep_writing(write: fn(&mut Engine)) {
    let mut engine = editor(".");
    for number in 0.. {
        edit(&mut engine, &draft(number));
        write(&mut engine);
        println!("\nwrote {number}");
    }
}

fn wait_for_a_change(folder: &Path) {
    let look = || -> Vec<_> {
        let modified = |name| fs::metadata(folder.join(name)).and_then(|it| it.modified());
        listing(folder)
            .into_iter()
            .map(|it| modified(it).ok())
            .collect()
    };
    let (before, start) = (look(), Instant::now());
    while look() == before && start.elapsed() < PATIENCE {}
}

/// Kills a writer this long after one of its writes has shown in the folder. Returns the last
/// draft that it has reported as written.
fn kill_a_writer(project: &Path, delay: Duration) -> usize {
    let mut command = child::command(project, "");
    let mut writer = command.stdout(Stdio::piped()).spawn().unwrap();
    let mut written = BufReader::new(writer.stdout.take().unwrap())
        .lines()
        .filter_map(|line| line.unwrap().strip_prefix("wrote ")?.parse().ok());
    let first = written.next().expect("the child has failed");
    wait_for_a_change(&project.join("content"));
    thread::sleep(delay);
    writer.kill().unwrap();
    assert_eq!(writer.wait().unwrap().signal(), Some(9));
    written.last().unwrap_or(first)
}

/// `recover` gives the notes that the next run finds.
fn survives_kills(write: fn(&mut Engine), recover: fn(&Path) -> Vec<String>) {
    if is_child() {
        return keep_writing(write);
    }
    let kills = env::var("LIFECYCLE_KILLS").map_or(5, |it| it.parse().unwrap());
    let (mut new, mut unfinished) = (0, 0);
    for kill in 0..kills {
        let project = project();
        // From none to 4 ms, and mostly short.
        let delay = Duration::from_micros((kill * 7 % 20_u64).pow(3) * 6 / 10);
        let last = kill_a_writer(project.path(), delay);
        let found = recover(project.path());
        let is_draft = |number| found == [format!("a={}", draft(number))];
        assert!(
            is_draft(last) || is_draft(last + 1),
            "kill {kill}, after draft {last}"
        );
        new += u64::from(is_draft(last + 1));
        let files = listing(project.path().join("content"));
        unfinished += u64::from(files.iter().any(|it| it.starts_with('.')));
    }
    let old = kills - new;
    println!("{kills} kills, {unfinished} with a file half made: {old} old files, {new} new");
}

#[test]
fn a_killed_save_leaves_the_old_or_the_new_level() {
    survives_kills(
        |engine| _ = engine.exec("save").unwrap(),
        |project| notes_in(project.join(MAP)),
    );
}

#[test]
fn a_killed_autosave_leaves_the_level_and_work_to_restore() {
    survives_kills(
        |engine| assert!(engine.tick()),
        |project| {
            assert_eq!(notes_in(project.join(MAP)), ["a=old"]);
            let mut engine = editor(project);
            assert_eq!(engine.editor_mut().unwrap().autosaves().len(), 1);
            engine.exec("restore").unwrap();
            notes(engine.world())
        },
    );
}

/// A limit on file size sends its signal at a known byte, so this does not depend on timing.
#[test]
fn a_write_that_is_killed_halfway_leaves_the_old_file() {
    if is_child() {
        let file = LevelFile::from_text(level(&[("a", &draft(0))])).unwrap();
        return file.write(MAP).unwrap();
    }
    let project = project();
    let mut command = child::command(project.path(), "ulimit -c 0; ulimit -f 8");
    let output = command.output().unwrap();
    // Where the signal is ignored, the write fails instead.
    let failed = String::from_utf8_lossy(&output.stderr).contains("FileTooLarge");
    assert!(output.status.signal().is_some() || failed, "{output:?}");
    assert_eq!(notes_in(project.path().join(MAP)), ["a=old"]);
}
