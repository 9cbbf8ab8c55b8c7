use lifecycle_core::prelude::*;

#[derive(Component, Default)]
struct Tag;

impl ComponentHooks for Tag {}

#[derive(Actor, Default)]
struct Marker;

impl ActorHooks for Marker {}

#[derive(Actor, Default)]
struct Tagged {
    #[component]
    none: [Tag; 0],
    #[component]
    tag: Tag,
}

impl ActorHooks for Tagged {}

#[derive(Subsystem, Default)]
struct Idle {}

impl SubsystemHooks for Idle {}

#[test]
fn classes_without_data_still_have_distinct_instances() {
    let mut world = World::new();
    let markers = [(); 2].map(|()| world.spawn(Marker::builder()));
    let tagged = world.spawn(Tagged::builder());
    assert_ne!(markers[0], markers[1]);
    assert_eq!(world.iter::<Marker>().count(), 2);
    assert!(world.component::<Tag>(tagged).is_ok());
    assert!(world.subsystem::<Idle>().is_ok());
}
