//! Every attribute, on public, private, generic and deprecated structs.

use lifecycle_core::{Bundle, prelude::*};

/// Can be hurt.
pub trait Damageable {
    /// Takes `points` of damage.
    fn hurt(&mut self, points: u32);
}

/// Hit points.
#[derive(Component, Debug)]
#[component(version = 2, tick_interval = 0.123_456_789_012, implements(Damageable))]
#[component(saved_timers(heal))]
pub struct Health {
    #[property(alias = "hp", config)]
    #[init(100)]
    points: u32,
}

impl Health {
    const fn heal(&mut self, _ctx: &mut ComponentContext<Self>) {
        self.points = self.points.saturating_add(1);
    }
}

impl ComponentHooks for Health {}

impl Damageable for Health {
    fn hurt(&mut self, points: u32) {
        self.points = self.points.saturating_sub(points);
    }
}

/// Shoots.
#[derive(Actor, Debug)]
#[actor(
    name = "StrictTurret",
    alias = "StrictGun",
    version = 100_000,
    retired("ammo"),
    transient
)]
#[actor(tick_group = PostPhysics, tick_after(Unused), tick_when_paused, life_span = 1_000_000)]
pub struct Turret {
    /// Its side, which is not [`Self::NEUTRAL`].
    #[expose_on_spawn(required)]
    pub team: u8,
    /// Never more than [`LIMIT`].
    #[expose_on_spawn(required)]
    #[init(LIMIT)]
    range: f32,
    #[expose_on_spawn]
    is_armed: bool,
    #[expose_on_spawn]
    into_cover: String,
    #[expose_on_spawn]
    _target: Option<Handle<Self>>,
    #[component]
    health: Health,
    #[component]
    plates: [Health; 2],
}

const LIMIT: f32 = 12.0;

impl Turret {
    /// The side of those who have none.
    pub const NEUTRAL: u8 = 0;
}

impl ActorHooks for Turret {}

/// Holds anything.
#[derive(Actor, Debug)]
#[actor(saved_timers(lock))]
pub struct Chest<T, const N: usize>
where
    T: Clone,
{
    #[expose_on_spawn(required)]
    content: T,
    #[init([0; N])]
    #[property]
    locks: [u8; N],
}

impl<T: Clone + Send + 'static, const N: usize> Chest<T, N> {
    const fn lock(&mut self, _ctx: &mut ActorContext<Self>) {
        self.locks = [1; N];
    }
}

impl<T: Clone + Send + 'static, const N: usize> ActorHooks for Chest<T, N> {}

/// Its builder and setters are never called.
#[derive(Actor, Default)]
struct Unused {
    #[expose_on_spawn(required)]
    size: u8,
    #[expose_on_spawn]
    #[deprecated = "use `size`"]
    width: u8,
}

impl ActorHooks for Unused {}

/// An old class that files still name.
#[derive(Actor, Debug)]
#[deprecated = "use `Turret`"]
pub struct Ballista {
    #[expose_on_spawn]
    #[init(3)]
    bolts: u8,
}

#[expect(deprecated, reason = "the class still needs its hooks")]
impl ActorHooks for Ballista {}

/// Counts points.
#[derive(Subsystem, Debug, Default)]
#[subsystem(scope = World, tick_group = PrePhysics, tick_when_paused, saved_timers(reset))]
pub struct Score {
    #[property]
    points: u32,
}

impl Score {
    const fn reset(&mut self, _ctx: &mut SubsystemContext<Self>) {
        self.points = 0;
    }
}

impl SubsystemHooks for Score {}

/// What can be shot at.
#[derive(Bundle, Debug)]
#[bundle(retired("armour"))]
pub struct Target {
    /// What a hit is worth.
    #[property(alias = "worth", config)]
    #[init(10)]
    pub bounty: u32,
    #[component]
    health: Health,
    #[bundle]
    cargo: Cargo<u8>,
    #[bundle]
    marker: Marker,
}

/// Carries anything.
#[derive(Bundle, Debug, Default)]
pub struct Cargo<T> {
    #[bundle]
    hold: Hold<T>,
    #[property]
    #[deprecated = "nothing is sealed"]
    is_sealed: bool,
}

#[derive(Bundle, Debug, Default)]
struct Hold<T> {
    #[property]
    load: T,
}

#[derive(Bundle, Debug, Default)]
struct Marker;

/// An old bundle that nothing has.
#[derive(Bundle, Debug)]
#[deprecated = "use `Target`"]
pub struct Mark {
    #[property]
    #[init(1)]
    size: u8,
    #[bundle]
    hold: Hold<u8>,
}

/// Has bundles first, and between its own fields.
#[derive(Actor, Debug, Default)]
#[actor(retired("sails"))]
pub struct Barge {
    #[bundle]
    target: Target,
    #[expose_on_spawn]
    crew: u8,
    #[bundle]
    marker: Marker,
    #[component]
    hull: Health,
}

impl ActorHooks for Barge {}
