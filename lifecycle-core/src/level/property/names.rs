//! Finds the name of a reference's target, and the targets of the names in a value.

use std::sync::Arc;

use crate::reflect::value::{Node, ValueError};
use crate::reflect::{EntryIndex, NameIndex, Reference, References, Target};
#[cfg(feature = "engine")]
use crate::stage::{AccessOps, Stage};
use crate::stage::{Core, LevelIndex};
use crate::storage::Slot;

impl Core {
    /// `None` if the target is gone.
    pub(in crate::level) fn name_of_target(&self, reference: Reference) -> Option<String> {
        match reference {
            Reference::Actor(key) => {
                let slot = self.arena().resolve(key)?;
                Some(self.state.actors.name_of(slot).into_owned())
            }
            Reference::Object(key) => self.state.objects.describe(key).map(|(_, _, name)| name),
        }
    }

    /// Teaches `references` the names in `value`, and runs `check` in its scope.
    pub(super) fn check_with_names(
        &self,
        level: LevelIndex,
        value: Node<'_>,
        references: &mut References,
        check: impl Fn() -> Result<(), ValueError>,
    ) -> Result<(), ValueError> {
        self.index_actors(level, value, references);
        references.scope(&check).or_else(|_| {
            // Objects have no index by name, so they are searched only if the actors are not enough.
            self.index_objects(value, references);
            references.scope(&check)
        })
    }

    /// A directory that knows the actors that `value` names. A `thorough` one takes a search of the
    /// world, and also knows objects, and the other actors for "did you mean".
    #[cfg(feature = "engine")]
    pub(crate) fn directory_for(&self, value: Node<'_>, thorough: bool) -> References {
        let mut references = self.directory();
        self.index_actors(self.state.levels.persistent(), value, &mut references);
        if thorough {
            self.index_objects(value, &mut references);
            let actors = Stage::of(self).actors();
            for slot in actors.filter_map(|actor| self.slot_of(actor).ok()) {
                let name = self.state.actors.name_of(slot);
                add_name(&mut references, &name, self.actor_target(slot));
            }
        }
        references
    }

    /// Replaces the names that `references` knows with those words of `value` that name an actor.
    fn index_actors(&self, level: LevelIndex, value: Node<'_>, references: &mut References) {
        references.index = Arc::new(NameIndex::new());
        references.targets.clear();
        for word in value.descendants().filter_map(Node::word) {
            let in_any_level = || self.slot_of(self.all_named(word).next()?).ok();
            if let Some(slot) = self.state.level(level).find(word).or_else(in_any_level) {
                add_name(references, word, self.actor_target(slot));
            }
        }
    }

    /// Adds those words of `value` that name an object.
    fn index_objects(&self, value: Node<'_>, references: &mut References) {
        let words: rustc_hash::FxHashSet<_> = value.descendants().filter_map(Node::word).collect();
        for key in self.state.objects.keys() {
            if let Some((class, _, name)) = self.state.objects.describe(key)
                && words.contains(&*name)
                && !self.is_still_loading(key)
            {
                add_name(references, &name, Target { key, class });
            }
        }
    }

    fn actor_target(&self, slot: Slot) -> Target {
        Target {
            key: self.id_of(slot).0,
            class: self.state.actors.class_of(slot),
        }
    }
}

/// Lets `name` stand for `target`, unless it already stands for something.
fn add_name(references: &mut References, name: &str, target: Target) {
    if !references.index.contains_key(name) {
        let at = EntryIndex::new(references.targets.len());
        Arc::make_mut(&mut references.index).insert(name.into(), at);
        references.targets.push(Some(target));
    }
}
