//! Setting what an actor has beside its values: its transform, its links, its owners and its tags.

use super::steps::Load;
use crate::level::expansion::{Layer, Site};
use crate::level::file::problem;
use crate::level::prefab::PrefabRoot;
use crate::level::snapshot::{Attributes, ExactTransform, Labels, Relation};
use crate::reflect::Member;
use crate::reflect::value::{Node, NodeIndex, read};
use crate::stage::{Core, Transform};
use crate::storage::{ActorId, Slot};

impl Load {
    pub(super) fn set_attributes(&mut self, core: &mut Core, site: &Site<'_>, slot: Slot) {
        let own = site.own;
        let attributes = &own.entry.attributes;
        if own.is_instance()
            && let Some(root) = root_mut(core, slot)
        {
            root.loose_members.clear();
        }
        let linked = match site.expansion.root_of(own.scope) {
            Some(root) => {
                let root = self.actor_of(root);
                let mut merged = self.member_attributes(core, site, root);
                // The construction that is spawning the prefab has claimed the actor already.
                let claimed_by = core.constructor_of(slot).map(|it| core.id_of(it));
                merged.constructed_by = merged.constructed_by.or(claimed_by);
                // What the file holds was constructed in another place, and without the overrides.
                if merged.constructed {
                    core.state.actors.set_always_constructed(slot);
                }
                // A reload may still fail, and so must not touch a living root yet.
                if !merged.destroy_with_parent && self.reloading.is_none() {
                    let member = core.id_of(slot);
                    if let Some(root) = core.slot_of(root).ok().and_then(|it| root_mut(core, it)) {
                        root.loose_members.push(member);
                    }
                }
                merged.apply(core, slot, |_, &actor| actor)
            }
            None if self.spawned_root().is_some() => return,
            None => attributes.apply(core, slot, |relation, &node| {
                self.related(own, relation, node)
            }),
        };
        if let Err(error) = linked {
            let at = attributes.parent.map_or(own.place(), |it| own.node(it));
            self.problems.add(problem(at, error));
        }
        let actors = &mut core.state.actors;
        if let Some(placement) = self.placement
            && actors.links().parent_of(slot).is_none()
        {
            actors.set_transform(slot, placement * actors.transform(slot));
        }
        if let Some(order) = attributes.attach_order {
            self.attach_orders.push((order, core.id_of(slot)));
        }
    }

    /// What [`set_attributes`](Self::set_attributes) would give an actor.
    pub(super) fn attributes_of(&mut self, core: &Core, site: &Site<'_>) -> Attributes<ActorId> {
        if let Some(root) = site.expansion.root_of(site.own.scope) {
            return self.member_attributes(core, site, self.actor_of(root));
        }
        let own = &site.own.entry.attributes;
        let placement = self.placement.filter(|_| own.parent.is_none());
        let mut related = |relation, node: Option<_>| Some(self.related(site.own, relation, node?));
        Attributes {
            transform: placement.map_or(own.transform, |it| ExactTransform(it * own.transform.0)),
            parent: related(Relation::Parent, own.parent),
            destroy_with_parent: own.destroy_with_parent,
            attached_by: related(Relation::AttachedBy, own.attached_by),
            attach_order: own.attach_order,
            owner: related(Relation::Owner, own.owner),
            instigator: related(Relation::Instigator, own.instigator),
            constructed_by: related(Relation::ConstructedBy, own.constructed_by),
            life_span: own.life_span,
            labels: own.labels.clone(),
            transient: own.transient,
            constructed: own.constructed,
        }
    }

