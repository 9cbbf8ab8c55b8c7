//! Where the text of an entry is: in the level's file, in an instance's overrides, or in another file.

use std::sync::Arc;

use super::entry::EntryId;
use super::table::Entries;
use super::template::{Target, Template, TemplateMember};
use crate::editor::tracker::Tracker;
use crate::level::{Composition, Field, PropertyHolder};
use crate::reflect::value::ValueError;
use crate::reflect::{Reference, SavedValue};
use crate::stage::{Core, LevelIndex};

/// Where the text of an entry is.
#[derive(Clone)]
pub(in crate::editor) enum Home {
    /// In the level's file.
    File,
    /// In the level's file, as an entry with `prefab`.
    Root(Arc<Instance>),
    /// In a prefab. The entry's text is the member's override, of which the root's has a copy.
    Member(Membership),
    /// An archetype of another file, or an object that such an archetype holds. It has no text.
    Imported {
        file: Arc<str>,
        /// The path that the level's `imports` are to get for it, if a person has imported it.
        import: Option<Arc<str>>,
    },
}

/// The entries of one instance of a prefab.
pub(in crate::editor) struct Instance {
    pub root: EntryId,
    pub template: Arc<Template>,
    /// One for each member of the template.
    pub members: Vec<EntryId>,
}

/// One member of an instance.
#[derive(Clone)]
pub(in crate::editor) struct Membership {
    pub instance: Arc<Instance>,
    pub position: usize,
}

impl Home {
    /// Whether the level's file has the entry's text as a piece of its own.
    pub fn is_in_file(&self) -> bool {
        matches!(self, Self::File | Self::Root(_))
    }

    pub fn instance(&self) -> Option<&Arc<Instance>> {
        match self {
            Self::Root(instance) => Some(instance),
            _ => None,
        }
    }

    pub fn membership(&self) -> Option<&Membership> {
        match self {
            Self::Member(membership) => Some(membership),
            _ => None,
        }
    }
}

impl Membership {
    /// The member as the prefab has it.
    pub fn base(&self) -> &TemplateMember {
        &self.instance.template.members[self.position]
    }

    /// What a reference of the template is in this instance. `None` if that is gone.
    pub fn resolve(
        &self,
        target: &Target,
        entries: &Entries,
        tracker: &Tracker,
    ) -> Option<Reference> {
        let id = match target {
            Target::Root => self.instance.root,
            Target::Member(position) => self.instance.members[*position],
            Target::Shared(name) => entries.named(name)?,
            Target::Dead(reference) => return Some(*reference),
        };
        match id {
            EntryId::Actor(identity) => Some(Reference::Actor(
                tracker.actor(identity).map_or(identity.0, |it| it.0),
            )),
            EntryId::Object(key) => Some(Reference::Object(key)),
            EntryId::Archetype(_) => None,
        }
    }

    /// The values that the prefab gives this member.
    pub fn base_values(&self, entries: &Entries, tracker: &Tracker) -> Vec<(Field, SavedValue)> {
        let resolved = self.base().values.iter().map(|(field, value, targets)| {
            let mut value = value.clone();
            let mut targets = targets.iter();
            value.remap(|old| {
                targets
                    .next()
                    .and_then(|it| self.resolve(it, entries, tracker))
                    .unwrap_or(old)
            });
            (*field, value)
        });
        resolved.collect()
    }

    /// A new instance of `composition`, in no world, with the values that the prefab gives this member.
    pub fn specimen(
        &self,
        core: &Core,
        level: LevelIndex,
        composition: &Composition,
        entries: &Entries,
        tracker: &Tracker,
    ) -> Result<PropertyHolder, ValueError> {
        let mut specimen = core.specimen_of(level, composition)?;
        for (field, value) in self.base_values(entries, tracker) {
            if let Some(target) = specimen
                .specimen_member_mut(field.member)
                .and_then(|it| it.value_mut(field.property))
            {
                value.apply(target, &mut core.directory())?;
            }
        }
        Ok(specimen)
    }
}
