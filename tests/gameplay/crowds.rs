//! Ticking at sizes where the loop takes several blocks at once, and with very many components.

use lifecycle_core::prelude::*;

#[derive(Component, Default)]
struct Cell {
    ticks: u32,
}

impl ComponentHooks for Cell {
    fn tick(&mut self, _: &mut ComponentContext<Self>, _: f32) {
        self.ticks += 1;
    }
}

#[derive(Actor)]
struct Body<const CELLS: usize> {
    ticks: u32,
    victim: ActorId,
    #[component]
    #[init(std::array::from_fn(|_| Cell::default()))]
    cells: [Cell; CELLS],
}

impl<const CELLS: usize> ActorHooks for Body<CELLS> {
    fn tick(&mut self, ctx: &mut ActorContext<Self>, _: f32) {
        self.ticks += 1;
        ctx.destroy(self.victim);
    }

    fn end_play(&mut self, ctx: &mut ActorContext<Self>, _: EndPlayReason) {
        ctx.insert_resource(TicksOfTheLastToEnd(self.ticks));
    }
}

struct TicksOfTheLastToEnd(u32);

fn each_ticks_once_a_frame<const CELLS: usize>() {
    let mut world = World::new();
    world.begin_play();
    let crowd: Vec<_> = (0..2_000)
        .map(|_| world.spawn(Body::<CELLS>::builder()))
        .collect();
    world.tick(0.1);
    world.get_mut(crowd[1_100]).unwrap().victim = crowd[1_500].id();
    world.send(crowd[700], |_, ctx| ctx.set_tick_enabled(false));
    world.tick(0.1);

    assert_eq!(world.resource::<TicksOfTheLastToEnd>().unwrap().0, 1);
    assert_eq!(world.iter::<Body<CELLS>>().count(), 1_999);
    for (handle, body) in world.iter::<Body<CELLS>>() {
        assert_eq!(body.ticks, if handle == crowd[700] { 1 } else { 2 });
        assert!(body.cells.iter().all(|cell| cell.ticks == 2));
    }
}

#[test]
fn a_change_far_ahead_of_the_loop_counts_in_the_same_frame() {
    each_ticks_once_a_frame::<0>();
    each_ticks_once_a_frame::<1>();
    each_ticks_once_a_frame::<2>();
}

#[test]
fn components_tick_beyond_the_bits_of_a_mask() {
    each_ticks_once_a_frame::<64>();
    each_ticks_once_a_frame::<65>();
}
