//! Config and the console reach a bundle's fields as the actor's own.

use lifecycle_core::{Bundle, prelude::*};

use crate::support::{Project, converse};

#[derive(Component, Default)]
struct Keel {
    #[property(config)]
    depth: u32,
}
impl ComponentHooks for Keel {}

#[derive(Bundle)]
struct Vessel {
    #[property(config, alias = "pace")]
    #[init(5)]
    knots: u32,
    #[component]
    keel: Keel,
}

#[derive(Actor, Default)]
struct Ferry {
    #[property]
    seats: u32,
    #[bundle]
    vessel: Vessel,
}
impl ActorHooks for Ferry {}

#[derive(Actor, Default)]
struct Tug {
    #[bundle]
    vessel: Vessel,
}
impl ActorHooks for Tug {}

#[test]
fn config_sets_a_bundles_defaults_for_each_class_apart() {
    let project = Project::with_ini("[Ferry]\npace=12\nkeel.depth=4\n[Keel]\ndepth=2");
    let mut engine = project.boot(&[]);
    assert_eq!(project.warnings(&engine), [""; 0]);
    let world = engine.world_mut();
    let ferry = world.spawn(Ferry::builder());
    let tug = world.spawn(Tug::builder());
    let vessels = [
        &world.get(ferry).unwrap().vessel,
        &world.get(tug).unwrap().vessel,
    ];
    assert_eq!(
        vessels.map(|it| (it.knots, it.keel.depth)),
        [(12, 4), (5, 2)]
    );
}

#[test]
fn the_console_names_a_bundles_fields_without_a_prefix() {
    converse(
        &mut Project::new().boot(&[]),
        &[
            ("spawn Ferry named=f seats=30 keel.depth=3", "f"),
            ("set f knots 9", "knots = 9"),
            ("get f", "seats = 30\nknots = 9\nkeel.depth = 3"),
            (
                "get f vessel.knots",
                "error: `Ferry` has no property `vessel.knots`; did you mean `knots`?",
            ),
        ],
    );
}
