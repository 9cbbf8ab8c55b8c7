//! Loads into a level that is in use: of a duplicate, or of one instance of a prefab.

use std::sync::Arc;

use super::steps::Load;
use crate::level::expansion::{Expansion, Site};
use crate::level::file::EntryKind;
use crate::reflect::{LoadError, Target};
use crate::stage::{Core, EndPlayReason, LevelIndex};
use crate::storage::{ActorId, Slot};

/// What a load has to know if it adds an instance to a level that is in use.
pub(super) struct Joining {
    /// `None` if the root is made from its entry.
    pub root: Option<SpawnedRoot>,
    /// The level has an archetype of each name that the load has, so the load makes none.
    pub has_all_archetypes: bool,
    /// What the entry names in the level. These follow the targets of the items.
    pub outside_targets: Vec<Option<Target>>,
}

/// The root of an instance, which has been allocated as its builder says.
pub(crate) struct SpawnedRoot {
    pub actor: ActorId,
    pub name: String,
    pub is_transient: bool,
}

impl Load {
    /// With a `root`, the outer file has one entry, which is an instance.
    pub fn beside_others(
        core: &mut Core,
        expansion: &Arc<Expansion>,
        level: LevelIndex,
        root: Option<SpawnedRoot>,
    ) -> Self {
        let mut names =
            (0..expansion.archetype_count()).filter_map(|item| expansion.layer_of(item).name());
        let joining = Joining {
            root,
            has_all_archetypes: names.all(|name| core.archetype_in(level, name).is_some()),
            outside_targets: Vec::new(),
        };
        let mut load = Self::new(core, expansion, level, None);
        load.joining = Some(joining);
        load
    }

    /// Runs the whole load, and returns its actors, which are still hidden. A failure ends them.
    pub fn run_beside_others(&mut self, core: &mut Core) -> Result<Vec<Slot>, LoadError> {
        self.advance(core, usize::MAX);
        let finished = self.finish(core);
        let actors = self.actors(core);
        if finished.is_err() {
            for &slot in actors.iter().rev() {
                if !core.state.actors.is_ending(slot) {
                    core.end_actor(slot, EndPlayReason::RemovedFromWorld);
                }
            }
        }
        finished.map(|()| actors)
    }

    pub(super) fn spawned_root(&self) -> Option<&SpawnedRoot> {
        self.joining.as_ref()?.root.as_ref()
    }

    /// Takes what the level has already in place of the current item, and returns whether it did.
    pub(super) fn reuse(&mut self, core: &mut Core, site: &Site<'_>) -> bool {
        let target = match site.own.entry.kind {
            EntryKind::Archetype
                if self
                    .joining
                    .as_ref()
                    .is_some_and(|it| it.has_all_archetypes) =>
            {
                None
            }
            EntryKind::Object if let Some(object) = self.shared_object(core, site) => {
                (self.kept_alive).extend(core.state.objects.keep_alive(object.key));
                Some(object)
            }
            _ => return false,
        };
        self.context.references.targets.push(target);
        true
    }
}