    /// The actor that `layer` names at `node`. Null if a problem has been reported.
    #[inline]
    fn related(&mut self, layer: Layer<'_>, relation: Relation, node: NodeIndex) -> ActorId {
        let node = layer.node(node);
        let found = self.context.references.scope(|| read::<ActorId>(node));
        let actor = self.problems.check(found).unwrap_or_default();
        // An actor may be constructed only by an earlier one, which rules out a circle.
        let is_not_earlier = || {
            let named = (node.word()).and_then(|it| self.expansion.item_named(layer.scope, it));
            named.is_some_and(|index| index >= self.current())
        };
        if relation == Relation::ConstructedBy && !actor.is_null() && is_not_earlier() {
            self.problems.add(problem(
                node,
                "`constructed_by` must name an actor further up in the file",
            ));
            return ActorId::NULL;
        }
        actor
    }

    /// What a member's entry and its overrides come to, in the instance of `root`.
    fn member_attributes(
        &mut self,
        core: &Core,
        site: &Site<'_>,
        root: ActorId,
    ) -> Attributes<ActorId> {
        let own = &site.own.entry.attributes;
        let mut related = |relation, node: Option<_>| Some(self.related(site.own, relation, node?));
        let parent = related(Relation::Parent, own.parent).filter(|&it| core.slot_of(it).is_ok());
        let mut merged = Attributes {
            transform: own.transform,
            parent: parent.or(Some(root)),
            destroy_with_parent: parent.is_none() || own.destroy_with_parent,
            attached_by: related(Relation::AttachedBy, own.attached_by),
            attach_order: own.attach_order,
            owner: related(Relation::Owner, own.owner),
            instigator: related(Relation::Instigator, own.instigator),
            constructed_by: related(Relation::ConstructedBy, own.constructed_by),
            life_span: own.life_span,
            labels: own.labels.clone(),
            transient: self.spawned_root().is_some_and(|it| it.is_transient),
            constructed: own.constructed,
        };
        for &layer in site.overrides.iter().rev() {
            self.enter_scope(layer.scope);
            self.override_attributes(&mut merged, layer);
            self.enter_scope(site.own.scope);
        }
        merged
    }

    /// Changes only what the override has a key for.
    fn override_attributes(&mut self, merged: &mut Attributes<ActorId>, layer: Layer<'_>) {
        let given = &layer.entry.attributes;
        if let Some(parts) = layer.value_of("transform").and_then(Node::optional) {
            let transform = override_transform(merged.transform.0, given.transform.0, parts);
            merged.transform = ExactTransform(transform);
        }
        if layer.value_of("owner").is_some() {
            merged.owner = (given.owner).map(|it| self.related(layer, Relation::Owner, it));
        }
        if layer.value_of("instigator").is_some() {
            merged.instigator =
                (given.instigator).map(|it| self.related(layer, Relation::Instigator, it));
        }
        if let Some(given) = &given.labels {
            override_tags(merged.labels.get_or_insert_default(), given);
        }
        if layer.value_of("folder").is_some() {
            let folder = given.labels.as_ref().and_then(|it| it.folder.clone());
            merged.labels.get_or_insert_default().folder = folder;
        }
    }
}

fn root_mut(core: &mut Core, slot: Slot) -> Option<&mut PrefabRoot> {
    core.member_mut(slot, Member::Itself).ok()?.downcast_mut()
}

/// `inner`, with those parts of `given` that are written at `node`.
fn override_transform(mut inner: Transform, given: Transform, node: Node<'_>) -> Transform {
    for (key, _) in node.untagged().entries() {
        match key.word() {
            Some("translation") => inner.translation = given.translation,
            Some("rotation") => inner.rotation = given.rotation,
            Some("scale") => inner.scale = given.scale,
            // It has been written without keys, and so in full.
            _ => return given,
        }
    }
    inner
}

/// An override adds `tags` and takes away `removed_tags`, whoever has given them.
fn override_tags(inner: &mut Labels, given: &Labels) {
    for (list, added, removed) in [
        (&mut inner.tags, &given.tags, &given.removed_tags),
        (&mut inner.removed_tags, &given.removed_tags, &given.tags),
    ] {
        list.retain(|tag| removed.binary_search(tag).is_err());
        list.extend(added.iter().cloned());
        list.sort_unstable();
        list.dedup();
    }
}
