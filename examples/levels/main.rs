//! Takes a hero from a village, by way of its cellar, to a castle, and saves the game there.
//!
//! The save goes to the path given as an argument, or else into the temporary folder.

mod classes;

use std::env;
use std::error::Error;
use std::path::{Path, PathBuf};

use classes::{Chest, Hero};
use lifecycle_core::prelude::*;

const CONTENT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/levels/content");
const FRAME: f32 = 1.0 / 60.0;

fn main() -> Result<(), Box<dyn Error>> {
    let mut world = World::builder().content_dir(CONTENT).build();

    println!("== load a map");
    world.load_map(&LevelFile::read(Path::new(CONTENT).join("village.ron"))?)?;
    world.begin_play();
    let hero = world.cast::<Hero>(world.find("hero"));

    println!("\n== stream a level in: an old file, which is migrated");
    let cellar = world.stream_in("cellar.ron");
    while world.stream_progress(cellar).is_some_and(|done| done < 1.0) {
        world.tick(FRAME);
    }
    check(&mut world)?;
    let chest = world.cast::<Chest>(world.find("cellar_chest"));
    let gold = world.get_mut(chest)?.empty();
    world.call(hero, |hero, ctx| hero.pocket(gold, ctx))??;

    println!("\n== stream it out");
    world.stream_out(cellar);
    world.tick(FRAME);

    println!("\n== travel seamlessly");
    world.travel("castle.ron", Travel::Seamless);
    world.tick(FRAME);
    check(&mut world)?;

    println!("\n== save");
    let path = env::args_os().nth(1).map(PathBuf::from);
    let save = world.save_level(world.persistent_level())?;
    save.write(path.unwrap_or_else(|| env::temp_dir().join("lifecycle-save.ron")))?;
    print!("{}", save.to_text());
    Ok(())
}

/// Streaming and travel have no caller to return an error to, so they leave a fault.
fn check(world: &mut World) -> Result<(), Box<dyn Error>> {
    match world.take_faults().into_iter().next() {
        Some(fault) => Err(fault.to_string().into()),
        None => Ok(()),
    }
}
