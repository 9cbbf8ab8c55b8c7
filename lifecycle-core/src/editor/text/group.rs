//! The text of a list, tuple, struct or map, cut into its members.
//!
//! Each member owns the comments on the lines right above it and on the rest of its own line, so
//! they go wherever it goes. Comments that a blank line sets apart are a heading, and stay.

use std::fmt;

use super::{quoted, word_of};
use crate::reflect::value::{comment_len, space_len, value_len};

const LINE_ENDS: [char; 2] = ['\n', '\r'];

/// One element, or one key with its value, and the space and comments around it.
#[derive(Clone, Default, PartialEq)]
pub(in crate::editor) struct Member {
    /// Comments that a blank line sets apart from the member. It is empty, or ends in a line end.
    heading: String,
    /// The space and comments before the member.
    lead: String,
    /// The key, without its colon. It is empty in a list or tuple.
    key: String,
    /// The colon, with the space and comments around it.
    colon: String,
    /// Empty if this is only a heading.
    pub value: String,
    /// The comma and the comments behind the value, up to the end of its line.
    trail: String,
    has_comma: bool,
}

/// A value in brackets.
#[derive(Clone)]
pub(in crate::editor) struct Group {
    /// All up to the opening bracket, and any comment that ends its line.
    open: String,
    pub members: Vec<Member>,
    /// All from the last member on, up to and including the closing bracket.
    close: String,
    /// Where the brackets are: in `open`, and counted from the end of `close`.
    brackets: (usize, usize),
    /// The kind that its text had. A text with a line comment has one.
    line_end: &'static str,
}

impl Member {
    /// A value that is in no group.
    pub fn alone(value: &str) -> Self {
        Self::new("", "", value.to_owned(), false)
    }

    /// The same member with its comments, for a group in which each has a line of its own.
    pub fn on_own_line(&self) -> Self {
        let mut member = self.clone();
        if member.line_start().is_none() {
            member.lead = format!("\n        {}", member.lead.trim_start());
        }
        member
    }

    /// The key, if it is a string or name.
    pub fn key_word(&self) -> Option<String> {
        word_of(&self.key)
    }

    pub fn key(&self) -> &str {
        &self.key
    }

    pub fn set_key(&mut self, key: String) {
        self.key = key;
    }

    /// Whether a comment outside its value would go with it.
    pub(super) fn has_comment(&self) -> bool {
        [&self.lead, &self.colon, &self.trail]
            .iter()
            .any(|it| it.contains('/'))
    }

    /// Takes the heading off, as a member of its own.
    pub(super) fn split_heading(&mut self) -> Option<Self> {
        (!self.heading.is_empty()).then(|| Self {
            heading: std::mem::take(&mut self.heading),
            ..Self::default()
        })
    }

    /// The line end and indentation before it, if it starts a line.
    pub(super) fn line_start(&self) -> Option<&str> {
        line_start(&self.lead)
    }

    /// A member that is laid out like `self`, without its comments.
    pub(super) fn sibling(&self, key: &str, value: String) -> Self {
        Self::new(self.line_start().unwrap_or(" "), key, value, self.has_comma)
    }

    pub(super) fn new(lead: &str, key: &str, value: String, has_comma: bool) -> Self {
        Self {
            heading: String::new(),
            lead: lead.to_owned(),
            key: key.to_owned(),
            colon: if key.is_empty() { "" } else { ": " }.to_owned(),
            value,
            trail: if has_comma { "," } else { "" }.to_owned(),
            has_comma,
        }
    }

