//! The commands that place, change and show actors, and those of the history.

use lifecycle_macros::console_command;

use super::{Outcome, actor_in_level, editor, target_in_level};
use crate::editor::{EditTarget, Editor};
use crate::engine::console::built_in as general;
use crate::engine::{Engine, WorldKey};
use crate::level::PropertyOps;
use crate::reflect::{DidYouMean, closest};
use crate::stage::{AccessOps, AttachOps, Stage, TagOps};
use crate::storage::ActorId;

/// Runs the general command instead, if a play world has the focus.
fn in_play(engine: &mut Engine, command: impl FnOnce(&mut Stage) -> Outcome) -> Option<Outcome> {
    let key = Some(engine.focused_world()).filter(|&key| key != WorldKey::MAIN)?;
    let outcome = engine.with_world(key, |world| command(world))?;
    Some(outcome.map(|text| format!("{text} (in play; the level is unchanged)")))
}

/// Places an actor of a class or archetype, and shows its name.
///
/// Each setting is `property=value`, `at=(x, y, z)` or `named=name`.
#[console_command(mode = "editor", built_in)]
fn spawn(engine: &mut Engine, class: &str, settings: Vec<&str>) -> Outcome {
    if let Some(outcome) = in_play(engine, |stage| {
        general::spawn(stage, class, settings.clone())
    }) {
        return outcome;
    }
    let editor = editor(engine)?;
    let actor = editor.spawn(general::builder(class, &settings)?)?;
    Ok(editor.world().info(actor)?.name().into_owned())
}

/// Sets a property of an actor, object or archetype, and reruns the constructions that depend on it.
///
/// The value is written as in a level file. It stays in the file until you `reset` it.
#[console_command(mode = "editor", built_in)]
fn set(engine: &mut Engine, actor: &str, property: &str, #[rest] value: &str) -> Outcome {
    if let Some(outcome) = in_play(engine, |stage| {
        general::set(stage, actor_in_play(stage, actor)?, property, value)
    }) {
        return outcome;
    }
    let editor = editor(engine)?;
    let target = target_in_level(editor, actor)?;
    editor.set_property_of(target.clone(), property, value)?;
    Ok(value_line(editor, target, property))
}

fn actor_in_play(stage: &Stage, name: &str) -> Outcome<ActorId> {
    stage.find(name).ok_or_else(|| {
        let names: Vec<_> = stage
            .actors()
            .filter_map(|it| Some(stage.info(it).ok()?.name()))
            .collect();
        let hint = DidYouMean(closest(name, names.iter().map(|it| &**it)));
        format!("there is no actor `{name}`{hint}").into()
    })
}

/// The reply to an edit of a property. A hook may have removed what the path led to.
fn value_line(editor: &Editor, target: EditTarget, property: &str) -> String {
    match editor.property_of(target, property) {
        Ok(value) => format!("{property} = {value}"),
        Err(error) => format!("{property} was set, but cannot be read back: {error}"),
    }
}

/// Gives a property the value of the archetype or class again, and takes it out of the file.
#[console_command(mode = "editor", built_in)]
fn reset(engine: &mut Engine, target: &str, property: &str) -> Outcome {
    let editor = editor(engine)?;
    let target = target_in_level(editor, target)?;
    editor.reset_property_of(target.clone(), property)?;
    Ok(value_line(editor, target, property))
}

/// Destroys an actor, with what its construction has spawned.
#[console_command(mode = "editor", built_in)]
fn destroy(engine: &mut Engine, actor: ActorId) -> Outcome {
    if let Some(outcome) = in_play(engine, |stage| general::destroy(stage, actor)) {
        return outcome;
    }
    let editor = editor(engine)?;
    let name = editor.world().info(actor)?.name().into_owned();
    editor.destroy(actor)?;
    Ok(format!("destroyed {name}"))
}

/// Gives an actor another name. Handles to it follow; soft handles do not.
#[console_command(mode = "editor", built_in)]
fn rename(engine: &mut Engine, actor: &str, name: &str) -> Outcome {
    let editor = editor(engine)?;
    editor.rename(actor_in_level(editor, actor)?, name)?;
    Ok(format!("renamed {actor} to {name}"))
}

