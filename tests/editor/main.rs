//! The editor mode, through its API and its console. `tests/project` runs it as a process.

mod authored;
mod bundles;
mod classes;
mod console;
mod construction;
mod documents;
mod edits;
mod generated;
mod history;
mod instances;
mod links;
mod losses;
mod parts;
mod play;
mod prefabs;
mod round_trips;
mod support;
mod tags;
mod text;
