//! Finding a level's file by its name, and replacing it in one step.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

use crate::level::{MAX_BYTES, SaveError};

const EXTENSION: &str = "ron";
/// How many symbolic links may lead to a file. Linux has the same limit.
const MAX_LINKS: usize = 40;

/// `name` with `.ron` at its end, unless it has that already. Any other dot is part of the name.
pub(crate) fn with_level_extension(name: &Path) -> PathBuf {
    match name.extension() {
        Some(extension) if extension.eq_ignore_ascii_case(EXTENSION) => name.to_owned(),
        _ => name.with_added_extension(EXTENSION),
    }
}

/// The first of `candidates` that is there and no folder or, failing that, the first that is so with
/// `.ron` added.
pub(crate) fn find_level_file(candidates: &[&Path]) -> Option<PathBuf> {
    let as_given = candidates.iter().map(|it| it.to_path_buf());
    let extended = candidates.iter().map(|it| with_level_extension(it));
    as_given
        .chain(extended)
        .find(|path| path.metadata().is_ok_and(|it| !it.is_dir()))
}

/// Replaces the file at `path` with the bytes of a level, as [`LevelFile::write`](super::LevelFile::write) does.
pub(crate) fn write_file(path: &Path, bytes: &[u8]) -> Result<(), SaveError> {
    if bytes.len() > MAX_BYTES {
        return Err(SaveError::TooLarge {
            limit: MAX_BYTES >> 20,
            unit: "MiB",
        });
    }
    replace_file(path, bytes)
}

/// Replaces the file at `path` in one step.
pub(in crate::level) fn replace_file(path: &Path, bytes: &[u8]) -> Result<(), SaveError> {
    replace(path, bytes).map_err(|error| SaveError::Io {
        path: path.to_owned(),
        error,
    })
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let target = follow_links(path)?;
    target.parent().map_or(Ok(()), std::fs::create_dir_all)?;
    let mut file = open_to_replace(&target)?;
    file.write_all(bytes)?;
    // A full disk may be reported only here. Inside `commit`, that would leave the temporary file
    // behind.
    file.sync_all()?;
    file.commit()
}

/// Where a chain of symbolic links ends. Unlike with `canonicalize`, nothing has to be there yet.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..=MAX_LINKS {
        if !path.is_symlink() {
            return Ok(path);
        }
        // A relative target starts at the link's own folder.
        let target = path.read_link()?;
        path.pop();
        path.push(target);
    }
    Err(io::Error::other(
        "its symbolic links form a loop, or too long a chain",
    ))
}

/// Refuses a read-only file, which a rename would replace all the same, and a folder, where the
/// rename would fail only after the write and leave the temporary file behind.
fn open_to_replace(target: &Path) -> io::Result<AtomicWriteFile> {
    match target.metadata() {
        Ok(old) if old.is_dir() => Err(io::ErrorKind::IsADirectory.into()),
        Ok(old) if old.permissions().readonly() => Err(io::Error::new(
            io::ErrorKind::PermissionDenied,
            "the file is read-only",
        )),
        _ => AtomicWriteFile::open(target),
    }
}
