//! A value of any class, behind one trait object.

use std::any::Any;

use super::context::{ActorContext, ComponentContext, DuplicateContext, SubsystemContext, Typed};
use super::derived::{
    Actor, Component, ComponentField, ComponentSlice, ComponentVisitor, Object, Subsystem,
};
use super::hook::{EndPlayReason, Hook};
use super::vtable::ClassVtable;
use crate::reflect::{Class, LoadContext, LoadError, Member, Properties, Reflect};
use crate::stage::Stage;
use crate::stage::gc::DestroyContext;
use crate::stage::tick::interval_of;
use crate::storage::{Erase, RowFiller};

/// One hook to run, with the arguments of those that take any.
#[derive(Clone, Copy)]
pub struct HookCall {
    hook: Hook,
    dt: f32,
    reason: EndPlayReason,
}

impl HookCall {
    #[inline]
    pub(crate) fn hook(self) -> Hook {
        self.hook
    }

    #[inline]
    pub(crate) fn tick(dt: f32) -> Self {
        Self {
            dt,
            ..Hook::Tick.into()
        }
    }

    /// A hook of the way out. Only `end_play` reads `reason`.
    #[inline]
    pub(crate) fn ending(hook: Hook, reason: EndPlayReason) -> Self {
        Self {
            reason,
            ..hook.into()
        }
    }
}

impl From<Hook> for HookCall {
    #[inline]
    fn from(hook: Hook) -> Self {
        Self {
            hook,
            dt: 0.0,
            reason: EndPlayReason::Destroyed,
        }
    }
}

/// The hooks of a load, which get no stage.
pub enum LoadHook<'a> {
    PostDuplicate(&'a mut DuplicateContext),
    PostLoad(&'a mut LoadContext),
}

/// An actor, component, object or subsystem of any class.
pub trait Instance: Properties + Send {
    /// Runs a hook. Returns its answer, or `true` if it gives none.
    fn run(&mut self, call: HookCall, stage: &mut Stage) -> bool;
    /// Runs `tick`, without the choice among hooks that a virtual call of `run` has to make.
    fn run_tick(&mut self, stage: &mut Stage, dt: f32);
    /// Runs `post_property_changed`, whose argument a [`HookCall`] cannot hold.
    fn run_property_changed(&mut self, stage: &mut Stage, path: &str);
    /// Runs `draw_gizmos`.
    #[cfg(feature = "ui")]
    fn run_draw(&self, gizmos: &mut super::Gizmos);
    /// Runs a hook of a load.
    fn run_load(&mut self, hook: LoadHook<'_>) -> Result<(), LoadError>;
    /// The `#[component]` field at `index`.
    fn component_field(&self, index: usize) -> Option<&dyn ComponentSlice>;
    /// Yields every declared component.
    fn split<'a>(&'a mut self, visit: &mut dyn FnMut(&'a mut dyn Instance));
    /// Puts every declared component into a row of siblings.
    fn put_components<'a>(&'a mut self, row: &mut RowFiller<'a, '_, dyn Instance>);
    /// Its class's `tick_interval` in nanoseconds, as a constant.
    fn tick_interval(&self) -> Option<u64>;
    /// Itself as the trait object.
    fn as_instance(&mut self) -> &mut dyn Instance;
}

impl dyn Instance {
    #[inline]
    pub(crate) fn downcast<T: 'static>(&self) -> Option<&T> {
        (self as &dyn Any).downcast_ref()
    }

    #[inline]
    pub(crate) fn downcast_mut<T: 'static>(&mut self) -> Option<&mut T> {
        (self as &mut dyn Any).downcast_mut()
    }

    /// The declared component at `index`, counting each element of an array.
    #[inline]
    pub(crate) fn declared_mut(&mut self, index: usize) -> Option<&mut dyn Instance> {
        let mut seen = 0;
        let mut found = None;
        self.split(&mut |component| {
            if seen == index {
                found = Some(component);
            }
            seen += 1;
        });
        found
    }
}

impl<T: Reflect<__Kind: Kind<T>> + Send> Instance for T {
    #[inline(always)]
    fn run(&mut self, call: HookCall, stage: &mut Stage) -> bool {
        T::__Kind::run(self, call, stage)
    }

    #[inline(always)]
    fn run_tick(&mut self, stage: &mut Stage, dt: f32) {
        T::__Kind::run(self, HookCall::tick(dt), stage);
    }

    fn run_property_changed(&mut self, stage: &mut Stage, path: &str) {
        T::__Kind::run_property_changed(self, stage, path);
    }

    #[cfg(feature = "ui")]
    fn run_draw(&self, gizmos: &mut super::Gizmos) {
        T::__Kind::run_draw(self, gizmos);
    }

    fn run_load(&mut self, hook: LoadHook<'_>) -> Result<(), LoadError> {
        T::__Kind::run_load(self, hook)
    }

