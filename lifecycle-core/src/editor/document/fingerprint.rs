//! Tells whether a level's file is still the one that an edit started from.

use std::path::Path;

use crate::level::LevelFile;

/// Starts the last line of an autosave, which holds the fingerprint of the level's file.
const NOTE: &str = "\n// An autosave of the file with the fingerprint ";

/// The length and checksum of a level's text. A change of encoding or line ends alone, as git makes
/// it, gives the same.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Fingerprint(u64);

impl Fingerprint {
    /// That of a file which is not known. No level has it, as none is empty.
    pub const UNKNOWN: Self = Self(0);

    pub fn of(file: &LevelFile) -> Self {
        Self::of_text(&file.to_text())
    }

    fn of_text(text: &str) -> Self {
        Self((text.len() as u64) << 32 | u64::from(crc32fast::hash(text.as_bytes())))
    }

    /// `None` if the file cannot be read as text.
    pub fn of_path(path: &Path) -> Option<Self> {
        LevelFile::read_unparsed(path)
            .ok()
            .as_deref()
            .map(Self::of_text)
    }

    /// Adds a last line with the fingerprint to the text of an autosave.
    pub fn append_to(self, text: &mut String) {
        text.push_str(&format!("{NOTE}{:016x}\n", self.0));
    }

    /// Takes that line off again. `None` if the text has none.
    pub fn take_from(text: &mut String) -> Option<Self> {
        let (before, number) = text.rsplit_once(NOTE)?;
        let number = u64::from_str_radix(number.trim_end(), 16).ok()?;
        text.truncate(before.len());
        Some(Self(number))
    }
}
