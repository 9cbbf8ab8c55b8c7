//! Classes that record each of their hooks as `who:hook`, and do there what a test has asked for.
//!
//! The record is per thread, because constructors and `Drop` reach no world.

use std::cell::RefCell;
use std::collections::{HashMap, HashSet};
use std::panic::{AssertUnwindSafe, catch_unwind};

use lifecycle_core::WorldBuilder;
use lifecycle_core::prelude::*;

type Action<C> = Box<dyn FnOnce(&mut C)>;

#[derive(Default)]
struct Script {
    record: Vec<String>,
    actions: HashMap<String, Action<AnyContext>>,
    subsystem_actions: HashMap<String, Action<Stage>>,
    everywhere: Option<fn(&mut AnyContext)>,
    panics: HashSet<String>,
    refusing: HashSet<String>,
    /// The name of the actor that is constructed next.
    next: String,
}

thread_local! {
    static SCRIPT: RefCell<Script> = RefCell::default();
}

/// Starts a test afresh, with a world that has no subsystems.
pub fn builder() -> WorldBuilder {
    drop(SCRIPT.take());
    World::builder().registry(ClassRegistry::new())
}

pub fn waiting() -> World {
    builder().build()
}

pub fn playing() -> World {
    playing_with(PanicPolicy::Propagate)
}

pub fn playing_with(policy: PanicPolicy) -> World {
    let mut world = builder().panic_policy(policy).build();
    world.begin_play();
    world
}

/// Records the three built-in events too, as `event:Name`.
pub fn record_events(world: &mut World) {
    world.observe(|_: &Event<ActorSpawned>, _| log("event:ActorSpawned"));
    world.observe(|_: &Event<EndedPlay>, _| log("event:EndedPlay"));
    world.observe(|_: &Event<ActorDestroyed>, _| log("event:ActorDestroyed"));
}

pub fn log(step: impl Into<String>) {
    let step = step.into();
    let panics = SCRIPT.with_borrow_mut(|script| {
        script.record.push(step.clone());
        script.panics.remove(&step)
    });
    assert!(!panics, "boom in {step}");
}

/// Runs `action` inside the next hook of an actor or component that is recorded as `step`.
pub fn on(step: &str, action: impl FnOnce(&mut AnyContext) + 'static) {
    SCRIPT.with_borrow_mut(|script| script.actions.insert(step.into(), Box::new(action)));
}

/// Runs `action` inside every hook of an actor or component that has a context.
pub fn on_every_hook(action: fn(&mut AnyContext)) {
    SCRIPT.with_borrow_mut(|script| script.everywhere = Some(action));
}

pub fn on_subsystem(step: &str, action: impl FnOnce(&mut Stage) + 'static) {
    SCRIPT.with_borrow_mut(|it| it.subsystem_actions.insert(step.into(), Box::new(action)));
}

/// Panics with `boom in {step}` the next time that `step` is recorded.
pub fn panic_at(step: &str) {
    SCRIPT.with_borrow_mut(|script| script.panics.insert(step.into()));
}

/// Has `who` answer no in `is_ready_for_finish_destroy` and `should_create`, or yes again.
pub fn set_refusing(who: &str, refusing: bool) {
    SCRIPT.with_borrow_mut(|script| match refusing {
        true => script.refusing.insert(who.into()),
        false => script.refusing.remove(who),
    });
}

pub fn agrees(who: &str) -> bool {
    SCRIPT.with_borrow(|script| !script.refusing.contains(who))
}

pub fn hook(who: &str, hook: &str, ctx: &mut AnyContext) {
    let step = format!("{who}:{hook}");
    log(&step);
    if let Some(action) = SCRIPT.with_borrow_mut(|script| script.actions.remove(&step)) {
        action(ctx);
    }
    if let Some(action) = SCRIPT.with_borrow(|script| script.everywhere) {
        action(ctx);
    }
}

