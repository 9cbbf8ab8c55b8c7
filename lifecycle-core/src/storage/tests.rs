//! What a careless caller inside the crate can and cannot do.

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use super::arena::Arena;
use super::{Erase, LANES, Lease, Miss, Store, Stretch, WorldId};

type Value = dyn Any + Send;

impl<T: Any + Send> Erase<T> for Value {
    fn erase(value: &T) -> &Self {
        value
    }
    fn erase_mut(value: &mut T) -> &mut Self {
        value
    }
}

/// A store whose pool 0 has each number below `count` in the slot of that number.
fn numbers(count: u32) -> Box<Store<(), Value>> {
    let mut store = Store::boxed(WorldId::unique(), ());
    let pool = store.add_pool::<u32>();
    (0..count).for_each(|number| assert_eq!(store.insert(pool, number), number));
    store
}

fn panics<R>(code: impl FnOnce() -> R) -> bool {
    catch_unwind(AssertUnwindSafe(code)).is_err()
}

fn first_block(lanes: u64) -> Stretch {
    Stretch {
        block: 0,
        lanes,
        more: 0,
    }
}

#[test]
fn a_slot_is_used_up_to_its_last_generation_and_then_never_again() {
    let mut arena = Arena::<Value>::new(WorldId::unique());
    let pool = arena.add_pool::<u8>();
    let slot = arena.insert(pool, 1_u8);
    let first = arena.key(slot);
    arena.age(slot, u32::MAX - 1);
    let last_but_one = arena.key(slot);
    arena.remove(slot).unwrap();
    assert_eq!(arena.insert(pool, 2_u8), slot);
    let last = arena.key(slot);
    let keys = [first, last_but_one, last];
    assert_eq!(keys.map(|key| arena.resolve(key)), [None, None, Some(slot)]);
    arena.remove(slot).unwrap();

    assert!((0..200).all(|_| arena.insert(pool, 3_u8) != slot));
    assert_eq!(keys.map(|key| arena.resolve(key)), [None; 3]);
    assert_eq!(keys.map(|key| arena.locate(key)), [None; 3]);
}

#[test]
fn a_full_block_of_spent_slots_offers_only_the_one_that_is_not() {
    let mut arena = Arena::<Value>::new(WorldId::unique());
    let pool = arena.add_pool::<u8>();
    let slots: Vec<_> = (0..LANES).map(|_| arena.insert(pool, 0_u8)).collect();
    for slot in slots {
        if slot != 40 {
            arena.age(slot, u32::MAX);
        }
        arena.remove(slot).unwrap();
    }
    assert_eq!([0_u8; 3].map(|it| arena.insert(pool, it)), [40, 64, 65]);
}

#[test]
fn a_value_is_reached_only_as_its_own_type() {
    let mut store = numbers(1);
    assert_eq!(store.arena().get::<u32>(0), Ok(&0));
    assert_eq!(store.arena().get::<f32>(0), Err(Miss::Gone));
    assert_eq!(store.arena().get::<u32>(1), Err(Miss::Gone));
    assert_eq!(store.arena().get::<u32>(u32::MAX), Err(Miss::Gone));
    assert!(panics(|| store.insert(0, 1.0_f32)));
    assert!(panics(
        || store.sweep(first_block(1), |_: &mut f32, _, _| true)
    ));
    assert_eq!(store.insert(0, 1_u32), 1);
}

#[test]
fn a_lent_value_is_out_of_reach_and_stays_put_while_its_pool_grows() {
    let mut store = numbers(2);
    let swept = store.lend(0, |value, store| {
        assert_eq!(store.get_mut::<u32>(0), Err(Miss::Busy));
        assert_eq!(store.get_array_mut::<u32, 2>([1, 0]), Err(Miss::Busy));
        assert_eq!(store.get_pair_mut::<u32, u32>(1, 0), Err(Miss::Busy));
        assert_eq!(store.lend(0, |_, _| ()), Err(Miss::Busy));
        assert_eq!(store.remove(0), Err(Miss::Busy));
        let mut swept = Vec::new();
        store.sweep(first_block(u64::MAX), |_: &mut u32, slot, _| {
            swept.push(slot);
            true
        });
        (0..1000_u32).for_each(|number| _ = store.insert(0, number));
        *value.downcast_mut().unwrap() = 7_u32;
        swept
    });
    assert_eq!((swept, store.arena().get(0)), (Ok(vec![1]), Ok(&7_u32)));
}

