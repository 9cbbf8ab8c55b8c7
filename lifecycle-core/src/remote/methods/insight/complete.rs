//! `complete`: the ways to go on with the last word of a console line.
//!
//! What an argument stands for is told from its parameter's type and name, since many commands take
//! an actor or a class as plain text.

use serde::Serialize;

use super::console::Line;
use crate::engine::console::{ConsoleItem, built_in, first_word, summary};
use crate::engine::{CommandParameter, ConsoleCommand, Engine};
use crate::level::{PropertyOps, with_level_extension};
use crate::reflect::{ClassKind, Property};
use crate::remote::context::Context;
use crate::remote::ids::WorldView;
use crate::remote::rpc::RpcError;
use crate::stage::{AccessOps, Stage};

const MAX_COMPLETIONS: usize = 100;

#[derive(Serialize)]
pub(in crate::remote) struct Completion {
    text: String,
    help: String,
}

/// Collects the offers that start with what has been typed, whatever their case.
struct Completer<'a> {
    engine: &'a Engine,
    view: WorldView<'a>,
    /// The last word in lower case, without an opening quote.
    typed: String,
    found: Vec<Completion>,
}

pub(in crate::remote) fn complete(
    cx: &mut Context<'_>,
    params: Line,
) -> Result<Vec<Completion>, RpcError> {
    let (mut before, typed) =
        (params.line.rsplit_once(char::is_whitespace)).unwrap_or(("", &params.line));
    let mut words = Vec::new();
    before = before.trim_start();
    let mut completer = Completer {
        engine: cx.engine,
        view: cx.view(params.world)?,
        typed: typed.trim_start_matches('"').to_lowercase(),
        found: Vec::new(),
    };
    while !before.is_empty() {
        // The last word is inside quotes or brackets.
        let Ok((word, rest)) = first_word(before) else {
            return Ok(Vec::new());
        };
        words.push(word);
        before = rest;
    }
    completer.offer_after(&words);
    let mut found = completer.found;
    found.sort_by_cached_key(|it| (it.text.to_lowercase(), it.text.clone()));
    found.dedup_by(|a, b| a.text == b.text);
    Ok(found)
}

