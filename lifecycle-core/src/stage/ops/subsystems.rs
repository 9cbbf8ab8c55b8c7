//! Reaching subsystems.

use std::any;
use std::any::TypeId;

use crate::stage::class::{Subsystem, SubsystemContext};
use crate::stage::{AccessError, CoreOf, HasStage};

/// Reaching subsystems. [`SubsystemHooks`](crate::SubsystemHooks) has an example.
pub trait SubsystemOps: HasStage {
    /// Reads a subsystem.
    ///
    /// # Errors
    ///
    /// If the world has none of this class, or it is busy.
    #[doc(alias = "GetSubsystem")]
    fn subsystem<S: Subsystem>(&self) -> Result<&S, AccessError> {
        self.core().state.subsystems.get()
    }

    /// Changes a subsystem.
    ///
    /// # Errors
    ///
    /// As for [`subsystem`](Self::subsystem).
    fn subsystem_mut<S: Subsystem>(&mut self) -> Result<&mut S, AccessError> {
        self.core_mut().state.subsystems.get_mut()
    }

    /// Runs `code` on a subsystem, with its context.
    ///
    /// # Errors
    ///
    /// As for [`subsystem`](Self::subsystem) and [`call`](crate::CallOps::call).
    fn call_subsystem<S: Subsystem, R>(
        &mut self,
        code: impl FnOnce(&mut S, &mut SubsystemContext<S>) -> R,
    ) -> Result<R, AccessError> {
        let callee = self.core().state.subsystems.callee_of(TypeId::of::<S>());
        let callee = callee.ok_or(AccessError::NoSubsystem(any::type_name::<S>()));
        self.core_mut().call_typed(callee, code)
    }
}

impl<T: HasStage + ?Sized> SubsystemOps for T {}
