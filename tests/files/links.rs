//! Writing through symbolic links.

use std::fs::{self, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::Path;

use lifecycle_core::SaveError;
use lifecycle_core::prelude::*;

const TEXT: &str = "Level(format: 1, actors: [])";

fn write(path: &Path) -> Result<(), SaveError> {
    LevelFile::from_text(TEXT).unwrap().write(path)
}

fn mode(path: &Path) -> u32 {
    path.metadata().unwrap().permissions().mode() & 0o777
}

#[test]
fn a_chain_of_links_leads_to_a_target_that_does_not_exist_yet() {
    let folder = tempfile::tempdir().unwrap();
    let at = |name: &str| folder.path().join(name);
    fs::create_dir_all(at("deep/er")).unwrap();
    symlink("deep/er", at("short")).unwrap();
    symlink(at("short/second.ron"), at("first.ron")).unwrap();
    symlink("../new/target.ron", at("deep/er/second.ron")).unwrap();

    write(&at("first.ron")).unwrap();
    write(&at("plain.ron")).unwrap();

    assert_eq!(fs::read_to_string(at("deep/new/target.ron")).unwrap(), TEXT);
    assert_eq!(mode(&at("deep/new/target.ron")), mode(&at("plain.ron")));
    assert!(at("first.ron").is_symlink() && at("deep/er/second.ron").is_symlink());
}

#[test]
fn the_target_of_a_link_keeps_its_permissions() {
    let folder = tempfile::tempdir().unwrap();
    let [link, target] = ["link.ron", "target.ron"].map(|name| folder.path().join(name));
    fs::write(&target, "old").unwrap();
    fs::set_permissions(&target, Permissions::from_mode(0o640)).unwrap();
    symlink("target.ron", &link).unwrap();

    write(&link).unwrap();

    assert_eq!(fs::read_to_string(&target).unwrap(), TEXT);
    assert_eq!((mode(&target), link.is_symlink()), (0o640, true));
}

#[test]
fn a_loop_of_links_is_refused_and_stays() {
    let folder = tempfile::tempdir().unwrap();
    let link = folder.path().join("loop.ron");
    symlink("loop.ron", &link).unwrap();
    assert!(matches!(write(&link), Err(SaveError::Io { .. })));
    assert_eq!(link.read_link().unwrap(), Path::new("loop.ron"));
}
