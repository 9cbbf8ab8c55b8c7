//! Build times beside Bevy's: of the framework from clean, and for each class of a program.

mod package;
mod programs;

use std::io;

use lifecycle_core::clap::{Arg, Command, value_parser};

use package::Package;
use programs::Program;

const HERE: &str = env!("CARGO_MANIFEST_DIR");
const ROUNDS: usize = 3;

struct Profile {
    name: &'static str,
    cargo_name: &'static str,
    /// Enough to stand out from the noise of a build.
    classes: usize,
}

const PROFILES: [Profile; 2] = [
    Profile {
        name: "debug",
        cargo_name: "dev",
        classes: 200,
    },
    Profile {
        name: "release",
        cargo_name: "release",
        classes: 50,
    },
];

struct Entrant {
    name: &'static str,
    dependencies: String,
    plain: Program,
    hooked: Program,
}

fn bevy() -> Entrant {
    Entrant {
        name: "Bevy",
        dependencies: ["ecs", "reflect", "app"]
            .map(|it| format!("bevy_{it} = '0.20'\n"))
            .concat(),
        plain: programs::bevy_plain,
        hooked: programs::bevy_hooked,
    }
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
        plain: programs::our_plain,
        hooked: programs::our_hooked,
    }
}

/// Milliseconds for each class: the difference between a program of `classes` and one of none.
fn each_class(package: &Package, program: Program, classes: usize) -> f64 {
    let best = |classes| {
        let times = (0..ROUNDS).map(|_| package.build(program, classes));
        times.fold(f64::MAX, f64::min)
    };
    (best(classes) - best(0)) * 1e3 / classes as f64
}

/// The figures of one line of the table.
fn measure(entrant: &Entrant, profile: &Profile, classes: usize) -> io::Result<[f64; 3]> {
    let package = Package::new(&entrant.dependencies, profile.cargo_name)?;
    Ok([
        package.build(entrant.plain, 0),
        each_class(&package, entrant.plain, classes),
        each_class(&package, entrant.hooked, classes),
    ])
}

fn print_table(profile: &Profile, classes: usize) -> io::Result<()> {
    println!(
        "\n| {}, {classes} classes | Clean, s | Each class, ms | With components and hooks, ms |",
        profile.name
    );
    println!("|---|---|---|---|");
    let bevy = bevy();
    let theirs = measure(&bevy, profile, classes)?;
    let cells = theirs.map(|figure| format!("{figure:.1}"));
    println!("| {} | {} |", bevy.name, cells.join(" | "));
    for entrant in [
        ours("lifecycle", true),
        ours("lifecycle without default features", false),
    ] {
        let figures = measure(&entrant, profile, classes)?.into_iter().zip(theirs);
        let cells = figures.map(|(ours, theirs)| format!("{ours:.1} ({:.2}x)", ours / theirs));
        println!(
            "| {} | {} |",
            entrant.name,
            cells.collect::<Vec<_>>().join(" | ")
        );
    }
    Ok(())
}

fn main() -> io::Result<()> {
    let arguments = Command::new("builds")
        .about("Times builds beside Bevy's.")
        .arg(
            Arg::new("profile")
                .value_parser(PROFILES.map(|it| it.name))
                .help("Time only this kind of build"),
        )
        .arg(
            Arg::new("classes")
                .long("classes")
                .value_name("N")
                .value_parser(value_parser!(u16).range(1..))
                .help("How many classes a program has. Fewer are quicker, and less exact"),
        )
        .get_matches();
    let chosen = arguments.get_one::<String>("profile");
    let classes = arguments.get_one::<u16>("classes").map(|&it| it.into());
    println!("In brackets: our time over Bevy's.");
    for profile in &PROFILES {
        if chosen.is_none_or(|name| name == profile.name) {
            print_table(profile, classes.unwrap_or(profile.classes))?;
        }
    }
    Ok(())
}
