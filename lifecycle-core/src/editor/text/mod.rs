//! The text of a level file, cut into pieces that can be changed one at a time.
//!
//! Joining the pieces gives the text back byte for byte. This folder owns them, and knows the syntax
//! and the keys of a file, but no class and no world.

mod entry_text;
mod group;
mod level_text;
mod patch;

pub(super) use entry_text::EntryText;
pub(super) use group::{Group, Member};
pub(super) use level_text::{LevelText, Place, Section};
pub(super) use patch::{patch, replace_words};

use crate::reflect::value::{Item, Tape, parse};

/// Parses a piece of a file as a load would, which reads every line end as LF.
pub(super) fn parse_piece(text: &str) -> Option<Tape> {
    let parsed = if text.contains('\r') {
        parse(
            &text.replace("\r\n", "\n").replace('\r', "\n"),
            usize::MAX,
            1,
        )
    } else {
        parse(text, usize::MAX, 1)
    };
    parsed.ok()
}

/// What a piece says, if it is one string or name.
pub(super) fn word_of(text: &str) -> Option<String> {
    Some(parse_piece(text)?.root().optional()?.word()?.to_owned())
}

/// `word` in quotes.
pub(super) fn quoted(word: &str) -> String {
    let mut tape = Tape::default();
    tape.push_text(Item::Str, word);
    tape.root().to_text()
}
