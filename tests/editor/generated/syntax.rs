//! A small reader of level text that shares no code with the editor. It only finds where things are.

use std::ops::Range;

/// A value: one token, or members in brackets with an optional name in front.
#[derive(Clone)]
pub struct Node<'t> {
    pub text: &'t str,
    pub span: Range<usize>,
    /// The name before the brackets, or all of a token.
    pub head: &'t str,
    pub bracket: Option<char>,
    pub members: Vec<Member<'t>>,
}

#[derive(Clone)]
pub struct Member<'t> {
    pub key: Option<Node<'t>>,
    pub value: Node<'t>,
    /// From the end of the value before it to the start of the member behind it.
    pub surroundings: Range<usize>,
}

impl<'t> Node<'t> {
    /// The value without any `Some(..)` around it.
    pub fn inner(&self) -> &Self {
        match &self.members[..] {
            [only] if self.head == "Some" => only.value.inner(),
            _ => self,
        }
    }

    /// A string without its quotes, or a name.
    pub fn word(&self) -> &'t str {
        let text = self.inner().head;
        match (text.find('"'), text.rfind('"')) {
            (Some(first), Some(last)) if first < last => &text[first + 1..last],
            _ => text,
        }
    }

    pub fn get(&self, key: &str) -> Option<&Self> {
        let member = self.inner().members.iter().find(|it| it.name() == key);
        member.map(|it| &it.value)
    }

    /// The members of the value under `key`, if there is one.
    pub fn members_of(&self, key: &str) -> &[Member<'t>] {
        self.get(key).map_or(&[], |it| &it.inner().members)
    }

    /// Its members at any depth, the outer ones first.
    pub fn descendants(&self) -> Vec<&Member<'t>> {
        let inner = self.members.iter().flat_map(|it| it.value.descendants());
        self.members.iter().chain(inner).collect()
    }

    /// Every string and name in it.
    pub fn words(&self) -> Vec<&'t str> {
        let members = self.descendants().into_iter();
        let words = members.flat_map(|it| [it.name(), it.value.word()]);
        words.chain([self.word()]).collect()
    }
}

impl<'t> Member<'t> {
    /// Its key, which is empty in a list.
    pub fn name(&self) -> &'t str {
        self.key.as_ref().map_or("", Node::word)
    }

    pub fn span(&self) -> Range<usize> {
        self.key.as_ref().unwrap_or(&self.value).span.start..self.value.span.end
    }
}

pub struct File<'t> {
    pub text: &'t str,
    pub level: Node<'t>,
    pub comments: Vec<Range<usize>>,
}

impl<'t> File<'t> {
    /// `text` must be a level that loads.
    pub fn read(text: &'t str) -> Self {
        let mut reader = Reader {
            text,
            at: 0,
            comments: Vec::new(),
        };
        reader.skip_space();
        if reader.rest().starts_with("#![") {
            reader.at += reader.rest().find(']').unwrap() + 1;
        }
        let level = reader.value();
        reader.skip_space();
        Self {
            text,
            level,
            comments: reader.comments,
        }
    }

    pub fn comments_in(&self, span: &Range<usize>) -> Vec<&'t str> {
        let inside = self.comments.iter().filter(|it| span.contains(&it.start));
        inside.map(|it| &self.text[it.clone()]).collect()
    }

    /// The comments in a member, right above it, and on its last line.
    pub fn comments_of(&self, member: &Member<'t>) -> Vec<&'t str> {
        let (span, around) = (member.span(), &member.surroundings);
        let before = self.shape_of(around.start..span.start);
        let comma = before.find(',').unwrap_or(0);
        let next_line = comma + before[comma..].find('\n').unwrap_or(0);
        let mut lines = before.match_indices('\n').map(|it| it.0);
        let is_blank = |&at: &usize| {
            before[at + 1..]
                .trim_start_matches([' ', '\t'])
                .starts_with('\n')
        };
        let start = next_line.max(lines.rfind(is_blank).unwrap_or(0));

        let behind = self.shape_of(span.end..around.end);
        let comma = behind.find(',').unwrap_or(0);
        let end = comma + behind[comma..].find('\n').unwrap_or(0);
        self.comments_in(&(around.start + start..span.end + end))
    }

    /// The text between two values, with its comments crossed out and each line ending in LF.
    fn shape_of(&self, gap: Range<usize>) -> String {
        let mut shape = self.text[gap.clone()].to_owned();
        for it in self.comments.iter().filter(|it| gap.contains(&it.start)) {
            shape.replace_range(
                it.start - gap.start..it.end - gap.start,
                &"x".repeat(it.len()),
            );
        }
        shape.replace("\r\n", "\n ").replace('\r', "\n")
    }
}

struct Reader<'t> {
    text: &'t str,
    at: usize,
    comments: Vec<Range<usize>>,
}

impl<'t> Reader<'t> {
    fn rest(&self) -> &'t str {
        &self.text[self.at..]
    }

    fn skip_space(&mut self) {
        loop {
            self.at = self.text.len() - self.rest().trim_start().len();
            let rest = self.rest();
            let length = if rest.starts_with("//") {
                rest.find(['\r', '\n']).unwrap_or(rest.len())
            } else if rest.starts_with("/*") {
                let mut ends = rest.match_indices("*/").map(|it| it.0 + 2);
                let count = |end, mark| rest[..end].matches(mark).count();
                ends.find(|&end| count(end, "/*") == count(end, "*/"))
                    .unwrap()
            } else {
                return;
            };
            self.comments.push(self.at..self.at + length);
            self.at += length;
        }
    }

    /// Skips space, and then `mark` if that comes next.
    fn takes(&mut self, marks: &[char]) -> Option<char> {
        self.skip_space();
        let mark = self.rest().chars().next().filter(|it| marks.contains(it))?;
        self.at += 1;
        Some(mark)
    }

    fn token_length(&self) -> usize {
        let rest = self.rest();
        if let Some(raw) = rest.strip_prefix("r#\"") {
            return raw.find("\"#").unwrap() + 5;
        }
        let Some(quote) = rest.chars().next().filter(|it| ['"', '\''].contains(it)) else {
            return rest
                .find(|it: char| it.is_whitespace() || "()[]{},:/".contains(it))
                .unwrap();
        };
        let mut is_escaped = false;
        let is_end = |it| {
            let is_end = it == quote && !is_escaped;
            is_escaped = it == '\\' && !is_escaped;
            is_end
        };
        rest[1..].find(is_end).unwrap() + 2
    }

    fn value(&mut self) -> Node<'t> {
        self.skip_space();
        let start = self.at;
        let head = &self.rest()[..self.token_length()];
        self.at += head.len();
        let bracket = self.takes(&['(', '[', '{']);
        let (members, end) = match bracket {
            Some(_) => (self.members(), self.at),
            None => (Vec::new(), start + head.len()),
        };
        assert!(end > start, "no value at {:?}", self.rest());
        Node {
            text: &self.text[start..end],
            span: start..end,
            head,
            bracket,
            members,
        }
    }

    fn members(&mut self) -> Vec<Member<'t>> {
        let mut members = Vec::new();
        let mut previous_end = self.at;
        while self.takes(&[')', ']', '}']).is_none() {
            let first = self.value();
            let (key, value) = match self.takes(&[':']) {
                Some(_) => (Some(first), self.value()),
                None => (None, first),
            };
            self.takes(&[',']);
            self.skip_space();
            let surroundings = previous_end..self.at;
            previous_end = value.span.end;
            members.push(Member {
                key,
                value,
                surroundings,
            });
        }
        members
    }
}
