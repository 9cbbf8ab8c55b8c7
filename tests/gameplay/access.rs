//! Handles, and reading actors through them.

use std::hash::Hash;

use lifecycle_core::prelude::*;

use crate::support::*;

#[derive(Actor, Default)]
struct Rock {
    weight: u32,
}
impl ActorHooks for Rock {}

#[test]
fn handles_are_small_plain_values_that_default_to_null() {
    fn check<H: Copy + Ord + Hash + Default + Send + Sync + Into<ActorId>>() {
        assert!(size_of::<H>() <= 16 && size_of::<Option<H>>() <= 16);
        assert!(H::default().into().is_null());
        let mut world = playing();
        world.spawn(Rock::builder());
        assert!(!world.is_alive(H::default()));
    }
    check::<Handle<Rock>>();
    check::<ActorId>();
}

#[track_caller]
fn assert_gone(world: &mut World, puppet: Handle<Puppet>) {
    let errors = [
        world.get(puppet).err(),
        world.get_mut(puppet).err(),
        world.get_disjoint_mut([puppet]).err(),
        world.info(puppet).err(),
        world.transform_of(puppet).err(),
        world.set_transform_of(puppet, Vec3::X).err(),
        world.call(puppet, |_, _| {}).err(),
    ];
    assert_eq!(errors, [Some(AccessError::Gone); 7]);
    assert_eq!(world.cast::<Puppet>(puppet), None);
    assert!(!world.is_alive(puppet) && !world.destroy(puppet));
    world.send(puppet, |_, _| panic!("it is gone"));
}

#[test]
fn a_handle_never_resolves_to_a_later_actor_in_its_slot() {
    let mut world = playing();
    let mut dead = Vec::new();
    for _ in 0..20 {
        let puppet = world.spawn(Puppet::builder());
        assert!(!dead.contains(&puppet));
        dead.iter().for_each(|&it| assert_gone(&mut world, it));
        world.destroy(puppet);
        assert_gone(&mut world, puppet);
        world.collect_garbage();
        dead.push(puppet);
    }
}

#[test]
fn a_handle_never_resolves_in_another_world() {
    let mut first = playing();
    let [foreign] = puppets(&mut first, ["a"]);
    drop(first);
    let mut world = playing();
    let [native] = puppets(&mut world, ["a"]);
    assert_ne!(foreign, native);
    assert_gone(&mut world, foreign);
    assert!(world.is_alive(native));
}

#[test]
fn a_busy_actor_is_busy_not_gone_and_keeps_its_info_and_transform() {
    let mut world = playing();
    let [a, b, c] = puppets(&mut world, ["a", "b", "c"]);
    act(&mut world, a, |ctx| {
        act(ctx, b, |ctx| {
            let errors = [
                ctx.get(a).err(),
                ctx.get_mut(b).err(),
                ctx.get_disjoint_mut([c, a]).err(),
                ctx.call(a, |_, _| {}).err(),
            ];
            assert_eq!(errors, [Some(AccessError::Busy); 4]);
            assert!(ctx.is_alive(a));
            assert_eq!(ctx.iter::<Puppet>().map(|it| it.0).collect::<Vec<_>>(), [c]);
            assert_eq!(ctx.actors().collect::<Vec<_>>(), [c.id()]);
            assert_eq!(ctx.info(a).unwrap().name(), "a");
            ctx.set_transform_of(a, Vec3::Y).unwrap();
            assert_eq!(ctx.transform_of(a).unwrap().translation, Vec3::Y);
        });
        assert_eq!((ctx.handle(), ctx.location()), (a, Vec3::Y));
        ctx.destroy_self();
        assert_eq!(ctx.get(a).err(), Some(AccessError::Gone));
    });
}

#[test]
fn get_disjoint_mut_lends_several_actors_but_none_twice() {
    let mut world = playing();
    let [a, b] = [1, 2].map(|value| world.spawn(Puppet::builder().value(value)));
    let rock = world.spawn(Rock::builder());
    let [second, first] = world.get_disjoint_mut([b, a]).unwrap();
    first.value += 10 * second.value;
    let (puppet, stone) = world.get_disjoint_mut((a, rock)).unwrap();
    stone.weight = puppet.value;
    assert_eq!(world.get(rock).unwrap().weight, 21);
    assert_eq!(
        world.get_disjoint_mut([a, b, a]).err(),
        Some(AccessError::Aliased)
    );
    assert_eq!(
        world.get_disjoint_mut((a, a)).err(),
        Some(AccessError::Aliased)
    );
}

