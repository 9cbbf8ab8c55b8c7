//! `#[property(config)]`: a class's defaults, from the section that has its name.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use super::ini::{Line, same_name};
use super::{Config, ConfigError, resolve};
use crate::reflect::{Class, ClassRegistry, DidYouMean, closest};
use crate::stage::{ClassDefaults, Instance, panic_message};

impl Config {
    /// Checks each value against its property, which runs the constructor of every class that is
    /// configured. It may be called again once the registry has grown.
    pub(crate) fn class_defaults(
        &mut self,
        registry: &Arc<ClassRegistry>,
    ) -> Result<ClassDefaults, ConfigError> {
        let mut defaults = ClassDefaults::new(registry);
        let mut warnings = Vec::new();
        // Components come first, as an actor's section edits the lists that theirs have built.
        let mut classes: Vec<_> = registry.iter().collect();
        classes.sort_by_key(|class| !class.components().is_empty());
        for class in classes {
            let names = || class.aliases().iter().copied().chain([class.name()]);
            let mut lines = Vec::new();
            for line in self
                .lines
                .iter()
                .filter(|it| names().any(|name| it.is_in(name)))
            {
                match config_path(class, line) {
                    Ok(path) => lines.push((path, line)),
                    Err(warning) => warnings.extend(warning),
                }
            }
            self.note_local_defaults(class, &mut defaults);
            let Some(&(_, first)) = lines.first() else {
                continue;
            };
            if let Some(name) = names().find(|name| first.is_in(name)) {
                registry.find(name).map_err(|why| first.error(why))?;
            }
            let read = AssertUnwindSafe(|| read_class(class, &lines, &mut defaults));
            catch_unwind(read).unwrap_or_else(|panic| {
                let why = panic_message(panic);
                Err(first.error(format_args!("a constructor or serde impl panicked: {why}")))
            })?;
        }
        warnings.extend(
            self.lines
                .iter()
                .filter_map(|line| misspelt_section(registry, line)),
        );
        warnings.into_iter().for_each(|warning| self.warn(warning));
        Ok(defaults)
    }
}

/// Warns if the line's section looks like a misspelt class name. A program may have any section of
/// its own, so the name must be close to a class's and the key must be one of that class.
fn misspelt_section(registry: &ClassRegistry, line: &Line) -> Option<ConfigError> {
    let names = |class: &Class| class.aliases().iter().copied().chain([class.name()]);
    if registry.iter().flat_map(names).any(|name| line.is_in(name)) {
        return None;
    }
    let fitting = registry
        .iter()
        .filter(|class| config_path(class, line).is_ok());
    let meant = crate::reflect::closest(&line.section, fitting.map(Class::name))?;
    Some(line.error(format_args!(
        "no class has this section's name; did you mean `[{meant}]`?"
    )))
}

/// The path of the property that `line` sets. If it sets none, the error holds a warning, or `None`
/// if the line deserves none.
pub(super) fn config_path(
    class: &'static Class,
    line: &Line,
) -> Result<String, Option<ConfigError>> {
    let paths = class.paths(std::iter::empty());
    let is_meant = |path: &str, aliases: &[&str]| {
        let owner = &path[..path.rfind('.').map_or(0, |dot| dot + 1)];
        same_name(path, &line.key)
            || aliases
                .iter()
                .any(|it| same_name(&format!("{owner}{it}"), &line.key))
    };
    let configurable = || {
        paths
            .iter()
            .filter(|it| it.1.is_config())
            .map(|it| it.0.as_str())
    };
    match paths
        .iter()
        .find(|(path, property)| is_meant(path, property.aliases()))
    {
        Some((path, property)) if property.is_config() => Ok(path.clone()),
        Some(_) => Err(Some(
            line.error("it is ignored, as the field has no `#[property(config)]`"),
        )),
        // A section may share its name with a class by chance.
        None if configurable().next().is_none() || class.has_retired(&line.key) => Err(None),
        None => {
            let close = DidYouMean(closest(&line.key, configurable()));
            Err(Some(line.error(format_args!("unknown key{close}"))))
        }
    }
}

fn read_class(
    class: &'static Class,
    lines: &[(String, &Line)],
    defaults: &mut ClassDefaults,
) -> Result<(), ConfigError> {
    let mut instance = <dyn Instance>::of_class(class);
    let mut references = defaults.references();
    defaults.apply(&mut *instance);
    for (path, _) in class.paths(std::iter::empty()) {
        let own: Vec<_> = lines
            .iter()
            .filter(|it| it.0 == path)
            .map(|it| it.1)
            .collect();
        let route = class.route(std::iter::empty(), &path);
        let Some(index) = route.property.filter(|_| !own.is_empty()) else {
            continue;
        };
        let member = instance.own_member_mut(route.member);
        let Some(property) = member.and_then(|member| member.value(index)) else {
            continue;
        };
        let value = references.scope(|| resolve::resolve_for(&own, property));
        if let Some(value) = value? {
            defaults.insert(class, route.member, index, value);
        }
    }
    Ok(())
}
