//! Times the load of 1,000 instances of a prefab with 100 actors, and of the same actors written out.

use std::time::Duration;

use lifecycle_benches::Game;
use lifecycle_benches::rows::prefabs::{INSTANCES, UNATTACHED, WRITTEN_OUT};

const ACTORS: usize = 100_000;
const ROUNDS: usize = 15;

fn main() {
    let rows = [INSTANCES, WRITTEN_OUT, UNATTACHED];
    let mut entrants = rows.map(|row| (row.ours)(Game::plain(), ACTORS));
    let results = entrants.each_mut().map(|it| it.result());
    assert_eq!(results, [results[0]; 3], "all load the same sentries");

    // They take turns, so that a busy moment of the machine favours none.
    let mut best = [Duration::MAX; 3];
    for _ in 0..ROUNDS {
        for (entrant, best) in entrants.iter_mut().zip(&mut best) {
            *best = entrant.timed_round().min(*best);
        }
    }
    for (row, time) in rows.iter().zip(best) {
        let millis = time.as_secs_f64() * 1e3;
        let ratio = best[0].div_duration_f64(time);
        println!(
            "{:<46}{millis:>7.1} ms   instances take {ratio:.2}x",
            row.name
        );
    }
}
