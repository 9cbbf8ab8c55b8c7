//! `call`, `send` and `for_each`, and reaching components.

use lifecycle_core::prelude::*;

use crate::support::*;

#[derive(Component, Default)]
struct Health {
    points: u32,
}
impl ComponentHooks for Health {}

ticking_component!(Armour);
ticking_component!(Charm);
ticking_actor!(Knight {
    health: Health,
    armour: Armour
});

#[test]
fn call_runs_at_once_and_returns_the_result() {
    let mut world = playing();
    let puppet = world.spawn(Puppet::builder().value(7));
    assert_eq!(
        world.call(puppet, |it, ctx| (it.value, ctx.handle())),
        Ok((7, puppet))
    );
}

#[test]
fn send_runs_at_once_on_a_free_actor_and_as_soon_as_a_busy_one_returns() {
    let mut world = playing();
    let [a, b] = puppets(&mut world, ["a", "b"]);
    act(&mut world, a, |ctx| {
        ctx.send(b, move |_, ctx| {
            ctx.send(a, |_, _| log!("to a"));
            ctx.send(b, |_, _| log!("to b 1"));
            ctx.send(b, |_, _| log!("to b 2"));
            log!("b returns");
        });
        log!("a returns");
    });
    assert_eq!(
        logged(),
        ["b returns", "to b 1", "to b 2", "a returns", "to a"]
    );
}

#[test]
fn a_send_from_near_the_surface_does_not_overtake_one_that_queued_for_depth() {
    fn dive(stage: &mut Stage, rest: &[Handle<Puppet>], inbox: Handle<Puppet>) {
        if let [next, rest @ ..] = rest {
            act(stage, *next, |ctx| dive(ctx, rest, inbox));
        }
        let number = rest.len();
        stage.send(inbox, move |_, _| log!("{number}"));
    }
    let mut world = playing();
    let all: Vec<_> = (0..40).map(|_| world.spawn(Puppet::builder())).collect();
    dive(&mut world, &all[1..], all[0]);
    assert_eq!(
        logged(),
        (0..40).map(|it| it.to_string()).collect::<Vec<_>>()
    );
}

#[test]
fn for_each_passes_over_what_is_busy_or_is_spawned_or_destroyed_during_it() {
    let mut world = playing();
    let [busy, _, victim, hole, _] = puppets(&mut world, ["busy", "a", "victim", "hole", "b"]);
    world.destroy(hole);
    world.collect_garbage();
    act(&mut world, busy, |ctx| {
        ctx.for_each::<Puppet>(|_, ctx| {
            log!("{}", name(ctx));
            ctx.destroy(victim);
            (0..70).for_each(|_| _ = ctx.spawn(Puppet::builder()));
        });
    });
    assert_eq!(logged(), ["hole ends", "a", "victim ends", "b"]);
}

#[test]
fn for_each_passes_over_a_deferred_spawn_that_is_finished_during_it() {
    let mut world = playing();
    puppets(&mut world, ["a"]);
    let mut deferred = world.spawn_deferred(Puppet::builder().named("late")).ok();
    world.for_each::<Puppet>(|_, ctx| {
        log!("{}", name(ctx));
        if let Some(deferred) = deferred.take() {
            ctx.finish_spawning(deferred).unwrap();
        }
    });
    assert_eq!(logged(), ["a"]);
}

#[test]
fn component_gives_the_first_of_its_type_and_iter_components_all() {
    let mut world = playing();
    let knight = world.spawn(Knight::builder());
    act(&mut world, knight, |ctx| {
        ctx.add_component(Health { points: 9 })
    });
    world.component_mut::<Health>(knight).unwrap().points = 3;
    assert_eq!(
        world.call_component(knight, |it: &mut Health, _| it.points),
        Ok(3)
    );
    let all: Vec<_> = world
        .iter_components::<Health>()
        .map(|(id, it)| (id, it.points))
        .collect();
    assert_eq!(all, [(knight.id(), 3), (knight.id(), 9)]);
    assert!(matches!(
        world.component::<Charm>(knight),
        Err(AccessError::NoComponent(_))
    ));
}

#[test]
fn an_actor_and_its_declared_components_are_busy_together() {
    let mut world = playing();
    let knight = world.spawn(Knight::builder());
    let errors = [
        act(&mut world, knight, |ctx| {
            ctx.component::<Health>(knight).err()
        }),
        world
            .call_component(knight, |_: &mut Health, ctx| ctx.get(knight).err())
            .unwrap(),
    ];
    assert_eq!(errors, [Some(AccessError::Busy); 2]);
}

#[test]
fn call_own_and_call_sibling_reach_declared_and_added_components() {
    let mut world = playing();
    let knight = world.spawn(Knight::builder());
    let points = world.call(knight, |this, ctx| {
        ctx.add_component(Charm);
        let heal = |health: &mut Health, _: &mut ComponentContext<Health>| health.points += 1;
        ctx.call_own(this, heal)?;
        ctx.call_own(this, |_: &mut Armour, ctx| ctx.call_sibling(heal))??;
        let seen = ctx.call_own(this, |_: &mut Charm, ctx| {
            ctx.call_sibling(heal)?;
            ctx.sibling::<Health>().map(|health| health.points)
        })??;
        Ok::<_, AccessError>([seen, this.health.points])
    });
    assert_eq!(points, Ok(Ok([3, 3])));
}

#[test]
fn a_ticking_component_reaches_its_siblings() {
    let mut world = playing();
    let knight = world.spawn(Knight::builder().named("knight"));
    cue(&mut world, "knight.Armour", |ctx| {
        let ctx = ctx.typed(&Armour);
        ctx.call_sibling(|health: &mut Health, _| health.points = 5)
            .unwrap();
    });
    world.tick(1.0);
    assert_eq!(world.get(knight).unwrap().health.points, 5);
}