    fn component_field(&self, index: usize) -> Option<&dyn ComponentSlice> {
        T::__Kind::component_field(self, index)
    }

    #[inline]
    fn split<'a>(&'a mut self, visit: &mut dyn FnMut(&'a mut dyn Instance)) {
        T::__Kind::visit_components(self, &mut Splitter(visit));
    }

    fn put_components<'a>(&'a mut self, row: &mut RowFiller<'a, '_, dyn Instance>) {
        T::__Kind::visit_components(self, row);
    }

    #[inline(always)]
    fn tick_interval(&self) -> Option<u64> {
        const { interval_of(T::CLASS) }
    }

    #[inline(always)]
    fn as_instance(&mut self) -> &mut dyn Instance {
        self
    }
}

impl<T: Instance> Erase<T> for dyn Instance {
    fn erase(value: &T) -> &Self {
        value
    }

    fn erase_mut(value: &mut T) -> &mut Self {
        value
    }
}

/// Routes [`Instance`] to the hook trait of one derive. Blanket impls for the derives' own traits
/// would overlap.
pub trait Kind<T> {
    /// The context that its hooks get.
    type Context: ?Sized;

    /// Views the stage as that context.
    fn context(stage: &mut Stage) -> &mut Self::Context;
    /// See [`Instance::run`].
    fn run(value: &mut T, call: HookCall, stage: &mut Stage) -> bool;
    /// See [`Instance::run_property_changed`].
    fn run_property_changed(_: &mut T, _: &mut Stage, _path: &str) {}

    /// Runs `draw_gizmos`.
    fn run_draw(_: &T, _: &mut super::Gizmos) {}

    /// See [`Instance::run_load`].
    fn run_load(_: &mut T, _: LoadHook<'_>) -> Result<(), LoadError> {
        Ok(())
    }

    /// See [`Instance::component_field`].
    fn component_field(_: &T, _index: usize) -> Option<&dyn ComponentSlice> {
        None
    }

    /// Hands each `#[component]` field to `visitor`.
    fn visit_components<'a>(_: &'a mut T, _visitor: &mut impl ComponentVisitor<'a>) {}
}

/// The `Kind` of `#[derive(Actor)]`.
pub struct ActorKind;

/// The `Kind` of `#[derive(Component)]`.
pub struct ComponentKind;

/// The `Kind` of `#[derive(Subsystem)]`.
pub struct SubsystemKind;

/// The `Kind` of `#[derive(Object)]`.
pub struct ObjectKind;

/// [`Kind::run_load`], for each of the three traits that declare those hooks.
macro_rules! run_load {
    () => {
        #[inline]
        fn run_load(value: &mut T, hook: LoadHook<'_>) -> Result<(), LoadError> {
            match hook {
                LoadHook::PostDuplicate(copy) => value.post_duplicate(copy),
                LoadHook::PostLoad(load) => value.post_load(load)?,
            }
            Ok(())
        }
    };
}

/// Runs `$call` if it is one of the collector's hooks, which three traits declare.
macro_rules! run_collected {
    ($value:ident, $call:ident, $stage:ident) => {
        match $call.hook {
            Hook::BeginDestroy => $value.begin_destroy(DestroyContext::of($stage)),
            Hook::IsReadyForFinishDestroy => {
                return $value.is_ready_for_finish_destroy(DestroyContext::of($stage));
            }
            Hook::FinishDestroy => $value.finish_destroy(DestroyContext::of($stage)),
            _ => {}
        }
    };
}

impl<T: Actor> Kind<T> for ActorKind {
    type Context = ActorContext<T>;

    fn run_draw(value: &T, gizmos: &mut super::Gizmos) {
        value.draw_gizmos(gizmos);
    }

    run_load!();

    #[inline]
    fn context(stage: &mut Stage) -> &mut Self::Context {
        Typed::__view(stage)
    }

    #[inline(always)]
    fn run(actor: &mut T, call: HookCall, stage: &mut Stage) -> bool {
        let ctx = Typed::__view(stage);
        match call.hook {
            Hook::PostActorCreated => actor.post_actor_created(ctx),
            Hook::OnConstruction => actor.on_construction(ctx),
            Hook::PreInitializeComponents => actor.pre_initialize_components(ctx),
            Hook::PostInitializeComponents => actor.post_initialize_components(ctx),
            Hook::BeginPlay => actor.begin_play(ctx),
            Hook::Tick => actor.tick(ctx, call.dt),
            Hook::PostSeamlessTravel => actor.post_seamless_travel(ctx),
            Hook::EndPlay => actor.end_play(ctx, call.reason),
            Hook::Destroyed => actor.destroyed(ctx),
            _ => run_collected!(actor, call, stage),
        }
        true
    }

    fn run_property_changed(actor: &mut T, stage: &mut Stage, path: &str) {
        actor.post_property_changed(Typed::__view(stage), path);
    }

