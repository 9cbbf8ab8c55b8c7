//! The world: a stage, with the operations that only the host may call.
//!
//! It owns the stage's box and the queue of deferred closures, and decides the order of a frame and
//! of a world's end. It may call `stage` and `level`, and the folders before them.

mod builder;
mod check_resume;
mod defer;
mod frame;
mod game;
mod levels;
mod shutdown;

use std::fmt;
use std::ops::{Deref, DerefMut};

pub use builder::WorldBuilder;
#[cfg(feature = "engine")]
pub(crate) use check_resume::ResumeCheck;
pub use check_resume::{ResumeError, check_resume};
pub use defer::DeferOps;

use crate::stage::{Core, EndPlayReason, Fault, Holder, Stage};

/// Owns actors, and runs their frames.
///
/// A world has all that a [`Stage`] has, and adds what no hook may do, so a hook that would enter
/// the frame loop again does not compile. It is `Send`, and worlds share nothing: a server can run
/// one for each match.
///
/// ```
/// use lifecycle_core::prelude::*;
///
/// #[derive(Actor, Default)]
/// struct Stopwatch {
///     elapsed: f32,
/// }
/// impl ActorHooks for Stopwatch {
///     fn tick(&mut self, _: &mut ActorContext<Self>, dt: f32) {
///         self.elapsed += dt;
///     }
/// }
///
/// let mut world = World::new();
/// let watch = world.spawn(Stopwatch::builder());
/// world.begin_play();
/// for _ in 0..4 {
///     world.tick(0.25);
/// }
/// assert_eq!(world.get(watch)?.elapsed, 1.0);
/// # Ok::<(), AccessError>(())
/// ```
///
/// Dropping it ends its actors with [`EndPlayReason::Quit`], as [`shut_down`](Self::shut_down) does.
#[doc(alias = "UWorld")]
pub struct World {
    pub(crate) core: Box<Core>,
    /// The reason that its actors get when it ends. `None` once it has started to.
    end_reason: Option<EndPlayReason>,
    /// The stages that `load_game` has replaced, until their garbage is ready to be freed.
    ended: Vec<Box<Core>>,
}

impl World {
    /// A game world with every linked class and [`PanicPolicy::Propagate`](crate::PanicPolicy).
    /// Its subsystems are started.
    pub fn new() -> Self {
        Self::builder().build()
    }

    /// Starts to describe a world that differs from [`World::new`].
    pub fn builder() -> WorldBuilder {
        WorldBuilder::default()
    }

    /// Initializes all the actors that have been spawned so far, and then lets each begin play.
    /// From then on a spawn begins play at once, and [`tick`](Self::tick) runs frames.
    ///
    /// A second call, or one on an editor world, is a [`Fault::CannotBeginPlay`].
    pub fn begin_play(&mut self) {
        self.core.begin_play();
        self.core.finish_operation();
    }

    /// Finds the objects that nothing refers to, and runs a whole pass of the collector. What is not
    /// ready for `finish_destroy` is asked again in the next pass.
    ///
    /// Each frame runs a slice of a pass, so this is only needed to free memory at once.
    #[doc(alias = "CollectGarbage")]
    pub fn collect_garbage(&mut self) {
        self.core.mark_objects();
        self.core.collect_pass();
        self.collect_ended(Core::collect_pass);
        self.core.finish_operation();
    }

    /// The faults since the last call, oldest first. At most
    /// [`Limits::max_faults`](crate::Limits::max_faults) are kept.
    pub fn take_faults(&mut self) -> Vec<Fault> {
        self.core.state.faults.take()
    }
}

impl Default for World {
    fn default() -> Self {
        Self::new()
    }
}

impl Deref for World {
    type Target = Stage;

    #[inline]
    fn deref(&self) -> &Stage {
        Stage::of(&self.core)
    }
}

impl DerefMut for World {
    #[inline]
    fn deref_mut(&mut self) -> &mut Stage {
        Stage::of_mut(&mut self.core)
    }
}

impl Holder for World {
    #[inline]
    fn __stage(&self) -> &Stage {
        self
    }

    #[inline]
    fn __stage_mut(&mut self) -> &mut Stage {
        self
    }
}

impl fmt::Debug for World {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("World").field(&self.__stage()).finish()
    }
}
