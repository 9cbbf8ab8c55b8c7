//! `Engine::reload_config`.

use lifecycle_core::prelude::*;

use crate::support::*;

const INI: &str = "config/DefaultGame.ini";

#[console_variable("test.speed", default = 1)]
static SPEED: ConsoleVariable<u32>;

#[derive(Subsystem, Default)]
struct Rules {
    #[property(config)]
    rounds: u32,
}
impl SubsystemHooks for Rules {}

#[test]
fn what_still_has_the_old_default_follows() {
    let project = Project::new().with(INI, "[Turret]\nrange=20").with(
        "content/map.ron",
        actors(r#"(name: "plain", class: "Turret", components: { "s": "Shield" }), (name: "own", class: "Turret", properties: { "range": 5 })"#),
    );
    let mut engine = project.boot(&["--server", "--map", "map"]);
    let bow = engine.world_mut().new_object(Weapon::default());
    project.write(
        INI,
        "[Turret]\nrange=30\n[Shield]\npower=2\n[Weapon]\ndamage=3\n[Rules]\nrounds=4",
    );
    engine.reload_config().unwrap();
    assert_eq!(
        hooks(),
        [
            "plain.range",
            "plain.hull.power",
            "plain.s.power",
            "own.hull.power"
        ]
    );
    let world = engine.world_mut();
    world.spawn(Turret::builder().named("later"));
    assert_eq!(
        ["plain", "own", "later"].map(|it| range_of(world, it).unwrap()),
        [30, 5, 30]
    );
    assert_eq!(
        (
            world.object(bow).unwrap().damage,
            world.subsystem::<Rules>().unwrap().rounds
        ),
        (3, 4)
    );

    project.write(INI, "");
    engine.reload_config().unwrap();
    assert_eq!(range_of(engine.world(), "plain"), Some(10));
}

#[test]
fn a_variable_follows_unless_a_later_source_has_set_it() {
    let project = Project::new().with(INI, "[ConsoleVariables]\ntest.speed=2");
    let mut engines = [
        project.boot(&["--server"]),
        project.boot(&["--server", "--set", "test.speed=7"]),
        project.boot(&["--server", "--exec", "test.speed 8"]),
        project.boot(&["--server", "--ini", "ConsoleVariables.test.speed=9"]),
    ];
    for (text, expected) in [
        ("[ConsoleVariables]\ntest.speed=3", [3, 7, 8, 9]),
        ("", [1, 7, 8, 9]),
    ] {
        project.write(INI, text);
        engines
            .iter_mut()
            .for_each(|it| it.reload_config().unwrap());
        assert_eq!(engines.each_ref().map(|it| it.cvar(&SPEED)), expected);
    }
}

#[test]
fn a_mistake_changes_nothing() {
    let project = Project::new().with(
        "content/map.ron",
        actors(r#"(name: "gate", class: "Turret")"#),
    );
    let mut engine = project.boot(&["--server", "--map", "map"]);
    for mistake in [
        "oops",
        "[Shield]\npower=high",
        "[Engine]\nMaxFps=-1",
        "[ConsoleVariables]\ntest.marker=x",
    ] {
        project.write(
            INI,
            format!("[ConsoleVariables]\ntest.speed=3\n[Turret]\nrange=30\n{mistake}"),
        );
        assert_eq!(
            engine.reload_config().unwrap_err().file(),
            Some(&*project.path(INI))
        );
        assert_eq!(
            (engine.cvar(&SPEED), range_of(engine.world(), "gate")),
            (1, Some(10))
        );
        assert_eq!(engine.config().keys("Turret"), [""; 0]);
    }
}

#[test]
fn engine_settings_apply_or_ask_for_a_restart() {
    let (log, _guard) = Log::start();
    let project = Project::new().with(INI, "[Engine]\nMaxFsp=1");
    let mut engine = project.boot(&["--server"]);
    project.write(INI, "[Engine]\nMaxFsp=1\nMaxDelta=0.000001\nFixedStep=0.5");
    engine.reload_config().unwrap();
    std::thread::sleep(std::time::Duration::from_millis(1));
    engine.tick();
    assert_eq!(engine.stats().dt, 0.000001);
    assert_eq!(
        (
            log.count("`FixedStep` in [Engine] has changed"),
            log.count("restart")
        ),
        (1, 1)
    );
    assert_eq!(
        (log.count("unknown key"), engine.config().warnings().len()),
        (1, 1)
    );
}
