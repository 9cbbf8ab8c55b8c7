//! Makes hidden actors of a [`Scene`], as far as anything can fail.

use std::num::NonZeroU32;
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::format::{ActorRow, Extras, KeyRow, OwnerRow, Place, Progress, Scene, ShapeRow};
use super::read_values::{OldKeys, Shape, ValueReader, check_kind, constructor_panicked, in_entry};
use super::{MAX_NAME_BYTES, damaged};
use crate::level::archetype::Archetype;
use crate::level::property::PropertyHolder;
use crate::level::snapshot::{Attributes, ExactTransform, Labels, LifeSpan};
use crate::reflect::{Class, ClassKind, KeyKind, KeyTable, LoadError, NumberedKey};
use crate::stage::{
    Core, Fault, LevelIndex, Part, RecordTarget, Resume, TimerId, TimerKind, TimerOwner,
    TimerState, TimerToResume, Transform,
};
use crate::storage::{ActorId, Key, Slot};

pub(super) struct SceneReader<'s> {
    scene: &'s Scene,
    /// The level that each of the scene's is loaded into.
    levels: Vec<LevelIndex>,
    pub values: ValueReader,
    pub actors: Vec<(Slot, ActorRow<'s>)>,
    /// By the positions of their actors, in order.
    old_keys: Vec<(usize, Box<OldKeys>)>,
    /// Those of each level.
    archetypes: Vec<Vec<Archetype>>,
}

/// What the places and positions in a scene's keys have become.
pub(super) struct KeyTargets<'a> {
    /// The actors and the level that have other keys than they had. All others keep their places.
    pub actors: &'a FxHashMap<Place, Key>,
    pub level: Option<(Place, Key)>,
    pub objects: &'a [Key],
    /// By their serial numbers in the scene.
    pub timers: &'a FxHashMap<u64, Key>,
}

impl Scene {
    /// Refuses what would let a small scene take much memory, by using one large row many times.
    pub fn check_reuse(&self) -> Result<(), LoadError> {
        if self.shapes.iter().any(ShapeRow::has_long_name)
            || self.methods.iter().any(|it| it.len() > MAX_NAME_BYTES)
        {
            return Err(damaged("a name is too long"));
        }
        let mut shapes = FxHashSet::default();
        let mut archetypes = self.levels.iter().flat_map(|it| &it.archetypes);
        match archetypes.all(|it| shapes.insert(it.values.shape)) {
            true => Ok(()),
            false => Err(damaged("an archetype is listed twice")),
        }
    }
}

impl<'s> SceneReader<'s> {
    pub fn new(core: &Core, scene: &'s Scene, levels: Vec<LevelIndex>) -> Result<Self, LoadError> {
        if levels.len() != scene.levels.len() {
            return Err(damaged("its lists of levels disagree"));
        }
        Ok(Self {
            scene,
            levels,
            values: ValueReader::new(core, scene)?,
            actors: Vec::new(),
            old_keys: Vec::new(),
            archetypes: Vec::new(),
        })
    }

    /// Runs the constructors. `allocate` makes one actor, and `number_component` precedes each added
    /// component.
    pub fn allocate(
        &mut self,
        core: &mut Core,
        mut allocate: impl FnMut(
            &mut Core,
            &ActorRow<'_>,
            &'static Class,
            LevelIndex,
        ) -> Result<Slot, LoadError>,
        mut number_component: impl FnMut(&mut Core, u64) -> Result<(), LoadError>,
    ) -> Result<(), LoadError> {
        let mut last_serial = 0;
        for row in self.scene.actor_rows() {
            let row = row.filter(|it| it.serial > last_serial);
            let found = row.and_then(|row| {
                let shape = self.values.shapes.get(row.shape as usize)?;
                Some((
                    *self.levels.get(row.level as usize)?,
                    &shape.composition,
                    row,
                ))
            });
            let (level, composition, row) =
                found.ok_or_else(|| damaged("an actor is malformed"))?;
            last_serial = row.serial;
            check_kind(composition.class, ClassKind::Actor)?;
            if let Some(name) = row.name {
                core.state
                    .level(level)
                    .check_free_name(name)
                    .map_err(LoadError::new)?;
            }
            let slot = allocate(core, &row, composition.class, level)?;
            core.add_to_passes(slot);
            composition.apply_archetype(core, slot);
            let numbers = row.extras.as_ref().map_or(&[][..], |it| &it.components);
            if numbers.len() != composition.added.len() || !numbers.is_sorted_by(|a, b| a < b) {
                return Err(damaged("an actor's components are malformed"));
            }
            for (&number, component) in numbers.iter().zip(&composition.added) {
                number_component(core, number)?;
                let target = RecordTarget::Slot(slot, Some(&component.name));
                let value = core.construct_boxed(target, component.class);
                let value = value.ok_or_else(constructor_panicked)?;
                component
                    .add_to(core, slot, value)
                    .map_err(LoadError::new)?;
            }
            self.actors.push((slot, row));
        }
        Ok(())
    }

