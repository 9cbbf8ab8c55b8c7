//! Hand-written impls whose list of component types does not match their components.
//!
//! Only code that is compiled for each class reads the list. The shared copy ignores it, so each
//! test has a result for both.

use std::cell::Cell;

use lifecycle_core::__private::{
    ActorKind, Class, ComponentField, ComponentTypeVisitor, ComponentVisitor, actor_class,
    component_field,
};
use lifecycle_core::DeclaredComponent;
use lifecycle_core::prelude::*;

use crate::dishonest::always_survives;
use crate::support::{Canary, Cog, Spring, alive, panics, playing, spawn};

/// One more than a row keeps in the store itself.
const COGS: usize = 17;

#[derive(Clone, Copy, Debug)]
enum List {
    True,
    Empty,
    SwappedTypes,
    SwappedOrder,
    Endless,
    Twice,
    PanicsMidway,
    /// Another of the above on each call.
    Shifting,
}

thread_local! {
    static LIST: Cell<List> = const { Cell::new(List::True) };
    static READS: Cell<usize> = const { Cell::new(0) };
}

fn tell<V: ComponentTypeVisitor>(list: List, visitor: &mut V) {
    match list {
        List::True if V::REVERSE => tell_two::<Spring, Cog>(visitor, 1, COGS),
        List::True => tell_two::<Cog, Spring>(visitor, COGS, 1),
        List::Empty => {}
        List::SwappedTypes => tell_two::<Spring, Cog>(visitor, COGS, 1),
        List::SwappedOrder => tell_two::<Spring, Cog>(visitor, 1, COGS),
        List::Endless => tell_two::<Cog, Spring>(visitor, usize::MAX, usize::MAX),
        List::Twice => (0..2).for_each(|_| tell(List::True, visitor)),
        List::PanicsMidway => {
            visitor.visit::<Cog>(3);
            panic!("in the list");
        }
        List::Shifting => tell(LIES[READS.get() % LIES.len()], visitor),
    }
}

fn tell_two<A: Component, B: Component>(
    visitor: &mut impl ComponentTypeVisitor,
    a_count: usize,
    b_count: usize,
) {
    visitor.visit::<A>(a_count);
    visitor.visit::<B>(b_count);
}

const LIES: [List; 6] = [
    List::Empty,
    List::SwappedTypes,
    List::SwappedOrder,
    List::Endless,
    List::Twice,
    List::PanicsMidway,
];

const FIELDS: &[DeclaredComponent] = &[
    component_field("cogs", "", <[Cog; COGS]>::UNNAMED),
    component_field("spring", "", Spring::UNNAMED),
];

/// Hands out its components honestly, says that there are `COUNT`, and lists them as `LIST` says.
#[derive(Default)]
struct Lister<const LISTS: bool, const COUNT: usize = { COGS + 1 }> {
    cogs: [Cog; COGS],
    spring: Spring,
}

impl<const LISTS: bool, const COUNT: usize> Reflect for Lister<LISTS, COUNT> {
    type __Kind = ActorKind;
    const CLASS: &'static Class = &actor_class::<Self>("Lister").components(FIELDS).build();
}

impl<const LISTS: bool, const COUNT: usize> ActorHooks for Lister<LISTS, COUNT> {
    // With the default `tick`, the first frame would leave the class's loop before the components.
    fn tick(&mut self, _: &mut ActorContext<Self>, _: f32) {}
}

impl<const LISTS: bool, const COUNT: usize> Actor for Lister<LISTS, COUNT> {
    const __COMPONENTS: usize = COUNT;
    const __LISTS_COMPONENT_TYPES: bool = LISTS;

    fn __visit_components<'a, V: ComponentVisitor<'a>>(&'a mut self, visitor: &mut V) {
        visitor.visit(&mut self.cogs);
        visitor.visit(&mut self.spring);
    }

    fn __visit_component_types<V: ComponentTypeVisitor>(visitor: &mut V) {
        READS.set(READS.get() + 1);
        tell(LIST.get(), visitor);
    }
}

/// The indices of the components that tick in one frame with this list, each as often as it does.
fn ticked<const LISTS: bool>(list: List) -> Vec<usize> {
    let mut world = playing();
    let lister = spawn::<Lister<LISTS>>(&mut world);
    LIST.set(list);
    panics(|| world.tick(0.1));
    LIST.set(List::True);
    let Lister { cogs, spring } = world.get(lister).unwrap();
    let ticks = cogs.iter().map(|cog| cog.ticks).chain([spring.ticks]);
    let indices = ticks
        .enumerate()
        .flat_map(|(index, ticks)| std::iter::repeat_n(index, ticks as usize));
    indices.collect()
}

#[test]
fn a_component_that_is_listed_as_another_type_is_passed_over() {
    let seen = LIES.map(ticked::<true>);
    let all = 0..COGS + 1;
    let expected = if READS.get() > 0 {
        [0..0, 0..0, 1..COGS, 0..COGS, all, 0..3]
    } else {
        LIES.map(|_| all.clone())
    };
    assert_eq!((seen, alive()), (expected.map(Vec::from_iter), 0));
}

