//! A log for each test thread, and actors that write to it.

use std::cell::RefCell;
use std::panic::resume_unwind;

use lifecycle_core::prelude::*;
use lifecycle_core::{Limits, WorldBuilder};

thread_local! {
    static LOG: RefCell<Vec<String>> = const { RefCell::new(Vec::new()) };
}

pub fn record(line: String) {
    LOG.with_borrow_mut(|log| log.push(line));
}

macro_rules! log {
    ($($format:tt)*) => { $crate::support::record(format!($($format)*)) };
}

/// The lines since the last call.
pub fn logged() -> Vec<String> {
    LOG.take()
}

pub const NOTHING: [&str; 0] = [];

/// Without the subsystems that other modules link in.
pub fn builder() -> WorldBuilder {
    World::builder().registry(ClassRegistry::new())
}

pub fn start(builder: WorldBuilder) -> World {
    let mut world = builder.build();
    world.begin_play();
    world
}

pub fn playing() -> World {
    start(builder())
}

pub fn limited(change: impl FnOnce(&mut Limits)) -> World {
    let mut limits = Limits::default();
    change(&mut limits);
    start(builder().limits(limits))
}

/// What one frame logs.
pub fn frame(world: &mut World, dt: f32) -> Vec<String> {
    logged();
    world.tick(dt);
    logged()
}

pub fn name(ctx: &AnyContext) -> String {
    ctx.own_info().name().into_owned()
}

/// Panics without the panic hook's output.
pub fn fail() {
    resume_unwind(Box::new("on purpose"));
}

/// Has no hooks but `end_play`: tests act through it with `call`.
#[derive(Actor, Default)]
pub struct Puppet {
    #[expose_on_spawn]
    pub value: u32,
}

impl ActorHooks for Puppet {
    fn end_play(&mut self, ctx: &mut ActorContext<Self>, _: EndPlayReason) {
        log!("{} ends", name(ctx));
    }
}

pub fn puppets<const N: usize>(world: &mut World, names: [&str; N]) -> [Handle<Puppet>; N] {
    names.map(|name| world.spawn(Puppet::builder().named(name)))
}

/// Runs `code` as an actor that is free.
pub fn act<T: Actor, R>(
    stage: &mut Stage,
    actor: Handle<T>,
    code: impl FnOnce(&mut ActorContext<T>) -> R,
) -> R {
    stage.call(actor, |_, ctx| code(ctx)).unwrap()
}

type Script = Box<dyn FnOnce(&mut AnyContext) + Send>;

struct Cue(String, Option<Script>);

/// Runs `code` inside the next tick that logs `label`.
pub fn cue(world: &mut World, label: &str, code: impl FnOnce(&mut AnyContext) + Send + 'static) {
    world.insert_resource(Cue(label.into(), Some(Box::new(code))));
}

pub fn ticked(ctx: &mut AnyContext, suffix: &str) {
    let label = name(ctx) + suffix;
    log!("{label}");
    let cue = ctx.resource_mut::<Cue>().filter(|cue| cue.0 == label);
    if let Some(code) = cue.and_then(|cue| cue.1.take()) {
        code(ctx);
    }
}

/// An actor class whose tick logs the actor's name.
macro_rules! ticking_actor {
    ($(#[$option:meta])* $class:ident { $($field:ident: $component:ty),* }) => {
        #[derive(Actor, Default)]
        $(#[$option])*
        struct $class { $(#[component] $field: $component),* }

        impl ActorHooks for $class {
            fn tick(&mut self, ctx: &mut ActorContext<Self>, _: f32) {
                $crate::support::ticked(ctx, "");
            }
        }
    };
}

/// A component class whose tick logs `actor.Class`.
macro_rules! ticking_component {
    ($(#[$option:meta])* $class:ident) => {
        #[derive(Component, Default)]
        $(#[$option])*
        struct $class;

        impl ComponentHooks for $class {
            fn tick(&mut self, ctx: &mut ComponentContext<Self>, _: f32) {
                $crate::support::ticked(ctx, concat!(".", stringify!($class)));
            }
        }
    };
}
