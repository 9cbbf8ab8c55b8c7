//! The operations that attach, detach and move actors, and that look at where they are.

use lifecycle_core::prelude::*;
use lifecycle_core::{ActorInfo, Attach, AttachError};

use super::census::{place_all, resolve};
use super::shared::some_peer;
use super::state::{Report, attempt, log, pick, state};
use crate::log::{Action, Entry, Level, Outcome, Pose, Sighting, Tie, Who};
use crate::program::{Kind, Op};

/// It takes X to Y, Y to Z and Z to X. Products of it involve no rounding.
const THIRD_OF_A_TURN: Quat = Quat::from_xyzw(0.5, 0.5, 0.5, 0.5);

pub fn some_pose(detail: u8) -> Pose {
    Pose {
        at: [detail % 5, detail % 7, detail % 2].map(i32::from),
        turns: detail / 7 % 3,
    }
}

pub fn transform(pose: Pose) -> Transform {
    Transform {
        rotation: (0..pose.turns).map(|_| THIRD_OF_A_TURN).product(),
        ..pose.at.map(|it| it as f32).into()
    }
}

fn pose(transform: Transform) -> Pose {
    let turns = Vec3::AXES.iter().position(|&it| it == transform.forward());
    let at = transform.translation.as_ivec3();
    if turns.is_none() || at.as_vec3() != transform.translation || transform.scale != Vec3::ONE {
        log(Entry::Wrong(format!("nothing leads to {transform:?}")));
    }
    Pose {
        at: at.into(),
        turns: turns.unwrap_or_default() as u8,
    }
}

/// When levels stream out over several frames, the log does not show whether two of them go down
/// together. So there, a child that may be in another level does not end with its parent.
pub fn some_tie(parent: Who, detail: u8, may_cross_levels: bool) -> Tie {
    Tie {
        parent,
        at: (!detail.is_multiple_of(3)).then(|| some_pose(detail)),
        ends_with_parent: detail % 5 < 3 && !(may_cross_levels && state(|it| it.slow_stream_out)),
    }
}

fn how(tie: Tie) -> Attach {
    let how = tie
        .at
        .map(transform)
        .map_or(Attach::keep_world(), Attach::at);
    match tie.ends_with_parent {
        true => how.destroy_with_parent(),
        false => how,
    }
}

/// Call it inside the attempt to spawn. `names_level` is whether the builder has had `in_level`.
pub fn attached<B: SpawnBuilder>(builder: B, parent: ActorId, tie: Tie, names_level: bool) -> B {
    log(Entry::SpawnsAttached { tie, names_level });
    builder.attached_to(parent, how(tie))
}

pub fn attach(stage: &mut Stage, (child, id): (Who, ActorId), parent: ActorId, tie: Tie) {
    _ = attempt(Action::Attach(child, tie), || {
        stage.attach(id, parent, how(tie))
    });
}

pub fn perform(stage: &mut Stage, op: Op) {
    let Some((actor, id)) = state(|it| pick(&it.targets, op.target, 12)) else {
        return;
    };
    match op.kind {
        Kind::Attach => {
            let choice = Op {
                target: op.detail | 128,
                detail: op.target,
                ..op
            };
            if let Some((parent, parent_id)) = some_peer(choice, Some(id)) {
                let crosses = state(|it| it.placed[&id].1 != it.placed[&parent_id].1);
                let tie = some_tie(parent, op.detail, crosses);
                attach(stage, (actor, id), parent_id, tie);
            }
        }
        Kind::Detach => _ = attempt(Action::Detach(actor), || stage.detach(id)),
        Kind::Move => {
            let (to, is_relative) = (some_pose(op.detail), op.detail < 100);
            let action = Action::Move {
                actor,
                to,
                is_relative,
            };
            _ = attempt(action, || match is_relative {
                true => stage.set_relative_transform_of(id, transform(to)),
                false => stage.set_transform_of(id, transform(to)),
            });
        }
        _ => look_at_all(stage),
    }
}

