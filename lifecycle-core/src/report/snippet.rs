//! An example level for each class. Each is loaded first, so that no broken one is shown.

use std::fmt::Write;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use super::SnippetError;
use crate::level::LevelFile;
use crate::reflect::{Class, ClassKind, ClassRegistry, Property};
use crate::stage::{PanicPolicy, WorldKind, panic_message};
use crate::world::World;

/// A property of a class or of one of its declared components, with its default.
#[derive(Clone)]
pub(super) struct PropertyDefault {
    path: String,
    property: &'static Property,
    /// The default, as it is written in a level file.
    pub text: String,
}

/// Every property of a class, in the order of [`Class::paths`].
pub(super) type Defaults = Vec<PropertyDefault>;

/// Finds the defaults by running the constructor. A class without properties is not constructed.
pub(super) fn defaults(class: &'static Class) -> Result<Defaults, String> {
    let paths = class.paths(std::iter::empty());
    if paths.is_empty() {
        return Ok(Vec::new());
    }
    let values = catch_unwind(AssertUnwindSafe(|| class.defaults()))
        .map_err(|payload| format!("making one panicked: {}", panic_message(payload)))?
        .map_err(|error| error.to_string())?;
    let both = paths.into_iter().zip(values);
    Ok(both
        .map(|((path, property), (_, text))| PropertyDefault {
            path,
            property,
            text,
        })
        .collect())
}

/// Writes example levels, and checks that they load.
pub(super) struct Snippets {
    registry: Arc<ClassRegistry>,
    /// Where the examples are loaded. It starts none of the program's subsystems.
    world: World,
    /// The actor that components are shown on. `None` until it has been looked for, and
    /// `Some(None)` if no actor class loads.
    host: Option<Option<(&'static Class, Defaults)>>,
}

impl Snippets {
    pub fn new(registry: &ClassRegistry) -> Self {
        let registry = Arc::new(registry.clone());
        let builder = World::builder().kind(WorldKind::Editor);
        let builder = builder.panic_policy(PanicPolicy::Isolate);
        Self {
            world: builder.build_idle(Some(&registry)),
            registry,
            host: None,
        }
    }

    /// A level with one instance of `class`. It lists every property at its default if that loads,
    /// and otherwise only the required ones.
    pub fn of(
        &mut self,
        class: &'static Class,
        defaults: &Defaults,
    ) -> Result<String, SnippetError> {
        if class.kind() == ClassKind::Subsystem {
            return Err(SnippetError::Subsystem);
        }
        self.registry.find(class.name())?;
        // A value in a level would hide the one in the config.
        let mut all = defaults.clone();
        all.retain(|it| !it.property.is_config());
        self.checked_level(class, all)
            .or_else(|_| self.checked_level(class, required(defaults)))
    }

    /// A level with one instance of `class` and these values, or why it does not load.
    fn checked_level(
        &mut self,
        class: &'static Class,
        values: Defaults,
    ) -> Result<String, SnippetError> {
        let text = if class.kind() == ClassKind::Component {
            let (host, mut all) = self.host().ok_or(SnippetError::NoActor)?;
            let mut name = instance_name(class);
            while host.has_member(&name) {
                name.push('_');
            }
            let values = values.into_iter();
            all.extend(values.map(|it| PropertyDefault {
                path: format!("{name}.{}", it.path),
                ..it
            }));
            self.level_text(host, Some((&name, class)), &all)
        } else {
            self.level_text(class, None, &values)
        };
        self.world.check_level(&LevelFile::from_text(&text)?)?;
        Ok(text)
    }

    /// The simplest actor that loads.
    fn host(&mut self) -> Option<(&'static Class, Defaults)> {
        if self.host.is_none() {
            let mut actors: Vec<_> = self.registry.iter().collect();
            actors.retain(|it| it.kind() == ClassKind::Actor);
            actors.sort_by_key(|it| (it.components().len(), it.properties().len()));
            self.host = Some(actors.into_iter().find_map(|actor| {
                let values = required(&defaults(actor).ok()?);
                self.checked_level(actor, values.clone()).ok()?;
                Some((actor, values))
            }));
        }
        self.host.clone().flatten()
    }

    fn level_text(
        &self,
        class: &'static Class,
        added: Option<(&str, &'static Class)>,
        values: &Defaults,
    ) -> String {
        let mut text = "Level(\n    format: 1,\n".to_owned();
        let components = class.components().iter().map(|it| it.class());
        let mut versions: Vec<_> = components
            .chain([class])
            .chain(added.map(|it| it.1))
            .filter_map(|it| self.registry.find(self.registry.canonical(it).name()).ok())
            .filter(|it| it.version() > 1)
            .map(|it| format!("{}: {}", quoted(it.name()), it.version()))
            .collect();
        versions.sort();
        versions.dedup();
        if !versions.is_empty() {
            _ = writeln!(text, "    versions: {{ {} }},", versions.join(", "));
        }

        let name = quoted(&instance_name(class));
        let mut keys = vec![format!("class: {},", quoted(class.name()))];
        keys.extend(added.map(|(name, class)| {
            format!(
                "components: {{ {}: {} }},",
                quoted(name),
                quoted(class.name())
            )
        }));
        if !values.is_empty() {
            keys.push("properties: {".to_owned());
            let line = |it: &PropertyDefault| format!("    {}: {},", quoted(&it.path), it.text);
            keys.extend(values.iter().map(line));
            keys.push("},".to_owned());
        }
        let (open, close) = if class.kind() == ClassKind::Object {
            (
                format!("objects: {{\n        {name}: ("),
                "},\n    actors: [],",
            )
        } else {
            keys.insert(0, format!("name: {name},"));
            ("actors: [\n        (".to_owned(), "],")
        };
        let keys = keys.join("\n            ");
        format!("{text}    {open}\n            {keys}\n        ),\n    {close}\n)\n")
    }
}

fn required(defaults: &Defaults) -> Defaults {
    let required = defaults.iter().filter(|it| it.property.is_required());
    required.cloned().collect()
}

/// `HeavyTurret` gives `heavy_turret`.
fn instance_name(class: &Class) -> String {
    let mut name = String::new();
    let mut after_lowercase = false;
    for c in class.name().chars() {
        if !c.is_alphanumeric() || after_lowercase && c.is_uppercase() {
            name.push('_');
        }
        name.extend(c.to_lowercase().filter(|it| it.is_alphanumeric()));
        after_lowercase = c.is_lowercase();
    }
    name
}

/// A string literal for a level file, which reads the escapes that `Debug` writes.
fn quoted(text: &str) -> String {
    format!("{text:?}")
}
