//! What an edit, an undo and an autosave cost in levels of 10,000 and 100,000 actors.

use std::error::Error;
use std::fmt::Write;
use std::time::{Duration, Instant};

use lifecycle_core::prelude::*;
use lifecycle_core::{Editor, EditorError, Force};

const ROUNDS: usize = 200;

#[derive(Component, Default)]
struct Health {
    #[property]
    max: u32,
}
impl ComponentHooks for Health {}

#[derive(Actor, Default)]
struct Torch;
impl ActorHooks for Torch {}

#[derive(Actor, Default)]
struct Guard {
    #[property]
    range: f32,
    #[property]
    torches: u32,
    #[property]
    partner: Handle<Guard>,
    #[property]
    route: Vec<Vec3>,
    #[component]
    health: Health,
}

impl ActorHooks for Guard {
    fn on_construction(&mut self, ctx: &mut ActorContext<Self>) {
        (0..self.torches).for_each(|_| _ = ctx.spawn(Torch::builder()));
    }
}

/// Each actor has a comment and refers to one far away in the file. Every tenth constructs two more.
fn level_of(actors: usize) -> Result<String, std::fmt::Error> {
    let mut text = String::from("Level(format: 1, actors: [\n");
    for n in 0..actors {
        let partner = (n * 7919 + 1) % actors;
        let torches = if n % 10 == 0 { 2 } else { 0 };
        writeln!(
            text,
            r#"    // Post {n}.
    (name: "guard{n}", class: "Guard", transform: (translation: ({n}.5, 2, 0)), properties: {{
        "torches": {torches}, "partner": "guard{partner}", "route": [(1, 2, 3), ({n}, 5, 6)], "health.max": 250,
    }}),"#
        )?;
    }
    Ok(text + "])")
}

fn timed<T>(code: impl FnOnce() -> T) -> (T, Duration) {
    let start = Instant::now();
    (code(), start.elapsed())
}

fn print_row(work: &str, mut times: Vec<Duration>) {
    times.sort();
    let [median, worst] =
        [times[times.len() / 2], times[times.len() - 1]].map(|it| it.as_secs_f64() * 1e3);
    println!("| {work} | {median:.3} | {worst:.3} |");
}

type Edit = fn(&mut Editor, ActorId) -> Result<(), EditorError>;

const EDITS: [(&str, Edit); 6] = [
    ("set", |editor, actor| {
        editor.set_property(actor, "route[1]", "(7, 8, 9)")
    }),
    ("move", |editor, actor| {
        editor.set_transform_of(actor, Vec3::Y)
    }),
    ("rename", |editor, actor| editor.rename(actor, "captain")),
    ("spawn", |editor, _| {
        editor
            .spawn(ClassBuilder::new("Guard").set("torches", "2"))
            .map(drop)
    }),
    ("duplicate", |editor, actor| {
        editor.duplicate(actor).map(drop)
    }),
    ("destroy", |editor, actor| editor.destroy(actor)),
];

fn measure(actors: usize) -> Result<(), Box<dyn Error>> {
    let project = tempfile::tempdir()?;
    let path = project.path().join("map.ron");
    std::fs::write(&path, level_of(actors)?)?;
    let builder = Engine::builder("editor")
        .project_dir(project.path())
        .ini("[Editor]\nAutosaveSeconds=0");
    let mut engine = builder.args(["--editor", "--max-fps", "0"]).boot()?;
    let editor = engine.editor_mut().ok_or("the mode is the editor")?;
    println!("\n| At {actors} actors | Median, ms | Worst, ms |\n|---|---|---|");
    let (opened, time) = timed(|| editor.open(&path, Force::No));
    opened?;
    print_row("open", vec![time]);

    let guard = |editor: &Editor, round: usize| {
        editor
            .world()
            .find(&format!("guard{}", round * 10 * 31 % actors))
            .unwrap_or_default()
    };
    let mut checks = Vec::new();
    for (name, edit) in EDITS {
        let mut edits = Vec::new();
        let mut undos = Vec::new();
        for round in 0..ROUNDS {
            let actor = guard(editor, round);
            let (edited, time) = timed(|| edit(editor, actor));
            edited?;
            edits.push(time);
            let (is_unsaved, time) = timed(|| editor.has_unsaved_changes());
            assert!(is_unsaved);
            checks.push(time);
            let (undone, time) = timed(|| editor.undo());
            undone?;
            undos.push(time);
        }
        print_row(name, edits);
        print_row(&format!("undo of {name}"), undos);
    }
    print_row("`has_unsaved_changes`", checks);

    let mut busy = Vec::new();
    let mut idle = Vec::new();
    for round in 0..10 {
        editor.set_property(guard(editor, round), "range", "1")?;
        busy.push(timed(|| editor.tick()).1);
        // This waits for the file to be written.
        editor.autosave()?;
        idle.extend((0..20).map(|_| timed(|| editor.tick()).1));
    }
    print_row("a frame that starts an autosave", busy);
    print_row("a frame whose autosave has nothing new", idle);
    let (saved, time) = timed(|| editor.save(Force::No));
    saved?;
    print_row("save", vec![time]);
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    [10_000, 100_000].into_iter().try_for_each(measure)
}
