//! Hand-written impls that lie. Each may get a panic or a fault. None may abort, keep a value from
//! being dropped once, or have one used as another type.

use lifecycle_core::__private::{
    ActorKind, Class, ComponentField, ComponentKind, ComponentSlice, ComponentVisitor,
    PropertySpec, PropertyValue, actor_class, component_field,
};
use lifecycle_core::DeclaredComponent;
use lifecycle_core::prelude::*;

use crate::support::{Canary, Clock, Cog, Note, Spring, alive, panics, spawn};

const OWN_TABLE: u8 = 0;
const TABLE_OF_AN_ACTOR: u8 = 1;
const TABLE_OF_AN_OBJECT: u8 = 2;
const SHIFTING_PARTS: u8 = 3;
const PANICKING_ACCESSORS: u8 = 4;
const PANICKING_TABLE: u8 = 5;
const ENDLESS_TABLE: u8 = 6;

/// An actor with three components, which says that it has `COUNT` and tells `LIE`.
#[derive(Default)]
struct Liar<const LIE: u8, const COUNT: usize> {
    canary: Canary,
    visits: usize,
    number: u32,
    cogs: Cogs,
    spring: Spring,
    impostor: Impostor,
}

/// Says that it is one component, and is none, one or two.
#[derive(Default)]
struct Cogs([Cog; 2], usize);

impl ComponentField for Cogs {
    type Element = Cog;
    const ARRAY_LEN: Option<usize> = None;
    const COUNT: usize = 1;

    fn elements(&self) -> &[Cog] {
        &self.0[self.1 % 3..]
    }
    fn elements_mut(&mut self) -> &mut [Cog] {
        &mut self.0[self.1 % 3..]
    }
}

/// A component with the table of an actor.
#[derive(Default)]
struct Impostor(Canary);

impl Reflect for Impostor {
    type __Kind = ComponentKind;
    const CLASS: &'static Class = Clock::CLASS;
}
impl Component for Impostor {}
impl ComponentHooks for Impostor {
    fn tick(&mut self, _: &mut ComponentContext<Self>, _: f32) {
        self.0 = Canary::default();
    }
}

const FIELDS: &[DeclaredComponent] = &[
    component_field("cogs", "", Cogs::UNNAMED),
    component_field("spring", "", Spring::UNNAMED),
    component_field("impostor", "", Impostor::UNNAMED),
];
const ENDLESS: &[DeclaredComponent] = &[component_field("cogs", "", <[Cog; 1 << 16]>::UNNAMED)];
const AFTER: &[fn() -> &'static Class] = &[|| panic!("in the table")];

impl<const LIE: u8, const COUNT: usize> Reflect for Liar<LIE, COUNT> {
    type __Kind = ActorKind;
    const CLASS: &'static Class = match LIE {
        TABLE_OF_AN_ACTOR => Clock::CLASS,
        TABLE_OF_AN_OBJECT => Note::CLASS,
        _ => &actor_class::<Self>("Liar")
            .properties(const { &[PropertySpec::new("number", "u32").build()] })
            .components(if LIE == ENDLESS_TABLE {
                ENDLESS
            } else {
                FIELDS
            })
            .after(if LIE == PANICKING_TABLE { AFTER } else { &[] })
            .build(),
    };

    fn __property(&self, _: usize) -> Option<&dyn PropertyValue> {
        assert_ne!(LIE, PANICKING_ACCESSORS);
        self.visits.is_multiple_of(2).then_some(&self.number)
    }

    fn __property_mut(&mut self, _: usize) -> Option<&mut dyn PropertyValue> {
        assert_ne!(LIE, PANICKING_ACCESSORS);
        Some(&mut self.visits)
    }
}

impl<const LIE: u8, const COUNT: usize> ActorHooks for Liar<LIE, COUNT> {
    fn tick(&mut self, ctx: &mut ActorContext<Self>, _: f32) {
        self.canary = Canary::default();
        _ = ctx.call_own(self, wind);
    }
}

impl<const LIE: u8, const COUNT: usize> Actor for Liar<LIE, COUNT> {
    const __COMPONENTS: usize = COUNT;

    fn __component_field(&self, _: usize) -> Option<&dyn ComponentSlice> {
        assert_ne!(LIE, PANICKING_ACCESSORS);
        Some(&self.spring)
    }

    fn __visit_components<'a, V: ComponentVisitor<'a>>(&'a mut self, visitor: &mut V) {
        self.visits = self.visits.wrapping_add(1);
        if LIE == SHIFTING_PARTS {
            self.cogs.1 = self.visits;
        }
        if LIE == SHIFTING_PARTS && self.visits.is_multiple_of(2) {
            visitor.visit(&mut self.spring);
            return visitor.visit(&mut self.cogs);
        }
        visitor.visit(&mut self.cogs);
        // Late enough for the actor to have begun play.
        assert!(LIE != PANICKING_ACCESSORS || self.visits < 12);
        visitor.visit(&mut self.spring);
        visitor.visit(&mut self.impostor);
    }
}

