//! What a saved game holds.
//!
//! These types are the format. Postcard writes their fields in order and without names, so any
//! change to them, or to a type of the stage that they hold, needs a new format number and a reader
//! for the old one. Times are in nanoseconds. A *number* of a key is its position in [`Scene::keys`].

use std::num::NonZeroU32;

use serde::{Deserialize, Serialize};

use super::{MAX_NAME_BYTES, SaveWarning};
use crate::level::streaming::SavedStreams;
use crate::stage::{
    AddedBy, ClockState, CollectorState, LevelsState, ObjectState, ObjectsState, Origin, PartTick,
    Transform,
};
use crate::storage::{Key, WorldId};

/// A whole world.
#[derive(Serialize, Deserialize)]
pub(super) struct Game {
    pub warnings: Vec<SaveWarning>,
    pub clock: ClockState,
    pub random: [u64; 4],
    pub next_serial: u64,
    pub next_component: u64,
    pub next_timer: u64,
    pub pools: Vec<PoolRow>,
    pub chunks: Vec<ChunkRow>,
    /// In order of arrival.
    pub left_out: Vec<LeftOutRow>,
    pub collector: CollectorState,
    pub level_table: LevelsState,
    pub streams: SavedStreams,
    pub object_table: ObjectsState,
    pub objects: Vec<(ObjectState, Values)>,
    pub subsystems: Vec<Values>,
    pub kept: Vec<KeptRow>,
    pub scene: Scene,
}

#[derive(Serialize, Deserialize)]
pub(super) struct PoolRow {
    pub class: String,
    /// The blocks that have a vacant slot. The last is filled first.
    pub with_room: Vec<u32>,
}

/// Blocks of slots that lie together.
#[derive(Serialize, Deserialize)]
pub(super) struct ChunkRow {
    pub pool: u32,
    /// For each block, a bit for each vacant slot.
    pub vacant: Vec<u64>,
    /// One for each slot, so that no file has more slots than bytes.
    pub generations: Vec<NonZeroU32>,
}

/// A living actor that is not saved.
#[derive(Serialize, Deserialize)]
pub(super) struct LeftOutRow {
    pub slot: u32,
    pub serial: u64,
    pub name: Option<String>,
    /// Its parent or, without one, its owner.
    pub holder: Option<Place>,
    /// A position in [`Scene::levels`], unless its level is left out too.
    pub level: Option<u32>,
    /// The intervals of itself and its declared components, by their positions. Zero stands for a
    /// part that came while a frame was opening, and does not tick in that frame.
    pub waited: Vec<(u32, u64)>,
}

/// A level that is out, and whose state is kept.
#[derive(Serialize, Deserialize)]
pub(super) struct KeptRow {
    pub key: String,
    pub transform: TransformRow,
    /// For each object that its scene refers to, the number of its key in the game's scene.
    pub objects: Vec<u32>,
    pub scene: Scene,
}

/// Some levels and their actors.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Scene {
    /// The game time at which it was saved.
    pub now: u64,
    /// The classes that are above version 1.
    pub versions: Vec<(String, u32)>,
    pub shapes: Vec<ShapeRow>,
    /// What the `ClassRef`s in its values stand for: a class and an archetype.
    pub class_refs: Vec<(Option<String>, Option<String>)>,
    /// What the handles and ids in its values and rows stand for.
    pub keys: Vec<KeyRow>,
    pub levels: Vec<LevelRow>,
    /// The names of the methods that its timers run.
    pub methods: Vec<String>,
    /// Those of one owner are in order of setting.
    pub timers: Vec<TimerRow>,
    /// An [`ActorRow`] for each actor, in order of arrival.
    #[serde(with = "serde_bytes")]
    pub actors: Vec<u8>,
}

/// The classes of an actor, object, subsystem or archetype, and the properties that it has values for.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct ShapeRow {
    pub class: String,
    pub archetype: Option<String>,
    /// The names of its declared components.
    pub declared: Vec<String>,
    /// The name and the class of each added component, and who added it. Entries without a name
    /// follow for the classes of those that an `on_register` added, and that have been removed.
    pub added: Vec<(String, String, AddedBy)>,
    pub paths: Vec<String>,
}

/// A value for each path of a shape.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Values {
    pub shape: u32,
    #[serde(with = "serde_bytes")]
    pub bytes: Vec<u8>,
}

/// The slot and the generation of a key.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) struct Place(pub u32, pub NonZeroU32);

