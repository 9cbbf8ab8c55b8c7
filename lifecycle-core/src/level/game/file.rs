//! A saved game as a value, and as the bytes of a file.

use std::fmt;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::format::Game;
use super::{MAX_BYTES, SaveWarning};
use crate::level::SaveError;
use crate::level::file::replace_file;
use crate::reflect::value::encode;

/// The first bytes of a file. The others give away a transfer that has changed line ends or cut bits.
const MAGIC: &[u8; 12] = b"\x89LCSAVE\r\n\x1a\n\0";
const FORMAT: u32 = 1;
const MAX_NOTE_BYTES: usize = 64 << 10;
/// The magic bytes, then the format, the lengths and checksums of the note and of the game, and the
/// checksum of all that. Each is a little-endian `u32`.
const HEADER_BYTES: usize = MAGIC.len() + 6 * 4;

/// A whole world, saved by [`World::save_game`](crate::World::save_game) for
/// [`World::load_game`](crate::World::load_game).
///
/// It is cheap to clone and `Send + Sync`, so another thread can write it while the game runs on.
///
/// ```standalone_crate
/// use lifecycle_core::{SaveGame, prelude::*};
///
/// let mut world = World::new();
/// world.begin_play();
/// world.tick(2.0);
///
/// # let folder = std::env::temp_dir().join(format!("save-game-{}", std::process::id()));
/// let path = folder.join("quick.save");
/// world.save_game()?.with_note("The harbour, at dusk").write(&path)?;
/// assert_eq!(SaveGame::read_note(&path)?, "The harbour, at dusk");
///
/// let mut resumed = World::new();
/// resumed.load_game(&SaveGame::read(&path)?)?;
/// assert_eq!(resumed.time(), world.time());
/// # std::fs::remove_dir_all(folder)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
#[doc(alias = "USaveGame")]
pub struct SaveGame {
    pub(super) game: Arc<Game>,
    note: Arc<str>,
    /// The file that it was read from, for errors.
    pub(super) path: Option<Arc<Path>>,
}

/// Why a file, or some bytes, gave no [`SaveGame`].
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum SaveFileError {
    /// The file is not there, or cannot be read.
    #[error("{} cannot be read: {error}", path.display())]
    #[non_exhaustive]
    Io {
        /// The file.
        path: PathBuf,
        /// What the system said.
        error: io::Error,
    },
    /// It is some other kind of file.
    #[error(
        "{} is not a saved game; if it is a level, use `LevelFile::read`",
        subject(path)
    )]
    #[non_exhaustive]
    NotASave {
        /// The file, if there is one.
        path: Option<PathBuf>,
    },
    /// A program has taken it for text, and changed its line ends or its encoding.
    #[error(
        "{} is a saved game that was changed as if it were text, such as in its line ends or encoding; copy the original again as a binary file",
        subject(path)
    )]
    #[non_exhaustive]
    Converted {
        /// The file, if there is one.
        path: Option<PathBuf>,
    },
    /// A later release of lifecycle has written it.
    #[error(
        "{} has format {format}, and this program reads up to {FORMAT}; update the program",
        subject(path)
    )]
    #[non_exhaustive]
    Newer {
        /// The file, if there is one.
        path: Option<PathBuf>,
        /// Its format.
        format: u32,
    },
    /// Its end is missing.
    #[error("{} is cut off; copy it again, or load another save", subject(path))]
    #[non_exhaustive]
    CutOff {
        /// The file, if there is one.
        path: Option<PathBuf>,
    },
    /// Its bytes have changed since it was written.
    #[error("{} is damaged; load another save", subject(path))]
    #[non_exhaustive]
    Damaged {
        /// The file, if there is one.
        path: Option<PathBuf>,
    },
    /// It claims to be larger than any save is.
    #[error("{} is past the limit of {} MiB; load another save", subject(path), MAX_BYTES >> 20)]
    #[non_exhaustive]
    TooLarge {
        /// The file, if there is one.
        path: Option<PathBuf>,
    },
}

