//! The functions that run an actor class's hooks, and the choice of how they are compiled.

use super::actor_view::ActorView;
use super::destroy::WayOut;
use super::gc::{self, CollectorLoop};
use super::phases::WayIn;
use super::sequence::{Run, Stop};
use super::straight_line::straight_line;
use super::tick::{TickLoop, tick_loop};
use super::{Actor, Core};
use crate::storage::{AsErased, AsType};

/// Whether each class gets its own copy, with its hooks inlined. An unoptimised build would gain
/// nothing from that, and compile slowly. The `cfg` lets a sanitizer run these copies with the
/// debug record of loans.
const PER_CLASS: bool = cfg!(any(not(debug_assertions), lifecycle_per_class));

pub(super) struct ClassCode {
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
static SHARED: ClassCode = ClassCode::compiled_for::<AsErased>(true);

impl ClassCode {
    /// A hand-written impl that does not list its components' types gets the shared copy too.
    pub const fn of<T: Actor>() -> &'static Self {
        if const { PER_CLASS && (T::__COMPONENTS == 0 || T::__LISTS_COMPONENT_TYPES) } {
            const { &Self::compiled_for::<AsType<T>>(T::__COMPONENTS > 0) }
        } else {
            &SHARED
        }
    }

    const fn compiled_for<A: ActorView>(has_components: bool) -> Self {
        let mut code = Self {
            way_in: |way_in, core, run| straight_line::<A, _>(way_in, core, run),
            way_out: straight_line::<A, _>,
            begin_destroy: gc::begin_destroy_loop::<A>,
            finish_destroy: gc::finish_destroy_loop::<A>,
            tick_actors: tick_loop::<A, true, false>,
            tick_components: |_, _, _, _| true,
            tick_both: tick_loop::<A, true, false>,
        };
        if has_components {
            code.tick_components = tick_loop::<A, false, true>;
            code.tick_both = tick_loop::<A, true, true>;
        }
        code
    }
}
