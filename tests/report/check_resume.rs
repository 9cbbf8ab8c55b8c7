//! `--run check-resume`.

use std::fs;
use std::sync::{Arc, Mutex};

use lifecycle_core::EngineBuilder;
use lifecycle_core::prelude::*;
use serde::{Deserialize, Serialize};

use crate::classes::run;

#[derive(Serialize, Deserialize, Default, PartialEq)]
enum Habit {
    #[default]
    None,
    CountsInField,
    Quits,
}

/// A resource: the `dt` of each tick of a ferry, in either world.
#[derive(Clone, Default)]
struct Ticks(Arc<Mutex<Vec<f32>>>);

#[derive(Subsystem)]
#[subsystem(scope = Engine)]
struct Tide {
    #[init(3)]
    pull: u32,
}
impl SubsystemHooks for Tide {}

/// It needs the config, a resource, an engine subsystem, streaming and the console.
#[derive(Actor, Default)]
struct Ferry {
    #[property]
    habit: Habit,
    #[property(config)]
    speed: u32,
    #[property]
    distance: u32,
    frames: u32,
}

impl ActorHooks for Ferry {
    fn tick(&mut self, ctx: &mut ActorContext<Self>, dt: f32) {
        ctx.resource::<Ticks>().unwrap().0.lock().unwrap().push(dt);
        self.frames += 1;
        self.distance += self.speed * ctx.subsystem::<Tide>().unwrap().pull;
        match (&self.habit, ctx.frame()) {
            (Habit::CountsInField, 7) => self.distance = self.frames,
            (Habit::Quits, 7) => ctx.request_exit(),
            (_, 6) => _ = ctx.stream_in("pier"),
            (_, 8) => ctx.queue_command("spawn Buoy"),
            (_, 9) => assert_eq!(
                Vec::from_iter(ctx.iter::<Buoy>().map(|it| it.1.size)),
                [4, 4]
            ),
            _ => {}
        }
    }
}

#[derive(Actor, Default)]
struct Buoy {
    #[property(config)]
    size: u32,
}
impl ActorHooks for Buoy {}

/// The outcome of a run with these arguments, and the `dt` of each tick in it.
fn checked_with(
    args: &str,
    change: fn(EngineBuilder) -> EngineBuilder,
) -> (Result<(), (u8, String)>, Vec<f32>) {
    let project = tempfile::tempdir().unwrap();
    let content = project.path().join("content");
    fs::create_dir(&content).unwrap();
    let ferry = |habit| format!(r#"(name: "f", class: "Ferry", properties: {{"habit": {habit}}})"#);
    for (name, actor) in [
        ("bay.ron", ferry("None")),
        ("flawed.ron", ferry("CountsInField")),
        ("short.ron", ferry("Quits")),
        ("pier.ron", r#"(class: "Buoy")"#.to_owned()),
    ] {
        let level = format!("Level(format: 1, actors: [{actor}])");
        fs::write(content.join(name), level).unwrap();
    }
    let ticks = Ticks::default();
    let resource = ticks.clone();
    let builder = Engine::builder("ferries").unlinked().args(args.split(' '));
    let builder = (builder.class::<Ferry>().class::<Buoy>().class::<Tide>())
        .project_dir(project.path())
        .ini("[Engine]\nDefaultMap=bay\n[Ferry]\nspeed=2\n[Buoy]\nsize=4")
        .configure_worlds(move |world| world.resource(resource.clone()));
    let outcome = run(change(builder));
    (outcome, ticks.0.lock().unwrap().clone())
}

fn checked(args: &str) -> (Result<(), (u8, String)>, Vec<f32>) {
    checked_with(args, |builder| builder)
}

#[test]
fn it_plays_the_default_map_and_then_both_worlds() {
    let ticks = vec![1.0 / 60.0; 300 + 2 * 600];
    assert_eq!(checked("--run check-resume"), (Ok(()), ticks));
}

#[test]
fn options_set_the_frames_and_their_length() {
    for (args, dt, ticks) in [
        (
            "--run check-resume --before 2 --after 10 --dt 1/4",
            0.25,
            22,
        ),
        (
            "--fixed-step 0.5 --run check-resume --before 0 --after 12",
            0.5,
            24,
        ),
        (
            "--map bay --run check-resume --before 6 --after 4 --dt 2",
            2.0,
            14,
        ),
    ] {
        assert_eq!(checked(args), (Ok(()), vec![dt; ticks]), "{args}");
    }
}

#[test]
fn a_difference_is_named_and_fails_the_run() {
    let message = "in frame 2 after the save, `distance` of `f` is `7`, but `2` after the resume; \
        a hook has reset it, or it depends on something that is no property";
    let (outcome, _) = checked("--map flawed --run check-resume --before 5");
    assert_eq!(outcome, Err((1, message.to_owned())));
}

#[test]
fn a_game_that_exits_early_does_not_pass() {
    let message = "the game was asked to exit after 7 frames, before the check had ended; \
        lower `--before` or `--after`";
    for before in [3, 30] {
        let (outcome, _) = checked(&format!("--map short --run check-resume --before {before}"));
        assert_eq!(outcome, Err((1, message.to_owned())));
    }
}

#[test]
fn a_wrong_option_or_map_runs_no_frame() {
    for (args, code) in [
        ("--run check-resume --dt 0", 2),
        ("--run check-resume --after -1", 2),
        ("--ini Engine.DefaultMap=gone --run check-resume", 1),
    ] {
        let (outcome, ticks) = checked(args);
        assert_eq!((outcome.unwrap_err().0, ticks.len()), (code, 0), "{args}");
    }
}

#[test]
fn a_users_commandlet_of_that_name_wins() {
    let (outcome, _) = checked_with("--run check-resume", |builder| {
        builder.commandlet("Check-Resume", "Mine", |_, _| Err("mine".into()))
    });
    assert_eq!(outcome, Err((1, "mine".to_owned())));
}
