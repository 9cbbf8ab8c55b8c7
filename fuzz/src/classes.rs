//! The classes, variables and commands that inputs can name.

use std::collections::BTreeMap;

use lifecycle_core::prelude::*;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Shape {
    #[default]
    Dot,
    Ball(f64),
    Pair(i8, char),
    Box {
        side: u16,
        label: Option<String>,
    },
    Group(Vec<Shape>),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Meters(pub f32);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Loose {
    Switch(bool),
    Whole(i64),
    Text(String),
    List(Vec<Loose>),
}

#[derive(Component, Debug, Default)]
pub struct Wheel {
    #[property(config, alias = "size")]
    pub radius: f32,
}
impl ComponentHooks for Wheel {}

#[derive(Object, Default)]
pub struct Loot {
    #[property]
    pub rolls: u32,
    #[property]
    pub next: Gc<Loot>,
}
impl ObjectHooks for Loot {}

/// Plain data, so that its `Debug` text is the same in every world.
#[derive(Actor, Debug, Default)]
#[actor(alias = "Wagon", retired("horse"))]
pub struct Cart {
    #[property(config, alias = "pace")]
    pub speed: f32,
    #[property(config)]
    pub lit: bool,
    #[property(config)]
    pub serial: i128,
    #[property(config)]
    pub mark: char,
    #[property(config)]
    pub label: String,
    #[property(config)]
    pub motto: Option<String>,
    #[property(config)]
    pub maybe: Option<Option<u8>>,
    #[property(config)]
    pub tags: Vec<String>,
    #[property(config)]
    pub stops: Vec<f64>,
    #[property(config)]
    pub shape: Shape,
    #[property(config)]
    pub cargo: BTreeMap<String, (u64, Meters)>,
    #[property(config)]
    pub goal: Vec3,
    #[property]
    pub loose: Option<Loose>,
    #[component]
    pub spare: Wheel,
    #[component]
    pub wheels: [Wheel; 2],
}
impl ActorHooks for Cart {}

/// Every kind of reference.
#[derive(Actor, Default)]
pub struct Turret {
    #[property]
    pub target: Handle<Turret>,
    #[property]
    pub friends: Vec<Option<ActorId>>,
    #[property]
    pub grudges: BTreeMap<ActorId, i32>,
    #[property]
    pub loot: Gc<Loot>,
    #[property]
    pub ally: SoftHandle<Turret>,
    #[property]
    pub fires: ClassRef,
}
impl ActorHooks for Turret {}

/// Has a required property, an earlier version and a construction that adds to it.
#[derive(Actor, Default)]
#[actor(version = 2, life_span = 3)]
pub struct Fort {
    #[expose_on_spawn(required)]
    pub key: u32,
}

impl ActorHooks for Fort {
    fn post_load(&mut self, load: &mut LoadContext) -> Result<(), LoadError> {
        if load.version() < 2
            && let Some(code) = load.take("code")?
        {
            self.key = code;
        }
        Ok(())
    }

    fn on_construction(&mut self, ctx: &mut ActorContext<Self>) {
        // The file may have taken the name.
        _ = ctx.add_named_component("mill", Wheel::default());
        ctx.spawn(Turret::builder());
    }
}

#[console_variable("v.number")]
pub static NUMBER: ConsoleVariable<f32>;

#[console_variable("v.switch")]
pub static SWITCH: ConsoleVariable<bool>;

#[console_variable("v.text")]
pub static TEXT: ConsoleVariable<String>;

#[console_variable("v.list")]
pub static LIST: ConsoleVariable<Vec<String>>;

#[console_variable("v.shape")]
pub static SHAPE: ConsoleVariable<Shape>;

#[console_command]
fn typed(count: u8, shape: Shape, at: Option<Vec3>, #[rest] note: Option<String>) -> String {
    format!("{count} {shape:?} {at:?} {note:?}")
}

#[console_command]
fn aim(_: &Stage, turret: Handle<Turret>, others: Vec<ActorId>) -> String {
    format!("{turret:?} {others:?}")
}
