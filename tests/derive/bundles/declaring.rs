//! The tables that the derives write, for the kinds of struct that trip macros up.

use lifecycle_core::{Bundle, Class, prelude::*};

use super::{Bundled, Flat, Part, part, world_with};
use crate::property_names;

/// Every path with its value, for a new actor.
fn values<T: Actor>(builder: impl Spawn<Actor = T>) -> Vec<String> {
    let mut world = world_with::<T>();
    let actor = world.spawn(builder);
    let paths = world.properties(actor).unwrap().into_iter();
    let value = |path: &str| world.property(actor, path).unwrap();
    Vec::from_iter(paths.map(|(path, _)| format!("{path}={}", value(&path))))
}

#[test]
fn the_class_is_the_same_as_with_the_fields_written_out() {
    let describe = |class: &Class| {
        let components = class.components().iter();
        let components = components.map(|it| (it.name(), it.docs(), it.class(), it.array_len()));
        let properties = format!("{:?}", class.properties());
        (properties, Vec::from_iter(components), class.retired())
    };
    assert_eq!(describe(Bundled::CLASS), describe(Flat::CLASS));
    assert_eq!(
        property_names(Bundled::CLASS).join(" "),
        "team bounty height target range treasure motto"
    );
    assert_eq!(values(Bundled::builder()), values(Flat::builder()));
}

#[test]
fn init_on_the_field_and_with_on_the_builder_replace_a_bundles_defaults() {
    #[derive(Bundle)]
    struct Stats {
        #[property]
        #[init(1)]
        speed: u8,
        #[property]
        #[init(2)]
        power: u8,
        #[property]
        #[init(3)]
        luck: u8,
    }

    #[derive(Actor)]
    struct Hero {
        #[bundle]
        #[init(Stats { power: 20, ..Stats::default() })]
        stats: Stats,
    }
    impl ActorHooks for Hero {}

    let lucky = Hero::builder().with(|hero| hero.stats.luck = 30);
    assert_eq!(values(lucky), ["speed=1", "power=20", "luck=30"]);
}

#[derive(Bundle, Default)]
struct Slot<T> {
    #[property]
    item: T,
}

#[derive(Bundle)]
struct Rack<T, C, const N: usize>
where
    C: Default,
{
    #[bundle]
    slot: Slot<Option<T>>,
    #[component]
    #[init(std::array::from_fn(|_| C::default()))]
    hooks: [C; N],
}

#[test]
fn a_generic_bundle_passes_its_parameters_on_and_fits_a_generic_actor() {
    #[derive(Actor, Default)]
    struct Shop<T> {
        #[bundle]
        rack: Rack<u8, Part, 2>,
        #[expose_on_spawn]
        till: T,
    }
    impl<T: Send + 'static> ActorHooks for Shop<T> {}

    let shop = Shop::builder().till(true).with(|shop| {
        shop.rack.slot.item = Some(7);
        shop.rack.hooks[1] = part(9);
    });
    assert_eq!(
        values(shop),
        ["item=7", "till=true", "hooks[0].mark=0", "hooks[1].mark=9"]
    );
}

#[test]
fn a_bundles_type_may_name_its_actor_as_self() {
    #[derive(Actor, Default)]
    struct Link {
        #[bundle]
        next: Slot<Handle<Self>>,
        #[property]
        length: u8,
    }
    impl ActorHooks for Link {}

    assert_eq!(property_names(Link::CLASS), ["item", "length"]);
}

#[test]
fn the_name_of_a_bundle_field_and_of_plain_data_may_be_used_again() {
    #[derive(Bundle, Default)]
    struct Kind {
        #[property]
        r#type: u8,
        #[cfg(any())]
        #[property]
        size: u8,
        cache: u8,
    }

    #[derive(Actor, Default)]
    struct Rock {
        #[bundle]
        r#type: Kind,
        #[property]
        size: u8,
        #[property]
        cache: u8,
    }
    impl ActorHooks for Rock {}

    let rock = Rock::builder().with(|rock| rock.size = rock.r#type.cache + 1);
    assert_eq!(values(rock), ["type=0", "size=1", "cache=0"]);
}

#[test]
fn a_macro_may_write_the_bundle_and_the_actor() {
    macro_rules! declare {
        ($actor:ident { $field:ident: $ty:ty, $own:ident }) => {
            #[derive(Actor, Default)]
            struct $actor {
                #[bundle]
                $field: $ty,
                #[property]
                $own: u8,
            }
            impl ActorHooks for $actor {}
        };
    }
    declare!(Locker { slot: Slot<u8>, code });

    assert_eq!(values(Locker::builder()), ["item=0", "code=0"]);
}

/// Each name that the code for bundles might lean on means something else.
#[allow(dead_code, non_camel_case_types, unused_macros)]
mod hostile {
    struct Option;
    struct Some;
    struct None;
    struct Bundle;
    struct Members;
    struct usize;
    struct str;
    mod core {}
    macro_rules! panic {
        () => {};
    }

    #[derive(::lifecycle_core::Bundle, Default)]
    pub(super) struct Outer {
        #[bundle]
        slot: super::Slot<u8>,
        #[property]
        depth: u8,
    }

    #[derive(::lifecycle_core::Actor, Default)]
    pub(super) struct Shade {
        #[property]
        width: u8,
        #[bundle]
        outer: Outer,
    }

    impl ::lifecycle_core::ActorHooks for Shade {}
}

#[test]
fn generated_code_leans_on_nothing_in_the_users_scope() {
    let shade = hostile::Shade::builder();
    assert_eq!(values(shade), ["width=0", "item=0", "depth=0"]);
}
