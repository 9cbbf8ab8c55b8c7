//! Brings the text up to date with what an edit has done to the world.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use super::entry::{Entry, EntryId};
use super::home::Home;
use super::problem::Problem;
use super::properties::{Scope, Subject};
use super::renaming::NewName;
use super::table::Entries;
use crate::editor::EditorError;
use crate::editor::text::Section;
use crate::editor::tracker::{Change, Identity, ItemId, Tracker, Update};
use crate::level::{Composition, PropertyHolder};
use crate::reflect::Reference;
use crate::stage::{ActorInfo, Core, LevelIndex};
use crate::storage::{Key, Slot};

/// One round of changes to the entries. It ends with [`finish`](Self::finish).
pub(in crate::editor) struct Writer<'a> {
    pub(super) core: &'a Core,
    /// The level whose archetypes the entries name.
    pub(super) level: LevelIndex,
    pub(super) tracker: &'a Tracker,
    pub(super) entries: &'a mut Entries,
    /// New entries that have only a name and a class so far.
    pub(super) blank: Vec<EntryId>,

    /// The defaults that were needed last. Neighbouring entries often have the same.
    last_defaults: Option<(Composition, Rc<PropertyHolder>)>,
    /// Why the edit should be taken back.
    pub(super) refusal: Option<EditorError>,
}

impl<'a> Writer<'a> {
    pub fn new(core: &'a Core, tracker: &'a Tracker, entries: &'a mut Entries) -> Self {
        Self {
            core,
            level: core.state.levels.persistent(),
            tracker,
            entries,
            blank: Vec::new(),

            last_defaults: None,
            refusal: None,
        }
    }

    /// Writes what has changed. All values of the `edited` actors are compared with their text, and
    /// so include those that their construction has set.
    pub fn write_update(&mut self, update: &Update, edited: &[Identity]) {
        self.update_names(update);
        let mut scopes = BTreeMap::<EntryId, Scope<'_>>::new();
        for (&subject, touch) in &update.noted.touched {
            let (id, item) = self.ids_of(subject);
            let change = update.changes.get(&item);
            if change.is_some_and(has_other_parent) {
                scopes.entry(id).or_default().is_relinked = true;
            }
            if touch.reconstructed {
                // A game does not construct an actor whose entry says that it is constructed.
                let all = matches!(id, EntryId::Actor(it) if edited.contains(&it))
                    || self.entries.get(id).is_some_and(|it| it.is_constructed);
                scopes.entry(id).or_default().all |= all;
            } else if let Some(Change {
                before: Some(before),
                after: Some(after),
            }) = change
                && touch.by_author
            {
                scopes.entry(id).or_default().changed = Some((before, after));
            }
        }
        for (subject, path) in &update.noted.set {
            scopes
                .entry(self.ids_of(*subject).0)
                .or_default()
                .pinned
                .push(path);
        }
        for id in self.add_placed_actors(update) {
            let scope = scopes.entry(id).or_default();
            scope.all = true;
            scope.is_new = Some(update);
        }
        for (id, scope) in scopes {
            self.write(id, scope);
        }
        for Change { before, after } in update.changes.values() {
            let had: BTreeSet<_> = before.iter().flat_map(|it| it.objects()).collect();
            let gained = after.iter().flat_map(|it| it.objects());
            gained
                .filter(|it| !had.contains(it))
                .for_each(|it| self.check_not_replaced(it));
        }
    }

    /// Refuses a new reference to an object that the file gives an actor with `constructed: true`,
    /// if the rerun has given that actor another. They would share it in a game, but not in the editor.
    fn check_not_replaced(&mut self, object: Key) {
        let id = EntryId::Object(object);
        let holds_it = |identity| {
            let mut referrers = self.tracker.referrers(Reference::Object(object));
            referrers.any(|it| it == ItemId::Actor(identity))
        };
        let former_holder = self.entries.mentioners(id).find_map(|other| match other {
            EntryId::Actor(identity) => {
                (self.entries.get(other)).filter(|it| it.is_constructed && !holds_it(identity))
            }
            _ => None,
        });
        if let Some((entry, holder)) = self.entries.get(id).zip(former_holder) {
            self.refusal = Some(EditorError::ReplacedObject {
                what: entry.label().to_owned(),
                by: holder.label().to_owned(),
            });
        }
    }

    fn ids_of(&self, subject: Reference) -> (EntryId, ItemId) {
        match subject {
            Reference::Object(key) => (EntryId::Object(key), ItemId::Object(key)),
            Reference::Actor(key) => {
                let identity = self.tracker.identity_of(key);
                (EntryId::Actor(identity), ItemId::Actor(identity))
            }
        }
    }

