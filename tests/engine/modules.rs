//! The order of modules, and what keeps them from starting.

use lifecycle_core::prelude::*;

use crate::support::*;

modules! {
    #[module(after(Physics))] Audio,
    Physics,
    #[module(name = "Net")] Network,
    #[module(phase = PreDefault, after(Physics))] Hasty,
    #[module(after(Hen))] Egg,
    #[module(after(Egg))] Hen,
}

#[test]
fn modules_start_by_dependency_then_name_and_stop_in_reverse() {
    let builder = engine("")
        .module::<Physics>()
        .module::<Audio>()
        .module::<Audio>();
    let engine = builder.module::<Network>().boot().unwrap();
    let names: Vec<_> = engine.modules().map(|module| module.name()).collect();
    drop(engine);
    assert_eq!(names, ["Net", "Physics", "Audio"]);
    assert_eq!(taken(), "+Network +Physics +Audio -Audio -Physics -Network");
}

#[test]
fn the_config_switches_a_module_off_by_its_name() {
    let builder = engine("--ini Modules.net=off").module::<Network>();
    let engine = builder.module::<Physics>().boot().unwrap();
    assert!(engine.module::<Network>().is_none() && engine.module::<Physics>().is_some());
    assert_eq!(taken(), "+Physics");
}

#[test]
fn a_dependency_that_cannot_be_met_is_named_before_any_module_starts() {
    let with_physics = |args| engine(args).module::<Physics>();
    let errors = [
        with_physics("").module::<Hen>().module::<Egg>(),
        with_physics("").module::<Hasty>(),
        with_physics("--ini Modules.Physics=false").module::<Audio>(),
        engine("").module::<Audio>(),
    ];
    assert_eq!(
        errors.map(boot_error),
        [
            "these modules each start after the next: Egg -> Hen -> Egg; remove one from an `after(..)`",
            "the module `Hasty` starts after `Physics`, which is in the later phase `Default`; move one of them",
            "the module `Audio` starts after `Physics`, which is switched off in `[Modules]`; switch `Physics` on, or `Audio` off",
            "the module `Audio` starts after `Physics`, which is not part of this engine; add it with `module`",
        ]
    );
    assert_eq!(taken(), "");
}

#[test]
fn a_module_that_fails_gets_no_shutdown_and_those_before_it_do() {
    #[derive(Module, Default)]
    struct Open;

    impl ModuleHooks for Open {
        fn startup(&mut self, _: &mut Boot) -> Result<(), BootError> {
            Err(BootError::new("no device"))
        }

        fn shutdown(&mut self, _: &mut Boot) {
            log("-Open");
        }
    }

    let builder = engine("")
        .module::<Network>()
        .module::<Open>()
        .module::<Physics>();
    assert_eq!(boot_error(builder), "`Open` failed in `Default`: no device");
    assert_eq!(taken(), "+Network -Network");
}

#[test]
fn shutdown_still_has_the_modules_before_it_but_no_world() {
    #[derive(Module, Default)]
    #[module(after(Physics))]
    struct Last;

    impl ModuleHooks for Last {
        fn shutdown(&mut self, boot: &mut Boot) {
            assert!(boot.module_mut::<Physics>().is_some());
            log(boot.world_mut().unwrap_err().to_string());
        }
    }

    let engine = engine("").module::<Last>().module::<Physics>().boot();
    assert_eq!(engine.unwrap().shut_down(), Ok(()));
    assert_eq!(
        taken(),
        "+Physics the main world has stopped by the time modules do; use the `PreExit` event -Physics"
    );
}
