//! The sections of the reference that need an engine: modules, console variables and commands.

use std::panic::{AssertUnwindSafe, catch_unwind};

use super::page::{Anchors, Block, Entry, code, commas, labelled_list, table};
use super::{ClassDocs, doc_comment};
use crate::engine::{ConsoleCommand, ConsoleVariableInfo, Engine, LoadingPhase, ModuleInfo};
use crate::stage::panic_message;

impl ClassDocs {
    /// Describes the engine's classes, and also its modules by phase, its console variables and its
    /// commands. This is what `--run docs` writes.
    pub fn of_engine(engine: &Engine) -> Self {
        let mut reference = Self::new(engine.name(), engine.registry());
        let mut anchors = Anchors::default();
        reference.add_section("Modules by phase", modules(engine, &mut anchors));
        let variables = ConsoleVariableInfo::linked().into_iter();
        let variables = variables
            .map(|it| reference.variable(it, &mut anchors))
            .collect();
        reference.add_section("Console variables", variables);
        for (title, built_in) in [("Console commands", false), ("Built-in commands", true)] {
            let commands = ConsoleCommand::linked()
                .into_iter()
                .filter(|it| it.is_built_in() == built_in);
            reference.add_section(
                title,
                commands.map(|it| command(it, &mut anchors)).collect(),
            );
        }
        reference
    }

    fn variable(&mut self, variable: &ConsoleVariableInfo, anchors: &mut Anchors) -> Entry {
        let name = variable.name();
        let source = variable.source();
        let default =
            catch_unwind(AssertUnwindSafe(|| variable.default_text())).map_err(panic_message);
        let mut blocks = doc_comment::blocks(variable.docs());
        blocks.push(labelled_list([
            ("Type", vec![code(variable.type_name())]),
            ("Default", default.iter().map(code).collect()),
            ("Source", vec![code(source)]),
        ]));
        if let Err(message) = default {
            let warning = format!("Its default is unknown: making it panicked: {message}");
            self.warnings
                .push(format!("`{name}` at {source}: {warning}"));
            blocks.push(Block::Warning(warning));
        }
        Entry {
            anchor: anchors.make("variable", name),
            title: name.to_owned(),
            blocks,
        }
    }
}

fn modules(engine: &Engine, anchors: &mut Anchors) -> Vec<Entry> {
    let row = |module: &ModuleInfo| {
        [
            vec![code(module.name())],
            commas(module.after().map(|it| vec![code(it.name())])),
            doc_comment::line(module.docs()),
            vec![code(module.source())],
        ]
    };
    let entries = LoadingPhase::ALL.iter().filter_map(|&phase| {
        let rows = engine.modules().filter(|it| it.phase() == phase).map(row);
        let table = table(["Module", "After", "Description", "Source"], rows.collect())?;
        Some(Entry {
            anchor: anchors.make("phase", phase.name()),
            title: phase.name().to_owned(),
            blocks: vec![table],
        })
    });
    entries.collect()
}

fn command(command: &ConsoleCommand, anchors: &mut Anchors) -> Entry {
    let parameters = command.parameters().iter();
    let parameters = parameters.map(|it| vec![code(format!("{}: {}", it.name(), it.type_name()))]);
    let source = (!command.is_built_in()).then(|| code(command.source()));
    let mut blocks = doc_comment::blocks(command.docs());
    blocks.push(labelled_list([
        ("Usage", vec![code(command.usage())]),
        ("Parameters", commas(parameters)),
        ("Only in the mode", Vec::from_iter(command.mode().map(code))),
        ("Source", Vec::from_iter(source)),
    ]));
    let mode = command.mode().map(|mode| format!(" ({mode})"));
    let title = format!("{}{}", command.name(), mode.unwrap_or_default());
    Entry {
        anchor: anchors.make("command", command.name()),
        title,
        blocks,
    }
}
