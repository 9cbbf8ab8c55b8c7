//! Hooks pair up whatever the hooks do: worlds of seeded random gameplay.

use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};

use lifecycle_core::Limits;
use lifecycle_core::prelude::*;

use crate::probe::*;

#[derive(Default)]
struct Game {
    seed: u64,
    /// How many more hooks may act.
    moves: u32,
    actors: Vec<Handle<Rig>>,
    added: Vec<ComponentId>,
    unfinished: Vec<Deferred<Rig>>,
}

/// Unwinds without the cost of a panic message.
struct Tantrum;

fn game(stage: &mut Stage) -> &mut Game {
    stage.resource_mut().unwrap()
}

impl Game {
    fn roll(&mut self, sides: usize) -> usize {
        self.seed = self
            .seed
            .wrapping_mul(0x5851_f42d_4c95_7f2d)
            .wrapping_add(1);
        (self.seed >> 33) as usize % sides
    }

    fn recent<T: Copy + Default>(list: &[T], back: usize) -> T {
        list.iter().rev().nth(back).copied().unwrap_or_default()
    }
}

fn act(ctx: &mut AnyContext) {
    let state = game(ctx);
    if state.moves == 0 {
        return;
    }
    state.moves -= 1;
    let (number, back) = (state.moves, state.roll(4));
    let actor = Game::recent(&state.actors, back);
    let component = Game::recent(&state.added, back);
    match state.roll(48) {
        0 | 1 => _ = ctx.try_spawn(rig(&format!("s{number}"))),
        2 | 3 => {
            if let Ok(deferred) = ctx.spawn_deferred(rig(&format!("d{number}"))) {
                game(ctx).unfinished.push(deferred);
            }
        }
        4..7 => {
            if let Some(deferred) = state.unfinished.pop() {
                _ = ctx.finish_spawning(deferred);
            }
        }
        7 => _ = ctx.destroy(actor),
        8 => ctx.destroy_self(),
        9..13 => {
            let added = ctx.add_component(part(&format!("added.{number}")));
            game(ctx).added.push(added);
        }
        13..16 => _ = ctx.remove_component(component),
        16..20 => _ = ctx.call(actor, |_, ctx| act(ctx)),
        20..23 => ctx.send(actor, |_, ctx| act(ctx)),
        23..26 => _ = ctx.call_component(actor, |_: &mut Part, ctx| act(ctx)),
        26 => resume_unwind(Box::new(Tantrum)),
        27..33 => (0..2).for_each(|_| act(ctx)),
        _ => {
            let own = ctx.cast(ctx.id());
            game(ctx).actors.extend(own);
        }
    }
}

/// Runs `code`, and lets no panic but a [`Tantrum`] pass unnoticed.
fn calmly<R>(code: impl FnOnce() -> R) -> Option<R> {
    match catch_unwind(AssertUnwindSafe(code)) {
        Err(payload) if !payload.is::<Tantrum>() => resume_unwind(payload),
        outcome => outcome.ok(),
    }
}

/// The whole life of an object that got as far in as `seen` did, and ended for its reason.
fn life_like(who: &str, seen: &[&str]) -> Vec<String> {
    let way_in: &[&str] = match who.contains('.') {
        true => &["on_register", "initialize", "begin_play"],
        false => &[
            "new",
            "post_actor_created",
            "values",
            "on_construction",
            "pre_initialize",
            "post_initialize",
            "begin_play",
        ],
    };
    let mut life: Vec<_> = way_in
        .iter()
        .copied()
        .take_while(|hook| seen.contains(hook))
        .collect();
    let quit = seen.contains(&"end_play(Quit)");
    let end_play = if quit {
        "end_play(Quit)"
    } else {
        "end_play(Destroyed)"
    };
    let destroyed = !who.contains('.')
        && !quit
        && (life.contains(&"begin_play") || seen.contains(&"destroyed"));
    for (hook_in, hook_out) in [
        ("begin_play", end_play),
        ("initialize", "uninitialize"),
        ("on_register", "on_unregister"),
    ] {
        life.extend(life.contains(&hook_in).then_some(hook_out));
    }
    life.extend(destroyed.then_some("destroyed"));
    life.extend(["begin_destroy", "is_ready", "finish_destroy", "drop"]);
    life.into_iter().map(String::from).collect()
}

fn play(seed: u64, policy: PanicPolicy) -> Vec<String> {
    let mut limits = Limits::default();
    limits.max_depth = [4, 20, 128][seed as usize % 3];
    let state = Game {
        seed,
        moves: 400,
        ..Game::default()
    };
    let mut world = builder()
        .panic_policy(policy)
        .limits(limits)
        .resource(state)
        .build();
    on_every_hook(act);
    for round in 0..6 {
        calmly(|| world.try_spawn(rig(&format!("r{round}"))));
        calmly(|| {
            if round == 1 {
                world.begin_play()
            } else {
                world.tick(0.1)
            }
        });
    }
    for fault in calmly(|| world.shut_down()).unwrap_or_default() {
        if let Fault::Panicked { message, .. } = fault {
            assert_eq!(message, "(a value that is not text)", "seed {seed}");
        }
    }
    take()
}

#[test]
fn hooks_pair_up_on_every_object_whatever_the_hooks_do() {
    for seed in 0..40 {
        for policy in [PanicPolicy::Propagate, PanicPolicy::Isolate] {
            let record = play(seed, policy);
            let mut lives = BTreeMap::<_, Vec<_>>::new();
            for (who, hook) in record.iter().filter_map(|step| step.split_once(':')) {
                let life = lives.entry(who).or_default();
                if hook == "tick" {
                    assert_eq!(
                        life.last(),
                        Some(&"begin_play"),
                        "{who} ticked, seed {seed}"
                    );
                } else {
                    life.push(hook);
                }
            }
            // A component that was refused never entered the world, and is only dropped.
            lives.retain(|who, life| !(who.starts_with("added") && life == &["drop"]));
            for (who, life) in lives {
                assert_eq!(
                    life,
                    life_like(who, &life),
                    "{who}, seed {seed}, {policy:?}"
                );
            }
        }
    }
}

#[test]
fn the_order_is_the_same_on_every_run() {
    for seed in 0..10 {
        assert_eq!(
            play(seed, PanicPolicy::Isolate),
            play(seed, PanicPolicy::Isolate)
        );
    }
}
