//! Declared and added components.

use lifecycle_core::prelude::*;
use lifecycle_core::{ComponentError, NameError};

use crate::probe::*;

const IN: &str = "n:on_register,initialize,begin_play";
const OUT: &str = "n:end_play(Destroyed),uninitialize,on_unregister";

fn add<T: Actor>(world: &mut World, actor: Handle<T>, who: &str) -> ComponentId {
    let added = world.call(actor, |_, ctx| ctx.add_component(part(who)));
    added.unwrap()
}

fn playing_with_n() -> (World, Handle<Bare>, ComponentId) {
    let mut world = playing();
    let a = world.spawn(bare("a"));
    let n = add(&mut world, a, "n");
    take();
    (world, a, n)
}

#[test]
fn added_components_come_last_on_the_way_in_and_first_on_the_way_out() {
    let mut world = playing();
    on("a:on_construction", |ctx| {
        ctx.add_component(part("m"));
        ctx.add_component(part("n"));
    });
    let a = world.spawn(rig("a"));
    let (all, reversed) = ("a.x,a.y0,a.y1,m,n", "n,m,a.y1,a.y0,a.x");
    expect(&format!(
        "a:new a.x,a.y0,a.y1:on_register a:post_actor_created,values,on_construction m,n:on_register
         a:pre_initialize {all}:initialize a:post_initialize {all},a:begin_play"
    ));
    world.tick(0.1);
    expect(&format!("a,{all}:tick"));
    world.destroy(a);
    expect(&format!(
        "a,{reversed}:end_play(Destroyed) {reversed}:uninitialize a:destroyed
         {reversed}:on_unregister"
    ));
}

#[test]
fn an_added_component_catches_up_with_its_owner_inside_the_call() {
    for (step, order) in [
        (
            "a:post_actor_created",
            "n:on_register add:returns a:on_construction,pre_initialize n:initialize
             a:post_initialize n,a:begin_play",
        ),
        (
            "a:pre_initialize",
            "n:on_register add:returns n:initialize a:post_initialize n,a:begin_play",
        ),
        (
            "a:post_initialize",
            "n:on_register,initialize add:returns n,a:begin_play",
        ),
        ("a:begin_play", &format!("{IN} add:returns")),
    ] {
        let mut world = playing();
        on(step, |ctx| {
            take();
            ctx.add_component(part("n"));
            log("add:returns");
        });
        world.spawn(bare("a"));
        expect(order);
    }
}

#[test]
fn a_component_added_by_a_component_gets_each_hook_once() {
    let (mut world, a, _) = playing_with_n();
    on("m:initialize", |ctx| _ = ctx.add_component(part("k")));
    add(&mut world, a, "m");
    expect("m:on_register,initialize k:on_register,initialize,begin_play m:begin_play");
}

#[test]
fn a_removed_component_goes_out_inside_the_call_and_is_collected_alone() {
    let (mut world, a, n) = playing_with_n();
    let removed = world.call(a, |_, ctx| {
        let first = ctx.remove_component(n);
        expect(OUT);
        (first, ctx.remove_component(n))
    });
    assert_eq!(removed, Ok((true, false)));
    world.tick(0.1);
    expect("a:tick n:begin_destroy,is_ready,finish_destroy,drop");
    world.destroy(a);
    expect("a:end_play(Destroyed),destroyed");
}

#[test]
fn a_busy_component_that_is_removed_goes_out_when_it_returns() {
    let (mut world, _, n) = playing_with_n();
    on("n:tick", move |ctx| {
        assert!(ctx.remove_component(n));
        assert_eq!(ctx.find_component::<Part>(ctx.id()), None);
        log("tick:returns");
    });
    world.tick(0.1);
    expect(&format!(
        "a,n:tick tick:returns {OUT} n:begin_destroy,is_ready,finish_destroy,drop"
    ));
}

#[test]
fn a_component_removed_on_its_way_in_undoes_only_what_it_has_done() {
    for (step, order) in [
        ("n:on_register", "n:on_register,on_unregister"),
        (
            "n:initialize",
            "n:on_register,initialize,uninitialize,on_unregister",
        ),
        ("n:begin_play", &format!("{IN} {OUT}")),
    ] {
        let mut world = playing();
        let a = world.spawn(bare("a"));
        take();
        on(step, move |ctx| {
            assert!(ctx.remove_component(ctx.find_component::<Part>(a)));
        });
        add(&mut world, a, "n");
        expect(order);
    }
}

#[test]
fn a_component_that_destroys_its_owner_while_catching_up_goes_no_further() {
    let mut world = playing();
    let a = world.spawn(bare("a"));
    take();
    on("n:initialize", |ctx| ctx.destroy_self());
    add(&mut world, a, "n");
    expect(
        "n:on_register,initialize a:end_play(Destroyed) n:uninitialize a:destroyed n:on_unregister",
    );
}

