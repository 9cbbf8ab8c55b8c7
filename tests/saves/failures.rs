//! A load that fails leaves the world as it was, and no save is made that would not load.

use std::panic::{AssertUnwindSafe, catch_unwind};

use lifecycle_core::prelude::*;
use lifecycle_core::{Hook, SaveError, WorldBuilder};

use crate::support::*;

#[derive(serde::Serialize, serde::Deserialize, Default, PartialEq)]
enum Trouble {
    #[default]
    None,
    RefuseLoad,
    PanicInLoad,
    PanicInBeginPlay,
    PanicInEndPlay,
}

#[derive(Actor, Default)]
#[actor(saved_timers(ring))]
struct Bell {
    #[expose_on_spawn]
    trouble: Trouble,
    #[property]
    rings: u32,
}

impl Bell {
    fn ring(&mut self, _: &mut ActorContext<Self>) {
        self.rings += 1;
    }
}

impl ActorHooks for Bell {
    fn post_load(&mut self, _: &mut LoadContext) -> Result<(), LoadError> {
        assert!(self.trouble != Trouble::PanicInLoad, "a bug");
        match self.trouble {
            Trouble::RefuseLoad => Err(LoadError::new("it is cracked")),
            _ => Ok(()),
        }
    }

    fn begin_play(&mut self, ctx: &mut ActorContext<Self>) {
        assert!(
            self.trouble != Trouble::PanicInBeginPlay || !ctx.is_resuming(),
            "a bug"
        );
        ctx.set_timer(Timer::every(1.0), Self::ring);
    }

    fn end_play(&mut self, _: &mut ActorContext<Self>, reason: EndPlayReason) {
        assert!(
            self.trouble != Trouble::PanicInEndPlay || reason == EndPlayReason::Quit,
            "a bug"
        );
    }
}

#[derive(Actor, Default)]
struct Ghost;
impl ActorHooks for Ghost {}

fn builder() -> WorldBuilder {
    builder_of!(Bell)
}

fn with_bells(builder: WorldBuilder, trouble: Trouble) -> World {
    let mut world = playing(builder);
    world.spawn(Bell::builder().named("odd").trouble(trouble));
    world.spawn(Bell::builder().named("sound"));
    world
}

/// Runs a load that is to fail, and checks that the world goes on as before.
fn survives<R>(policy: PanicPolicy, load: impl FnOnce(&mut World) -> R) -> R {
    let mut world = with_bells(builder().panic_policy(policy), Trouble::None);
    let bell = world.find_as::<Bell>("sound").unwrap();
    world.tick(0.5);
    let before = world.save_game().unwrap().to_bytes();
    let recorder = world.record();
    let result = load(&mut world);
    let hooks = recorder.take();
    assert_eq!(
        hooks.clone().only([Hook::Constructor]).len(),
        hooks.clone().only([Hook::FinishDestroy]).len()
    );
    assert!(hooks.only([Hook::EndPlay, Hook::BeginPlay]).is_empty());
    assert_eq!(world.save_game().unwrap().to_bytes(), before);
    world.tick(0.5);
    assert_eq!(world.get(bell).unwrap().rings, 1);
    result
}

#[test]
fn a_missing_class_changes_nothing() {
    let mut other = with_bells(builder_of!(Bell, Ghost), Trouble::None);
    other.spawn(Ghost::builder());
    let error = survives(PanicPolicy::Propagate, |world| {
        world.load_game(&save_of(&other)).unwrap_err()
    });
    assert!(
        error.to_string().starts_with("there is no class `Ghost`"),
        "{error}"
    );
}

#[test]
fn a_failing_post_load_changes_nothing() {
    let save = save_of(&with_bells(builder(), Trouble::RefuseLoad));
    let error = survives(PanicPolicy::Propagate, |world| {
        world.load_game(&save).unwrap_err()
    });
    assert_eq!(error.to_string(), "actor `odd`: it is cracked");
}

#[test]
fn a_panic_in_post_load_changes_nothing() {
    let save = save_of(&with_bells(builder(), Trouble::PanicInLoad));
    assert!(survives(PanicPolicy::Propagate, |world| catch_unwind(
        AssertUnwindSafe(|| world.load_game(&save))
    )
    .is_err()));
    let (error, faults) = survives(PanicPolicy::Isolate, |world| {
        (world.load_game(&save).unwrap_err(), world.take_faults())
    });
    assert_eq!(
        error.to_string(),
        "actor `odd`: `Bell` panicked in post_load"
    );
    assert!(matches!(faults[..], [Fault::Panicked { .. }]));
}

#[test]
fn a_panic_in_a_later_hook_costs_only_its_actor() {
    for (trouble, left) in [(Trouble::PanicInBeginPlay, 1), (Trouble::PanicInEndPlay, 2)] {
        let mut world = with_bells(builder(), trouble);
        let save = save_of(&world);
        assert!(catch_unwind(AssertUnwindSafe(|| world.load_game(&save))).is_err());
        world.tick(1.0);
        assert_eq!(
            Vec::from_iter(world.iter::<Bell>().map(|it| it.1.rings)),
            vec![1; left]
        );
    }
}

#[test]
fn a_class_that_has_no_name_is_not_saved() {
    let mut world = playing(builder());
    world.spawn(Ghost::builder().transient());
    resumed(&world, builder());
    world.spawn(Ghost::builder());
    assert!(matches!(
        world.save_game(),
        Err(SaveError::Unregistered { .. })
    ));
}

#[test]
fn a_value_that_would_not_load_is_not_saved() {
    #[derive(serde::Serialize, serde::Deserialize, Default)]
    struct Lossy {
        #[serde(skip_serializing)]
        _needed: u32,
        kept: u32,
    }
    #[derive(Actor, Default)]
    struct Vault {
        #[property]
        lock: Lossy,
    }
    impl ActorHooks for Vault {}

    let mut world = playing(builder_of!(Vault));
    world.spawn(Vault::builder().named("vault"));
    assert_eq!(
        world.save_game().unwrap_err().to_string(),
        "`lock` of `vault` cannot be saved: the key `_needed` is missing"
    );
}

#[test]
fn a_name_that_a_load_would_refuse_is_not_saved() {
    #[derive(Component, Default)]
    struct Clapper;
    impl ComponentHooks for Clapper {}

    let mut world = playing(builder_of!(Bell, Clapper));
    let bell = world.spawn(Bell::builder());
    let add = |world: &mut World, length| {
        let name = "x".repeat(length);
        let added = world.call(bell, |_, ctx| ctx.add_named_component(name, Clapper));
        added.unwrap().unwrap();
    };
    add(&mut world, 1024);
    resumed(&world, builder_of!(Bell, Clapper));
    add(&mut world, 1025);
    assert_eq!(
        world.save_game().unwrap_err().to_string(),
        "the game is past the limit of 1024 bytes in a property path, or in the name of a component or archetype; keep less in it"
    );
}
