//! Layers, and files as people save them.

use std::path::PathBuf;

use crate::support::Project;

const PLATFORM: &str = if cfg!(windows) {
    "Windows"
} else if cfg!(target_os = "macos") {
    "Mac"
} else {
    "Linux"
};

#[test]
fn layers_apply_in_order_and_other_platforms_are_left_out() {
    let layer = |name: &str| format!("[Match]\nLast={name}\n+Seen={name}");
    let project = Project::new()
        .file("config/DefaultGame.ini", layer("game"))
        .file("config/defaultEngine.INI", layer("engine"))
        .file(&format!("config/{PLATFORM}Game.ini"), layer("platform"))
        .file("config/AndroidGame.ini", layer("android"))
        .file("config/Game.ini", layer("stray"))
        .file("saved/config/Mine.ini", layer("user"))
        .file("saved/config/._Mine.ini", [0, 5, 22, 7]);
    let engine = project.boot(&["--ini", "Match.+Seen=flag"]);
    let seen: Vec<String> = engine.config().get("Match", "Seen").unwrap().unwrap();
    assert_eq!(seen, ["engine", "game", "platform", "user", "flag"]);
    assert_eq!(
        engine.config().get("Match", "Last"),
        Ok(Some("user".to_owned()))
    );
    assert_eq!(engine.config().keys("match"), ["Last", "Seen"]);
    assert_eq!(
        project.warnings(&engine),
        [
            "config/Game.ini: the file is not read; start its name with `Default` or a platform's name"
        ]
    );
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let clean =
        "[Match]\nTitle=Café Zoë\nFolder=C:\\new\\table\nRanked=true\n+Rounds=3\n+Rounds=5\n";
    let utf16 = |unit: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{clean}")
            .encode_utf16()
            .flat_map(unit)
            .collect()
    };
    let untidy = "; about\n# this\n\n [ MATCH ] ; here\n\ttitle = \"Café Zoë\"  \nFOLDER='C:\\new\\table' # too\nranked=On ; x\n+ rounds=3\n+Rounds =5";
    let forms: [Vec<u8>; 7] = [
        clean.into(),
        format!("\u{feff}{clean}").into(),
        clean.replace('\n', "\r\n").into(),
        clean.replace('\n', "\r").into(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        untidy.into(),
    ];
    for form in forms {
        let engine = Project::with_ini(form).boot(&[]);
        let config = engine.config();
        assert_eq!(
            config.get("Match", "Title"),
            Ok(Some("Café Zoë".to_owned()))
        );
        assert_eq!(
            config.get("Match", "Folder"),
            Ok(Some(PathBuf::from(r"C:\new\table")))
        );
        assert_eq!(config.get("Match", "Ranked"), Ok(Some(true)));
        assert_eq!(config.get("Match", "Rounds"), Ok(Some(vec![3, 5])));
    }
}

#[test]
fn a_bad_line_fails_the_boot_with_its_file_and_line() {
    for (text, message) in [
        (
            &b"[Match]\r\n\r\nRounds 3"[..],
            "3: expected `Key=Value`, `[Section]` or a `;` comment, found `Rounds 3`",
        ),
        (
            b"Rounds=3",
            "1: `Rounds` is in no section; put a `[Section]` line above it",
        ),
        (
            b"[Match]\n<<<<<<< HEAD",
            "2: this is the mark of a merge conflict; resolve it",
        ),
        (
            b"[Match]\nTitle=Caf\xe9",
            "2: what follows is not UTF-8; save the file as UTF-8",
        ),
        (
            b"[\0M\0]\0\n\0",
            "1: the file is not text, or is neither UTF-8 nor UTF-16 with a byte order mark; save it as UTF-8",
        ),
    ] {
        let error = Project::with_ini(text).boot_error(&[]);
        assert!(
            error.ends_with(&format!("config/DefaultGame.ini:{message}")),
            "{error}"
        );
    }
}

#[test]
fn a_bad_element_is_an_error_at_its_own_line() {
    let project = Project::with_ini("[Match]\n+Rounds=3\n+Rounds=many\n+Rounds=5");
    let error = project
        .boot(&[])
        .config()
        .get::<Vec<u8>>("Match", "Rounds")
        .unwrap_err();
    assert_eq!(
        project.relative(&error),
        "config/DefaultGame.ini:3: `Rounds` in [Match]: expected a whole number, found `many`"
    );
    assert_eq!(
        (
            error.line(),
            error.file().unwrap().ends_with("DefaultGame.ini")
        ),
        (Some(3), true)
    );
}

#[test]
fn a_key_that_is_set_twice_in_one_file_is_a_warning() {
    let project = Project::with_ini("[Match]\nMap=a\nmap=b");
    let engine = project.boot(&[]);
    assert_eq!(
        engine.config().get("Match", "Map"),
        Ok(Some("b".to_owned()))
    );
    assert_eq!(
        project.warnings(&engine),
        [
            "config/DefaultGame.ini:3: `map` in [Match]: this replaces the value at config/DefaultGame.ini:2; to make a list, write `+map=`"
        ]
    );
}
