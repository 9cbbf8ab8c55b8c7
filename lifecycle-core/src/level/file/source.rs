//! From the bytes of a file to its text.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::level::MAX_BYTES;
use crate::reflect::{LoadError, LoadProblem};

/// The text of a level, with LF line ends and no byte order mark.
pub(crate) struct Source {
    pub path: Option<PathBuf>,
    pub text: String,
}

impl Source {
    pub fn read(path: &Path) -> Result<Self, LoadError> {
        let text = read_bytes(path).and_then(|bytes| {
            decode(bytes).map_err(|(before, message)| {
                let mut problem = LoadProblem::new(message);
                problem.place(&before, before.len(), before.matches('\n').count() + 1);
                problem.into()
            })
        });
        let source = text.and_then(|text| Self::new(Some(path.to_owned()), text));
        source.map_err(|mut error| {
            error.problems[0].file = Some(path.to_owned());
            error
        })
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

    /// Where git has marked the start of a conflict.
    pub fn conflicts(&self) -> impl Iterator<Item = usize> {
        let starts_line = |&at: &usize| at == 0 || self.text.as_bytes()[at - 1] == b'\n';
        let marks = move |mark| {
            self.text
                .match_indices(mark)
                .map(|(at, _)| at)
                .filter(starts_line)
        };
        // A merge that was half resolved may have only the later marks left.
        let kinds = ["<<<<<<<", "=======", ">>>>>>>"];
        kinds
            .into_iter()
            .find(|&mark| marks(mark).next().is_some())
            .into_iter()
            .flat_map(marks)
    }
}

fn too_large() -> LoadError {
    let limit = MAX_BYTES >> 20;
    LoadError::new(format_args!(
        "the level is larger than the limit of {limit} MiB; split it into streamed levels"
    ))
}

fn read_bytes(path: &Path) -> Result<Vec<u8>, LoadError> {
    read_within(path, MAX_BYTES)
        .map_err(|error| LoadError::new(format_args!("the file cannot be read: {error}")))?
        .ok_or_else(too_large)
}

/// The bytes of a file, or `None` if it has more than `limit`.
pub(crate) fn read_within(path: &Path, limit: usize) -> io::Result<Option<Vec<u8>>> {
    let file = File::open(path)?;
    let size = file.metadata()?.len();
    if size > limit as u64 {
        return Ok(None);
    }
    // A pipe or device reports no size, so the read is bounded too. The buffer doubles by hand, so
    // as to stop at the limit, and has one byte more than is expected, which tells the end.
    let (mut bytes, mut room) = (Vec::new(), (size as usize).max(4096).min(limit) + 1);
    loop {
        bytes.try_reserve_exact(room)?;
        if (&file).take(room as u64).read_to_end(&mut bytes)? < room {
            return Ok(Some(bytes));
        }
        if bytes.len() > limit {
            return Ok(None);
        }
        room = (bytes.len() - 1).min(limit + 1 - bytes.len());
    }
}

/// Decodes UTF-8, or UTF-16 with a byte order mark. An error holds the text before the fault.
pub(crate) fn decode(bytes: Vec<u8>) -> Result<String, (String, &'static str)> {
    let unit = match *bytes {
        [0xff, 0xfe, 0, 0, ..] | [0, 0, 0xfe, 0xff, ..] => {
            return Err((String::new(), "the file is UTF-32; save it as UTF-8"));
        }
        [0xff, 0xfe, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] => u16::from_be_bytes,
        [0, _, ..] | [_, 0, ..] => {
            return Err((
                String::new(),
                "the file is not text, or is UTF-16 without a byte order mark; save it as UTF-8",
            ));
        }
        _ => {
            return String::from_utf8(bytes).map_err(|error| {
                let before = &error.as_bytes()[..error.utf8_error().valid_up_to()];
                (
                    String::from_utf8_lossy(before).into_owned(),
                    "what follows is not UTF-8; save the file as UTF-8",
                )
            });
        }
    };
    let (pairs, odd) = bytes[2..].as_chunks();
    let mut text = String::with_capacity(pairs.len());
    for decoded in char::decode_utf16(pairs.iter().copied().map(unit)) {
        match decoded {
            Ok(c) => text.push(c),
            Err(_) => return Err((text, "what follows is not UTF-16; save the file as UTF-8")),
        }
    }
    if odd.is_empty() {
        Ok(text)
    } else {
        Err((
            text,
            "the file ends in the middle of a character; is it cut off?",
        ))
    }
}
