//! Panics in constructors, serde impls and hooks while levels come and go, under both policies.

use std::fmt::{Debug, Display};

use lifecycle_core::prelude::*;

use crate::probe::*;

const POLICIES: [PanicPolicy; 2] = [PanicPolicy::Propagate, PanicPolicy::Isolate];
const LOAD_STEPS: [&str; 4] = ["Bare:new", "fuse:deserialize", "i:post_load", "b:post_load"];

fn next() -> LevelFile {
    let actors = entry("a", r#""fuse": 1, "items": ["i"]"#) + &entry("b", "");
    let i = r#""i": (class: "Item", properties: {"who": "i"})"#;
    file(&format!("objects: {{{i}}}, actors: [{actors}]"))
}

/// A world with the actor `old`, in which `step` is about to panic.
fn armed(policy: PanicPolicy, step: &str) -> World {
    let mut world = play(builder().panic_policy(policy));
    world.spawn(bare("old"));
    world.set_property(world.find("old"), "fuse", "1").unwrap();
    take();
    panic_at(step);
    world
}

/// Runs `code`, whose panic at `step` must reach the caller or a fault, as the policy says.
#[track_caller]
fn survive(world: &mut World, policy: PanicPolicy, step: &str, code: impl FnOnce(&mut World)) {
    let boom = format!("boom in {step}");
    if policy == PanicPolicy::Propagate {
        assert_eq!(panic_of(|| code(world)), boom);
    } else {
        code(world);
        assert_says(faults(world).join("\n"), &boom);
    }
}

#[track_caller]
fn refused<T: Debug, E: Display>(result: Result<T, E>) {
    assert_says(result.unwrap_err(), "panicked");
}

/// The world has only `old`, and can load what has just panicked.
#[track_caller]
fn assert_unharmed(mut world: World) {
    world.collect_garbage();
    assert_eq!(
        (names(&world), world.object_count()),
        (vec!["old".into()], 0)
    );
    world.add_level(&next()).unwrap();
    assert_eq!(names(&world), ["a", "b", "old"]);
}

#[test]
fn a_panic_before_the_level_is_shown_fails_the_load_and_nothing_else() {
    let ways: [fn(&mut World); 4] = [
        |world| refused(world.add_level(&next())),
        |world| refused(world.load_map(&next())),
        |world| {
            world.stream_in("next.ron");
            world.tick(0.1);
        },
        |world| {
            world.travel("next.ron", Travel::Hard);
            world.tick(0.1);
        },
    ];
    publish("next.ron", &next());
    for policy in POLICIES {
        for (step, way) in LOAD_STEPS
            .into_iter()
            .flat_map(|step| ways.map(|way| (step, way)))
        {
            let mut world = armed(policy, step);
            survive(&mut world, policy, step, way);
            world.tick(0.1);
            assert_unharmed(world);
        }
    }
}

#[test]
fn a_panic_in_a_pass_destroys_that_actor_and_the_level_comes_in() {
    for policy in POLICIES {
        for step in ["a:construct", "a:pre_init", "a:post_init", "a:begin_play"] {
            let mut world = armed(policy, step);
            survive(&mut world, policy, step, |world| {
                _ = world.load_map(&next()).unwrap()
            });
            assert_eq!(names(&world), ["b"]);
            assert_eq!(
                world.info(world.find("b")).unwrap().state(),
                ActorState::Playing
            );
        }
    }
}

#[test]
fn a_panic_in_the_old_map_does_not_stop_the_new_one() {
    for policy in POLICIES {
        for step in ["old:end(LevelTransition)", "old:begin_destroy"] {
            let mut world = armed(policy, step);
            survive(&mut world, policy, step, |world| {
                _ = world.load_map(&next()).unwrap()
            });
            expect_live(&format!(
                "i,a,b:post_load old:end(LevelTransition) {} event:MapLoaded",
                passes("a,b")
            ));
        }
    }
}

#[test]
fn a_panic_in_post_seamless_travel_destroys_the_traveller_only_if_isolated() {
    publish("next.ron", &next());
    for (policy, left) in POLICIES
        .into_iter()
        .zip([&["a", "b", "old"][..], &["a", "b"]])
    {
        let mut world = armed(policy, "old:travelled");
        world
            .call(handle(&world, "old"), |_, ctx| ctx.keep_on_travel())
            .unwrap();
        world.travel("next.ron", Travel::Seamless);
        survive(&mut world, policy, "old:travelled", |world| world.tick(0.1));
        assert_eq!(names(&world), left);
    }
}

#[test]
fn a_panic_while_copying_makes_no_copy() {
    let steps = [
        "Bare:new",
        "fuse:deserialize",
        "old:post_duplicate",
        "old:post_load",
    ];
    for policy in POLICIES {
        for step in steps {
            let mut world = armed(policy, step);
            survive(&mut world, policy, step, |it| {
                refused(it.duplicate(it.find("old")))
            });
            panic_at(step);
            survive(&mut world, policy, step, |it| {
                refused(it.duplicate_level(it.persistent_level()));
            });
            assert_unharmed(world);
        }
    }
}

#[test]
fn a_panic_while_setting_a_value_by_name_changes_nothing() {
    for policy in POLICIES {
        let step = "fuse:deserialize";
        let mut world = armed(policy, step);
        survive(&mut world, policy, step, |it| {
            refused(it.set_property(it.find("old"), "fuse", "2"))
        });
        panic_at(step);
        survive(&mut world, policy, step, |world| {
            refused(world.try_spawn(ClassBuilder::new("Bare").set("fuse", "2")));
        });
        assert_eq!(world.property(world.find("old"), "fuse").unwrap(), "1");
        assert_unharmed(world);
    }
}

#[test]
fn a_panic_while_reading_values_is_an_error_if_isolated() {
    let reads: [fn(&mut World); 2] = [
        |world| refused(world.property(world.find("old"), "fuse")),
        |world| refused(world.duplicate(world.find("old"))),
    ];
    for read in reads {
        let mut world = armed(PanicPolicy::Isolate, "fuse:serialize");
        read(&mut world);
        assert_unharmed(world);

        let mut world = armed(PanicPolicy::Propagate, "fuse:serialize");
        assert_eq!(panic_of(|| read(&mut world)), "boom in fuse:serialize");
        assert_unharmed(world);
    }
}

#[test]
fn a_panic_while_marking_frees_no_object_and_its_fault_names_the_class() {
    for policy in POLICIES {
        let mut world = armed(policy, "fuse:serialize");
        item(&mut world, "loose");
        if policy == PanicPolicy::Propagate {
            assert_eq!(
                panic_of(|| world.collect_garbage()),
                "boom in fuse:serialize"
            );
        } else {
            world.collect_garbage();
            assert_says(&faults(&mut world)[0], "`Bare` (actor `old`)");
        }
        assert_eq!(world.object_count(), 1);
        assert_unharmed(world);
    }
}

#[test]
fn an_object_outlives_a_panic_in_its_call() {
    for policy in POLICIES {
        let mut world = armed(policy, "i:call");
        let i = item(&mut world, "i");
        survive(&mut world, policy, "i:call", |it| {
            refused(it.call_object(i, |_, _| log("i:call")))
        });
        assert_eq!(world.object(i).unwrap().who, "i");
    }
}
