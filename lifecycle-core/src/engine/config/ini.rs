//! From ini text to its lines.

use std::sync::Arc;

use super::error::{ConfigError, Place};
use super::scalar::{Scalar, after_value, split_quoted};
use crate::reflect::NOT_TEXT;

/// Bounds the cost of a line, as lookups compare its section's name and messages repeat it.
const MAX_SECTION_BYTES: usize = 256;

/// What a line does to its key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Operator {
    Set,
    /// `+`
    AddIfAbsent,
    /// `.`
    Add,
    /// `-`
    Remove,
    /// `!`
    Clear,
}

/// One `Key=Value` line, with its section and where it was written.
#[derive(Clone, Debug)]
pub(super) struct Line {
    pub section: Arc<str>,
    pub key: String,
    pub operator: Operator,
    pub value: Scalar,
    pub place: Place,
}

impl Line {
    pub fn is_in(&self, section: &str) -> bool {
        same_name(&self.section, section)
    }

    pub fn sets(&self, section: &str, key: &str) -> bool {
        same_name(&self.key, key) && self.is_in(section)
    }

    pub fn error(&self, why: impl std::fmt::Display) -> ConfigError {
        let Self { section, key, .. } = self;
        self.place
            .error(format_args!("`{key}` in [{section}]: {why}"))
    }
}

pub(crate) fn same_name(a: &str, b: &str) -> bool {
    let lower = |name| str::chars(name).flat_map(char::to_lowercase);
    lower(a).eq(lower(b))
}

/// Trims invisible characters too: joined files have byte order marks inside, and pasted text has
/// zero-width spaces.
fn trim(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\x1a'))
}

fn is_blank_or_comment(text: &str) -> bool {
    let text = trim(text);
    text.is_empty() || text.starts_with([';', '#']) || text.starts_with("//")
}

pub(super) fn parse_file(text: &str, file: &Place) -> Result<Vec<Line>, ConfigError> {
    let mut lines = Vec::new();
    let mut section = None;
    for (index, text) in text.replace("\r\n", "\n").split(['\n', '\r']).enumerate() {
        let place = file.at_line(index + 1);
        match parse_line(trim(text), &mut section, &place) {
            Ok(line) => lines.extend(line),
            Err(_) if text.contains('\0') => return Err(place.error(NOT_TEXT)),
            Err(error) => return Err(error),
        }
    }
    Ok(lines)
}

/// The setting on one line, if it has one. A `[Section]` line replaces `section`.
fn parse_line(
    line: &str,
    section: &mut Option<Arc<str>>,
    place: &Place,
) -> Result<Option<Line>, ConfigError> {
    if is_blank_or_comment(line) {
        return Ok(None);
    }
    if ["<<<<<<<", "=======", ">>>>>>>"]
        .iter()
        .any(|marker| line.starts_with(marker))
    {
        return Err(place.error("this is the mark of a merge conflict; resolve it"));
    }
    if let Some(header) = line.strip_prefix('[') {
        let name = section_name(header).map_err(|why| place.error(why))?;
        *section = Some(Arc::from(name));
        return Ok(None);
    }
    let (operator, key, value) = split_setting(line).map_err(|why| place.error(why))?;
    let Some(section) = section else {
        return Err(place.error(format_args!(
            "`{key}` is in no section; put a `[Section]` line above it"
        )));
    };
    Ok(Some(Line {
        section: Arc::clone(section),
        key: key.to_owned(),
        operator,
        value: Scalar::new(without_comment(value).map_err(|why| place.error(why))?),
        place: place.clone(),
    }))
}

