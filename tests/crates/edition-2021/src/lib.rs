//! The strict fixture's classes in edition 2021, and a name that 2024 reserves.

#![deny(warnings, missing_docs, clippy::pedantic)]
#![forbid(unsafe_code)]

#[path = "../../strict/src/boot.rs"]
pub mod boot;
#[path = "../../strict/src/classes.rs"]
pub mod classes;

#[cfg(test)]
mod tests {
    use lifecycle_core::prelude::*;

    #[derive(Actor)]
    struct Seed {
        #[expose_on_spawn(required)]
        #[init(1)]
        gen: u8,
    }

    impl ActorHooks for Seed {}

    #[test]
    fn a_field_may_be_called_gen() {
        let mut world = World::new();
        let seed = world.spawn(Seed::builder().gen(3));
        assert_eq!(world.get(seed).unwrap().gen, 3);
    }
}
