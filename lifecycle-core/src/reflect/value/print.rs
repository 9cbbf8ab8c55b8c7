//! A tape to RON text.

use std::fmt::{self, Write};

use super::lex::{is_identifier, is_plain_identifier};
use super::{GroupKind, Item, Node};

/// Whether a group gets a line for each value, given its depth and the key that it stands under.
type Layout = fn(usize, Option<&str>) -> bool;

/// The shortest text of this `f32` becomes its neighbour when it is read as an `f64` and then
/// narrowed, as serde does inside flattened and tagged types. So it is printed with more digits.
const ROUNDS_TWICE: f32 = 7.038531e-26;

impl Node<'_> {
    /// Appends the value to `out`.
    pub(crate) fn print(self, out: &mut String, layout: Layout) {
        // Writing to a `String` cannot fail.
        _ = Printer { out, layout }.value(self, 0, None);
    }

    /// Whether it is a variant or struct with a name that is no RON identifier. It is then printed as
    /// a map, where the name can be in quotes.
    pub(super) fn prints_as_map(self) -> bool {
        let group = self.untagged();
        let is_odd = |name: Option<&str>| name.is_some_and(|name| !is_identifier(name));
        is_odd(self.tag())
            || matches!(group.group(), Some((GroupKind::Struct, _)))
                && group.entries().any(|(key, _)| is_odd(key.word()))
    }

    /// At most how many brackets are open at once in its text.
    pub(super) fn nesting(self) -> usize {
        let group = self.untagged();
        let inner = group.children().map(Self::nesting).max().unwrap_or(0);
        let in_map = self.tag().is_some() && self.prints_as_map();
        inner + usize::from(group.group().is_some()) + usize::from(in_map)
    }

    /// The value on one line.
    pub(crate) fn to_text(self) -> String {
        let mut text = String::new();
        self.print(&mut text, |_, _| false);
        text
    }

    /// The value for a message: itself in backticks if it is short, and else what kind it is.
    pub(crate) fn describe(self) -> String {
        let short = (self.item_count() < 16).then(|| self.to_text());
        match (
            short.filter(|text| text.len() <= 60),
            self.untagged().group(),
        ) {
            (Some(text), _) => format!("`{text}`"),
            (None, Some((GroupKind::List, _))) => "a list".into(),
            (None, Some((GroupKind::Map, _))) => "a map".into(),
            (None, Some(_)) => format!("`{}(..)`", self.tag().unwrap_or_default()),
            (None, None) => "a long text".into(),
        }
    }
}

struct Printer<'a> {
    out: &'a mut String,
    layout: Layout,
}

