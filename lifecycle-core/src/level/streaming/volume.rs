//! The built-in actor that streams a level in while someone is near.

use std::path::Path;
use std::sync::Arc;

use glam::Vec3;

use crate::level::expansion::PathError;
use crate::level::{LevelFile, LevelOps, LevelStreamFailed, StreamOps, Sublevel};
use crate::reflect::{BuiltInClass, LoadError, LoadProblem, Member, Reflect};
use crate::stage::{
    AccessOps, ActorContext, ActorHooks, ActorOps, Core, CoreOf, EndPlayReason, Event, Fault,
    HandlerOps, LevelId, LevelIndex, Stage, TagOps, Transform,
};

/// A box that streams a level in while an actor with a given tag is inside it.
///
/// The level streams out once every such actor is further than `margin` from the box, or when the
/// volume ends. Volumes that name the same file at the same place share one level, which stays while
/// any of them wants it.
///
/// Every registry knows this class. A level file names it `StreamingVolume`, or `@StreamingVolume`,
/// which works even if the program has a class or archetype of the first name. Saves write the second.
///
/// ```
/// use lifecycle_core::{StreamingVolume, prelude::*};
///
/// #[derive(Actor, Default)]
/// #[actor(tags("player"))]
/// struct Hero;
/// impl ActorHooks for Hero {}
///
/// # let content = &std::env::temp_dir().join(format!("volume-{}", std::process::id()));
/// # std::fs::create_dir_all(content)?;
/// std::fs::write(content.join("cellar.ron"), "Level(format: 1, actors: [])")?;
/// let mut world = World::builder().content_dir(content).streaming(Streaming::Blocking).build();
/// world.begin_play();
/// let volume = StreamingVolume::builder().level("cellar.ron").tag("player");
/// let volume = world.spawn(volume.half_size(Vec3::new(10.0, 10.0, 3.0)));
/// world.spawn(Hero::builder().at([8.0, 0.0, 0.0]));
///
/// world.tick(0.1); // The volume asks for the level,
/// world.tick(0.1); // and it comes in.
/// let cellar = world.get(volume)?.streamed_level();
/// assert_eq!(world.stream_progress(cellar), Some(1.0));
/// # std::fs::remove_dir_all(content)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(lifecycle_macros::Actor, Debug)]
#[actor(crate = crate, name = "@StreamingVolume", alias = "StreamingVolume")]
#[actor(tick_group = PostUpdateWork, tick_when_paused)]
#[doc(alias = "ALevelStreamingVolume")]
pub struct StreamingVolume {
    /// The level's file. The path starts at the content folder, stays inside it, and may leave out `.ron`.
    #[expose_on_spawn(required)]
    pub level: String,
    /// The tag of the actors that count.
    #[expose_on_spawn(required)]
    pub tag: String,
    /// How far the box reaches from the volume's location along each of its own axes, before its
    /// scale. The default is 1.
    #[expose_on_spawn]
    #[init(Vec3::ONE)]
    pub half_size: Vec3,
    /// How far an actor can go from the box before it no longer holds the level. It is not scaled.
    /// The default is 1.
    #[expose_on_spawn]
    #[init(1.0)]
    pub margin: f32,
    /// The key for [`Sublevel::keep_state`]. The default is empty, and keeps no state.
    #[expose_on_spawn]
    pub keep_state: String,
    /// Whether the level is placed at the volume's location and rotation. The scale sizes only the box.
    #[expose_on_spawn]
    pub place_level: bool,
    /// The level that it holds, or null.
    #[property]
    streamed: LevelId,
    /// A failure has been reported, and is not to be repeated in each frame.
    #[property]
    has_failed: bool,
}

inventory::submit! { BuiltInClass(StreamingVolume::CLASS) }

impl ActorHooks for StreamingVolume {
    fn begin_play(&mut self, ctx: &mut ActorContext<Self>) {
        ctx.subscribe_all(|volume, _, failed: &Event<LevelStreamFailed>| {
            if failed.level == volume.streamed {
                volume.streamed = LevelId::default();
                volume.has_failed = true;
            }
        });
    }

