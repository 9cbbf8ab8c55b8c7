//! Classes of unusual size and alignment.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use lifecycle_core::prelude::*;

use crate::support::playing;

#[test]
fn zero_sized_actors_and_components_each_tick_are_busy_and_drop_by_themselves() {
    static TICKS: AtomicU32 = AtomicU32::new(0);
    static DROPS: AtomicU32 = AtomicU32::new(0);

    #[derive(Component, Default)]
    struct Mote;
    impl ComponentHooks for Mote {
        fn tick(&mut self, ctx: &mut ComponentContext<Self>, _: f32) {
            let inner = ctx.call_sibling(|_: &mut Self, ctx| ctx.sibling_mut::<Self>().map(|_| ()));
            assert_eq!(inner, Ok(Err(AccessError::Busy)));
            TICKS.fetch_add(1, Relaxed);
        }
    }
    impl Drop for Mote {
        fn drop(&mut self) {
            DROPS.fetch_add(1, Relaxed);
        }
    }

    #[derive(Actor, Default)]
    #[repr(align(4096))]
    struct Ghost {
        #[component]
        motes: [Mote; 2],
    }
    impl ActorHooks for Ghost {
        fn tick(&mut self, ctx: &mut ActorContext<Self>, _: f32) {
            assert!((&raw const *self).is_aligned());
            assert_eq!(ctx.get(ctx.handle()).err(), Some(AccessError::Busy));
            assert_eq!(ctx.iter::<Self>().count(), 129);
        }
    }

    assert_eq!(size_of::<Ghost>(), 0);
    let mut world = playing();
    let ghosts = [(); 130].map(|()| world.spawn(Ghost::builder()));
    world.tick(0.1);
    assert!(world.get_disjoint_mut([ghosts[0], ghosts[1]]).is_ok());
    let twice = world.get_disjoint_mut([ghosts[0]; 2]).err();
    assert_eq!(twice, Some(AccessError::Aliased));
    assert_eq!(world.shut_down(), []);
    assert_eq!((TICKS.load(Relaxed), DROPS.load(Relaxed)), (260, 260));
}

#[test]
fn over_aligned_actors_and_components_are_aligned_in_every_chunk() {
    #[derive(Component, Default)]
    #[repr(align(512))]
    struct Line {
        aligned: bool,
    }
    impl ComponentHooks for Line {
        fn tick(&mut self, _: &mut ComponentContext<Self>, _: f32) {
            self.aligned = (&raw const *self).addr().is_multiple_of(512);
        }
    }

    #[derive(Actor, Default)]
    #[repr(align(4096))]
    struct Page {
        aligned: bool,
        #[component]
        lines: [Line; 2],
    }
    impl ActorHooks for Page {
        fn begin_play(&mut self, ctx: &mut ActorContext<Self>) {
            ctx.add_component(Line::default());
        }
        fn tick(&mut self, _: &mut ActorContext<Self>, _: f32) {
            self.aligned = (&raw const *self).addr().is_multiple_of(4096);
        }
    }

    let mut world = playing();
    (0..300).for_each(|_| _ = world.spawn(Page::builder()));
    world.tick(0.1);
    world.tick(0.1);
    let pages = world.iter::<Page>().filter(|it| it.1.aligned);
    let lines = world.iter_components::<Line>().filter(|it| it.1.aligned);
    assert_eq!((pages.count(), lines.count()), (300, 900));
}

#[test]
fn actors_whose_block_is_larger_than_any_chunk_keep_their_own_bytes() {
    const HALF: usize = (1 << 15) + 1;

    #[derive(Component)]
    struct Hold {
        #[init([0; HALF])]
        bytes: [u8; HALF],
    }
    impl ComponentHooks for Hold {}

    #[derive(Actor)]
    struct Barge {
        #[init([0; HALF])]
        bytes: [u8; HALF],
        #[component]
        hold: Hold,
    }
    impl ActorHooks for Barge {}

    let mut world = playing();
    let barges = [(); 130].map(|()| world.spawn(Barge::builder()));
    for (number, barge) in (0..130).zip(barges) {
        world.get_mut(barge).unwrap().bytes = [number; HALF];
        world.component_mut::<Hold>(barge).unwrap().bytes = [!number; HALF];
    }
    world.tick(0.1);
    for (number, barge) in (0..130).zip(barges) {
        let barge = world.get(barge).unwrap();
        assert!(barge.bytes == [number; HALF] && barge.hold.bytes == [!number; HALF]);
    }
}