    /// Reads the member that `text` starts with, after any space. Returns it with the rest of `text`.
    fn parse(text: &str) -> Option<(Self, &str)> {
        let (before, rest) = text.split_at(space_len(text));
        let (heading, lead) = before.split_at(heading_len(before));
        let mut key = "";
        let mut colon = "";
        let (mut value, mut rest) = rest.split_at(value_len(rest)?);
        let gap = space_len(rest);
        if let Some(after) = rest[gap..].strip_prefix(':') {
            key = value;
            (colon, rest) = rest.split_at(gap + 1 + space_len(after));
            (value, rest) = rest.split_at(value_len(rest)?);
        }
        let gap = space_len(rest);
        let has_comma = rest[gap..].starts_with(',');
        let comma_end = if has_comma { gap + 1 } else { 0 };
        let (trail, rest) = rest.split_at(comma_end + rest_of_line(&rest[comma_end..]));
        let member = Self {
            heading: heading.to_owned(),
            lead: lead.to_owned(),
            key: key.to_owned(),
            colon: colon.to_owned(),
            value: value.to_owned(),
            trail: trail.to_owned(),
            has_comma,
        };
        Some((member, rest))
    }
}

impl Group {
    /// `None` if `text` is no value in brackets.
    pub fn parse(text: &str) -> Option<Self> {
        let tag = text.find(['(', '[', '{', '"', '\'', '/'])?;
        let bracket = tag + space_len(&text[tag..]);
        if !text[bracket..].starts_with(['(', '[', '{']) {
            return None;
        }
        let (open, mut rest) = text.split_at(bracket + 1 + rest_of_line(&text[bracket + 1..]));
        let mut members = Vec::new();
        while !rest[space_len(rest)..].starts_with([')', ']', '}']) {
            let member;
            (member, rest) = Member::parse(rest)?;
            members.push(member);
        }
        Some(Self {
            open: open.to_owned(),
            members,
            close: rest.to_owned(),
            brackets: (bracket, 1),
            line_end: line_end_in(text),
        })
    }

    /// As [`parse`](Self::parse), but looks through a `Some(..)` around the group.
    pub fn parse_optional(text: &str) -> Option<Self> {
        let outer = Self::parse(text)?;
        let [only] = &outer.members[..] else {
            return Some(outer);
        };
        if !outer.has_tag("Some") {
            return Some(outer);
        }
        let inner = Self::parse(&only.value)?;
        let before = [&*outer.open, &only.heading, &only.lead].concat();
        let after = [&*only.trail, &outer.close].concat();
        Some(Self {
            brackets: (before.len() + inner.brackets.0, after.len() + 1),
            line_end: outer.line_end,
            open: before + &inner.open,
            members: inner.members,
            close: inner.close + &after,
        })
    }

    /// An empty map or list. With a `line`, which is the line end and indentation of its key, each
    /// member will get a line of its own.
    pub fn empty([open, close]: [char; 2], line: Option<&str>) -> Self {
        Self {
            open: open.into(),
            members: Vec::new(),
            close: format!("{}{close}", line.unwrap_or_default()),
            brackets: (0, 1),
            line_end: line_end_in(line.unwrap_or_default()),
        }
    }

    pub fn has_tag(&self, tag: &str) -> bool {
        let rest = self.open.strip_prefix(tag);
        rest.is_some_and(|rest| tag.len() + space_len(rest) == self.brackets.0)
    }

    /// Whether it is in braces.
    pub fn is_map(&self) -> bool {
        self.open[self.brackets.0..].starts_with('{')
    }

    /// Whether it holds neither a member nor a comment.
    pub fn is_blank(&self) -> bool {
        self.members.is_empty() && !self.open.contains('/') && !self.close.contains('/')
    }

    pub fn position(&self, key: &str) -> Option<usize> {
        let has_key = |it: &Member| it.key_word().as_deref() == Some(key);
        self.members.iter().position(has_key)
    }

    /// The line end and indentation before the member at `at`, or before the nearest one above it
    /// that starts a line.
    pub(super) fn line_of(&self, at: usize) -> Option<&str> {
        self.members[..=at]
            .iter()
            .rev()
            .find_map(Member::line_start)
    }

