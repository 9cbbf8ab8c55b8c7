//! A form laid over a written value: what kind of value that is, and what its children are.

use std::rc::Rc;

use super::template::{is_quaternion, with_fields};
use super::{FormId, Forms, Member, Shape, Step};
use crate::reflect::Demand;
use crate::reflect::value::tape::Order;
use crate::reflect::value::{GroupKind, Item, Node, Tape};

/// One value as a person sees it. Newtypes are looked through.
pub(crate) struct View<'t> {
    pub kind: ViewKind<'t>,
    pub node: Node<'t>,
    pub children: Vec<Child<'t>>,
    form: Option<FormId>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum ViewKind<'t> {
    Bool,
    Int {
        min: i128,
        max: u128,
    },
    Float,
    Char(char),
    String(&'t str),
    /// With the word that it is written as.
    Reference(Demand, &'t str),
    Vector,
    Rotation([f64; 4]),
    Option,
    Enum(&'t str),
    /// Also a tuple, an array or a unit.
    Struct,
    List,
    Map,
    /// Its form is not known, or is not what it is written as. Its children have no forms.
    Opaque,
}

pub(crate) struct Child<'t> {
    /// Empty in a list, a map or an option.
    pub name: String,
    pub form: Option<FormId>,
    pub(super) source: Source<'t>,
}

pub(super) enum Source<'t> {
    Written(Node<'t>),
    /// A field that `skip_serializing_if` has left out, with its value if that could be worked out.
    LeftOut(Option<Rc<Tape>>),
}

impl<'t> Child<'t> {
    fn written(name: impl ToString, form: Option<FormId>, node: Node<'t>) -> Self {
        Self {
            name: name.to_string(),
            form,
            source: Source::Written(node),
        }
    }

    /// `None` if its value is not known.
    pub fn node(&self) -> Option<Node<'_>> {
        match &self.source {
            Source::Written(node) => Some(*node),
            Source::LeftOut(tape) => tape.as_ref().map(|it| it.root()),
        }
    }
}

impl View<'_> {
    /// Whether it is more than a handful of values.
    pub fn is_large(&self) -> bool {
        self.node.item_count() > 16
    }

    /// Whether it is a collection without an order, in which no element occurs twice.
    pub(super) fn is_set(&self) -> bool {
        self.kind == ViewKind::List && self.node.order() == Order::Sorted
    }
}

type Contents<'t> = (ViewKind<'t>, Vec<Child<'t>>);

