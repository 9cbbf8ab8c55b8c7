//! Long chains take bounded stack, and work that feeds itself is cut off.

use lifecycle_core::prelude::*;

use crate::support::*;

const LENGTH: u32 = 20_000;

fn on_a_small_stack(test: impl FnOnce() + Send + 'static) {
    let thread = std::thread::Builder::new().stack_size(512 * 1024);
    thread.spawn(test).unwrap().join().unwrap();
}

#[derive(Actor, Default)]
struct Link {
    #[expose_on_spawn]
    number: u32,
    next: Handle<Link>,
    takes_next_along: bool,
}

impl ActorHooks for Link {
    fn destroyed(&mut self, ctx: &mut ActorContext<Self>) {
        log!("{}", self.number);
        if self.takes_next_along {
            ctx.destroy(self.next);
        }
    }
}

struct Spark;

/// Runs `wire` on each link with the one before it, and expects `ignite` on the first to log all.
fn runs_to_the_end(
    wire: fn(&mut Link, &mut ActorContext<Link>, Handle<Link>),
    ignite: fn(&mut World, Handle<Link>),
) {
    on_a_small_stack(move || {
        let mut world = playing();
        let links: Vec<_> = (0..LENGTH)
            .map(|number| world.spawn(Link::builder().number(number)))
            .collect();
        for pair in links.windows(2) {
            world.get_mut(pair[0]).unwrap().next = pair[1];
            world
                .call(pair[1], |link, ctx| wire(link, ctx, pair[0]))
                .unwrap();
        }
        ignite(&mut world, links[0]);
        let numbers: Vec<_> = (0..LENGTH).map(|number| number.to_string()).collect();
        assert!(logged() == numbers, "the links did not all run in order");
        assert_eq!(world.take_faults(), []);
    });
}

#[test]
fn a_chain_of_destroys_ends_before_the_outermost_call_returns() {
    runs_to_the_end(
        |_, ctx, before| ctx.get_mut(before).unwrap().takes_next_along = true,
        |world, first| assert!(world.destroy(first)),
    );
}

#[test]
fn a_chain_of_sends_ends_before_the_outermost_call_returns() {
    fn pass_on(link: &mut Link, ctx: &mut ActorContext<Link>) {
        log!("{}", link.number);
        ctx.send(link.next, pass_on);
    }
    runs_to_the_end(|_, _, _| {}, |world, first| world.send(first, pass_on));
}

#[test]
fn a_chain_of_events_ends_before_the_outermost_call_returns() {
    fn burn(link: &mut Link, ctx: &mut ActorContext<Link>) {
        log!("{}", link.number);
        ctx.emit(Spark);
    }
    runs_to_the_end(
        |_, ctx, before| _ = ctx.subscribe(before, |link, ctx, _: &Event<Spark>| burn(link, ctx)),
        |world, first| world.call(first, burn).unwrap(),
    );
}

fn die_with(_: &mut Link, ctx: &mut ActorContext<Link>, before: Handle<Link>) {
    ctx.subscribe(before, |_, ctx, _: &Event<ActorDestroyed>| {
        ctx.destroy_self()
    });
}

#[test]
fn a_chain_of_actors_that_each_die_with_the_last_takes_bounded_stack() {
    runs_to_the_end(die_with, |world, first| assert!(world.destroy(first)));
}

#[test]
fn a_chain_that_a_life_span_starts_ends_in_that_frame() {
    runs_to_the_end(die_with, |world, first| {
        act(world, first, |ctx| ctx.set_life_span(1.0));
        world.tick(1.0);
    });
}

#[test]
fn an_actor_that_keeps_sending_to_itself_takes_bounded_stack() {
    fn count(link: &mut Link, ctx: &mut ActorContext<Link>) {
        log!("{}", link.number);
        link.number += 1;
        if link.number < LENGTH {
            ctx.send(ctx.handle(), count);
        }
    }
    runs_to_the_end(|_, _, _| {}, |world, first| world.send(first, count));
}

#[test]
fn calls_nest_to_the_depth_limit_and_then_fail_with_too_deep() {
    fn dive(stage: &mut Stage, rest: &[Handle<Puppet>]) -> (u32, AccessError) {
        match stage.call(rest[0], |_, ctx| dive(ctx, &rest[1..])) {
            Ok((depth, error)) => (depth + 1, error),
            Err(error) => (0, error),
        }
    }
    let mut world = playing();
    let all: Vec<_> = (0..200).map(|_| world.spawn(Puppet::builder())).collect();
    assert_eq!(dive(&mut world, &all), (128, AccessError::TooDeep));
    assert_eq!(world.take_faults(), []);
}

#[test]
fn spawns_nest_to_the_depth_limit_and_then_fail_with_too_deep() {
    #[derive(Actor, Default)]
    struct Doll;
    impl ActorHooks for Doll {
        fn begin_play(&mut self, ctx: &mut ActorContext<Self>) {
            if let Err(error) = ctx.try_spawn(Doll::builder()) {
                log!("{error:?}");
            }
        }
    }
    let mut world = limited(|limits| limits.max_depth = 40);
    world.spawn(Doll::builder());
    assert_eq!(logged(), ["TooDeep"]);
    assert_eq!(world.iter::<Doll>().count(), 40);
}

