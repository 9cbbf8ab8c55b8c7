//! What a saved game holds of actors, objects and the world.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use lifecycle_core::prelude::*;
use lifecycle_core::{Attach, Hook, SaveError, SaveWarning, WorldBuilder};

use crate::support::*;

#[derive(Object, Default)]
struct Loot {
    #[property]
    gold: u32,
    #[property]
    next: Gc<Loot>,
}
impl ObjectHooks for Loot {}

#[derive(Component, Default)]
struct Health {
    #[property]
    points: u32,
}
impl ComponentHooks for Health {}

#[derive(serde::Serialize, serde::Deserialize, Default, Debug, PartialEq, Clone)]
enum Mood {
    #[default]
    Calm,
    Angry {
        at: Option<Option<f64>>,
        grudges: HashMap<String, (u128, char)>,
    },
}

#[derive(Actor, Default)]
#[actor(tags("unit"))]
struct Unit {
    #[property]
    target: Handle<Unit>,
    #[property]
    seen: BTreeMap<ActorId, u32>,
    #[property]
    loot: Gc<Loot>,
    #[property]
    mood: Mood,
    #[property]
    summons: ClassRef,
    #[property]
    home: LevelId,
    #[component]
    health: Health,
    samples: Arc<()>,
}
impl ActorHooks for Unit {
    fn is_ready_for_finish_destroy(&mut self, _: &mut DestroyContext) -> bool {
        Arc::strong_count(&self.samples) == 1
    }
}

fn builder() -> WorldBuilder {
    builder_of!(Unit, Loot)
}

fn unit<'a>(world: &'a World, name: &str) -> &'a Unit {
    world.get(world.find_as::<Unit>(name).unwrap()).unwrap()
}

#[test]
fn values_come_back_exactly() {
    let mut world = playing(builder());
    let mood = Mood::Angry {
        at: Some(None),
        grudges: HashMap::from([
            ("#key0".into(), (u128::MAX, 'é')),
            (String::new(), (0, '\0')),
        ]),
    };
    let a = world.spawn(Unit::builder().named("a").at([0.1, f32::INFINITY, -0.0]));
    world.get_mut(a).unwrap().mood = mood.clone();
    world.get_mut(a).unwrap().health.points = 7;
    world
        .call(a, |_, ctx| ctx.add_component(Health { points: 9 }))
        .unwrap();

    let copy = resumed(&world, builder());
    assert_eq!(unit(&copy, "a").mood, mood);
    let a = copy.find("a").unwrap();
    assert_eq!(copy.property(a, "health.points").unwrap(), "7");
    assert_eq!(copy.property(a, "Health_1.points").unwrap(), "9");
    let place = copy.transform_of(a).unwrap().translation;
    assert_eq!(
        place.to_array().map(f32::to_bits),
        [0.1, f32::INFINITY, -0.0].map(f32::to_bits)
    );
    assert_eq!(
        copy.save_game().unwrap().to_bytes(),
        world.save_game().unwrap().to_bytes()
    );
}

