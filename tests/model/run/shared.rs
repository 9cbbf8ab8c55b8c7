//! The operations that need only a stage: hooks, closures and the host all do them.

use lifecycle_core::prelude::*;

use super::classes::{Anchor, Beacon, Lamp, Node, Part, Puppet, Rig, Valve};
use super::own::{hook, hook_with};
use super::state::{Tag, attempt, in_hook, is_defined, next_op, panic, pick, state};
use super::{content, links, subsystems};
use crate::log::{Action, Hook, Millis, Type, Who};
use crate::program::{Kind, Op};

pub struct Ping(pub Tag);

pub fn millis(stage: &Stage) -> Millis {
    stage.time().as_millis() as Millis
}

fn act(stage: &mut Stage) {
    while let Some(op) = next_op() {
        perform(stage, op);
    }
}

pub fn perform(stage: &mut Stage, op: Op) {
    match op.kind {
        kind if !is_defined(kind) => {}
        Kind::Panic => panic(),
        Kind::Spawn => match op.detail / 32 {
            0..3 => spawn(stage, Rig::builder(), op),
            3..5 => spawn(stage, Lamp::builder(), op),
            5 => spawn(stage, Valve::builder(), op),
            6 => spawn(stage, Anchor::builder(), op),
            _ => spawn(stage, Beacon::builder(), op),
        },
        Kind::SpawnDeferred => {
            let spawn = || stage.spawn_deferred(somewhere(Rig::builder(), op));
            if let Ok(deferred) = attempt(Action::SpawnDeferred, spawn) {
                state(|it| it.unfinished.push(deferred));
            }
        }
        Kind::FinishSpawning | Kind::DropDeferred => end_deferred(stage, op),
        Kind::Destroy | Kind::Probe | Kind::Call | Kind::CallComponent | Kind::Send => {
            if let Some((who, id)) = state(|it| pick(&it.targets, op.target, 64)) {
                let reach = match stage.info(id).map(|it| it.class().name()) {
                    Ok("Lamp") => reach::<Lamp>,
                    Ok("Valve") => reach::<Valve>,
                    Ok("Anchor") => reach::<Anchor>,
                    Ok("Beacon") => reach::<Beacon>,
                    _ => reach::<Rig>,
                };
                reach(stage, who, id, op);
            }
        }
        Kind::Defer => {
            let tag = Tag::new(Type::Closure);
            attempt(Action::Defer(tag.who()), || {
                stage.defer(move |world| in_hook(tag.who(), Hook::Deferred, || act(world)));
            });
        }
        Kind::Broadcast => {
            let ping = Ping(Tag::new(Type::Closure));
            let event = ping.0.who();
            attempt(Action::Emit { from: None, event }, || stage.broadcast(ping));
        }
        Kind::Unsubscribe => {
            if let Some((who, id)) = state(|it| pick(&it.subscriptions, op.target, 8)) {
                attempt(Action::Unsubscribe(who), || stage.unsubscribe(id));
            }
        }
        Kind::ClearTimer => {
            if let Some((who, id)) = state(|it| pick(&it.timers, op.target, 8)) {
                attempt(Action::ClearTimer(who), || stage.clear_timer(id));
            }
        }
        Kind::NewObject => _ = new_object(stage),
        Kind::Link => {
            let (to, object) = living_object(stage, op.detail).unzip();
            if let Some((from, holder)) = living_object(stage, op.target)
                && let Ok(node) = stage.object_mut(holder)
            {
                attempt(Action::Link { from, to }, || {
                    node.next = object.into_iter().collect()
                });
            }
        }
        Kind::Point => {
            if let Some((to, id)) = some_peer(op, None)
                && let Some((from, holder)) = living_object(stage, op.detail)
                && let Ok(node) = stage.object_mut(holder)
            {
                attempt(Action::Point { from, to }, || node.peer = id);
            }
        }
        Kind::Attach | Kind::Detach | Kind::Move | Kind::Look => links::perform(stage, op),
        Kind::CallSubsystem => subsystems::call(stage, op),
        Kind::SetPaused => {
            let paused = op.detail < 80;
            attempt(Action::SetPaused(paused), || stage.set_paused(paused));
        }
        Kind::SetDilation => {
            let percent = [100, 100, 100, 50, 50, 200, 200, 0][usize::from(op.detail % 8)];
            attempt(Action::SetDilation(percent), || {
                stage.set_time_dilation(percent as f32 / 100.0)
            });
        }
        Kind::Root => {
            if let Some((who, object)) = living_object(stage, op.target)
                && let Ok(root) = attempt(Action::Root(who), || stage.root(object))
            {
                state(|it| it.roots.push((who, root)));
            }
        }
        Kind::Unroot => {
            if let Some((who, root)) = state(|it| it.roots.pop()) {
                attempt(Action::Unroot(who), || drop(root));
            }
        }
        Kind::Dive => dive(stage, 12 + op.detail % 6),
        Kind::Travel => {
            let kind = [Travel::Seamless, Travel::Hard][usize::from(op.detail > 180)];
            attempt(Action::Travel, || {
                stage.travel(content::path(op.target, kind), kind)
            });
        }
        Kind::StreamIn => attempt(Action::StreamIn, || {
            let id = stage.stream_in(content::path(op.target, Travel::Hard));
            state(|it| it.level(id));
        }),
        Kind::StreamOut => {
            if let Some((level, id)) = some_level(op.target) {
                attempt(Action::StreamOut(level), || stage.stream_out(id));
            }
        }
        // The rest need an actor of their own.
        _ => {}
    }
}

