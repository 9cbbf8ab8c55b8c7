//! Placing prefabs, importing files, and putting an instance in the place of other actors.

use std::collections::BTreeSet;
use std::path::Path;

use rustc_hash::FxHashMap;

use super::file_change::FileChange;
use super::transaction::Transaction;
use crate::editor::entries::{Entries, EntryId, Template};
use crate::editor::text::{EntryText, quoted};
use crate::editor::tracker::ItemId;
use crate::editor::{Editor, EditorError, Session};
use crate::level::LevelFile;
use crate::reflect::Reference;
use crate::stage::{Core, EndPlayReason, NameError, Transform};
use crate::storage::{ActorId, Key, Slot};

impl Editor {
    /// Places an instance of the prefab at `path`, which starts at the content folder, and returns its
    /// root. Without a `name`, it is called after the file.
    ///
    /// The file then holds only the instance's entry and its overrides, so later changes to the prefab
    /// reach it. To override something, edit a member as you would any actor.
    ///
    /// # Errors
    ///
    /// If the prefab does not load or uses this level, one of its archetypes has the name of another,
    /// the name cannot be used, or the transform is not finite.
    pub fn place_prefab(
        &mut self,
        path: &str,
        name: Option<&str>,
        at: impl Into<Transform>,
    ) -> Result<ActorId, EditorError> {
        let at = super::placement::finite(at.into())?;
        self.notice_changes();
        let name = self.instance_name(path, name)?;
        let transform = self
            .world()
            .core
            .text_of(&at)
            .or(Err(EditorError::NotFinite))?;
        self.transact(format!("place {name}"), |it| {
            it.place(path, &name, |keys| {
                if at != Transform::IDENTITY {
                    keys.set("transform", transform);
                }
            })
        })
    }

    /// Lets the level use the archetypes of the file at `path`, which starts at the content folder.
    ///
    /// # Errors
    ///
    /// If the file does not load, has no archetypes or uses this level, or one of its archetypes has
    /// the name of another.
    pub fn import(&mut self, path: &str) -> Result<(), EditorError> {
        self.transact(format!("import {path}"), |it| {
            let core = it.core();
            let as_import = LevelFile::from_text(format!(
                "Level(format: 2, imports: [{}], actors: [])",
                quoted(path)
            ))?;
            let imported = core.import_for_editing(core.state.levels.persistent(), &as_import)?;
            it.session.tracker.note_archetypes_changed();
            it.check_not_own_file(&imported)?;
            if imported.archetypes.is_empty() {
                return Err(EditorError::NothingToImport(path.to_owned()));
            }
            it.write(|writer| writer.add_imported(&imported, Some(path)))?
        })
    }

    /// Moves actors, with all that is attached to them, into a new prefab at `path`, and puts an
    /// instance of it in their place. Returns its root, which is where the first actor was.
    ///
    /// The file is written at once, and undo leaves it there. The members are new actors, and each
    /// handle in the level follows them. A value that refers to the rest of the level becomes an
    /// override. An object goes along if nothing else holds it.
    ///
    /// # Errors
    ///
    /// If there is no actor, one cannot be edited or is a member, the topmost ones have different
    /// parents, the name or path cannot be used, or the file exists.
    pub fn make_prefab(
        &mut self,
        actors: &[ActorId],
        path: &str,
        name: Option<&str>,
    ) -> Result<ActorId, EditorError> {
        self.notice_changes();
        let name = self.instance_name(path, name)?;
        let mut chosen = Vec::new();
        for &actor in actors {
            let (slot, _) = self.own_actor(actor)?;
            chosen.push(self.saved_actor(self.world().core.id_of(slot))?);
        }
        if chosen.is_empty() {
            return Err(EditorError::NoActors);
        }
        let (file, path) = self.world().core.new_content_file(path)?;
        if file.exists() {
            return Err(EditorError::PrefabExists(file));
        }
        self.transact(format!("make {path}"), |it| {
            it.make_prefab(&chosen, &file, &path, &name)
        })
    }