    /// `word` as a key of this group. A struct becomes a map if the word cannot be a field's name.
    pub fn key_for(&mut self, word: &str) -> String {
        let is_plain = word.starts_with(|it: char| it.is_ascii_alphabetic())
            && word
                .chars()
                .all(|it| it.is_ascii_alphanumeric() || it == '_');
        if !self.is_map() && is_plain && !self.members.is_empty() {
            return word.to_owned();
        }
        self.make_map();
        quoted(word)
    }

    /// Puts braces in place of its brackets.
    pub(super) fn make_map(&mut self) {
        let open = self.brackets.0;
        let close = self.close.len() - self.brackets.1;
        self.open.replace_range(open..=open, "{");
        self.close.replace_range(close..=close, "}");
    }

    /// Adds a member at position `at`, laid out like its neighbours. `key` is empty in a list.
    pub fn insert(&mut self, at: usize, key: &str, value: String) {
        let member = match at.checked_sub(1) {
            Some(before) if ends_in_line_comment(&self.members[before].trail) => {
                let line = self.line_of(before).unwrap_or(" ");
                Member::new(line, key, value, self.members[before].has_comma)
            }
            Some(before) => self.members[before].sibling(key, value),
            None if let Some(first) = self.members.first_mut() => {
                let mut member = first.sibling(key, value);
                if first.line_start().is_none() {
                    std::mem::swap(&mut member.lead, &mut first.lead);
                }
                member
            }
            None => self.first_member(key, value),
        };
        self.members.insert(at, member);
    }

    pub fn push(&mut self, key: &str, value: String) {
        self.insert(self.members.len(), key, value);
    }

    /// As [`key_for`](Self::key_for), for the name of a field. An empty struct stays a struct.
    pub fn field_for(&mut self, name: &str) -> String {
        match self.members.is_empty() && !self.is_map() {
            true => name.to_owned(),
            false => self.key_for(name),
        }
    }

    /// As [`set`](Self::set), for a field.
    pub fn set_field(&mut self, name: &str, value: String) {
        if self.position(name).is_none() {
            let key = self.field_for(name);
            return self.push(&key, value);
        }
        self.set(name, value);
    }

    /// Sets the value under the key `word`. A new key goes last.
    pub fn set(&mut self, word: &str, value: String) {
        match self.position(word) {
            Some(at) => self.members[at].value = value,
            None => {
                let key = self.key_for(word);
                self.push(&key, value);
            }
        }
    }

    /// The first member of an empty group.
    fn first_member(&mut self, key: &str, value: String) -> Member {
        let before_bracket = &self.close[..self.close.len() - self.brackets.1];
        if let Some(line) = line_start(before_bracket) {
            return Member::new(&indented(line), key, value, true);
        }
        if self.is_map() && before_bracket.is_empty() {
            self.close.insert(0, ' ');
        }
        Member::new(if self.is_map() { " " } else { "" }, key, value, false)
    }

    /// Removes a member with its comments. Its heading stays.
    pub fn remove(&mut self, at: usize) {
        let removed = self.members.remove(at);
        if let Some(next) = self.members.get_mut(at) {
            next.heading.insert_str(0, &removed.heading);
            if next.line_start().is_none() && next.lead.trim().is_empty() {
                // The next member moves up into the removed one's place.
                let line = removed.line_start();
                next.lead = line
                    .unwrap_or(&removed.lead[..space_only_len(&removed.lead)])
                    .to_owned();
            }
            return;
        }
        self.close.insert_str(0, &removed.heading);
        if let Some(last) = self.members.last_mut()
            && !removed.has_comma
            && last.trail == ","
        {
            last.trail.clear();
            last.has_comma = false;
        }
    }

