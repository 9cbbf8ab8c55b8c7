//! Property paths: `range`, `health.max`, `wheels[2].radius`.

use super::{Class, Property, closest};

/// An actor or object itself, or one of an actor's components.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Member {
    Itself,
    /// By its position, counting each element of an array.
    Declared(usize),
    /// By its position among the added components.
    Added(usize),
}

/// The member and property that a path names.
#[derive(Clone, Copy)]
pub(crate) struct Route<'p> {
    pub member: Member,
    pub class: &'static Class,
    /// The path without the component's name.
    pub rest: &'p str,
    /// The position of `rest` among the properties of `class`.
    pub property: Option<usize>,
}

impl Class {
    /// Looks `path` up on an instance that has the `added` components. If it does not start with the
    /// name of a component, all of it is taken as the name of one of the class's own properties.
    pub(crate) fn route<'p, 'a>(
        &'static self,
        mut added: impl Iterator<Item = (&'a str, &'static Class)>,
        path: &'p str,
    ) -> Route<'p> {
        let dot = path.bytes().position(|byte| byte == b'.');
        let component = dot.and_then(|dot| {
            let head = &path[..dot];
            let rest = &path[dot + 1..];
            let (member, class) = self.declared_named(head).or_else(|| {
                let (at, (_, class)) = added.by_ref().enumerate().find(|(_, it)| it.0 == head)?;
                Some((Member::Added(at), class))
            })?;
            Some((member, class, rest))
        });
        let (member, class, rest) = component.unwrap_or((Member::Itself, self, path));
        Route {
            member,
            class,
            rest,
            property: class.property_named(rest),
        }
    }

    pub(crate) fn property_named(&self, name: &str) -> Option<usize> {
        let all = || self.properties().iter();
        all()
            .position(|it| it.name() == name)
            .or_else(|| all().position(|it| it.aliases().contains(&name)))
    }

    /// Whether a path that starts with `name` means a property or declared component.
    pub(crate) fn has_member(&self, name: &str) -> bool {
        self.property_named(name).is_some() || self.components().iter().any(|it| it.name() == name)
    }

    /// Whether `path` is, or lies under, a name in `retired(..)`.
    pub(crate) fn has_retired(&self, path: &str) -> bool {
        let head = path.split(['.', '[']).next().unwrap_or(path);
        self.retired()
            .iter()
            .any(|&name| name == path || name == head)
    }

    pub(crate) fn declared_named(&self, name: &str) -> Option<(Member, &'static Class)> {
        let (name, element) = match name.strip_suffix(']').and_then(|name| name.split_once('[')) {
            Some((name, element)) => (name, Some(element.parse::<usize>().ok()?)),
            None => (name, None),
        };
        let at = self
            .components()
            .iter()
            .position(|field| field.name() == name)?;
        let first: usize = self.components()[..at]
            .iter()
            .map(|it| it.array_len().unwrap_or(1))
            .sum();
        let field = &self.components()[at];
        match (field.array_len(), element) {
            (None, None) => Some((Member::Declared(first), field.class())),
            (Some(len), Some(element)) if element < len => {
                Some((Member::Declared(first + element), field.class()))
            }
            _ => None,
        }
    }

    /// The name and class of each declared component, counting each element of an array.
    pub(crate) fn declared(&self) -> impl Iterator<Item = (String, &'static Class)> + use<> {
        self.components().iter().flat_map(|field| {
            (0..field.array_len().unwrap_or(1))
                .map(|element| (field.name_of(element), field.class()))
        })
    }

    /// Every path of an instance that has the `added` components, with its property.
    pub(crate) fn paths<'a>(
        &self,
        added: impl Iterator<Item = (&'a str, &'static Class)>,
    ) -> Vec<(String, &'static Property)> {
        let own = self
            .properties()
            .iter()
            .map(|property| (property.name().to_owned(), property));
        let components = self
            .declared()
            .chain(added.map(|(name, class)| (name.to_owned(), class)));
        let nested = components.flat_map(|(name, class)| {
            class
                .properties()
                .iter()
                .map(move |it| (format!("{name}.{}", it.name()), it))
        });
        own.chain(nested).collect()
    }

    /// The path that `wrong` was probably meant to be: a close one, the same property of a
    /// component, or the same path without the name of a `#[bundle]` field.
    pub(crate) fn closest_path<'a>(
        &self,
        added: impl Iterator<Item = (&'a str, &'static Class)>,
        wrong: &str,
    ) -> Option<String> {
        let wrong = self.members().without_bundle_fields(wrong);
        let paths = self.paths(added);
        let paths = || paths.iter().map(|(path, _)| path.as_str());
        let related = |path: &&str| {
            path.split_once('.')
                .is_some_and(|(head, rest)| head == wrong || rest == wrong)
                || wrong.split_once('.').is_some_and(|(head, _)| head == *path)
        };
        closest(wrong, paths())
            .or_else(|| paths().find(related))
            .map(str::to_owned)
    }
}

impl super::DeclaredComponent {
    /// The name of one of its components in a path: `health` or `wheels[2]`.
    pub(crate) fn name_of(&self, element: usize) -> String {
        match self.array_len() {
            Some(_) => format!("{}[{element}]", self.name()),
            None => self.name().to_owned(),
        }
    }
}
