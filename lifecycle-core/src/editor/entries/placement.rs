//! Writes where an actor is: its `transform`, `parent` and `destroy_with_parent`.

use super::entry::EntryId;
use super::problem::Problem;
use super::spelling::Spelling;
use super::writer::Writer;
use crate::editor::text::{EntryText, Group};
use crate::reflect::value::{Tape, write};
use crate::reflect::{Directory, Reference};
use crate::stage::Transform;
use crate::storage::Slot;

/// Why an actor's place is written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Occasion {
    /// A person has put it there.
    Moved,
    /// Hooks may have moved it, or changed its link.
    Constructed,
}

/// What the keys of an actor's place are to say.
pub(super) struct PlacementText {
    /// `None` leaves the link's keys as they are.
    link: Option<LinkText>,
    /// `None` if the entry needs no `transform`.
    pub transform: Result<Option<String>, Problem>,
}

enum LinkText {
    Detached,
    Attached {
        parent: String,
        destroy_with_parent: bool,
    },
}

impl PlacementText {
    pub fn write(self, keys: &mut EntryText) {
        match self.transform {
            Ok(Some(text)) => keys.set("transform", text),
            Ok(None) => keys.remove("transform"),
            Err(_) => {}
        }
        match self.link {
            Some(LinkText::Attached {
                parent,
                destroy_with_parent,
            }) => {
                if keys.word("parent").is_none_or(|old| old != parent) {
                    keys.remove("attach_order");
                }
                keys.remove("attached_by");
                keys.set_word("parent", &parent);
                keys.set_flag("destroy_with_parent", destroy_with_parent);
            }
            Some(LinkText::Detached) => {
                keys.remove_word("parent");
                keys.remove("attach_order");
                keys.remove("attached_by");
                keys.set_flag("destroy_with_parent", false);
            }
            None => {}
        }
    }
}

impl Writer<'_> {
    /// `None` if the entry's `keys` are to stay as they are.
    pub(super) fn placement_text(
        &mut self,
        slot: Slot,
        keys: &EntryText,
        occasion: Occasion,
    ) -> Option<PlacementText> {
        let actors = &self.core.state.actors;
        let (link, transform) = if self.core.link_maker(slot).is_some() {
            // Each load makes that link again, starting from the one in the text.
            if occasion == Occasion::Constructed {
                return None;
            }
            let world = actors.transform(slot);
            let parent = keys.word("parent").and_then(|it| self.actor_named(&it));
            let relative = parent.map(|it| world.moved_to(world, actors.transform(it)));
            (None, relative.unwrap_or(world))
        } else {
            match self.link_text(slot) {
                // The entry of a parent that could not be made stays, and so does the link to it.
                LinkText::Detached
                    if occasion == Occasion::Constructed && self.has_lost_parent(keys) =>
                {
                    return None;
                }
                link @ LinkText::Detached => (Some(link), actors.transform(slot)),
                link => (Some(link), actors.relative_transform(slot)),
            }
        };
        let transform = self.transform_text(transform, keys.get("transform"));
        Some(PlacementText { link, transform })
    }

    fn has_lost_parent(&self, keys: &EntryText) -> bool {
        let parent = keys.word("parent").and_then(|it| self.entries.named(&it));
        matches!(parent, Some(EntryId::Actor(it)) if self.slot_of(it).is_none())
    }

    fn actor_named(&self, name: &str) -> Option<Slot> {
        match self.entries.named(name)? {
            EntryId::Actor(identity) => self.slot_of(identity),
            _ => None,
        }
    }

    /// As in a snapshot, a child whose parent the file cannot name is written as detached.
    fn link_text(&mut self, slot: Slot) -> LinkText {
        let Some(link) = self.core.state.actors.links().link_of(slot) else {
            return LinkText::Detached;
        };
        match self.name_of(Reference::Actor(self.core.id_of(link.parent).0)) {
            Ok(parent) if Directory::tombstone_number(&parent).is_none() => {
                return LinkText::Attached {
                    parent,
                    destroy_with_parent: link.destroy_with_parent,
                };
            }
            Err(problem @ (Problem::Registered { .. } | Problem::Nameless(_))) => {
                let name = self.core.state.actors.name_of(slot);
                self.refusal = Some(problem.to_error(self.core, &name, "parent"));
            }
            _ => {}
        }
        LinkText::Detached
    }

    /// `old` is the text that the entry has. `None` if it needs none.
    pub(super) fn transform_text(
        &self,
        transform: Transform,
        old: Option<&str>,
    ) -> Result<Option<String>, Problem> {
        if !transform.is_finite() {
            return Err(Problem::not_finite());
        }
        if transform == Transform::IDENTITY && old.is_none() {
            return Ok(None);
        }
        let spelling = Spelling {
            core: self.core,
            entries: self.entries,
            like: &transform,
        };
        let mut tape = Tape::default();
        write(&transform, &mut tape)?;
        let text = spelling.spell(old, tape.root())?;
        let is_emptied = old != Some(&text) && Group::parse(&text).is_some_and(|it| it.is_blank());
        Ok((!is_emptied).then_some(text))
    }
}
