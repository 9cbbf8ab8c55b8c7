use std::cell::RefCell;
use std::fmt::Write;
use std::fs;
use std::path::PathBuf;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use lifecycle_core::prelude::*;
use serde::{Deserialize, Serialize};

thread_local! {
    static HOOKS: RefCell<Vec<String>> = const { RefCell::new(Vec::new()) };
}

fn note(line: String) {
    HOOKS.with_borrow_mut(|hooks| hooks.push(line));
}

/// The hooks that have run since the last call.
pub fn hooks() -> Vec<String> {
    HOOKS.take()
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Stats {
    pub health: u32,
    pub max: u32,
    pub healer: ActorId,
}

#[derive(Actor)]
#[actor(tags("armed"))]
pub struct Turret {
    #[property(config)]
    pub range: u32,
    #[property]
    pub ammo: u32,
    #[property]
    pub stats: Stats,
    #[property]
    pub target: ActorId,
    #[property]
    pub weapon: Gc<Weapon>,
    #[property]
    pub spawns: ClassRef,
    /// Differs for each turret.
    #[property]
    pub seed: u32,
    #[component]
    pub hull: Shield,
}

impl Default for Turret {
    fn default() -> Self {
        static SEED: AtomicU32 = AtomicU32::new(0);
        Self {
            range: 10,
            ammo: 0,
            stats: Stats::default(),
            target: ActorId::default(),
            weapon: Gc::default(),
            spawns: ClassRef::default(),
            seed: SEED.fetch_add(1, Ordering::Relaxed),
            hull: Shield::default(),
        }
    }
}

fn name_of<A: Actor>(ctx: &ActorContext<A>) -> String {
    ctx.info(ctx.id())
        .map_or_else(|_| "?".into(), |it| it.name().to_string())
}

impl ActorHooks for Turret {
    fn on_construction(&mut self, ctx: &mut ActorContext<Self>) {
        note(format!("{} constructed", name_of(ctx)));
    }

    fn begin_play(&mut self, ctx: &mut ActorContext<Self>) {
        note(format!("{} begins", name_of(ctx)));
    }

    fn end_play(&mut self, _: &mut ActorContext<Self>, reason: EndPlayReason) {
        note(format!("ends: {reason:?}"));
    }

    fn post_property_changed(&mut self, ctx: &mut ActorContext<Self>, path: &str) {
        note(format!("{}.{path}", name_of(ctx)));
    }
}

#[derive(Component, Default)]
pub struct Shield {
    #[property(config)]
    pub power: u32,
}
impl ComponentHooks for Shield {}

#[derive(Object, Default)]
pub struct Weapon {
    #[property(config)]
    pub damage: u32,
}
impl ObjectHooks for Weapon {}

#[derive(Actor, Default)]
pub struct Rock {
    #[property]
    pub size: u32,
}
impl ActorHooks for Rock {}

/// Its construction spawns a rock called `boulder`.
#[derive(Actor, Default)]
pub struct Quarry;
impl ActorHooks for Quarry {
    fn on_construction(&mut self, ctx: &mut ActorContext<Self>) {
        ctx.spawn(Rock::builder().named("boulder"));
    }
}

/// The text of a level with these actors.
pub fn actors(entries: &str) -> String {
    format!("Level(format: 2, actors: [{entries}])")
}

/// A playing world, whose map's text can be edited.
pub struct Game {
    pub world: World,
    pub text: String,
    pub project: Project,
}

impl Game {
    pub fn new(text: impl Into<String>) -> Self {
        Self::in_project(Project::new(), text)
    }

    pub fn in_project(project: Project, text: impl Into<String>) -> Self {
        let text = text.into();
        let mut world = World::builder()
            .content_dir(project.path("content"))
            .streaming(Streaming::Blocking)
            .build();
        world
            .load_map(&LevelFile::from_text(&*text).unwrap())
            .unwrap();
        world.begin_play();
        hooks();
        Self {
            world,
            text,
            project,
        }
    }

    pub fn try_reload(&mut self, text: &str) -> Result<(), LoadError> {
        let level = self.world.persistent_level();
        self.world.reload_level(level, &LevelFile::from_text(text)?)
    }

    #[track_caller]
    pub fn reload(&mut self) {
        self.try_reload(&self.text.clone())
            .unwrap_or_else(|error| panic!("{error}"));
        assert_eq!(self.world.take_faults(), []);
    }

    /// Replaces the first `old` in the text, and reloads.
    #[track_caller]
    pub fn edit(&mut self, old: &str, new: &str) {
        assert!(self.text.contains(old), "no `{old}` in {}", self.text);
        self.text = self.text.replacen(old, new, 1);
        self.reload();
    }

    #[track_caller]
    pub fn get(&self, actor: &str, path: &str) -> String {
        self.world.property(self.world.find(actor), path).unwrap()
    }

    /// Sets a value as play would.
    #[track_caller]
    pub fn set(&mut self, actor: &str, path: &str, value: &str) {
        self.world
            .set_property(self.world.find(actor), path, value)
            .unwrap();
        hooks();
    }

    #[track_caller]
    pub fn place_of(&self, actor: &str) -> [f32; 3] {
        self.world
            .transform_of(self.world.find(actor))
            .unwrap()
            .translation
            .into()
    }

    pub fn names(&self) -> Vec<String> {
        let names = self
            .world
            .actors()
            .map(|it| self.world.info(it).unwrap().name().to_string());
        let mut names: Vec<_> = names.collect();
        names.sort();
        names
    }
}

pub struct Project(tempfile::TempDir);

impl Project {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn with(self, name: &str, text: impl AsRef<str>) -> Self {
        self.write(name, text);
        self
    }

    pub fn write(&self, name: &str, text: impl AsRef<str>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text.as_ref()).unwrap();
    }

    #[track_caller]
    pub fn edit(&self, name: &str, old: &str, new: &str) {
        let text = fs::read_to_string(self.path(name)).unwrap();
        assert!(text.contains(old), "no `{old}` in {text}");
        self.write(name, text.replacen(old, new, 1));
    }

    /// An engine that has run its first frame.
    pub fn boot(&self, args: &[&str]) -> Engine {
        let builder = Engine::builder("reload").project_dir(self.0.path());
        let mut engine = builder.args(args).boot().unwrap();
        engine.tick();
        hooks();
        engine
    }
}

