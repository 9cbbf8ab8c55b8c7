//! The collector: what has left the world is finished and freed here, never inside a hook.

mod collector;
mod context;
mod mark;
mod stages;

pub(super) use collector::{
    Cluster, Collector, CollectorLoop, begin_destroy_loop, finish_destroy_loop,
};
pub use context::DestroyContext;
pub(super) use mark::Marker;
