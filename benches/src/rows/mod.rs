//! The rows of the tables. Each is one kind of work, done by some number of actors.

pub mod attachment;
pub mod churn;
pub mod components;
pub mod levels;
pub mod lookup;
pub mod ordinary;
pub mod own_fields;
pub mod prefabs;
pub mod saved_games;
pub mod scheduling;
pub mod tags;
pub mod transforms;

use lifecycle_core::prelude::*;

use crate::{Entrant, Game};

/// Every row whose instructions are counted.
pub const ALL: &[Row] = &[
    ordinary::GUARDS,
    own_fields::POSITION,
    own_fields::COOLDOWN,
    own_fields::COUNTER,
    own_fields::EASING,
    own_fields::LARGE,
    transforms::FROM_ACTOR,
    transforms::WITH_IDLE_COMPONENTS,
    transforms::MANY_CLASSES,
    components::ALONE,
    components::BESIDE_IDLE,
    components::FOUR,
    components::FOUR_IN_BUNDLES,
    components::ADDED,
    scheduling::INTERVAL,
    scheduling::OWN_GROUP,
    lookup::READ_ANOTHER,
    attachment::BESIDE_A_LINK,
    attachment::CHILDREN,
    attachment::FAMILIES,
    attachment::WATCHED,
    tags::SEARCH,
    churn::ONE_COMPONENT,
    churn::FOUR_COMPONENTS,
    levels::LOAD,
    levels::SAVE,
    levels::DUPLICATE,
    levels::STREAM_OUT,
    saved_games::SAVE,
    saved_games::LOAD,
    prefabs::INSTANCES,
    prefabs::WRITTEN_OUT,
    prefabs::UNATTACHED,
];

#[derive(Clone, Copy)]
pub struct Row {
    pub name: &'static str,
    /// Sets the work up in a game, for that many actors.
    pub ours: fn(Game, usize) -> Entrant,
    /// The same work on a plain `Vec`.
    pub vec: Option<fn(usize) -> Entrant>,
    /// The most instructions that an actor should cost.
    pub target: Option<u32>,
    /// How many frames a round stands for. Figures are for one of them.
    pub frames: usize,
    /// Whether a round reuses memory that earlier ones set up. If not, it needs no warming up.
    pub warms_up: bool,
    /// Whether it is also measured inside an engine.
    pub runs_in_engine: bool,
}

impl Row {
    pub const fn new(name: &'static str, ours: fn(Game, usize) -> Entrant) -> Self {
        Self {
            name,
            ours,
            vec: None,
            target: None,
            frames: 1,
            warms_up: true,
            runs_in_engine: true,
        }
    }

    const fn beside_vec(mut self, vec: fn(usize) -> Entrant) -> Self {
        self.vec = Some(vec);
        self
    }

    const fn target(mut self, instructions: u32) -> Self {
        self.target = Some(instructions);
        self
    }

    const fn frames(mut self, frames: usize) -> Self {
        self.frames = frames;
        self
    }

    pub const fn without_engine(mut self) -> Self {
        self.runs_in_engine = false;
        self
    }

    const fn without_warming_up(mut self) -> Self {
        self.warms_up = false;
        self
    }
}

/// The items whose row has one of the words in its name. Without words, all of them.
pub fn choose<'a, T>(
    items: &'a [T],
    row_of: fn(&T) -> &Row,
    words: &[String],
) -> Result<Vec<&'a T>, String> {
    let names: Vec<_> = items.iter().map(|item| row_of(item).name).collect();
    let is_unknown = |word: &&String| !names.iter().any(|name| name.contains(*word));
    if let Some(word) = words.iter().find(is_unknown) {
        let names = names.join("\n  ");
        return Err(format!(
            "no row has `{word}` in its name. The rows are:\n  {names}"
        ));
    }
    let is_chosen = |name: &str| words.is_empty() || words.iter().any(|word| name.contains(word));
    Ok(items
        .iter()
        .filter(|item| is_chosen(row_of(item).name))
        .collect())
}

/// The velocity, or the place, of the actor with that index.
#[inline]
pub fn velocity(index: usize) -> Vec3 {
    Vec3::new((index % 100) as f32, 1.0, 2.0)
}

/// A number that looks random, and is the same in every run.
pub fn scrambled(index: usize) -> usize {
    ((index as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32) as usize
}

/// The index of one of `size` actors, chosen as if at random. It is never `index` itself.
pub fn another(index: usize, size: usize) -> usize {
    (index + 1 + scrambled(index) % (size - 1)) % size
}

/// A digest of numbers, which does not depend on their order.
pub fn digest(numbers: impl IntoIterator<Item = f32>) -> u64 {
    let bits = numbers.into_iter().map(f32::to_bits);
    bits.map(u64::from).sum()
}

/// A digest of where all the actors are.
fn locations_digest(world: &World) -> u64 {
    let transforms = world.actors().flat_map(|it| world.transform_of(it));
    digest(transforms.flat_map(|it| it.translation.to_array()))
}
