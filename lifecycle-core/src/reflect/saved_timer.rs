//! The methods that a class lists in `saved_timers(..)`.

use std::any::{Any, TypeId};
use std::fmt;

/// A method that a class lists in `saved_timers(..)`. A saved game keeps the timers that run it.
///
/// ```
/// use lifecycle_core::prelude::*;
///
/// #[derive(Actor, Default)]
/// #[actor(saved_timers(erupt))]
/// struct Geyser;
/// impl ActorHooks for Geyser {}
///
/// impl Geyser {
///     fn erupt(&mut self, _: &mut ActorContext<Self>) {}
/// }
///
/// assert_eq!(Geyser::CLASS.saved_timers()[0].name(), "erupt");
/// ```
pub struct SavedTimer {
    pub(crate) name: &'static str,
    /// The type of the method, which no other function has.
    pub(crate) method_type: TypeId,
    pub(crate) method: &'static (dyn Any + Sync),
    /// Turns `method` into a timer's handler. Only the stage knows its type.
    pub(crate) make_handler: &'static (dyn Any + Sync),
}

impl SavedTimer {
    /// The method's name, by which a saved game refers to it.
    pub fn name(&self) -> &'static str {
        self.name
    }
}

impl fmt::Debug for SavedTimer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "SavedTimer({})", self.name)
    }
}
