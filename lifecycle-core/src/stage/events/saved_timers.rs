//! Tells which timers run a method of `saved_timers(..)`, and makes their handlers anew.

use std::any::{Any, TypeId};

use super::timers::TimerHandler;
use crate::reflect::{Class, Reflect, SavedTimer};
use crate::stage::class::Kind;
use crate::stage::dispatch::Callee;
use crate::stage::{Stage, State};

/// A method that can handle a timer of the class `T`, with an error message about
/// `saved_timers(..)`.
#[diagnostic::on_unimplemented(
    message = "this method of `{T}` cannot handle a timer",
    label = "has the wrong signature",
    note = "a method in `saved_timers(..)` takes `&mut self` and `&mut {Context}`, and returns nothing"
)]
pub trait TimerMethod<T, Context: ?Sized>: Sync + 'static {
    /// Calls the method.
    fn run(&self, this: &mut T, ctx: &mut Context);
}

#[diagnostic::do_not_recommend]
impl<T, Context: ?Sized, F> TimerMethod<T, Context> for F
where
    F: Fn(&mut T, &mut Context) + Sync + 'static,
{
    fn run(&self, this: &mut T, ctx: &mut Context) {
        self(this, ctx);
    }
}

/// What [`SavedTimer::make_handler`] holds.
struct MakeHandler(fn(&'static dyn Any) -> TimerHandler);

/// An entry of `saved_timers(..)`.
#[track_caller]
pub const fn saved_timer<T, F>(name: &'static str, method: &'static F) -> SavedTimer
where
    T: Reflect<__Kind: Kind<T>>,
    F: TimerMethod<T, <T::__Kind as Kind<T>>::Context>,
{
    // All `fn` pointers of one signature have the same type, so they could not be told apart.
    assert!(
        size_of::<F>() == 0,
        "`saved_timers(..)` takes methods, not constants; list the method itself"
    );
    SavedTimer {
        name,
        method_type: TypeId::of::<F>(),
        method,
        make_handler: const { &MakeHandler(make_handler::<T, F>) },
    }
}

fn make_handler<T, F>(method: &'static dyn Any) -> TimerHandler
where
    T: Reflect<__Kind: Kind<T>>,
    F: TimerMethod<T, <T::__Kind as Kind<T>>::Context>,
{
    let method: &F = method.downcast_ref().expect("`saved_timer` pairs the two");
    Box::new(move |value, core| {
        if let Some(value) = value.downcast_mut() {
            method.run(value, T::__Kind::context(Stage::of_mut(core)));
        }
    })
}

/// A new handler that runs the method at this position in the class's `saved_timers(..)`.
pub(super) fn listed_handler(class: &'static Class, method: usize) -> TimerHandler {
    let entry = &class.saved_timers()[method];
    let make: &dyn Any = entry.make_handler;
    let MakeHandler(make) = make.downcast_ref().expect("`saved_timer` made the entry");
    make(entry.method)
}

impl State {
    /// The position of the handler with this type in the `saved_timers(..)` of the callee's class.
    pub(in crate::stage) fn listed_method(
        &self,
        callee: Option<Callee>,
        handler: TypeId,
    ) -> Option<u16> {
        let listed = self.class_of_callee(callee?)?.saved_timers();
        let position = listed.iter().position(|it| it.method_type == handler)?;
        position.try_into().ok()
    }
}

#[cfg(test)]
mod tests {
    use super::listed_handler;
    use crate::prelude::*;
    use crate::stage::CoreOf;
    use crate::stage::class::callee_of;

    /// The listed method of each timer, in order of setting.
    fn methods(world: &World) -> Vec<Option<u16>> {
        let timers = &world.core().state.timers;
        let mut queue: Vec<_> = timers.queue.iter().map(|it| it.0).collect();
        queue.sort_by_key(|&(_, serial, _)| serial);
        queue.iter().map(|it| timers.entries[it.2].method).collect()
    }

    /// Gives a class its methods. Its hook sets a timer with each kind of handler, and then one
    /// with a handler that was made anew.
    macro_rules! timed {
        ($class:ident, $hooks:ident::$hook:ident, $context:ident) => {
            impl<const N: u32> $class<N> {
                fn first(&mut self, _: &mut $context<Self>) {}

                fn second(&mut self, _: &mut $context<Self>) {
                    self.count += N;
                }

                fn unlisted(&mut self, _: &mut $context<Self>) {}
            }

            impl<const N: u32> $hooks for $class<N> {
                fn $hook(&mut self, ctx: &mut $context<Self>) {
                    let never = Timer::after(100.0);
                    ctx.set_timer(never, Self::second);
                    ctx.set_timer(never, Self::first);
                    ctx.set_timer(never, Self::unlisted);
                    ctx.set_timer(never, |this, ctx| this.first(ctx));
                    ctx.set_timer(never, Self::first as fn(&mut Self, &mut $context<Self>));

                    let callee = callee_of(ctx);
                    let handler = listed_handler(Self::CLASS, 1);
                    ctx.core_mut()
                        .set_timer(callee, Timer::every(1.0), handler, Some(1));
                }
            }
        };
    }

    const EXPECTED: [Option<u16>; 6] = [Some(1), Some(0), None, None, None, Some(1)];

    #[derive(Actor, Default)]
    #[actor(crate = crate, saved_timers(first, second))]
    struct Clock<const N: u32> {
        count: u32,
    }
    timed!(Clock, ActorHooks::begin_play, ActorContext);

    #[derive(Component, Default)]
    #[component(crate = crate, saved_timers(first, second))]
    struct Bell<const N: u32> {
        count: u32,
    }
    timed!(Bell, ComponentHooks::begin_play, ComponentContext);

    #[derive(Subsystem, Default)]
    #[subsystem(crate = crate, saved_timers(first, second))]
    struct Calendar<const N: u32> {
        count: u32,
    }
    timed!(Calendar, SubsystemHooks::initialize, SubsystemContext);

    #[derive(Actor, Default)]
    #[actor(crate = crate)]
    struct Tower {
        #[component]
        bell: Bell<3>,
    }
    impl ActorHooks for Tower {}

    #[test]
    fn an_actors_listed_methods_are_recognised_and_made_anew() {
        let mut world = World::new();
        world.begin_play();
        let clock = world.spawn(Clock::<2>::builder());
        world.tick(2.0);
        assert_eq!(methods(&world), EXPECTED);
        assert_eq!(world.get(clock).unwrap().count, 4);
    }

    #[test]
    fn so_are_those_of_declared_and_added_components() {
        let mut world = World::new();
        world.begin_play();
        let tower = world.spawn(Tower::builder());
        let added = world.call(tower, |_, ctx| ctx.add_component(Bell::<5>::default()));
        assert!(added.is_ok());
        world.tick(2.0);
        assert_eq!(methods(&world), [EXPECTED, EXPECTED].concat());
        assert_eq!(world.get(tower).unwrap().bell.count, 6);
    }

    #[test]
    fn so_are_those_of_a_subsystem() {
        let mut registry = ClassRegistry::new();
        registry.add::<Calendar<7>>();
        let mut world = World::builder().registry(registry).build();
        world.begin_play();
        world.tick(2.0);
        assert_eq!(methods(&world), EXPECTED);
        assert_eq!(world.subsystem::<Calendar<7>>().unwrap().count, 14);
    }
}
