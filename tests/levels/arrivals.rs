//! What arrives at the start of a frame is not charged for that frame.

use std::time::Duration;

use lifecycle_core::prelude::*;

use crate::probe::*;

#[derive(Actor, Default)]
#[actor(life_span = 0.2, tick_interval = 0.15)]
struct Spark {
    born: Duration,
    timer: TimerId,
}
impl ActorHooks for Spark {
    fn begin_play(&mut self, ctx: &mut ActorContext<Self>) {
        self.born = ctx.time();
        self.timer = ctx.set_timer(Timer::after(0.1), |spark, ctx| {
            log(format!("timer:{:?}", ctx.time() - spark.born));
        });
    }

    fn tick(&mut self, _: &mut ActorContext<Self>, dt: f32) {
        log(format!("tick:{dt}"));
    }

    fn destroyed(&mut self, ctx: &mut ActorContext<Self>) {
        log(format!("destroyed:{:?}", ctx.time() - self.born));
    }
}

fn sparks(keys: &str) -> LevelFile {
    file(&format!(r#"actors: [(class: "Spark", {keys})]"#))
}

#[test]
fn life_spans_timers_and_intervals_start_after_the_frame_of_arrival() {
    let ways: [fn(&mut World); 6] = [
        |world| world.travel("sparks.ron", Travel::Hard),
        |world| world.travel("own.ron", Travel::Seamless),
        |world| _ = world.stream_in("sparks.ron"),
        |world| _ = world.stream_in("own.ron"),
        |world| world.defer(|world| _ = world.spawn(Spark::builder())),
        |world| world.defer(|world| _ = world.load_map(&sparks("")).unwrap()),
    ];
    publish("sparks.ron", &sparks(""));
    publish("own.ron", &sparks("life_span: 0.2"));
    for ask in ways {
        let mut world = builder_with::<Spark>().build();
        world.begin_play();
        ask(&mut world);
        world.tick(0.25);
        expect("");
        world.tick(0.1);
        expect("timer:100ms");
        world.tick(0.1);
        expect("tick:0.2 destroyed:200ms");
    }
}

#[test]
fn a_world_that_a_deferred_closure_starts_is_not_charged_for_that_frame() {
    let mut world = builder_with::<Spark>().build();
    world.spawn(Spark::builder());
    world.defer(World::begin_play);
    world.tick(0.25);
    expect("");
    world.tick(0.1);
    expect("timer:100ms");
    assert_eq!(world.take_faults(), []);
}

#[test]
fn what_was_there_before_is_charged_but_a_deferred_closure_sees_it_as_the_last_frame_left_it() {
    let mut world = play(builder_with::<Spark>());
    let spark = world.spawn(Spark::builder());
    world.defer(move |world| {
        let left = world.timer_remaining(world.get(spark).unwrap().timer);
        log(format!("left:{:?}", left.unwrap()));
        let saved = world.save_level(world.persistent_level()).unwrap();
        assert_says(saved.to_text(), "life_span: 0.2,");
    });
    world.tick(0.25);
    expect("left:100ms tick:0.25 timer:250ms destroyed:250ms");
}