    /// Removes the entries of the actors that have gone, and renames those of the renamed.
    fn update_names(&mut self, update: &Update) {
        let mut renames = BTreeMap::new();
        let mut claimed = Vec::new();
        let mut gone_members = Vec::new();
        for (&item, Change { before, after }) in &update.changes {
            let ItemId::Actor(identity) = item else {
                continue;
            };
            let id = EntryId::Actor(identity);
            let [was_transient, is_transient] = [before, after].map(|it| {
                it.as_ref()
                    .and_then(|it| it.attributes())
                    .map(|it| it.transient)
            });
            let [old_name, name] = [before, after].map(|it| it.as_ref().and_then(|it| it.name()));
            match (self.entries.get(id), name) {
                // A member goes only with its root, which takes all its members along.
                (Some(entry), None) if entry.home.membership().is_some() => gone_members.push(id),
                (Some(_), None) => _ = renames.insert(id, NewName::Gone),
                (Some(entry), _)
                    if entry.maker.is_none()
                        && entry.home.is_in_file()
                        && (was_transient, is_transient) == (Some(false), Some(true)) =>
                {
                    renames.insert(id, NewName::Gone);
                }
                (Some(_), Some(name)) if Some(name) != old_name => {
                    _ = renames.insert(id, NewName::To(name.to_owned()))
                }
                (None, Some(name)) if Some(name) != old_name => claimed.push(name),
                _ => {}
            }
        }
        self.rename_all(renames, &claimed);
        let mut left = gone_members
            .into_iter()
            .filter_map(|id| self.entries.get(id));
        if let Some(member) = left.find(|it| it.maker.is_none()) {
            self.refusal = Some(self.entries.member_error(member));
        }
    }

    /// Gives an entry to each actor that has become a placed one, and returns those entries.
    fn add_placed_actors(&mut self, update: &Update) -> Vec<EntryId> {
        let mut placed = Vec::new();
        for (&item, Change { before, after }) in &update.changes {
            if let (ItemId::Actor(identity), Some(after)) = (item, after)
                && after.is_placed()
                && before.as_ref().is_none_or(|it| !it.is_placed())
                && self
                    .entries
                    .get(EntryId::Actor(identity))
                    .is_none_or(|it| it.home.is_in_file())
                && let Some(slot) = self.slot_of(identity)
            {
                placed.push((after.serial(), EntryId::Actor(identity), slot));
            }
        }
        placed.sort_unstable();
        for &(_, id, slot) in &placed {
            if self.entries.get(id).is_none() {
                self.add_actor(id, slot);
            }
        }
        placed.into_iter().map(|it| it.1).collect()
    }

    pub(super) fn slot_of(&self, identity: Identity) -> Option<Slot> {
        self.core.slot_of(self.tracker.actor(identity)?).ok()
    }

    fn write(&mut self, id: EntryId, scope: Scope<'_>) {
        match id {
            EntryId::Actor(identity) => {
                let Some(slot) = self.slot_of(identity) else {
                    return;
                };
                match self.core.maker_of(slot) {
                    None => match self
                        .entries
                        .get(id)
                        .and_then(|it| it.home.membership().cloned())
                    {
                        Some(membership) => self.write_member(id, slot, &membership, scope),
                        None => self.write_actor(id, slot, scope),
                    },
                    Some(_)
                        if scope
                            .changed
                            .is_some_and(|(before, after)| !before.is_same_as(after)) =>
                    {
                        let [what, by] = [slot, self.core.placed_root(slot)]
                            .map(|it| self.core.state.actors.name_of(it));
                        tracing::warn!(
                            "the change to `{what}` will not be saved, as `{by}` makes it again on each load; edit `{by}` instead"
                        );
                    }
                    Some(_) => {}
                }
            }
            EntryId::Object(key) => {
                let Some(entry) = self.entries.get(id) else {
                    return;
                };
                if let Err(error) = entry.check_editable() {
                    if scope
                        .changed
                        .is_some_and(|(before, after)| !before.is_same_as(after))
                    {
                        self.refusal = Some(error);
                    }
                    return;
                }
                let subject = Subject::new(PropertyHolder::Object(key), entry.composition.clone());
                self.write_properties(id, &subject, scope);
            }
            EntryId::Archetype(_) => self.write_archetype(id, &scope.pinned),
        }
    }

    /// Writes the components of an archetype, and its values at the `pinned` paths.
    pub fn write_archetype(&mut self, id: EntryId, pinned: &[&str]) {
        let scope = Scope {
            pinned: pinned.to_vec(),
            ..Scope::default()
        };
        if let Some(subject) = self.archetype_subject(id) {
            self.write_properties(id, &subject, scope);
        }
    }

