//! A level whose actors have a name, a transform and five properties, one of them a handle.

use lifecycle_core::prelude::*;

use super::{Row, digest, velocity};
use crate::{Entrant, Game, Meter};

pub const LOAD: Row = row("level: load text", load);
pub const SAVE: Row = row("level: save text", save);
pub const DUPLICATE: Row = row("level: duplicate", duplicate);
pub const STREAM_OUT: Row = row("level: stream out and collect", stream_out);

pub(super) const fn row(name: &'static str, ours: fn(Game, usize) -> Entrant) -> Row {
    Row::new(name, ours).without_warming_up().without_engine()
}

#[derive(Actor, Default)]
struct Turret {
    #[property]
    range: f32,
    #[property]
    ammo: u32,
    #[property]
    armed: bool,
    #[property]
    label: String,
    #[property]
    target: Handle<Turret>,
}

impl ActorHooks for Turret {}

/// All that the level holds of one turret, but for its target.
pub struct TurretData {
    pub name: String,
    pub transform: Transform,
    pub range: f32,
    pub ammo: u32,
    pub armed: bool,
    pub label: String,
}

impl TurretData {
    /// No value is its default. Our files leave those out and Bevy's do not.
    pub fn new(index: usize) -> Self {
        Self {
            name: format!("turret{index}"),
            transform: Transform {
                translation: velocity(index),
                rotation: Quat::from_xyzw(0.0, 0.0, 0.6, 0.8),
                scale: Vec3::splat(1.5),
            },
            range: index as f32 + 0.5,
            ammo: index as u32 + 1,
            armed: true,
            label: format!("gun {index}"),
        }
    }

    /// It includes the target's ammunition, so that a wrong handle shows.
    pub fn digest(&self, ammo_of_target: u32) -> u64 {
        let texts = self.name.bytes().chain(self.label.bytes());
        digest(self.transform.translation.to_array())
            + digest(self.transform.rotation.to_array())
            + digest(self.transform.scale.to_array())
            + digest([self.range])
            + texts.map(u64::from).sum::<u64>()
            + u64::from(self.armed)
            + u64::from(self.ammo) * u64::from(ammo_of_target)
    }
}

/// Each turret aims at the one before it, and the first at itself.
fn spawn_turrets(world: &mut World, level: LevelId, size: usize) {
    let mut previous = None;
    for data in (0..size).map(TurretData::new) {
        let builder = Turret::builder().named(data.name).at(data.transform);
        let turret = world.spawn(builder.in_level(level).with(|turret| {
            turret.range = data.range;
            turret.ammo = data.ammo;
            turret.armed = data.armed;
            turret.label = data.label;
        }));
        world.get_mut(turret).expect("it is alive").target = previous.unwrap_or(turret);
        previous = Some(turret);
    }
}

pub(super) fn fill_map(world: &mut World, size: usize) {
    spawn_turrets(world, world.persistent_level(), size);
}

pub(super) fn level_digest(world: &World, level: LevelId) -> u64 {
    let info_in_level = |handle| world.info(handle).ok().filter(|it| it.level() == level);
    let turrets = world.iter_with_transform::<Turret>();
    let digests = turrets.filter_map(|(handle, turret, transform)| {
        let data = TurretData {
            name: info_in_level(handle)?.name().into_owned(),
            transform,
            range: turret.range,
            ammo: turret.ammo,
            armed: turret.armed,
            label: turret.label.clone(),
        };
        info_in_level(turret.target)?;
        Some(data.digest(world.get(turret.target).ok()?.ammo))
    });
    digests.sum()
}

fn to_text(world: &World) -> String {
    let file = world.save_level(world.persistent_level());
    file.expect("the level saves").to_text()
}

fn from_text(text: &str) -> World {
    let mut world = World::new();
    world.begin_play();
    let file = LevelFile::from_text(text).expect("the text parses");
    world.load_map(&file).expect("the level loads");
    world
}

fn text_digest(text: &str) -> u64 {
    let world = from_text(text);
    level_digest(&world, world.persistent_level())
}

/// Each round loads into a new world. Dropping that world is not measured.
fn load(mut game: Game, size: usize) -> Entrant {
    fill_map(game.world(), size);
    Entrant::partly_measured(
        game.name(),
        to_text(game.world()),
        |text, meter| drop(meter.measure(|| from_text(text))),
        |text| text_digest(text),
    )
}

fn save(mut game: Game, size: usize) -> Entrant {
    fill_map(game.world(), size);
    Entrant::new(
        game.name(),
        game,
        |game| drop(to_text(game.world())),
        |game| text_digest(&to_text(game.world())),
    )
}

/// Each round copies the level of a new world into a second level of that world.
fn duplicate(game: Game, size: usize) -> Entrant {
    let original = move || {
        let mut game = Game::plain();
        fill_map(game.world(), size);
        game
    };
    let copy = |world: &mut World| {
        let level = world.duplicate_level(world.persistent_level());
        level.expect("the level can be copied")
    };
    Entrant::partly_measured(
        game.name(),
        (),
        move |(), meter| {
            let mut game = original();
            meter.measure(|| copy(game.world()));
        },
        move |()| {
            let mut game = original();
            let level = copy(game.world());
            level_digest(game.world(), level)
        },
    )
}

/// Each round fills a new level. It measures all the frames until that level is gone, and the
/// collection of its actors. The result is how many actors have left.
pub fn stream_out(game: Game, size: usize) -> Entrant {
    let empty = LevelFile::from_text("Level(format: 1, actors: [])").expect("the text parses");
    let round = move |(game, removed): &mut (Game, usize), meter: &mut Meter| {
        let level = game.world().add_level(&empty).expect("the level loads");
        spawn_turrets(game.world(), level, size);
        let before = game.world().actors().count();
        meter.measure(|| {
            game.world().stream_out(level);
            while game.world().stream_progress(level).is_some() {
                game.tick();
            }
            game.world().collect_garbage();
        });
        *removed += before - game.world().actors().count();
    };
    Entrant::partly_measured(game.name(), (game, 0), round, |state| state.1 as u64)
}
