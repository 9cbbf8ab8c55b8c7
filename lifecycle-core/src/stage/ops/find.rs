//! Finding actors by name and class, as the only one of their class, or by place.

use std::any::TypeId;

use glam::Vec3;

use super::AccessOps;
use crate::stage::class::Actor;
use crate::stage::{Core, CoreOf, HasStage};
use crate::storage::{ActorId, Handle};

/// Finding actors by name and class, as the only one of their class, or by place.
///
/// These methods see busy actors too, so a hook may find its own actor. Like
/// [`find`](AccessOps::find), they pass over actors that are unfinished or ending, or whose level is
/// still hidden.
///
/// ```
/// use lifecycle_core::prelude::*;
///
/// #[derive(Actor, Default)]
/// struct Gate {
///     is_open: bool,
/// }
/// impl ActorHooks for Gate {}
///
/// let mut world = World::new();
/// let north = world.spawn(Gate::builder().named("north").at(Vec3::X * 10.0));
/// assert_eq!(world.single::<Gate>(), Some(north));
///
/// world.call(world.find_as::<Gate>("north"), |gate, _| gate.is_open = true)?;
/// assert!(world.get(north)?.is_open);
/// # Ok::<(), AccessError>(())
/// ```
pub trait FindOps: HasStage {
    /// The `T` with this name: in the persistent level, or else in the first level that has one. An
    /// actor of another class with the same name does not hide it.
    fn find_as<T: Actor>(&self, name: &str) -> Option<Handle<T>> {
        let mut named = self.core().all_named(name);
        named.find_map(|actor| self.cast(actor))
    }

    /// The only `T` in the world. `None` if there is none, and also if there are several.
    #[doc(alias = "GetActorOfClass")]
    fn single<T: Actor>(&self) -> Option<Handle<T>> {
        let core = self.core();
        let pool = core.state.classes.pool_of(TypeId::of::<T>())?;
        let blocks = core.arena().blocks_of(pool).iter();
        let mut slots = blocks.flat_map(|&block| block.slots(core.state.actors.visible_in(block)));
        match (slots.next(), slots.next()) {
            (Some(only), None) => Some(Handle::new(core.arena().key(only))),
            _ => None,
        }
    }

    /// Every actor whose location is at most `radius` from `center`, in the order in which they
    /// arrived in the world. A radius that is negative or NaN holds none.
    ///
    /// It measures the distance to every actor in the world, so for many searches in each frame,
    /// keep a grid of your own. The search is over when it returns, and the loop may change the world:
    ///
    /// ```
    /// # use lifecycle_core::prelude::*;
    /// # #[derive(Actor, Default)]
    /// # struct Barrel;
    /// # impl ActorHooks for Barrel {}
    /// # let mut world = World::new();
    /// let barrels = [2.0, 9.0].map(|x| world.spawn(Barrel::builder().at(Vec3::X * x)));
    /// for caught in world.actors_within(Vec3::ZERO, 5.0) {
    ///     world.destroy(caught);
    /// }
    /// assert_eq!(barrels.map(|it| world.is_alive(it)), [false, true]);
    /// ```
    #[doc(alias = "SphereOverlapActors")]
    fn actors_within(
        &self,
        center: Vec3,
        radius: f32,
    ) -> impl Iterator<Item = ActorId> + use<Self> {
        self.core().search_sphere(center, radius).into_iter()
    }
}

impl<T: HasStage + ?Sized> FindOps for T {}

impl Core {
    fn search_sphere(&self, center: Vec3, radius: f32) -> Vec<ActorId> {
        let actors = &self.state.actors;
        let levels = self.state.levels.all();
        let mut found: Vec<_> = levels
            .flat_map(|level| self.state.level(level).actors())
            .filter(|&slot| actors.is_visible(slot))
            .filter(|&slot| actors.transform(slot).translation.distance(center) <= radius)
            .map(|slot| self.id_of(slot))
            .collect();
        found.sort_by_key(|actor| actors.serial_of(actor.slot()));
        found
    }
}
