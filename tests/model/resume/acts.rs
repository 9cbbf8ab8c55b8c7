//! What hooks and the host do. Each choice comes from the world's generator.

use lifecycle_core::prelude::*;
use lifecycle_core::{Attach, Prefab, StreamingVolume, Sublevel};

use super::classes::*;
use super::content;
use super::journal::{Journal, log, period};

/// Spawns stop at so many actors, motes aside.
const CROWD: usize = 30;

/// Logs and counts an operation.
fn did(stage: &mut Stage, what: &'static str) {
    log(stage, what);
    let journal = Journal::of(stage);
    journal.operations += u64::from(journal.period.is_some());
    journal.count(what);
}

/// [`did`], for an operation that the world may refuse.
fn tried(stage: &mut Stage, what: &'static str, has_worked: bool) {
    did(stage, if has_worked { what } else { "refused" });
}

fn one_of<T: Clone + Default>(stage: &Stage, items: impl IntoIterator<Item = T>) -> T {
    let items = Vec::from_iter(items);
    stage.random().pick(&items).cloned().unwrap_or_default()
}

fn crowd(stage: &Stage) -> impl Iterator<Item = ActorId> {
    let is_extra = |it| stage.cast::<Mote>(it).is_some() || stage.cast::<Flame>(it).is_some();
    stage.actors().filter(move |&it| !is_extra(it))
}

fn somebody(stage: &Stage) -> ActorId {
    one_of(stage, crowd(stage))
}

/// A flame that is spawned again is the last child of its torch, so a torch gets no others.
fn some_parent(stage: &Stage) -> ActorId {
    one_of(
        stage,
        crowd(stage).filter(|&it| stage.cast::<Torch>(it).is_none()),
    )
}

fn some_level(stage: &Stage) -> LevelId {
    one_of(stage, stage.levels())
}

fn some_place(stage: &Stage) -> Transform {
    let random = stage.random();
    Transform {
        translation: Vec3::new(random.range(-6.0..6.0), random.range(-2.0..2.0), 0.0),
        rotation: Quat::from_rotation_z(random.range(0..3) as f32 * 0.7),
        scale: Vec3::splat(one_of(stage, [1.0, 1.0, 0.8, 1.25])),
    }
}

fn some_link(stage: &Stage) -> Attach {
    let link = match stage.random().chance(0.5) {
        true => Attach::at(some_place(stage)),
        false => Attach::keep_world(),
    };
    match stage.random().chance(0.4) {
        true => link.destroy_with_parent(),
        false => link,
    }
}

/// Round numbers, so that timers are often due at the same time.
fn some_seconds(stage: &Stage) -> f32 {
    one_of(stage, [0.125, 0.25, 0.5, 0.5, 0.7, 1.0, 2.0])
}

fn has_room(stage: &Stage) -> bool {
    crowd(stage).count() < CROWD
}

/// Now and then, a timer that the caller is to set and add to `mind`.
pub fn timer(mind: &mut Mind, stage: &mut Stage) -> Option<Timer> {
    if !stage.random().chance(0.15) {
        return None;
    }
    if mind.timers.len() >= 3 {
        let was_set = stage.clear_timer(mind.timers.remove(0));
        tried(stage, "clear_timer", was_set);
    }
    did(stage, "set_timer");
    let seconds = some_seconds(stage);
    Some(match stage.random().range(0..3) {
        0 => Timer::after(seconds),
        1 => Timer::every(seconds),
        _ => Timer::every(seconds).first_after(some_seconds(stage)),
    })
}

/// One operation of an actor or component.
pub fn act_as_actor(mind: &mut Mind, ctx: &mut AnyContext) {
    let choice = ctx.random().range(0..36);
    match choice {
        0 => {
            did(ctx, "destroy_self");
            ctx.destroy_self();
        }
        1 => {
            let seconds = ctx.random().chance(0.7).then(|| some_seconds(ctx));
            did(ctx, "set_life_span");
            ctx.set_life_span(seconds);
        }
        2 | 3 => {
            did(ctx, "set_tick_enabled");
            ctx.set_tick_enabled(choice == 2);
        }
        4 => {
            did(ctx, "keep_on_travel");
            ctx.keep_on_travel();
        }
        5..=7 if ctx.own_info().components().count() < 5 && ctx.is_alive(ctx.id()) => {
            did(ctx, "add_component");
            match choice {
                5 => ctx.add_component(Gadget::default()),
                6 if has_room(ctx) && ctx.random().chance(0.5) => {
                    ctx.add_component(Hangar::default())
                }
                6 => ctx.add_component(Meter::default()),
                _ => ctx.add_component(Siren::default()),
            };
        }
        8 | 9 => {
            let found = [
                ctx.find_component::<Gadget>(ctx.id()),
                ctx.find_component::<Meter>(ctx.id()),
                ctx.find_component::<Siren>(ctx.id()),
                ctx.find_component::<Hull>(ctx.id()),
                ctx.find_component::<Hangar>(ctx.id()),
            ];
            let component = one_of(ctx, found.into_iter().flatten());
            let was_removed = ctx.remove_component(component);
            tried(ctx, "remove_component", was_removed);
        }
        10 | 11 => {
            did(ctx, "translate");
            let offset = some_place(ctx).translation * 0.5;
            ctx.translate(offset);
        }
        _ => act(mind, ctx),
    }
}

