//! What gameplay code can rely on: calls, events, the frame, time and the class registry.

#[macro_use]
mod support;

mod access;
mod attachment;
mod calls;
mod chains;
mod crowds;
mod events;
mod finding;
mod interfaces;
mod mid_loop;
mod random;
mod registry;
mod setters;
mod subsystem_ticks;
mod tick_model;
mod tick_order;
mod time;
mod timers;
mod transform_watch;
mod world_ops;
