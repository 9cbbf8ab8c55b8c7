//! A game of 100,000 moving actors, for `lifecycle-core/ui/bench.ts` to open in a browser.

use std::error::Error;
use std::fmt::Write;
use std::process::ExitCode;
use std::sync::Mutex;
use std::time::Duration;

use lifecycle_core::prelude::*;
use lifecycle_core::{BeginFrame, Gizmos};

const ACTORS: usize = 100_000;

/// The work of each frame since the last `median_frame`.
static FRAMES: Mutex<Vec<Duration>> = Mutex::new(Vec::new());

#[derive(Component, Default)]
struct Health {
    #[property]
    max: u32,
}
impl ComponentHooks for Health {}

#[derive(Actor, Default)]
struct Guard {
    #[property]
    velocity: Vec3,
    #[property]
    partner: Handle<Guard>,
    #[component]
    health: Health,
}

impl ActorHooks for Guard {
    fn tick(&mut self, ctx: &mut ActorContext<Self>, dt: f32) {
        ctx.translate(self.velocity * dt);
    }

    fn draw_gizmos(&self, gizmos: &mut Gizmos) {
        gizmos.solid_box(Vec3::ZERO, Vec3::splat(0.5), 0x62_C0_68);
    }
}

/// Shows the median work of the frames since the last call.
#[console_command]
fn median_frame(_: &mut Engine) -> String {
    let mut frames = std::mem::take(&mut *FRAMES.lock().unwrap());
    frames.sort();
    let median = frames.get(frames.len() / 2).copied().unwrap_or_default();
    format!("median frame: {:.3} ms", median.as_secs_f64() * 1e3)
}

fn main() -> Result<ExitCode, Box<dyn Error>> {
    let mut text = String::from("Level(format: 1, actors: [\n");
    for n in 0..ACTORS {
        let (x, y, partner) = (n % 316 * 3, n / 316 * 3, (n * 7919 + 1) % ACTORS);
        writeln!(
            text,
            r#"(name: "guard{n}", class: "Guard", transform: (translation: ({x}, {y}, 0)), properties: {{ "velocity": (1, 0, 0), "partner": "guard{partner}", "health.max": 250 }}),"#
        )?;
    }
    let project = tempfile::tempdir()?;
    let map = project.path().join("crowd.ron");
    std::fs::write(&map, text + "])")?;
    let arguments = std::env::args()
        .skip(1)
        .chain(["--map".to_owned(), map.display().to_string()]);
    Ok(Engine::builder("page")
        .project_dir(project.path())
        .args(arguments)
        .observe(|_: &BeginFrame, engine| FRAMES.lock().unwrap().push(engine.stats().work))
        .run())
}
