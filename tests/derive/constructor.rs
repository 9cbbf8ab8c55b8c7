use lifecycle_core::prelude::*;
use std::cell::Cell;

thread_local!(static SERIAL: Cell<u32> = const { Cell::new(0) });

#[derive(Actor)]
struct Robot {
    #[init(SERIAL.replace(SERIAL.get() + 1))]
    serial: u32,
    #[init(Self::PARTS.iter().map(|&part| match part { 0 => 1, n => n * 2 }).collect::<Vec<_>>())]
    parts: Vec<u8>,
    #[init(Box::new(|a, b| a + b))]
    add: Box<dyn Fn(u8, u8) -> u8 + Send>,
    spare: [u8; 1 + Self::PARTS.len()],
}

impl Robot {
    const PARTS: [u8; 2] = [0, 4];
}

impl ActorHooks for Robot {}

#[test]
fn init_takes_any_expression_and_other_fields_take_their_default() {
    let robot = Robot::default();
    assert_eq!(
        (robot.parts, (robot.add)(1, 2), robot.spare),
        (vec![1, 8], 3, [0; 3])
    );
}

#[test]
fn init_is_evaluated_for_each_instance() {
    let first = Robot::default().serial;
    assert_eq!(Robot::default().serial, first + 1);
}

#[test]
fn a_handwritten_default_is_the_constructor() {
    #[derive(Actor)]
    struct Manual {
        #[expose_on_spawn]
        level: u8,
    }
    impl Default for Manual {
        fn default() -> Self {
            Self { level: 5 }
        }
    }
    impl ActorHooks for Manual {}

    let mut world = World::new();
    let handle = world.spawn(Manual::builder());
    assert_eq!(world.get(handle).unwrap().level, 5);
}
