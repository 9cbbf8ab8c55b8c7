//! Finds where a resumed world differs from the one that was saved.

use rustc_hash::FxHashSet;

use super::write_values::properties;
use crate::level::snapshot::Composition;
use crate::reflect::value::{Item, Tape};
use crate::reflect::{
    ClassRef, DirectoryMode, KeyKind, KeyTable, NumberedKey, PropertyValue, Reference, References,
};
use crate::stage::{ActorInfo, Core, Instance, TimerKind};
use crate::storage::{ActorId, Key, Slot};

/// The first thing that differs between a world and its resumed copy.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Difference {
    /// The resume has spawned an actor that the save holds, or once held.
    #[error(
        "the resume has spawned `{actor}` a second time; skip that spawn if `ctx.is_resuming()`, or make it `transient()`"
    )]
    #[non_exhaustive]
    SpawnedTwice {
        /// Its name in the resumed world.
        actor: String,
    },
    /// Only the resumed world has this actor.
    #[error(
        "only the resumed world has `{actor}`; what spawns or destroys it depends on something that is not saved"
    )]
    #[non_exhaustive]
    ExtraActor {
        /// Its name in the resumed world.
        actor: String,
    },
    /// Only the original world has this actor.
    #[error(
        "the resumed world lacks `{actor}`; what spawns or destroys it depends on something that is not saved"
    )]
    #[non_exhaustive]
    MissingActor {
        /// Its name in the original world.
        actor: String,
    },
    /// A value differs.
    #[error(
        "`{path}` of `{entry}` is {}, but {} after the resume; a hook has reset it, or it depends on something that is no property",
        excerpt(original, resumed),
        excerpt(resumed, original)
    )]
    #[non_exhaustive]
    Value {
        /// The actor, object or subsystem, or `the world`.
        entry: String,
        /// The path of a property, or a word such as `transform`, `tags` or `generator`.
        path: String,
        /// The value in the world that was saved, as text.
        original: String,
        /// The value in the world that has loaded the save.
        resumed: String,
    },
}

/// `text` or, if that is too long to read, the part around its first difference from `other`.
fn excerpt(text: &str, other: &str) -> String {
    const MOST: usize = 200;
    let length = text.chars().count();
    if length <= MOST {
        return text.to_owned();
    }
    let same = text.chars().zip(other.chars()).take_while(|(a, b)| a == b);
    let start = same.count().saturating_sub(MOST / 4);
    let part = String::from_iter(text.chars().skip(start).take(MOST));
    let before = if start > 0 { "`…" } else { "" };
    let after = if start + MOST < length { "…`" } else { "" };
    format!("{before}{part}{after}")
}

/// What one of the two worlds has, listed so that equal positions are counterparts.
struct Side<'a> {
    core: &'a Core,
    actors: Vec<Slot>,
    objects: Vec<Key>,
    /// Gives counterparts the same numbers, which are those below `paired`.
    references: References,
    paired: usize,
    tape: Tape,
}

