//! Runs the constructors for one entry.

use super::steps::{Load, LoadItem, PostLoadNotes};
use crate::level::expansion::Site;
use crate::level::file::{EntryForm, EntryKind, problem};
use crate::level::property::PropertyHolder;
use crate::level::snapshot::{ComponentFailure, LifeSpan, OnFailure};
use crate::reflect::{Class, LoadProblem};
use crate::stage::{Core, Hook, Origin, RecordTarget, SpawnError, SpawnOptions};
use crate::storage::{ActorId, Slot};

impl Load {
    /// `None` if a problem with the entry or one of its archetypes has been reported.
    pub(super) fn allocate(
        &mut self,
        core: &mut Core,
        site: &Site<'_>,
    ) -> Result<Option<LoadItem>, LoadProblem> {
        let entry = site.own.entry;
        let problems_before = self.problems.count;
        let composition = match &entry.form {
            EntryForm::Copied { composition, .. } => Some(composition.clone()),
            EntryForm::Keyed(keyed) => self.resolve_composition(core, site, keyed)?,
        };
        let Some(composition) = composition else {
            return Ok(None);
        };
        let class = composition.class;
        let at = site.own.place();
        let panicked = || problem(at, "a constructor panicked");
        // What a reload only describes is a specimen, as an archetype is.
        let kind = match self.is_describing() {
            true => EntryKind::Archetype,
            false => entry.kind,
        };
        let holder = match kind {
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
                let root_name = self.spawned_root().map(|it| &*it.name);
                let path = (site.expansion.root_of(site.own.scope))
                    .and_then(|_| site.expansion.path_to(site.own, root_name));
                let name = path.as_deref().or(site.own.name());
                let key = core.state.add_object(value, name);
                self.kept_alive.extend(core.state.objects.keep_alive(key));
                PropertyHolder::Object(key)
            }
            EntryKind::Actor => {
                let slot = self
                    .allocate_actor(core, site, class)
                    .map_err(|error| problem(at, error))?;
                composition.apply(core, slot, OnFailure::Stop).map_err(
                    |failure| match failure {
                        ComponentFailure::Panicked => panicked(),
                        ComponentFailure::Refused(error) => problem(at, error),
                    },
                )?;
                let actor = core.id_of(slot);
                let layers = site.overrides.iter().chain([&site.own]);
                let mut life_spans = layers.map(|it| it.entry.attributes.life_span);
                if let Some(life_span) = life_spans.find(|&it| it != LifeSpan::OfClass) {
                    self.life_spans.push((actor, life_span));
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
            versions: Some(site.own.scope.file),
            notes,
        }))
    }

    fn allocate_actor(
        &mut self,
        core: &mut Core,
        site: &Site<'_>,
        class: &'static Class,
    ) -> Result<Slot, SpawnError> {
        let name = site.own.name();
        match (site.expansion.root_of(site.own.scope), name) {
            (None, _) if let Some(root) = self.spawned_root() => {
                core.slot_of(root.actor).or(Err(SpawnError::Destroyed))
            }
            // A reload names its actors once those that they replace are gone.
            _ if self.reloading.is_some() => self.allocate_named(core, class, None),
            (Some(root), Some(name)) => {
                // Without a root the load has failed, and the name no longer matters.
                let Ok(root) = core.slot_of(self.actor_of(root)) else {
                    return self.allocate_named(core, class, None);
                };
                let mut path = std::mem::take(&mut self.member_name);
                path.clear();
                core.state.actors.write_name(root, &mut path);
                path.extend(["/", name]);
                let slot = self.allocate_named(core, class, Some(&path));
                self.member_name = path;
                slot
            }
            _ => self.allocate_named(core, class, name),
        }
    }

    /// The actor that has been made for an item. Null if that has failed.
    #[inline]
    pub(super) fn actor_of(&self, item: usize) -> ActorId {
        self.context.references.targets[item].map_or(ActorId::NULL, |it| ActorId(it.key))
    }

    fn allocate_named(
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
        if self.joining.is_some() {
            core.tie_to_maker(slot);
        } else if self.copy.as_ref().is_none_or(|copy| copy.into_new_level) {
            core.add_to_passes(slot);
        }
        Ok(slot)
    }
}
