//! The classes of the programs. All their state is in properties, and their hooks log themselves
//! and act at random.

use std::cell::Cell;
use std::collections::BTreeMap;

use lifecycle_core::prelude::*;
use lifecycle_core::{Attach, Bundle, StreamingVolume};
use serde::{Deserialize, Serialize};

use super::acts;
use super::journal::{Journal, Label, Period, log, log_collector, log_hook, period};

/// What an actor, component or subsystem remembers.
#[derive(Default, Clone, Serialize, Deserialize)]
#[serde(default)]
pub struct Mind {
    pub number: u32,
    pub target: ActorId,
    pub friends: BTreeMap<ActorId, u32>,
    pub note: Gc<Note>,
    pub notes: BTreeMap<Gc<Note>, u32>,
    pub summons: ClassRef,
    pub rival: SoftHandle<Walker>,
    pub level: LevelId,
    pub timers: Vec<TimerId>,
}

#[derive(Object, Default)]
pub struct Note {
    #[property]
    pub number: u32,
    #[property]
    pub next: Gc<Note>,
    #[property]
    pub author: ActorId,
    /// For the log, like a [`Label`].
    pub alive_in: Cell<Option<Period>>,
}

impl ObjectHooks for Note {
    fn begin_destroy(&mut self, gc: &mut DestroyContext) {
        log_collector(gc, self.alive_in.get(), self.number, "note begin_destroy");
    }

    fn finish_destroy(&mut self, gc: &mut DestroyContext) {
        log_collector(gc, self.alive_in.get(), self.number, "note finish_destroy");
    }
}

/// The methods that a class with a `mind` lists in `saved_timers`, and its ways to act.
macro_rules! thinking {
    ($class:ty $(where $generic:ident)?, $context:ident, $act:path) => {
        impl$(<$generic: Send + 'static>)? $class {
            fn ring(&mut self, ctx: &mut $context<Self>) {
                self.log(ctx, "ring", "");
                self.think(ctx, 0.5);
            }

            fn chime(&mut self, ctx: &mut $context<Self>) {
                self.log(ctx, "chime", "");
                self.mind.number += 1;
            }

            /// Acts with this probability.
            fn think(&mut self, ctx: &mut $context<Self>, probability: f32) {
                if ctx.is_resuming() || !ctx.random().chance(probability) {
                    return;
                }
                let Some(timer) = acts::timer(&mut self.mind, ctx) else {
                    return $act(&mut self.mind, ctx);
                };
                self.mind.timers.push(match ctx.random().chance(0.5) {
                    true => ctx.set_timer(timer, Self::ring),
                    false => ctx.set_timer(timer, Self::chime),
                });
            }
        }
    };
}

/// Hooks that only log.
macro_rules! logging {
    ($context:ident: $($hook:ident),*) => {
        $(fn $hook(&mut self, ctx: &mut $context<Self>) {
            self.log(ctx, stringify!($hook), "");
        })*
    };
}

macro_rules! collected {
    () => {
        fn begin_destroy(&mut self, gc: &mut DestroyContext) {
            self.label.log_collector(gc, "begin_destroy");
        }

        fn is_ready_for_finish_destroy(&mut self, gc: &mut DestroyContext) -> bool {
            self.label.log_collector(gc, "is_ready_for_finish_destroy");
            true
        }

        fn finish_destroy(&mut self, gc: &mut DestroyContext) {
            self.label.log_collector(gc, "finish_destroy");
        }
    };
}

/// Gives an actor or component with a `label` its `log`.
macro_rules! labelled {
    ($class:ty $(where $generic:ident)?, $context:ident, $suffix:expr) => {
        impl$(<$generic: Send + 'static>)? $class {
            fn log(&mut self, ctx: &mut $context<Self>, hook: &'static str, detail: impl std::fmt::Display) {
                self.label = Label {
                    name: format!("{}{}", ctx.own_info().name(), $suffix),
                    alive_in: period(ctx),
                };
                log_hook(ctx, &self.label.name, hook, detail);
            }
        }
    };
}

/// Declares an actor that thinks. The methods in braces are further hooks.
macro_rules! actor {
    ($name:ident $(<$generic:ident>)? ($($option:tt)*) { $($field:tt)* } $({ $($hook:tt)* })?) => {
        #[derive(Actor, Default)]
        #[actor(saved_timers(ring, chime), $($option)*)]
        pub struct $name$(<$generic>)? {
            #[property]
            pub mind: Mind,
            label: Label,
            $($field)*
        }

        labelled!($name$(<$generic> where $generic)?, ActorContext, "");
        thinking!($name$(<$generic> where $generic)?, ActorContext, acts::act_as_actor);

        impl$(<$generic: Send + 'static>)? ActorHooks for $name$(<$generic>)? {
            logging!(ActorContext: post_actor_created, pre_initialize_components, destroyed);
            collected!();

            fn post_initialize_components(&mut self, ctx: &mut ActorContext<Self>) {
                self.log(ctx, "post_initialize_components", "");
                self.think(ctx, 0.1);
            }

            fn begin_play(&mut self, ctx: &mut ActorContext<Self>) {
                self.log(ctx, "begin_play", "");
                self.think(ctx, 0.5);
            }

            fn tick(&mut self, ctx: &mut ActorContext<Self>, dt: f32) {
                self.log(ctx, "tick", dt);
                self.think(ctx, 0.25);
            }

            fn post_seamless_travel(&mut self, ctx: &mut ActorContext<Self>) {
                self.log(ctx, "post_seamless_travel", "");
                self.think(ctx, 0.5);
            }

            fn end_play(&mut self, ctx: &mut ActorContext<Self>, reason: EndPlayReason) {
                self.log(ctx, "end_play", format_args!("{reason:?}"));
                self.think(ctx, 0.2);
            }

            $($($hook)*)?
        }
    };
}

