//! Loading and saving levels of 10,000 and 100,000 actors: time, and the peak of the heap.

use std::error::Error;
use std::fmt::Write;
use std::time::{Duration, Instant};

use lifecycle_core::prelude::*;
use peak_alloc::PeakAlloc;

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

const ROUNDS: usize = 9;

#[derive(Component, Default)]
struct Health {
    #[property]
    max: u32,
}
impl ComponentHooks for Health {}

#[derive(Actor, Default)]
struct Guard {
    #[property]
    range: f32,
    #[property]
    motto: String,
    #[property]
    partner: Handle<Guard>,
    #[property]
    route: Vec<Vec3>,
    #[component]
    health: Health,
}
impl ActorHooks for Guard {}

/// Every other actor has an archetype, and each refers to one far away in the file.
fn level_of(actors: usize) -> Result<String, std::fmt::Error> {
    let mut text = String::from(
        r#"Level(format: 1, archetypes: {"Veteran": (class: "Guard", properties: {"range": 20})}, actors: ["#,
    );
    for n in 0..actors {
        let (class, partner) = (["Guard", "Veteran"][n % 2], (n * 7919 + 1) % actors);
        writeln!(
            text,
            r#"(name: "guard{n}", class: "{class}", transform: (translation: ({n}.5, 2, 0)), properties: {{
                "motto": "Halt!", "partner": "guard{partner}", "route": [(1, 2, 3), ({n}, 5, 6)], "health.max": 250}}),"#
        )?;
    }
    Ok(text + "])")
}

/// The best time of a step, and the most heap that it has needed on top of what was in use.
#[derive(Default)]
struct Cost {
    time: Option<Duration>,
    peak: usize,
}

impl Cost {
    fn measure<T>(&mut self, step: impl FnOnce() -> T) -> T {
        HEAP.reset_peak_usage();
        let (before, start) = (HEAP.current_usage(), Instant::now());
        let result = step();
        let time = start.elapsed();
        self.time = Some(self.time.map_or(time, |best| best.min(time)));
        self.peak = self.peak.max(HEAP.peak_usage() - before);
        result
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let folder = tempfile::tempdir()?;
    let (input, output) = (folder.path().join("in.ron"), folder.path().join("out.ron"));
    for actors in [10_000, 100_000] {
        let mut world = World::new();
        let level = world.load_map(&LevelFile::from_text(level_of(actors)?)?)?;
        world.save_level(level)?.write(&input)?;

        let [mut read, mut load, mut save, mut write] = <[Cost; 4]>::default();
        for _ in 0..ROUNDS {
            let mut world = World::new();
            world.begin_play();
            let file = read.measure(|| LevelFile::read(&input))?;
            let level = load.measure(|| world.load_map(&file))?;
            let saved = save.measure(|| world.save_level(level))?;
            write.measure(|| saved.write(&output))?;
            assert_eq!(world.iter::<Guard>().count(), actors);
        }
        let bytes = std::fs::read(&input)?;
        assert!(bytes == std::fs::read(&output)?, "the same file comes back");

        println!("{actors} actors, {:.1} MB", bytes.len() as f64 / 1e6);
        for (name, cost) in [
            ("read", read),
            ("load_map", load),
            ("save_level", save),
            ("write", write),
        ] {
            let millis = cost.time.unwrap_or_default().as_secs_f64() * 1e3;
            println!(
                "  {name:<10} {millis:>7.1} ms {:>7.1} MB",
                cost.peak as f64 / 1e6
            );
        }
    }
    Ok(())
}
