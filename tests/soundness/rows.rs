//! A component that runs other code while its siblings are within reach.
//!
//! The store keeps an actor's first 16 components in one place and the rest in another, and moves
//! them when another actor's components run. So each test tries actors on both sides of that limit.

use std::mem;
use std::sync::mpsc;

use lifecycle_core::prelude::*;

use crate::support::{Canary, Cog, Spring, alive, panics, playing};

type Context = ComponentContext<Probe>;
type Script = Box<dyn FnOnce(&mut Probe, &mut Context) + Send>;

/// Runs a script in its next tick, and another when it ends play.
#[derive(Component, Default)]
struct Probe {
    on_tick: Option<Script>,
    on_end_play: Option<Script>,
    canary: Canary,
}

impl ComponentHooks for Probe {
    fn tick(&mut self, ctx: &mut Context, _: f32) {
        if let Some(script) = self.on_tick.take() {
            script(self, ctx);
        }
    }

    fn end_play(&mut self, ctx: &mut Context, _: EndPlayReason) {
        if let Some(script) = self.on_end_play.take() {
            script(self, ctx);
        }
    }
}

type Spawner = fn(&mut Stage) -> ActorId;

macro_rules! rigs {
    ($($name:ident: $cogs:literal),*) => {
        $(
            #[derive(Actor)]
            struct $name {
                #[component]
                #[init(std::array::from_fn(|_| Cog::default()))]
                cogs: [Cog; $cogs],
                #[component]
                probe: Probe,
                #[component]
                spring: Spring,
            }

            impl ActorHooks for $name {
                // With the default `tick`, the first frame would leave the class's loop before
                // the components.
                fn tick(&mut self, _: &mut ActorContext<Self>, _: f32) {}
            }
        )*

        /// Each spawns an actor with some cogs, then a probe, then a spring.
        const RIGS: &[Spawner] = &[$(|stage| stage.spawn($name::builder()).into()),*];
    };
}

rigs!(Small: 1, Full: 14, SpringBeyond: 15, BothBeyond: 16, BeyondTheTickMask: 70);

/// Runs `test` on a new world for each pair of rigs, and checks that it leaves nothing behind.
fn for_each_pair(test: impl Fn(&mut World, Spawner, Spawner)) {
    for &outer in RIGS {
        for &inner in RIGS {
            let mut world = playing();
            test(&mut world, outer, inner);
            assert_eq!((world.shut_down(), alive()), (vec![], 0));
        }
    }
}

/// Runs `code` in the probe's tick of one frame, and returns its result.
fn in_tick<R: Send + 'static>(
    world: &mut World,
    actor: ActorId,
    code: impl FnOnce(&mut Probe, &mut Context) -> R + Send + 'static,
) -> R {
    let (script, result) = script(code);
    world.component_mut::<Probe>(actor).unwrap().on_tick = Some(script);
    world.tick(0.1);
    result.try_recv().unwrap()
}

fn script<R: Send + 'static>(
    code: impl FnOnce(&mut Probe, &mut Context) -> R + Send + 'static,
) -> (Script, mpsc::Receiver<R>) {
    let (sender, receiver) = mpsc::channel();
    let script: Script = Box::new(move |probe, ctx| sender.send(code(probe, ctx)).unwrap());
    (script, receiver)
}

/// Replaces the actor's first cog, its probe and its spring, and tells which it has reached.
fn renew(stage: &mut Stage, actor: ActorId) -> [Result<(), AccessError>; 3] {
    [
        stage.component_mut(actor).map(|it| *it = Cog::default()),
        stage.component_mut(actor).map(|it| *it = Probe::default()),
        stage.component_mut(actor).map(|it| *it = Spring::default()),
    ]
}

const BUSY: Result<(), AccessError> = Err(AccessError::Busy);
const ALL_FREE: [Result<(), AccessError>; 3] = [Ok(()); 3];
const PROBE_BUSY: [Result<(), AccessError>; 3] = [Ok(()), BUSY, Ok(())];

#[test]
fn calls_back_and_forth_between_two_actors_lend_each_component_once() {
    for_each_pair(|world, outer, inner| {
        let [a, b] = [outer(world), inner(world)];
        let seen = in_tick(world, a, move |_, ctx| {
            let inside = ctx.call_component(b, |_: &mut Probe, ctx| {
                let deepest = ctx.call_component(a, |spring: &mut Spring, ctx| {
                    outer(ctx);
                    let seen = [renew(ctx, a), renew(ctx, b)];
                    spring.ticks = 100;
                    seen
                });
                (deepest, ctx.sibling::<Spring>().map(|it| it.ticks < 100))
            });
            let spring = ctx.sibling::<Spring>().map(|it| it.ticks);
            (inside, spring, renew(ctx, a), renew(ctx, b))
        });
        let inside = (Ok([[Ok(()), BUSY, BUSY], PROBE_BUSY]), Ok(true));
        assert_eq!(seen, (Ok(inside), Ok(100), PROBE_BUSY, ALL_FREE));
    });
}

#[test]
fn a_component_keeps_its_own_siblings_while_it_spawns_and_destroys_others() {
    for_each_pair(|world, outer, inner| {
        let actor = outer(world);
        let seen = in_tick(world, actor, move |probe, ctx| {
            ctx.sibling_mut::<Spring>().unwrap().ticks = 100;
            let spawned: Vec<_> = (0..65).flat_map(|_| [outer(ctx), inner(ctx)]).collect();
            let destroyed = spawned.into_iter().filter(|&it| ctx.destroy(it)).count();
            *probe = Probe::default();
            (destroyed, ctx.sibling::<Spring>().map(|it| it.ticks))
        });
        let spring = world.component::<Spring>(actor).map(|it| it.ticks);
        assert_eq!((seen, spring), ((130, Ok(100)), Ok(101)));
    });
}

