//! Describes all of a world's state through the public API, with names in place of handles.

use std::collections::{BTreeMap, BTreeSet};

use lifecycle_core::StreamingVolume;
use lifecycle_core::prelude::*;

use super::classes::*;
use super::journal::period;

pub struct Census<'a> {
    world: &'a World,
    pub lines: Vec<String>,
    /// The situations that a save of this world would have to deal with.
    pub features: BTreeSet<&'static str>,
    /// The notes in the order in which they were found, and the position of each.
    notes: Vec<Gc<Note>>,
    positions: BTreeMap<Gc<Note>, usize>,
}

impl<'a> Census<'a> {
    /// It also tells the notes that it reaches that they are alive.
    pub fn of(world: &'a World) -> Self {
        let mut census = Self {
            world,
            lines: Vec::new(),
            features: BTreeSet::new(),
            notes: Vec::new(),
            positions: BTreeMap::new(),
        };
        census.add_world();
        world.actors().for_each(|it| census.add_actor(it));
        census.add_properties();
        census.add_notes();
        census
    }

    fn feature(&mut self, name: &'static str, is_there: bool) {
        self.features.extend(is_there.then_some(name));
    }

    fn actor(&self, actor: impl Into<ActorId>) -> String {
        let actor = actor.into();
        match self.world.info(actor) {
            Ok(info) => format!("{}:{}", self.level(info.level()), info.name()),
            Err(_) if actor.is_null() => "null".into(),
            Err(_) => "dead".into(),
        }
    }

    fn actors(&self, actors: impl IntoIterator<Item = impl Into<ActorId>>) -> String {
        Vec::from_iter(actors.into_iter().map(|it| self.actor(it))).join(" ")
    }

    fn level(&self, level: LevelId) -> String {
        match self.world.levels().position(|it| it == level) {
            Some(position) => position.to_string(),
            None if level.is_null() => "null".into(),
            None => format!("{:?}", self.world.stream_progress(level)),
        }
    }

    fn note(&mut self, note: Gc<Note>) -> String {
        if self.world.object(note).is_err() {
            return if note.is_null() { "null" } else { "dead" }.into();
        }
        let position = self.positions.entry(note).or_insert_with(|| {
            self.notes.push(note);
            self.notes.len() - 1
        });
        format!("note {position}")
    }

    fn add_world(&mut self) {
        let world = self.world;
        let kept = Vec::from_iter(world.kept_states());
        let levels = world.levels();
        let levels =
            Vec::from_iter(levels.map(|it| (world.level_path(it), world.stream_progress(it))));
        self.feature("saved: paused", world.is_paused());
        self.feature("saved: dilated", world.time_dilation() != 1.0);
        self.feature("saved: a kept level", !kept.is_empty());
        self.feature("saved: a streamed level", levels.len() > 1);
        self.lines.push(format!(
            "frame {}, time {:?}, paused {}, dilation {}, levels {levels:?}, kept {kept:?}, players [{}]",
            world.frame(),
            world.time(),
            world.is_paused(),
            world.time_dilation(),
            self.actors(world.with_tag("player")),
        ));
    }

    fn add_actor(&mut self, actor: ActorId) {
        let world = self.world;
        let info = world.info(actor).unwrap();
        self.features.insert(info.class().name());
        let parent = world.parent_of(actor);
        let parents_level = parent.map(|it| world.info(it).unwrap().level());
        self.feature(
            "saved: a link across levels",
            parents_level.is_some_and(|it| it != info.level()),
        );
        self.feature("saved: an archetype's instance", info.archetype().is_some());
        // No construction is running when a flame is spawned again.
        let maker = Some(info.constructed_by()).filter(|_| !info.is_transient());
        let (at, relative) = (
            world.transform_of(actor),
            world.relative_transform_of(actor),
        );
        let numbers = |it: Transform| {
            (
                it.translation.to_array(),
                it.rotation.to_array(),
                it.scale.to_array(),
            )
        };
        self.lines.push(format!(
            "{} is {} {:?}, {:?}, {:?}, in {:?}, tags {:?}, components {:?}, owner, instigator, maker and parent [{}], children [{}], at {:?}, relative {:?}",
            self.actor(actor),
            info.class().name(),
            info.archetype(),
            info.state(),
            info.origin(),
            info.folder(),
            Vec::from_iter(world.tags_of(actor)),
            Vec::from_iter(info.components().map(|it| it.0)),
            self.actors([info.owner(), info.instigator(), maker.into(), parent.into()]),
            self.actors(world.children_of(actor)),
            at.map(numbers),
            parent.map(|_| relative.map(numbers)),
        ));
    }

