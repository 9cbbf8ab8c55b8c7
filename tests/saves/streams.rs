//! A save while levels are on their way in or out.

use std::time::Duration;

use lifecycle_core::prelude::*;
use lifecycle_core::{StreamingVolume, Sublevel, WorldBuilder, check_resume};

use crate::support::*;

#[derive(Actor, Default)]
struct Tree {
    #[property]
    constructed: u32,
    #[property]
    begun: u32,
}
impl ActorHooks for Tree {
    fn on_construction(&mut self, _: &mut ActorContext<Self>) {
        self.constructed += 1;
    }

    fn begin_play(&mut self, ctx: &mut ActorContext<Self>) {
        self.begun += u32::from(!ctx.is_resuming());
    }
}

#[derive(Actor, Default)]
#[actor(tags("player"))]
struct Walker;
impl ActorHooks for Walker {
    fn tick(&mut self, ctx: &mut ActorContext<Self>, _: f32) {
        ctx.set_location(Vec3::X * (ctx.frame() % 20) as f32);
    }
}

fn builder() -> WorldBuilder {
    builder_of!(Tree, Walker)
}

fn forest(trees: usize) -> LevelFile {
    level(&r#"(class: "Tree"),"#.repeat(trees))
}

#[test]
fn requests_are_carried_out_in_the_next_frame() {
    let content = tempfile::tempdir().unwrap();
    forest(2).write(content.path().join("wood.ron")).unwrap();
    let builder = || builder().content_dir(content.path());
    let mut world = playing(builder());
    let old = world.stream_in("wood");
    world.tick(0.1);
    world.stream_out(old);
    world.stream_in("wood");
    world.stream_in_with(Sublevel::from(forest(1)).at(Vec3::Y));
    let (paths, trees) = goes_on_alike(world, builder(), |world| {
        world.tick(0.1);
        let paths = world
            .levels()
            .map(|it| world.level_path(it).map(|it| it.display().to_string()));
        let trees = world.iter::<Tree>().map(|it| {
            (
                name_of(world, it.0),
                world.transform_of(it.0).unwrap().translation.y,
            )
        });
        (Vec::from_iter(paths), Vec::from_iter(trees))
    });
    assert_eq!(paths, [None, Some("wood.ron".to_owned()), None]);
    assert_eq!(Vec::from_iter(trees.iter().map(|it| it.1)), [0.0, 0.0, 1.0]);
}

#[test]
fn a_level_that_is_partly_in_comes_in_once() {
    let mut world = playing(builder().streaming(Streaming::background(Duration::ZERO)));
    let wood = world.stream_in_with(forest(40).into());
    let mut saves = Vec::new();
    let mut last = -1.0;
    while let Some(progress @ ..1.0) = world.stream_progress(wood) {
        saves.extend((std::mem::replace(&mut last, progress) != progress).then(|| save_of(&world)));
        world.tick(0.1);
    }
    assert!(saves.len() > 10);
    for save in saves {
        let mut copy = builder().build();
        copy.observe(|_: &Event<LevelStreamedIn>, stage| note(stage, "in"));
        copy.load_game(&save).unwrap();
        run(&mut copy, 2, 0.1);
        assert_eq!(
            Vec::from_iter(copy.iter::<Tree>().map(|it| (it.1.constructed, it.1.begun))),
            [(1, 1); 40]
        );
        assert_eq!(
            (take_log(&mut copy), copy.take_faults()),
            (vec!["in".to_owned()], vec![])
        );
    }
}

#[test]
fn a_level_that_is_partly_out_goes_on_leaving() {
    let mut world = playing(
        builder()
            .streaming(Streaming::default())
            .stream_out_budget(Duration::ZERO),
    );
    let wood = world.add_level(&forest(5)).unwrap();
    world.stream_out(wood);
    run(&mut world, 2, 0.1);
    let mut copy = resumed(&world, builder());
    assert_eq!(copy.iter::<Tree>().count(), 3);
    copy.tick(0.1);
    assert_eq!((copy.iter::<Tree>().count(), copy.levels().count()), (0, 1));
}

#[test]
fn a_volume_resumes_at_any_frame() {
    let content = tempfile::tempdir().unwrap();
    forest(3).write(content.path().join("wood.ron")).unwrap();
    let builder = || builder().content_dir(content.path());
    for frames in 0..25 {
        let mut world = playing(builder());
        world.spawn(Walker::builder());
        world.spawn(
            StreamingVolume::builder()
                .level("wood")
                .tag("player")
                .keep_state("wood")
                .at(Vec3::X * 10.0),
        );
        run(&mut world, frames, 0.1);
        check_resume(&mut world, || builder().build(), 45, 0.1).unwrap();
        assert_eq!(world.take_faults(), []);
        assert_eq!(
            world.kept_states().count() + world.iter::<Tree>().count() / 3,
            1
        );
    }
}
