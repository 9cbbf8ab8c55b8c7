//! Templates: values to start from, each of which its type has been seen to accept.

use std::rc::Rc;

use super::{FormId, Forms, Shape, Step};
use crate::reflect::value::error::Remedy;
use crate::reflect::value::{GroupKind, Item, Node, Tape, parse};

/// A longer array has no template.
const MAX_ELEMENTS: usize = 4096;
/// What is tried on a type that does not tell its form.
const GUESSES: [&str; 7] = ["{}", "0", "\"\"", "false", "[]", "()", "1"];
/// How many values are tried on such a type, in search of the keys that it needs.
const MAX_GUESSES: usize = 256;

fn parsed(text: &str) -> Option<Rc<Tape>> {
    parse(text, usize::MAX, 1).ok().map(Rc::new)
}

/// A group of `values`. A `tag` makes it a variant.
pub(super) fn group<'a>(
    tag: Option<&str>,
    kind: GroupKind,
    values: impl IntoIterator<Item = Node<'a>>,
) -> Tape {
    let mut tape = Tape::default();
    if let Some(tag) = tag {
        tape.push_text(Item::Tag, tag);
    }
    let start = tape.open(kind);
    values.into_iter().for_each(|it| tape.append(it));
    tape.close(start);
    tape
}

/// A struct or a variant with these fields, spelled as its own `Serialize` would.
pub(super) fn with_fields(tag: Option<&str>, fields: &[(&str, Node<'_>)]) -> Tape {
    let mut tape = Tape::default();
    if let Some(tag) = tag {
        tape.push_text(Item::Tag, tag);
    }
    let start = tape.open(match (fields, tag) {
        ([], Some(_)) => GroupKind::Tuple,
        ([], None) => GroupKind::Map,
        _ => GroupKind::Struct,
    });
    for &(name, value) in fields {
        tape.push_text(Item::Name, name);
        tape.append(value);
    }
    tape.close(start);
    tape
}

/// `value` as that of an option.
pub(super) fn some(value: Node<'_>) -> Tape {
    match value.needs_some() {
        true => group(Some("Some"), GroupKind::Newtype, [value]),
        false => value.to_tape(),
    }
}

impl Forms<'_> {
    /// The template of what `step` leads to.
    pub(super) fn template_at(&mut self, parent: FormId, step: Step) -> Option<Rc<Tape>> {
        let form = self.child(parent, step)?;
        self.template(form)
    }

    /// That of a variant is a value of its enum.
    pub(super) fn template(&mut self, form: FormId) -> Option<Rc<Tape>> {
        if let Some(known) = &self.forms[form.0].template {
            return known.clone();
        }
        // An enum may come up again inside one of its variants, and then has the others left.
        if self.building.contains(&form) && !matches!(self.shape(form), Shape::Enum(_)) {
            return None;
        }
        self.building.push(form);
        let found = (0..self.candidate_count(form, 0)).find_map(|it| self.candidate(form, it));
        self.building.pop();
        // Inside another template, the failure may be that one's.
        if found.is_none() && !self.building.is_empty() {
            return None;
        }
        // If it has come up again inside itself, the inner one is smaller, and stays.
        self.forms[form.0].template.get_or_insert(found).clone()
    }

    /// Makes a value that was written the template, if none can be built.
    pub(super) fn learn(&mut self, form: Option<FormId>, written: Node<'_>) {
        if let Some(form) = form
            && self.template(form).is_none()
            && self.accepts(form, written)
        {
            self.forms[form.0].template = Some(Some(Rc::new(written.to_tape())));
        }
    }

    /// A template that is none of `taken`, for a set or the keys of a map.
    pub(super) fn fresh_template(&mut self, form: FormId, taken: &[Node<'_>]) -> Option<Rc<Tape>> {
        let mut taken = taken.to_vec();
        taken.sort_by(|a, b| a.compare(*b));
        let is_free = |it: &Rc<Tape>| {
            let found = taken.binary_search_by(|other| other.compare(it.root()));
            found.is_err()
        };
        let first = self.template(form).filter(is_free);
        first.or_else(|| {
            // From the far end first, where a run of numbers is not taken yet.
            let count = self.candidate_count(form, taken.len());
            let order = (taken.len().min(count)..count).chain(0..taken.len().min(count));
            order
                .filter_map(|it| self.candidate(form, it))
                .find(is_free)
        })
    }

    /// How many candidates are worth trying, if `taken` values will not do.
    pub(super) fn candidate_count(&mut self, form: FormId, taken: usize) -> usize {
        match self.shape(form) {
            Shape::Bool => 2,
            Shape::Int { .. } | Shape::Float | Shape::Char | Shape::String => taken + 3,
            Shape::Enum(names) => names.len(),
            Shape::Newtype | Shape::Tuple { len: 1.., .. } if taken > 0 => taken + 3,
            Shape::Option => taken + 2,
            Shape::List => 2,
            _ => 1,
        }
    }

    /// The values of a form, the plainest first. `None` if there is no such, or the type refuses it.
    pub(super) fn candidate(&mut self, form: FormId, number: usize) -> Option<Rc<Tape>> {
        let tag = self.variant_name(form);
        let built = match self.shape(form) {
            Shape::Bool => parsed(["false", "true"].get(number)?)?,
            Shape::Int { .. } => parsed(&number.to_string())?,
            Shape::Float => parsed(&format!("{number}.0"))?,
            Shape::Char => {
                let letter = ('a'..='z').chain('A'..='Z').chain('0'..='9').nth(number)?;
                parsed(&format!("'{letter}'"))?
            }
            Shape::String if number > 0 => parsed(&format!("\"new_{number}\""))?,
            Shape::String => parsed("\"\"")?,
            Shape::Reference(_) => parsed("\"#null\"")?,
            Shape::Unit if let Some(name) = tag => {
                let mut tape = Tape::default();
                // As the writer does, to tell this variant from an option's.
                let item = if name == "None" {
                    Item::Str
                } else {
                    Item::Name
                };
                tape.push_text(item, name);
                Rc::new(tape)
            }
            Shape::Unit => parsed("()")?,
            Shape::Option if number == 0 => parsed("None")?,
            Shape::Option => Rc::new(some(self.part(form, Step::Inner, number - 1)?.root())),
            Shape::Newtype => {
                let inner = self.part(form, Step::Inner, number)?;
                Rc::new(group(tag, GroupKind::Newtype, [inner.root()]))
            }
            Shape::List if number == 0 => parsed("[]")?,
            Shape::List => {
                let element = self.part(form, Step::Element(0), number - 1)?;
                Rc::new(group(None, GroupKind::List, [element.root()]))
            }
            Shape::Tuple { name, len } => self.tuple(form, name, len, number)?,
            Shape::Map if self.is_map(form) => parsed("{}")?,
            Shape::Struct(_) if self.members(form).is_some() => return self.fields(form),
            Shape::Enum(_) => {
                let mut variants: Vec<_> =
                    self.members(form)?.iter().flat_map(|it| it.form).collect();
                variants.sort_by_key(|&it| self.shape(it) != Shape::Unit);
                return self.template(*variants.get(number)?);
            }
            _ => return self.guess(form),
        };
        self.accepts(form, built.root()).then_some(built)
    }

    /// A candidate for what `step` leads to. The first is its template.
    fn part(&mut self, parent: FormId, step: Step, number: usize) -> Option<Rc<Tape>> {
        let form = self.child(parent, step)?;
        match number {
            0 => self.template(form),
            _ if self.building.contains(&form) => None,
            _ => self.candidate(form, number),
        }
    }

    /// The candidates of a tuple differ in its first element.
    fn tuple(&mut self, form: FormId, name: &str, len: usize, number: usize) -> Option<Rc<Tape>> {
        if is_quaternion(name, len) {
            return parsed("(0.0, 0.0, 0.0, 1.0)");
        }
        if len > MAX_ELEMENTS {
            return None;
        }
        let elements: Vec<_> = (0..len)
            .map(|at| self.part(form, Step::Element(at), if at == 0 { number } else { 0 }))
            .collect::<Option<_>>()?;
        let tag = self.variant_name(form);
        let kind = match (len, tag) {
            (0, None) => GroupKind::List,
            _ => GroupKind::Tuple,
        };
        let elements = elements.iter().map(|it| it.root());
        Some(Rc::new(group(tag, kind, elements)))
    }

    /// A struct with the fields that it cannot do without. The others get the type's own defaults.
    fn fields(&mut self, form: FormId) -> Option<Rc<Tape>> {
        let tag = self.variant_name(form);
        let members = self.members(form)?;
        let mut given: Vec<(&str, Rc<Tape>)> = Vec::new();
        loop {
            let fields: Vec<_> = given.iter().map(|it| (it.0, it.1.root())).collect();
            let built = with_fields(tag, &fields);
            let Err(error) = self.try_reading(form, built.root()) else {
                return Some(Rc::new(built));
            };
            let mut absent = (members.iter())
                .filter(|member| !given.iter().any(|it| member.names.contains(&it.0)));
            let (name, member) = match error.remedy {
                Some(Remedy::AddKey(key)) => (key, absent.find(|it| it.names.contains(&key))?),
                _ => absent.next().map(|it| (it.names[0], it))?,
            };
            given.push((name, self.template(member.form?)?));
        }
    }

    /// A value for a type that does not tell its form.
    fn guess(&mut self, form: FormId) -> Option<Rc<Tape>> {
        let mut plain = GUESSES.iter().filter_map(|it| parsed(it));
        let plain = plain.find(|it| self.accepts(form, it.root()));
        plain.or_else(|| self.guess_keys(form, &[], self.probes + MAX_GUESSES))
    }

    /// Adds the keys that the type says are missing from `given`, each with the first value that gets
    /// it further. That finds the tag of a tagged enum, and the fields of a flattened struct.
    fn guess_keys(
        &mut self,
        form: FormId,
        given: &[(&'static str, Rc<Tape>)],
        last_probe: usize,
    ) -> Option<Rc<Tape>> {
        if self.probes > last_probe {
            return None;
        }
        let fields: Vec<_> = given.iter().map(|it| (it.0, it.1.root())).collect();
        let built = with_fields(None, &fields);
        let Err(error) = self.try_reading(form, built.root()) else {
            return Some(Rc::new(built));
        };
        let (key, values): (_, Vec<_>) = match error.remedy {
            Some(Remedy::AddKey(key)) if given.iter().all(|it| it.0 != key) => {
                let more = ["\"#null\"", "(0, 0)", "(0, 0, 0)", "(0, 0, 0, 1)"];
                let texts = GUESSES.iter().chain(&more);
                (key, texts.filter_map(|it| parsed(it)).collect())
            }
            Some(Remedy::OneOfVariants(names)) if given.last()?.1.root().word() == Some("") => {
                let quoted = |name| parsed(&format!("{name:?}"));
                (given.last()?.0, names.iter().filter_map(quoted).collect())
            }
            _ => return None,
        };
        let mut others: Vec<_> = given.iter().filter(|it| it.0 != key).cloned().collect();
        values.into_iter().find_map(|value| {
            others.push((key, value));
            let found = self.guess_keys(form, &others, last_probe);
            others.pop();
            found
        })
    }
}

/// Whether a tuple struct is one of glam's quaternions.
pub(super) fn is_quaternion(name: &str, len: usize) -> bool {
    matches!(name, "Quat" | "DQuat") && len == 4
}
