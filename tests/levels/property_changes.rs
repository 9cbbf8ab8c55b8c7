//! `post_property_changed`.

use lifecycle_core::prelude::*;
use lifecycle_core::{Hook, WorldBuilder};

use crate::probe::*;

#[derive(Component, Default)]
struct Gauge {
    #[property(alias = "top")]
    limits: (u8, u8),
}
impl ComponentHooks for Gauge {
    fn post_property_changed(&mut self, ctx: &mut ComponentContext<Self>, path: &str) {
        log(format!("gauge:{path}"));
        if self.limits.0 == 99 {
            let actor = ctx.id();
            ctx.destroy(actor);
        }
    }
}

#[derive(Actor, Default)]
struct Boiler {
    #[expose_on_spawn]
    heat: u8,
    #[component]
    gauge: Gauge,
}
impl ActorHooks for Boiler {
    fn post_property_changed(&mut self, ctx: &mut ActorContext<Self>, path: &str) {
        log(format!("boiler:{path}"));
        // This heat makes the hook feed itself.
        if self.heat == 99 {
            _ = ctx.set_property(ctx.id(), "spare.limits.1", "1");
        }
    }
}

fn with_boiler(builder: WorldBuilder) -> (World, Handle<Boiler>) {
    let mut world = play(builder);
    let boiler = world.spawn(Boiler::builder().named("boiler"));
    let added = world.call(boiler, |_, ctx| {
        ctx.add_named_component("spare", Gauge::default())
    });
    added.unwrap().unwrap();
    (world, boiler)
}

#[test]
fn the_component_hears_of_a_change_and_then_its_actor_each_by_its_own_path() {
    let (mut world, boiler) = with_boiler(builder_with::<Boiler>());
    let recorder = world.record();
    for (path, text) in [
        ("heat", "1"),
        ("gauge.limits.1", "2"),
        ("spare.top", "(1, 2)"),
    ] {
        world.set_property(boiler, path, text).unwrap();
    }
    expect("boiler:heat gauge:limits.1 boiler:gauge.limits.1 gauge:limits boiler:spare.limits");
    assert_eq!(
        recorder.take().lines(),
        ["boiler", "boiler.gauge", "boiler", "boiler.spare", "boiler"]
            .map(|who| format!("{who} {:?}", Hook::PostPropertyChanged))
    );
}

#[test]
fn builders_loads_copies_and_refused_values_are_no_changes() {
    let (mut world, boiler) = with_boiler(builder_with::<Boiler>());
    world.spawn(Boiler::builder().heat(1));
    world.spawn(ClassBuilder::new("Boiler").set("gauge.limits.0", "1"));
    let entry = r#"actors: [(class: "Boiler", properties: {"heat": 1})]"#;
    world.add_level(&file(entry)).unwrap();
    world.duplicate(boiler).unwrap();
    world.set_property(boiler, "heat", "hot").unwrap_err();
    expect("");
}

#[test]
fn a_busy_actor_hears_of_its_components_change_when_it_returns() {
    let (mut world, boiler) = with_boiler(builder_with::<Boiler>());
    let call = world.call(boiler, |_, ctx| {
        ctx.set_property(boiler, "spare.limits.0", "1").unwrap();
        log("call:returns");
    });
    call.unwrap();
    expect("gauge:limits.0 call:returns boiler:spare.limits.0");
}

#[test]
fn an_actor_that_its_component_destroys_hears_nothing() {
    let (mut world, boiler) = with_boiler(builder_with::<Boiler>());
    assert_eq!(world.set_property(boiler, "gauge.limits.0", "99"), Ok(()));
    expect("gauge:limits.0");
    assert!(!world.is_alive(boiler));
}

#[test]
fn a_panic_in_the_hook_reaches_the_caller_and_the_value_stays() {
    let (mut world, boiler) = with_boiler(builder_with::<Boiler>());
    panic_at("boiler:heat");
    let message = panic_of(|| world.set_property(boiler, "heat", "5"));
    assert_eq!(message, "boom in boiler:heat");
    assert_eq!(world.get(boiler).unwrap().heat, 5);
}

#[test]
fn an_isolated_panic_in_the_hook_costs_its_actor() {
    let builder = builder_with::<Boiler>().panic_policy(PanicPolicy::Isolate);
    let (mut world, boiler) = with_boiler(builder);
    panic_at("gauge:limits");
    assert_eq!(world.set_property(boiler, "gauge.limits", "(1, 1)"), Ok(()));
    expect("gauge:limits");
    assert!(!world.is_alive(boiler));
    assert!(matches!(
        world.take_faults()[..],
        [Fault::Panicked {
            hook: Hook::PostPropertyChanged,
            ..
        }]
    ));
}

#[test]
fn a_hook_that_feeds_itself_is_cut_off() {
    let mut limits = lifecycle_core::Limits::default();
    limits.work_budget = 50;
    let (mut world, boiler) = with_boiler(builder_with::<Boiler>().limits(limits));
    world.set_property(boiler, "heat", "99").unwrap();
    assert!(matches!(world.take_faults()[..], [Fault::Runaway { .. }]));
}
