//! The clock, the schedule of who ticks, and the loops that tick them.
//!
//! It owns [`Clock`] and [`Schedule`], and the fields of an added component that concern its tick.
//! It may read actors and classes, sets the tick flags of an actor's record, and runs hooks through
//! `dispatch/` or in its own loops.
//!
//! Start at `turn.rs`.

mod added_loop;
mod class_loop;
mod clock;
mod interval;
mod mode;
mod order;
mod part;
mod saved;
mod schedule;
mod timetable;
mod turn;
mod walk;

pub(crate) use class_loop::{TickLoop, tick_loop};
pub(crate) use clock::{Clock, ClockState, Frame, nanos, seconds};
pub(crate) use interval::{Waited, interval_of};
pub(crate) use saved::PartTick;
pub(crate) use schedule::Schedule;
pub(crate) use timetable::TimetableRow;