/// Declares a component that thinks. The function at the end runs in its `on_register`.
macro_rules! component {
    ($name:ident ($($option:tt)*) { $($field:tt)* } $($on_register:path)?) => {
        #[derive(Component, Default)]
        #[component(saved_timers(ring, chime), $($option)*)]
        pub struct $name {
            #[property]
            pub mind: Mind,
            label: Label,
            $($field)*
        }

        labelled!($name, ComponentContext, concat!(".", stringify!($name)));
        thinking!($name, ComponentContext, acts::act_as_actor);

        impl ComponentHooks for $name {
            logging!(ComponentContext: initialize_component, uninitialize_component, on_unregister);
            collected!();

            fn on_register(&mut self, ctx: &mut ComponentContext<Self>) {
                self.log(ctx, "on_register", "");
                $($on_register(self, ctx);)?
            }

            fn begin_play(&mut self, ctx: &mut ComponentContext<Self>) {
                self.log(ctx, "begin_play", "");
                self.think(ctx, 0.2);
            }

            fn tick(&mut self, ctx: &mut ComponentContext<Self>, dt: f32) {
                self.log(ctx, "tick", dt);
                self.think(ctx, 0.15);
            }

            fn end_play(&mut self, ctx: &mut ComponentContext<Self>, reason: EndPlayReason) {
                self.log(ctx, "end_play", format_args!("{reason:?}"));
            }
        }
    };
}

component!(Gadget() {});
component!(Meter(tick_interval = 0.35, tick_group = PostPhysics) {});
component!(Siren(tick_when_paused, tick_after(Walker)) {});
component!(Hull(tick_interval = 0.2) {});
component!(Hangar() {
    #[property]
    pub drones: [Handle<Drone>; 2],
    #[property]
    pub manifest: Gc<Note>,
} Hangar::make);

impl Hangar {
    /// It runs again on each resume, and has no guard against that.
    fn make(&mut self, ctx: &mut ComponentContext<Self>) {
        ctx.add_component(Hull::default());
        self.manifest = ctx.new_object(Note::default());
        let builders = [
            Drone::builder().attached_to(ctx.id(), Attach::at(Vec3::Z)),
            Drone::builder(),
        ];
        for (drone, builder) in self.drones.iter_mut().zip(builders) {
            let spawned = ctx.try_spawn(builder).unwrap_or_default();
            // The handle to one that died in its own spawn stays null.
            if !(ctx.is_resuming() && drone.is_null()) {
                *drone = spawned;
            }
        }
    }
}

#[derive(Bundle, Default)]
pub struct Kit {
    #[property]
    pub weight: u32,
    #[component]
    meter: Meter,
}

actor!(Walker(tags("walker")) {
    #[component]
    gadget: Gadget,
});
actor!(Snail(tick_interval = 0.3, tick_group = DuringPhysics) {
    #[bundle]
    pub kit: Kit,
});
actor!(Shot(life_span = 0.9, tick_after(Walker)) {});
actor!(Drone(tick_group = PostUpdateWork) {});
actor!(Carrier(tick_interval = 0.15) {
    #[component]
    pub hangar: Hangar,
});
actor!(Chest<T>(tick_when_paused) {
    #[property]
    pub content: T,
});
actor!(Veteran(version = 2) {} {
    fn post_load(&mut self, load: &mut LoadContext) -> Result<(), LoadError> {
        if load.version() == 1 {
            self.mind.number += 1000;
        }
        Ok(())
    }
});
actor!(Gate() {} {
    fn on_construction(&mut self, ctx: &mut ActorContext<Self>) {
        self.log(ctx, "on_construction", "");
        let post = Walker::builder().attached_to(ctx.id(), Attach::at(Vec3::Y));
        self.mind.target = ctx.try_spawn(post).unwrap_or_default().id();
        ctx.add_component(Siren::default());
        ctx.add_tag(ctx.id(), "built");
    }
});

/// Spawns its flame in each `begin_play`.
#[derive(Actor, Default)]
pub struct Torch {
    #[property]
    pub flame: Handle<Flame>,
    label: Label,
}
labelled!(Torch, ActorContext, "");

impl ActorHooks for Torch {
    collected!();