fn wind(cog: &mut Cog, ctx: &mut ComponentContext<Cog>) {
    *cog = Cog::default();
    _ = ctx.sibling_mut().map(std::mem::take::<Cog>);
    _ = ctx.call_sibling(|spring: &mut Spring, _| *spring = Spring::default());
}

/// Each overwrites what it reaches, so a value of another type would spoil the count of canaries.
fn steps<T: Actor + Default>() -> [fn(&mut World, Handle<T>); 14] {
    [
        |world, _| world.tick(0.1),
        |world, it| _ = world.get_mut(it).map(std::mem::take),
        |world, it| _ = world.call(it, |it, _| *it = T::default()),
        |world, it| _ = world.component::<Cog>(it).map(|cog| cog.ticks),
        |world, it| _ = world.component_mut(it).map(std::mem::take::<Spring>),
        |world, it| _ = world.call_component(it, wind),
        |world, it| _ = world.call(it, |_, ctx| ctx.add_component(Impostor::default())),
        |world, it| _ = world.set_property(it, "number", "3"),
        |world, it| _ = world.duplicate(it),
        |world, _| _ = world.save_level(world.persistent_level()),
        |world, _| world.tick(0.1),
        |world, _| world.collect_garbage(),
        |world, it| _ = world.destroy(it),
        |world, _| world.tick(0.1),
    ]
}

/// Runs the first `count` steps, and drops the world while a panic unwinds.
fn survives<T: Actor + Default>(policy: PanicPolicy, count: usize) {
    let mut world = World::builder().panic_policy(policy).build();
    world.begin_play();
    let honest = world.spawn(Clock::builder());
    let mut liar = Handle::NULL;
    panics(|| liar = spawn::<T>(&mut world));
    for step in &steps()[..count] {
        panics(|| step(&mut world, liar));
    }
    assert!(world.get_mut(honest).is_ok(), "{policy:?}, {count} steps");
    assert!(panics(move || {
        let _world = world;
        panic!("with the world on the stack")
    }));
    assert_eq!(alive(), 0, "{policy:?}, {count} steps");
}

pub fn always_survives<T: Actor + Default>() {
    for policy in [PanicPolicy::Propagate, PanicPolicy::Isolate] {
        (0..=steps::<T>().len()).for_each(|count| survives::<T>(policy, count));
    }
}

#[test]
fn an_actor_with_the_table_of_another_class_does_no_harm() {
    always_survives::<Liar<TABLE_OF_AN_ACTOR, 3>>();
    always_survives::<Liar<TABLE_OF_AN_OBJECT, 3>>();
}

#[test]
fn a_wrong_count_of_components_does_no_harm() {
    always_survives::<Liar<OWN_TABLE, 0>>();
    always_survives::<Liar<OWN_TABLE, 1>>();
    always_survives::<Liar<OWN_TABLE, 9>>();
}

#[test]
fn a_table_with_more_components_than_can_be_numbered_does_no_harm() {
    survives::<Liar<ENDLESS_TABLE, 3>>(PanicPolicy::Propagate, 0);
}

#[test]
fn parts_that_differ_from_call_to_call_do_no_harm() {
    always_survives::<Liar<SHIFTING_PARTS, 3>>();
}

#[test]
fn a_panic_in_an_accessor_does_no_harm() {
    always_survives::<Liar<PANICKING_ACCESSORS, 3>>();
}

#[test]
fn a_panic_in_a_table_does_no_harm() {
    always_survives::<Liar<PANICKING_TABLE, 3>>();
}

#[test]
fn a_panic_in_splitting_an_archetype_does_not_abort_a_world_that_is_unwinding() {
    #[derive(Default)]
    struct Brittle {
        _canary: Canary,
    }
    impl Reflect for Brittle {
        type __Kind = ActorKind;
        const CLASS: &'static Class = &actor_class::<Self>("Brittle").build();
    }
    impl ActorHooks for Brittle {}
    impl Actor for Brittle {
        fn __visit_components<'a, V: ComponentVisitor<'a>>(&'a mut self, _: &mut V) {
            assert!(!std::thread::panicking());
        }
    }

    let mut registry = ClassRegistry::new();
    registry.add::<Brittle>();
    let mut world = World::builder().registry(registry).build();
    let text = r#"Level(format: 1, archetypes: { "A": (class: "Brittle") }, actors: [])"#;
    let file = LevelFile::from_text(text).unwrap();
    world.add_level(&file).unwrap();
    assert!(panics(move || {
        let _world = world;
        panic!("with the world on the stack")
    }));
    assert_eq!(alive(), 0);
}
