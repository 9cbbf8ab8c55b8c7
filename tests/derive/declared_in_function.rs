use lifecycle_core::{ClassRegistry, prelude::*};

#[test]
fn a_class_in_a_function_sees_that_functions_items_and_is_registered() {
    const FULL: u8 = 9;

    #[derive(Default, serde::Serialize, serde::Deserialize)]
    struct Fuel(u8);

    #[derive(Actor)]
    struct LocalLamp {
        #[expose_on_spawn(required)]
        fuel: Fuel,
        #[init(FULL)]
        wick: u8,
    }
    impl ActorHooks for LocalLamp {}

    let mut world = World::new();
    let handle = world.spawn(LocalLamp::builder().fuel(Fuel(3)));
    let lamp = world.get(handle).unwrap();
    assert_eq!((lamp.fuel.0, lamp.wick), (3, FULL));
    assert_eq!(
        ClassRegistry::linked().find("LocalLamp"),
        Ok(LocalLamp::CLASS)
    );
}
