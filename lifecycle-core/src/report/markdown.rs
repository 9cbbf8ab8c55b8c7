//! A page as GitHub's Markdown.

use std::fmt::Write;

use super::page::{Block, Item, Line, Page, Span, Style, Table, commas};

pub(super) fn write(page: &Page) -> String {
    let mut out = format!("# {}\n\n", escaped(&page.title));
    for section in &page.sections {
        let links = section.entries.iter().map(|entry| {
            let text = entry.title.clone();
            let anchor = entry.anchor.clone();
            vec![Span::Link { text, anchor }]
        });
        _ = writeln!(out, "- {}: {}", section.title, line(&commas(links), false));
    }
    for section in &page.sections {
        _ = writeln!(out, "\n## {}", section.title);
        for entry in &section.entries {
            let anchor = &entry.anchor;
            let title = escaped(&entry.title);
            _ = writeln!(out, "\n### <a id=\"{anchor}\"></a>{title}");
            for it in &entry.blocks {
                _ = writeln!(out, "\n{}", block(it));
            }
        }
    }
    out
}

fn block(block: &Block) -> String {
    match block {
        Block::Paragraph(it) => line(it, false),
        Block::Heading(it) => format!("#### {}", line(it, false)),
        Block::Warning(it) => format!("> **Warning:** {}", escaped(it)),
        Block::Code { language, text } => {
            let fence = fence(text, 3);
            format!("{fence}{language}\n{text}{fence}")
        }
        Block::List(items) => {
            let item = |it: &Item| {
                let bullet = it.number.map_or("-".to_owned(), |it| format!("{it}."));
                let indent = "    ".repeat(it.depth.saturating_sub(items[0].depth));
                format!("{indent}{bullet} {}", line(&it.line, false))
            };
            items.iter().map(item).collect::<Vec<_>>().join("\n")
        }
        Block::Table(Table { head, rows }) => {
            let row = |cells: &Vec<Line>| {
                let cells: Vec<_> = cells.iter().map(|it| line(it, true)).collect();
                format!("| {} |", cells.join(" | "))
            };
            let mut lines = vec![row(head), format!("|{}", "---|".repeat(head.len()))];
            lines.extend(rows.iter().map(row));
            lines.join("\n")
        }
    }
}

fn line(line: &Line, in_table: bool) -> String {
    let span = |span: &Span| match span {
        Span::Text(it) => escaped(it),
        Span::Code(it) if in_table => code(it).replace('|', "\\|"),
        Span::Code(it) => code(it),
        Span::Link { text, anchor } => format!("[{}](#{anchor})", escaped(text)),
        Span::Open(Style::Emphasis) | Span::Close(Style::Emphasis) => "*".to_owned(),
        Span::Open(Style::Strong) | Span::Close(Style::Strong) => "**".to_owned(),
    };
    let mut text = line.iter().map(span).collect::<String>().trim().to_owned();
    // Escape a start of the line that Markdown would read as a list bullet.
    let digits = text.bytes().take_while(u8::is_ascii_digit).count();
    let bullets: &[&str] = if digits > 0 {
        &[". ", ") "]
    } else {
        &["-", "+"]
    };
    if !in_table
        && bullets
            .iter()
            .any(|bullet| text[digits..].starts_with(bullet))
    {
        text.insert(digits, '\\');
    }
    text
}

fn escaped(text: &str) -> String {
    let mut out = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            '<' => out.push_str("&lt;"),
            '>' => out.push_str("&gt;"),
            '&' => out.push_str("&amp;"),
            '\\' | '`' | '*' | '_' | '[' | ']' | '|' | '#' | '~' | '$' => out.extend(['\\', c]),
            _ if c.is_control() => out.push(' '),
            _ => out.push(c),
        }
    }
    out
}

fn code(text: &str) -> String {
    if text.is_empty() {
        return String::new();
    }
    let fence = fence(text, 1);
    let text = text.replace(char::is_control, " ");
    let pad = if fence.len() > 1 { " " } else { "" };
    format!("{fence}{pad}{text}{pad}{fence}")
}

/// More backticks than `text` has in a row.
fn fence(text: &str, least: usize) -> String {
    let longest = text.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    "`".repeat(least.max(longest + 1))
}
