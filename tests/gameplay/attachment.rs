//! Where attached actors are, whichever way they and their parents are moved.

use lifecycle_core::prelude::*;
use lifecycle_core::{Attach, AttachError};

use crate::support::*;

/// A third of a turn, which takes X to Y, Y to Z and Z to X, and involves no rounding.
const THIRD: Quat = Quat::from_xyzw(0.5, 0.5, 0.5, 0.5);

fn transform(translation: [f32; 3], rotation: Quat, scale: [f32; 3]) -> Transform {
    Transform {
        translation: translation.into(),
        rotation,
        scale: scale.into(),
    }
}

#[track_caller]
fn location(stage: &Stage, actor: impl Into<ActorId>) -> [f32; 3] {
    stage.transform_of(actor).unwrap().translation.into()
}

/// Each actor is one up from the one before.
fn chain<const N: usize>(world: &mut World) -> [Handle<Puppet>; N] {
    let chain = [(); N].map(|()| world.spawn(Puppet::builder()));
    for pair in chain.windows(2) {
        world.attach(pair[1], pair[0], Attach::at(Vec3::Z)).unwrap();
    }
    chain
}

#[test]
fn no_read_sees_a_child_behind_its_parent_even_inside_the_hook_that_moves_it() {
    let mut world = playing();
    let [tank, turret, gun] = chain(&mut world);
    act(&mut world, tank, |ctx| {
        ctx.translate(Vec3::X);
        assert_eq!(location(ctx, gun), [1.0, 0.0, 2.0]);
        ctx.transform_mut().rotation = THIRD;
        assert_eq!(location(ctx, gun), [3.0, 0.0, 0.0]);
        act(ctx, turret, |ctx| {
            ctx.transform_mut().scale = Vec3::splat(2.0);
            assert_eq!(act(ctx, gun, |ctx| ctx.location()), Vec3::X * 4.0);
            ctx.set_transform_of(tank, Vec3::Y).unwrap();
            assert_eq!(ctx.location(), Vec3::new(0.0, 1.0, 1.0));
        });
    });
    let listed = world.iter_with_transform::<Puppet>();
    assert_eq!(
        Vec::from_iter(listed.map(|it| it.2.translation.z)),
        [0.0, 1.0, 3.0]
    );
}

#[test]
fn moving_a_child_in_world_space_changes_its_relative_transform() {
    let mut world = playing();
    let [tank, gun] = chain(&mut world);
    world
        .set_transform_of(tank, transform([1.0, 0.0, 0.0], THIRD, [2.0; 3]))
        .unwrap();
    act(&mut world, gun, |ctx| ctx.translate(Vec3::Y * 4.0));
    assert_eq!(world.relative_transform_of(gun), Ok([2.0, 0.0, 1.0].into()));

    world.set_transform_of(gun, [1.0, 0.0, 8.0]).unwrap();
    let relative = transform([0.0, 4.0, 0.0], THIRD.conjugate(), [0.5; 3]);
    assert_eq!(world.relative_transform_of(gun), Ok(relative));
    assert_eq!(world.transform_of(gun), Ok([1.0, 0.0, 8.0].into()));

    world.set_relative_transform_of(gun, Vec3::X).unwrap();
    assert_eq!(
        world.transform_of(gun),
        Ok(transform([1.0, 2.0, 0.0], THIRD, [2.0; 3]))
    );
}

#[test]
fn a_child_does_not_creep_in_the_parts_that_nobody_changes() {
    let mut world = playing();
    let [tank, gun] = chain(&mut world);
    let seat = Transform::from([0.1, 0.2, 0.3]);
    world.set_relative_transform_of(gun, seat).unwrap();
    for step in 0..1_000 {
        let heading = Vec3::new(1.0, step as f32, 0.3);
        world
            .set_transform_of(tank, Transform::from(heading).facing(heading))
            .unwrap();
        act(&mut world, gun, |ctx| {
            ctx.transform_mut().rotation = Quat::IDENTITY
        });
    }
    let relative = world.relative_transform_of(gun).unwrap();
    assert_eq!(
        (relative.translation, relative.scale),
        (seat.translation, seat.scale)
    );
}

