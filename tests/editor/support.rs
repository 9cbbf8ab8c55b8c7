//! An editor on a project of its own, and a log for each test's thread.

use std::cell::RefCell;
use std::fs;
use std::ops::{Deref, DerefMut};
use std::path::PathBuf;

use lifecycle_core::prelude::*;
use lifecycle_core::{Editor, EditorError, EngineBuilder, Play, WorldKey};
use tempfile::TempDir;

thread_local! {
    static LOG: RefCell<Vec<String>> = const { RefCell::new(Vec::new()) };
    static TRAPS: RefCell<Vec<String>> = const { RefCell::new(Vec::new()) };
}

/// Records a step, and panics if it is one that [`panic_at`] has named.
pub fn log(step: String) {
    LOG.with_borrow_mut(|log| log.push(step.clone()));
    let trap =
        TRAPS.with_borrow_mut(|traps| Some(traps.remove(traps.iter().position(|it| *it == step)?)));
    assert!(trap.is_none(), "{step}");
}

/// Each call makes one more such step panic.
pub fn panic_at(step: &str) {
    TRAPS.with_borrow_mut(|traps| traps.push(step.to_owned()));
}

pub fn stop_panicking() {
    TRAPS.take();
}

/// The steps since the last call, with spaces between them.
pub fn taken() -> String {
    LOG.take().join(" ")
}

/// Those of the steps since the last call that end in `:hook`, without it.
pub fn who_got(hook: &str) -> String {
    let (steps, end) = (LOG.take(), format!(":{hook}"));
    Vec::from_iter(steps.iter().filter_map(|step| step.strip_suffix(&end))).join(" ")
}

pub fn text_of(world: &World) -> String {
    let file = world.save_level(world.persistent_level());
    file.unwrap().to_text()
}

/// Each actor with its place, owner, components and values, in the order of their names.
pub fn describe(world: &World) -> Vec<String> {
    let actors = world.actors().map(|actor| {
        let info = world.info(actor).unwrap();
        let owner = world.info(info.owner()).ok().map(|it| it.name());
        let components = Vec::from_iter(
            info.components()
                .map(|(name, class)| format!("{name}: {}", class.name())),
        );
        let paths = world.properties(actor).unwrap().into_iter();
        let values = Vec::from_iter(
            paths.map(|(path, _)| format!("{path} = {}", world.property(actor, &path).unwrap())),
        );
        format!(
            "{} {:?} {owner:?} {components:?} {values:?}",
            info.name(),
            world.transform_of(actor).unwrap()
        )
    });
    let mut actors: Vec<_> = actors.collect();
    actors.sort();
    actors
}

pub fn names_in(world: &World) -> String {
    let name = |actor| world.info(actor).unwrap().name().into_owned();
    let mut names: Vec<_> = world.actors().map(name).collect();
    names.sort();
    names.join(" ")
}

pub fn value_in(world: &World, actor: &str, path: &str) -> String {
    world.property(world.find(actor), path).unwrap()
}

#[track_caller]
pub fn refusal<T: std::fmt::Debug>(outcome: Result<T, EditorError>) -> String {
    outcome.unwrap_err().to_string()
}

pub fn builder(project: &TempDir, ini: &str) -> EngineBuilder {
    Engine::builder("test")
        .project_dir(project.path())
        .ini(format!("[Engine]\nDefaultMap=map\n[Editor]\n{ini}"))
        .args("--editor --threads 1 --fixed-step 1 --max-fps 0".split(' '))
}

/// An engine in the editor mode, which has `content/map.ron` open.
pub struct Bench {
    engine: Engine,
    pub project: TempDir,
}

impl Bench {
    /// `actors` is the inside of the level's list.
    pub fn new(actors: &str) -> Self {
        Self::with(&format!("actors: [{actors}]"), "")
    }

    /// `level` is all of the level's keys but `format`, and `ini` is the section `[Editor]`.
    pub fn with(level: &str, ini: &str) -> Self {
        Self::with_bytes(format!("Level(format: 1, {level})").as_bytes(), ini)
    }

