use lifecycle_core::prelude::*;

pub type Charge = u8;

trait Powered {}

/// Passes each part as a fragment, which reaches the derive in an invisible group.
macro_rules! from_fragments {
    ($(#[$doc:meta])* $vis:vis $name:ident, $field:ident: $ty:ty = $init:expr, $span:expr, $option:meta, $interface:path) => {
        $(#[$doc])*
        #[derive(Actor)]
        #[actor(life_span = $span, $option, implements($interface))]
        $vis struct $name {
            #[expose_on_spawn(required)]
            #[init($init)]
            $field: $ty,
            #[expose_on_spawn]
            charge: $crate::macro_rules::Charge,
        }
        impl ActorHooks for $name {}
        impl $interface for $name {}
    };
}

from_fragments! {
    /// Fizzes.
    pub(crate) Spark, text: String = "unlit".into(), 1.5, version = 2, Powered
}

/// The derive is written here and the struct by the caller, so their tokens differ in hygiene.
macro_rules! with_derive {
    ($($item:tt)*) => {
        #[derive(Actor)]
        $($item)*
    };
}

#[derive(Component, Default)]
struct Coil;

impl ComponentHooks for Coil {}

with_derive! {
    #[actor(implements(Powered))]
    struct Dynamo {
        #[expose_on_spawn]
        #[init(4)]
        turns: u8,
        #[component]
        coil: Coil,
    }
}

impl ActorHooks for Dynamo {}

impl Powered for Dynamo {}

#[test]
fn fragments_are_read_like_plain_tokens() {
    let class = Spark::CLASS;
    assert_eq!(
        (class.docs(), class.life_span(), class.version()),
        ("Fizzes.", Some(1.5), 2)
    );
    assert_eq!(class.interfaces()[0].name(), "Powered");
    assert_eq!(Spark::default().text, "unlit");

    let mut world = World::new();
    let handle = world.spawn(Spark::builder().text("lit").charge(3));
    let spark = world.get(handle).unwrap();
    assert_eq!((spark.text.as_str(), spark.charge), ("lit", 3));
}

#[test]
fn a_macro_may_add_the_derive_to_the_callers_struct() {
    let mut world = World::new();
    let handle = world.spawn(Dynamo::builder().turns(6));
    assert_eq!(world.get(handle).unwrap().turns, 6);
    assert!(world.component::<Coil>(handle).is_ok());
}
