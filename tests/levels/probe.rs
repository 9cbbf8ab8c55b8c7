//! Classes that record their hooks as `who:hook`, and do there what a test has asked for.
//!
//! The record is per thread, because constructors, `post_load` and serde impls reach no world.

use std::cell::RefCell;
use std::collections::{HashMap, HashSet};
use std::fs;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};

use lifecycle_core::prelude::*;
use lifecycle_core::{MapLoaded, TravelFailed, WorldBuilder};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};

type Action = Box<dyn FnOnce(&mut AnyContext)>;

#[derive(Default)]
struct Script {
    record: Vec<String>,
    actions: HashMap<String, Action>,
    panics: HashSet<String>,
    failures: HashSet<String>,
}

thread_local! {
    static SCRIPT: RefCell<Script> = RefCell::default();
}

pub fn registry() -> ClassRegistry {
    let mut registry = ClassRegistry::new();
    registry.add::<Bare>().add::<Rig>().add::<Item>();
    registry
}

/// Starts a test afresh, with a world that streams in the blocking mode and has no subsystems.
pub fn builder() -> WorldBuilder {
    drop(SCRIPT.take());
    let builder = World::builder().registry(registry());
    builder.content_dir(folder()).streaming(Streaming::Blocking)
}

/// As [`builder`], with one more class.
pub fn builder_with<T: Reflect>() -> WorldBuilder {
    let mut registry = registry();
    registry.add::<T>();
    builder().registry(registry)
}

pub fn playing() -> World {
    play(builder())
}

/// A playing world that records the events of streaming and travel, as `event:Name`.
pub fn play(builder: WorldBuilder) -> World {
    let mut world = builder.build();
    world.observe(|_: &Event<LevelStreamedIn>, _| log("event:In"));
    world.observe(|_: &Event<LevelStreamFailed>, _| log("event:Failed"));
    world.observe(|_: &Event<MapLoaded>, _| log("event:MapLoaded"));
    world.observe(|_: &Event<TravelFailed>, _| log("event:TravelFailed"));
    world.begin_play();
    take();
    world
}

/// This test's content folder.
pub fn folder() -> PathBuf {
    let test = std::thread::current().name().unwrap().replace("::", "-");
    Path::new(env!("CARGO_TARGET_TMPDIR"))
        .join("levels")
        .join(test)
}

/// Puts a level into this test's content folder.
pub fn publish(name: &str, file: &LevelFile) {
    fs::create_dir_all(folder()).unwrap();
    fs::write(folder().join(name), file.to_text()).unwrap();
}

/// A level with these fields beside `format`.
#[track_caller]
pub fn file(fields: &str) -> LevelFile {
    LevelFile::from_text(format!("Level(format: 1, {fields})")).unwrap()
}

/// The entry of a [`Bare`], with `more` properties.
pub fn entry(name: &str, more: &str) -> String {
    format!(r#"(name: "{name}", class: "Bare", properties: {{"who": "{name}", {more}}}),"#)
}

/// A level with a [`Bare`] for each of the names, which commas separate.
pub fn level(names: &str) -> LevelFile {
    let actors: String = names.split(',').map(|name| entry(name, "")).collect();
    file(&format!("actors: [{actors}]"))
}

pub fn bare(name: &str) -> impl Spawn<Actor = Bare> + use<> {
    Bare::builder().who(name).named(name.to_owned())
}

pub fn item(world: &mut World, who: &str) -> Gc<Item> {
    let (who, next) = (who.to_owned(), Gc::default());
    world.new_object(Item { who, next })
}

#[track_caller]
pub fn handle(world: &World, name: &str) -> Handle<Bare> {
    world.cast(world.find(name)).unwrap()
}

#[track_caller]
pub fn actor<'w>(world: &'w World, name: &str) -> &'w Bare {
    world.get(handle(world, name)).unwrap()
}

