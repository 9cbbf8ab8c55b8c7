//! The render thread and its fences.

use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::Duration;

use lifecycle_core::prelude::*;
use lifecycle_core::{BeginFrame, EndFrame, ExitError, RenderFence};

use crate::support::*;

/// Holds the render thread up until the sender is dropped.
fn block(engine: &Engine) -> Sender<()> {
    let (gate, closed) = mpsc::channel();
    assert!(engine.render(move |_| _ = closed.recv_timeout(PATIENCE)));
    gate
}

#[test]
fn commands_run_in_order_on_another_thread_and_know_their_frame() {
    let (sender, ran) = mpsc::channel();
    let game_thread = thread::current().id();
    let queue = move |engine: &mut Engine, name: &'static str| {
        let sender = sender.clone();
        engine.render(move |render| {
            assert_ne!(thread::current().id(), game_thread);
            sender.send(format!("{name}{}", render.frame())).unwrap();
        });
    };
    let again = queue.clone();
    let mut engine = engine("--frames 2")
        .observe(move |_: &BeginFrame, engine| queue(engine, "begin"))
        .observe(move |_: &EndFrame, engine| again(engine, "end"))
        .boot()
        .unwrap();
    while engine.tick() {}
    assert_eq!(engine.shut_down(), Ok(()));
    assert_eq!(Vec::from_iter(ran), ["begin0", "end0", "begin1", "end1"]);
}

#[test]
fn the_game_gets_one_frame_ahead_and_no_further() {
    let mut engine = engine("").boot().unwrap();
    let gate = block(&engine);
    let fence = engine.render_fence();
    engine.tick();
    assert!(!fence.is_complete());
    thread::spawn(move || {
        thread::sleep(Duration::from_millis(20));
        drop(gate);
    });
    engine.tick();
    assert!(fence.is_complete());
}

#[test]
fn without_lag_a_frame_waits_for_its_own_commands() {
    let mut engine = engine("--set r.OneFrameThreadLag=0").boot().unwrap();
    engine.render(|_| thread::sleep(Duration::from_millis(20)));
    let fence = engine.render_fence();
    engine.tick();
    assert!(fence.is_complete());
}

#[derive(Actor, Default)]
struct Sprite {
    released: RenderFence,
}

impl ActorHooks for Sprite {
    fn begin_destroy(&mut self, gc: &mut DestroyContext) {
        self.released = gc.render_fence();
    }

    fn is_ready_for_finish_destroy(&mut self, _: &mut DestroyContext) -> bool {
        self.released.is_complete()
    }

    fn finish_destroy(&mut self, _: &mut DestroyContext) {
        log("finish_destroy");
    }
}

#[test]
fn a_fence_holds_finish_destroy_back() {
    let mut engine = engine("").boot().unwrap();
    let gate = block(&engine);
    let sprite = engine.world_mut().spawn(Sprite::builder());
    engine.world_mut().destroy(sprite);
    engine.world_mut().collect_garbage();
    assert_eq!(taken(), "");
    drop(gate);
    engine.render_fence().wait();
    engine.world_mut().collect_garbage();
    assert_eq!(taken(), "finish_destroy");
}

#[test]
fn a_server_drops_commands_and_its_fences_are_complete() {
    let engine = engine("--server").boot().unwrap();
    assert!(!engine.world().render(|_| unreachable!()));
    assert!(engine.world().render_fence().is_complete());
}

#[test]
fn a_panic_on_the_render_thread_ends_the_engine_and_leaves_no_fence_waiting() {
    let project = project();
    let mut engine = game(&project, "").boot().unwrap();
    engine.render(|_| panic!("device lost"));
    engine.render_fence().wait();
    taken();
    assert_eq!([engine.tick(), engine.tick()], [true, false]);
    let outcome = engine.shut_down();
    assert!(
        matches!(&outcome, Err(ExitError::RenderThreadPanicked { message, .. }) if message == "device lost"),
        "{outcome:?}"
    );
    assert_eq!(taken(), "first:tick first:Quit -Weather -Session -Accounts");
}

#[test]
fn a_panic_on_the_render_thread_loses_no_edit() {
    let project = project();
    let mut engine = game(&project, "--editor").boot().unwrap();
    engine.exec("spawn Pawn named=unsaved").unwrap();
    assert!(engine.render(|_| panic!("device lost")));
    while engine.tick() {}
    assert_eq!(
        engine.shut_down().unwrap_err().to_string(),
        "the render thread panicked: device lost"
    );
    let mut engine = game(&project, "--editor").boot().unwrap();
    engine.exec("restore").unwrap();
    let world = engine.world();
    let names = world.actors().map(|it| world.info(it).unwrap().name());
    assert_eq!(Vec::from_iter(names), ["first", "unsaved"]);
}
