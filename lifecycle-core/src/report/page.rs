//! A document without markup. Every string in it is plain text.

pub(super) struct Page {
    pub title: String,
    pub sections: Vec<Section>,
}

pub(super) struct Section {
    pub title: &'static str,
    pub entries: Vec<Entry>,
}

/// One class, variable, command or loading phase. A search shows or hides it as a whole.
pub(super) struct Entry {
    /// Unique in the page, and made of letters, digits, `_` and `-`.
    pub anchor: String,
    pub title: String,
    pub blocks: Vec<Block>,
}

pub(super) enum Block {
    Paragraph(Line),
    Heading(Line),
    List(Vec<Item>),
    Code {
        language: &'static str,
        text: String,
    },
    Table(Table),
    /// Something is wrong with what the entry describes.
    Warning(String),
}

pub(super) struct Item {
    /// 0 unless its list is inside another.
    pub depth: usize,
    pub number: Option<u64>,
    pub line: Line,
}

pub(super) struct Table {
    pub head: Vec<Line>,
    pub rows: Vec<Vec<Line>>,
}

pub(super) type Line = Vec<Span>;

#[derive(Clone)]
pub(super) enum Span {
    Text(String),
    Code(String),
    /// A link to an entry of the page.
    Link {
        text: String,
        anchor: String,
    },
    Open(Style),
    Close(Style),
}

#[derive(Clone, Copy)]
pub(super) enum Style {
    Emphasis,
    Strong,
}

pub(super) fn text(text: impl ToString) -> Span {
    Span::Text(text.to_string())
}

pub(super) fn code(code: impl ToString) -> Span {
    Span::Code(code.to_string())
}

/// The lines with commas between them.
pub(super) fn commas(lines: impl IntoIterator<Item = Line>) -> Line {
    lines.into_iter().collect::<Vec<_>>().join(&text(", "))
}

/// A list of `label: value` items, without those whose value is empty.
pub(super) fn labelled_list<const N: usize>(labelled_list: [(&str, Line); N]) -> Block {
    let item = |(label, value): (&str, Line)| Item {
        depth: 0,
        number: None,
        line: [vec![text(format!("{label}: "))], value].concat(),
    };
    let given = labelled_list
        .into_iter()
        .filter(|(_, value)| !value.is_empty());
    Block::List(given.map(item).collect())
}

/// A table without the columns that no row fills. `None` if there are no rows.
pub(super) fn table<const N: usize>(head: [&str; N], rows: Vec<[Line; N]>) -> Option<Block> {
    let used: [bool; N] = std::array::from_fn(|at| rows.iter().any(|row| !row[at].is_empty()));
    let keep = |row: [Line; N]| {
        let cells = row.into_iter().zip(used);
        cells
            .filter_map(|(cell, used)| used.then_some(cell))
            .collect()
    };
    (!rows.is_empty()).then(|| {
        Block::Table(Table {
            head: keep(head.map(|it| vec![text(it)])),
            rows: rows.into_iter().map(keep).collect(),
        })
    })
}

/// Hands out anchors, each only once.
#[derive(Default)]
pub(super) struct Anchors(std::collections::HashSet<String>);

impl Anchors {
    pub fn make(&mut self, kind: &str, name: &str) -> String {
        let safe = |c: char| if c.is_alphanumeric() { c } else { '_' };
        let base = format!("{kind}-{}", name.chars().map(safe).collect::<String>());
        let mut anchor = base.to_lowercase();
        let mut number = 1;
        while !self.0.insert(anchor.clone()) {
            number += 1;
            anchor = format!("{}-{number}", base.to_lowercase());
        }
        anchor
    }
}
