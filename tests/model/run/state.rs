//! The tape, the log and all that a program has made. It is thread-local because constructors and
//! `Drop` cannot reach a world.

use std::cell::RefCell;
use std::collections::{HashMap, VecDeque};
use std::mem::{replace, take};
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};

use lifecycle_core::prelude::*;
use lifecycle_core::{ActorInfo, DuplicateError, SaveError};

use super::classes::{Node, Rig};
use crate::log::{Action, Entry, Hook, Level, Outcome, Type, Who};
use crate::program::{Kind, Op};

#[derive(Default)]
pub struct State {
    pub log: Vec<Entry>,
    pub tape: VecDeque<Op>,
    idle_hooks: u8,
    made: Who,
    pub placed: HashMap<ActorId, (Who, Level)>,
    pub actors: Vec<(Who, ActorId)>,
    /// The living actors and a few dead ones, so that most operations take effect.
    pub targets: Vec<(Who, ActorId)>,
    pub unfinished: Vec<Deferred<Rig>>,
    pub components: Vec<(Who, ComponentId)>,
    pub timers: Vec<(Who, TimerId)>,
    pub subscriptions: Vec<(Who, Subscription)>,
    pub objects: Vec<(Who, Gc<Node>)>,
    pub roots: Vec<(Who, Root<Node>)>,
    pub levels: Vec<LevelId>,
    pub saves: Vec<LevelFile>,
    /// The plan of the actor that is about to be spawned.
    pub next_plan: u8,
    pub is_editor: bool,
    pub slow_stream_out: bool,
    /// The actors that have called `keep_on_travel`.
    pub keepers: Vec<ActorId>,
    construction: Constructing,
    /// Whether the hook that has just returned may have been part of a construction.
    has_constructed: bool,
    /// The outermost hook that is running.
    outermost: Option<Hook>,
    /// Whether a running hook may be work that has waited for an `on_register`.
    follows_register: bool,
    /// Whether the hook that has just returned was an `on_register`, or may have waited for one.
    has_registered: bool,
    /// Whether a save is being tried in a world apart, where values keep the `source` that it has.
    pub is_off_the_record: bool,
}

/// Whether what the running hook does counts as the work of an `on_construction`.
#[derive(Clone, Copy, Default, PartialEq)]
enum Constructing {
    #[default]
    No,
    /// The running hook is that `on_construction`.
    Own,
    /// It may: it runs inside one, has waited for one, or is an `on_register`.
    Perhaps,
}

thread_local! {
    static STATE: RefCell<State> = RefCell::default();
}

pub fn state<R>(code: impl FnOnce(&mut State) -> R) -> R {
    STATE.with_borrow_mut(code)
}

pub fn log(entry: Entry) {
    state(|it| it.log.push(entry));
}

impl State {
    pub fn level(&mut self, id: LevelId) -> Level {
        let known = self.levels.iter().position(|&level| level == id);
        known.unwrap_or_else(|| {
            self.levels.push(id);
            self.levels.len() - 1
        })
    }

    pub fn who_is(&self, id: ActorId) -> Option<Who> {
        self.placed.get(&id).map(|&(who, _)| who)
    }

    /// Forgets the handles into a world that has shut down.
    pub fn leave_world(&mut self) {
        *self = Self {
            log: take(&mut self.log),
            tape: take(&mut self.tape),
            made: self.made,
            levels: take(&mut self.levels),
            saves: take(&mut self.saves),
            ..Self::default()
        };
    }

    pub fn place(&mut self, actor: Who, info: ActorInfo<'_>) {
        let (id, level) = (info.id(), self.level(info.level()));
        let before = self.placed.insert(id, (actor, level));
        if before.is_none() {
            self.actors.push((actor, id));
            self.targets.push((actor, id));
            self.log.push(Entry::Introduced {
                actor,
                name: info.name().into_owned(),
                owner: self.who_is(info.owner()),
                constructed_by: self.who_is(info.constructed_by()),
            });
        }
        if before.is_some_and(|(_, old)| old != level) {
            let name = info.name().into_owned();
            self.log.push(Entry::Arrived(actor, name));
        }
        if before != Some((actor, level)) {
            self.log.push(Entry::Placed(actor, level));
        }
    }
}

/// One of the last `window` items, the newest being the likeliest.
pub fn pick<T: Copy>(list: &[T], target: u8, window: usize) -> Option<T> {
    let window = if target < 128 { 2 } else { window }.min(list.len());
    let back = usize::from(target).checked_rem(window)?;
    Some(list[list.len() - 1 - back])
}

/// The running hook's next operation.
pub fn next_op() -> Option<Op> {
    state(|it| {
        if it.idle_hooks > 0 {
            it.idle_hooks -= 1;
            return None;
        }
        let op = it.tape.pop_front()?;
        if op.kind == Kind::Return {
            it.idle_hooks = if op.detail < 160 { 0 } else { op.target % 12 };
            return None;
        }
        Some(op)
    })
}

/// Takes the next operation if it is of this kind. It serves the hooks that have no stage.
pub fn next_is(test: impl Fn(Kind) -> bool) -> bool {
    state(|it| it.tape.pop_front_if(|op| test(op.kind)).is_some())
}

/// The payload of the program's own panics.
pub struct Tantrum;

pub fn panic() {
    // A panic in a `Drop` that runs during another would abort the process.
    if !std::thread::panicking() {
        log(Entry::Panic);
        resume_unwind(Box::new(Tantrum));
    }
}

