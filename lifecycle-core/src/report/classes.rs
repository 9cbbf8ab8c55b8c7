//! The entry of one class.

use std::any::TypeId;
use std::collections::HashMap;

use super::page::{Block, Line, Span, code, commas, labelled_list, table, text};
use super::snippet::Defaults;
use super::{SnippetError, doc_comment};
use crate::reflect::{Class, ClassKind, ClassRegistry, Members, Property};

/// Describes classes, with links between their entries.
pub(super) struct Classes<'a> {
    pub registry: &'a ClassRegistry,
    pub anchors: HashMap<TypeId, String>,
}

impl Classes<'_> {
    pub fn describe(
        &self,
        class: &'static Class,
        defaults: &Defaults,
        snippet: &Result<String, SnippetError>,
    ) -> Vec<Block> {
        let mut blocks = doc_comment::blocks(class.docs());
        blocks.push(self.summary(class));
        let snippet = snippet.as_ref().ok().map(|it| Block::Code {
            language: "ron",
            text: it.clone(),
        });
        for (heading, block) in [
            ("Properties", properties(class, defaults)),
            ("Components", self.components(class)),
            ("Bundles", bundles(class)),
            ("In a level", snippet),
        ] {
            if let Some(block) = block {
                blocks.extend([Block::Heading(vec![text(heading)]), block]);
            }
        }
        blocks
    }

    fn link(&self, class: &'static Class) -> Line {
        let name = self.registry.canonical(class).name();
        vec![match self.anchors.get(&class.id()) {
            Some(anchor) => Span::Link {
                text: name.to_owned(),
                anchor: anchor.clone(),
            },
            None => code(name),
        }]
    }

    fn summary(&self, class: &'static Class) -> Block {
        let optional_text = |it: Option<String>| Vec::from_iter(it.map(text));
        let version = (class.version() > 1).then(|| class.version().to_string());
        let interfaces = class.interfaces().iter().map(|it| vec![code(it.name())]);
        let saved_timers = class.saved_timers().iter().map(|it| vec![code(it.name())]);
        let declares = |it: &&Class| it.components().iter().any(|it| it.class() == class);
        let hosts = self
            .registry
            .iter()
            .filter(declares)
            .map(|it| self.link(it));
        let after = match class.kind() {
            ClassKind::Subsystem => "Starts after",
            _ => "Ticks after",
        };
        labelled_list([
            (
                "Source",
                vec![code(class.type_name()), text(" at "), code(class.source())],
            ),
            ("Version", optional_text(version)),
            ("Earlier names", names(class.aliases())),
            ("Retired properties", names(class.retired())),
            ("Implements", commas(interfaces)),
            ("Tags", names(class.tags())),
            ("Part of", commas(hosts)),
            (
                "Scope",
                optional_text(class.scope().map(|it| format!("{it:?}"))),
            ),
            ("Tick, if it has one", optional_text(tick(class))),
            (after, commas(class.after().map(|it| self.link(it)))),
            ("Saved timers", commas(saved_timers)),
            (
                "Life span",
                optional_text(class.life_span().map(|it| format!("{it} s"))),
            ),
            (
                "Transient",
                optional_text(class.is_transient().then(|| "never saved".into())),
            ),
        ])
    }

    fn components(&self, class: &Class) -> Option<Block> {
        let rows = class.components().iter().map(|field| {
            let mut class = self.link(field.class());
            class.extend(field.array_len().map(|len| text(format!(" × {len}"))));
            [
                vec![code(field.name())],
                class,
                doc_comment::line(field.docs()),
            ]
        });
        table(["Name", "Class", "Description"], rows.collect())
    }
}

fn names(names: &[&str]) -> Line {
    commas(names.iter().map(|it| vec![code(it)]))
}

fn tick(class: &Class) -> Option<String> {
    let place = match (class.kind(), class.tick_group()) {
        (ClassKind::Object, _) => return None,
        (ClassKind::Subsystem, None) => "after the timers".to_owned(),
        (ClassKind::Component, None) => "after its actor".to_owned(),
        (_, group) => format!("in {:?}", group.unwrap_or_default()),
    };
    let pace = class.tick_interval().map(|it| format!("every {it} s"));
    let paused = class.ticks_when_paused().then_some(", also when paused");
    let pace = pace.as_deref().unwrap_or("every frame");
    let paused = paused.unwrap_or("");
    Some(format!("{place}, {pace}{paused}"))
}

/// The table of a class's properties. It includes those of its components, since an actor may
/// change their defaults.
fn properties(class: &Class, defaults: &Defaults) -> Option<Block> {
    let paths = class.paths(std::iter::empty()).into_iter().enumerate();
    let rows = paths.map(|(at, (path, property))| {
        let default = defaults.get(at).filter(|_| !property.is_required());
        [
            vec![code(path)],
            vec![code(property.type_name())],
            Vec::from_iter(default.map(|it| code(&it.text))),
            flags(property),
            doc_comment::line(property.docs()),
        ]
    });
    table(
        ["Name", "Type", "Default", "Flags", "Description"],
        rows.collect(),
    )
}

/// The table that says which of a class's properties and components come from which bundle.
fn bundles(class: &Class) -> Option<Block> {
    let rows = bundle_rows(class.members(), "");
    table(["Rust field", "Type", "Brings", "Description"], rows)
}

/// A row for each bundle, followed by those of the bundles inside it.
fn bundle_rows(members: Members, prefix: &str) -> Vec<[Line; 4]> {
    let mut rows = Vec::new();
    for bundle in members.bundles() {
        let field = format!("{prefix}{}", bundle.name);
        rows.push([
            vec![code(&field)],
            vec![code(bundle.type_name)],
            commas(bundle.members.names().map(|it| vec![code(it)])),
            doc_comment::line(bundle.docs),
        ]);
        rows.extend(bundle_rows(bundle.members, &format!("{field}.")));
    }
    rows
}

fn flags(property: &Property) -> Line {
    let flags = [
        (property.is_exposed(), "exposed"),
        (property.is_required(), "required"),
        (property.is_config(), "config"),
        (property.is_always_saved(), "always saved"),
        (property.is_read_only(), "read-only"),
    ];
    let set = flags
        .into_iter()
        .filter(|it| it.0)
        .map(|it| vec![text(it.1)]);
    let aliases = property.aliases().iter();
    let aliases = aliases.map(|it| vec![text("was "), code(it)]);
    let range = property.range();
    let range = range.map(|it| vec![text(format!("{} to {}", it.start(), it.end()))]);
    let category = property.category();
    let category = category.map(|it| vec![text(format!("under {it}"))]);
    commas(set.chain(range).chain(category).chain(aliases))
}
