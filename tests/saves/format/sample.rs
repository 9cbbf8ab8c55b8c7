//! The classes of the sample saves, and what must hold for any bytes at all. The fuzz target `save`
//! uses this file too.
//!
//! A frozen file names these classes and their properties, so they must stay as they are. No hook
//! panics, whatever its properties hold.

use std::collections::BTreeMap;

use lifecycle_core::prelude::*;
use lifecycle_core::{Attach, SaveGame, Sublevel, WorldBuilder};
use serde::{Deserialize, Serialize};

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Cargo {
    #[default]
    Empty,
    Weight(f64),
    Pair(i8, char),
    Crate {
        serial: u128,
        is_open: bool,
        seal: std::ffi::CString,
    },
    Stack(Vec<Cargo>),
}

#[derive(Object, Default)]
pub struct Chest {
    #[property]
    pub gold: u32,
    #[property]
    pub next: Gc<Chest>,
    #[property]
    pub keeper: ActorId,
}
impl ObjectHooks for Chest {}

#[derive(Component, Default)]
#[component(tick_interval = 2.0, saved_timers(flap))]
pub struct Sail {
    #[property]
    pub wear: f32,
}
impl Sail {
    pub fn flap(&mut self, _: &mut ComponentContext<Self>) {
        self.wear += 100.0;
    }
}
impl ComponentHooks for Sail {
    fn tick(&mut self, _: &mut ComponentContext<Self>, dt: f32) {
        self.wear += dt;
    }
}

/// Makes a component, an object and an actor each time that it is registered.
#[derive(Component, Default)]
pub struct Deck {
    #[property]
    pub chest: Gc<Chest>,
}
impl ComponentHooks for Deck {
    fn on_register(&mut self, ctx: &mut ComponentContext<Self>) {
        _ = ctx.add_named_component("jib", Sail::default());
        self.chest = ctx.new_object(Chest::default());
        ctx.spawn(Buoy::builder());
    }
}

#[derive(Actor, Default)]
#[actor(tags("afloat"))]
pub struct Buoy {
    #[property]
    pub ticks: u8,
}
impl ActorHooks for Buoy {
    fn tick(&mut self, _: &mut ActorContext<Self>, _: f32) {
        self.ticks = self.ticks.wrapping_add(1);
    }
}

#[derive(Actor, Default)]
#[actor(tick_interval = 3.0)]
pub struct Gull {
    pub cries: u32,
}
impl ActorHooks for Gull {
    fn tick(&mut self, _: &mut ActorContext<Self>, _: f32) {
        self.cries += 1;
    }
}

#[derive(Actor, Default)]
#[actor(version = 2, retired("flag"), saved_timers(fire))]
pub struct Ship {
    #[property]
    pub cargo: Cargo,
    #[property]
    pub seen: BTreeMap<ActorId, String>,
    #[property]
    pub loot: Gc<Chest>,
    #[property]
    pub launches: ClassRef,
    #[property]
    pub port: LevelId,
    #[property]
    pub gun: TimerId,
    #[property]
    pub rolls: Vec<u8>,
    #[component]
    pub deck: Deck,
}
impl Ship {
    fn fire(&mut self, ctx: &mut ActorContext<Self>) {
        self.rolls.push(ctx.random().range(0..100));
    }
}
impl ActorHooks for Ship {
    fn on_construction(&mut self, ctx: &mut ActorContext<Self>) {
        _ = ctx.add_named_component("main", Sail::default());
        ctx.add_tag(ctx.id(), "rigged");
        ctx.spawn(Buoy::builder());
    }

    fn begin_play(&mut self, ctx: &mut ActorContext<Self>) {
        self.gun = ctx.set_timer(Timer::every(2.0), Self::fire);
        ctx.spawn(Gull::builder().transient().owned_by(ctx.id()));
    }
}

/// Its `on_construction` adds to another actor.
#[derive(Actor, Default)]
pub struct Yard;
impl ActorHooks for Yard {
    fn on_construction(&mut self, ctx: &mut ActorContext<Self>) {
        if let Some(ada) = ctx.find_as::<Ship>("ada") {
            _ = ctx.call(ada, |_, ctx| {
                ctx.add_named_component("spare", Sail::default())
            });
        }
        let float = ctx.spawn(Buoy::builder());
        _ = ctx.attach(float, ctx.id(), Attach::at(Vec3::Z));
        _ = ctx.try_spawn(Gull::builder().named("perched").transient());
    }
}

