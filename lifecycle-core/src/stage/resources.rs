//! The host's data: one value of each type.

use std::any::{Any, TypeId};
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};

use rustc_hash::FxHashMap;

use super::{Core, CoreOf, HasStage};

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
        let values = &mut self.core_mut().state.resources.values;
        values.entry(TypeId::of::<R>()).or_insert((serial, value));
        outcome.unwrap_or_else(|payload| resume_unwind(payload))
    }
}

impl<T: HasStage + ?Sized> ResourceOps for T {}

#[derive(Default)]
pub(crate) struct Resources {
    /// Each with its place in the order of insertion.
    values: FxHashMap<TypeId, (u64, Box<dyn Any + Send>)>,
    inserted: u64,
}

impl Resources {
    #[inline]
    pub fn get<R: 'static>(&self) -> Option<&R> {
        self.values.get(&TypeId::of::<R>())?.1.downcast_ref()
    }

    #[inline]
    pub fn get_mut<R: 'static>(&mut self) -> Option<&mut R> {
        self.values.get_mut(&TypeId::of::<R>())?.1.downcast_mut()
    }

    /// The state of a higher folder, made on first use.
    pub fn get_or_default<R: Default + Send + 'static>(&mut self) -> &mut R {
        if self.get::<R>().is_none() {
            self.insert(R::default());
        }
        self.get_mut().expect("it was just inserted")
    }

    pub fn insert<R: Send + 'static>(&mut self, resource: R) -> Option<R> {
        if let Some(old) = self.get_mut() {
            return Some(std::mem::replace(old, resource));
        }
        self.inserted += 1;
        self.values
            .insert(TypeId::of::<R>(), (self.inserted, Box::new(resource)));
        None
    }

    fn take(&mut self, resource: TypeId) -> Option<(u64, Box<dyn Any + Send>)> {
        self.values.remove(&resource)
    }
}

impl Core {
    /// Drops the resources in the reverse order of their insertion.
    pub fn drop_resources(&mut self) {
        let mut values: Vec<_> = self
            .state
            .resources
            .values
            .drain()
            .map(|entry| entry.1)
            .collect();
        values.sort_by_key(|&(serial, _)| serial);
        while let Some(value) = values.pop() {
            self.discard(value);
        }
    }
}
