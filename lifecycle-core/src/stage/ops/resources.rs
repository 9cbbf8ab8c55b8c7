//! Reaching the host's data.

use std::any::TypeId;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};

use crate::stage::{CoreOf, HasStage};

/// Data of the host's that hooks can reach, such as input state or a physics scene. A world has at
/// most one value of each type.
///
/// ```
/// use lifecycle_core::prelude::*;
///
/// struct Wind(Vec3);
///
/// #[derive(Actor, Default)]
/// struct Kite;
/// impl ActorHooks for Kite {
///     fn tick(&mut self, ctx: &mut ActorContext<Self>, dt: f32) {
///         if let Some(Wind(wind)) = ctx.resource() {
///             ctx.translate(*wind * dt);
///         }
///     }
/// }
///
/// let mut world = World::new();
/// world.insert_resource(Wind(Vec3::X));
/// world.begin_play();
/// let kite = world.spawn(Kite::builder());
/// world.tick(2.0);
/// assert_eq!(world.transform_of(kite)?.translation.x, 2.0);
/// # Ok::<(), AccessError>(())
/// ```
pub trait ResourceOps: HasStage {
    /// Reads the resource of type `R`.
    #[inline]
    fn resource<R: Send + 'static>(&self) -> Option<&R> {
        self.core().state.resources.get()
    }

    /// Changes the resource of type `R`.
    #[inline]
    fn resource_mut<R: Send + 'static>(&mut self) -> Option<&mut R> {
        self.core_mut().state.resources.get_mut()
    }

    /// Sets the resource of type `R`, and returns the one that it replaces.
    fn insert_resource<R: Send + 'static>(&mut self, resource: R) -> Option<R> {
        self.core_mut().state.resources.insert(resource)
    }

    /// Takes the resource of type `R` out of the world.
    fn remove_resource<R: Send + 'static>(&mut self) -> Option<R> {
        let (_, value) = self.core_mut().state.resources.take(TypeId::of::<R>())?;
        value.downcast().ok().map(|value| *value)
    }

    /// Runs `code` with a resource and this context at once. `None` if there is no such resource.
    ///
    /// The world is without the resource meanwhile, and gets it back even if `code` panics. If
    /// `code` inserts another of the type, that one stays.
    fn with_resource<R: Send + 'static, T>(
        &mut self,
        code: impl FnOnce(&mut R, &mut Self) -> T,
    ) -> Option<T> {
        let (serial, mut value) = self.core_mut().state.resources.take(TypeId::of::<R>())?;
        let outcome = catch_unwind(AssertUnwindSafe(|| Some(code(value.downcast_mut()?, self))));
        self.core_mut()
            .state
            .resources
            .put_back(TypeId::of::<R>(), (serial, value));
        outcome.unwrap_or_else(|payload| resume_unwind(payload))
    }
}

impl<T: HasStage + ?Sized> ResourceOps for T {}