#[test]
fn on_an_axis_where_the_parent_has_no_size_the_relative_value_stays() {
    let mut world = playing();
    let [tank, gun] = chain(&mut world);
    let flat = transform([0.0; 3], Quat::IDENTITY, [2.0, 1.0, 0.0]);
    world.set_transform_of(tank, flat).unwrap();
    world.set_transform_of(gun, [4.0, 5.0, 6.0]).unwrap();
    assert_eq!(location(&world, gun), [4.0, 5.0, 0.0]);

    world.set_transform_of(tank, Transform::IDENTITY).unwrap();
    let restored = transform([2.0, 5.0, 1.0], Quat::IDENTITY, [0.5, 1.0, 1.0]);
    assert_eq!(world.transform_of(gun), Ok(restored));
}

#[test]
fn keep_world_and_detach_leave_an_actor_and_its_children_where_they_are() {
    let mut world = playing();
    let [flag, tassel] = chain(&mut world);
    let tank = world.spawn(Puppet::builder().at(transform([1.0, 2.0, 3.0], THIRD, [2.0; 3])));
    world.attach(flag, tank, Attach::keep_world()).unwrap();
    assert_eq!(world.transform_of(tassel), Ok(Vec3::Z.into()));

    act(&mut world, tank, |ctx| ctx.translate(Vec3::X));
    assert!(world.detach(flag));
    world.set_transform_of(tank, Vec3::Y).unwrap();
    assert_eq!(world.transform_of(tassel), Ok([1.0, 0.0, 1.0].into()));
    assert_eq!(world.relative_transform_of(flag), world.transform_of(flag));
}

#[test]
fn in_a_builder_attach_at_beats_at_in_either_order_and_keep_world_uses_it() {
    let mut world = playing();
    let tank = world.spawn(Puppet::builder().at(Vec3::X));
    let (on_top, in_place) = (Attach::at(Vec3::Z), Attach::keep_world());
    let spawned = [
        world.spawn(Puppet::builder().at(Vec3::Y).attached_to(tank, on_top)),
        world.spawn(Puppet::builder().attached_to(tank, on_top).at(Vec3::Y)),
        world.spawn(Puppet::builder().at(Vec3::Y).attached_to(tank, in_place)),
        world.spawn(Puppet::builder().attached_to(tank, in_place).at(Vec3::Y)),
    ];
    let (above, beside) = ([1.0, 0.0, 1.0], [0.0, 1.0, 0.0]);
    assert_eq!(
        spawned.map(|it| location(&world, it)),
        [above, above, beside, beside]
    );
    assert_eq!(
        Vec::from_iter(world.children_of(tank)),
        spawned.map(|it| it.id())
    );
}

#[test]
fn every_method_reaches_busy_actors() {
    let mut world = playing();
    let [tank, gun] = puppets(&mut world, ["tank", "gun"]);
    act(&mut world, tank, |ctx| {
        act(ctx, gun, |ctx| {
            ctx.attach(gun, tank, Attach::at(Vec3::X)).unwrap();
            ctx.set_relative_transform_of(gun, Vec3::Y).unwrap();
            assert_eq!(ctx.relative_transform_of(gun), Ok(Vec3::Y.into()));
            assert_eq!(ctx.parent_of(gun), Some(tank.id()));
            assert_eq!(Vec::from_iter(ctx.children_of(tank)), [gun.id()]);
            assert!(ctx.detach(gun));
        })
    });
}

#[test]
fn a_link_that_cannot_be_made_changes_nothing() {
    let mut world = playing();
    let [a, b, c] = chain(&mut world);
    let [gone] = chain(&mut world);
    let [foreign] = chain(&mut playing());
    world.destroy(gone);
    let pairs = [
        (b, b),
        (b, c),
        (a, c),
        (gone, a),
        (b, gone),
        (b, foreign),
        (b, Handle::default()),
    ];
    let errors = pairs.map(|(child, parent)| world.attach(child, parent, Attach::at(Vec3::X)));
    use AttachError::*;
    let expected = [
        Cycle, Cycle, Cycle, ChildGone, ParentGone, ParentGone, ParentGone,
    ];
    assert_eq!(errors, expected.map(Err));
    assert_eq!(
        (world.parent_of(b), location(&world, c)),
        (Some(a.id()), [0.0, 0.0, 2.0])
    );

    assert!(!world.detach(gone));
    assert_eq!(world.relative_transform_of(gone), Err(AccessError::Gone));
    assert_eq!(
        world.set_relative_transform_of(gone, Vec3::X),
        Err(AccessError::Gone)
    );
    assert!(
        world
            .spawn(Puppet::builder().attached_to(gone, Attach::keep_world()))
            .is_null()
    );
    assert!(matches!(
        world.take_faults()[..],
        [Fault::SpawnFailed { .. }]
    ));
}

