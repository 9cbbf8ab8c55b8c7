//! Makes up a level that loads, as one line without comments.

use fastrand::Rng;
use lifecycle_core::prelude::*;

use super::values::{NAMES, Names, paths_of, pick, transform};
use crate::support::text_of;

pub const ACTOR_CLASSES: [&str; 8] = [
    "Ship", "Ship", "Ship", "Pier", "Pier", "Pile", "Crane", "Buoy",
];
pub const ARCHETYPES: [&str; 4] = ["Big", "Old", "Red", "ada"];
pub const COMPONENTS: [&str; 4] = ["Winch", "Winch", "Winch", "Rigging"];

/// What is decided about an entry before any value can refer to it.
#[derive(Clone)]
struct Plan {
    name: Option<&'static str>,
    /// What its key `class` says.
    base: &'static str,
    class: &'static str,
    /// With their classes. Those of its archetype come first.
    components: Vec<(String, String)>,
    inherited: usize,
}

impl Plan {
    fn new(
        name: Option<&'static str>,
        class: &'static str,
        archetypes: &[Self],
        rng: &mut Rng,
    ) -> Self {
        let parent = archetypes
            .iter()
            .rfind(|it| it.class == class && rng.u8(..3) > 0);
        let mut components = parent.map_or(Vec::new(), |it| it.components.clone());
        let inherited = components.len();
        while class != "Cargo" && rng.u8(..4) == 0 {
            components.push((format!("part{}", components.len()), pick(rng, &COMPONENTS)));
        }
        let own_name = if class == "Ship" && rng.u8(..4) == 0 {
            "Boat"
        } else {
            class
        };
        Self {
            name,
            base: parent.and_then(|it| it.name).unwrap_or(own_name),
            class,
            components,
            inherited,
        }
    }
}

struct Author<'r> {
    rng: &'r mut Rng,
    names: Names,
    has_old_buoys: bool,
    format: u8,
}

pub fn level(rng: &mut Rng) -> String {
    let class = |rng: &mut Rng| ACTOR_CLASSES[rng.usize(..ACTOR_CLASSES.len())];
    let mut archetypes = Vec::new();
    for name in &ARCHETYPES[..rng.usize(..=ARCHETYPES.len())] {
        let class = if rng.u8(..5) == 0 {
            "Cargo"
        } else {
            class(rng)
        };
        archetypes.push(Plan::new(Some(name), class, &archetypes, rng));
    }
    let mut free = NAMES.to_vec();
    rng.shuffle(&mut free);
    let objects =
        Vec::from_iter((0..rng.u8(..3)).map(|_| Plan::new(free.pop(), "Cargo", &archetypes, rng)));
    let actors = Vec::from_iter((0..rng.u8(..7)).map(|_| {
        let name = free.pop().filter(|_| rng.u8(..6) > 0);
        // Half of them have the class of an archetype, if there is one.
        let shared = rng
            .choice(&archetypes)
            .map(|it| it.class)
            .filter(|&it| it != "Cargo" && rng.bool());
        Plan::new(name, shared.unwrap_or_else(|| class(rng)), &archetypes, rng)
    }));

    let names = |plans: &[Plan], is_wanted: fn(&str) -> bool| {
        Vec::from_iter(
            plans
                .iter()
                .filter(|it| is_wanted(it.class))
                .filter_map(|it| Some(it.name?.to_owned())),
        )
    };
    let mut names = Names {
        actors: names(&actors, |_| true),
        ships: names(&actors, |it| it == "Ship"),
        objects: names(&objects, |_| true),
        archetypes: names(&archetypes, |it| it != "Cargo"),
    };
    names.actors.extend(rng.bool().then(|| "#dead2".to_owned()));
    let mut author = Author {
        has_old_buoys: rng.u8(..3) == 0,
        format: rng.u8(1..=2),
        names,
        rng,
    };
    let text = author.level(&archetypes, &objects, &actors);
    if rng.u8(..5) > 0 {
        return text;
    }
    // A snapshot has entries that say `constructed: true`.
    let mut world = World::new();
    world
        .load_map(&LevelFile::from_text(text).unwrap())
        .unwrap();
    text_of(&world)
}

