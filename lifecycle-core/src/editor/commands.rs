//! The editor's console commands. Their doc comments are their help.
//!
//! `spawn`, `set` and `destroy` follow the console's focus, so during play they act on the play
//! world, and say so. The other edits are always the level's.

use std::error::Error;
use std::path::PathBuf;

use glam::Vec3;
use lifecycle_macros::console_command;

use super::{Editor, EditorError, Force, Play};
use crate::engine::console::built_in as general;
use crate::engine::{Engine, WorldKey};
use crate::level::PropertyOps;
use crate::reflect::{DidYouMean, closest};
use crate::stage::{AccessOps, Stage, Transform};
use crate::storage::ActorId;

type Outcome<T = String> = Result<T, Box<dyn Error>>;

/// The word `force` after a command, which makes it go ahead where work would be lost.
#[derive(serde::Deserialize)]
enum ForceWord {
    #[serde(rename = "force", alias = "--force")]
    Force,
}

#[derive(serde::Deserialize)]
enum StandaloneWord {
    #[serde(rename = "standalone")]
    Standalone,
}

fn force_from(word: Option<ForceWord>) -> Force {
    word.map_or(Force::No, |_| Force::Yes)
}

fn editor(engine: &mut Engine) -> Outcome<&mut Editor> {
    engine
        .editor_mut()
        .ok_or_else(|| "this mode is called `editor`, but is not the built-in one".into())
}

/// The error as the console shows it, where the remedy is a command or the word `force`.
fn console_error(error: EditorError) -> Box<dyn Error> {
    let message = match error {
        EditorError::UnsavedChanges => {
            "the level has unsaved changes; `save` them, or add `force` to drop them".to_owned()
        }
        EditorError::NoFile => "the level has no file yet; use `save NAME`".to_owned(),
        EditorError::ChangedOnDisk(path) => format!(
            "{} has changed on disk; save under another name, or add `force` to overwrite it",
            path.display()
        ),
        EditorError::FileExists(path) => format!(
            "{} exists; choose another name, or add `force` to overwrite it",
            path.display()
        ),
        EditorError::Incomplete(fault) => format!(
            "the level did not load whole: {fault}; fix that and open it again, or add `force` to save what is left"
        ),
        other => return other.into(),
    };
    message.into()
}

/// An actor of the level, whichever world has the focus.
fn actor_in_level(editor: &Editor, name: &str) -> Outcome<ActorId> {
    let world = editor.world();
    world.find(name).ok_or_else(|| {
        let names: Vec<_> = world
            .actors()
            .filter_map(|actor| Some(world.info(actor).ok()?.name()))
            .collect();
        format!(
            "the level has no actor `{name}`{}",
            DidYouMean(closest(name, names.iter().map(|it| &**it)))
        )
        .into()
    })
}

/// Runs the general command instead, if a play world has the focus.
fn in_play(engine: &mut Engine, command: impl FnOnce(&mut Stage) -> Outcome) -> Option<Outcome> {
    let key = Some(engine.focused_world()).filter(|&key| key != WorldKey::MAIN)?;
    let outcome = engine.with_world(key, |world| command(world))?;
    Some(outcome.map(|text| format!("{text} (in play; the level is unchanged)")))
}

impl Editor {
    /// The message that offers an earlier run's autosave of this level, if there is one.
    pub(super) fn autosave_offer(&self) -> Option<String> {
        let newest = self.autosaves().into_iter().next()?;
        Some(format!(
            "an earlier run left unsaved work in {}; `restore` or `discard` it",
            newest.display()
        ))
    }

    /// The reply to a command that has replaced the level.
    fn opened(&self, what: &str) -> String {
        let line = format!("{what}: {} actors", self.world().actors().count());
        self.autosave_offer()
            .map_or(line.clone(), |offer| format!("{line}\n{offer}"))
    }
}

/// Starts an empty level.
#[console_command(mode = "editor", built_in)]
fn new(engine: &mut Engine, force: Option<ForceWord>) -> Outcome {
    let editor = editor(engine)?;
    editor.new_level(force_from(force)).map_err(console_error)?;
    Ok(editor.opened("new level"))
}

/// Opens a level: a file in the content folder, or a path.
#[console_command(mode = "editor", built_in)]
fn open(engine: &mut Engine, level: PathBuf, force: Option<ForceWord>) -> Outcome {
    let editor = editor(engine)?;
    editor
        .open(editor.paths().level(&level), force_from(force))
        .map_err(console_error)?;
    Ok(editor.opened(&format!("opened {}", level.display())))
}

/// Saves the level: to its file, or under a new name.
///
/// `force` overwrites a file that is another level's, or has changed on disk.
#[console_command(mode = "editor", built_in)]
fn save(engine: &mut Engine, level: Option<PathBuf>, force: Option<ForceWord>) -> Outcome {
    let editor = editor(engine)?;
    let saved = match level {
        Some(word) if force.is_none() && matches!(word.to_str(), Some("force" | "--force")) => {
            editor.save(Force::Yes)
        }
        Some(level) => editor.save_as(editor.paths().level(level), force_from(force)),
        None => editor.save(Force::No),
    };
    saved.map_err(console_error)?;
    Ok(format!(
        "saved {}",
        editor.path().ok_or(EditorError::NoFile)?.display()
    ))
}