    /// `text` is the whole file.
    pub fn with_text(text: &str) -> Self {
        Self::with_bytes(text.as_bytes(), "")
    }

    pub fn with_bytes(file: &[u8], ini: &str) -> Self {
        let project = TempDir::new().unwrap();
        fs::create_dir(project.path().join("content")).unwrap();
        fs::write(project.path().join("content/map.ron"), file).unwrap();
        Self::boot(project, ini)
    }

    fn boot(project: TempDir, ini: &str) -> Self {
        let engine = builder(&project, ini).boot().unwrap();
        taken();
        Self { engine, project }
    }

    /// Ends the engine, and starts another on the same project.
    pub fn restart(self) -> Self {
        self.engine.shut_down().unwrap();
        Self::boot(self.project, "")
    }

    pub fn editor_mut(&mut self) -> &mut Editor {
        self.engine.editor_mut().unwrap()
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.project.path().join("content").join(name)
    }

    /// What the content folder holds.
    pub fn files(&self) -> String {
        let entries = fs::read_dir(self.file("")).unwrap();
        let mut names = Vec::from_iter(entries.map(|it| it.unwrap().file_name()));
        names.sort();
        Vec::from_iter(names.iter().map(|it| it.to_str().unwrap())).join(" ")
    }

    /// Runs console commands, with `;` between them, and returns the last one's answer.
    #[track_caller]
    pub fn run(&mut self, script: &str) -> String {
        let mut answer = String::new();
        for line in script.split(';') {
            match self.engine.exec(line.trim()) {
                Ok(text) => answer = text,
                Err(error) => panic!("{line}: {error}"),
            }
        }
        answer
    }

    #[track_caller]
    pub fn refuses(&mut self, line: &str, why: &str) {
        let error = self.engine.exec(line).unwrap_err().to_string();
        assert!(error.contains(why), "{error}");
    }

    #[track_caller]
    pub fn id(&self, name: &str) -> ActorId {
        self.world().find(name).unwrap()
    }

    /// Saves the level, and returns what its file then holds.
    #[track_caller]
    pub fn saved(&mut self) -> String {
        self.run("save");
        fs::read_to_string(self.file("map.ron")).unwrap()
    }

    /// Saves the level, and checks that both kinds of play and a game that loads the file have the
    /// actors and values that the editor shows. No class of the level may change any in play.
    #[track_caller]
    pub fn expect_agreement(&mut self) {
        let shown = describe(self.world());
        for how in [Play::InEditor, Play::Standalone] {
            let key = self.start(how);
            assert_eq!(
                self.with_world(key, |world| describe(world)).unwrap(),
                shown,
                "{how:?}"
            );
            self.run("stop");
        }
        let mut game = World::builder().content_dir(self.file("")).build();
        game.load_map(&LevelFile::from_text(self.saved()).unwrap())
            .unwrap();
        assert_eq!(describe(&game), shown, "the game");
    }

    /// A snapshot of the edited world.
    pub fn text(&self) -> String {
        text_of(self.world())
    }

    pub fn names(&self) -> String {
        names_in(self.world())
    }

    pub fn value(&self, actor: &str, path: &str) -> String {
        value_in(self.world(), actor, path)
    }

    /// Starts a play world, which takes a frame. The log then holds only that frame.
    #[track_caller]
    pub fn start(&mut self, how: Play) -> WorldKey {
        taken();
        let editor = self.editor_mut();
        editor.play(how);
        editor.tick();
        let errors = editor.take_play_errors();
        assert!(errors.is_empty(), "{errors:?}");
        *editor.play_worlds().last().unwrap()
    }
}

impl Deref for Bench {
    type Target = Engine;

    fn deref(&self) -> &Engine {
        &self.engine
    }
}

impl DerefMut for Bench {
    fn deref_mut(&mut self) -> &mut Engine {
        &mut self.engine
    }
}
