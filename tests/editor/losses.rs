//! The editor loses no work in silence.

use std::cell::Cell;
use std::fs;
use std::time::{Duration, SystemTime};

use lifecycle_core::EditorError;
use lifecycle_core::prelude::*;

use crate::edits::PAIR;
use crate::support::*;

fn pair_with_bulb() -> Bench {
    Bench::new(&PAIR.replacen(
        "properties",
        r#"components: {"bulb": "Bulb"}, properties"#,
        1,
    ))
}

#[test]
fn an_actor_that_cannot_be_rebuilt_keeps_its_text_and_the_editor_says_so() {
    let mut bench = pair_with_bulb();
    let before = bench.saved();
    panic_at("a:construct");
    (0..100).for_each(|_| panic_at("0:register"));
    bench.refuses("move a 1 2 3", "`a` could not be rebuilt");
    stop_panicking();
    assert_eq!(bench.names(), "b");
    assert_eq!(bench.saved(), before);

    bench.run("move b 1 0 0; spawn Probe named=a who=heir; save; open map");
    assert_eq!(bench.names(), "a a.2 b");
    assert_eq!(
        [bench.value("a.2", "who"), bench.value("b", "target")],
        [r#""a""#, r#""a.2""#]
    );
}

#[test]
fn an_undo_that_cannot_rebuild_an_actor_still_brings_its_text_back() {
    let mut bench = pair_with_bulb();
    let before = bench.saved();
    bench.run("destroy a");
    (0..100).for_each(|_| panic_at("0:register"));
    let outcome = bench.editor_mut().undo();
    stop_panicking();
    assert!(matches!(outcome, Err(EditorError::NotRebuilt { actors, .. }) if actors == ["a"]));
    assert_eq!(bench.saved(), before);
    bench.run("redo; undo");
    assert_eq!(bench.value("b", "target"), r#""a""#);
}

#[test]
fn a_restored_autosave_does_not_overwrite_what_somebody_wrote_since() {
    for is_from_first_release in [false, true] {
        let mut bench = Bench::new(PAIR);
        bench.run("set a value 1");
        let mut bench = bench.restart();
        if is_from_first_release {
            let side = bench.file("map.ron.autosave");
            let text = fs::read_to_string(&side).unwrap();
            fs::write(&side, text.split("\n// An autosave").next().unwrap()).unwrap();
            let earlier = SystemTime::now() - Duration::from_secs(60);
            fs::File::options()
                .write(true)
                .open(side)
                .unwrap()
                .set_modified(earlier)
                .unwrap();
        }
        let theirs = format!(
            "// Theirs.\n{}",
            fs::read_to_string(bench.file("map.ron")).unwrap()
        );
        fs::write(bench.file("map.ron"), &theirs).unwrap();

        bench.run("open map; restore");
        bench.refuses("save", "has changed on disk");
        bench.run("set a value 2");
        let mut bench = bench.restart();
        bench.run("restore");
        bench.refuses("save", "has changed on disk");
        assert_eq!(fs::read_to_string(bench.file("map.ron")).unwrap(), theirs);
        bench.run("save force");
        assert!(!bench.saved().contains("//"));
    }
}

#[derive(Component, Default)]
struct Bulb {
    #[property]
    watts: u32,
}

impl ComponentHooks for Bulb {
    fn on_register(&mut self, _: &mut ComponentContext<Self>) {
        log(format!("{}:register", self.watts));
    }
}

#[test]
fn a_component_that_undo_brings_back_registers_with_its_values() {
    let mut bench = Bench::new(
        r#"(name: "l", class: "Links", components: {"bulb": "Bulb"}, properties: {"bulb.watts": 60})"#,
    );
    for line in ["remove_component l bulb", "destroy l"] {
        bench.run(line);
        bench.run("undo");
        assert_eq!(who_got("register"), "60", "{line}");
    }
}

#[test]
fn code_cannot_replace_the_level_behind_the_editors_back() {
    let mut bench = Bench::with(
        &format!(r#"archetypes: {{"Sign": (class: "Links")}}, actors: [{PAIR}]"#),
        "",
    );
    bench.run("set a value 1");
    let editor = bench.editor_mut();
    let before = editor.to_text().unwrap();
    let empty = LevelFile::from_text("Level(format: 1, actors: [])").unwrap();
    let refused = refusal(editor.edit("load", |world| Ok(world.load_map(&empty)?)));
    assert!(refused.contains("use `Editor::open`"), "{refused}");
    assert!(editor.world_mut().load_map(&empty).is_err());

    let replaced = editor.edit("replace", |world| {
        *world = World::new();
        Ok(())
    });
    assert!(matches!(replaced, Err(EditorError::WorldReplaced)));
    assert_eq!(editor.to_text().unwrap(), before);
    assert!(editor.has_unsaved_changes());
    assert_eq!(bench.value("a", "value"), "1");
}

thread_local! {
    static WRITES: Cell<usize> = const { Cell::new(0) };
}

/// Counts how often it is serialized, which is a measure of work that does not depend on a clock.
#[derive(Default, serde::Deserialize)]
#[serde(transparent)]
struct Counted(Cell<u32>);

impl serde::Serialize for Counted {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        WRITES.set(WRITES.get() + 1);
        self.0.serialize(serializer)
    }
}

#[derive(Actor, Default)]
struct Meter {
    #[property]
    reading: Counted,
    #[property]
    children: u32,
}

impl ActorHooks for Meter {
    fn on_construction(&mut self, ctx: &mut ActorContext<Self>) {
        (0..self.children).for_each(|_| _ = ctx.spawn(Meter::builder()));
    }
}

fn writes_for(bench: &mut Bench, script: &str) -> usize {
    WRITES.set(0);
    bench.run(script);
    bench.editor_mut().has_unsaved_changes();
    bench.editor_mut().autosave().unwrap();
    WRITES.get()
}

#[test]
fn an_edit_costs_the_same_in_a_large_level() {
    let writes = [1, 500].map(|others| {
        let mut bench = Bench::new(&format!(
            r#"(name: "m", class: "Meter"), {}"#,
            r#"(class: "Meter"),"#.repeat(others)
        ));
        writes_for(
            &mut bench,
            "set m reading 1; move m 1 2 3; rename m n; duplicate n; destroy n; undo; undo; redo",
        )
    });
    assert_eq!(writes[0], writes[1]);
}

#[test]
fn many_spawns_in_a_group_and_the_undo_of_a_large_construction_take_linear_work() {
    let writes = [100, 200, 300].map(|count| {
        let mut bench = Bench::new("");
        let script = format!(
            "begin; {} end; undo; spawn Meter named=m children={count}; set m children 0; undo",
            "spawn Meter;".repeat(count)
        );
        writes_for(&mut bench, &script)
    });
    assert_eq!(writes[2] - writes[1], writes[1] - writes[0]);
}

#[test]
fn a_change_through_a_cell_is_found_before_it_could_be_lost() {
    let mut bench = Bench::new(r#"(name: "m", class: "Meter")"#);
    let set = |bench: &Bench, reading| {
        bench
            .world()
            .iter::<Meter>()
            .for_each(|(_, it)| it.reading.0.set(reading))
    };
    set(&bench, 5);
    bench.refuses("quit", "unsaved changes");
    set(&bench, 6);
    assert!(bench.saved().contains(r#""reading": 6"#));
    set(&bench, 7);
    let mut bench = bench.restart();
    bench.run("restore");
    assert_eq!(bench.value("m", "reading"), "7");
}

#[test]
fn a_large_level_is_autosaved_on_a_thread_and_that_file_goes_with_the_save() {
    let actors = format!(
        r#"actors: [(name: "m", class: "Meter"), {}]"#,
        r#"(class: "Meter"),"#.repeat(2_000)
    );
    let mut bench = Bench::with(&actors, "AutosaveSeconds=0");
    bench.run("set m reading 1");
    bench.tick();
    bench.run("save");
    assert_eq!(bench.files(), "map.ron");
    bench.run("set m reading 2");
    bench.tick();
    let mut bench = bench.restart();
    bench.run("restore");
    assert_eq!(bench.value("m", "reading"), "2");
}

#[test]
fn a_value_that_cannot_be_saved_costs_the_autosave_only_that_value() {
    let mut bench = Bench::new(PAIR);
    bench.run("set b value 2");
    let a = bench.id("a");
    let far = Transform::from(Vec3::INFINITY);
    bench
        .editor_mut()
        .edit("far", |world| Ok(world.set_transform_of(a, far)?))
        .unwrap();
    bench.refuses("save", "`transform` of `a` cannot be saved");
    assert!(bench.editor_mut().autosave().is_err());
    assert!(
        fs::read_to_string(bench.file("map.ron.autosave"))
            .unwrap()
            .contains(r#""value": 2"#)
    );
    bench.run("move a 1 0 0; save");
}
