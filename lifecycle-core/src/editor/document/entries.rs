//! Finds the entry that each actor has in the level's file.

use rustc_hash::FxHashMap;

use crate::level::{EntryKind, LevelFile, Outline};
use crate::reflect::EntryIndex;
use crate::stage::{ActorInfo, Core, Origin};
use crate::storage::ActorId;

/// The entry in `file` of each actor of the edited level, which has just been loaded from that file
/// or saved to it. Empty if the file is from older versions of its classes, as migrated values
/// differ from it.
pub(super) fn entries_in(core: &Core, file: &LevelFile) -> FxHashMap<ActorId, EntryIndex> {
    let mut entries = FxHashMap::default();
    let Some(outline) = file.outline().ok().filter(|it| is_current(core, file, it)) else {
        return entries;
    };
    let mut unnamed_actors = Vec::new();
    for slot in core.state.level(core.state.levels.persistent()).actors() {
        let info = ActorInfo { core, slot };
        match outline.names.get(&*info.name()) {
            Some(&entry) => _ = entries.insert(info.id(), entry),
            None if info.origin() == Origin::Loaded => unnamed_actors.push(info.id()),
            None => {}
        }
    }
    // Entries without a name can be told apart only by their order, so none may be missing.
    let unnamed_entries: Vec<_> = (0..outline.entries.len())
        .map(EntryIndex::new)
        .filter(|&index| {
            let entry = outline.entry(index);
            entry.kind == EntryKind::Actor && entry.name.is_none()
        })
        .collect();
    if unnamed_entries.len() == unnamed_actors.len() {
        entries.extend(unnamed_actors.into_iter().zip(unnamed_entries));
    }
    entries
}

/// Whether the file has the class of every actor, component and object at its current version.
fn is_current(core: &Core, file: &LevelFile, outline: &Outline) -> bool {
    let listed = outline.versions.iter().filter_map(|&(name, version)| {
        let class = core.state.registry.find(file.tape().node(name).word()?);
        Some((class.ok()?.id(), version))
    });
    let versions: FxHashMap<_, _> = listed.collect();
    let of_actors = core
        .state
        .level(core.state.levels.persistent())
        .actors()
        .flat_map(|slot| core.state.actors.parts(slot).map(|(_, class)| class));
    let of_objects = core
        .state
        .objects
        .keys()
        .filter_map(|key| Some(core.state.objects.get(key).ok()?.class()));
    of_actors
        .chain(of_objects)
        .all(|class| class.version() == *versions.get(&class.id()).unwrap_or(&1))
}
