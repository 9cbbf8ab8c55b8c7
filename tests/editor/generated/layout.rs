//! Writes a level again as some person or tool might have laid it out.

use fastrand::Rng;

use super::syntax::{File, Member, Node};

/// What comments say. Each looks like a piece of a level.
const REMARKS: [&str; 7] = [
    "plain",
    "\"ada\",",
    "it's (open [",
    "é }) ],",
    "name: \"bea",
    "http://a",
    "/* inner */ out",
];

/// The keys whose values may be in `Some(..)`.
const OPTIONAL: [&str; 14] = [
    "versions",
    "archetypes",
    "objects",
    "name",
    "transform",
    "components",
    "properties",
    "owner",
    "instigator",
    "constructed_by",
    "parent",
    "tags",
    "folder",
    "escort",
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Encoding {
    Utf8,
    Utf8WithMark,
    Utf16Little,
    Utf16Big,
}

impl Encoding {
    pub fn random(rng: &mut Rng) -> Self {
        [
            Self::Utf8,
            Self::Utf8WithMark,
            Self::Utf16Little,
            Self::Utf16Big,
        ][rng.usize(..4)]
    }

    pub fn encode(self, text: &str) -> Vec<u8> {
        let marked = format!("\u{feff}{text}");
        match self {
            Self::Utf8 => text.into(),
            Self::Utf8WithMark => marked.into(),
            Self::Utf16Little => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            Self::Utf16Big => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        }
    }
}

/// The habits of one writer. Each `f32` is a chance.
struct Writer<'r> {
    rng: &'r mut Rng,
    out: String,
    indent: &'static str,
    /// Groups down to this depth have a line for each member.
    tall_depth: usize,
    trailing_comma: f32,
    comment: f32,
    /// Of space, a spelling or a layout that is not the usual one.
    oddity: f32,
    comments: usize,
}

pub fn lay_out(text: &str, rng: &mut Rng) -> String {
    let line_end = ["\n", "\n", "\r\n", "\r"][rng.usize(..4)];
    let mut writer = Writer {
        out: String::new(),
        indent: ["    ", "  ", "\t", ""][rng.usize(..4)],
        tall_depth: [0, 2, 2, 3, 4, 9][rng.usize(..6)],
        trailing_comma: [0.0, 0.5, 1.0][rng.usize(..3)],
        comment: [0.0, 0.1, 0.4][rng.usize(..3)],
        oddity: [0.0, 0.05, 0.25][rng.usize(..3)],
        comments: 0,
        rng,
    };
    writer.comment_lines(0);
    if writer.is_odd() {
        writer.out += "#![enable(implicit_some)]\n";
    }
    writer.value(&File::read(text).level, 0);
    if writer.rng.bool() {
        writer.end_line(0);
        writer.comment_lines(0);
    }
    writer.out.replace('\n', line_end)
}

fn is_identifier(word: &str) -> bool {
    word.starts_with(char::is_alphabetic)
        && word.chars().all(|it| it.is_alphanumeric() || it == '_')
}

impl Writer<'_> {
    fn is_odd(&mut self) -> bool {
        self.rng.f32() < self.oddity
    }

    /// Writes a comment that no other equals. Returns whether its line has to end.
    fn comment(&mut self) -> bool {
        self.comments += 1;
        let remark = format!(
            "c{} {}",
            self.comments,
            REMARKS[self.rng.usize(..REMARKS.len())]
        );
        let kind = self.rng.u8(..5);
        self.out += &match kind {
            0 => format!("/* {remark}\n\n more */"),
            1 | 2 => format!("/* {remark} */"),
            _ => format!("// {remark}"),
        };
        kind > 2
    }

    fn new_line(&mut self, depth: usize) {
        self.out += "\n";
        self.out += &self.indent.repeat(depth);
    }

    fn end_line(&mut self, depth: usize) {
        if self.rng.f32() < self.comment {
            self.out += " ";
            self.comment();
        }
        self.new_line(depth);
    }

    /// Comments on lines of their own, some with a blank line below.
    fn comment_lines(&mut self, depth: usize) {
        while self.rng.f32() < self.comment {
            self.comment();
            if self.rng.u8(..3) == 0 {
                self.out += "\n";
            }
            self.new_line(depth);
        }
    }

    /// What comes between two tokens on one line: as a rule, `usual`.
    fn gap(&mut self, usual: &str, depth: usize) {
        let odd = ["", " ", "\t ", "\n", " \n\n "][self.rng.usize(..5)];
        let space = if self.is_odd() { odd } else { usual };
        self.out += space;
        if self.rng.f32() < self.comment / 4.0 && self.comment() {
            self.new_line(depth);
        }
    }

    fn value(&mut self, node: &Node<'_>, depth: usize) {
        let Some(mut bracket) = node.bracket else {
            let is_plain_string = node.text.starts_with('"') && !node.text.contains('\\');
            let is_raw = is_plain_string && self.is_odd();
            self.out += &match is_raw {
                true => format!("r#{}#", node.text),
                false => node.text.to_owned(),
            };
            return;
        };
        // A struct may be written as a map, and a map as a struct.
        let has_names =
            !node.members.is_empty() && node.members.iter().all(|it| is_identifier(it.name()));
        let is_variant = node.get("Follow").is_some();
        let swaps = has_names && node.head.is_empty() && !is_variant && self.is_odd();
        if swaps {
            bracket = if bracket == '(' { '{' } else { '(' };
        }
        self.out += node.head;
        if !node.head.is_empty() {
            self.gap("", depth);
        }
        self.out.push(bracket);
        let is_tall = (depth < self.tall_depth) != self.is_odd();
        for (at, member) in node.members.iter().enumerate() {
            if is_tall {
                self.end_line(depth + 1);
                self.comment_lines(depth + 1);
            } else {
                self.gap(if at == 0 { "" } else { " " }, depth + 1);
            }
            self.member(member, swaps.then_some(bracket), depth + 1);
            if at + 1 < node.members.len() || self.rng.f32() < self.trailing_comma {
                self.gap("", depth + 1);
                self.out += ",";
            }
        }
        if is_tall {
            self.end_line(depth);
            self.comment_lines(depth);
        } else {
            self.gap("", depth);
        }
        self.out.push(match bracket {
            '(' => ')',
            '[' => ']',
            _ => '}',
        });
    }

    fn member(&mut self, member: &Member<'_>, new_bracket: Option<char>, depth: usize) {
        if let Some(key) = &member.key {
            match new_bracket {
                Some('(') => self.out += key.word(),
                Some(_) => self.out += &format!("{:?}", key.word()),
                None => self.value(key, depth),
            }
            self.gap("", depth);
            self.out += ":";
            self.gap(" ", depth);
        }
        if OPTIONAL.contains(&member.name()) && member.value.head != "None" && self.is_odd() {
            self.out += "Some(";
            self.gap("", depth);
            self.value(&member.value, depth);
            self.gap("", depth);
            self.out += ")";
        } else {
            self.value(&member.value, depth);
        }
    }
}