/// Reads `Section.Key=Value`, or `[Section]:Key=Value` for a section with a dot in its name.
pub(super) fn parse_override(argument: &str) -> Result<Line, ConfigError> {
    let place = Place::CommandLine(argument.to_owned());
    let (leading, rest) = split_operator(trim(argument));
    let halves = match rest.strip_prefix('[') {
        Some(rest) => rest.split_once("]:"),
        None => rest.split_once('.'),
    };
    let halves = halves.filter(|(section, _)| !trim(section).is_empty() && !section.contains('='));
    let Some((section, Ok((operator, key, value)))) = halves.map(|it| (it.0, split_setting(it.1)))
    else {
        return Err(place.error("expected `Section.Key=Value`"));
    };
    Ok(Line {
        section: trim(section).into(),
        key: key.to_owned(),
        operator: if leading == Operator::Set {
            operator
        } else {
            leading
        },
        value: Scalar::new(value),
        place,
    })
}

fn section_name(header: &str) -> Result<&str, &'static str> {
    match header.split_once(']') {
        None => Err("the section's name has no closing `]`"),
        Some((name, _)) if trim(name).is_empty() => Err("the section has no name"),
        Some((name, _)) if trim(name).len() > MAX_SECTION_BYTES => {
            Err("the section's name is longer than the limit of 256 bytes")
        }
        Some((name, rest)) if is_blank_or_comment(rest) => Ok(trim(name)),
        Some(_) => Err("there is text after the section's `]`; move it to a line of its own"),
    }
}

fn split_operator(text: &str) -> (Operator, &str) {
    let operator = match text.chars().next() {
        Some('+') => Operator::AddIfAbsent,
        Some('.') => Operator::Add,
        Some('-') => Operator::Remove,
        Some('!') => Operator::Clear,
        _ => return (Operator::Set, text),
    };
    (operator, &text[1..])
}

fn split_setting(line: &str) -> Result<(Operator, &str, &str), String> {
    let (operator, rest) = split_operator(line);
    let (key, value) = match rest.find(['=', ';', '#']).map(|at| rest.split_at(at)) {
        Some((key, value)) if value.starts_with('=') => (key, &value[1..]),
        Some((key, _)) if operator == Operator::Clear => (key, ""),
        None if operator == Operator::Clear => (rest, ""),
        _ => {
            let start: String = line.chars().take(60).collect();
            return Err(format!(
                "expected `Key=Value`, `[Section]` or a `;` comment, found `{start}`"
            ));
        }
    };
    match trim(key) {
        "" => Err("the line has no key before its `=`".to_owned()),
        key if key.ends_with('+') => {
            let key = trim(key.trim_end_matches('+'));
            Err(format!("to add to a list, write `+{key}=`"))
        }
        key => Ok((operator, key, trim(value))),
    }
}

fn starts_comment(text: &str) -> bool {
    let is_apart = |rest: &str| rest.chars().next().is_none_or(char::is_whitespace);
    text.starts_with(';') || text.strip_prefix('#').is_some_and(is_apart)
}

/// A comment starts at a `;` after a space, or at a `#` between spaces, outside quotes. So `a;b`,
/// `#ff8800` and `Level #2` are whole values.
fn without_comment(value: &str) -> Result<&str, &'static str> {
    match split_quoted(value) {
        Some((_, rest)) if is_blank_or_comment(rest) => {
            return Ok(&value[..value.len() - rest.len()]);
        }
        None if value.starts_with('"') => return Err("the value has no closing `\"`"),
        _ => {}
    }
    // Inside brackets, quotes are those of a level file, with its escapes and raw strings.
    if value.contains(['(', '[', '{'])
        && value.contains([';', '#'])
        && let Some(rest) = after_value(value)
    {
        let whole = &value[..value.len() - rest.len()];
        if rest.is_empty() || whole.ends_with(char::is_whitespace) && starts_comment(rest) {
            return Ok(trim(whole));
        }
    }
    let mut after_space = true;
    let mut in_quotes = false;
    for (at, c) in value.char_indices() {
        let rest = &value[at + c.len_utf8()..];
        match c {
            '"' => in_quotes = !in_quotes && rest.contains('"'),
            _ if after_space && !in_quotes && starts_comment(&value[at..]) => {
                return Ok(trim(&value[..at]));
            }
            _ => {}
        }
        after_space = c.is_whitespace();
    }
    Ok(value)
}
