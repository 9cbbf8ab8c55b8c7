//! Making a world.

use std::fmt;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use super::World;
use crate::level::{Streaming, Streams};
use crate::reflect::{ClassRegistry, SubsystemScope};
use crate::stage::{Core, EndPlayReason, Limits, PanicPolicy, Recorder, Resources, WorldKind};

/// Describes a [`World`]. [`World::builder`] returns one.
///
/// ```
/// use std::sync::Arc;
/// use lifecycle_core::{ClassRegistry, PanicPolicy, World};
///
/// let registry = Arc::new(ClassRegistry::linked());
/// let new_match = || {
///     World::builder().registry(Arc::clone(&registry)).panic_policy(PanicPolicy::Isolate).build()
/// };
/// let matches = [new_match(), new_match()];
/// ```
#[derive(Default)]
#[must_use = "call `build` to get the world"]
pub struct WorldBuilder {
    kind: WorldKind,
    registry: Option<Arc<ClassRegistry>>,
    policy: PanicPolicy,
    limits: Limits,
    seed: u64,
    resources: Resources,
    recorders: Vec<Recorder>,
}

impl WorldBuilder {
    /// What the world is for. The default is [`WorldKind::Game`].
    pub fn kind(mut self, kind: WorldKind) -> Self {
        self.kind = kind;
        self
    }

    /// The classes that it knows by name and the subsystems that it starts, in place of
    /// [`ClassRegistry::linked`]. Pass an `Arc` to share one among worlds.
    pub fn registry(mut self, registry: impl Into<Arc<ClassRegistry>>) -> Self {
        self.registry = Some(registry.into());
        self
    }

    /// What becomes of a panic in user code. The default is [`PanicPolicy::Propagate`].
    pub fn panic_policy(mut self, policy: PanicPolicy) -> Self {
        self.policy = policy;
        self
    }

    /// The bounds on runaway gameplay.
    pub fn limits(mut self, limits: Limits) -> Self {
        self.limits = limits;
        self
    }

    /// The seed of its [random numbers](crate::RandomOps::random). The default is 0.
    pub fn seed(mut self, seed: u64) -> Self {
        self.seed = seed;
        self
    }

    /// The folder that relative paths in [`LevelOps`](crate::LevelOps) start at. The default is the
    /// current directory.
    pub fn content_dir(mut self, folder: impl Into<PathBuf>) -> Self {
        self.resources.get_or_default::<Streams>().content_dir = folder.into();
        self
    }

    /// How levels stream in. Choose [`Streaming::Blocking`] for runs that must repeat exactly.
    pub fn streaming(mut self, mode: Streaming) -> Self {
        self.resources.get_or_default::<Streams>().mode = mode;
        self
    }

    /// Spreads [`stream_out`](crate::LevelOps::stream_out) over as many frames as it takes, working
    /// on it for `budget` in each. By default a level goes in one frame, however long that gets.
    ///
    /// Actors end in the same order as in one step, and at least one in each frame. Until its turn
    /// an actor lives and ticks as before, but its level takes no spawns and cannot be saved or
    /// copied. [`World::remove_level`] stays immediate, and [`Streaming::Blocking`] ignores the
    /// budget, so that runs still repeat exactly.
    ///
    /// ```
    /// use std::time::Duration;
    /// use lifecycle_core::prelude::*;
    ///
    /// # #[derive(Actor, Default)]
    /// # struct Tree;
    /// # impl ActorHooks for Tree {}
    /// let mut world = World::builder().stream_out_budget(Duration::from_millis(1)).build();
    /// world.begin_play();
    /// let forest = world.add_level(&LevelFile::from_text("Level(format: 1, actors: [])")?)?;
    /// for _ in 0..10_000 {
    ///     world.spawn(Tree::builder().in_level(forest));
    /// }
    ///
    /// world.stream_out(forest);
    /// while world.stream_progress(forest).is_some() {
    ///     world.tick(1.0 / 60.0);
    /// }
    /// assert_eq!(world.iter::<Tree>().count(), 0);
    /// # Ok::<(), LoadError>(())
    /// ```
    pub fn stream_out_budget(mut self, budget: Duration) -> Self {
        self.resources.get_or_default::<Streams>().out_budget = Some(budget);
        self
    }

    /// A resource that is there before the subsystems start.
    pub fn resource<R: Send + 'static>(mut self, resource: R) -> Self {
        self.resources.insert(resource);
        self
    }

    /// Records the world from its start. See [`World::record`].
    pub fn recorder(mut self, recorder: &Recorder) -> Self {
        self.recorders.push(recorder.clone());
        self
    }

    /// Makes the world, and starts its subsystems.
    pub fn build(self) -> World {
        let mut world = self.build_idle(None);
        world.core.start_subsystems(SubsystemScope::Engine);
        world.core.start_subsystems(SubsystemScope::GameInstance);
        world.core.start_subsystems(SubsystemScope::World);
        world.core.finish_operation();
        world
    }

    /// The world without its subsystems. `registry` serves if the builder was given none.
    pub(crate) fn build_idle(self, registry: Option<&Arc<ClassRegistry>>) -> World {
        let registry = self
            .registry
            .or(registry.cloned())
            .unwrap_or_else(|| Arc::new(ClassRegistry::linked()));
        let end_reason = Some(match self.kind {
            WorldKind::PlayInEditor => EndPlayReason::EndPlayInEditor,
            WorldKind::Game | WorldKind::Editor => EndPlayReason::Quit,
        });
        let mut core = Core::create(
            self.kind,
            registry,
            self.policy,
            self.limits,
            self.resources,
        );
        core.state.random.set_seed(self.seed);
        self.recorders
            .iter()
            .for_each(|it| core.state.recorders.add(it));
        World {
            core,
            end_reason,
            ended: Vec::new(),
        }
    }
}

impl fmt::Debug for WorldBuilder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("WorldBuilder")
            .field("kind", &self.kind)
            .field("policy", &self.policy)
            .field("limits", &self.limits)
            .field("seed", &self.seed)
            .finish_non_exhaustive()
    }
}
