//! The edits that only an actor has.

use super::transaction::Transaction;
use crate::editor::entries::EntryId;
use crate::editor::{Editor, EditorError, Session};
use crate::level::LifeSpan;
use crate::reflect::Reference;
use crate::stage::{AccessOps, ActorInfo, Core, EndPlayReason, Spawn, SpawnOps};
use crate::storage::{ActorId, Handle, Slot};

impl Transaction<'_> {
    /// Whether the text, or an archetype in it, may give a value to one of the actor's components.
    fn has_values_for_components(&self, actor: ActorId) -> bool {
        let Session {
            tracker, entries, ..
        } = &*self.session;
        let entry = entries.get(EntryId::Actor(tracker.identity_of(actor.0)));
        entry.is_some_and(|it| {
            it.composition.archetype.is_some() && it.composition.components().next().is_some()
                || it.written_paths().iter().any(|it| it.contains('.'))
        })
    }
}

impl Editor {
    /// Spawns an actor, from a typed builder or a [`ClassBuilder`](crate::ClassBuilder).
    ///
    /// # Errors
    ///
    /// If the spawn fails.
    pub fn spawn<S: Spawn>(&mut self, builder: S) -> Result<Handle<S::Actor>, EditorError> {
        let label = format!(
            "spawn {}",
            self.world()
                .core
                .state
                .short_class_name(&builder.__class_name())
        );
        self.transact(label, |it| {
            let actor = it.world.try_spawn(builder)?;
            // A spawn registers declared components before they have the builder's values, and a
            // load does so afterwards.
            it.record()?;
            let core = &it.world.core;
            let has_made_any = core
                .slot_of(actor.into())
                .is_ok_and(|slot| core.has_registered_any(slot));
            if has_made_any || it.has_values_for_components(actor.into()) {
                it.reconstruct_edited(actor.into());
            }
            Ok(actor)
        })
    }

    /// Changes what the world keeps about an actor, and reruns its construction.
    pub(super) fn edit_actor(
        &mut self,
        verb: &str,
        actor: ActorId,
        change: impl FnOnce(&mut Core, Slot),
    ) -> Result<(), EditorError> {
        let (slot, name) = self.placed_actor(actor)?;
        self.transact(format!("{verb} {name}"), |it| {
            it.core().note_actor_change(slot);
            change(it.core(), slot);
            it.record()?;
            it.reconstruct_edited(actor);
            Ok(())
        })
    }

    /// Gives an actor an owner, or none with [`ActorId::NULL`], and reruns its construction.
    ///
    /// # Errors
    ///
    /// If the actor cannot be edited, or the owner is gone or not in the level.
    pub fn set_owner_of(
        &mut self,
        actor: impl Into<ActorId>,
        owner: impl Into<ActorId>,
    ) -> Result<(), EditorError> {
        let owner = self.null_or_in_level(owner.into())?;
        self.edit_actor("owner of", actor.into(), |core, slot| {
            core.set_owners(slot, owner, ActorInfo { core, slot }.instigator());
        })
    }

    /// The same for its instigator.
    ///
    /// # Errors
    ///
    /// As for [`set_owner_of`](Self::set_owner_of).
    pub fn set_instigator_of(
        &mut self,
        actor: impl Into<ActorId>,
        instigator: impl Into<ActorId>,
    ) -> Result<(), EditorError> {
        let instigator = self.null_or_in_level(instigator.into())?;
        self.edit_actor("instigator of", actor.into(), |core, slot| {
            core.set_owners(slot, ActorInfo { core, slot }.owner(), instigator);
        })
    }

    fn null_or_in_level(&self, actor: ActorId) -> Result<ActorId, EditorError> {
        let core = &self.world().core;
        if !actor.is_null()
            && core.state.actors.level_of(core.slot_of(actor)?) != core.state.levels.persistent()
        {
            return Err(EditorError::OtherLevel);
        }
        Ok(actor)
    }

