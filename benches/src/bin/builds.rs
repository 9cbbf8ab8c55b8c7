//! Debug build times beside Bevy's: of the framework from clean, and for each class of a program.

use std::fmt::Write;
use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

const HERE: &str = env!("CARGO_MANIFEST_DIR");
const CLASSES: usize = 200;
const ROUNDS: usize = 3;
const FIELDS: [&str; 8] = [
    "speed: f32",
    "range: f32",
    "ammo: u32",
    "armed: bool",
    "label: String",
    "tags: Vec<String>",
    "limit: Option<u32>",
    "offset: [f32; 3]",
];

struct Entrant {
    name: &'static str,
    dependencies: String,
    /// A program with that many classes, which prints how many of them are registered.
    program: fn(usize) -> String,
}

fn fields(attribute: &str) -> String {
    FIELDS.map(|field| format!("{attribute} {field},")).concat()
}

fn our_program(classes: usize) -> String {
    let (mut text, fields) = (
        String::from("use lifecycle_core::prelude::*;\n"),
        fields("#[property]"),
    );
    for n in 0..classes {
        _ = writeln!(
            text,
            "#[derive(Actor, Default)] struct Kind{n} {{ {fields} }} impl ActorHooks for Kind{n} {{}}"
        );
    }
    text + r#"fn main() {
        let registry = ClassRegistry::linked();
        print!("{}", registry.iter().filter(|it| it.name().starts_with("Kind")).count());
    }"#
}

fn bevy_program(classes: usize) -> String {
    let (mut text, fields) = (
        String::from("use bevy_ecs::prelude::*; use bevy_reflect::Reflect;\n"),
        fields(""),
    );
    let mut calls = String::new();
    for n in 0..classes {
        _ = writeln!(
            text,
            "#[derive(Component, Reflect, Default)] #[reflect(Component)] struct Kind{n} {{ {fields} }}"
        );
        _ = writeln!(calls, "registry.register::<Kind{n}>();");
    }
    format!(
        r#"{text} fn main() {{
            let mut registry = bevy_reflect::TypeRegistry::new();
            {calls}
            print!("{{}}", registry.iter().filter(|it| it.type_info().type_path().contains("::Kind")).count());
        }}"#
    )
}

fn cargo(folder: &Path, arguments: &[&str]) -> String {
    let mut command = Command::new("cargo");
    command
        .args(arguments)
        .current_dir(folder)
        .env("CARGO_TARGET_DIR", folder.join("target"));
    let output = command.output().expect("cargo runs");
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    String::from_utf8_lossy(&output.stdout).into_owned()
}

/// Seconds to build a program of that many classes, without the incremental cache of the last.
fn build(folder: &Path, entrant: &Entrant, classes: usize) -> f64 {
    fs::write(folder.join("src/main.rs"), (entrant.program)(classes))
        .expect("the program can be written");
    _ = fs::remove_dir_all(folder.join("target/debug/incremental"));
    let start = Instant::now();
    cargo(folder, &["build"]);
    let seconds = start.elapsed().as_secs_f64();
    assert_eq!(cargo(folder, &["run"]), classes.to_string());
    seconds
}

/// Seconds for a clean build, and milliseconds for each class.
fn measure(entrant: &Entrant) -> std::io::Result<[f64; 2]> {
    let folder = tempfile::tempdir()?;
    let folder = folder.path();
    fs::create_dir(folder.join("src"))?;
    fs::write(folder.join("src/main.rs"), "")?;
    fs::copy(
        Path::new(HERE).join("Cargo.lock"),
        folder.join("Cargo.lock"),
    )?;
    let package = "[workspace]\n[package]\nname = 'game'\nedition = '2024'\n[dependencies]\n";
    fs::write(
        folder.join("Cargo.toml"),
        format!("{package}{}", entrant.dependencies),
    )?;
    cargo(folder, &["fetch"]);

    let clean = build(folder, entrant, 0);
    let best = |classes| {
        (0..ROUNDS)
            .map(|_| build(folder, entrant, classes))
            .fold(f64::MAX, f64::min)
    };
    let each = (best(CLASSES) - best(0)) * 1e3 / CLASSES as f64;
    println!(
        "{}: clean {clean:.1} s, each class {each:.1} ms",
        entrant.name
    );
    Ok([clean, each])
}

fn ours(name: &'static str, default_features: bool) -> Entrant {
    // A crate from a registry, as Bevy is here, is never built incrementally.
    let dependencies = format!(
        "lifecycle-core = {{ path = '{HERE}/../lifecycle-core', default-features = {default_features} }}
        [profile.dev.package.lifecycle-core]
        incremental = false"
    );
    Entrant {
        name,
        dependencies,
        program: our_program,
    }
}

fn main() -> std::io::Result<()> {
    let bevy = measure(&Entrant {
        name: "Bevy",
        dependencies: ["ecs", "reflect", "app"]
            .map(|it| format!("bevy_{it} = '0.20'\n"))
            .concat(),
        program: bevy_program,
    })?;
    for entrant in [
        ours("lifecycle", true),
        ours("lifecycle without default features", false),
    ] {
        let [clean, each] = measure(&entrant)?;
        println!(
            "    over Bevy: {:.2}x and {:.2}x",
            clean / bevy[0],
            each / bevy[1]
        );
    }
    Ok(())
}
