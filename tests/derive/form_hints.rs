//! `range`, `category` and `read_only` reach the class and its docs, and limit nothing.

use lifecycle_core::prelude::*;
use lifecycle_core::{Bundle, ClassDocs};

const MOST_BALLS: u8 = 12;

#[derive(Bundle, Default)]
struct Carriage {
    #[property(range = -0.5..=0.5, category = "Aim")]
    tilt: f32,
}

#[derive(Actor, Default)]
struct Bombard {
    #[property(range = 1..=MOST_BALLS - 2, category = "Combat")]
    #[expose_on_spawn]
    balls: u8,
    #[property(range = -5_000_000_000..=5e9, read_only)]
    fired: i64,
    #[property(range = -Self::WIDEST..=Self::WIDEST)]
    turn: f64,
    #[bundle]
    carriage: Carriage,
    #[property]
    name: String,
}

impl Bombard {
    const WIDEST: f64 = 1.5;
}

impl ActorHooks for Bombard {}

macro_rules! dial {
    ($range:expr) => {
        #[derive(Object, Default)]
        struct Dial {
            #[property(range = $range)]
            at: f32,
        }
        impl ObjectHooks for Dial {}
    };
}
dial!(0.0..=11.0);

#[test]
fn the_class_has_its_hints() {
    let properties = Bombard::CLASS.properties().iter();
    let hints = properties.map(|it| (it.name(), it.range(), it.category(), it.is_read_only()));
    assert_eq!(
        Vec::from_iter(hints),
        [
            ("balls", Some(1.0..=10.0), Some("Combat"), false),
            ("fired", Some(-5e9..=5e9), None, true),
            ("turn", Some(-1.5..=1.5), None, false),
            ("tilt", Some(-0.5..=0.5), Some("Aim"), false),
            ("name", None, None, false),
        ]
    );
    assert_eq!(Dial::CLASS.properties()[0].range(), Some(0.0..=11.0));
}

#[test]
fn hints_limit_neither_files_nor_code() {
    let text = r#"Level(format: 1, actors: [
        (name: "mons", class: "Bombard", properties: {"balls": 99, "fired": 3}),
    ])"#;
    let mut world = World::new();
    world
        .load_map(&LevelFile::from_text(text).unwrap())
        .unwrap();
    let mons = world.find_as::<Bombard>("mons").unwrap();
    assert_eq!(world.get(mons).map(|it| (it.balls, it.fired)), Ok((99, 3)));
    world.set_property(mons, "fired", "4").unwrap();
    assert_eq!(world.get(mons).unwrap().fired, 4);
}

#[test]
fn the_class_docs_list_the_hints() {
    let docs = ClassDocs::new("game", ClassRegistry::new().add::<Bombard>()).to_markdown();
    assert!(docs.contains("| `balls` | `u8` | `0` | exposed, 1 to 10, under Combat |"));
    assert!(docs.contains("| `fired` | `i64` | `0` | read-only, -5000000000 to 5000000000 |"));
}