    /// Gives each handle and id in the scene its meaning.
    pub fn set_keys(&mut self, core: &mut Core, targets: &KeyTargets<'_>) {
        let world = core.arena().world();
        let mut tombstones = None;
        let entries = (0..).zip(&self.scene.keys).map(|(number, &row)| {
            let (kind, key) = match row {
                KeyRow::Actor(place) => {
                    let moved = |it| targets.actors.get(&it).copied().unwrap_or(it.key_in(world));
                    (KeyKind::Actor, place.map(moved))
                }
                KeyRow::Level(place) => {
                    let moved = |it: Place| {
                        targets
                            .level
                            .filter(|level| level.0 == it)
                            .map_or(it.key_in(world), |it| it.1)
                    };
                    (KeyKind::Level, place.map(moved))
                }
                KeyRow::Object(at) => (
                    KeyKind::Object,
                    at.and_then(|it| targets.objects.get(it as usize).copied()),
                ),
                KeyRow::Timer(serial) => (
                    KeyKind::Timer,
                    serial.and_then(|it| targets.timers.get(&it).copied()),
                ),
            };
            let key = key.unwrap_or_else(|| Key {
                generation: NonZeroU32::MIN.saturating_add(number),
                ..*tombstones.get_or_insert_with(|| core.new_tombstones())
            });
            let class = match kind {
                KeyKind::Actor => core
                    .arena()
                    .resolve(key)
                    .map(|it| core.state.actors.class_of(it)),
                KeyKind::Object => core.state.objects.get(key).ok().map(|it| it.class()),
                KeyKind::Level | KeyKind::Timer => None,
            };
            NumberedKey { kind, key, class }
        });
        self.values.context.references.keys = KeyTable::of(entries.collect());
    }

    /// The key with this number. Null if there is none of that kind.
    pub fn key(&self, kind: KeyKind, number: Option<u32>) -> Key {
        let entries = &self.values.context.references.keys.entries;
        let entry = number.and_then(|it| entries.get(it as usize));
        entry
            .filter(|it| it.kind == kind)
            .map_or(Key::NULL, |it| it.key)
    }

    fn actor(&self, number: Option<u32>) -> Option<ActorId> {
        Some(ActorId(self.key(KeyKind::Actor, number))).filter(|it| !it.is_null())
    }

    /// Sets the values and attributes of the actors. Those without a parent are moved by `shift`.
    pub fn set_actors(
        &mut self,
        core: &mut Core,
        shift: Option<Transform>,
    ) -> Result<(), LoadError> {
        let shapes = Arc::clone(&self.values.shapes);
        let mut links = Vec::new();
        for position in 0..self.actors.len() {
            let (slot, ref row) = self.actors[position];
            let mut holder = PropertyHolder::Actor(core.id_of(slot));
            let old = self
                .values
                .set(core, &mut holder, &shapes[row.shape as usize], row.values);
            let old = old.map_err(|error| in_actor(core, slot, error))?;
            self.old_keys.extend(old.map(|it| (position, it)));
            self.set_attributes(core, slot, row, shift)
                .map_err(|error| in_actor(core, slot, error))?;
            links.extend(row.link.map(|it| (it.order, slot)));
        }
        links.sort_by_key(|&(order, _)| order);
        for (_, child) in links {
            core.state.actors.move_behind_siblings(child);
        }
        Ok(())
    }

