//! A page as one HTML file that loads nothing else.

use std::fmt::Write;

use super::page::{Block, Item, Line, Page, Span, Style, Table};

pub(super) fn write(page: &Page) -> String {
    let mut nav = String::new();
    let mut main = String::new();
    for section in &page.sections {
        _ = writeln!(nav, "<section><h2>{}</h2>", section.title);
        _ = writeln!(main, "<section><h2>{}</h2>", section.title);
        for entry in &section.entries {
            let anchor = &entry.anchor;
            let title = escaped(&entry.title);
            _ = writeln!(nav, "<a href=\"#{anchor}\">{title}</a>");
            _ = writeln!(main, "<article id=\"{anchor}\">\n<h3>{title}</h3>");
            main.extend(entry.blocks.iter().map(|it| block(it) + "\n"));
            main.push_str("</article>\n");
        }
        nav.push_str("</section>\n");
        main.push_str("</section>\n");
    }
    format!(
        include_str!("page.html"),
        title = escaped(&page.title),
        style = include_str!("page.css"),
        script = include_str!("page.js"),
        nav = nav,
        main = main,
    )
}

fn block(block: &Block) -> String {
    match block {
        Block::Paragraph(it) => format!("<p>{}</p>", line(it)),
        Block::Heading(it) => format!("<h4>{}</h4>", line(it)),
        Block::Warning(it) => format!("<p class=\"warning\">{}</p>", escaped(it)),
        Block::Code { text, .. } => format!("<pre><code>{}</code></pre>", escaped(text)),
        Block::List(items) => format!("<ul>\n{}</ul>", items.iter().map(item).collect::<String>()),
        Block::Table(Table { head, rows }) => {
            let row = |cells: &[Line], tag: &str| {
                let cell = |it| format!("<{tag}>{}</{tag}> ", line(it));
                format!("<tr>{}</tr>\n", cells.iter().map(cell).collect::<String>())
            };
            let body: String = rows.iter().map(|it| row(it, "td")).collect();
            format!("<table>\n{}{body}</table>", row(head, "th"))
        }
    }
}

fn item(item: &Item) -> String {
    let mut attributes = String::new();
    if let Some(number) = item.number {
        _ = write!(attributes, " class=\"numbered\" value=\"{number}\"");
    }
    if item.depth > 0 {
        _ = write!(attributes, " style=\"margin-left: {}em\"", 2 * item.depth);
    }
    format!("<li{attributes}>{}</li>\n", line(&item.line))
}

fn line(line: &Line) -> String {
    let tag = |style| match style {
        Style::Emphasis => "em",
        Style::Strong => "strong",
    };
    let span = |span: &Span| match span {
        Span::Text(it) => escaped(it),
        Span::Code(it) => format!("<code>{}</code>", escaped(it)),
        Span::Link { text, anchor } => format!("<a href=\"#{anchor}\">{}</a>", escaped(text)),
        Span::Open(style) => format!("<{}>", tag(*style)),
        Span::Close(style) => format!("</{}>", tag(*style)),
    };
    line.iter().map(span).collect()
}

/// For the content of an element. No attribute holds a user's text.
fn escaped(text: &str) -> String {
    let text = text.replace('&', "&amp;");
    text.replace('<', "&lt;").replace('>', "&gt;")
}
