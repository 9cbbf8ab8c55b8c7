//! Reads a log against the rules of the lifecycle. It knows the log and nothing of the core.

/// Fails with the broken rule unless `$holds`.
macro_rules! rule {
    ($holds:expr, $($rule:tt)*) => {
        let holds: bool = $holds;
        if !holds {
            return Err(format!($($rule)*));
        }
    };
}

mod actions;
mod collector;
mod construction;
mod counts;
mod frame;
mod host;
mod links;
mod mail;
mod registration;
mod snapshots;
mod subsystems;
mod value;
mod way_in;
mod way_out;

use std::collections::{BTreeMap, BTreeSet};

use crate::log::{
    Action, Census, Class, Entry, Hook, Level, Outcome, Purpose, Reason, Tie, Who, excerpt,
};
use crate::program::Setup;
use counts::Case;
pub use counts::Counts;
use value::Value;

type Verdict = Result<(), String>;

pub fn check(log: &[Entry], setup: Setup) -> Result<Counts, String> {
    let destroyed = |entry: &Entry| match *entry {
        Entry::Enter(actor, Hook::Destroyed) => Some(actor),
        _ => None,
    };
    let mut model = Model {
        isolate: setup.isolate,
        slow_stream_out: setup.slow_stream_out,
        max_depth: setup.max_depth as usize,
        has_destroyed: log.iter().filter_map(destroyed).collect(),
        ..Model::default()
    };
    for (at, entry) in log.iter().enumerate() {
        model
            .read(entry, &log[at + 1..])
            .map_err(|rule| format!("{}broken rule: {rule}", excerpt(log, at)))?;
    }
    Ok(Counts::of(log, &model.cases))
}

/// An action that has not returned yet.
struct Open {
    action: Action,
    /// The outcome, where the rules leave only one to a call that neither panics nor is too deep.
    expected: Option<Outcome>,
    /// The actor that it spawned.
    made: Option<Who>,
    /// How that actor is attached, and the level that it gets from its parent.
    tie: Option<Tie>,
    level: Option<Level>,
}

#[derive(Default)]
struct Model {
    isolate: bool,
    max_depth: usize,
    slow_stream_out: bool,
    /// The actors that get `destroyed` anywhere in the log.
    has_destroyed: BTreeSet<Who>,
    values: Vec<Value>,
    /// The actors that have had a hook in a level, and no mark.
    living: BTreeSet<Who>,
    hooks: Vec<(Who, Hook)>,
    actions: Vec<Open>,
    mail: mail::Mail,
    step: host::Step,
    census: Option<Census>,
    frame: u64,
    /// How many steps of the host have ended.
    steps: u64,
    purpose: Purpose,
    playing: bool,
    has_map: bool,
    /// Whether anything has tried to put an actor or a level into the world.
    is_used: bool,
    clock: frame::Clock,
    /// The subsystems that have started and not stopped, in order of starting.
    subsystems: Vec<Who>,
    saves: Vec<snapshots::Snapshot>,
    /// How many of `saves` come from earlier worlds.
    older_saves: usize,
    /// The actor that was constructed last, which a load gives its added components.
    last_declared: Option<Who>,
    cases: Vec<Case>,
    roots: Vec<Who>,
    /// The objects that the program has a `Gc` to, until they are seen to be gone.
    objects: BTreeSet<Who>,
    streaming_out: BTreeSet<Level>,
    /// By child.
    links: BTreeMap<Who, links::Link>,
    /// The rank of the newest link.
    ranks: i64,
}

impl Model {
    fn read(&mut self, entry: &Entry, rest: &[Entry]) -> Verdict {
        match *entry {
            Entry::Made(who, of_type) => {
                self.values.push(Value::new(of_type));
                if of_type.class() == Class::Subsystem {
                    self.subsystem_made(who)?;
                }
            }
            Entry::Blank(part) => self.blank(part),
            Entry::Introduced {
                actor,
                ref name,
                owner,
                constructed_by,
            } => self.introduced(actor, name, owner, constructed_by)?,
            Entry::Arrived(actor, ref name) => self.values[actor].name = name.clone(),
            Entry::TookOver(part, listed) => self.took_over(part, listed)?,
            Entry::Declined(subsystem) => self.declined(subsystem),
            Entry::FromSave(number) => self.expect_load(number),
            Entry::Restored(who, source) => self.restored(who, source)?,
            Entry::Declared(actor, ref parts) => self.declared(actor, parts),
            Entry::Enter(who, hook) => {
                self.enter(who, hook)?;
                self.hooks.push((who, hook));
                self.step.deep |= self.hooks.len() >= 5;
            }
            Entry::Exit { unwinding } => self.exit(unwinding, rest),
            Entry::Do(action) => self.start(action),
            Entry::Done(outcome) => self.finish(outcome)?,
            Entry::Panic => self.step.panics += 1,
            Entry::NotReady(who) => self.values[who].stalled = true,
            Entry::Placed(actor, level) => self.placed(actor, level)?,
            Entry::Loaded(actor, object) => {
                self.values[actor].holds = Some(object);
                self.objects.insert(object);
            }
            Entry::Notice(actor, notice) => self.notice(actor, notice)?,
            Entry::MapLoaded { level, seamless } => self.map_loaded(level, seamless)?,
            Entry::Census(ref census) => self.take_census(census)?,
            Entry::SpawnsAttached { tie, names_level } => self.spawns_attached(tie, names_level),
            Entry::Seen(actor, ref sighting) => self.seen(actor, sighting)?,
            Entry::Wrong(ref what) => return Err(what.clone()),
        }
        Ok(())
    }

