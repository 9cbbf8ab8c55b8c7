//! Gives living actors the links, transforms, owners, tags and life spans that their files have changed.

use super::prepare::Change;
use crate::level::property::PropertyHolder;
use crate::level::snapshot::{Attributes, Labels, LifeSpan};
use crate::stage::{ActorInfo, ActorState, Core, Link, Transform};
use crate::storage::{ActorId, Slot};

type Authored = Attributes<ActorId>;

impl Core {
    /// Runs no hook.
    pub(super) fn reload_attributes(&mut self, changes: &[Change]) {
        let actors = changes.iter().filter_map(|change| {
            let PropertyHolder::Actor(actor) = change.holder else {
                return None;
            };
            let old = change.old.as_ref()?.attributes.as_ref()?;
            Some((
                self.slot_of(actor).ok()?,
                old,
                change.new.attributes.as_ref()?,
            ))
        });
        let actors: Vec<_> = actors.collect();
        // The old links go first, so that a parent and its child can change places.
        for &(slot, old, new) in &actors {
            if old.parent != new.parent {
                self.unlink(slot);
            }
        }
        for (slot, old, new) in actors {
            match old.parent == new.parent {
                true => self.reload_transform(slot, old, new),
                false => self.reload_link(slot, new),
            }
            self.reload_owners(slot, old, new);
            self.reload_labels(slot, old.labels.as_deref(), new.labels.as_deref());
            if old.life_span != new.life_span {
                self.restart_life_span(slot, new.life_span);
            }
        }
    }

    /// For an actor without a link. One whose new parent is gone stays where it is.
    fn reload_link(&mut self, slot: Slot, new: &Authored) {
        let Ok(parent) = new.parent.map(|it| self.slot_of(it)).transpose() else {
            return;
        };
        let link = parent.map(|parent| Link {
            parent,
            destroy_with_parent: new.destroy_with_parent,
            attached_by: new.attached_by.unwrap_or_default(),
        });
        let place = self.state.actors.transform(slot);
        if let Err(error) = self.restore_link(slot, link, new.transform.0) {
            self.state.actors.set_transform(slot, place);
            self.warn_of_skipped(self.id_of(slot), "its new parent", error);
        }
    }

    /// For an actor that has the same parent in both files, or none. Play may have given it another.
    fn reload_transform(&mut self, slot: Slot, old: &Authored, new: &Authored) {
        let Ok(parent) = new.parent.map(|it| self.slot_of(it)).transpose() else {
            return;
        };
        let actors = &mut self.state.actors;
        let mut link = actors.links().link_of(slot);
        if link.map(|it| it.parent) == parent {
            if let Some(link) = &mut link
                && old.destroy_with_parent != new.destroy_with_parent
            {
                link.destroy_with_parent = new.destroy_with_parent;
            }
            let relative = merged(
                actors.relative_transform(slot),
                old.transform.0,
                new.transform.0,
            );
            self.restore_link(slot, link, relative)
                .expect("the actor has this parent already");
        } else if old.transform != new.transform {
            let space = parent.map_or(Transform::IDENTITY, |it| actors.transform(it));
            let world = merged(
                actors.transform(slot),
                space * old.transform.0,
                space * new.transform.0,
            );
            actors.set_transform(slot, world);
        }
    }

    fn reload_owners(&mut self, slot: Slot, old: &Authored, new: &Authored) {
        let choose = |old, new: Option<ActorId>, living| match old == new {
            true => living,
            false => new.unwrap_or_default(),
        };
        let info = ActorInfo { core: self, slot };
        let owner = choose(old.owner, new.owner, info.owner());
        let instigator = choose(old.instigator, new.instigator, info.instigator());
        self.set_owners(slot, owner, instigator);
    }

    fn reload_labels(&mut self, slot: Slot, old: Option<&Labels>, new: Option<&Labels>) {
        let none = Labels::default();
        let [old, new] = [old, new].map(|it| it.unwrap_or(&none));
        let actors = &mut self.state.actors;
        let of_class = actors.class_of(slot).tags();
        let lists = [old, new]
            .into_iter()
            .flat_map(|it| [&it.tags, &it.removed_tags]);
        for tag in lists.flatten() {
            let [had, has] = [old, new].map(|it| {
                it.tags.contains(tag)
                    || of_class.contains(&&**tag) && !it.removed_tags.contains(tag)
            });
            if had != has {
                actors.set_authored_tag(slot, tag, has);
            }
        }
        if old.folder != new.folder {
            actors.set_folder(slot, new.folder.clone());
        }
    }

    fn restart_life_span(&mut self, slot: Slot, life_span: LifeSpan) {
        let info = ActorInfo { core: self, slot };
        // The life span of a class starts at `begin_play`, which a playing actor is past.
        let of_class = self.state.actors.class_of(slot).life_span();
        let of_class = of_class
            .filter(|_| life_span == LifeSpan::OfClass && info.state() == ActorState::Playing);
        of_class
            .map_or(life_span, LifeSpan::from_seconds)
            .start(self, slot);
    }
}

/// `living`, with each part of `new` that differs from `old`.
fn merged(mut living: Transform, old: Transform, new: Transform) -> Transform {
    if old.translation != new.translation {
        living.translation = new.translation;
    }
    if old.rotation != new.rotation {
        living.rotation = new.rotation;
    }
    if old.scale != new.scale {
        living.scale = new.scale;
    }
    living
}