/// Copies an actor, and shows the copy's name.
#[console_command(mode = "editor", built_in)]
fn duplicate(engine: &mut Engine, actor: &str) -> Outcome {
    let editor = editor(engine)?;
    let copy = editor.duplicate(actor_in_level(editor, actor)?)?;
    Ok(editor.world().info(copy)?.name().into_owned())
}

/// Shows all about an actor, object or archetype: class, transform, owners, components and properties.
#[console_command(mode = "editor", built_in)]
fn inspect(engine: &mut Engine, actor: &str) -> Outcome {
    let key = engine.focused_world();
    if key != WorldKey::MAIN
        && let Some(outcome) = engine.with_world(key, |world| {
            describe_actor(world, actor_in_play(world, actor)?)
        })
    {
        return outcome;
    }
    let editor = editor(engine)?;
    let target = target_in_level(editor, actor)?;
    if let EditTarget::Actor(actor) = target {
        let mut lines = vec![describe_actor(editor.world(), actor)?];
        lines.extend(editor.prefab_of(actor).map(|path| format!("prefab {path}")));
        lines.extend(
            editor
                .override_of(actor)
                .map(|text| format!("override {text}")),
        );
        return Ok(lines.join("\n  "));
    }
    let composition = editor.composition_of(&target)?;
    let mut lines = vec![format!("{actor}: {}", composition.class.name())];
    lines.extend(
        composition
            .archetype
            .iter()
            .map(|name| format!("archetype {name}")),
    );
    lines.extend(
        composition
            .added_names()
            .map(|(name, class)| format!("component {name}: {}", class.name())),
    );
    for (_, path, property) in composition.paths() {
        let value = editor.property_of(target.clone(), &path)?;
        lines.push(format!("{path}: {} = {value}", property.type_name()));
    }
    Ok(lines.join("\n  "))
}

fn describe_actor(stage: &Stage, actor: ActorId) -> Outcome {
    let info = stage.info(actor)?;
    let core = &stage.0;
    let mut lines = vec![format!("{}: {}", info.name(), info.class().name())];
    lines.extend(info.archetype().map(|name| format!("archetype {name}")));
    lines.push(format!(
        "transform {}",
        core.text_of(&stage.transform_of(actor)?)?
    ));
    for (role, other) in [
        ("parent", stage.parent_of(actor).unwrap_or_default()),
        ("owner", info.owner()),
        ("instigator", info.instigator()),
        ("constructed by", info.constructed_by()),
    ] {
        lines.extend(
            stage
                .info(other)
                .ok()
                .map(|other| format!("{role} {}", other.name())),
        );
    }
    lines.extend(info.folder().map(|folder| format!("folder {folder}")));
    lines.extend(stage.tags_of(actor).map(|tag| format!("tag {tag}")));
    lines.extend(
        info.components()
            .map(|(name, class)| format!("component {name}: {}", class.name())),
    );
    for (path, property) in stage.properties(actor)? {
        lines.push(format!(
            "{path}: {} = {}",
            property.type_name(),
            stage.property(actor, &path)?
        ));
    }
    Ok(lines.join("\n  "))
}

/// Takes back the last edit, or group of edits.
#[console_command(mode = "editor", built_in)]
fn undo(engine: &mut Engine) -> Outcome {
    Ok(format!("undid {}", editor(engine)?.undo()?))
}

/// Does the last undone edit again.
#[console_command(mode = "editor", built_in)]
fn redo(engine: &mut Engine) -> Outcome {
    Ok(format!("redid {}", editor(engine)?.redo()?))
}

/// Starts a group of edits that `undo` takes back as one. `end` ends it.
#[console_command(mode = "editor", built_in)]
fn begin(engine: &mut Engine, #[rest] label: Option<&str>) -> Outcome<()> {
    editor(engine).map(|editor| editor.begin_group(label.unwrap_or("a group")))
}

/// Ends the group that `begin` has started.
#[console_command(mode = "editor", built_in)]
fn end(engine: &mut Engine) -> Outcome<()> {
    Ok(editor(engine)?.end_group()?)
}