#[test]
fn a_list_that_is_not_announced_is_never_read() {
    let seen = LIES.map(ticked::<false>);
    let expected = LIES.map(|_| Vec::from_iter(0..COGS + 1));
    assert_eq!((seen, READS.get(), alive()), (expected, 0, 0));
}

#[test]
fn a_wrong_list_does_no_harm_on_any_way_in_or_out() {
    for list in LIES.into_iter().chain([List::Shifting]) {
        LIST.set(list);
        always_survives::<Lister<true>>();
    }
}

#[test]
fn a_list_beside_a_wrong_count_does_no_harm() {
    LIST.set(List::Endless);
    always_survives::<Lister<true, 1>>();
    always_survives::<Lister<true, 2>>();
    always_survives::<Lister<true, 70>>();
}

/// Its components are on the heap. Each time that it is asked, it frees them and makes another
/// number of them, so an entry that is left over from an earlier row dangles.
#[derive(Default)]
struct Moulter {
    visits: usize,
    cogs: Vec<Cog>,
    springs: Vec<Spring>,
}

impl Reflect for Moulter {
    type __Kind = ActorKind;
    const CLASS: &'static Class = &actor_class::<Self>("Moulter").components(FIELDS).build();
}

impl ActorHooks for Moulter {
    fn tick(&mut self, ctx: &mut ActorContext<Self>, _: f32) {
        for _ in 0..7 {
            _ = ctx.call_own(self, |cog: &mut Cog, ctx| {
                *cog = Cog::default();
                _ = ctx.sibling_mut().map(std::mem::take::<Spring>);
                _ = ctx.call_sibling(|spring: &mut Spring, _| *spring = Spring::default());
            });
        }
    }
}

impl Actor for Moulter {
    const __COMPONENTS: usize = COGS + 1;
    const __LISTS_COMPONENT_TYPES: bool = true;

    fn __visit_components<'a, V: ComponentVisitor<'a>>(&'a mut self, visitor: &mut V) {
        const COUNTS: [(usize, usize); 7] =
            [(17, 1), (1, 0), (40, 3), (0, 0), (15, 1), (0, 18), (16, 1)];
        let (cogs, springs) = COUNTS[self.visits % COUNTS.len()];
        self.visits += 1;
        self.cogs = (0..cogs).map(|_| Cog::default()).collect();
        self.springs = (0..springs).map(|_| Spring::default()).collect();
        self.cogs.iter_mut().for_each(|it| visitor.visit(it));
        self.springs.iter_mut().for_each(|it| visitor.visit(it));
    }

    fn __visit_component_types<V: ComponentTypeVisitor>(visitor: &mut V) {
        tell(List::True, visitor);
    }
}

#[test]
fn components_that_move_and_change_in_number_between_rows_do_no_harm() {
    always_survives::<Moulter>();
}

/// Panics in every tick if it is armed. Otherwise it replaces the first other fuse.
#[derive(Component, Default)]
struct Fuse {
    is_armed: bool,
    neighbour: Option<Result<(), AccessError>>,
    canary: Canary,
}

impl ComponentHooks for Fuse {
    fn tick(&mut self, ctx: &mut ComponentContext<Self>, _: f32) {
        assert!(!self.is_armed);
        let other = ctx.sibling_mut::<Self>();
        self.neighbour = Some(other.map(|it| it.canary = Canary::default()));
    }
}

/// Catches the panics of its components' hooks, which unwind through its list, and goes on.
#[derive(Default)]
struct Catcher([Fuse; 2]);

impl Reflect for Catcher {
    type __Kind = ActorKind;
    const CLASS: &'static Class = &actor_class::<Self>("Catcher")
        .components(const { &[component_field("fuses", "", <[Fuse; 2]>::UNNAMED)] })
        .build();
}

impl ActorHooks for Catcher {
    fn tick(&mut self, _: &mut ActorContext<Self>, _: f32) {}
}

impl Actor for Catcher {
    const __COMPONENTS: usize = 2;
    const __LISTS_COMPONENT_TYPES: bool = true;

    fn __visit_components<'a, V: ComponentVisitor<'a>>(&'a mut self, visitor: &mut V) {
        visitor.visit(&mut self.0);
    }

    fn __visit_component_types<V: ComponentTypeVisitor>(visitor: &mut V) {
        READS.set(READS.get() + 1);
        (0..3).for_each(|_| _ = panics(|| visitor.visit::<Fuse>(1)));
    }
}

#[test]
fn a_list_that_catches_the_panic_of_a_hook_leaves_it_busy_for_that_row_only() {
    let mut world = playing();
    let catcher = spawn::<Catcher>(&mut world);
    let frames = [true, false].map(|is_armed| {
        world.get_mut(catcher).unwrap().0[0].is_armed = is_armed;
        let panicked = panics(|| world.tick(0.1));
        (panicked, world.get(catcher).unwrap().0[1].neighbour)
    });
    let armed_frame = if READS.get() > 0 {
        (false, Some(Err(AccessError::Busy)))
    } else {
        (true, None)
    };
    drop(world);
    assert_eq!((frames, alive()), ([armed_frame, (false, Some(Ok(())))], 0));
}