    fn begin_play(&mut self, ctx: &mut ActorContext<Self>) {
        self.log(ctx, "begin_play", "");
        let link = Attach::at(Vec3::Z).destroy_with_parent();
        let flame = Flame::builder().attached_to(ctx.id(), link);
        self.flame = ctx.try_spawn(flame).unwrap_or_default();
    }

    fn end_play(&mut self, ctx: &mut ActorContext<Self>, reason: EndPlayReason) {
        self.log(ctx, "end_play", format_args!("{reason:?}"));
        ctx.destroy(self.flame);
    }
}

/// A save leaves it out, so it has no state, and only its torch refers to it.
#[derive(Actor, Default)]
#[actor(transient, tick_interval = 0.25)]
pub struct Flame {
    label: Label,
}
labelled!(Flame, ActorContext, "");

impl ActorHooks for Flame {
    logging!(ActorContext: begin_play, destroyed);
    collected!();

    fn tick(&mut self, ctx: &mut ActorContext<Self>, dt: f32) {
        self.log(ctx, "flicker", dt);
    }
}

/// Comes and goes in bursts. Its ticks show which slots the spawns have got.
#[derive(Actor, Default)]
pub struct Mote {
    has_ended: bool,
    label: Label,
}
labelled!(Mote, ActorContext, "");

impl ActorHooks for Mote {
    fn tick(&mut self, ctx: &mut ActorContext<Self>, dt: f32) {
        self.log(ctx, "tick", dt);
    }

    fn end_play(&mut self, ctx: &mut ActorContext<Self>, reason: EndPlayReason) {
        self.log(ctx, "end_play", format_args!("{reason:?}"));
        self.has_ended = period(ctx).is_some();
        Journal::of(ctx).backlog += usize::from(self.has_ended);
    }

    fn finish_destroy(&mut self, gc: &mut DestroyContext) {
        self.label.log_collector(gc, "finish_destroy");
        let backlog = &mut gc.resource_mut::<Journal>().unwrap().backlog;
        *backlog = backlog.saturating_sub(usize::from(self.has_ended));
    }
}

/// Declares a subsystem that thinks. The function at the end runs in its `initialize`.
macro_rules! subsystem {
    ($name:ident ($($option:tt)*) $($initialize:path)?) => {
        #[derive(Subsystem, Default)]
        #[subsystem(saved_timers(ring, chime), $($option)*)]
        pub struct $name {
            #[property]
            pub mind: Mind,
        }

        impl $name {
            fn log(&self, stage: &mut Stage, hook: &'static str, detail: impl std::fmt::Display) {
                log_hook(stage, stringify!($name), hook, detail);
            }
        }
        thinking!($name, SubsystemContext, acts::act);

        impl SubsystemHooks for $name {
            logging!(SubsystemContext: initialize_actors_for_play, before_begin_play, deinitialize);

            /// The worlds of the other model tests find this class too.
            fn should_create(&mut self, ctx: &mut SubsystemContext<Self>) -> bool {
                ctx.resource::<Journal>().is_some()
            }

            fn initialize(&mut self, ctx: &mut SubsystemContext<Self>) {
                self.log(ctx, "initialize", "");
                $($initialize(self, ctx);)?
            }

            fn after_begin_play(&mut self, ctx: &mut SubsystemContext<Self>) {
                self.log(ctx, "after_begin_play", "");
                self.think(ctx, 1.0);
            }

            fn tick(&mut self, ctx: &mut SubsystemContext<Self>, dt: f32) {
                self.log(ctx, "tick", dt);
                self.think(ctx, 0.6);
            }
        }
    };
}

subsystem!(Director() Director::start);
subsystem!(Career(scope = GameInstance, tick_when_paused) Career::start);

impl Director {
    fn start(&mut self, ctx: &mut SubsystemContext<Self>) {
        ctx.set_timer(Timer::every(0.45), Self::ring);
        ctx.subscribe_all(|_, ctx, _: &Event<LevelStreamedIn>| log(ctx, "LevelStreamedIn"));
        ctx.subscribe_all(|_, ctx, _: &Event<LevelStreamFailed>| log(ctx, "LevelStreamFailed"));
        ctx.subscribe_all(|_, ctx, _: &Event<MapLoaded>| log(ctx, "MapLoaded"));
    }
}

impl Career {
    fn start(&mut self, ctx: &mut SubsystemContext<Self>) {
        ctx.set_timer(Timer::every(0.7), Self::chime);
    }
}

/// Calls a macro with the actor classes that think.
macro_rules! with_thinking_actors {
    ($call:ident) => {
        $call!(
            Walker,
            Snail,
            Shot,
            Drone,
            Carrier,
            Chest<u64>,
            Veteran,
            Gate
        )
    };
}
pub(crate) use with_thinking_actors;

pub fn registry() -> ClassRegistry {
    let mut registry = ClassRegistry::new();
    macro_rules! add {
        ($($class:ty),*) => { $(registry.add::<$class>();)* };
    }
    with_thinking_actors!(add);
    add!(Torch, Flame, Mote, StreamingVolume, Note, Director, Career);
    add!(Gadget, Meter, Siren, Hull, Hangar);
    registry
}
