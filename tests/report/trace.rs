use lifecycle_core::prelude::*;
use serde_json::{Value, json};

use crate::classes::{Tank, engine, run, world};

fn slices(trace: &str, category: &str) -> Vec<Value> {
    let trace: Value = serde_json::from_str(trace).unwrap();
    let events = trace["traceEvents"].as_array().unwrap().iter();
    events.filter(|it| it["cat"] == category).cloned().collect()
}

fn named<'a>(slices: &'a [Value], name: &str) -> &'a Value {
    slices.iter().find(|it| it["name"] == name).unwrap()
}

fn is_inside(inner: &Value, outer: &Value) -> bool {
    let nanos = |it: &Value| (it.as_f64().unwrap() * 1e3).round();
    let span = |it: &Value| (nanos(&it["ts"]), nanos(&it["ts"]) + nanos(&it["dur"]));
    span(outer).0 <= span(inner).0 && span(inner).1 <= span(outer).1
}

#[test]
fn any_name_makes_valid_json() {
    let mut world = world().build();
    let recorder = world.record();
    assert_eq!(slices(&recorder.take().to_chrome_trace(), "hook").len(), 0);
    world.spawn(Tank::builder().named(r#"a"b\é"#));
    assert_eq!(
        slices(&recorder.take().to_chrome_trace(), "hook")[1]["args"],
        json!({"frame": 0, "depth": 0, "hook": "OnRegister", "actor": r#"a"b\é"#, "component": "armor", "class": "Armor"})
    );
}

#[test]
fn the_flag_traces_the_boot_the_frames_and_the_exit_on_one_clock() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("run.json");
    let args = ["--frames", "2", "--trace", file.to_str().unwrap()];
    run(
        engine(&args).on_phase(BootPhase::EndOfEngineInit, "deploy", |boot| {
            boot.world_mut()?
                .spawn(Tank::builder().named("t").fires(true));
            Ok(())
        }),
    )
    .unwrap();

    let trace = std::fs::read_to_string(file).unwrap();
    let [boot, frames, hooks] = ["boot", "frame", "hook"].map(|it| slices(&trace, it));
    assert_eq!(boot[0]["name"], "StartOfEnginePreInit");
    assert_eq!(
        frames.iter().map(|it| &it["name"]).collect::<Vec<_>>(),
        ["Frame 1", "Frame 2"]
    );
    assert!(is_inside(
        named(&hooks, "t BeginPlay"),
        named(&boot, "deploy")
    ));
    assert!(is_inside(named(&hooks, "t Tick"), &frames[0]));
    assert!(is_inside(
        named(&hooks, "shell BeginPlay"),
        named(&hooks, "t Tick")
    ));
    assert_eq!(hooks[0]["name"], "Referee Constructor");
    assert_eq!(hooks.last().unwrap()["name"], "t Drop");
}

#[test]
fn a_trace_that_cannot_be_written_fails_the_boot() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("missing/run.json");
    let error = engine(&["--trace", file.to_str().unwrap()])
        .boot()
        .unwrap_err();
    let expected = format!("the trace cannot be written to {}", file.display());
    assert!(error.to_string().contains(&expected), "{error}");
}

#[test]
fn a_run_that_panics_leaves_its_trace() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("run.json");
    let crashed = std::panic::catch_unwind(|| {
        let mut engine = engine(&["--trace", file.to_str().unwrap()]).boot().unwrap();
        engine.world_mut().defer(|_| panic!("crash"));
        engine.tick();
    });
    assert!(crashed.is_err());
    let trace = std::fs::read_to_string(file).unwrap();
    let frames = slices(&trace, "frame");
    assert_eq!(frames.len(), 1);
    assert!(is_inside(
        named(&slices(&trace, "hook"), "Deferred"),
        &frames[0]
    ));
}
