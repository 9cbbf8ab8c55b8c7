//! No promise rests on a destructor being run.

use std::mem;
use std::sync::Mutex;

use lifecycle_core::prelude::*;

use crate::support::{Clock, Cog, Note, alive, playing};

/// Never drops `value`, but keeps it where a leak checker finds it.
fn never_drop(value: impl Send + 'static) {
    static KEPT: Mutex<Vec<Box<dyn Send>>> = Mutex::new(Vec::new());
    KEPT.lock().unwrap().push(Box::new(value));
}

#[test]
fn a_forgotten_iterator_leaves_nothing_busy() {
    fn forget_midway(mut iterator: impl Iterator) {
        assert!(iterator.next().is_some());
        mem::forget(iterator);
    }
    let mut world = playing();
    let clocks = [(); 2].map(|()| world.spawn(Clock::builder()));
    forget_midway(world.iter::<Clock>());
    forget_midway(world.iter_components::<Cog>());
    forget_midway(world.actors());
    world.tick(0.1);
    assert_eq!(
        clocks.map(|it| world.get(it).unwrap().counts()),
        [[1; 3]; 2]
    );
    drop(world);
    assert_eq!(alive(), 0);
}

#[test]
fn what_a_forgotten_deferred_or_root_holds_ends_with_the_world() {
    let mut world = playing();
    let deferred = world.spawn_deferred(Clock::builder()).unwrap();
    let (clock, note) = (deferred.handle(), world.new_object(Note::default()));
    never_drop((deferred, world.root(note).unwrap()));
    world.tick(0.1);
    world.collect_garbage();
    assert_eq!(world.get(clock).unwrap().counts(), [0; 3]);
    assert!(world.object(note).unwrap().canary.is_whole());
    drop(world);
    assert_eq!(alive(), 0);
}

#[test]
fn what_outlives_a_dropped_or_forgotten_world_reaches_nothing_in_the_next() {
    for (end, left) in [(drop as fn(World), 0), (never_drop, 3)] {
        let fill = |world: &mut World| {
            let note = world.new_object(Note::default());
            let deferred = world.spawn_deferred(Clock::builder()).unwrap();
            (deferred, world.root(note).unwrap())
        };
        let (mut old, mut new) = (playing(), playing());
        let ((deferred, root), _same_slots) = (fill(&mut old), fill(&mut new));
        end(old);
        assert_eq!(new.get(deferred.handle()).err(), Some(AccessError::Gone));
        assert_eq!(new.object(&root).err(), Some(AccessError::Gone));
        assert_eq!(new.finish_spawning(deferred), Err(SpawnError::OtherWorld));
        drop(new);
        assert_eq!(alive(), left);
    }
}
