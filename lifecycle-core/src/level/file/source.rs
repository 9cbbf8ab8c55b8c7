//! The text of a level, and the file that it came from.

use std::path::{Path, PathBuf};

use crate::level::MAX_BYTES;
use crate::reflect::{LoadError, LoadProblem, ReadTextError, TextEncoding, read_text};

/// The text of a level, with LF line ends and no byte order mark.
pub(crate) struct Source {
    pub path: Option<PathBuf>,
    pub text: String,
}

impl Source {
    pub fn read(path: &Path) -> Result<Self, LoadError> {
        let (text, _) = Self::read_as_written(path)?;
        Self::new(Some(path.to_owned()), text).map_err(|error| in_file(error, path))
    }

    /// The text of a file with its own line ends, and its encoding.
    pub fn read_as_written(path: &Path) -> Result<(String, TextEncoding), LoadError> {
        let text = read_text(path, MAX_BYTES).map_err(|error| match &error {
            ReadTextError::Io(_) => LoadError::new(error),
            ReadTextError::TooLarge { .. } => too_large(),
            ReadTextError::Malformed { before, .. } => {
                let mut problem = LoadProblem::new(&error);
                problem.place(before, before.len(), before.matches('\n').count() + 1);
                problem.into()
            }
        });
        text.map_err(|error| in_file(error, path))
    }

    pub fn new(path: Option<PathBuf>, mut text: String) -> Result<Self, LoadError> {
        if text.len() > MAX_BYTES {
            return Err(too_large());
        }
        if text.starts_with('\u{feff}') {
            text.remove(0);
        }
        if text.contains('\r') {
            text = text.replace("\r\n", "\n").replace('\r', "\n");
        }
        Ok(Self { path, text })
    }

    /// Whether the line that holds the byte at `offset` has a zero byte.
    pub fn line_has_nul(&self, offset: usize) -> bool {
        let (before, after) = self.text.split_at(self.text.floor_char_boundary(offset));
        let halves = [before.rsplit('\n').next(), after.split('\n').next()];
        halves.into_iter().flatten().any(|half| half.contains('\0'))
    }

    /// The offset of each of git's conflict markers that starts a conflict.
    pub fn conflicts(&self) -> impl Iterator<Item = usize> {
        let starts_line = |&at: &usize| at == 0 || self.text.as_bytes()[at - 1] == b'\n';
        let markers = move |marker| {
            self.text
                .match_indices(marker)
                .map(|(at, _)| at)
                .filter(starts_line)
        };
        // A merge that was half resolved may have only the later markers left.
        let kinds = ["<<<<<<<", "=======", ">>>>>>>"];
        kinds
            .into_iter()
            .find(|&marker| markers(marker).next().is_some())
            .into_iter()
            .flat_map(markers)
    }
}

fn in_file(mut error: LoadError, path: &Path) -> LoadError {
    error.problems[0].file = Some(path.to_owned());
    error
}

fn too_large() -> LoadError {
    let limit = MAX_BYTES >> 20;
    LoadError::new(format_args!(
        "the level is larger than the limit of {limit} MiB; split it into streamed levels"
    ))
}