    fn enter(&mut self, who: Who, hook: Hook) -> Verdict {
        use Hook::*;
        rule!(
            self.values[who].last_rite != Some(Drop),
            "{who} is dropped once, and that is its end"
        );
        rule!(
            hook == Drop || self.values[who].last_rite != Some(FinishDestroy),
            "nothing follows finish_destroy"
        );
        rule!(
            !self.is_running(who),
            "{who} is busy, so no hook of its may start"
        );
        let is_restored = self.values[who].restored_in == Some(self.steps);
        if self.hooks.is_empty() && (hook == ActorsForPlay || hook == PreInitialize && is_restored)
        {
            self.mend_links();
        }
        match hook {
            Drop if self.values[who].class == Class::Subsystem => self.subsystem_dropped(who),
            ShouldCreate | Start | Stop => self.subsystem_life(who, hook),
            ActorsForPlay | BeforeBeginPlay | AfterBeginPlay => self.subsystem_pass(who, hook),
            BeginDestroy | IsReady | FinishDestroy | Drop => self.collect(who, hook),
            _ if self.values[who].last_rite.is_some() => {
                Err(format!("{who} is with the collector"))
            }
            PostDuplicate => self.post_duplicate(who),
            PostLoad => self.post_load(who),
            Deferred => self.deferred(who),
            Call if self.values[who].class == Class::Object => Ok(()),
            EndPlay(_) | Uninitialize | Destroyed | Unregister => self.way_out(who, hook),
            _ if !self.is_present(who) => Err(format!("after its mark {who} only goes out")),
            Call => Ok(()),
            Tick(dt) => self.tick(who, dt),
            Travelled => self.travelled(who),
            Message(message) => self.message(who, message),
            Heard {
                subscription,
                event,
            } => self.heard(who, subscription, event),
            Timer(timer, now) => self.timer(who, timer, now),
            _ => self.way_in(who, hook),
        }
    }

    fn exit(&mut self, unwinding: bool, rest: &[Entry]) {
        use Hook::*;
        let (who, hook) = self.hooks.pop().expect("the log is balanced");
        if unwinding && hook == ShouldCreate {
            self.declined(who);
        }
        let fatal = match hook {
            PostDuplicate | PostLoad | BeginDestroy | IsReady | FinishDestroy | Drop => false,
            Register | Created | Construction | PreInitialize | Initialize | PostInitialize
            | BeginPlay => true,
            _ => self.isolate,
        };
        if let (true, Some(actor)) = (unwinding && fatal, self.actor_of(who)) {
            self.mark(actor, Reason::Destroyed);
        }
        if let (Destroyed | Unregister, Some(actor)) = (hook, self.actor_of(who))
            && self.values[actor].has_left()
            && !self.is_cluster_busy(actor)
        {
            self.release_links(actor, rest);
        }
    }

    fn actor_of(&self, who: Who) -> Option<Who> {
        let value = &self.values[who];
        value.owner.or((value.class == Class::Actor).then_some(who))
    }

    fn is_marked(&self, actor: Who) -> bool {
        self.values[actor].mark.is_some()
    }

    /// Whether an actor, component or subsystem is still part of the game.
    fn is_present(&self, who: Who) -> bool {
        let value = &self.values[who];
        let stays = |actor| !self.is_marked(actor);
        !value.removed && (value.class == Class::Subsystem || self.actor_of(who).is_some_and(stays))
    }

    fn is_running(&self, who: Who) -> bool {
        self.hooks.iter().any(|&(running, _)| running == who)
    }

    /// Whether the actor or any of its components is running.
    fn is_cluster_busy(&self, actor: Who) -> bool {
        self.hooks
            .iter()
            .any(|&(who, _)| self.actor_of(who) == Some(actor))
    }

    /// The log does not show the levels that the core adds while it serves queued work, which
    /// starts at 16, so this errs on the side of allowing.
    fn may_be_too_deep(&self) -> bool {
        let queued = if self.step.deep { 16 } else { 0 };
        queued + 2 * self.hooks.len() + 2 >= self.max_depth
    }
}
