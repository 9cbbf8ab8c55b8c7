//! Has living instances follow a change of their classes' defaults in the config.

use std::any::TypeId;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::values::{Written, replace_value};
use crate::level::property::PropertyHolder;
use crate::level::snapshot::{Composition, Field};
use crate::reflect::{Class, Member, SavedValue};
use crate::stage::{ClassDefaults, Core, Hook};

/// A property of a class, or of one of its declared components, whose default has changed.
struct ChangedDefault {
    field: Field,
    old: SavedValue,
    new: SavedValue,
}

type ChangedDefaults = FxHashMap<TypeId, Vec<ChangedDefault>>;

impl Core {
    /// Whether any default that the world has now differs from that in `old`.
    pub(crate) fn class_defaults_differ_from(&mut self, old: &ClassDefaults) -> bool {
        !self.changed_defaults(old).is_empty()
    }

    /// Gives the world's present default to each property that still has the one from `old`.
    pub(crate) fn follow_class_defaults(&mut self, old: &ClassDefaults) {
        let changed = self.changed_defaults(old);
        if changed.is_empty() {
            return;
        }
        let of = |class: &Class| changed.get(&class.id()).into_iter().flatten();
        let mut classes = self.directory();
        let mut follow =
            |core: &mut Self, holder: &mut PropertyHolder, field, default: &ChangedDefault| {
                let is_written = core.run_guarded(None, Hook::Serde, |core| {
                    let property = holder.value_mut(core, field);
                    property.is_some_and(|it| {
                        replace_value(it, Some(&default.old), &default.new, &mut classes)
                    })
                });
                is_written == Some(true)
            };
        let mut written = Vec::new();
        let levels = self.state.levels.all();
        for slot in Vec::from_iter(levels.flat_map(|it| self.state.level(it).actors())) {
            let actor = self.id_of(slot);
            let composition = Composition::capture(self, slot);
            let own = of(composition.class).map(|it| (it.field, it));
            let added = composition
                .added
                .iter()
                .enumerate()
                .flat_map(|(index, component)| {
                    let member = Member::Added(index);
                    of(component.class).map(move |it| (Field { member, ..it.field }, it))
                });
            for (field, default) in own.chain(added) {
                // An actor of a level that is still loading has had no hook yet.
                if follow(self, &mut PropertyHolder::Actor(actor), field, default)
                    && self.state.actors.is_visible(slot)
                {
                    written.push(Written(actor, composition.path_of(field)));
                }
            }
        }
        for key in Vec::from_iter(self.state.objects.keys()) {
            let class = self.state.objects.describe(key).map(|it| it.0);
            for default in class.into_iter().flat_map(of) {
                follow(
                    self,
                    &mut PropertyHolder::Object(key),
                    default.field,
                    default,
                );
            }
        }
        for class in Arc::clone(&self.state.registry)
            .iter()
            .filter(|it| it.scope().is_some())
        {
            for default in of(class) {
                self.run_guarded(Some(class), Hook::Serde, |core| {
                    let subsystem = core.state.subsystems.value_mut(class)?;
                    let property = subsystem.value_mut(default.field.property)?;
                    Some(replace_value(
                        property,
                        Some(&default.old),
                        &default.new,
                        &mut classes,
                    ))
                });
            }
        }
        self.announce_written(written);
    }

    /// Runs the constructor of each class that is configured, twice.
    fn changed_defaults(&mut self, old: &ClassDefaults) -> ChangedDefaults {
        let new = self.state.class_defaults.clone();
        let mut classes = self.directory();
        let mut changed = ChangedDefaults::default();
        let registry = Arc::clone(&self.state.registry);
        for class in registry
            .iter()
            .filter(|it| old.covers(it) || new.covers(it))
        {
            let composition = Composition::of_class(class);
            let defaults = self.run_guarded(Some(class), Hook::Serde, |core| {
                let specimens = [old, &new].map(|it| PropertyHolder::specimen(it, &composition));
                let mut defaults = Vec::new();
                for (member, owner) in composition.members() {
                    for property in 0..owner.properties().len() {
                        let field = Field { member, property };
                        // What only the constructor gives may differ each time.
                        let is_configured = [old, &new].iter().any(|it| {
                            it.replaces(class, member, property)
                                || it.replaces(owner, Member::Itself, property)
                        });
                        let values = (specimens.each_ref())
                            .map(|it| SavedValue::of(it.value(core, field)?, &mut classes).ok());
                        if let [Some(old), Some(new)] = values
                            && is_configured
                            && !old.is_same_as(&new)
                        {
                            defaults.push(ChangedDefault { field, old, new });
                        }
                    }
                }
                defaults
            });
            changed.extend(
                defaults
                    .filter(|it| !it.is_empty())
                    .map(|it| (class.id(), it)),
            );
        }
        changed
    }
}
