//! Ending a loan both on return and on unwinding, at no cost to the code that does not unwind.

/// Runs `body`, and then `end`, also if `body` panics.
#[inline(always)]
pub(super) fn finally<T: ?Sized, R>(
    store: &mut T,
    body: impl FnOnce(&mut T) -> R,
    end: impl FnOnce(&mut T) + Copy,
) -> R {
    let result = on_panic(store, body, end);
    end(store);
    result
}

/// Runs `body`, and `end` only if `body` panics.
///
/// With a plain drop guard, the compiler calls the guard's drop from the unwinding path. It then has
/// to keep the guard in memory, and can no longer tell which pointers lead into `store`.
#[inline(always)]
pub(super) fn on_panic<T: ?Sized, R>(
    store: &mut T,
    body: impl FnOnce(&mut T) -> R,
    end: impl FnOnce(&mut T) + Copy,
) -> R {
    let guard = Guard { store, end };
    let result = body(guard.store);
    std::mem::forget(guard);
    result
}

struct Guard<'a, T: ?Sized, F: FnOnce(&mut T) + Copy> {
    store: &'a mut T,
    end: F,
}

impl<T: ?Sized, F: FnOnce(&mut T) + Copy> Drop for Guard<'_, T, F> {
    /// Small enough to be inlined even where it is cold.
    #[inline(always)]
    fn drop(&mut self) {
        #[cold]
        #[inline(never)]
        fn unwinding<T: ?Sized>(store: &mut T, end: impl FnOnce(&mut T)) {
            end(store);
        }
        unwinding(self.store, self.end);
    }
}
