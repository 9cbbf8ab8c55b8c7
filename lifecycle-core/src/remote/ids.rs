//! Actors and transforms as the protocol spells them.

use std::num::NonZeroU32;

use serde::{Deserialize, Serialize};

use super::rpc::RpcError;
use crate::editor::Editor;
use crate::engine::{Engine, WorldKey};
use crate::stage::{ActorInfo, Core, Transform};
use crate::storage::{ActorId, Key, Slot, TableIndex};

/// An actor of one world: its slot and, above that, its generation. It has at most 53 bits, which
/// JavaScript keeps exactly. In the edited level it comes from the key that survives undo.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(super) struct WireId(pub u64);

const SLOT_BITS: u32 = 26;
const ID_BITS: u32 = 53;

impl WireId {
    fn of(key: Key) -> Self {
        let id = u64::from(key.generation.get()) << SLOT_BITS | u64::from(key.slot);
        Self(id % (1 << ID_BITS))
    }

    fn slot(self) -> Slot {
        Slot::from_number((self.0 % (1 << SLOT_BITS)) as u32)
    }
}

/// An actor, object, archetype or subsystem.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Target {
    Actor(WireId),
    Object(String),
    Archetype(String),
    Subsystem(String),
}

/// Translation, rotation and scale.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct WireTransform(pub [f32; 10]);

/// JSON has no number for what is not finite, so that becomes 0.
impl From<Transform> for WireTransform {
    fn from(transform: Transform) -> Self {
        let mut numbers = [0.0; 10];
        transform.translation.write_to_slice(&mut numbers[..3]);
        transform.rotation.write_to_slice(&mut numbers[3..7]);
        transform.scale.write_to_slice(&mut numbers[7..]);
        Self(numbers.map(|it| if it.is_finite() { it } else { 0.0 }))
    }
}

impl From<WireTransform> for Transform {
    fn from(WireTransform(numbers): WireTransform) -> Self {
        Self {
            translation: glam::Vec3::from_slice(&numbers[..3]),
            rotation: glam::Quat::from_slice(&numbers[3..7]),
            scale: glam::Vec3::from_slice(&numbers[7..]),
        }
    }
}

#[derive(Serialize)]
pub(super) struct ActorSummary {
    id: WireId,
    class: String,
    tags: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    prefab: Option<String>,
    pub role: Role,
}

/// How far an actor can be edited.
#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Role {
    Placed,
    Member,
    Constructed,
}

/// One world, to read it and to translate its ids.
#[derive(Clone, Copy)]
pub(super) struct WorldView<'a> {
    pub core: &'a Core,
    /// Set if this is the edited level.
    pub editor: Option<&'a Editor>,
}

impl<'a> WorldView<'a> {
    /// `key` must be one of the engine's.
    pub fn of(engine: &'a Engine, key: WorldKey) -> Self {
        Self {
            core: &engine
                .world_at(key)
                .expect("the key is of a world that exists")
                .core,
            editor: engine.as_editor().filter(|_| key == WorldKey::MAIN),
        }
    }

    pub fn id_of(self, slot: Slot) -> WireId {
        let actor = self.core.id_of(slot);
        WireId::of(self.editor.map_or(actor.0, |it| it.lasting_key(actor)))
    }

    /// `None` unless the actor is there for `find` and iterators too.
    pub fn slot_of(self, id: WireId) -> Option<Slot> {
        let actors = &self.core.state.actors;
        let remade = self.editor.and_then(|editor| {
            let key = Key {
                world: self.core.arena().world(),
                slot: id.slot().number(),
                generation: NonZeroU32::new((id.0 >> SLOT_BITS).try_into().ok()?)?,
            };
            self.core.slot_of(editor.actor_with_lasting_key(key)?).ok()
        });
        let slot = remade.unwrap_or(id.slot());
        (slot.index() < actors.capacity() && actors.is_visible(slot) && self.id_of(slot) == id)
            .then_some(slot)
    }

    pub fn actor(self, id: WireId) -> Result<ActorId, RpcError> {
        let slot = self
            .slot_of(id)
            .ok_or_else(|| RpcError::gone("the actor is gone"))?;
        Ok(self.core.id_of(slot))
    }

    /// `None` if the actor is gone, as when it has destroyed itself on its way in.
    pub fn target_of(self, actor: ActorId) -> Option<Target> {
        let slot = self.core.slot_of(actor).ok()?;
        Some(Target::Actor(self.id_of(slot)))
    }

    /// The living actor whose `on_construction` or `on_register` has spawned this one.
    pub fn maker_of(self, slot: Slot) -> Option<Slot> {
        self.core
            .constructor_of(slot)
            .or_else(|| self.core.respawner_of(slot))
    }

    /// The name of its archetype or, without one, of its class.
    pub fn class_name_of(self, slot: Slot) -> &'a str {
        let info = ActorInfo {
            core: self.core,
            slot,
        };
        info.archetype().unwrap_or(info.class().name())
    }

    pub fn summary_of(self, slot: Slot) -> ActorSummary {
        let actor = self.core.id_of(slot);
        ActorSummary {
            id: self.id_of(slot),
            class: self.class_name_of(slot).to_owned(),
            tags: self
                .core
                .state
                .actors
                .tags_of(slot)
                .iter()
                .map(|it| it.to_string())
                .collect(),
            prefab: self.editor.and_then(|it| it.prefab_of(actor)),
            role: match self.editor {
                Some(_) if self.maker_of(slot).is_some() => Role::Constructed,
                Some(editor) if editor.instance_of(actor).is_some() => Role::Member,
                _ => Role::Placed,
            },
        }
    }
}