/// The range of the turret with this name, if there is one.
pub fn range_of(world: &World, name: &str) -> Option<u32> {
    world
        .get(world.cast::<Turret>(world.find(name)))
        .ok()
        .map(|it| it.range)
}

/// Runs frames until `is_done`. The limit only keeps a failure from hanging.
#[track_caller]
pub fn run_until(engine: &mut Engine, mut is_done: impl FnMut(&mut Engine) -> bool) {
    let start = Instant::now();
    while !is_done(engine) {
        assert!(
            start.elapsed() < Duration::from_secs(60),
            "it never happened"
        );
        engine.tick();
        std::thread::sleep(Duration::from_millis(5));
    }
}

#[console_variable("test.marker", default = 0)]
static MARKER: ConsoleVariable<u32>;

/// Runs until the watcher has seen all that was written so far, by waiting for a later change.
#[track_caller]
pub fn catch_up(engine: &mut Engine, project: &Project) {
    let next = engine.cvar(&MARKER) + 1;
    project.write(
        "config/DefaultMarker.ini",
        format!("[ConsoleVariables]\ntest.marker={next}"),
    );
    run_until(engine, |it| it.cvar(&MARKER) == next);
    engine.tick();
}

/// The warnings and errors that this thread logs.
#[derive(Clone, Default)]
pub struct Log(Arc<Mutex<Vec<String>>>);

impl Log {
    pub fn start() -> (Self, tracing::subscriber::DefaultGuard) {
        // With a single subscriber, `tracing` caches what a thread without one has answered.
        static SECOND: std::sync::OnceLock<tracing::Dispatch> = std::sync::OnceLock::new();
        SECOND.get_or_init(|| tracing::Dispatch::new(Self::default()));
        let log = Self::default();
        (log.clone(), tracing::subscriber::set_default(log))
    }

    /// How many lines have `text`.
    pub fn count(&self, text: &str) -> usize {
        self.0
            .lock()
            .unwrap()
            .iter()
            .filter(|it| it.contains(text))
            .count()
    }
}

impl tracing::Subscriber for Log {
    fn enabled(&self, metadata: &tracing::Metadata<'_>) -> bool {
        *metadata.level() <= tracing::Level::WARN
    }

    fn event(&self, event: &tracing::Event<'_>) {
        let mut line = String::new();
        event.record(
            &mut |_: &tracing::field::Field, value: &dyn std::fmt::Debug| {
                write!(line, "{value:?}").unwrap();
            },
        );
        self.0.lock().unwrap().push(line);
    }

    fn new_span(&self, _: &tracing::span::Attributes<'_>) -> tracing::Id {
        tracing::Id::from_u64(1)
    }

    fn record(&self, _: &tracing::Id, _: &tracing::span::Record<'_>) {}
    fn record_follows_from(&self, _: &tracing::Id, _: &tracing::Id) {}
    fn enter(&self, _: &tracing::Id) {}
    fn exit(&self, _: &tracing::Id) {}
}
