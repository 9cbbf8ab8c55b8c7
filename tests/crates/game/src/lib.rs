//! A program that links a plugin and names nothing in it.

#![cfg(test)]

use fixture_plugin as _;
use lifecycle_core::{ClassRegistry, prelude::*};

#[derive(Actor, Default)]
struct GameActor;

impl ActorHooks for GameActor {}

#[test]
fn the_classes_of_every_linked_crate_are_registered() {
    let registry = ClassRegistry::linked();
    let ours = registry
        .iter()
        .filter(|class| class.type_name().starts_with("fixture_"));
    let names: Vec<_> = ours.map(|class| class.name()).collect();
    assert_eq!(
        names,
        [
            "GameActor",
            "PluginActor",
            "PluginComponent",
            "PluginSubsystem"
        ]
    );
}

#[test]
fn a_plugins_subsystem_starts_with_the_world() {
    assert_eq!(
        World::new().resource::<&str>(),
        Some(&"the plugin has started")
    );
}

#[derive(Module, Default)]
struct GameModule;

impl ModuleHooks for GameModule {}

#[test]
fn the_modules_and_callbacks_of_every_linked_crate_run() {
    let engine = Engine::builder("game").boot().unwrap();
    let inner = engine.boot_timings().iter().filter(|step| step.depth == 1);
    let names: Vec<_> = inner.map(|step| &step.name).collect();
    assert_eq!(names, ["plugin_callback", "GameModule", "PluginModule"]);
}
