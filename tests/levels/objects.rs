//! Objects, and the mark that finds those that nothing refers to.

use std::collections::BTreeMap;
use std::thread;
use std::time::Duration;

use lifecycle_core::Limits;
use lifecycle_core::prelude::*;
use serde::{Deserialize, Serialize};

use crate::probe::*;

#[derive(Object, Default)]
struct Link {
    #[property]
    next: Gc<Link>,
}
impl ObjectHooks for Link {}

#[derive(Serialize, Deserialize)]
enum Pocket {
    Keyed(BTreeMap<Gc<Item>, Option<Gc<Item>>>),
    Hidden(#[serde(skip)] Gc<Item>),
}

#[derive(Actor, Default)]
struct Holder {
    #[expose_on_spawn]
    pockets: Vec<Pocket>,
    #[expose_on_spawn]
    chain: Gc<Link>,
}
impl ActorHooks for Holder {}

fn hold(world: &mut World, items: &[Gc<Item>]) -> Handle<Bare> {
    let holder = world.spawn(bare("holder"));
    world.get_mut(holder).unwrap().items = items.to_vec();
    take();
    holder
}

/// A holder of `length` objects, each of which refers to the next.
fn chain(world: &mut World, length: usize) -> Handle<Holder> {
    let head = (0..length).fold(Gc::default(), |next, _| world.new_object(Link { next }));
    world.spawn(Holder::builder().chain(head))
}

fn on_a_small_stack(test: fn()) {
    let thread = thread::Builder::new().stack_size(256 * 1024);
    thread.spawn(test).unwrap().join().unwrap();
}

#[test]
fn a_cycle_lives_while_it_is_held_and_is_then_collected() {
    let mut world = playing();
    let [i, j] = ["i", "j"].map(|who| item(&mut world, who));
    world.object_mut(i).unwrap().next = j;
    world.object_mut(j).unwrap().next = i;
    let holder = hold(&mut world, &[i]);
    world.collect_garbage();
    expect("");

    world.get_mut(holder).unwrap().items.clear();
    world.collect_garbage();
    expect("j,i:begin_destroy j,i:finish_destroy");
    item(&mut world, "reuses the slot");
    assert_eq!(
        [i, j].map(|it| world.object(it).err()),
        [Some(AccessError::Gone); 2]
    );
}

#[test]
fn every_kind_of_holder_keeps_its_object() {
    let mut world = play(builder_with::<Rules>());
    let [declared, added, subsystem, unfinished, key, value, skipped] = [
        "declared",
        "added",
        "subsystem",
        "unfinished",
        "key",
        "value",
        "skipped",
    ]
    .map(|who| item(&mut world, who));
    let rig = world.spawn(Rig::builder().with(move |rig| rig.x.item = declared));
    let part = Part {
        item: added,
        ..part("p")
    };
    world.call(rig, |_, ctx| ctx.add_component(part)).unwrap();
    world.subsystem_mut::<Rules>().unwrap().item = subsystem;
    let pockets = vec![
        Pocket::Keyed([(key, Some(value))].into()),
        Pocket::Hidden(skipped),
    ];
    world.spawn(Holder::builder().pockets(pockets));
    let late = Bare::builder().with(move |late| late.items.push(unfinished));
    let _deferred = world.spawn_deferred(late).unwrap();
    take();

    world.collect_garbage();
    expect("skipped:begin_destroy,finish_destroy");
}

#[test]
fn a_root_keeps_its_object_until_its_last_clone_is_dropped() {
    let mut world = playing();
    let i = item(&mut world, "i");
    let root = world.root(i).unwrap();
    let clone = root.clone();
    drop(root);
    world.collect_garbage();
    assert_eq!(world.object(&clone).unwrap().who, "i");

    drop(clone);
    world.collect_garbage();
    expect("i:begin_destroy,finish_destroy");
    assert_eq!(world.root(i).err(), Some(AccessError::Gone));
}

#[test]
fn an_object_of_another_world_is_gone_and_keeps_nothing_alive() {
    let (mut other, mut world) = (playing(), playing());
    let foreign = item(&mut other, "foreign");
    item(&mut world, "own");
    hold(&mut world, &[foreign]);
    world.collect_garbage();

    expect("own:begin_destroy,finish_destroy");
    assert_eq!(world.object(foreign).err(), Some(AccessError::Gone));
}

#[test]
fn an_object_is_busy_during_its_call() {
    let mut world = playing();
    let i = item(&mut world, "i");
    let inside = world.call_object(i, |_, stage| stage.object(i).err());
    assert_eq!(inside, Ok(Some(AccessError::Busy)));
    assert_eq!(world.object(i).unwrap().who, "i");
}

#[test]
fn objects_are_marked_at_the_interval() {
    let mut limits = Limits::default();
    limits.mark_interval = Duration::from_secs(1);
    let mut world = play(builder().limits(limits));
    item(&mut world, "i");
    world.tick(0.5);
    expect("");
    world.tick(0.5);
    expect("i:begin_destroy,finish_destroy");
}

#[test]
fn garbage_cannot_pile_up_between_two_intervals() {
    let mut world = playing();
    for _ in 0..200 {
        (0..100).for_each(|_| _ = world.new_object(Link::default()));
        world.tick(0.0);
        assert!(world.object_count() < 2_000);
    }
}

#[test]
fn a_map_load_collects_the_objects_of_the_old_map() {
    let mut world = playing();
    let i = item(&mut world, "i");
    hold(&mut world, &[i]);
    world.load_map(&file("actors: []")).unwrap();
    expect(
        "holder:end(LevelTransition) holder,i:begin_destroy holder,i:finish_destroy event:MapLoaded",
    );
}

#[test]
fn a_world_that_ends_finishes_even_rooted_objects() {
    let mut world = playing();
    let i = item(&mut world, "i");
    let _root = world.root(i).unwrap();
    drop(world);
    expect("i:begin_destroy,finish_destroy");
}

#[test]
fn a_property_that_fails_to_serialize_saves_every_object_but_no_destroyed_actor() {
    let mut world = playing();
    item(&mut world, "i");
    let dead = world.spawn(bare("dead"));
    world.destroy(dead);
    hold(&mut world, &[]);
    fail_at("fuse:serialize");
    world.collect_garbage();

    expect("dead:begin_destroy,finish_destroy");
    let message = "no object was collected, because `Bare.fuse` failed to serialize: \
        fuse:serialize says no";
    assert_eq!(faults(&mut world), [message]);
    stop_failing();
    world.collect_garbage();
    expect("i:begin_destroy,finish_destroy");
}

#[test]
fn sharing_and_cycles_survive_a_save_and_a_load() {
    let mut world = playing();
    let [i, j] = ["i", "j"].map(|who| item(&mut world, who));
    world.object_mut(i).unwrap().next = j;
    world.object_mut(j).unwrap().next = i;
    hold(&mut world, &[i, j, i]);
    let saved = world.save_level(world.persistent_level()).unwrap();
    world
        .load_map(&LevelFile::from_text(saved.to_text()).unwrap())
        .unwrap();

    let items = &actor(&world, "holder").items;
    let next = |at: usize| world.object(items[at]).unwrap().next;
    assert_eq!([items[2], next(0), next(1)], [items[0], items[1], items[0]]);
    assert_eq!(world.object_count(), 2);
}

#[test]
fn a_chain_of_a_million_objects_is_marked_and_freed_on_a_small_stack() {
    on_a_small_stack(|| {
        let mut world = World::builder().registry(ClassRegistry::new()).build();
        let holder = chain(&mut world, 1_000_000);
        world.collect_garbage();
        assert_eq!(world.object_count(), 1_000_000);

        world.destroy(holder);
        world.collect_garbage();
        assert_eq!(world.object_count(), 0);
    });
}

#[test]
fn a_long_chain_is_copied_saved_and_loaded_on_a_small_stack() {
    on_a_small_stack(|| {
        let mut registry = ClassRegistry::new();
        registry.add::<Holder>().add::<Link>();
        let mut world = World::builder().registry(registry).build();
        let holder = chain(&mut world, 5_000);
        world.duplicate(holder).unwrap();
        let saved = world.save_level(world.persistent_level()).unwrap();
        world.load_map(&saved).unwrap();
        assert_eq!(world.object_count(), 10_000);
    });
}
