//! The phases of the boot, and the services that each brings.

use lifecycle_core::prelude::*;
use lifecycle_core::{InitComplete, OnInit, PreMainInit};

use crate::support::*;

modules! {
    #[module(phase = EarliestPossible)] Earliest,
    #[module(phase = PostConfigInit)] PostConfig,
    #[module(phase = PostSplashScreen)] PostSplash,
    #[module(phase = PreEarlyLoadingScreen)] PreEarly,
    #[module(phase = PreLoadingScreen)] PreLoading,
    #[module(phase = PreDefault)] PreDefault,
    Plain,
    #[module(phase = PostDefault)] PostDefault,
    #[module(phase = PostEngineInit)] PostEngine,
}

fn says(step: impl Into<String>) -> impl FnOnce(&mut Boot) -> Result<(), BootError> {
    move |_| {
        log(step);
        Ok(())
    }
}

#[test]
fn phases_modules_and_events_come_in_the_documented_order() {
    let project = project();
    let mut builder = game(&project, "")
        .logging::<PreMainInit>()
        .logging::<OnInit>()
        .logging::<InitComplete>()
        .module::<PostEngine>()
        .module::<PostDefault>()
        .module::<Plain>()
        .module::<PreDefault>()
        .module::<PreLoading>()
        .module::<PreEarly>()
        .module::<PostSplash>()
        .module::<PostConfig>()
        .module::<Earliest>();
    for &phase in BootPhase::ALL.iter().rev() {
        builder = builder.on_phase(phase, "log", says(format!("{phase:?}")));
    }
    let _engine = builder.boot().unwrap();
    assert_eq!(
        taken(),
        "PreMainInit StartOfEnginePreInit FileSystemReady TaskGraphSystemReady StatSystemReady \
         IniSystemReady +Earliest EarliestPossiblePluginsLoaded +PostConfig OnInit ShaderTypesReady \
         +PostSplash +PreEarly PreObjectSystemReady ObjectSystemReady DeviceProfileManagerReady \
         +PreLoading +PreDefault +Plain +PostDefault +Accounts +PostEngine +Session +Weather \
         first:begin InitComplete EndOfEngineInit"
    );
}

#[test]
fn callbacks_run_by_name_and_one_that_is_late_runs_at_once() {
    engine("")
        .on_phase(BootPhase::ShaderTypesReady, "c", says("c"))
        .on_phase(BootPhase::ShaderTypesReady, "a", says("a"))
        .on_phase(BootPhase::IniSystemReady, "adder", |boot| {
            boot.on_phase(BootPhase::ShaderTypesReady, "b", says("b"))?;
            boot.on_phase(BootPhase::FileSystemReady, "late", says("late"))?;
            says("added")(boot)
        })
        .boot()
        .unwrap();
    assert_eq!(taken(), "late added a b c");
}

#[test]
fn a_service_is_an_error_that_names_its_phase_until_that_phase() {
    use BootPhase as B;
    type Ask = fn(&mut Boot) -> Result<(), BootError>;
    let services: [(Ask, &str, B); 7] = [
        (
            |it| it.paths().map(drop),
            "FileSystemReady",
            B::FileSystemReady,
        ),
        (
            |it| it.spawn_task(|| {}),
            "TaskGraphSystemReady",
            B::TaskGraphSystemReady,
        ),
        (
            |it| it.config().map(drop),
            "IniSystemReady",
            B::IniSystemReady,
        ),
        (
            |it| it.registry().map(drop),
            "ObjectSystemReady",
            B::ObjectSystemReady,
        ),
        (
            |it| it.render(|_| {}).map(drop),
            "PreDefault",
            B::EndOfEngineInit,
        ),
        (
            |it| it.world_mut().map(drop),
            "PostEngineInit",
            B::EndOfEngineInit,
        ),
        (
            |it| it.engine_mut().map(drop),
            "EndOfEngineInit",
            B::EndOfEngineInit,
        ),
    ];
    for (ask, named, first) in services {
        let before = *B::ALL.iter().rfind(|&&phase| phase < first).unwrap();
        let error = boot_error(engine("").on_phase(before, "eager", ask));
        assert!(
            error.starts_with(&format!("`eager` failed in `{before:?}`: ")),
            "{error}"
        );
        assert!(
            error.contains(&format!("is not ready before `{named}`")),
            "{error}"
        );
        engine("").on_phase(first, "patient", ask).boot().unwrap();
    }
}

#[test]
fn a_late_module_adds_a_class_that_the_map_can_use() {
    #[derive(Module, Default)]
    #[module(phase = PostEngineInit)]
    struct Expansion;

    impl ModuleHooks for Expansion {
        fn startup(&mut self, boot: &mut Boot) -> Result<(), BootError> {
            boot.add_class::<Pawn>()
        }
    }

    let project = project();
    let builder = || engine("--map second").project_dir(project.path());
    assert!(boot_error(builder()).contains("Pawn"));
    builder().module::<Expansion>().boot().unwrap();
    assert_eq!(taken(), "second:begin second:Quit");
}

#[test]
fn timings_list_each_module_and_callback_inside_its_phase() {
    let builder = engine("").module::<Plain>();
    let engine = builder
        .on_phase(BootPhase::EndOfEngineInit, "last", says(""))
        .boot()
        .unwrap();
    let inner = engine
        .boot_timings()
        .windows(2)
        .filter(|pair| pair[1].depth == 1);
    let inner: Vec<_> = inner
        .inspect(|pair| assert!(pair[0].duration >= pair[1].duration))
        .map(|pair| (&*pair[0].name, &*pair[1].name))
        .collect();
    assert_eq!(inner, [("Default", "Plain"), ("EndOfEngineInit", "last")]);
}

#[test]
fn a_frame_cannot_run_inside_the_boot() {
    let builder = engine("").on_phase(BootPhase::EndOfEngineInit, "eager", |boot| {
        boot.engine_mut()?.tick();
        Ok(())
    });
    assert!(panic_of(|| builder.boot()).contains("for the host's own loop"));
}
