//! The steps of a path inside a value, such as `.range`, `[2]` and `["iron ore"]`.

use crate::level::MAX_ENTRIES;
use crate::reflect::value::{Item, Tape, parse};

/// One step from a value to something in it.
pub(super) enum Step<'p> {
    /// `.max`, `.x` or `.0`, without the dot.
    Field(&'p str),
    /// `[2]` or `["iron ore"]`: a position in a list, or the key of a map.
    Key {
        /// What stands between the brackets.
        text: &'p str,
        /// That text as a value. Text that is no value counts as a string.
        value: Tape,
    },
}

impl<'p> Step<'p> {
    /// The first step of `path`, and the rest. The error says how a step is written.
    pub fn split(path: &'p str) -> Result<(Self, &'p str), &'static str> {
        if let Some(rest) = path.strip_prefix('.') {
            return match split_name(rest) {
                ("", _) => Err("the name of a field must follow each `.`"),
                (name, rest) => Ok((Self::Field(name), rest)),
            };
        }
        let inside = path
            .strip_prefix('[')
            .ok_or("a `.` or a `[` must follow each `]`")?;
        // A key can have brackets of its own, so the step ends at the first `]` behind a whole value.
        let mut ends = inside.match_indices(']').map(|(end, _)| end);
        let parsed = ends
            .clone()
            .find_map(|end| Some((end, parse(&inside[..end], MAX_ENTRIES, 1).ok()?)));
        let (end, value) = parsed
            .or_else(|| ends.next().map(|end| (end, quoted(&inside[..end]))))
            .ok_or("a `[` is not closed")?;
        let text = inside[..end].trim();
        Ok((Self::Key { text, value }, &inside[end + 1..]))
    }

    /// What it says, without the dot or the brackets.
    pub fn text(&self) -> &'p str {
        let (Self::Field(text) | Self::Key { text, .. }) = self;
        text
    }
}

/// The name with which `path` starts, and the steps that follow it.
pub(super) fn split_name(path: &str) -> (&str, &str) {
    path.split_at(path.find(['.', '[']).unwrap_or(path.len()))
}

/// `text` as a value, as if it stood in quotes.
pub(super) fn quoted(text: &str) -> Tape {
    let mut tape = Tape::default();
    tape.push_text(Item::Str, text);
    tape
}
