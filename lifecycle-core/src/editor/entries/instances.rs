//! Gives entries to what a load has taken from other files: members of instances, and imports.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::entry::{Entry, EntryId};
use super::home::{Home, Instance, Membership};
use super::table::Entries;
use super::template::Template;
use super::writer::Writer;
use crate::editor::EditorError;
use crate::editor::text::{EntryText, LevelText, Member, Place, Section};
use crate::editor::tracker::{Identity, Tracker};
use crate::level::{Composition, Imported, LifeSpan, LoadedEntry, LoadedMember};
use crate::reflect::Reference;
use crate::stage::{Core, LevelIndex};
use crate::storage::ActorId;

/// The override of a member that has none.
pub(super) const NO_OVERRIDE: &str = "()";

impl EntryId {
    /// That of an actor or object that a load has just made.
    pub fn of_loaded(subject: Reference) -> Self {
        match subject {
            Reference::Actor(key) => Self::Actor(Identity(key)),
            Reference::Object(key) => Self::Object(key),
        }
    }
}

/// Makes `root` the entry of an instance, and returns the entries of its `members`, which have been
/// loaded and not yet constructed. `None` if they are not those of the template.
pub(super) fn member_entries(
    core: &Core,
    (id, root): (EntryId, &mut Entry),
    members: &[LoadedMember],
    template: Arc<Template>,
) -> Option<Vec<(EntryId, Entry)>> {
    let loaded = members.iter().map(|it| (&it.path, it.composition.class));
    if !loaded.eq(template
        .members
        .iter()
        .map(|it| (&it.path, it.composition.class)))
    {
        return None;
    }
    let instance = Arc::new(Instance {
        root: id,
        template,
        members: members
            .iter()
            .map(|it| EntryId::of_loaded(it.subject))
            .collect(),
    });
    root.home = Home::Root(Arc::clone(&instance));
    let overrides = root.keys().map("overrides").members;
    let overrides: HashMap<_, _> = overrides
        .into_iter()
        .filter_map(|it| Some((it.key_word()?, it.value)))
        .collect();

    let entries = (0..).zip(members).map(|(position, member)| {
        let path = member.path.as_ref();
        let text = path
            .and_then(|it| overrides.get(it))
            .map_or(NO_OVERRIDE, String::as_str);
        let name = root
            .name
            .as_ref()
            .zip(path)
            .map(|(root, path)| format!("{root}/{path}").into());
        let home = Home::Member(Membership {
            instance: Arc::clone(&instance),
            position,
        });
        let mut entry = Entry::new(
            root.place,
            Member::alone(text),
            name,
            member.composition.clone(),
            home,
        );
        if let Reference::Actor(key) = member.subject
            && let Some(slot) = core.arena().resolve(key)
        {
            entry.life_span = LifeSpan::capture(core, slot);
            let maker = core.constructor_of(slot).map(|it| core.id_of(it).0);
            entry.maker = maker.map(|it| EntryId::Actor(Identity(it)));
        }
        (instance.members[position], entry)
    });
    Some(entries.collect())
}

