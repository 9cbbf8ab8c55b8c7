//! Whatever is edited, undo and redo lead to levels that save the same bytes as they did.

use lifecycle_core::prelude::*;
use lifecycle_core::{Editor, EditorError, Play};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::classes::*;
use crate::support::*;

const LEVEL: &str = r#"
    archetypes: {
        "Villa": (class: "House", components: {"skylight": "Window"}, properties: {"size": 1}),
        "Sign": (class: "Links", properties: {"target": "barrel", "note": "shared"}),
    },
    objects: { "shared": (class: "Note", properties: {"about": "house"}) },
    actors: [
        (name: "house", class: "House", properties: {"size": 2, "door.faces": "links"}),
        (name: "links", class: "Links", owner: "house", properties: {
            "set": ["house", "barrel"], "map": {"barrel": "house", "meddler": "links"}, "note": "shared",
        }),
        (name: "meddler", class: "Meddler", properties: {"target": "links", "note": "shared"}),
        (name: "barrel", class: "Barrel", instigator: "meddler", life_span: 9, properties: {"size": 1}),
        (class: "Villa"),
        (class: "Sign"),
    ]"#;

const CLASSES: [&str; 6] = ["House", "Links", "Meddler", "Barrel", "Villa", "Sign"];

/// Actors are given by their place among all names, construction's children included.
#[derive(Clone, Debug)]
enum Edit {
    Spawn(usize, Option<usize>),
    Resize(usize, u32),
    Point(usize, usize),
    Collect(usize, usize, usize),
    Annotate(usize),
    Move(usize, u8),
    Rename(usize, u8),
    Duplicate(usize),
    Destroy(usize),
    Group(Vec<Edit>),
}

fn edit() -> impl Strategy<Value = Edit> {
    let any = || 0..64_usize;
    let single = prop_oneof![
        (0..CLASSES.len(), proptest::option::of(any())).prop_map(|(a, b)| Edit::Spawn(a, b)),
        (any(), 0..4_u32).prop_map(|(a, b)| Edit::Resize(a, b)),
        (any(), any()).prop_map(|(a, b)| Edit::Point(a, b)),
        (any(), any(), any()).prop_map(|(a, b, c)| Edit::Collect(a, b, c)),
        any().prop_map(Edit::Annotate),
        (any(), 0..3_u8).prop_map(|(a, b)| Edit::Move(a, b)),
        (any(), 0..3_u8).prop_map(|(a, b)| Edit::Rename(a, b)),
        any().prop_map(Edit::Duplicate),
        any().prop_map(Edit::Destroy),
    ];
    single.prop_recursive(2, 6, 3, |inner| {
        prop_oneof![3 => inner.clone(), 1 => prop::collection::vec(inner, 1..4).prop_map(Edit::Group)]
    })
}

fn apply(editor: &mut Editor, edit: &Edit) -> Result<(), EditorError> {
    let world = editor.world();
    let names = names_in(world);
    let all: Vec<_> = names.split(' ').collect();
    let is_placed = |name: &&str| {
        let info = world.info(world.find(name));
        info.is_ok_and(|it| !world.is_alive(it.constructed_by()))
    };
    let placed: Vec<_> = all.iter().copied().filter(is_placed).collect();
    let pick = |names: &[&str], at: usize| {
        let name = names.get(at % names.len().max(1));
        name.and_then(|name| world.find(name)).unwrap_or_default()
    };
    let (subject, other) = (|at| pick(&placed, at), |at| pick(&all, at));
    let quoted = |at: usize| format!("{:?}", all[at % all.len()]);
    match *edit {
        Edit::Spawn(class, owner) => {
            let builder = ClassBuilder::new(CLASSES[class]);
            let builder = builder.owned_by(owner.map(other).unwrap_or_default());
            editor.spawn(builder).map(drop)
        }
        Edit::Resize(at, size) => editor.set_property(subject(at), "size", &size.to_string()),
        Edit::Point(at, to) => editor.set_property(subject(at), "target", &quoted(to)),
        Edit::Collect(at, a, b) => {
            let (at, a, b) = (other(at), other(a), other(b));
            editor.edit("collect", |world| {
                let (links, _) = world.iter::<Links>().next().unzip();
                let links = world.cast::<Links>(at).or(links).unwrap_or_default();
                let links = world.get_mut(links)?;
                links.set.extend([a, b]);
                links.map.insert(a, b);
                Ok(())
            })
        }
        Edit::Annotate(at) => {
            let about = other(at);
            editor.edit("annotate", |world| {
                let note = world.iter::<Links>().next().map(|(_, it)| it.note);
                world.object_mut(note.unwrap_or_default())?.about = about;
                Ok(())
            })
        }
        Edit::Move(at, x) => editor.set_transform_of(subject(at), Vec3::X * f32::from(x)),
        Edit::Rename(at, to) => editor.rename(subject(at), ["house", "b", "c"][usize::from(to)]),
        Edit::Duplicate(at) => editor.duplicate(subject(at)).map(drop),
        Edit::Destroy(at) => editor.destroy(subject(at)),
        Edit::Group(ref edits) => {
            editor.begin_group("group");
            edits.iter().for_each(|edit| _ = apply(editor, edit));
            editor.end_group()
        }
    }
}