/// One operation that anybody may do.
pub fn act(mind: &mut Mind, stage: &mut Stage) {
    match stage.random().range(0..100) {
        0..22 if has_room(stage) => spawn(mind, stage),
        0..30 => {
            let actor = somebody(stage);
            let was_alive = stage.destroy(actor);
            tried(stage, "destroy", was_alive);
        }
        30..45 => remember(mind, stage),
        45..60 => use_notes(mind, stage),
        60..82 => change_somebody(stage),
        82..94 => use_levels(mind, stage),
        94..98 => change_time(stage),
        // A closure that waits is not saved, and would outlast a load.
        _ if period(stage).is_some() => {
            did(stage, "defer");
            stage.defer(act_as_host);
        }
        _ => {}
    }
}

fn spawn(mind: &mut Mind, stage: &mut Stage) {
    let choice = stage.random().range(0..14);
    if choice == 0 {
        let prefab = with_options(Prefab::new("camp.ron"), stage);
        let has_worked = stage.spawn_prefab(prefab).is_ok();
        return tried(stage, "spawn_prefab", has_worked);
    }
    let (what, builder) = match choice {
        1 | 2 => ("spawn from a ClassRef", ClassBuilder::of(&mind.summons)),
        3 | 4 => {
            let name = one_of(stage, ["Runner", "Elder", "Rat"]);
            ("spawn an archetype", ClassBuilder::new(name))
        }
        _ => ("spawn", ClassBuilder::of(&some_class(stage))),
    };
    let builder = with_options(builder, stage);
    let spawned = stage.try_spawn(builder);
    tried(stage, what, spawned.is_ok());
    mind.target = spawned.map_or(mind.target, Into::into);
}

fn some_class(stage: &Stage) -> ClassRef {
    macro_rules! classes {
        ($($class:ty),*) => { [ClassRef::of::<Torch>(), $(ClassRef::of::<$class>()),*] };
    }
    one_of(stage, with_thinking_actors!(classes))
}

fn with_options<B: SpawnBuilder>(builder: B, stage: &Stage) -> B {
    let builder = builder.at(some_place(stage));
    match stage.random().range(0..8) {
        0 => builder.attached_to(some_parent(stage), some_link(stage)),
        1 => builder
            .owned_by(somebody(stage))
            .instigated_by(somebody(stage)),
        2 | 3 => builder.in_level(some_level(stage)),
        4 => builder.named(one_of(stage, ["ann", "bob", "cy"])),
        5 => builder.tagged("player"),
        _ => builder,
    }
}

fn remember(mind: &mut Mind, stage: &mut Stage) {
    let other = somebody(stage);
    mind.number = stage.random().range(0..1000);
    match stage.random().range(0..6) {
        0..3 => {
            did(stage, "befriend");
            mind.friends.insert(other, mind.number);
            // The order of handles decides who goes, dead ones included.
            if mind.friends.len() > 3 {
                mind.target = mind.friends.pop_first().unwrap().0;
            }
        }
        3 => {
            did(stage, "name a rival");
            let name = stage.info(other).map(|it| it.name().into_owned());
            mind.rival = SoftHandle::new(name.unwrap_or_default());
            mind.summons = some_class(stage);
        }
        _ => {
            did(stage, "learn from another");
            let walker = one_of(stage, stage.iter::<Walker>().map(|it| it.0));
            if let Ok(Walker { mind: theirs, .. }) = stage.get(walker) {
                mind.summons = theirs.summons.clone();
                mind.note = theirs.note;
                mind.level = theirs.level;
                mind.timers.truncate(2);
                mind.timers.extend(theirs.timers.first());
            }
        }
    }
}

fn use_notes(mind: &mut Mind, stage: &mut Stage) {
    let note = Note {
        number: stage.random().range(0..1_000_000),
        next: mind.note,
        author: somebody(stage),
        alive_in: period(stage).into(),
    };
    match stage.random().range(0..5) {
        0 | 1 => {
            did(stage, "new_object");
            mind.note = stage.new_object(note);
        }
        2 => {
            did(stage, "use an object as a key");
            mind.notes.insert(stage.new_object(note), mind.number);
            if mind.notes.len() > 2 {
                mind.note = mind.notes.pop_first().unwrap().0;
            }
        }
        3 => {
            did(stage, "make a cycle of objects");
            let new = stage.new_object(note);
            _ = stage.object_mut(mind.note).map(|it| it.next = new);
        }
        _ => {
            did(stage, "let go of an object");
            mind.note = Gc::default();
        }
    }
}

