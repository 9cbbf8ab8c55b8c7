//! Decides what becomes of each actor and object, and finds the entries that differ.

use std::collections::HashMap;
use std::mem::discriminant;

use super::baseline::{Baseline, dead_key};
use super::matching::{actors_and_objects, find_partners, node_of};
use crate::level::expansion::{Expansion, Layer};
use crate::level::file::EntryKind;
use crate::level::prefab::PrefabRoot;
use crate::reflect::value::{Node, NodeIndex};
use crate::reflect::{Class, FileIndex, Lookup, NameScopes, Reflect};
use crate::stage::{Core, LevelIndex};
use crate::storage::{ActorId, Key};

/// What becomes of an item of the new files.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Fate {
    /// It is made: it is new, has another class, or is an archetype.
    Made,
    /// An object that has been collected is made again, as a changed value may refer to it.
    Remade,
    Stays(Key),
    /// Play has destroyed the actor, or what it would belong to.
    Gone(Key),
}

/// One version of the files.
pub(super) struct Version<'e> {
    pub expansion: &'e Expansion,
    /// That of each item. `None` if its entry is faulty.
    pub classes: Vec<Option<&'static Class>>,
}

pub(super) struct Plan<'e> {
    pub old: Version<'e>,
    pub new: Version<'e>,
    /// The actor or object of each old item.
    pub old_keys: Vec<Key>,
    /// For each new item: the old one that it continues.
    pub partners: Vec<Option<usize>>,
    /// The reverse of `partners`.
    pub successors: Vec<Option<usize>>,
    /// For each new item.
    pub fates: Vec<Fate>,
}

impl<'e> Version<'e> {
    pub fn new(core: &Core, expansion: &'e Expansion) -> Self {
        let classes = (0..expansion.len()).map(|item| {
            let own = expansion.layer_of(item);
            if own.is_instance() {
                return Some(PrefabRoot::CLASS);
            }
            let name = expansion.archetype_chain(own).last()?.place().word()?;
            core.state.registry.find(name).ok()
        });
        Self {
            expansion,
            classes: classes.collect(),
        }
    }

    pub fn is_actor(&self, item: usize) -> bool {
        self.expansion.layer_of(item).entry.kind == EntryKind::Actor
    }

    /// The root of the instance that the item is a direct member of.
    pub fn root_of(&self, item: usize) -> Option<usize> {
        self.expansion.root_of(self.expansion.item(item).0)
    }

    pub fn parent_of(&self, item: usize) -> Option<usize> {
        let parent = self.expansion.layer_of(item).entry.attributes.parent;
        self.named_at(item, parent).or(self.root_of(item))
    }

    /// The actor whose construction makes the item.
    pub fn maker_of(&self, item: usize) -> Option<usize> {
        self.named_at(
            item,
            self.expansion
                .layer_of(item)
                .entry
                .attributes
                .constructed_by,
        )
    }

    /// Whether its entry only gives a name to what a construction makes.
    pub fn is_stub(&self, item: usize) -> bool {
        let attributes = &self.expansion.layer_of(item).entry.attributes;
        attributes.constructed_by.is_some() && self.is_constructed_on_load(item)
    }

    /// Whether a game runs its `on_construction`, and does not take the results from the file.
    fn is_constructed_on_load(&self, item: usize) -> bool {
        !self.expansion.layer_of(item).entry.attributes.constructed || self.root_of(item).is_some()
    }

    fn named_at(&self, item: usize, node: Option<NodeIndex>) -> Option<usize> {
        let layer = self.expansion.layer_of(item);
        let found = self
            .expansion
            .item_named(layer.scope, layer.node(node?).word()?);
        Some(found?.position())
    }

    /// The name that an actor has in its level. `living` gives the actor of an item, if it has one yet.
    pub fn name_of(
        &self,
        core: &Core,
        item: usize,
        living: &dyn Fn(usize) -> Option<Key>,
    ) -> Option<String> {
        let own = self.expansion.layer_of(item).name()?;
        let Some(root) = self.root_of(item) else {
            return Some(own.to_owned());
        };
        let root = match living(root).and_then(|it| core.arena().resolve(it)) {
            Some(slot) => core.state.actors.name_of(slot).into_owned(),
            None => self.name_of(core, root, living)?,
        };
        Some(format!("{root}/{own}"))
    }

