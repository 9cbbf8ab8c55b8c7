//! The commands for prefabs and imports.

use lifecycle_macros::console_command;

use super::arrangement::read_transform;
use super::{Outcome, actor_in_level, editor};
use crate::engine::Engine;
use crate::stage::{AccessOps, Transform};

/// Places an instance of a prefab, and shows its name.
///
/// Each setting is `at=(x, y, z)` or `named=name`.
#[console_command(mode = "editor", built_in)]
fn place(engine: &mut Engine, prefab: &str, settings: Vec<&str>) -> Outcome {
    let mut at = Transform::IDENTITY;
    let mut name = None;
    for setting in settings {
        match setting.split_once('=') {
            Some(("at", text)) => at = read_transform(text, at)?,
            Some(("named", text)) => name = Some(unquoted(text)),
            _ => {
                return Err(
                    format!("expected `at=(x, y, z)` or `named=name`, found `{setting}`").into(),
                );
            }
        }
    }
    let editor = editor(engine)?;
    let root = editor.place_prefab(prefab, name, at)?;
    Ok(editor.world().info(root)?.name().into_owned())
}

fn unquoted(text: &str) -> &str {
    text.strip_prefix('"')
        .and_then(|it| it.strip_suffix('"'))
        .unwrap_or(text)
}

/// Moves actors into a new prefab, puts an instance of it in their place, and shows its name.
#[console_command(mode = "editor", built_in)]
fn make_prefab(engine: &mut Engine, prefab: &str, actors: Vec<&str>) -> Outcome {
    let editor = editor(engine)?;
    let actors = actors.into_iter().map(|it| actor_in_level(editor, it));
    let actors = actors.collect::<Outcome<Vec<_>>>()?;
    let root = editor.make_prefab(&actors, prefab, None)?;
    Ok(editor.world().info(root)?.name().into_owned())
}

/// Takes back the override of a member of an instance, or all overrides of the instance.
#[console_command(mode = "editor", built_in)]
fn revert(engine: &mut Engine, actor: &str) -> Outcome {
    let editor = editor(engine)?;
    editor.revert_overrides(actor_in_level(editor, actor)?)?;
    Ok(format!("reverted {actor}"))
}

/// Writes overrides into the file of their prefab: those of an instance, a member or one property.
#[console_command(mode = "editor", built_in)]
fn apply(engine: &mut Engine, actor: &str, property: Option<&str>) -> Outcome {
    let editor = editor(engine)?;
    let id = actor_in_level(editor, actor)?;
    editor.apply_to_prefab(id, property)?;
    let prefab = editor.prefab_of(editor.instance_of(id).unwrap_or(id));
    Ok(format!("applied to {}", prefab.unwrap_or_default()))
}

/// Lets the level use the archetypes of another file.
#[console_command(mode = "editor", built_in)]
fn import(engine: &mut Engine, file: &str) -> Outcome {
    editor(engine)?.import(file)?;
    Ok(format!("imported {file}"))
}
