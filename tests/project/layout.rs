//! The source tree keeps its shape.

use std::fs;
use std::path::{Path, PathBuf};

/// A folder imports only those before it.
const FOLDERS: [&str; 8] = [
    "storage", "reflect", "stage", "level", "world", "engine", "editor", "report",
];

fn source() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("lifecycle-core/src")
}

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder)
        .into_iter()
        .flatten()
        .map(|entry| entry.unwrap().path());
    entries
        .flat_map(|path| {
            if path.is_dir() {
                files_in(&path)
            } else {
                vec![path]
            }
        })
        .collect()
}

/// Comments are left out, as docs may link anywhere.
fn code_of(file: &Path) -> String {
    let text = fs::read_to_string(file).unwrap();
    text.lines()
        .filter(|line| !line.trim_start().starts_with("//"))
        .collect::<Vec<_>>()
        .join("\n")
}

/// What `code` names at the crate's root, which is `depth` times `super` away. A group or a
/// re-export there yields a name that is no folder, so neither can hide an import.
fn names_at_root(code: &str, depth: usize) -> Vec<&str> {
    let is_name = |c: char| c.is_alphanumeric() || c == '_' || c == '$';
    let by_super = "super::".repeat(depth);
    let mut names = Vec::new();
    for prefix in ["crate::", &by_super] {
        for (at, _) in code
            .match_indices(prefix)
            .filter(|&(at, _)| !code[..at].ends_with(is_name))
        {
            names.extend(code[at + prefix.len()..].split(|c| !is_name(c)).next());
        }
    }
    names
}

#[test]
fn the_check_sees_every_way_to_reach_the_root() {
    let code = "use crate::world::World; use crate::{a, b}; super::super::level::f(); super::g();";
    assert_eq!(names_at_root(code, 2), ["world", "", "level"]);
}

#[test]
fn every_folder_has_a_place_in_the_order() {
    for entry in fs::read_dir(source()).unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        assert!(
            name == "lib.rs" || FOLDERS.contains(&name.as_str()),
            "`{name}` has no place"
        );
    }
}

#[test]
fn a_folder_imports_only_those_before_it() {
    for (rank, folder) in FOLDERS.into_iter().enumerate() {
        for file in files_in(&source().join(folder)) {
            let depth = file.strip_prefix(source()).unwrap().components().count();
            let code = code_of(&file);
            // A test module is one level further down.
            let code = code.split("#[cfg(test)]").next().unwrap();
            for name in names_at_root(code, depth - usize::from(file.ends_with("mod.rs"))) {
                let file = file.display();
                assert!(
                    FOLDERS[..=rank].contains(&name),
                    "{file} imports `crate::{name}`"
                );
            }
        }
    }
}

#[test]
fn unsafe_code_is_allowed_in_storage_alone() {
    let allowed = files_in(&source())
        .into_iter()
        .filter(|file| code_of(file).contains("unsafe_code"));
    assert_eq!(
        allowed.collect::<Vec<_>>(),
        [source().join("storage/mod.rs")]
    );
}
