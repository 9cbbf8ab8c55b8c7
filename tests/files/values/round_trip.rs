//! Takes a value of any type through a save, a copy and the editor's history. Values are compared by
//! their `Debug` text, which tells apart any two floats but NaNs, and shows a map's order.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::fmt::{self, Debug};

use lifecycle_core::prelude::*;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::support::*;

pub trait Value: Serialize + DeserializeOwned + Clone + Debug + Send + 'static {}
impl<T: Serialize + DeserializeOwned + Clone + Debug + Send + 'static> Value for T {}

/// A property of the class `A`: its name, and the way to it.
pub struct Field<A, T>(pub &'static str, pub fn(&mut A) -> &mut T);

macro_rules! field {
    ($class:ident.$name:ident) => {
        super::round_trip::Field(stringify!($name), |it: &mut $class| &mut it.$name)
    };
}
pub(crate) use field;

impl<A: Actor, T: Value> Field<A, T> {
    fn text(&self, properties: &str) -> String {
        let class = std::any::type_name::<A>().rsplit("::").next().unwrap();
        level(&format!(
            "(name: \"it\", class: \"{class}\", properties: {{{properties}}})"
        ))
    }

    /// A level in which the property is spelled as `value`.
    pub fn level(&self, value: &str) -> String {
        self.text(&format!("\"{}\":\n{value}\n", self.0))
    }

    pub fn of(&self, world: &mut World, actor: ActorId) -> String {
        let actor = world.cast::<A>(actor).unwrap();
        format!("{:?}", self.1(world.get_mut(actor).unwrap()))
    }

    pub fn in_world(&self, world: &mut World) -> String {
        self.of(world, world.find("it").unwrap())
    }

    pub fn set(&self, world: &mut World, value: &T) {
        *self.1(world.get_mut(handle::<A>(world, "it")).unwrap()) = value.clone();
    }

    pub fn world_with(&self, value: &T) -> World {
        let mut world = load(&self.text(""));
        self.set(&mut world, value);
        world
    }

    /// The property's text in a save.
    pub fn written(&self, value: &T) -> String {
        let world = self.world_with(value);
        world.property(world.find("it"), self.0).unwrap()
    }

    #[track_caller]
    pub fn reads(&self, text: &str, value: T) {
        match try_load(&self.level(text)) {
            Ok(mut world) => assert_eq!(self.in_world(&mut world), format!("{value:?}"), "{text}"),
            Err(error) => panic!("{}\nin {text}", error.problems()[0]),
        }
    }

    /// Why `text` is refused.
    #[track_caller]
    pub fn refusal(&self, text: &str) -> String {
        let error = try_load(&self.level(text)).expect_err("it is refused");
        error.problems()[0].message().to_owned()
    }

    /// Checks that a save and a duplicate both give `value`.
    #[track_caller]
    pub fn keeps(&self, value: T) {
        self.turns(&value, &value);
    }

    /// The same for a value that its own type turns into `wanted`.
    #[track_caller]
    pub fn turns(&self, value: &T, wanted: &T) {
        let wanted = format!("{wanted:?}");
        let mut world = self.world_with(value);
        let text = save(&world);
        let mut loaded = load(&text);
        assert_eq!(self.in_world(&mut loaded), wanted, "after a load of {text}");
        if format!("{value:?}") == wanted {
            assert_eq!(save(&loaded), text);
        }
        let copy = world.duplicate(world.find("it").unwrap()).unwrap();
        assert_eq!(self.of(&mut world, copy), wanted, "in a copy");
    }

    /// Gives the property each of `values` in an edit, undoes them all, and redoes them.
    #[track_caller]
    pub fn keeps_in_history(&self, values: &[T]) {
        let project = tempfile::tempdir().unwrap();
        std::fs::create_dir(project.path().join("content")).unwrap();
        std::fs::write(project.path().join("content/map.ron"), self.text("")).unwrap();
        let builder = Engine::builder("test").project_dir(project.path());
        let builder = builder.ini("[Engine]\nDefaultMap=map");
        let mut engine = builder.args(["--editor", "--threads", "1"]).boot().unwrap();
        let editor = engine.editor_mut().unwrap();
        let mut states = vec![self.in_world(editor.world_mut())];
        for value in values {
            if states.last() != Some(&format!("{value:?}")) {
                states.push(format!("{value:?}"));
                let change = |world: &mut World| {
                    self.set(world, value);
                    Ok(())
                };
                editor.edit("set", change).unwrap();
            }
        }
        for state in states.iter().rev().skip(1) {
            editor.undo().unwrap();
            assert_eq!(&self.in_world(editor.world_mut()), state, "after an undo");
        }
        for state in &states[1..] {
            editor.redo().unwrap();
            assert_eq!(&self.in_world(editor.world_mut()), state, "after a redo");
        }
    }
}

/// A `HashMap` whose `Debug` text is sorted.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Hashed<T>(pub HashMap<String, T>);

impl<T: Debug> Debug for Hashed<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        BTreeMap::from_iter(&self.0).fmt(f)
    }
}

/// A `HashSet` whose `Debug` text is sorted.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Bag(pub HashSet<u8>);

impl Debug for Bag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        BTreeSet::from_iter(&self.0).fmt(f)
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Flat<T> {
    pub id: u8,
    #[serde(flatten)]
    pub rest: T,
}

pub fn flat<T>(rest: T) -> Flat<T> {
    Flat { id: 1, rest }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "type")]
pub enum Tagged<T> {
    One { value: T },
}

pub fn tagged<T>(value: T) -> Option<Tagged<T>> {
    Some(Tagged::One { value })
}
