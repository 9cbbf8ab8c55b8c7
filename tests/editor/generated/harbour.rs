//! The classes of the generated levels. Each of their hooks, and one serde impl, can be made to panic.

use std::cell::RefCell;
use std::collections::{BTreeMap, HashMap};
use std::ops::Range;

use lifecycle_core::Attach;
use lifecycle_core::prelude::*;
use serde::{Deserialize, Serialize};

/// User code that can panic.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Code {
    Hook,
    Serde,
}

/// The calls of one kind of code that panic, counted from 0.
#[derive(Clone, Debug)]
pub struct Panics(pub Code, pub Range<u32>);

thread_local! {
    /// With the number of calls so far.
    static PANICS: RefCell<Option<(Panics, u32)>> = const { RefCell::new(None) };
}

/// Also returns whether anything has panicked.
pub fn with_panics<R>(panics: Option<Panics>, run: impl FnOnce() -> R) -> (R, bool) {
    PANICS.set(panics.map(|it| (it, 0)));
    let result = run();
    (
        result,
        PANICS
            .take()
            .is_some_and(|(panics, calls)| calls > panics.1.start),
    )
}

fn may_panic(code: Code) {
    let is_due = PANICS.with_borrow_mut(|it| match it {
        Some((panics, calls)) if panics.0 == code => {
            *calls += 1;
            panics.1.contains(&(*calls - 1))
        }
        _ => false,
    });
    if is_due {
        // Unlike `panic!`, this prints nothing.
        std::panic::resume_unwind(Box::new("an injected panic"));
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(from = "Vec<ActorId>", into = "Vec<ActorId>")]
pub struct Convoy(Vec<ActorId>);

impl From<Vec<ActorId>> for Convoy {
    fn from(ships: Vec<ActorId>) -> Self {
        may_panic(Code::Serde);
        Self(ships)
    }
}

impl From<Convoy> for Vec<ActorId> {
    fn from(convoy: Convoy) -> Self {
        may_panic(Code::Serde);
        convoy.0
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Span {
    min: i32,
    max: i32,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Stats {
    range: Vec<Span>,
    mark: Option<char>,
    rival: ActorId,
}

#[derive(Default, Serialize, Deserialize)]
enum Order {
    #[default]
    Wait,
    Follow(ActorId),
    Patrol {
        around: ActorId,
        laps: u8,
    },
}

#[derive(Default, Serialize, Deserialize)]
#[serde(tag = "kind")]
enum Signal {
    #[default]
    Dark,
    Call {
        to: ActorId,
        words: String,
    },
}

#[derive(Object, Default)]
pub struct Cargo {
    #[property]
    pub crates: u32,
    #[property]
    pub target: ActorId,
    #[property]
    pub cargo: Gc<Cargo>,
}

impl ObjectHooks for Cargo {}

#[derive(Component, Default)]
pub struct Winch {
    #[property]
    pub pull: u32,
    #[property]
    pub target: ActorId,
}

impl ComponentHooks for Winch {
    fn on_register(&mut self, _: &mut ComponentContext<Self>) {
        may_panic(Code::Hook);
    }

    fn on_unregister(&mut self, _: &mut ComponentContext<Self>) {
        may_panic(Code::Hook);
    }
}

/// Has every shape of value, and no construction that makes anything.
#[derive(Actor, Default)]
#[actor(alias = "Boat", retired("sails"), tags("afloat"))]
pub struct Ship {
    #[property(alias = "knots")]
    speed: f32,
    #[property]
    motto: String,
    #[expose_on_spawn]
    target: ActorId,
    #[property]
    escort: Option<Handle<Ship>>,
    #[property]
    convoy: Convoy,
    #[property]
    pub ranks: HashMap<ActorId, u32>,
    #[property]
    stock: BTreeMap<String, u32>,
    #[property]
    stats: Stats,
    #[property]
    order: Order,
    #[property]
    signal: Signal,
    #[property]
    pub cargo: Gc<Cargo>,
    #[property]
    launches: ClassRef,
    #[component]
    anchor: Winch,
}

impl ActorHooks for Ship {
    fn post_load(&mut self, _: &mut LoadContext) -> Result<(), LoadError> {
        may_panic(Code::Hook);
        Ok(())
    }

    fn post_duplicate(&mut self, _: &mut DuplicateContext) {
        may_panic(Code::Hook);
    }

    fn on_construction(&mut self, _: &mut ActorContext<Self>) {
        may_panic(Code::Hook);
    }

    fn destroyed(&mut self, _: &mut ActorContext<Self>) {
        may_panic(Code::Hook);
    }
}

/// Its construction makes actors, a component, an object and a tag, and sets values of its own.
#[derive(Actor, Default)]
pub struct Pier {
    #[property]
    length: u32,
    #[property]
    target: ActorId,
    #[property]
    cargo: Gc<Cargo>,
    /// Follows from the others.
    #[property]
    width: u32,
    /// Is picked once.
    #[property]
    seed: u32,
    #[property]
    piles: Vec<Handle<Pile>>,
    #[property]
    spares: Gc<Cargo>,
}

impl ActorHooks for Pier {
    fn post_property_changed(&mut self, _: &mut ActorContext<Self>, _: &str) {
        may_panic(Code::Hook);
        self.length = self.length.min(2);
    }

    fn on_construction(&mut self, ctx: &mut ActorContext<Self>) {
        may_panic(Code::Hook);
        self.width = self.length + ctx.object(self.cargo).map_or(0, |it| it.crates % 2);
        if self.seed == 0 {
            self.seed = 7;
        }
        let pile = |number| {
            let place = Attach::at(Vec3::X * number as f32);
            ctx.spawn(
                Pile::builder()
                    .number(number)
                    .owned_by(ctx.id())
                    .attached_to(ctx.id(), place),
            )
        };
        self.piles = (0..self.width).map(pile).collect();
        may_panic(Code::Hook);
        if self.width > 1 {
            ctx.add_tag(ctx.id(), "long");
            ctx.add_component(Winch {
                pull: self.width,
                target: self.piles[0].into(),
            });
            self.spares = ctx.new_object(Cargo {
                crates: self.width,
                ..Cargo::default()
            });
        } else {
            self.spares = Gc::default();
        }
    }
}

#[derive(Actor, Default)]
pub struct Pile {
    #[expose_on_spawn(required)]
    number: u32,
}

impl ActorHooks for Pile {
    fn on_construction(&mut self, ctx: &mut ActorContext<Self>) {
        may_panic(Code::Hook);
        if self.number == 1 {
            ctx.spawn(Gull::builder().owned_by(ctx.id()));
        }
    }
}

#[derive(Actor, Default)]
pub struct Gull;

impl ActorHooks for Gull {}

/// Its `on_register` makes a component and actors.
#[derive(Component, Default)]
pub struct Rigging {
    #[property]
    gulls: u32,
}

impl ComponentHooks for Rigging {
    fn on_register(&mut self, ctx: &mut ComponentContext<Self>) {
        may_panic(Code::Hook);
        if self.gulls > 1 {
            ctx.add_component(Winch::default());
        }
        for _ in 0..self.gulls {
            ctx.spawn(Gull::builder());
        }
    }
}

#[derive(Actor, Default)]
#[actor(life_span = 500.0)]
pub struct Crane {
    #[property]
    target: ActorId,
    #[component]
    rigging: Rigging,
}

impl ActorHooks for Crane {}

/// Version 1 had `feet` and `moored_to`.
#[derive(Actor, Default)]
#[actor(version = 2)]
pub struct Buoy {
    #[property]
    inches: u32,
    #[property]
    target: ActorId,
}

impl ActorHooks for Buoy {
    fn post_load(&mut self, load: &mut LoadContext) -> Result<(), LoadError> {
        if load.version() < 2 {
            self.inches = load.take::<u32>("feet")?.unwrap_or(1) * 12;
            self.target = load.take("moored_to")?.unwrap_or_default();
        }
        Ok(())
    }
}
