//! Writes the `class`, `components` and `properties` of one entry.

use std::collections::BTreeMap;

use super::entry::{Entry, EntryId, field_at};
use super::naming::references_in;
use super::problem::Problem;
use super::spelling::Spelling;
use super::writer::Writer;
use crate::editor::text::{EntryText, Group, quoted};
use crate::editor::tracker::{ItemId, ItemSnapshot, Update};
use crate::level::{Composition, Field, PropertyHolder, write_with_names};
use crate::reflect::value::Tape;
use crate::reflect::{Member, PropertyValue, Reference};
use crate::storage::Slot;

/// Which values of an entry are compared with its text.
#[derive(Default)]
pub(super) struct Scope<'a> {
    pub all: bool,
    /// Those that differ between two snapshots, which a person has changed.
    pub changed: Option<(&'a ItemSnapshot, &'a ItemSnapshot)>,
    /// The actor has another parent than before.
    pub is_relinked: bool,
    /// Those that a person has set by path. They are written even if they equal their default.
    pub pinned: Vec<&'a str>,
    /// The update in which the actor has arrived, if this is that update.
    pub is_new: Option<&'a Update>,
    /// The text is from an older version of a class, and the values are the migrated ones.
    pub is_migration: bool,
}

/// The actor, object or archetype whose values are written.
pub(super) struct Subject {
    pub holder: PropertyHolder,
    /// What `holder` is made of.
    pub live: Composition,
    /// What the text is to say: `live`, without the components that hooks have made.
    pub authored: Composition,
    /// The actor, if values that refer to what its hooks have made are to be left out.
    pub maker: Option<Slot>,
}

impl Subject {
    pub fn new(holder: PropertyHolder, composition: Composition) -> Self {
        Self {
            holder,
            live: composition.clone(),
            authored: composition,
            maker: None,
        }
    }
}

/// What is to become of one key of `properties`.
enum Outcome {
    Write(Tape),
    Remove,
}

