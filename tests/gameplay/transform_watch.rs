//! `TransformWatch`.

use lifecycle_core::TransformChange::{self, Appeared, Gone, Moved};
use lifecycle_core::prelude::*;
use lifecycle_core::{Attach, TransformWatch};

use crate::support::*;

const ORIGIN: Transform = Transform::IDENTITY;

/// A watch that has seen all that is in the world.
fn watching(stage: &Stage) -> TransformWatch {
    let mut watch = TransformWatch::new();
    changes(&mut watch, stage);
    watch
}

fn changes(watch: &mut TransformWatch, stage: &Stage) -> Vec<TransformChange> {
    watch.changes(stage).collect()
}

#[test]
fn a_child_moves_with_its_parent_and_an_actor_that_is_put_back_has_not_moved() {
    let mut world = playing();
    let [tank, gun, rock] = puppets(&mut world, ["tank", "gun", "rock"]);
    let mut watch = watching(&world);
    world.attach(gun, tank, Attach::keep_world()).unwrap();
    act(&mut world, rock, |ctx| ctx.translate(Vec3::X));
    act(&mut world, rock, |ctx| ctx.translate(-Vec3::X));
    assert_eq!(changes(&mut watch, &world), []);

    let seen_while_busy = act(&mut world, tank, |ctx| {
        ctx.translate(Vec3::Y);
        changes(&mut watch, ctx)
    });
    assert_eq!(
        seen_while_busy,
        [tank, gun].map(|it| Moved(it.id(), Vec3::Y.into()))
    );
}

#[test]
fn each_watch_reports_what_differs_from_its_own_last_call() {
    let mut world = playing();
    let [old] = puppets(&mut world, ["old"]);
    let (mut eager, mut lazy) = (watching(&world), watching(&world));
    world.destroy(old);
    let [brief] = puppets(&mut world, ["brief"]);
    assert_eq!(
        changes(&mut eager, &world),
        [Gone(old.id()), Appeared(brief.id(), ORIGIN)]
    );

    world.destroy(brief);
    world.collect_garbage();
    let new = puppets(&mut world, ["a", "b"]).map(|it| Appeared(it.id(), ORIGIN));
    let seen = changes(&mut lazy, &world);
    assert_eq!((seen[0], seen.len()), (Gone(old.id()), 3));
    assert!(new.iter().all(|it| seen.contains(it)));
}

#[test]
fn an_unfinished_actor_appears_when_its_spawn_is_finished() {
    let mut world = playing();
    let mut watch = TransformWatch::new();
    let deferred = world.spawn_deferred(Puppet::builder()).unwrap();
    assert_eq!(changes(&mut watch, &world), []);
    let actor = world.finish_spawning(deferred).unwrap();
    assert_eq!(changes(&mut watch, &world), [Appeared(actor.id(), ORIGIN)]);
}

#[test]
fn what_is_left_in_the_iterator_comes_with_the_next_call() {
    let mut world = playing();
    let actors = puppets(&mut world, ["a", "b"]);
    let mut watch = TransformWatch::new();
    let one_by_one = [(); 3].map(|()| watch.changes(&world).next());
    let [a, b] = actors.map(|it| Some(Appeared(it.id(), ORIGIN)));
    assert_eq!(one_by_one, [a, b, None]);
}

#[test]
fn a_transform_that_is_not_a_number_is_reported_once() {
    let mut world = playing();
    let [actor] = puppets(&mut world, ["a"]);
    let mut watch = watching(&world);
    world.set_transform_of(actor, Vec3::NAN).unwrap();
    assert_eq!([(); 2].map(|()| watch.changes(&world).count()), [1, 0]);
}

#[test]
fn given_another_world_it_reports_the_old_actors_as_gone() {
    let (mut large, mut small) = (playing(), playing());
    let old = [(); 100].map(|()| large.spawn(Puppet::builder()).id());
    let [new] = puppets(&mut small, ["new"]);
    let mut expected = Vec::from(old.map(Gone));
    expected.insert(1, Appeared(new.id(), ORIGIN));
    assert_eq!(changes(&mut watching(&large), &small), expected);
}
