//! A bundle's fields are the actor's own. Most tests compare `Bundled` with `Flat`, which declares
//! the same fields itself.

mod declaring;
mod files;
mod hooks;

use std::cell::RefCell;

use lifecycle_core::{Bundle, prelude::*};

thread_local! {
    static LOG: RefCell<Vec<String>> = const { RefCell::new(Vec::new()) };
}

/// Logs the hooks that it gets.
#[derive(Component, Default)]
struct Part {
    #[property]
    mark: u32,
}

impl Part {
    fn log(&self, hook: &str) {
        LOG.with_borrow_mut(|log| log.push(format!("{hook} {}", self.mark)));
    }
}

impl ComponentHooks for Part {
    fn begin_play(&mut self, _: &mut ComponentContext<Self>) {
        self.log("begin");
    }

    fn tick(&mut self, _: &mut ComponentContext<Self>, _: f32) {
        self.log("tick");
    }

    fn end_play(&mut self, _: &mut ComponentContext<Self>, _: EndPlayReason) {
        self.log("end");
    }
}

fn part(mark: u32) -> Part {
    Part { mark }
}

#[derive(Object, Default)]
struct Treasure {
    #[property]
    gold: u32,
}

impl ObjectHooks for Treasure {}

#[derive(Bundle)]
#[bundle(retired("mass"))]
struct Body {
    #[component]
    #[init([part(3), part(4)])]
    legs: [Part; 2],
    /// In metres.
    #[property(alias = "size", always_save)]
    #[init(1.5)]
    height: f32,
}

#[derive(Bundle)]
struct Enemy {
    #[property(config)]
    #[init(10)]
    bounty: u32,
    /// It thinks.
    #[component]
    #[init(part(2))]
    brain: Part,
    #[bundle]
    body: Body,
    #[property]
    target: ActorId,
    sightings: u32,
}

#[derive(Bundle, Default)]
struct Nothing;

#[derive(Bundle, Default)]
struct Hoard {
    #[property]
    treasure: Gc<Treasure>,
}

#[derive(Actor)]
#[actor(name = "Gunner", retired("ammo"))]
struct Bundled {
    #[expose_on_spawn]
    team: u8,
    #[component]
    #[init(part(1))]
    eye: Part,
    #[bundle]
    enemy: Enemy,
    #[bundle]
    nothing: Nothing,
    #[property]
    range: f32,
    #[bundle]
    hoard: Hoard,
    #[component]
    #[init(part(5))]
    gun: Part,
    #[property]
    motto: String,
}

impl ActorHooks for Bundled {}

#[derive(Actor)]
#[actor(name = "Gunner", retired("mass", "ammo"))]
struct Flat {
    #[expose_on_spawn]
    team: u8,
    #[component]
    #[init(part(1))]
    eye: Part,
    #[property(config)]
    #[init(10)]
    bounty: u32,
    /// It thinks.
    #[component]
    #[init(part(2))]
    brain: Part,
    #[component]
    #[init([part(3), part(4)])]
    legs: [Part; 2],
    /// In metres.
    #[property(alias = "size", always_save)]
    #[init(1.5)]
    height: f32,
    #[property]
    target: ActorId,
    #[property]
    range: f32,
    #[property]
    treasure: Gc<Treasure>,
    #[component]
    #[init(part(5))]
    gun: Part,
    #[property]
    motto: String,
}

impl ActorHooks for Flat {}

fn world_with<T: Actor>() -> World {
    let mut registry = ClassRegistry::new();
    registry.add::<T>().add::<Part>().add::<Treasure>();
    World::builder().registry(registry).build()
}
