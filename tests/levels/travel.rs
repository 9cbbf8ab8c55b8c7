//! From one map to the next.

use lifecycle_core::prelude::*;

use crate::probe::*;

fn keep(world: &mut World, name: &str) -> Handle<Bare> {
    let kept = handle(world, name);
    world.call(kept, |_, ctx| ctx.keep_on_travel()).unwrap();
    kept
}

fn travel(world: &mut World, map: &LevelFile, kind: Travel) {
    publish("next.ron", map);
    take();
    world.travel("next.ron", kind);
    expect("");
    world.tick(0.0);
}

#[test]
fn the_new_map_is_through_post_load_before_the_old_one_ends() {
    let mut world = play(builder_with::<Rules>());
    let old = world.load_map(&level("a")).unwrap();
    world.add_level(&level("b")).unwrap();
    keep(&mut world, "a");
    on("a:end(LevelTransition)", |ctx| {
        assert_eq!(ctx.find("n"), None);
        assert_eq!(ctx.try_spawn(bare("s")), Err(SpawnError::TearingDown));
    });
    travel(&mut world, &level("n"), Travel::Hard);

    expect(
        "Bare:new n:post_load b,a:end(LevelTransition) Rules:stop b,a:begin_destroy
        b,a:finish_destroy Rules:start n:construct Rules:for_play n:pre_init,post_init Rules:before
        n:begin_play Rules:after event:MapLoaded",
    );
    assert_ne!(world.persistent_level(), old);
}

#[test]
fn a_bad_file_leaves_the_old_map_running() {
    let mut world = playing();
    let old = world.load_map(&level("a")).unwrap();
    fail_at("n:post_load");
    travel(&mut world, &level("n"), Travel::Seamless);
    world.travel("missing.ron", Travel::Hard);
    world.tick(0.0);

    expect_live("n:post_load event:TravelFailed,TravelFailed");
    assert_eq!(
        (world.persistent_level(), world.take_faults().len()),
        (old, 2)
    );
    world.spawn(bare("s"));
    assert_eq!(names(&world), ["a", "s"]);
}

#[test]
fn a_traveller_gets_post_seamless_travel_in_the_initialize_pass_and_no_other_hook() {
    let mut world = playing();
    world.load_map(&level("a")).unwrap();
    world.add_level(&level("hero")).unwrap();
    let hero = keep(&mut world, "hero");
    world
        .call(hero, |_, ctx| ctx.add_component(part("p")))
        .unwrap();

    for (old, new) in [("a", "m"), ("m", "n")] {
        travel(&mut world, &level(new), Travel::Seamless);
        expect_live(&format!(
            "{new}:post_load {old}:end(LevelTransition) {new}:construct,pre_init hero:travelled
            {new}:post_init,begin_play event:MapLoaded"
        ));
        assert_eq!(world.info(hero).unwrap().level(), world.persistent_level());
    }
    drop(world);
    expect_live("n,hero,p:end(Quit) p:uninit,unregister");
}

#[test]
fn a_traveller_keeps_its_handle_state_objects_timers_and_subscriptions() {
    struct Ping;
    let mut world = playing();
    world.load_map(&level("hero")).unwrap();
    let (hero, sword) = (keep(&mut world, "hero"), item(&mut world, "sword"));
    world
        .call(hero, |hero, ctx| {
            (hero.scratch, hero.items) = (1, vec![sword]);
            ctx.set_timer(Timer::after(1.0), |hero, _| hero.scratch += 10);
            ctx.subscribe_all(|hero, _, _: &Event<Ping>| hero.scratch += 100);
        })
        .unwrap();
    world.tick(0.5);
    travel(&mut world, &level("n"), Travel::Seamless);
    world.tick(0.5);
    world.broadcast(Ping);

    assert_eq!(
        (handle(&world, "hero"), actor(&world, "hero").scratch),
        (hero, 111)
    );
    assert_eq!(world.object(sword).unwrap().who, "sword");
}

