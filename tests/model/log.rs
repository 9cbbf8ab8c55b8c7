//! The log: all that the interpreter and the checker share. It names nothing of the core's.

/// A value, numbered in the order of construction. Closures count, by what they capture.
pub type Who = usize;
/// A level, numbered in the order of first sight.
pub type Level = usize;
pub type Millis = u64;

#[derive(Clone, Debug, PartialEq)]
pub enum Entry {
    Made(Who, Type),
    /// An actor's constructor returns, with these declared components.
    Declared(Who, Vec<Who>),
    /// The core has constructed this component, as it does to load or copy an added one.
    Blank(Who),
    Enter(Who, Hook),
    Exit {
        unwinding: bool,
    },
    Do(Action),
    Done(Outcome),
    /// The program panics here.
    Panic,
    NotReady(Who),
    /// An actor is seen in a level for the first time.
    Placed(Who, Level),
    /// What the core says of an actor before its first hook in a level.
    Introduced {
        actor: Who,
        name: String,
        owner: Option<Who>,
        constructed_by: Option<Who>,
    },
    /// The name of an actor that has travelled.
    Arrived(Who, String),
    /// The first component, which is about to be registered, has the properties of the second.
    TookOver(Who, Who),
    /// A subsystem's `should_create` returns `false`.
    Declined(Who),
    /// The next load is of this save. Saves are numbered in the order in which they succeeded.
    FromSave(usize),
    /// A save or a copy has given the first value the properties of the second.
    Restored(Who, Who),
    /// A level file has made this actor hold this object.
    Loaded(Who, Who),
    Notice(Who, Notice),
    MapLoaded {
        level: Level,
        seamless: bool,
    },
    Census(Census),
    /// The spawn that has just started is `attached_to` an actor, and may be `in_level` too.
    SpawnsAttached {
        tie: Tie,
        names_level: bool,
    },
    Seen(Who, Sighting),
    /// Something that no program may see, such as a panic of the core's own.
    Wrong(String),
}

/// The class of a value. The subsystems are listed in the order in which they must start.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub enum Type {
    Anchor,
    Beacon,
    Lamp,
    Rig,
    Valve,
    Part,
    Gauge,
    Sensor,
    Node,
    Account,
    Ledger,
    Atlas,
    Weather,
    #[default]
    Closure,
}

impl Type {
    pub const SUBSYSTEMS: [Self; 4] = [Self::Account, Self::Ledger, Self::Atlas, Self::Weather];

    pub fn class(self) -> Class {
        use Type::*;
        match self {
            Anchor | Beacon | Lamp | Rig | Valve => Class::Actor,
            Part | Gauge | Sensor => Class::Component,
            Node => Class::Object,
            Account | Ledger | Atlas | Weather => Class::Subsystem,
            Closure => Class::Closure,
        }
    }
}

