use lifecycle_core::{ClassRegistry, prelude::*};
use std::fmt::Display;

trait Label {
    fn label(&self) -> String;
}

#[derive(Component, Default)]
struct Slot<T> {
    #[property]
    item: T,
}

impl<T: Send + 'static> ComponentHooks for Slot<T> {}

/// Has no bounds for the derive's sake, and parameters with the names that a builder would like.
#[derive(Actor)]
#[actor(implements(Label))]
struct Rack<W: Clone, F = u8, const N: usize = 1>
where
    W: Display,
{
    #[expose_on_spawn(required)]
    title: W,
    #[expose_on_spawn]
    #[init(None)]
    spare: Option<F>,
    #[component]
    #[init(std::array::from_fn(|_| Slot { item: 1 }))]
    slots: [Slot<u8>; N],
    #[component]
    front: Slot<F>,
}

impl<W: Clone + Display + Send + 'static, F: Send + 'static, const N: usize> ActorHooks
    for Rack<W, F, N>
{
}

impl<W: Clone + Display, F, const N: usize> Label for Rack<W, F, N> {
    fn label(&self) -> String {
        format!("{} of {N}", self.title)
    }
}

#[test]
fn each_instance_is_a_class_of_its_own() {
    let mut world = World::new();
    let small = world.spawn(Rack::<u32>::builder().title(7).spare(2));
    let large = world.spawn(Rack::<char, bool, 3>::builder().title('x'));

    assert_eq!(world.get(small).unwrap().spare, Some(2));
    let labels = [ActorId::from(small), large.into()]
        .map(|id| world.get_as::<dyn Label>(id).unwrap().label());
    assert_eq!(labels, ["7 of 1", "x of 3"]);
    let lengths = [Rack::<u32>::CLASS, Rack::<char, bool, 3>::CLASS]
        .map(|class| class.components()[0].array_len());
    assert_eq!(lengths, [Some(1), Some(3)]);
}

#[test]
fn a_generic_class_is_registered_only_on_request() {
    let mut registry = ClassRegistry::linked();
    assert!(registry.find("Rack").is_err());
    assert_eq!(
        registry.add::<Rack<u32>>().find("Rack"),
        Ok(Rack::<u32>::CLASS)
    );
}

#[test]
fn a_parameter_may_be_another_actor_or_give_an_associated_type() {
    #[derive(Actor, Default)]
    struct Goblin;
    impl ActorHooks for Goblin {}

    trait Wave: 'static {
        type Count;
    }
    impl Wave for Goblin {
        type Count = u16;
    }

    #[derive(Actor)]
    #[actor(tick_after(A))]
    struct Spawner<A: Actor + Wave> {
        #[expose_on_spawn]
        #[init(None)]
        last: Option<Handle<A>>,
        #[expose_on_spawn]
        count: A::Count,
    }
    impl<A: Actor + Wave<Count: Send>> ActorHooks for Spawner<A> {}

    let mut world = World::new();
    let goblin = world.spawn(Goblin::builder());
    let handle = world.spawn(Spawner::builder().last(goblin).count(300));
    let spawner = world.get(handle).unwrap();
    assert_eq!((spawner.last, spawner.count), (Some(goblin), 300));
}
