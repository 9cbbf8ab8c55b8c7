//! The source tree keeps its shape.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use crate::upward_calls::{Source, upward_calls};

/// A folder imports only those before it.
const FOLDERS: [&str; 9] = [
    "storage", "reflect", "stage", "level", "world", "engine", "editor", "report", "remote",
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
            let code = code.split("#[cfg(test)]\nmod tests {").next().unwrap();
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
fn the_check_sees_a_call_to_a_method_that_a_later_folder_adds() {
    let stage = "
        type Core = Store<State>;
        struct Timers;
        impl Core {
            fn tick(&mut self) { self.stream(); assert!(self.levels.is_saved()); }
        }
        impl Timers {
            fn save(&self) {}
            fn clear(&self) {}
            fn run(&self, stage: &mut Stage) {
                self.clear();
                stage.core_mut().save();
                stage.0.copy::<u8>();
                names.map(Core::describe);
                // core.in_comment();
            }
        }
        #[cfg(test)]
        mod tests { fn test() { core.in_test(); } }";
    let level = "
        impl crate::stage::Core {
            pub(crate) fn stream(&mut self) { self.tick(); self.save(); }
            pub(crate) fn is_saved(&self) {}
            pub(crate) fn save(&self) {}
            pub(crate) fn clear(&self) {}
            pub(crate) fn copy<T>(&self) {}
            pub fn describe(&self) {}
            pub fn in_comment(&self) {}
            pub fn in_test(&self) {}
        }
        struct Timers;
        impl Timers { pub fn clear(&self) {} }";
    let sources = [(0, "stage", stage), (1, "level", level)].map(|(rank, name, text)| Source {
        rank,
        name: name.to_owned(),
        text: text.to_owned(),
    });
    assert_eq!(
        upward_calls(&sources),
        ["copy", "describe", "is_saved", "save", "stream"]
            .map(|method| format!("stage calls `Core::{method}` of level"))
    );
}

fn core_sources() -> Vec<Source> {
    let mut sources = Vec::new();
    for (rank, folder) in FOLDERS.into_iter().enumerate() {
        let files = files_in(&source().join(folder)).into_iter();
        let files = files.filter(|file| file.extension().is_some_and(|it| it == "rs"));
        sources.extend(files.map(|file| Source {
            rank,
            name: file.strip_prefix(source()).unwrap().display().to_string(),
            text: fs::read_to_string(file).unwrap(),
        }));
    }
    sources
}

#[test]
fn a_folder_calls_no_method_that_a_later_one_adds() {
    let calls = upward_calls(&core_sources());
    assert!(calls.is_empty(), "{calls:#?}");
}

/// Keeps the check from passing because it has stopped recognising `Core` and its impls.
#[test]
fn the_check_sees_an_upward_call_that_is_planted_among_the_real_files() {
    let mut sources = core_sources();
    for (folder, text) in [
        ("stage", "fn f(core: &Core) { core.planted(); }"),
        ("level", "impl Core { pub(crate) fn planted(&self) {} }"),
    ] {
        sources.push(Source {
            rank: FOLDERS.iter().position(|&it| it == folder).unwrap(),
            name: folder.to_owned(),
            text: text.to_owned(),
        });
    }
    let mut calls = upward_calls(&sources);
    calls.retain(|call| call.contains("planted"));
    assert_eq!(calls, ["stage calls `Core::planted` of level"]);
}

#[test]
fn every_folder_has_a_mod_rs_with_a_module_doc() {
    let root = source();
    let files = files_in(&root);
    let folders: BTreeSet<_> = files
        .iter()
        .flat_map(|file| file.ancestors().skip(1).take_while(|&it| it != root))
        .collect();
    let has_doc = |folder: &Path| {
        fs::read_to_string(folder.join("mod.rs")).is_ok_and(|text| text.starts_with("//! "))
    };
    let undocumented: Vec<_> = folders.into_iter().filter(|it| !has_doc(it)).collect();
    assert!(undocumented.is_empty(), "{undocumented:#?}");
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
