//! A read-only view of an actor's record.

use std::borrow::Cow;
use std::fmt;

use super::record::{ActorFlags, ActorState, Origin};
use crate::reflect::Class;
use crate::stage::Core;
use crate::stage::levels::LevelId;
use crate::storage::{ActorId, Slot};

/// What the framework knows about a living actor. [`info`](crate::AccessOps::info) returns it.
#[derive(Clone, Copy)]
pub struct ActorInfo<'a> {
    pub(crate) core: &'a Core,
    pub(crate) slot: Slot,
}

impl<'a> ActorInfo<'a> {
    /// Its id.
    pub fn id(&self) -> ActorId {
        self.core.id_of(self.slot)
    }

    /// Its name, given or generated. It is unique in its level.
    pub fn name(&self) -> Cow<'a, str> {
        self.core.state.actors.name_of(self.slot)
    }

    /// Its class.
    pub fn class(&self) -> &'static Class {
        self.core.state.actors.class_of(self.slot)
    }

    /// Its level.
    pub fn level(&self) -> LevelId {
        self.core
            .state
            .levels
            .id(self.core.state.actors.record(self.slot).level)
    }

    /// Its owner, which may be gone by now, or null.
    pub fn owner(&self) -> ActorId {
        ActorId(
            self.core
                .state
                .actors
                .record(self.slot)
                .owner
                .within(self.core.arena().world()),
        )
    }

    /// Its instigator, which may be gone by now, or null.
    pub fn instigator(&self) -> ActorId {
        ActorId(
            self.core
                .state
                .actors
                .record(self.slot)
                .instigator
                .within(self.core.arena().world()),
        )
    }

    /// How far it has come on its way in.
    pub fn state(&self) -> ActorState {
        self.core.state.actors.record(self.slot).state
    }

    /// How it came into the world.
    pub fn origin(&self) -> Origin {
        self.core.state.actors.record(self.slot).origin
    }

    /// The archetype that it was loaded or spawned from.
    pub fn archetype(&self) -> Option<&'a str> {
        self.core
            .state
            .actors
            .lineage(self.slot)?
            .archetype
            .as_deref()
    }

    /// The actor whose `on_construction` spawned it, which may be gone by now, or null.
    pub fn constructed_by(&self) -> ActorId {
        self.core
            .state
            .actors
            .lineage(self.slot)
            .map_or(ActorId::NULL, |lineage| lineage.constructed_by)
    }

    /// The folder that an editor shows it in. It has no effect on the game.
    pub fn folder(&self) -> Option<&'a str> {
        self.core.state.actors.folder_of(self.slot).map(|it| &**it)
    }

    /// Whether saves leave it out.
    pub fn is_transient(&self) -> bool {
        self.core
            .state
            .actors
            .record(self.slot)
            .has(ActorFlags::TRANSIENT)
    }

    /// The name and class of each of its components: the declared ones, then the added ones.
    pub fn components(&self) -> impl Iterator<Item = (String, &'static Class)> + use<'a> {
        let Self { core, slot } = *self;
        let actors = &core.state.actors;
        actors
            .parts(slot)
            .filter_map(move |(part, class)| Some((actors.component_name(slot, part)?, class)))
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
