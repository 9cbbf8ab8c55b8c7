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

#[test]
fn plain_names_mean_the_users_items() {
    assert_eq!(
        answers(&Kiln, Kiln::builder(), &World::new()),
        [1, 2, 3, 4, 5]
    );
}
