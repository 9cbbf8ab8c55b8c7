//! The staged end of garbage.

use lifecycle_core::prelude::*;

use crate::probe::*;

fn destroy_all(world: &mut World) {
    for actor in world.actors().collect::<Vec<_>>() {
        world.destroy(actor);
    }
    take();
}

#[test]
fn in_a_pass_every_begin_destroy_comes_before_any_finish_destroy() {
    let mut world = playing();
    for name in ["a", "b", "c"] {
        world.spawn(bare(name));
    }
    destroy_all(&mut world);
    world.collect_garbage();
    expect("a,b,c:begin_destroy a,b,c:is_ready,finish_destroy,drop");
}

#[test]
fn a_cluster_waits_for_its_slowest_member_and_holds_up_no_other() {
    let all = "a,n,a.y1,a.y0,a.x";
    for slow in all.split(',') {
        let mut world = playing();
        on("a:begin_play", |ctx| _ = ctx.add_component(part("n")));
        world.spawn(rig("a"));
        world.spawn(bare("b"));
        destroy_all(&mut world);
        set_refusing(slow, true);
        world.collect_garbage();
        expect(&format!(
            "{all},b:begin_destroy {all}:is_ready b:is_ready,finish_destroy,drop"
        ));
        world.tick(0.1);
        expect(&format!("{all}:is_ready"));
        set_refusing(slow, false);
        world.collect_garbage();
        expect(&format!(
            "{all}:is_ready {all}:finish_destroy a,a.x,a.y0,a.y1,n:drop"
        ));
    }
}

#[derive(Actor, Default)]
struct Mote;

impl ActorHooks for Mote {
    fn begin_destroy(&mut self, gc: &mut DestroyContext) {
        gc.resource_mut::<Counts>().unwrap().begun += 1;
    }

    fn finish_destroy(&mut self, gc: &mut DestroyContext) {
        gc.resource_mut::<Counts>().unwrap().finished += 1;
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Counts {
    begun: usize,
    finished: usize,
}

/// Makes `garbage[frame]` before each frame, and gives the counts after each.
fn counts_by_frame(garbage: &[usize]) -> Vec<Counts> {
    let mut world = playing();
    world.insert_resource(Counts::default());
    let frames = garbage.iter().map(|&count| {
        for _ in 0..count {
            let mote = world.spawn(Mote::builder());
            world.destroy(mote);
        }
        world.tick(0.1);
        *world.resource::<Counts>().unwrap()
    });
    frames.collect()
}

#[test]
fn a_pass_over_many_frames_keeps_its_order_and_repeats_exactly() {
    let mut garbage = [0; 20];
    garbage[0] = 2_000;
    let counts = counts_by_frame(&garbage);
    assert!(counts[0].begun < 2_000, "one frame took the whole pass");
    assert!(
        counts
            .iter()
            .all(|it| it.finished == 0 || it.begun == 2_000)
    );
    assert_eq!(counts[19].finished, 2_000);
    assert_eq!(counts, counts_by_frame(&garbage));
}

#[test]
fn the_slice_grows_with_the_backlog_so_garbage_cannot_pile_up() {
    let counts = counts_by_frame(&[600; 100]);
    let backlogs = (1..)
        .zip(counts)
        .map(|(frame, it)| frame * 600 - it.finished);
    let worst = backlogs.max().unwrap();
    assert!(worst < 16 * 600, "{worst} actors were waiting");
}

#[test]
fn the_collector_never_runs_inside_a_hook() {
    let mut world = playing();
    let [_, b, _] = ["a", "b", "c"].map(|name| world.spawn(bare(name)));
    take();
    on("a:tick", move |ctx| _ = ctx.destroy(b));
    world.tick(0.1);
    expect(
        "a:tick b:end_play(Destroyed),destroyed c:tick b:begin_destroy,is_ready,finish_destroy,drop",
    );
}
