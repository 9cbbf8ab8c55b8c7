//! Finding and reading actors, without running any of their code.

use std::any::TypeId;

use crate::stage::actor::{ActorInfo, Transform};
use crate::stage::class::Actor;
use crate::stage::{AccessError, CoreOf, HasStage, Stage};
use crate::storage::{ActorId, Handle, Miss, Slot};

/// Finding and reading actors.
///
/// An actor is *busy* while one of its hooks or calls runs. Reaching its value then is
/// [`AccessError::Busy`], and iterators pass over it. Its transform and [`info`](Self::info) can
/// always be reached.
///
/// A parameter that names an actor takes a [`Handle`], an `Option` of one (`None` is null) and,
/// where the class does not matter, an [`ActorId`].
pub trait AccessOps: HasStage {
    /// Whether the actor is in this world and has not been destroyed.
    #[doc(alias = "IsValid")]
    #[inline]
    fn is_alive(&self, actor: impl Into<ActorId>) -> bool {
        self.core().slot_of(actor.into()).is_ok()
    }

    /// The actor with this name: in the persistent level, or else in the first level that has one.
    /// To call it or read it, you need the typed handle that [`find_as`](crate::FindOps::find_as) gives.
    fn find(&self, name: &str) -> Option<ActorId> {
        self.core().all_named(name).next()
    }

    /// A typed handle to the actor, if it is alive and a `T`.
    #[inline]
    fn cast<T: Actor>(&self, actor: impl Into<ActorId>) -> Option<Handle<T>> {
        let actor = actor.into();
        let slot = self.core().slot_of(actor).ok()?;
        self.core()
            .state
            .actors
            .class_of(slot)
            .is::<T>()
            .then_some(Handle::new(actor.0))
    }

    /// Reads an actor.
    ///
    /// # Errors
    ///
    /// If it is gone or busy.
    #[inline]
    fn get<T: Actor>(&self, actor: impl IntoHandle<T>) -> Result<&T, AccessError> {
        let core = self.core();
        Ok(core.arena().get(core.slot_of(actor.into().id())?)?)
    }

    /// Changes an actor. To run code that needs its context, use [`call`](crate::CallOps::call).
    ///
    /// # Errors
    ///
    /// If it is gone or busy.
    #[inline]
    fn get_mut<T: Actor>(&mut self, actor: impl IntoHandle<T>) -> Result<&mut T, AccessError> {
        let core = self.core_mut();
        let slot = core.slot_of(actor.into().id())?;
        core.note_actor_change(slot);
        Ok(core.get_mut(slot)?)
    }

    /// Changes several actors at once: an array of handles of one class, or a pair of any two.
    ///
    /// ```
    /// # use lifecycle_core::prelude::*;
    /// # #[derive(Actor, Default)]
    /// # struct Tank { #[expose_on_spawn] fuel: u32 }
    /// # impl ActorHooks for Tank {}
    /// # let mut world = World::new();
    /// let handles = [5, 0].map(|fuel| world.spawn(Tank::builder().fuel(fuel)));
    /// let [full, empty] = world.get_disjoint_mut(handles)?;
    /// std::mem::swap(&mut full.fuel, &mut empty.fuel);
    /// assert_eq!(world.get(handles[1])?.fuel, 5);
    /// # Ok::<(), AccessError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If one is gone or busy, or is named twice.
    fn get_disjoint_mut<H: Disjoint>(&mut self, actors: H) -> Result<H::Refs<'_>, AccessError> {
        actors.lend(self.__stage_mut())
    }

    /// Every `T` that is not busy, in an order that is the same on every run.
    #[doc(alias = "TActorIterator", alias = "GetAllActorsOfClass")]
    #[inline]
    fn iter<T: Actor>(&self) -> impl Iterator<Item = (Handle<T>, &T)> {
        let core = self.core();
        let arena = core.arena();
        let pool = core.state.classes.pool_of(TypeId::of::<T>());
        let blocks = pool.map_or(&[][..], |pool| arena.blocks_of(pool)).iter();
        blocks
            .flat_map(|&block| block.slots(core.state.actors.visible_in(block)))
            .filter_map(|slot| Some((Handle::new(arena.key(slot)), arena.get(slot).ok()?)))
    }

    /// As [`iter`](Self::iter), with each actor's transform.
    ///
    /// ```
    /// # use lifecycle_core::prelude::*;
    /// # #[derive(Actor, Default)]
    /// # struct Well;
    /// # impl ActorHooks for Well {}
    /// # let mut world = World::new();
    /// let wells = [9.0, 2.0].map(|x| world.spawn(Well::builder().at([x, 0.0, 0.0])));
    /// let nearest = world
    ///     .iter_with_transform::<Well>()
    ///     .min_by(|(.., a), (.., b)| a.translation.length().total_cmp(&b.translation.length()));
    /// assert_eq!(nearest.map(|(well, ..)| well), Some(wells[1]));
    /// ```
    #[inline]
    fn iter_with_transform<T: Actor>(&self) -> impl Iterator<Item = (Handle<T>, &T, Transform)> {
        let core = self.core();
        self.iter().map(|(handle, actor)| {
            (
                handle,
                actor,
                core.state.actors.transform(handle.id().slot()),
            )
        })
    }

    /// Every actor that is not busy, level by level, in order of arrival.
    fn actors(&self) -> impl Iterator<Item = ActorId> {
        let core = self.core();
        core.state
            .levels
            .all()
            .flat_map(|level| core.state.level(level).actors())
            .filter(|&slot| core.state.actors.is_visible(slot) && !core.arena().is_lent(slot))
            .map(|slot| core.id_of(slot))
    }

    /// What the framework knows about an actor, busy or not.
    ///
    /// # Errors
    ///
    /// If it is gone.
    fn info(&self, actor: impl Into<ActorId>) -> Result<ActorInfo<'_>, AccessError> {
        Ok(ActorInfo {
            core: self.core(),
            slot: self.core().slot_of(actor.into())?,
        })
    }

    /// The transform of an actor, busy or not.
    ///
    /// # Errors
    ///
    /// If it is gone.
    #[inline]
    fn transform_of(&self, actor: impl Into<ActorId>) -> Result<Transform, AccessError> {
        let core = self.core();
        Ok(core.state.actors.transform(core.slot_of(actor.into())?))
    }

    /// Moves an actor, busy or not, to a [`Transform`]. A `Vec3` or `[f32; 3]` stands for a whole
    /// transform too, without rotation and at full size.
    ///
    /// # Errors
    ///
    /// If it is gone.
    #[inline]
    fn set_transform_of(
        &mut self,
        actor: impl Into<ActorId>,
        transform: impl Into<Transform>,
    ) -> Result<(), AccessError> {
        let slot = self.core().slot_of(actor.into())?;
        self.core_mut().note_actor_change(slot);
        self.core_mut()
            .state
            .actors
            .set_transform(slot, transform.into());
        Ok(())
    }
}