    fn add_properties(&mut self) {
        let world = self.world;
        macro_rules! actors {
            ($($class:ty),*) => {$(
                for (actor, it) in world.iter::<$class>() {
                    self.add_mind(&self.actor(actor), &it.mind);
                }
            )*};
        }
        macro_rules! components {
            ($($class:ty),*) => {$(
                for (actor, it) in world.iter_components::<$class>() {
                    self.add_mind(&format!("{}.{}", self.actor(actor), stringify!($class)), &it.mind);
                }
            )*};
        }
        with_thinking_actors!(actors);
        components!(Gadget, Meter, Siren, Hull, Hangar);
        self.add_mind("Director", &world.subsystem::<Director>().unwrap().mind);
        self.add_mind("Career", &world.subsystem::<Career>().unwrap().mind);

        for (_, it) in world.iter::<Snail>() {
            self.lines.push(format!("weight {}", it.kit.weight));
        }
        for (_, it) in world.iter::<Chest<u64>>() {
            self.lines.push(format!("content {}", it.content));
        }
        for (_, it) in world.iter::<Torch>() {
            self.lines.push(format!("flame {}", self.actor(it.flame)));
        }
        for (_, hangar) in world.iter_components::<Hangar>() {
            let drones = hangar.drones;
            let has_lost_one = drones.iter().any(|&it| !world.is_alive(it));
            self.feature("saved: a hangar that has lost a drone", has_lost_one);
            let manifest = self.note(hangar.manifest);
            self.lines
                .push(format!("drones [{}], {manifest}", self.actors(drones)));
        }
        for (carrier, _) in world.iter::<Carrier>() {
            let has_none = world.find_component::<Hull>(carrier).is_none();
            self.feature("saved: a carrier that has lost its hull", has_none);
        }
        for (_, it) in world.iter::<StreamingVolume>() {
            self.feature("saved: a volume's level", it.streamed_level().is_some());
            let level = it.streamed_level().map(|it| self.level(it));
            self.lines.push(format!("volume holds {level:?}"));
        }
    }

    fn add_mind(&mut self, who: &str, mind: &Mind) {
        let world = self.world;
        let friends = Vec::from_iter(mind.friends.iter().map(|(&it, n)| (self.actor(it), n)));
        let note = self.note(mind.note);
        let notes = Vec::from_iter(mind.notes.iter().map(|(&it, n)| (self.note(it), n)));
        let timers = Vec::from_iter(mind.timers.iter().map(|&it| world.timer_remaining(it)));
        let dead_keys = friends.iter().filter(|it| it.0 == "dead").count();
        self.feature("saved: dead handles as keys", dead_keys > 1);
        self.feature("saved: objects as keys", notes.len() > 1);
        self.feature("saved: a timer's id", timers.iter().any(Option::is_some));
        self.feature("saved: an ended timer's id", timers.contains(&None));
        self.feature(
            "saved: a ClassRef to an archetype",
            mind.summons.archetype().is_some(),
        );
        self.feature(
            "saved: a level to come",
            world.stream_progress(mind.level) == Some(0.0),
        );
        self.lines.push(format!(
            "{who} has {}, target {}, friends {friends:?}, {note}, notes {notes:?}, summons {:?} {:?}, rival {}, level {}, timers {timers:?}",
            mind.number,
            self.actor(mind.target),
            mind.summons.class().map(|it| it.name()),
            mind.summons.archetype(),
            self.actor(mind.rival.resolve(world)),
            self.level(mind.level),
        ));
    }

    fn add_notes(&mut self) {
        let mut at = 0;
        while let Some(&key) = self.notes.get(at) {
            let note = self.world.object(key).unwrap();
            note.alive_in.set(period(self.world));
            let is_in_cycle = self.world.object(note.next).is_ok_and(|it| it.next == key);
            self.feature("saved: a cycle of objects", is_in_cycle && note.next != key);
            let next = self.note(note.next);
            let author = self.actor(note.author);
            self.lines.push(format!(
                "note {at} has {}, next {next}, by {author}",
                note.number
            ));
            at += 1;
        }
    }
}
