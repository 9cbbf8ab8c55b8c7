//! The edits of a world that plays. They are what its own code could do, and have no history.

use super::values;
use super::wire::{Edit, checked, link, placed};
use crate::level::{LevelOps, Prefab};
use crate::remote::context::{Context, WorldNumber};
use crate::remote::ids::{Target, WireId};
use crate::remote::rpc::RpcError;
use crate::stage::{AccessOps, AttachOps, SpawnOps, TagOps, UpdateOps};
use crate::storage::ActorId;

/// Returns what the edit has made.
pub(super) fn apply(
    cx: &mut Context<'_>,
    world: WorldNumber,
    edit: Edit,
) -> Result<Vec<Target>, RpcError> {
    let view = cx.view(world)?;
    let or_null = |id: Option<WireId>| id.map_or(Ok(ActorId::NULL), |it| view.actor(it));
    let mut made = ActorId::NULL;
    match edit {
        Edit::Set { place, text } => values::set(cx, world, &place, &text)?,
        Edit::Splice {
            place,
            index,
            remove,
            insert,
        } => values::splice(cx, world, &place, index, remove, &insert)?,
        Edit::Move {
            actor,
            transform,
            relative,
        } => {
            let (actor, transform) = (view.actor(actor)?, checked(transform)?);
            cx.change_world(world, |it| match relative {
                true => it.set_relative_transform_of(actor, transform),
                false => it.set_transform_of(actor, transform),
            })?
            .map_err(RpcError::refused)?;
        }
        Edit::Spawn(new) => {
            let builder = new.builder()?;
            made = cx
                .change_world(world, |it| it.try_spawn(builder))?
                .map_err(RpcError::refused)?
                .into();
        }
        Edit::Place {
            prefab,
            transform,
            name,
        } => {
            let prefab = placed(Prefab::new(prefab), transform, name)?;
            made = cx
                .change_world(world, |it| it.spawn_prefab(prefab))?
                .map_err(RpcError::refused)?;
        }
        Edit::Duplicate { actor } => {
            let actor = view.actor(actor)?;
            made = cx
                .change_world(world, |it| it.duplicate(actor))?
                .map_err(RpcError::refused)?;
        }
        Edit::Destroy { actor } => {
            if let Ok(actor) = view.actor(actor) {
                cx.change_world(world, |it| it.destroy(actor))?;
            }
        }
        Edit::Attach {
            actor,
            parent,
            destroy_with_parent,
        } => {
            let (actor, parent) = (view.actor(actor)?, or_null(parent)?);
            cx.change_world(world, |it| match parent.is_null() {
                true if it.detach(actor) => Ok(()),
                true => Err(RpcError::refused("the actor is not attached to anything")),
                false => it
                    .attach(actor, parent, link(destroy_with_parent))
                    .map_err(RpcError::refused),
            })??;
        }
        Edit::Tag { actor, tag, on } => {
            let actor = view.actor(actor)?;
            cx.change_world(world, |it| match on {
                true => it.add_tag(actor, &tag),
                false => it.remove_tag(actor, &tag),
            })?;
        }
        Edit::Owner { actor, to } => {
            let (actor, to) = (view.actor(actor)?, or_null(to)?);
            cx.change_world(world, |it| it.set_owner_of(actor, to))?
                .map_err(RpcError::refused)?;
        }
        _ => {
            return Err(RpcError::refused(
                "this edit is only for the level in the editor, and this world plays",
            ));
        }
    }
    Ok(Vec::from_iter(cx.view(world)?.target_of(made)))
}