impl Core {
    /// Compares all that a save would hold. `spawned_from` is the first serial number that the save
    /// does not have, and `has_ticked` says whether a frame has run since.
    pub fn compare_with_resumed(
        &self,
        resumed: &Self,
        spawned_from: u64,
        has_ticked: bool,
    ) -> Result<(), Difference> {
        let mut sides = [self, resumed].map(Side::new);
        compare_actor_lists(&sides, spawned_from, has_ticked)?;
        // An object that has kept its place is the same one. The others pair up in order of making.
        let places = sides
            .each_ref()
            .map(|side| FxHashSet::from_iter(side.objects.iter().map(|&it| side.identity_of(it))));
        for (side, other) in sides.iter_mut().zip(places.iter().rev()) {
            let mut objects = std::mem::take(&mut side.objects);
            objects
                .sort_by_key(|&it| (!other.contains(&side.identity_of(it)), side.identity_of(it)));
            side.objects = objects;
            side.number_keys();
        }
        for at in 0..sides[0].actors.len() {
            compare_actors(&mut sides, at)?;
        }
        let [ours, theirs] = [self, resumed].map(|it| Vec::from_iter(it.saved_subsystems()));
        let names = |all: &[&dyn Instance]| Vec::from_iter(all.iter().map(|it| it.class().name()));
        compare("the world", "subsystems", [names(&ours), names(&theirs)])?;
        for (ours, theirs) in ours.into_iter().zip(theirs) {
            compare_values(
                &mut sides,
                [ours, theirs],
                &|| ours.class().name().to_owned(),
                "",
            )?;
        }
        compare(
            "the world",
            "objects",
            sides.each_ref().map(|it| it.objects.len()),
        )?;
        for at in 0..sides[0].objects.len() {
            let name = self
                .state
                .objects
                .describe(sides[0].objects[at])
                .map(|it| it.2)
                .unwrap_or_default();
            if let [Ok(ours), Ok(theirs)] = sides
                .each_ref()
                .map(|it| it.core.state.objects.get(it.objects[at]))
            {
                compare(&name, "class", [ours.class(), theirs.class()])?;
                compare_values(&mut sides, [ours, theirs], &|| name.clone(), "")?;
            }
        }
        let cores = [self, resumed];
        compare(
            "the world",
            "levels",
            cores.map(|it| it.state.levels.listed().count()),
        )?;
        compare(
            "the world",
            "kept levels",
            cores.map(|it| Vec::from_iter(it.kept_keys())),
        )?;
        compare("the world", "clock", cores.map(|it| it.state.clock.state()))?;
        compare(
            "the world",
            "generator",
            cores.map(|it| it.state.random.state()),
        )
    }
}

impl<'a> Side<'a> {
    fn new(core: &'a Core) -> Self {
        let mut actors = core.in_order_of_arrival(core.state.levels.listed());
        actors.retain(|&slot| core.is_in_saved_game(slot));
        let mut found = References::tracing();
        let parts = actors.iter().flat_map(|&slot| {
            core.state
                .actors
                .parts(slot)
                .filter_map(move |(part, _)| core.part(slot, part).ok())
        });
        // A value that fails to serialize does so again when it is compared.
        parts
            .chain(core.saved_subsystems())
            .for_each(|it| _ = it.trace(&mut found));
        let mut objects = FxHashSet::default();
        while let Some(reference) = found.unnamed.pop() {
            if let Reference::Object(key) = reference
                && let Ok(object) = core.state.objects.get(key)
                && objects.insert(key)
            {
                _ = object.trace(&mut found);
            }
        }
        let mut references = core.directory();
        references.mode = DirectoryMode::SavingGame;
        Self {
            core,
            actors,
            objects: objects.into_iter().collect(),
            references,
            paired: 0,
            tape: Tape::default(),
        }
    }

    /// The serial number and the name of an object's class.
    fn identity_of(&self, object: Key) -> Option<(u64, &'static str)> {
        self.core
            .state
            .objects
            .describe(object)
            .map(|(class, serial, _)| (serial, class.name()))
    }

    fn number_keys(&mut self) {
        let core = self.core;
        let state = &core.state;
        let keys = &mut self.references.keys;
        self.actors
            .iter()
            .for_each(|&it| _ = keys.number_of(KeyKind::Actor, core.id_of(it).0));
        self.objects
            .iter()
            .for_each(|&it| _ = keys.number_of(KeyKind::Object, it));
        state
            .levels
            .listed()
            .for_each(|it| _ = keys.number_of(KeyKind::Level, state.levels.id(it).0));
        let timers = (self
            .actors
            .iter()
            .flat_map(|&it| state.timers_of_actor(it))
            .map(|it| it.1))
        .chain(
            core.saved_subsystems()
                .flat_map(|it| state.timers_of_subsystem(it.class())),
        );
        for timer in timers.filter(|it| matches!(it.kind, TimerKind::Listed(_))) {
            keys.number_of(KeyKind::Timer, timer.id.key());
        }
        self.paired = keys.entries.len();
    }