pub fn subsystem_hook(who: &str, hook: &str, stage: &mut Stage) {
    let step = format!("{who}:{hook}");
    log(&step);
    if let Some(action) = SCRIPT.with_borrow_mut(|it| it.subsystem_actions.remove(&step)) {
        action(stage);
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

/// The messages of the faults that have not been taken.
pub fn faults(world: &mut World) -> Vec<String> {
    messages(&world.take_faults())
}

pub fn messages(faults: &[Fault]) -> Vec<String> {
    faults.iter().map(Fault::to_string).collect()
}

/// The message of the panic that must come out of `code`.
#[track_caller]
pub fn panic_of<R>(code: impl FnOnce() -> R) -> String {
    let payload = catch_unwind(AssertUnwindSafe(code)).err();
    *payload.expect("no panic came").downcast().unwrap()
}

fn construct_next() -> String {
    let who = SCRIPT.with_borrow(|script| script.next.clone());
    log(format!("{who}:new"));
    who
}

/// An actor without components.
#[derive(Actor)]
pub struct Bare {
    who: String,
}

impl Default for Bare {
    fn default() -> Self {
        let who = construct_next();
        Self { who }
    }
}

/// An actor `a` with the declared components `a.x`, and `a.y0` and `a.y1` in an array.
#[derive(Actor)]
pub struct Rig {
    who: String,
    #[component]
    pub x: Part,
    #[component]
    pub y: [Part; 2],
}

impl Default for Rig {
    fn default() -> Self {
        let who = construct_next();
        let [x, y0, y1] = ["x", "y0", "y1"].map(|field| part(&format!("{who}.{field}")));
        let y = [y0, y1];
        Self { who, x, y }
    }
}

pub fn bare(name: &str) -> impl Spawn<Actor = Bare> + use<> {
    SCRIPT.with_borrow_mut(|script| script.next = name.into());
    Bare::builder().named(name.to_owned())
}

/// Its builder's values are recorded as the step `values`.
pub fn rig(name: &str) -> impl Spawn<Actor = Rig> + use<> {
    SCRIPT.with_borrow_mut(|script| script.next = name.into());
    let builder = Rig::builder().named(name.to_owned());
    builder.with(|rig| log(format!("{}:values", rig.who)))
}

/// The spawn of `rig("a")` into a playing world that records events.
pub const RIG_IN: &str =
    "a:new a.x,a.y0,a.y1:on_register a:post_actor_created,values,on_construction
    a:pre_initialize a.x,a.y0,a.y1:initialize a:post_initialize event:ActorSpawned
    a.x,a.y0,a.y1:begin_play a:begin_play";

/// Its destroy.
pub const RIG_OUT: &str = "a:end_play(Destroyed) event:EndedPlay a.y1,a.y0,a.x:end_play(Destroyed)
    a.y1,a.y0,a.x:uninitialize a:destroyed event:ActorDestroyed a.y1,a.y0,a.x:on_unregister";

/// Its collection. Rust drops fields in order of declaration.
pub const RIG_COLLECTED: &str = "a,a.y1,a.y0,a.x:begin_destroy a,a.y1,a.y0,a.x:is_ready
    a,a.y1,a.y0,a.x:finish_destroy a,a.x,a.y0,a.y1:drop";

/// The hooks of a spawn of `bare(who)` into a playing world.
pub fn bare_in(who: &str) -> String {
    format!(
        "{who}:new,post_actor_created,on_construction,pre_initialize,post_initialize,begin_play"
    )
}

/// The steps of [`RIG_IN`] up to `last`, and then those of [`RIG_OUT`] that pair up with them.
pub fn rig_cut_short_after(last: &str) -> Vec<String> {
    let mut order = steps(RIG_IN);
    order.truncate(order.iter().position(|step| step == last).unwrap() + 1);
    let mut out = steps(RIG_OUT);
    out.retain(|step| {
        let way_in = match step.split_once(':').unwrap() {
            (who, "end_play(Destroyed)") => format!("{who}:begin_play"),
            (who, "uninitialize") => format!("{who}:initialize"),
            (who, "on_unregister") => format!("{who}:on_register"),
            (_, "EndedPlay") => "a:begin_play".into(),
            _ => return true,
        };
        order.contains(&way_in)
    });
    [order, out].concat()
}

#[derive(Component, Default)]
pub struct Part {
    pub who: String,
}

pub fn part(who: &str) -> Part {
    Part { who: who.into() }
}

macro_rules! record_hooks {
    ($hooks:ident for $class:ident, $context:ident: $($method:ident = $step:literal),*) => {
        impl $hooks for $class {
            $(fn $method(&mut self, ctx: &mut $context<Self>) {
                hook(&self.who, $step, ctx);
            })*

            fn begin_play(&mut self, ctx: &mut $context<Self>) {
                hook(&self.who, "begin_play", ctx);
            }

            fn tick(&mut self, ctx: &mut $context<Self>, _: f32) {
                hook(&self.who, "tick", ctx);
            }

            fn end_play(&mut self, ctx: &mut $context<Self>, reason: EndPlayReason) {
                hook(&self.who, &format!("end_play({reason:?})"), ctx);
            }

            fn begin_destroy(&mut self, _: &mut DestroyContext) {
                log(format!("{}:begin_destroy", self.who));
            }

            fn is_ready_for_finish_destroy(&mut self, _: &mut DestroyContext) -> bool {
                log(format!("{}:is_ready", self.who));
                agrees(&self.who)
            }

            fn finish_destroy(&mut self, _: &mut DestroyContext) {
                log(format!("{}:finish_destroy", self.who));
            }
        }

        impl Drop for $class {
            fn drop(&mut self) {
                log(format!("{}:drop", self.who));
            }
        }
    };
    (actor $class:ident) => {
        record_hooks!(ActorHooks for $class, ActorContext:
            post_actor_created = "post_actor_created",
            on_construction = "on_construction",
            pre_initialize_components = "pre_initialize",
            post_initialize_components = "post_initialize",
            destroyed = "destroyed"
        );
    };
}

pub(crate) use record_hooks;

record_hooks!(actor Bare);
record_hooks!(actor Rig);
record_hooks!(ComponentHooks for Part, ComponentContext:
    on_register = "on_register",
    initialize_component = "initialize",
    uninitialize_component = "uninitialize",
    on_unregister = "on_unregister"
);

/// An event.
pub struct Ping;

/// Records its drop, as something that a closure or the world holds.
pub struct Token(pub &'static str);

impl Drop for Token {
    fn drop(&mut self) {
        log(format!("{}:drop", self.0));
    }
}

impl Token {
    pub fn used(&self) {
        log(format!("{}:used", self.0));
    }
}
