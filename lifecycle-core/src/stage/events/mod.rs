//! Handlers that run later: subscriptions to events, timers and life spans.
//!
//! It owns [`Subscriptions`] and [`Timers`]. It may read the clock and flag the actors that have
//! handlers. It runs handlers through `dispatch/`, and ends an actor whose life span is over.

mod event;
mod firing;
mod life_span;
mod owners;
mod publish;
mod resumed_timers;
mod saved_timers;
mod subscriptions;
mod timers;

pub use event::{ActorDestroyed, ActorSpawned, EndedPlay, Event};
pub(crate) use owners::OwnedBy;
pub(crate) use resumed_timers::{TimerKind, TimerOwner, TimerState, TimerToResume};
pub use saved_timers::saved_timer;
pub use subscriptions::Subscription;
pub(crate) use subscriptions::{EventHandler, SubscriptionIndex, Subscriptions, Topic};
pub use timers::{Timer, TimerId};
pub(crate) use timers::{TimerHandler, Timers};
