//! The engine's worlds.
//!
//! Engine subsystems live in the main world. Whenever another world runs, they are lent to it, so
//! that its hooks reach the same ones.

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::Arc;

use super::{Engine, PostGarbageCollect};
use crate::level::Streaming;
use crate::reflect::{Class, SubsystemScope};
use crate::stage::{EventOps, HookWatch, WorldKind, WorldOps};
use crate::world::{World, WorldBuilder};

/// One of an engine's worlds. No two of them ever have the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[doc(alias = "FWorldContext")]
pub struct WorldKey(u64);

impl WorldKey {
    /// The world that the engine makes during its boot, and keeps until it exits.
    pub const MAIN: Self = Self(0);

    /// How many worlds the engine had made before this one.
    #[cfg(feature = "ui")]
    pub(crate) fn number(self) -> u64 {
        self.0
    }
}

#[derive(Default)]
pub(super) struct Worlds {
    /// Sorted by key, so the main one is first.
    list: Vec<(WorldKey, World)>,
    /// How many worlds have been made, which is also the next key.
    made: u64,
    focus: Option<WorldKey>,
    configurers: Vec<Box<dyn FnMut(WorldBuilder) -> WorldBuilder>>,
    /// Engine subsystems were added after the others had started.
    has_late_subsystems: bool,
    has_game_instance: bool,
}

impl Worlds {
    /// Lets `configure` change the builder of each world that is made from now on.
    pub fn add_configurer(
        &mut self,
        configure: impl FnMut(WorldBuilder) -> WorldBuilder + 'static,
    ) {
        self.configurers.push(Box::new(configure));
    }
}

impl Engine {
    /// The main world.
    pub fn world(&self) -> &World {
        &self.worlds.list[0].1
    }

    /// The main world, to change it.
    pub fn world_mut(&mut self) -> &mut World {
        &mut self.worlds.list[0].1
    }

    /// One of its worlds, to read it. Only the main one has the engine subsystems meanwhile.
    #[cfg(feature = "ui")]
    pub(crate) fn world_at(&self, key: WorldKey) -> Option<&World> {
        Some(&self.worlds.list.iter().find(|it| it.0 == key)?.1)
    }

    /// The keys of its worlds, in the order in which they tick.
    pub fn worlds(&self) -> impl Iterator<Item = WorldKey> {
        self.worlds.list.iter().map(|&(key, _)| key)
    }

    /// One of its worlds, to read it. Only the main one has the engine subsystems meanwhile.
    pub(super) fn world_of(&self, key: WorldKey) -> Option<&World> {
        let found = self.worlds.list.iter().find(|it| it.0 == key);
        found.map(|it| &it.1)
    }

    /// Runs `code` on one of its worlds. `None` if that has been removed.
    pub fn with_world<R>(
        &mut self,
        key: WorldKey,
        code: impl FnOnce(&mut World) -> R,
    ) -> Option<R> {
        let at = self
            .worlds
            .list
            .binary_search_by_key(&key, |&(key, _)| key)
            .ok()?;
        let Ok([(_, main), (_, world)]) = self.worlds.list.get_disjoint_mut([0, at]) else {
            return Some(code(self.world_mut()));
        };
        move_engine_subsystems(main, world);
        let outcome = catch_unwind(AssertUnwindSafe(|| code(world)));
        move_engine_subsystems(world, main);
        Some(outcome.unwrap_or_else(|payload| resume_unwind(payload)))
    }

    /// A builder with the settings of this engine and its mode, for [`add_world`](Self::add_world).
    pub fn world_builder(&mut self) -> WorldBuilder {
        let mode = self.chosen_mode();
        let mut builder = World::builder()
            .kind(mode.world_kind)
            .panic_policy(mode.panic_policy)
            .seed(self.settings.seed)
            .content_dir(self.paths.content());
        if self.settings.fixed_step.is_some() {
            builder = builder.streaming(Streaming::Blocking);
        }
        self.worlds
            .configurers
            .iter_mut()
            .fold(builder, |builder, configure| configure(builder))
    }

    /// Adds a world, such as one for each match of a server. It has game-instance and world
    /// subsystems of its own, shares the engine's, and ticks with the others once it has begun play.
    ///
    /// ```
    /// use lifecycle_core::prelude::*;
    ///
    /// let mut engine = Engine::builder("lobby").args(["--server"]).boot()?;
    /// let builder = engine.world_builder();
    /// let duel = engine.add_world(builder);
    /// engine.with_world(duel, World::begin_play);
    /// engine.tick();
    /// assert_eq!(engine.with_world(duel, |world| world.frame()), Some(1));
    /// # Ok::<(), BootError>(())
    /// ```
    pub fn add_world(&mut self, builder: WorldBuilder) -> WorldKey {
        let key = self.insert_world(builder);
        self.with_world(key, start_own_subsystems);
        key
    }

    /// Ends a world other than the main one, and returns whether it was there.
    pub fn remove_world(&mut self, key: WorldKey) -> bool {
        if key == WorldKey::MAIN {
            return false;
        }
        let ended = catch_unwind(AssertUnwindSafe(|| {
            self.with_world(key, World::end).is_some()
        }));
        self.worlds.list.retain(|&(other, _)| other != key);
        ended.unwrap_or_else(|payload| resume_unwind(payload))
    }

    /// The world that console commands act on: the main one, unless another has the focus.
    pub fn focused_world(&self) -> WorldKey {
        self.worlds
            .focus
            .filter(|&focus| self.worlds().any(|key| key == focus))
            .unwrap_or(WorldKey::MAIN)
    }

    /// Gives a world the focus, for as long as it exists.
    pub fn set_focused_world(&mut self, key: WorldKey) {
        self.worlds.focus = Some(key);
    }

