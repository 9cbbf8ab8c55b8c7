//! Doc comments as blocks. Their Markdown counts as it does in rustdoc, but their HTML is text.

use std::mem::take;

use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};

use super::page::{Block, Item, Line, Span, Style, Table, code, text};

pub(super) fn blocks(docs: &str) -> Vec<Block> {
    let mut reader = Reader::default();
    // An intra-doc link has no target here, and keeps its text.
    let unresolved = |link: pulldown_cmark::BrokenLink<'_>| {
        let is_path = link.reference.starts_with('`');
        is_path.then(|| ("".into(), "".into()))
    };
    Parser::new_with_broken_link_callback(docs, Options::ENABLE_TABLES, Some(unresolved))
        .for_each(|event| reader.read(event));
    reader.blocks
}

/// The whole comment on one line, for a table's cell.
pub(super) fn line(docs: &str) -> Line {
    let lines = blocks(docs).into_iter().flat_map(|block| match block {
        Block::Paragraph(line) | Block::Heading(line) => vec![line],
        Block::List(items) => items.into_iter().map(bulleted).collect(),
        Block::Code { text, .. } | Block::Warning(text) => vec![vec![code(text.trim())]],
        Block::Table(Table { head, rows }) => [head, rows.concat()].concat(),
    });
    lines.collect::<Vec<_>>().join(&text(" "))
}

fn bulleted(item: Item) -> Line {
    let bullet = item.number.map_or("• ".to_owned(), |it| format!("{it}. "));
    [vec![text(bullet)], item.line].concat()
}

/// Builds blocks from the Markdown parser's events.
#[derive(Default)]
struct Reader {
    blocks: Vec<Block>,
    line: Line,
    /// For each open list that is numbered, its next number.
    lists: Vec<Option<u64>>,
    /// An item has started, and its first line has not ended.
    in_new_item: bool,
    /// The open code block: whether it is Rust, and its text.
    code: Option<(bool, String)>,
    /// For each open link, its address if it leads to the web.
    links: Vec<Option<String>>,
    cells: Vec<Line>,
}

impl Reader {
    fn read(&mut self, event: Event<'_>) {
        match event {
            Event::Start(tag) => self.start(tag),
            Event::End(tag) => self.end(tag),
            Event::Text(it) | Event::Html(it) | Event::InlineHtml(it) => match &mut self.code {
                Some((_, code)) => code.push_str(&it),
                None => self.line.push(text(it)),
            },
            Event::Code(it) => self.line.push(code(it)),
            Event::SoftBreak | Event::HardBreak => self.line.push(text(" ")),
            _ => {}
        }
    }

    fn start(&mut self, tag: Tag<'_>) {
        match tag {
            Tag::Emphasis => self.line.push(Span::Open(Style::Emphasis)),
            Tag::Strong => self.line.push(Span::Open(Style::Strong)),
            Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. } => {
                let is_web = dest_url.starts_with("http://") || dest_url.starts_with("https://");
                self.links.push(is_web.then(|| dest_url.to_string()));
            }
            Tag::List(first) => {
                self.end_line();
                self.lists.push(first);
            }
            Tag::Item => self.in_new_item = true,
            Tag::CodeBlock(kind) => {
                self.end_line();
                let is_rust = match kind {
                    CodeBlockKind::Fenced(info) => is_rust(&info),
                    CodeBlockKind::Indented => true,
                };
                self.code = Some((is_rust, String::new()));
            }
            _ => self.end_line(),
        }
    }

    fn end(&mut self, tag: TagEnd) {
        match tag {
            TagEnd::Emphasis => self.line.push(Span::Close(Style::Emphasis)),
            TagEnd::Strong => self.line.push(Span::Close(Style::Strong)),
            TagEnd::Link | TagEnd::Image => {
                let is_shown =
                    |url: &String| matches!(self.line.last(), Some(Span::Text(it)) if it == url);
                let url = self.links.pop().flatten().filter(|url| !is_shown(url));
                self.line.extend(url.map(|url| text(format!(" ({url})"))));
            }
            TagEnd::Heading(_) => self.blocks.push(Block::Heading(take(&mut self.line))),
            TagEnd::List(_) => _ = self.lists.pop(),
            TagEnd::CodeBlock => {
                let (is_rust, text) = self.code.take().unwrap_or_default();
                let is_hidden = |line: &str| is_rust && (line == "#" || line.starts_with("# "));
                let shown = text.lines().filter(|line| !is_hidden(line.trim()));
                self.blocks.push(Block::Code {
                    language: if is_rust { "rust" } else { "text" },
                    text: shown.flat_map(|line| [line, "\n"]).collect(),
                });
            }
            TagEnd::TableCell => self.cells.push(take(&mut self.line)),
            TagEnd::TableHead => self.blocks.push(Block::Table(Table {
                head: take(&mut self.cells),
                rows: Vec::new(),
            })),
            TagEnd::TableRow => {
                if let Some(Block::Table(table)) = self.blocks.last_mut() {
                    table.rows.push(take(&mut self.cells));
                }
            }
            _ => self.end_line(),
        }
    }

    fn end_line(&mut self) {
        let line = take(&mut self.line);
        if line.is_empty() {
            return;
        }
        let depth = self.lists.len().saturating_sub(1);
        let list = self.lists.last_mut();
        let Some(next) = list.filter(|_| take(&mut self.in_new_item)) else {
            return self.blocks.push(Block::Paragraph(line));
        };
        let number = std::mem::replace(next, next.map(|it| it + 1));
        let item = Item {
            depth,
            number,
            line,
        };
        match self.blocks.last_mut() {
            Some(Block::List(items)) => items.push(item),
            _ => self.blocks.push(Block::List(vec![item])),
        }
    }
}

/// Whether rustdoc takes a fence with this info string for Rust.
fn is_rust(info: &str) -> bool {
    const WORDS: [&str; 6] = [
        "",
        "rust",
        "ignore",
        "no_run",
        "should_panic",
        "compile_fail",
    ];
    WORDS.contains(&info.split([',', ' ']).next().unwrap_or_default())
}
