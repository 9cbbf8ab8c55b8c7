//! What a careless caller inside the crate can and cannot do.

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use super::arena::Arena;
use super::{
    AsErased, AsType, BlockIndex, Erase, LANES, Miss, OpenRow, PoolIndex, Slot, SlotRun, Store,
    TableIndex, WorldId,
};

type Value = dyn Any + Send;
type Numbers = Store<(), Value>;

impl<T: Any + Send> Erase<T> for Value {
    fn erase(value: &T) -> &Self {
        value
    }

    fn erase_mut(value: &mut T) -> &mut Self {
        value
    }
}

/// A store whose pool 0 has each number below `count` in the slot of that number.
fn numbers(count: u32) -> Box<Numbers> {
    let mut store = Store::boxed(WorldId::unique(), ());
    let pool = store.add_pool::<u32>();
    (0..count).for_each(|number| assert_eq!(store.insert(pool, number), slot_at(number)));
    store
}

fn first_pool() -> PoolIndex {
    PoolIndex::from_number(0)
}

fn slot_at(number: u32) -> Slot {
    Slot::from_number(number)
}

fn panics<R>(code: impl FnOnce() -> R) -> bool {
    catch_unwind(AssertUnwindSafe(code)).is_err()
}

fn first_block(lanes: u64) -> SlotRun {
    SlotRun {
        block: BlockIndex::from_number(0),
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
    arena.remove::<AsErased>(slot).unwrap();
    assert_eq!(arena.insert(pool, 2_u8), slot);
    let last = arena.key(slot);
    let keys = [first, last_but_one, last];
    assert_eq!(keys.map(|key| arena.resolve(key)), [None, None, Some(slot)]);
    arena.remove::<AsErased>(slot).unwrap();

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
        if slot != slot_at(40) {
            arena.age(slot, u32::MAX);
        }
        arena.remove::<AsErased>(slot).unwrap();
    }
    assert_eq!(
        [0_u8; 3].map(|it| arena.insert(pool, it)),
        [40, 64, 65].map(slot_at)
    );
}

#[test]
fn a_value_is_reached_only_as_its_own_type() {
    let mut store = numbers(1);
    assert_eq!(store.arena().get::<u32>(slot_at(0)), Ok(&0));
    assert_eq!(store.arena().get::<f32>(slot_at(0)), Err(Miss::Gone));
    assert_eq!(store.arena().get::<u32>(slot_at(1)), Err(Miss::Gone));
    assert_eq!(store.arena().get::<u32>(slot_at(u32::MAX)), Err(Miss::Gone));
    assert!(panics(|| store.insert(first_pool(), 1.0_f32)));
    assert!(panics(|| store.sweep::<AsType<f32>, false>(
        first_block(1),
        |_: &mut f32, _, _| true
    )));
    assert_eq!(store.insert(first_pool(), 1_u32), slot_at(1));
}

#[test]
fn a_lent_value_is_out_of_reach_and_stays_put_while_its_pool_grows() {
    let mut store = numbers(2);
    let swept = store.lend::<AsErased, _>(slot_at(0), |value, store| {
        assert_eq!(store.get_mut::<u32>(slot_at(0)), Err(Miss::Busy));
        assert_eq!(
            store.get_array_mut::<u32, 2>([1, 0].map(slot_at)),
            Err(Miss::Busy)
        );
        assert_eq!(
            store.get_pair_mut::<u32, u32>(slot_at(1), slot_at(0)),
            Err(Miss::Busy)
        );
        assert_eq!(
            store.lend::<AsErased, _>(slot_at(0), |_, _| ()),
            Err(Miss::Busy)
        );
        assert_eq!(store.remove::<AsErased>(slot_at(0)), Err(Miss::Busy));
        let mut swept = Vec::new();
        store.sweep::<AsType<u32>, false>(first_block(u64::MAX), |_: &mut u32, slot, _| {
            swept.push(slot);
            true
        });
        (0..1000_u32).for_each(|number| _ = store.insert(first_pool(), number));
        *value.downcast_mut().unwrap() = 7_u32;
        swept
    });
    assert_eq!(
        (swept, store.arena().get(slot_at(0))),
        (Ok(vec![1]), Ok(&7_u32))
    );
}

