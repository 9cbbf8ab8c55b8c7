//! `#[property(config)]`.

use lifecycle_core::prelude::*;

use crate::support::Project;

#[derive(Component, Default)]
struct Plating {
    #[property(config)]
    thickness: u32,
    #[property(config)]
    polished: bool,
}
impl ComponentHooks for Plating {}

#[derive(Actor)]
#[actor(alias = "OldTank")]
struct Tank {
    #[expose_on_spawn]
    #[property(config, alias = "velocity")]
    #[init(1.0)]
    speed: f32,
    #[property(config)]
    #[init(vec!["shell".into(), "smoke".into()])]
    ammo: Vec<String>,
    #[property(config)]
    wreck: Option<ClassRef>,
    #[property]
    crew: u32,
    #[component]
    plates: [Plating; 2],
    speed_when_created: f32,
}
impl ActorHooks for Tank {
    fn post_actor_created(&mut self, _: &mut ActorContext<Self>) {
        self.speed_when_created = self.speed;
    }
}

#[derive(Actor, Default)]
struct Bunker {
    #[component]
    plate: Plating,
}
impl ActorHooks for Bunker {}

#[derive(Object, Default)]
struct Orders {
    #[property(config)]
    urgency: u32,
}
impl ObjectHooks for Orders {}

#[derive(Subsystem, Default)]
#[subsystem(scope = Engine)]
struct Depot {
    #[property(config)]
    fuel: u32,
    fuel_at_start: u32,
}
impl SubsystemHooks for Depot {
    fn initialize(&mut self, _: &mut SubsystemContext<Self>) {
        self.fuel_at_start = self.fuel;
    }
}

#[derive(Actor, Default)]
struct Courier {
    #[property]
    orders: Gc<Orders>,
}
impl ActorHooks for Courier {}

const INI: &str = "
[tank]
Speed=4.5
+ammo=flare
-ammo=smoke
wreck=Bunker
plates[1].thickness=9
[Plating]
thickness=3
polished=on
[Orders]
urgency=2
[Depot]
fuel=70";

#[test]
fn a_spawn_starts_from_the_config_and_its_own_values_win() {
    let mut engine = Project::with_ini(INI).boot(&[]);
    let world = engine.world_mut();
    let (plain, fast) = (
        world.spawn(Tank::builder()),
        world.spawn(Tank::builder().speed(8.0)),
    );
    let bunker = world.spawn(Bunker::builder());

    let tank = world.get(plain).unwrap();
    assert_eq!(
        (tank.speed_when_created, world.get(fast).unwrap().speed),
        (4.5, 8.0)
    );
    assert_eq!(tank.ammo, ["shell", "flare"]);
    assert_eq!(world.property(plain, "wreck").unwrap(), r#""Bunker""#);
    assert_eq!(
        tank.plates.each_ref().map(|it| (it.thickness, it.polished)),
        [(3, true), (9, true)]
    );
    assert_eq!(world.get(bunker).unwrap().plate.thickness, 3);
    assert_eq!(world.subsystem::<Depot>().unwrap().fuel_at_start, 70);

    let mut bare = World::new();
    let tank = bare.spawn(Tank::builder());
    assert_eq!(bare.get(tank).unwrap().speed, 1.0);
}

#[test]
fn all_that_a_level_makes_starts_from_the_config() {
    let level = r#"Level(
        format: 1,
        archetypes: {"Scout": (class: "Tank", properties: {"crew": 2})},
        objects: {"orders": (class: "Orders")},
        actors: [
            (name: "scout", class: "Scout", components: {"extra": "Plating"}),
            (class: "Courier", properties: {"orders": "orders"}),
        ],
    )"#;
    let mut engine = Project::with_ini(INI).boot(&[]);
    let world = engine.world_mut();
    world
        .load_map(&LevelFile::from_text(level).unwrap())
        .unwrap();
    let values = ["speed", "crew", "extra.thickness"]
        .map(|path| world.property(world.find("scout"), path).unwrap());
    assert_eq!(values, ["4.5", "2", "3"]);
    let orders = world.iter::<Courier>().next().unwrap().1.orders;
    assert_eq!(world.object(orders).unwrap().urgency, 2);
}