/// Loads the unsaved work that an earlier run has left for this level.
#[console_command(mode = "editor", built_in)]
fn restore(engine: &mut Engine, force: Option<ForceWord>) -> Outcome {
    let editor = editor(engine)?;
    editor.restore(force_from(force)).map_err(console_error)?;
    Ok(editor.opened("restored, and not yet saved"))
}

/// Deletes the unsaved work that earlier runs have left for this level.
#[console_command(mode = "editor", built_in)]
fn discard(engine: &mut Engine) -> Outcome {
    Ok(format!(
        "autosaves deleted: {}",
        editor(engine)?.discard_autosaves()?
    ))
}

/// Ends the editor, unless there are unsaved changes.
#[console_command(mode = "editor", built_in)]
fn quit(engine: &mut Engine, force: Option<ForceWord>) -> Outcome<()> {
    editor(engine)?
        .quit(force_from(force))
        .map_err(console_error)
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

/// Sets a property of an actor, and reruns its construction.
///
/// The value is written as in a level file.
#[console_command(mode = "editor", built_in)]
fn set(engine: &mut Engine, actor: ActorId, property: &str, #[rest] value: &str) -> Outcome {
    if let Some(outcome) = in_play(engine, |stage| general::set(stage, actor, property, value)) {
        return outcome;
    }
    let editor = editor(engine)?;
    editor.set_property(actor, property, value)?;
    Ok(format!(
        "{property} = {}",
        editor.world().property(actor, property)?
    ))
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

/// Moves an actor to `x y z` or `(x, y, z)`.
///
/// A transform as in a level file, such as `(scale: (2, 2, 2))`, replaces its whole transform.
#[console_command(name = "move", mode = "editor", built_in)]
fn move_actor(engine: &mut Engine, actor: &str, #[rest] to: &str) -> Outcome {
    let editor = editor(engine)?;
    let actor = actor_in_level(editor, actor)?;
    let transform = if to.contains(':') {
        general::read(to)?
    } else {
        let numbers = to
            .split([' ', '\t', ',', '(', ')'])
            .filter(|it| !it.is_empty())
            .collect::<Vec<_>>();
        let translation: Vec3 = general::read(&format!("({})", numbers.join(", ")))
            .map_err(|_| format!("expected `x y z`, found `{to}`"))?;
        Transform {
            translation,
            ..editor.world().transform_of(actor)?
        }
    };
    editor.set_transform_of(actor, transform)?;
    Ok(format!(
        "transform = {}",
        editor.world().core.text_of(&transform)?
    ))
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

/// Shows all about an actor: class, transform, owners, components and properties.
#[console_command(mode = "editor", built_in)]
fn inspect(stage: &Stage, actor: ActorId) -> Outcome {
    let info = stage.info(actor)?;
    let core = &stage.0;
    let mut lines = vec![format!("{}: {}", info.name(), info.class().name())];
    lines.extend(info.archetype().map(|name| format!("archetype {name}")));
    lines.push(format!(
        "transform {}",
        core.text_of(&stage.transform_of(actor)?)?
    ));
    for (role, other) in [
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

/// Starts a play world in the next frame. Each `play` adds one.
///
/// With `standalone` it is loaded as the shipped game would load it.
#[console_command(mode = "editor", built_in)]
fn play(engine: &mut Engine, manner: Option<StandaloneWord>) -> Outcome<()> {
    editor(engine)?.play(manner.map_or(Play::InEditor, |_| Play::Standalone));
    engine.console.wait(1);
    Ok(())
}

/// Holds play still, or lets it run on.
#[console_command(mode = "editor", built_in)]
fn pause(engine: &mut Engine, paused: Option<bool>) -> Outcome<&'static str> {
    let editor = editor(engine)?;
    editor.set_paused(paused.unwrap_or(!editor.is_paused()))?;
    Ok(if editor.is_paused() {
        "paused"
    } else {
        "running"
    })
}

/// Pauses play, but for one more frame.
#[console_command(mode = "editor", built_in)]
fn step(engine: &mut Engine) -> Outcome<()> {
    editor(engine)?.step()?;
    engine.console.wait(1);
    Ok(())
}

/// Ends every play world.
#[console_command(mode = "editor", built_in)]
fn stop(engine: &mut Engine) -> Outcome<()> {
    Ok(editor(engine)?.stop()?)
}

/// Points the console at a play world, counted from 1, or at the level with 0.
#[console_command(mode = "editor", built_in)]
fn focus(engine: &mut Engine, world: usize) -> Outcome<()> {
    let mut worlds = editor(engine)?.play_worlds();
    let count = worlds.len();
    worlds.insert(0, WorldKey::MAIN);
    engine.set_focused_world(
        *worlds
            .get(world)
            .ok_or_else(|| format!("there are {count} play worlds"))?,
    );
    Ok(())
}
