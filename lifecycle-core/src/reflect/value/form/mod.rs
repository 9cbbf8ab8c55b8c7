//! Forms: what a property's type looks like to a person who edits it, found out through serde alone.
//!
//! `probe` asks the type about one place in it, and [`Forms`] keeps the answers. `template` builds
//! values that the type accepts. `view` lays a form over a value on a tape, and `change` edits that
//! value by the positions of the view.
//!
//! All of it must run in the scope of the directory that the value was written with.

mod change;
mod probe;
mod template;
mod view;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::rc::Rc;

use rustc_hash::FxHashMap;

pub(crate) use change::Change;
pub use probe::Probe;
use probe::{Findings, Meaning, Move};
pub(crate) use view::{Child, View, ViewKind};

use super::read::Read;
use super::{Node, Tape, ValueError};
use crate::reflect::{Demand, PropertyValue};

/// How often one value's type is probed, and how deep. What lies beyond has no known form.
const MAX_PROBES: usize = 20_000;
const MAX_ROUTE: usize = 64;
/// Serde's own tuples and arrays end here. A longer one is an array, whose elements are all alike.
const LONGEST_TUPLE: usize = 32;

/// What a type asks its deserializer for. A variant has the shape of a unit, newtype, tuple or struct.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Shape {
    Bool,
    Int {
        min: i128,
        max: u128,
    },
    Float,
    Char,
    String,
    Reference(Demand),
    Unit,
    Option,
    Newtype,
    List,
    Tuple {
        name: &'static str,
        len: usize,
    },
    Map,
    /// The names include aliases, as do those of an enum.
    Struct(&'static [&'static str]),
    Enum(&'static [&'static str]),
    /// The key of what poses as a map, and is a struct with a flattened field.
    Identifier,
    /// It takes whatever comes, as tagged and untagged enums do, or it has failed to answer.
    Unknown,
}

