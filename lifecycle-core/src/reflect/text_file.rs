//! Reads the text of a level file or an ini file.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use encoding_rs::{DecoderResult, Encoding, UTF_8};

/// What a parser reports for a line that it cannot read and that has a zero byte. Such bytes are
/// valid UTF-8, so they get past [`read_text`].
pub(crate) const NOT_TEXT: &str =
    "the file is not text, or is neither UTF-8 nor UTF-16 with a byte order mark; save it as UTF-8";

/// Why [`read_text`] gave no text. The caller adds the file and the line.
#[derive(Debug, thiserror::Error)]
pub(crate) enum ReadTextError {
    #[error("the file cannot be read: {0}")]
    Io(#[from] io::Error),
    #[error("the file is larger than the limit of {} MiB", limit >> 20)]
    TooLarge { limit: usize },
    #[error("what follows is not {encoding}; save the file as UTF-8")]
    Malformed {
        encoding: &'static str,
        /// The text up to the first byte that is malformed or zero.
        before: String,
    },
}

/// Reads a file of at most `limit` bytes, in UTF-8 or in UTF-16 with a byte order mark. The text
/// has no byte order mark, and keeps its line ends.
pub(crate) fn read_text(
    path: &Path,
    limit: usize,
) -> Result<(String, TextEncoding), ReadTextError> {
    let bytes = read_bytes(path, limit)?;
    Ok((
        decode(&bytes)?,
        TextEncoding(Encoding::for_bom(&bytes).map(|it| it.0)),
    ))
}

/// The encoding that a file's byte order mark names. Without one it is UTF-8.
#[derive(Clone, Copy, Default)]
pub(crate) struct TextEncoding(
    #[cfg_attr(not(feature = "editor"), expect(dead_code))] Option<&'static Encoding>,
);

impl TextEncoding {
    /// The bytes of a file that holds `text` in this encoding, with its byte order mark.
    #[cfg(feature = "editor")]
    pub fn encode(self, text: &str) -> Vec<u8> {
        let units = || "\u{feff}".encode_utf16().chain(text.encode_utf16());
        match self.0 {
            None => text.into(),
            Some(it) if it == encoding_rs::UTF_16LE => units().flat_map(u16::to_le_bytes).collect(),
            Some(it) if it == encoding_rs::UTF_16BE => units().flat_map(u16::to_be_bytes).collect(),
            Some(_) => ["\u{feff}", text].concat().into(),
        }
    }
}

fn read_bytes(path: &Path, limit: usize) -> Result<Vec<u8>, ReadTextError> {
    let file = File::open(path)?;
    let size = file.metadata()?.len();
    if size > limit as u64 {
        return Err(ReadTextError::TooLarge { limit });
    }
    // A pipe reports no size, so the read is bounded too. Limits are powers of two: a buffer that
    // starts one byte above a power of two ends just above the limit, and not at twice the limit.
    let mut bytes = Vec::new();
    bytes
        .try_reserve_exact((size as usize).max(4096) + 1)
        .map_err(io::Error::from)?;
    file.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > limit {
        return Err(ReadTextError::TooLarge { limit });
    }
    Ok(bytes)
}

fn decode(bytes: &[u8]) -> Result<String, ReadTextError> {
    let mut decoder = UTF_8.new_decoder();
    let room = decoder.max_utf8_buffer_length_without_replacement(bytes.len());
    let mut text = String::new();
    text.try_reserve_exact(room.unwrap_or(usize::MAX))
        .map_err(io::Error::from)?;
    let (result, _) = decoder.decode_to_string_without_replacement(bytes, &mut text, true);
    text.shrink_to_fit();
    match result {
        DecoderResult::InputEmpty => Ok(text),
        DecoderResult::Malformed(..) => {
            text.truncate(text.find('\0').unwrap_or(text.len()));
            Err(ReadTextError::Malformed {
                encoding: decoder.encoding().name(),
                before: text,
            })
        }
        DecoderResult::OutputFull => unreachable!("the text has room for the worst case"),
    }
}