#[test]
fn references_cross_levels_and_old_handles_die() {
    let mut world = playing(builder());
    let cellar = world
        .add_level(&level(r#"(name: "rat", class: "Unit")"#))
        .unwrap();
    let rat = world.find_as::<Unit>("rat").unwrap();
    let cat = world.spawn(
        Unit::builder()
            .named("cat")
            .instigated_by(rat)
            .with(|it| it.home = cellar),
    );
    world.get_mut(cat).unwrap().target = rat;

    world.load_game(&save_of(&world)).unwrap();
    assert!(!world.is_alive(cat) && !world.is_alive(rat));
    assert_eq!(world.stream_progress(cellar), None);
    let rat = world.info(unit(&world, "cat").target).unwrap();
    assert_eq!(
        (&*rat.name(), rat.level()),
        ("rat", unit(&world, "cat").home)
    );
    assert_eq!(
        world.info(world.find("cat").unwrap()).unwrap().instigator(),
        rat.id()
    );
}

#[test]
fn dead_handles_stay_dead_apart_and_in_order() {
    let mut world = playing(builder());
    let mut other = playing(builder());
    let all = [(); 4].map(|()| world.spawn(Unit::builder()).id());
    let foreign = other.spawn(Unit::builder()).id();
    let seen = BTreeMap::from_iter(all.into_iter().chain([foreign]).zip(0..));
    world.spawn(Unit::builder().named("scout").with(|it| it.seen = seen));
    world.destroy(all[0]);
    world.destroy(all[2]);
    world.collect_garbage();

    let mut copy = resumed(&world, builder());
    (0..100).for_each(|_| _ = copy.spawn(Unit::builder()));
    let seen = unit(&copy, "scout")
        .seen
        .iter()
        .map(|(&it, &number)| (number, copy.is_alive(it)));
    assert_eq!(
        Vec::from_iter(seen),
        [(0, false), (1, true), (2, false), (3, true), (4, false)]
    );
}

#[test]
fn a_level_file_has_null_for_a_level_id_and_a_copy_keeps_it() {
    let mut world = playing(builder());
    let home = world.persistent_level();
    let a = world.spawn(Unit::builder().named("a").with(|it| it.home = home));
    let copy = world.duplicate(a).unwrap();
    assert_eq!(
        world.get(world.cast::<Unit>(copy).unwrap()).unwrap().home,
        home
    );
    let refused = world
        .set_property(a, "home", "\"cellar\"")
        .unwrap_err()
        .to_string();
    assert!(
        refused.contains("the id of a level cannot be given as text"),
        "{refused}"
    );

    let file = world.save_level(home).unwrap();
    world
        .load_map(&LevelFile::from_text(file.to_text()).unwrap())
        .unwrap();
    assert!(unit(&world, "a").home.is_null());
}

#[test]
fn objects_stay_shared_and_rooted_ones_outlive_a_load() {
    let mut world = playing(builder());
    let loot = world.new_object(Loot::default());
    *world.object_mut(loot).unwrap() = Loot {
        gold: 5,
        next: loot,
    };
    for name in ["a", "b"] {
        world.spawn(Unit::builder().named(name).with(|it| it.loot = loot));
    }
    let hosts = world.new_object(Loot {
        gold: 8,
        next: Gc::NULL,
    });
    let root = world.root(hosts).unwrap();

    world.load_game(&save_of(&world)).unwrap();
    world.collect_garbage();
    assert!(world.object(loot).is_err());
    let loot = unit(&world, "a").loot;
    assert_eq!(
        (unit(&world, "b").loot, world.object(loot).unwrap().next),
        (loot, loot)
    );
    assert_eq!(
        (
            world.object(loot).unwrap().gold,
            world.object(hosts).unwrap().gold
        ),
        (5, 8)
    );

    // One that has outlived a load is saved like any other.
    world.object_mut(loot).unwrap().next = hosts;
    let copy = resumed(&world, builder());
    let next = copy.object(unit(&copy, "a").loot).unwrap().next;
    assert_eq!(copy.object(next).unwrap().gold, 8);

    world.object_mut(loot).unwrap().next = Gc::NULL;
    drop(root);
    world.collect_garbage();
    assert_eq!(world.object_count(), 1);
}

#[test]
fn links_tags_and_the_wish_to_travel_come_back() {
    let mut world = playing(builder());
    let [first, second, tank] =
        ["first", "second", "tank"].map(|it| world.spawn(Unit::builder().named(it).at(Vec3::Y)));
    world
        .attach(second, tank, Attach::at(Vec3::X).destroy_with_parent())
        .unwrap();
    world.attach(first, tank, Attach::keep_world()).unwrap();
    world.add_tag(first, "boss");
    world.remove_tag(second, "unit");
    world.call(first, |_, ctx| ctx.keep_on_travel()).unwrap();
    let content = tempfile::tempdir().unwrap();
    level("").write(content.path().join("next.ron")).unwrap();

    let mut copy = resumed(&world, builder().content_dir(content.path()));
    let names = |world: &World, all: Vec<ActorId>| {
        Vec::from_iter(all.into_iter().map(|it| name_of(world, it)))
    };
    let [first, second, tank] = ["first", "second", "tank"].map(|it| copy.find(it).unwrap());
    assert_eq!(
        names(&copy, copy.children_of(tank).collect()),
        ["second", "first"]
    );
    assert_eq!(
        copy.transform_of(second).unwrap().translation,
        Vec3::X + Vec3::Y
    );
    assert_eq!(
        names(&copy, copy.with_tag("unit").collect()),
        ["first", "tank"]
    );
    assert!(copy.has_tag(first, "boss"));
    copy.destroy(tank);
    copy.travel("next", Travel::Seamless);
    copy.tick(0.1);
    assert_eq!([first, second].map(|it| copy.is_alive(it)), [true, false]);
}

#[test]
fn archetypes_come_along_and_one_that_has_left_keeps_its_name() {
    let mut world = playing(builder());
    let with = |name: &str| {
        let text = format!(
            r#"Level(format: 1, objects: {{ "hoard": (class: "Loot", properties: {{ "gold": 3 }}) }},
            archetypes: {{ "{name}": (class: "Unit", components: {{ "ward": "Health" }}, properties: {{ "ward.points": 4, "loot": "hoard" }}) }},
            actors: [])"#
        );
        LevelFile::from_text(text).unwrap()
    };
    world.load_map(&with("Imp")).unwrap();
    let cave = world.add_level(&with("Bat")).unwrap();
    world.spawn(ClassBuilder::new("Imp").named("mage").set("summons", "Imp"));
    world.spawn(
        ClassBuilder::new("Unit")
            .named("witch")
            .set("summons", "Bat"),
    );
    world.remove_level(cave);

    let mut copy = resumed(&world, builder());
    copy.collect_garbage();
    assert_eq!(unit(&copy, "witch").summons.archetype(), Some("Bat"));
    assert_eq!(
        copy.info(copy.find("mage").unwrap()).unwrap().archetype(),
        Some("Imp")
    );
    let imp = copy.spawn(ClassBuilder::of(&unit(&copy, "mage").summons).named("imp"));
    assert_eq!(copy.property(imp, "ward.points").unwrap(), "4");
    assert_eq!(unit(&copy, "imp").loot, unit(&copy, "mage").loot);
}

#[test]
fn the_clock_and_the_generator_go_on() {
    let mut world = playing(builder().seed(7));
    run(&mut world, 3, 0.25);
    world.random().range(0..6);
    world.set_time_dilation(0.5);
    world.set_paused(true);
    let (time, frame, _) = goes_on_alike(world, builder(), |world| {
        world.tick(1.0);
        world.set_paused(false);
        world.tick(1.0);
        (
            world.time().as_secs_f32(),
            world.frame(),
            world.random().range(0..u64::MAX),
        )
    });
    assert_eq!((time, frame), (1.25, 5));
}

#[test]
fn the_hooks_of_a_load_run_in_passes_across_levels() {
    let mut world = playing(builder());
    world
        .add_level(&level(r#"(name: "rat", class: "Unit")"#))
        .unwrap();
    world.spawn(Unit::builder().named("cat"));
    let save = save_of(&world);
    let recorder = world.record();
    world.load_game(&save).unwrap();
    let hooks = [
        Hook::PostLoad,
        Hook::EndPlay,
        Hook::OnRegister,
        Hook::OnConstruction,
        Hook::PostInitializeComponents,
        Hook::BeginPlay,
    ];
    assert_eq!(
        recorder.take().only(hooks).lines(),
        [
            "rat.health PostLoad",
            "rat PostLoad",
            "cat.health PostLoad",
            "cat PostLoad",
            "cat EndPlay(LevelTransition)",
            "cat.health EndPlay(LevelTransition)",
            "rat EndPlay(LevelTransition)",
            "rat.health EndPlay(LevelTransition)",
            "rat.health OnRegister",
            "cat.health OnRegister",
            "cat PostInitializeComponents",
            "rat PostInitializeComponents",
            "cat.health BeginPlay",
            "cat BeginPlay",
            "rat.health BeginPlay",
            "rat BeginPlay",
        ]
    );
}

#[test]
fn an_old_actor_that_is_not_ready_is_freed_later() {
    let mut world = playing(builder());
    let speaker = world.spawn(Unit::builder().named("speaker"));
    let held = Arc::clone(&world.get(speaker).unwrap().samples);
    let recorder = world.record();
    world.load_game(&save_of(&world)).unwrap();
    world.tick(0.1);
    assert!(recorder.take().only([Hook::FinishDestroy]).is_empty());
    drop(held);
    world.tick(0.1);
    assert_eq!(
        recorder.take().only([Hook::FinishDestroy]).lines(),
        ["speaker FinishDestroy", "speaker.health FinishDestroy"]
    );
}

#[test]
fn observers_and_resources_stay() {
    struct Bell;
    let mut world = playing(builder());
    world.observe(|_: &Event<Bell>, stage| note(stage, "heard"));
    note(&mut world, "before");
    world.load_game(&save_of(&world)).unwrap();
    world.broadcast(Bell);
    assert_eq!(take_log(&mut world), ["before", "heard"]);
}

#[test]
fn warnings_name_what_will_not_resume() {
    let mut world = playing(builder());
    let a = world.spawn(Unit::builder().named("a"));
    assert_eq!(world.save_game().unwrap().warnings(), []);
    world
        .call(a, |_, ctx| ctx.set_timer(Timer::after(1.0), |_, _| {}))
        .unwrap();
    let _waiting = world.spawn_deferred(Unit::builder().named("b")).unwrap();
    world.defer(|_| {});
    world.travel("castle.ron", Travel::Hard);
    let warnings = Vec::from_iter(
        save_of(&world)
            .warnings()
            .iter()
            .map(SaveWarning::to_string),
    );
    assert_eq!(
        warnings,
        [
            "deferred closures are not saved, and the queue holds 1; defer the save after them",
            "the travel to `castle.ron` is not saved; save before asking for it, or after `MapLoaded`",
            "a timer of `a` is not saved; make its handler a method of `Unit`, and list that in `saved_timers(..)`",
            "`b` is unfinished, and so is not saved; pass its `Deferred` to `finish_spawning` first",
        ]
    );
    assert_eq!(resumed(&world, builder()).iter::<Unit>().count(), 1);
}

#[test]
fn only_a_playing_world_saves_and_no_editor_world_loads() {
    assert!(matches!(
        builder().build().save_game(),
        Err(SaveError::NotPlaying)
    ));
    let save = save_of(&playing(builder()));
    let error = builder()
        .kind(WorldKind::Editor)
        .build()
        .load_game(&save)
        .unwrap_err();
    assert!(
        error
            .to_string()
            .starts_with("an editor world does not play"),
        "{error}"
    );
}
