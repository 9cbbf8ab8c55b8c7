//! The world's generator. Seeds and saved games depend on the exact values here: never change one.

use std::collections::{BTreeMap, BTreeSet};

use lifecycle_core::prelude::*;
use lifecycle_core::{Limits, Random};

fn draws<T, const N: usize>(seed: u64, draw: impl Fn(&Random) -> T) -> [T; N] {
    let world = World::builder().seed(seed).build();
    [(); N].map(|()| draw(world.random()))
}

fn all_of<T: Ord>(draw: impl Fn(&Random) -> T) -> Vec<T> {
    Vec::from_iter(BTreeSet::from(draws::<_, 200>(1, draw)))
}

fn refused_calls(world: &mut World) -> Vec<String> {
    let call = |fault| match fault {
        Fault::BadRandom { call, .. } => call,
        other => other.to_string(),
    };
    world.take_faults().into_iter().map(call).collect()
}

#[test]
fn the_seed_is_0_by_default() {
    let world = World::new();
    let bits = [(); 2].map(|()| world.random().range(0..=u64::MAX));
    assert_eq!(bits, [5987356902031041503, 7051070477665621255]);
}

#[test]
fn integers_are_frozen() {
    assert_eq!(
        draws(7, |it| it.range(1..=6)),
        [1, 2, 5, 3, 6, 3, 5, 2, 6, 1]
    );
    assert_eq!(
        draws(7, |it| it.range(-100..100_i8)),
        [-89, -66, 43, -15, 92, -7]
    );
    assert_eq!(
        draws(7, |it| it.range(i64::MIN..=i64::MAX)),
        [-8202152233330110147, -6048394918822502892]
    );
    // Almost half of the draws for this range are rejected.
    assert_eq!(
        draws(7, |it| it.range(0..=1_u64 << 63)),
        [
            510609901762332830,
            6618471596617772089,
            8888190287168176571,
            4295358383878398532,
            6676864459485434304,
            675923669047871734
        ]
    );
}

#[test]
fn the_width_of_an_integer_changes_nothing() {
    let expected: [u64; 50] = draws(3, |it| it.range(5..200));
    assert_eq!(draws(3, |it| u64::from(it.range(5..200_u8))), expected);
    assert_eq!(draws(3, |it| u64::from(it.range(5..=199_u32))), expected);
    assert_eq!(draws(3, |it| it.range(5..200_usize) as u64), expected);
    assert_eq!(draws(3, |it| it.range(5..200_isize) as u64), expected);
}

#[test]
fn floats_are_frozen() {
    assert_eq!(
        draws(7, |it| it.range(-2.0..3.0_f32)),
        [-1.7231978, -1.1394207, 1.5878806, 0.13604909]
    );
    assert_eq!(
        draws(7, |it| it.range(0.0..1.0)),
        [0.05536043647833311, 0.17211585444811772, 0.7175761283586594]
    );
    assert_eq!(
        draws(7, |it| it.range(0.0..=1.0)),
        [
            0.055360436478333115,
            0.17211585444811775,
            0.7175761283586595
        ]
    );
}

#[test]
fn chances_picks_and_shuffles_are_frozen() {
    assert_eq!(
        draws(7, |it| it.chance(0.5)),
        [true, true, false, true, false, true, false, true]
    );
    assert_eq!(
        draws(7, |it| *it.pick(&[10, 20, 30]).unwrap()),
        [10, 10, 30, 20, 30, 20, 30, 10]
    );
    let mut cards = [0, 1, 2, 3, 4, 5, 6, 7];
    World::builder()
        .seed(7)
        .build()
        .random()
        .shuffle(&mut cards);
    assert_eq!(cards, [7, 5, 6, 3, 2, 4, 1, 0]);
}

#[test]
fn a_range_gives_all_its_values_and_no_others() {
    assert_eq!(all_of(|it| it.range(-2..2)), [-2, -1, 0, 1]);
    assert_eq!(all_of(|it| it.range(253..=u8::MAX)), [253, 254, 255]);
    assert_eq!(all_of(|it| it.range(4..=4)), [4]);
    let [one, next] = [1.0, 1.0_f32.next_up()];
    assert_eq!(all_of(|it| it.range(one..next).to_bits()), [one.to_bits()]);
    assert_eq!(
        all_of(|it| it.range(one..=next).to_bits()),
        [one, next].map(f32::to_bits)
    );
    assert_eq!(
        all_of(|it| it.range(0.1..=0.1_f64).to_bits()),
        [0.1_f64.to_bits()]
    );
    let widest = |it: &Random| it.range(f64::MIN..f64::MAX);
    assert_eq!(all_of(|it| widest(it).is_finite()), [true]);
    assert_eq!(all_of(|it| widest(it) < 0.0), [false, true]);
}

