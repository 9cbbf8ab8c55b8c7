//! Tests of the project as a whole: its layout, and what its examples print.

mod arena;
mod editor;
mod examples;
mod layout;
mod server;
mod upward_calls;