/// The sorted names of the actors that iterators see.
pub fn names(world: &World) -> Vec<String> {
    let name = |(actor, _)| world.info(actor).unwrap().name().into_owned();
    let mut names: Vec<_> = world.iter::<Bare>().map(name).collect();
    names.sort();
    names
}

pub fn log(step: impl Into<String>) {
    let step = step.into();
    SCRIPT.with_borrow_mut(|script| script.record.push(step.clone()));
    _ = trip(&step);
}

/// Panics or fails, if the test has asked for that at `step`.
fn trip(step: &str) -> Result<(), String> {
    let (panics, fails) =
        SCRIPT.with_borrow_mut(|it| (it.panics.remove(step), it.failures.contains(step)));
    assert!(!panics, "boom in {step}");
    if fails {
        Err(format!("{step} says no"))
    } else {
        Ok(())
    }
}

/// Runs `action` inside the next hook that is recorded as `step`.
pub fn on(step: &str, action: impl FnOnce(&mut AnyContext) + 'static) {
    SCRIPT.with_borrow_mut(|script| script.actions.insert(step.into(), Box::new(action)));
}

/// Panics with `boom in {step}` the next time that `step` is reached.
pub fn panic_at(step: &str) {
    SCRIPT.with_borrow_mut(|script| script.panics.insert(step.into()));
}

/// Has a `post_load`, `fuse:serialize` or `fuse:deserialize` return an error from now on.
pub fn fail_at(step: &str) {
    SCRIPT.with_borrow_mut(|script| script.failures.insert(step.into()));
}

pub fn stop_failing() {
    SCRIPT.with_borrow_mut(|script| script.failures.clear());
}

fn hook(who: &str, hook: &str, ctx: &mut AnyContext) {
    let step = format!("{who}:{hook}");
    log(&step);
    if let Some(action) = SCRIPT.with_borrow_mut(|script| script.actions.remove(&step)) {
        action(ctx);
    }
}

/// Takes what has been recorded since the last time.
pub fn take() -> Vec<String> {
    SCRIPT.with_borrow_mut(|script| std::mem::take(&mut script.record))
}

/// Splits at white space. `a,b:x,y` is short for `a:x a:y b:x b:y`.
pub fn steps(order: &str) -> Vec<String> {
    let mut steps = Vec::new();
    for word in order.split_whitespace() {
        let (whos, hooks) = word.split_once(':').expect("a step is `who:hook`");
        for who in whos.split(',') {
            steps.extend(hooks.split(',').map(|hook| format!("{who}:{hook}")));
        }
    }
    steps
}

/// Takes the record, which must be exactly `order`.
#[track_caller]
pub fn expect(order: &str) {
    assert_eq!(take(), steps(order));
}

/// As [`expect`], without constructors and the collector's hooks.
#[track_caller]
pub fn expect_live(order: &str) {
    let mut record = take();
    record.retain(|step| !step.ends_with(":new") && !step.ends_with("_destroy"));
    assert_eq!(record, steps(order));
}

/// The passes of a level of [`Bare`] actors that follow `post_load`.
pub fn passes(names: &str) -> String {
    format!("{names}:construct {names}:pre_init {names}:post_init {names}:begin_play")
}

pub fn faults(world: &mut World) -> Vec<String> {
    world.take_faults().iter().map(Fault::to_string).collect()
}

/// The message of the panic that must come out of `code`.
#[track_caller]
pub fn panic_of<R>(code: impl FnOnce() -> R) -> String {
    let payload = catch_unwind(AssertUnwindSafe(code)).err();
    *payload.expect("no panic came").downcast().unwrap()
}

#[track_caller]
pub fn assert_says(message: impl ToString, part: &str) {
    let message = message.to_string();
    assert!(message.contains(part), "{part:?} is not in:\n{message}");
}

/// A number whose serde impls a test can make fail or panic.
#[derive(Default)]
pub struct Fuse(u8);

