//! The commands that move and attach actors, and sort them by tags and folders.

use glam::Vec3;
use lifecycle_macros::console_command;

use super::{Outcome, actor_in_level, editor};
use crate::engine::Engine;
use crate::engine::console::built_in as general;
use crate::stage::{AccessOps, Attach, AttachOps, Transform};

/// Moves an actor to `x y z` or `(x, y, z)`.
///
/// A transform as in a level file, such as `(scale: (2, 2, 2))`, replaces its whole transform. Either
/// is in world space or, after the word `relative`, in the space of the actor's parent.
#[console_command(name = "move", mode = "editor", built_in)]
fn move_actor(engine: &mut Engine, actor: &str, #[rest] to: &str) -> Outcome {
    let editor = editor(engine)?;
    let actor = actor_in_level(editor, actor)?;
    let transform;
    if let Some(to) = to.strip_prefix("relative") {
        transform = read_transform(to, editor.world().relative_transform_of(actor)?)?;
        editor.set_relative_transform_of(actor, transform)?;
    } else {
        transform = read_transform(to, editor.world().transform_of(actor)?)?;
        editor.set_transform_of(actor, transform)?;
    }
    let text = editor.world().core.text_of(&transform)?;
    Ok(format!("transform = {text}"))
}

/// A whole transform, or `old` with another translation.
pub(super) fn read_transform(text: &str, old: Transform) -> Outcome<Transform> {
    if text.contains(':') {
        return general::read(text);
    }
    let numbers = text.split([' ', '\t', ',', '(', ')']);
    let numbers: Vec<_> = numbers.filter(|it| !it.is_empty()).collect();
    let translation: Vec3 = general::read(&format!("({})", numbers.join(", ")))
        .map_err(|_| format!("expected `x y z`, found `{}`", text.trim()))?;
    Ok(Transform { translation, ..old })
}

/// Attaches an actor to another, and leaves it where it is in the world.
///
/// With the word `destroy_with_parent` behind the names, it ends when its parent does.
#[console_command(mode = "editor", built_in)]
fn attach(engine: &mut Engine, child: &str, parent: &str, option: Option<&str>) -> Outcome {
    let how = match option {
        None => Attach::keep_world(),
        Some("destroy_with_parent") => Attach::keep_world().destroy_with_parent(),
        Some(other) => {
            return Err(
                format!("expected `destroy_with_parent` or nothing, found `{other}`").into(),
            );
        }
    };
    let editor = editor(engine)?;
    editor.attach(
        actor_in_level(editor, child)?,
        actor_in_level(editor, parent)?,
        how,
    )?;
    Ok(format!("attached {child} to {parent}"))
}

/// Detaches an actor from its parent, and leaves it where it is in the world.
#[console_command(mode = "editor", built_in)]
fn detach(engine: &mut Engine, child: &str) -> Outcome {
    let editor = editor(engine)?;
    editor.detach(actor_in_level(editor, child)?)?;
    Ok(format!("detached {child}"))
}

/// Gives an actor a tag.
#[console_command(mode = "editor", built_in)]
fn tag(engine: &mut Engine, actor: &str, tag: &str) -> Outcome {
    let editor = editor(engine)?;
    editor.add_tag(actor_in_level(editor, actor)?, tag)?;
    Ok(format!("tagged {actor} with {tag}"))
}

/// Takes a tag from an actor, even one of its class.
#[console_command(mode = "editor", built_in)]
fn untag(engine: &mut Engine, actor: &str, tag: &str) -> Outcome {
    let editor = editor(engine)?;
    editor.remove_tag(actor_in_level(editor, actor)?, tag)?;
    Ok(format!("took {tag} from {actor}"))
}

/// Puts an actor into a folder such as `props/trees`. Without one, it takes the actor out.
#[console_command(mode = "editor", built_in)]
fn folder(engine: &mut Engine, actor: &str, folder: Option<&str>) -> Outcome {
    let editor = editor(engine)?;
    editor.set_folder_of(actor_in_level(editor, actor)?, folder.unwrap_or_default())?;
    Ok(format!("folder = {}", folder.unwrap_or("none")))
}
