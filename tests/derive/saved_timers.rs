//! The methods that `saved_timers(..)` can list.

use lifecycle_core::prelude::*;
use lifecycle_core::{Class, SavedTimer, register};

fn names(class: &Class) -> Vec<&str> {
    class.saved_timers().iter().map(SavedTimer::name).collect()
}

#[test]
fn inherent_trait_raw_and_generic_methods_are_listed_in_order() {
    trait Cool: Sized {
        fn cool(&mut self, _: &mut ActorContext<Self>) {}
    }

    #[derive(Actor, Default)]
    #[actor(saved_timers(r#loop, cool, erupt, rest,))]
    struct Geyser;
    impl ActorHooks for Geyser {}
    impl Cool for Geyser {}

    impl Geyser {
        fn erupt(&mut self, _: &mut ActorContext<Self>) {}
        fn r#loop(&mut self, _: &mut ActorContext<Geyser>) {}
        fn rest(&mut self, _: &mut (impl HandlerOps + ?Sized)) {}
    }

    assert_eq!(names(Geyser::CLASS), ["loop", "cool", "erupt", "rest"]);
}

#[derive(Actor, Default)]
#[actor(saved_timers(restock))]
struct Stall<T> {
    #[property]
    stock: Vec<T>,
}

impl<T: Send + 'static> ActorHooks for Stall<T> {}

impl<T: Send + 'static> Stall<T> {
    fn restock(&mut self, _: &mut ActorContext<Self>) {}
}

register!(Stall<u8> as "ByteStall");

#[test]
fn a_generic_class_keeps_its_list_under_a_registered_name() {
    let registry = ClassRegistry::linked();
    assert_eq!(names(registry.find("ByteStall").unwrap()), ["restock"]);
    assert_eq!(names(Stall::<String>::CLASS), ["restock"]);
}

#[test]
fn a_macro_can_give_the_names() {
    macro_rules! fuse {
        ($method:ident) => {
            #[derive(Component, Default)]
            #[component(saved_timers($method))]
            struct Fuse;
            impl ComponentHooks for Fuse {}

            impl Fuse {
                fn $method(&mut self, _: &mut ComponentContext<Self>) {}
            }
        };
    }

    fuse!(burn);
    assert_eq!(names(Fuse::CLASS), ["burn"]);
}
