//! The order of hooks, on every way into a world and out of it.

mod probe;

mod collector;
mod components;
mod deferred;
mod destroy;
mod editor;
mod faults;
mod many_components;
mod names;
mod pairing;
mod panics;
mod passes;
mod shutdown;
mod spawn;
mod subsystems;
