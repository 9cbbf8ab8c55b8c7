//! The editor edits a bundle's fields as the actor's own.

use lifecycle_core::{Bundle, prelude::*};

use crate::support::*;

#[derive(Component, Default)]
struct Wick {
    #[property]
    length: u32,
}

impl ComponentHooks for Wick {
    fn post_property_changed(&mut self, _: &mut ComponentContext<Self>, path: &str) {
        log(format!("wick:{path}"));
    }
}

#[derive(Bundle, Default)]
struct Flame {
    #[property]
    glow: u32,
    #[property]
    lit_by: ActorId,
    #[component]
    wick: Wick,
}

#[derive(Actor, Default)]
struct Candle {
    #[bundle]
    flame: Flame,
}

impl ActorHooks for Candle {
    fn post_property_changed(&mut self, _: &mut ActorContext<Self>, path: &str) {
        log(format!("candle:{path}"));
    }
}

const CANDLES: &str = r#"(name: "a", class: "Candle", properties: {"glow": 1, "lit_by": "b"}), (name: "b", class: "Candle")"#;

#[test]
fn edits_of_a_bundles_fields_are_saved_played_and_undone() {
    let mut bench = Bench::new(CANDLES);
    let opened = bench.saved();
    bench.run("set a glow 7; set a wick.length 3");
    assert_eq!(taken(), "candle:glow wick:length candle:wick.length");
    bench.run("rename b c");
    let edited = opened
        .replace(
            r#""glow": 1, "lit_by": "b""#,
            r#""glow": 7, "lit_by": "b", "wick.length": 3"#,
        )
        .replace(r#""b""#, r#""c""#);
    assert_eq!(bench.saved(), edited);
    bench.expect_agreement();

    bench.run("undo; undo; undo");
    assert_eq!(bench.saved(), opened);
    let world = bench.world();
    let flame = &world.get(world.find_as::<Candle>("a")).unwrap().flame;
    assert_eq!((flame.glow, flame.wick.length), (1, 0));
}

#[test]
fn an_edit_in_code_notices_the_setters_of_location_and_owner() {
    let mut bench = Bench::new(CANDLES);
    let opened = bench.saved();
    let [a, b] = ["a", "b"].map(|name| bench.id(name));
    let change = |world: &mut World| {
        world.set_location_of(a, Vec3::X)?;
        Ok(world.set_owner_of(b, a)?)
    };
    bench.editor_mut().edit("arrange", change).unwrap();
    let state = |bench: &Bench| {
        let world = bench.world();
        (
            world.transform_of(a).unwrap().translation,
            world.info(b).unwrap().owner(),
        )
    };
    bench.run("undo");
    assert_eq!(state(&bench), (Vec3::ZERO, ActorId::NULL));
    assert_eq!(bench.saved(), opened);
    bench.run("redo");
    assert_eq!(state(&bench), (Vec3::X, a));
    bench.expect_agreement();
}
