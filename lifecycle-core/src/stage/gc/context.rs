//! The context of the collector's hooks.

use std::fmt;

use ref_cast::{RefCastCustom, ref_cast_custom};

use crate::stage::Stage;

/// What `begin_destroy`, `is_ready_for_finish_destroy` and `finish_destroy` can reach: the host's
/// resources, and no other object.
#[derive(RefCastCustom)]
#[repr(transparent)]
pub struct DestroyContext(pub(crate) Stage);

impl DestroyContext {
    #[ref_cast_custom]
    #[inline]
    pub(crate) fn of(stage: &mut Stage) -> &mut Self;

    /// Reads the resource of type `R`.
    pub fn resource<R: Send + 'static>(&self) -> Option<&R> {
        self.0.0.state.resources.get()
    }

    /// Changes the resource of type `R`.
    pub fn resource_mut<R: Send + 'static>(&mut self) -> Option<&mut R> {
        self.0.0.state.resources.get_mut()
    }
}

impl fmt::Debug for DestroyContext {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("DestroyContext").finish_non_exhaustive()
    }
}