    /// Appends the group's text to `out`, with `members` in place of its own.
    pub(super) fn write_with<'m>(
        &self,
        members: impl Iterator<Item = &'m Member>,
        out: &mut String,
    ) {
        // A line comment must not swallow what has moved up behind it.
        let end_line_before = |next: &str, previous: &str, out: &mut String| {
            if !next.starts_with(LINE_ENDS) && ends_in_line_comment(previous) {
                out.push_str(self.line_end);
            }
        };
        out.push_str(&self.open);
        let mut previous = &self.open[self.brackets.0 + 1..];
        let mut missing_comma = None;
        for member in members {
            let first = if member.heading.is_empty() {
                &member.lead
            } else {
                &member.heading
            };
            end_line_before(first, previous, out);
            out.push_str(&member.heading);
            previous = &member.trail;
            if member.value.is_empty() {
                continue;
            }
            if let Some(at) = missing_comma.take() {
                out.insert(at, ',');
            }
            out.extend([&*member.lead, &member.key, &member.colon, &member.value]);
            missing_comma = (!member.has_comma).then_some(out.len());
            out.push_str(&member.trail);
        }
        end_line_before(&self.close, previous, out);
        out.push_str(&self.close);
    }

    /// Puts the closing bracket at the start of `line`, unless it starts a line already.
    pub(super) fn close_on(&mut self, line: &str) {
        let bracket = self.close.len() - self.brackets.1;
        if line_start(&self.close[..bracket]).is_none() {
            let end = self.close[..bracket].trim_end().len();
            self.close.replace_range(end..bracket, line);
        }
    }
}

impl fmt::Display for Group {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::new();
        self.write_with(self.members.iter(), &mut text);
        f.write_str(&text)
    }
}

/// The comments in a run of space, commas and comments, and the single characters between them,
/// each with its offset.
fn pieces(space: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut at = 0;
    std::iter::from_fn(move || {
        let rest = &space[at..];
        let len = comment_len(rest).max(rest.chars().next()?.len_utf8());
        at += len;
        Some((at - len, &rest[..len]))
    })
}

/// The length of the space and comments up to the next line end. It is 0 if a token comes first.
fn rest_of_line(text: &str) -> usize {
    let mut space = pieces(&text[..space_len(text)]);
    let line_end = space.find(|(_, piece)| piece.starts_with(LINE_ENDS));
    line_end.map_or(0, |(at, _)| at)
}

/// The length of the part of `space` that ends with the last blank line below a comment.
fn heading_len(space: &str) -> usize {
    let mut heading = 0;
    let mut has_comment = false;
    let mut is_line_blank = false;
    for (at, piece) in pieces(space) {
        if piece.starts_with('/') {
            has_comment = true;
            is_line_blank = false;
        } else if piece == "\r" || piece == "\n" && !space[..at].ends_with('\r') {
            if is_line_blank && has_comment {
                heading = at;
            }
            is_line_blank = true;
        }
    }
    heading
}

fn ends_in_line_comment(space: &str) -> bool {
    space.contains("//")
        && pieces(space)
            .last()
            .is_some_and(|(_, it)| it.starts_with("//"))
}

fn space_only_len(text: &str) -> usize {
    text.len() - text.trim_start_matches([' ', '\t']).len()
}

/// The last line end in `space` that is in no comment, with the indentation behind it.
fn line_start(space: &str) -> Option<&str> {
    let (at, _) = pieces(space)
        .filter(|(_, it)| it.starts_with(LINE_ENDS))
        .last()?;
    let start = if space[..=at].ends_with("\r\n") {
        at - 1
    } else {
        at
    };
    Some(&space[start..at + 1 + space_only_len(&space[at + 1..])])
}

/// A line end and indentation, one level further in.
pub(super) fn indented(line: &str) -> String {
    format!("{line}{}", if line.contains('\t') { "\t" } else { "    " })
}

/// The kind of line end that `text` has first, or LF.
pub(super) fn line_end_in(text: &str) -> &'static str {
    match text.find(LINE_ENDS).map(|at| &text[at..]) {
        Some(rest) if rest.starts_with("\r\n") => "\r\n",
        Some(rest) if rest.starts_with('\r') => "\r",
        _ => "\n",
    }
}
