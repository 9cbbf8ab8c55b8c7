//! `spawn_prefab`.

use lifecycle_core::prelude::*;
use lifecycle_core::{Attach, Hook, NameError, Prefab, PrefabError};

use super::*;
use crate::support::{Turret, named, reload, save};

/// Its construction spawns a prefab, and then an actor of its own.
#[derive(Actor, Default)]
struct Outpost {
    #[property]
    prefab: String,
}

impl ActorHooks for Outpost {
    fn on_construction(&mut self, ctx: &mut ActorContext<Self>) {
        if ctx.spawn_prefab(Prefab::new(&self.prefab)).is_ok() {
            ctx.spawn(Turret::builder());
        }
    }
}

fn playing(content: &Content) -> World {
    let mut world = content.builder().build();
    world.begin_play();
    world
}

fn camp() -> Prefab {
    Prefab::new("prefabs/camp")
}

#[test]
fn a_spawned_instance_is_the_same_as_a_placed_one() {
    let map = r#"actors: [(name: "hill", class: "Turret"), (name: "n", prefab: "prefabs/camp",
        parent: "hill", transform: (translation: (4, 0, 0)), tags: ["camp"], owner: "hill")]"#;
    let content = Content::of(&[CAMP, ("map.ron", map)]);
    let mut world = playing(&content);
    let hill = world.spawn(Turret::builder().named("hill"));
    let builder = camp().named("n").tagged("camp").owned_by(hill);
    let root = world.spawn_prefab(builder.attached_to(hill, Attach::at([4.0, 0.0, 0.0])));
    assert_eq!(root, Ok(id(&world, "n")));
    assert_eq!(save(&world), save(&content.load()));
}

#[test]
fn the_members_take_each_phase_together_and_wait_for_a_level_that_has_not_begun() {
    let pair = r#"actors: [(name: "a", class: "Flare"), (name: "b", class: "Flare")]"#;
    let content = Content::of(&[("pair.ron", pair)]);
    let hooks = [
        Hook::PostLoad,
        Hook::OnConstruction,
        Hook::PostInitializeComponents,
        Hook::BeginPlay,
    ];
    let expected = hooks
        .iter()
        .flat_map(|hook| ["p", "p/a", "p/b"].map(|it| format!("{it} {hook:?}")));
    let expected = Vec::from_iter(expected);
    for (mut world, at_once) in [(playing(&content), 12), (content.builder().build(), 6)] {
        let recorder = world.record();
        let taken = || {
            recorder
                .take()
                .matching(|it| hooks.contains(&it.hook))
                .lines()
        };
        world.spawn_prefab(Prefab::new("pair").named("p")).unwrap();
        assert_eq!(taken(), expected[..at_once]);
        if at_once < expected.len() {
            world.begin_play();
            assert_eq!(taken(), expected[at_once..]);
        }
    }
}

#[test]
fn the_files_are_read_once_for_each_map() {
    let content = Content::of(&[CAMP, ("map.ron", "actors: []")]);
    let mut world = playing(&content);
    world.spawn_prefab(camp()).unwrap();
    content.write(CAMP.0, "actors: []");
    world.spawn_prefab(camp()).unwrap();
    assert_eq!(world.actors().count(), 8);
    world.load_map(&content.read("map.ron").unwrap()).unwrap();
    world.spawn_prefab(camp()).unwrap();
    assert_eq!(world.actors().count(), 1);
}

#[test]
fn spawned_instances_share_imported_objects_and_give_the_level_their_archetypes() {
    let post = (
        "post.ron",
        r#"imports: ["enemies"], actors: [(name: "g", class: "Boss")]"#,
    );
    for map in [r#"imports: ["enemies"], actors: []"#, "actors: []"] {
        let content = Content::of(&[ENEMIES, post, ("map.ron", map)]);
        let mut world = content.load();
        for name in ["a", "b"] {
            world.spawn_prefab(Prefab::new("post").named(name)).unwrap();
            world.collect_garbage();
        }
        let fires = ClassBuilder::of(&named::<Turret>(&world, "b/g").fires);
        world.try_spawn(fires.named("c")).unwrap();
        for world in [&world, &reload(&world)] {
            let loot = ["a/g", "b/g", "c"].map(|it| named::<Turret>(world, it).loot);
            assert_eq!((loot, world.object_count()), ([loot[0]; 3], 2));
        }
    }
}

#[test]
fn members_go_into_the_level_of_the_root_and_are_transient_with_it() {
    let content = Content::of(&[CAMP, ("room.ron", "actors: []")]);
    let mut world = playing(&content);
    let empty = save(&world);
    let room = world.add_level(&content.read("room.ron").unwrap()).unwrap();
    world.spawn_prefab(camp().in_level(room)).unwrap();
    world.spawn_prefab(camp().transient()).unwrap();
    assert_eq!((save(&world), world.actors().count()), (empty, 8));
    world.remove_level(room);
    assert_eq!(world.actors().count(), 4);
}

