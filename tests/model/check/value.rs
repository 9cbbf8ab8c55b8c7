//! What the checker knows of one value.

use std::collections::VecDeque;

use crate::log::{Class, Hook, Level, Millis, Notice, Pose, Reason, Type, Who};

/// How far in an actor has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub enum Progress {
    #[default]
    New,
    /// It has had `post_actor_created` or `post_load`.
    Created,
    Constructed,
    PreInitialized,
    Initialized,
    Playing,
}

/// Whether a component was added by its actor's construction, and so goes in a rerun.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Constructed {
    #[default]
    No,
    /// The work that waits for `on_construction` counts as part of it, and the log does not show
    /// where that work ends.
    Perhaps,
    Yes,
}

#[derive(Default)]
pub struct Value {
    pub class: Class,
    pub of_type: Type,
    /// Whether a world has taken it, and so owes it the collector's hooks.
    pub adopted: bool,
    pub loaded: bool,
    /// The frame in which it began play, and the last in which it ticked.
    pub began: Option<u64>,
    pub ticked: u64,
    pub holds: Option<Who>,
    pub peer: Option<Who>,
    pub duplicated: bool,
    /// The number of the host's step that loaded it from a save or copied it.
    pub restored_in: Option<u64>,
    pub tick_is_off: bool,
    /// The last frame in which its tick was switched.
    pub switched: Option<u64>,
    /// The least and the most time that can count towards its tick interval.
    pub waited: (Millis, Millis),
    /// The hooks that remain of its way out, once that has begun.
    pub exit: Option<VecDeque<(Who, Hook)>>,
    /// The collector's last hook, or the drop.
    pub last_rite: Option<Hook>,
    pub stalled: bool,
    /// Of a closure that is deferred in an editor world: the actors whose construction may have
    /// deferred it. It counts as part of that run, and ends with that actor.
    pub deferred_by: Vec<Who>,

    // Of an actor.
    pub progress: Progress,
    pub parts: Vec<Who>,
    pub level: Option<Level>,
    pub name: String,
    pub owned_by: Option<Who>,
    pub constructed_by: Option<Who>,
    /// The actor of the component whose `on_register` spawned it.
    pub respawned_by: Option<Who>,
    /// Whether a rerun is removing it.
    pub doomed: bool,
    /// Whether its life span comes from a save.
    pub has_saved_life: bool,
    /// The number of the host's step in which it had `on_construction`.
    pub constructed_in: Option<u64>,
    /// Whether `duplicate` put it into a level that was there before.
    pub beside_original: bool,
    /// Whether the subsystems have had `initialize_actors_for_play` since it came.
    pub announced: bool,
    pub mark: Option<Reason>,
    pub notices: Vec<Notice>,
    /// Whether it waits for `finish_spawning`, and whether that was called.
    pub unfinished: bool,
    pub finishing: bool,
    /// The frame in which its `Deferred` was dropped.
    pub abandoned: Option<u64>,
    /// When its life span is over, and the frame in which that was set.
    pub expires: Option<(Millis, u64)>,
    /// Relative to its parent, if it has one.
    pub pose: Pose,
    /// The sibling that was attached next, if both have ended with their parent.
    pub ends_after: Option<Who>,
    pub keeps: bool,
    pub moved: bool,
    pub awaits_arrival: bool,

    // Of a component.
    pub owner: Option<Who>,
    pub declared: bool,
    /// Whether an `on_register` added it, or the component that it was loaded or copied from.
    pub added_in_register: bool,
    pub constructed: Constructed,
    /// How many it has had of `on_register`, `initialize_component` and `begin_play`.
    pub tier: usize,
    pub removed: bool,
}

impl Value {
    pub fn new(of_type: Type) -> Self {
        Self {
            class: of_type.class(),
            of_type,
            ..Self::default()
        }
    }

    pub fn has_left(&self) -> bool {
        self.exit.as_ref().is_some_and(VecDeque::is_empty)
    }
}