impl<T: HasStage + ?Sized> AccessOps for T {}

/// A [`Handle`], an `Option` of one, or anything else that is `Into<Handle<T>>`. It differs from that
/// bound only in its error message.
#[diagnostic::on_unimplemented(
    message = "expected a `Handle<{T}>`, found `{Self}`",
    label = "not a handle to an actor of that class",
    note = "an `ActorId`, such as `find` gives, does not say its actor's class; get a handle with `find_as::<Class>(name)` or `cast::<Class>(id)`"
)]
pub trait IntoHandle<T>: Into<Handle<T>> {}

#[diagnostic::do_not_recommend]
impl<T, H: Into<Handle<T>>> IntoHandle<T> for H {}

/// What [`get_disjoint_mut`](AccessOps::get_disjoint_mut) takes.
#[diagnostic::on_unimplemented(
    message = "`get_disjoint_mut` takes an array of handles, or a pair of them, not `{Self}`"
)]
pub trait Disjoint {
    /// The references, in the same shape.
    type Refs<'a>;

    #[doc(hidden)]
    fn lend(self, stage: &mut Stage) -> Result<Self::Refs<'_>, AccessError>;
}

impl<T: Actor, const N: usize> Disjoint for [Handle<T>; N] {
    type Refs<'a> = [&'a mut T; N];

    fn lend(self, stage: &mut Stage) -> Result<Self::Refs<'_>, AccessError> {
        let mut slots = [Slot::NONE; N];
        for (slot, handle) in slots.iter_mut().zip(self) {
            *slot = stage.0.slot_of(handle.id())?;
            stage.0.note_actor_change(*slot);
        }
        stage
            .0
            .get_array_mut(slots)
            .map_err(|miss| disjoint_error(miss, &slots))
    }
}

impl<A: Actor, B: Actor> Disjoint for (Handle<A>, Handle<B>) {
    type Refs<'a> = (&'a mut A, &'a mut B);

    fn lend(self, stage: &mut Stage) -> Result<Self::Refs<'_>, AccessError> {
        let (a, b) = (stage.0.slot_of(self.0.id())?, stage.0.slot_of(self.1.id())?);
        stage.0.note_actor_change(a);
        stage.0.note_actor_change(b);
        stage
            .0
            .get_pair_mut(a, b)
            .map_err(|miss| disjoint_error(miss, &[a, b]))
    }
}

/// Tells a slot that is named twice from one that is busy.
fn disjoint_error(miss: Miss, slots: &[Slot]) -> AccessError {
    let aliased = (1..slots.len()).any(|at| slots[..at].contains(&slots[at]));
    if aliased {
        AccessError::Aliased
    } else {
        miss.into()
    }
}
