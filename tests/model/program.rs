//! Programs, and the strategy that makes them.

use std::fmt;

use proptest::collection::vec;
use proptest::prelude::*;

use crate::log::Purpose;

/// What the host does, step by step. The world shuts down after the last step.
#[derive(Clone, Debug)]
pub struct Program {
    pub setup: Setup,
    pub steps: Vec<(Host, Vec<Op>)>,
}

#[derive(Clone, Copy, Debug)]
pub struct Setup {
    pub isolate: bool,
    pub max_depth: u32,
    pub background: bool,
    /// Whether levels stream out at one actor a frame.
    pub slow_stream_out: bool,
}

/// A step of the host. Its operations join the tape, which every hook and closure reads from.
#[derive(Clone, Copy, Debug)]
pub enum Host {
    /// Does what a hook can do without being an actor.
    Act(Op),
    BeginPlay,
    /// The frame's length, in quarters of a second.
    Tick(u8),
    Collect,
    LoadMap(u8),
    AddLevel(u8),
    RemoveLevel(u8),
    /// Attaches an actor to one in another level, and then removes that level.
    RemoveLevelOfParent(u8),
    /// Destroys an actor that has several children.
    DestroyParent(u8),
    Save(u8),
    /// Makes an actor refer to one in another level, and then tries to save its level.
    SaveAcrossLevels(u8),
    /// Saves a level, and then loads a recent save as the map.
    LoadSave(u8),
    /// Saves a level, and then adds a recent save as a level.
    AddSave(u8),
    /// Saves a level, shuts the world down, and plays a recent save in a new world.
    Reopen(u8, Purpose),
    Duplicate(u8),
    DuplicateLevel(u8),
    /// Attaches an actor to one that a construction has made, and then duplicates their level.
    DuplicateLevelOfConstructed(u8),
    /// Attaches a newer and then an older actor to one parent, and then duplicates their level.
    DuplicateLevelOfSiblings(u8),
}

/// `target` picks among the actors, objects, timers or levels so far, and `detail` a variation.
#[derive(Clone, Copy)]
pub struct Op {
    pub kind: Kind,
    pub target: u8,
    pub detail: u8,
}

impl fmt::Debug for Op {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}({}, {})", self.kind, self.target, self.detail)
    }
}

macro_rules! kinds {
    ($($(#[$doc:meta])* $kind:ident: $weight:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub enum Kind { $($(#[$doc])* $kind,)* }

        const WEIGHTS: &[(Kind, usize)] = &[$((Kind::$kind, $weight),)*];
    };
}

kinds! {
    /// Ends the hook, and lets some of the next ones pass idle, so that late hooks act too.
    Return: 130,
    Spawn: 14,
    SpawnDeferred: 8,
    FinishSpawning: 9,
    DropDeferred: 2,
    Destroy: 7,
    DestroySelf: 4,
    Probe: 4,
    Call: 12,
    CallComponent: 6,
    Send: 12,
    Defer: 4,
    Emit: 8,
    Broadcast: 3,
    Subscribe: 10,
    Unsubscribe: 2,
    SetTimer: 9,
    ClearTimer: 2,
    SetLifeSpan: 2,
    AddComponent: 12,
    RemoveComponent: 8,
    NewObject: 9,
    Hold: 8,
    Link: 7,
    Point: 14,
    CallSubsystem: 4,
    SetTickEnabled: 5,
    SetPaused: 3,
    SetDilation: 2,
    Root: 2,
    Unroot: 2,
    /// Nests calls on new objects to about the depth from which work queues.
    Dive: 2,
    Attach: 16,
    Detach: 2,
    Move: 6,
    /// Reads the links and transforms of all actors.
    Look: 3,
    KeepOnTravel: 4,
    Travel: 1,
    StreamIn: 3,
    StreamOut: 2,
    Panic: 4,
}

fn op() -> impl Strategy<Value = Op> + Clone {
    let weighted = |&(kind, weight)| std::iter::repeat_n(kind, weight);
    let kinds: Vec<_> = WEIGHTS.iter().flat_map(weighted).collect();
    (prop::sample::select(kinds), any::<u8>(), any::<u8>()).prop_map(|(kind, target, detail)| Op {
        kind,
        target,
        detail,
    })
}

pub fn programs(background: bool) -> impl Strategy<Value = Program> {
    use Purpose::*;
    let purpose = prop::sample::select(&[Game, Game, PlayInEditor, PlayInEditor, Editor][..]);
    let host = prop_oneof![
        16 => (0..4u8).prop_map(Host::Tick),
        5 => op().prop_map(Host::Act),
        3 => Just(Host::BeginPlay),
        3 => Just(Host::Collect),
        1 => any::<u8>().prop_map(Host::LoadMap),
        2 => any::<u8>().prop_map(Host::AddLevel),
        1 => any::<u8>().prop_map(Host::RemoveLevel),
        2 => any::<u8>().prop_map(Host::RemoveLevelOfParent),
        2 => any::<u8>().prop_map(Host::DestroyParent),
        1 => any::<u8>().prop_map(Host::Save),
        1 => any::<u8>().prop_map(Host::SaveAcrossLevels),
        1 => any::<u8>().prop_map(Host::LoadSave),
        1 => any::<u8>().prop_map(Host::AddSave),
        1 => (any::<u8>(), purpose).prop_map(|(target, purpose)| Host::Reopen(target, purpose)),
        2 => any::<u8>().prop_map(Host::Duplicate),
        1 => any::<u8>().prop_map(Host::DuplicateLevel),
        1 => any::<u8>().prop_map(Host::DuplicateLevelOfConstructed),
        1 => any::<u8>().prop_map(Host::DuplicateLevelOfSiblings),
    ];
    let max_depth = prop::sample::select(&[128, 128, 20, 4][..]);
    let steps = vec((host, vec(op(), 0..50)), 0..50);
    let setup = (any::<bool>(), max_depth, any::<bool>());
    let setup = setup.prop_map(move |(isolate, max_depth, slow)| Setup {
        isolate,
        max_depth,
        background,
        slow_stream_out: background && slow,
    });
    (setup, steps).prop_map(|(setup, steps)| Program { setup, steps })
}
