//! Who gets an event, and when.

use lifecycle_core::prelude::*;

use crate::support::*;

struct Ping(u32);

fn hear(_: &mut Puppet, ctx: &mut ActorContext<Puppet>, ping: &Event<Ping>) {
    log!("{} hears {}", name(ctx), ping.0);
}

#[derive(Subsystem, Default)]
struct Radio;

impl SubsystemHooks for Radio {
    fn initialize(&mut self, ctx: &mut SubsystemContext<Self>) {
        ctx.subscribe_all(|_, _, ping: &Event<Ping>| log!("radio hears {}", ping.0));
    }
}

#[test]
fn recipients_of_every_kind_are_served_in_order_of_subscription() {
    let mut world = playing();
    let [source, a, b, c] = puppets(&mut world, ["source", "a", "b", "c"]);
    act(&mut world, c, |ctx| ctx.subscribe(source, hear));
    world.observe(|ping: &Event<Ping>, _| log!("observer hears {}", ping.0));
    act(&mut world, b, |ctx| ctx.subscribe_all(hear));
    act(&mut world, a, |ctx| ctx.subscribe(source, hear));
    act(&mut world, source, |ctx| {
        ctx.emit(Ping(1));
        log!("emitted");
    });
    assert_eq!(
        logged(),
        [
            "c hears 1",
            "observer hears 1",
            "b hears 1",
            "a hears 1",
            "emitted"
        ]
    );
    world.broadcast(Ping(2));
    assert_eq!(logged(), ["observer hears 2", "b hears 2"]);
}

#[test]
fn an_event_names_its_emitter_and_a_broadcast_nobody() {
    let mut world = playing();
    let [source] = puppets(&mut world, ["source"]);
    world.observe(move |ping: &Event<Ping>, _| {
        log!("{} {}", ping.emitter() == source, ping.emitter().is_null())
    });
    act(&mut world, source, |ctx| ctx.emit(Ping(1)));
    world.broadcast(Ping(2));
    assert_eq!(logged(), ["true false", "false true"]);
}

#[test]
fn recipients_are_fixed_when_the_event_is_emitted() {
    let mut world = playing();
    let [leaver, joiner] = puppets(&mut world, ["leaver", "joiner"]);
    world.observe(move |_: &Event<Ping>, stage| {
        if let Some(subscription) = stage.remove_resource::<Subscription>() {
            assert!(stage.unsubscribe(subscription));
            act(stage, joiner, |ctx| ctx.subscribe_all(hear));
        }
    });
    let subscription = act(&mut world, leaver, |ctx| ctx.subscribe_all(hear));
    world.insert_resource(subscription);
    world.broadcast(Ping(1));
    world.broadcast(Ping(2));
    assert_eq!(logged(), ["leaver hears 1", "joiner hears 2"]);
}

#[test]
fn a_busy_actor_gets_events_and_sends_on_returning_first_in_first_out() {
    let mut world = playing();
    let [busy, free] = puppets(&mut world, ["busy", "free"]);
    for listener in [busy, free] {
        act(&mut world, listener, |ctx| ctx.subscribe_all(hear));
    }
    act(&mut world, busy, |ctx| {
        ctx.broadcast(Ping(1));
        ctx.send(busy, |_, ctx| {
            log!("message");
            ctx.broadcast(Ping(3));
        });
        ctx.broadcast(Ping(2));
        log!("returning");
    });
    assert_eq!(
        logged(),
        [
            "free hears 1",
            "free hears 2",
            "returning",
            "busy hears 1",
            "message",
            "free hears 3",
            "busy hears 2",
            "busy hears 3"
        ]
    );
}

#[test]
fn a_busy_subsystem_gets_events_on_returning() {
    let mut registry = ClassRegistry::new();
    registry.add::<Radio>();
    let mut world = start(World::builder().registry(registry));
    let outcome = world.call_subsystem(|_: &mut Radio, ctx| {
        ctx.broadcast(Ping(1));
        ctx.broadcast(Ping(2));
        log!("{:?}", ctx.subsystem::<Radio>().err());
    });
    assert_eq!(outcome, Ok(()));
    assert_eq!(logged(), ["Some(Busy)", "radio hears 1", "radio hears 2"]);
}

#[test]
fn a_busy_observer_gets_events_on_returning() {
    let mut world = playing();
    world.observe(|ping: &Event<Ping>, stage| {
        if ping.0 == 1 {
            stage.broadcast(Ping(2));
            stage.broadcast(Ping(3));
        }
        log!("done with {}", ping.0);
    });
    world.broadcast(Ping(1));
    assert_eq!(logged(), ["done with 1", "done with 2", "done with 3"]);
}

