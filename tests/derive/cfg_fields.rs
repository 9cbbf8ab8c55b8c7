use crate::property_names;
use lifecycle_core::prelude::*;

#[derive(Actor)]
#[cfg_attr(test, actor(version = 3))]
struct Probe {
    #[cfg(not(test))]
    #[expose_on_spawn(required)]
    absent: NoSuchType,
    #[cfg(not(test))]
    #[component]
    absent_component: NoSuchType,
    #[cfg(test)]
    #[expose_on_spawn]
    present: u8,
    #[cfg_attr(test, property, init(7))]
    conditional: u8,
}

impl ActorHooks for Probe {}

#[test]
fn only_what_is_configured_in_counts() {
    assert_eq!(property_names(Probe::CLASS), ["present", "conditional"]);
    assert_eq!(
        (Probe::CLASS.version(), Probe::CLASS.components().len()),
        (3, 0)
    );

    let mut world = World::new();
    let handle = world.spawn(Probe::builder().present(1));
    let probe = world.get(handle).unwrap();
    assert_eq!((probe.present, probe.conditional), (1, 7));
}
