//! RON text to a tape.

use super::lex::{Lexer, SyntaxResult, continues_raw_name, fail, starts_name};
use super::{GroupKind, Item, NodeIndex, SyntaxError, Tape, ValueErrorKind};

/// How many brackets may be open at once.
pub(crate) const MAX_NESTING: usize = 128;

/// Parses one value, which is then the tape's root. No group directly inside it, such as a
/// level's actors, may hold more than `max_len` values.
///
/// A repeated key does not stop the parse, so all of those are reported, up to `max_errors`.
pub(crate) fn parse(
    text: &str,
    max_len: usize,
    max_errors: usize,
) -> Result<Tape, Vec<SyntaxError>> {
    let mut parser = Parser::new(text, max_len, max_errors);
    if let Err(error) = parser.document() {
        parser.errors.push(error);
    }
    if parser.errors.is_empty() {
        Ok(parser.tape)
    } else {
        Err(parser.errors)
    }
}

/// The length of the value that `text` starts with, or `None` if it starts with none.
#[cfg(feature = "editor")]
pub(crate) fn value_len(text: &str) -> Option<usize> {
    let mut parser = Parser::new(text, usize::MAX, usize::MAX);
    parser.value(0).ok()?;
    let Lexer {
        at,
        last_space: (start, end),
        ..
    } = parser.lexer;
    Some(if end == at { start } else { at })
}

/// The length of the space and comments that `text` starts with.
#[cfg(feature = "editor")]
pub(crate) fn space_len(text: &str) -> usize {
    let mut lexer = Parser::new(text, 0, 0).lexer;
    _ = lexer.skip_space();
    lexer.at
}

/// The length of the comment that `text` starts with, without its line end. It is 0 if there is none.
#[cfg(feature = "editor")]
pub(crate) fn comment_len(text: &str) -> usize {
    let mut lexer = Parser::new(text, 0, 0).lexer;
    if text.starts_with('/') {
        _ = lexer.skip_unusual_space();
    }
    lexer.at
}

fn too_deep(offset: usize) -> SyntaxResult<()> {
    fail(
        offset,
        format_args!("brackets are nested deeper than the limit of {MAX_NESTING}"),
    )
}

struct Parser<'s> {
    lexer: Lexer<'s>,
    tape: Tape,
    max_len: usize,
    max_errors: usize,
    errors: Vec<SyntaxError>,
}

impl<'s> Parser<'s> {
    fn new(text: &'s str, max_len: usize, max_errors: usize) -> Self {
        Self {
            lexer: Lexer {
                text,
                at: 0,
                last_space: (0, 0),
            },
            tape: Tape::default(),
            max_len,
            max_errors,
            errors: Vec::new(),
        }
    }

    fn document(&mut self) -> SyntaxResult<()> {
        if self.lexer.text.len() > (u32::MAX / 2) as usize {
            return fail(0, "the text is longer than 2 GiB");
        }
        self.lexer.skip_space()?;
        // `#![enable(..)]` is skipped, as what RON's extensions allow is always allowed here.
        while self.lexer.rest().starts_with("#![") {
            self.lexer.take_while(|c| c != ']');
            self.lexer.eat(b']');
            self.lexer.skip_space()?;
        }
        if self.lexer.peek().is_none() {
            return fail(0, "the text is empty");
        }
        self.value(0)?;
        match self.lexer.peek() {
            None => Ok(()),
            Some(_) => fail(
                self.lexer.at,
                "there is more text after the end of the value; is a bracket closed too early?",
            ),
        }
    }

    /// Reads a value and the space behind it.
    fn value(&mut self, depth: usize) -> SyntaxResult<()> {
        let start = self.lexer.at;
        self.tape.offsets.push(start as u32);
        match self.lexer.peek() {
            Some(b'(') => self.group(GroupKind::Tuple, b')', depth)?,
            Some(b'[') => self.group(GroupKind::List, b']', depth)?,
            Some(b'{') => self.group(GroupKind::Map, b'}', depth)?,
            Some(b'"') => {
                let text = self.lexer.quoted(b'"')?;
                // Text may span lines. But if a word follows it directly, its closing quote was
                // meant to open the next text, and the real one is missing.
                if !matches!(
                    self.lexer.peek(),
                    None | Some(b',' | b':' | b')' | b']' | b'}' | b'/' | ..=b' ' | 0x80..)
                ) && self.lexer.text[start..self.lexer.at].contains('\n')
                {
                    return fail(start, "this quote is not closed on its line; add `\"`");
                }
                self.tape.push_text(Item::Str, &text);
            }
            Some(b'\'') => match self.lexer.quoted(b'\'')?.parse() {
                Ok(c) => self.tape.push(Item::Char(c)),
                Err(_) => {
                    return Err(SyntaxError {
                        kind: ValueErrorKind::NeedsQuotes,
                        offset: start,
                        message: "single quotes hold one character; write text in double quotes"
                            .into(),
                    });
                }
            },
            Some(b'.') if self.lexer.at_range() => return self.range(None, depth),
            Some(b'0'..=b'9' | b'-' | b'+' | b'.') => {
                let number = self.tape.end();
                self.lexer.number(&mut self.tape)?;
                return self.after_number(number, depth);
            }
            _ => return self.word(depth),
        }
        self.lexer.skip_space()
    }

