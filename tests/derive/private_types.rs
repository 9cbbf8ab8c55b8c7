use lifecycle_core::prelude::*;

pub mod vault {
    use lifecycle_core::prelude::*;

    #[derive(Default, serde::Serialize, serde::Deserialize)]
    struct Code(u16);

    #[derive(Component, Default)]
    struct Lock;

    impl ComponentHooks for Lock {}

    #[derive(Actor, Default)]
    pub struct Safe {
        #[expose_on_spawn]
        code: Code,
        #[expose_on_spawn]
        coins: u32,
        #[component]
        lock: Lock,
    }

    impl ActorHooks for Safe {}

    impl Safe {
        pub fn locked() -> SafeBuilder {
            Self::builder().code(Code(1234))
        }

        pub fn open(&self, code: u16) -> Option<u32> {
            (code == self.code.0).then_some(self.coins)
        }
    }
}

#[test]
fn a_public_actor_may_have_private_fields_of_private_types() {
    let mut world = World::new();
    let safe = world.spawn(vault::Safe::locked().coins(50));
    assert_eq!(world.get(safe).unwrap().open(1234), Some(50));
}
