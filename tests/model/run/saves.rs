//! Saves a program's levels, and checks that the text of each survives a load.

use lifecycle_core::prelude::*;

use super::classes::{Puppet, Rig};
use super::state::{State, attempt, log, pick, state};
use crate::log::{Action, Entry, Level};

/// Mostly a level that the world has, and now and then any that the program has seen.
pub fn some_level(world: &World, target: u8) -> (Level, LevelId) {
    state(|it| {
        let levels = match target % 8 {
            0 => it.levels.clone(),
            _ => world.levels().collect(),
        };
        let id = pick(&levels, target / 2, 6).unwrap_or(world.persistent_level());
        (it.level(id), id)
    })
}

/// Gives a `Rig` a peer in another level, if there is such a pair, and returns the `Rig`'s level.
pub fn point_across_levels(world: &mut World, target: u8) -> Option<(Level, LevelId)> {
    let (to, peer) = state(|it| pick(&it.targets, target, 16))?;
    let level_of = |actor: ActorId| state(|it| it.placed.get(&actor).map(|&(_, level)| level));
    let mut rigs = world.iter::<Rig>().map(|(handle, _)| handle);
    let handle = rigs.find(|it| level_of(it.id()).is_some_and(|it| Some(it) != level_of(peer)))?;
    drop(rigs);
    let level = level_of(handle.id())?;
    let rig = world.get_mut(handle).ok()?;
    let from = rig.who();
    attempt(Action::Point { from, to }, || *rig.peer() = peer);
    Some((level, state(|it| it.levels[level])))
}

pub fn save(world: &World, (level, id): (Level, LevelId)) {
    if let Ok(file) = attempt(Action::Save(level), || world.save_level(id)) {
        let text = file.to_text();
        if let Err(wrong) = off_the_record(|| survives_loads(&text)) {
            log(Entry::Wrong(wrong));
        }
        state(|it| it.saves.push(file));
    }
}

/// Mostly the latest save. The caller loads it.
pub fn recent(target: u8) -> Option<LevelFile> {
    state(|it| {
        let back = if target < 192 { 1 } else { 2 };
        let number = it.saves.len().saturating_sub(back);
        let file = it.saves.get(number)?.clone();
        it.log.push(Entry::FromSave(number));
        Some(file)
    })
}

/// Runs `code` with an empty tape and a log that nobody reads, so that hooks only follow plans.
fn off_the_record<R>(code: impl FnOnce() -> R) -> R {
    let program = state(std::mem::take::<State>);
    state(|it| it.is_off_the_record = true);
    let result = code();
    state(|it| *it = program);
    result
}

fn survives_loads(text: &str) -> Result<(), String> {
    let again = load_and_save(text, WorldKind::Game)?;
    if again != text {
        return Err(format!(
            "a second save is the same, but\n{text}became\n{again}"
        ));
    }
    // The first rerun replaces what the tape had constructions make with what their plans make.
    let once = load_and_save(text, WorldKind::Editor)?;
    let twice = load_and_save(&once, WorldKind::Editor)?;
    let size = |text: &str| text.lines().count();
    if size(&twice) > size(&once) {
        return Err(format!(
            "reruns pile nothing up, but\n{once}became\n{twice}"
        ));
    }
    Ok(())
}

fn load_and_save(text: &str, kind: WorldKind) -> Result<String, String> {
    let mut world = World::builder().kind(kind).build();
    let level = LevelFile::from_text(text).and_then(|file| world.load_map(&file));
    let level = level.map_err(|error| format!("a save loads, but {error}\n{text}"))?;
    let file = world.save_level(level);
    let file = file.map_err(|error| format!("a loaded save saves, but {error}\n{text}"))?;
    Ok(file.to_text().to_string())
}