fn subject(path: &Option<PathBuf>) -> String {
    path.as_ref()
        .map_or_else(|| "the data".to_owned(), |it| it.display().to_string())
}

impl SaveGame {
    pub(super) fn new(game: Game) -> Result<Self, SaveError> {
        let size = postcard::serialize_with_flavor(&game, postcard::ser_flavors::Size::default());
        if !size.is_ok_and(|it: usize| it <= MAX_BYTES) {
            return Err(SaveError::GameTooLarge {
                limit: MAX_BYTES >> 20,
                unit: "MiB",
            });
        }
        Ok(Self {
            game: Arc::new(game),
            note: Arc::default(),
            path: None,
        })
    }

    /// Reads the file at `path`.
    ///
    /// # Errors
    ///
    /// See [`SaveFileError`]. Classes and values are checked only when the game is loaded.
    #[doc(alias = "LoadGameFromSlot")]
    pub fn read(path: impl AsRef<Path>) -> Result<Self, SaveFileError> {
        Reader::open(path.as_ref())?.whole()
    }

    /// Reads what [`to_bytes`](Self::to_bytes) has given.
    ///
    /// # Errors
    ///
    /// As for [`read`](Self::read).
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, SaveFileError> {
        Reader {
            source: bytes,
            path: None,
        }
        .whole()
    }

    /// Reads only the [note](Self::with_note) of the file at `path`, however large the game is.
    ///
    /// # Errors
    ///
    /// As for [`read`](Self::read), but damage behind the note is not noticed.
    pub fn read_note(path: impl AsRef<Path>) -> Result<String, SaveFileError> {
        Ok(Reader::open(path.as_ref())?.note()?.0)
    }

    /// Gives it a text for a load menu, such as the chapter and the time played. For more than a
    /// line, use JSON or RON. A note of more than 64 KiB is refused when the game is written.
    #[must_use = "it returns the save with the note"]
    pub fn with_note(mut self, note: impl Into<String>) -> Self {
        self.note = note.into().into();
        self
    }

    /// Its [note](Self::with_note), which is empty if it has none.
    pub fn note(&self) -> &str {
        &self.note
    }

    /// What the world had that will not be there after a load.
    pub fn warnings(&self) -> &[SaveWarning] {
        &self.game.warnings
    }

    /// The bytes of its file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let note = self.note.as_bytes();
        let mut bytes = Vec::with_capacity(self.game.scene.actors.len() / 4 * 5 + 4096);
        bytes.resize(HEADER_BYTES, 0);
        bytes.extend_from_slice(note);
        encode(&*self.game, &mut bytes);

        let mut header = MAGIC.to_vec();
        header.extend(FORMAT.to_le_bytes());
        for section in [note, &bytes[HEADER_BYTES + note.len()..]] {
            header.extend(
                u32::try_from(section.len())
                    .unwrap_or(u32::MAX)
                    .to_le_bytes(),
            );
            header.extend(crc32fast::hash(section).to_le_bytes());
        }
        header.extend(crc32fast::hash(&header).to_le_bytes());
        bytes[..HEADER_BYTES].copy_from_slice(&header);
        bytes
    }

    /// Writes it to a file, in one step: if the write fails or the process is killed, the old file
    /// is still there, whole. Missing folders are made, and a symbolic link is followed.
    ///
    /// # Errors
    ///
    /// If the file is read-only or cannot be written, or the note is too long.
    #[doc(alias = "SaveGameToSlot")]
    pub fn write(&self, path: impl AsRef<Path>) -> Result<(), SaveError> {
        if self.note.len() > MAX_NOTE_BYTES {
            return Err(SaveError::GameTooLarge {
                limit: MAX_NOTE_BYTES >> 10,
                unit: "KiB for its note",
            });
        }
        replace_file(path.as_ref(), &self.to_bytes())
    }
}