    fn set_attributes(
        &self,
        core: &mut Core,
        slot: Slot,
        row: &ActorRow<'_>,
        shift: Option<Transform>,
    ) -> Result<(), LoadError> {
        let extras = row.extras.as_deref();
        // What has made an actor has arrived before it, which rules out a circle.
        let serial = core.state.actors.serial_of(slot);
        let is_earlier = |&it: &ActorId| {
            !core
                .slot_of(it)
                .is_ok_and(|it| core.state.actors.serial_of(it) >= serial)
        };
        let maker = |number: fn(&Extras) -> Option<u32>| {
            self.actor(extras.and_then(number)).filter(is_earlier)
        };
        let registered_by = maker(|it| it.registered_by);
        let respawned_by = maker(|it| it.respawned_by);
        let transform = Transform::from(row.transform);
        let attributes = Attributes {
            transform: ExactTransform(
                shift
                    .filter(|_| row.link.is_none())
                    .map_or(transform, |it| it * transform),
            ),
            parent: self.actor(row.link.map(|it| it.parent)),
            destroy_with_parent: row.link.is_some_and(|it| it.destroy_with_parent),
            attached_by: self.actor(row.link.and_then(|it| it.attached_by)),
            attach_order: None,
            owner: self.actor(row.owner),
            instigator: self.actor(row.instigator),
            constructed_by: maker(|it| it.constructed_by),
            life_span: LifeSpan::OfClass,
            labels: extras.and_then(labels_of),
            transient: false,
            constructed: false,
        };
        attributes
            .apply(core, slot, |_, &actor| actor)
            .map_err(LoadError::new)?;
        let removed = &self.values.shapes[row.shape as usize].removed;
        if !removed.is_empty() {
            core.state.actors.lineage_mut(slot).removed_components = removed.clone();
        }
        let Some(extras) = extras else {
            return Ok(());
        };
        // The attributes have no place for one that is dead.
        if let Some(constructor) = attributes.constructed_by {
            core.state.actors.lineage_mut(slot).constructed_by = constructor;
        }
        if extras.keep_on_travel {
            core.state.actors.set_kept_on_travel(slot);
        }
        if let Some(Ok(respawner)) = respawned_by.map(|it| core.slot_of(it)) {
            core.set_respawner(slot, respawner);
        }
        if registered_by.is_some() || !extras.registered.is_empty() {
            let lineage = core.state.actors.lineage_mut(slot);
            lineage.registered_by = registered_by.unwrap_or_default();
            lineage.remade_actors = extras
                .registered
                .iter()
                .filter_map(|&it| Some((Part::ACTOR, self.actor(Some(it))?)))
                .collect();
        }
        Ok(())
    }

    pub fn load_archetypes(&mut self, core: &mut Core) -> Result<(), LoadError> {
        for level in &self.scene.levels {
            let archetypes = level
                .archetypes
                .iter()
                .map(|it| self.values.archetype(core, it));
            self.archetypes.push(archetypes.collect::<Result<_, _>>()?);
        }
        Ok(())
    }

    pub fn post_load_actors(&mut self, core: &mut Core) -> Result<(), LoadError> {
        let shapes = Arc::clone(&self.values.shapes);
        let mut old_keys = std::mem::take(&mut self.old_keys).into_iter().peekable();
        for (position, &(slot, ref row)) in self.actors.iter().enumerate() {
            let old = old_keys.next_if(|it| it.0 == position).map(|it| it.1);
            let mut holder = PropertyHolder::Actor(core.id_of(slot));
            let loaded = self
                .values
                .post_load(core, &mut holder, &shapes[row.shape as usize], old);
            loaded.map_err(|error| in_actor(core, slot, error))?;
        }
        Ok(())
    }

