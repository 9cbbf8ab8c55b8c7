use lifecycle_core::prelude::*;

#[derive(Actor)]
struct Link<T>
where
    Self: Send,
{
    #[expose_on_spawn]
    #[init(None)]
    next: Option<Handle<Self>>,
    #[expose_on_spawn(required)]
    load: T,
}

impl<T: Send + 'static> ActorHooks for Link<T> {}

#[derive(Actor, Default)]
#[actor(tick_after(Pong))]
struct Ping {
    #[property]
    other: Handle<Pong>,
}

impl ActorHooks for Ping {}

#[derive(Actor, Default)]
struct Pong {
    #[expose_on_spawn]
    other: Handle<Ping>,
}

impl ActorHooks for Pong {}

#[test]
fn self_in_a_field_type_means_the_actor_on_the_builder_too() {
    let mut world = World::new();
    let last = world.spawn(Link::builder().load(1_u8));
    let first = world.spawn(Link::builder().load(2).next(last));
    assert_eq!(world.get(first).unwrap().next, Some(last));
}

#[test]
fn two_classes_may_name_each_other() {
    let mut world = World::new();
    let ping = world.spawn(Ping::builder());
    let pong = world.spawn(Pong::builder().other(ping));
    assert_eq!(world.get(pong).unwrap().other, ping);
}
