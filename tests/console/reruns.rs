//! A rerun of construction, as the editor's commands cause it, undoes all that the last run set up.

use std::time::Duration;

use cpu_time::ThreadTime;
use lifecycle_core::prelude::*;

use crate::support::Project;

struct Alarm;

/// Who has heard an [`Alarm`] or has run, and every timer that was ever set.
#[derive(Default)]
struct Tally {
    heard: Vec<&'static str>,
    timers: Vec<TimerId>,
}

fn hear(stage: &mut Stage, who: &'static str) {
    stage.resource_mut::<Tally>().unwrap().heard.push(who);
}

#[derive(Component, Default)]
struct Aerial;
impl ComponentHooks for Aerial {}

#[derive(Actor, Default)]
struct Mast;
impl ActorHooks for Mast {}

#[derive(Subsystem, Default)]
struct Exchange;
impl SubsystemHooks for Exchange {}

#[derive(Actor, Default)]
struct Radio {
    #[property]
    mast: Handle<Mast>,
}
impl ActorHooks for Radio {
    fn on_construction(&mut self, ctx: &mut ActorContext<Self>) {
        if !ctx.is_alive(self.mast) {
            return;
        }
        ctx.observe(|_: &Event<Alarm>, stage| hear(stage, "observer"));
        let on_mast = ctx.call(self.mast, |_, ctx| {
            ctx.subscribe_all(|_, ctx, _: &Event<Alarm>| hear(ctx, "mast"));
            ctx.add_component(Aerial);
            ctx.set_life_span(9.0);
            ctx.set_timer(Timer::after(1.0), |_, _| {})
        });
        let on_exchange = ctx.call_subsystem(|_: &mut Exchange, ctx| {
            ctx.subscribe_all(|_, ctx, _: &Event<Alarm>| hear(ctx, "exchange"));
            ctx.set_timer(Timer::after(1.0), |_, _| {})
        });
        let timers = [on_mast.unwrap(), on_exchange.unwrap()];
        ctx.resource_mut::<Tally>().unwrap().timers.extend(timers);
        ctx.defer(|world| {
            hear(world, "closure");
            world.observe(|_: &Event<Alarm>, stage| hear(stage, "deferred observer"));
            world.spawn(Mast::builder());
        });
    }
}

fn editor(project: &Project) -> Engine {
    let builder = Engine::builder("console").project_dir(&project.0);
    builder.args(["--editor", "--max-fps", "0"]).boot().unwrap()
}

/// Runs the commands and a frame. Then it says who hears an alarm, how many timers and actors
/// there are, and whether the mast has an aerial or a life span.
fn state_after(engine: &mut Engine, commands: &str) -> String {
    for command in commands.split("; ") {
        engine.exec(command).unwrap();
    }
    let world = engine.world_mut();
    world.tick(0.0);
    world.broadcast(Alarm);
    let heard = std::mem::take(&mut world.resource_mut::<Tally>().unwrap().heard);
    let timers = world.resource::<Tally>().unwrap().timers.iter();
    let timers = timers.filter(|&&it| world.timer_remaining(it).is_some());
    let saved = world
        .save_level(world.persistent_level())
        .unwrap()
        .to_text();
    format!(
        "{heard:?}, {} timers, {} actors, {} aerials, {} life spans",
        timers.count(),
        world.actors().count(),
        saved.matches(r#": "Aerial""#).count(),
        saved.matches("life_span").count(),
    )
}

#[test]
fn what_construction_sets_up_elsewhere_is_there_once_after_any_number_of_reruns() {
    let project = Project::new();
    let mut engine = editor(&project);
    engine.world_mut().insert_resource(Tally::default());
    let once = r#"["closure", "observer", "mast", "exchange", "deferred observer"], 2 timers, 3 actors, 1 aerials, 1 life spans"#;
    for (commands, expected) in [
        ("spawn Mast named=m; spawn Radio named=r mast=m", once),
        ("move r 1 0 0; move r 2 0 0", once),
        (
            "set r mast #null",
            "[], 0 timers, 2 actors, 0 aerials, 0 life spans",
        ),
        ("set r mast m", once),
        (
            "move r 3 0 0; destroy r",
            "[], 0 timers, 1 actors, 0 aerials, 0 life spans",
        ),
    ] {
        assert_eq!(
            state_after(&mut engine, commands),
            expected,
            "after `{commands}`"
        );
    }
}

#[derive(Actor, Default)]
struct Forest {
    #[property]
    masts: u32,
}
impl ActorHooks for Forest {
    fn on_construction(&mut self, ctx: &mut ActorContext<Self>) {
        for _ in 0..self.masts {
            ctx.spawn(Mast::builder().owned_by(ctx.id()));
        }
    }
}

fn time_of_rerun_and_undo(children: u32) -> Duration {
    let project = Project::new();
    let mut engine = editor(&project);
    engine
        .exec(&format!("spawn Forest named=f masts={children}"))
        .unwrap();
    let start = ThreadTime::now();
    for command in ["move f 1 0 0", "undo", "destroy f", "undo"] {
        engine.exec(command).unwrap();
    }
    let time = start.elapsed();
    assert_eq!(engine.world().actors().count(), children as usize + 1);
    time
}

#[test]
fn a_rerun_and_its_undo_take_time_in_proportion_to_the_children() {
    let [few, many] = [1_500, 30_000].map(time_of_rerun_and_undo);
    println!("{few:?} for 1,500 children, {many:?} for 30,000");
    // Twenty times the children take 400 times as long if the cost is quadratic.
    assert!(many < few * 60, "{few:?} became {many:?}");
}
