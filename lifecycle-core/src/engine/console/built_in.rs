//! The commands that every engine has. Their doc comments are their help.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::time::Duration;

use glam::Vec3;
use lifecycle_macros::console_command;

use super::help::{summary, table};
use crate::engine::Engine;
use crate::engine::config::Scalar;
use crate::level::{ClassBuilder, LevelFile, PropertyOps, SaveGame};
use crate::reflect::value;
use crate::stage::{AccessOps, ObjectOps, SpawnBuilder, SpawnOps, Stage, TimeOps, WorldOps};
use crate::storage::ActorId;
use crate::world::World;

type Outcome<T = String> = Result<T, Box<dyn Error>>;

fn matches(filter: Option<&str>, name: &str) -> bool {
    filter.is_none_or(|filter| name.to_lowercase().contains(&filter.to_lowercase()))
}

/// Lists the classes, or those with `filter` in their name.
#[console_command(built_in)]
fn classes(stage: &Stage, filter: Option<&str>) -> String {
    let classes = stage
        .registry()
        .iter()
        .filter(|it| matches(filter, it.name()));
    let rows: Vec<_> = classes
        .map(|it| {
            [
                it.name().to_owned(),
                it.kind().to_string(),
                summary(it.docs()),
            ]
        })
        .collect();
    if rows.is_empty() {
        "no classes".to_owned()
    } else {
        table(&rows)
    }
}

/// Lists the actors, or those with `filter` in their name or class.
#[console_command(built_in)]
fn actors(stage: &Stage, filter: Option<&str>) -> Outcome {
    let mut rows = Vec::new();
    for actor in stage.actors() {
        let info = stage.info(actor)?;
        let at = stage.transform_of(actor)?.translation;
        let name = info.name();
        let class = info.class().name();
        if matches(filter, &name) || matches(filter, class) {
            rows.push([
                name.into_owned(),
                class.to_owned(),
                format!("({}, {}, {})", at.x, at.y, at.z),
            ]);
        }
    }
    Ok(if rows.is_empty() {
        "no actors".to_owned()
    } else {
        table(&rows)
    })
}

/// Shows a property of an actor, or all of them.
#[console_command(built_in)]
fn get(stage: &Stage, actor: ActorId, property: Option<&str>) -> Outcome {
    if let Some(path) = property {
        return Ok(stage.property(actor, path)?);
    }
    let mut lines = Vec::new();
    for (path, _) in stage.properties(actor)? {
        lines.push(format!("{path} = {}", stage.property(actor, &path)?));
    }
    Ok(if lines.is_empty() {
        "no properties".to_owned()
    } else {
        lines.join("\n")
    })
}

/// Sets a property of an actor.
///
/// The value is written as in a level file. To set a console variable, type its name and a value.
#[console_command(built_in)]
pub(crate) fn set(
    stage: &mut Stage,
    actor: ActorId,
    property: &str,
    #[rest] value: &str,
) -> Outcome {
    stage.set_property(actor, property, value)?;
    // `post_property_changed` may have destroyed the actor, or have removed what the path led to.
    Ok(match stage.property(actor, property) {
        Ok(value) => format!("{property} = {value}"),
        Err(error) => format!("{property} was set, but cannot be read back: {error}"),
    })
}

/// Spawns an actor of a class or archetype, and shows its name.
///
/// Each setting is `property=value`, `at=(x, y, z)` or `named=name`.
#[console_command(built_in)]
pub(crate) fn spawn(stage: &mut Stage, class: &str, settings: Vec<&str>) -> Outcome {
    let actor = stage.try_spawn(builder(class, &settings)?)?;
    Ok(stage.info(actor)?.name().into_owned())
}

pub(crate) fn builder(class: &str, settings: &[&str]) -> Outcome<ClassBuilder> {
    let mut builder = ClassBuilder::new(class);
    for setting in settings {
        builder = match split_setting(setting) {
            Some(("at", text)) => {
                builder.at(read::<Vec3>(text).map_err(|why| format!("`at`: {why}"))?)
            }
            Some(("named", text)) => builder.named(read::<String>(text)?),
            Some((path, text)) => builder.set(path, text),
            None => return Err(format!("expected `property=value`, found `{setting}`").into()),
        };
    }
    Ok(builder)
}

/// Cuts `path=value` at the first `=` outside brackets, as the key of a map may have one too.
fn split_setting(setting: &str) -> Option<(&str, &str)> {
    let mut cuts = setting.match_indices('=');
    let is_whole = |path: &str| path.matches('[').count() <= path.matches(']').count();
    let (at, _) = cuts.find(|&(at, _)| is_whole(&setting[..at]))?;
    Some((&setting[..at], &setting[at + 1..]))
}

pub(crate) fn read<T: serde::de::DeserializeOwned>(text: &str) -> Outcome<T> {
    let tape = Scalar::new(text).choose(&mut |node| value::read::<T>(node).map(drop))?;
    Ok(value::read(tape.root())?)
}