    /// The living actor that a construction has made under the item's name.
    fn find_constructed(
        &self,
        core: &Core,
        level: LevelIndex,
        item: usize,
        living: &dyn Fn(usize) -> Option<Key>,
    ) -> Option<Key> {
        let slot = core
            .state
            .level(level)
            .find(&self.name_of(core, item, living)?)?;
        let is_of_class = Some(core.state.actors.class_of(slot)) == self.classes[item];
        (core.constructor_of(slot).filter(|_| is_of_class)).map(|_| core.id_of(slot).0)
    }

    /// What stands for a file in both versions.
    fn file_name(&self, file: FileIndex) -> &'e str {
        match file {
            FileIndex::OUTER => "",
            _ => self.expansion.path_of(file),
        }
    }
}

impl<'e> Plan<'e> {
    pub fn new(
        core: &mut Core,
        level: LevelIndex,
        baseline: &Baseline,
        old: &'e Expansion,
        new: &'e Expansion,
    ) -> Self {
        let tombstones = core.new_tombstones();
        let mut plan = Self {
            old: Version::new(core, old),
            new: Version::new(core, new),
            old_keys: baseline.keys.to_vec(),
            partners: find_partners(old, new),
            successors: vec![None; old.len()],
            fates: vec![Fate::Made; new.len()],
        };
        // The construction has replaced what the load made of such an entry.
        for item in actors_and_objects(old).filter(|&it| plan.old.maker_of(it).is_some()) {
            let living = |it: usize| Some(baseline.keys[it]);
            if let Some(key) = plan.old.find_constructed(core, level, item, &living) {
                plan.old_keys[item] = key;
            }
        }
        for item in actors_and_objects(new) {
            if let Some(partner) = plan.partners[item] {
                plan.successors[partner] = Some(item);
            }
            plan.fates[item] = match plan.new.is_actor(item) {
                true => plan.fate_of_actor(core, level, item, dead_key(tombstones, item)),
                false => plan.fate_of_object(core, level, item),
            };
        }
        // A parent may come after its child, so this needs the fates of all the others.
        for item in actors_and_objects(new) {
            if plan.fates[item] == Fate::Made && plan.ends_with_gone_parent(item) {
                plan.fates[item] = Fate::Gone(dead_key(tombstones, item));
            }
        }
        plan
    }

    /// The partner of a new item, if it is of the same kind and class.
    pub fn partner_of_same_class(&self, item: usize) -> Option<usize> {
        self.partners[item].filter(|&old| {
            self.old.classes[old] == self.new.classes[item]
                && self.old.is_actor(old) == self.new.is_actor(item)
        })
    }

    /// The actor or object that a new item continues, if it is alive.
    pub fn living(&self, item: usize) -> Option<Key> {
        match self.fates[item] {
            Fate::Stays(key) => Some(key),
            _ => None,
        }
    }

    fn fate_of_actor(&self, core: &Core, level: LevelIndex, item: usize, dead: Key) -> Fate {
        let maker = self.new.maker_of(item).filter(|&it| it < item);
        let makers_fate = maker.map(|it| self.fates[it]);
        if makers_fate == Some(Fate::Made) {
            return Fate::Made;
        }
        let partner = self.partners[item].filter(|&it| self.old.is_actor(it));
        match partner.map(|it| self.old_keys[it]) {
            Some(key) if core.slot_of(ActorId(key)).is_err() => Fate::Gone(key),
            Some(key) if self.partner_of_same_class(item).is_some() => Fate::Stays(key),
            _ if maker.is_some() && self.new.is_stub(item) => (self.new)
                .find_constructed(core, level, item, &|it| self.living(it))
                .map_or(Fate::Gone(dead), Fate::Stays),
            _ => match self.new.root_of(item).map(|it| self.fates[it]) {
                Some(Fate::Gone(_)) => Fate::Gone(dead),
                _ => Fate::Made,
            },
        }
    }

    fn fate_of_object(&self, core: &Core, level: LevelIndex, item: usize) -> Fate {
        let is_alive = |&key: &Key| {
            let class = core.state.objects.describe(key).map(|it| it.0);
            class.is_some() && class == self.new.classes[item]
        };
        if let Some(old) = self.partner_of_same_class(item) {
            return Some(self.old_keys[old])
                .filter(is_alive)
                .map_or(Fate::Remade, Fate::Stays);
        }
        // A spawned prefab may have brought the same object of an import into the level.
        let layer = self.new.expansion.layer_of(item);
        if !self.new.expansion.is_shared(layer.scope) {
            return Fate::Made;
        }
        let place = (self.new.file_name(layer.scope.file), layer.name());
        let mut shared = core.shared_objects_of(level).into_iter();
        let found = shared.find(|(file, name, _)| (&**file, Some(&**name)) == place);
        (found.map(|it| it.2).filter(is_alive)).map_or(Fate::Made, Fate::Stays)
    }

