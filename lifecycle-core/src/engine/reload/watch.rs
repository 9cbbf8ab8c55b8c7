//! `--watch`: at the end of each frame, reloads what has changed on the disk.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::folders::{Changes, Folders, real_path};
use crate::engine::{BootError, ConfigError, Engine, WorldKey};
use crate::level::LevelFile;
use crate::reflect::LoadError;
use crate::stage::{Core, LevelId, WorldKind};

struct Watch {
    folders: Folders,
    /// `None` before the first frame.
    worlds: Option<BTreeMap<WorldKey, WatchedWorld>>,
    /// The last one that was logged.
    config_error: Option<ConfigError>,
}

#[derive(Default)]
struct WatchedWorld {
    levels: BTreeMap<LevelId, WatchedLevel>,
    /// The mistakes in prefabs that were last logged.
    prefab_errors: Vec<LoadError>,
}

struct WatchedLevel {
    path: Option<PathBuf>,
    /// Its own file may differ from the level, as it has been written since the last reload.
    is_behind: bool,
    /// The last one that was logged.
    error: Option<LoadError>,
}

/// A level of some world.
#[derive(PartialEq)]
struct Listed {
    world: WorldKey,
    level: LevelId,
    path: Option<PathBuf>,
    /// It has been restored from saved state, and its file has yet to be read.
    is_restored: bool,
}

pub(super) fn start(engine: &mut Engine) -> Result<(), BootError> {
    let folders =
        Folders::new().map_err(|it| BootError::new(format!("`--watch` cannot start: {it}")))?;
    let mut watch = Watch {
        folders,
        worlds: None,
        config_error: None,
    };
    let mut listed = Vec::new();
    engine.add_ticker(Duration::ZERO, move |engine, _| {
        let now = list_levels(engine);
        let changes = watch.folders.take_changes();
        if changes.is_some() || now != listed {
            listed = now;
            watch.update(engine, &listed, &changes.unwrap_or_default());
        }
        ControlFlow::Continue(())
    });
    Ok(())
}

/// The levels that can be reloaded, and the one that the editor has open.
fn list_levels(engine: &mut Engine) -> Vec<Listed> {
    let mut all = Vec::new();
    for key in Vec::from_iter(engine.worlds()) {
        engine.with_world(key, |world| {
            let core = &world.core;
            let is_editor = core.state.kind == WorldKind::Editor;
            let levels = match is_editor {
                true => vec![core.state.levels.id(core.state.levels.persistent())],
                false => core.reloadable_levels(),
            };
            all.extend(levels.into_iter().map(|level| {
                let path = core.watched_path(level);
                let is_restored = path.is_some() && !is_editor && !core.has_baseline(level);
                Listed {
                    world: key,
                    level,
                    path,
                    is_restored,
                }
            }));
        });
    }
    all
}

impl Watch {
    /// What is new to it is compared with the disk too, as it may have changed before it was watched.
    fn update(&mut self, engine: &mut Engine, listed: &[Listed], changes: &Changes) {
        let sources = &engine.reloads.sources;
        let config = [&sources.folder, &sources.user_folder].map(|it| real_path(it));
        let mut contents = BTreeSet::new();
        engine.for_each_world(|world| _ = contents.insert(real_path(&world.core.content_folder())));
        let files = listed
            .iter()
            .filter_map(|it| it.path.as_deref())
            .map(real_path);
        let flat = files
            .filter_map(|it| it.parent().map(Path::to_owned))
            .chain(config.clone());
        self.folders.watch_only(&contents, &flat.collect(), changes);

        if self.worlds.is_none() || config.iter().any(|it| changes.has_any_in(it)) {
            let error = engine.reload_config().err();
            if let Some(error) = error.as_ref().filter(|_| error != self.config_error) {
                tracing::error!("the config was not reloaded: {error}");
            }
            self.config_error = error;
        }
        let has_content_changed = contents.iter().any(|it| changes.has_any_in(it));
        let worlds = self.worlds.get_or_insert_default();
        worlds.retain(|key, _| listed.iter().any(|it| it.world == *key));
        for of_world in listed.chunk_by(|a, b| a.world == b.world) {
            let key = of_world[0].world;
            let watched = worlds.entry(key).or_default();
            let due = watched.note(of_world, changes, has_content_changed);
            let is_editor = engine.with_world(key, |world| {
                let is_editor = world.core.state.kind == WorldKind::Editor;
                if !is_editor {
                    watched.reload(&mut world.core, &due, has_content_changed);
                    world.core.finish_operation();
                }
                is_editor
            });
            engine.reloads.have_files_changed |= is_editor == Some(true) && !due.is_empty();
        }
    }
}

impl WatchedWorld {
    /// Returns the levels that may differ from their files, each with whether it is new.
    fn note(
        &mut self,
        listed: &[Listed],
        changes: &Changes,
        has_content_changed: bool,
    ) -> Vec<(LevelId, bool)> {
        let mut known = std::mem::take(&mut self.levels);
        let mut due = Vec::new();
        for Listed {
            level: id,
            path,
            is_restored,
            ..
        } in listed
        {
            let known = known.remove(id).filter(|it| it.path == *path);
            let is_new = known.is_none();
            let mut level = known.unwrap_or_else(|| WatchedLevel {
                path: path.clone(),
                is_behind: false,
                error: None,
            });
            let is_written = path
                .as_deref()
                .is_some_and(|it| changes.has(&real_path(it)));
            level.is_behind |= is_written;
            if is_new || *is_restored || is_written || has_content_changed {
                due.push((*id, is_new));
            }
            self.levels.insert(*id, level);
        }
        due
    }

    fn reload(&mut self, core: &mut Core, due: &[(LevelId, bool)], has_content_changed: bool) {
        let mut errors = Vec::new();
        for &(id, is_new) in due {
            if let Some(level) = self.levels.get_mut(&id) {
                level.is_behind |= is_new && core.mirrors_its_file(id);
                level.reload(core, id);
                errors.extend(level.error.clone());
            }
        }
        if has_content_changed {
            let in_prefabs = core.refresh_prefabs();
            for error in (in_prefabs.iter())
                .filter(|it| !self.prefab_errors.contains(it) && !errors.contains(it))
            {
                tracing::error!("a prefab was not reloaded:\n{error}");
            }
            self.prefab_errors = in_prefabs;
        }
    }
}

impl WatchedLevel {
    fn reload(&mut self, core: &mut Core, id: LevelId) {
        let path = self.path.as_deref();
        let outcome = match path.filter(|_| !core.has_baseline(id)) {
            Some(path) => LevelFile::read(path).and_then(|it| core.assume_loaded_from(id, &it)),
            None => Ok(()),
        };
        let outcome =
            outcome.and_then(|()| core.reload_from_disk(id, path.filter(|_| self.is_behind)));
        let name = path.map_or("a level without a file".into(), Path::to_string_lossy);
        match &outcome {
            Ok(true) => tracing::info!("reloaded {name}"),
            Err(error) if self.error.as_ref() != Some(error) => {
                tracing::error!("{name} was not reloaded:\n{error}");
            }
            Ok(false) | Err(_) => {}
        }
        self.is_behind &= outcome.is_err();
        self.error = outcome.err();
    }
}