    /// Runs one frame of every world. This is what a mode's `tick` does by default.
    pub fn tick_worlds(&mut self, dt: f32) {
        let mut next = Some(WorldKey::MAIN);
        while let Some(key) = next {
            self.tick_world(key, dt);
            next = self.worlds().find(|&other| other > key);
        }
    }

    /// Runs one frame of one world. Engine subsystems tick with the first world that plays.
    pub fn tick_world(&mut self, key: WorldKey, dt: f32) {
        let first_playing = self
            .worlds
            .list
            .iter()
            .find(|(_, world)| world.has_begun_play());
        let is_first = first_playing.is_none_or(|&(first, _)| first == key);
        let freed = self.with_world(key, |world| {
            let elsewhere = (!is_first).then_some(SubsystemScope::Engine);
            world
                .core
                .state
                .subsystems
                .set_scope_ticked_elsewhere(elsewhere);
            world.tick(dt);
            world.core.state.collector.take_freed()
        });
        if let Some(freed @ 1..) = freed {
            let event = PostGarbageCollect { world: key, freed };
            self.notify_observers(event.clone());
            self.with_world(key, |world| world.broadcast(event));
        }
    }

    #[cfg(feature = "editor")]
    pub(crate) fn mode_state_and_world(&mut self) -> (Option<&mut dyn std::any::Any>, &mut World) {
        (self.mode_state.as_deref_mut(), &mut self.worlds.list[0].1)
    }

    pub(super) fn has_world(&self) -> bool {
        !self.worlds.list.is_empty()
    }

    pub(crate) fn for_each_world(&mut self, mut code: impl FnMut(&mut World)) {
        for at in 0..self.worlds.list.len() {
            self.with_world(self.worlds.list[at].0, &mut code);
        }
    }

    /// Makes a world without subsystems, and connects it to the engine's services.
    fn insert_world(&mut self, builder: WorldBuilder) -> WorldKey {
        let mut world = builder.build_idle(Some(&self.registry));
        world
            .core
            .state
            .set_class_defaults(self.class_defaults.clone());
        let running = self.heartbeat.as_ref().map(|it| it.running_hook());
        world.core.state.watch = HookWatch::new(running);
        let key = WorldKey(self.worlds.made);
        let resources = &mut world.core.state.resources;
        // A play world comes with a request of its own, so that quitting ends only that world.
        let is_play_world = resources.get::<super::ExitRequest>().is_some();
        if !is_play_world {
            resources.insert(self.exit.request());
        }
        resources.insert(self.console.link(is_play_world.then_some(key)));
        if let Some(tasks) = &self.tasks {
            resources.insert(tasks.workers());
        }
        if let Some(render) = &self.render {
            resources.insert(render.queue());
        }
        self.extensions.prepare_world(&mut world);

        self.worlds.made += 1;
        self.worlds.list.push((key, world));
        key
    }

    pub(super) fn create_main_world(&mut self) {
        let builder = self.world_builder();
        self.insert_world(builder);
        self.start_engine_subsystems();
    }

    fn start_engine_subsystems(&mut self) {
        self.world_mut()
            .core
            .start_subsystems(SubsystemScope::Engine);
        self.world_mut().core.finish_operation();
    }

    pub(super) fn start_game_instance(&mut self) {
        if std::mem::take(&mut self.worlds.has_late_subsystems) {
            self.start_engine_subsystems();
        }
        self.worlds.has_game_instance = true;
        start_own_subsystems(self.world_mut());
    }

    /// Starts a subsystem that was added after its scope had begun. Until the game instance starts
    /// it waits, so that it comes in order with others that are late.
    pub(super) fn start_late_subsystem(&mut self, class: &'static Class) {
        let start = |world: &mut World| {
            world.core.start_subsystem(class);
            world.core.finish_operation();
        };
        match class.scope() {
            Some(scope) if !self.worlds.has_game_instance => {
                self.worlds.has_late_subsystems |=
                    scope == SubsystemScope::Engine && self.has_world();
            }
            Some(SubsystemScope::Engine) => _ = self.with_world(WorldKey::MAIN, start),
            Some(scope) => self.for_each_world(|world| {
                if scope == SubsystemScope::World || has_game_instance(world) {
                    start(world);
                }
            }),
            None => {}
        }
    }

    pub(super) fn update_classes_of_worlds(&mut self) {
        for (_, world) in &mut self.worlds.list {
            world.core.state.registry = Arc::clone(&self.registry);
            world
                .core
                .state
                .set_class_defaults(self.class_defaults.clone());
        }
    }

    /// Ends the worlds, newest first. The engine subsystems stop with the main one, which is last.
    pub(super) fn end_worlds(&mut self) {
        while let [_, .., (key, _)] = self.worlds.list[..] {
            self.run_exit_step(|engine| _ = engine.remove_world(key));
        }
        self.run_exit_step(|engine| drop(engine.worlds.list.pop()));
    }
}

/// An editor world is not a run of the game, so it has no game-instance subsystems.
fn has_game_instance(world: &World) -> bool {
    world.world_kind() != WorldKind::Editor
}

fn start_own_subsystems(world: &mut World) {
    if has_game_instance(world) {
        world.core.start_subsystems(SubsystemScope::GameInstance);
    }
    world.core.start_subsystems(SubsystemScope::World);
    world.core.finish_operation();
}

/// Lends the values of the engine subsystems to the world that runs next. Their timers and
/// subscriptions stay in the world where they were made.
fn move_engine_subsystems(from: &mut World, to: &mut World) {
    let from = &mut from.core.state.subsystems;
    for (class, value) in from.take_values(SubsystemScope::Engine) {
        to.core.state.subsystems.put_value(class, value);
    }
}
