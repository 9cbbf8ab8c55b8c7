//! Runs a program, straight through or with saves and loads on the way.

use std::path::Path;
use std::time::Duration;

use lifecycle_core::prelude::*;
use lifecycle_core::{Limits, SaveGame, SaveWarning, check_resume};

use super::acts::act_as_host;
use super::census::Census;
use super::classes::registry;
use super::journal::{Journal, Period, log};

/// The generator's seed decides all that happens inside the world. The rest is the host's plan.
pub struct Program {
    pub seed: u64,
    pub frames: Vec<Frame>,
}

pub struct Frame {
    dt: f32,
    /// The host acts in a deferred closure too, and not only after the frame.
    has_closure: bool,
    pub cut: Option<Cut>,
}

/// A save and a load at the start of a frame.
#[derive(Clone, Copy, Debug)]
pub struct Cut {
    pub saves_in_closure: bool,
    pub loads_in_closure: bool,
    pub into: Target,
}

/// The world that loads a save.
#[derive(Clone, Copy, Debug)]
pub enum Target {
    New,
    /// One that has played another game.
    Used,
    Same,
    /// The same, once it has played on for a while.
    SameLater,
}

impl Program {
    pub fn new(seed: u64) -> Self {
        let mut plan = fastrand::Rng::with_seed(seed);
        let targets = [Target::New, Target::Used, Target::Same, Target::SameLater];
        let frames = (0..plan.usize(20..60)).map(|_| Frame {
            dt: plan
                .choice([0.0, 1.0 / 60.0, 0.1, 0.125, 0.125, 0.25, 0.6])
                .unwrap(),
            has_closure: plan.u8(..4) == 0,
            cut: (plan.u8(..6) == 0).then(|| Cut {
                saves_in_closure: plan.u8(..3) == 0,
                loads_in_closure: plan.u8(..3) == 0,
                into: plan.choice(targets).unwrap(),
            }),
        });
        let frames = frames.collect();
        Self { seed, frames }
    }
}

pub struct Game<'a> {
    pub world: World,
    program: &'a Program,
    content: &'a Path,
}

/// A world whose journal is switched off.
fn new_world(content: &Path, seed: u64) -> World {
    let mut limits = Limits::default();
    limits.mark_interval = Duration::from_millis(700);
    World::builder()
        .registry(registry())
        .content_dir(content)
        .streaming(Streaming::Blocking)
        .limits(limits)
        .seed(seed)
        .resource(Journal::default())
        .build()
}

fn playing_world(content: &Path, seed: u64) -> World {
    let mut world = new_world(content, seed);
    world
        .load_map(&LevelFile::read(content.join("village.ron")).unwrap())
        .unwrap();
    world.begin_play();
    world
}

fn play_a_while(world: &mut World) {
    for _ in 0..3 {
        act_as_host(world);
        world.tick(0.2);
    }
}

fn log_state(world: &mut World) {
    for fault in world.take_faults() {
        log(world, format_args!("fault: {fault}"));
    }
    let lines = Census::of(world).lines;
    Journal::of(world).lines.extend(lines);
}

/// Follows a load, or stands for it in a run without one.
fn start_period(world: &mut World, period: Period, cut: Cut) {
    Journal::of(world).period = Some(period);
    let lines = Census::of(world).lines;
    let journal = Journal::of(world);
    journal
        .lines
        .push(format!("-- before frame {}: {cut:?}", period + 1));
    // Inside a frame the clock has moved on, and older timers have not.
    if !cut.saves_in_closure && !cut.loads_in_closure {
        journal.lines.extend(lines);
    }
}

/// `None` if the save warns of a closure or a travel that waits.
pub fn complete_save(world: &World) -> Option<SaveGame> {
    let save = world
        .save_game()
        .unwrap_or_else(|error| panic!("a save fails: {error}"));
    for warning in save.warnings() {
        let is_due = matches!(
            warning,
            SaveWarning::DeferredClosures { .. } | SaveWarning::Travel { .. }
        );
        assert!(is_due, "a save warns: {warning}");
    }
    save.warnings().is_empty().then_some(save)
}