impl Entries {
    /// Entries for those archetypes and objects of `imported` that have none yet, or that `import`
    /// is to bring from now on. `file_of_object` tells a file that brings an object.
    pub(super) fn imported_entries(
        &mut self,
        core: &Core,
        level: LevelIndex,
        imported: &Imported,
        import: Option<&str>,
        file_of_object: impl Fn(&str) -> Option<Arc<str>>,
    ) -> Result<Vec<(EntryId, Entry)>, EditorError> {
        let mut entries = Vec::new();
        let entry_for = |place, name: Option<&str>, composition, file: &Arc<str>| {
            let home = Home::Imported {
                file: Arc::clone(file),
                import: import.map(Arc::from),
            };
            let mut text = Member::alone(NO_OVERRIDE);
            // An entry differs from another only if its text does.
            text.set_key(import.unwrap_or_default().to_owned());
            Entry::new(place, text, name.map(Arc::from), composition, home)
        };
        for (name, file) in &imported.archetypes {
            let known = self.archetype(name).and_then(|it| self.get(it));
            let place = match known.map(|it| (&it.home, it.place)) {
                None => self.text.new_place(Section::Archetypes),
                Some((Home::Imported { file: known, .. }, place)) if known == file => {
                    match import.is_some() && !self.imported_files.contains(file) {
                        true => place,
                        false => continue,
                    }
                }
                Some(_) => {
                    return Err(EditorError::ArchetypeClash {
                        name: name.clone(),
                        file: file.to_string(),
                    });
                }
            };
            if let Some(archetype) = core.archetype_in(level, name) {
                let composition = Composition {
                    archetype: archetype.parent.clone(),
                    ..archetype.composition.clone()
                };
                entries.push((
                    EntryId::Archetype(place),
                    entry_for(place, Some(name), composition, file),
                ));
            }
        }
        for (name, key) in &imported.objects {
            if let Some((class, ..)) = core.state.objects.describe(*key)
                && let Some(file) = file_of_object(name).filter(|_| !self.has_object(*key))
            {
                // One of the level's own has the better right to the name.
                let name = Some(&**name).filter(|it| self.named(it).is_none());
                let place = self.text.new_place(Section::Objects);
                entries.push((
                    EntryId::Object(*key),
                    entry_for(place, name, Composition::of_class(class), &file),
                ));
            }
        }
        Ok(entries)
    }

    /// A stub in a prefab stays while no construction makes its actor. Once one does again, a load
    /// points the stub's handles at that actor, and so does this.
    pub fn revive_member_stubs(&self, core: &mut Core, tracker: &mut Tracker) {
        if self.placed_files.is_empty() {
            return;
        }
        let returned = core.state.notes.touched().filter_map(|subject| {
            let Reference::Actor(key) = subject else {
                return None;
            };
            let slot = core.arena().resolve(key)?;
            core.constructor_of(slot)?;
            let id @ EntryId::Actor(identity) = self.named(&core.state.actors.name_of(slot))?
            else {
                return None;
            };
            let entry = self.get(id)?;
            let is_its_stub = entry.maker.is_some()
                && entry.home.membership().is_some()
                && entry.composition.class == core.state.actors.class_of(slot);
            (is_its_stub && tracker.actor(identity).is_none()).then_some((ActorId(key), identity))
        });
        for (actor, identity) in Vec::from_iter(returned) {
            tracker.revive(core, actor, identity);
        }
    }

    /// The paths that the level's `imports` need beside those that the file had: what a person has
    /// imported, and what an entry uses of a prefab whose last instance has gone.
    pub(super) fn imports_to_add(&self) -> Vec<Arc<str>> {
        let needed = self
            .imported
            .iter()
            .filter_map(|&id| match &self.get(id)?.home {
                Home::Imported { file, .. } if self.imported_files.contains(file) => None,
                Home::Imported {
                    import: Some(path), ..
                } => Some(path),
                Home::Imported { file, .. } => {
                    let is_placed = self.placed_files.get(file).is_some_and(|&count| count > 0);
                    (!is_placed && self.mentioners(id).next().is_some()).then_some(file)
                }
                _ => None,
            });
        BTreeSet::from_iter(needed.cloned()).into_iter().collect()
    }

    /// A place and a text for a new instance of the prefab at `path`. `fill` adds further keys.
    pub fn new_instance(
        &mut self,
        name: &str,
        path: &str,
        fill: impl FnOnce(&mut EntryText),
    ) -> (Place, Member) {
        let (place, mut text) = self.text.new_entry(Section::Actors, name, "");
        let mut keys = EntryText::parse(&text.value).expect("it was made in brackets");
        keys.set_word("prefab", path);
        keys.remove("class");
        fill(&mut keys);
        text.value = keys.to_string();
        (place, text)
    }

    /// The text of a level that has only the instance `text`, with each class at its present version.
    pub fn level_with(&self, core: &Core, text: &Member, template: &Template) -> String {
        let mut level = LevelText::empty();
        let place = level.new_place(Section::Actors);
        level.set(place, Some(Arc::new(text.clone())));
        let classes = template
            .members
            .iter()
            .flat_map(|it| it.composition.members())
            .map(|it| it.1);
        let mut versions = self.versions(core);
        versions.extend(super::table::versions_of(core, classes));
        level.to_text(2, &versions, &[])
    }
}

