//! Classes whose every hook logs itself and then does what the tape says.

use lifecycle_core::prelude::*;

use super::own::hook;
use super::state::{Tag, in_hook, log, maybe_panic, next_is, state};
use crate::log::{Class, Entry, Hook, Reason, Who};
use crate::program::Kind;

/// An actor or a component.
pub trait Puppet {
    fn who(&self) -> Who;
    fn actor(&self) -> Who;
    fn held(&mut self) -> &mut Gc<Node>;
}

macro_rules! hooks {
    ($context:ident: $($method:ident => $hook:ident),*) => {
        $(fn $method(&mut self, ctx: &mut $context<Self>) {
            hook(self, ctx, Hook::$hook);
        })*

        fn tick(&mut self, ctx: &mut $context<Self>, _: f32) {
            hook(self, ctx, Hook::Tick);
        }

        fn end_play(&mut self, ctx: &mut $context<Self>, reason: EndPlayReason) {
            hook(self, ctx, Hook::EndPlay(translate(reason)));
        }

        hooks!();
    };
    () => {
        fn post_load(&mut self, _: &mut LoadContext) -> Result<(), LoadError> {
            in_hook(self.tag.who(), Hook::PostLoad, maybe_panic);
            Ok(())
        }

        fn begin_destroy(&mut self, _: &mut DestroyContext) {
            in_hook(self.tag.who(), Hook::BeginDestroy, maybe_panic);
        }

        fn is_ready_for_finish_destroy(&mut self, _: &mut DestroyContext) -> bool {
            is_ready(self.tag.who())
        }

        fn finish_destroy(&mut self, _: &mut DestroyContext) {
            in_hook(self.tag.who(), Hook::FinishDestroy, maybe_panic);
        }
    };
}

fn translate(reason: EndPlayReason) -> Reason {
    match reason {
        EndPlayReason::Destroyed => Reason::Destroyed,
        EndPlayReason::LevelTransition => Reason::LevelTransition,
        EndPlayReason::RemovedFromWorld => Reason::RemovedFromWorld,
        EndPlayReason::Quit => Reason::Quit,
        other => panic!("{other:?} in a game world"),
    }
}

fn is_ready(who: Who) -> bool {
    in_hook(who, Hook::IsReady, || {
        maybe_panic();
        let stalls = next_is(|kind| matches!(kind, Kind::Defer | Kind::Hold | Kind::Probe));
        if stalls {
            log(Entry::NotReady(who));
        }
        !stalls
    })
}

macro_rules! actor {
    ($(#[$doc:meta])* $class:ident { $($part:ident),* }) => {
        $(#[$doc])*
        #[derive(Actor)]
        pub struct $class {
            tag: Tag,
            #[property]
            held: Gc<Node>,
            $(#[component] $part: Part,)*
        }

        impl Default for $class {
            fn default() -> Self {
                maybe_panic();
                let tag = Tag::new(Class::Actor);
                $(let $part = Part::of(tag.who());)*
                log(Entry::Declared(tag.who(), vec![$($part.who()),*]));
                Self { tag, held: Gc::default(), $($part),* }
            }
        }

        impl Puppet for $class {
            fn who(&self) -> Who {
                self.tag.who()
            }

            fn actor(&self) -> Who {
                self.tag.who()
            }

            fn held(&mut self) -> &mut Gc<Node> {
                &mut self.held
            }
        }

        impl ActorHooks for $class {
            fn on_construction(&mut self, ctx: &mut ActorContext<Self>) {
                if ctx.own_info().origin() != Origin::Spawned {
                    note_loaded(self.who(), self.held, ctx);
                }
                hook(self, ctx, Hook::Construction);
            }

            hooks!(ActorContext:
                post_actor_created => Created,
                pre_initialize_components => PreInitialize,
                post_initialize_components => PostInitialize,
                begin_play => BeginPlay,
                post_seamless_travel => Travelled,
                destroyed => Destroyed
            );
        }
    };
}

actor! {
    /// Its components can reach each other while one of them runs.
    Rig { front, back }
}

actor! {
    /// A lone component is lent in another way than one of several.
    Lamp { bulb }
}

/// Tells the checker of the object that a level file gave to an actor.
fn note_loaded(actor: Who, held: Gc<Node>, stage: &Stage) {
    match stage.object(held) {
        Ok(node) => {
            log(Entry::Loaded(actor, node.tag.who()));
            state(|it| it.objects.push((node.tag.who(), held)));
        }
        Err(AccessError::Gone) if held.is_null() => {}
        Err(error) => log(Entry::Wrong(format!("{actor} lost its object: {error}"))),
    }
}

#[derive(Component)]
pub struct Part {
    tag: Tag,
    actor: Who,
    #[property]
    held: Gc<Node>,
}

impl Part {
    pub fn of(actor: Who) -> Self {
        let (tag, held) = (Tag::new(Class::Component), Gc::default());
        Self { tag, actor, held }
    }
}

impl Default for Part {
    fn default() -> Self {
        Self::of(Who::MAX)
    }
}

impl Puppet for Part {
    fn who(&self) -> Who {
        self.tag.who()
    }

    fn actor(&self) -> Who {
        self.actor
    }

    fn held(&mut self) -> &mut Gc<Node> {
        &mut self.held
    }
}

impl ComponentHooks for Part {
    fn on_register(&mut self, ctx: &mut ComponentContext<Self>) {
        let known = (self.who(), ctx.component_id());
        // Declared components are targets now and then, to see their removal refused.
        if state(|it| it.placed.contains_key(&ctx.id())) {
            state(|it| it.components.push(known));
        }
        hook(self, ctx, Hook::Register);
    }

    hooks!(ComponentContext:
        initialize_component => Initialize,
        begin_play => BeginPlay,
        uninitialize_component => Uninitialize,
        on_unregister => Unregister
    );
}

#[derive(Object)]
pub struct Node {
    pub tag: Tag,
    #[property]
    pub next: Vec<Gc<Node>>,
}

impl Default for Node {
    fn default() -> Self {
        let (tag, next) = (Tag::new(Class::Object), Vec::new());
        Self { tag, next }
    }
}

impl ObjectHooks for Node {
    hooks!();
}