#[test]
fn a_huge_range_has_no_bias() {
    // Without rejection, half of the values would be multiples of 3.
    let values: [u64; 3000] = draws(1, |it| it.range(0..3 << 62));
    let multiples = values.iter().filter(|&it| it % 3 == 0).count();
    assert!((900..1100).contains(&multiples), "{multiples}");
}

#[test]
fn all_orders_are_equally_likely() {
    let world = World::new();
    let mut counts = BTreeMap::<_, u32>::new();
    for _ in 0..30_000 {
        let mut cards = [1, 2, 3];
        world.random().shuffle(&mut cards);
        *counts.entry(cards).or_default() += 1;
    }
    assert_eq!(counts.len(), 6);
    assert!(
        counts.values().all(|it| (4750..5250).contains(it)),
        "{counts:?}"
    );
}

#[test]
fn a_chance_outside_0_to_1_is_certain_and_still_takes_one_draw() {
    for (probability, outcome) in [
        (-1.0, false),
        (0.0, false),
        (1.0, true),
        (f32::INFINITY, true),
    ] {
        assert_eq!(all_of(|it| it.chance(probability)), [outcome]);
        let next = |p| draws::<_, 1>(1, |it| (it.chance(p), it.range(0..u64::MAX)).1);
        assert_eq!(next(probability), next(0.5));
    }
}

#[test]
fn nothing_to_pick_or_shuffle_is_no_fault() {
    let mut world = World::new();
    assert_eq!(world.random().pick::<u8>(&[]), None);
    world.random().shuffle::<u8>(&mut []);
    assert_eq!(world.take_faults(), []);
}

#[test]
fn a_bad_argument_is_a_fault_and_draws_nothing() {
    let mut world = World::new();
    let (low, high) = (1, 3);
    assert_eq!(world.random().range(high..high), 3);
    assert_eq!(world.random().range(high..=low), 3);
    assert_eq!(world.random().range(2.0..f32::NAN), 2.0);
    assert_eq!(world.random().range(f32::NEG_INFINITY..=1.0), 0.0);
    assert!(!world.random().chance(f32::NAN));
    assert_eq!(
        refused_calls(&mut world),
        [
            "range(3..3)",
            "range(3..=1)",
            "range(2.0..NaN)",
            "range(-inf..=1.0)",
            "chance(NaN)"
        ]
    );
    let next = |world: &World| world.random().range(0..u64::MAX);
    assert_eq!(next(&world), next(&World::new()));
}

#[test]
fn a_bad_line_is_named_once_until_the_faults_are_taken() {
    let mut world = World::new();
    for _ in 0..2 {
        let (_, line) = ([0; 9].map(|len| world.random().range(0..len)), line!());
        let faults = world.take_faults();
        let [fault] = &faults[..] else {
            panic!("{faults:?}")
        };
        let start = format!("`range(0..0)` at {}:{line} drew nothing", file!());
        assert!(fault.to_string().starts_with(&start), "{fault}");
    }
}

#[test]
fn its_faults_keep_their_order_among_others_and_count_toward_the_limit() {
    let mut limits = Limits::default();
    limits.max_faults = 2;
    let mut world = World::builder().limits(limits).build();
    world.random().chance(f32::NAN);
    world.tick(-1.0);
    world.random().chance(f32::NAN);
    let faults = world.take_faults();
    assert!(
        matches!(
            faults[..],
            [
                Fault::BadRandom { .. },
                Fault::BadTime { .. },
                Fault::Overflow { dropped: 1, .. }
            ]
        ),
        "{faults:?}"
    );
}

#[test]
fn hooks_and_the_host_share_one_sequence_that_a_new_map_does_not_restart() {
    #[derive(Actor, Default)]
    struct Sower;

    #[derive(Actor, Default)]
    struct Seedling;
    impl ActorHooks for Seedling {}

    impl ActorHooks for Sower {
        fn begin_play(&mut self, ctx: &mut ActorContext<Self>) {
            ctx.spawn(Seedling::builder().at(Vec3::X * ctx.random().range(0.0..1.0)));
        }
    }

    let mut world = World::builder().seed(5).build();
    world.begin_play();
    world.spawn(Sower::builder());
    let (seedling, _) = world.iter::<Seedling>().next().unwrap();
    let first = world.transform_of(seedling).unwrap().translation.x;
    let empty = LevelFile::from_text("Level(format: 1, actors: [])").unwrap();
    world.load_map(&empty).unwrap();
    let second = world.random().range(0.0..1.0);
    assert_eq!([first, second], draws(5, |it| it.range(0.0..1.0)));
}
