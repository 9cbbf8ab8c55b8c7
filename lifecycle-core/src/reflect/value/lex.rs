//! The tokens of RON: space and comments, numbers, strings and identifiers.

use std::borrow::Cow;
use std::fmt::Display;

use unicode_ident::{is_xid_continue, is_xid_start};

use super::{Item, Tape, ValueErrorKind};

/// What is wrong with a text, and at which byte.
#[derive(Debug)]
pub(crate) struct SyntaxError {
    pub kind: ValueErrorKind,
    pub offset: usize,
    pub message: String,
}

pub(super) type SyntaxResult<T> = Result<T, SyntaxError>;

#[cold]
pub(super) fn fail<T>(offset: usize, message: impl Display) -> SyntaxResult<T> {
    Err(SyntaxError {
        kind: ValueErrorKind::Other,
        offset,
        message: message.to_string(),
    })
}

/// A name that is read may also have the letters and digits that Unicode's XID rules leave out, such
/// as `²`, because format 1 allows them.
pub(super) fn starts_name(c: char) -> bool {
    c.is_alphabetic() || c == '_' || is_xid_start(c)
}

fn continues_name(c: char) -> bool {
    c.is_alphanumeric() || is_xid_continue(c)
}

/// The zero-width joiners. Inside a name they are part of it, but at its end they count as space.
const JOINERS: [char; 2] = ['\u{200c}', '\u{200d}'];

/// The ASCII characters that continue a name, which most names are made of.
#[inline]
fn is_plain(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_'
}

pub(super) fn continues_raw_name(c: char) -> bool {
    continues_name(c) || matches!(c, '.' | '+' | '-')
}

/// Whether RON can write `name` without quotes, if need be behind `r#`.
pub(super) fn is_identifier(name: &str) -> bool {
    let is_allowed = |c| is_xid_continue(c) || matches!(c, '.' | '+' | '-');
    !name.is_empty()
        && (name.bytes().all(is_plain) || name.chars().all(is_allowed) && !name.ends_with(JOINERS))
}

/// Whether RON can write `name` without quotes and without `r#`, unless it is a keyword.
pub(super) fn is_plain_identifier(name: &str) -> bool {
    name.starts_with(|c| c == '_' || is_xid_start(c))
        && (name.bytes().all(is_plain)
            || name.chars().all(is_xid_continue) && !name.ends_with(JOINERS))
}

const SUFFIXES: [&str; 12] = [
    "i8", "i16", "i32", "i64", "i128", "u8", "u16", "u32", "u64", "u128", "f32", "f64",
];

pub(super) struct Lexer<'s> {
    pub text: &'s str,
    pub at: usize,
    /// Where the last run of space and comments starts and ends.
    pub last_space: (usize, usize),
}

