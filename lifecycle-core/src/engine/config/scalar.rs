//! One value as people type it, in a config file or at the console.
//!
//! Such text does not say what it is: `1` may be a number, a switch or a name. So it has several
//! readings, and the type that is wanted picks the first that it accepts.

use crate::reflect::value::{self, Item, Node, Tape, ValueError, ValueErrorKind};

const MAX_ENTRIES: usize = 1 << 20;

/// Says whether a reading is a value of the wanted type.
pub(crate) type Accepts<'a> = dyn FnMut(Node<'_>) -> Result<(), ValueError> + 'a;

/// The text of one value, without the quotes around it, before its type is known.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Scalar {
    text: String,
    quoted: bool,
}

/// What `+` and `-` lines compare list elements by.
#[derive(PartialEq, Eq, Hash)]
pub(super) enum MatchKey {
    Text(String),
    Number { bits: u64, has_point: bool },
}

/// What is inside the quotes that `text` starts with, and what follows them.
pub(crate) fn split_quoted(text: &str) -> Option<(String, &str)> {
    let mut chars = text.chars();
    let close = match chars.next()? {
        '"' => '"',
        '\'' => '\'',
        '“' => '”',
        '‘' => '’',
        _ => return None,
    };
    let body = chars.as_str();
    let ends = || body.match_indices(close).map(|(at, _)| at);
    // The backslash that ends `"C:\maps\"` escapes nothing.
    let unescaped = ends().find(|&at| !body[..at].ends_with('\\'));
    let end = unescaped.or_else(|| ends().next_back())?;
    let inner = body[..end].replace(&format!("\\{close}"), &close.to_string());
    Some((inner, &body[end + close.len_utf8()..]))
}

impl Scalar {
    pub fn new(text: &str) -> Self {
        let (text, quoted) = match split_quoted(text) {
            Some((inner, "")) => (inner, true),
            _ => (text.to_owned(), false),
        };
        Self { text, quoted }
    }

    /// Text whose quotes are part of it.
    pub fn verbatim(text: &str) -> Self {
        Self {
            text: text.to_owned(),
            quoted: true,
        }
    }

    pub(super) fn of(node: Node<'_>) -> Self {
        let quoted = matches!(node.item(), Item::Str(_));
        let text = node.word().map_or_else(|| node.to_text(), str::to_owned);
        Self { text, quoted }
    }

    /// The text that a person would type for `value`. Unlike in a level file, a string escapes only
    /// its quotes.
    pub fn text_of(value: Node<'_>) -> String {
        match value
            .word()
            .filter(|_| matches!(value.item(), Item::Str(_)))
        {
            Some(text) => format!("\"{}\"", text.replace('"', "\\\"")),
            None => value.to_text(),
        }
    }

    pub(super) fn is_blank(&self) -> bool {
        self.text.is_empty() && !self.quoted
    }

    /// The keys under which a list indexes this element.
    pub(super) fn index_keys(&self) -> impl Iterator<Item = MatchKey> + use<> {
        self.keys_with(self.text.contains('.'))
    }

    /// The keys to look up to find the elements that equal this one. Quotes make no difference, and
    /// `2` equals `2.0`. Two numbers that both have a point, or both lack one, must have the same
    /// text, so that `1.1` is not `1.10`.
    pub(super) fn lookup_keys(&self) -> impl Iterator<Item = MatchKey> + use<> {
        self.keys_with(!self.text.contains('.'))
    }

    fn keys_with(&self, has_point: bool) -> impl Iterator<Item = MatchKey> + use<> {
        let number = self.text.parse::<f64>().ok();
        let number = number.filter(|it| !self.quoted && !it.is_nan());
        // Adding zero gives both zeros the same bits.
        let number = number.map(|it| MatchKey::Number {
            bits: (it + 0.0).to_bits(),
            has_point,
        });
        std::iter::once(MatchKey::Text(self.text.clone())).chain(number)
    }

    /// Its elements, if it is a list in brackets.
    pub(super) fn elements(&self) -> Option<Vec<Self>> {
        let bracketed = !self.quoted && self.text.starts_with('[');
        let tape = parse(&self.text).ok().filter(|_| bracketed)?;
        Some(tape.root().children().map(Self::of).collect())
    }

    /// The readings, likeliest first. There is always one.
    pub(super) fn readings(&self) -> Vec<Tape> {
        let text = self.text.trim();
        let mut verbatim = Tape::default();
        verbatim.push_text(Item::Str, &self.text);
        let switch = match text.to_ascii_lowercase().as_str() {
            "true" | "1" | "on" | "yes" => parse("true").ok(),
            "false" | "0" | "off" | "no" => parse("false").ok(),
            _ => None,
        };
        let c_float = text
            .strip_suffix(['f', 'F'])
            .filter(|it| it.parse::<f64>().is_ok());
        let typed = parse(c_float.unwrap_or(text)).ok();
        let mut readings: Vec<_> = typed.into_iter().chain(switch).collect();
        readings.insert(if self.quoted { 0 } else { readings.len() }, verbatim);
        readings
    }

    /// The first reading that is accepted, or else why the likeliest is not.
    pub fn choose(&self, accepts: &mut Accepts<'_>) -> Result<Tape, String> {
        let mut refusal = None::<ValueError>;
        for reading in self.readings() {
            match accepts(reading.root()) {
                Ok(()) => return Ok(reading),
                // No quotes are needed here, so a reading that only lacks them is not the fault.
                Err(error)
                    if refusal
                        .as_ref()
                        .is_none_or(|it| it.kind == ValueErrorKind::NeedsQuotes) =>
                {
                    refusal = Some(error)
                }
                Err(_) => {}
            }
        }
        let is_nested = !self.quoted && self.text.contains(['(', '[', '{']);
        let syntax = parse(&self.text).err().filter(|_| is_nested);
        Err(syntax.or(refusal.map(|it| it.message)).unwrap_or_default())
    }
}

/// What follows the value that `text` starts with, if it starts with one as in a level file.
pub(super) fn after_value(text: &str) -> Option<&str> {
    match value::parse(text, MAX_ENTRIES, 1) {
        Ok(_) => Some(""),
        Err(errors) => {
            let (value, rest) = text.split_at_checked(errors[0].offset)?;
            parse(value).ok().map(|_| rest)
        }
    }
}

fn parse(text: &str) -> Result<Tape, String> {
    value::parse(text, MAX_ENTRIES, 1).map_err(|errors| errors[0].message.to_string())
}