    fn name_of(&self, at: usize) -> String {
        self.core.state.actors.name_of(self.actors[at]).into_owned()
    }

    /// What a key is compared by. One without a counterpart only has to be alive or dead in both.
    fn compared_name(&self, number: usize) -> String {
        let entry = self.references.keys.entries.get(number);
        let is_alive = |it: &NumberedKey| {
            it.kind == KeyKind::Actor && self.core.arena().resolve(it.key).is_some()
        };
        match number < self.paired {
            true => format!("#{number}"),
            false if entry.is_some_and(is_alive) => "#transient".to_owned(),
            false => "#gone".to_owned(),
        }
    }

    /// What a person would call the key with this number.
    fn shown_name(&self, number: usize) -> String {
        let state = &self.core.state;
        match self.references.keys.entries[..self.paired].get(number) {
            None => self.compared_name(number),
            Some(it) => match it.kind {
                KeyKind::Actor => state.actors.name_of(ActorId(it.key).slot()).into_owned(),
                KeyKind::Object => state
                    .objects
                    .describe(it.key)
                    .map(|it| it.2)
                    .unwrap_or_default(),
                KeyKind::Level => format!("#level {}", it.key.slot),
                KeyKind::Timer => format!("#timer {number}"),
            },
        }
    }

    /// The value on the tape, with names in place of the numbers of keys and classes.
    fn with_names(&self, name: fn(&Self, usize) -> String) -> Tape {
        self.tape
            .root()
            .renamed(|text| match ClassRef::number_in(text) {
                Some(at) => {
                    let class = self.references.copied_classes.get(at)?;
                    let name = class.archetype().or(class.class().map(|it| it.name()));
                    Some(name.unwrap_or("#null").to_owned())
                }
                None => Some(name(self, KeyTable::number_in(text)?)),
            })
    }

    /// Puts `value` on the tape.
    fn write(&mut self, value: &dyn PropertyValue) {
        self.tape.clear();
        if let Err(error) = self.references.scope(|| value.write(&mut self.tape)) {
            self.tape.clear();
            self.tape
                .push_text(Item::Str, &format!("cannot be written: {error}"));
        }
    }
}

/// Actors of the save pair up by serial number, and later ones by their order.
fn compare_actor_lists(
    [ours, theirs]: &[Side<'_>; 2],
    spawned_from: u64,
    has_ticked: bool,
) -> Result<(), Difference> {
    let identity = |side: &Side<'_>, at: usize| {
        let actors = &side.core.state.actors;
        side.actors
            .get(at)
            .map(|&it| (actors.serial_of(it).min(spawned_from), actors.class_of(it)))
    };
    let count = ours.actors.len().max(theirs.actors.len());
    let Some(at) = (0..count).find(|&at| identity(ours, at) != identity(theirs, at)) else {
        return Ok(());
    };
    let is_missing = match (identity(ours, at), identity(theirs, at)) {
        (Some(a), Some(b)) if a.0 != b.0 => a.0 < b.0,
        _ => ours.actors.len() >= theirs.actors.len(),
    };
    Err(match is_missing {
        true => Difference::MissingActor {
            actor: ours.name_of(at),
        },
        false if has_ticked => Difference::ExtraActor {
            actor: theirs.name_of(at),
        },
        false => Difference::SpawnedTwice {
            actor: theirs.name_of(at),
        },
    })
}

