//! Writes actors and their levels as a [`Scene`].

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::format::{
    ActorRow, Extras, KeyRow, LevelRow, LinkRow, OwnerRow, Place, Progress, Scene, TimerRow,
};
use super::warning::{SaveWarning, Warnings};
use super::write_values::ValueWriter;
use crate::level::SaveError;
use crate::level::snapshot::Labels;
use crate::reflect::value::encode;
use crate::reflect::{Class, KeyKind, NumberedKey};
use crate::stage::{ActorInfo, ActorState, Core, LevelIndex, TimerKind, TimerState};
use crate::storage::{ActorId, Key, Slot};

pub(super) struct SceneWriter<'a> {
    core: &'a Core,
    pub values: ValueWriter<'a>,
    pub warnings: Warnings,
    scene: Scene,
    /// The position of each level in the scene.
    pub levels: FxHashMap<LevelIndex, u32>,
    methods: FxHashMap<&'static str, u32>,
}

impl<'a> SceneWriter<'a> {
    pub fn new(core: &'a Core) -> Self {
        Self {
            core,
            values: ValueWriter::new(core),
            warnings: Warnings::default(),
            scene: Scene {
                now: core.state.clock.state().now,
                ..Scene::default()
            },
            levels: FxHashMap::default(),
            methods: FxHashMap::default(),
        }
    }

    /// Adds a level, without its actors.
    pub fn level(&mut self, level: LevelIndex) -> Result<(), SaveError> {
        let core = self.core;
        let archetypes = core.archetypes_of(level).iter();
        let archetypes = archetypes
            .map(|it| self.values.archetype(it))
            .collect::<Result<_, _>>()?;
        let shared = core
            .shared_objects_of(level)
            .into_iter()
            .filter_map(|(file, name, key)| {
                Some((file, name, self.values.number_of(KeyKind::Object, key)?))
            });
        self.levels.insert(level, self.scene.levels.len() as u32);
        self.scene.levels.push(LevelRow {
            place: Place::of(core.state.levels.id(level).0),
            archetypes,
            shared_objects: shared.collect(),
        });
        Ok(())
    }

    /// Adds actors of the scene's levels, in order of arrival. A child whose parent is not among
    /// those that pass `is_saved` is written detached.
    pub fn actors(
        &mut self,
        actors: &[Slot],
        is_saved: impl Fn(Slot) -> bool,
    ) -> Result<(), SaveError> {
        let core = self.core;
        let table = &core.state.actors;
        let mut values = Vec::new();
        self.scene.actors.reserve(actors.len() * 96);
        for (position, &slot) in (0..).zip(actors) {
            values.clear();
            let info = ActorInfo { core, slot };
            let link = table.links().link_of(slot).filter(|it| is_saved(it.parent));
            let progress = match info.state() {
                ActorState::Playing => Progress::Playing,
                ActorState::Created if !table.is_constructed_in_file(slot) => Progress::Loaded,
                _ => Progress::Constructed,
            };
            let row = ActorRow {
                place: Place::of(info.id().0),
                serial: table.serial_of(slot),
                level: self.levels[&table.level_of(slot)],
                shape: self.values.actor(slot, &mut values)?,
                name: table.given_name(slot),
                origin: info.origin().into(),
                progress,
                transform: match link {
                    Some(_) => table.relative_transform(slot).into(),
                    None => table.transform(slot).into(),
                },
                owner: self.number_of(info.owner()),
                instigator: self.number_of(info.instigator()),
                link: link.and_then(|link| {
                    Some(LinkRow {
                        parent: self.number_of(core.id_of(link.parent))?,
                        destroy_with_parent: link.destroy_with_parent,
                        attached_by: self.number_of(link.attached_by),
                        order: table.links().order_of(slot)?,
                    })
                }),
                ticks: core.saved_ticks(slot),
                extras: self.extras(slot),
                values: &values,
            };
            encode(&row, &mut self.scene.actors);
            self.timers_of_actor(slot, position);
        }
        Ok(())
    }

    fn number_of(&mut self, actor: ActorId) -> Option<u32> {
        self.values.number_of(KeyKind::Actor, actor.0)
    }

