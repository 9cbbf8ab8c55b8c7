//! Undo, redo and groups.

use lifecycle_core::prelude::*;

use crate::classes::*;
use crate::edits::PAIR;
use crate::support::*;

fn labels(bench: &mut Bench) -> String {
    Vec::from_iter(bench.editor_mut().undo_labels()).join(", ")
}

#[test]
fn undoing_a_destroy_brings_back_every_reference_to_the_actor() {
    let mut bench = Bench::with(
        r#"archetypes: {"Sign": (class: "Links", properties: {"target": "a"})},
        objects: {"note": (class: "Note", properties: {"about": "a"})},
        actors: [
            (name: "a", class: "Probe"),
            (name: "l", class: "Links", owner: "a", properties: {"set": ["a"], "map": {"a": "a"}, "note": "note"}),
        ]"#,
        "",
    );
    let (before, old) = (bench.text(), bench.id("a"));
    bench.run("destroy a");
    bench.world_mut().collect_garbage();
    bench.run("undo");
    assert_eq!(bench.text(), before);

    bench.run("spawn Sign named=sign");
    let (world, a) = (bench.world(), bench.id("a"));
    let links = world.get(world.cast::<Links>(bench.id("l"))).unwrap();
    assert!(links.set.contains(&a) && links.map[&a] == a);
    assert_eq!(world.object(links.note).unwrap().about, a);
    assert_eq!(world.info(bench.id("l")).unwrap().owner(), a);
    assert_eq!(bench.value("sign", "target"), r#""a""#);
    assert!(!world.is_alive(old));
}

#[test]
fn nested_groups_are_one_step_with_the_outer_label() {
    let mut bench = Bench::new(PAIR);
    let before = bench.text();
    bench.run("begin swap; rename a c; begin inner; rename b a; end; rename c b");
    bench.refuses("undo", "the group `swap` is open");
    bench.run("end");
    let after = bench.text();
    assert_eq!(labels(&mut bench), "swap");
    bench.run("undo");
    assert_eq!(bench.text(), before);
    bench.run("redo");
    assert_eq!(bench.text(), after);
    bench.refuses("end", "no group is open");
}

#[test]
fn what_changes_nothing_is_no_step() {
    let mut bench = Bench::new(&PAIR.replacen(r#""who""#, r#""value": 0, "who""#, 1));
    bench.run("set a value 0; reset b value; rename a a; begin; end");
    bench.run("begin; spawn Probe named=c; destroy c; set a value 1; set a value 0; end");
    assert_eq!(labels(&mut bench), "");
}

#[test]
fn a_new_edit_ends_redo() {
    let mut bench = Bench::new(PAIR);
    bench.run("set a value 1; undo; set b value 2");
    assert_eq!(
        refusal(bench.editor_mut().redo()),
        "there is nothing to redo"
    );
}

#[test]
fn the_history_forgets_its_oldest_steps_and_their_objects() {
    let mut bench = Bench::with(r#"actors: [(name: "m", class: "Meddler")]"#, "UndoLimit=2");
    (1..=9).for_each(|x| _ = bench.run(&format!("set m size {}", x * 10)));
    bench.run("save");
    bench.world_mut().collect_garbage();
    assert_eq!(bench.world().object_count(), 3);
    bench.run("undo; undo");
    assert_eq!(
        refusal(bench.editor_mut().undo()),
        "there is nothing to undo"
    );
    assert_eq!(bench.value("m", "size"), "70");
}

#[test]
fn a_change_made_outside_an_edit_is_a_step_of_its_own() {
    let mut bench = Bench::new(PAIR);
    let a = bench.id("a");
    bench.world_mut().set_property(a, "value", "7").unwrap();
    assert!(bench.editor_mut().has_unsaved_changes());
    bench.run("set b value 1");
    assert_eq!(labels(&mut bench), "set b value, other changes");
    bench.run("undo; undo");
    assert_eq!(bench.value("a", "value"), "0");
}

#[test]
fn undo_keeps_the_handle_and_the_unsaved_fields_of_an_actor_that_stays() {
    let mut bench = Bench::new(PAIR);
    let a = bench.world().cast::<Probe>(bench.id("a")).unwrap();
    bench.world_mut().get_mut(a).unwrap().scratch = 5;
    bench.run("set a value 1; rename a c; undo; undo");
    assert_eq!(bench.world().get(a).unwrap().scratch, 5);
}

#[derive(Default, serde::Deserialize)]
struct Brittle(u8);

impl serde::Serialize for Brittle {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        assert_ne!(self.0, 1);
        if self.0 == 2 {
            return Err(serde::ser::Error::custom("two"));
        }
        serializer.serialize_newtype_struct("Brittle", &self.0)
    }
}

#[derive(Actor, Default)]
struct Vase {
    #[property]
    state: Brittle,
}

impl ActorHooks for Vase {}

#[test]
fn a_value_that_does_not_serialize_hides_no_edit_and_can_be_undone() {
    for state in [1, 2] {
        let mut bench = Bench::new(&format!(r#"{PAIR} (name: "v", class: "Vase")"#));
        let (before, vase) = (bench.text(), bench.world().cast::<Vase>(bench.id("v")));
        bench.world_mut().get_mut(vase).unwrap().state = Brittle(state);
        bench.run("set a value 1");
        bench.refuses("quit", "unsaved changes");
        bench.run("undo; undo");
        assert_eq!(bench.text(), before);
    }
}