    /// Reads the space behind a number, and the rest of the range if the number starts one.
    #[inline]
    fn after_number(&mut self, number: NodeIndex, depth: usize) -> SyntaxResult<()> {
        self.lexer.skip_space()?;
        if self.lexer.at_range() {
            return self.range(Some(number), depth);
        }
        Ok(())
    }

    /// Reads a range from its `..` or `..=` on, as the struct `(start: a, end: b)` with the bounds
    /// that it has. `start` is the last item of the tape.
    #[cold]
    fn range(&mut self, start: Option<NodeIndex>, depth: usize) -> SyntaxResult<()> {
        let offset = self.tape.offsets.last().copied().unwrap_or_default();
        if depth >= MAX_NESTING {
            return too_deep(offset as usize);
        }
        let start = start.map(|at| {
            let item = self.tape.node(at).item();
            self.tape.truncate(at);
            item
        });
        let group = self.tape.open(GroupKind::Struct);
        if let Some(start) = start {
            self.tape.offsets.extend([offset; 2]);
            self.tape.push_text(Item::Name, "start");
            self.tape.push(start);
        }
        self.lexer.at += 2;
        let is_inclusive = self.lexer.eat(b'=');
        self.lexer.skip_space()?;
        if !matches!(
            self.lexer.peek(),
            None | Some(b',' | b':' | b')' | b']' | b'}')
        ) {
            let at = self.lexer.at;
            self.tape.offsets.push(at as u32);
            self.tape.push_text(Item::Name, "end");
            let end = self.tape.end();
            self.value(depth + 1)?;
            if !self.tape.node(end).is_number() {
                return fail(
                    at,
                    "a range with `..` holds numbers; write others as `(start: a, end: b)`",
                );
            }
        } else if is_inclusive {
            return self.expected("a number after `..=`");
        } else if start.is_none() {
            self.tape.set_kind(group, GroupKind::Tuple);
        }
        self.tape.close(group);
        Ok(())
    }

    fn word(&mut self, depth: usize) -> SyntaxResult<()> {
        let start = self.lexer.at;
        let item = self.tape.end();
        if self.lexer.peek() == Some(b'b') && self.lexer.rest().starts_with("b'") {
            self.lexer.at += 1;
            let [byte] = self.lexer.quoted_bytes(b'\'')?[..] else {
                return fail(start, "`b'..'` holds one byte; write more as `b\"..\"`");
            };
            self.tape.push(Item::Int(byte.into()));
            return self.after_number(item, depth);
        }
        if matches!(self.lexer.peek(), Some(b'b' | b'r')) && self.prefixed_string()? {
            return self.lexer.skip_space();
        }
        let raw = self.lexer.rest().starts_with("r#");
        self.lexer.at += if raw { 2 } else { 0 };
        let name = match self.lexer.rest().chars().next() {
            Some(c) if raw && continues_raw_name(c) => self.lexer.take_name(continues_raw_name),
            Some(c) if starts_name(c) => self.lexer.name(),
            Some('“' | '”' | '„' | '‘' | '’') => {
                return fail(start, "typographic quotes are not quotes; use `\"`");
            }
            Some('#') => {
                return fail(
                    start,
                    "expected a value, found `#`; a comment starts with `//`",
                );
            }
            Some(c) => {
                return fail(
                    start,
                    format_args!("expected a value, found `{}`", c.escape_debug()),
                );
            }
            None => {
                return fail(
                    start,
                    "the text ends where a value should be; is it cut off?",
                );
            }
        };
        self.lexer.skip_space()?;
        match name {
            "Some" if raw && self.lexer.peek() == Some(b'(') => {
                return self.variant_some(start, depth);
            }
            _ if self.lexer.peek() == Some(b'(') => return self.tagged(name, depth),
            "true" | "false" if !raw => self.tape.push(Item::Bool(name == "true")),
            "inf" if !raw => self.tape.push(Item::Float {
                wide: f64::INFINITY,
                narrow: f32::INFINITY,
            }),
            "NaN" if !raw => self.tape.push(Item::Float {
                wide: f64::NAN,
                narrow: f32::NAN,
            }),
            // This is how RON tells a variant from an option's `None`.
            "None" if raw => self.tape.push_text(Item::Str, name),
            _ => self.tape.push_text(Item::Name, name),
        }
        if self.lexer.at_range() && self.tape.node(item).is_number() {
            return self.range(Some(item), depth);
        }
        Ok(())
    }

    /// Reads `r".."`, `b".."` or `br".."`, if one starts here.
    fn prefixed_string(&mut self) -> SyntaxResult<bool> {
        let start = self.lexer.at;
        let is_bytes = self.lexer.eat(b'b');
        match self.lexer.raw_string()? {
            Some(text) if is_bytes => self.tape.push_bytes(text.as_bytes()),
            Some(text) => self.tape.push_text(Item::Str, text),
            None if is_bytes && self.lexer.peek() == Some(b'"') => {
                self.tape.push_bytes(&self.lexer.quoted_bytes(b'"')?);
            }
            None => self.lexer.at = start,
        }
        Ok(self.lexer.at > start)
    }

