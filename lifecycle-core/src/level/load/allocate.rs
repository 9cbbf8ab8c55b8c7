//! Runs the constructors for one entry.

use super::steps::{Load, LoadItem, PostLoadNotes};
use crate::level::file::{Entry, EntryForm, EntryKind, FileView, problem};
use crate::level::property::PropertyHolder;
use crate::level::snapshot::{ComponentFailure, LifeSpan, OnFailure};
use crate::reflect::{Class, LoadProblem};
use crate::stage::{Core, Hook, Origin, RecordTarget, SpawnError, SpawnOptions};
use crate::storage::Slot;

impl Load {
    /// `None` if a problem with the entry or one of its archetypes has been reported.
    pub(super) fn allocate(
        &mut self,
        core: &mut Core,
        view: FileView<'_>,
        entry: &Entry,
    ) -> Result<Option<LoadItem>, LoadProblem> {
        let problems_before = self.problems.count;
        let composition = match &entry.form {
            EntryForm::Copied { composition, .. } => Some(composition.clone()),
            EntryForm::Keyed(keyed) => self.resolve_composition(core, view, entry, keyed)?,
        };
        let Some(composition) = composition else {
            return Ok(None);
        };
        let class = composition.class;
        let name = entry.name.and_then(|name| view.node(name).word());
        let at = view.node(entry.place());
        let panicked = || problem(at, "a constructor panicked");
        let holder = match entry.kind {
            EntryKind::Archetype => core
                .run_recorded(
                    RecordTarget::Nobody,
                    Some(class),
                    Hook::Constructor,
                    |core| PropertyHolder::specimen(&core.state.class_defaults, &composition),
                )
                .ok_or_else(panicked)?,
            EntryKind::Object => {
                let value = core
                    .construct_boxed(RecordTarget::Nobody, class)
                    .ok_or_else(panicked)?;
                let key = core.state.add_object(value, name);
                self.kept_alive.extend(core.state.objects.keep_alive(key));
                PropertyHolder::Object(key)
            }
            EntryKind::Actor => {
                let slot = self
                    .allocate_actor(core, class, name)
                    .map_err(|error| problem(at, error))?;
                composition.apply(core, slot, OnFailure::Stop).map_err(
                    |failure| match failure {
                        ComponentFailure::Panicked => panicked(),
                        ComponentFailure::Refused(error) => problem(at, error),
                    },
                )?;
                let actor = core.id_of(slot);
                if entry.attributes.life_span != LifeSpan::OfClass {
                    self.life_spans.push((actor, entry.attributes.life_span));
                }
                PropertyHolder::Actor(actor)
            }
        };
        let notes = (self.problems.count > problems_before).then(|| {
            Box::new(PostLoadNotes {
                faulty: true,
                ..PostLoadNotes::default()
            })
        });
        Ok(Some(LoadItem {
            composition,
            holder,
            notes,
        }))
    }

    fn allocate_actor(
        &mut self,
        core: &mut Core,
        class: &'static Class,
        name: Option<&str>,
    ) -> Result<Slot, SpawnError> {
        let (origin, name) = match &self.copy {
            Some(copy) if self.is_copying() => {
                (Origin::Duplicated, name.filter(|_| copy.into_new_level))
            }
            _ => (Origin::Loaded, name),
        };
        // An actor without a name must not be given one that a later entry has.
        if name.is_none() && !self.context.references.index.is_empty() {
            core.state.skip_names(class, |name| {
                self.context.references.index.contains_key(name)
            });
        }
        // While a level streams in, a hook may spawn an actor of this name into it. No such hook runs
        // during a copy.
        if let (Some(name), None) = (name, &self.copy) {
            core.state.level(self.level).check_free_name(name)?;
        }

        let slot = core.allocate(class, self.level, &SpawnOptions::new(), name, origin)?;
        if self.copy.as_ref().is_none_or(|copy| copy.into_new_level) {
            core.add_to_passes(slot);
        }
        Ok(slot)
    }
}