impl<'s> Lexer<'s> {
    #[inline]
    pub fn rest(&self) -> &'s str {
        &self.text[self.at..]
    }

    #[inline]
    pub fn peek(&self) -> Option<u8> {
        self.text.as_bytes().get(self.at).copied()
    }

    /// Whether the `..` of a range comes next.
    #[inline]
    pub fn at_range(&self) -> bool {
        self.peek() == Some(b'.') && self.text.as_bytes().get(self.at + 1) == Some(&b'.')
    }

    #[inline]
    pub fn eat(&mut self, byte: u8) -> bool {
        let found = self.peek() == Some(byte);
        self.at += usize::from(found);
        found
    }

    #[inline]
    pub fn take_while(&mut self, test: impl Fn(char) -> bool) -> &'s str {
        let rest = self.rest();
        let taken = &rest[..rest.find(|c| !test(c)).unwrap_or(rest.len())];
        self.at += taken.len();
        taken
    }

    /// Reads the rest of an identifier.
    #[inline]
    pub fn name(&mut self) -> &'s str {
        let start = self.at;
        let bytes = self.text.as_bytes();
        while bytes.get(self.at).copied().is_some_and(is_plain) {
            self.at += 1;
        }
        if matches!(self.peek(), Some(0x80..)) {
            self.take_name(continues_name);
        }
        &self.text[start..self.at]
    }

    /// Reads the characters of a name that pass `test`.
    pub fn take_name(&mut self, test: fn(char) -> bool) -> &'s str {
        let taken = self.take_while(test);
        let name = taken.trim_end_matches(JOINERS);
        self.at -= taken.len() - name.len();
        name
    }

    /// Moves on to the next token.
    #[inline]
    pub fn skip_space(&mut self) -> SyntaxResult<()> {
        match self.peek() {
            Some(b'!'..=b'.' | b'0'..=b'~') => Ok(()),
            _ => {
                let start = if self.last_space.1 == self.at {
                    self.last_space.0
                } else {
                    self.at
                };
                self.skip_some_space()?;
                self.last_space = (start, self.at);
                Ok(())
            }
        }
    }

    fn skip_some_space(&mut self) -> SyntaxResult<()> {
        loop {
            match self.peek() {
                Some(b' ' | b'\t' | b'\r') => self.at += 1,
                Some(b'\n') => {
                    self.at += 1;
                    while self.text.as_bytes()[self.at..].starts_with(b"    ") {
                        self.at += 4;
                    }
                }
                Some(b'/' | 0x0b | 0x0c | 0x80..) if self.skip_unusual_space()? => {}
                _ => return Ok(()),
            }
        }
    }

    /// Skips one comment, or one run of space that is not ASCII. Returns whether there was any.
    pub fn skip_unusual_space(&mut self) -> SyntaxResult<bool> {
        let start = self.at;
        if self.rest().starts_with("//") {
            self.take_while(|c| c != '\n' && c != '\r');
        } else if self.rest().starts_with("/*") {
            self.skip_block_comment()?;
        } else {
            // Zero-width characters come along with pasted text, and no editor shows them.
            self.take_while(|c| {
                c.is_whitespace() || matches!(c, '\u{200b}'..='\u{200f}' | '\u{feff}')
            });
        }
        Ok(self.at > start)
    }

    fn skip_block_comment(&mut self) -> SyntaxResult<()> {
        let start = self.at;
        let mut depth = 0_usize;
        loop {
            match self.text.as_bytes().get(self.at..self.at + 2) {
                Some(b"/*") => {
                    depth += 1;
                    self.at += 2;
                }
                Some(b"*/") => {
                    depth -= 1;
                    self.at += 2;
                }
                Some(_) => self.at += 1,
                None => return fail(start, "this comment is never closed; add `*/`"),
            }
            if depth == 0 {
                return Ok(());
            }
        }
    }

    /// Reads a number onto `tape`.
    pub fn number(&mut self, tape: &mut Tape) -> SyntaxResult<()> {
        let start = self.at;
        let bytes = self.text.as_bytes();
        self.at += 1;
        while let Some(byte) = self.peek() {
            let in_exponent =
                matches!(byte, b'+' | b'-') && matches!(bytes[self.at - 1], b'e' | b'E');
            // Two points start a range.
            let is_point = byte == b'.' && bytes.get(self.at + 1) != Some(&b'.');
            if !(byte.is_ascii_alphanumeric() || is_point || byte == b'_' || in_exponent) {
                break;
            }
            self.at += 1;
        }
        let token = &self.text[start..self.at];
        if let Some(wide) = short_decimal(token) {
            tape.push(Item::Float {
                wide,
                narrow: wide as f32,
            });
            return Ok(());
        }
        match token.parse() {
            Ok(value) if token != "-0" => tape.push(Item::Int(value)),
            _ => push_number(token, tape).or_else(|message| fail(start, message))?,
        }
        Ok(())
    }

    /// Reads from an opening quote to its closing one.
    pub fn quoted(&mut self, quote: u8) -> SyntaxResult<Cow<'s, str>> {
        let start = self.at;
        let body = &self.text[start + 1..];
        let plain = body.bytes().position(|byte| byte == quote || byte == b'\\');
        if let Some(len) = plain.filter(|&len| body.as_bytes()[len] == quote) {
            self.at += len + 2;
            return Ok(Cow::Borrowed(&body[..len]));
        }
        String::from_utf8(self.quoted_bytes(quote)?)
            .map(Cow::Owned)
            .or_else(|_| {
                fail(
                    start,
                    "the `\\x` escapes here are not UTF-8; write `\\u{..}`",
                )
            })
    }

    pub fn quoted_bytes(&mut self, quote: u8) -> SyntaxResult<Vec<u8>> {
        let start = self.at;
        let mut bytes = Vec::new();
        self.at += 1;
        loop {
            bytes.extend(
                self.take_while(|c| c != char::from(quote) && c != '\\')
                    .bytes(),
            );
            if self.eat(quote) {
                return Ok(bytes);
            }
            if self.rest().len() < 2 {
                return fail(start, "this quote is never closed; is the text cut off?");
            }
            self.escape(&mut bytes)?;
        }
    }

    fn escape(&mut self, bytes: &mut Vec<u8>) -> SyntaxResult<()> {
        let rest = &self.rest()[1..];
        let hex = |digits: &str| {
            let plain = digits.bytes().all(|byte| byte.is_ascii_hexdigit());
            u32::from_str_radix(digits, 16).ok().filter(|_| plain)
        };
        let (len, value) = match rest.as_bytes()[0] {
            b'n' => (1, Some('\n')),
            b'r' => (1, Some('\r')),
            b't' => (1, Some('\t')),
            b'0' => (1, Some('\0')),
            byte @ (b'\\' | b'"' | b'\'') => (1, Some(byte.into())),
            b'x' if let Some(byte) = rest.get(1..3).and_then(hex) => {
                bytes.push(byte as u8);
                self.at += 4;
                return Ok(());
            }
            b'u' if let Some((digits, _)) =
                rest.strip_prefix("u{").and_then(|it| it.split_once('}')) =>
            {
                (digits.len() + 3, hex(digits).and_then(char::from_u32))
            }
            _ => (0, None),
        };
        let Some(value) = value else {
            return fail(
                self.at,
                "unknown escape; for a backslash write `\\\\`, or use a raw string: r\"..\"",
            );
        };
        bytes.extend(value.encode_utf8(&mut [0; 4]).bytes());
        self.at += 1 + len;
        Ok(())
    }

    /// Reads `r".."` or `r#".."#`, if one starts here.
    pub fn raw_string(&mut self) -> SyntaxResult<Option<&'s str>> {
        let Some(rest) = self.rest().strip_prefix('r') else {
            return Ok(None);
        };
        let hashes = &rest[..rest.len() - rest.trim_start_matches('#').len()];
        let Some(body) = rest[hashes.len()..].strip_prefix('"') else {
            return Ok(None);
        };
        let Some(len) = body.find(&format!("\"{hashes}")) else {
            return fail(
                self.at,
                "this raw string is never closed; is the text cut off?",
            );
        };
        self.at += len + 2 * hashes.len() + 3;
        Ok(Some(&body[..len]))
    }
}

