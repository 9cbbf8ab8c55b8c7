//! The events that the engine sends during its boot, its frames and its exit.

use std::any::{Any, TypeId};
use std::cell::RefCell;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::{Boot, Engine, Hitch, WorldKey};
use crate::stage::EventOps;

/// An event for [`Engine::observe`].
///
/// Those whose context is the `Engine` are also broadcast in each world, after the engine's
/// observers have had them, so actors and subsystems can `subscribe_all` to them.
pub trait EngineEvent: Sealed {
    /// What an observer gets beside the event: a [`Boot`] early in the boot, and else the [`Engine`].
    type Context;

    #[doc(hidden)]
    fn __context(engine: &mut Engine) -> &mut Self::Context;
}

/// Seals [`EngineEvent`].
pub trait Sealed: Clone + Send + Sync + 'static {}

macro_rules! engine_events {
    ($context:ident by $view:expr => $($event:ident)*) => {$(
        impl Sealed for $event {}

        impl EngineEvent for $event {
            type Context = $context;

            fn __context(engine: &mut Engine) -> &mut $context {
                $view(engine)
            }
        }
    )*};
}

engine_events!(Boot by Boot::of => PreMainInit OnInit);
engine_events!(Engine by std::convert::identity => InitComplete BeginFrame SamplingInput EndFrame PostGarbageCollect Hitch PreExit);

/// The first thing that happens, before the command line is parsed.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct PreMainInit;

/// The config is read, and the modules of `PostConfigInit` have started.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct OnInit;

/// The mode has started. Only the phase `EndOfEngineInit` is left of the boot.
#[derive(Clone, Debug)]
#[non_exhaustive]
#[doc(alias = "OnFEngineLoopInitComplete")]
pub struct InitComplete;

/// A frame starts, before it waits for its time.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct BeginFrame {
    /// The frame's number, from 0.
    pub frame: u64,
}

/// The moment to read input devices: the wait is over, and the worlds tick next.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SamplingInput {
    /// The seconds that the worlds are about to get.
    pub dt: f32,
}

/// The last thing that happens in a frame.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct EndFrame {
    /// The frame's number, from 0.
    pub frame: u64,
}

/// A world's collector has finished a pass that freed something. Only that world hears it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct PostGarbageCollect {
    /// The world.
    pub world: WorldKey,
    /// How many actors, objects and removed components were freed.
    pub freed: u64,
}

/// The engine is about to end its worlds, however the exit came about. A boot that fails before the
/// main world exists does not emit it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct PreExit;

type Observer = Rc<RefCell<dyn FnMut(&dyn Any, &mut Engine)>>;

/// The callbacks of [`Engine::observe`], by the type of their event.
#[derive(Default)]
pub(super) struct Observers(FxHashMap<TypeId, Vec<Observer>>);

impl Engine {
    /// Runs `observer` for each `E` from now on, after those that were added before it.
    ///
    /// ```
    /// use lifecycle_core::{SamplingInput, prelude::*};
    ///
    /// struct Throttle(f32);
    ///
    /// let mut engine = Engine::builder("racer").boot()?;
    /// engine.observe(|_: &SamplingInput, engine| {
    ///     engine.world_mut().insert_resource(Throttle(1.0));
    /// });
    /// engine.tick();
    /// assert!(engine.world().resource::<Throttle>().is_some());
    /// # Ok::<(), BootError>(())
    /// ```
    #[doc(alias = "FCoreDelegates")]
    pub fn observe<E: EngineEvent>(
        &mut self,
        mut observer: impl FnMut(&E, &mut E::Context) + 'static,
    ) {
        let erased = move |event: &dyn Any, engine: &mut Self| {
            if let Some(event) = event.downcast_ref() {
                observer(event, E::__context(engine));
            }
        };
        self.observers
            .0
            .entry(TypeId::of::<E>())
            .or_default()
            .push(Rc::new(RefCell::new(erased)));
    }

    /// Runs the engine's observers of `E`, in the order in which they were added.
    pub(super) fn notify_observers<E: EngineEvent>(&mut self, event: E) {
        for at in 0..self.observer_count::<E>() {
            self.notify_observer(at, &event);
        }
    }

    pub(super) fn observer_count<E: 'static>(&self) -> usize {
        self.observers.0.get(&TypeId::of::<E>()).map_or(0, Vec::len)
    }

    /// Runs the observer at position `at`, unless it is already running and so has caused the
    /// event.
    pub(super) fn notify_observer<E: 'static>(&mut self, at: usize, event: &E) {
        if let Some(observer) = self
            .observers
            .0
            .get(&TypeId::of::<E>())
            .and_then(|all| all.get(at))
            .cloned()
            && let Ok(mut observer) = observer.try_borrow_mut()
        {
            observer(event, self);
        }
    }

    /// Runs the engine's observers of `E`, and then broadcasts the event in every world.
    pub(super) fn notify_observers_and_worlds<E: EngineEvent<Context = Self>>(&mut self, event: E) {
        self.notify_observers(event.clone());
        self.for_each_world(|world| world.broadcast(event.clone()));
    }
}
