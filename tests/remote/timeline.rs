//! The hooks that have run, and faults.

use lifecycle_core::prelude::*;
use serde_json::{Value, json};

use crate::client::{Client, Served};

/// Notes the order of its ticks in the world's resource, if there is one.
#[derive(Actor, Default)]
struct Moth {
    #[property]
    panics: bool,
}

#[derive(Default)]
struct Flights(Vec<ActorId>);

impl ActorHooks for Moth {
    fn tick(&mut self, ctx: &mut ActorContext<Self>, _: f32) {
        assert!(!self.panics, "too close to the lamp");
        let id = ctx.id();
        if let Some(flights) = ctx.resource_mut::<Flights>() {
            flights.0.push(id);
        }
    }
}

#[derive(Actor, Default)]
struct Cocoon;
impl ActorHooks for Cocoon {
    fn begin_play(&mut self, ctx: &mut ActorContext<Self>) {
        ctx.spawn(Moth::builder().named("hatched"));
    }
}

const MOTHS: &str =
    r#"(name: "a", class: "Moth"), (name: "b", class: "Moth"), (name: "c", class: "Moth")"#;

fn ask(served: &mut Served, client: &mut Client, mut query: Value) -> Value {
    for (key, default) in [("world", 0), ("limit", 1000)] {
        let query = query.as_object_mut().unwrap();
        query.entry(key).or_insert(default.into());
    }
    served.ok(client, "timeline", query)
}

fn hooks(timeline: &Value) -> &[Value] {
    timeline["hooks"].as_array().unwrap()
}

/// The entries of these hooks, indented by depth.
fn lines(timeline: &Value, only: &[&str]) -> Vec<String> {
    let line = |it: &Value| {
        let words = ["actor", "hook", "reason"].map(|key| it[key].as_str());
        let words: Vec<_> = words.into_iter().flatten().collect();
        " ".repeat(it["depth"].as_u64().unwrap() as usize) + &words.join(" ")
    };
    let wanted = hooks(timeline)
        .iter()
        .filter(|it| only.iter().any(|hook| it["hook"] == *hook));
    wanted.map(line).collect()
}

#[test]
fn hooks_are_listed_with_their_nesting_and_why_play_ended() {
    let (mut served, mut client) = Served::game(MOTHS);
    let before_the_client = ask(&mut served, &mut client, json!({}));
    assert_eq!(lines(&before_the_client, &["begin_play", "tick"]), [""; 0]);

    let world = served.engine.world_mut();
    let frame = world.frame();
    let cocoon = world.spawn(Cocoon::builder().named("cocoon"));
    world.destroy(cocoon);
    let timeline = ask(&mut served, &mut client, json!({}));
    assert_eq!(
        lines(
            &timeline,
            &["the constructor", "begin_play", "tick", "end_play"]
        ),
        [
            "cocoon the constructor",
            "cocoon begin_play",
            " hatched the constructor",
            " hatched begin_play",
            "cocoon end_play Destroyed"
        ]
    );
    let last = hooks(&timeline)
        .iter()
        .find(|it| it["hook"] == "end_play")
        .unwrap();
    assert_eq!(
        (&last["frame"], &last["class"]),
        (&json!(frame), &json!("Cocoon"))
    );

    let gone = ask(&mut served, &mut client, json!({ "actor": "cocoon" }));
    assert_eq!(
        lines(&gone, &["begin_play", "end_play"]),
        ["cocoon begin_play", "cocoon end_play Destroyed"]
    );
}

#[test]
fn the_order_of_hooks_is_that_which_a_recorder_sees() {
    let (mut served, mut client) = Served::game("");
    ask(&mut served, &mut client, json!({}));
    let world = served.engine.world_mut();
    let recorder = world.record();
    world.spawn(Cocoon::builder());
    let recorded = recorder.take();
    let expected = recorded
        .iter()
        .map(|it| json!([it.depth, it.actor, it.hook.to_string()]));
    let timeline = ask(&mut served, &mut client, json!({}));
    let listed = hooks(&timeline)
        .iter()
        .map(|it| json!([it["depth"], it["actor"], it["hook"]]));
    assert_eq!(Vec::from_iter(listed), Vec::from_iter(expected));
}