fn compare_actors(sides: &mut [Side<'_>; 2], at: usize) -> Result<(), Difference> {
    let actors = sides.each_ref().map(|it| ActorInfo {
        core: it.core,
        slot: it.actors[at],
    });
    let name = &*actors[0].name();
    let compositions = actors.map(|it| Composition::capture(it.core, it.slot));
    let added = compositions
        .each_ref()
        .map(|it| Vec::from_iter(it.added_names().map(|(name, class)| (name, class.name()))));
    compare(name, "components", added)?;
    let [ours, theirs] = actors.map(|it| it.core.state.actors.parts(it.slot));
    for ((our_part, _), (their_part, _)) in ours.zip(theirs) {
        let [ours, theirs] = actors;
        if let (Ok(a), Ok(b)) = (
            ours.core.part(ours.slot, our_part),
            theirs.core.part(theirs.slot, their_part),
        ) {
            let component = ours.core.state.actors.component_name(ours.slot, our_part);
            let prefix = component.map(|it| it + ".").unwrap_or_default();
            compare_values(sides, [a, b], &|| name.to_owned(), &prefix)?;
        }
    }
    let transforms = actors.map(|it| it.core.state.actors.transform(it.slot));
    if !transforms[0].is_same_as(&transforms[1]) {
        return Err(different(
            name,
            "transform",
            transforms.map(|it| format!("`{it:?}`")),
        ));
    }
    compare(
        name,
        "tags",
        actors.map(|it| it.core.state.actors.tags_of(it.slot)),
    )?;
    let parent = |it: ActorInfo<'_>| -> ActorId {
        it.core
            .state
            .actors
            .links()
            .parent_of(it.slot)
            .map(|slot| it.core.id_of(slot))
            .into()
    };
    let relations = [
        ("parent", actors.map(parent)),
        ("owner", actors.map(|it| it.owner())),
        ("instigator", actors.map(|it| it.instigator())),
    ];
    for (path, related) in relations {
        compare_value(sides, [&related[0], &related[1]])
            .map_err(|texts| different(name, path, texts))?;
    }
    Ok(())
}

/// Compares the properties of two instances of one class.
fn compare_values(
    sides: &mut [Side<'_>; 2],
    [ours, theirs]: [&dyn Instance; 2],
    name: &dyn Fn() -> String,
    prefix: &str,
) -> Result<(), Difference> {
    for (property, values) in ours
        .class()
        .properties()
        .iter()
        .zip(properties(ours).zip(properties(theirs)))
    {
        compare_value(sides, values.into())
            .map_err(|texts| different(&name(), &format!("{prefix}{}", property.name()), texts))?;
    }
    Ok(())
}

/// The error has both values as text.
fn compare_value(
    sides: &mut [Side<'_>; 2],
    values: [&dyn PropertyValue; 2],
) -> Result<(), [String; 2]> {
    sides
        .iter_mut()
        .zip(values)
        .for_each(|(side, value)| side.write(value));
    let [ours, theirs] = sides.each_ref().map(|it| it.tape.root());
    let has_numbers = ours
        .descendants()
        .any(|it| it.word().is_some_and(|it| it.starts_with('#')));
    // A map without an order was sorted by numbers that differ, which a digest does not mind.
    let digest = |it: &Side<'_>| it.with_names(Side::compared_name).root().digest();
    match has_numbers {
        false if ours.is_same_as(theirs) => Ok(()),
        true if digest(&sides[0]) == digest(&sides[1]) => Ok(()),
        _ => Err(sides
            .each_ref()
            .map(|it| format!("`{}`", it.with_names(Side::shown_name).root().to_text()))),
    }
}

fn compare<T: PartialEq + std::fmt::Debug>(
    entry: &str,
    path: &str,
    values: [T; 2],
) -> Result<(), Difference> {
    match values[0] == values[1] {
        true => Ok(()),
        false => Err(different(entry, path, values.map(|it| format!("`{it:?}`")))),
    }
}

fn different(entry: &str, path: &str, [original, resumed]: [String; 2]) -> Difference {
    Difference::Value {
        entry: entry.to_owned(),
        path: path.to_owned(),
        original,
        resumed,
    }
}
