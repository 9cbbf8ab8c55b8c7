//! The operations that an actor or component does on itself.

use std::ops::DerefMut;

use lifecycle_core::prelude::*;

use super::classes::{Part, Puppet};
use super::shared::{self, Ping, living_object, millis};
use super::state::{Tag, attempt, in_hook, next_op, pick, state};
use crate::log::{Action, Class, Hook};
use crate::program::{Kind, Op};

pub trait Context: HandlerOps<This: Puppet> + DerefMut<Target = AnyContext> {}

impl<X: HandlerOps<This: Puppet> + DerefMut<Target = AnyContext> + ?Sized> Context for X {}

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
    let any: &AnyContext = ctx;
    state(|it| it.place(this.actor(), any.id(), any.own_info().level()));
    in_hook(this.who(), hook, || {
        let _captured = captured;
        while let Some(op) = next_op() {
            perform(this, ctx, op);
        }
    });
}

fn perform<X: Context + ?Sized>(this: &mut X::This, ctx: &mut X, op: Op) {
    let (who, actor, any): (_, _, &mut AnyContext) = (this.who(), this.actor(), ctx);
    let eighths = op.detail % 6;
    let due = millis(any) + u64::from(eighths) * 125;
    let seconds = f32::from(eighths) / 8.0;
    match op.kind {
        Kind::DestroySelf => attempt(Action::DestroySelf(actor), || any.destroy_self()),
        Kind::KeepOnTravel => attempt(Action::KeepOnTravel(actor), || any.keep_on_travel()),
        Kind::SetLifeSpan => attempt(Action::SetLifeSpan(actor, due), || {
            any.set_life_span(seconds)
        }),
        Kind::Emit => {
            let ping = Ping(Tag::new(Class::Closure));
            let (from, event) = (Some(actor), ping.0.who());
            attempt(Action::Emit { from, event }, || any.emit(ping));
        }
        Kind::AddComponent => {
            let part = Part::of(actor);
            let component = part.who();
            attempt(Action::AddComponent { actor, component }, || {
                !any.add_component(part).is_null()
            });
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
        Kind::SetTimer => {
            let tag = Tag::new(Class::Closure);
            let (on, timer) = (who, tag.who());
            let period = (eighths > 0 && op.target < 80).then_some(u64::from(eighths) * 125);
            let when = period.map_or(Timer::after(seconds), |_| Timer::every(seconds));
            attempt(
                Action::SetTimer {
                    on,
                    timer,
                    due,
                    period,
                },
                || {
                    let id = ctx.set_timer(when, move |this, ctx| {
                        let now = millis(ctx);
                        hook(this, ctx, Hook::Timer(tag.who(), now));
                    });
                    state(|it| it.timers.push((timer, id)));
                    id != TimerId::default()
                },
            );
        }
        Kind::Subscribe => subscribe(who, ctx, op),
        _ => shared::perform(any, op),
    }
}

fn subscribe<X: Context + ?Sized>(listener: usize, ctx: &mut X, op: Op) {
    let emitter = state(|it| pick(&it.targets, op.target, 16)).filter(|_| op.detail < 100);
    let (tag, (to, emitter)) = (Tag::new(Class::Closure), emitter.unzip());
    let subscription = tag.who();
    let handler = move |this: &mut X::This, ctx: &mut X, ping: &Event<Ping>| {
        let (subscription, event) = (tag.who(), ping.0.who());
        hook(
            this,
            ctx,
            Hook::Heard {
                subscription,
                event,
            },
        );
    };
    attempt(
        Action::Subscribe {
            listener,
            subscription,
            to,
        },
        || {
            let id = match emitter {
                Some(emitter) => ctx.subscribe(emitter, handler),
                None => ctx.subscribe_all(handler),
            };
            state(|it| it.subscriptions.push((subscription, id)));
            id != Subscription::default()
        },
    );
}
