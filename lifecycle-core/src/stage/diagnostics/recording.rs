//! What a recorder has recorded.

use std::fmt;
use std::ops::Deref;
use std::time::Duration;

use crate::reflect::{Class, Reflect};
use crate::stage::WorldKind;
use crate::stage::class::{EndPlayReason, Hook};

/// One run of a hook, or of other user code that [`Hook`] names.
///
/// `Display` gives who and what: `gate BeginPlay`, `gate.health EndPlay(Quit)`, or `Census Tick` for
/// what belongs to no actor.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct HookRecord {
    /// Which of the recorder's worlds it ran in, counted from 0 in the order in which they joined.
    pub world: usize,
    /// What that world is for.
    pub world_kind: WorldKind,
    /// The world's [`frame`](crate::TimeOps::frame), which is 0 before the first.
    pub frame: u64,
    /// How many records of its world it ran inside.
    pub depth: u32,
    /// The actor's name. `None` for a subsystem, an object, an archetype's instance, a component
    /// that has left its actor, and a constructor that panicked.
    pub actor: Option<String>,
    /// The component's name, as in a property path: `health` or `wheels[2]`.
    pub component: Option<String>,
    /// The class whose code it is: for a component, the component's. `None` for an observer and a
    /// deferred closure.
    pub class: Option<&'static Class>,
    /// What ran.
    pub hook: Hook,
    /// The reason that an `EndPlay` was given.
    pub reason: Option<EndPlayReason>,
    /// When it started, in real time since the recorder was made.
    pub start: Duration,
    /// How long it took, with all that ran inside it. Zero if it was still running when taken.
    pub duration: Duration,
}

impl fmt::Display for HookRecord {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.actor, &self.component, self.class) {
            (Some(actor), Some(component), _) => write!(f, "{actor}.{component} ")?,
            (Some(actor), None, _) => write!(f, "{actor} ")?,
            (None, _, Some(class)) => write!(f, "{} ", class.name())?,
            (None, _, None) => {}
        }
        write!(f, "{:?}", self.hook)?;
        self.reason.map_or(Ok(()), |it| write!(f, "({it:?})"))
    }
}

/// Records in the order in which they started. It derefs to a slice of them.
///
/// Narrow it down to what a test is about, and compare its [`lines`](Self::lines).
/// [`Recorder`](crate::Recorder) has an example. `Display` gives a timeline, frame by frame and
/// indented by nesting.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Recording {
    records: Vec<HookRecord>,
    dropped: u64,
}

impl Recording {
    pub(super) fn new(records: Vec<HookRecord>, dropped: u64) -> Self {
        Self { records, dropped }
    }

    /// How many older records the recorder had no room for.
    pub fn dropped(&self) -> u64 {
        self.dropped
    }

    /// The records that pass `test`.
    pub fn matching(&self, mut test: impl FnMut(&HookRecord) -> bool) -> Self {
        let records = self.iter().filter(|it| test(it)).cloned().collect();
        Self::new(records, self.dropped)
    }

    /// The records of these hooks.
    pub fn only(&self, hooks: impl AsRef<[Hook]>) -> Self {
        self.matching(|it| hooks.as_ref().contains(&it.hook))
    }

    /// The records of the actor with this name, and of its components.
    pub fn of_actor(&self, name: &str) -> Self {
        self.matching(|it| it.actor.as_deref() == Some(name))
    }

    /// The records of the class `T`.
    pub fn of_class<T: Reflect>(&self) -> Self {
        self.matching(|it| it.class.is_some_and(Class::is::<T>))
    }

    /// Each record as it displays, behind two spaces for each level of nesting. If records were
    /// dropped, a first line says so, so that no test passes on half a recording.
    pub fn lines(&self) -> Vec<String> {
        self.loss()
            .into_iter()
            .chain(self.iter().map(line))
            .collect()
    }

    fn loss(&self) -> Option<String> {
        let dropped = self.dropped;
        (dropped > 0).then(|| format!("({dropped} earlier records were dropped)"))
    }
}

fn line(record: &HookRecord) -> String {
    format!("{}{record}", "  ".repeat(record.depth as usize))
}

impl Deref for Recording {
    type Target = [HookRecord];

    fn deref(&self) -> &[HookRecord] {
        &self.records
    }
}

impl<'a> IntoIterator for &'a Recording {
    type Item = &'a HookRecord;
    type IntoIter = std::slice::Iter<'a, HookRecord>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl fmt::Display for Recording {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.loss().map_or(Ok(()), |loss| writeln!(f, "{loss}"))?;
        let has_several = self.iter().any(|it| it.world != 0);
        for run in self.chunk_by(|a, b| (a.world, a.frame) == (b.world, b.frame)) {
            if has_several {
                write!(f, "world {}, ", run[0].world)?;
            }
            writeln!(f, "frame {}", run[0].frame)?;
            run.iter()
                .try_for_each(|it| writeln!(f, "  {}", line(it)))?;
        }
        Ok(())
    }
}