pub fn some_level(target: u8) -> Option<(usize, LevelId)> {
    state(|it| pick(&it.levels, target, 6).map(|id| (it.level(id), id)))
}

/// An actor to refer to. Most are in the level of `holder`, as a save needs them to be.
pub fn some_peer(op: Op, holder: Option<ActorId>) -> Option<(Who, ActorId)> {
    state(|it| {
        let level = |id| it.placed[&id].1;
        let is_near = !op.detail.is_multiple_of(8);
        let mut candidates = it.targets.clone();
        candidates.retain(|&(_, id)| holder.is_none_or(|it| (level(id) == level(it)) == is_near));
        pick(&candidates, op.target, 16)
    })
}

fn somewhere<B: SpawnBuilder>(builder: B, op: Op) -> B {
    let owner = state(|it| pick(&it.targets, op.target, 16));
    let (builder, names_level) = match (op.detail % 4, owner, some_level(op.target)) {
        (1, Some((_, owner)), _) => (builder.owned_by(owner), false),
        (2, _, Some((_, level))) => (builder.in_level(level), true),
        _ => (builder, false),
    };
    match state(|it| pick(&it.targets, op.target.rotate_left(1), 8)) {
        Some((parent, id)) if op.detail % 7 < 3 => {
            let tie = links::some_tie(parent, op.detail, names_level);
            links::attached(builder, id, tie, names_level)
        }
        _ => builder,
    }
}

fn spawn(stage: &mut Stage, builder: impl Spawn, op: Op) {
    state(|it| {
        it.next_plan = if op.target.is_multiple_of(3) {
            op.target
        } else {
            0
        }
    });
    _ = attempt(Action::Spawn, || stage.try_spawn(somewhere(builder, op)));
}

fn end_deferred(stage: &mut Stage, op: Op) {
    let Some(deferred) = state(|it| it.unfinished.pop()) else {
        return;
    };
    let id = deferred.handle().id();
    let (who, _) = state(|it| it.placed[&id]);
    if op.kind == Kind::DropDeferred {
        attempt(Action::DropDeferred(who), || drop(deferred));
    } else {
        _ = attempt(Action::FinishSpawning(who), || {
            stage.finish_spawning(deferred)
        });
    }
}

fn reach<T: Actor + Puppet>(stage: &mut Stage, who: Who, id: ActorId, op: Op) {
    let handle = stage.cast::<T>(id);
    match op.kind {
        Kind::Destroy => _ = attempt(Action::Destroy(who), || stage.destroy(id)),
        Kind::Probe => _ = attempt(Action::Probe(who), || stage.is_alive(id)),
        Kind::Call => {
            _ = attempt(Action::Call(who), || {
                stage.call(handle, |this: &mut T, ctx| hook(this, ctx, Hook::Call))
            });
        }
        Kind::CallComponent => {
            _ = attempt(Action::CallComponent(who), || {
                stage.call_component(id, |this: &mut Part, ctx| hook(this, ctx, Hook::Call))
            });
        }
        _ => {
            let tag = Tag::new(Type::Closure);
            let message = tag.who();
            attempt(Action::Send { to: who, message }, || {
                stage.send(handle, move |this: &mut T, ctx| {
                    hook_with(this, ctx, Hook::Message(message), tag)
                });
            });
        }
    }
}

pub fn living_object(stage: &Stage, target: u8) -> Option<(Who, Gc<Node>)> {
    state(|it| pick(&it.objects, target, 10))
        .filter(|&(_, object)| !matches!(stage.object(object), Err(AccessError::Gone)))
}

fn new_object(stage: &mut Stage) -> (Who, Gc<Node>) {
    let mut node = Node::default();
    node.source = Some(node.tag.who());
    let (who, mut object) = (node.tag.who(), Gc::default());
    attempt(Action::NewObject(who), || object = stage.new_object(node));
    state(|it| it.objects.push((who, object)));
    (who, object)
}

fn dive(stage: &mut Stage, depth: u8) {
    if depth == 0 {
        return (0..3).for_each(|_| act(stage));
    }
    let (who, object) = new_object(stage);
    _ = attempt(Action::CallObject(who), || {
        stage.call_object(object, |_: &mut Node, stage| {
            in_hook(who, Hook::Call, || dive(stage, depth - 1))
        })
    });
}