impl Forms<'_> {
    /// Of a list, a map or a value without a form, it has the first `limit` elements or entries.
    pub fn view<'t>(
        &mut self,
        mut form: Option<FormId>,
        mut node: Node<'t>,
        limit: usize,
    ) -> View<'t> {
        while let Some(outer) = form.filter(|&it| self.shape(it) == Shape::Newtype)
            && let Some(inner) = node.only_child()
        {
            form = self.child(outer, Step::Inner);
            node = inner;
        }
        let contents = form.and_then(|form| self.contents(form, node, limit));
        let (kind, children) =
            contents.unwrap_or_else(|| (ViewKind::Opaque, formless_children(node, limit)));
        View {
            kind,
            node,
            children,
            form,
        }
    }

    /// `None` if `node` is not written as the form says.
    fn contents<'t>(&mut self, form: FormId, node: Node<'t>, limit: usize) -> Option<Contents<'t>> {
        let leaf = |kind| Some((kind, Vec::new()));
        match (self.shape(form), node.item()) {
            (Shape::Bool, Item::Bool(_)) => leaf(ViewKind::Bool),
            (Shape::Int { min, max }, Item::Int(_) | Item::BigInt(_)) => {
                let takes_zero = self.template(form).is_some_and(|it| is_zero(it.root()));
                let min = if min == 0 && !takes_zero { 1 } else { min };
                leaf(ViewKind::Int { min, max })
            }
            (Shape::Float, Item::Float { .. } | Item::Single(_)) => leaf(ViewKind::Float),
            (Shape::Char, Item::Char(value)) => leaf(ViewKind::Char(value)),
            (Shape::String, Item::Str(_)) => leaf(ViewKind::String(node.word()?)),
            (Shape::Reference(demand), Item::Str(_)) => {
                leaf(ViewKind::Reference(demand, node.word()?))
            }
            (Shape::Unit, _) if node.group() == Some((GroupKind::Tuple, 0)) => {
                leaf(ViewKind::Struct)
            }
            (Shape::Option, _) => {
                let child = |it| Child::written("", self.child(form, Step::Inner), it);
                Some((ViewKind::Option, Vec::from_iter(node.optional().map(child))))
            }
            (Shape::List, _) if node.group()?.0 == GroupKind::List => {
                let element = self.child(form, Step::Element(0));
                let items = node.children().take(limit);
                let items = items.map(|it| Child::written("", element, it));
                Some((ViewKind::List, items.collect()))
            }
            (Shape::Map, _) if node.group()?.0 == GroupKind::Map && self.is_map(form) => {
                let key = self.child(form, Step::Key);
                node.children().take(1).for_each(|it| self.learn(key, it));
                let forms = [key, self.child(form, Step::Value)].into_iter().cycle();
                let children = node.children().take(limit.saturating_mul(2)).zip(forms);
                let children = children.map(|(it, form)| Child::written("", form, it));
                Some((ViewKind::Map, children.collect()))
            }
            (Shape::Tuple { name, len }, _) => {
                let elements = self.elements(form, node, len)?;
                if is_quaternion(name, len)
                    && let Some(numbers) = finite_numbers(node)
                {
                    return leaf(ViewKind::Rotation(numbers));
                }
                let is_vector = is_vector(name, len) && node.children().all(Node::is_number);
                let kind = if is_vector {
                    ViewKind::Vector
                } else {
                    ViewKind::Struct
                };
                Some((kind, elements))
            }
            (Shape::Struct(_), _) if node.is_keyed() => {
                Some((ViewKind::Struct, self.fields_of(form, node)?))
            }
            (Shape::Enum(names), _) => {
                let name = node.tag().or(node.word())?;
                let variant = Step::Variant(names.iter().find(|it| **it == name)?);
                let variant = self.child(form, variant)?;
                let payload = node.untagged();
                let children = match self.shape(variant) {
                    Shape::Unit => Vec::new(),
                    Shape::Newtype => {
                        let inner = self.child(variant, Step::Inner);
                        vec![Child::written(0, inner, payload.only_child()?)]
                    }
                    Shape::Tuple { len, .. } => self.elements(variant, payload, len)?,
                    _ => self.fields_of(variant, node)?,
                };
                Some((ViewKind::Enum(name), children))
            }
            _ => None,
        }
    }

    fn elements<'t>(&mut self, form: FormId, node: Node<'t>, len: usize) -> Option<Vec<Child<'t>>> {
        if node.is_keyed() || node.group()?.1 != len {
            return None;
        }
        let elements = node.children().enumerate().map(|(position, element)| {
            let form = self.child(form, Step::Element(position));
            // The probe for the next element has to get past this one.
            self.learn(form, element);
            Child::written(position, form, element)
        });
        Some(elements.collect())
    }

    /// `node` is a struct, or a variant with its tag.
    fn fields_of<'t>(&mut self, form: FormId, node: Node<'t>) -> Option<Vec<Child<'t>>> {
        let written = written_fields(node)?;
        let members = self.members(form)?;
        let fields = members.iter().map(|member| {
            match written.iter().find(|it| member.names.contains(&it.0)) {
                Some(&(name, value)) => Child::written(name, member.form, value),
                None => Child {
                    name: member.names[0].to_owned(),
                    form: member.form,
                    source: Source::LeftOut(self.left_out_value(form, node, member)),
                },
            }
        });
        Some(fields.collect())
    }

    /// The value of a field that `node` is written without: the one candidate that is left out too.
    fn left_out_value(
        &mut self,
        owner: FormId,
        node: Node<'_>,
        field: &Member,
    ) -> Option<Rc<Tape>> {
        let name = field.names[0];
        if let Some(known) = self.left_out.get(&(owner, name)) {
            return known.clone();
        }
        let form = field.form?;
        let written = written_fields(node)?;
        let is_left_out = |forms: &mut Self, value: &Tape| {
            let fields = [&written[..], &[(name, value.root())]].concat();
            let changed = with_fields(node.tag(), &fields);
            let rewritten = forms.rewritten_with(node, changed.root());
            rewritten.is_some_and(|it| it.root().is_same_as(forms.written))
        };
        let mut found = Vec::new();
        for number in 0..self.candidate_count(form, 0) {
            found.extend(
                self.candidate(form, number)
                    .filter(|it| is_left_out(self, it)),
            );
        }
        let value = found.pop().filter(|_| found.is_empty());
        self.left_out.insert((owner, name), value.clone());
        value
    }

    /// What to put into an option, a list or a map. For a map that is a key and a value.
    /// It is empty if none could be worked out.
    pub fn addition(&mut self, view: &View<'_>) -> Vec<Rc<Tape>> {
        for child in view.children.iter().take(2) {
            if let Source::Written(node) = child.source {
                self.learn(child.form, node);
            }
        }
        let parts = view.form.and_then(|form| match view.kind {
            ViewKind::Option => Some(vec![self.template_at(form, Step::Inner)?]),
            ViewKind::List if view.is_set() => {
                let element = self.child(form, Step::Element(0))?;
                let taken: Vec<_> = view.node.children().collect();
                Some(vec![self.fresh_template(element, &taken)?])
            }
            ViewKind::List => Some(vec![self.template_at(form, Step::Element(0))?]),
            ViewKind::Map => {
                let key = self.child(form, Step::Key)?;
                let taken: Vec<_> = view.node.entries().map(|it| it.0).collect();
                let key = self.fresh_template(key, &taken)?;
                Some(vec![key, self.template_at(form, Step::Value)?])
            }
            _ => None,
        });
        parts.unwrap_or_default()
    }

    /// The variants of an enum, each with its template.
    pub fn variants(&mut self, view: &View<'_>) -> Vec<(&'static str, Option<Rc<Tape>>)> {
        let (Some(form), ViewKind::Enum(current)) = (view.form, view.kind) else {
            return Vec::new();
        };
        let members = self.members(form).unwrap_or_default();
        let variants = members.iter().map(|member| {
            let name = member.names.iter().copied().find(|it| *it == current);
            let name = name.unwrap_or_else(|| self.written_name(view.node, member));
            let variant = self.child(form, Step::Variant(name));
            if name == current {
                self.learn(variant, view.node);
            }
            (name, variant.and_then(|it| self.template(it)))
        });
        variants.collect()
    }

    /// Which of a variant's names is no alias. `node` is a value of its enum.
    fn written_name(&mut self, node: Node<'_>, variant: &Member) -> &'static str {
        let Some(form) = variant.form.filter(|_| variant.names.len() > 1) else {
            return variant.names[0];
        };
        if let Some(name) = self.written_names.get(&form) {
            return name;
        }
        let template = self.template(form);
        let rewritten = template.and_then(|it| self.rewritten_with(node, it.root()));
        let is_written = |name: &&str| {
            let mut nodes = rewritten.iter().flat_map(|it| it.root().descendants());
            nodes.any(|it| it.is_name(name) || it.tag() == Some(name))
        };
        let name = variant.names.iter().copied().find(is_written);
        let name = name.unwrap_or(variant.names[0]);
        self.written_names.insert(form, name);
        name
    }
}