    fn tick(&mut self, ctx: &mut ActorContext<Self>, _: f32) {
        if let Err(problem) = self.check_values() {
            self.release_level(ctx);
            return self.fail(ctx, problem);
        }
        // Someone else may have removed the level.
        if !ctx.core().is_staying(self.streamed) {
            self.streamed = LevelId::default();
        }
        if self.streamed.is_null() && !self.has_failed {
            if self.has_actor_within(0.0, ctx, ctx.transform()) {
                self.hold_level(ctx);
            }
        } else if !self.has_actor_within(self.margin, ctx, ctx.transform()) {
            self.release_level(ctx);
            self.has_failed = false;
        }
    }

    fn draw_gizmos(&self, gizmos: &mut crate::stage::Gizmos) {
        let color = if self.streamed.is_null() {
            0x5A9BD5
        } else {
            0x62D196
        };
        gizmos.wire_box(Vec3::ZERO, self.half_size, color);
        gizmos.label(
            self.half_size * Vec3::new(0.0, 1.0, 1.0),
            &self.level,
            color,
        );
    }

    fn end_play(&mut self, ctx: &mut ActorContext<Self>, _: EndPlayReason) {
        self.release_level(ctx);
    }
}

impl StreamingVolume {
    /// The level that the volume holds, which may still be coming in.
    pub fn streamed_level(&self) -> Option<LevelId> {
        Some(self.streamed).filter(|it| !it.is_null())
    }

    /// Whether an actor with the tag is at most `distance` from the box, if the volume is `at`.
    fn has_actor_within(&self, distance: f32, stage: &Stage, at: Transform) -> bool {
        let half_size = self.half_size * at.scale.abs();
        let to_box = Transform {
            scale: Vec3::ONE,
            ..at
        }
        .inverse();
        let actors = stage.with_tag(&self.tag);
        actors
            .filter_map(|it| stage.transform_of(it).ok())
            .any(|actor| {
                let beyond = to_box.transform_point(actor.translation).abs() - half_size;
                !beyond.is_nan() && beyond.max(Vec3::ZERO).length() <= distance
            })
    }

    /// Joins the volumes that hold the level, or else streams it in.
    fn hold_level(&mut self, ctx: &mut ActorContext<Self>) {
        let path = match self.path(ctx.core()) {
            Ok(path) => path,
            Err(problem) => return self.fail(ctx, problem),
        };
        let placement = self.placement(ctx.transform());
        let mut held = ctx.iter::<Self>().map(|(_, other)| other.streamed);
        let shared = held.find(|&level| is_made_from(ctx.core(), level, &path, placement));
        drop(held);
        if let Some(level) = shared {
            return self.share_level(ctx, level);
        }
        let mut sublevel = Sublevel::new(&*path).at(placement);
        if !self.keep_state.is_empty() {
            sublevel = sublevel.keep_state(&self.keep_state);
        }
        self.streamed = ctx.stream_in_with(sublevel);
    }

    fn share_level(&mut self, ctx: &mut ActorContext<Self>, level: LevelId) {
        self.streamed = level;
        let key = ctx.core().source_of(level).and_then(|it| it.key.as_deref());
        let key = key.unwrap_or_default();
        if key != self.keep_state {
            let problem = format!(
                "its `keep_state` is {:?}, but another volume has brought the level in with {key:?}; give both the same",
                self.keep_state
            );
            report(ctx, problem);
        }
    }

    /// Lets go of the level, which streams out unless another volume wants it.
    fn release_level(&mut self, ctx: &mut ActorContext<Self>) {
        let level = std::mem::take(&mut self.streamed);
        if !ctx.core().is_staying(level) {
            return;
        }
        // A volume that has just been entered may not have ticked yet, and is handed the level.
        let heir = ctx.iter_with_transform::<Self>().find(|(_, other, at)| {
            other.streamed == level || other.is_about_to_hold(level, ctx, *at)
        });
        match heir.map(|(other, ..)| other) {
            Some(heir) if let Ok(heir) = ctx.get_mut(heir) => heir.streamed = level,
            _ => _ = ctx.stream_out(level),
        }
    }

