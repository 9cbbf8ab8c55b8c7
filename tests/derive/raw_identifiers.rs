use crate::property_names;
use lifecycle_core::prelude::*;

#[derive(Component, Default)]
struct Engine;

impl ComponentHooks for Engine {}

#[derive(Actor)]
struct r#Vehicle {
    #[expose_on_spawn(required)]
    r#type: u8,
    #[expose_on_spawn]
    #[init(2)]
    r#gen: u8,
    #[component]
    r#move: Engine,
}

impl ActorHooks for Vehicle {}

#[test]
fn names_lose_their_prefix_and_setters_keep_it() {
    assert_eq!(Vehicle::CLASS.name(), "Vehicle");
    assert_eq!(property_names(Vehicle::CLASS), ["type", "gen"]);
    assert_eq!(Vehicle::CLASS.components()[0].name(), "move");

    let mut world = World::new();
    let builder: VehicleBuilder = Vehicle::builder();
    let handle = world.spawn(builder.r#type(1).r#gen(3));
    let vehicle = world.get(handle).unwrap();
    assert_eq!((vehicle.r#type, vehicle.r#gen), (1, 3));
}
