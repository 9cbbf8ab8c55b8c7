use std::num::ParseIntError;

use lifecycle_core::ConsoleCommand;
use lifecycle_core::prelude::*;

use crate::support::{converse, engine};

#[derive(Actor, Default)]
struct Rat;
impl ActorHooks for Rat {}

/// Adds rats.
///
/// They are harmless.
#[console_command(name = "rats.add")]
fn add_rats(stage: &mut Stage, count: u32, at: Option<Vec3>) {
    for _ in 0..count {
        stage.spawn(Rat::builder().at(at.unwrap_or_default()));
    }
}

#[console_command(name = "rats.where")]
fn where_is(world: &World, rat: Handle<Rat>) -> Result<String, AccessError> {
    Ok(world.transform_of(rat)?.translation.to_string())
}

#[console_command]
fn tell(to: &str, #[rest] text: Option<String>) -> String {
    format!("{to}|{text:?}")
}

#[console_command]
fn sum(numbers: Vec<&str>) -> Result<String, ParseIntError> {
    let numbers = numbers.into_iter().map(str::parse::<i32>);
    Ok(numbers.sum::<Result<i32, _>>()?.to_string())
}

#[console_command]
fn explode(_: &mut World) {
    panic!("boom");
}

#[console_command]
fn again(engine: &mut Engine) -> Result<String, lifecycle_core::ConsoleError> {
    engine.exec("again")
}

#[console_command(name = "where")]
fn where_in_general() -> &'static str {
    "anywhere"
}

#[console_command(name = "where", mode = "server")]
fn where_on_a_server() -> &'static str {
    "on a server"
}

#[console_command(mode = "game")]
fn screenshot() {}

#[console_command(name = "twin", mode = "twins")]
fn first_twin() {}

#[console_command(name = "TWIN", mode = "twins")]
fn second_twin() {}

#[test]
fn arguments_are_typed_and_nothing_runs_unless_all_are_right() {
    let mut engine = engine();
    let usage = |why: &str| format!("error: {why}; usage: rats.add <count> [at]");
    converse(
        &mut engine,
        &[
            ("rats.add", &usage("`count` is missing")),
            (
                "rats.add two",
                &usage("`count`: expected a whole number, found `two`"),
            ),
            ("rats.add 1 (1, 2, 3) more", &usage("`more` is left over")),
            ("rats.add 1 (1, 2", &usage("a bracket is not closed")),
            ("  Rats.Add   2 \r\n", ""),
            ("rats.add 1 (1, 2, 3)", ""),
        ],
    );
    assert_eq!(engine.world().iter::<Rat>().count(), 3);
}

#[test]
fn a_handle_is_an_actors_name() {
    let mut engine = engine();
    engine
        .world_mut()
        .spawn(Rat::builder().named("Remy").at(Vec3::Y));
    converse(
        &mut engine,
        &[
            ("rats.where Remy", "[0, 1, 0]"),
            (
                "rats.where Remi",
                "error: `rat`: there is no actor `Remi`; did you mean `Remy`?; usage: rats.where <rat>",
            ),
        ],
    );
}

#[test]
fn words_may_be_quoted_and_the_rest_of_a_line_is_kept_as_typed() {
    converse(
        &mut engine(),
        &[
            ("tell ann", "ann|None"),
            (
                r#"tell "ann lee" it's  (so"#,
                r#"ann lee|Some("it's  (so")"#,
            ),
            (r#"tell C:\new "hi""#, r#"C:\new|Some("\"hi\"")"#),
            (
                "tell \"ann",
                "error: a `\"` is not closed; usage: tell <to> [text..]",
            ),
            ("sum", "0"),
            ("sum 1 -2 40", "39"),
            ("sum 1 x", "error: invalid digit found in string"),
            ("", ""),
            ("# a comment", ""),
        ],
    );
}

#[test]
fn a_panic_or_endless_nesting_is_an_error_and_the_engine_runs_on() {
    converse(
        &mut engine(),
        &[
            ("explode", "error: `explode` panicked: boom"),
            (
                "again",
                "error: `again` is 32 commands deep; does one run itself?",
            ),
            ("spawn Rat named=survivor", "survivor"),
        ],
    );
}

#[test]
fn a_command_of_the_mode_hides_the_general_one() {
    converse(
        &mut engine(),
        &[
            ("where", "on a server"),
            (
                "screenshot",
                "error: `screenshot` exists only in the mode `game`",
            ),
        ],
    );
    let mut game = Engine::builder("console").boot().unwrap();
    converse(&mut game, &[("where", "anywhere"), ("screenshot", "")]);
}

#[test]
fn help_comes_from_the_docs() {
    converse(
        &mut engine(),
        &[
            (
                "help rats.add",
                "rats.add <count> [at]\n  count: u32\n  at: Vec3\nAdds rats.\n\nThey are harmless.",
            ),
            (
                "help rats",
                "rats.add <count> [at]  Adds rats.\nrats.where <rat>",
            ),
            (
                "help xyzzy",
                "error: there is no command or variable `xyzzy`; `help` lists them",
            ),
        ],
    );
}

#[test]
fn the_commands_of_every_mode_are_listed() {
    let named = ConsoleCommand::linked()
        .into_iter()
        .filter(|it| it.name() == "where");
    let rows: Vec<_> = named
        .map(|it| (it.mode(), it.source().file, it.is_built_in()))
        .collect();
    assert_eq!(
        rows,
        [(None, file!(), false), (Some("server"), file!(), false)]
    );
}

#[derive(Default)]
struct Twins;
impl lifecycle_core::EngineMode for Twins {}

#[test]
fn two_commands_of_one_name_fail_the_boot() {
    let builder = Engine::builder("console").mode::<Twins>("twins");
    let error = builder
        .args(["--mode", "twins"])
        .boot()
        .unwrap_err()
        .to_string();
    assert!(
        error.starts_with("two console commands or variables are called `TWIN`"),
        "{error}"
    );
    assert_eq!(error.matches(file!()).count(), 2);
}

#[test]
fn commands_act_on_the_focused_world_and_all_worlds_share_the_queue() {
    let mut engine = engine();
    let builder = engine.world_builder();
    let other = engine.add_world(builder);
    engine.set_focused_world(other);
    engine.with_world(other, |world| world.queue_command("rats.add 2"));
    engine.tick();
    let rats = |world: &mut World| world.iter::<Rat>().count();
    assert_eq!(
        (rats(engine.world_mut()), engine.with_world(other, rats)),
        (0, Some(2))
    );
}