/// The kind of a world.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Purpose {
    #[default]
    Game,
    PlayInEditor,
    Editor,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Class {
    Actor,
    Component,
    Object,
    Subsystem,
    /// A closure or an event.
    #[default]
    Closure,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hook {
    ShouldCreate,
    Start,
    ActorsForPlay,
    BeforeBeginPlay,
    AfterBeginPlay,
    Stop,
    PostDuplicate,
    PostLoad,
    Register,
    Created,
    Construction,
    PreInitialize,
    Initialize,
    PostInitialize,
    BeginPlay,
    Travelled,
    Tick(Millis),
    Call,
    Message(Who),
    Heard { subscription: Who, event: Who },
    Timer(Who, Millis),
    Deferred,
    EndPlay(Reason),
    Uninitialize,
    Destroyed,
    Unregister,
    BeginDestroy,
    IsReady,
    FinishDestroy,
    Drop,
}

/// The world's own events about an actor.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Notice {
    Spawned,
    EndedPlay,
    Destroyed,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reason {
    Destroyed,
    LevelTransition,
    RemovedFromWorld,
    /// The end of the world, which play-in-editor calls `EndPlayInEditor`.
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Spawn,
    SpawnDeferred,
    FinishSpawning(Who),
    DropDeferred(Who),
    Destroy(Who),
    DestroySelf(Who),
    Probe(Who),
    Call(Who),
    CallComponent(Who),
    CallObject(Who),
    CallSubsystem(Type),
    Send {
        to: Who,
        message: Who,
    },
    Defer(Who),
    Emit {
        from: Option<Who>,
        event: Who,
    },
    Subscribe {
        listener: Who,
        subscription: Who,
        to: Option<Who>,
    },
    Unsubscribe(Who),
    SetTimer {
        on: Who,
        timer: Who,
        due: Millis,
        period: Option<Millis>,
    },
    ClearTimer(Who),
    SetLifeSpan(Who, Millis),
    AddComponent {
        actor: Who,
        component: Who,
    },
    RemoveComponent(Who),
    NewObject(Who),
    Link {
        from: Who,
        to: Option<Who>,
    },
    /// Stores an actor's id in a property.
    Point {
        from: Who,
        to: Who,
    },
    SetTickEnabled(Who, bool),
    SetPaused(bool),
    /// The factor, in percent.
    SetDilation(u64),
    Root(Who),
    Unroot(Who),
    Attach(Who, Tie),
    Detach(Who),
    Move {
        actor: Who,
        to: Pose,
        is_relative: bool,
    },
    /// Through `transform_mut`, which an ending actor can use too.
    MoveSelf(Who, Pose),
    KeepOnTravel(Who),
    Travel,
    StreamIn,
    StreamOut(Level),
    BeginPlay,
    Tick(Millis),
    Collect,
    LoadMap,
    AddLevel,
    RemoveLevel(Level),
    Save(Level),
    Duplicate(Who),
    DuplicateLevel(Level),
    /// Builds a world, once the one before has shut down.
    Build(Purpose),
    ShutDown,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    Ok,
    /// `false`, a null id, or a load that failed.
    Refused,
    Gone,
    Busy,
    TooDeep,
    TearingDown,
    Panicked,
    Unwound,
}

/// What the handles resolve to between two steps of the host.
#[derive(Clone, Debug, PartialEq)]
pub struct Census {
    pub now: Millis,
    pub actors: Vec<Who>,
    pub objects: Vec<Who>,
    /// The levels that exist and are not streaming in or out.
    pub levels: Vec<Level>,
    pub map: Level,
    /// Every finished actor, each of their components and every object, in order of construction.
    pub portraits: Vec<Portrait>,
    pub panic_faults: usize,
}

/// The references of one value. One that is null or dead is `None`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Portrait {
    pub who: Who,
    /// An actor's owner, or a component's actor.
    pub owner: Option<Who>,
    pub peer: Option<Who>,
    pub holds: Option<Who>,
}

/// A transform in whole numbers, so that nothing is rounded.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pose {
    pub at: [i32; 3],
    /// Thirds of a turn, each of which takes X to Y, Y to Z and Z to X.
    pub turns: u8,
}

/// How an actor is to be attached.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tie {
    pub parent: Who,
    /// `None` keeps its place in the world.
    pub at: Option<Pose>,
    pub ends_with_parent: bool,
}

/// What the core says of an actor's links and its place.
#[derive(Clone, Debug, PartialEq)]
pub struct Sighting {
    pub parent: Option<Who>,
    pub children: Vec<Who>,
    pub world: Pose,
    pub relative: Pose,
}

/// The steps of the host that lead up to `at`, indented by nesting.
pub fn excerpt(log: &[Entry], at: usize) -> String {
    let is_census = |entry: &Entry| matches!(entry, Entry::Census(_));
    let start = log[..at.saturating_sub(40)]
        .iter()
        .rposition(is_census)
        .unwrap_or(0);
    let (mut depth, mut text) = (0, String::new());
    for (index, entry) in log.iter().enumerate().take(at + 1) {
        depth -= usize::from(matches!(entry, Entry::Exit { .. } | Entry::Done(_)));
        let is_dull = matches!(entry, Entry::Exit { unwinding: false } | Entry::Seen(..));
        if index >= start && (!is_dull || index == at) {
            text += &format!("{index:6} {}{entry:?}\n", "  ".repeat(depth));
        }
        depth += usize::from(matches!(entry, Entry::Enter(..) | Entry::Do(_)));
    }
    text
}
