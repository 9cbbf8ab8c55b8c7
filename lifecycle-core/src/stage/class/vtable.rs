//! The functions that are compiled for one class.

use super::derived::Actor;
use super::instance::Instance;
use crate::reflect::Class;
use crate::stage::Core;
use crate::stage::dispatch::ActorView;
use crate::stage::gc::{CollectorLoop, begin_destroy_loop, finish_destroy_loop};
use crate::stage::lifecycle::{Run, Stop, WayIn, WayOut, straight_line};
use crate::stage::tick::{TickLoop, tick_loop};
use crate::storage::{AsErased, AsType, PoolIndex, Slot};

/// The functions of one class. Its [`Class`] carries this as an opaque value.
pub(crate) enum ClassVtable {
    /// An actor class, whose values live in a pool.
    Actor(ActorVtable),
    /// Any other class, with its constructor. Its values live in boxes.
    Boxed(fn() -> Box<dyn Instance>),
}

/// The functions that make and run the actors of one class.
pub(crate) struct ActorVtable {
    /// Adds a pool for the class to the arena.
    pub add_pool: fn(&mut Core) -> PoolIndex,
    /// Runs the constructor, and returns the new value's slot in the pool.
    pub construct: fn(&mut Core, PoolIndex) -> Slot,
    /// Runs the constructor for a value that is in no world, such as an archetype's.
    pub boxed: fn() -> Box<dyn Instance>,
    pub runners: &'static HookRunners,
}

impl ClassVtable {
    pub fn of(class: &Class) -> &'static Self {
        let vtable = class.vtable().downcast_ref();
        vtable.expect("every class is made in `derived.rs`")
    }
}

/// Whether each class gets its own copy, with its hooks inlined. An unoptimised build would gain
/// nothing from that, and compile slowly. The `cfg` lets a sanitizer run these copies with the
/// debug record of loans.
const PER_CLASS: bool = cfg!(any(not(debug_assertions), lifecycle_per_class));

/// The functions that run the hooks of an actor class and of its declared components.
pub(crate) struct HookRunners {
    pub way_in: fn(&mut WayIn<'_>, &mut Core, Run) -> Option<Stop>,
    pub way_out: fn(&mut WayOut, &mut Core, Run) -> Option<Stop>,
    pub begin_destroy: CollectorLoop,
    pub finish_destroy: CollectorLoop,
    /// For a turn in which only the actors tick, only their declared components, and both.
    pub tick_actors: TickLoop,
    pub tick_components: TickLoop,
    pub tick_both: TickLoop,
}

/// The one copy that serves any class.
static SHARED: HookRunners = HookRunners::compiled_for::<AsErased>(true);

impl HookRunners {
    /// The runners for the class `T`: its own if [`PER_CLASS`] is set, or else the shared ones. A
    /// hand-written impl that does not list its components' types gets the shared copy too.
    pub const fn of<T: Actor>() -> &'static Self {
        if const { PER_CLASS && (T::__COMPONENTS == 0 || T::__LISTS_COMPONENT_TYPES) } {
            const { &Self::compiled_for::<AsType<T>>(T::__COMPONENTS > 0) }
        } else {
            &SHARED
        }
    }

    const fn compiled_for<A: ActorView>(has_components: bool) -> Self {
        let mut runners = Self {
            way_in: |way_in, core, run| straight_line::<A, _>(way_in, core, run),
            way_out: straight_line::<A, _>,
            begin_destroy: begin_destroy_loop::<A>,
            finish_destroy: finish_destroy_loop::<A>,
            tick_actors: tick_loop::<A, true, false>,
            tick_components: |_, _, _, _| true,
            tick_both: tick_loop::<A, true, false>,
        };
        if has_components {
            runners.tick_components = tick_loop::<A, false, true>;
            runners.tick_both = tick_loop::<A, true, true>;
        }
        runners
    }
}
