//! A file that vanishes or is damaged while it streams in leaves the world as it was.

use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::time::{Duration, Instant};
use std::{fs, io};

use lifecycle_core::prelude::*;
use tempfile::TempDir;

use crate::support::{PATIENCE, level, notes};

const SLOW: Streaming = Streaming::background(Duration::ZERO);

/// A playing world with one note, and the file `far.ron`.
struct Game {
    world: World,
    file: PathBuf,
    outcomes: mpsc::Receiver<Result<(), String>>,
    _folder: TempDir,
}

/// Enough to take many frames.
fn far() -> String {
    let names: Vec<_> = (0..200).map(|it| format!("n{it}")).collect();
    level(&Vec::from_iter(names.iter().map(|it| (&**it, "far"))))
}

impl Game {
    fn new(mode: Streaming) -> Self {
        let folder = TempDir::new().unwrap();
        let file = folder.path().join("far.ron");
        fs::write(&file, far()).unwrap();
        let mut world = World::builder()
            .content_dir(folder.path())
            .streaming(mode)
            .build();
        let home = LevelFile::from_text(level(&[("a", "home")])).unwrap();
        world.load_map(&home).unwrap();
        world.begin_play();
        let (failed, outcomes) = mpsc::channel();
        let came = failed.clone();
        world.observe(move |_: &Event<LevelStreamedIn>, _| came.send(Ok(())).unwrap());
        world.observe(move |it: &Event<LevelStreamFailed>, _| {
            failed.send(Err(it.error.to_string())).unwrap();
        });
        Self {
            world,
            file,
            outcomes,
            _folder: folder,
        }
    }

    fn outcome(&mut self) -> Result<(), String> {
        let start = Instant::now();
        loop {
            self.world.tick(0.0);
            if let Ok(outcome) = self.outcomes.try_recv() {
                return outcome;
            }
            assert!(start.elapsed() < PATIENCE);
        }
    }

    /// The stream fails, and the same world takes the file once it is whole again.
    #[track_caller]
    fn fails_with(&mut self, cause: &str) {
        let error = self.outcome().unwrap_err();
        assert!(
            error.contains("far.ron") && error.contains(cause),
            "{error}"
        );
        assert!(matches!(
            self.world.take_faults()[..],
            [Fault::LoadFailed { .. }]
        ));
        assert_eq!(notes(&self.world), ["a=home"]);
        assert_eq!(self.world.levels().count(), 1);

        fs::write(&self.file, far()).unwrap();
        self.world.stream_in("far.ron");
        assert_eq!((self.outcome(), self.world.actors().count()), (Ok(()), 201));
    }
}

fn vanish(file: &Path) -> io::Error {
    fs::remove_file(file).unwrap();
    fs::read(file).unwrap_err()
}

#[test]
fn a_level_that_vanishes_before_it_is_read_fails_with_the_cause() {
    let mut game = Game::new(Streaming::Blocking);
    game.world.stream_in("far.ron");
    game.fails_with(&vanish(&game.file).to_string());

    // A worker starts to read at once.
    let mut game = Game::new(SLOW);
    let cause = vanish(&game.file).to_string();
    game.world.stream_in("far.ron");
    game.fails_with(&cause);
}

#[test]
fn a_level_that_is_partly_in_needs_its_file_no_more() {
    let damages: [fn(&Path); 2] = [|it| _ = vanish(it), |it| fs::write(it, "Lev").unwrap()];
    for damage in damages {
        let mut game = Game::new(SLOW);
        let level = game.world.stream_in("far.ron");
        while game.world.stream_progress(level) == Some(0.0) {
            game.world.tick(0.0);
        }
        assert!(game.world.stream_progress(level).unwrap() < 0.5);
        damage(&game.file);
        assert_eq!((game.outcome(), game.world.actors().count()), (Ok(()), 201));
    }
}

#[test]
fn a_corrupt_level_fails_with_the_cause_and_leaves_none_of_its_actors() {
    let text = far();
    let half = &text.as_bytes()[..text.find("n100").unwrap()];
    let last_is_bad = text.replace(r#""far"}),])"#, "[]}),])");
    for (bytes, cause) in [
        (Vec::new(), "empty"),
        (half.to_vec(), "cut off"),
        (vec![0; text.len()], "not text"),
        ([half, &[0xff; 512]].concat(), "not UTF-8"),
        (format!("<<<<<<< ours\n{text}").into(), "conflict"),
        (last_is_bad.into(), "found `[]`"),
    ] {
        for mode in [Streaming::Blocking, SLOW] {
            let mut game = Game::new(mode);
            fs::write(&game.file, &bytes).unwrap();
            game.world.stream_in("far.ron");
            game.fails_with(cause);
        }
    }
}