impl Author<'_> {
    fn level(&mut self, archetypes: &[Plan], objects: &[Plan], actors: &[Plan]) -> String {
        let mut keys = vec![format!("format: {}", self.format)];
        if !self.has_old_buoys {
            keys.push("versions: {\"Buoy\": 2}".to_owned());
        } else if self.rng.bool() {
            keys.push("versions: {\"Buoy\": 1}".to_owned());
        }
        for (key, plans) in [("archetypes", archetypes), ("objects", objects)] {
            let mut entries = Vec::from_iter(plans.iter().map(|it| {
                let keys = self.common_keys(it);
                format!("{:?}: ({})", it.name.unwrap(), self.joined(keys))
            }));
            self.rng.shuffle(&mut entries);
            keys.extend(self.map(key, entries));
        }
        let actors = Vec::from_iter(actors.iter().map(|it| self.actor(it)));
        keys.push(format!("actors: [{}]", actors.join(", ")));
        format!(
            "{}({})",
            pick(self.rng, &["Level", "Level", ""]),
            self.joined(keys)
        )
    }

    /// Mostly in the given order.
    fn joined(&mut self, mut keys: Vec<String>) -> String {
        if self.rng.u8(..4) == 0 {
            self.rng.shuffle(&mut keys);
        }
        keys.join(", ")
    }

    /// An empty one is mostly left out.
    fn map(&mut self, key: &str, members: Vec<String>) -> Option<String> {
        (!members.is_empty() || self.rng.u8(..4) == 0)
            .then(|| format!("{key}: {{{}}}", members.join(", ")))
    }

    fn actor(&mut self, plan: &Plan) -> String {
        let mut keys = Vec::from_iter(plan.name.map(|it| format!("name: {it:?}")));
        keys.extend(self.common_keys(plan));
        let mut others = vec![
            ("transform", 2, transform(self.rng)),
            ("owner", 5, self.names.value_for("target", self.rng)),
            ("instigator", 8, self.names.value_for("target", self.rng)),
            (
                "life_span",
                6,
                pick(self.rng, &["None", "90", "500.0", "1e2"]),
            ),
        ];
        if self.format == 2 {
            others.extend([
                (
                    "tags",
                    4,
                    pick(self.rng, &["[]", r#"["ada"]"#, r#"["long", "afloat"]"#]),
                ),
                ("removed_tags", 8, pick(self.rng, &["[]", r#"["afloat"]"#])),
                (
                    "folder",
                    5,
                    pick(self.rng, &[r#""ada""#, r#""north/east""#]),
                ),
            ]);
            // Going by the alphabet makes no cycle.
            let parents =
                self.names.actors.iter().filter(|it| {
                    !it.starts_with('#') && plan.name.is_none_or(|own| it.as_str() < own)
                });
            let parents = Vec::from_iter(parents);
            if !parents.is_empty() {
                let how = pick(
                    self.rng,
                    &[
                        "",
                        "",
                        ", destroy_with_parent: true",
                        ", destroy_with_parent: false",
                    ],
                );
                others.push(("parent", 2, format!("{:?}{how}", pick(self.rng, &parents))));
            }
        }
        for (key, rarity, value) in others {
            keys.extend((self.rng.u8(..rarity) == 0).then(|| format!("{key}: {value}")));
        }
        if keys
            .iter()
            .any(|it| it.starts_with("tags") && it.contains("afloat"))
        {
            keys.retain(|it| !it.starts_with("removed_tags"));
        }
        format!("({})", self.joined(keys))
    }

    fn common_keys(&mut self, plan: &Plan) -> Vec<String> {
        let mut keys = vec![format!("class: {:?}", plan.base)];
        if plan.class != "Cargo" {
            let own = plan.components[plan.inherited..].iter();
            keys.extend(
                self.map(
                    "components",
                    own.map(|(name, class)| format!("{name:?}: {class:?}"))
                        .collect(),
                ),
            );
        }
        let own = match plan.class {
            "Buoy" if self.has_old_buoys => &["feet", "moored_to"],
            "Ship" if self.rng.u8(..6) == 0 => &["knots", "sails", "convoy", "stats"][..],
            class => paths_of(class),
        };
        let mut paths = Vec::from_iter(own.iter().map(|it| it.to_string()));
        for (name, class) in &plan.components {
            paths.extend(paths_of(class).iter().map(|it| format!("{name}.{it}")));
        }
        let share = self.rng.f32();
        paths.retain(|it| it == "number" || self.rng.f32() < share);
        self.rng.shuffle(&mut paths);
        let values = paths
            .iter()
            .map(|it| format!("{it:?}: {}", self.names.value_for(it, self.rng)))
            .collect();
        keys.extend(self.map("properties", values));
        keys
    }
}
