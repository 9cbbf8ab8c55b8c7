//! The way out of a destroyed actor.

use lifecycle_core::ComponentError;
use lifecycle_core::prelude::*;

use crate::probe::*;

#[test]
fn destroy_runs_the_whole_way_out_and_leaves_the_rest_to_the_collector() {
    let mut world = playing();
    record_events(&mut world);
    let a = world.spawn(rig("a"));
    take();
    assert!(world.destroy(a));
    expect(RIG_OUT);
    assert!(!world.destroy(a));
    expect("");
    world.collect_garbage();
    expect(RIG_COLLECTED);
    assert!(!world.destroy(a));
    assert_eq!(world.shut_down(), []);
    expect("");
}

#[test]
fn destroyed_from_any_hook_of_its_spawn_it_gets_no_more_and_its_hooks_pair_up() {
    for step in steps(RIG_IN) {
        let mut world = playing();
        record_events(&mut world);
        match step.as_str() {
            "a:new" | "a:values" => continue,
            "event:ActorSpawned" => {
                world.observe(|it: &Event<ActorSpawned>, stage| _ = stage.destroy(it.actor));
            }
            step => on(step, |ctx| ctx.destroy_self()),
        }
        assert_eq!(world.try_spawn(rig("a")), Err(SpawnError::Destroyed));
        assert_eq!(take(), rig_cut_short_after(&step), "destroyed in {step}");
        world.tick(0.1);
        expect(RIG_COLLECTED);
        assert_eq!(world.take_faults(), []);
    }
}

#[test]
fn a_life_span_that_is_over_destroys_the_actor() {
    let mut world = playing();
    record_events(&mut world);
    on("a:begin_play", |ctx| ctx.set_life_span(1.0));
    world.spawn(rig("a"));
    take();
    world.tick(1.0);
    expect(&format!("a,a.x,a.y0,a.y1:tick {RIG_OUT} {RIG_COLLECTED}"));
}

#[test]
fn destroy_inside_own_tick_marks_at_once_and_ends_play_after_the_tick_returns() {
    let mut world = playing();
    record_events(&mut world);
    let a = world.spawn(rig("a"));
    take();
    on("a:tick", move |ctx| {
        let answers = [ctx.destroy(a), ctx.is_alive(a), ctx.destroy(a)];
        assert_eq!(answers, [true, false, false]);
        log("tick:returns");
    });
    world.tick(0.1);
    expect(&format!("a:tick tick:returns {RIG_OUT} {RIG_COLLECTED}"));
}

#[test]
fn an_actor_up_the_call_stack_goes_out_when_it_returns() {
    let mut world = playing();
    let [a, b] = ["a", "b"].map(|name| world.spawn(bare(name)));
    take();
    let called = world.call(a, |_, ctx| {
        assert_eq!(ctx.call(b, |_, ctx| ctx.destroy(a)), Ok(true));
        log("call:returns");
    });
    assert_eq!(called, Ok(()));
    expect("call:returns a:end_play(Destroyed),destroyed");
}

#[test]
fn actors_that_destroy_each_other_each_end_once() {
    let mut world = playing();
    let [a, b] = ["a", "b"].map(|name| world.spawn(bare(name)));
    take();
    on("a:end_play(Destroyed)", move |ctx| assert!(ctx.destroy(b)));
    on("b:end_play(Destroyed)", move |ctx| assert!(!ctx.destroy(a)));
    world.destroy(a);
    expect("a,b:end_play(Destroyed) b,a:destroyed");
}

#[test]
fn from_the_mark_on_every_handle_is_gone_and_the_transform_is_not() {
    for step in steps(RIG_OUT).iter().filter(|it| !it.starts_with("event")) {
        let mut world = playing();
        let a = world.spawn(rig("a").at(Vec3::Z));
        on(step, move |ctx| {
            let errors = [
                ctx.get(a).err(),
                ctx.info(a).err(),
                ctx.transform_of(a).err(),
                ctx.component::<Part>(a).err(),
                ctx.call(a, |_, _| ()).err(),
            ];
            assert_eq!(errors, [Some(AccessError::Gone); 5]);
            assert_eq!((ctx.find("a"), ctx.cast::<Rig>(a)), (None, None));
            assert_eq!(ctx.actors().count(), 0);
            ctx.insert_resource(ctx.location());
        });
        world.destroy(a);
        assert_eq!(world.resource(), Some(&Vec3::Z), "in {step}");
    }
}

#[derive(Actor)]
struct Clinger {
    #[component]
    #[init(part("x"))]
    x: Part,
}

impl ActorHooks for Clinger {
    fn end_play(&mut self, ctx: &mut ActorContext<Self>, _: EndPlayReason) {
        let own = ctx.call_own(self, |_: &mut Part, _| log("x:called"));
        assert_eq!(own, Ok(()));
        let added = ctx.add_named_component("n", part("n"));
        assert_eq!(added, Err(ComponentError::Ending));
        assert!(ctx.add_component(part("m")).is_null());
        ctx.set_timer(Timer::after(0.0), |_, _| log("a:timer"));
        ctx.subscribe(ctx.owner(), |_, _, _: &Event<Ping>| log("a:ping"));
    }
}

#[test]
fn on_its_way_out_it_has_its_components_but_takes_no_component_timer_or_subscription() {
    let mut world = playing();
    let owner = world.spawn(bare("owner"));
    let a = world.spawn(Clinger::builder().named("a").owned_by(owner));
    take();
    world.destroy(a);
    world.call(owner, |_, ctx| ctx.emit(Ping)).unwrap();
    world.tick(1.0);
    expect(
        "x:called n,m:drop x:end_play(Destroyed),uninitialize,on_unregister owner:tick
         x:begin_destroy,is_ready,finish_destroy,drop",
    );
    assert_eq!(
        faults(&mut world),
        [
            "`Part` was not added to `a`: the actor is on its way out, and takes no new components",
            "`Clinger` (actor `a`) is on its way out, so `set_timer` was refused",
            "`Clinger` (actor `a`) is on its way out, so `subscribe` was refused",
        ]
    );
}

#[test]
fn its_timers_and_subscriptions_end_with_it() {
    let mut world = playing();
    let a = world.spawn(bare("a"));
    let (timer, subscription) = (Token("timer"), Token("subscription"));
    let set = world.call(a, |_, ctx| {
        ctx.set_timer(Timer::every(0.1), move |_, _| timer.used());
        ctx.subscribe_all(move |_, _, _: &Event<Ping>| subscription.used());
    });
    set.unwrap();
    take();
    world.destroy(a);
    expect("timer,subscription:drop a:end_play(Destroyed),destroyed");
    world.collect_garbage();
    world.spawn(bare("heir"));
    take();
    world.broadcast(Ping);
    world.tick(1.0);
    expect("heir:tick");
}

#[test]
fn destroying_an_owner_does_not_destroy_what_it_owns() {
    let mut world = playing();
    let owner = world.spawn(bare("owner"));
    world.spawn(bare("a").owned_by(owner));
    take();
    world.destroy(owner);
    world.tick(0.1);
    expect(
        "owner:end_play(Destroyed),destroyed a:tick owner:begin_destroy,is_ready,finish_destroy,drop",
    );
}
