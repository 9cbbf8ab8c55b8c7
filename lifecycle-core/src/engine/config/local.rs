//! Finds the defaults that are not the same for every person and platform. A save cannot leave
//! their values out, as the file may be loaded under another config.

use std::panic::{AssertUnwindSafe, catch_unwind};

use super::classes::config_path;
use super::ini::Line;
use super::{Config, resolve};
use crate::reflect::value::Tape;
use crate::reflect::{Class, PropertyValue};
use crate::stage::{ClassDefaults, Instance};

impl Config {
    /// Notes each property of `class` to which this run or some platform gives another default than
    /// the project does. `defaults` must not have the values of the class's own section yet.
    pub(super) fn note_local_defaults(&self, class: &'static Class, defaults: &mut ClassDefaults) {
        let (project, this_run) = self.lines.split_at(self.project_lines);
        let layers = || self.platforms.iter().map(Vec::as_slice).chain([this_run]);
        if !layers().flatten().any(|line| is_for(class, line)) {
            return;
        }
        for (path, _) in class.paths(std::iter::empty()) {
            let layers = layers().map(|layer| lines_of(class, &path, layer));
            let layers: Vec<_> = layers.filter(|lines| !lines.is_empty()).collect();
            let route = class.route(std::iter::empty(), &path);
            let Some(index) = route.property.filter(|_| !layers.is_empty()) else {
                continue;
            };
            let project = lines_of(class, &path, project);
            let all_agree = AssertUnwindSafe(|| {
                let mut instance = <dyn Instance>::of_class(class);
                defaults.apply(&mut *instance);
                let current = instance.own_member_mut(route.member)?.value(index)?;
                defaults.references().scope(|| {
                    let shared = value_after(&project, current)?;
                    let agrees = |layer: &Vec<&Line>| {
                        value_after(&[&project[..], layer].concat(), current)
                            .is_some_and(|it| it.root().is_same_as(shared.root()))
                    };
                    Some(layers.iter().all(agrees))
                })
            });
            // An error or a panic is reported when this run's values are read, if it concerns them.
            if !matches!(catch_unwind(all_agree), Ok(Some(true))) {
                defaults.insert_local(class, route.member, index);
            }
        }
    }
}

fn is_for(class: &Class, line: &Line) -> bool {
    line.is_in(class.name()) || class.aliases().iter().any(|name| line.is_in(name))
}

/// Those of `lines` that set the property at `path`.
fn lines_of<'a>(class: &'static Class, path: &str, lines: &'a [Line]) -> Vec<&'a Line> {
    let sets_it =
        |line: &&Line| is_for(class, line) && config_path(class, line).is_ok_and(|set| set == path);
    lines.iter().filter(sets_it).collect()
}

/// What `lines` make of `current`, as a save would write it. `None` if they are faulty.
fn value_after(lines: &[&Line], current: &dyn PropertyValue) -> Option<Tape> {
    let mut tape = Tape::default();
    let written = match resolve::resolve_for(lines, current).ok()? {
        Some(value) => current.rewrite(value.root(), &mut tape),
        None => current.write(&mut tape),
    };
    written.ok().map(|()| tape)
}
