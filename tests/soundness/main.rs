//! Safe code that tries to break the storage. `.ci/sanitize` runs it under AddressSanitizer.

#![forbid(unsafe_code)]

mod support;

mod dishonest;
mod foreign;
mod forgotten;
mod layouts;
mod nested;
mod rows;
mod sweeps;
mod threads;
mod type_lists;
