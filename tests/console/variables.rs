use std::cell::RefCell;
use std::rc::Rc;

use lifecycle_core::prelude::*;
use lifecycle_core::{ConsoleVariableInfo, VariableSource};

use crate::support::{Project, converse, engine};

/// Downward pull.
///
/// In m/s².
#[console_variable("test.gravity", default = 9.8)]
static GRAVITY: ConsoleVariable<f32>;

#[console_variable("test.motd", default = "hello")]
static MOTD: ConsoleVariable<String>;

#[console_variable("test.cheats")]
static CHEATS: ConsoleVariable<bool>;

#[console_variable("test.ports", default = vec![80, 81])]
static PORTS: ConsoleVariable<Vec<u16>>;

#[test]
fn a_variable_keeps_the_value_of_its_highest_source() {
    let held = |engine: &Engine| (engine.world().cvar(&GRAVITY), engine.cvar_source(&GRAVITY));
    assert_eq!(held(&engine()), (9.8, VariableSource::Default));
    let project = Project::with_ini("[ConsoleVariables]\nTest.Gravity=1");
    assert_eq!(held(&project.boot(&[])), (1.0, VariableSource::Config));

    let mut engine = project.boot(&["--set", "test.gravity=2"]);
    assert_eq!(held(&engine), (2.0, VariableSource::CommandLine));
    assert!(engine.world_mut().set_cvar(&GRAVITY, 3.0));
    assert_eq!(
        (engine.cvar(&GRAVITY), held(&engine)),
        (3.0, (3.0, VariableSource::Code))
    );
    engine.exec("test.gravity 4").unwrap();
    assert!(!engine.set_cvar(&GRAVITY, 5.0));
    assert_eq!(held(&engine), (4.0, VariableSource::Console));
}

#[test]
fn engines_and_bare_worlds_share_no_value() {
    let (mut first, second, mut bare) = (engine(), engine(), World::new());
    first.set_cvar(&GRAVITY, 1.0);
    bare.set_cvar(&GRAVITY, 2.0);
    let values = [first.world(), second.world(), &bare, &World::new()].map(|it| it.cvar(&GRAVITY));
    assert_eq!(values, [1.0, 9.8, 2.0, 9.8]);
}

#[test]
fn the_console_shows_and_sets_variables() {
    let mut engine = engine();
    converse(
        &mut engine,
        &[
            ("test.motd", r#"test.motd = "hello" (default)"#),
            (
                "test.motd good  day",
                r#"test.motd = "good  day" (console)"#,
            ),
            ("TEST.CHEATS=on", "test.cheats = true (console)"),
            ("test.gravity = 2", "test.gravity = 2.0 (console)"),
            (
                "test.gravity down",
                "error: `test.gravity`: expected a number, found `down`",
            ),
            (
                "test.gravty",
                "error: there is no command or variable `test.gravty`; did you mean `test.gravity`?",
            ),
            (
                "help test.gravity",
                "test.gravity: f32 = 2.0 (console); the default is 9.8\nDownward pull.\n\nIn m/s².",
            ),
        ],
    );
    assert_eq!(
        (engine.cvar(&MOTD), engine.cvar(&CHEATS)),
        ("good  day".to_owned(), true)
    );
}

#[test]
fn config_changes_a_list_and_warns_of_unknown_variables() {
    let project =
        Project::with_ini("[ConsoleVariables]\n-test.ports=80\n+test.ports=90\ntest.cheat=1");
    let engine = project.boot(&[]);
    assert_eq!(engine.cvar(&PORTS), [81, 90]);
    assert_eq!(
        project.warnings(&engine),
        [
            "config/DefaultGame.ini:4: `test.cheat` in [ConsoleVariables]: unknown key; did you mean `test.cheats`?"
        ]
    );
}

#[test]
fn a_bad_name_or_value_at_the_start_fails_the_boot() {
    let error = Project::with_ini("[ConsoleVariables]\ntest.cheats=2").boot_error(&[]);
    assert!(
        error.ends_with(
            "ini:2: `test.cheats` in [ConsoleVariables]: expected `true` or `false`, found `2`"
        ),
        "{error}"
    );
    for (setting, message) in [
        ("test.gravity=1,5", "`test.gravity`: expected a number"),
        ("test.gravty=1", "did you mean `test.gravity`?"),
        ("test.gravity", "expected `name=value`"),
    ] {
        let error = Project::new().boot_error(&["--set", setting]);
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn a_sink_runs_once_in_a_frame_that_finds_a_new_value() {
    let (mut engine, seen) = (engine(), Rc::new(RefCell::new(Vec::new())));
    let log = Rc::clone(&seen);
    engine.add_cvar_sink(&GRAVITY, move |engine, value| {
        log.borrow_mut().push((engine.world().frame(), value))
    });
    let changes: [&[f32]; 5] = [&[], &[], &[1.0, 2.0], &[3.0, 2.0], &[4.0]];
    for values in changes {
        for &value in values {
            engine.set_cvar(&GRAVITY, value);
        }
        engine.set_cvar(&CHEATS, true);
        engine.tick();
    }
    assert_eq!(*seen.borrow(), [(0, 9.8), (2, 2.0), (4, 4.0)]);
}

#[test]
fn variables_are_listed_with_what_a_reference_needs() {
    let all = ConsoleVariableInfo::linked();
    let own = all.iter().filter(|it| it.source().file == file!());
    let rows: Vec<_> = own
        .map(|it| format!("{}: {} = {}", it.name(), it.type_name(), it.default_text()))
        .collect();
    assert_eq!(
        rows,
        [
            "test.cheats: bool = false",
            "test.gravity: f32 = 9.8",
            r#"test.motd: String = "hello""#,
            "test.ports: Vec<u16> = [80, 81]",
        ]
    );
}

#[test]
fn without_thread_lag_a_frame_waits_for_its_own_render_commands() {
    let builder = Engine::builder("console").args(["--set", "r.OneFrameThreadLag=0"]);
    let mut engine = builder.boot().unwrap();
    assert!(engine.render(|_| std::thread::sleep(std::time::Duration::from_millis(30))));
    let fence = engine.render_fence();
    engine.tick();
    assert!(fence.is_complete());
}

#[test]
fn text_is_shown_as_it_must_be_typed() {
    let mut engine = engine();
    for (text, shown) in [
        (r"C:\new\", r#""C:\new\""#),
        (r#"a "b\" c"#, r#""a \"b\\" c""#),
        ("a\tb", "\"a\tb\""),
    ] {
        let answer = engine.exec(&format!("test.motd {shown}")).unwrap();
        assert_eq!(answer, format!("test.motd = {shown} (console)"));
        assert_eq!(engine.cvar(&MOTD), text);
    }
}

#[test]
fn quotes_inside_brackets_are_those_of_a_level_file() {
    for (list, texts) in [
        (r#"["say \"a ; b\"", "c"]"#, [r#"say "a ; b""#, "c"]),
        (r#"["C:\\", "] # d"]"#, [r"C:\", "] # d"]),
    ] {
        let project = Project::with_ini(format!("[S]\nA={list}\nB={list} ; a \"note\""));
        let mut engine = project.boot(&[]);
        for key in ["A", "B"] {
            let read = engine.config().get::<Vec<String>>("S", key);
            assert_eq!(read.unwrap().unwrap(), texts);
        }
        let told = engine.exec(&format!("tell {list} rest")).unwrap();
        assert_eq!(told, format!(r#"{list}|Some("rest")"#));
    }
}