impl Writer<'_> {
    pub(super) fn write_properties(
        &mut self,
        id: EntryId,
        subject: &Subject,
        mut scope: Scope<'_>,
    ) {
        let Some(entry) = self.entries.get(id).cloned() else {
            return;
        };
        // The properties of a root are the loader's.
        if entry.home.instance().is_some() {
            return;
        }
        let Subject {
            holder,
            live,
            authored,
            ..
        } = subject;
        let membership = entry.home.membership();
        let from_prefab = membership.map(|it| {
            Problem::catch(|| {
                Ok(it.specimen(self.core, self.level, authored, self.entries, self.tracker)?)
            })
        });
        let mut map = entry.keys().map("properties");
        // Such a key is read by `post_load`, which would put its old value over the edit.
        let taken = drop_keys(&mut map, id, &entry.composition, authored, &scope);
        if !taken.is_empty() {
            tracing::warn!(
                "`{}` is written with the values that `post_load` has made of `{}`",
                entry.label(),
                taken.join("`, `")
            );
            scope.all = true;
        }
        scope.all |= entry.composition.archetype != authored.archetype;
        let positions = positions_in(&map, authored);
        let pinned: Vec<_> = scope
            .pinned
            .iter()
            .filter_map(|it| Some(live.split_path(it).ok()?.0))
            .collect();

        let mut outcomes = Vec::new();
        for (field, path, _) in authored.paths() {
            let Some((in_live, value)) =
                field_at(live, &path).and_then(|it| Some((it, holder.value(self.core, it)?)))
            else {
                continue;
            };
            let is_pinned = pinned.contains(&in_live);
            let is_changed = scope
                .changed
                .is_some_and(|(before, after)| !after.has_same_value(in_live, before))
                || entry.unwritten.iter().any(|it| it.0 == path);
            if !(scope.all || is_pinned || is_changed) {
                continue;
            }
            let is_by_person = is_changed || is_pinned && scope.is_new.is_none();
            let has_key = positions.contains_key(&path);
            let outcome = Problem::catch(|| {
                if !is_by_person && self.refers_to_made(value, subject.maker, scope.is_new)? {
                    return Ok((has_key && entry.is_constructed).then_some(Outcome::Remove));
                }
                let mut is_default = || match &from_prefab {
                    Some(specimen) => {
                        self.is_value_of(specimen.as_ref().map_err(Problem::clone)?, field, value)
                    }
                    None => self.is_default(authored, field, value),
                };
                if !has_key && !is_pinned && is_default()? {
                    return Ok(None);
                }
                Ok(Some(Outcome::Write(self.with_names(value)?)))
            });
            outcomes.extend(outcome.transpose().map(|it| (path, value, it)));
        }

        let mut unwritten = self.unsavable_class(authored);
        let mut removed = Vec::new();
        for (path, like, outcome) in outcomes {
            let at = positions.get(&path).copied();
            let old = at.map(|at| &*map.members[at].value);
            let spelling = Spelling {
                core: self.core,
                entries: self.entries,
                like,
            };
            let text = outcome.and_then(|outcome| match outcome {
                Outcome::Write(tape) => {
                    Problem::catch(|| Ok(Some(spelling.spell(old, tape.root())?)))
                }
                Outcome::Remove => Ok(None),
            });
            match (text, at) {
                (Ok(Some(text)), Some(at)) => map.members[at].value = text,
                (Ok(Some(text)), None) => {
                    let key = map.key_for(&path);
                    map.push(&key, text);
                }
                (Ok(None), at) => removed.extend(at),
                (Err(problem), _) => unwritten.push((path, problem)),
            }
        }
        removed.sort_unstable();
        removed.into_iter().rev().for_each(|at| map.remove(at));
        self.refuse_new_problems(&entry, &unwritten);

        let class = self.class_word(authored);
        let inherited = membership.map_or_else(
            || self.inherited_components(authored),
            |it| it.base().composition.added.len(),
        );
        let registry = &self.core.state.registry;
        self.change_entry(id, |entry, keys| {
            if entry.composition.archetype != authored.archetype {
                keys.set_word("class", class);
            }

            write_components(keys, &entry.composition, authored, inherited, |it| {
                registry.canonical(it).name()
            });
            keys.change_map("properties", |old| *old = map);
            entry.composition = authored.clone();
            entry
                .unwritten
                .retain(|it| super::actors::KEYS.contains(&&*it.0));
            entry.unwritten.extend(unwritten);
        });
    }

    /// Takes the value at `path` out of an entry's text.
    pub fn remove_property(&mut self, id: EntryId, path: &str) {
        self.change_entry(id, |entry, keys| {
            keys.change_map("properties", |map| {
                if let Some(&at) = positions_in(map, &entry.composition).get(path) {
                    map.remove(at);
                }
            });
            entry.unwritten.retain(|it| it.0 != path);
        });
    }

    /// An edit that makes a value name what no file can name is refused, and so is one that panics.
    /// Other problems may pass with a later edit, and so only prevent a save.
    pub(super) fn refuse_new_problems(&mut self, entry: &Entry, unwritten: &[(String, Problem)]) {
        for found @ (path, problem) in unwritten {
            let is_refused = matches!(
                problem,
                Problem::Registered { .. } | Problem::Nameless(_) | Problem::Panicked(_)
            );
            if is_refused && !entry.unwritten.contains(found) {
                self.refusal = Some(problem.to_error(self.core, entry.label(), path));
            }
        }
    }

    fn unsavable_class(&self, composition: &Composition) -> Vec<(String, Problem)> {
        let named = composition.members().filter(|(member, class)| {
            !matches!(member, Member::Declared(_)) || class.version() > 1
        });
        let unsavable = named
            .map(|it| it.1)
            .find(|it| self.core.savable(it).is_err());
        Vec::from_iter(unsavable.map(|class| (String::new(), Problem::Class(class))))
    }

    /// Whether a value refers to something that the hooks of `maker` make again on each load.
    fn refers_to_made(
        &self,
        value: &dyn PropertyValue,
        maker: Option<Slot>,
        arrival: Option<&Update>,
    ) -> Result<bool, Problem> {
        let Some(maker) = maker else {
            return Ok(false);
        };
        let is_made = |reference| match reference {
            Reference::Actor(key) => self.is_made_by(crate::storage::ActorId(key), maker),
            Reference::Object(key) => {
                // An object that was there before the actor is not of its making.
                let is_older = arrival.is_some_and(|it| {
                    it.changes
                        .get(&ItemId::Object(key))
                        .is_none_or(|it| it.before.is_some())
                });
                let is_authored = self.entries.has_object(key);
                self.core.state.objects.is_made_by_hook(key) && !is_older && !is_authored
            }
        };
        Ok(references_in(value)?.into_iter().any(is_made))
    }

    /// Whether a load is sure to give `field` this value if the text leaves it out.
    fn is_default(
        &mut self,
        composition: &Composition,
        field: Field,
        value: &dyn PropertyValue,
    ) -> Result<bool, Problem> {
        let core = self.core;
        let archetype = core.archetype_named_by(self.level, composition);
        if archetype.is_none_or(|it| it.preset(field).is_none()) {
            let (class, field) = match field.member {
                Member::Added(at) => (composition.added[at].class, Field::own(field.property)),
                _ => (composition.class, field),
            };
            let is_required =
                field.member == Member::Itself && class.properties()[field.property].is_required();
            if is_required || core.default_varies(class, field) {
                return Ok(false);
            }
        }
        let defaults = self.defaults(composition)?;
        self.is_value_of(&defaults, field, value)
    }

    /// Whether `field` of `defaults` is exactly `value`.
    fn is_value_of(
        &self,
        defaults: &PropertyHolder,
        field: Field,
        value: &dyn PropertyValue,
    ) -> Result<bool, Problem> {
        let core = self.core;
        let exact = |value| {
            let name = |(Reference::Actor(key) | Reference::Object(key))| {
                Some(format!("{}:{}", key.slot, key.generation))
            };
            write_with_names(value, core.directory(), name)
        };
        let default = defaults.value(core, field).and_then(|it| exact(it).ok());
        let value = exact(value)?;
        Ok(default.is_some_and(|it| it.root().is_same_as(value.root())))
    }
}

