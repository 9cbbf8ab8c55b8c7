//! Makes up values for the properties of the harbour's classes, in all their spellings.

use fastrand::Rng;

/// What a value may refer to.
#[derive(Default)]
pub struct Names {
    pub actors: Vec<String>,
    pub ships: Vec<String>,
    pub objects: Vec<String>,
    pub archetypes: Vec<String>,
}

/// The names that actors and objects get. They are few, so that they collide with each other and with
/// plain strings.
pub const NAMES: [&str; 10] = [
    "ada", "bea", "cy", "dot", "eve", "flo", "gus", "häl", "i-o", "min",
];

pub fn pick<T: AsRef<str>>(rng: &mut Rng, choices: &[T]) -> String {
    rng.choice(choices).map_or("#null", T::as_ref).to_owned()
}

/// The properties of a class that a person would set.
pub fn paths_of(class: &str) -> &'static [&'static str] {
    match class {
        "Ship" => &[
            "speed",
            "motto",
            "target",
            "escort",
            "convoy",
            "ranks",
            "stock",
            "stats",
            "order",
            "signal",
            "cargo",
            "launches",
            "anchor.pull",
            "anchor.target",
        ],
        "Pier" => &["length", "target", "cargo"],
        "Pile" => &["number"],
        "Crane" => &["target", "rigging.gulls"],
        "Buoy" => &["inches", "target"],
        "Cargo" => &["crates", "target", "cargo"],
        "Winch" => &["pull", "target"],
        "Rigging" => &["gulls"],
        _ => &[],
    }
}

/// Paths that lead into the values of a `Ship`.
pub const INNER_PATHS: [&str; 6] = [
    "stats.range[0].max",
    "stats.range[1].min",
    "stats.range",
    "stats.mark",
    "stats.rival",
    "convoy[0]",
];

impl Names {
    pub fn value_for(&self, path: &str, rng: &mut Rng) -> String {
        match path.rsplit('.').next().unwrap() {
            "speed" | "knots" => pick(rng, &["0", "2", "2.50", "1e1", ".5", "-0.0", "1_000"]),
            "motto" | "words" => match rng.bool() {
                true => format!("{:?}", pick(rng, &NAMES)),
                false => pick(
                    rng,
                    &[
                        r#""""#,
                        r#""a // b""#,
                        r#""\"), /*""#,
                        r#""two\nlines \u{e9}""#,
                    ],
                ),
            },
            "target" | "moored_to" | "rival" | "convoy[0]" => self.actor(rng),
            "escort" if self.ships.is_empty() || rng.u8(..4) == 0 => "None".to_owned(),
            "escort" => format!("{:?}", pick(rng, &self.ships)),
            "convoy" => format!("[{}]", some(rng, |rng| self.actor(rng)).join(", ")),
            "ranks" => map(rng, |rng| self.actor(rng)),
            "stock" => map(rng, |rng| format!("{:?}", pick(rng, &NAMES))),
            "stats" => {
                let mut fields = ["range", "mark", "rival"]
                    .map(|it| format!("{it}: {}", self.value_for(it, rng)));
                rng.shuffle(&mut fields);
                format!(
                    "{}({})",
                    pick(rng, &["", "Stats"]),
                    fields[..rng.usize(1..4)].join(", ")
                )
            }
            "range" => {
                let span = |rng: &mut Rng| {
                    format!(
                        "{}(min: {}, max: {})",
                        pick(rng, &["", "Span"]),
                        number(rng),
                        number(rng)
                    )
                };
                format!("[{}]", some(rng, span).join(", "))
            }
            "mark" => pick(rng, &["None", "'x'", "Some(')')", "'\\''", "\"/\""]),
            "order" => match rng.u8(..4) {
                0 => pick(rng, &["Wait", "\"Wait\""]),
                1 => format!("Follow({})", self.actor(rng)),
                2 => format!("{{\"Follow\": {}}}", self.actor(rng)),
                _ => format!("Patrol(around: {}, laps: {})", self.actor(rng), number(rng)),
            },
            "signal" if rng.u8(..4) == 0 => "(kind: \"Dark\")".to_owned(),
            "signal" => format!(
                "(kind: \"Call\", to: {}, words: {})",
                self.actor(rng),
                self.value_for("words", rng)
            ),
            "cargo" => format!("{:?}", pick(rng, &self.objects)),
            "launches" if rng.bool() => format!("{:?}", pick(rng, &self.archetypes)),
            "launches" => format!("{:?}", pick(rng, &["Gull", "Boat"])),
            _ => number(rng),
        }
    }

    fn actor(&self, rng: &mut Rng) -> String {
        match rng.u8(..12) {
            0 => "\"#null\"".to_owned(),
            _ => format!("{:?}", pick(rng, &self.actors)),
        }
    }
}

fn number(rng: &mut Rng) -> String {
    pick(rng, &["0", "1", "1", "2", "0x2", "3"])
}

/// Up to three different values.
fn some(rng: &mut Rng, mut value: impl FnMut(&mut Rng) -> String) -> Vec<String> {
    let mut values = Vec::new();
    for _ in 0..rng.u8(..4) {
        let value = value(rng);
        if !values.contains(&value) {
            values.push(value);
        }
    }
    values
}

fn map(rng: &mut Rng, key: impl FnMut(&mut Rng) -> String) -> String {
    let pairs = some(rng, key)
        .into_iter()
        .map(|key| format!("{key}: {}", number(rng)));
    format!("{{{}}}", Vec::from_iter(pairs).join(", "))
}

pub fn transform(rng: &mut Rng) -> String {
    let choices = [
        "(translation: (1, 0, 0))",
        "(translation: [0.50, 2, 4])",
        "(scale: (2, 2, 2), translation: (0, 1, 0))",
        "(rotation: (0, 0, 1, 0))",
        "(translation: (0, 0, 0))",
    ];
    pick(rng, &choices)
}
