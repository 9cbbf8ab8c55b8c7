//! The recorder, traces, the class reference and the check of levels.

mod check;
mod check_resume;
mod check_warnings;
mod classes;
mod recorder;
mod reference;
mod schedule;
mod trace;
