//! A tape's values as bytes, for saved games.

use serde::{Deserialize, Serialize};

use super::{GroupKind, Item, MAX_NESTING, Node, Tape};

/// One item of a tape, in postcard's encoding. The order of the variants is part of the format of
/// saved games. A group is followed by so many values.
#[derive(Serialize, Deserialize)]
enum Encoded<'a> {
    Bool(bool),
    Int(i64),
    BigInt(&'a str),
    Float(f64),
    Single(f32),
    Char(char),
    Str(&'a str),
    Bytes(#[serde(with = "serde_bytes")] &'a [u8]),
    Name(&'a str),
    Tag(&'a str),
    List(u32),
    Tuple(u32),
    Newtype,
    Struct(u32),
    Map(u32),
}

/// Appends `value` to `out`, in postcard's encoding.
#[inline]
pub(crate) fn encode(value: &impl Serialize, out: &mut Vec<u8>) {
    struct Append<'a>(&'a mut Vec<u8>);

    impl postcard::ser_flavors::Flavor for Append<'_> {
        type Output = ();

        #[inline]
        fn try_push(&mut self, byte: u8) -> postcard::Result<()> {
            self.0.push(byte);
            Ok(())
        }

        #[inline]
        fn try_extend(&mut self, bytes: &[u8]) -> postcard::Result<()> {
            self.0.extend_from_slice(bytes);
            Ok(())
        }

        fn finalize(self) -> postcard::Result<()> {
            Ok(())
        }
    }

    postcard::serialize_with_flavor(value, Append(out))
        .expect("the format has only types that postcard can write");
}

impl Node<'_> {
    /// Appends the value to `out`.
    pub(crate) fn encode(self, out: &mut Vec<u8>) {
        let tape = self.tape;
        for node in self.descendants() {
            let item = match node.item() {
                Item::Bool(value) => Encoded::Bool(value),
                Item::Int(value) => Encoded::Int(value),
                Item::BigInt(digits) => Encoded::BigInt(tape.text(digits)),
                Item::Float { wide, .. } => Encoded::Float(wide),
                Item::Single(value) => Encoded::Single(value),
                Item::Char(value) => Encoded::Char(value),
                Item::Str(text) => Encoded::Str(tape.text(text)),
                Item::Bytes(bytes) => Encoded::Bytes(tape.bytes(bytes)),
                Item::Name(text) => Encoded::Name(tape.text(text)),
                Item::Tag(text) => Encoded::Tag(tape.text(text)),
                Item::Group { kind, len, .. } => match kind {
                    GroupKind::List => Encoded::List(len),
                    GroupKind::Tuple => Encoded::Tuple(len),
                    GroupKind::Newtype => Encoded::Newtype,
                    GroupKind::Struct => Encoded::Struct(len),
                    GroupKind::Map => Encoded::Map(len),
                },
            };
            encode(&item, out);
        }
    }
}

impl Tape {
    /// Appends the value with which `bytes` start, and returns the rest of them. `None` if they hold
    /// nothing that [`Node::encode`] could have written. The tape is then of no further use.
    pub(crate) fn decode<'b>(&mut self, bytes: &'b [u8]) -> Option<&'b [u8]> {
        self.decode_at(bytes, 0)
    }

    fn decode_at<'b>(&mut self, bytes: &'b [u8], depth: usize) -> Option<&'b [u8]> {
        let (item, rest) = postcard::take_from_bytes(bytes).ok()?;
        match item {
            Encoded::Bool(value) => self.push(Item::Bool(value)),
            Encoded::Int(value) => self.push(Item::Int(value)),
            Encoded::BigInt(digits) if is_big_integer(digits) => {
                self.push_text(Item::BigInt, digits)
            }
            Encoded::Float(wide) => self.push(Item::Float {
                wide,
                narrow: wide as f32,
            }),
            Encoded::Single(value) => self.push(Item::Single(value)),
            Encoded::Char(value) => self.push(Item::Char(value)),
            Encoded::Str(text) => self.push_text(Item::Str, text),
            Encoded::Bytes(bytes) => self.push_bytes(bytes),
            Encoded::Name(text) => self.push_text(Item::Name, text),
            Encoded::Tag(text) => {
                self.push_text(Item::Tag, text);
                let (group, rest) = postcard::take_from_bytes(rest).ok()?;
                return self.decode_group(&group, rest, depth);
            }
            group => return self.decode_group(&group, rest, depth),
        }
        Some(rest)
    }

    fn decode_group<'b>(
        &mut self,
        start: &Encoded<'_>,
        mut rest: &'b [u8],
        depth: usize,
    ) -> Option<&'b [u8]> {
        let (kind, len) = match *start {
            _ if depth >= 2 * MAX_NESTING => return None,
            Encoded::List(len) => (GroupKind::List, len),
            Encoded::Tuple(len) => (GroupKind::Tuple, len),
            Encoded::Newtype => (GroupKind::Newtype, 1),
            Encoded::Struct(len) if len % 2 == 0 => (GroupKind::Struct, len),
            Encoded::Map(len) if len % 2 == 0 => (GroupKind::Map, len),
            _ => return None,
        };
        let group = self.open(kind);
        for _ in 0..len {
            rest = self.decode_at(rest, depth + 1)?;
        }
        self.close(group);
        let mut keys = self.node(group).entries().map(|(key, _)| key.word());
        (kind != GroupKind::Struct || keys.all(|it| it.is_some())).then_some(rest)
    }
}

fn is_big_integer(digits: &str) -> bool {
    digits.parse::<i128>().is_ok() || digits.parse::<u128>().is_ok()
}
