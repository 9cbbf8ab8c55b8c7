//! Actors whose declared components are each lent in another way, and the order of their hooks.

use std::cell::Cell;
use std::marker::PhantomData;

use lifecycle_core::__private::{
    ActorKind, Class, ComponentField, ComponentSlice, ComponentVisitor, SpawnOptions, Spawned,
    actor_class, component_field, start_spawn,
};
use lifecycle_core::prelude::*;

use crate::probe::*;

/// A class of actor. The actor is recorded as `a`, and its components as `a.0`, `a.1` and so on.
#[derive(Clone, Copy)]
pub struct Shape {
    pub class: &'static str,
    pub components: usize,
    /// Spawns one that is recorded under the given name.
    pub spawn: fn(&mut Stage, &'static str) -> Result<ActorId, SpawnError>,
    /// Sends the running actor a message that is recorded as `a:mail`.
    pub send_to_self: fn(&mut AnyContext),
}

pub const SHAPES: [Shape; 4] = [
    shape::<One>("One", 1),
    shape::<Four>("Four", 4),
    shape::<Twenty>("Twenty", 20),
    shape::<ByHand>("ByHand", 3),
];

const fn shape<T: Actor>(class: &'static str, components: usize) -> Shape {
    Shape {
        class,
        components,
        spawn: |stage, who| {
            NEXT.set((who, 0));
            let builder = Builder::<T>(SpawnOptions::new(), PhantomData).named(who);
            stage.try_spawn(builder).map(|actor| actor.id())
        },
        send_to_self: |ctx| ctx.send(ctx.cast::<T>(ctx.id()), |_, _| log("a:mail")),
    }
}

impl Shape {
    /// The components of `who` in order of declaration, and then those in `added`.
    fn parts(self, who: &str, added: &[&str]) -> Vec<String> {
        let declared = (0..self.components).map(|index| format!("{who}.{index}"));
        declared.chain(added.iter().map(|&it| it.into())).collect()
    }

    fn forward(self, who: &str, added: &[&str]) -> String {
        self.parts(who, added).join(",")
    }

    fn backward(self, who: &str, added: &[&str]) -> String {
        let mut parts = self.parts(who, added);
        parts.reverse();
        parts.join(",")
    }

    pub fn way_in(self, who: &str, added: &[&str]) -> Vec<String> {
        let parts = self.forward(who, added);
        steps(&format!(
            "{parts}:on_register {who}:post_actor_created,on_construction,pre_initialize
             {parts}:initialize {who}:post_initialize {parts}:begin_play {who}:begin_play"
        ))
    }

    pub fn ticks(self, who: &str, added: &[&str]) -> Vec<String> {
        steps(&format!("{who},{}:tick", self.forward(who, added)))
    }

    pub fn way_out(self, who: &str, added: &[&str]) -> Vec<String> {
        let parts = self.backward(who, added);
        steps(&format!(
            "{who},{parts}:end_play(Destroyed) {parts}:uninitialize {who}:destroyed
             {parts}:on_unregister"
        ))
    }

    /// One of the collector's hooks on the whole cluster.
    pub fn collector(self, hook: &str, added: &[&str]) -> Vec<String> {
        steps(&format!("a,{}:{hook}", self.backward("a", added)))
    }

    pub fn drops(self, added: &[&str]) -> Vec<String> {
        steps(&format!("a,{}:drop", self.forward("a", added)))
    }

    pub fn collected(self, added: &[&str]) -> Vec<String> {
        let hooks = ["begin_destroy", "is_ready", "finish_destroy"];
        let hooks = hooks.map(|hook| self.collector(hook, added));
        [hooks.concat(), self.drops(added)].concat()
    }
}

thread_local! {
    /// The name of the actor that is constructed next, and the number of its next component.
    static NEXT: Cell<(&'static str, usize)> = const { Cell::new(("", 0)) };
}

fn next_actor() -> String {
    NEXT.get().0.into()
}

fn next_component() -> String {
    let (actor, number) = NEXT.get();
    NEXT.set((actor, number + 1));
    format!("{actor}.{number}")
}

fn next_parts<const N: usize>() -> [Part; N] {
    std::array::from_fn(|_| part(&next_component()))
}

/// A second class of component, which an actor declares last.
#[derive(Component)]
pub struct Tail {
    #[init(next_component())]
    pub who: String,
}

/// A lone component has no siblings to keep within reach.
#[derive(Actor)]
struct One {
    #[init(next_actor())]
    who: String,
    #[component]
    tail: Tail,
}

#[derive(Actor)]
struct Four {
    #[init(next_actor())]
    who: String,
    #[component]
    #[init(part(&next_component()))]
    head: Part,
    #[component]
    #[init([])]
    none: [Part; 0],
    #[component]
    #[init(next_parts())]
    body: [Part; 2],
    #[component]
    tail: Tail,
}

/// The components from the 17th on are kept apart from the first ones.
#[derive(Actor)]
struct Twenty {
    #[init(next_actor())]
    who: String,
    #[component]
    #[init(next_parts())]
    body: [Part; 19],
    #[component]
    tail: Tail,
}

/// It does not list the types of its components, so no code is compiled for it alone.
struct ByHand {
    who: String,
    body: [Part; 2],
    tail: Tail,
}

impl Default for ByHand {
    fn default() -> Self {
        Self {
            who: next_actor(),
            body: next_parts(),
            tail: Tail::default(),
        }
    }
}

impl Reflect for ByHand {
    type __Kind = ActorKind;
    const CLASS: &'static Class = &actor_class::<Self>("ByHand")
        .components(&[
            component_field("body", "", <[Part; 2]>::UNNAMED),
            component_field("tail", "", Tail::UNNAMED),
        ])
        .build();
}

impl Actor for ByHand {
    const __COMPONENTS: usize = 3;

    fn __component_field(&self, index: usize) -> Option<&dyn ComponentSlice> {
        [self.body.erase(), self.tail.erase()].get(index).copied()
    }

    fn __visit_components<'a, V: ComponentVisitor<'a>>(&'a mut self, visitor: &mut V) {
        visitor.visit(&mut self.body);
        visitor.visit(&mut self.tail);
    }
}

/// A builder for any class, as a hand-written one has none of its own.
struct Builder<T>(SpawnOptions, PhantomData<T>);

impl<T> SpawnBuilder for Builder<T> {
    fn __options(&mut self) -> &mut SpawnOptions {
        &mut self.0
    }
}

impl<T: Actor> Spawn for Builder<T> {
    type Actor = T;

    fn __spawn(self, stage: &mut Stage) -> Spawned {
        start_spawn::<T>(stage, self.0, |_| ())
    }
}

record_hooks!(actor One);
record_hooks!(actor Four);
record_hooks!(actor Twenty);
record_hooks!(actor ByHand);
record_hooks!(ComponentHooks for Tail, ComponentContext:
    on_register = "on_register",
    initialize_component = "initialize",
    uninitialize_component = "uninitialize",
    on_unregister = "on_unregister"
);
