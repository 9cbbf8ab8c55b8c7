//! Subsystems that outlive a map, and several worlds.

use lifecycle_core::WorldKey;
use lifecycle_core::prelude::*;

use crate::support::*;

fn ticks(world: &mut World) -> [u32; 3] {
    [
        world.subsystem::<Accounts>().unwrap().ticks,
        world.subsystem::<Session>().unwrap().ticks,
        world.subsystem::<Weather>().unwrap().ticks,
    ]
}

#[test]
fn engine_and_game_instance_subsystems_outlive_travel_with_their_timers() {
    let project = project();
    let mut engine = game(&project, "--fixed-step 1").boot().unwrap();
    let set = engine.world_mut().call_subsystem(|_: &mut Session, ctx| {
        ctx.set_timer(Timer::after(2.0), |_, _| log("timer"));
    });
    assert_eq!(set, Ok(()));
    engine.tick();
    engine.world_mut().travel("second.ron", Travel::Hard);
    taken();
    engine.tick();
    assert_eq!(
        taken(),
        "first:LevelTransition -Weather +Weather second:begin timer"
    );
    assert_eq!(ticks(engine.world_mut()), [2, 2, 1]);
}

#[test]
fn worlds_share_the_engine_subsystems_which_tick_once_a_frame() {
    let project = project();
    let mut engine = game(&project, "").boot().unwrap();
    engine.tick();
    taken();
    let builder = engine.world_builder();
    let duel = engine.add_world(builder);
    engine.with_world(duel, World::begin_play);
    engine.tick();
    assert_eq!(engine.with_world(duel, ticks), Some([2, 1, 1]));

    assert!(engine.remove_world(duel));
    assert!(!engine.remove_world(duel) && !engine.remove_world(WorldKey::MAIN));
    assert_eq!(taken(), "+Session +Weather first:tick -Weather -Session");
    assert_eq!(ticks(engine.world_mut()), [2, 2, 2]);
}

#[test]
fn a_panic_in_another_world_gives_the_engine_subsystems_back() {
    let project = project();
    let mut engine = game(&project, "").boot().unwrap();
    let builder = engine.world_builder();
    let duel = engine.add_world(builder);
    panic_of(|| engine.with_world(duel, |_| panic!("lost")));
    panic_at("-Weather");
    panic_of(|| engine.remove_world(duel));
    assert_eq!(ticks(engine.world_mut()), [0, 0, 0]);
    assert_eq!(Vec::from_iter(engine.worlds()), [WorldKey::MAIN]);
}

#[test]
fn a_subsystem_that_is_added_after_its_scope_began_starts_and_stops_in_its_place() {
    #[derive(Subsystem, Default)]
    #[subsystem(scope = Engine)]
    struct Unwanted;

    impl SubsystemHooks for Unwanted {
        fn should_create(&mut self, _: &mut SubsystemContext<Self>) -> bool {
            false
        }
    }

    let builder = engine("").on_phase(BootPhase::EndOfEngineInit, "late", |boot| {
        boot.add_class::<Weather>()?;
        boot.add_class::<Unwanted>()?;
        boot.add_class::<Session>()?;
        boot.add_class::<Accounts>()?;
        boot.add_class::<Accounts>()
    });
    let engine = builder.boot().unwrap();
    assert!(engine.world().subsystem::<Unwanted>().is_err());
    drop(engine);
    assert_eq!(
        taken(),
        "+Weather +Session +Accounts -Weather -Session -Accounts"
    );
}