    fn tagged(&mut self, name: &str, depth: usize) -> SyntaxResult<()> {
        self.tape.push_text(Item::Tag, name);
        self.value(depth)
    }

    /// Reads the rest of `r#Some(a)` as `{"Some": a}`, which is a variant and never an option.
    fn variant_some(&mut self, start: usize, depth: usize) -> SyntaxResult<()> {
        let map = self.tape.open(GroupKind::Map);
        self.tape.offsets.push(start as u32);
        self.tape.push_text(Item::Str, "Some");
        let payload = self.tape.end();
        self.value(depth + 1)?;
        if self.tape.node(payload).group() == Some((GroupKind::Newtype, 1)) {
            self.tape.unwrap(payload);
        }
        self.tape.close(map);
        Ok(())
    }

    /// Parentheses start out as a tuple, and become a struct at a colon.
    fn group(&mut self, mut kind: GroupKind, closer: u8, depth: usize) -> SyntaxResult<()> {
        let start = self.lexer.at;
        if depth >= MAX_NESTING {
            return too_deep(start);
        }
        let group = self.tape.open(kind);
        self.lexer.at += 1;
        self.lexer.skip_space()?;
        let mut len = 0;
        let mut after_comma = true;
        while !self.lexer.eat(closer) {
            if self.lexer.peek().is_none() {
                return fail(start, "this bracket is never closed; is the text cut off?");
            } else if !after_comma {
                return self.expected(&format!("`,` or `{}`", char::from(closer)));
            } else if depth == 1 && len == self.max_len {
                return fail(
                    self.lexer.at,
                    format_args!(
                        "there are more entries here than the limit of {len}; split them up"
                    ),
                );
            }
            let key = self.tape.end();
            self.value(depth + 1)?;
            if (len, kind, self.lexer.peek()) == (0, GroupKind::Tuple, Some(b':')) {
                kind = GroupKind::Struct;
            }
            if matches!(kind, GroupKind::Struct | GroupKind::Map) {
                self.value_of_key(key, kind, depth)?;
            }
            len += 1;
            after_comma = self.lexer.eat(b',');
            self.lexer.skip_space()?;
        }
        let is_newtype = (kind, len, after_comma) == (GroupKind::Tuple, 1, false);
        self.tape
            .set_kind(group, if is_newtype { GroupKind::Newtype } else { kind });
        self.tape.close(group);
        if len > 1 && matches!(kind, GroupKind::Struct | GroupKind::Map) {
            self.check_keys(group, len);
        }
        Ok(())
    }

    fn value_of_key(&mut self, key: NodeIndex, kind: GroupKind, depth: usize) -> SyntaxResult<()> {
        let key = self.tape.node(key);
        if kind == GroupKind::Struct && key.word().is_none() {
            return fail(
                key.offset().unwrap_or(0),
                "a key in `( )` is a name; other keys go in `{ }`",
            );
        }
        if !self.lexer.eat(b':') {
            if let (Item::Int(_), Some(start)) = (key.item(), key.offset())
                && self.lexer.text[..start]
                    .strip_suffix(',')
                    .is_some_and(|it| it.ends_with(|c: char| c.is_ascii_digit()))
            {
                return fail(
                    start - 1,
                    "a number has a decimal point, not a comma, and `_` between thousands",
                );
            }
            return self.expected("`:` after the key");
        }
        self.lexer.skip_space()?;
        self.value(depth + 1)
    }

    #[cold]
    fn expected(&self, what: &str) -> SyntaxResult<()> {
        match self.lexer.rest().chars().next() {
            Some('=') => fail(
                self.lexer.at,
                "found `=`; a key and its value have `:` between them",
            ),
            Some(c) => fail(self.lexer.at, format_args!("expected {what}, found `{c}`")),
            None => fail(
                self.lexer.at,
                format_args!("expected {what}, but the text ends; is it cut off?"),
            ),
        }
    }

    fn check_keys(&mut self, group: NodeIndex, len: usize) {
        let keys = || self.tape.node(group).entries().map(|(key, _)| key);
        if len <= 16 {
            let mut words = [""; 16];
            let distinct = keys().enumerate().all(|(at, key)| {
                key.word().is_some_and(|word| {
                    words[at] = word;
                    !words[..at].contains(&word)
                })
            });
            if distinct {
                return;
            }
        }
        let mut keys: Vec<_> = keys().collect();
        keys.sort_by(|a, b| a.compare(*b));
        let repeated = keys
            .windows(2)
            .filter(|pair| pair[0].compare(pair[1]).is_eq());
        for pair in repeated.take(self.max_errors.saturating_sub(self.errors.len())) {
            let message = format!("the key {} is given twice; remove one", pair[1].describe());
            self.errors.push(SyntaxError {
                kind: ValueErrorKind::Other,
                offset: pair[1].offset().unwrap_or(0),
                message,
            });
        }
    }
}