/// Twice, as each outermost call has a budget of its own.
fn is_cut_off(run: impl Fn(&mut World)) {
    let mut world = limited(|limits| limits.work_budget = 100);
    for _ in 0..2 {
        run(&mut world);
        let mut faults = world.take_faults();
        faults.retain(|fault| !matches!(fault, Fault::SpawnFailed { .. }));
        assert!(
            matches!(faults[..], [Fault::Runaway { budget: 100, .. }]),
            "{faults:?}"
        );
    }
}

#[test]
fn a_send_that_feeds_itself_is_cut_off_at_the_budget() {
    fn again(puppet: &mut Puppet, ctx: &mut ActorContext<Puppet>) {
        puppet.value += 1;
        ctx.send(ctx.handle(), again);
    }
    is_cut_off(|world| {
        let puppet = world.spawn(Puppet::builder());
        world.send(puppet, again);
        assert_eq!(world.get(puppet).unwrap().value, 101);
    });
}

#[test]
fn an_event_that_doubles_itself_is_cut_off() {
    is_cut_off(|world| {
        let echo = world.observe(|_: &Event<Spark>, stage| {
            stage.broadcast(Spark);
            stage.broadcast(Spark);
        });
        world.broadcast(Spark);
        world.unsubscribe(echo);
    });
}

#[test]
fn respawning_on_every_death_is_cut_off_and_each_marked_actor_finishes() {
    #[derive(Actor, Default)]
    struct Phoenix;
    impl ActorHooks for Phoenix {
        fn begin_play(&mut self, ctx: &mut ActorContext<Self>) {
            log!("born");
            ctx.destroy_self();
        }
        fn destroyed(&mut self, ctx: &mut ActorContext<Self>) {
            log!("gone");
            _ = ctx.try_spawn(Phoenix::builder());
        }
    }
    is_cut_off(|world| {
        _ = world.try_spawn(Phoenix::builder());
        let lines = logged();
        assert_eq!(lines, ["born", "gone"].repeat(lines.len() / 2));
        assert_eq!(world.iter::<Phoenix>().count(), 0);
    });
}

#[test]
fn an_observer_that_respawns_and_destroys_is_cut_off() {
    is_cut_off(|world| {
        let observer = world.observe(|_: &Event<ActorDestroyed>, stage| {
            let next = stage.spawn(Link::builder());
            stage.destroy(next);
        });
        let first = world.spawn(Link::builder());
        world.destroy(first);
        world.unsubscribe(observer);
        assert_eq!(world.iter::<Link>().count(), 0);
    });
}

#[test]
fn a_chain_of_destroys_longer_than_the_budget_still_finishes() {
    let mut world = limited(|limits| limits.work_budget = 10);
    let mut next = Handle::default();
    for number in (0..100).rev() {
        let link = Link::builder().number(number);
        next =
            world.spawn(link.with(move |link| (link.next, link.takes_next_along) = (next, true)));
    }
    world.destroy(next);
    assert_eq!(
        logged(),
        (0..100).map(|it| it.to_string()).collect::<Vec<_>>()
    );
}

#[test]
fn the_budget_does_not_limit_how_many_actors_queue_work_in_a_frame() {
    #[derive(Actor, Default)]
    struct Diarist;
    impl ActorHooks for Diarist {
        fn tick(&mut self, ctx: &mut ActorContext<Self>, _: f32) {
            ctx.send(ctx.handle(), |_, _| log!("note"));
        }
    }
    let mut world = limited(|limits| limits.work_budget = 10);
    (0..100).for_each(|_| _ = world.spawn(Diarist::builder()));
    assert_eq!(frame(&mut world, 1.0), ["note"; 100]);
    assert_eq!(world.take_faults(), []);
}

#[test]
fn a_panic_far_down_a_chain_reaches_the_outermost_caller_once_the_chain_has_ended() {
    for culprit in [1, 5, 30] {
        let mut world = playing();
        let links = [(); 40].map(|()| world.spawn(Link::builder()));
        act(&mut world, links[culprit], |ctx| {
            ctx.subscribe(links[culprit - 1], |_, _, _: &Event<EndedPlay>| fail())
        });
        for pair in links.windows(2) {
            world
                .call(pair[1], |link, ctx| die_with(link, ctx, pair[0]))
                .unwrap();
        }
        let destroy = std::panic::AssertUnwindSafe(|| world.destroy(links[0]));
        assert!(std::panic::catch_unwind(destroy).is_err());
        assert_eq!(logged(), ["0"; 40]);
        assert_eq!(world.take_faults(), []);
    }
}

#[test]
fn spawned_actors_that_each_finish_the_next_take_bounded_stack() {
    on_a_small_stack(|| {
        let mut world = playing();
        let mut waiting: Vec<_> = (0..LENGTH)
            .map(|_| world.spawn_deferred(Link::builder()).unwrap())
            .collect();
        let first = waiting.pop().unwrap();
        world.observe(move |_: &Event<ActorSpawned>, stage| {
            if let Some(next) = waiting.pop() {
                act(stage, next.handle(), |ctx| {
                    ctx.finish_spawning(next).unwrap()
                });
            }
        });
        world.finish_spawning(first).unwrap();
        assert_eq!(world.iter::<Link>().count(), LENGTH as usize);
        assert_eq!(world.take_faults(), []);
    });
}
