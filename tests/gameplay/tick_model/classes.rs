//! A class for each way to tick, with a table that tells the model what its options are.

use lifecycle_core::prelude::TickGroup::{PostPhysics, PrePhysics};
use lifecycle_core::prelude::*;

use super::{Class, Serial, enlist, tick};

/// Runs code in the context of an actor, or of its first component of a class.
type Call = fn(&mut Stage, ActorId, &dyn Fn(&mut AnyContext));

#[derive(Clone, Copy)]
pub struct Options {
    pub name: &'static str,
    /// False for a class that keeps the default `tick`.
    pub ticks: bool,
    pub group: Option<TickGroup>,
    pub interval: Option<f32>,
    pub when_paused: bool,
    /// It has a `tick_after`, of a class that is the first to tick anyway.
    pub has_after: bool,
}

const PLAIN: Options = Options {
    name: "",
    ticks: true,
    group: None,
    interval: None,
    when_paused: false,
    has_after: false,
};

pub struct ComponentClass {
    pub options: Options,
    pub add: fn(&mut AnyContext),
    pub call: Call,
}

pub struct ActorClass {
    pub options: Options,
    /// The class and length of each `#[component]` field.
    pub fields: &'static [(usize, usize)],
    pub spawn: fn(&mut Stage),
    pub call: Call,
    pub list: fn(&Stage) -> Vec<Serial>,
}

macro_rules! tick_hook {
    (ticks $context:ident) => {
        fn tick(&mut self, ctx: &mut $context<Self>, dt: f32) {
            tick(ctx, self.serial, dt);
        }
    };
    (idles $context:ident) => {};
}

macro_rules! components {
    ($($(#[$attribute:meta])* $class:ident $ticks:ident { $($option:ident: $value:expr),* })*) => {
        enum ComponentIndex { $($class),* }

        pub static COMPONENTS: &[ComponentClass] = &[$(ComponentClass {
            options: Options { name: stringify!($class), $($option: $value,)* ..PLAIN },
            add: |ctx| _ = ctx.add_component($class::default()),
            call: |stage, actor, code| {
                stage.call_component(actor, |_: &mut $class, ctx| code(ctx)).unwrap()
            },
        }),*];

        $(
            #[derive(Component, Default)]
            $(#[$attribute])*
            struct $class {
                serial: Serial,
            }

            impl ComponentHooks for $class {
                fn begin_play(&mut self, ctx: &mut ComponentContext<Self>) {
                    let (class, id) = (ComponentIndex::$class as usize, ctx.component_id());
                    self.serial = enlist(ctx, Class::Component(class), id);
                }

                tick_hook!($ticks ComponentContext);
            }
        )*
    };
}

macro_rules! actors {
    ($(
        $(#[$attribute:meta])* $class:ident $ticks:ident { $($option:ident: $value:expr),* }
        [$($field:ident: $component:ident * $count:literal),*]
    )*) => {
        enum ActorIndex { $($class),* }

        pub static ACTORS: &[ActorClass] = &[$(ActorClass {
            options: Options { name: stringify!($class), $($option: $value,)* ..PLAIN },
            fields: &[$((ComponentIndex::$component as usize, $count)),*],
            spawn: |stage| _ = stage.spawn($class::builder()),
            call: |stage, actor, code| {
                stage.call(stage.cast::<$class>(actor), |_, ctx| code(ctx)).unwrap()
            },
            list: |stage| stage.iter::<$class>().map(|(_, actor)| actor.serial).collect(),
        }),*];

        $(
            #[derive(Actor)]
            $(#[$attribute])*
            struct $class {
                #[init(0)]
                serial: Serial,
                $(
                    #[component]
                    #[init(std::array::from_fn(|_| $component::default()))]
                    $field: [$component; $count],
                )*
            }

            impl ActorHooks for $class {
                fn begin_play(&mut self, ctx: &mut ActorContext<Self>) {
                    let class = Class::Actor(ActorIndex::$class as usize);
                    self.serial = enlist(ctx, class, ComponentId::default());
                }

                tick_hook!($ticks ActorContext);
            }
        )*
    };
}

components! {
    Gear ticks {}
    Bolt idles { ticks: false }
    #[component(tick_interval = 0.25)]
    Pump ticks { interval: Some(0.25) }
    #[component(tick_when_paused)]
    Lamp ticks { when_paused: true }
    #[component(tick_when_paused, tick_interval = 0.375)]
    Beacon ticks { when_paused: true, interval: Some(0.375) }
    #[component(tick_group = PrePhysics)]
    Feeler ticks { group: Some(PrePhysics) }
    #[component(tick_group = PostPhysics)]
    Flag ticks { group: Some(PostPhysics) }
    #[component(tick_group = PostPhysics, tick_interval = 0.5)]
    Radar ticks { group: Some(PostPhysics), interval: Some(0.5) }
    #[component(tick_after(Ant))]
    Camera ticks { has_after: true }
}

actors! {
    Ant ticks {} []
    Cart ticks {} [gear: Gear * 1]
    Crate idles { ticks: false } [bolt: Bolt * 1]
    Mill idles { ticks: false } [bolt: Bolt * 1, gears: Gear * 2, pump: Pump * 1]
    #[actor(tick_interval = 0.5)]
    Snail ticks { interval: Some(0.5) } [gear: Gear * 1, radar: Radar * 1, pumps: Pump * 2]
    #[actor(tick_when_paused, tick_interval = 0.25)]
    Menu ticks { when_paused: true, interval: Some(0.25) } [gear: Gear * 1, beacon: Beacon * 1]
    #[actor(tick_group = PostPhysics)]
    Kite ticks { group: Some(PostPhysics) } [flag: Flag * 1, feeler: Feeler * 2, camera: Camera * 1]
    Tank ticks {} [camera: Camera * 1, lamp: Lamp * 1, flags: Flag * 2, gear: Gear * 1]
    // More than 16 components, more than 32, and more than 64: each count has code of its own.
    Train ticks {} [gears: Gear * 15, pumps: Pump * 3, flag: Flag * 1, lamp: Lamp * 1]
    Barge ticks {} [bolts: Bolt * 32, gear: Gear * 1, radar: Radar * 1]
    Liner ticks {} [flag: Flag * 1, bolts: Bolt * 62, gear: Gear * 1, pump: Pump * 1, radar: Radar * 1]
}