#[test]
fn a_chosen_actor_that_has_not_begun_play_travels_too() {
    let mut world = builder().build();
    world.load_map(&level("hero")).unwrap();
    keep(&mut world, "hero");
    travel(&mut world, &level("n"), Travel::Seamless);
    world.begin_play();

    expect_live(
        "n:post_load,construct hero,n:pre_init hero:post_init,travelled n:post_init hero,n:begin_play",
    );
}

#[test]
fn a_traveller_destroyed_while_the_old_map_ends_does_not_arrive() {
    let mut world = playing();
    world.load_map(&level("a,hero")).unwrap();
    let hero = keep(&mut world, "hero");
    on("a:end(LevelTransition)", move |ctx| _ = ctx.destroy(hero));
    travel(&mut world, &level("n"), Travel::Seamless);

    expect_live(&format!(
        "n:post_load a:end(LevelTransition) hero:end(Destroyed),destroyed {} event:MapLoaded",
        passes("n")
    ));
}

#[test]
fn a_traveller_keeps_its_name_and_a_fault_says_who_lost_it() {
    let mut world = playing();
    world.load_map(&level("hero")).unwrap();
    let hero = keep(&mut world, "hero");
    travel(&mut world, &level("hero"), Travel::Seamless);

    assert_eq!(handle(&world, "hero"), hero);
    assert_eq!(names(&world), ["hero", "hero.2"]);
    assert!(matches!(world.take_faults()[..], [Fault::NameClash { .. }]));
}

#[test]
fn of_two_travellers_with_one_name_the_generated_one_keeps_it() {
    let mut world = playing();
    let spawned = world.spawn(Bare::builder().who("spawned"));
    let name = world.info(spawned).unwrap().name().into_owned();
    let saved = world.save_level(world.persistent_level()).unwrap();
    world.add_level(&saved).unwrap();
    world.for_each(|_: &mut Bare, ctx| ctx.keep_on_travel());
    travel(&mut world, &file("actors: []"), Travel::Seamless);

    assert_eq!(names(&world), [name.clone(), format!("{name}.2")]);
    assert_eq!(handle(&world, &name), spawned);
}

#[test]
fn a_traveller_is_saved_whole_though_its_archetype_stayed_behind() {
    let map = |class: &str, who: &str, actors: &str| {
        let kind = format!(r#"(class: "{class}", properties: {{"who": "{who}"}})"#);
        file(&format!(
            r#"archetypes: {{"Kind": {kind}}}, actors: [{actors}]"#
        ))
    };
    for next in [level("n"), map("Bare", "new", ""), map("Rig", "new", "")] {
        let mut world = playing();
        world
            .load_map(&map("Bare", "old", r#"(name: "hero", class: "Kind")"#))
            .unwrap();
        keep(&mut world, "hero");
        travel(&mut world, &next, Travel::Seamless);
        let saved = world.save_level(world.persistent_level()).unwrap();
        world.load_map(&saved).unwrap();
        assert_eq!(actor(&world, "hero").who, "old");
    }
}

#[test]
fn of_two_travels_in_one_frame_the_later_counts() {
    let mut world = playing();
    world.travel("first.ron", Travel::Hard);
    travel(&mut world, &level("n"), Travel::Hard);
    assert_eq!(names(&world), ["n"]);
    assert!(matches!(
        world.take_faults()[..],
        [Fault::TravelOvertaken { .. }]
    ));
}

#[test]
fn what_a_world_subsystem_sets_up_is_there_in_the_first_map_as_in_any_other() {
    #[derive(Subsystem, Default)]
    struct Referee;
    impl SubsystemHooks for Referee {
        fn initialize(&mut self, ctx: &mut SubsystemContext<Self>) {
            ctx.spawn(bare("whistle"));
        }
    }

    let mut world = builder_with::<Referee>().build();
    for _ in 0..2 {
        world.load_map(&level("a")).unwrap();
        assert_eq!(names(&world), ["a", "whistle"]);
    }
}
