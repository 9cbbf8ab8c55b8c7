//! The commandlets and the console command that every program has.

use std::error::Error;
use std::path::{Path, PathBuf};

use clap::{Command, arg, value_parser};
use lifecycle_macros::console_command;

use super::ClassDocs;
use crate::engine::{BuiltInCommandlet, Commandlet, Engine, print};
use crate::level::{LevelFile, find_level_file};
use crate::reflect::LoadError;
use crate::stage::{PanicPolicy, WorldKind};
use crate::world::World;

const DOCS_ABOUT: &str = "Write the reference of this program's classes, as Markdown and HTML";
const CHECK_ABOUT: &str = "Check that level files load, without playing them";

inventory::submit! { BuiltInCommandlet(|| Commandlet::new("docs", DOCS_ABOUT, docs)) }
inventory::submit! { BuiltInCommandlet(|| Commandlet::new("check", CHECK_ABOUT, check)) }

/// Shows who ticks in a frame, in order.
#[console_command(built_in)]
fn schedule(world: &mut World) -> String {
    world.tick_schedule().trim_end().to_owned()
}

fn docs(engine: &mut Engine, args: &[String]) -> Result<(), Box<dyn Error>> {
    let out = arg!(--out <DIR> "The folder to write to [default: saved/docs in the project]");
    let out = out.value_parser(value_parser!(PathBuf));
    let matches =
        engine.parse_commandlet_args(Command::new("docs").about(DOCS_ABOUT).arg(out), args)?;
    let folder = matches.get_one::<PathBuf>("out").cloned();
    let folder = folder.unwrap_or_else(|| engine.paths().saved().join("docs"));

    let reference = ClassDocs::of_engine(engine);
    for warning in reference.warnings() {
        tracing::warn!("{warning}");
    }
    for file in reference.write(folder)? {
        print(&format!("wrote {}\n", file.display()));
    }
    Ok(())
}

fn check(engine: &mut Engine, args: &[String]) -> Result<(), Box<dyn Error>> {
    let files =
        arg!(<FILE>... "Level files, from the current folder or else from the content folder");
    let files = files.value_parser(value_parser!(PathBuf));
    let command = Command::new("check").about(CHECK_ABOUT).arg(files);
    let matches = engine.parse_commandlet_args(command, args)?;
    let mut errors = Vec::new();
    let mut count = 0;
    let mut has_surveyed = false;
    for given in matches.get_many::<PathBuf>("FILE").into_iter().flatten() {
        let in_content = engine.paths().content().join(given);
        let found = find_level_file(&[given, &in_content]);
        let path = found.as_ref().unwrap_or(given);
        match check_file(engine, path, &mut has_surveyed) {
            Ok(warnings) => {
                for warning in warnings {
                    tracing::warn!("{warning}");
                }
                print(&format!("{}: ok\n", path.display()));
            }
            Err(error) => errors.push(error.to_string()),
        }
        engine.world_mut().collect_garbage();
        count += 1;
    }
    if errors.is_empty() {
        return Ok(());
    }
    let failed = errors.len();
    let errors = errors.join("\n\n");
    Err(format!("{failed} of {count} levels would not load\n\n{errors}").into())
}

/// Checks one level, and returns the warnings about its construction. The load logs its own.
///
/// `has_surveyed` says whether the world knows of all the archetypes in the content folder.
fn check_file(
    engine: &mut Engine,
    path: &Path,
    has_surveyed: &mut bool,
) -> Result<Vec<String>, LoadError> {
    let file = LevelFile::read(path)?;
    let world = engine.world_mut();
    let mut checked = world.check_level(&file);
    // A class that is missing may be an archetype of another level, and the error can say so.
    if checked.is_err() && !std::mem::replace(has_surveyed, true) && world.core.survey_archetypes()
    {
        checked = world.check_level(&file);
    }
    checked?;
    let mut warnings = Vec::new();
    if file.has_constructed_actors() {
        warnings.extend(
            check_reruns(engine, &file)
                .into_iter()
                .map(|warning| format!("{}: {warning}", path.display())),
        );
    }
    Ok(warnings)
}

/// Constructs a level as the editor would, in a world of its own, and says where the result differs
/// from what a game loads.
fn check_reruns(engine: &mut Engine, file: &LevelFile) -> Vec<String> {
    let builder = engine.world_builder().kind(WorldKind::Editor);
    let key = engine.add_world(builder.panic_policy(PanicPolicy::Isolate));
    let compared = engine.with_world(key, |world| {
        let differences = world.core.compare_reruns(file);
        world.core.finish_operation();
        differences
    });
    engine.remove_world(key);
    match compared.unwrap_or(Ok(Vec::new())) {
        Ok(differences) => differences.iter().map(ToString::to_string).collect(),
        Err(error) => vec![format!("it would not open in the editor: {error}")],
    }
}
