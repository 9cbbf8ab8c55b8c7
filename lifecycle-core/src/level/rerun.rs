//! Finds the actors whose entry says `constructed: true`, but whose construction gives something else.
//!
//! A game takes such an actor as the file has it, while an editor runs its `on_construction` again.
//! If the results differ, the editor shows another level than the game loads.

use std::collections::HashMap;
use std::fmt;

use super::LevelFile;
use super::property::{PropertyHolder, write_with_names};
use super::snapshot::{Composition, LifeSpan};
use crate::reflect::{LoadError, Member, Reference};
use crate::stage::{ActorInfo, AddedBy, Core, Hook, LevelIndex, seconds};
use crate::storage::{ActorId, Key, Slot};

/// What a file holds for each actor that it calls constructed.
pub(crate) struct ConstructedInFile(Vec<(ActorId, String, Description)>);

/// An actor that a rerun of its construction has made differ from its file.
pub(crate) struct RerunDifference {
    pub actor: String,
    /// The first thing that differs, as a clause.
    pub difference: String,
}

impl fmt::Display for RerunDifference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "a game loads `{}` as the file holds it, and the editor constructs it again: {}; \
             to make them agree, `convert` the level in the editor, and save it",
            self.actor, self.difference
        )
    }
}

impl LevelFile {
    /// Whether any of a file's own actors says `constructed: true`. In a prefab that has no effect.
    pub(crate) fn has_constructed_actors(&self) -> bool {
        let entries = &self.view().outline.entries;
        entries.iter().any(|it| it.attributes.constructed)
    }
}

impl ConstructedInFile {
    /// Describes the actors of a level that `load_hidden` has just made, before any is constructed.
    pub fn capture(core: &mut Core, level: LevelIndex) -> Self {
        let is_constructed = |slot| core.state.actors.is_constructed_in_file(slot);
        // An actor that another has constructed is described with that one.
        let actors: Vec<_> = (core.state.level(level).actors())
            .filter(|&slot| is_constructed(slot) && core.constructor_of(slot).is_none())
            .collect();
        let described = actors.into_iter().filter_map(|slot| {
            let name = core.state.actors.name_of(slot).into_owned();
            Some((core.id_of(slot), name, Description::of(core, slot)?))
        });
        Self(described.collect())
    }

    /// The actors that differ, in the order of the file, once the level has been constructed.
    pub fn compare(self, core: &mut Core) -> Vec<RerunDifference> {
        let differences = self.0.into_iter().filter_map(|(id, actor, in_file)| {
            let difference = match core.slot_of(id) {
                Ok(slot) => in_file.first_difference(&Description::of(core, slot)?)?,
                Err(_) => "it does not survive a rerun".to_owned(),
            };
            Some(RerunDifference { actor, difference })
        });
        differences.collect()
    }
}

/// An actor, what its construction has spawned, and the objects that those hold.
#[derive(Default)]
struct Description {
    facts: Vec<Fact>,
    /// A rerun makes new objects with new names, so an object is called after its position here.
    objects: Vec<Key>,
    object_positions: HashMap<Key, usize>,
}

/// One thing that can differ.
struct Fact {
    /// What it is about, in words that a rerun does not change: ``` `range` of `gate` ```.
    subject: String,
    value: String,
    /// It is about something that an `on_register` has made. A game runs that hook too.
    is_from_registration: bool,
}

impl Description {
    /// `None` if a serde impl has panicked.
    fn of(core: &mut Core, slot: Slot) -> Option<Self> {
        let class = core.state.actors.class_of(slot);
        core.run_guarded(Some(class), Hook::Serde, |core| {
            let mut description = Self::default();
            let mut family = core.with_constructed(slot);
            family.sort_by_cached_key(|&it| (it != slot, core.state.actors.name_of(it)));
            for actor in family {
                description.add_actor(core, actor);
            }
            let mut described = 0;
            while let Some(&object) = description.objects.get(described) {
                described += 1;
                description.add_object(core, object, described);
            }
            description
        })
    }

    fn add(&mut self, subject: String, value: String) {
        self.facts.push(Fact {
            subject,
            value,
            is_from_registration: false,
        });
    }

