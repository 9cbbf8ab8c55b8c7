//! A bundle's components among the actor's others.

use lifecycle_core::{Bundle, prelude::*};

use super::{Bundled, Flat, LOG, Part, part, world_with};

fn live<T: Actor>(world: &mut World, builder: impl Spawn<Actor = T>) {
    world.begin_play();
    let actor = world.spawn(builder.named("g"));
    world.tick(0.1);
    world.destroy(actor);
    world.collect_garbage();
}

#[test]
fn components_run_in_the_place_of_their_bundle_and_end_in_reverse() {
    live(&mut world_with::<Bundled>(), Bundled::builder());
    assert_eq!(
        LOG.take().join(", "),
        "begin 1, begin 2, begin 3, begin 4, begin 5, tick 1, tick 2, tick 3, tick 4, tick 5, \
         end 5, end 4, end 3, end 2, end 1"
    );
}

#[test]
fn a_recorder_sees_the_same_hooks_and_names_as_without_bundles() {
    fn recorded<T: Actor>(builder: impl Spawn<Actor = T>) -> Vec<String> {
        let mut world = world_with::<T>();
        let recorder = world.record();
        live(&mut world, builder);
        recorder.take().lines()
    }
    let lines = recorded(Bundled::builder());
    assert!(lines.contains(&"g.legs[1] Tick".to_owned()));
    assert_eq!(lines, recorded(Flat::builder()));
}

/// Adds the mark of the actor's `Part` to its `Tank`, in each tick.
#[derive(Component, Default)]
struct Pump {
    pumped: u32,
}

impl ComponentHooks for Pump {
    fn tick(&mut self, ctx: &mut ComponentContext<Self>, _: f32) {
        ctx.sibling_mut::<Tank>().unwrap().level += ctx.sibling::<Part>().unwrap().mark;
        self.pumped += 1;
    }
}

#[derive(Component, Default)]
#[component(tick_group = PostPhysics)]
struct Tank {
    level: u32,
    strokes_seen: u32,
}

impl ComponentHooks for Tank {
    fn tick(&mut self, ctx: &mut ComponentContext<Self>, _: f32) {
        self.strokes_seen = ctx.call_sibling(|pump: &mut Pump, _| pump.pumped).unwrap();
    }
}

#[derive(Bundle, Default)]
struct Pumping {
    #[component]
    pump: Pump,
}

#[derive(Bundle, Default)]
struct Storage {
    #[component]
    tank: Tank,
}

#[derive(Actor)]
struct Well {
    #[bundle]
    storage: Storage,
    #[component]
    #[init(part(7))]
    valve: Part,
    #[bundle]
    pumping: Pumping,
}

impl ActorHooks for Well {
    fn begin_play(&mut self, ctx: &mut ActorContext<Self>) {
        let fill = |tank: &mut Tank, _: &mut ComponentContext<Tank>| tank.level = 100;
        ctx.call_own(self, fill).unwrap();
    }
}

#[test]
fn components_reach_their_siblings_in_other_bundles_and_in_the_actor() {
    let mut world = world_with::<Well>();
    world.begin_play();
    let well = world.spawn(Well::builder());
    (0..3).for_each(|_| world.tick(0.1));
    let tank = world.component::<Tank>(well).unwrap();
    assert_eq!((tank.level, tank.strokes_seen), (121, 3));
    assert_eq!(world.get(well).unwrap().pumping.pump.pumped, 3);
}

trait Fillable {
    fn fill(&mut self, ctx: &mut AnyContext, litres: u32);
}

struct Filled(u32);

#[derive(Component, Default)]
#[component(implements(Fillable))]
struct Cask;

impl ComponentHooks for Cask {}

impl Fillable for Cask {
    fn fill(&mut self, ctx: &mut AnyContext, litres: u32) {
        ctx.emit(Filled(litres));
    }
}

#[derive(Bundle, Default)]
struct Cellar {
    #[component]
    cask: Cask,
}

/// Takes over its component's interface, and hears its component's event.
#[derive(Actor, Default)]
#[actor(implements(Fillable))]
struct Inn {
    #[bundle]
    cellar: Cellar,
    stock: u32,
}

impl ActorHooks for Inn {
    fn begin_play(&mut self, ctx: &mut ActorContext<Self>) {
        ctx.subscribe(ctx.id(), |inn, _, filled: &Event<Filled>| {
            inn.stock += filled.0
        });
    }
}

impl Fillable for Inn {
    fn fill(&mut self, ctx: &mut AnyContext, litres: u32) {
        self.cellar.cask.fill(ctx, litres / 2);
    }
}

#[test]
fn an_actor_can_override_the_interface_of_a_component_and_hear_its_events() {
    let mut world = world_with::<Inn>();
    world.begin_play();
    let inn = world.spawn(Inn::builder());
    world.send_as::<dyn Fillable>(inn, |it, ctx| it.fill(ctx, 10));
    world
        .call_component(inn, |cask: &mut Cask, ctx| cask.fill(ctx, 100))
        .unwrap();
    assert_eq!(world.get(inn).unwrap().stock, 105);
}
