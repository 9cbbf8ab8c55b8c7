//! A saved game as text, for people to read and compare.

use std::collections::HashMap;
use std::fmt::{self, Write};

use super::SaveGame;
use super::format::{ActorRow, KeyRow, OwnerRow, Place, Scene, ShapeRow};
use crate::reflect::value::Tape;
use crate::reflect::{ClassRef, KeyTable};
use crate::stage::Transform;

impl SaveGame {
    /// What it holds, for a person to read, or to compare with another save. Each value has a line
    /// of its own. The text may change between releases, and cannot be loaded.
    pub fn to_text(&self) -> String {
        let mut text = String::new();
        if self.print(&mut text).is_err() {
            text.push_str("\nThe rest is damaged.\n");
        }
        text
    }

    fn print(&self, out: &mut String) -> fmt::Result {
        let game = &*self.game;
        let clock = game.clock;
        writeln!(out, "note: {:?}", self.note())?;
        writeln!(
            out,
            "frame: {}\ntime: {} s",
            clock.frame,
            seconds(clock.now)
        )?;
        writeln!(
            out,
            "paused: {}\ntime dilation: {}",
            clock.paused, clock.dilation
        )?;
        writeln!(out, "generator: {:x?}", game.random)?;
        game.warnings
            .iter()
            .try_for_each(|it| writeln!(out, "warning: {it}"))?;

        let objects = game.objects.iter().map(|(object, values)| {
            let class = game
                .scene
                .shapes
                .get(values.shape as usize)
                .map_or("", |it| &it.class);
            (object.name.as_deref())
                .map_or_else(|| format!("{}#{}", short(class), object.serial), short)
        });
        let objects = Vec::from_iter(objects);
        let mut printer = Printer::new(&game.scene, &objects, out)?;
        for (at, values) in (0..).zip(&game.subsystems) {
            let shape = printer.shape(values.shape)?;
            writeln!(printer.out, "\nsubsystem {:?}", short(&shape.class))?;
            printer.values(shape, &values.bytes)?;
            printer.timers((true, at), shape)?;
        }
        for ((_, values), name) in game.objects.iter().zip(&objects) {
            let shape = printer.shape(values.shape)?;
            writeln!(printer.out, "\nobject {name:?}: {}", short(&shape.class))?;
            printer.values(shape, &values.bytes)?;
        }
        printer.levels(|at| {
            format!(
                "level {at} {:?}",
                game.streams.path_of(at).unwrap_or_default()
            )
        })?;
        for kept in &game.kept {
            let name_of = |&number: &u32| match game.scene.keys.get(number as usize) {
                Some(&KeyRow::Object(Some(at))) => {
                    objects.get(at as usize).cloned().unwrap_or_default()
                }
                _ => String::new(),
            };
            let objects = Vec::from_iter(kept.objects.iter().map(name_of));
            let mut printer = Printer::new(&kept.scene, &objects, out)?;
            printer.absent_actor = "#elsewhere";
            printer.levels(|_| format!("kept level {:?}", short(&kept.key)))?;
        }
        Ok(())
    }
}

struct Printer<'a> {
    scene: &'a Scene,
    objects: &'a [String],
    actors: Vec<ActorRow<'a>>,
    by_place: HashMap<Place, usize>,
    /// The positions of the timers of each owner: whether that is a subsystem, and its position.
    timers: HashMap<(bool, u32), Vec<usize>>,
    /// What stands for an actor of the same world that is not in the scene.
    absent_actor: &'static str,
    out: &'a mut String,
}

impl<'a> Printer<'a> {
    fn new(
        scene: &'a Scene,
        objects: &'a [String],
        out: &'a mut String,
    ) -> Result<Self, fmt::Error> {
        let actors: Vec<_> = scene
            .actor_rows()
            .collect::<Option<_>>()
            .ok_or(fmt::Error)?;
        let mut timers = HashMap::<_, Vec<_>>::new();
        for (at, timer) in scene.timers.iter().enumerate() {
            let owner = match timer.owner {
                OwnerRow::Part(actor, _) => (false, actor),
                OwnerRow::Subsystem(subsystem) => (true, subsystem),
            };
            timers.entry(owner).or_default().push(at);
        }
        Ok(Self {
            scene,
            objects,
            by_place: actors
                .iter()
                .enumerate()
                .map(|(at, it)| (it.place, at))
                .collect(),
            actors,
            timers,
            absent_actor: "#gone",
            out,
        })
    }