/// The position of each property in `map`, by its present path.
fn positions_in(map: &Group, composition: &Composition) -> BTreeMap<String, usize> {
    let fields = map
        .members
        .iter()
        .enumerate()
        .filter_map(|(at, it)| Some((field_at(composition, &it.key_word()?)?, at)));
    let mut fields: Vec<_> = fields.collect();
    fields.sort_unstable_by_key(|(it, _)| (it.member, it.property));
    let mut fields = fields.into_iter().peekable();
    let paths = composition
        .paths()
        .filter_map(|(field, path, _)| Some((path, fields.next_if(|it| it.0 == field)?.1)));
    paths.collect()
}

/// Removes the keys of components that have gone, and those that name no property. A retired one
/// does no harm, and goes only in a migration. Returns the others that name no property.
fn drop_keys(
    map: &mut Group,
    id: EntryId,
    old: &Composition,
    new: &Composition,
    scope: &Scope<'_>,
) -> Vec<String> {
    let is_archetype = matches!(id, EntryId::Archetype(_));
    let mut taken = Vec::new();
    for at in (0..map.members.len()).rev() {
        let path = map.members[at].key_word().unwrap_or_default();
        let route = old.class.route(old.added_names(), &path);
        let has_gone =
            matches!(route.member, Member::Added(it) if !new.added.contains(&old.added[it]));
        let is_retired = route.class.has_retired(route.rest) || old.class.has_retired(&path);
        if has_gone || route.property.is_none() && scope.is_migration {
            map.remove(at);
        } else if route.property.is_none() && !is_retired && !is_archetype {
            map.remove(at);
            taken.push(path);
        }
    }
    taken
}

/// Makes `components` list those of `new` but the first `inherited`, in their order.
fn write_components(
    keys: &mut EntryText,
    old: &Composition,
    new: &Composition,
    inherited: usize,
    name_of: impl Fn(&'static crate::reflect::Class) -> &'static str,
) {
    if old.added == new.added && old.archetype == new.archetype {
        return;
    }
    let (inherited, own) = new.added.split_at(inherited);
    keys.change_map("components", |map| {
        let mut own = own.iter().peekable();
        let mut at = 0;
        while let Some(member) = map.members.get(at) {
            let name = member.key_word().unwrap_or_default();
            let listed = old.added.iter().find(|it| it.name == name);
            // A file may repeat a component of its archetype.
            if listed.is_some_and(|it| inherited.contains(it) || own.next_if_eq(&it).is_some()) {
                at += 1;
            } else {
                map.remove(at);
            }
        }
        for component in own {
            let key = map.key_for(&component.name);
            map.push(&key, quoted(name_of(component.class)));
        }
    });
}