impl Completer<'_> {
    fn offer(&mut self, word: &str, help: impl FnOnce() -> String) {
        let mut letters = word.chars().flat_map(char::to_lowercase);
        if !self.is_full() && self.typed.chars().all(|it| letters.next() == Some(it)) {
            let text = match word.contains(|it: char| it.is_whitespace() || "(){}".contains(it)) {
                true => format!("\"{word}\""),
                false => word.to_owned(),
            };
            self.found.push(Completion { text, help: help() });
        }
    }

    fn is_full(&self) -> bool {
        self.found.len() == MAX_COMPLETIONS
    }

    fn offer_after(&mut self, words: &[&str]) {
        let Some((name, arguments)) = words.split_first() else {
            return self.offer_commands_and_variables();
        };
        let console = &self.engine.console;
        let name = name.to_lowercase();
        match console.items().find(|it| it.name().to_lowercase() == name) {
            Some(ConsoleItem::Command(command)) => {
                let parameters = command.parameters();
                let repeated = parameters.last().filter(|it| it.takes_rest());
                if let Some(parameter) = parameters.get(arguments.len()).or(repeated) {
                    self.offer_argument(command, parameter, arguments);
                }
            }
            Some(ConsoleItem::Variable(it)) if arguments.is_empty() && it.type_name() == "bool" => {
                self.offer_booleans();
            }
            _ => {}
        }
    }

    fn offer_argument(
        &mut self,
        command: &ConsoleCommand,
        parameter: &CommandParameter,
        earlier: &[&str],
    ) {
        let first = earlier.first().map(|it| built_in::read::<String>(it));
        let first = first.and_then(Result::ok).unwrap_or_default();
        let type_name = parameter.type_name();
        match parameter.name() {
            _ if type_name == "bool" => self.offer_booleans(),
            _ if type_name.contains("ActorId") || type_name.contains("Handle") => {
                self.offer_actors();
            }
            "actor" | "actors" | "child" | "parent" | "owner" | "instigator" => self.offer_actors(),
            "target" => {
                for name in self
                    .view
                    .editor
                    .into_iter()
                    .flat_map(|it| it.object_names())
                {
                    self.offer(&name, || "object".to_owned());
                }
                self.offer_archetypes();
                self.offer_actors();
            }
            "class" => self.offer_classes(match command.name() {
                "add_component" => Some(ClassKind::Component),
                "add_object" => Some(ClassKind::Object),
                "spawn" => Some(ClassKind::Actor),
                _ => None,
            }),
            _ if type_name.contains("Class") => self.offer_classes(None),
            "property" => self.offer_properties_of(&first),
            _ if !command.is_built_in() => {}
            "settings" => self.offer_settings_for(&first),
            "name" if command.name() == "help" => self.offer_commands_and_variables(),
            "map" | "level" | "prefab" | "file" => self.offer_level_files(),
            _ => {}
        }
    }

    fn offer_commands_and_variables(&mut self) {
        let console = &self.engine.console;
        for item in console.items() {
            self.offer(item.name(), || match item {
                ConsoleItem::Command(it) => with_docs(it.usage(), it.docs()),
                ConsoleItem::Variable(it) => {
                    with_docs(format!("= {}", console.value_of(it).0), it.docs())
                }
            });
        }
    }

    fn offer_booleans(&mut self) {
        self.offer("false", String::new);
        self.offer("true", String::new);
    }

    fn offer_actors(&mut self) {
        let view = self.view;
        let mut name = String::new();
        let actors = Stage::of(view.core).actors();
        for slot in actors.flat_map(|it| view.core.slot_of(it)) {
            if self.is_full() {
                break;
            }
            name.clear();
            view.core.state.actors.write_name(slot, &mut name);
            self.offer(&name, || view.class_name_of(slot).to_owned());
        }
    }

    fn offer_archetypes(&mut self) {
        let core = self.view.core;
        for archetype in core.archetypes_of(core.state.levels.persistent()) {
            self.offer(&archetype.name, || "archetype".to_owned());
        }
    }

    fn offer_classes(&mut self, kind: Option<ClassKind>) {
        let classes = self.engine.registry().iter();
        for class in classes.filter(|it| kind.is_none_or(|kind| it.kind() == kind)) {
            self.offer(class.name(), || summary(class.docs()));
        }
        if kind != Some(ClassKind::Component) {
            self.offer_archetypes();
        }
    }

    fn offer_properties_of(&mut self, actor: &str) {
        let stage = Stage::of(self.view.core);
        let properties = stage.find(actor).and_then(|it| stage.properties(it).ok());
        for (path, property) in properties.unwrap_or_default() {
            self.offer(&path, || describe(property));
        }
    }

    fn offer_settings_for(&mut self, class: &str) {
        self.offer("at=", || "Its place, as (x, y, z).".to_owned());
        self.offer("named=", || "Its name.".to_owned());
        if let Some(class) = self.engine.registry().find_quietly(class) {
            for (path, property) in class.paths(std::iter::empty()) {
                self.offer(&format!("{path}="), || describe(property));
            }
        }
    }

    fn offer_level_files(&mut self) {
        let content = self.engine.paths().content();
        let entries = walkdir::WalkDir::new(&content).sort_by_file_name();
        for entry in entries.into_iter().flatten() {
            if entry.file_type().is_file()
                && with_level_extension(entry.path()) == entry.path()
                && let Ok(path) = entry.path().strip_prefix(&content)
            {
                let parts: Vec<_> = path.iter().map(|it| it.to_string_lossy()).collect();
                self.offer(&parts.join("/"), String::new);
            }
        }
    }
}

fn describe(property: &Property) -> String {
    with_docs(property.type_name().to_owned(), property.docs())
}

fn with_docs(what: String, docs: &str) -> String {
    match docs {
        "" => what,
        _ => format!("{what}: {}", summary(docs)),
    }
}
