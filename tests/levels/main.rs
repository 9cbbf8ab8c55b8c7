//! Levels and objects: the ways in from a file or a copy, the collector's mark, streaming and travel.

mod probe;

mod arrivals;
mod attachment;
mod by_name;
mod carried_archetypes;
mod construction;
mod duplication;
mod loading;
mod objects;
mod panics;
mod property_changes;
mod property_paths;
mod registration;
mod several;
mod stream_out;
mod streaming;
mod sublevels;
mod tags;
mod travel;
mod untagged;
