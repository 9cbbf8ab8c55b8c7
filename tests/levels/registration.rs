//! What a component's `on_register` makes is there once, however often it is saved or copied.

use lifecycle_core::prelude::*;

#[derive(Component, Default)]
struct Hitbox {
    #[property]
    radius: u32,
    /// No property, so only the hook that adds it can set it.
    is_wired: bool,
}
impl ComponentHooks for Hitbox {}

#[derive(Actor, Default)]
struct Shadow;
impl ActorHooks for Shadow {}

#[derive(Object, Default)]
struct Mesh;
impl ObjectHooks for Mesh {}

/// Makes a component, two actors and an object.
#[derive(Component, Default)]
struct Ragdoll {
    #[property]
    shadow: Handle<Shadow>,
    #[property]
    mesh: Gc<Mesh>,
}

impl ComponentHooks for Ragdoll {
    fn on_register(&mut self, ctx: &mut ComponentContext<Self>) {
        let owner = ctx.id();
        ctx.add_component(Hitbox {
            radius: 5,
            is_wired: true,
        });
        ctx.spawn(Shadow::builder().owned_by(owner));
        if self.shadow.is_null() {
            self.shadow = ctx.spawn(Shadow::builder().owned_by(owner));
        }
        self.mesh = ctx.new_object(Mesh);
    }
}

#[derive(Actor, Default)]
struct Dummy {
    #[component]
    ragdoll: Ragdoll,
}
impl ActorHooks for Dummy {}

/// Its construction adds the ragdoll.
#[derive(Actor, Default)]
struct Scarecrow;
impl ActorHooks for Scarecrow {
    fn on_construction(&mut self, ctx: &mut ActorContext<Self>) {
        ctx.add_component(Ragdoll::default());
    }
}

/// Its construction spawns a dummy.
#[derive(Actor, Default)]
struct Range;
impl ActorHooks for Range {
    fn on_construction(&mut self, ctx: &mut ActorContext<Self>) {
        ctx.spawn(Dummy::builder().owned_by(ctx.id()));
    }
}

#[derive(Component, Default)]
struct Neck;
impl ComponentHooks for Neck {
    fn on_register(&mut self, ctx: &mut ComponentContext<Self>) {
        ctx.add_named_component("head", Hitbox::default()).unwrap();
    }
}

const CLASSES: [&str; 3] = ["Dummy", "Scarecrow", "Range"];

fn with_one(class: &str) -> (World, ActorId) {
    let mut world = World::new();
    world.begin_play();
    let actor = world.spawn(ClassBuilder::new(class).named("a"));
    (world, actor.into())
}

/// How many hitboxes, shadows and meshes there are.
fn made(world: &mut World) -> [usize; 3] {
    world.collect_garbage();
    [
        world.iter_components::<Hitbox>().count(),
        world.iter::<Shadow>().count(),
        world.object_count(),
    ]
}

fn reload(world: &World) -> World {
    let text = world
        .save_level(world.persistent_level())
        .unwrap()
        .to_text();
    let mut again = World::new();
    again.begin_play();
    again
        .load_map(&LevelFile::from_text(text).unwrap())
        .unwrap();
    again
}

fn hitboxes(world: &World, actor: ActorId) -> Vec<(u32, bool)> {
    let own = world.iter_components::<Hitbox>().filter(|it| it.0 == actor);
    own.map(|(_, it)| (it.radius, it.is_wired)).collect()
}

#[test]
fn nothing_piles_up_over_saves_and_loads() {
    for class in CLASSES {
        let (mut world, _) = with_one(class);
        for round in 0..4 {
            world = reload(&world);
            assert_eq!(made(&mut world), [1, 2, 1], "{class}, round {round}");
        }
    }
}

#[test]
fn a_handle_that_is_left_out_takes_no_number_among_the_dead() {
    let (mut world, _) = with_one("Dummy");
    let owner = world.spawn(Shadow::builder());
    world.spawn(Shadow::builder().named("orphan").owned_by(owner));
    world.destroy(owner);
    let saved = world.save_level(world.persistent_level()).unwrap();
    let text = saved.to_text();
    let dead: Vec<_> = text
        .split('"')
        .filter(|it| it.starts_with("#dead"))
        .collect();
    assert_eq!(dead, ["#dead1"]);
}

