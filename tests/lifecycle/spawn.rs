//! A spawn into a world that is playing.

use lifecycle_core::prelude::*;

use crate::probe::*;

#[test]
fn a_spawn_runs_the_whole_way_in_inside_the_call() {
    let mut world = playing();
    record_events(&mut world);
    world.spawn(rig("a"));
    expect(RIG_IN);
    assert_eq!(world.take_faults(), []);
}

#[test]
fn transform_owner_and_instigator_are_set_before_the_first_hook() {
    let mut world = playing();
    let [owner, instigator] = ["o", "i"].map(|name| world.spawn(bare(name)).id());
    on("a.x:on_register", move |ctx| {
        let seen = (ctx.location(), ctx.owner(), ctx.instigator());
        assert_eq!(seen, (Vec3::Y, owner, instigator));
        ctx.translate(Vec3::Y);
    });
    let a = rig("a").at(Vec3::Y).owned_by(owner);
    let a = world.spawn(a.instigated_by(instigator));
    assert_eq!(world.transform_of(a).unwrap().translation, Vec3::Y * 2.0);
}

#[derive(Actor, Default)]
struct Gauge {
    #[expose_on_spawn]
    value: u32,
}

impl ActorHooks for Gauge {
    fn post_actor_created(&mut self, _: &mut ActorContext<Self>) {
        log(format!("post_actor_created:{}", self.value));
    }

    fn on_construction(&mut self, _: &mut ActorContext<Self>) {
        log(format!("on_construction:{}", self.value));
    }
}

#[test]
fn values_and_then_closures_apply_between_post_actor_created_and_on_construction() {
    let mut world = playing();
    let gauge = Gauge::builder().with(|it| it.value += 7).value(70);
    world.spawn(gauge.with(|it| it.value *= 10));
    expect("post_actor_created:0 on_construction:770");
}

#[test]
fn a_spawn_from_any_hook_completes_inside_that_call() {
    let life = steps(&format!("{RIG_IN} a,a.x,a.y0,a.y1:tick {RIG_OUT}"));
    for (at, step) in life.iter().enumerate() {
        if step.starts_with("event") || step == "a:new" || step == "a:values" {
            continue;
        }
        let mut world = playing();
        on(step, |ctx| {
            let b = ctx.spawn(bare("b"));
            log(format!("b:{:?}", ctx.info(b).unwrap().state()));
        });
        let a = world.spawn(rig("a"));
        world.tick(0.1);
        world.destroy(a);
        let inner = steps(&format!("{} b:Playing", bare_in("b")));
        let mut order = [&life[..=at], &inner, &life[at + 1..]].concat();
        order.retain(|step| !step.starts_with("event"));
        let mut seen = take();
        seen.retain(|step| step != "b:tick");
        assert_eq!(seen, order, "spawned from {step}");
    }
}

#[test]
fn the_state_follows_the_way_in() {
    let mut world = playing();
    for step in steps("a:post_actor_created,on_construction,pre_initialize,begin_play") {
        on(&step, |ctx| log(format!("is:{:?}", ctx.own_info().state())));
    }
    world.spawn(bare("a"));
    expect(
        "a:new,post_actor_created is:Created a:on_construction is:Constructing
         a:pre_initialize is:Initializing a:post_initialize,begin_play is:Playing",
    );
}

#[test]
fn a_spawn_goes_into_the_persistent_level_also_when_its_owner_is_gone() {
    let mut world = playing();
    let owner = world.spawn(bare("owner"));
    let a = world.spawn(bare("a").owned_by(owner));
    world.destroy(owner);
    world.collect_garbage();
    let b = world.spawn(bare("b").owned_by(owner));
    let heir = world.spawn(bare("heir"));
    for actor in [a, b, heir] {
        let info = world.info(actor).unwrap();
        assert_eq!(info.level(), world.persistent_level());
        assert!(!world.is_alive(info.owner()));
    }
}

#[test]
fn a_spawn_that_names_another_world_fails_before_its_constructor() {
    let (mut world, mut other) = (playing(), playing());
    let foreign = other.spawn(bare("foreign"));
    take();
    let owned = world.try_spawn(bare("a").owned_by(foreign));
    let instigated = world.try_spawn(bare("a").instigated_by(foreign));
    let placed = world.try_spawn(bare("a").in_level(other.persistent_level()));
    assert_eq!(owned, Err(SpawnError::OtherWorld));
    assert_eq!(instigated, Err(SpawnError::OtherWorld));
    assert_eq!(placed, Err(SpawnError::NoSuchLevel));
    expect("");
}
