//! A write that the system refuses names the file and the cause, and loses nothing.

use std::fs::{self, Permissions};
use std::io;
use std::os::unix::fs::{PermissionsExt, chown};

use lifecycle_core::ExitError;
use lifecycle_core::prelude::*;
use nix::errno::Errno;
use nix::unistd::{Uid, geteuid, setuid};

use crate::child::{self, MAP, edit, editor, listing, notes_in};
use crate::support::notes;

/// As on a full disk, a write stops partway and then fails.
const FULL_DISK: &str = "trap '' XFSZ; ulimit -f 8";

/// Makes folders read-only while it lives.
struct Lock(&'static [&'static str]);

impl Lock {
    fn new(folders: &'static [&'static str]) -> Self {
        // Root may write anywhere.
        if geteuid().is_root() {
            const NOBODY: u32 = 65534;
            for path in [".", "content", "temp", MAP] {
                chown(path, Some(NOBODY), None).unwrap();
            }
            setuid(Uid::from_raw(NOBODY)).unwrap();
        }
        let lock = Self(folders);
        lock.set_mode(0o555);
        lock
    }

    fn set_mode(&self, mode: u32) {
        for folder in self.0 {
            fs::set_permissions(folder, Permissions::from_mode(mode)).unwrap();
        }
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        self.set_mode(0o755);
    }
}

fn refusal(file: &str, cause: Errno) -> String {
    format!("./{file} cannot be written: {}", io::Error::from(cause))
}

/// Both ways to write are refused, and the editor runs on with its unsaved `text`.
#[track_caller]
fn refuses_to_write(engine: &mut Engine, text: &str, cause: Errno) {
    edit(engine, text);
    let saved = engine.exec("save").unwrap_err();
    assert_eq!(saved.to_string(), refusal(MAP, cause));
    let autosaved = engine.editor_mut().unwrap().autosave().unwrap_err();
    assert_eq!(
        autosaved.to_string(),
        refusal("content/map.ron.autosave", cause)
    );
    assert!(engine.tick() && engine.editor_mut().unwrap().has_unsaved_changes());
    assert_eq!(notes(engine.world()), [format!("a={text}")]);
    assert_eq!(notes_in(MAP), ["a=old"]);
}

#[test]
fn a_full_disk_keeps_the_level_the_last_autosave_and_the_edits() {
    child::run(FULL_DISK, || {
        let mut engine = editor(".");
        edit(&mut engine, "short");
        engine.tick();
        refuses_to_write(&mut engine, &"long".repeat(10_000), Errno::EFBIG);
        assert_eq!(listing("content"), ["map.ron", "map.ron.autosave"]);
        assert_eq!(notes_in("content/map.ron.autosave"), ["a=short"]);

        engine.exec("undo").unwrap();
        engine.exec("save").unwrap();
        assert_eq!(notes_in(MAP), ["a=short"]);
    });
}

#[test]
fn an_exit_that_can_write_nowhere_fails_and_keeps_the_last_autosave() {
    child::run(FULL_DISK, || {
        let mut engine = editor(".");
        edit(&mut engine, "short");
        engine.tick();
        edit(&mut engine, &"long".repeat(10_000));
        assert_eq!(engine.shut_down(), Err(ExitError::Code(1)));
        assert_eq!(notes_in("content/map.ron.autosave"), ["a=short"]);
        assert_eq!([listing("saved"), listing("temp")], [[""; 0]; 2]);
    });
}

#[test]
fn a_read_only_folder_keeps_the_level_and_the_edits() {
    child::run("", || {
        let lock = Lock::new(&["content"]);
        let mut engine = editor(".");
        refuses_to_write(&mut engine, "new", Errno::EACCES);
        assert_eq!(listing("content"), ["map.ron"]);

        drop(lock);
        engine.exec("save").unwrap();
        assert_eq!(notes_in(MAP), ["a=new"]);
    });
}

#[test]
fn an_autosave_whose_folder_cannot_be_made_names_that_cause() {
    child::run("", || {
        let _lock = Lock::new(&["."]);
        let mut engine = editor(".");
        engine.exec("new").unwrap();
        engine.exec("spawn Note").unwrap();
        let error = engine.editor_mut().unwrap().autosave().unwrap_err();
        assert_eq!(
            error.to_string(),
            refusal("saved/untitled.ron.autosave", Errno::EACCES)
        );
    });
}

#[test]
fn an_exit_puts_edits_in_the_first_folder_that_takes_them() {
    child::run("", || {
        for (locked, refuge) in [(&["content"][..], "saved"), (&["content", "saved"], "temp")] {
            let _lock = Lock::new(locked);
            let mut engine = editor(".");
            edit(&mut engine, refuge);
            assert_eq!(engine.shut_down(), Err(ExitError::Code(1)));
            let [file] = listing(refuge).try_into().unwrap();
            assert_eq!(
                notes_in(format!("{refuge}/{file}")),
                [format!("a={refuge}")]
            );
        }
    });
}
