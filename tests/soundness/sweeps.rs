//! Hooks that change the pool which the tick loop is going through.

use std::mem;

use lifecycle_core::prelude::*;

use crate::support::{Canary, Cog, Spring, alive, panics, playing};

/// Chunks of one, one and two full blocks, and then a block that is not full.
const COUNT: usize = 4 * 64 + 5;
/// The first and last lanes of blocks and chunks.
const EDGES: [usize; 8] = [0, 63, 64, 128, 191, 192, 255, COUNT - 1];

type Deed = fn(&mut Runner, &mut ActorContext<Runner>);

#[derive(Actor, Default)]
struct Runner {
    ticks: u32,
    next: Handle<Runner>,
    /// What it does in its next tick.
    deed: Option<Deed>,
    canary: Canary,
    #[component]
    cog: Cog,
    #[component]
    spring: Spring,
}

impl ActorHooks for Runner {
    fn tick(&mut self, ctx: &mut ActorContext<Self>, _: f32) {
        if let Some(deed) = self.deed.take() {
            deed(self, ctx);
        }
        assert!(self.canary.is_whole());
        self.ticks += 1;
    }
}

/// The ticks of an actor and of its two components, or `None` if it is gone.
type Ticks = Option<[u32; 3]>;

/// Runs two frames on a ring of runners, of which the one at `doer` does `deed` in the first.
/// Returns whether that frame has panicked, and the ticks of each runner.
fn run(doer: usize, deed: Deed) -> (bool, Vec<Ticks>) {
    let mut world = playing();
    let ring = [(); COUNT].map(|()| world.spawn(Runner::builder()));
    for (index, &runner) in ring.iter().enumerate() {
        world.get_mut(runner).unwrap().next = ring[(index + 1) % COUNT];
    }
    world.get_mut(ring[doer]).unwrap().deed = Some(deed);
    let panicked = panics(|| world.tick(0.1));
    world.collect_garbage();
    world.tick(0.1);
    let ticks = |it: &Runner| [it.ticks, it.cog.ticks, it.spring.ticks];
    let ticks = ring.map(|it| world.get(it).ok().map(ticks));
    assert_eq!((world.shut_down(), alive()), (vec![], 0));
    (panicked, ticks.to_vec())
}

fn all_twice() -> Vec<Ticks> {
    vec![Some([2; 3]); COUNT]
}

#[test]
fn each_actor_ticks_once_while_its_pool_grows() {
    for doer in EDGES {
        let seen = run(doer, |_, ctx| {
            (0..COUNT).for_each(|_| _ = ctx.spawn(Runner::builder()));
        });
        assert_eq!(seen, (false, all_twice()), "{doer}");
    }
}

#[test]
fn the_place_of_a_destroyed_neighbour_is_not_ticked_though_another_is_spawned() {
    for doer in EDGES {
        let seen = run(doer, |this, ctx| {
            ctx.destroy(this.next);
            ctx.destroy_self();
            ctx.spawn(Runner::builder());
        });
        let mut expected = all_twice();
        expected[doer] = None;
        expected[(doer + 1) % COUNT] = None;
        assert_eq!(seen, (false, expected), "{doer}");
    }
}

#[test]
fn an_actor_may_replace_itself_and_its_components_tick_in_their_new_place() {
    for doer in EDGES {
        let seen = run(doer, |this, _| {
            let old = mem::take(this);
            this.cog.ticks = 10 + old.cog.ticks;
        });
        let mut expected = all_twice();
        expected[doer] = Some([2, 12, 2]);
        assert_eq!(seen, (false, expected), "{doer}");
    }
}

#[test]
fn the_ticking_actor_is_the_only_one_that_a_loop_over_its_class_does_not_reach() {
    for doer in EDGES {
        let seen = run(doer, |this, ctx| {
            let own = ctx.handle();
            let called_back = ctx.call(this.next, |_, ctx| ctx.get_mut(own).err());
            assert_eq!(called_back, Ok(Some(AccessError::Busy)));
            this.spring.ticks = ctx.iter::<Runner>().count() as u32;
            this.cog.ticks = ctx.iter_components::<Cog>().count() as u32;
        });
        let mut expected = all_twice();
        let others = COUNT as u32 - 1;
        expected[doer] = Some([2, others + 2, others + 2]);
        assert_eq!(seen, (false, expected), "{doer}");
    }
}

#[test]
fn a_panic_in_the_loop_leaves_every_actor_free_for_the_next_frame() {
    for doer in EDGES {
        let seen = run(doer, |_, _| panic!("in the loop"));
        let mut expected = all_twice();
        expected[doer..].fill(Some([1; 3]));
        assert_eq!(seen, (true, expected), "{doer}");
    }
}
