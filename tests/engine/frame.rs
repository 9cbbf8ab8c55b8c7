//! The order and the time of a frame.

use std::ops::ControlFlow;
use std::thread::sleep;
use std::time::{Duration, Instant};

use lifecycle_core::prelude::*;
use lifecycle_core::{BeginFrame, EndFrame, PostGarbageCollect, SamplingInput, WorldKey};

use crate::support::*;

fn ticker(name: &'static str) -> impl FnMut(&mut Engine, f32) -> ControlFlow<()> {
    move |engine, waited| {
        log(format!("{name}({},{waited})", engine.stats().frames));
        ControlFlow::Continue(())
    }
}

/// Plays `first` in the main world and `other` in a second one, and logs each step of a frame.
fn two_worlds(args: &str) -> Engine {
    let project = project();
    let builder = game(&project, args)
        .logging::<BeginFrame>()
        .logging::<SamplingInput>();
    let mut engine = builder.logging::<EndFrame>().boot().unwrap();
    let builder = engine.world_builder();
    let other = engine.add_world(builder);
    engine.with_world(other, |world| {
        world.spawn(Pawn::builder().named("other"));
        world.begin_play();
    });
    engine.add_ticker(Duration::ZERO, ticker("ticker"));
    taken();
    engine
}

#[test]
fn a_frame_runs_in_the_documented_order_until_the_frame_limit() {
    let mut engine = two_worlds("--frames 2 --fixed-step 1/4");
    assert_eq!([(); 4].map(|()| engine.tick()), [true, true, false, false]);
    assert_eq!(
        taken(),
        "BeginFrame SamplingInput first:tick other:tick ticker(1,0.25) EndFrame \
         BeginFrame SamplingInput first:tick other:tick ticker(2,0.25) EndFrame"
    );
}

#[test]
fn sinks_come_first_in_a_frame_and_deferred_commands_last_before_its_end() {
    /// How fast the game runs.
    #[console_variable("test.speed", default = 1)]
    static SPEED: ConsoleVariable<u32>;

    let mut engine = two_worlds("--fixed-step 1/4");
    engine.add_cvar_sink(&SPEED, |_, _| log("sink"));
    engine.set_console_output(|_, _| log("command"));
    engine.set_cvar(&SPEED, 2);
    engine.queue_command("stat");
    taken();
    engine.tick();
    assert_eq!(
        taken(),
        "sink BeginFrame SamplingInput first:tick other:tick ticker(1,0.25) command EndFrame"
    );
}

#[test]
fn an_idle_engine_does_all_but_tick_its_worlds() {
    let mut engine = two_worlds("--fixed-step 1/4 --ini Engine.IdleFps=0");
    engine.set_idle(true);
    engine.tick();
    assert_eq!(taken(), "BeginFrame SamplingInput ticker(1,0.25) EndFrame");
    engine.set_idle(false);
    engine.tick();
    assert_eq!(engine.world().frame(), 1);
}

#[test]
fn frames_come_no_faster_than_the_limit() {
    for (args, idle) in [("--max-fps 200", false), ("--ini Engine.IdleFps=200", true)] {
        let mut engine = engine(args).boot().unwrap();
        engine.set_idle(idle);
        let start = Instant::now();
        (0..5).for_each(|_| assert!(engine.tick()));
        assert!(start.elapsed() >= Duration::from_millis(20), "{args}");
    }
}

#[test]
fn a_limit_set_by_code_replaces_that_of_the_flag() {
    // At the flag's rate, the second frame would be 1,000 seconds away.
    let mut engine = engine("--max-fps 0.001").boot().unwrap();
    engine.set_max_fps(0);
    (0..5).for_each(|_| assert!(engine.tick()));
    engine.set_max_fps(200);
    let start = Instant::now();
    (0..6).for_each(|_| assert!(engine.tick()));
    assert!(start.elapsed() >= Duration::from_millis(20));
}

#[test]
fn a_long_frame_counts_as_max_delta() {
    let mut engine = engine("--ini Engine.MaxDelta=0.002").boot().unwrap();
    engine.tick();
    sleep(Duration::from_millis(5));
    engine.tick();
    assert_eq!(engine.stats().dt, 0.002);
}

#[test]
fn tickers_keep_their_interval_and_end_when_they_break_or_are_removed() {
    let mut engine = engine("--fixed-step 1/50").boot().unwrap();
    engine.add_ticker(Duration::from_millis(100), ticker("slow"));
    let doomed = engine.add_ticker(Duration::from_millis(40), ticker("doomed"));
    engine.add_ticker(Duration::from_millis(60), move |engine, _| {
        assert!(engine.remove_ticker(doomed));
        engine.add_ticker(Duration::from_millis(80), ticker("new"));
        ControlFlow::Break(())
    });
    (0..10).for_each(|_| assert!(engine.tick()));
    assert_eq!(
        taken(),
        "doomed(2,0.04) slow(5,0.1) new(7,0.08) slow(10,0.1)"
    );
}

#[test]
fn a_ticker_is_on_time_with_a_step_that_no_float_holds() {
    for rate in [30, 60, 90, 120, 144] {
        let mut engine = engine(&format!("--server --fixed-step 1/{rate}"))
            .boot()
            .unwrap();
        engine.add_ticker(Duration::from_secs(1), |engine, _| {
            log(engine.stats().frames.to_string());
            ControlFlow::Continue(())
        });
        (0..=2 * rate).for_each(|_| assert!(engine.tick()));
        assert_eq!(taken(), format!("{rate} {}", 2 * rate));
    }
}

#[test]
fn worlds_hear_an_event_after_the_engines_observers() {
    let mut engine = engine("").logging::<EndFrame>().boot().unwrap();
    engine
        .world_mut()
        .observe(|end: &Event<EndFrame>, _| log(format!("world({})", end.frame)));
    engine.tick();
    assert_eq!(taken(), "EndFrame world(0)");
}

#[test]
fn a_collection_is_announced_once_with_what_it_freed() {
    let mut engine = engine("").boot().unwrap();
    let pawn = engine.world_mut().spawn(Pawn::builder());
    engine.world_mut().destroy(pawn);
    engine.observe(|event: &PostGarbageCollect, _| {
        assert_eq!(event.world, WorldKey::MAIN);
        log(format!("freed({})", event.freed));
    });
    taken();
    (0..5).for_each(|_| assert!(engine.tick()));
    assert_eq!(taken(), "freed(1)");
}

#[test]
fn a_panic_reaches_the_host_of_a_game_and_costs_a_server_one_actor() {
    let project = project();
    let mut game_engine = game(&project, "").boot().unwrap();
    panic_at("first:tick");
    assert!(panic_of(|| game_engine.tick()).contains("first:tick"));
    assert!(game_engine.tick());

    let mut server = game(&project, "--server").boot().unwrap();
    taken();
    panic_at("first:tick");
    assert!(server.tick() && server.tick());
    assert_eq!(taken(), "first:tick first:Destroyed");
}
