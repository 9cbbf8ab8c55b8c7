//! What the checker knows of one value.

use std::collections::VecDeque;

use crate::log::{Class, Hook, Level, Millis, Notice, Reason, Who};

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

#[derive(Default)]
pub struct Value {
    pub class: Class,
    /// Whether a world has taken it, and so owes it the collector's hooks.
    pub adopted: bool,
    pub loaded: bool,
    /// The frame in which it began play, and the last in which it ticked.
    pub began: Option<u64>,
    pub ticked: u64,
    pub holds: Option<Who>,
    /// The hooks that remain of its way out, once that has begun.
    pub exit: Option<VecDeque<(Who, Hook)>>,
    /// The collector's last hook, or the drop.
    pub last_rite: Option<Hook>,
    pub stalled: bool,

    // Of an actor.
    pub progress: Progress,
    pub parts: Vec<Who>,
    pub level: Option<Level>,
    pub mark: Option<Reason>,
    pub notices: Vec<Notice>,
    /// Whether it waits for `finish_spawning`, and whether that was called.
    pub unfinished: bool,
    pub finishing: bool,
    /// The frame in which its `Deferred` was dropped.
    pub abandoned: Option<u64>,
    /// When its life span is over, and the frame in which that was set.
    pub expires: Option<(Millis, u64)>,
    pub keeps: bool,
    pub moved: bool,
    pub awaits_arrival: bool,

    // Of a component.
    pub owner: Option<Who>,
    pub declared: bool,
    /// How many it has had of `on_register`, `initialize_component` and `begin_play`.
    pub tier: usize,
    pub removed: bool,
}

impl Value {
    pub fn new(class: Class) -> Self {
        Self {
            class,
            ..Self::default()
        }
    }

    pub fn has_left(&self) -> bool {
        self.exit.as_ref().is_some_and(VecDeque::is_empty)
    }
}