    /// Whether a new actor would have ended with a parent that play has destroyed.
    fn ends_with_gone_parent(&self, item: usize) -> bool {
        let next = |&child: &usize| {
            let own = &self.new.expansion.layer_of(child).entry.attributes;
            let is_bound = own.parent.is_none() || own.destroy_with_parent;
            let is_new = self.fates[child] == Fate::Made && self.new.is_actor(child);
            self.new.parent_of(child).filter(|_| is_bound && is_new)
        };
        std::iter::successors(Some(item), next)
            .take(crate::stage::Attach::MAX_DEPTH + 1)
            .any(|it| matches!(self.fates[it], Fate::Gone(_)))
    }

    /// The actors of the old files that the new ones do not have, or have with another class.
    pub fn removed_actors(&self) -> impl Iterator<Item = ActorId> {
        let is_removed = |&item: &usize| {
            let stays = self.successors[item].is_some_and(|it| self.living(it).is_some());
            // What a construction makes on every load needs no entry.
            let maker = self.old.maker_of(item).and_then(|it| self.successors[it]);
            let is_constructed_anyway = maker.is_some_and(|it| self.new.is_constructed_on_load(it));
            self.old.is_actor(item) && !stays && !is_constructed_anyway
        };
        let items = actors_and_objects(self.old.expansion);
        items
            .filter(is_removed)
            .map(|it| ActorId(self.old_keys[it]))
    }

    /// For each new item: whether a load may make something else of it than of its partner.
    pub fn find_changed(&self) -> Vec<bool> {
        let is_all_in_doubt = self.has_lost_an_archetype() || self.files_differ_in("versions");
        let may_names_differ = self.files_differ_in("imports")
            || actors_and_objects(self.old.expansion).any(|it| self.successors[it].is_none())
            || actors_and_objects(self.new.expansion).any(|it| !self.is_continued(it));
        let is_same = |item: usize| {
            let Some(partner) = self.partners[item].filter(|_| self.is_continued(item)) else {
                return false;
            };
            let old = self.old.expansion.site(partner);
            let new = self.new.expansion.site(item);
            old.layers().count() == new.layers().count()
                && (old.layers().zip(new.layers())).all(|(old, new)| {
                    self.old.file_name(old.scope.file) == self.new.file_name(new.scope.file)
                        && node_of(old).is_same_as(node_of(new))
                        && (!may_names_differ || self.names_mean_the_same(old, new))
                })
        };
        let items = 0..self.new.expansion.len();
        items.map(|it| is_all_in_doubt || !is_same(it)).collect()
    }

    /// Whether references to the item and to its partner are the same.
    fn is_continued(&self, item: usize) -> bool {
        self.partner_of_same_class(item).is_some() && self.fates[item] != Fate::Made
    }

    /// For two layers with the same text. No class is known here, so any word counts as a name.
    fn names_mean_the_same(&self, old: Layer<'_>, new: Layer<'_>) -> bool {
        let mut words = node_of(new).descendants().filter_map(Node::word);
        words.all(|word| {
            let before = self.old.expansion.look_up(old.scope, word);
            match (before, self.new.expansion.look_up(new.scope, word)) {
                (Lookup::Found(before), Lookup::Found(now)) => {
                    self.partners[now.position()] == Some(before.position())
                        && self.is_continued(now.position())
                }
                (before, now) => discriminant(&before) == discriminant(&now),
            }
        })
    }

    /// Whether an archetype, which any value may name, is gone or has another class.
    fn has_lost_an_archetype(&self) -> bool {
        (0..self.old.expansion.archetype_count()).any(|item| {
            let name = self.old.expansion.layer_of(item).name();
            let now = name.and_then(|it| self.new.expansion.archetype_item(it));
            now.is_none_or(|now| self.new.classes[now] != self.old.classes[item])
        })
    }

    /// Whether a file that both versions have has another value for one of the level's own keys.
    fn files_differ_in(&self, key: &str) -> bool {
        let [old, new] = [&self.old, &self.new].map(|version| {
            let files = version.expansion.files().map(|(index, file)| {
                let mut keys = file.tape().root().untagged().entries();
                let value = keys.find(|it| it.0.word() == Some(key));
                (version.file_name(index), value.map(|it| it.1.digest()))
            });
            files.collect::<HashMap<_, _>>()
        });
        (old.iter()).any(|(file, value)| new.get(file).is_some_and(|it| it != value))
    }
}
