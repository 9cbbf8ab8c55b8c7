//! Takes probe actors through all five ways in, and lets them print every hook that they get.

mod probe;

use std::error::Error;

use lifecycle_core::prelude::*;
use lifecycle_core::{Force, Play};
use probe::Probe;

const LEVEL: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/probe/probe.ron");

fn main() -> Result<(), Box<dyn Error>> {
    in_a_game()?;
    in_the_editor()
}

fn in_a_game() -> Result<(), Box<dyn Error>> {
    let mut world = World::new();
    world.begin_play();

    println!("== spawn");
    let spawned = world.spawn(Probe::builder().named("spawned"));

    println!("\n== deferred spawn");
    let deferred = world.spawn_deferred(Probe::builder().named("deferred"))?;
    world.get_mut(deferred.handle())?.value = 777;
    println!("-- value set to 777");
    let deferred = world.finish_spawning(deferred)?;

    println!("\n== load");
    world.add_level(&LevelFile::read(LEVEL)?)?;
    let loaded = world.find("loaded");

    println!("\n== tick");
    world.tick(1.0 / 60.0);

    println!("\n== destroy");
    world.destroy(spawned);
    world.destroy(deferred);
    world.destroy(loaded);

    println!("\n== collect");
    world.collect_garbage();
    Ok(())
}

fn in_the_editor() -> Result<(), Box<dyn Error>> {
    println!("\n== open in the editor");
    let mut engine = Engine::builder("probe")
        .args(["--editor", "--map", LEVEL])
        .boot()?;
    let editor = engine.editor_mut().ok_or("the mode is not the editor")?;

    println!("\n== play in editor, as saved");
    editor.play(Play::InEditor);
    editor.tick();
    println!("\n== stop");
    editor.stop()?;

    println!("\n== edit");
    editor.set_property(editor.world().find("loaded"), "value", "43")?;

    println!("\n== play in editor, changed since the last save");
    editor.play(Play::InEditor);
    editor.tick();
    println!("\n== stop and quit");
    editor.stop()?;
    editor.quit(Force::Yes)?;
    Ok(())
}
