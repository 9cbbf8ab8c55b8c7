//! Takes archetypes along into a level that does not have them, for the actors that name them.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use super::table::Archetype;
use crate::reflect::{Directory, Reference, References};
use crate::stage::{ActorInfo, Core, LevelIndex};
use crate::storage::Slot;

/// Collects the archetypes of other levels that a save, a copy or a seamless travel has to bring into
/// `destination`. An archetype of the destination wins over one of the same name.
pub(in crate::level) struct Carrier {
    destination: LevelIndex,
    /// Each with the level that it is from.
    carried: Vec<(LevelIndex, Arc<Archetype>)>,
    /// The level that each of `carried` is from.
    origins: HashMap<Arc<str>, LevelIndex>,
    /// How many of `carried` have had their parent looked for.
    with_parent: usize,
}

impl Carrier {
    pub fn new(destination: LevelIndex) -> Self {
        Self {
            destination,
            carried: Vec::new(),
            origins: HashMap::new(),
            with_parent: 0,
        }
    }

    /// Takes up the archetypes that `found` has the names of, or else the parents of those that it
    /// has, and adds to `found` what their values refer to. A name means what it does to a spawn into
    /// the level `from`. Returns `false` once there is nothing more to take up.
    pub fn take_up(&mut self, core: &Core, from: LevelIndex, found: &mut Directory) -> bool {
        let count = self.carried.len();
        for name in found
            .named_archetypes
            .replace(BTreeSet::new())
            .into_iter()
            .flatten()
        {
            let mut levels = std::iter::once(from).chain(core.state.levels.all());
            if let Some(level) = levels.find(|&it| core.archetype_in(it, &name).is_some()) {
                self.add(core, level, &name, found);
            }
        }
        while self.carried.len() == count && self.with_parent < count {
            let (level, archetype) = self.carried[self.with_parent].clone();
            self.with_parent += 1;
            if let Some(parent) = &archetype.parent {
                self.add(core, level, parent, found);
            }
        }
        self.carried.len() > count
    }

    fn add(&mut self, core: &Core, level: LevelIndex, name: &Arc<str>, found: &mut Directory) {
        if core.archetype_in(self.destination, name).is_none()
            && !self.origins.contains_key(name)
            && let Some(archetype) = core.archetype_in(level, name)
        {
            archetype.trace(found);
            self.origins.insert(Arc::clone(name), level);
            self.carried.push((level, Arc::clone(archetype)));
        }
    }

    /// What it has taken up. An archetype has its parent's values and components too, so one whose
    /// parent's name means another archetype in the destination simply has no parent there.
    pub fn into_archetypes(self) -> impl Iterator<Item = Arc<Archetype>> {
        let Self {
            carried, origins, ..
        } = self;
        carried.into_iter().map(move |(level, mut archetype)| {
            let parent = archetype.parent.as_ref();
            if parent.is_some_and(|parent| origins.get(parent) != Some(&level)) {
                Arc::make_mut(&mut archetype).parent = None;
            }
            archetype
        })
    }
}

impl Core {
    /// The archetypes that `destination` lacks, and that `travellers` are instances of or name in
    /// their values or their objects'. This runs serde impls, and passes over those that fail.
    pub(in crate::level) fn archetypes_to_carry(
        &self,
        travellers: &[Slot],
        destination: LevelIndex,
    ) -> Vec<Arc<Archetype>> {
        let mut carrier = Carrier::new(destination);
        let mut found = References::tracing();
        let mut objects = BTreeSet::new();
        for &slot in travellers {
            let own = ActorInfo { core: self, slot }.archetype().map(Arc::from);
            found.named_archetypes = Some(own.into_iter().collect());
            for (part, _) in self.state.actors.parts(slot) {
                _ = self.part(slot, part).map(|value| value.trace(&mut found));
            }
            loop {
                while let Some(reference) = found.unnamed.pop() {
                    if let Reference::Object(key) = reference
                        && objects.insert(key)
                    {
                        _ = self.state.objects.get(key).map(|it| it.trace(&mut found));
                    }
                }
                if !carrier.take_up(self, self.state.actors.level_of(slot), &mut found) {
                    break;
                }
            }
        }
        carrier.into_archetypes().collect()
    }
}
