//! Unreal Engine's actor model for Rust.
