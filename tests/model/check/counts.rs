//! How often each kind of thing happened, to show that the programs reach it.

use std::collections::{BTreeMap, HashMap};
use std::fmt;
use std::mem::discriminant;

use crate::log::{Entry, Hook, Outcome};

const ACTIONS: &str = "Spawn SpawnDeferred FinishSpawning DropDeferred Destroy DestroySelf Probe Call \
    CallComponent CallObject Send Defer Emit Subscribe Unsubscribe SetTimer ClearTimer SetLifeSpan \
    AddComponent RemoveComponent NewObject Link Root Unroot KeepOnTravel Travel StreamIn StreamOut \
    BeginPlay Tick Collect LoadMap AddLevel RemoveLevel ShutDown Panic CallSubsystem Point \
    SetTickEnabled SetPaused SetDilation Save Duplicate DuplicateLevel Build Attach Detach Move \
    MoveSelf";
const HOOKS: &str = "PostLoad Register Created Construction PreInitialize Initialize PostInitialize \
    BeginPlay Travelled Tick Call Message Heard Timer Deferred EndPlay(Destroyed) \
    EndPlay(LevelTransition) EndPlay(RemovedFromWorld) EndPlay(Quit) Uninitialize Destroyed \
    Unregister BeginDestroy IsReady FinishDestroy Drop PostDuplicate ShouldCreate Start \
    ActorsForPlay BeforeBeginPlay AfterBeginPlay Stop";

macro_rules! cases {
    ($($case:ident,)*) => {
        /// A situation that a rule is about, and that no single action or hook shows.
        #[derive(Clone, Copy)]
        pub enum Case { $($case,)* }

        const CASES: &[&str] = &[$(stringify!($case),)*];
    };
}

cases! {
    SaveRefusedForOtherLevel,
    SaveLoadedInSameWorld,
    SaveLoadedInOtherWorld,
    ConstructionSkipped,
    ComponentRestored,
    ObjectRestored,
    LifeSpanRestored,
    SavedReference,
    ReferenceIntoCopy,
    ReferenceOutOfCopy,
    RerunByCopy,
    RerunInEditor,
    RerunInPlayInEditor,
    ChildReplaced,
    ComponentReplaced,
    HandleFollowed,
    ComponentTakenOver,
    RespawnedLeftOut,
    SubsystemDeclined,
    SubsystemsRestarted,
    SubsystemsKept,
    SubsystemTick,
    SubsystemTimer,
    SubsystemBusy,
    TickDuringPhysics,
    TickPostPhysics,
    TickPostUpdateWork,
    TickAfter,
    TickAfterInterval,
    TickSwitchedOff,
    TickWhilePaused,
    TickStoppedByPause,
    TickDilated,
    CycleRefused,
    GrandchildSeenInHook,
    ChildEndedWithParent,
    ChildEndedInOtherLevel,
    SiblingsEndedInOrder,
    ChildTravelled,
    ChildDuplicated,
    LinkRestored,
    NewerSiblingRestoredFirst,
    SavedDetached,
    LinkTakenBack,
    ChildHandedOver,
}

#[derive(Default)]
pub struct Counts {
    programs: u64,
    /// How many were executed, and how many of those returned success.
    actions: BTreeMap<String, (u64, u64)>,
    hooks: BTreeMap<String, u64>,
    cases: BTreeMap<&'static str, u64>,
}

fn variant(value: impl fmt::Debug) -> String {
    format!("{value:?}")
        .chars()
        .take_while(char::is_ascii_alphabetic)
        .collect()
}

impl Counts {
    pub fn of(log: &[Entry], cases: &[Case]) -> Self {
        let mut counts = Self {
            programs: 1,
            ..Self::default()
        };
        for &case in cases {
            *counts.cases.entry(CASES[case as usize]).or_default() += 1;
        }
        let (mut open, mut hooks) = (Vec::new(), HashMap::new());
        for entry in log {
            match entry {
                Entry::Do(action) => open.push(action),
                Entry::Done(outcome) => {
                    let name = variant(open.pop().expect("the log is balanced"));
                    counts.count(name, 1, u64::from(*outcome == Outcome::Ok));
                }
                Entry::Panic => counts.count("Panic".into(), 1, 1),
                Entry::Enter(_, hook @ Hook::EndPlay(_)) => {
                    *counts.hooks.entry(format!("{hook:?}")).or_default() += 1
                }
                Entry::Enter(_, hook) => {
                    hooks.entry(discriminant(hook)).or_insert((hook, 0)).1 += 1
                }
                _ => {}
            }
        }
        counts.hooks.extend(
            hooks
                .into_values()
                .map(|(hook, count)| (variant(hook), count)),
        );
        counts
    }

    fn count(&mut self, action: String, executed: u64, succeeded: u64) {
        let count = self.actions.entry(action).or_default();
        *count = (count.0 + executed, count.1 + succeeded);
    }

    pub fn add(&mut self, other: Self) {
        self.programs += other.programs;
        for (action, (executed, succeeded)) in other.actions {
            self.count(action, executed, succeeded);
        }
        for (case, count) in other.cases {
            *self.cases.entry(case).or_default() += count;
        }
        for (hook, count) in other.hooks {
            *self.hooks.entry(hook).or_default() += count;
        }
    }

    pub fn operations(&self) -> u64 {
        self.actions.values().map(|count| count.0).sum()
    }

    /// The actions that never succeeded, the hooks that never ran and the cases that never arose.
    pub fn missing(&self) -> Vec<&'static str> {
        let actions = ACTIONS
            .split(' ')
            .filter(|&it| self.actions.get(it).is_none_or(|count| count.1 == 0));
        let hooks = HOOKS.split(' ').filter(|&it| !self.hooks.contains_key(it));
        let cases = CASES.iter().filter(|&it| !self.cases.contains_key(it));
        actions.chain(hooks).chain(cases.copied()).collect()
    }
}

impl fmt::Display for Counts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (operations, hooks) = (self.operations(), self.hooks.values().sum::<u64>());
        let succeeded: u64 = self.actions.values().map(|count| count.1).sum();
        writeln!(
            f,
            "{} programs, {operations} operations of which {succeeded} succeeded, {hooks} hooks",
            self.programs
        )?;
        for (action, (executed, succeeded)) in &self.actions {
            writeln!(f, "  operation {action:26} {executed:9} {succeeded:9}")?;
        }
        for (hook, count) in &self.hooks {
            writeln!(f, "  hook      {hook:26} {count:9}")?;
        }
        for (case, count) in &self.cases {
            writeln!(f, "  case      {case:26} {count:9}")?;
        }
        Ok(())
    }
}
