//! Links under the reruns of construction that copies and loads cause.

use super::*;

/// Constructs a `gun` on itself, and attaches `cargo` to that if `loads`.
#[derive(Actor, Default)]
struct Truck {
    #[expose_on_spawn]
    cargo: ActorId,
    #[expose_on_spawn]
    loads: bool,
    #[property]
    gun: Handle<Bare>,
}

impl ActorHooks for Truck {
    fn on_construction(&mut self, ctx: &mut ActorContext<Self>) {
        let gun = ctx.spawn(Bare::builder().who("gun").attached_to(ctx.id(), bound(1.0)));
        if self.gun.is_null() {
            self.gun = gun;
        }
        if self.loads {
            ctx.attach(self.cargo, gun, bound(2.0)).unwrap();
        }
    }
}

fn world_of(kind: WorldKind) -> World {
    builder_with::<Truck>().kind(kind).build()
}

/// What the level looks like in a copy, and after loading its save into each kind of world.
fn after_each_route(mut world: World) -> [String; 4] {
    let (file, map) = (saved(&world), world.persistent_level());
    let before = forest(&world);
    world.duplicate_level(map).unwrap();
    let copy = forest(&world)[before.len() + 1..].to_owned();
    let [game, play, editor] =
        [WorldKind::Game, WorldKind::PlayInEditor, WorldKind::Editor].map(|kind| {
            let mut world = world_of(kind);
            world.load_map(&file).unwrap();
            forest(&world)
        });
    [copy, game, play, editor]
}

#[test]
fn authored_children_outlive_a_rerun_and_keep_their_place_among_the_constructed() {
    let mut world = world_of(WorldKind::Game);
    let truck = world.spawn(Truck::builder().named("truck").at(Vec3::X * 10.0));
    child(&mut world, "flag", "truck", bound(3.0));
    child(&mut world, "b", "truck/Bare.1", bound(4.0));
    child(&mut world, "a", "truck/Bare.1", at(5.0));
    let children = "@10(gun@11(b@15 a@16) flag@13)";

    let copy = world.duplicate(truck).unwrap();
    let name = world.info(copy).unwrap().name().into_owned();
    assert_eq!(tree(&world, copy), format!("{name}{children}"));
    world.destroy(copy);
    let left_behind = world.actors().last().unwrap();
    assert_eq!(tree(&world, left_behind), "a@16");
    world.destroy(left_behind);

    assert_eq!(after_each_route(world), [&*format!("truck{children}"); 4]);
}

#[test]
fn a_rerun_takes_back_the_links_of_the_last_run_and_ends_no_authored_child() {
    let mut world = world_of(WorldKind::Game);
    let cargo = world.spawn(bare("cargo")).id();
    let truck = world.spawn(Truck::builder().named("truck").cargo(cargo).loads(true));
    let loaded = "truck@0(gun@1(cargo@3))";
    assert_eq!(forest(&world), loaded);
    assert_says(saved(&world).to_text(), r#"attached_by: "truck","#);

    world.get_mut(truck).unwrap().loads = false;
    let undone = "cargo@3 truck@0(gun@1)";
    assert_eq!(after_each_route(world), [undone, loaded, undone, undone]);
}

#[test]
fn a_link_that_a_rerun_makes_again_keeps_its_place() {
    let mut world = world_of(WorldKind::Game);
    let cargo = world.spawn(bare("cargo")).id();
    world.spawn(Truck::builder().named("truck").cargo(cargo).loads(true));
    child(&mut world, "later", "truck/Bare.1", at(4.0));
    assert_eq!(
        after_each_route(world),
        ["truck@0(gun@1(cargo@3 later@5))"; 4]
    );
}

#[test]
fn a_link_that_other_code_has_made_since_is_not_taken_back() {
    let mut world = world_of(WorldKind::Game);
    let cargo = world.spawn(bare("cargo")).id();
    let truck = world.spawn(Truck::builder().named("truck").cargo(cargo).loads(true));
    world.get_mut(truck).unwrap().loads = false;
    world.attach(cargo, truck, at(7.0)).unwrap();
    assert_eq!(after_each_route(world), ["truck@0(gun@1 cargo@7)"; 4]);
}

#[test]
fn a_duplicated_child_is_constructed_once_and_its_handles_follow() {
    let mut world = world_of(WorldKind::Game);
    let ferry = world.spawn(bare("ferry"));
    world.spawn(Truck::builder().attached_to(ferry, at(10.0)));
    let copy = world.duplicate(ferry).unwrap();
    let truck = world.children_of(copy).next().unwrap();
    let gun = world.get::<Truck>(world.cast(truck)).unwrap().gun;
    assert_eq!(Vec::from_iter(world.children_of(truck)), [gun.id()]);
    assert_eq!(world.actors().count(), 6);
}

#[test]
fn an_actor_that_carries_its_own_constructor_can_be_duplicated() {
    let mut world = world_of(WorldKind::Game);
    let truck = world.spawn(Truck::builder().named("truck"));
    let gun = id(&world, "truck/Bare.1");
    world.detach(gun);
    world.attach(truck, gun, at(2.0)).unwrap();
    let copy = world.duplicate(gun).unwrap();
    let truck = world.children_of(copy).next().unwrap();
    let name = world.info(truck).unwrap().name();
    assert_eq!(tree(&world, copy), format!("gun@1({name}@3(gun@4))"));
}
