//! The same work on lifecycle and its peers, in one run.
//!
//! Arguments narrow it down: numbers are sizes, and words are parts of the cases' names.

mod churn;
mod contest;
mod ecs;
mod levels;
mod lookup;
mod threads;
mod ticks;
mod transforms;

use contest::Entrant;

/// Makes the entrants of one case at one size. Ours is the first.
type Case = fn(usize) -> Vec<Entrant>;

const CASES: [(&str, Case); 13] = [
    ("tick: own fields, 40 bytes", ticks::small),
    ("tick: own fields, 24 of 500 bytes", ticks::large),
    ("tick: translate", transforms::actor),
    ("tick: translate beside idle components", transforms::laden),
    ("tick: translate from a component", transforms::component),
    (
        "tick: translate from one of two components",
        transforms::sibling,
    ),
    ("tick: translate, 50 classes", transforms::mixed),
    ("tick: read another by handle", lookup::read_another),
    ("spawn, destroy and collect", churn::spawn_and_destroy),
    ("level: load text", levels::load),
    ("level: save text", levels::save),
    ("level: duplicate", levels::duplicate),
    ("threads: heavy work", threads::heavy),
];

fn main() {
    let (mut sizes, mut words) = (Vec::new(), Vec::new());
    for argument in std::env::args().skip(1) {
        match argument.parse() {
            Ok(size) => sizes.push(size),
            Err(_) => words.push(argument),
        }
    }
    if sizes.is_empty() {
        sizes = vec![10_000, 100_000, 1_000_000];
    }
    println!("Median ns for each actor. In brackets: our time over theirs.");
    for (name, case) in CASES {
        if words.is_empty() || words.iter().any(|word| name.contains(word)) {
            println!("\n{name}");
            sizes
                .iter()
                .for_each(|&size| contest::run(size, case(size)));
        }
    }
}