impl Serialize for Fuse {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        trip("fuse:serialize").map_err(ser::Error::custom)?;
        self.0.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Fuse {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        trip("fuse:deserialize").map_err(de::Error::custom)?;
        u8::deserialize(deserializer).map(Self)
    }
}

/// A constructor cannot know whom it makes, so it is recorded under the class.
fn unnamed(class: &str) -> String {
    log(format!("{class}:new"));
    "?".into()
}

/// An actor without declared components.
#[derive(Actor)]
pub struct Bare {
    #[expose_on_spawn]
    #[init(unnamed("Bare"))]
    pub who: String,
    #[property]
    pub friend: Handle<Bare>,
    #[property]
    pub far: SoftHandle<Bare>,
    #[property]
    pub items: Vec<Gc<Item>>,
    #[property]
    pub fuse: Fuse,
    /// Not a property.
    pub scratch: u32,
}

#[derive(Actor)]
pub struct Rig {
    #[expose_on_spawn]
    #[init(unnamed("Rig"))]
    pub who: String,
    #[component]
    pub x: Part,
}

#[derive(Component, Default)]
pub struct Part {
    #[property]
    pub who: String,
    #[property]
    pub item: Gc<Item>,
}

pub fn part(who: &str) -> Part {
    let (who, item) = (who.to_owned(), Gc::default());
    Part { who, item }
}

#[derive(Object, Default)]
pub struct Item {
    #[property]
    pub who: String,
    #[property]
    pub next: Gc<Item>,
}

macro_rules! record_hooks {
    ($hooks:ident for $class:ident $(, $context:ident: $($method:ident = $step:literal),*)?) => {
        impl $hooks for $class {
            $(
                $(fn $method(&mut self, ctx: &mut $context<Self>) {
                    hook(&self.who, $step, ctx);
                })*

                fn begin_play(&mut self, ctx: &mut $context<Self>) {
                    hook(&self.who, "begin_play", ctx);
                }

                fn end_play(&mut self, ctx: &mut $context<Self>, reason: EndPlayReason) {
                    hook(&self.who, &format!("end({reason:?})"), ctx);
                }
            )?

            fn post_duplicate(&mut self, _: &mut DuplicateContext) {
                log(format!("{}:post_duplicate", self.who));
            }

            fn post_load(&mut self, _: &mut LoadContext) -> Result<(), LoadError> {
                let step = format!("{}:post_load", self.who);
                log(&step);
                trip(&step).map_err(LoadError::new)
            }

            fn begin_destroy(&mut self, _: &mut DestroyContext) {
                log(format!("{}:begin_destroy", self.who));
            }

            fn finish_destroy(&mut self, _: &mut DestroyContext) {
                log(format!("{}:finish_destroy", self.who));
            }
        }
    };
    (actor $class:ident) => {
        record_hooks!(ActorHooks for $class, ActorContext:
            post_actor_created = "created",
            on_construction = "construct",
            pre_initialize_components = "pre_init",
            post_initialize_components = "post_init",
            post_seamless_travel = "travelled",
            destroyed = "destroyed"
        );
    };
}

record_hooks!(actor Bare);
record_hooks!(actor Rig);
record_hooks!(ObjectHooks for Item);
record_hooks!(ComponentHooks for Part, ComponentContext:
    on_register = "register",
    initialize_component = "init",
    uninitialize_component = "uninit",
    on_unregister = "unregister"
);

/// A world subsystem.
#[derive(Subsystem, Default)]
pub struct Rules {
    #[property]
    pub item: Gc<Item>,
}

macro_rules! record_subsystem_hooks {
    ($($method:ident = $step:literal),*) => {
        impl SubsystemHooks for Rules {
            $(fn $method(&mut self, _: &mut SubsystemContext<Self>) {
                log(concat!("Rules:", $step));
            })*
        }
    };
}

record_subsystem_hooks!(
    initialize = "start",
    initialize_actors_for_play = "for_play",
    before_begin_play = "before",
    after_begin_play = "after",
    deinitialize = "stop"
);
