//! The operations that an actor or component does on itself.

use std::ops::DerefMut;

use lifecycle_core::prelude::*;

use super::classes::{Gauge, Part, Puppet, Rig, Sensor};
use super::handlers::{set_timer, subscribe};
use super::links;
use super::shared::{self, Ping, living_object, millis, some_peer};
use super::state::{Tag, attempt, in_hook, is_defined, next_op, pick, state};
use crate::log::{Action, Hook, Type, Who};
use crate::program::{Kind, Op};

pub trait Context: HandlerOps<This: Puppet> + DerefMut<Target = AnyContext> + 'static {}

impl<X> Context for X where
    X: HandlerOps<This: Puppet> + DerefMut<Target = AnyContext> + ?Sized + 'static
{
}

pub fn hook<X: Context + ?Sized>(this: &mut X::This, ctx: &mut X, hook: Hook) {
    hook_with(this, ctx, hook, ());
}

/// Drops `captured` inside the hook, which is where a `FnOnce` closure's captures go.
pub fn hook_with<X: Context + ?Sized>(
    this: &mut X::This,
    ctx: &mut X,
    hook: Hook,
    captured: impl Sized,
) {
    let actor = check_in(this, ctx);
    in_hook(this.who(), hook, || {
        let _captured = captured;
        follow_tape(this, actor, ctx);
    });
}

/// Runs `on_construction`. Each bit of `plan` makes one thing, the same in every run.
pub fn construct<X: Context + ?Sized>(this: &mut X::This, ctx: &mut X, plan: u8) {
    let actor = check_in(this, ctx);
    let kinds = [Kind::AddComponent, Kind::SetTimer, Kind::Subscribe];
    in_hook(this.who(), Hook::Construction, || {
        if plan & 1 != 0 && is_defined(Kind::Spawn) {
            // The child's plan has fewer bits, so that a family has an end.
            state(|it| it.next_plan = plan >> 4);
            let child = Rig::builder().owned_by(ctx.id());
            let spawn = || match plan & 2 {
                0 => ctx.try_spawn(child),
                _ => {
                    let tie = links::some_tie(actor, plan, false);
                    ctx.try_spawn(links::attached(child, ctx.id(), tie, false))
                }
            };
            let child = attempt(Action::Spawn, spawn);
            if let Ok(child) = child
                && plan & 6 == 4
                && is_defined(Kind::Attach)
                && let Some(who) = state(|it| it.who_is(child.id()))
            {
                let (own, tie) = (ctx.id(), links::some_tie(actor, plan, false));
                links::attach(ctx, (who, child.id()), own, tie);
            }
            // A rerun finds the handle of the first run, and leaves it to the core.
            if let Ok(child) = child
                && this.peer().is_null()
                && let Some(to) = state(|it| it.who_is(child.id()))
            {
                attempt(Action::Point { from: actor, to }, || {
                    *this.peer() = child.id()
                });
            }
        }
        for (_, kind) in (1..).zip(kinds).filter(|(bit, _)| plan >> bit & 1 != 0) {
            let (target, detail) = (plan, plan);
            let op = Op {
                kind,
                target,
                detail,
            };
            perform(this, actor, ctx, op);
        }
        follow_tape(this, actor, ctx);
    });
}

/// Runs `on_register`, in which a component may always add a `Part`, as loads must allow for.
pub fn register<X: Context + ?Sized>(this: &mut X::This, ctx: &mut X, adds_part: bool) {
    let actor = check_in(this, ctx);
    in_hook(this.who(), Hook::Register, || {
        // Off the record it would bring back a `Part` that the program has removed.
        if adds_part && is_defined(Kind::AddComponent) && !state(|it| it.is_off_the_record) {
            add_component(ctx, actor, Part::of(Some(actor)));
        }
        follow_tape(this, actor, ctx);
    });
}

/// Logs where the hook's actor is, and returns its number.
fn check_in(this: &mut impl Puppet, any: &AnyContext) -> Who {
    this.sign();
    links::notice_travel(any);
    state(|it| {
        let actor = this.actor().or(it.who_is(any.id()));
        let actor = actor.expect("a declared component has the first hook");
        it.place(actor, any.own_info());
        actor
    })
}

fn follow_tape<X: Context + ?Sized>(this: &mut X::This, actor: Who, ctx: &mut X) {
    while let Some(op) = next_op() {
        perform(this, actor, ctx, op);
    }
}

fn add_component(any: &mut AnyContext, actor: Who, part: impl Component + Puppet) {
    let component = part.who();
    attempt(Action::AddComponent { actor, component }, || {
        !any.add_component(part).is_null()
    });
}

fn perform<X: Context + ?Sized>(this: &mut X::This, actor: Who, ctx: &mut X, op: Op) {
    let who = this.who();
    let any: &mut AnyContext = ctx;
    let eighths = op.detail % 6;
    let due = millis(any) + u64::from(eighths) * 125;
    let seconds = f32::from(eighths) / 8.0;
    match op.kind {
        kind if !is_defined(kind) => {}
        Kind::DestroySelf => attempt(Action::DestroySelf(actor), || any.destroy_self()),
        Kind::KeepOnTravel => {
            state(|it| it.keepers.push(any.id()));
            attempt(Action::KeepOnTravel(actor), || any.keep_on_travel());
        }
        Kind::Move if op.target.is_multiple_of(2) => {
            let to = links::some_pose(op.detail);
            attempt(Action::MoveSelf(actor, to), || {
                *any.transform_mut() = links::transform(to)
            });
        }
        Kind::SetLifeSpan => attempt(Action::SetLifeSpan(actor, due), || {
            any.set_life_span(seconds)
        }),
        Kind::Emit => {
            let ping = Ping(Tag::new(Type::Closure));
            let (from, event) = (Some(actor), ping.0.who());
            attempt(Action::Emit { from, event }, || any.emit(ping));
        }
        Kind::AddComponent => match op.target % 6 {
            0 => add_component(any, actor, Gauge::of(Some(actor))),
            1 => add_component(any, actor, Sensor::of(Some(actor))),
            _ => add_component(any, actor, Part::of(Some(actor))),
        },
        Kind::SetTickEnabled => {
            let enabled = op.detail < 128;
            attempt(Action::SetTickEnabled(who, enabled), || {
                any.set_tick_enabled(enabled)
            });
        }
        Kind::Point if op.detail < 200 => {
            if let Some((to, id)) = some_peer(op, Some(any.id())) {
                attempt(Action::Point { from: who, to }, || *this.peer() = id);
            }
        }
        Kind::RemoveComponent => {
            if let Some((component, id)) = state(|it| pick(&it.components, op.target, 12)) {
                attempt(Action::RemoveComponent(component), || {
                    any.remove_component(id)
                });
            }
        }
        // What a file gave an actor stays in place until `on_construction` has logged it.
        Kind::Hold if any.own_info().state() == ActorState::Created => {}
        Kind::Hold => {
            let (to, object) = living_object(any, op.target).unzip();
            attempt(Action::Link { from: who, to }, || {
                *this.held() = object.unwrap_or_default()
            });
        }
        Kind::SetTimer => set_timer(who, ctx, op, hook),
        Kind::Subscribe => subscribe(who, ctx, op, hook),
        _ => shared::perform(any, op),
    }
}