impl fmt::Debug for SaveGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("SaveGame")
            .field("frame", &self.game.clock.frame)
            .field("note", &self.note)
            .finish_non_exhaustive()
    }
}

/// Whether a file starts with the letters of [`MAGIC`], in any encoding.
fn has_our_letters(header: &[u8]) -> bool {
    let letters = header.iter().filter(|it| it.is_ascii_graphic());
    letters.take(6).eq(&MAGIC[1..7])
}

/// The length and the checksum of the note or of the game.
type Section = (u32, u32);

struct Reader<'a, R> {
    source: R,
    path: Option<&'a Path>,
}

impl<'a> Reader<'a, File> {
    fn open(path: &'a Path) -> Result<Self, SaveFileError> {
        let source = File::open(path).map_err(|error| SaveFileError::Io {
            path: path.to_owned(),
            error,
        })?;
        let path = Some(path);
        Ok(Self { source, path })
    }
}

impl<R: Read> Reader<'_, R> {
    fn path(&self) -> Option<PathBuf> {
        self.path.map(Path::to_owned)
    }

    fn damaged(&self) -> SaveFileError {
        SaveFileError::Damaged { path: self.path() }
    }

    /// Up to `count` bytes. Memory grows with what is there, and not with what a header claims.
    fn take(&mut self, count: usize) -> Result<Vec<u8>, SaveFileError> {
        let mut bytes = Vec::new();
        match self
            .source
            .by_ref()
            .take(count as u64)
            .read_to_end(&mut bytes)
        {
            Ok(_) => Ok(bytes),
            Err(error) => Err(SaveFileError::Io {
                path: self.path().unwrap_or_default(),
                error,
            }),
        }
    }

    fn header(&mut self) -> Result<[Section; 2], SaveFileError> {
        let path = self.path();
        let header = self.take(HEADER_BYTES)?;
        if !header.iter().zip(MAGIC).all(|(a, b)| a == b) {
            return Err(match has_our_letters(&header) {
                true => SaveFileError::Converted { path },
                false => SaveFileError::NotASave { path },
            });
        }
        let words = header.get(MAGIC.len()..).unwrap_or_default().as_chunks().0;
        let words = Vec::from_iter(words.iter().copied().map(u32::from_le_bytes));
        let [format, note_len, note_sum, game_len, game_sum, sum] = words[..] else {
            return Err(SaveFileError::CutOff { path });
        };
        // Every later format keeps a header of this length, with its checksum at the end.
        match format {
            _ if sum != crc32fast::hash(&header[..HEADER_BYTES - 4]) => Err(self.damaged()),
            FORMAT => Ok([(note_len, note_sum), (game_len, game_sum)]),
            0 => Err(self.damaged()),
            _ => Err(SaveFileError::Newer { path, format }),
        }
    }

    fn section(&mut self, (len, sum): Section) -> Result<Vec<u8>, SaveFileError> {
        let len = len as usize;
        if len > MAX_BYTES {
            return Err(SaveFileError::TooLarge { path: self.path() });
        }
        match self.take(len)? {
            bytes if bytes.len() < len => Err(SaveFileError::CutOff { path: self.path() }),
            bytes if crc32fast::hash(&bytes) != sum => Err(self.damaged()),
            bytes => Ok(bytes),
        }
    }

    /// The note, and where the game is.
    fn note(&mut self) -> Result<(String, Section), SaveFileError> {
        let [note, game] = self.header()?;
        let note = String::from_utf8(self.section(note)?).map_err(|_| self.damaged())?;
        Ok((note, game))
    }

    fn whole(mut self) -> Result<SaveGame, SaveFileError> {
        let (note, game) = self.note()?;
        match postcard::take_from_bytes(&self.section(game)?) {
            Ok((game, [])) if self.take(1)?.is_empty() => Ok(SaveGame {
                game: Arc::new(game),
                note: note.into(),
                path: self.path.map(Arc::from),
            }),
            _ => Err(self.damaged()),
        }
    }
}