#[test]
fn find_cast_and_info_describe_an_actor() {
    let mut world = playing();
    let [owner, instigator] = puppets(&mut world, ["owner", "instigator"]);
    let rock = world.spawn(
        Rock::builder()
            .named("rock")
            .owned_by(owner)
            .instigated_by(instigator),
    );
    let id = world.find("rock").unwrap();
    assert_eq!(
        (world.cast::<Rock>(id), world.cast::<Puppet>(id)),
        (Some(rock), None)
    );
    let info = world.info(id).unwrap();
    assert_eq!(
        (info.class().name(), info.state()),
        ("Rock", ActorState::Playing)
    );
    assert_eq!(
        [info.owner(), info.instigator()],
        [owner.id(), instigator.id()]
    );
    assert_eq!(
        act(&mut world, rock, |ctx| [ctx.owner(), ctx.instigator()]),
        [owner.id(), instigator.id()]
    );
    world.destroy(rock);
    assert_eq!(world.find("rock"), None);
}

#[test]
fn a_context_can_be_used_in_its_own_arguments() {
    struct Died {
        who: ActorId,
    }
    let mut world = playing();
    let gun = world.spawn(Puppet::builder().named("gun").at(Vec3::Y));
    world.observe(move |died: &Event<Died>, _| log!("gun died: {}", died.who == gun));
    let bullet = act(&mut world, gun, |ctx| {
        let dt = 2.0;
        assert!(ctx.id() == gun);
        ctx.translate(ctx.transform().forward() * dt);
        let bullet = ctx.spawn(Rock::builder().at(ctx.transform()).owned_by(ctx.handle()));
        ctx.emit(Died { who: ctx.id() });
        ctx.destroy(ctx.id());
        bullet
    });
    assert_eq!(logged(), ["gun died: true", "gun ends"]);
    assert_eq!(
        world.transform_of(bullet).unwrap().translation,
        Vec3::new(2.0, 1.0, 0.0)
    );
    assert_eq!(world.info(bullet).unwrap().owner(), gun);
}

#[test]
fn destroy_takes_an_option_and_none_is_null() {
    #[derive(Actor, Default)]
    struct Hunter {
        #[expose_on_spawn]
        target: Option<Handle<Puppet>>,
    }
    impl ActorHooks for Hunter {
        fn begin_play(&mut self, ctx: &mut ActorContext<Self>) {
            log!("{}", ctx.destroy(self.target));
        }
    }
    let mut world = playing();
    let [prey, _] = puppets(&mut world, ["prey", "gate"]);
    world.spawn(Hunter::builder());
    world.spawn(Hunter::builder().target(prey));
    for _ in 0..2 {
        log!("{}", world.destroy(world.find("gate")));
    }
    assert_eq!(
        logged(),
        ["false", "prey ends", "true", "gate ends", "true", "false"]
    );
}

#[test]
fn a_helper_can_return_a_borrow_from_a_context_without_naming_a_lifetime() {
    fn nearest(ctx: &ActorContext<Rock>) -> Option<&Puppet> {
        let distance = |it| {
            ctx.transform_of(it)
                .unwrap()
                .translation
                .distance(ctx.location())
        };
        let nearest = ctx
            .iter()
            .min_by(|a, b| distance(a.0).total_cmp(&distance(b.0)));
        nearest.map(|(_, puppet)| puppet)
    }
    let mut world = playing();
    for value in [9_u8, 4, 1] {
        world.spawn(
            Puppet::builder()
                .value(value.into())
                .at([value.into(), 0.0, 0.0]),
        );
    }
    let rock = world.spawn(Rock::builder().at(Vec3::X * 5.0));
    assert_eq!(
        act(&mut world, rock, |ctx| nearest(ctx).map(|it| it.value)),
        Some(4)
    );
}