    /// Gives the levels their archetypes, and returns what the actors' way in needs. `timers` has an
    /// id and a serial number for each of the scene's, and `subsystems` are the game's.
    pub fn finish(
        &mut self,
        core: &mut Core,
        timers: &[(TimerId, u64)],
        subsystems: &[&'static Class],
    ) -> Resume {
        let archetypes = std::mem::take(&mut self.archetypes);
        for ((&level, row), archetypes) in
            self.levels.iter().zip(&self.scene.levels).zip(archetypes)
        {
            core.set_archetypes(level, archetypes);
            for (file, name, number) in &row.shared_objects {
                core.add_shared_object(level, file, name, self.key(KeyKind::Object, Some(*number)));
            }
        }
        let mut resume = Resume::default();
        for &(slot, ref row) in &self.actors {
            if row.progress != Progress::Loaded {
                resume
                    .constructed
                    .push((slot, row.progress == Progress::Playing));
            }
            for &(position, mut tick) in &row.ticks {
                // One that had not begun play does so now, and is as new as that makes it.
                tick.skips_frame &= row.progress == Progress::Playing;
                let part = self.part_of(core, slot, row, position);
                resume
                    .ticks
                    .extend(part.map(|(part, _)| (slot, part, tick)));
            }
        }
        self.list_timers(core, timers, subsystems, &mut resume);
        resume
    }

    /// The part that was at `position` when the actor was saved, with its class.
    fn part_of(
        &self,
        core: &Core,
        slot: Slot,
        row: &ActorRow<'_>,
        position: u32,
    ) -> Option<(Part, &'static Class)> {
        let shape: &Shape = &self.values.shapes[row.shape as usize];
        let member = (*shape.members.get(position as usize)?)?;
        let part = core.state.actors.part_of_member(slot, member).ok()?;
        Some((part, core.state.actors.class_of_part(slot, part)?))
    }

    /// A timer whose method is no longer listed is dropped, with one fault for each such method.
    fn list_timers(
        &self,
        core: &mut Core,
        ids: &[(TimerId, u64)],
        subsystems: &[&'static Class],
        resume: &mut Resume,
    ) {
        let now = core.state.clock.now();
        let mut lost = std::collections::BTreeSet::new();
        for (row, &(id, serial)) in self.scene.timers.iter().zip(ids) {
            let owner = match row.owner {
                OwnerRow::Part(actor, position) => {
                    self.actors.get(actor as usize).and_then(|(slot, row)| {
                        let (part, class) = self.part_of(core, *slot, row, position)?;
                        Some((TimerOwner::Part(*slot, part), class))
                    })
                }
                OwnerRow::Subsystem(at) => subsystems
                    .get(at as usize)
                    .map(|&it| (TimerOwner::Subsystem(it), it)),
            };
            let method = row.method.map(|it| {
                self.scene
                    .methods
                    .get(it as usize)
                    .map_or("", String::as_str)
            });
            let kind = owner.and_then(|(owner, class)| match method {
                None => {
                    matches!(owner, TimerOwner::Part(_, Part::ACTOR)).then_some(TimerKind::LifeSpan)
                }
                Some(name) => listed_method(class, name).map(TimerKind::Listed),
            });
            let (Some((owner, _)), Some(kind)) = (owner, kind) else {
                core.state.release_timer(id);
                lost.insert((
                    owner.map_or("a retired component", |it| it.1.name()),
                    method.unwrap_or_default(),
                ));
                continue;
            };
            let state = TimerState {
                id,
                kind,
                due: match row.due {
                    u64::MAX => u64::MAX,
                    due => due.saturating_add(now).saturating_sub(self.scene.now),
                },
                period: row.period.map(|it| it.max(1)),
                serial,
            };
            resume.timers.push(TimerToResume { owner, state });
        }
        for (class, method) in lost {
            core.state.fault(Fault::SavedTimerLost {
                class,
                method: method.to_owned(),
            });
        }
    }
}

/// The position of a method in the class's `saved_timers(..)`.
pub(super) fn listed_method(class: &Class, name: &str) -> Option<u16> {
    let position = class
        .saved_timers()
        .iter()
        .position(|it| it.name() == name)?;
    position.try_into().ok()
}

fn labels_of(extras: &Extras) -> Option<Box<Labels>> {
    let sorted = |tags: &[String]| {
        let mut tags: Vec<Arc<str>> = tags.iter().map(|it| it.as_str().into()).collect();
        tags.sort_unstable();
        tags.dedup();
        tags
    };
    Labels {
        tags: sorted(&extras.tags),
        removed_tags: sorted(&extras.removed_tags),
        constructed_tags: sorted(&extras.constructed_tags),
        folder: extras.folder.as_deref().map(Arc::from),
    }
    .boxed()
}

fn in_actor(core: &Core, slot: Slot, error: LoadError) -> LoadError {
    in_entry(error, "actor", &core.state.actors.name_of(slot))
}