    /// Has an actor destroyed after it has played for `seconds`. With `None` it lives on, whatever its
    /// class says. This reruns its construction.
    ///
    /// # Errors
    ///
    /// If the actor cannot be edited, or the time is negative or not finite.
    pub fn set_life_span_of(
        &mut self,
        actor: impl Into<ActorId>,
        seconds: impl Into<Option<f32>>,
    ) -> Result<(), EditorError> {
        match seconds.into() {
            Some(seconds) if !(seconds.is_finite() && seconds >= 0.0) => {
                Err(EditorError::BadLifeSpan)
            }
            seconds => self.edit_life_span(
                actor.into(),
                seconds.map_or(LifeSpan::Unlimited, LifeSpan::from_seconds),
            ),
        }
    }

    /// Gives an actor the life span of its class again, and reruns its construction.
    ///
    /// # Errors
    ///
    /// If the actor cannot be edited.
    pub fn reset_life_span_of(&mut self, actor: impl Into<ActorId>) -> Result<(), EditorError> {
        self.edit_life_span(actor.into(), LifeSpan::OfClass)
    }

    fn edit_life_span(&mut self, actor: ActorId, life_span: LifeSpan) -> Result<(), EditorError> {
        let (slot, name) = self.placed_actor(actor)?;
        self.transact(format!("life span of {name}"), |it| {
            let id = EntryId::Actor(it.session.tracker.identity_of(actor.0));
            // One that construction has set goes first, even if it is as long.
            LifeSpan::OfClass.start(it.core(), slot);
            let life_span = it.write(|writer| writer.set_life_span(id, life_span))?;
            life_span.start(it.core(), slot);
            it.reconstruct_edited(actor);
            Ok(())
        })
    }

    /// Renames an actor, and reruns its construction. Handles follow it; soft handles do not.
    ///
    /// # Errors
    ///
    /// If the actor cannot be edited, or the name cannot be used.
    pub fn rename(&mut self, actor: impl Into<ActorId>, name: &str) -> Result<(), EditorError> {
        let actor = actor.into();
        let (slot, old) = self.own_actor(actor)?;
        let mut names = vec![(actor, name.to_owned())];
        let core = &self.world().core;
        core.check_new_name(slot, name)?;
        if let Some(instance) = self.entry_of(actor).and_then(|it| it.home.instance()) {
            if name.contains('/') {
                return Err(EditorError::InstanceName(name.to_owned()));
            }
            for (id, base) in instance.members.iter().zip(&instance.template.members) {
                if let (EntryId::Actor(identity), Some(path)) = (id, &base.path)
                    && let Some(member) = self.session().tracker.actor(*identity)
                    && let Ok(slot) = core.slot_of(member)
                    && core.maker_of(slot).is_none()
                {
                    let name = format!("{name}/{path}");
                    core.check_new_name(slot, &name)?;
                    names.push((member, name));
                }
            }
        }
        self.transact(format!("rename {old}"), |it| {
            let core = it.core();
            let mut renamed = Vec::new();
            for (actor, name) in &names {
                core.unmake(core.slot_of(*actor)?);
                renamed.push((core.slot_of(*actor)?, &**name));
            }
            core.rename_all(&renamed);
            it.reconstruct_edited(actor);
            names[1..]
                .iter()
                .for_each(|member| it.reconstruct(member.0));
            Ok(())
        })
    }