impl Printer<'_> {
    fn value(&mut self, node: Node<'_>, depth: usize, key: Option<&str>) -> fmt::Result {
        let out = &mut *self.out;
        let tape = node.tape;
        match node.item() {
            Item::Bool(value) => out.write_str(if value { "true" } else { "false" }),
            Item::Int(value) => out.write_str(itoa::Buffer::new().format(value)),
            Item::BigInt(digits) => out.write_str(tape.text(digits)),
            Item::Float { wide, .. } if wide.is_nan() => nan(out, wide.is_sign_negative()),
            Item::Single(value) if value.is_nan() => nan(out, value.is_sign_negative()),
            Item::Float { wide, .. } => write!(out, "{wide:?}"),
            // The usual whole numbers, as `Debug` would write them.
            Item::Single(value)
                if value.abs() < 1e7 && (value as i32 as f32).to_bits() == value.to_bits() =>
            {
                out.push_str(itoa::Buffer::new().format(value as i32));
                out.write_str(".0")
            }
            Item::Single(value) if value.abs() == ROUNDS_TWICE => {
                write!(out, "{:?}", f64::from(value))
            }
            Item::Single(value) => write!(out, "{value:?}"),
            Item::Char(value) => quote(out, value.encode_utf8(&mut [0; 4]), '\''),
            Item::Str(text) => quote(out, tape.text(text), '"'),
            Item::Bytes(bytes) => write!(out, "b\"{}\"", tape.bytes(bytes).escape_ascii()),
            Item::Name(text) => name(out, tape.text(text)),
            Item::Tag(text) if node.prints_as_map() => {
                out.push('{');
                quote(out, tape.text(text), '"')?;
                out.push_str(": ");
                let payload = node.untagged();
                let is_newtype = payload.group() == Some((GroupKind::Newtype, 1));
                let value = payload.only_child().filter(|_| is_newtype);
                self.value(value.unwrap_or(payload), usize::MAX / 2, None)?;
                self.out.write_char('}')
            }
            Item::Tag(text) => {
                name(out, tape.text(text))?;
                self.value(node.untagged(), depth, key)
            }
            Item::Group { kind, len, .. } => {
                self.group(node, kind, depth, len > 0 && (self.layout)(depth, key))
            }
        }
    }

    fn group(&mut self, node: Node<'_>, kind: GroupKind, depth: usize, tall: bool) -> fmt::Result {
        let quotes_keys = kind == GroupKind::Struct && node.prints_as_map();
        let (opener, closer) = match kind {
            _ if quotes_keys => ('{', '}'),
            GroupKind::List => ('[', ']'),
            GroupKind::Map => ('{', '}'),
            GroupKind::Tuple | GroupKind::Newtype | GroupKind::Struct => ('(', ')'),
        };
        self.out.push(opener);
        let mut children = node.children();
        let lone = kind == GroupKind::Tuple && children.len() == 1;
        while let Some(mut child) = children.next() {
            if tall {
                self.new_line(depth + 1);
            }
            let mut key = None;
            if matches!(kind, GroupKind::Struct | GroupKind::Map) {
                match child.word().filter(|_| quotes_keys) {
                    Some(word) => quote(self.out, word, '"')?,
                    None => self.value(child, usize::MAX / 2, None)?,
                }
                self.out.push_str(": ");
                key = child.word();
                child = children.next().ok_or(fmt::Error)?;
            }
            // Inside a group that is on one line, everything is.
            self.value(child, if tall { depth + 1 } else { usize::MAX / 2 }, key)?;
            if tall || lone {
                self.out.push(',');
            } else if children.len() > 0 {
                self.out.push_str(", ");
            }
        }
        if tall {
            self.new_line(depth);
        }
        self.out.write_char(closer)
    }

    fn new_line(&mut self, depth: usize) {
        self.out.push('\n');
        (0..depth).for_each(|_| self.out.push_str("    "));
    }
}

fn nan(out: &mut String, is_negative: bool) -> fmt::Result {
    out.write_str(if is_negative { "-NaN" } else { "NaN" })
}

fn name(out: &mut String, name: &str) -> fmt::Result {
    if is_plain_identifier(name) && !matches!(name, "true" | "false" | "inf" | "NaN") {
        out.write_str(name)
    } else if is_identifier(name) {
        write!(out, "r#{name}")
    } else {
        quote(out, name, '"')
    }
}

/// Text outside ASCII stays readable; only what would not show, or would end the line, is escaped.
fn quote(out: &mut String, text: &str, quote: char) -> fmt::Result {
    let escaped = |c: char| {
        c == quote
            || c == '\\'
            || c.is_control()
            || matches!(c, '\u{2028}' | '\u{2029}' | '\u{feff}')
    };
    out.push(quote);
    let is_printable =
        |byte| matches!(byte, b' '..=b'~') && byte != b'\\' && char::from(byte) != quote;
    if !text.bytes().all(is_printable) && text.contains(escaped) {
        for c in text.chars() {
            if escaped(c) {
                out.extend(c.escape_default())
            } else {
                out.push(c)
            }
        }
    } else {
        out.push_str(text);
    }
    out.write_char(quote)
}