#[test]
fn each_copy_of_an_actor_or_a_level_has_its_own_once() {
    for class in CLASSES {
        let (mut world, mut actor) = with_one(class);
        for count in 2..=4 {
            actor = world.duplicate(actor).unwrap();
            assert_eq!(made(&mut world), [count, 2 * count, count], "{class}");
        }
        let mut level = world.persistent_level();
        for count in [8, 12] {
            level = world.duplicate_level(level).unwrap();
            assert_eq!(made(&mut world), [count, 2 * count, count], "{class}");
        }
    }
}

#[test]
fn the_component_keeps_its_saved_values_and_gets_its_other_fields_from_the_hook() {
    for radius in [0, 9] {
        let (mut world, actor) = with_one("Dummy");
        world.component_mut::<Hitbox>(actor).unwrap().radius = radius;
        let mut world = reload(&reload(&world));
        let actor = world.find("a").unwrap();
        let copy = world.duplicate(actor).unwrap();
        assert_eq!(
            [actor, copy].map(|it| hitboxes(&world, it)),
            [[(radius, true)]; 2]
        );
    }
}

#[test]
fn a_component_of_the_same_class_that_other_code_added_is_not_taken_for_it() {
    let mut world = World::new();
    let actor = world.spawn(Shadow::builder().named("a"));
    let add = world.call(actor, |_, ctx| {
        ctx.add_component(Hitbox {
            radius: 1,
            is_wired: false,
        });
        ctx.add_component(Neck);
        ctx.add_component(Ragdoll::default());
        ctx.add_component(Hitbox {
            radius: 2,
            is_wired: false,
        });
    });
    add.unwrap();
    let mut world = reload(&reload(&world));
    let actor = world.find("a").unwrap();
    let copy = world.duplicate(actor).unwrap();
    assert_eq!(
        [actor, copy].map(|it| hitboxes(&world, it)),
        [[(1, false), (0, false), (5, true), (2, false)]; 2]
    );
}

#[test]
fn a_component_that_an_author_listed_comes_beside_it() {
    let text = r#"Level(format: 1, actors: [(name: "a", class: "Dummy",
        components: {"foot": "Hitbox"}, properties: {"foot.radius": 1})])"#;
    let mut world = World::new();
    world
        .load_map(&LevelFile::from_text(text).unwrap())
        .unwrap();
    let world = reload(&world);
    assert_eq!(
        hitboxes(&world, world.find("a").unwrap()),
        [(1, false), (5, true)]
    );
}

#[test]
fn an_actor_that_outlives_its_spawner_is_saved() {
    let (mut world, actor) = with_one("Dummy");
    world.destroy(actor);
    assert_eq!(made(&mut reload(&world)), [0, 2, 0]);
}

/// Gives its actor ten seconds to live, and its actor's owner a hitbox.
#[derive(Component, Default)]
struct Leech;
impl ComponentHooks for Leech {
    fn on_register(&mut self, ctx: &mut ComponentContext<Self>) {
        ctx.set_life_span(10.0);
        let host = ctx.cast::<Shadow>(ctx.owner()).unwrap();
        ctx.call(host, |_, ctx| ctx.add_component(Hitbox::default()))
            .unwrap();
    }
}

#[derive(Actor, Default)]
struct Tick {
    #[component]
    leech: Leech,
}
impl ActorHooks for Tick {}

#[test]
fn a_load_repeats_neither_a_life_span_nor_a_component_on_another_actor() {
    let (mut world, host) = with_one("Shadow");
    world.spawn(Tick::builder().owned_by(host));
    world.spawn(Tick::builder().owned_by(host));
    world.tick(0.0);
    let mut counts = Vec::new();
    for _ in 0..3 {
        (0..16).for_each(|_| world.tick(0.25));
        world = reload(&world);
        counts.push((world.iter::<Tick>().count(), made(&mut world)[0]));
    }
    assert_eq!(counts, [(2, 2), (2, 2), (0, 2)]);
}