#[test]
fn a_panic_that_is_caught_two_actors_up_gives_back_all_that_was_lent_below() {
    for_each_pair(|world, outer, inner| {
        let [a, b] = [outer(world), inner(world)];
        let seen = in_tick(world, a, move |_, ctx| {
            let panicked = panics(|| {
                ctx.call_component(b, |_: &mut Probe, ctx| {
                    ctx.call_component(a, |_: &mut Spring, _| panic!("at the bottom"))
                })
            });
            (panicked, renew(ctx, a), renew(ctx, b))
        });
        assert_eq!(seen, (true, PROBE_BUSY, ALL_FREE));
    });
}

#[test]
fn a_panic_that_ends_the_frame_gives_back_every_component() {
    for_each_pair(|world, outer, inner| {
        let [a, b] = [outer(world), inner(world)];
        let panicked = panics(|| {
            in_tick(world, a, move |_, ctx| {
                _ = ctx.call_component(b, |_: &mut Probe, _| panic!("at the bottom"));
            });
        });
        let after = [renew(world, a), renew(world, b)];
        let next_frame = in_tick(world, a, move |_, ctx| renew(ctx, a));
        assert_eq!(
            (panicked, after, next_frame),
            (true, [ALL_FREE; 2], PROBE_BUSY)
        );
    });
}

#[test]
fn an_actor_that_is_destroyed_from_below_keeps_its_components_until_it_returns() {
    for_each_pair(|world, outer, inner| {
        let [a, b] = [outer(world), inner(world)];
        let seen = in_tick(world, a, move |probe, ctx| {
            let destroyed = ctx.call_component(b, |_: &mut Probe, ctx| {
                [a, b].map(|actor| ctx.destroy(actor))
            });
            inner(ctx);
            let spring = ctx.sibling_mut().map(|it| *it = Spring::default());
            (destroyed, spring, probe.canary.is_whole())
        });
        world.collect_garbage();
        let left = world.actors().count();
        assert_eq!((seen, left), ((Ok([true; 2]), Ok(()), true), 1));
    });
}

#[test]
fn an_actor_on_its_way_out_reaches_its_own_components_and_those_of_its_destroyer() {
    for_each_pair(|world, outer, inner| {
        let [a, b] = [outer(world), inner(world)];
        let (on_end_play, seen) = script(move |_, ctx| {
            let own = ctx.sibling_mut::<Spring>().map(|it| it.ticks >= 100);
            (own, renew(ctx, a))
        });
        world.component_mut::<Probe>(b).unwrap().on_end_play = Some(on_end_play);
        world.component_mut::<Spring>(b).unwrap().ticks = 100;
        assert!(in_tick(world, a, move |_, ctx| ctx.destroy(b)));
        assert_eq!(seen.try_recv(), Ok((Ok(true), PROBE_BUSY)));
    });
}

#[test]
fn an_added_component_may_remove_itself_while_a_declared_one_calls_it() {
    for_each_pair(|world, outer, inner| {
        let actor = outer(world);
        let seen = in_tick(world, actor, move |_, ctx| {
            ctx.add_component(Probe::default());
            let added = ctx.call_sibling(|added: &mut Probe, ctx| {
                let removed = ctx.remove_component(ctx.component_id());
                inner(ctx);
                (removed, renew(ctx, actor), added.canary.is_whole())
            });
            (added, ctx.sibling::<Probe>().map(|_| ()))
        });
        assert_eq!(seen, (Ok((true, PROBE_BUSY, true)), BUSY));
    });
}

#[test]
fn components_of_two_worlds_may_swap_their_siblings() {
    for_each_pair(|world, outer, inner| {
        let actor = outer(world);
        let seen = in_tick(world, actor, move |_, outer_ctx| {
            let mut other = playing();
            let stranger = inner(&mut other);
            other.component_mut::<Spring>(stranger).unwrap().ticks = 100;
            let swapped = other.call_component(stranger, |_: &mut Probe, ctx| {
                mem::swap::<Spring>(ctx.sibling_mut().unwrap(), outer_ctx.sibling_mut().unwrap());
            });
            (swapped, other.component::<Spring>(stranger).unwrap().ticks)
        });
        let spring = world.component::<Spring>(actor).map(|it| it.ticks);
        assert_eq!((seen, spring), ((Ok(()), 0), Ok(101)));
    });
}

#[test]
fn zero_sized_and_over_aligned_components_beyond_the_sixteenth_are_lent_like_any_other() {
    #[derive(Component, Default)]
    #[repr(align(1024))]
    struct Mote;
    impl ComponentHooks for Mote {}

    #[derive(Actor, Default)]
    struct Cloud {
        #[component]
        none: [Spring; 0],
        #[component]
        cogs: [Cog; 16],
        #[component]
        probe: Probe,
        #[component]
        motes: [Mote; 2],
    }
    impl ActorHooks for Cloud {
        fn tick(&mut self, _: &mut ActorContext<Self>, _: f32) {}
    }

    let mut world = playing();
    let cloud = world.spawn(Cloud::builder());
    let seen = in_tick(&mut world, cloud.into(), |_, ctx| {
        ctx.call_sibling(|first: &mut Mote, ctx| {
            ctx.call_sibling(|second: &mut Mote, ctx| {
                let aligned = [first, second].map(|it| (&raw const *it).is_aligned());
                (aligned, ctx.sibling_mut::<Mote>().map(|_| ()))
            })
        })
    });
    assert_eq!(seen, Ok(Ok(([true; 2], BUSY))));
}