    /// Whether the next tick of this volume, which is `at`, would take `level` as it is.
    fn is_about_to_hold(&self, level: LevelId, stage: &Stage, at: Transform) -> bool {
        let core = stage.core();
        let key = core.source_of(level).and_then(|it| it.key.as_deref());
        !core.is_staying(self.streamed)
            && !self.has_failed
            && self.keep_state == key.unwrap_or_default()
            && self.has_actor_within(0.0, stage, at)
            && (self.path(core)).is_ok_and(|it| is_made_from(core, level, &it, self.placement(at)))
    }

    fn placement(&self, at: Transform) -> Transform {
        match self.place_level {
            true => Transform {
                scale: Vec3::ONE,
                ..at
            },
            false => Transform::IDENTITY,
        }
    }

    /// The one path that all spellings of `level` have. A missing file is left for the stream to report.
    fn path(&self, core: &Core) -> Result<Arc<str>, String> {
        match core.content_root().locate(&self.level) {
            Err(PathError::Missing(_)) => Ok(self.level.as_str().into()),
            located => located.map_err(|error| self.path_problem(&error)),
        }
    }

    fn path_problem(&self, error: &PathError) -> String {
        format!("its level `{}` {error}", self.level)
    }

    fn check_values(&self) -> Result<(), String> {
        let problem = if self.level.is_empty() {
            "its `level` is empty; give it the path of a level file".to_owned()
        } else if self.tag.is_empty() {
            "its `tag` is empty; give it the tag of the actors that bring the level in".to_owned()
        } else if !self.half_size.cmpge(Vec3::ZERO).all() {
            format!(
                "its `half_size` is {}; make each part zero or more",
                self.half_size
            )
        } else if self.margin.is_nan() || self.margin < 0.0 {
            format!("its `margin` is {}; make it zero or more", self.margin)
        } else {
            return Ok(());
        };
        Err(problem)
    }

    fn fail(&mut self, ctx: &mut ActorContext<Self>, problem: String) {
        if !std::mem::replace(&mut self.has_failed, true) {
            report(ctx, problem);
        }
    }
}

fn report(ctx: &mut ActorContext<StreamingVolume>, problem: String) {
    let volume = ctx.own_info().name().into_owned();
    ctx.core_mut()
        .state
        .fault(Fault::BadVolume { volume, problem });
}

/// Whether `level` is the file at `path`, placed at `placement`, and is not on its way out.
fn is_made_from(core: &Core, level: LevelId, path: &str, placement: Transform) -> bool {
    core.source_of(level).is_some_and(|source| {
        source.path.as_deref() == Some(Path::new(path)) && source.transform == placement
    }) && core.is_staying(level)
}

impl Core {
    /// Warns of each volume that could not stream its level in. `level` has been loaded from `file`.
    pub(in crate::level) fn check_volumes(&mut self, level: LevelIndex, file: &LevelFile) {
        let content = self.content_root();
        let mut problems = Vec::new();
        for slot in Vec::from_iter(self.state.level(level).actors()) {
            if !self.state.actors.class_of(slot).is::<StreamingVolume>() {
                continue;
            }
            let name = self.state.actors.name_of(slot).into_owned();
            let volume = self.member_mut(slot, Member::Itself).ok();
            let Some(volume) = volume.and_then(|it| it.downcast_mut::<StreamingVolume>()) else {
                continue;
            };
            let located = volume.check_values().and_then(|()| {
                (content.locate(&volume.level)).map_err(|error| volume.path_problem(&error))
            });
            problems.extend(located.err().map(|message| LoadProblem {
                file: file.path().map(Path::to_owned),
                entry: Some(Box::new(("actor", name))),
                ..LoadProblem::new(message)
            }));
        }
        if !problems.is_empty() {
            let warnings = LoadError {
                problems,
                truncated: false,
            };
            self.state.fault(Fault::LoadWarning { warnings });
        }
    }
}
