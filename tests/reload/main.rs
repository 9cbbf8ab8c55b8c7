//! Live reload of levels and of the config, by a call and with `--watch`.

mod actors;
mod config;
mod editor;
mod generated;
mod mistakes;
mod prefabs;
mod support;
mod values;
mod watch;
