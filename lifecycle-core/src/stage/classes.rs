//! What a world keeps for each actor class that it has instances of.

use std::any::TypeId;

use rustc_hash::FxHashMap;

use super::Core;
use super::class_code::ClassCode;
use super::derived::{ActorGlue, Glue};
use super::schedule::is_followed_by;
use super::tick::WaitedColumn;
use super::unit::{Home, Role, Unit};
use crate::reflect::Class;

/// Indexed by the number of the class's pool.
#[derive(Default)]
pub(super) struct Classes {
    pub pools: Vec<ClassState>,
    by_type: FxHashMap<TypeId, u32>,
    /// The class of the last spawn. Spawns come in runs, and this saves them the hashing.
    last_spawned: Option<(TypeId, u32)>,
}

pub(super) struct ClassState {
    pub class: &'static Class,
    pub glue: &'static ActorGlue,
    /// A copy of the glue's, to save a load.
    pub code: &'static ClassCode,
    pub declared: Vec<Declared>,
    /// The class defaults have a value for it.
    pub configured: bool,
    /// False once its `tick` is known to be the default one.
    pub ticks: bool,
    /// How many of its actors tick, but not as [`TickMasks::plain`](super::record::TickMasks::plain).
    pub not_plain: usize,
    /// It has a life span, or the actor or a declared component has a `tick_interval`.
    pub keeps_time: bool,
    /// A column for the actor and for each declared component, or none if no part has an interval.
    pub waited: Vec<WaitedColumn>,
}

/// One declared component: a field, or an element of an array field.
pub(super) struct Declared {
    pub class: &'static Class,
    pub field: usize,
    pub element: usize,
    /// It ticks right after its actor.
    pub follows: bool,
    /// False once its `tick` is known to be the default one.
    pub ticks: bool,
}

impl Classes {
    #[inline]
    pub fn pool_of(&self, class: TypeId) -> Option<u32> {
        self.by_type.get(&class).copied()
    }
}

impl ClassState {
    /// The name of a declared component, as in a property path: `health` or `wheels[2]`.
    pub fn declared_name(&self, index: usize) -> String {
        let declared = &self.declared[index];
        self.class.components()[declared.field].name_of(declared.element)
    }
}

impl Core {
    /// The pool of an actor class, made on first use.
    #[inline(always)]
    pub(super) fn pool_for(&mut self, class: &'static Class) -> u32 {
        match self.state.classes.last_spawned {
            Some((last, pool)) if last == class.id() => pool,
            _ => self.look_up_pool(class),
        }
    }

    #[inline(never)]
    fn look_up_pool(&mut self, class: &'static Class) -> u32 {
        let known = self.state.classes.pool_of(class.id());
        let pool = known.unwrap_or_else(|| self.add_class(class));
        self.state.classes.last_spawned = Some((class.id(), pool));
        pool
    }

    #[cold]
    fn add_class(&mut self, class: &'static Class) -> u32 {
        let Glue::Pooled(glue) = Glue::of(class) else {
            unreachable!("only actor classes are spawned");
        };
        let pool = (glue.add_pool)(self);
        let state = &mut self.state;
        let mut declared = Vec::new();
        for (field, description) in class.components().iter().enumerate() {
            let component = state.registry.canonical(description.class());
            let ticks = state.schedule.may_tick(component);
            let follows = is_followed_by(class, component);
            let elements = 0..description.array_len().unwrap_or(1);
            declared.extend(elements.map(|element| Declared {
                class: component,
                follows,
                field,
                element,
                ticks,
            }));
        }
        let mut parts = declared.iter().map(|it| it.class).chain([class]);
        let has_intervals = parts.any(|part| part.tick_interval().is_some());
        let columns = if has_intervals { declared.len() + 1 } else { 0 };
        state.classes.by_type.insert(class.id(), pool);
        state.classes.pools.push(ClassState {
            class: state.registry.canonical(class),
            glue,
            code: glue.code,
            declared,
            configured: state.class_defaults.covers(class),
            ticks: true,
            not_plain: 0,
            keeps_time: has_intervals || class.life_span().is_some(),
            waited: vec![Vec::new(); columns],
        });
        state.schedule.invalidate();
        pool
    }

    #[inline(always)]
    pub(super) fn class_state(&self, slot: u32) -> &ClassState {
        &self.state.classes.pools[self.arena().pool_of(slot) as usize]
    }

    #[inline]
    pub fn class_of(&self, slot: u32) -> &'static Class {
        self.class_state(slot).class
    }

    /// `None` for an observer, and for what has been removed.
    #[inline]
    pub(super) fn class_of_unit(&self, unit: Unit) -> Option<&'static Class> {
        match (unit.home, unit.part.role()) {
            (Home::Actor(slot), Role::Actor) => Some(self.class_of(slot)),
            (Home::Actor(slot), Role::Declared(index)) => {
                Some(self.class_state(slot).declared.get(index)?.class)
            }
            (Home::Actor(slot), Role::Added) => Some(self.state.added.get(slot, unit.part)?.class),
            (Home::Subsystem(serial), _) => Some(self.state.subsystems.get(serial)?.class),
            (Home::Observer(_), _) => None,
        }
    }
}
