use lifecycle_core::prelude::*;
use lifecycle_core::{Hook, Recorder};

use crate::classes::{Armor, Paint, Referee, Shell, Tank, world};

fn playing() -> World {
    let mut world = world().build();
    world.begin_play();
    world
}

#[test]
fn a_whole_life_is_recorded_with_names() {
    let mut world = playing();
    let recorder = world.record();
    world.spawn(Tank::builder().named("t"));
    world.tick(0.1);
    drop(world);
    assert_eq!(
        recorder.take().lines(),
        [
            "t Constructor",
            "t.armor OnRegister",
            "t PostActorCreated",
            "t SpawnValues",
            "t OnConstruction",
            "t PreInitializeComponents",
            "t.armor InitializeComponent",
            "t PostInitializeComponents",
            "t.armor BeginPlay",
            "t BeginPlay",
            "t Tick",
            "t.armor Tick",
            "t EndPlay(Quit)",
            "t.armor EndPlay(Quit)",
            "t.armor UninitializeComponent",
            "t.armor OnUnregister",
            "t BeginDestroy",
            "t.armor BeginDestroy",
            "t IsReadyForFinishDestroy",
            "t.armor IsReadyForFinishDestroy",
            "t FinishDestroy",
            "t.armor FinishDestroy",
            "t Drop",
        ]
    );
}

#[test]
fn a_record_has_its_frame_class_and_nesting() {
    let mut world = playing();
    world.spawn(Tank::builder().named("t").fires(true));
    let recorder = world.record();
    world.tick(0.1);
    world.tick(0.1);
    let recording = recorder.take();
    assert_eq!(
        recording.only([Hook::Tick, Hook::BeginPlay]).to_string(),
        "frame 1\n  t Tick\n    shell BeginPlay\n  t.armor Tick\nframe 2\n  t Tick\n  t.armor Tick\n"
    );
    assert_eq!(recording.of_class::<Armor>().lines(), ["t.armor Tick"; 2]);
    let shell = &recording.of_actor("shell")[0];
    assert_eq!(
        (shell.frame, shell.depth, shell.class, shell.hook),
        (1, 1, Some(Shell::CLASS), Hook::Constructor)
    );
}

#[test]
fn constructors_and_load_hooks_name_their_actor_and_component() {
    let text = r#"Level(format: 1, actors: [(class: "Tank", components: { "coat": "Paint" })])"#;
    let mut world = world().build();
    let recorder = world.record();
    world
        .load_map(&LevelFile::from_text(text).unwrap())
        .unwrap();
    let tank = world.iter::<Tank>().next().unwrap().0;
    let copy = world.duplicate(tank).unwrap();
    let [tank, copy] = [tank.into(), copy].map(|it| world.info(it).unwrap().name().into_owned());
    let hooks = [Hook::Constructor, Hook::PostDuplicate, Hook::PostLoad];
    let recording = recorder.take().only(hooks);
    let life = |name: &str, hooks: &[&str]| {
        let mut lines = vec![
            format!("{name} Constructor"),
            format!("{name}.coat Constructor"),
        ];
        for hook in hooks {
            lines.extend([".armor", ".coat", ""].map(|part| format!("{name}{part} {hook}")));
        }
        lines
    };
    assert_eq!(
        recording.lines(),
        [
            life(&tank, &["PostLoad"]),
            life(&copy, &["PostDuplicate", "PostLoad"])
        ]
        .concat()
    );
}

#[test]
fn a_tick_that_is_not_written_is_never_recorded() {
    let mut registry = ClassRegistry::new();
    registry.add::<Referee>();
    let recorder = Recorder::with_capacity(1);
    let mut world = World::builder().registry(registry).build();
    world.begin_play();
    let shell = world.spawn(Shell::builder().named("s"));
    world
        .call(shell, |_, ctx| ctx.add_component(Paint))
        .unwrap();
    world.record_into(&recorder);
    world.call(shell, |_, _| {}).unwrap();
    world.tick(0.1);
    world.tick(0.1);
    assert_eq!(recorder.take().lines(), ["s Call"]);
}

