//! Classes whose every hook logs itself and then does what the tape says.

use lifecycle_core::prelude::*;

use super::own::{construct, hook, register};
use super::state::{Tag, in_hook, log, maybe_panic, next_is, state};
use crate::log::{Entry, Hook, Millis, Reason, Type, Who};
use crate::program::Kind;

/// An actor or a component.
pub trait Puppet {
    fn who(&self) -> Who;
    /// The actor, which a component that was loaded or copied onto it does not know.
    fn actor(&self) -> Option<Who>;
    fn references(&self) -> (ActorId, Gc<Node>);
    fn peer(&mut self) -> &mut ActorId;
    fn held(&mut self) -> &mut Gc<Node>;
    /// Puts the value's number into its `source`, so that a save or a copy of it can name it.
    fn sign(&mut self);
}

macro_rules! puppet {
    ($class:ident, |$this:ident| $actor:expr) => {
        impl Puppet for $class {
            fn who(&self) -> Who {
                self.tag.who()
            }

            fn actor(&self) -> Option<Who> {
                let $this = self;
                $actor
            }

            fn references(&self) -> (ActorId, Gc<Node>) {
                (self.peer, self.held)
            }

            fn peer(&mut self) -> &mut ActorId {
                &mut self.peer
            }

            fn held(&mut self) -> &mut Gc<Node> {
                &mut self.held
            }

            fn sign(&mut self) {
                sign(&mut self.source, self.tag.who());
            }
        }
    };
}

fn sign(source: &mut Option<Who>, who: Who) {
    if !state(|it| it.is_off_the_record) {
        *source = Some(who);
    }
}

/// The hook of a tick of `dt` seconds.
pub fn tick(dt: f32) -> Hook {
    Hook::Tick((dt * 1000.0) as Millis)
}