/// Saves and switches the journal off, or else starts the period.
fn save_or_go_on(world: &mut World, resumes: bool, period: Period, cut: Cut) -> Option<SaveGame> {
    for fault in world.take_faults() {
        log(world, format_args!("fault: {fault}"));
    }
    let Some(save) = resumes.then(|| complete_save(world)).flatten() else {
        start_period(world, period, cut);
        return None;
    };
    let features = Census::of(world).features;
    let journal = Journal::of(world);
    journal.count("saved: a resumed world");
    journal.has_resumed = true;
    features.into_iter().for_each(|it| journal.count(it));
    if std::mem::take(&mut journal.backlog) > 0 {
        journal.count("saved: a backlog of garbage");
    }
    for (what, is_so) in [
        ("save in a closure", cut.saves_in_closure),
        ("load in a closure", cut.loads_in_closure),
    ] {
        if is_so {
            journal.count(what);
        }
    }
    journal.count(match cut.into {
        Target::New => "load into a new world",
        Target::Used => "load into a used world",
        Target::Same => "load into the same world",
        Target::SameLater => "load into the same world, later",
    });
    journal.period = None;
    Some(SaveGame::from_bytes(&save.to_bytes()).unwrap())
}

impl<'a> Game<'a> {
    pub fn start(program: &'a Program, content: &'a Path) -> Self {
        let mut world = playing_world(content, program.seed);
        Journal::of(&mut world).period = Some(0);
        Self {
            world,
            program,
            content,
        }
    }

    /// Goes on from a save of another process, and runs the frame that it was made before.
    pub fn resume(program: &'a Program, content: &'a Path, save: SaveGame, index: usize) -> Self {
        let world = new_world(content, 0);
        let mut game = Self {
            world,
            program,
            content,
        };
        game.load(save, index, program.frames[index].cut.unwrap());
        game.tick(index);
        game.finish_frame();
        game
    }

    /// Runs one frame of the program. Its cut is carried out only if `resumes` is true.
    pub fn run_frame(&mut self, index: usize, resumes: bool) {
        let frame = &self.program.frames[index];
        match frame.cut {
            None => self.tick(index),
            Some(cut) if !cut.saves_in_closure => {
                if let Some(save) = save_or_go_on(&mut self.world, resumes, index, cut) {
                    self.load(save, index, cut);
                }
                self.tick(index);
            }
            Some(cut) => {
                if frame.has_closure {
                    self.world.defer(act_as_host);
                }
                let pace = |world: &World| (world.is_paused(), world.time_dilation());
                let pace_of_frame = pace(&self.world);
                self.world.defer(move |world| {
                    // After a resume, a change by an earlier closure would count a frame sooner.
                    let resumes = resumes && pace(world) == pace_of_frame;
                    if let Some(save) = save_or_go_on(world, resumes, index, cut) {
                        world.insert_resource(save);
                    }
                });
                self.world.tick(frame.dt);
                // The rest of that frame has not been logged, and is run again.
                if let Some(save) = self.world.remove_resource() {
                    self.load(save, index, cut);
                    self.world.tick(frame.dt);
                }
            }
        }
        self.finish_frame();
    }

    fn tick(&mut self, index: usize) {
        let frame = &self.program.frames[index];
        if frame.has_closure {
            self.world.defer(act_as_host);
        }
        self.world.tick(frame.dt);
    }

    fn finish_frame(&mut self) {
        for _ in 0..self.world.random().range(0..4) {
            act_as_host(&mut self.world);
        }
        log_state(&mut self.world);
    }

    /// Loads now, or at the start of the next frame.
    fn load(&mut self, save: SaveGame, period: Period, cut: Cut) {
        let other_seed = !self.program.seed;
        let journal = std::mem::take(Journal::of(&mut self.world));
        match cut.into {
            Target::New => self.world = new_world(self.content, other_seed),
            Target::Used => self.world = playing_world(self.content, other_seed),
            Target::Same | Target::SameLater => {}
        }
        if matches!(cut.into, Target::Used | Target::SameLater) {
            play_a_while(&mut self.world);
        }
        self.world.insert_resource(journal);
        let load = move |world: &mut World| {
            let loaded = world.load_game(&save);
            loaded.unwrap_or_else(|error| panic!("a load fails: {error}"));
            // The hooks of the game that has ended may have caused some.
            world.take_faults();
            start_period(world, period, cut);
        };
        match cut.loads_in_closure {
            true => self.world.defer(load),
            false => load(&mut self.world),
        }
    }

    /// Ends the world, after `check_resume` has passed on it if `checks` is true.
    pub fn finish(mut self, checks: bool) -> Journal {
        let mut journal = std::mem::take(Journal::of(&mut self.world));
        if checks && complete_save(&self.world).is_some() {
            let checked = check_resume(&mut self.world, || new_world(self.content, 0), 4, 0.2);
            checked.unwrap_or_else(|error| panic!("check_resume fails: {error}"));
            journal.count("check_resume");
        }
        journal
    }
}