/// Destroys an actor.
#[console_command(built_in)]
pub(crate) fn destroy(stage: &mut Stage, actor: ActorId) -> Outcome {
    let name = stage.info(actor)?.name().into_owned();
    stage.destroy(actor);
    Ok(format!("destroyed {name}"))
}

/// Replaces the map. If the file does not load, the old map runs on.
#[console_command(built_in)]
fn open(engine: &mut Engine, #[rest] map: PathBuf) -> Outcome {
    let file = LevelFile::read(engine.paths().level(&map))?;
    engine.on_focused_world(|world| world.load_map(&file))?;
    Ok(format!("opened {}", map.display()))
}

/// Saves the whole game, for `load_game`.
///
/// A plain name is a file in the project's `saved` folder. You may leave out `.save`.
#[console_command(built_in)]
fn save_game(engine: &mut Engine, #[rest] name: PathBuf) -> Outcome {
    let path = save_file(engine, &name)?;
    let save = engine.on_focused_world(|world| world.save_game())?;
    save.write(&path)?;
    Ok(with_warnings(format!("saved {}", path.display()), &save))
}

/// Resumes a saved game. If the file does not load, the old game runs on.
///
/// A plain name is a file in the project's `saved` folder. You may leave out `.save`.
#[console_command(built_in)]
fn load_game(engine: &mut Engine, #[rest] name: PathBuf) -> Outcome {
    let path = save_file(engine, &name)?;
    let save = SaveGame::read(&path)?;
    engine.on_focused_world(|world| world.load_game(&save))?;
    Ok(with_warnings(format!("loaded {}", path.display()), &save))
}

/// The file that a person means by `name`. It always ends in `.save`, so that a slip cannot
/// overwrite a level.
pub(super) fn save_file(engine: &Engine, name: &Path) -> Outcome<PathBuf> {
    let text = name.to_string_lossy();
    if name.file_name().is_none() || text.ends_with(std::path::is_separator) {
        return Err(format!("`{text}` names no file; give a name such as `quick`").into());
    }
    let mut path = match name.components().count() {
        1 => engine.paths().saved().join(name),
        _ => name.to_owned(),
    };
    if path.extension().is_none_or(|it| it != "save") {
        path.as_mut_os_string().push(".save");
    }
    Ok(path)
}

fn with_warnings(mut text: String, save: &SaveGame) -> String {
    text.extend(save.warnings().iter().map(|it| format!("\nwarning: {it}")));
    text
}

/// Pauses the world, or resumes it.
#[console_command(built_in)]
fn pause(stage: &mut Stage, paused: Option<bool>) -> &'static str {
    stage.set_paused(paused.unwrap_or(!stage.is_paused()));
    if stage.is_paused() {
        "paused"
    } else {
        "running"
    }
}

/// Scales game time, or shows the factor: 0.5 is half speed.
#[console_command(built_in)]
fn slomo(stage: &mut Stage, factor: Option<f32>) -> Outcome {
    match factor {
        Some(factor @ 0.0..=f32::MAX) => stage.set_time_dilation(factor),
        Some(factor) => {
            return Err(format!("the factor must be finite and 0 or more, not {factor}").into());
        }
        None => {}
    }
    Ok(format!("time runs at {}x", stage.time_dilation()))
}

/// Runs a whole pass of the collector.
#[console_command(built_in)]
fn gc(world: &mut World) -> String {
    let before = world.object_count();
    world.collect_garbage();
    format!("objects: {before} before, {} after", world.object_count())
}

/// Shows frame times, and what the world holds.
#[console_command(built_in)]
fn stat(engine: &mut Engine) -> String {
    let stats = engine.stats();
    let ms = |time: Duration| format!("{:.3} ms", time.as_secs_f64() * 1e3);
    let rate = stats.frames as f64 / stats.elapsed.as_secs_f64();
    let mut rows = vec![
        ("frames", stats.frames.to_string()),
        (
            "mean rate",
            if rate.is_finite() {
                format!("{rate:.1} fps")
            } else {
                "none yet".to_owned()
            },
        ),
        ("last frame", ms(stats.work)),
        ("longest frame", ms(stats.longest_work)),
        ("hitches", stats.hitches.to_string()),
        ("worlds", engine.worlds().count().to_string()),
    ];
    rows.extend(engine.on_focused_world(|world| {
        [
            ("game time", format!("{:.3} s", world.time().as_secs_f64())),
            ("levels", world.levels().count().to_string()),
            ("actors", world.actors().count().to_string()),
            ("objects", world.object_count().to_string()),
        ]
    }));
    let rows: Vec<_> = rows
        .into_iter()
        .map(|(name, value)| [name.to_owned(), value])
        .collect();
    table(&rows)
}

/// Lets frames pass before the next line of a script: one, or this many.
#[console_command(built_in)]
fn wait(engine: &mut Engine, frames: Option<u64>) {
    engine.console.wait(frames.unwrap_or(1));
}

/// Ends the program after this frame.
#[console_command(built_in)]
fn quit(engine: &mut Engine) {
    engine.request_exit();
}