#[test]
fn a_sweep_keeps_its_loan_through_a_refused_sweep_and_removes_nothing() {
    let mut store = numbers(2);
    assert!(
        store.sweep(first_block(u64::MAX), |_: &mut u32, slot, store| {
            assert!(panics(
                || store.sweep(first_block(3), |_: &mut u32, _, _| true)
            ));
            assert_eq!(store.get_mut::<u32>(slot), Err(Miss::Busy));
            assert_eq!([0, 1].map(|it| store.remove(it)), [Err(Miss::Busy); 2]);
            true
        })
    );
    assert_eq!([0, 1].map(|it| store.remove(it)), [Ok(()); 2]);
}

#[test]
fn a_panic_ends_every_loan_and_clears_the_shelf() {
    let mut store = numbers(2);
    assert!(panics(|| store.sweep(
        first_block(1),
        |_: &mut u32, _, store| {
            _ = store.lend(1, |value, store| {
                let scope =
                    |store: &mut Store<_, _>| store.lend_shelved(1, 0, |_, _| panic!("lent"));
                _ = store.shelve(1, |part| part(value), scope);
            });
            true
        }
    )));
    let mut local = 0_u32;
    assert!(panics(|| {
        let local: &mut Value = &mut local;
        store.shelve(
            1,
            move |part| {
                part(local);
                panic!("half set out")
            },
            |_| (),
        );
    }));

    assert!(!store.shelf().holds(1) && store.shelf().parts.is_empty());
    assert_eq!([0, 1].map(|it| store.remove(it)), [Ok(()); 2]);
}

#[test]
fn every_value_is_dropped_once_though_each_drop_panics_during_a_panic() {
    struct Bomb(#[expect(dead_code, reason = "held to be counted")] Arc<()>);
    impl Drop for Bomb {
        fn drop(&mut self) {
            panic!("dropped");
        }
    }
    let alive = Arc::new(());
    let mut store = numbers(0);
    let pool = store.add_pool::<Bomb>();
    let [slot, ..] = [(); 3].map(|()| store.insert(pool, Bomb(alive.clone())));
    assert!(panics(|| store.remove(slot)));
    assert_eq!(store.remove(slot), Err(Miss::Gone));
    assert!(panics(move || {
        let _store = store;
        panic!("first")
    }));
    assert_eq!(Arc::strong_count(&alive), 1);
}

#[test]
fn a_stretch_of_several_blocks_is_refused_unless_it_is_dense() {
    // The chunks have 1, 1, 2 and 4 blocks.
    let mut store = numbers(8 * 64);
    let sweep = |store: &mut Store<(), Value>, block, more| {
        let (stretch, mut seen) = (
            Stretch {
                block,
                lanes: u64::MAX,
                more,
            },
            Vec::new(),
        );
        store.sweep(stretch, |value: &mut u32, slot, _| {
            seen.push((*value, slot));
            true
        });
        seen
    };
    assert!(
        sweep(&mut store, 5, 2)
            .into_iter()
            .eq((320..512).zip(320..))
    );
    assert!(panics(|| sweep(&mut store, 3, 1)), "across two chunks");
    assert!(panics(|| sweep(&mut store, 5, 3)), "past the end");
    assert_eq!(
        store.lend(400, |_, store| panics(|| sweep(store, 5, 1))),
        Ok(true)
    );
    assert_eq!(store.remove(400), Ok(()));
    assert!(panics(|| sweep(&mut store, 5, 1)), "over a vacant slot");
}

#[test]
fn a_lease_finds_its_value_afresh_for_each_loan() {
    let mut store = numbers(2);
    assert_eq!(
        Lease::<_, _, f32>::new(&mut store, 0).take(),
        Err(Miss::Gone)
    );
    let mut lease = Lease::<_, _, u32>::new(&mut store, 1);
    assert!(lease.parts().is_none());
    assert_eq!([lease.take(), lease.take()], [Ok(()), Err(Miss::Busy)]);
    let (value, store) = lease.parts().unwrap();
    assert_eq!((*value, store.remove(1)), (1, Err(Miss::Busy)));
    lease.give_back();
    assert_eq!(lease.store().remove(1), Ok(()));
    assert_eq!(lease.take(), Err(Miss::Gone));
    assert!(lease.parts().is_none());
}
