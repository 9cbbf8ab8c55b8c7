//! The `help` command, and the tables that commands print.

use lifecycle_macros::console_command;

use super::names::ConsoleItem;
use super::{ConsoleCommand, ConsoleError};
use crate::engine::Engine;

/// Lists the commands and variables, or explains one.
///
/// Part of a name lists those that have it.
#[console_command(built_in)]
fn help(engine: &Engine, name: Option<&str>) -> Result<String, ConsoleError> {
    let names = &engine.console.names;
    let link = &engine.console.link;
    let unknown = match name.map(|name| names.find(name)) {
        Some(Ok(ConsoleItem::Command(command))) => return Ok(explain(command)),
        Some(Ok(ConsoleItem::Variable(it))) => {
            let name = it.name();
            let ty = it.type_name();
            let default = it.default_text();
            let (value, source) = link.describe(it);
            let text = format!(
                "{name}: {ty} = {value} ({source}); the default is {default}\n{}",
                it.docs()
            );
            return Ok(text.trim_end().to_owned());
        }
        Some(Err(error)) => Some(error),
        None => None,
    };
    let filter = name.unwrap_or("").to_lowercase();
    let mut commands = Vec::new();
    let mut variables = Vec::new();
    for entry in names
        .iter()
        .filter(|it| it.name().to_lowercase().contains(&filter))
    {
        match entry {
            ConsoleItem::Command(it) => commands.push([it.usage(), summary(it.docs())]),
            ConsoleItem::Variable(it) => {
                variables.push([
                    format!("{} = {}", it.name(), link.describe(it).0),
                    summary(it.docs()),
                ]);
            }
        }
    }
    commands.append(&mut variables);
    match unknown {
        Some(error) if commands.is_empty() => Err(error),
        _ => Ok(table(&commands)),
    }
}

fn explain(command: &ConsoleCommand) -> String {
    let mut lines = vec![command.usage()];
    lines.extend(
        command
            .parameters()
            .iter()
            .map(|it| format!("  {}: {}", it.name(), it.type_name())),
    );
    lines.extend(command.docs().lines().map(str::to_owned));
    lines.join("\n")
}

/// The first paragraph, on one line.
pub(crate) fn summary(docs: &str) -> String {
    let lines = docs
        .lines()
        .map(str::trim)
        .take_while(|line| !line.is_empty());
    lines.collect::<Vec<_>>().join(" ")
}

pub(super) fn table<const N: usize>(rows: &[[String; N]]) -> String {
    /// A longer cell does not widen its column.
    const MAX_WIDTH: usize = 40;
    let width = |column: usize| {
        rows.iter()
            .map(|row| row[column].chars().count())
            .filter(|&it| it <= MAX_WIDTH)
            .max()
    };
    let widths: [usize; N] = std::array::from_fn(|column| width(column).unwrap_or(0));
    let line = |row: &[String; N]| {
        let cells = row
            .iter()
            .zip(widths)
            .map(|(cell, width)| format!("{cell:width$}"));
        cells.collect::<Vec<_>>().join("  ").trim_end().to_owned()
    };
    rows.iter().map(line).collect::<Vec<_>>().join("\n")
}