fn change_somebody(stage: &mut Stage) {
    let actor = somebody(stage);
    let tag = one_of(stage, ["player", "player", "walker", "built"]);
    let place = some_place(stage);
    let other = some_parent(stage);
    let link = some_link(stage);
    let (what, has_worked) = match stage.random().range(0..12) {
        0..3 => ("attach", stage.attach(actor, other, link).is_ok()),
        3 => ("detach", stage.detach(actor)),
        4 | 5 => ("add_tag", stage.add_tag(actor, tag)),
        6 => ("remove_tag", stage.remove_tag(actor, tag)),
        7 => ("set_owner_of", stage.set_owner_of(actor, other).is_ok()),
        8 | 9 => {
            let player = one_of(stage, stage.with_tag("player"));
            (
                "move a player",
                stage.set_transform_of(player, place).is_ok(),
            )
        }
        _ => {
            let walker = one_of(stage, stage.iter::<Walker>().map(|it| it.0));
            stage.send(walker, |_, ctx| ctx.set_tick_enabled(true));
            ("send", !walker.is_null())
        }
    };
    tried(stage, what, has_worked);
}

fn use_levels(mind: &mut Mind, stage: &mut Stage) {
    match stage.random().range(0..20) {
        0..10 if stage.levels().count() < 4 => {
            let sublevel = match stage.random().range(0..3) {
                0 => Sublevel::from(LevelFile::from_text(content::CELLAR).unwrap()),
                1 => Sublevel::new("cellar.ron"),
                _ => Sublevel::new("yard.ron"),
            };
            let sublevel = match stage.random().chance(0.5) {
                true => sublevel.at(some_place(stage)),
                false => sublevel,
            };
            let sublevel = match one_of(stage, [None, Some("north"), Some("south")]) {
                Some(key) => sublevel.keep_state(key),
                None => sublevel,
            };
            did(stage, "stream_in");
            mind.level = stage.stream_in_with(sublevel);
        }
        0..17 => {
            let others = stage.levels().skip(1).chain([mind.level]);
            let level = one_of(stage, others.filter(|&it| it != stage.persistent_level()));
            let was_there = stage.stream_out(level);
            tried(stage, "stream_out", was_there);
        }
        17 => {
            let key = one_of(stage, stage.kept_states().map(str::to_owned));
            let was_kept = stage.forget_kept_state(&key);
            tried(stage, "forget_kept_state", was_kept);
        }
        18 if stage.random().chance(0.5) => {
            did(stage, "travel");
            let map = one_of(stage, ["village.ron", "yard.ron"]);
            let is_seamless = stage.random().chance(0.7);
            stage.travel(
                map,
                if is_seamless {
                    Travel::Seamless
                } else {
                    Travel::Hard
                },
            );
        }
        _ => {
            let volume = StreamingVolume::builder().level("cellar.ron").tag("player");
            let volume = volume.half_size(Vec3::splat(2.0)).place_level(true);
            let has_worked = stage.iter::<StreamingVolume>().count() < 2
                && stage.try_spawn(volume.at(some_place(stage))).is_ok();
            tried(stage, "spawn a volume", has_worked);
        }
    }
}

fn change_time(stage: &mut Stage) {
    if stage.is_paused() || stage.random().chance(0.3) {
        did(stage, "set_paused");
        stage.set_paused(!stage.is_paused());
    } else {
        did(stage, "set_time_dilation");
        stage.set_time_dilation(one_of(stage, [0.3, 1.0, 1.0, 2.0]));
    }
}

/// One operation between two frames, or in a deferred closure.
pub fn act_as_host(world: &mut World) {
    match world.random().range(0..24) {
        0..3 if has_room(world) => {
            let has_worked = world.duplicate(somebody(world)).is_ok();
            tried(world, "duplicate", has_worked);
        }
        3 if has_room(world) && world.levels().count() < 4 => {
            let has_worked = world.duplicate_level(some_level(world)).is_ok();
            tried(world, "duplicate_level", has_worked);
        }
        4 => {
            let level = one_of(world, world.levels().skip(1));
            let was_there = world.remove_level(level);
            tried(world, "remove_level", was_there);
        }
        5 => {
            did(world, "collect_garbage");
            world.collect_garbage();
        }
        6..9 => burst(world),
        9..13 if world.is_paused() => change_time(world),
        _ => {
            // The host keeps its own state in a subsystem, so that it is saved.
            let mut mind = std::mem::take(&mut world.subsystem_mut::<Career>().unwrap().mind);
            act(&mut mind, world);
            world.subsystem_mut::<Career>().unwrap().mind = mind;
        }
    }
}

/// Spawns many motes, and destroys more of them than the collector frees in a frame.
fn burst(world: &mut World) {
    did(world, "burst");
    for _ in 0..one_of(world, [5, 20, 20, 250]) {
        world.spawn(Mote::builder());
    }
    let mut motes = Vec::from_iter(world.iter::<Mote>().map(|it| it.0));
    world.random().shuffle(&mut motes);
    for &mote in motes.iter().skip(6) {
        world.destroy(mote);
    }
}
