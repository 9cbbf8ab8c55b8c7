//! Values of types that use serde's attributes, in saves, copies and undo.

mod attributes;
mod generated;
mod numbers;
mod order;
mod printed_by_ron;
mod round_trip;