#[test]
fn a_spawn_that_fails_says_why_and_leaves_nothing() {
    let bad = r#"objects: {"o": (class: "Loot")}, actors: [(class: "Turret"), (name: "d", class: "Door")]"#;
    let content = Content::of(&[CAMP, ("bad.ron", bad)]);
    let mut world = playing(&content);
    world.spawn(Turret::builder().named("taken"));
    world.spawn(Turret::builder().named("half/cook"));
    let taken = SpawnError::Name(NameError::Taken("taken".into()));
    assert_eq!(
        world.spawn_prefab(camp().named("taken")),
        Err(PrefabError::Spawn(taken))
    );
    for (prefab, start) in [
        (
            Prefab::new("nowhere"),
            "`nowhere` is not a file in the content folder",
        ),
        (
            Prefab::new("bad"),
            "bad.ron:1: actor `d`: `Door` needs `key`",
        ),
        (
            camp().named("half"),
            "prefabs/camp.ron:4: actor `cook`: the name `half/cook` is taken",
        ),
    ] {
        let Err(PrefabError::Load(error)) = world.spawn_prefab(prefab) else {
            panic!("no error for {start}");
        };
        assert!(content.lines_of(&error)[0].starts_with(start), "{error}");
    }
    world.collect_garbage();
    assert_eq!(names(&world), ["half/cook", "taken"]);
    assert_eq!((world.object_count(), world.take_faults()), (0, vec![]));
}

#[test]
fn inside_construction_all_of_it_counts_as_constructed() {
    let map = r#"actors: [
        (name: "o", class: "Outpost", properties: {"prefab": "prefabs/camp"}),
        (name: "o/Turret.5", class: "Turret", constructed_by: "o"),
        (name: "spy", class: "Turret", properties: {"target": "o/Turret.5"}),
    ]"#;
    let content = Content::of(&[CAMP, ("map.ron", map)]);
    let game = content.load();
    let mut editor = content.builder().kind(WorldKind::Editor).build();
    editor
        .load_map(&LevelFile::from_text(save(&game)).unwrap())
        .unwrap();
    for world in [reload(&game), game, editor] {
        assert_eq!(
            names(&world).join(" "),
            "o o/@Prefab.1 o/@Prefab.1/cook o/@Prefab.1/flag o/@Prefab.1/guard o/Turret.5 spy"
        );
        assert_eq!(value(&world, "spy", "target"), r#""o/Turret.5""#);
        let flag = world.info(id(&world, "o/@Prefab.1/flag")).unwrap();
        assert_eq!(flag.constructed_by(), id(&world, "o"));
    }
}

#[test]
fn a_prefab_whose_member_spawns_it_again_stops_at_the_limit_of_nesting() {
    let again = r#"actors: [(class: "Outpost", properties: {"prefab": "again"})]"#;
    let content = Content::of(&[("again.ron", again)]);
    let mut world = playing(&content);
    world.spawn_prefab(Prefab::new("again")).unwrap();
    let depth = lifecycle_core::Limits::default().max_depth as usize;
    assert_eq!(world.iter::<Outpost>().count(), depth);
}

#[derive(Component, Default)]
struct Escort;

impl ComponentHooks for Escort {
    fn on_register(&mut self, ctx: &mut ComponentContext<Self>) {
        ctx.spawn_prefab(camp()).unwrap();
    }
}

#[test]
fn what_on_register_spawns_is_left_out_of_a_save_and_spawned_again() {
    let map = r#"actors: [(name: "t", class: "Turret", components: {"escort": "Escort"})]"#;
    let content = Content::of(&[CAMP, ("map.ron", map)]);
    let mut world = content.load();
    world
        .load_map(&LevelFile::from_text(save(&world)).unwrap())
        .unwrap();
    world.collect_garbage();
    assert_eq!((world.actors().count(), world.object_count()), (5, 1));
}

#[test]
fn no_event_announces_the_root_or_its_members() {
    let content = Content::of(&[CAMP]);
    let mut world = playing(&content);
    let (sender, spawned) = std::sync::mpsc::channel();
    world.observe(move |_: &Event<ActorSpawned>, _| sender.send(()).unwrap());
    world.spawn_prefab(camp()).unwrap();
    assert_eq!(spawned.try_iter().count(), 0);
    world.spawn(Turret::builder());
    assert_eq!(spawned.try_iter().count(), 1);
}
