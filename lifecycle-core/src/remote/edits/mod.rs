//! The method `edit`, for the edited level and for worlds that play, and the two that prepare one.

mod in_level;
mod in_play;
mod keep;
mod values;
mod wire;

pub(super) use keep::play_changes;

use serde::{Deserialize, Serialize};

use super::context::{Context, WorldNumber};
use super::ids::{Target, WireId};
use super::rpc::RpcError;
use wire::Edit;

#[derive(Deserialize)]
pub(super) struct Params {
    world: WorldNumber,
    label: String,
    edits: Vec<Edit>,
}

#[derive(Serialize)]
pub(super) struct Edited {
    created: Vec<Target>,
}

pub(super) fn edit(cx: &mut Context<'_>, params: Params) -> Result<Edited, RpcError> {
    let Params {
        world,
        label,
        edits,
    } = params;
    let view = cx.view(world)?;
    let is_level = view.editor.is_some();
    // Checked first, as an earlier edit of the request may take the actor along with its parent.
    for (position, edit) in edits.iter().enumerate() {
        if let Edit::Destroy { actor } = edit {
            view.actor(*actor).map_err(|it| it.in_edit(position))?;
        }
    }
    let apply_all = |cx: &mut Context<'_>| {
        let mut created = Vec::new();
        for (position, edit) in edits.into_iter().enumerate() {
            let made = match is_level {
                true => in_level::Level { cx, world }.apply(edit),
                false => in_play::apply(cx, world, edit),
            };
            created.extend(made.map_err(|it| it.in_edit(position))?);
        }
        Ok(Edited { created })
    };
    if !is_level {
        return apply_all(cx);
    }
    let attempt = cx.editor()?.begin_attempt(label)?;
    let outcome = cx.catching_panics(apply_all);
    match outcome {
        Ok(_) => cx.editor()?.keep_attempt(attempt),
        Err(_) => cx.editor()?.drop_attempt(attempt)?,
    }
    outcome
}

#[derive(Deserialize)]
pub(super) struct Copied {
    actors: Vec<WireId>,
}

pub(super) fn copy(cx: &mut Context<'_>, params: Copied) -> Result<String, RpcError> {
    let view = cx.view(0)?;
    let actors: Result<Vec<_>, _> = params.actors.into_iter().map(|it| view.actor(it)).collect();
    Ok(cx.editor()?.copy(&actors?)?)
}
