//! What each edit does, and what one that fails leaves behind.

use lifecycle_core::prelude::*;
use lifecycle_core::{EditorError, Fault};

use crate::classes::*;
use crate::support::*;

pub const PAIR: &str = r#"
    (name: "a", class: "Probe", properties: {"who": "a", "target": "b"}),
    (name: "b", class: "Probe", properties: {"who": "b", "target": "a"}),"#;

#[test]
fn actors_are_constructed_by_each_edit_and_never_play() {
    let mut bench = Bench::new("");
    for (line, hooks) in [
        ("spawn Probe named=a who=a", "a:construct"),
        ("set a value 1", "a:construct"),
        ("move a 1 2 3", "a:construct"),
        ("rename a b", "a:construct"),
        ("duplicate b", "a:duplicate a:load a:construct"),
        ("destroy b", "a:destroyed"),
        ("undo", "a:load a:construct"),
        ("redo", ""),
    ] {
        bench.run(line);
        bench.tick();
        assert_eq!(taken(), hooks, "{line}");
    }
}

#[test]
fn a_refused_edit_changes_neither_level_nor_history() {
    let mut bench = Bench::new(&format!(
        r#"{PAIR} (name: "h", class: "House", properties: {{"size": 1}})"#
    ));
    bench.run("set a value 1; undo");
    let before = bench.text();
    for (line, why) in [
        ("set a valeu 1", "did you mean `value`"),
        ("set a value many", "many"),
        ("rename a b", "`b`"),
        ("rename c d", "no actor `c`"),
        ("move a 1 2", "expected `x y z`"),
        ("move a inf 0 0", "finite"),
        ("spawn Prob", "did you mean `Probe`"),
        ("spawn Probe named=a", "`a`"),
        ("spawn Probe value=many", "many"),
        ("destroy h/Room.1/Links.1", "edit `h` instead"),
        ("move h/Room.1 1 2 3", "edit `h` instead"),
    ] {
        bench.refuses(line, why);
        assert_eq!(bench.text(), before, "{line}");
    }
    assert_eq!(bench.run("redo"), "redid set a value");
}

#[test]
fn a_panic_in_a_hook_takes_the_edit_back() {
    for (line, trap) in [
        ("set a value 1", "a:construct"),
        ("move a 1 2 3", "a:construct"),
        ("rename a c", "a:construct"),
        ("duplicate a", "a:duplicate"),
        ("duplicate a", "a:construct"),
        ("destroy a", "a:destroyed"),
        ("spawn Probe who=c", "c:construct"),
        ("set h size 3", "house:construct"),
    ] {
        let mut bench = Bench::new(&format!(
            r#"{PAIR} (name: "h", class: "House", properties: {{"size": 1}})"#
        ));
        bench.run(r#"set b target "h/Room.1"; save"#);
        let before = bench.text();
        panic_at(trap);
        bench.refuses(line, trap);
        assert_eq!(bench.text(), before, "{line}");
        assert!(!bench.editor_mut().has_unsaved_changes(), "{line}");
        assert_eq!(bench.editor_mut().undo_labels().count(), 1, "{line}");
    }
}

#[test]
fn a_closure_that_fails_or_panics_is_taken_back() {
    let mut bench = Bench::new(PAIR);
    let (before, a) = (bench.text(), bench.id("a"));
    let failed = bench.editor_mut().edit("fail", |world| {
        world.destroy(a);
        Ok(world.set_property(a, "value", "1")?)
    });
    assert!(matches!(failed, Err(EditorError::Property(_))));
    assert_eq!(bench.text(), before);

    let panicked = bench.editor_mut().edit::<()>("panic", |world| {
        world.spawn(House::builder().size(2));
        panic!("halfway");
    });
    assert!(matches!(
        panicked,
        Err(EditorError::Panicked(Fault::Panicked { message, .. })) if message == "halfway"
    ));
    assert_eq!(bench.text(), before);
}

#[test]
fn a_panic_during_undo_loses_no_actor() {
    for trap in ["a:construct", "a:load"] {
        let mut bench = Bench::new(PAIR);
        let before = bench.text();
        bench.run("destroy a");
        panic_at(trap);
        bench.run("undo");
        assert_eq!(bench.text(), before, "{trap}");
    }
}