impl Writer<'_> {
    /// Adds the entries of an instance that has been loaded from `text`, and not yet constructed.
    pub fn add_instance(
        &mut self,
        (place, text): (Place, Member),
        loaded: &LoadedEntry<'_>,
        imported: &Imported,
        template: Arc<Template>,
    ) -> Result<(), EditorError> {
        self.add_imported(imported, None)?;
        let changed = || {
            EditorError::PrefabChanged(
                imported
                    .files
                    .first()
                    .map(|it| it.to_string())
                    .unwrap_or_default(),
            )
        };
        let id = EntryId::of_loaded(loaded.subject.ok_or_else(changed)?);
        let mut root = Entry::new(
            place,
            text,
            loaded.name.map(Arc::from),
            loaded.composition.clone(),
            Home::File,
        );
        root.life_span = loaded.life_span;
        let members = loaded.members.as_deref().unwrap_or_default();
        let members =
            member_entries(self.core, (id, &mut root), members, template).ok_or_else(changed)?;
        // They may name each other.
        members
            .iter()
            .for_each(|(id, entry)| self.entries.add_name(*id, entry));
        self.entries.put(id, root);
        members
            .into_iter()
            .for_each(|(id, entry)| self.entries.put(id, entry));
        Ok(())
    }

    /// Adds the entries for what one prefab, or the file `import`, has brought into the level.
    pub fn add_imported(
        &mut self,
        imported: &Imported,
        import: Option<&str>,
    ) -> Result<(), EditorError> {
        let outermost = |_: &str| imported.files.first().cloned();
        for (id, entry) in self
            .entries
            .imported_entries(self.core, self.level, imported, import, outermost)?
        {
            self.entries.put(id, entry);
        }
        Ok(())
    }

    /// The path of an instance's prefab, and the other keys for a copy of it that is called `name`.
    /// Each reference to an entry in `copies` leads to its copy.
    pub fn copy_of_instance(
        &mut self,
        id: EntryId,
        name: &str,
        copies: &FxHashMap<EntryId, ActorId>,
    ) -> Option<(String, EntryText)> {
        let mut root = Entry::clone(self.entries.get(id)?);
        let instance = Arc::clone(root.home.instance()?);
        let members = instance
            .members
            .iter()
            .filter_map(|&it| self.entries.get(it));
        let members: Vec<_> = members
            .filter(|it| it.has_override())
            .map(|it| Entry::clone(it))
            .collect();
        let mentioned = members.iter().chain([&root]).flat_map(|it| &it.mentions);
        let renamed = mentioned.filter_map(|&other| {
            let entry = self.entries.get(other)?;
            let new = match entry.home.membership().filter(|it| it.instance.root == id) {
                Some(member) => format!("{name}/{}", member.base().path.as_ref()?),
                None if other == id => name.to_owned(),
                None => self
                    .core
                    .state
                    .actors
                    .name_of(self.core.slot_of(*copies.get(&other)?).ok()?)
                    .into_owned(),
            };
            Some((
                entry.name.as_deref()?.to_owned(),
                (new, entry.composition.class),
            ))
        });
        let renames = renamed.collect();
        for mut member in members {
            let keys = self.with_renames(&mut member, &renames);
            member.set_keys(&keys);
            root.set_override(&member);
        }
        let mut keys = self.with_renames(&mut root, &renames);
        keys.remove("name");
        Some((root.prefab_path()?, keys))
    }

    /// Ties the entries of an instance to a new template, which has the same members.
    pub fn set_template(&mut self, old: &Instance, template: Arc<Template>) {
        let instance = Arc::new(Instance {
            root: old.root,
            template,
            members: old.members.clone(),
        });
        self.change_entry(old.root, |entry, _| {
            entry.home = Home::Root(Arc::clone(&instance))
        });
        for (position, &id) in old.members.iter().enumerate() {
            let instance = Arc::clone(&instance);
            self.change_entry(id, |entry, _| {
                entry.home = Home::Member(Membership { instance, position })
            });
        }
    }
}
