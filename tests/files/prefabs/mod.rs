//! Levels that are made of several files: imports, prefabs and overrides.

mod imports;
mod instances;
mod mistakes;
mod spawning;
mod versions;

use std::fs;

use lifecycle_core::WorldBuilder;
use lifecycle_core::prelude::*;
use tempfile::TempDir;

/// A content folder.
struct Content(TempDir);

impl Content {
    /// Each file is given by its path and its keys other than `format`, which start on line 1.
    fn of(files: &[(&str, &str)]) -> Self {
        let content = Self(TempDir::new().unwrap());
        for (path, keys) in files {
            content.write(path, keys);
        }
        content
    }

    fn write(&self, path: &str, keys: &str) {
        let path = self.0.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, format!("Level(format: 2, {keys})")).unwrap();
    }

    fn builder(&self) -> WorldBuilder {
        World::builder().content_dir(self.0.path())
    }

    fn read(&self, path: &str) -> Result<LevelFile, LoadError> {
        LevelFile::read(self.0.path().join(path))
    }

    /// A world that has loaded `map.ron`.
    #[track_caller]
    fn load(&self) -> World {
        let mut world = self.builder().build();
        world.load_map(&self.read("map.ron").unwrap()).unwrap();
        world
    }

    /// Each problem of `map.ron` on one line, with its file and line.
    #[track_caller]
    fn problems(&self) -> Vec<String> {
        let mut world = self.builder().build();
        let loaded = self.read("map.ron").and_then(|file| world.load_map(&file));
        let error = loaded.unwrap_err();
        world.collect_garbage();
        assert_eq!((world.actors().count(), world.object_count()), (0, 0));
        self.lines_of(&error)
    }

    fn lines_of(&self, error: &LoadError) -> Vec<String> {
        let folder = self.0.path().join("");
        let lines = error.problems().iter().map(|it| {
            let column = format!(":{}: ", it.column().unwrap_or_default());
            let line = it.to_string().replace(folder.to_str().unwrap(), "");
            line.replacen(&column, ": ", 1)
        });
        lines.collect()
    }
}

/// The names of all actors, sorted.
fn names(world: &World) -> Vec<String> {
    let name = |actor| world.info(actor).unwrap().name().into_owned();
    let mut names: Vec<_> = world.actors().map(name).collect();
    names.sort();
    names
}

#[track_caller]
fn id(world: &World, name: &str) -> ActorId {
    world
        .find(name)
        .unwrap_or_else(|| panic!("no `{name}` in {:?}", names(world)))
}

#[track_caller]
fn value(world: &World, actor: &str, path: &str) -> String {
    world.property(id(world, actor), path).unwrap()
}

#[track_caller]
fn location(world: &World, actor: &str) -> [f32; 3] {
    let transform = world.transform_of(id(world, actor)).unwrap();
    transform.translation.into()
}

/// Two turrets that aim at each other and share an object, and a flag that outlives its turret.
const CAMP: (&str, &str) = (
    "prefabs/camp.ron",
    r#"objects: {"chest": (class: "Loot", properties: {"rolls": 2})}, actors: [
        (name: "guard", class: "Turret", transform: (translation: (1, 0, 0)), tags: ["awake"],
         properties: {"range": 5, "team": Red, "target": "cook", "loot": "chest", "ally": "cook"}),
        (name: "cook", class: "Turret", owner: "guard", properties: {"target": "guard", "loot": "chest"}),
        (name: "flag", class: "Turret", parent: "guard", transform: (translation: (0, 0, 2))),
    ]"#,
);

/// A library, whose archetypes hold objects.
const ENEMIES: (&str, &str) = (
    "enemies.ron",
    r#"archetypes: {
        "Grunt": (class: "Turret", properties: {"range": 3, "loot": "coins"}),
        "Boss": (class: "Grunt", components: {"shield": "Shield"}, properties: {"fires": "Grunt"}),
    }, objects: {
        "coins": (class: "Loot", properties: {"rolls": 1, "next": "gems"}),
        "gems": (class: "Loot", properties: {"rolls": 9}),
        "unused": (class: "Loot"),
    }, actors: [(name: "sample", class: "Boss")]"#,
);