/// The fields of a struct or a variant. `None` if it is neither.
pub(super) fn written_fields(node: Node<'_>) -> Option<Vec<(&str, Node<'_>)>> {
    let group = node.untagged();
    if !group.is_keyed() && group.group()?.1 > 0 {
        return None;
    }
    let fields = group
        .entries()
        .map(|(key, value)| Some((key.word()?, value)));
    fields.collect()
}

fn formless_children(node: Node<'_>, limit: usize) -> Vec<Child<'_>> {
    let group = node.untagged();
    if group.is_keyed() {
        let name = |key: Node<'_>| key.word().map_or_else(|| key.to_text(), str::to_owned);
        let entries = group.entries().take(limit);
        return Vec::from_iter(entries.map(|(key, value)| Child::written(name(key), None, value)));
    }
    let elements = group.children().take(limit).enumerate();
    Vec::from_iter(elements.map(|(position, it)| Child::written(position, None, it)))
}

fn is_zero(node: Node<'_>) -> bool {
    matches!(node.item(), Item::Int(0))
}

/// Whether a tuple struct is one of glam's vectors, such as `Vec3A` or `UVec2`.
fn is_vector(name: &str, len: usize) -> bool {
    let size = name.trim_end_matches('A').rsplit_once("Vec").map(|it| it.1);
    matches!(
        (size, len),
        (Some("2"), 2) | (Some("3"), 3) | (Some("4"), 4)
    )
}

fn finite_numbers(node: Node<'_>) -> Option<[f64; 4]> {
    // Through its text, so that the `f32` nearest to 0.1 stays 0.1.
    let number = |it: Node<'_>| it.to_text().parse::<f64>().ok().filter(|it| it.is_finite());
    let numbers: Vec<_> = node.children().map(number).collect::<Option<_>>()?;
    numbers.try_into().ok()
}
