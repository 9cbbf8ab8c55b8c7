//! The commands for components, objects, archetypes, owners and life spans.

use lifecycle_macros::console_command;

use super::{Outcome, actor_in_level, editor, target_in_level};
use crate::editor::Editor;
use crate::engine::Engine;
use crate::storage::ActorId;

/// Adds a component to an actor or archetype.
#[console_command(mode = "editor", built_in)]
fn add_component(engine: &mut Engine, target: &str, name: &str, class: &str) -> Outcome {
    let editor = editor(engine)?;
    editor.add_component(target_in_level(editor, target)?, name, class)?;
    Ok(format!("added {name} to {target}"))
}

/// Removes an added component from an actor or archetype.
#[console_command(mode = "editor", built_in)]
fn remove_component(engine: &mut Engine, target: &str, name: &str) -> Outcome {
    let editor = editor(engine)?;
    editor.remove_component(target_in_level(editor, target)?, name)?;
    Ok(format!("removed {name} from {target}"))
}

/// Adds an object of a class or archetype to the level.
#[console_command(mode = "editor", built_in)]
fn add_object(engine: &mut Engine, name: &str, class: &str) -> Outcome {
    editor(engine)?.add_object(name, class)?;
    Ok(format!("added {name}"))
}

/// Adds an archetype that builds on a class or on another archetype.
#[console_command(mode = "editor", built_in)]
fn add_archetype(engine: &mut Engine, name: &str, class: &str) -> Outcome {
    editor(engine)?.add_archetype(name, class)?;
    Ok(format!("added {name}"))
}

/// Removes an object or archetype that nothing uses, or destroys an actor.
#[console_command(mode = "editor", built_in)]
fn remove(engine: &mut Engine, target: &str) -> Outcome {
    let editor = editor(engine)?;
    editor.remove(target_in_level(editor, target)?)?;
    Ok(format!("removed {target}"))
}

/// Lists the objects of the level's file.
#[console_command(mode = "editor", built_in)]
fn objects(engine: &mut Engine) -> Outcome {
    Ok(list(editor(engine)?.object_names(), "no objects"))
}

/// Lists the level's archetypes.
#[console_command(mode = "editor", built_in)]
fn archetypes(engine: &mut Engine) -> Outcome {
    Ok(list(editor(engine)?.archetype_names(), "no archetypes"))
}

fn list(names: Vec<String>, if_empty: &str) -> String {
    match names.is_empty() {
        true => if_empty.to_owned(),
        false => names.join("\n"),
    }
}

/// Gives an actor an owner. Without one, it takes the owner away.
#[console_command(mode = "editor", built_in)]
fn owner(engine: &mut Engine, actor: &str, owner: Option<&str>) -> Outcome {
    let editor = editor(engine)?;
    editor.set_owner_of(
        actor_in_level(editor, actor)?,
        actor_or_null(editor, owner)?,
    )?;
    Ok(format!("owner = {}", owner.unwrap_or("none")))
}

/// Gives an actor an instigator. Without one, it takes the instigator away.
#[console_command(mode = "editor", built_in)]
fn instigator(engine: &mut Engine, actor: &str, instigator: Option<&str>) -> Outcome {
    let editor = editor(engine)?;
    editor.set_instigator_of(
        actor_in_level(editor, actor)?,
        actor_or_null(editor, instigator)?,
    )?;
    Ok(format!("instigator = {}", instigator.unwrap_or("none")))
}

fn actor_or_null(editor: &Editor, name: Option<&str>) -> Outcome<ActorId> {
    name.map_or(Ok(ActorId::NULL), |name| actor_in_level(editor, name))
}

/// Sets how many seconds an actor plays.
///
/// With `None` it lives on, whatever its class says. Without a value it has its class's life span.
#[console_command(mode = "editor", built_in)]
fn life_span(engine: &mut Engine, actor: &str, seconds: Option<&str>) -> Outcome {
    let editor = editor(engine)?;
    let actor = actor_in_level(editor, actor)?;
    match seconds {
        None => editor.reset_life_span_of(actor)?,
        Some("None" | "none") => editor.set_life_span_of(actor, None)?,
        Some(text) => {
            let seconds = text
                .parse::<f32>()
                .map_err(|_| format!("expected seconds or `None`, found `{text}`"))?;
            editor.set_life_span_of(actor, seconds)?;
        }
    }
    Ok(format!(
        "life_span = {}",
        seconds.unwrap_or("that of its class")
    ))
}
