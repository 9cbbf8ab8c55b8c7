//! Reaching actors through a trait.

use lifecycle_core::prelude::*;

use crate::support::*;

trait Target {
    fn hits(&self) -> u32;
    fn hit(&mut self, ctx: &mut AnyContext);
}

#[derive(Actor, Default)]
#[actor(implements(Target))]
struct Dummy {
    hits: u32,
}
impl ActorHooks for Dummy {}

impl Dummy {
    fn flash(&mut self, ctx: &mut ActorContext<Self>) {
        ctx.set_timer(Timer::after(1.0), |dummy, ctx| {
            log!("{} flashes {}", name(ctx), dummy.hits)
        });
    }
}

impl Target for Dummy {
    fn hits(&self) -> u32 {
        self.hits
    }

    fn hit(&mut self, ctx: &mut AnyContext) {
        self.hits += 1;
        log!("{} is hit", name(ctx));
        self.flash(ctx.typed(self));
    }
}

#[derive(Component, Default)]
#[component(implements(Target))]
struct Shield;
impl ComponentHooks for Shield {}

impl Target for Shield {
    fn hits(&self) -> u32 {
        99
    }

    fn hit(&mut self, ctx: &mut AnyContext) {
        log!("the shield of {} is hit", name(ctx));
    }
}

ticking_actor!(Guard { shield: Shield });

#[test]
fn an_interface_method_reaches_its_typed_context() {
    let mut world = playing();
    let dummy = world.spawn(Dummy::builder().named("dummy"));
    assert_eq!(
        world.call_as::<dyn Target, _>(dummy, |it, ctx| it.hit(ctx)),
        Ok(())
    );
    assert_eq!(world.get_as::<dyn Target>(dummy).map(Target::hits), Ok(1));
    world.tick(1.0);
    assert_eq!(logged(), ["dummy is hit", "dummy flashes 1"]);
    assert_eq!(world.take_faults(), []);
}

#[test]
fn typed_with_a_value_of_another_class_is_a_fault() {
    let mut world = playing();
    let [puppet] = puppets(&mut world, ["puppet"]);
    act(&mut world, puppet, |ctx| {
        Dummy::default().flash(ctx.typed(&Dummy::default()))
    });
    assert_eq!(frame(&mut world, 1.0), NOTHING);
    assert!(matches!(
        world.take_faults()[..],
        [Fault::WrongContext {
            actual: "Puppet",
            ..
        }]
    ));
}

#[test]
fn actors_and_their_declared_or_added_components_answer() {
    let mut world = playing();
    let dummy = world.spawn(Dummy::builder().named("dummy"));
    let guard = world.spawn(Guard::builder().named("guard"));
    let [armed, bare] = puppets(&mut world, ["armed", "bare"]);
    act(&mut world, armed, |ctx| ctx.add_component(Shield));
    let all: Vec<_> = world
        .iter_as::<dyn Target>()
        .map(|(id, it)| (id, it.hits()))
        .collect();
    assert_eq!(all, [(dummy.id(), 0), (guard.id(), 99), (armed.id(), 99)]);
    world.for_each_as::<dyn Target>(|it, ctx| {
        it.hit(ctx);
        ctx.spawn(Guard::builder());
    });
    assert_eq!(
        logged(),
        [
            "dummy is hit",
            "the shield of guard is hit",
            "the shield of armed is hit"
        ]
    );
    assert!(matches!(
        world.get_as::<dyn Target>(bare),
        Err(AccessError::NoInterface(_))
    ));
    assert!(!world.send_as::<dyn Target>(bare, |it, ctx| it.hit(ctx)));
}

#[test]
fn send_as_waits_for_a_busy_actor_and_the_rest_pass_it_over() {
    let mut world = playing();
    let guard = world.spawn(Guard::builder().named("guard"));
    act(&mut world, guard, |ctx| {
        assert!(ctx.send_as::<dyn Target>(guard, |it, ctx| it.hit(ctx)));
        ctx.for_each_as::<dyn Target>(|it, ctx| it.hit(ctx));
        log!(
            "{:?}",
            ctx.call_as::<dyn Target, _>(guard, |it, ctx| it.hit(ctx))
        );
        log!("{}", ctx.iter_as::<dyn Target>().count());
    });
    assert_eq!(logged(), ["Err(Busy)", "0", "the shield of guard is hit"]);
}