#[test]
fn a_sweep_keeps_its_loan_through_a_refused_sweep_and_removes_nothing() {
    let mut store = numbers(2);
    assert!(store.sweep::<AsType<u32>, false>(
        first_block(u64::MAX),
        |_: &mut u32, slot, store| {
            assert!(panics(|| store.sweep::<AsType<u32>, false>(
                first_block(3),
                |_: &mut u32, _, _| true
            )));
            assert_eq!(store.get_mut::<u32>(slot_at(slot as u32)), Err(Miss::Busy));
            assert_eq!(
                [0, 1].map(|it| store.remove::<AsErased>(slot_at(it))),
                [Err(Miss::Busy); 2]
            );
            true
        }
    ));
    assert_eq!(
        [0, 1].map(|it| store.remove::<AsErased>(slot_at(it))),
        [Ok(()); 2]
    );
}

#[test]
fn a_panic_ends_every_loan_and_closes_every_row() {
    let mut store = numbers(2);
    let lend_and_panic = |store: &mut Numbers| {
        _ = store.lend_sibling::<AsErased, _>(slot_at(1), 0, |_, store| {
            with_row(store, slot_at(7), &mut [0; 40], |_| panic!("lent"));
        });
    };
    assert!(panics(|| store.sweep::<AsType<u32>, false>(
        first_block(1),
        |_, _, store| {
            _ = store.lend::<AsType<u32>, _>(slot_at(1), |value, store| {
                with_row(
                    store,
                    slot_at(1),
                    std::slice::from_mut(value),
                    lend_and_panic,
                );
            });
            true
        }
    )));
    let mut locals = [0_u32; 20];
    assert!(panics(|| store.borrow_siblings(
        slot_at(1),
        |row| {
            locals.iter_mut().for_each(|local| row.put(local));
            panic!("half filled")
        },
        |_| (),
    )));

    let siblings = store.siblings();
    assert_eq!(
        [
            siblings.holds(slot_at(1)),
            siblings.holds(slot_at(7)),
            siblings.has_open_row()
        ],
        [false; 3]
    );
    assert_eq!(
        [0, 1].map(|it| store.remove::<AsErased>(slot_at(it))),
        [Ok(()); 2]
    );
}

fn with_row<R>(
    store: &mut Numbers,
    owner: Slot,
    values: &mut [u32],
    scope: impl FnOnce(&mut Numbers) -> R,
) -> R {
    store.suspend_siblings(|store| with_open_row(store, owner, values, |row| scope(row.store())))
}

