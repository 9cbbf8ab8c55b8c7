//! The functions that run an actor class's hooks, and the choice of how they are compiled.

use super::actor_view::ActorView;
use super::destroy::WayOut;
use super::gc::{BeginDestroy, FinishIfReady};
use super::phases::WayIn;
use super::sequence::{Run, Stop};
use super::straight_line::straight_line;
use super::tick::{self, TickLoop};
use super::{Actor, Core};
use crate::storage::{AsErased, AsType};

/// Whether each class gets its own copy, with its hooks inlined. An unoptimised build would gain
/// nothing from that, and compile slowly. The `cfg` lets a sanitizer run these copies with the
/// debug record of loans.
const PER_CLASS: bool = cfg!(any(not(debug_assertions), lifecycle_per_class));

pub(super) struct ClassCode {
    pub way_in: fn(&mut WayIn<'_>, &mut Core, Run) -> Option<Stop>,
    pub way_out: fn(&mut WayOut, &mut Core, Run) -> Option<Stop>,
    pub begin_destroy: fn(&mut BeginDestroy, &mut Core, Run) -> Option<Stop>,
    pub finish_if_ready: fn(&mut FinishIfReady, &mut Core, Run) -> Option<Stop>,
    /// For a frame in which none of the declared components ticks.
    pub tick_actors: TickLoop,
    pub tick_with_components: TickLoop,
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
        Self {
            way_in: |way_in, core, run| straight_line::<A, _>(way_in, core, run),
            way_out: straight_line::<A, _>,
            begin_destroy: straight_line::<A, _>,
            finish_if_ready: straight_line::<A, _>,
            tick_actors: tick::tick_actors::<A>,
            tick_with_components: if has_components {
                tick::tick_with_components::<A>
            } else {
                tick::tick_actors::<A>
            },
        }
    }
}
