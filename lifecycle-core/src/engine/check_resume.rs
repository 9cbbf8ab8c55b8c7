//! `--run check-resume`: [`check_resume`](crate::check_resume) on the game's own map.

use std::error::Error;

use clap::{Command, arg, value_parser};

use super::boot::arguments;
use super::{BuiltInCommandlet, Commandlet, Engine, WorldKey, print};
use crate::level::{Streaming, Streams};
use crate::stage::AccessOps;
use crate::world::ResumeCheck;

const NAME: &str = "check-resume";
const ABOUT: &str = "Check that the game goes on from a save as it would have without one";

inventory::submit! { BuiltInCommandlet(|| Commandlet::new(NAME, ABOUT, run)) }

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

struct Options {
    before: u64,
    after: u64,
    dt: f32,
}

fn read_options(engine: &Engine, args: &[String]) -> Outcome<Options> {
    let before = arg!(--before <FRAMES> "How many frames to run before the save");
    let after = arg!(--after <FRAMES> "How many frames to compare after it");
    let dt = arg!(--dt <SECONDS> "The length of a frame [default: the fixed step, or 1/60]");
    let command = Command::new(NAME).about(ABOUT).args([
        before.value_parser(value_parser!(u64)).default_value("300"),
        after.value_parser(value_parser!(u64)).default_value("600"),
        dt.value_parser(arguments::parse_step),
    ]);
    let matches = engine.parse_commandlet_args(command, args)?;
    let frames = |name| *matches.get_one(name).expect("it has a default");
    let dt = matches.get_one::<f64>("dt").map(|&it| it as f32);
    Ok(Options {
        before: frames("before"),
        after: frames("after"),
        dt: dt.or(engine.settings.fixed_step).unwrap_or(1.0 / 60.0),
    })
}

fn run(engine: &mut Engine, args: &[String]) -> Outcome {
    let options = read_options(engine, args)?;
    play_until_save(engine, &options)?;
    let check = ResumeCheck::save(engine.world())?;
    let actors = engine.world().actors().count();

    let builder = engine.world_builder().streaming(Streaming::Blocking);
    let resumed = engine.add_world(builder);
    let compared = resume_and_compare(engine, &check, resumed, &options);
    engine.remove_world(resumed);
    compared?;

    for warning in check.warnings() {
        tracing::warn!("{warning}");
    }
    let Options { before, after, .. } = options;
    print(&format!(
        "ok: the game resumes exactly (saved in frame {before}, actors: {actors}, frames compared: {after})\n"
    ));
    Ok(())
}

fn play_until_save(engine: &mut Engine, options: &Options) -> Outcome {
    let resources = &mut engine.world_mut().core.state.resources;
    resources.get_or_default::<Streams>().mode = Streaming::Blocking;
    // The boot of a commandlet loads only the map of `--map`.
    if !engine.matches.contains_id(arguments::MAP) {
        engine.load_default_map()?;
    }
    engine.world_mut().begin_play();
    run_commands_of(engine, WorldKey::MAIN);
    for frame in 0..options.before {
        stop_on_exit(engine, frame)?;
        engine.tick_world(WorldKey::MAIN, options.dt);
        run_commands_of(engine, WorldKey::MAIN);
    }
    Ok(())
}

fn resume_and_compare(
    engine: &mut Engine,
    check: &ResumeCheck,
    resumed: WorldKey,
    options: &Options,
) -> Outcome {
    let compare = |engine: &Engine, frame| -> Outcome {
        let second = engine.world_of(resumed);
        let second = second.ok_or("a console command has removed the resumed world")?;
        Ok(check.compare(engine.world(), second, frame)?)
    };
    engine
        .with_world(resumed, |world| check.load(world))
        .transpose()?;
    run_commands_of(engine, resumed);
    compare(engine, 0)?;
    for frame in 0..options.after {
        stop_on_exit(engine, options.before + frame)?;
        for world in [WorldKey::MAIN, resumed] {
            engine.tick_world(world, options.dt);
            run_commands_of(engine, world);
        }
        compare(engine, frame + 1)?;
    }
    Ok(())
}

/// Runs the console lines that the hooks of `world` have just queued, on that world.
fn run_commands_of(engine: &mut Engine, world: WorldKey) {
    engine.set_focused_world(world);
    engine.run_queued_commands();
}

/// A check that is cut short must not pass for a whole one.
fn stop_on_exit(engine: &Engine, frames: u64) -> Outcome {
    if engine.is_exit_requested() {
        return Err(format!(
            "the game was asked to exit after {frames} frames, before the check had ended; lower `--before` or `--after`"
        )
        .into());
    }
    Ok(())
}