    /// Copies an actor with its children, as [`World::duplicate`](crate::World::duplicate) does. The values that stay in
    /// the file for the original do so for the copy.
    ///
    /// # Errors
    ///
    /// If the actor cannot be edited or copied.
    pub fn duplicate(&mut self, actor: impl Into<ActorId>) -> Result<ActorId, EditorError> {
        let actor = actor.into();
        let (_, name) = self.placed_actor(actor)?;
        self.transact(format!("duplicate {name}"), |it| {
            let copy = it.world.duplicate(actor)?;
            it.record()?;
            let core = &it.world.core;
            let placed_tree = |root: ActorId| {
                let tree = core.slot_of(root).map(|it| core.tree_of(it, |_| true));
                let placed = tree
                    .into_iter()
                    .flatten()
                    .filter(|&it| core.maker_of(it).is_none());
                placed.map(|it| core.id_of(it))
            };
            let entry_of = |actor: ActorId| {
                let id = EntryId::Actor(it.session.tracker.identity_of(actor.0));
                it.session.entries.get(id).filter(|it| !it.is_constructed)
            };
            let is_saved =
                |actor: &ActorId| it.world.info(*actor).is_ok_and(|it| !it.is_transient());
            let pairs = placed_tree(actor)
                .filter(is_saved)
                .zip(placed_tree(copy).filter(is_saved));
            let pairs: Vec<_> = pairs.collect();
            let written = pairs
                .iter()
                .filter_map(|&(original, copy)| Some((copy, entry_of(original)?.written_paths())));
            for (copy, paths) in Vec::from_iter(written) {
                for path in paths {
                    it.core().state.note_set(Reference::Actor(copy.0), || path);
                }
            }
            it.record()?;
            for &(original, copy) in &pairs {
                it.write(|writer| writer.write_owners_as_in(original, copy))?;
            }
            it.restore_instances(&pairs, copy)
        })
    }

    /// Destroys an actor, with what its hooks have spawned and the children that end with it. Its
    /// other children are detached where they are.
    ///
    /// Undoing this makes a new actor of the same name, and every property that referred to the old
    /// one refers to it. A handle that is held outside the level stays dead: find it by name.
    ///
    /// # Errors
    ///
    /// If the actor cannot be edited.
    pub fn destroy(&mut self, actor: impl Into<ActorId>) -> Result<(), EditorError> {
        let (slot, name) = self.own_actor(actor.into())?;
        let core = &self.world().core;
        let doomed = core.tree_of(slot, |link| link.destroy_with_parent);
        let instances = doomed
            .into_iter()
            .filter_map(|it| self.entry_of(core.id_of(it))?.home.instance());
        let members = instances
            .flat_map(|it| &it.members)
            .filter_map(|id| match id {
                EntryId::Actor(identity) => self.session().tracker.actor(*identity),
                _ => None,
            });
        let members: Vec<_> = members.collect();
        self.transact(format!("destroy {name}"), |it| {
            let core = it.core();
            // Not every member ends through its link, but all go with their instance.
            for &member in &members {
                core.slot_of(member)
                    .into_iter()
                    .for_each(|it| core.end_made(it));
            }
            core.end_with_made(slot, EndPlayReason::Destroyed);
            for member in members {
                core.slot_of(member)
                    .into_iter()
                    .for_each(|it| core.end_with_made(it, EndPlayReason::Destroyed));
            }
            Ok(())
        })
    }

    /// Rewrites each entry that says `constructed: true` to hold only what was authored, so that a
    /// game constructs its actor as the editor does. Returns how many placed actors that were.
    ///
    /// # Errors
    ///
    /// If a construction panics.
    pub fn convert(&mut self) -> Result<usize, EditorError> {
        self.transact("convert".to_owned(), |it| {
            let session = &*it.session;
            let actors =
                session
                    .entries
                    .in_order(|_| true)
                    .into_iter()
                    .filter_map(|(id, entry)| match id {
                        EntryId::Actor(identity) if entry.is_constructed => {
                            session.tracker.actor(identity)
                        }
                        _ => None,
                    });
            let core = &it.world.core;
            let is_placed = |actor: &ActorId| {
                core.slot_of(*actor)
                    .is_ok_and(|it| core.maker_of(it).is_none())
            };
            let actors: Vec<_> = actors.filter(is_placed).collect();
            actors.iter().for_each(|&actor| it.reconstruct(actor));
            Ok(actors.len())
        })
    }
}