    fn extras(&mut self, slot: Slot) -> Option<Box<Extras>> {
        let table = &self.core.state.actors;
        let labels = Labels::capture(self.core, slot);
        let lineage = table.lineage(slot);
        let keep_on_travel = table.is_kept_on_travel(slot);
        if labels.is_none()
            && lineage.is_none()
            && table.added_of(slot).is_empty()
            && !keep_on_travel
        {
            return None;
        }
        let labels = *labels.unwrap_or_default();
        let texts = |tags: Vec<Arc<str>>| tags.iter().map(|it| it.to_string()).collect();
        let registered = lineage.into_iter().flat_map(|it| &it.remade_actors);
        let extras = Extras {
            components: table
                .parts(slot)
                .filter_map(|it| it.0.added_number())
                .collect(),
            tags: texts(labels.tags),
            removed_tags: texts(labels.removed_tags),
            constructed_tags: texts(labels.constructed_tags),
            folder: labels.folder.as_deref().map(str::to_owned),
            keep_on_travel,
            constructed_by: lineage.and_then(|it| self.number_of(it.constructed_by)),
            registered_by: lineage.and_then(|it| self.number_of(it.registered_by)),
            respawned_by: lineage.and_then(|it| self.number_of(it.respawned_by)),
            registered: registered.filter_map(|it| self.number_of(it.1)).collect(),
        };
        (extras != Extras::default()).then(|| Box::new(extras))
    }

    fn timers_of_actor(&mut self, slot: Slot, position: u32) {
        let state = &self.core.state;
        if state.life_span_left(slot) == Some(None) {
            self.scene.timers.push(TimerRow {
                owner: OwnerRow::Part(position, 0),
                method: None,
                due: u64::MAX,
                period: None,
                serial: 0,
            });
        }
        for (part, timer) in state.timers_of_actor(slot) {
            let mut parts = (0..).zip(state.actors.parts(slot));
            let Some((at, (_, class))) = parts.find(|it| it.1.0 == part) else {
                continue;
            };
            self.timer(OwnerRow::Part(position, at), class, timer, || {
                let actor = state.actors.name_of(slot);
                let component = state.actors.component_name(slot, part);
                component.map_or_else(|| actor.to_string(), |it| format!("{actor}.{it}"))
            });
        }
    }

    /// Adds a timer of an object of `class` or, if it cannot be saved, a warning.
    pub fn timer(
        &mut self,
        owner: OwnerRow,
        class: &Class,
        timer: TimerState,
        name: impl Fn() -> String,
    ) {
        let method = match timer.kind {
            TimerKind::LifeSpan => None,
            TimerKind::Listed(method) => {
                let name = class.saved_timers()[usize::from(method)].name();
                Some(*self.methods.entry(name).or_insert_with(|| {
                    self.scene.methods.push(name.to_owned());
                    self.scene.methods.len() as u32 - 1
                }))
            }
            TimerKind::Unlisted => {
                return self.warnings.add(|| SaveWarning::Timer {
                    owner: name(),
                    class: class.name().to_owned(),
                });
            }
        };
        self.scene.timers.push(TimerRow {
            owner,
            method,
            due: timer.due,
            period: timer.period,
            serial: timer.serial,
        });
    }

    /// Completes the scene. `add_object` is called once for each living object that has been
    /// referred to, and returns its position. It may write more values.
    pub fn finish(
        mut self,
        mut add_object: impl FnMut(&mut ValueWriter<'a>, Key) -> Result<u32, SaveError>,
    ) -> Result<(Scene, Warnings), SaveError> {
        let state = &self.core.state;
        let world = self.core.arena().world();
        while let Some(&NumberedKey { kind, key, .. }) = self
            .values
            .references
            .keys
            .entries
            .get(self.scene.keys.len())
        {
            self.scene.keys.push(match kind {
                KeyKind::Actor => KeyRow::Actor(Place::in_world(key, world)),
                KeyKind::Level => KeyRow::Level(Place::in_world(key, world)),
                KeyKind::Timer => KeyRow::Timer(state.serial_of_timer(key)),
                KeyKind::Object if state.objects.get(key).is_err() => KeyRow::Object(None),
                KeyKind::Object => KeyRow::Object(Some(add_object(&mut self.values, key)?)),
            });
        }
        self.values.finish(&mut self.scene)?;
        Ok((self.scene, self.warnings))
    }
}

impl Core {
    /// Whether a saved game or a kept level holds this living actor.
    pub(super) fn is_in_saved_game(&self, slot: Slot) -> bool {
        self.state.actors.is_visible(slot) && !self.is_left_out(slot)
    }
}