#[derive(Clone, Debug)]
enum Step {
    Edit(Edit),
    Undo,
    Redo,
    CollectGarbage,
    Save,
    Play,
}

/// What the editor would save, which must load, and a snapshot of its world.
fn both_texts(editor: &mut Editor) -> String {
    let text = editor.to_text().unwrap();
    let loaded = World::new().check_level(&LevelFile::from_text(text.clone()).unwrap());
    loaded.unwrap_or_else(|error| panic!("{error}\n{text}"));
    text + &text_of(editor.world())
}

/// An editor, and what its level saved as at each point of its history.
struct Model {
    bench: Bench,
    texts: Vec<String>,
    at: usize,
}

impl Model {
    fn new() -> Self {
        let mut bench = Bench::with(LEVEL, "AutosaveSeconds=1000");
        let texts = vec![both_texts(bench.editor_mut())];
        Self {
            bench,
            texts,
            at: 0,
        }
    }

    fn take(&mut self, step: &Step) {
        let editor = self.bench.editor_mut();
        match step {
            Step::Edit(edit) => {
                let outcome = apply(editor, edit);
                if editor.undo_labels().count() > self.at {
                    outcome.unwrap();
                    self.at += 1;
                    self.texts.truncate(self.at);
                    self.texts.push(both_texts(editor));
                } else if editor.redo_labels().count() == 0 {
                    self.texts.truncate(self.at + 1);
                }
            }
            Step::Undo => {
                assert_eq!(editor.undo().is_ok(), self.at > 0);
                self.at = self.at.saturating_sub(1);
            }
            Step::Redo => {
                let last = self.texts.len() - 1;
                assert_eq!(editor.redo().is_ok(), self.at < last);
                self.at = last.min(self.at + 1);
            }
            Step::CollectGarbage => editor.world_mut().collect_garbage(),
            Step::Save => _ = self.bench.run("save"),
            Step::Play => {
                self.bench.start(Play::InEditor);
                self.bench.run("stop");
            }
        }
        let (found, wanted) = (both_texts(self.bench.editor_mut()), &self.texts[self.at]);
        let only_in = |a: &str, b: &str| {
            let lines = a.lines().zip(b.lines().chain(std::iter::repeat("")));
            let same = lines.take_while(|(a, b)| a == b).count();
            Vec::from_iter(a.lines().skip(same.saturating_sub(6)).take(14)).join("\n")
        };
        assert!(
            found == *wanted,
            "after {step:?}, found\n{}\nin place of\n{}",
            only_in(&found, wanted),
            only_in(wanted, &found)
        );
    }

    fn rewind_and_replay(&mut self) {
        (0..self.at).for_each(|_| self.take(&Step::Undo));
        (1..self.texts.len()).for_each(|_| self.take(&Step::Redo));
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: std::env::var("PROPTEST_CASES").map_or(32, |cases| cases.parse().unwrap()),
        rng_seed: RngSeed::Fixed(5),
        failure_persistence: None,
        max_shrink_iters: 100,
        ..ProptestConfig::default()
    })]

    #[test]
    fn edits_undone_save_as_before_and_redone_as_after(edits in prop::collection::vec(edit(), 1..8)) {
        let mut model = Model::new();
        edits.into_iter().for_each(|edit| model.take(&Step::Edit(edit)));
        model.rewind_and_replay();
    }

    #[test]
    fn undo_and_redo_may_come_anywhere(steps in prop::collection::vec(prop_oneof![
        6 => edit().prop_map(Step::Edit),
        4 => Just(Step::Undo),
        3 => Just(Step::Redo),
        1 => Just(Step::CollectGarbage),
        1 => Just(Step::Save),
        1 => Just(Step::Play),
    ], 1..16)) {
        let mut model = Model::new();
        steps.iter().for_each(|step| model.take(step));
        model.rewind_and_replay();
    }
}