#[test]
fn a_declared_component_gets_its_actors_event_when_the_actor_returns() {
    #[derive(Component, Default)]
    struct Ear;
    impl ComponentHooks for Ear {
        fn begin_play(&mut self, ctx: &mut ComponentContext<Self>) {
            ctx.subscribe(ctx.id(), |_, _, ping: &Event<Ping>| {
                log!("ear hears {}", ping.0)
            });
        }
    }
    ticking_actor!(Head { ears: [Ear; 2] });
    let mut world = playing();
    world.spawn(Head::builder().named("first"));
    world.spawn(Head::builder().named("second"));
    cue(&mut world, "first", |ctx| {
        ctx.emit(Ping(1));
        log!("returning");
    });
    assert_eq!(
        frame(&mut world, 1.0),
        ["first", "returning", "ear hears 1", "ear hears 1", "second"]
    );
}

#[test]
fn a_waiting_event_outlives_its_emitter() {
    let mut world = playing();
    let [source, a] = puppets(&mut world, ["source", "a"]);
    act(&mut world, a, |ctx| {
        ctx.subscribe(source, hear);
        act(ctx, source, |ctx| ctx.emit(Ping(1)));
        ctx.destroy(source);
    });
    assert_eq!(logged(), ["source ends", "a hears 1"]);
}

#[test]
fn only_its_own_end_drops_a_recipients_waiting_event() {
    let mut world = playing();
    let [doomed, deaf] = puppets(&mut world, ["doomed", "deaf"]);
    act(&mut world, doomed, |ctx| {
        ctx.subscribe_all(hear);
        act(ctx, deaf, |ctx| {
            let subscription = ctx.subscribe_all(hear);
            ctx.broadcast(Ping(1));
            ctx.unsubscribe(subscription);
            ctx.broadcast(Ping(2));
            ctx.destroy(doomed);
        });
    });
    assert_eq!(logged(), ["deaf hears 1", "doomed ends"]);
}

#[test]
fn a_recipient_that_an_earlier_one_destroys_is_passed_over() {
    let mut world = playing();
    let [a, b] = puppets(&mut world, ["a", "b"]);
    world.observe(move |_: &Event<Ping>, stage| _ = stage.destroy(a));
    for listener in [a, b] {
        act(&mut world, listener, |ctx| ctx.subscribe_all(hear));
    }
    world.broadcast(Ping(1));
    assert_eq!(logged(), ["a ends", "b hears 1"]);
}

#[test]
fn a_subscription_does_not_pass_to_the_next_actor_in_either_slot() {
    let mut world = playing();
    let [source, listener, other] = puppets(&mut world, ["source", "listener", "other"]);
    act(&mut world, listener, |ctx| ctx.subscribe_all(hear));
    let subscription = act(&mut world, other, |ctx| ctx.subscribe(source, hear));
    world.destroy(source);
    world.destroy(listener);
    world.collect_garbage();
    for heir in puppets(&mut world, ["x", "y"]) {
        act(&mut world, heir, |ctx| ctx.emit(Ping(1)));
    }
    assert_eq!(logged(), ["source ends", "listener ends"]);
    assert!(!world.unsubscribe(subscription));
}

#[test]
fn a_stale_or_foreign_subscription_ends_no_other() {
    let (mut world, mut other) = (playing(), playing());
    let foreign = other.observe(|_: &Event<Ping>, _| {});
    let stale = world.observe(|_: &Event<Ping>, _| log!("stale"));
    assert!(!world.unsubscribe(foreign));
    assert!(world.unsubscribe(stale));
    world.observe(|_: &Event<Ping>, _| log!("current"));
    assert!(!world.unsubscribe(stale));
    world.broadcast(Ping(1));
    assert_eq!(logged(), ["current"]);
}

#[test]
fn built_in_events_carry_their_data() {
    let mut world = playing();
    world.observe(|it: &Event<ActorSpawned>, stage| {
        log!("spawned {} {}", it.class.name(), stage.is_alive(it.actor))
    });
    world.observe(|it: &Event<EndedPlay>, stage| {
        log!("ended {:?} {}", it.reason, stage.is_alive(it.actor))
    });
    world
        .observe(|it: &Event<ActorDestroyed>, _| log!("destroyed at {}", it.transform.translation));
    let puppet = world.spawn(Puppet::builder().named("a").at(Vec3::X));
    world.destroy(puppet);
    assert_eq!(
        logged(),
        [
            "spawned Puppet true",
            "a ends",
            "ended Destroyed false",
            "destroyed at [1, 0, 0]"
        ]
    );
}