#[test]
fn a_play_world_is_recorded_from_its_first_hook() {
    let (mut served, mut client) = Served::editor(r#"(name: "a", class: "Moth")"#);
    served.ok(&mut client, "exec", json!({ "world": 0, "line": "play" }));
    served.status(&mut client, |it| it["worlds"][1]["kind"] == "play");
    let timeline = ask(&mut served, &mut client, json!({ "world": 1 }));
    assert_eq!(hooks(&timeline)[0]["number"], 0);
    assert_eq!(
        lines(&timeline, &["the constructor", "begin_play"]),
        ["a the constructor", "a begin_play"]
    );
}

#[test]
fn only_the_actor_that_is_asked_for_has_its_ticks_recorded_and_it_keeps_its_turn() {
    let (mut served, mut client) = Served::game(MOTHS);
    ask(&mut served, &mut client, json!({ "actor": "b" }));
    let world = served.engine.world_mut();
    let first = world.frame() + 1;
    let order = ["a", "b", "c"].map(|it| world.find(it).unwrap());
    world.insert_resource(Flights::default());

    let frames_of = |timeline: &Value| {
        Vec::from_iter(
            hooks(timeline)
                .iter()
                .map(|it| it["frame"].as_u64().unwrap()),
        )
    };
    (0..3).for_each(|_| assert!(served.engine.tick()));
    let of_b = ask(&mut served, &mut client, json!({ "actor": "b" }));
    assert_eq!(
        frames_of(&of_b),
        Vec::from_iter(first..=served.engine.world().frame())
    );
    assert_eq!(of_b["hooks"][0]["hook"], "tick");

    assert_eq!(
        ask(&mut served, &mut client, json!({ "actor": "a" }))["hooks"],
        json!([])
    );
    let last = served.engine.world().frame();
    assert_eq!(ask(&mut served, &mut client, json!({}))["hooks"], json!([]));
    let of_b = ask(&mut served, &mut client, json!({ "actor": "b" }));
    assert_eq!(frames_of(&of_b), Vec::from_iter(first..=last));

    let world = served.engine.world();
    let frames = (world.frame() + 1 - first) as usize;
    assert_eq!(world.resource::<Flights>().unwrap().0, order.repeat(frames));
}

#[test]
fn older_hooks_come_page_by_page() {
    let (mut served, mut client) = Served::game("");
    ask(&mut served, &mut client, json!({}));
    served.engine.world_mut().spawn(Cocoon::builder());
    let whole = ask(&mut served, &mut client, json!({}));
    let newest = ask(&mut served, &mut client, json!({ "limit": 3 }));
    let older = ask(
        &mut served,
        &mut client,
        json!({ "before": newest["hooks"][0]["number"] }),
    );
    assert_eq!([hooks(&older), hooks(&newest)].concat(), hooks(&whole));
    assert_eq!(
        (hooks(&newest).len(), &newest["more"], &older["more"]),
        (3, &json!(true), &json!(false))
    );

    let error = served.call(
        &mut client,
        "timeline",
        json!({ "world": 0, "limit": 1001 }),
    );
    assert_eq!(error.unwrap_err()["data"]["kind"], "refused");
}

#[test]
fn a_flood_of_hooks_is_cut_off_and_later_frames_are_recorded_again() {
    let (mut served, mut client) = Served::game("");
    ask(&mut served, &mut client, json!({}));
    for _ in 0..20_000 {
        served.engine.world_mut().spawn(Moth::builder());
    }
    let newest = ask(&mut served, &mut client, json!({ "limit": 1 }));
    assert_eq!(newest["hooks"][0]["number"], 49_999);

    served
        .engine
        .world_mut()
        .spawn(Moth::builder().named("late"));
    let late = ask(&mut served, &mut client, json!({ "actor": "late" }));
    assert_eq!(lines(&late, &["begin_play"]), ["late begin_play"]);
    let oldest = ask(&mut served, &mut client, json!({ "before": 1 }));
    assert_eq!(oldest["hooks"], json!([]));
}

#[test]
fn a_fault_leads_to_its_actor_and_the_game_still_gets_it() {
    let (mut served, mut client) =
        Served::editor(r#"(name: "a", class: "Moth", properties: { "panics": true })"#);
    served.ok(&mut client, "exec", json!({ "world": 0, "line": "play" }));
    served.status(&mut client, |it| {
        it["worlds"][1]["frame"].as_u64() > Some(1)
    });
    let expected = json!([{
        "frame": 1,
        "message": "`Moth` (actor `a`) panicked in tick: too close to the lamp",
        "actor": "a",
    }]);
    assert_eq!(
        ask(&mut served, &mut client, json!({ "world": 1 }))["faults"],
        expected
    );

    let play = served.engine.worlds().last().unwrap();
    let faults = served.engine.with_world(play, World::take_faults).unwrap();
    assert!(matches!(faults[..], [Fault::Panicked { .. }]));
    assert_eq!(
        ask(&mut served, &mut client, json!({ "world": 1 }))["faults"],
        expected
    );
}

#[test]
fn a_fault_that_names_no_actor_belongs_to_the_one_that_was_running() {
    let (mut served, mut client) = Served::game(MOTHS);
    let world = served.engine.world_mut();
    let moth = world.spawn(Moth::builder().named("d"));
    world
        .call(moth, |_, ctx| ctx.set_time_dilation(-1.0))
        .unwrap();
    let fault = ask(&mut served, &mut client, json!({}))["faults"][0].take();
    assert_eq!(
        (&fault["actor"], &fault["id"]),
        (&json!("d"), &served.id_of(&mut client, 0, "d"))
    );
}

#[test]
fn looking_at_a_world_adds_no_hooks() {
    for (mut served, mut client) in [Served::game(MOTHS), Served::editor(MOTHS)] {
        let targets = json!([{ "actor": served.id_of(&mut client, 0, "a") }]);
        for _ in 0..2 {
            served.ok(
                &mut client,
                "inspect",
                json!({ "world": 0, "targets": targets }),
            );
            served.ok(&mut client, "scene", json!({ "world": 0 }));
        }
        let timeline = ask(&mut served, &mut client, json!({}));
        let of_actors = hooks(&timeline).iter().filter(|it| it["actor"].is_string());
        assert_eq!(Vec::from_iter(of_actors), [&Value::Null; 0]);
    }
}
