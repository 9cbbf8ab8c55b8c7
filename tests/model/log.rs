//! The log: all that the interpreter and the checker share. It names nothing of the core's.

/// A value, numbered in the order of construction. Closures count, by what they capture.
pub type Who = usize;
/// A level, numbered in the order of first sight.
pub type Level = usize;
pub type Millis = u64;

#[derive(Clone, Debug, PartialEq)]
pub enum Entry {
    Made(Who, Class),
    /// An actor's constructor returns, with these declared components.
    Declared(Who, Vec<Who>),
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
    /// A level file has made this actor hold this object.
    Loaded(Who, Who),
    Notice(Who, Notice),
    MapLoaded {
        level: Level,
        seamless: bool,
    },
    Census(Census),
    /// Something that no program may see, such as a panic of the core's own.
    Wrong(String),
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Class {
    Actor,
    Component,
    Object,
    /// A closure or an event.
    #[default]
    Closure,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hook {
    PostLoad,
    Register,
    Created,
    Construction,
    PreInitialize,
    Initialize,
    PostInitialize,
    BeginPlay,
    Travelled,
    Tick,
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
    Root(Who),
    Unroot(Who),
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
    pub panic_faults: usize,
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
        if index >= start && *entry != (Entry::Exit { unwinding: false }) {
            text += &format!("{index:6} {}{entry:?}\n", "  ".repeat(depth));
        }
        depth += usize::from(matches!(entry, Entry::Enter(..) | Entry::Do(_)));
    }
    text
}
