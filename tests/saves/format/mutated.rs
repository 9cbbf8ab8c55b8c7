//! A save whose bytes have changed behind a valid checksum gives an error or a working world.
//!
//! `LIFECYCLE_MUTATIONS=0..300000` runs other cases than the first 500.

use std::collections::BTreeMap;
use std::ops::Range;
use std::panic::catch_unwind;

use lifecycle_core::SaveGame;

use super::frozen::FROZEN;
use super::sample::{HEADER_BYTES, Outcome, sealed, try_out};

const SEED: &[u8] = include_bytes!("../../../fuzz/seeds/save/voyage.save");

fn mutated(case: u64) -> Vec<u8> {
    let mut random = fastrand::Rng::with_seed(case);
    let file = if case % 8 == 7 { FROZEN } else { SEED };
    let note = SaveGame::from_bytes(file).unwrap().note().len();
    let mut game = file[HEADER_BYTES + note..].to_vec();
    for _ in 0..[1, 1, 2, 3][random.usize(..4)] {
        // Most changes to a name end alike, with an unknown class or property.
        let places = [(); 3].map(|()| random.usize(..game.len()));
        let at = places
            .into_iter()
            .find(|&it| !game[it].is_ascii_alphabetic());
        let at = at.unwrap_or(places[0]);
        let end = game.len().min(at + random.usize(1..12));
        match random.u8(..16) {
            0..4 => game[at] = random.u8(..12),
            4..6 => game[at] = game[at].wrapping_add(1),
            6..8 => game[at] = game[at].wrapping_sub(1),
            8 => game[at] ^= 1 << random.u8(..8),
            9 => game[at] = random.u8(..),
            10 => game[at..end].fill([0, 0xff][random.usize(..2)]),
            11 => {
                let to = random.usize(..=game.len() - (end - at));
                game.copy_within(at..end, to);
            }
            12 => _ = game.drain(at..end),
            13 => _ = game.splice(at..at, game[at..end].to_vec()),
            _ => {
                let large = [
                    u64::MAX,
                    u64::MAX - 1,
                    1 << 62,
                    u32::MAX.into(),
                    1 << 31,
                    1 << 16,
                ];
                let number = postcard::to_extend(&large[random.usize(..6)], Vec::new());
                game.splice(at..=at, number.unwrap());
            }
        }
    }
    sealed(&game)
}

fn cases() -> Range<u64> {
    let text = std::env::var("LIFECYCLE_MUTATIONS").unwrap_or("0..500".to_owned());
    let (start, end) = text.split_once("..").expect("a range, such as 0..300000");
    start.parse().unwrap()..end.parse().unwrap()
}

#[test]
fn no_change_causes_a_panic_or_a_broken_world() {
    assert_eq!(try_out(SEED), Outcome::Played);
    let mut outcomes = BTreeMap::<_, u32>::new();
    let mut failed = Vec::new();
    for case in cases() {
        match catch_unwind(|| try_out(&mutated(case))) {
            Ok(outcome) => *outcomes.entry(outcome).or_default() += 1,
            Err(_) => {
                eprintln!("that was case {case}");
                failed.push(case);
            }
        }
    }
    println!("{outcomes:?}");
    assert_eq!(failed, [0; 0]);
    assert_eq!(outcomes.len(), 3, "some outcome was never reached");
}
