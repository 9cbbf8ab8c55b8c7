//! `save_game` and `load_game` at the console.

use lifecycle_core::prelude::*;

use crate::support::{Project, record_output};

#[derive(Actor, Default)]
struct Odometer {
    #[property]
    frames: u32,
    /// It queues this line in its next tick.
    #[property]
    line: String,
}

impl ActorHooks for Odometer {
    fn tick(&mut self, ctx: &mut ActorContext<Self>, _: f32) {
        self.frames += 1;
        if !self.line.is_empty() {
            ctx.queue_command(std::mem::take(&mut self.line));
        }
    }
}

#[derive(Actor, Default)]
struct Fuse;

impl ActorHooks for Fuse {
    fn begin_play(&mut self, ctx: &mut ActorContext<Self>) {
        ctx.set_timer(Timer::after(9.0), |_, ctx| ctx.destroy_self());
    }
}

fn project() -> Project {
    let road = r#"Level(format: 1, actors: [(name: "car", class: "Odometer")])"#;
    Project::with_ini("[Engine]\nDefaultMap=road").file("content/road.ron", road)
}

fn answer(project: &Project, engine: &mut Engine, line: &str) -> String {
    let outcome = engine.exec(line);
    project.relative(outcome.unwrap_or_else(|error| format!("error: {error}")))
}

fn run(engine: &mut Engine, frames: u32) {
    (0..frames).for_each(|_| assert!(engine.tick()));
}

fn frames_of_car(engine: &mut Engine) -> String {
    engine.exec("get car frames").unwrap()
}

#[test]
fn a_server_saves_and_another_resumes() {
    let project = project();
    let mut first = project.boot(&["--exec=wait 4", "--exec=save_game quick"]);
    run(&mut first, 9);
    let mut second = project.boot(&["--exec=load_game quick.save"]);
    run(&mut second, 3);
    assert_eq!(frames_of_car(&mut second), "7");
    assert_eq!(second.world().frame(), 7);
}

#[test]
fn a_plain_name_is_in_the_saved_folder_and_every_file_ends_in_save() {
    let project = project();
    let mut engine = project.boot(&[]);
    let level = project.0.join("content/road.ron");
    for (name, file) in [
        ("quick", "saved/quick.save"),
        ("quick.save", "saved/quick.save"),
        ("chapter 1.2", "saved/chapter 1.2.save"),
        (level.to_str().unwrap(), "content/road.ron.save"),
    ] {
        let saved = answer(&project, &mut engine, &format!("save_game {name}"));
        assert_eq!(saved, format!("saved {file}"));
        assert!(project.0.join(file).is_file());
        let loaded = answer(&project, &mut engine, &format!("load_game {name}"));
        assert_eq!(loaded, format!("loaded {file}"));
    }
}

#[test]
fn both_show_the_warnings_of_the_save() {
    let project = project();
    let mut engine = project.boot(&[]);
    engine.exec("spawn Fuse named=fuse").unwrap();
    let warning = "warning: a timer of `fuse` is not saved; make its handler a method of `Fuse`, \
        and list that in `saved_timers(..)`";
    for (line, done) in [("save_game a", "saved"), ("load_game a", "loaded")] {
        let expected = format!("{done} saved/a.save\n{warning}");
        assert_eq!(answer(&project, &mut engine, line), expected);
    }
}

#[test]
fn a_wrong_name_or_file_is_an_error_and_the_game_runs_on() {
    let project = project().file("saved/notes.save", "Buy milk, and mend the garden gate.");
    let mut engine = project.boot(&[]);
    run(&mut engine, 2);
    for (line, start) in [
        ("load_game gone", "saved/gone.save cannot be read"),
        ("load_game notes", "saved/notes.save is not a saved game"),
        ("save_game ..", "`..` names no file"),
        ("save_game slots/", "`slots/` names no file"),
    ] {
        let error = project.relative(engine.exec(line).unwrap_err());
        assert!(error.starts_with(start), "{error}");
    }
    assert!(engine.exec("save_game").is_err());
    run(&mut engine, 1);
    assert_eq!(frames_of_car(&mut engine), "3");
}

/// The car saves in one frame, and loads three frames later.
fn save_and_load_from_a_hook(project: &Project, engine: &mut Engine) {
    let output = record_output(engine);
    engine.exec("set car line save_game auto").unwrap();
    run(engine, 1);
    let saved = frames_of_car(engine);
    run(engine, 2);
    assert_ne!(frames_of_car(engine), saved);
    engine.exec("set car line load_game auto").unwrap();
    run(engine, 1);
    assert_eq!(frames_of_car(engine), saved);
    assert_eq!(
        project.relative(output.borrow().join("\n")),
        "save_game auto -> saved saved/auto.save\nload_game auto -> loaded saved/auto.save"
    );
}

#[test]
fn a_hook_can_queue_them() {
    let project = project();
    save_and_load_from_a_hook(&project, &mut project.boot(&[]));
}

#[test]
fn in_the_editor_they_act_on_the_play_world_alone() {
    let project = project();
    let mut engine = project.boot(&["--editor"]);
    let error = answer(&project, &mut engine, "save_game auto");
    assert!(
        error.starts_with("error: the world is not playing"),
        "{error}"
    );

    engine.exec("play").unwrap();
    run(&mut engine, 3);
    save_and_load_from_a_hook(&project, &mut engine);
    let saved: u32 = frames_of_car(&mut engine).parse().unwrap();
    run(&mut engine, 5);
    engine.exec("load_game auto").unwrap();
    run(&mut engine, 1);
    assert_eq!(frames_of_car(&mut engine), (saved + 1).to_string());

    engine.exec("stop").unwrap();
    let error = answer(&project, &mut engine, "load_game auto");
    assert!(error.contains("start `play` first"), "{error}");
    assert_eq!(frames_of_car(&mut engine), "0");
}
