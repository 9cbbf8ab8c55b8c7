use lifecycle_core::prelude::*;
use lifecycle_core::{Class, ClassRegistry};
use std::any::Any;
use std::collections::BTreeMap;

trait Target {
    fn size(&self) -> u8;
}

/// Shoots.
///
///   Indented.
#[derive(Actor, Default)]
#[actor(
    name = "TableTurret",
    alias = "TableGun",
    alias = "TableCannon",
    version = 2,
    retired("ammo", "heat")
)]
#[actor(transient, tick_group = PostPhysics, tick_interval = 0.5, tick_after(Bare), tick_when_paused)]
#[actor(life_span = 3, implements(self::Target))]
struct Turret {
    /// Its side.
    #[expose_on_spawn(required)]
    team: u8,
    plain: u8,
    #[doc = concat!("How ", "far.")]
    /// In metres.
    #[property(alias = "reach", alias = "radius", config)]
    #[expose_on_spawn]
    range: f32,
    #[property]
    scores: BTreeMap<String, [u8; 2]>,
    /// Takes the hits.
    #[component]
    hull: Plate,
    #[component]
    skirts: [Plate; 2],
}

impl ActorHooks for Turret {}

impl Target for Turret {
    fn size(&self) -> u8 {
        self.plain
    }
}

#[derive(Actor, Default)]
struct Bare;

impl ActorHooks for Bare {}

#[derive(Component, Default)]
#[component(
    name = "TablePlate",
    alias = "TableArmor",
    version = 4,
    retired("rust")
)]
#[component(tick_group = DuringPhysics, tick_interval = 2, tick_after(Turret), tick_when_paused)]
struct Plate;

impl ComponentHooks for Plate {}

#[derive(Subsystem, Default)]
#[subsystem(scope = Engine)]
struct Audio;

impl SubsystemHooks for Audio {}

#[derive(Subsystem, Default)]
#[subsystem(name = "TableMixer", scope = Engine, after(Audio), tick_when_paused)]
struct Mixer {
    #[property(config)]
    volume: f32,
}

impl SubsystemHooks for Mixer {}

fn options(class: &Class) -> String {
    format!(
        "{} {} {:?} v{} retired {:?} transient {} | {:?} {:?} after {:?} paused {} | {:?} {:?}",
        class.kind(),
        class.name(),
        class.aliases(),
        class.version(),
        class.retired(),
        class.is_transient(),
        class.tick_group(),
        class.tick_interval(),
        class.after().map(Class::name).collect::<Vec<_>>(),
        class.ticks_when_paused(),
        class.life_span(),
        class.scope(),
    )
}

#[test]
fn every_class_option_reaches_the_class() {
    assert_eq!(
        [Bare::CLASS, Turret::CLASS, Plate::CLASS, Mixer::CLASS].map(options),
        [
            "actor Bare [] v1 retired [] transient false | None None after [] paused false | None None",
            r#"actor TableTurret ["TableGun", "TableCannon"] v2 retired ["ammo", "heat"] transient true | Some(PostPhysics) Some(0.5) after ["Bare"] paused true | Some(3.0) None"#,
            r#"component TablePlate ["TableArmor"] v4 retired ["rust"] transient false | Some(DuringPhysics) Some(2.0) after ["TableTurret"] paused true | None None"#,
            r#"subsystem TableMixer [] v1 retired [] transient false | None None after ["Audio"] paused true | None Some(Engine)"#,
        ]
    );
}

#[test]
fn a_class_knows_its_docs_and_where_its_name_stands() {
    let source = Turret::CLASS.source();
    let line = include_str!("class_table.rs")
        .lines()
        .nth(source.line as usize - 1);
    assert_eq!((source.file, line), (file!(), Some("struct Turret {")));
    assert_eq!(Turret::CLASS.docs(), "Shoots.\n\n  Indented.");
}

#[test]
fn properties_are_listed_in_order_of_declaration() {
    let rows = Turret::CLASS.properties().iter().map(|it| {
        (
            it.name(),
            it.type_name(),
            it.docs(),
            it.aliases().to_vec(),
            [it.is_exposed(), it.is_required(), it.is_config()],
        )
    });
    assert_eq!(
        rows.collect::<Vec<_>>(),
        [
            ("team", "u8", "Its side.", vec![], [true, true, false]),
            (
                "range",
                "f32",
                "How far.\nIn metres.",
                vec!["reach", "radius"],
                [true, false, true]
            ),
            (
                "scores",
                "BTreeMap<String, [u8; 2]>",
                "",
                vec![],
                [false; 3]
            ),
        ]
    );
}

#[test]
fn a_propertys_position_reaches_its_field() {
    let mut turret = Turret {
        team: 4,
        ..Turret::default()
    };
    let range: &mut dyn Any = turret.__property_mut(1).unwrap();
    *range.downcast_mut::<f32>().unwrap() = 2.5;
    let team: &dyn Any = turret.__property(0).unwrap();
    assert_eq!((team.downcast_ref::<u8>(), turret.range), (Some(&4), 2.5));
    assert!(turret.__property(3).is_none() && turret.__property_mut(3).is_none());
}

#[test]
fn components_are_listed_in_order_of_declaration() {
    let rows = Turret::CLASS
        .components()
        .iter()
        .map(|it| (it.name(), it.docs(), it.class(), it.array_len()));
    assert_eq!(
        rows.collect::<Vec<_>>(),
        [
            ("hull", "Takes the hits.", Plate::CLASS, None),
            ("skirts", "", Plate::CLASS, Some(2))
        ]
    );
}

#[test]
fn an_interface_is_named_without_its_path_and_reaches_the_actor() {
    let names: Vec<_> = Turret::CLASS
        .interfaces()
        .iter()
        .map(|it| it.name())
        .collect();
    assert_eq!(names, ["Target"]);

    let mut world = World::new();
    let turret = world.spawn(Turret::builder().team(1).with(|it| it.plain = 9));
    assert_eq!(world.get_as::<dyn Target>(turret).unwrap().size(), 9);
}

#[test]
fn each_kind_of_class_registers_itself() {
    let registry = ClassRegistry::linked();
    let found = ["TableGun", "TablePlate", "TableMixer"].map(|name| registry.find(name).unwrap());
    assert_eq!(found, [Turret::CLASS, Plate::CLASS, Mixer::CLASS]);
}
