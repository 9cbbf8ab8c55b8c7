//! Changes that only an editor makes to an actor: to its name, and to what its hooks have made.
//!
//! None of these is a step of the history by itself. `edits/` and `tracker/` are built on them.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use crate::level::LifeSpan;
use crate::stage::{AddedBy, Core, EndPlayReason, Link, NameError};
use crate::storage::{Key, Slot};

impl Core {
    /// The actor whose `on_construction`, or whose component's `on_register`, has spawned this one.
    pub(super) fn maker_of(&self, slot: Slot) -> Option<Slot> {
        let registered_by = || {
            self.slot_of(self.state.actors.lineage(slot)?.registered_by)
                .ok()
        };
        self.constructor_of(slot).or_else(registered_by)
    }

    /// The actor that a person has placed, and that this one is or comes from.
    pub(super) fn placed_root(&self, slot: Slot) -> Slot {
        let makers = std::iter::successors(Some(slot), |&it| self.maker_of(it));
        makers.last().unwrap_or(slot)
    }

    /// Whether the `on_register` of one of its components has made an actor or a component.
    pub(super) fn has_registered_any(&self, slot: Slot) -> bool {
        let actors = &self.state.actors;
        actors
            .lineage(slot)
            .is_some_and(|it| !it.registered.is_empty())
            || actors
                .added_members(slot)
                .any(|it| it.added_by == AddedBy::Registration)
    }

    /// Removes all that an actor's hooks have made and that a load would make again. If
    /// `on_register` has made anything, its components are left unregistered.
    pub(super) fn unmake(&mut self, slot: Slot) {
        match self.has_registered_any(slot) {
            true => self.unmake_and_unregister(slot),
            false => self.undo_construction(slot),
        }
    }

    /// The same, but its components are always left unregistered. That is for an actor whose
    /// components change, as their `on_register` may then make something.
    pub(super) fn unmake_and_unregister(&mut self, slot: Slot) {
        self.undo_construction(slot);
        if self.state.actors.is_ending(slot) {
            return;
        }
        self.unregister_components(slot);
        self.end_registered(slot);
        let added = self.state.actors.added_of(slot).iter().rev();
        let made = added.filter(|it| it.added_by == AddedBy::Registration);
        for part in made.map(|it| it.part).collect::<Vec<_>>() {
            self.remove_component(self.component_id(slot, part));
        }
    }

    /// Makes an actor as a load of its present values would: runs `on_construction` again, and
    /// `on_register` too if that has made anything. `life_span` is the one that its entry gives it.
    pub(super) fn reconstruct(&mut self, slot: Slot, life_span: LifeSpan) {
        self.unmake(slot);
        if !self.state.actors.is_ending(slot) {
            life_span.start(self, slot);
            self.construct_again(slot);
        }
    }

    /// An actor and those that are attached below it by links that `is_followed`, parents first.
    pub(super) fn tree_of(&self, root: Slot, is_followed: impl Fn(Link) -> bool) -> Vec<Slot> {
        let links = self.state.actors.links();
        let mut tree = vec![root];
        let mut next = 0;
        while let Some(&parent) = tree.get(next) {
            let children = links.children_of(parent);
            tree.extend(children.filter(|&it| links.link_of(it).is_some_and(&is_followed)));
            next += 1;
        }
        tree
    }

    /// Puts the children of `parent` into the order that a load gives them. Those that a person has
    /// attached go by their order in the file. They come before those that a hook has attached,
    /// unless the parent is itself made by a hook. The others go by the order in which a load runs
    /// their hooks.
    pub(super) fn order_children(&mut self, parent: Slot) {
        let actors = &self.state.actors;
        let children: Vec<_> = actors.links().children_of(parent).collect();
        let is_parent_made = self.maker_of(parent).is_some();
        let mut sorted = children.clone();
        sorted.sort_by_key(|&child| {
            let constructor = self.link_maker(child).or(self.constructor_of(child));
            let maker = constructor.or(self.maker_of(child));
            let root = maker.map_or(child, |it| self.placed_root(it));
            let is_late = maker.is_some() != is_parent_made;
            (is_late, constructor.is_some(), actors.serial_of(root))
        });
        let in_place = children.iter().zip(&sorted).take_while(|(a, b)| a == b);
        let actors = &mut self.state.actors;
        for &child in &sorted[in_place.count()..] {
            let link = actors.links().link_of(child);
            actors.relink(child, link, Some(actors.relative_transform(child)));
        }
    }

    /// Ends an actor, after the actors that its hooks have spawned. If it is destroyed, the children
    /// that end with it lose theirs too.
    pub(super) fn end_with_made(&mut self, slot: Slot, reason: EndPlayReason) {
        let ends_too = |link: Link| link.destroy_with_parent && reason == EndPlayReason::Destroyed;
        for member in self.tree_of(slot, ends_too).into_iter().rev() {
            if member == slot || !self.state.actors.is_ending(member) {
                self.end_made(member);
            }
        }
        if !self.state.actors.is_ending(slot) {
            self.end_actor(slot, reason);
        }
    }

    /// Ends the actors that the hooks of one have spawned.
    pub(super) fn end_made(&mut self, slot: Slot) {
        self.end_constructed(slot);
        self.end_registered(slot);
    }

    /// Attaches each other child of the actors in `ending` to the successor of its parent.
    pub(super) fn hand_children_over(
        &mut self,
        ending: &BTreeSet<Slot>,
        successors: &FxHashMap<Key, Key>,
    ) {
        for &old in ending {
            let successor = successors
                .get(&self.id_of(old).0)
                .and_then(|&it| self.arena().resolve(it));
            let children = self.state.actors.links().children_of(old);
            for child in Vec::from_iter(children.filter(|it| !ending.contains(it))) {
                let actors = &self.state.actors;
                if let Some((link, parent)) = actors.links().link_of(child).zip(successor) {
                    // It fits, as it does below the old parent, unless that was at the limit of depth.
                    _ = self.restore_link(
                        child,
                        Some(Link { parent, ..link }),
                        actors.relative_transform(child),
                    );
                }
            }
        }
    }

    fn end_registered(&mut self, slot: Slot) {
        if self.state.actors.lineage(slot).is_none() {
            return;
        }
        let registered = std::mem::take(&mut self.state.actors.lineage_mut(slot).registered);
        for actor in registered.into_iter().rev() {
            if let Ok(made) = self.slot_of(actor) {
                self.end_with_made(made, EndPlayReason::RemovedFromWorld);
            }
        }
    }

    /// Checks that the actor may be called `name`. It may keep the name that it has.
    pub(super) fn check_new_name(&self, slot: Slot, name: &str) -> Result<(), NameError> {
        let actors = &self.state.actors;
        if actors.name_of(slot) == name {
            return Ok(());
        }
        self.state
            .level(actors.level_of(slot))
            .check_free_name(name)
    }

    /// Gives actors names that none of the others in their level has. They may swap theirs.
    pub(super) fn rename_all(&mut self, names: &[(Slot, &str)]) {
        for &(slot, _) in names {
            self.note_actor_change(slot);
            self.state.actors.release_name(slot);
        }
        for &(slot, name) in names {
            self.state.actors.give_name(slot, name);
        }
    }
}