/// The way from a form to one inside it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Step {
    /// Into an option, a newtype or a variant with one value.
    Inner,
    Field(&'static str),
    /// All the elements of a list have the form of the first.
    Element(usize),
    Key,
    Value,
    Variant(&'static str),
}

/// A form of one [`Forms`]. It means nothing in any other.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct FormId(usize);

struct Form {
    /// How a probe gets here from the property's type.
    route: Vec<Rc<Move>>,
    shape: Shape,
    /// `None` until it has been looked for.
    template: Option<Option<Rc<Tape>>>,
}

/// A field or variant, with all the names by which the type knows it.
struct Member {
    names: Vec<&'static str>,
    form: Option<FormId>,
    meaning: Meaning,
}

/// The forms in one property's value. Each is probed when it is first needed, and a type that
/// occurs twice has one form, so a recursive type has no more than any other.
pub(crate) struct Forms<'v> {
    value: &'v dyn PropertyValue,
    /// `value` as it is written.
    written: Node<'v>,
    forms: Vec<Form>,
    children: FxHashMap<(FormId, Step), (FormId, Meaning)>,
    by_type: FxHashMap<&'static str, FormId>,
    /// What a field of a struct is while `skip_serializing_if` leaves it out, if that is known.
    left_out: FxHashMap<(FormId, &'static str), Option<Rc<Tape>>>,
    /// The name that a variant with aliases is written with.
    written_names: FxHashMap<FormId, &'static str>,
    /// The forms whose templates are being built, outermost first.
    building: Vec<FormId>,
    probes: usize,
}

impl<'v> Forms<'v> {
    /// That of the whole value.
    pub const ROOT: FormId = FormId(0);

    pub fn new(value: &'v dyn PropertyValue, written: Node<'v>) -> Self {
        let mut forms = Self {
            value,
            written,
            forms: Vec::new(),
            children: FxHashMap::default(),
            by_type: FxHashMap::default(),
            left_out: FxHashMap::default(),
            written_names: FxHashMap::default(),
            building: Vec::new(),
            probes: 0,
        };
        forms.explore(Vec::new());
        forms
    }

    fn shape(&self, form: FormId) -> Shape {
        self.forms[form.0].shape
    }

    /// A type that panics has told whatever it had told by then.
    fn probe(&mut self, route: &[Rc<Move>], trial: Option<Node<'_>>) -> Findings {
        let findings = Findings::default();
        self.probes += 1;
        if self.probes <= MAX_PROBES && route.len() <= MAX_ROUTE {
            let probe = Probe {
                route,
                trial,
                findings: &findings,
            };
            _ = catch_unwind(AssertUnwindSafe(|| self.value.probe(probe)));
        }
        findings
    }

    fn explore(&mut self, route: Vec<Rc<Move>>) -> (FormId, Meaning) {
        let findings = self.probe(&route, None);
        let next = FormId(self.forms.len());
        let form = match findings.type_name.get() {
            Some(name) => *self.by_type.entry(name).or_insert(next),
            None => next,
        };
        if form == next {
            self.forms.push(Form {
                route,
                shape: findings.shape.get().unwrap_or(Shape::Unknown),
                template: None,
            });
        }
        (form, findings.meaning.get())
    }

    /// `None` if something is read before it for which there is no template.
    fn child(&mut self, parent: FormId, step: Step) -> Option<FormId> {
        Some(self.child_and_meaning(parent, step)?.0)
    }

    fn child_and_meaning(&mut self, parent: FormId, step: Step) -> Option<(FormId, Meaning)> {
        let step = match (step, self.shape(parent)) {
            (Step::Element(_), Shape::Tuple { len, .. }) if len > LONGEST_TUPLE => Step::Element(0),
            _ => step,
        };
        if let Some(&known) = self.children.get(&(parent, step)) {
            return Some(known);
        }
        let earlier = match step {
            Step::Element(position) => (0..position).map(Step::Element).collect(),
            Step::Value => vec![Step::Key],
            _ => Vec::new(),
        };
        let before = earlier
            .into_iter()
            .map(|it| self.template_at(parent, it))
            .collect::<Option<_>>()?;
        let mut route = self.forms[parent.0].route.clone();
        route.push(Rc::new(Move { step, before }));
        let found = self.explore(route);
        self.children.insert((parent, step), found);
        Some(found)
    }

    /// The fields of a struct or the variants of an enum. `None` if it is not what it claims to be.
    fn members(&mut self, parent: FormId) -> Option<Vec<Member>> {
        let (names, step): (_, fn(_) -> _) = match self.shape(parent) {
            Shape::Struct(names) => (names, Step::Field),
            Shape::Enum(names) => (names, Step::Variant),
            _ => return None,
        };
        let mut members = Vec::<Member>::new();
        for &name in names {
            let found = self.child_and_meaning(parent, step(name));
            let meaning = found.map_or(Meaning::Unknown, |it| it.1);
            match (meaning, members.last_mut()) {
                (Meaning::Tagged, _) => return None,
                (Meaning::Derived(_), Some(last)) if last.meaning == meaning => {
                    last.names.push(name);
                }
                _ => members.push(Member {
                    names: vec![name],
                    form: found.map(|it| it.0),
                    meaning,
                }),
            }
        }
        Some(members)
    }

    /// Whether it is a map, and not a struct with a flattened field.
    fn is_map(&mut self, form: FormId) -> bool {
        self.shape(form) == Shape::Map
            && self
                .child(form, Step::Key)
                .is_some_and(|key| self.shape(key) != Shape::Identifier)
    }

    /// The variant's name, if `form` is that of a variant.
    fn variant_name(&self, form: FormId) -> Option<&'static str> {
        match self.forms[form.0].route.last()?.step {
            Step::Variant(name) => Some(name),
            _ => None,
        }
    }

    /// Has the type of `form` read `value`. For a variant, that is its enum.
    fn try_reading(&mut self, form: FormId, value: Node<'_>) -> Read<()> {
        let mut route = self.forms[form.0].route.clone();
        route.pop_if(|last| matches!(last.step, Step::Variant(_)));
        let outcome = self.probe(&route, Some(value)).trial.take();
        outcome.unwrap_or_else(|| Err(ValueError::new("the type has not answered")))
    }

    fn accepts(&mut self, form: FormId, value: Node<'_>) -> bool {
        self.try_reading(form, value).is_ok()
    }

    /// What the whole value would be written as, if it had `part` in place of `old`.
    fn rewritten_with(&mut self, old: Node<'_>, part: Node<'_>) -> Option<Tape> {
        if !std::ptr::eq(old.tape(), self.written.tape()) {
            return None;
        }
        let changed = self.written.replacing(old, part);
        let mut tape = Tape::default();
        let rewrite = || self.value.rewrite(changed.root(), &mut tape);
        catch_unwind(AssertUnwindSafe(rewrite)).ok()?.ok()?;
        Some(tape)
    }
}
