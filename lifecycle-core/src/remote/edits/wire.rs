//! The edits as the protocol spells them.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::keep::Chosen;
use super::values::Place;
use crate::editor::EditorError;
use crate::level::ClassBuilder;
use crate::remote::context::WorldNumber;
use crate::remote::ids::{Target, WireId, WireTransform};
use crate::remote::rpc::RpcError;
use crate::stage::{Attach, SpawnBuilder, Transform};

#[derive(Deserialize)]
#[serde(tag = "op", rename_all = "snake_case", rename_all_fields = "camelCase")]
pub(super) enum Edit {
    Set {
        #[serde(flatten)]
        place: Place,
        text: String,
    },
    Splice {
        #[serde(flatten)]
        place: Place,
        index: usize,
        remove: usize,
        insert: Vec<String>,
    },
    Move {
        actor: WireId,
        transform: WireTransform,
        #[serde(default)]
        relative: bool,
    },
    Spawn(NewActor),
    Place {
        prefab: String,
        transform: WireTransform,
        name: Option<String>,
    },
    Duplicate {
        actor: WireId,
    },
    Destroy {
        actor: WireId,
    },
    Attach {
        actor: WireId,
        parent: Option<WireId>,
        #[serde(default)]
        destroy_with_parent: bool,
    },
    Tag {
        actor: WireId,
        tag: String,
        on: bool,
    },
    Owner {
        actor: WireId,
        to: Option<WireId>,
    },
    Reset {
        target: Target,
        path: String,
    },
    Instigator {
        actor: WireId,
        to: Option<WireId>,
    },
    Rename {
        actor: WireId,
        name: String,
    },
    Folder {
        actor: WireId,
        folder: String,
    },
    LifeSpan {
        actor: WireId,
        seconds: Option<LifeSpan>,
    },
    AddComponent {
        target: Target,
        name: String,
        class: String,
    },
    RemoveComponent {
        target: Target,
        name: String,
    },
    AddObject {
        name: String,
        class: String,
    },
    AddArchetype {
        name: String,
        class: String,
    },
    Remove {
        target: Target,
    },
    Import {
        path: String,
    },
    MakePrefab {
        actors: Vec<WireId>,
        path: String,
    },
    Revert {
        actor: WireId,
    },
    Apply {
        actor: WireId,
        path: Option<String>,
    },
    Convert,
    Paste {
        text: String,
    },
    Keep {
        world: WorldNumber,
        changes: Vec<Chosen>,
    },
}

#[derive(Deserialize)]
pub(super) struct NewActor {
    class: String,
    transform: WireTransform,
    name: Option<String>,
    #[serde(default)]
    values: BTreeMap<String, String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum LifeSpan {
    Unlimited,
    #[serde(untagged)]
    Seconds(f32),
}

impl NewActor {
    pub fn builder(self) -> Result<ClassBuilder, RpcError> {
        let builder = placed(ClassBuilder::new(self.class), self.transform, self.name)?;
        Ok((self.values.into_iter()).fold(builder, |it, (path, text)| it.set(path, text)))
    }
}

pub(super) fn placed<B: SpawnBuilder>(
    builder: B,
    at: WireTransform,
    name: Option<String>,
) -> Result<B, RpcError> {
    Ok(name.into_iter().fold(builder.at(checked(at)?), B::named))
}

/// Refuses what a level file could not hold. A rotation that is not of length 1 is made so.
pub(super) fn checked(transform: WireTransform) -> Result<Transform, RpcError> {
    let mut transform = Transform::from(transform);
    if !transform.is_finite() {
        return Err(EditorError::NotFinite.into());
    }
    if !transform.rotation.is_normalized() {
        let unit = glam::Vec4::from(transform.rotation).try_normalize();
        let refusal =
            || RpcError::refused("the rotation is no quaternion; for none, give 0, 0, 0, 1");
        transform.rotation = glam::Quat::from_vec4(unit.ok_or_else(refusal)?);
    }
    Ok(transform)
}

/// A link that leaves the child where it is.
pub(super) fn link(destroy_with_parent: bool) -> Attach {
    match destroy_with_parent {
        true => Attach::keep_world().destroy_with_parent(),
        false => Attach::keep_world(),
    }
}