/// What a handle or id stands for. `None` is for one that is dead, and has no place in this world.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) enum KeyRow {
    Actor(Option<Place>),
    /// A position in [`Game::objects`], or among the objects of a kept level.
    Object(Option<u32>),
    Level(Option<Place>),
    /// The timer's serial number.
    Timer(Option<u64>),
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct LevelRow {
    pub place: Place,
    pub archetypes: Vec<ArchetypeRow>,
    /// The objects that it has from imports: a file, a name in that, and the number of a key.
    pub shared_objects: Vec<(String, String, u32)>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct ArchetypeRow {
    pub parent: Option<String>,
    /// Its shape has its name, and the paths of just the values that it gives.
    pub values: Values,
    /// For each value, whether it is its own and not its parent's.
    pub is_own: Vec<bool>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct TimerRow {
    pub owner: OwnerRow,
    /// A position in [`Scene::methods`], or `None` for a life span.
    pub method: Option<u32>,
    /// `u64::MAX` for a life span that has been taken away.
    pub due: u64,
    pub period: Option<u64>,
    pub serial: u64,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) enum OwnerRow {
    /// The position of an actor, and that of one of its parts: itself, the declared components of
    /// its shape, and then the added ones.
    Part(u32, u32),
    /// A position in [`Game::subsystems`].
    Subsystem(u32),
}

#[derive(Serialize, Deserialize)]
pub(super) struct ActorRow<'a> {
    pub place: Place,
    pub serial: u64,
    /// A position in [`Scene::levels`].
    pub level: u32,
    pub shape: u32,
    pub name: Option<&'a str>,
    pub origin: OriginRow,
    pub progress: Progress,
    /// Relative to its parent, if it has one.
    pub transform: TransformRow,
    /// The numbers of keys, as are the other references here.
    pub owner: Option<u32>,
    pub instigator: Option<u32>,
    pub link: Option<LinkRow>,
    /// By the positions of its parts, where they differ from the default.
    pub ticks: Vec<(u32, PartTick)>,
    pub extras: Option<Box<Extras>>,
    #[serde(with = "serde_bytes")]
    pub values: &'a [u8],
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) enum OriginRow {
    Spawned,
    Loaded,
    Duplicated,
}

/// How far an actor had come. Only one in a level that was streaming in has not begun play.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Progress {
    Loaded,
    Constructed,
    Playing,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct LinkRow {
    pub parent: u32,
    pub destroy_with_parent: bool,
    pub attached_by: Option<u32>,
    /// Children are attached in the order of this number.
    pub order: u64,
}

/// What few actors have.
#[derive(Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Extras {
    /// The number that each added component has in its world.
    pub components: Vec<u64>,
    pub tags: Vec<String>,
    pub removed_tags: Vec<String>,
    pub constructed_tags: Vec<String>,
    pub folder: Option<String>,
    pub keep_on_travel: bool,
    pub constructed_by: Option<u32>,
    pub registered_by: Option<u32>,
    pub respawned_by: Option<u32>,
    /// The actors that the `on_register` of its components will spawn again, in that order.
    pub registered: Vec<u32>,
}

/// Translation, rotation and scale.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct TransformRow([f32; 3], [f32; 4], [f32; 3]);

impl From<Transform> for TransformRow {
    fn from(it: Transform) -> Self {
        Self(it.translation.into(), it.rotation.into(), it.scale.into())
    }
}

impl From<TransformRow> for Transform {
    fn from(TransformRow(translation, rotation, scale): TransformRow) -> Self {
        Self {
            translation: translation.into(),
            rotation: glam::Quat::from_array(rotation),
            scale: scale.into(),
        }
    }
}

impl From<Origin> for OriginRow {
    fn from(origin: Origin) -> Self {
        match origin {
            Origin::Spawned => Self::Spawned,
            Origin::Loaded => Self::Loaded,
            Origin::Duplicated => Self::Duplicated,
        }
    }
}

impl From<OriginRow> for Origin {
    fn from(origin: OriginRow) -> Self {
        match origin {
            OriginRow::Spawned => Self::Spawned,
            OriginRow::Loaded => Self::Loaded,
            OriginRow::Duplicated => Self::Duplicated,
        }
    }
}

impl Place {
    /// `None` for null, and for a key of another world.
    pub fn in_world(key: Key, world: WorldId) -> Option<Self> {
        (key.world == world).then(|| Self::of(key))
    }

    pub fn of(key: Key) -> Self {
        Self(key.slot, key.generation)
    }

    pub fn key_in(self, world: WorldId) -> Key {
        Key {
            world,
            slot: self.0,
            generation: self.1,
        }
    }
}

impl ShapeRow {
    pub fn has_long_name(&self) -> bool {
        let components = self.added.iter().map(|it| &it.0);
        let mut names = self.paths.iter().chain(components).chain(&self.archetype);
        names.any(|it| it.len() > MAX_NAME_BYTES)
    }
}

impl Scene {
    /// Its actors. A `None` stands for bytes that are no actor, and is the last item.
    pub fn actor_rows(&self) -> impl Iterator<Item = Option<ActorRow<'_>>> {
        let mut rest = &self.actors[..];
        std::iter::from_fn(move || {
            let bytes = std::mem::take(&mut rest);
            (!bytes.is_empty()).then(|| {
                let row;
                (row, rest) = postcard::take_from_bytes(bytes).ok()?;
                Some(row)
            })
        })
    }
}