/// The number that a word such as `inff32` stands for. It could also be the name of a variant.
pub(super) fn suffixed_float(word: &str) -> Option<f64> {
    match word {
        "inff32" | "inff64" => Some(f64::INFINITY),
        "NaNf32" | "NaNf64" => Some(f64::NAN),
        _ => None,
    }
}

/// Reads a number such as `-12.5` with at most seven digits, as its digits divided by a power of
/// ten. Both are exact even as an `f32`, so the quotient is correctly rounded at either width.
#[inline]
fn short_decimal(token: &str) -> Option<f64> {
    let digits = token.strip_prefix('-').unwrap_or(token).as_bytes();
    if !(3..=8).contains(&digits.len()) {
        return None;
    }
    let mut number = 0_u32;
    let mut power = None;
    for &byte in digits {
        match (byte, power) {
            (b'0'..=b'9', _) => {
                number = number * 10 + u32::from(byte - b'0');
                power = power.map(|it: u32| it * 10);
            }
            (b'.', None) => power = Some(1),
            _ => return None,
        }
    }
    let size = f64::from(number) / f64::from(power?);
    Some(if digits.len() < token.len() {
        -size
    } else {
        size
    })
}

/// Reads a number that is neither a short decimal nor a plain `i64`.
fn push_number(token: &str, tape: &mut Tape) -> Result<(), String> {
    let malformed = || format!("`{token}` is not a number");
    let too_large = || format!("`{token}` is too large for any number type");
    let cleaned = if token.contains('_') {
        token.replace('_', "").into()
    } else {
        Cow::from(token)
    };
    let negative = cleaned.starts_with('-');
    let unsigned = cleaned.strip_prefix(['+', '-']).unwrap_or(&cleaned);
    let (radix, digits) = match unsigned.split_at_checked(2) {
        Some(("0x", digits)) => (16, digits),
        Some(("0o", digits)) => (8, digits),
        Some(("0b", digits)) => (2, digits),
        _ => (10, unsigned),
    };
    let suffixed = digits
        .bytes()
        .any(|byte| matches!(byte, b'i' | b'u' | b'f'));
    let suffixes = &SUFFIXES[..if !suffixed {
        0
    } else if radix == 16 {
        10
    } else {
        12
    }];
    let digits = suffixes
        .iter()
        .find_map(|suffix| digits.strip_suffix(suffix))
        .unwrap_or(digits);

    if !digits.is_empty()
        && digits.chars().all(|c| c.is_digit(radix))
        && !(negative && digits == "0")
    {
        match u128::from_str_radix(digits, radix) {
            Ok(size) => {
                tape.push_integer(negative, size);
                return Ok(());
            }
            Err(_) if radix != 10 => return Err(too_large()),
            Err(_) => {}
        }
    }
    let special = matches!(digits, "inf" | "NaN");
    if radix != 10 || !special && !digits.starts_with(|c: char| c.is_ascii_digit() || c == '.') {
        return Err(malformed());
    }
    let wide: f64 = digits.parse().map_err(|_| malformed())?;
    if wide.is_infinite() && !special {
        return Err(too_large());
    }
    // Rounding twice goes wrong only from exactly halfway between two `f32`s.
    let halfway = wide.to_bits() & 0x0fff_ffff == 0 && f64::from(wide as f32) != wide;
    let narrow = if halfway {
        digits.parse().map_err(|_| malformed())?
    } else {
        wide as f32
    };
    let (wide, narrow) = if negative {
        (-wide, -narrow)
    } else {
        (wide, narrow)
    };
    tape.push(Item::Float { wide, narrow });
    Ok(())
}

impl Tape {
    pub(super) fn push_integer(&mut self, negative: bool, size: u128) {
        let signed = i128::try_from(size).map(|size| if negative { -size } else { size });
        match signed.ok().and_then(|value| value.try_into().ok()) {
            Some(value) => self.push(Item::Int(value)),
            None => self.push_text(
                Item::BigInt,
                &format!("{}{size}", if negative { "-" } else { "" }),
            ),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::short_decimal;

    #[test]
    fn a_short_decimal_is_what_the_standard_library_reads() {
        for number in (0..10_000_000).step_by(997) {
            for point in 0..=7 {
                let mut token = format!("-{number:07}");
                token.insert(point + 1, '.');
                for token in [&token, &token[1..]] {
                    let wide = short_decimal(token).unwrap();
                    assert_eq!(
                        wide.to_bits(),
                        token.parse::<f64>().unwrap().to_bits(),
                        "{token}"
                    );
                    assert_eq!(
                        (wide as f32).to_bits(),
                        token.parse::<f32>().unwrap().to_bits(),
                        "{token}"
                    );
                }
            }
        }
        assert_eq!(
            ["125", "1.2.3", "1.5e3", "1.2345678"].map(short_decimal),
            [None; 4]
        );
    }
}
