//! Replaces a world's stage with one that holds a saved game.

use std::any::TypeId;
use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use super::SaveGame;
use super::format::{Game, OwnerRow, TimerRow};
use super::read_game::HiddenGame;
use super::read_scene::listed_method;
use crate::reflect::{Class, LoadError, SubsystemScope};
use crate::stage::{
    Core, EndPlayReason, Hook, Instance, TimerId, TimerKind, WorldKind, copy_properties,
};

impl Core {
    /// Puts a new stage in the place of `core`, or leaves that as it was. Either way it returns the
    /// stage that is no longer needed, which may still have garbage that is not ready to be freed.
    pub fn load_game(core: &mut Box<Self>, save: &SaveGame) -> (Box<Self>, Result<(), LoadError>) {
        let game = &*save.game;
        let mut next = core.successor();
        let timers = core.reserve_timers(game);
        let hidden = core.run_on(&mut next, |next| {
            next.read_game_if_allowed(game, &timers)
                .inspect_err(|_| next.end_failed_game())
        });
        match hidden {
            Ok(mut hidden) => {
                let opening = core.state.clock.opening_dt();
                let time_before = core.state.clock.state().now;
                core.end_game(&hidden.subsystems);
                core.hand_over_to(&mut next);
                std::mem::swap(core, &mut next);

                // A panic of the old world's hooks must not cut the new one's short.
                let caught = core.state.dispatch.swap_caught(None);
                core.state.shift_timers(time_before, game.next_timer);
                core.resume_game(game, &mut hidden, &timers);
                core.state.restore_earlier_panic(caught);
                if let Some(dt) = opening {
                    core.state.start_frame(dt);
                }
                (next, Ok(()))
            }
            Err(mut error) => {
                timers.iter().for_each(|&it| core.state.release_timer(it));
                for problem in &mut error.problems {
                    problem.file = save.path.as_deref().map(Into::into);
                }
                (next, Err(error))
            }
        }
    }

    fn read_game_if_allowed<'g>(
        &mut self,
        game: &'g Game,
        timers: &[TimerId],
    ) -> Result<HiddenGame<'g>, LoadError> {
        if self.state.kind == WorldKind::Editor {
            return Err(LoadError::new(
                "an editor world does not play, so it cannot load a saved game; start `play` first",
            ));
        }
        self.read_game(game, timers)
    }

    /// An id for each timer of the game. A subsystem that runs on through the load keeps the ids of
    /// those that it has, matched by method and order. Life spans need none.
    fn reserve_timers(&mut self, game: &Game) -> Vec<TimerId> {
        let mut running = FxHashMap::<(TypeId, u16), VecDeque<TimerId>>::default();
        let classes = self.saved_subsystems().map(|it| it.class());
        for class in classes.filter(|it| it.scope() == Some(SubsystemScope::GameInstance)) {
            for timer in self.state.timers_of_subsystem(class) {
                if let TimerKind::Listed(method) = timer.kind {
                    running
                        .entry((class.id(), method))
                        .or_default()
                        .push_back(timer.id);
                }
            }
        }
        let scene = &game.scene;
        let mut reuse = |core: &Self, row: &TimerRow| {
            let OwnerRow::Subsystem(at) = row.owner else {
                return None;
            };
            let shape = scene
                .shapes
                .get(game.subsystems.get(at as usize)?.shape as usize)?;
            let class = core.state.registry.find_quietly(&shape.class)?;
            let method = listed_method(class, scene.methods.get(row.method? as usize)?)?;
            running.get_mut(&(class.id(), method))?.pop_front()
        };
        let ids = scene.timers.iter().map(|row| match row.method {
            Some(_) => reuse(self, row).unwrap_or_else(|| self.state.reserve_timer()),
            None => TimerId::default(),
        });
        ids.collect()
    }

    fn end_failed_game(&mut self) {
        self.end_all_levels(EndPlayReason::RemovedFromWorld);
        self.state.objects.forget_placeholders();
        self.condemn_objects(|_| true);
        self.collect_pass();
    }

    /// Ends all that a saved game replaces, and overwrites the subsystems that run on.
    fn end_game(&mut self, saved: &[Box<dyn Instance>]) {
        self.end_streams();
        self.forget_prefabs();
        let levels = Vec::from_iter(self.state.levels.all().map(|it| self.state.levels.id(it)));
        self.end_all_levels(EndPlayReason::LevelTransition);
        self.stop_subsystems(SubsystemScope::World);
        self.finish_waiting_work();
        levels.iter().for_each(|&it| self.forget_baselines(it));
        levels.into_iter().for_each(|it| self.forget_archetypes(it));
        self.forget_streams();
        self.set_kept_levels(Default::default());
        for saved in saved
            .iter()
            .filter(|it| it.class().scope() == Some(SubsystemScope::GameInstance))
        {
            self.run_guarded(Some(saved.class()), Hook::Serde, |core| {
                copy_properties(&**saved, core.state.subsystems.value_mut(saved.class())?)
            });
        }
        self.mark_objects();
        self.collect_pass();
    }

    fn resume_game(&mut self, game: &Game, hidden: &mut HiddenGame<'_>, timers: &[TimerId]) {
        let classes: Vec<&'static Class> = hidden.subsystems.iter().map(|it| it.class()).collect();
        let serials = game.scene.timers.iter().map(|it| it.serial);
        let timers = Vec::from_iter(timers.iter().copied().zip(serials));
        let mut resume = hidden.reader.finish(self, &timers, &classes);
        resume.subsystem_classes = classes;
        resume.subsystems = std::mem::take(&mut hidden.subsystems);
        resume.set_transient_slots(std::mem::take(&mut hidden.transient));
        self.list_remade_objects(&hidden.reader, &hidden.objects, &mut resume);
        self.set_kept_levels(std::mem::take(&mut hidden.kept));
        let levels = self.resume_streams(std::mem::take(&mut hidden.streams), &hidden.levels);

        self.state.random.set_state(game.random);
        self.resume_levels(&levels, resume);
        self.finish_waiting_work();
        self.state.random.set_state(game.random);
        self.state.release_timer_serials(game.next_timer);
        // What the load itself has left as garbage goes first, so that the saved queue moves as it would have.
        self.collect_pass();
        self.state.collector.restore(&game.collector);
    }
}
