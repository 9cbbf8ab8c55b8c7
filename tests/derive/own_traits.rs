//! A user's traits may have any plain name for their items: the framework's hidden ones do not clash.

use lifecycle_core::prelude::*;

trait Mine {
    type Kind: Default;
    const COMPONENTS: u8 = 3;

    fn construct() -> u8 {
        1
    }
    fn property(&self) -> u8 {
        2
    }
    fn start(&self) -> u8 {
        4
    }
    fn held(&self) -> u8 {
        5
    }
}

impl<T: ?Sized> Mine for T {
    type Kind = u8;
}

#[derive(Actor, Default)]
struct Kiln;
impl ActorHooks for Kiln {}

fn answers<T: Actor + Mine>(
    actor: &T,
    builder: impl Spawn,
    holder: &impl lifecycle_core::HasStage,
) -> [u8; 5] {
    let _kind = T::Kind::default();
    [
        T::construct(),
        actor.property(),
        T::COMPONENTS,
        builder.start(),
        holder.held(),
    ]
}

/// A program from before `FindOps`, `MoveOps` and `UpdateOps`, which has such names of its own.
mod earlier {
    use lifecycle_core::{AccessOps, ActorContext, ActorOps, World};

    pub struct Bundle;
    pub struct FindOps;
    pub struct MoveOps;
    pub struct UpdateOps;

    pub trait Helpers {
        fn single(&self) -> u8 {
            1
        }
        fn set_location_of(&mut self) -> u8 {
            2
        }
        fn set_location(&mut self) -> u8 {
            3
        }
    }

    impl Helpers for World {}
    impl<T> Helpers for ActorContext<T> {}

    /// The released traits, imported by name, have gained no method that could clash.
    pub fn in_a_hook<T>(ctx: &mut ActorContext<T>) -> [u8; 3] {
        assert!(ctx.is_alive(ctx.id()));
        [ctx.single(), ctx.set_location_of(), ctx.set_location()]
    }
}

mod beside_the_prelude {
    use super::earlier::*;
    use lifecycle_core::prelude::*;

    pub fn names(_: &World) -> (Bundle, FindOps, MoveOps, UpdateOps) {
        (Bundle, FindOps, MoveOps, UpdateOps)
    }
}

#[test]
fn a_program_keeps_its_own_names_and_helpers() {
    use earlier::{Helpers, in_a_hook};

    fn by_bound(holder: &mut (impl Helpers + AccessOps)) -> [u8; 2] {
        [holder.single(), holder.set_location_of()]
    }

    let mut world = World::new();
    beside_the_prelude::names(&world);
    let kiln = world.spawn(Kiln::builder());
    assert_eq!(world.call(kiln, |_, ctx| in_a_hook(ctx)), Ok([1, 2, 3]));
    assert_eq!(by_bound(&mut world), [1, 2]);
    assert_eq!(world.set_location(), 3);
}

#[test]
fn a_generic_helper_can_pass_on_anything_that_converts_into_a_handle() {
    fn reach<T: Actor>(stage: &mut Stage, actor: impl Into<Handle<T>> + Copy) -> bool {
        stage.send(actor, |_, _| {});
        stage.get(actor).is_ok()
            && stage.get_mut(actor).is_ok()
            && stage.call(actor, |_, _| {}).is_ok()
    }

    let mut world = World::new();
    let kiln = world.spawn(Kiln::builder());
    assert!(reach(&mut world, Some(kiln)));
}

#[test]
fn plain_names_mean_the_users_items() {
    assert_eq!(
        answers(&Kiln, Kiln::builder(), &World::new()),
        [1, 2, 3, 4, 5]
    );
}