fn with_open_row<R>(
    store: &mut Numbers,
    owner: Slot,
    values: &mut [u32],
    scope: impl FnOnce(&mut OpenRow<'_, (), Value>) -> R,
) -> R {
    store.borrow_siblings(
        owner,
        |row| values.iter_mut().for_each(|it| row.put(it)),
        scope,
    )
}

/// What each index of a row gives, up to the first that is gone.
fn read_row(store: &Numbers, owner: Slot) -> Vec<Result<u32, Miss>> {
    let read = |index| Ok(*store.siblings().get(owner, index)?.downcast_ref().unwrap());
    (0..)
        .map(read)
        .take_while(|it| *it != Err(Miss::Gone))
        .collect()
}

#[test]
fn rows_of_any_length_keep_their_values_and_loans_while_they_are_suspended() {
    let expected = |values: std::ops::Range<u32>, lent| -> Vec<_> {
        let read = |value| {
            if value == lent {
                Err(Miss::Busy)
            } else {
                Ok(value)
            }
        };
        values.map(read).collect()
    };
    let lengths = [1, 2, 15, 16, 17, 40];
    for (outer_len, inner_len) in lengths.into_iter().flat_map(|a| lengths.map(|b| (a, b))) {
        let mut store = numbers(0);
        let mut outer: Vec<_> = (0..outer_len).collect();
        let mut inner: Vec<_> = (100..100 + inner_len).collect();
        let last = outer_len - 1;
        with_row(&mut store, slot_at(1), &mut outer, |store| {
            with_row(store, slot_at(2), &mut inner, |store| {
                let lent = store.lend_sibling::<AsType<u32>, _>(
                    slot_at(1),
                    last as usize,
                    |value, store| {
                        *value += 1000;
                        with_row(store, slot_at(3), &mut [0; 20], |store| {
                            (read_row(store, slot_at(1)), read_row(store, slot_at(2)))
                        })
                    },
                );
                let rows = (
                    expected(0..outer_len, last),
                    expected(100..100 + inner_len, 0),
                );
                assert_eq!(lent, Ok(rows));
            });
            assert_eq!(read_row(store, slot_at(1)).last(), Some(&Ok(last + 1000)));
            assert!(!store.siblings().holds(slot_at(2)));
        });
        assert_eq!(outer.last(), Some(&(last + 1000)));
    }
}

#[test]
fn a_sibling_is_lent_once_and_only_as_its_own_type() {
    let mut store = numbers(0);
    let mut values: Vec<_> = (5..25).collect();
    with_open_row(&mut store, slot_at(1), &mut values, |row| {
        let siblings = row.store().siblings();
        assert_eq!(
            [1, 2].map(|owner| siblings.find::<u32>(slot_at(owner))),
            [Some(&5), None]
        );
        assert_eq!(siblings.find::<f32>(slot_at(1)), None);
        assert_eq!(row.lend::<AsErased, _>(20, |_, _| ()), Err(Miss::Gone));
        for index in [0, 15, 16, 19] {
            assert_eq!(
                row.lend::<AsType<f32>, _>(index, |_, _| ()),
                Err(Miss::Gone)
            );
            let seen = row.lend::<AsType<u32>, _>(index, |value, store| {
                assert_eq!(
                    store.find_sibling_mut::<u32>(slot_at(1)).is_err(),
                    index == 0
                );
                assert_eq!(store.sibling_mut(slot_at(1), index).err(), Some(Miss::Busy));
                assert!(panics(|| store.borrow_siblings(slot_at(2), |_| (), |_| ())));
                (
                    *value,
                    store.lend_sibling::<AsErased, _>(slot_at(1), index, |_, _| ()),
                )
            });
            assert_eq!(seen, Ok((index as u32 + 5, Err(Miss::Busy))));
        }
    });
    assert_eq!(store.siblings().find::<u32>(slot_at(1)), None);
    with_open_row(&mut store, slot_at(1), &mut [5], |row| {
        assert_eq!(row.lend::<AsErased, _>(1, |_, _| ()), Err(Miss::Gone));
    });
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
    assert!(panics(|| store.remove::<AsErased>(slot)));
    assert_eq!(store.remove::<AsErased>(slot), Err(Miss::Gone));
    assert!(panics(move || {
        let _store = store;
        panic!("first")
    }));
    assert_eq!(Arc::strong_count(&alive), 1);
}

#[test]
fn a_run_of_several_blocks_is_refused_unless_it_is_dense() {
    // The chunks have 1, 1, 2 and 4 blocks.
    let mut store = numbers(8 * 64);
    let sweep = |store: &mut Numbers, block, more| {
        let (run, mut seen) = (
            SlotRun {
                block: BlockIndex::from_number(block),
                lanes: u64::MAX,
                more,
            },
            Vec::new(),
        );
        store.sweep::<AsType<u32>, true>(run, |value: &mut u32, lane, _| {
            seen.push((*value, run.span().start.number() + lane as u32));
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
        store.lend::<AsErased, _>(slot_at(400), |_, store| panics(|| sweep(store, 5, 1))),
        Ok(true)
    );
    assert_eq!(store.remove::<AsErased>(slot_at(400)), Ok(()));
    assert!(panics(|| sweep(&mut store, 5, 1)), "over a vacant slot");
}

#[test]
fn a_value_is_lent_once_and_only_as_its_own_type() {
    let mut store = numbers(2);
    assert_eq!(
        store.lend::<AsType<f32>, _>(slot_at(0), |_, _| ()),
        Err(Miss::Gone)
    );
    let seen = store.lend::<AsType<u32>, _>(slot_at(1), |value, store| {
        (
            *value,
            store.lend::<AsType<u32>, _>(slot_at(1), |_, _| ()),
            store.remove::<AsErased>(slot_at(1)),
        )
    });
    assert_eq!(seen, Ok((1, Err(Miss::Busy), Err(Miss::Busy))));
    assert_eq!(store.remove::<AsErased>(slot_at(1)), Ok(()));
    assert_eq!(
        store.lend::<AsType<u32>, _>(slot_at(1), |_, _| ()),
        Err(Miss::Gone)
    );
}