#[test]
fn a_component_removed_and_destroyed_at_once_gets_each_hook_once() {
    let (mut world, _, n) = playing_with_n();
    on("n:tick", move |ctx| {
        ctx.remove_component(n);
        ctx.destroy_self();
    });
    world.tick(0.1);
    expect(
        "a,n:tick a,n:end_play(Destroyed) n:uninitialize a:destroyed n:on_unregister
         a,n:begin_destroy a,n:is_ready a,n:finish_destroy a,n:drop",
    );
}

#[test]
fn a_removed_component_loses_its_timers_and_subscriptions() {
    let (mut world, a, n) = playing_with_n();
    let set = world.call_component(a, |_: &mut Part, ctx| {
        ctx.set_timer(Timer::after(0.1), |_, _| log("n:timer"));
        ctx.subscribe_all(|_, _, _: &Event<Ping>| log("n:ping"));
    });
    set.unwrap();
    world.call(a, |_, ctx| ctx.remove_component(n)).unwrap();
    world.broadcast(Ping);
    world.tick(1.0);
    expect(&format!(
        "{OUT} a:tick n:begin_destroy,is_ready,finish_destroy,drop"
    ));
}

#[test]
fn assigning_to_a_declared_component_changes_its_value_and_runs_no_hook() {
    let mut world = playing();
    let a = world.spawn(rig("a"));
    take();
    world.get_mut(a).unwrap().x = part("n");
    expect("a.x:drop");
    world.destroy(a);
    expect(
        "a,a.y1,a.y0,n:end_play(Destroyed) a.y1,a.y0,n:uninitialize a:destroyed
         a.y1,a.y0,n:on_unregister",
    );
}

#[test]
fn a_declared_component_cannot_be_removed() {
    let mut world = playing();
    let a = world.spawn(rig("a"));
    take();
    let x = world.find_component::<Part>(a);
    assert_eq!(world.call(a, |_, ctx| ctx.remove_component(x)), Ok(false));
    expect("");
    assert_eq!(
        faults(&mut world),
        ["`x` is a field of `a` and cannot be removed; add it with `add_component` instead"]
    );
}

#[test]
fn call_own_reaches_declared_and_added_components_while_the_actor_is_busy() {
    let (mut world, a, _) = playing_with_n();
    let b = world.spawn(rig("b"));
    let who = |it: &mut Part, _: &mut ComponentContext<Part>| it.who.clone();
    let added = world.call(a, |a, ctx| ctx.call_own(a, who));
    assert_eq!(added, Ok(Ok("n".into())));
    let declared = world.call(b, |this, ctx| {
        assert_eq!(ctx.component::<Part>(b).err(), Some(AccessError::Busy));
        ctx.call_own(this, who)
    });
    assert_eq!(declared, Ok(Ok("b.x".into())));
}

#[test]
fn a_component_reaches_its_siblings_while_its_actor_is_busy() {
    let mut world = playing();
    let a = world.spawn(rig("a"));
    take();
    let called = world.call_component(a, |x: &mut Part, ctx| {
        log(format!("{}:{}", x.who, ctx.sibling::<Part>()?.who));
        assert_eq!(ctx.get(a).err(), Some(AccessError::Busy));
        ctx.call_sibling(|y0: &mut Part, ctx| {
            ctx.destroy_self();
            log(format!("{}:called", y0.who));
        })?;
        log("a.x:returns");
        Ok::<_, AccessError>(())
    });
    assert_eq!(called, Ok(Ok(())));
    expect(
        "a.x:a.y0 a.y0:called a.x:returns a,a.y1,a.y0,a.x:end_play(Destroyed)
         a.y1,a.y0,a.x:uninitialize a:destroyed a.y1,a.y0,a.x:on_unregister",
    );
}

#[test]
fn a_components_name_must_be_valid_and_free_on_its_actor() {
    let mut world = playing();
    let a = world.spawn(rig("a"));
    take();
    let mut add = |name: &str| {
        let added = world.call(a, |_, ctx| ctx.add_named_component(name, part("n")));
        added.unwrap().err()
    };
    assert_eq!(add("shield"), None);
    expect(IN);
    for name in ["shield", "x", "y"] {
        let taken = ComponentError::Name(NameError::Taken(name.into()));
        assert_eq!(add(name), Some(taken));
        expect("n:drop");
    }
    for name in ["", "#1", "a.b", "y[0]"] {
        let invalid = ComponentError::Name(NameError::Invalid(name.into()));
        assert_eq!(add(name), Some(invalid));
        expect("n:drop");
    }
}
