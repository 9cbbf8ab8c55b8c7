//! The methods of `World` that record hooks, check a level and list the tick schedule.

use std::fmt::Write;

use crate::level::LevelFile;
use crate::reflect::{ClassKind, LoadError, TickGroup};
use crate::stage::{PanicPolicy, Recorder, TimetableRow};
use crate::world::World;

impl World {
    /// Records every hook from now on, until the [`Recorder`] is dropped.
    ///
    /// [`WorldBuilder::recorder`](crate::WorldBuilder::recorder) also catches the start of the
    /// subsystems.
    pub fn record(&mut self) -> Recorder {
        let recorder = Recorder::new();
        self.record_into(&recorder);
        recorder
    }

    /// The same with a recorder that exists. Worlds can share one, and a world can have several.
    pub fn record_into(&mut self, recorder: &Recorder) {
        self.core.state.recorders.add(recorder);
    }

    /// Finds out whether `file` would load, and leaves the world's levels as they are.
    ///
    /// Constructors and `post_load` run, and later the collector's hooks. Nothing is registered or
    /// constructed, or begins play.
    ///
    /// ```
    /// use lifecycle_core::prelude::*;
    ///
    /// let file = LevelFile::from_text(r#"Level(format: 1, actors: [(class: "Yeti")])"#)?;
    /// let error = World::new().check_level(&file).unwrap_err();
    /// assert!(error.problems()[0].message().starts_with("there is no class `Yeti`"));
    /// # Ok::<(), LoadError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// What [`load_map`](Self::load_map) would return. A panic is such an error too, whatever the
    /// [`PanicPolicy`], and leaves a [`Fault`](crate::Fault) with its message.
    pub fn check_level(&mut self, file: &LevelFile) -> Result<(), LoadError> {
        let policy = std::mem::replace(&mut self.core.state.policy, PanicPolicy::Isolate);
        let checked = self.core.check_level(file);
        self.core.state.policy = policy;
        self.core.finish_operation();
        checked
    }

    /// Who ticks in a frame, in order and with how many instances, as text for people.
    ///
    /// A component that ticks right after its actor is indented under it. That a class has written
    /// no `tick` is found out in its first frame, and until then it is listed.
    #[doc(alias = "dumpticks")]
    pub fn tick_schedule(&mut self) -> String {
        self.core.state.update_schedule();
        let group = |group: TickGroup| (format!("{group:?}"), self.core.turns(group));
        let steps = [
            group(TickGroup::PrePhysics),
            group(TickGroup::DuringPhysics),
            group(TickGroup::PostPhysics),
            ("Timers".to_owned(), Vec::new()),
            (
                "Subsystems".to_owned(),
                self.core.state.subsystem_turns(None),
            ),
            group(TickGroup::PostUpdateWork),
        ];
        let mut text = String::new();
        for (step, turns) in steps {
            _ = writeln!(text, "{step}");
            text.extend(turns.iter().map(line));
        }
        text
    }
}

fn line(turn: &TimetableRow) -> String {
    let class = turn.class;
    let indent = if turn.follows { "    " } else { "  " };
    let mut phrases = vec![match turn.count {
        0 => format!("{} (only its components)", class.name()),
        _ if class.kind() == ClassKind::Subsystem => class.name().to_owned(),
        count => format!("{} x{count}", class.name()),
    }];
    phrases.extend(class.tick_interval().map(|it| format!("every {it} s")));
    phrases.extend(class.after().map(|it| format!("after {}", it.name())));
    phrases.extend(class.ticks_when_paused().then(|| "also when paused".into()));
    format!("{indent}{}\n", phrases.join(", "))
}
