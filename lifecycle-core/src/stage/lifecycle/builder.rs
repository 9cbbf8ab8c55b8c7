//! What every spawn builder has in common.

use std::borrow::{Borrow, Cow};

use super::attachment::Attach;
use crate::stage::actor::Transform;
use crate::stage::class::Actor;
use crate::stage::levels::LevelId;
use crate::stage::{SpawnError, Stage};
use crate::storage::{ActorId, Slot};

/// What a builder says about an actor, other than its values.
#[derive(Clone, Debug, Default)]
pub struct SpawnOptions {
    pub(crate) transform: Transform,
    pub(crate) extras: Option<SpawnExtras>,
    pub(crate) owner: ActorId,
    pub(crate) instigator: ActorId,
    pub(crate) level: Option<LevelId>,
    pub(crate) transient: bool,
    /// It pauses once its values are applied.
    pub(crate) deferred: bool,
    pub(crate) parent: Option<SpawnParent>,
}

/// What `attached_to` has said.
#[derive(Clone, Copy, Debug)]
pub(crate) struct SpawnParent {
    pub actor: ActorId,
    /// The transform of the options is from `Attach::at`.
    pub is_relative: bool,
    pub destroy_with_parent: bool,
}

/// The options that few spawns have, and that have to be dropped. Together they cost other spawns
/// one test.
#[derive(Clone, Debug, Default)]
pub(crate) struct SpawnExtras {
    pub name: Option<String>,
    pub tags: Vec<String>,
}

/// The slot of the new actor. The error is boxed, as copying a large result stalls the processor.
pub type Spawned = Result<Slot, Box<SpawnError>>;

impl SpawnOptions {
    /// The options of a builder on which nothing has been set.
    #[inline]
    pub fn new() -> Self {
        Self::default()
    }
}

/// The methods that every builder has, beside `with` and the setters of its own class.
// Each builder type is `#[must_use]`; on these methods too, it would warn twice.
#[doc(alias = "FActorSpawnParameters")]
pub trait SpawnBuilder: Sized {
    #[doc(hidden)]
    fn __options(&mut self) -> &mut SpawnOptions;

    /// Where the actor starts: a [`Transform`], a `Vec3` or a `[f32; 3]`.
    #[inline]
    fn at(mut self, transform: impl Into<Transform>) -> Self {
        let options = self.__options();
        if !options.parent.is_some_and(|it| it.is_relative) {
            options.transform = transform.into();
        }
        self
    }

    /// Attaches it to `parent` before any of its hooks runs. It goes into the parent's level, unless
    /// [`in_level`](Self::in_level) names another.
    ///
    /// [`Attach::at`] wins over [`at`](Self::at). With [`Attach::keep_world`], `at` gives its place
    /// in the world. The spawn fails if the parent is gone.
    #[inline]
    fn attached_to(mut self, parent: impl Into<ActorId>, how: Attach) -> Self {
        let options = self.__options();
        // A relative transform of an earlier call must not be taken for one in world space.
        let was_relative = options.parent.is_some_and(|it| it.is_relative);
        if was_relative || how.relative.is_some() {
            options.transform = how.relative.unwrap_or_default();
        }
        options.parent = Some(SpawnParent {
            actor: parent.into(),
            is_relative: how.relative.is_some(),
            destroy_with_parent: how.destroy_with_parent,
        });
        self
    }

    /// Its name, which must be unique in its level. Without one it gets its class's name and a
    /// number, such as `Turret_7`.
    #[inline]
    fn named(mut self, name: impl Into<String>) -> Self {
        self.__options().extras.get_or_insert_default().name = Some(name.into());
        self
    }

    /// Gives it a [tag](crate::TagOps) beside those of its class, before any hook runs. Call it once
    /// for each tag.
    #[inline]
    fn tagged(mut self, tag: impl Into<String>) -> Self {
        let extras = self.__options().extras.get_or_insert_default();
        extras.tags.push(tag.into());
        self
    }

    /// Its owner, whose level it goes into. It is not destroyed with its owner.
    #[inline]
    fn owned_by(mut self, owner: impl Into<ActorId>) -> Self {
        self.__options().owner = owner.into();
        self
    }

    /// The actor that is responsible for what it does, such as the player behind a bullet.
    #[inline]
    fn instigated_by(mut self, instigator: impl Into<ActorId>) -> Self {
        self.__options().instigator = instigator.into();
        self
    }

    /// Its level, in place of its parent's, its owner's or the persistent one.
    #[inline]
    fn in_level(mut self, level: LevelId) -> Self {
        self.__options().level = Some(level);
        self
    }

    /// Leaves it out of saves.
    #[inline]
    fn transient(mut self) -> Self {
        self.__options().transient = true;
        self
    }
}

/// A builder that has all its required values, and so can be given to
/// [`spawn`](crate::SpawnOps::spawn).
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be spawned, because it is not a builder",
    label = "expected a builder",
    note = "pass `YourActor::builder()`, and set other fields through `.with(|actor| ..)`"
)]
pub trait Spawn: SpawnBuilder {
    /// The class that it spawns.
    type Actor: 'static;

    /// Spawns, and leaves the operation for the caller to finish.
    #[doc(hidden)]
    fn __spawn(self, stage: &mut Stage) -> Spawned;

    /// The class's name, for the fault of a failed spawn.
    #[doc(hidden)]
    #[inline]
    fn __class_name(&self) -> Cow<'static, str> {
        Cow::Borrowed(std::any::type_name::<Self::Actor>())
    }
}

/// The `with` closures of a builder, in order.
pub trait Setup<T> {
    /// Runs them.
    fn run(self, actor: &mut T);
}

/// The closures `W`, and then `F`.
pub struct Then<W, F>(pub W, pub F);

impl<T> Setup<T> for () {
    #[inline]
    fn run(self, _: &mut T) {}
}

impl<T, W: Setup<T>, F: FnOnce(&mut T)> Setup<T> for Then<W, F> {
    #[inline]
    fn run(self, actor: &mut T) {
        self.0.run(actor);
        (self.1)(actor);
    }
}

/// The body of a generated [`Spawn::__spawn`].
#[inline]
pub fn start_spawn<T: Actor>(
    stage: &mut Stage,
    options: impl Borrow<SpawnOptions>,
    values: impl FnOnce(&mut T),
) -> Spawned {
    let mut values = Some(values);
    let started = stage
        .0
        .start_spawn(T::CLASS, options.borrow(), &mut |actor, _| {
            if let (Some(values), Some(actor)) = (values.take(), actor.downcast_mut()) {
                values(actor);
            }
        });
    if values.is_some() {
        stage.0.discard(values);
    }
    started
}
