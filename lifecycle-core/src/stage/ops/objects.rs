//! Making and reaching collected objects.

use crate::stage::class::{Hook, Object};
use crate::stage::diagnostics::RecordTarget;
use crate::stage::gc::Root;
use crate::stage::{AccessError, CoreOf, HasStage, Stage};
use crate::storage::Gc;

/// Making and reaching [`Object`](trait@Object)s.
///
/// An object lives for as long as a [`Gc`] to it is in a property of an actor, component, subsystem
/// or living object, or a [`Root`] holds it. Cycles are collected. The collector runs only in
/// `World`'s own methods, so a new object is safe until the hook returns, and in host code until
/// the next `tick`, `collect_garbage` or `load_map`.
///
/// ```
/// use lifecycle_core::prelude::*;
///
/// #[derive(Object, Default)]
/// struct Sword {
///     #[property]
///     damage: u32,
/// }
/// impl ObjectHooks for Sword {}
///
/// #[derive(Actor, Default)]
/// struct Knight {
///     #[expose_on_spawn]
///     bag: Vec<Gc<Sword>>,
/// }
/// impl ActorHooks for Knight {}
///
/// let mut world = World::new();
/// let sword = world.new_object(Sword { damage: 7 });
/// let knight = world.spawn(Knight::builder().bag(vec![sword]));
/// world.collect_garbage();
/// assert_eq!(world.object(sword)?.damage, 7);
///
/// world.destroy(knight);
/// world.collect_garbage();
/// assert!(world.object(sword).is_err());
/// # Ok::<(), AccessError>(())
/// ```
pub trait ObjectOps: HasStage {
    /// Gives `value` to the collector's care.
    #[doc(alias = "NewObject")]
    fn new_object<T: Object>(&mut self, value: T) -> Gc<T> {
        let core = self.core_mut();
        let object = match core.claim_remade_object(T::CLASS) {
            Some(saved) => core.take_over_object(saved, Box::new(value)),
            None => core.state.add_object(Box::new(value), None),
        };
        core.note_object_to_remake(object);
        Gc::new(object)
    }

    /// Reads an object.
    ///
    /// # Errors
    ///
    /// If it has been collected, or is busy in a [`call_object`](Self::call_object).
    fn object<T: Object>(&self, object: impl Into<Gc<T>>) -> Result<&T, AccessError> {
        self.core()
            .state
            .objects
            .get(object.into().0)?
            .downcast()
            .ok_or(AccessError::Gone)
    }

    /// Changes an object.
    ///
    /// # Errors
    ///
    /// As for [`object`](Self::object).
    fn object_mut<T: Object>(&mut self, object: impl Into<Gc<T>>) -> Result<&mut T, AccessError> {
        self.core_mut()
            .state
            .object_mut(object.into().0)?
            .downcast_mut()
            .ok_or(AccessError::Gone)
    }

    /// Runs `code` with an object and the stage at once.
    ///
    /// # Errors
    ///
    /// As for [`object`](Self::object) and [`call`](crate::CallOps::call).
    fn call_object<T: Object, R>(
        &mut self,
        object: impl Into<Gc<T>>,
        code: impl FnOnce(&mut T, &mut Stage) -> R,
    ) -> Result<R, AccessError> {
        let core = self.core_mut();
        let key = object.into().0;
        let lent = if core.state.may_nest() {
            core.state.note_object_change(key);
            core.state.objects.lend(key)
        } else {
            Err(AccessError::TooDeep)
        };
        let mut value = match lent {
            Ok(value) => value,
            Err(error) => {
                core.refuse(code);
                return Err(error);
            }
        };
        let result = core.run_recorded(RecordTarget::Nobody, Some(T::CLASS), Hook::Call, |core| {
            Some(code(value.downcast_mut()?, Stage::of_mut(core)))
        });
        core.state.objects.put_back(key, value);
        core.finish_operation();
        result
            .ok_or(AccessError::Panicked)?
            .ok_or(AccessError::Gone)
    }

    /// Keeps an object alive from a place that the collector does not see: a closure, a resource,
    /// the host's own data, or a field that serde skips.
    ///
    /// # Errors
    ///
    /// If it has already been collected.
    #[doc(alias = "AddToRoot", alias = "TStrongObjectPtr")]
    fn root<T: Object>(&mut self, object: impl Into<Gc<T>>) -> Result<Root<T>, AccessError> {
        let root = self.core_mut().state.objects.root(object.into());
        root.ok_or(AccessError::Gone)
    }

    /// How many objects there are, including unreachable ones that the collector has yet to find.
    fn object_count(&self) -> usize {
        self.core().state.objects.count()
    }
}

impl<T: HasStage + ?Sized> ObjectOps for T {}
