use lifecycle_core::ClassKind;
use lifecycle_core::prelude::*;

use crate::property_names;

#[derive(Object)]
#[object(name = "Loot", alias = "Drops", version = 2, retired("odds"))]
struct LootTable {
    #[property(alias = "tries")]
    #[init(3)]
    rolls: u32,
    #[property]
    fallback: Option<Gc<Self>>,
    cache: Vec<u8>,
}
impl ObjectHooks for LootTable {}

#[derive(Object, Default)]
struct Cell<T> {
    #[property]
    value: T,
}
impl<T: Send + 'static> ObjectHooks for Cell<T> {}

#[derive(Object, Default)]
struct Token;
impl ObjectHooks for Token {}

#[test]
fn an_object_class_has_its_options_properties_and_constructor() {
    let class = ClassRegistry::linked().find("Drops").unwrap();
    assert_eq!(
        (class.name(), class.kind(), class.version()),
        ("Loot", ClassKind::Object, 2)
    );
    assert_eq!(property_names(class), ["rolls", "fallback"]);

    let table = LootTable::default();
    assert_eq!(
        (table.rolls, table.fallback, table.cache),
        (3, None, vec![])
    );
}

#[test]
fn a_generic_object_is_traced_through_its_parameter() {
    let mut world = World::builder().registry(ClassRegistry::new()).build();
    let [held, loose] = [Token, Token].map(|token| world.new_object(token));
    let cell = world.new_object(Cell { value: held });
    let _root = world.root(cell).unwrap();
    world.collect_garbage();

    assert_eq!(
        [held, loose].map(|it| world.object(it).is_ok()),
        [true, false]
    );
}