    fn shape(&self, shape: u32) -> Result<&'a ShapeRow, fmt::Error> {
        self.scene.shapes.get(shape as usize).ok_or(fmt::Error)
    }

    fn levels(&mut self, heading: impl Fn(usize) -> String) -> fmt::Result {
        let mut in_order = Vec::from_iter(0..self.actors.len());
        in_order.sort_by_key(|&at| self.actors[at].level);
        let mut in_order = in_order.into_iter().peekable();
        for (position, level) in self.scene.levels.iter().enumerate() {
            writeln!(self.out, "\n{}", heading(position))?;
            for archetype in &level.archetypes {
                let shape = self.shape(archetype.values.shape)?;
                let name = short(shape.archetype.as_deref().unwrap_or_default());
                writeln!(self.out, "\narchetype {name:?}: {}", short(&shape.class))?;
                self.values(shape, &archetype.values.bytes)?;
            }
            while let Some(at) = in_order.next_if(|&at| self.actors[at].level as usize == position)
            {
                self.actor(at)?;
            }
        }
        Ok(())
    }

    fn actor_name(&self, at: usize) -> String {
        let row = &self.actors[at];
        let class = self.shape(row.shape).map_or("", |it| &it.class);
        row.name
            .map_or_else(|| format!("{}_{}", short(class), row.serial), short)
    }

    fn actor(&mut self, at: usize) -> fmt::Result {
        let row = &self.actors[at];
        let shape = self.shape(row.shape)?;
        let class = short(shape.archetype.as_ref().unwrap_or(&shape.class));
        let mut text = format!("\nactor {:?}: {class}\n", self.actor_name(at));
        let Transform {
            translation,
            rotation,
            scale,
        } = row.transform.into();
        writeln!(text, "    transform: {translation}, {rotation}, {scale}")?;
        let parent = row.link.map(|it| it.parent);
        for (relation, key) in [
            ("parent", parent),
            ("owner", row.owner),
            ("instigator", row.instigator),
        ] {
            if let Some(key) = key {
                writeln!(
                    text,
                    "    {relation}: {:?}",
                    self.key_name(key as usize).unwrap_or_default()
                )?;
            }
        }
        if let Some(extras) = row
            .extras
            .as_ref()
            .filter(|it| !it.tags.is_empty() || !it.removed_tags.is_empty())
        {
            writeln!(
                text,
                "    tags: {:?}, without {:?}",
                extras.tags, extras.removed_tags
            )?;
        }
        for &(part, tick) in &row.ticks {
            let switch = if tick.is_off { "off" } else { "on" };
            writeln!(
                text,
                "    {}tick: {switch}, {} s since the last",
                prefix(shape, part),
                seconds(tick.waited)
            )?;
        }
        let values = row.values;
        self.out.push_str(&text);
        self.values(shape, values)?;
        self.timers((false, at as u32), shape)
    }

    fn values(&mut self, shape: &ShapeRow, mut bytes: &[u8]) -> fmt::Result {
        let mut tape = Tape::default();
        for path in &shape.paths {
            tape.clear();
            bytes = tape.decode(bytes).ok_or(fmt::Error)?;
            let value = tape.root().renamed(|text| match ClassRef::number_in(text) {
                Some(at) => {
                    let (class, archetype) = self.scene.class_refs.get(at)?;
                    Some(
                        archetype
                            .as_ref()
                            .or(class.as_ref())
                            .map_or("#null".to_owned(), |it| short(it)),
                    )
                }
                None => self.key_name(KeyTable::number_in(text)?),
            });
            writeln!(
                self.out,
                "    {:?}: {}",
                short(path),
                value.root().to_text()
            )?;
        }
        Ok(())
    }

    fn key_name(&self, number: usize) -> Option<String> {
        let name = match *self.scene.keys.get(number)? {
            KeyRow::Actor(place) => place.map(|it| match self.by_place.get(&it) {
                Some(&at) => self.actor_name(at),
                None => self.absent_actor.to_owned(),
            }),
            KeyRow::Object(at) => at.and_then(|it| self.objects.get(it as usize).cloned()),
            KeyRow::Level(place) => {
                place.map(|Place(slot, generation)| format!("#level {slot}v{generation}"))
            }
            KeyRow::Timer(serial) => serial.map(|it| format!("#timer {it}")),
        };
        Some(name.unwrap_or_else(|| "#gone".to_owned()))
    }

    fn timers(&mut self, owner: (bool, u32), shape: &ShapeRow) -> fmt::Result {
        for timer in self
            .timers
            .get(&owner)
            .into_iter()
            .flatten()
            .map(|&at| &self.scene.timers[at])
        {
            let left = seconds(timer.due.saturating_sub(self.scene.now));
            let Some(method) = timer.method else {
                match timer.due {
                    u64::MAX => writeln!(self.out, "    life span: none")?,
                    _ => writeln!(self.out, "    life span: {left} s")?,
                }
                continue;
            };
            let method = short(self.scene.methods.get(method as usize).ok_or(fmt::Error)?);
            let part = match timer.owner {
                OwnerRow::Part(_, part) => prefix(shape, part),
                OwnerRow::Subsystem(_) => String::new(),
            };
            let period = timer
                .period
                .map(|it| format!(", then every {} s", seconds(it)));
            writeln!(
                self.out,
                "    timer {}: {part}{method} in {left} s{}",
                timer.serial,
                period.unwrap_or_default()
            )?;
        }
        Ok(())
    }
}

/// What stands before a name that belongs to the part at this position, as in `health.`.
fn prefix(shape: &ShapeRow, part: u32) -> String {
    let name =
        (part as usize)
            .checked_sub(1)
            .and_then(|at| match at.checked_sub(shape.declared.len()) {
                None => shape.declared.get(at),
                Some(added) => shape.added.get(added).map(|it| &it.0),
            });
    name.map(|it| short(it) + ".").unwrap_or_default()
}

/// A name is printed once for each use, so a very long one is cut, and cannot multiply the text.
fn short(name: &str) -> String {
    match &name[..name.floor_char_boundary(200)] {
        whole if whole.len() == name.len() => whole.to_owned(),
        start => format!("{start}…"),
    }
}

fn seconds(nanos: u64) -> f64 {
    nanos as f64 / 1e9
}