/// An actor that has at least so many children.
pub fn some_parent(world: &World, children: usize, target: u8) -> Option<(Who, ActorId)> {
    let mut actors = state(|it| it.targets.clone());
    actors.retain(|&(_, id)| world.children_of(id).count() >= children);
    pick(&actors, target, 8)
}

/// Attaches an actor to one in an added level, if there is such a pair, and returns that level.
pub fn attach_across_levels(world: &mut World, detail: u8) -> Option<(Level, LevelId)> {
    let outside = |level: LevelId| {
        let mut actors = state(|it| it.targets.clone());
        actors.retain(|&(_, id)| world.info(id).is_ok_and(|it| it.level() != level));
        pick(&actors, detail, 16)
    };
    let (parent, parent_id) = outside(world.persistent_level())?;
    let level = world.info(parent_id).ok()?.level();
    let child = outside(level)?;
    attach(world, child, parent_id, some_tie(parent, detail, true));
    Some((state(|it| it.level(level)), level))
}

/// Attaches a placed actor to a constructed one of its level, if there is such a pair, and returns
/// that level.
pub fn attach_to_constructed(world: &mut World, detail: u8) -> Option<(Level, LevelId)> {
    let some = |is_wanted: &dyn Fn(ActorInfo<'_>) -> bool| {
        let mut actors = state(|it| it.targets.clone());
        actors.retain(|&(_, id)| world.info(id).is_ok_and(is_wanted));
        pick(&actors, detail | 128, 16)
    };
    let (parent, parent_id) = some(&|it| world.is_alive(it.constructed_by()))?;
    let level = world.info(parent_id).ok()?.level();
    let child = some(&|it| it.level() == level && it.constructed_by().is_null())?;
    attach(world, child, parent_id, some_tie(parent, detail, false));
    Some((state(|it| it.level(level)), level))
}

/// Gives an actor of the map two children, the newer one first, and returns that level.
pub fn attach_newest_first(world: &mut World, detail: u8) -> Option<(Level, LevelId)> {
    let level = world.persistent_level();
    let mut actors = state(|it| it.targets.clone());
    actors.retain(|&(_, id)| {
        world
            .info(id)
            .is_ok_and(|it| it.level() == level && it.constructed_by().is_null())
    });
    let &[(parent, parent_id), .., older, newer] = &actors[..] else {
        return None;
    };
    for child in [newer, older] {
        attach(world, child, parent_id, some_tie(parent, detail, false));
    }
    Some((state(|it| it.level(level)), level))
}

/// Logs the links and transforms of every living actor that has had a hook.
pub fn look_at_all(stage: &Stage) {
    let who = |id| state(|it| it.who_is(id)).or_else(|| resolve(stage, id));
    for (actor, id) in state(|it| it.targets.clone()) {
        if let (Ok(world), Ok(relative)) = (stage.transform_of(id), stage.relative_transform_of(id))
        {
            let sighting = Sighting {
                parent: stage.parent_of(id).and_then(who),
                children: stage.children_of(id).filter_map(who).collect(),
                world: pose(world),
                relative: pose(relative),
            };
            log(Entry::Seen(actor, sighting));
        }
    }
}

/// Logs the travellers' new level before any operation follows their move, which changes links.
pub fn notice_travel(stage: &Stage) {
    let has_moved = state(|it| {
        let mut keepers = it.keepers.iter();
        keepers.any(|id| {
            (stage.info(*id)).is_ok_and(|info| info.level() != it.levels[it.placed[id].1])
        })
    });
    if has_moved {
        place_all(stage);
    }
}

impl Report for Result<(), AttachError> {
    fn outcome(&self) -> Outcome {
        match self {
            Ok(()) => Outcome::Ok,
            Err(AttachError::ChildGone | AttachError::ParentGone) => Outcome::Gone,
            Err(_) => Outcome::Refused,
        }
    }
}
