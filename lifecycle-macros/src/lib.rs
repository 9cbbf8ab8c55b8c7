//! The derive macros of `lifecycle-core`.