    /// `wanted`, if an instance may have that name, or else a free one like that of its file.
    fn instance_name(&self, path: &str, wanted: Option<&str>) -> Result<String, EditorError> {
        let core = &self.world().core;
        let entries = &self.session().entries;
        let stem = Path::new(path).file_stem().and_then(|it| it.to_str());
        let name = wanted.map_or_else(
            || free_instance_name(core, entries, stem.unwrap_or("prefab")),
            str::to_owned,
        );
        check_instance_name(core, entries, &name)?;
        Ok(name)
    }
}

pub(super) fn check_instance_name(
    core: &Core,
    entries: &Entries,
    name: &str,
) -> Result<(), EditorError> {
    core.state
        .level(core.state.levels.persistent())
        .check_free_name(name)?;
    match name {
        _ if name.contains('/') => Err(EditorError::InstanceName(name.to_owned())),
        _ if entries.named(name).is_some() => Err(NameError::Taken(name.to_owned()).into()),
        _ => Ok(()),
    }
}

/// `stem`, or `stem` with the first number behind it that is free.
fn free_instance_name(core: &Core, entries: &Entries, stem: &str) -> String {
    let stem = stem.trim_start_matches('#');
    let numbered = (2_u64..).map(|number| format!("{stem}_{number}"));
    let mut names = std::iter::once(stem.to_owned()).chain(numbered);
    let level = core.state.level(core.state.levels.persistent());
    names
        .find(|it| entries.named(it).is_none() && level.find(it).is_none())
        .unwrap_or_default()
}

