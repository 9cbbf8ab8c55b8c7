//! A read-only view of an actor's record.

use std::borrow::Cow;
use std::fmt;

use super::record::Flag;
use super::unit::Role;
use super::{ActorState, Core, LevelId, Origin};
use crate::reflect::Class;
use crate::storage::ActorId;

/// What the framework knows about a living actor. [`info`](super::AccessOps::info) returns it.
#[derive(Clone, Copy)]
pub struct ActorInfo<'a> {
    pub(crate) core: &'a Core,
    pub(crate) slot: u32,
}

impl<'a> ActorInfo<'a> {
    /// Its id.
    pub fn id(&self) -> ActorId {
        self.core.id_of(self.slot)
    }

    /// Its name, given or generated. It is unique in its level.
    pub fn name(&self) -> Cow<'a, str> {
        self.core.name_of(self.slot)
    }

    /// Its class.
    pub fn class(&self) -> &'static Class {
        self.core.class_of(self.slot)
    }

    /// Its level.
    pub fn level(&self) -> LevelId {
        self.core.level_id(self.core.record(self.slot).level)
    }

    /// Its owner, which may be gone by now, or null.
    pub fn owner(&self) -> ActorId {
        ActorId(
            self.core
                .record(self.slot)
                .owner
                .within(self.core.arena().world()),
        )
    }

    /// Its instigator, which may be gone by now, or null.
    pub fn instigator(&self) -> ActorId {
        ActorId(
            self.core
                .record(self.slot)
                .instigator
                .within(self.core.arena().world()),
        )
    }

    /// How far it has come on its way in.
    pub fn state(&self) -> ActorState {
        self.core.record(self.slot).state
    }

    /// How it came into the world.
    pub fn origin(&self) -> Origin {
        self.core.record(self.slot).origin
    }

    /// The archetype that it was loaded or spawned from.
    pub fn archetype(&self) -> Option<&'a str> {
        self.core.lineage(self.slot)?.archetype.as_deref()
    }

    /// The actor whose `on_construction` spawned it, which may be gone by now, or null.
    pub fn constructed_by(&self) -> ActorId {
        self.core
            .lineage(self.slot)
            .map_or(ActorId::NULL, |lineage| lineage.constructed_by)
    }

    /// Whether saves leave it out.
    pub fn is_transient(&self) -> bool {
        self.core.record(self.slot).has(Flag::Transient)
    }

    /// The name and class of each of its components: the declared ones, then the added ones.
    pub fn components(&self) -> impl Iterator<Item = (String, &'static Class)> + use<'a> {
        let Self { core, slot } = *self;
        core.parts(slot)
            .filter_map(move |(part, class)| match part.role() {
                Role::Actor => None,
                Role::Declared(index) => Some((core.class_state(slot).declared_name(index), class)),
                Role::Added => Some((core.state.added.get(slot, part)?.name.clone(), class)),
            })
    }
}

impl fmt::Debug for ActorInfo<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ActorInfo")
            .field("name", &self.name())
            .field("class", &self.class().name())
            .field("state", &self.state())
            .finish_non_exhaustive()
    }
}
