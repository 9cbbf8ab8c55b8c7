//! A save from an older version of the game.

use lifecycle_core::prelude::*;

use crate::support::*;

mod old {
    use lifecycle_core::prelude::*;

    #[derive(Component, Default)]
    pub struct Shell {
        #[property]
        pub thickness: u32,
    }
    impl ComponentHooks for Shell {}

    #[derive(Actor, Default)]
    #[actor(saved_timers(reload, brag))]
    pub struct Tower {
        #[property]
        pub reach: u32,
        #[property]
        pub percent: u32,
        #[property]
        pub colour: String,
        #[component]
        pub shell: Shell,
    }
    impl Tower {
        fn reload(&mut self, _: &mut ActorContext<Self>) {}
        pub fn brag(&mut self, _: &mut ActorContext<Self>) {}
    }
    impl ActorHooks for Tower {
        fn begin_play(&mut self, ctx: &mut ActorContext<Self>) {
            ctx.set_timer(Timer::after(2.0), Self::reload);
        }
    }

    #[derive(Actor, Default)]
    pub struct Spark;
    impl ActorHooks for Spark {}

    #[derive(Subsystem, Default)]
    pub struct Score {
        #[property]
        pub text: String,
    }
    impl SubsystemHooks for Score {}
}

#[derive(Actor, Default)]
#[actor(
    alias = "Tower",
    version = 2,
    retired("colour", "shell"),
    saved_timers(aim, reload)
)]
struct Turret {
    #[property(alias = "reach")]
    range: u32,
    #[property]
    share: f32,
    #[property]
    shots: u32,
}

impl Turret {
    fn aim(&mut self, _: &mut ActorContext<Self>) {}

    fn reload(&mut self, _: &mut ActorContext<Self>) {
        self.shots += 1;
    }
}

impl ActorHooks for Turret {
    fn post_load(&mut self, load: &mut LoadContext) -> Result<(), LoadError> {
        if load.version() == 1 {
            self.share = load.take::<u32>("percent")?.unwrap_or(0) as f32 / 100.0;
        }
        Ok(())
    }
}

#[derive(Subsystem, Default)]
#[subsystem(alias = "Score", version = 2)]
struct Points {
    #[property]
    number: u32,
}
impl SubsystemHooks for Points {
    fn post_load(&mut self, load: &mut LoadContext) -> Result<(), LoadError> {
        if let Some(text) = load.take::<String>("text")? {
            self.number = text.parse().map_err(LoadError::new)?;
        }
        Ok(())
    }
}

fn old_game() -> World {
    let mut world = playing(builder_of!(old::Tower, old::Spark, old::Score));
    let map = r#"Level(format: 1, archetypes: { "Tall": (class: "Tower", properties: { "percent": 25, "reach": 9 }) },
        actors: [(name: "gate", class: "Tower", properties: { "percent": 50, "reach": 4, "colour": "red" })])"#;
    world.load_map(&LevelFile::from_text(map).unwrap()).unwrap();
    world.subsystem_mut::<old::Score>().unwrap().text = "12".into();
    // The new version has no such class, and needs none.
    let spark = world.spawn(old::Spark::builder());
    world.spawn(old::Spark::builder().transient());
    world.tick(1.0);
    world.destroy(spark);
    world
}

#[test]
fn actors_archetypes_subsystems_and_timers_migrate() {
    let mut world = resumed(&old_game(), builder_of!(Turret, Points));
    world.tick(1.0);
    world.spawn(ClassBuilder::new("Tall"));
    for world in [&resumed(&world, builder_of!(Turret, Points)), &world] {
        let turrets = world
            .iter::<Turret>()
            .map(|(_, it)| (it.range, it.share, it.shots));
        assert_eq!(Vec::from_iter(turrets), [(4, 0.5, 1), (9, 0.25, 0)]);
        assert_eq!(world.subsystem::<Points>().unwrap().number, 12);
    }
}

#[test]
fn a_kept_level_migrates_when_it_comes_back() {
    let mut old = old_game();
    let sublevel = lifecycle_core::Sublevel::from(level(
        r#"(name: "far", class: "Tower", properties: { "percent": 75 })"#,
    ))
    .keep_state("far");
    let far = old.stream_in_with(sublevel.clone());
    old.tick(0.1);
    old.remove_level(far);
    let mut world = resumed(
        &resumed(&old, builder_of!(Turret, Points)),
        builder_of!(Turret, Points),
    );
    world.stream_in_with(sublevel);
    world.tick(0.1);
    assert_eq!(
        world
            .get(world.find_as::<Turret>("far").unwrap())
            .unwrap()
            .share,
        0.75
    );
}

#[test]
fn a_timer_whose_method_is_gone_is_a_fault() {
    let mut old = old_game();
    let gate = old.single::<old::Tower>().unwrap();
    old.call(gate, |_, ctx| {
        ctx.set_timer(Timer::after(1.0), old::Tower::brag)
    })
    .unwrap();
    let mut world = builder_of!(Turret, Points).build();
    world.load_game(&save_of(&old)).unwrap();
    assert_eq!(
        Vec::from_iter(world.take_faults().iter().map(Fault::to_string)),
        [
            "the saved timers that run `brag` of Turret are dropped; to keep them, list a method of that name in `saved_timers(..)`"
        ]
    );
}

#[test]
fn a_value_that_nothing_takes_is_an_error() {
    #[derive(Actor, Default)]
    #[actor(name = "Tower", retired("colour", "shell", "reach"))]
    struct Forgetful;
    impl ActorHooks for Forgetful {}

    let error = builder_of!(Forgetful, Points)
        .build()
        .load_game(&save_of(&old_game()))
        .unwrap_err();
    assert_eq!(
        error.to_string(),
        "archetype `Tall`: `Tower` has no property `percent`; give the new one an `alias`, list it in `retired(..)`, or `take` it in `post_load`"
    );
}

#[test]
fn a_new_required_property_needs_a_migration() {
    #[derive(Actor, Default)]
    #[actor(name = "Tower", retired("colour", "shell", "reach", "percent"))]
    struct Demanding {
        #[expose_on_spawn(required)]
        team: u32,
    }
    impl ActorHooks for Demanding {}

    let error = builder_of!(Demanding, Points)
        .build()
        .load_game(&save_of(&old_game()))
        .unwrap_err();
    assert!(
        error
            .to_string()
            .starts_with("actor `gate`, property `team`: it is required"),
        "{error}"
    );
}

#[test]
fn a_save_of_a_newer_version_is_refused() {
    let mut new = playing(builder_of!(Points));
    new.tick(0.1);
    #[derive(Subsystem, Default)]
    #[subsystem(name = "Points")]
    struct OldPoints;
    impl SubsystemHooks for OldPoints {}

    let error = builder_of!(OldPoints)
        .build()
        .load_game(&save_of(&new))
        .unwrap_err();
    assert_eq!(
        error.to_string(),
        "the save has `Points` at version 2, and this program knows up to 1; update it"
    );
}