impl Transaction<'_> {
    /// Adds an instance as a load would. `fill` writes the keys that it has beside `name` and `prefab`.
    fn place(
        &mut self,
        path: &str,
        name: &str,
        fill: impl FnOnce(&mut EntryText),
    ) -> Result<ActorId, EditorError> {
        let core = &mut self.world.core;
        let entries = &mut self.session.entries;
        let template = Template::read(core, path)?;
        let piece = entries.new_instance(name, path, fill);
        let file = LevelFile::from_text(entries.level_with(core, &piece.1, &template))?;
        let roots = self.load_beside(&file, |writer, loaded| {
            writer.add_instance(piece, &loaded.entries[0], &loaded.imported, template)
        })?;
        Ok(roots[0])
    }

    fn entry_of(&self, slot: Slot) -> EntryId {
        EntryId::Actor(
            self.session
                .tracker
                .identity_of(self.world.core.id_of(slot).0),
        )
    }

    fn make_prefab(
        &mut self,
        chosen: &[Slot],
        file: &Path,
        path: &str,
        name: &str,
    ) -> Result<ActorId, EditorError> {
        let core = &self.world.core;
        let mut seen = BTreeSet::new();
        let trees = chosen.iter().flat_map(|&it| core.tree_of(it, |_| true));
        let placed: Vec<_> = trees
            .filter(|&it| core.maker_of(it).is_none() && seen.insert(it))
            .map(|it| (core.id_of(it), self.entry_of(it)))
            .collect();
        // A prefab holds only what was authored, and each of its actors gets a name to be overridden by.
        for &(actor, id) in &placed {
            if self
                .session
                .entries
                .get(id)
                .is_some_and(|it| it.is_constructed)
            {
                self.reconstruct(actor);
            }
        }
        self.record()?;
        let is_in_file = |id: &EntryId| {
            self.session
                .entries
                .get(*id)
                .is_some_and(|it| it.home.is_in_file())
        };
        let ids: Vec<_> = placed.iter().map(|it| it.1).filter(is_in_file).collect();
        let extracted = self.write(|writer| {
            ids.iter().for_each(|&id| writer.write_name(id));
            writer.extract(&ids, name)
        })??;
        self.files.push(FileChange::write(
            file,
            None,
            extracted.prefab.into_bytes(),
        )?);
        let root = self.place(path, name, |keys| keys.copy_from(&extracted.instance))?;
        let old: Vec<_> = placed.into_iter().map(|it| it.0).collect();
        self.replace_by(&old, |old| format!("{name}/{old}"))?;
        self.write(|writer| writer.drop_objects(extracted.objects))?;
        Ok(root)
    }

    /// `copies` pairs each placed actor of a tree with its copy. Replaces each copy of an instance,
    /// which is a set of ordinary actors, by an instance with the overrides of the original. Returns
    /// the actor that stands for the first copy.
    pub(super) fn restore_instances(
        &mut self,
        copies: &[(ActorId, ActorId)],
        first: ActorId,
    ) -> Result<ActorId, EditorError> {
        let mut copy_of: FxHashMap<_, _> = copies
            .iter()
            .map(|&(old, copy)| {
                (
                    EntryId::Actor(self.session.tracker.identity_of(old.0)),
                    copy,
                )
            })
            .collect();
        let mut first = first;
        for &(original, copy) in copies {
            let id = EntryId::Actor(self.session.tracker.identity_of(original.0));
            let Some((entry, instance)) = self
                .session
                .entries
                .get(id)
                .and_then(|it| Some((it.clone(), it.home.instance()?.clone())))
            else {
                continue;
            };
            let core = &self.world.core;
            let name = free_instance_name(
                core,
                &self.session.entries,
                entry.name.as_deref().unwrap_or("instance"),
            );
            let name_of = |actor| {
                Some(
                    core.state
                        .actors
                        .name_of(core.slot_of(actor).ok()?)
                        .into_owned(),
                )
            };
            // Each copy's name, with that of the member which replaces it.
            let mut names = FxHashMap::from_iter(name_of(copy).map(|it| (it, name.clone())));
            for (member, base) in instance.members.iter().zip(&instance.template.members) {
                if let Some((old, path)) = copy_of
                    .get(member)
                    .and_then(|&it| name_of(it))
                    .zip(base.path.as_ref())
                {
                    names.insert(old, format!("{name}/{path}"));
                }
            }
            let Some((path, keys)) =
                self.write(|writer| writer.copy_of_instance(id, &name, &copy_of))?
            else {
                continue;
            };
            let root = self.place(&path, &name, |it| it.copy_from(&keys))?;
            let members = instance
                .members
                .iter()
                .filter_map(|it| copy_of.get(it).copied());
            let old: Vec<_> = std::iter::once(copy).chain(members).collect();
            self.replace_by(&old, |old| names.get(old).cloned().unwrap_or_default())?;
            copy_of.insert(id, root);
            let new = self
                .session
                .entries
                .get(EntryId::Actor(self.session.tracker.identity_of(root.0)));
            let new_members = new
                .and_then(|it| it.home.instance())
                .into_iter()
                .flat_map(|it| &it.members);
            for (&member, new) in instance.members.iter().zip(new_members) {
                if let EntryId::Actor(identity) = new {
                    copy_of.extend(self.session.tracker.actor(*identity).map(|it| (member, it)));
                }
            }
            if copy == first {
                first = root;
            }
        }
        self.follow_constructed(&copy_of)?;
        // An instance has objects of its own, and so needs no copies of those.
        let copied = self.session.entries.new_objects();
        self.write(|writer| writer.drop_objects(copied))?;
        Ok(first)
    }

    /// The overrides of a copied instance still name what the originals have constructed. Points
    /// those handles at what the copies have.
    fn follow_constructed(
        &mut self,
        copy_of: &FxHashMap<EntryId, ActorId>,
    ) -> Result<(), EditorError> {
        let Session {
            tracker, entries, ..
        } = &*self.session;
        let core = &self.world.core;
        let level = core.state.level(core.state.levels.persistent());
        let mut successors = FxHashMap::default();
        let mut parts = BTreeSet::new();
        for (&id, &copy) in copy_of {
            if let EntryId::Actor(identity) = id
                && let Some(Ok(original)) = tracker.actor(identity).map(|it| core.slot_of(it))
                && let Ok(copy) = core.slot_of(copy)
            {
                let [old, new] = [original, copy].map(|it| core.state.actors.name_of(it));
                for made in core.with_constructed(original).into_iter().skip(1) {
                    let name = core.state.actors.name_of(made);
                    let found = name
                        .strip_prefix(&*old)
                        .and_then(|rest| level.find(&format!("{new}{rest}")));
                    successors.extend(found.map(|it| (core.id_of(made).0, core.id_of(it).0)));
                }
                let root = self.entry_of(copy);
                if let Some(instance) = entries.get(root).and_then(|it| it.home.instance()) {
                    parts.extend(instance.members.iter().copied().chain([root]));
                }
            }
        }
        let made = successors
            .keys()
            .map(|&key| EntryId::Actor(tracker.identity_of(key)));
        let naming: BTreeSet<_> = made.flat_map(|it| entries.mentioners(it)).collect();
        let mut holders = Vec::new();
        let mut users = BTreeSet::new();
        for &id in naming.intersection(&parts) {
            holders.extend(match id {
                EntryId::Actor(it) => tracker.actor(it).map(|it| Reference::Actor(it.0)),
                EntryId::Object(key) => Some(Reference::Object(key)),
                EntryId::Archetype(_) => None,
            });
            users.extend(self.users_of(id));
        }
        self.core().rebind(&holders, &successors);
        self.reconstruct_all(users)
    }

    /// Ends the placed actors `old`. All that refers to one of them, or is attached to it, goes to the
    /// actor with its `new_name`. What they have constructed is replaced likewise.
    fn replace_by(
        &mut self,
        old: &[ActorId],
        new_name: impl Fn(&str) -> String,
    ) -> Result<(), EditorError> {
        let core = &self.world.core;
        let level = core.state.levels.persistent();
        let slots: Vec<_> = old.iter().filter_map(|&it| core.slot_of(it).ok()).collect();
        let mut ending = BTreeSet::new();
        let mut successors = FxHashMap::<Key, Key>::default();
        for &placed in &slots {
            let name = core.state.actors.name_of(placed);
            let successor = new_name(&name);
            for slot in core.with_constructed(placed) {
                ending.insert(slot);
                let own_name = core.state.actors.name_of(slot);
                let found = own_name
                    .strip_prefix(&*name)
                    .and_then(|rest| core.state.level(level).find(&format!("{successor}{rest}")));
                successors.extend(found.map(|it| (core.id_of(slot).0, core.id_of(it).0)));
            }
        }
        let tracker = &self.session.tracker;
        let referrers: BTreeSet<_> = successors
            .keys()
            .flat_map(|&key| tracker.referrers(Reference::Actor(tracker.identity_of(key).0)))
            .collect();
        let mut holders = Vec::new();
        let mut makers = BTreeSet::new();
        for referrer in referrers {
            match referrer {
                ItemId::Object(key) => holders.push(Reference::Object(key)),
                ItemId::Archetypes => {}
                ItemId::Actor(identity) => {
                    match tracker.actor(identity).and_then(|it| core.slot_of(it).ok()) {
                        Some(slot) if ending.contains(&core.placed_root(slot)) => {}
                        Some(slot) if core.maker_of(slot).is_some() => {
                            _ = makers.insert(core.id_of(core.placed_root(slot)))
                        }
                        slot => holders.extend(slot.map(|it| Reference::Actor(core.id_of(it).0))),
                    }
                }
            }
        }
        let ids: Vec<_> = ending.iter().map(|&it| self.entry_of(it)).collect();
        let archetypes: BTreeSet<_> = ids
            .iter()
            .flat_map(|&it| self.session.entries.mentioners(it))
            .filter(|it| matches!(it, EntryId::Archetype(_)))
            .collect();

        let core = self.core();
        core.rebind(&holders, &successors);
        core.hand_children_over(&ending, &successors);
        if !archetypes.is_empty() {
            core.rebind_archetypes(level, &successors);
            self.session.tracker.note_archetypes_changed();
            self.write(|writer| {
                archetypes
                    .into_iter()
                    .for_each(|id| writer.write_whole_archetype(id))
            })?;
        }
        for &slot in slots.iter().rev() {
            self.core()
                .end_with_made(slot, EndPlayReason::RemovedFromWorld);
        }
        self.reconstruct_all(makers)
    }
}
