//! The collector: what has left the world is finished and freed here, never inside a hook.

mod collector;
mod context;
mod mark;
mod stages;

pub(super) use collector::{Cluster, Collector};
pub use context::DestroyContext;
pub(super) use mark::Marker;
pub(super) use stages::{BeginDestroy, FinishIfReady};
