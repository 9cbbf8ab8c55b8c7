//! Timers and subscriptions, which actors, components and subsystems all have.

use lifecycle_core::prelude::*;

use super::shared::Ping;
use super::state::{Tag, attempt, pick, state};
use crate::log::{Action, Hook, Millis, Type, Who};
use crate::program::Op;

/// Runs a hook on the owner of the context `X`.
type Runner<X, This> = fn(&mut This, &mut X, Hook);

pub fn set_timer<X>(on: Who, ctx: &mut X, op: Op, run: Runner<X, X::This>)
where
    X: HandlerOps + TimeOps + ?Sized + 'static,
{
    let millis = |ctx: &X| ctx.time().as_millis() as Millis;
    let eighths = op.detail % 6;
    let delay = u64::from(eighths) * 125;
    let seconds = f32::from(eighths) / 8.0;
    let tag = Tag::new(Type::Closure);
    let timer = tag.who();
    let period = (eighths > 0 && op.target < 80).then_some(delay);
    let when = period.map_or(Timer::after(seconds), |_| Timer::every(seconds));
    let action = Action::SetTimer {
        on,
        timer,
        due: millis(ctx) + delay,
        period,
    };
    attempt(action, || {
        let id = ctx.set_timer(when, move |this, ctx| {
            let now = millis(ctx);
            run(this, ctx, Hook::Timer(tag.who(), now));
        });
        state(|it| it.timers.push((timer, id)));
        id != TimerId::default()
    });
}

pub fn subscribe<X>(listener: Who, ctx: &mut X, op: Op, run: Runner<X, X::This>)
where
    X: HandlerOps + ?Sized + 'static,
{
    let emitter = state(|it| pick(&it.targets, op.target, 16)).filter(|_| op.detail < 100);
    let (to, emitter) = emitter.unzip();
    let tag = Tag::new(Type::Closure);
    let subscription = tag.who();
    let handler = move |this: &mut X::This, ctx: &mut X, ping: &Event<Ping>| {
        let heard = Hook::Heard {
            subscription: tag.who(),
            event: ping.0.who(),
        };
        run(this, ctx, heard);
    };
    let action = Action::Subscribe {
        listener,
        subscription,
        to,
    };
    attempt(action, || {
        let id = match emitter {
            Some(emitter) => ctx.subscribe(emitter, handler),
            None => ctx.subscribe_all(handler),
        };
        state(|it| it.subscriptions.push((subscription, id)));
        id != Subscription::default()
    });
}
