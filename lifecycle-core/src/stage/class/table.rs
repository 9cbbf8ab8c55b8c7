//! The actor classes that a world has instances of.

use std::any::TypeId;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::vtable::{ActorVtable, ClassVtable, HookRunners};
use crate::reflect::{Class, ClassRegistry, TickGroup};
use crate::stage::actor::ActorFlags;
use crate::stage::{Core, State};
use crate::storage::{PoolIndex, Slot, TableIndex};

/// Every actor class that has a pool in this world, by the index of that pool.
#[derive(Default)]
pub(crate) struct Classes {
    entries: Vec<Entry>,
    by_type: FxHashMap<TypeId, PoolIndex>,
    /// The class of the last spawn. Spawns come in runs, and this saves them the hashing.
    last_spawned: Option<(TypeId, PoolIndex)>,
}

struct Entry {
    layout: Arc<ClassLayout>,
    /// The class defaults have a value for it, so a new actor needs them applied.
    has_defaults: bool,
}

/// What all the actors of one class have in common. It never changes.
pub(crate) struct ClassLayout {
    pub pool: PoolIndex,
    pub class: &'static Class,
    /// Runs the constructor, and returns the new value's slot in the pool.
    pub construct: fn(&mut Core, PoolIndex) -> Slot,
    pub runners: &'static HookRunners,
    pub declared: Vec<DeclaredPart>,
    /// The flags that each of its actors starts with.
    pub first_flags: ActorFlags,
}

/// One declared component: a field, or an element of an array field.
pub(crate) struct DeclaredPart {
    pub class: &'static Class,
    /// The position of its field among the class's `#[component]` fields.
    pub field: usize,
    /// Its position in that field, which is 0 unless the field is an array.
    pub element: usize,
    /// It ticks right after its actor.
    pub follows: bool,
}

impl Classes {
    /// `None` until the first actor of the class is made.
    #[inline]
    pub fn pool_of(&self, class: TypeId) -> Option<PoolIndex> {
        self.by_type.get(&class).copied()
    }

    #[inline(always)]
    pub fn layout(&self, pool: PoolIndex) -> &Arc<ClassLayout> {
        &self.entries[pool.index()].layout
    }

    /// The pools that there are now.
    pub fn pools(&self) -> impl Iterator<Item = PoolIndex> + use<> {
        (0..self.entries.len() as u32).map(PoolIndex::from_number)
    }

    /// In the order of their pools.
    pub fn layouts(&self) -> impl Iterator<Item = &ClassLayout> {
        self.entries.iter().map(|entry| &*entry.layout)
    }

    #[inline(always)]
    pub(super) fn has_defaults(&self, pool: PoolIndex) -> bool {
        self.entries[pool.index()].has_defaults
    }
}

impl ClassLayout {
    fn new(
        pool: PoolIndex,
        class: &'static Class,
        vtable: &ActorVtable,
        registry: &ClassRegistry,
    ) -> Self {
        let mut declared = Vec::new();
        for (field, description) in class.components().iter().enumerate() {
            let component = registry.canonical(description.class());
            let follows = is_followed_by(class, component);
            let elements = 0..description.array_len().unwrap_or(1);
            declared.extend(elements.map(|element| DeclaredPart {
                class: component,
                field,
                element,
                follows,
            }));
        }
        let mut layout = Self {
            pool,
            class: registry.canonical(class),
            construct: vtable.construct,
            runners: vtable.runners,
            declared,
            first_flags: ActorFlags::empty(),
        };
        let keeps_time = layout.has_intervals() || class.life_span().is_some();
        let flags = &mut layout.first_flags;
        flags.set(ActorFlags::CLASS_KEEPS_TIME, keeps_time);
        flags.set(ActorFlags::TRANSIENT, class.is_transient());
        flags.set(ActorFlags::HAS_LABELS, !class.tags().is_empty());
        layout
    }

    /// The class of the actor, and then that of each declared component.
    pub fn part_classes(&self) -> impl Iterator<Item = &'static Class> {
        std::iter::once(self.class).chain(self.declared.iter().map(|it| it.class))
    }

    /// Whether the actor or a declared component has a `tick_interval`.
    pub fn has_intervals(&self) -> bool {
        self.part_classes().any(|it| it.tick_interval().is_some())
    }

    /// The name of a declared component, as in a property path: `health` or `wheels[2]`.
    pub fn declared_name(&self, index: usize) -> String {
        let declared = &self.declared[index];
        self.class.components()[declared.field].name_of(declared.element)
    }

    /// Whether a component of this class ticks right after each of these actors.
    pub fn is_followed_by(&self, component: &Class) -> bool {
        is_followed_by(self.class, component)
    }

    /// The group in which a component of these actors ticks. One that names none ticks in theirs,
    /// or as much later as its `tick_after` takes.
    pub fn group_for(&self, component: &Class) -> TickGroup {
        component.tick_group().unwrap_or_else(|| {
            let others = component.after().map(group_of);
            others.fold(group_of(self.class), Ord::max)
        })
    }
}

/// Whether a component of this class ticks right after an actor of that one.
fn is_followed_by(actor: &Class, component: &Class) -> bool {
    let same_group = component
        .tick_group()
        .is_none_or(|it| it == group_of(actor));
    same_group && component.after().next().is_none()
}

/// The tick group that the class names, or else the default one.
pub(crate) fn group_of(class: &Class) -> TickGroup {
    class.tick_group().unwrap_or_default()
}

impl State {
    /// The class of each pool, in the order of the pools.
    pub fn pool_classes(&self) -> impl Iterator<Item = (PoolIndex, &'static Class)> {
        self.classes.layouts().map(|it| (it.pool, it.class))
    }

    /// Sets the defaults for what is constructed from now on.
    #[cfg(feature = "engine")]
    pub fn set_class_defaults(&mut self, defaults: super::ClassDefaults) {
        for entry in &mut self.classes.entries {
            entry.has_defaults = defaults.covers(entry.layout.class);
        }
        self.class_defaults = defaults;
    }
}

impl Core {
    /// The pool of an actor class, made on first use.
    #[inline(always)]
    pub fn pool_for(&mut self, class: &'static Class) -> PoolIndex {
        match self.state.classes.last_spawned {
            Some((last, pool)) if last == class.id() => pool,
            _ => self.look_up_pool(class),
        }
    }

    #[inline(never)]
    fn look_up_pool(&mut self, class: &'static Class) -> PoolIndex {
        let known = self.state.classes.pool_of(class.id());
        let pool = known.unwrap_or_else(|| self.add_class(class));
        self.state.classes.last_spawned = Some((class.id(), pool));
        pool
    }

    #[cold]
    fn add_class(&mut self, class: &'static Class) -> PoolIndex {
        let ClassVtable::Actor(vtable) = ClassVtable::of(class) else {
            unreachable!("only actor classes are spawned");
        };
        let pool = (vtable.add_pool)(self);
        let state = &mut self.state;
        let layout = ClassLayout::new(pool, class, vtable, &state.registry);
        state.schedule.add_pool(&layout);
        state.classes.by_type.insert(class.id(), pool);
        state.classes.entries.push(Entry {
            layout: Arc::new(layout),
            has_defaults: state.class_defaults.covers(class),
        });
        pool
    }
}
