//! Code that runs hooks is written once, and compiled in two ways.
//!
//! With [`AsType`] it is compiled for one actor class, and each hook is a direct call that can be
//! inlined. With [`AsErased`] one copy serves every class through `dyn Instance`.

use crate::stage::class::{
    Actor, Component, ComponentField, ComponentTypeVisitor, ComponentVisitor, Instance,
};
use crate::stage::{Core, State};
use crate::storage::{AsErased, AsType, OpenRow, Slot, View};

/// Something to do with each declared component of an actor.
pub(crate) trait ComponentAction {
    /// Whether the last component comes first.
    const REVERSE: bool;

    /// Whether the component at `index` is to be lent to [`run`](Self::run).
    fn wants(&mut self, index: usize, core: &Core) -> bool;

    /// Acts on the declared component at `index`.
    fn run<C: Instance + ?Sized>(&mut self, index: usize, component: &mut C, core: &mut Core);
}

/// A way to see an actor, with the means to go through its declared components.
pub(crate) trait ActorView: View<dyn Instance, Value: Instance> {
    /// Lends each declared component in turn, with its siblings within reach. `actor` is the one in
    /// `slot`, and no row of siblings is open.
    fn each_declared(
        actor: &mut Self::Value,
        slot: Slot,
        core: &mut Core,
        action: &mut impl ComponentAction,
    );
}

impl ActorView for AsErased {
    fn each_declared(
        actor: &mut dyn Instance,
        slot: Slot,
        core: &mut Core,
        action: &mut impl ComponentAction,
    ) {
        let count = core.state.actors.layout(slot).declared.len();
        if count > 0 {
            core.borrow_siblings(
                slot,
                |row| actor.put_components(row),
                |row| Lender::new(row, action, count).lend::<Self>(count),
            );
        }
    }
}

impl<T: Actor> ActorView for AsType<T> {
    #[inline(always)]
    fn each_declared(
        actor: &mut T,
        slot: Slot,
        core: &mut Core,
        action: &mut impl ComponentAction,
    ) {
        if const { T::__COMPONENTS == 1 } {
            actor.__visit_components(&mut OnlyComponent { core, action });
        } else if const { T::__COMPONENTS > 1 } {
            core.borrow_siblings(
                slot,
                #[inline(always)]
                |row| actor.__visit_components(row),
                #[inline(always)]
                |row| T::__visit_component_types(&mut Lender::new(row, action, T::__COMPONENTS)),
            );
        }
    }
}

/// Lends the components of the open row, one after the other.
struct Lender<'a, 's, A> {
    row: &'a mut OpenRow<'s, State, dyn Instance>,
    action: &'a mut A,
    count: usize,
    done: usize,
}

impl<'a, 's, A: ComponentAction> Lender<'a, 's, A> {
    #[inline(always)]
    fn new(row: &'a mut OpenRow<'s, State, dyn Instance>, action: &'a mut A, count: usize) -> Self {
        Self {
            row,
            action,
            count,
            done: 0,
        }
    }

    /// Lends the next `how_many`. One that `V` does not accept is passed over: only a hand-written
    /// impl can name the wrong type.
    #[inline(always)]
    fn lend<V: View<dyn Instance, Value: Instance>>(&mut self, how_many: usize) {
        for _ in 0..how_many.min(self.count - self.done) {
            let index = if A::REVERSE {
                self.count - 1 - self.done
            } else {
                self.done
            };
            self.done += 1;
            if self.action.wants(index, self.row.store()) {
                _ = self.row.lend::<V, _>(
                    index,
                    #[inline(always)]
                    |component, core| self.action.run(index, component, core),
                );
            }
        }
    }
}

impl<A: ComponentAction> ComponentTypeVisitor for Lender<'_, '_, A> {
    const REVERSE: bool = A::REVERSE;

    #[inline(always)]
    fn visit<C: Component>(&mut self, count: usize) {
        self.lend::<AsType<C>>(count);
    }
}

/// Runs the action on an actor's only declared component. A component without declared siblings
/// needs no row.
struct OnlyComponent<'a, A> {
    core: &'a mut Core,
    action: &'a mut A,
}

impl<'a, A: ComponentAction> ComponentVisitor<'a> for OnlyComponent<'_, A> {
    #[inline(always)]
    fn visit<F: ComponentField>(&mut self, field: &'a mut F) {
        if let [component] = field.elements_mut()
            && self.action.wants(0, self.core)
        {
            self.action.run(0, component, self.core);
        }
    }
}
