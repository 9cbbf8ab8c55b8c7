//! The exit order, on each way out of an embedded engine.

use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use lifecycle_core::prelude::*;
use lifecycle_core::{EngineBuilder, EngineMode, ExitError, PreExit};
use tempfile::TempDir;

use crate::support::*;

modules!(Disk, Window);

#[derive(Default)]
struct Tool;

impl EngineMode for Tool {
    fn exit(&mut self, _: &mut Engine) {
        log("mode:exit");
    }
}

const EXIT: &str = "mode:exit PreExit first:Quit -Weather -Session -Accounts -Window -Disk";

fn whole(project: &TempDir, args: &str) -> EngineBuilder {
    let builder = game(project, args)
        .mode::<Tool>("game")
        .logging::<PreExit>();
    builder.module::<Disk>().module::<Window>()
}

fn booted(project: &TempDir) -> Engine {
    let engine = whole(project, "").boot().unwrap();
    taken();
    engine
}

#[test]
fn dropping_the_engine_runs_the_exit_order_also_while_the_host_unwinds() {
    let project = project();
    drop(booted(&project));
    assert_eq!(taken(), EXIT);
    panic_of(|| {
        let _engine = booted(&project);
        panic_at("first:Quit");
        panic!("the host's own");
    });
    assert_eq!(taken(), EXIT);
}

#[test]
fn a_panic_in_any_step_of_the_exit_keeps_no_other_from_running() {
    let project = project();
    for step in EXIT.split(' ') {
        let engine = booted(&project);
        panic_at(step);
        let outcome = engine.shut_down();
        assert!(
            matches!(&outcome, Err(ExitError::Panicked { message, .. }) if message == step),
            "{outcome:?}"
        );
        assert_eq!(taken(), EXIT, "{step}");
    }
}

#[test]
fn a_panic_in_the_boot_stops_exactly_what_had_started() {
    let project = project();
    for (step, expected) in [
        ("+Disk", "+Disk"),
        ("+Window", "+Disk +Window -Disk"),
        (
            "+Accounts",
            "+Disk +Window +Accounts PreExit -Accounts -Window -Disk",
        ),
        (
            "first:begin",
            "+Disk +Window +Accounts +Session +Weather first:begin \
             first:Destroyed PreExit -Weather -Session -Accounts -Window -Disk",
        ),
    ] {
        panic_at(step);
        assert_eq!(panic_of(|| whole(&project, "").boot()), step);
        assert_eq!(taken(), expected);
    }
}

#[test]
fn a_map_that_does_not_load_stops_exactly_what_had_started() {
    assert!(boot_error(whole(&project(), "--map third")).contains("third.ron"));
    assert_eq!(
        taken(),
        "+Disk +Window +Accounts +Session +Weather PreExit -Weather -Session -Accounts -Window -Disk"
    );
}

#[test]
fn the_first_code_that_is_not_zero_counts() {
    let mut engine = engine("").boot().unwrap();
    for code in [0, 3, 0, 4] {
        engine.world_mut().request_exit_with(code);
    }
    assert!(!engine.tick());
    assert_eq!(engine.shut_down(), Err(ExitError::Code(3)));
}

#[test]
fn the_render_thread_drains_before_modules_stop_and_tasks_finish_after() {
    #[derive(Module, Default)]
    struct Device(Option<Receiver<&'static str>>);

    impl ModuleHooks for Device {
        fn shutdown(&mut self, _: &mut Boot) {
            self.0.iter().flat_map(Receiver::try_iter).for_each(log);
        }
    }

    let slowly = |sender: mpsc::Sender<_>, millis, step| {
        std::thread::sleep(Duration::from_millis(millis));
        sender.send(step).unwrap();
    };
    let ((draw, drawn), (save, saved)) = (mpsc::channel(), mpsc::channel());
    let mut engine = engine("").module::<Device>().boot().unwrap();
    engine.module_mut::<Device>().unwrap().0 = Some(drawn);
    engine.render(move |_| slowly(draw, 10, "drawn"));
    engine.spawn_task(move || slowly(save, 40, "saved"));
    assert_eq!(engine.shut_down(), Ok(()));
    saved.try_iter().for_each(log);
    assert_eq!(taken(), "drawn saved");
}
