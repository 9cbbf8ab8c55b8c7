//! Flags, modes and commandlets.

use lifecycle_core::clap::arg;
use lifecycle_core::prelude::*;
use lifecycle_core::{EngineBuilder, ExitError};

use crate::support::*;

fn with_tool(builder: EngineBuilder) -> EngineBuilder {
    builder.commandlet("bake", "Bakes", |_, args| {
        log(format!("bake({})", args.join(",")));
        if args.is_empty() {
            return Err("nothing to bake".into());
        }
        Ok(())
    })
}

fn finish(mut engine: Engine) -> Result<(), ExitError> {
    let frames = (0..10).take_while(|_| engine.tick()).count();
    assert!(frames < 10, "the engine does not exit");
    engine.shut_down()
}

#[test]
fn the_mode_comes_from_the_last_flag_or_else_the_config() {
    let mode = |args| {
        with_tool(engine(args))
            .boot()
            .unwrap()
            .mode_name()
            .to_owned()
    };
    assert_eq!(mode(""), "game");
    assert_eq!(mode("--server"), "server");
    assert_eq!(mode("--ini Engine.Mode=SERVER"), "server");
    assert_eq!(mode("--ini Engine.Mode=server --mode game"), "game");
    assert_eq!(mode("--server --mode game"), "game");
    assert_eq!(mode("--mode game --server"), "server");
    assert_eq!(mode("--server --run bake"), "commandlet");
}

#[test]
fn a_wrong_argument_is_an_error_that_says_what_is_expected() {
    for (args, expected) in [
        (
            "--mode sever",
            "there is no mode `sever`; did you mean `server`?",
        ),
        ("--ini Engine.Mode=sever", "did you mean `server`?"),
        (
            "--run bakr",
            "there is no commandlet `bakr`; did you mean `bake`?",
        ),
        ("--mode commandlet", "needs `--run <COMMANDLET>`"),
        ("--frame 3", "--frames"),
        ("--frames many", "invalid value 'many'"),
        ("--fixed-step 1/0", "expected seconds from"),
        ("--max-fps NaN", "expected 0, or a number"),
        ("--seed lucky", "invalid value 'lucky' for '--seed <N>'"),
        ("--ini Engine.MaxDelta=-1", "expected seconds from"),
        ("--project no-such-folder", "no-such-folder does not exist"),
        ("--map no-such-map", "no-such-map.ron"),
    ] {
        let error = boot_error(with_tool(engine(args)));
        assert!(error.contains(expected), "{args}: {error}");
    }
}

#[test]
fn a_flag_of_the_programs_own_replaces_the_engines() {
    let builder = engine("--server eu --map forest").arg(arg!(--server <REGION>));
    let engine = builder.arg(arg!(--map <BIOME>)).boot().unwrap();
    let value = |id| engine.matches().get_one::<String>(id).unwrap().as_str();
    assert_eq!([value("server"), value("map")], ["eu", "forest"]);
    assert_eq!((engine.mode_name(), engine.default_map()), ("game", None));
}

fn draw(world: &World) -> u64 {
    world.random().range(0..u64::MAX)
}

fn first_draw_of_seed(seed: u64) -> u64 {
    draw(&World::builder().seed(seed).build())
}

#[test]
fn the_seed_flag_seeds_each_world_that_has_no_seed_of_its_own() {
    let plain = draw(engine("").boot().unwrap().world());
    let mut engine = engine("--seed 7").boot().unwrap();
    let builders = [engine.world_builder(), engine.world_builder().seed(8)];
    let [added, own] = builders.map(|builder| {
        let key = engine.add_world(builder);
        engine.with_world(key, |world| draw(world)).unwrap()
    });
    assert_eq!(
        [plain, draw(engine.world()), added, own],
        [0, 7, 7, 8].map(first_draw_of_seed)
    );
}

#[test]
fn a_seed_flag_of_the_programs_own_wins_also_as_an_alias() {
    for own in [arg!(--seed <WORD>), arg!(seed: --dice <WORD>).alias("seed")] {
        let engine = engine("--seed 7").arg(own).boot().unwrap();
        assert_eq!(engine.matches().get_one::<String>("seed").unwrap(), "7");
        assert_eq!(draw(engine.world()), first_draw_of_seed(0));
    }
}

#[test]
fn a_commandlet_runs_once_with_the_arguments_behind_it_and_no_play() {
    let project = project();
    let engine = with_tool(game(&project, "--run bake --frames x"))
        .boot()
        .unwrap();
    assert!(!engine.render(|_| {}));
    assert_eq!(finish(engine), Ok(()));
    assert_eq!(
        taken(),
        "+Accounts +Session +Weather bake(--frames,x) -Weather -Session -Accounts"
    );
}

#[test]
fn a_commandlet_that_fails_or_never_runs_is_a_failure() {
    let outcome = |args| finish(with_tool(engine(args)).boot().unwrap()).unwrap_err();
    let failure = outcome("--run bake");
    assert!(
        matches!(&failure, ExitError::Commandlet { message, .. } if message == "nothing to bake"),
        "{failure:?}"
    );
    assert_eq!(
        outcome("--frames 0 --run bake all").to_string(),
        "the engine exited before the commandlet `bake` had run"
    );
}

#[test]
fn a_commandlet_runs_in_an_idle_engine() {
    let mut engine = with_tool(engine("--run bake all")).boot().unwrap();
    engine.set_idle(true);
    assert_eq!(finish(engine), Ok(()));
    assert_eq!(taken(), "bake(all)");
}