    /// Writes all the values that an archetype has of its own.
    pub fn write_whole_archetype(&mut self, id: EntryId) {
        if let Some(entry) = self.entries.get(id) {
            let values = self.core.own_parts(self.level, entry.label()).values;
            self.write_archetype(id, &Vec::from_iter(values.iter().map(|it| &*it.0)));
        }
    }

    pub(super) fn archetype_subject(&mut self, id: EntryId) -> Option<Subject> {
        let archetype = self
            .core
            .archetype_in(self.level, self.entries.get(id)?.label())?;
        let specimen =
            Problem::catch(|| Ok(self.core.specimen_of(self.level, &archetype.composition)?));
        let composition = Composition {
            archetype: archetype.parent.clone(),
            ..archetype.composition.clone()
        };
        match specimen {
            Ok(specimen) => Some(Subject::new(specimen, composition)),
            Err(problem) => {
                self.refusal = Some(problem.to_error(self.core, &archetype.name, "properties"));
                None
            }
        }
    }

    /// What an entry with this composition gets for each property that its text leaves out.
    pub(super) fn defaults(
        &mut self,
        composition: &Composition,
    ) -> Result<Rc<PropertyHolder>, Problem> {
        if let Some((_, specimen)) = self
            .last_defaults
            .as_ref()
            .filter(|it| it.0 == *composition)
        {
            return Ok(Rc::clone(specimen));
        }
        let specimen = Rc::new(Problem::catch(|| {
            Ok(self.core.specimen_of(self.level, composition)?)
        })?);
        self.last_defaults = Some((composition.clone(), Rc::clone(&specimen)));
        Ok(specimen)
    }

    /// Adds an entry that has only a name and a class. `id` is given the entry's place.
    pub(super) fn add_blank(
        &mut self,
        section: Section,
        name: &str,
        composition: Composition,
        id: impl FnOnce(&Entry) -> EntryId,
    ) -> EntryId {
        let class = self.class_word(&composition);
        let (place, text) = self.entries.text.new_entry(section, name, class);
        let entry = Entry::new(place, text, Some(name.into()), composition, Home::File);
        let id = id(&entry);
        self.entries.put(id, entry);
        id
    }

    /// How many of a composition's components come from its archetype.
    pub(super) fn inherited_components(&self, composition: &Composition) -> usize {
        let archetype = self.core.archetype_named_by(self.level, composition);
        archetype.map_or(0, |it| it.composition.added.len())
    }

    /// What the key `class` says for a composition.
    pub(super) fn class_word<'c>(&self, composition: &'c Composition) -> &'c str {
        let class = self.core.state.registry.canonical(composition.class);
        composition.archetype.as_deref().unwrap_or(class.name())
    }

    pub(super) fn add_actor(&mut self, id: EntryId, slot: Slot) {
        let info = ActorInfo {
            core: self.core,
            slot,
        };
        let name = info.name();
        self.rename_all(BTreeMap::new(), &[&name]);
        self.add_blank(
            Section::Actors,
            &name,
            Composition::of_class(info.class()),
            |_| id,
        );
    }

    /// Gives an object an entry. `composition` names its archetype, if it has one.
    pub fn add_object(&mut self, key: Key, name: &str, composition: Composition) {
        let id = self.add_blank(Section::Objects, name, composition, |_| {
            EntryId::Object(key)
        });
        self.blank.push(id);
    }

    /// Gives a new archetype an entry. `composition` names the archetype that it builds on.
    pub fn add_archetype(&mut self, name: &str, composition: Composition) {
        self.add_blank(Section::Archetypes, name, composition, |it| {
            EntryId::Archetype(it.place)
        });
    }

    /// Fills the blank entries, and removes the implicit ones that nothing names any more.
    ///
    /// # Errors
    ///
    /// If the edit should be taken back, as no file could hold it.
    pub fn finish(mut self) -> Result<(), EditorError> {
        while let Some(id) = self.blank.pop() {
            self.write(
                id,
                Scope {
                    all: true,
                    ..Scope::default()
                },
            );
        }
        while let Some(id) = self.entries.released.pop() {
            if self.entries.get(id).is_some_and(|it| it.is_implicit(id))
                && self.entries.mentioners(id).all(|it| it == id)
            {
                self.entries.remove(id);
            }
        }
        self.refusal.map_or(Ok(()), Err)
    }
}

/// Whether an actor has got another parent, by whatever means.
fn has_other_parent(change: &Change) -> bool {
    let [before, after] =
        [&change.before, &change.after].map(|it| Some(it.as_ref()?.attributes()?.parent));
    before
        .zip(after)
        .is_some_and(|(before, after)| before != after)
}