pub fn maybe_panic() {
    if next_is(|kind| kind == Kind::Panic) {
        panic();
    }
}

fn bracket<R>(open: Entry, code: impl FnOnce() -> R, close: impl FnOnce(Option<&R>) -> Entry) -> R {
    log(open);
    let result = catch_unwind(AssertUnwindSafe(code));
    log(close(result.as_ref().ok()));
    result.unwrap_or_else(|payload| resume_unwind(payload))
}

pub fn in_hook<R>(who: Who, hook: Hook, code: impl FnOnce() -> R) -> R {
    use Hook::*;
    let can_wait = matches!(
        hook,
        Message(_) | Heard { .. } | EndPlay(_) | Uninitialize | Destroyed | Unregister | Drop
    );
    let (outermost, outer_follows) = state(|it| (it.outermost, it.follows_register));
    let follows = state(|it| take(&mut it.has_registered)) && can_wait;
    state(|it| {
        it.outermost = outermost.or(Some(hook));
        it.follows_register |= follows;
    });
    let outer_construction = state(|it| {
        let has_waited = take(&mut it.has_constructed) && can_wait;
        let inner = match (hook, it.construction) {
            (Construction, Constructing::No | Constructing::Own) => Constructing::Own,
            (Register, _) => Constructing::Perhaps,
            (Deferred, _) if it.is_editor => Constructing::Perhaps,
            (_, Constructing::No) if !has_waited => Constructing::No,
            _ => Constructing::Perhaps,
        };
        replace(&mut it.construction, inner)
    });
    bracket(Entry::Enter(who, hook), code, |result| {
        state(|it| {
            it.has_constructed =
                replace(&mut it.construction, outer_construction) != Constructing::No;
            (it.outermost, it.follows_register) = (outermost, outer_follows);
            it.has_registered = follows || hook == Register;
        });
        Entry::Exit {
            unwinding: result.is_none(),
        }
    })
}

/// Whether the rules say what becomes of an operation of this kind, if it is done here.
///
/// They do not say whether the work that waits for an `on_register` counts as part of it. Nor do
/// they say whether an editor's rerun takes back what an `on_register` has set up just before. And the
/// log shows which construction a link belongs to only if that is the running hook.
pub fn is_defined(kind: Kind) -> bool {
    use Kind::*;
    state(|it| {
        let precedes_rerun =
            it.is_editor && (it.follows_register || it.outermost == Some(Hook::Register));
        match kind {
            Spawn | SpawnDeferred => !it.follows_register,
            AddComponent | SetLifeSpan => !it.follows_register && !precedes_rerun,
            SetTimer | Subscribe | Defer => !precedes_rerun,
            Attach | Detach => it.construction != Constructing::Perhaps,
            _ => true,
        }
    })
}

pub fn attempt<R: Report>(action: Action, code: impl FnOnce() -> R) -> R {
    bracket(Entry::Do(action), code, |result| {
        state(|it| (it.has_registered, it.has_constructed) = (false, false));
        Entry::Done(result.map_or(Outcome::Unwound, R::outcome))
    })
}

pub trait Report {
    fn outcome(&self) -> Outcome;
}

impl Report for () {
    fn outcome(&self) -> Outcome {
        Outcome::Ok
    }
}

impl Report for bool {
    fn outcome(&self) -> Outcome {
        if *self { Outcome::Ok } else { Outcome::Refused }
    }
}

impl<T> Report for Result<T, AccessError> {
    fn outcome(&self) -> Outcome {
        match self {
            Ok(_) => Outcome::Ok,
            Err(AccessError::Gone) => Outcome::Gone,
            Err(AccessError::Busy) => Outcome::Busy,
            Err(AccessError::TooDeep) => Outcome::TooDeep,
            Err(AccessError::Panicked) => Outcome::Panicked,
            Err(_) => Outcome::Refused,
        }
    }
}

impl<T> Report for Result<T, SpawnError> {
    fn outcome(&self) -> Outcome {
        match self {
            Ok(_) => Outcome::Ok,
            Err(SpawnError::Destroyed) => Outcome::Gone,
            Err(SpawnError::TearingDown) => Outcome::TearingDown,
            Err(SpawnError::TooDeep) => Outcome::TooDeep,
            Err(SpawnError::Panicked) => Outcome::Panicked,
            Err(_) => Outcome::Refused,
        }
    }
}

impl<T> Report for Result<T, DuplicateError> {
    fn outcome(&self) -> Outcome {
        match self {
            Ok(_) => Outcome::Ok,
            Err(DuplicateError::Access(_) | DuplicateError::Destroyed) => Outcome::Gone,
            Err(DuplicateError::Load(_)) => Outcome::Panicked,
            Err(_) => Outcome::Refused,
        }
    }
}

impl<T> Report for Result<T, SaveError> {
    fn outcome(&self) -> Outcome {
        match self {
            Ok(_) => Outcome::Ok,
            Err(SaveError::Panicked { .. }) => Outcome::Panicked,
            Err(_) => Outcome::Refused,
        }
    }
}

/// Gives a value its number, and logs its drop.
pub struct Tag(Who);

impl Tag {
    pub fn new(class: Type) -> Self {
        state(|it| {
            it.log.push(Entry::Made(it.made, class));
            it.made += 1;
            Self(it.made - 1)
        })
    }

    pub fn who(&self) -> Who {
        self.0
    }
}

impl Drop for Tag {
    fn drop(&mut self) {
        in_hook(self.0, Hook::Drop, maybe_panic);
    }
}