#[derive(Subsystem, Default)]
#[subsystem(saved_timers(turn))]
pub struct Tide {
    #[property]
    pub turns: u8,
}
impl Tide {
    fn turn(&mut self, _: &mut SubsystemContext<Self>) {
        self.turns = self.turns.wrapping_add(1);
    }
}
impl SubsystemHooks for Tide {
    fn initialize(&mut self, ctx: &mut SubsystemContext<Self>) {
        ctx.set_timer(Timer::every(1.5), Self::turn);
    }
}

#[derive(Subsystem, Default)]
#[subsystem(scope = GameInstance, saved_timers(pay))]
pub struct Bank {
    #[property]
    pub gold: u8,
    #[property]
    pub vault: Gc<Chest>,
}
impl Bank {
    fn pay(&mut self, _: &mut SubsystemContext<Self>) {
        self.gold = self.gold.wrapping_add(1);
    }
}
impl SubsystemHooks for Bank {
    fn initialize(&mut self, ctx: &mut SubsystemContext<Self>) {
        ctx.set_timer(Timer::every(2.5), Self::pay);
    }
}

pub fn registry() -> ClassRegistry {
    let mut registry = ClassRegistry::new();
    registry.add::<Ship>();
    registry.add::<Buoy>();
    registry.add::<Gull>();
    registry.add::<Yard>();
    registry.add::<Sail>();
    registry.add::<Chest>();
    registry.add::<Tide>();
    registry.add::<Bank>();
    registry
}

pub fn builder() -> WorldBuilder {
    World::builder()
        .registry(registry())
        .panic_policy(PanicPolicy::Propagate)
        .streaming(Streaming::Blocking)
}

/// Asks for the level whose state is kept under `key`.
pub fn kept(key: &str) -> Sublevel {
    Sublevel::from(LevelFile::from_text("Level(format: 2, actors: [])").unwrap()).keep_state(key)
}

/// The bytes of a header without a note, which is what precedes the game in such a file.
pub const HEADER_BYTES: usize = 36;

/// A header with a valid checksum: the format, then the length and checksum of the note and of the game.
pub fn header(words: [u32; 5]) -> Vec<u8> {
    let mut bytes = b"\x89LCSAVE\r\n\x1a\n\0".to_vec();
    bytes.extend(words.iter().flat_map(|it| it.to_le_bytes()));
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    bytes
}

/// A file that has `game` behind valid checksums.
pub fn sealed(game: &[u8]) -> Vec<u8> {
    let header = header([1, 0, 0, game.len() as u32, crc32fast::hash(game)]);
    [&header, game].concat()
}

/// How far [`try_out`] has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    Unreadable,
    Refused,
    Played,
}

/// Panics unless `file` gives an error and changes nothing, or gives a world that works.
pub fn try_out(file: &[u8]) -> Outcome {
    let Ok(save) = SaveGame::from_bytes(file) else {
        return Outcome::Unreadable;
    };
    assert!(save.to_text().starts_with("note: "));
    let mut world = builder().content_dir("no-such-folder").build();
    world.begin_play();
    let buoy = world.spawn(Buoy::builder());
    let before = world.save_game().unwrap().to_bytes();
    if let Err(error) = world.load_game(&save) {
        assert!(!error.to_string().is_empty());
        assert_eq!(world.save_game().unwrap().to_bytes(), before);
        world.tick(1.0);
        assert_eq!(world.get(buoy).unwrap().ticks, 1);
        return Outcome::Refused;
    }
    assert!(!world.is_alive(buoy));
    world.tick(1.0);
    for key in Vec::from_iter(world.kept_states().map(str::to_owned)) {
        world.stream_in_with(kept(&key));
    }
    world.spawn(Ship::builder());
    _ = world.try_spawn(ClassBuilder::new("Sloop"));
    world.tick(2.0);
    if let Some(level) = Vec::from_iter(world.levels().skip(1)).pop() {
        world.stream_out(level);
    }
    world.tick(1.0);
    world.collect_garbage();

    // What is saved can be loaded, unless a counter was at its very end.
    if let Ok(again) = world.save_game() {
        let count = world.iter::<Ship>().count();
        match world.load_game(&again) {
            Ok(()) => assert_eq!(world.iter::<Ship>().count(), count),
            Err(error) => assert!(error.to_string().contains("a counter"), "{error}"),
        }
    }
    world.tick(1.0);
    Outcome::Played
}