#[test]
fn the_components_of_an_archetype_start_from_the_config_whether_loaded_or_spawned() {
    let level = r#"Level(
        format: 1,
        archetypes: {"Fort": (
            class: "Bunker",
            components: {"roof": "Plating", "door": "Plating"},
            properties: {"door.thickness": 8},
        )},
        actors: [(name: "loaded", class: "Fort")],
    )"#;
    let mut engine = Project::with_ini(INI).boot(&[]);
    let world = engine.world_mut();
    world
        .load_map(&LevelFile::from_text(level).unwrap())
        .unwrap();
    world.spawn(ClassBuilder::new("Fort").named("spawned"));

    let values = ["loaded", "spawned"].map(|name| {
        [
            "roof.thickness",
            "roof.polished",
            "door.thickness",
            "door.polished",
        ]
        .map(|path| world.property(world.find(name), path).unwrap())
    });
    assert_eq!(values, [["3", "true", "8", "true"]; 2]);
}

#[test]
fn a_save_holds_what_differs_from_the_configured_default() {
    let mut engine = Project::with_ini(INI).boot(&[]);
    let world = engine.world_mut();
    world.spawn(Tank::builder().named("configured"));
    world.spawn(Tank::builder().named("as_in_code").speed(1.0));
    let file = world.save_level(world.persistent_level()).unwrap();
    let text = file.to_text();
    let values: Vec<_> = text
        .lines()
        .map(str::trim)
        .filter(|line| line.starts_with('"'))
        .collect();
    assert_eq!(values, [r#""speed": 1.0,"#], "{text}");

    world.load_map(&file).unwrap();
    let speeds: Vec<_> = world.iter::<Tank>().map(|(_, tank)| tank.speed).collect();
    assert_eq!(speeds, [4.5, 1.0]);
}

#[test]
fn old_names_still_work_and_unknown_ones_are_warnings() {
    let project = Project::with_ini("[OldTank]\nvelocity=2\n[Tank]\nsped=3\ncrew=4");
    let mut engine = project.boot(&[]);
    let tank = engine.world_mut().spawn(Tank::builder());
    assert_eq!(
        engine.world().get(tank).map(|it| (it.speed, it.crew)),
        Ok((2.0, 0))
    );
    assert_eq!(
        project.warnings(&engine),
        [
            "config/DefaultGame.ini:4: `sped` in [Tank]: unknown key; did you mean `speed`?",
            "config/DefaultGame.ini:5: `crew` in [Tank]: it is ignored, as the field has no `#[property(config)]`",
        ]
    );
}

#[test]
fn a_value_of_the_wrong_type_fails_the_boot() {
    let error = Project::with_ini("[Tank]\nspeed=fast").boot_error(&[]);
    let message = "config/DefaultGame.ini:2: `speed` in [Tank]: expected a number, found `fast`";
    assert!(error.ends_with(message), "{error}");
}

#[test]
fn a_section_that_nearly_names_a_class_and_has_its_key_is_a_warning() {
    let project = Project::with_ini("[Tonk]\nspeed=2\ncolour=red\n[Race]\nspeed=3");
    let warnings = project.warnings(&project.boot(&[]));
    assert_eq!(warnings.len(), 1, "{warnings:?}");
    assert!(warnings[0].ends_with("no class has this section's name; did you mean `[Tank]`?"));
}

/// The property lines that a save of one new tank has.
fn saved_values(project: &Project, args: &[&str]) -> Vec<String> {
    let mut engine = project.boot(args);
    let world = engine.world_mut();
    world.spawn(Tank::builder());
    let text = world
        .save_level(world.persistent_level())
        .unwrap()
        .to_text();
    let lines = text.lines().map(str::trim).filter(|it| it.starts_with('"'));
    lines.map(str::to_owned).collect()
}

#[test]
fn a_save_leaves_out_only_the_defaults_that_every_person_and_platform_has() {
    let project = || Project::with_ini("[Tank]\nspeed=12\n[Plating]\nthickness=3");
    let with_file = |name: &str, text: &str| saved_values(&project().file(name, text), &[]);
    assert_eq!(saved_values(&project(), &[]), [""; 0]);
    assert_eq!(
        with_file("saved/config/Me.ini", "[Tank]\nspeed=12.0"),
        [""; 0]
    );
    assert_eq!(
        with_file("saved/config/Me.ini", "[OldTank]\nvelocity=20"),
        [r#""speed": 20.0,"#]
    );
    assert_eq!(
        with_file("saved/config/Me.ini", "[Tank]\n!speed"),
        [r#""speed": 1.0,"#]
    );
    assert_eq!(
        saved_values(&project(), &["--ini", "Plating.thickness=4"]),
        [
            r#""plates[0].thickness": 4,"#,
            r#""plates[1].thickness": 4,"#
        ]
    );
    assert_eq!(
        with_file("config/IOSGame.ini", "[Tank]\nspeed=5"),
        [r#""speed": 12.0,"#]
    );
    assert_eq!(with_file("config/IOSGame.ini", "[Tank"), [""; 0]);
}