macro_rules! hooks {
    ($context:ident: $($method:ident => $hook:ident),*) => {
        $(fn $method(&mut self, ctx: &mut $context<Self>) {
            hook(self, ctx, Hook::$hook);
        })*

        fn tick(&mut self, ctx: &mut $context<Self>, dt: f32) {
            hook(self, ctx, tick(dt));
        }

        fn end_play(&mut self, ctx: &mut $context<Self>, reason: EndPlayReason) {
            hook(self, ctx, Hook::EndPlay(translate(reason, ctx.world_kind())));
        }

        hooks!();
    };
    () => {
        fn post_duplicate(&mut self, _: &mut DuplicateContext) {
            in_hook(self.tag.who(), Hook::PostDuplicate, maybe_panic);
        }

        fn post_load(&mut self, _: &mut LoadContext) -> Result<(), LoadError> {
            if let Some(source) = self.source {
                log(Entry::Restored(self.tag.who(), source));
            }
            sign(&mut self.source, self.tag.who());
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

fn translate(reason: EndPlayReason, world: WorldKind) -> Reason {
    match reason {
        EndPlayReason::Destroyed => Reason::Destroyed,
        EndPlayReason::LevelTransition => Reason::LevelTransition,
        EndPlayReason::RemovedFromWorld => Reason::RemovedFromWorld,
        EndPlayReason::Quit if world == WorldKind::Game => Reason::Quit,
        EndPlayReason::EndPlayInEditor if world == WorldKind::PlayInEditor => Reason::Quit,
        other => panic!("{other:?} in a world of the kind {world:?}"),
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
    ($(#[$($attribute:tt)*])* $class:ident { $($part:ident: $kind:ident),* }) => {
        #[derive(Actor)]
        $(#[$($attribute)*])*
        pub struct $class {
            tag: Tag,
            #[property]
            source: Option<Who>,
            #[property]
            peer: ActorId,
            #[property]
            held: Gc<Node>,
            /// What each run of `on_construction` makes, before it turns to the tape.
            #[property]
            plan: u8,
            /// Whether `held` comes from one of the program's level files.
            #[property]
            holds_from_file: bool,
            $(#[component] $part: $kind,)*
        }

        impl Default for $class {
            fn default() -> Self {
                maybe_panic();
                let tag = Tag::new(Type::$class);
                $(let $part = $kind::of(Some(tag.who()));)*
                log(Entry::Declared(tag.who(), vec![$($part.who()),*]));
                Self {
                    tag,
                    source: None,
                    peer: ActorId::default(),
                    held: Gc::default(),
                    plan: 0,
                    holds_from_file: false,
                    $($part),*
                }
            }
        }

        puppet!($class, |this| Some(this.who()));

        impl ActorHooks for $class {
            fn post_actor_created(&mut self, ctx: &mut ActorContext<Self>) {
                self.plan = state(|it| std::mem::take(&mut it.next_plan));
                hook(self, ctx, Hook::Created);
            }

            fn on_construction(&mut self, ctx: &mut ActorContext<Self>) {
                if std::mem::take(&mut self.holds_from_file) {
                    note_loaded(self.who(), self.held, ctx);
                }
                let plan = self.plan;
                construct(self, ctx, plan);
            }

            hooks!(ActorContext:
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
    Rig { front: Part, back: Part }
}

actor! {
    /// A lone component is lent in another way than one of several. By name it would tick first.
    #[actor(tick_after(Rig))]
    Lamp { bulb: Part }
}

actor! {
    #[actor(tick_interval = 0.5)]
    Valve { wheel: Part, gauge: Gauge }
}

actor! {
    #[actor(tick_group = PostPhysics)]
    Anchor { chain: Part }
}

actor! {
    #[actor(tick_group = PostUpdateWork, tick_when_paused)]
    Beacon { bulb: Part, sensor: Sensor }
}

/// Tells the checker of the object that a level file gave to an actor.
fn note_loaded(actor: Who, held: Gc<Node>, stage: &Stage) {
    match stage.object(held) {
        Ok(node) => {
            log(Entry::Loaded(actor, node.tag.who()));
            state(|it| it.objects.push((node.tag.who(), held)));
        }
        Err(error) => log(Entry::Wrong(format!("{actor} lost its object: {error}"))),
    }
}

macro_rules! component {
    ($(#[$($attribute:tt)*])* $class:ident) => {
        #[derive(Component)]
        $(#[$($attribute)*])*
        pub struct $class {
            tag: Tag,
            actor: Option<Who>,
            #[property]
            source: Option<Who>,
            #[property]
            peer: ActorId,
            #[property]
            held: Gc<Node>,
        }

        impl $class {
            pub fn of(actor: Option<Who>) -> Self {
                Self {
                    tag: Tag::new(Type::$class),
                    actor,
                    source: None,
                    peer: ActorId::default(),
                    held: Gc::default(),
                }
            }
        }

        impl Default for $class {
            fn default() -> Self {
                let part = Self::of(None);
                log(Entry::Blank(part.who()));
                part
            }
        }

        puppet!($class, |this| this.actor);

        impl ComponentHooks for $class {
            fn on_register(&mut self, ctx: &mut ComponentContext<Self>) {
                if let Some(listed) = self.source.filter(|&it| it != self.who()) {
                    log(Entry::TookOver(self.who(), listed));
                }
                let known = (self.who(), ctx.component_id());
                // Declared components are targets now and then, to see their removal refused.
                if state(|it| it.placed.contains_key(&ctx.id())) {
                    state(|it| it.components.push(known));
                }
                register(self, ctx, Type::$class == Type::Gauge);
            }

            hooks!(ComponentContext:
                initialize_component => Initialize,
                begin_play => BeginPlay,
                uninitialize_component => Uninitialize,
                on_unregister => Unregister
            );
        }
    };
}

component! {
    /// It ticks right after its actor.
    Part
}

component! {
    /// Its `on_register` adds a `Part`.
    #[component(tick_group = DuringPhysics, tick_interval = 0.375)]
    Gauge
}

component! {
    /// It ticks at the end of its actor's group.
    #[component(tick_after(Lamp), tick_when_paused)]
    Sensor
}

#[derive(Object)]
pub struct Node {
    pub tag: Tag,
    #[property]
    pub source: Option<Who>,
    #[property]
    pub peer: ActorId,
    #[property]
    pub next: Vec<Gc<Node>>,
}

impl Default for Node {
    fn default() -> Self {
        Self {
            tag: Tag::new(Type::Node),
            source: None,
            peer: ActorId::default(),
            next: Vec::new(),
        }
    }
}

impl ObjectHooks for Node {
    hooks!();
}