    fn add_actor(&mut self, core: &Core, slot: Slot) {
        let info = ActorInfo { core, slot };
        let name = format!("`{}`", info.name());
        let composition = Composition::capture(core, slot);
        let class = info.archetype().unwrap_or(composition.class.name());
        self.add(format!("the actor {name}"), format!("a `{class}`"));

        let transform = core.state.actors.transform(slot);
        let parent = (core.state.actors.links().parent_of(slot)).map(|it| core.id_of(it));
        let actor_name = |actor: ActorId| match core.name_of_target(Reference::Actor(actor.0)) {
            Some(name) => format!("`{name}`"),
            None => "nobody".to_owned(),
        };
        let life_span = match LifeSpan::capture(core, slot).as_saved(composition.class) {
            LifeSpan::OfClass => "that of its class".to_owned(),
            LifeSpan::Unlimited => "unlimited".to_owned(),
            LifeSpan::Nanoseconds(left) => format!("{} s", seconds(left)),
        };
        for (attribute, value) in [
            ("parent", actor_name(parent.unwrap_or_default())),
            ("translation", transform.translation.to_string()),
            ("rotation", transform.rotation.to_string()),
            ("scale", transform.scale.to_string()),
            ("owner", actor_name(info.owner())),
            ("instigator", actor_name(info.instigator())),
            ("life span", life_span),
            (
                "list of tags",
                format!("{:?}", core.state.actors.tags_of(slot)),
            ),
        ] {
            self.add(format!("the {attribute} of {name}"), value);
        }
        for component in &composition.added {
            self.facts.push(Fact {
                subject: format!("the component `{}` of {name}", component.name),
                value: format!("a `{}`", component.class.name()),
                is_from_registration: component.added_by == AddedBy::Registration,
            });
        }
        let holder = PropertyHolder::Actor(core.id_of(slot));
        self.add_properties(core, &holder, &composition, &name);
    }

    fn add_object(&mut self, core: &Core, object: Key, number: usize) {
        if let Some((class, ..)) = core.state.objects.describe(object) {
            let name = format!("its object {number}");
            self.add(name.clone(), format!("a `{}`", class.name()));
            let composition = Composition::of_class(class);
            self.add_properties(core, &PropertyHolder::Object(object), &composition, &name);
        }
    }

    fn add_properties(
        &mut self,
        core: &Core,
        holder: &PropertyHolder,
        composition: &Composition,
        name: &str,
    ) {
        for (field, path, _) in composition.paths() {
            let Some(value) = holder.value(core, field) else {
                continue;
            };
            let mut is_from_registration = matches!(field.member, Member::Added(index)
                if composition.added[index].added_by == AddedBy::Registration);
            let written = write_with_names(value, core.directory(), |reference| {
                is_from_registration |= is_spawned_by_registration(core, reference);
                self.name_of(core, reference)
            });
            self.facts.push(Fact {
                subject: format!("`{path}` of {name}"),
                value: match written {
                    Ok(tape) => format!("`{}`", tape.root().to_text()),
                    Err(error) => format!("not fit to be saved ({error})"),
                },
                is_from_registration,
            });
        }
    }

    /// What a reference is called in a value. An object is queued to be described.
    fn name_of(&mut self, core: &Core, reference: Reference) -> Option<String> {
        let name = core.name_of_target(reference)?;
        let Reference::Object(key) = reference else {
            return Some(name);
        };
        let position = self.object_positions.entry(key).or_insert_with(|| {
            self.objects.push(key);
            self.objects.len() - 1
        });
        Some(format!("object {}", *position + 1))
    }

    /// `self` is what the file holds.
    fn first_difference(&self, rerun: &Self) -> Option<String> {
        let mut unmatched: HashMap<_, _> = rerun.facts.iter().map(|it| (&it.subject, it)).collect();
        for Fact { subject, value, .. } in &self.facts {
            match unmatched.remove(subject) {
                None => {
                    return Some(format!(
                        "the file holds {subject}, but a rerun does not make it"
                    ));
                }
                Some(after) if after.value != *value && !after.is_from_registration => {
                    let after = &after.value;
                    return Some(format!(
                        "{subject} is {value} in the file, but {after} after a rerun"
                    ));
                }
                Some(_) => {}
            }
        }
        let mut made = rerun.facts.iter().filter(|it| !it.is_from_registration);
        let extra = made.find(|it| unmatched.contains_key(&it.subject))?;
        Some(format!(
            "a rerun makes {}, but the file does not hold it",
            extra.subject
        ))
    }
}

/// Whether `reference` is to an actor that a save leaves out, as an `on_register` spawns it again.
fn is_spawned_by_registration(core: &Core, reference: Reference) -> bool {
    let Reference::Actor(key) = reference else {
        return false;
    };
    let slot = core.arena().resolve(key);
    let lineage = slot.and_then(|slot| core.state.actors.lineage(slot));
    lineage.is_some_and(|it| !it.registered_by.is_null())
}

impl Core {
    /// Loads and constructs a file in a world that reruns every construction, and compares.
    pub(crate) fn compare_reruns(
        &mut self,
        file: &LevelFile,
    ) -> Result<Vec<RerunDifference>, LoadError> {
        let level = self.load_without_warnings(&self.expand(file)?, None)?;
        let in_file = ConstructedInFile::capture(self, level);
        self.enter_level(level);
        Ok(in_file.compare(self))
    }
}
