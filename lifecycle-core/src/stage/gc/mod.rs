//! The collector: what has left the world is finished and freed here, never inside a hook.
//!
//! It owns [`Collector`] and [`Objects`]. It may read every property, and is the only code that
//! frees a slot of the arena and clears that slot's rows in the other tables.

mod collector;
mod context;
mod mark;
mod objects;
mod saved;
mod stages;

pub(crate) use collector::{
    Cluster, Collector, CollectorLoop, begin_destroy_loop, finish_destroy_loop,
};
pub use context::DestroyContext;
pub use objects::Root;
pub(crate) use objects::{KeepAlive, Objects};
pub(crate) use saved::{CollectorState, ObjectState, ObjectsState};
