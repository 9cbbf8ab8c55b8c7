//! Remembers the objects that a level has got from its imports, so that a prefab which is spawned
//! later shares them, as one that the level places does.

use std::collections::HashMap;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::steps::Load;
use crate::level::expansion::{Expansion, Layer, Site};
use crate::reflect::Target;
use crate::stage::{Core, LevelId, LevelIndex};
use crate::storage::Key;

/// The path of an object's file, and its name there.
type ObjectPlace = (Arc<str>, Box<str>);

/// A resource of the world. It keeps no object alive.
#[derive(Default)]
struct SharedObjects(FxHashMap<LevelId, HashMap<ObjectPlace, Target>>);

fn place_of(expansion: &Expansion, object: Layer<'_>) -> ObjectPlace {
    let path = Arc::clone(expansion.path_of(object.scope.file));
    (path, object.name().unwrap_or_default().into())
}

impl Load {
    /// The living object that an earlier load into this level has made of the same entry.
    pub(super) fn shared_object(&self, core: &Core, site: &Site<'_>) -> Option<Target> {
        if !site.expansion.is_shared(site.own.scope) {
            return None;
        }
        let shared = core.state.resources.get::<SharedObjects>()?;
        let of_level = shared.0.get(&core.state.levels.id(self.level))?;
        let object = *of_level.get(&place_of(site.expansion, site.own))?;
        core.state.objects.describe(object.key).map(|_| object)
    }

    /// Notes the shared objects that this load has made.
    pub(super) fn share_objects(&self, core: &mut Core, expansion: &Expansion) {
        let mut made = (expansion.shared_object_items())
            .filter_map(|item| Some((item, self.items[item].as_ref()?.target()?)))
            .map(|(item, object)| (place_of(expansion, expansion.layer_of(item)), object))
            .peekable();
        if made.peek().is_some() {
            let levels = &core.state.levels;
            let shared = core.state.resources.get_or_default::<SharedObjects>();
            shared.0.retain(|&level, _| levels.resolve(level).is_some());
            let of_level = shared.0.entry(levels.id(self.level)).or_default();
            of_level.extend(made);
        }
    }
}

impl Core {
    /// The file, the name and the key of each living object that `level` has from imports, sorted.
    pub(in crate::level) fn shared_objects_of(
        &self,
        level: LevelIndex,
    ) -> Vec<(String, String, Key)> {
        let shared = self.state.resources.get::<SharedObjects>();
        let of_level = shared.and_then(|it| it.0.get(&self.state.levels.id(level)));
        let mut objects: Vec<_> = (of_level.into_iter().flatten())
            .filter(|(_, object)| self.state.objects.get(object.key).is_ok())
            .map(|((file, name), object)| (file.to_string(), name.to_string(), object.key))
            .collect();
        objects.sort_unstable();
        objects
    }

    /// Notes again one of the [`shared_objects_of`](Self::shared_objects_of) a level.
    pub(in crate::level) fn add_shared_object(
        &mut self,
        level: LevelIndex,
        file: &str,
        name: &str,
        key: Key,
    ) {
        if let Ok(class) = self.state.objects.get(key).map(|it| it.class()) {
            let levels = &self.state.levels;
            let shared = self.state.resources.get_or_default::<SharedObjects>();
            if !shared.0.contains_key(&levels.id(level)) {
                shared.0.retain(|&level, _| levels.resolve(level).is_some());
            }
            let of_level = shared.0.entry(levels.id(level)).or_default();
            of_level.insert((file.into(), name.into()), Target { key, class });
        }
    }
}