    #[inline]
    fn component_field(actor: &T, index: usize) -> Option<&dyn ComponentSlice> {
        actor.__component_field(index)
    }

    #[inline]
    fn visit_components<'a>(actor: &'a mut T, visitor: &mut impl ComponentVisitor<'a>) {
        actor.__visit_components(visitor);
    }
}

/// Passes each declared component to a closure, for [`Instance::split`].
struct Splitter<'a, 'f>(&'f mut dyn FnMut(&'a mut dyn Instance));

impl<'a> ComponentVisitor<'a> for Splitter<'a, '_> {
    #[inline]
    fn visit<F: ComponentField>(&mut self, field: &'a mut F) {
        for component in field.elements_mut() {
            (self.0)(component);
        }
    }
}

impl<'a> ComponentVisitor<'a> for RowFiller<'a, '_, dyn Instance> {
    #[inline(always)]
    fn visit<F: ComponentField>(&mut self, field: &'a mut F) {
        for component in field.elements_mut() {
            self.put(component);
        }
    }
}

impl<T: Component> Kind<T> for ComponentKind {
    type Context = ComponentContext<T>;

    fn run_draw(value: &T, gizmos: &mut super::Gizmos) {
        value.draw_gizmos(gizmos);
    }

    run_load!();

    #[inline]
    fn context(stage: &mut Stage) -> &mut Self::Context {
        Typed::__view(stage)
    }

    #[inline(always)]
    fn run(component: &mut T, call: HookCall, stage: &mut Stage) -> bool {
        let ctx = Typed::__view(stage);
        match call.hook {
            Hook::OnRegister => component.on_register(ctx),
            Hook::InitializeComponent => component.initialize_component(ctx),
            Hook::BeginPlay => component.begin_play(ctx),
            Hook::Tick => component.tick(ctx, call.dt),
            Hook::EndPlay => component.end_play(ctx, call.reason),
            Hook::UninitializeComponent => component.uninitialize_component(ctx),
            Hook::OnUnregister => component.on_unregister(ctx),
            _ => run_collected!(component, call, stage),
        }
        true
    }

    fn run_property_changed(component: &mut T, stage: &mut Stage, path: &str) {
        component.post_property_changed(Typed::__view(stage), path);
    }
}

impl<T: Subsystem> Kind<T> for SubsystemKind {
    type Context = SubsystemContext<T>;

    #[inline]
    fn context(stage: &mut Stage) -> &mut Self::Context {
        Typed::__view(stage)
    }

    #[inline]
    fn run(subsystem: &mut T, call: HookCall, stage: &mut Stage) -> bool {
        let ctx = Typed::__view(stage);
        match call.hook {
            Hook::ShouldCreate => return subsystem.should_create(ctx),
            Hook::Initialize => subsystem.initialize(ctx),
            Hook::InitializeActorsForPlay => subsystem.initialize_actors_for_play(ctx),
            Hook::BeforeBeginPlay => subsystem.before_begin_play(ctx),
            Hook::AfterBeginPlay => subsystem.after_begin_play(ctx),
            Hook::Tick => subsystem.tick(ctx, call.dt),
            Hook::Deinitialize => subsystem.deinitialize(ctx),
            _ => {}
        }
        true
    }

    fn run_load(subsystem: &mut T, hook: LoadHook<'_>) -> Result<(), LoadError> {
        match hook {
            LoadHook::PostDuplicate(_) => Ok(()),
            LoadHook::PostLoad(load) => subsystem.post_load(load),
        }
    }
}

impl<T: Object> Kind<T> for ObjectKind {
    type Context = Stage;

    run_load!();

    #[inline]
    fn context(stage: &mut Stage) -> &mut Stage {
        stage
    }

    #[inline]
    fn run(object: &mut T, call: HookCall, stage: &mut Stage) -> bool {
        run_collected!(object, call, stage);
        true
    }
}

impl dyn Instance {
    /// A new value of any class, outside every world.
    pub(crate) fn of_class(class: &Class) -> Box<Self> {
        match ClassVtable::of(class) {
            ClassVtable::Actor(vtable) => (vtable.boxed)(),
            ClassVtable::Boxed(construct) => construct(),
        }
    }

    /// The declared component at `index`, counting each element of an array.
    pub(crate) fn declared(&self, mut index: usize) -> Option<&Self> {
        for (at, field) in self.class().components().iter().enumerate() {
            match index.checked_sub(field.array_len().unwrap_or(1)) {
                Some(further) => index = further,
                None => return self.component_field(at)?.element(index),
            }
        }
        None
    }

    /// Itself, or one of its declared components.
    pub(crate) fn own_member_mut(&mut self, member: Member) -> Option<&mut dyn Instance> {
        match member {
            Member::Itself => Some(self),
            Member::Declared(index) => self.declared_mut(index),
            Member::Added(_) => None,
        }
    }
}
