//! A saved game as a file.

use lifecycle_core::prelude::*;
use lifecycle_core::{SaveFileError, SaveGame};

use crate::format::sample::header;
use crate::support::*;

#[derive(Actor, Default)]
#[actor(saved_timers(wander))]
struct Sheep {
    #[expose_on_spawn]
    follows: Handle<Sheep>,
}
impl Sheep {
    fn wander(&mut self, _: &mut ActorContext<Self>) {}
}
impl ActorHooks for Sheep {
    fn begin_play(&mut self, ctx: &mut ActorContext<Self>) {
        ctx.set_timer(Timer::every(2.0), Self::wander);
    }
}

fn flock() -> SaveGame {
    let mut world = playing(builder_of!(Sheep));
    let first = world.spawn(Sheep::builder().named("first"));
    world.tick(0.5);
    world.spawn(Sheep::builder().follows(first).at(Vec3::X));
    world.save_game().unwrap().with_note("Chapter 2")
}

#[test]
fn another_thread_writes_it_and_the_note_is_read_alone() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("slots/one.save");
    let save = flock();
    std::thread::scope(|scope| scope.spawn(|| save.write(&path)).join())
        .unwrap()
        .unwrap();
    assert_eq!(SaveGame::read(&path).unwrap().to_bytes(), save.to_bytes());

    std::fs::write(&path, &save.to_bytes()[..50]).unwrap();
    assert_eq!(SaveGame::read_note(&path).unwrap(), "Chapter 2");
    let error = SaveGame::read(&path).unwrap_err().to_string();
    assert_eq!(
        error,
        format!(
            "{} is cut off; copy it again, or load another save",
            path.display()
        )
    );
    assert!(matches!(
        SaveGame::read(folder.path().join("none")),
        Err(SaveFileError::Io { .. })
    ));
}

#[test]
fn a_write_that_fails_leaves_the_old_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("one.save");
    flock().write(&path).unwrap();
    let error = flock()
        .with_note("x".repeat(70_000))
        .write(&path)
        .unwrap_err();
    assert_eq!(
        error.to_string(),
        "the game is past the limit of 64 KiB for its note; keep less in it"
    );
    assert_eq!(SaveGame::read(&path).unwrap().note(), "Chapter 2");
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn every_cut_and_every_changed_byte_is_noticed() {
    let bytes = flock().to_bytes();
    for at in 0..bytes.len() {
        assert!(
            matches!(
                SaveGame::from_bytes(&bytes[..at]),
                Err(SaveFileError::CutOff { .. })
            ),
            "{at}"
        );
        let mut changed = bytes.clone();
        changed[at] ^= 0x10;
        match SaveGame::from_bytes(&changed) {
            Err(SaveFileError::NotASave { .. }) if (1..7).contains(&at) => {}
            Err(SaveFileError::Converted { .. }) if at == 0 || (7..12).contains(&at) => {}
            Err(SaveFileError::Damaged { .. }) if at >= 12 => {}
            other => panic!("byte {at}: {other:?}"),
        }
    }
    assert!(matches!(
        SaveGame::from_bytes(&[&bytes[..], b"\n"].concat()),
        Err(SaveFileError::Damaged { .. })
    ));
}

#[test]
fn a_newer_format_asks_for_an_update() {
    let file = [header([2, 0, 0, 5, 0]), b"later".to_vec()].concat();
    assert_eq!(
        SaveGame::from_bytes(&file).unwrap_err().to_string(),
        "the data has format 2, and this program reads up to 1; update the program"
    );
}

#[test]
fn a_file_that_was_passed_on_as_text_says_so() {
    let bytes = flock().to_bytes();
    let latin = String::from_iter(bytes.iter().map(|&it| char::from(it)));
    let as_bytes = |text: String| Vec::from_iter(text.chars().map(|it| it as u8));
    let utf16 = || [0xfeff].into_iter().chain(latin.encode_utf16());
    for converted in [
        as_bytes(latin.replace("\r\n", "\n")),
        as_bytes(latin.replace('\n', "\r\n")),
        as_bytes(latin.replace("\r\n", "\n").replace('\n', "\r\n")),
        as_bytes(latin.replace('\0', " ")),
        ["\u{feff}".as_bytes(), &bytes].concat(),
        bytes.iter().map(|it| it & 0x7f).collect(),
        String::from_utf8_lossy(&bytes).into_owned().into_bytes(),
        latin.clone().into_bytes(),
        utf16().flat_map(u16::to_le_bytes).collect(),
        utf16().flat_map(u16::to_be_bytes).collect(),
    ] {
        assert_eq!(
            SaveGame::from_bytes(&converted).unwrap_err().to_string(),
            "the data is a saved game that was changed as if it were text, such as in its line ends or encoding; copy the original again as a binary file"
        );
    }
}

#[test]
fn a_level_is_no_saved_game() {
    let error = SaveGame::from_bytes(level("").to_text().as_bytes()).unwrap_err();
    assert_eq!(
        error.to_string(),
        "the data is not a saved game; if it is a level, use `LevelFile::read`"
    );
}

#[test]
fn its_text_has_names_and_a_line_for_each_value() {
    let text = flock().to_text();
    let (head, levels) = text.split_once("\n\n").unwrap();
    assert!(
        head.starts_with("note: \"Chapter 2\"\nframe: 1\ntime: 0.5 s\n"),
        "{head}"
    );
    assert_eq!(
        levels,
        r##"level 0 ""

actor "first": Sheep
    transform: [0, 0, 0], [0, 0, 0, 1], [1, 1, 1]
    "follows": "#null"
    timer 0: wander in 1.5 s, then every 2 s

actor "Sheep_2": Sheep
    transform: [1, 0, 0], [0, 0, 0, 1], [1, 1, 1]
    "follows": "first"
    timer 1: wander in 2 s, then every 2 s
"##
    );
}