#[test]
fn a_chain_stops_at_the_stated_depth_and_ends_on_a_small_stack() {
    let test = || {
        let mut world = playing();
        let link = Attach::at(Vec3::Z).destroy_with_parent();
        let mut actors = vec![world.spawn(Puppet::builder())];
        let refusal = (0..10_000).find_map(|at| {
            let spawned = world.try_spawn(Puppet::builder().attached_to(actors[at], link));
            spawned.map(|it| actors.push(it)).err()
        });
        assert_eq!(refusal, Some(SpawnError::Attach(AttachError::TooDeep)));
        assert_eq!(location(&world, actors[256]), [0.0, 0.0, 256.0]);

        // What hangs below a child counts too.
        let [a, _] = chain(&mut world);
        assert_eq!(world.attach(actors[0], a, link), Err(AttachError::TooDeep));
        assert_eq!(
            world.attach(a, actors[255], link),
            Err(AttachError::TooDeep)
        );
        assert_eq!(world.attach(a, actors[254], Attach::keep_world()), Ok(()));

        let names = actors.iter().map(|&it| world.info(it).unwrap().name());
        let ends = Vec::from_iter(names.map(|name| format!("{name} ends")));
        world.destroy(actors[0]);
        assert_eq!(logged(), ends);
    };
    let thread = std::thread::Builder::new().stack_size(512 * 1024);
    thread.spawn(test).unwrap().join().unwrap();
}

/// Moves along X in world space. First it attaches `boarder` to `boat`, if it has been given those.
#[derive(Actor, Default)]
struct Walker {
    boarding: Option<(ActorId, ActorId)>,
}

impl ActorHooks for Walker {
    fn tick(&mut self, ctx: &mut ActorContext<Self>, _: f32) {
        if let Some((boarder, boat)) = self.boarding.take() {
            ctx.attach(boarder, boat, Attach::keep_world()).unwrap();
        }
        ctx.translate(Vec3::X);
    }
}

#[test]
fn ticks_move_in_world_space_even_if_the_link_is_made_in_the_middle_of_the_loop() {
    for (helper, boarder) in [(70, 70), (70, 71), (0, 299), (200, 3)] {
        let mut world = playing();
        let boat = world.spawn(Puppet::builder().at(transform([0.0; 3], THIRD, [2.0; 3])));
        let walkers = [(); 300].map(|()| world.spawn(Walker::builder()));
        world.tick(0.1);
        world.get_mut(walkers[helper]).unwrap().boarding = Some((walkers[boarder].id(), boat.id()));
        (0..3).for_each(|_| world.tick(0.1));
        assert_eq!(world.parent_of(walkers[boarder]), Some(boat.id()));
        assert_eq!(
            walkers.map(|it| location(&world, it)),
            [[4.0, 0.0, 0.0]; 300]
        );
    }
}

#[test]
fn transforms_combine_without_shear_and_invert() {
    let parent = transform([1.0, 2.0, 3.0], THIRD, [2.0, 4.0, 8.0]);
    let child = transform([1.0; 3], THIRD, [1.0, 0.5, 1.0]);
    assert_eq!(parent.transform_point(Vec3::ONE), Vec3::new(9.0, 4.0, 7.0));
    assert_eq!(
        parent * child,
        transform([9.0, 4.0, 7.0], THIRD * THIRD, [2.0, 2.0, 8.0])
    );
    assert_eq!(parent.inverse() * parent, Transform::IDENTITY);

    let even = transform([1.0, 2.0, 3.0], THIRD, [2.0; 3]);
    assert_eq!(even.inverse() * (even * child), child);
    let flat = transform([1.0, 2.0, 3.0], Quat::IDENTITY, [2.0, 1.0, 0.0]);
    assert_eq!(
        flat.inverse(),
        transform([-0.5, -2.0, 0.0], Quat::IDENTITY, [0.5, 1.0, 0.0])
    );
    assert_eq!(Transform::from(Vec2::new(1.0, 2.0)), [1.0, 2.0, 0.0].into());
}