#[test]
fn a_call_that_is_refused_is_not_recorded() {
    let mut world = playing();
    let shell = world.spawn(Shell::builder().named("s"));
    let recorder = world.record();
    let inner = world.call(shell, |_, ctx| ctx.call(shell, |_, _| {}));
    assert_eq!(inner, Ok(Err(AccessError::Busy)));
    assert_eq!(recorder.take().lines(), ["s Call"]);
}

#[test]
fn nesting_is_right_after_a_panic() {
    let mut world = world().panic_policy(PanicPolicy::Isolate).build();
    world.begin_play();
    let shell = world.spawn(Shell::builder().named("s"));
    let recorder = world.record();
    world.defer(move |world| _ = world.call(shell, |_, _| panic!("dud")));
    world.tick(0.1);
    let hooks = [Hook::Deferred, Hook::Call, Hook::EndPlay, Hook::Drop];
    assert_eq!(
        recorder.take().only(hooks).lines(),
        ["Deferred", "  s Call", "  s EndPlay(Destroyed)", "s Drop"]
    );
}

#[test]
fn the_latest_records_are_kept_and_the_loss_shows() {
    let mut world = playing();
    world.spawn(Tank::builder().named("t"));
    let recorder = Recorder::with_capacity(2);
    world.record_into(&recorder);
    (0..50).for_each(|_| world.tick(0.1));
    let recording = recorder.take();
    assert_eq!(
        recording.lines(),
        [
            "(98 earlier records were dropped)",
            "t Tick",
            "t.armor Tick"
        ]
    );
    assert_eq!(recording[0].frame, 50);
    assert_eq!(recorder.take().lines(), [""; 0]);
}

#[test]
fn worlds_share_a_recorder_and_a_world_has_several() {
    let mut registry = ClassRegistry::new();
    registry.add::<Referee>();
    let shared = Recorder::new();
    let mut worlds = [(); 2].map(|()| {
        World::builder()
            .registry(registry.clone())
            .recorder(&shared)
            .build()
    });
    let own = worlds[1].record();
    worlds[1].record_into(&shared);
    drop(worlds);
    assert_eq!(
        shared
            .take()
            .only([Hook::Initialize, Hook::Deinitialize])
            .to_string(),
        [
            (0, "Initialize"),
            (1, "Initialize"),
            (0, "Deinitialize"),
            (1, "Deinitialize")
        ]
        .map(|(world, hook)| format!("world {world}, frame 0\n  Referee {hook}\n"))
        .concat()
    );
    assert_eq!(own.take().lines(), ["Referee Deinitialize", "Referee Drop"]);
}

#[test]
fn recording_changes_no_tick() {
    #[derive(Actor, Default)]
    struct Breeder {
        #[component]
        heart: Heart,
    }
    #[derive(Component, Default)]
    struct Heart;
    fn log(ctx: &mut AnyContext, what: &str) {
        let line = format!("{} {} {what}", ctx.frame(), ctx.own_info().name());
        ctx.resource_mut::<Vec<String>>().unwrap().push(line);
    }
    impl ComponentHooks for Heart {
        fn tick(&mut self, ctx: &mut ComponentContext<Self>, _: f32) {
            log(ctx, "heart");
        }
    }
    impl ActorHooks for Breeder {
        fn tick(&mut self, ctx: &mut ActorContext<Self>, _: f32) {
            log(ctx, "actor");
            match ctx.resource::<Vec<String>>().unwrap().len() % 5 {
                0 => ctx.destroy_self(),
                1 => _ = ctx.spawn(Self::builder()),
                _ => {}
            }
        }
    }
    let [plain, recorded] = [false, true].map(|on| {
        let mut world = world().resource(Vec::<String>::new()).build();
        (0..70).for_each(|_| _ = world.spawn(Breeder::builder()));
        world.begin_play();
        let _recorder = on.then(|| world.record());
        (0..4).for_each(|_| world.tick(0.1));
        world.resource::<Vec<String>>().unwrap().clone()
    });
    assert!(plain.len() > 140);
    assert_eq!(plain, recorded);
}
