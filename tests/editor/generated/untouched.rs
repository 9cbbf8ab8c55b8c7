//! Checks that a step has changed only the part of the text that it is about.

use super::steps::Step;
use super::syntax::{File, Member, Node};

const SECTIONS: [&str; 3] = ["archetypes", "objects", "actors"];

const PLACEMENT: [&str; 4] = ["transform", "parent", "destroy_with_parent", "attach_order"];

pub struct Entry<'f, 't> {
    pub section: &'static str,
    /// Empty for an actor without a name.
    pub name: &'t str,
    pub member: &'f Member<'t>,
}

pub fn entries<'f, 't>(file: &'f File<'t>) -> Vec<Entry<'f, 't>> {
    let of_section = |section| {
        file.level.members_of(section).iter().map(move |member| {
            let name = member.key.as_ref().or(member.value.get("name"));
            Entry {
                section,
                name: name.map_or("", Node::word),
                member,
            }
        })
    };
    SECTIONS.into_iter().flat_map(of_section).collect()
}

impl<'f, 't> Entry<'f, 't> {
    fn word(&self, key: &str) -> Option<&'t str> {
        self.member.value.get(key).map(Node::word)
    }

    /// Its keys, with the members of `components` and `properties` in place of those two.
    fn parts(&self) -> Vec<&'f Member<'t>> {
        let parts = self
            .member
            .value
            .members
            .iter()
            .flat_map(|it| match it.name() {
                "components" | "properties" => &it.value.inner().members[..],
                _ => std::slice::from_ref(it),
            });
        parts.collect()
    }

    /// The class that it has through any archetypes.
    fn class(&self, file: &File<'t>) -> &'t str {
        let base = |name: &&str| {
            Some(
                file.level
                    .get("archetypes")?
                    .get(name)?
                    .get("class")?
                    .word(),
            )
        };
        std::iter::successors(self.word("class"), base)
            .last()
            .unwrap()
    }
}

/// Whether the file has a class at an old version, which the editor rewrites.
pub fn has_old_entries(file: &File<'_>) -> bool {
    entries(file).iter().any(|it| is_old(it, file))
}

fn is_old<'t>(entry: &Entry<'_, 't>, file: &File<'t>) -> bool {
    let version = file.level.get("versions").and_then(|it| it.get("Buoy"));
    entry.class(file) == "Buoy" && version.is_none_or(|it| it.word() == "1")
}

/// One step, with the text before it.
struct Scope<'a, 't> {
    step: &'a Step,
    file: &'a File<'t>,
    entries: &'a [Entry<'a, 't>],
    /// The actors that end with their parents.
    ended: Vec<&'t str>,
}

impl<'t> Scope<'_, 't> {
    fn is_target(&self, entry: &Entry<'_, 't>) -> bool {
        match self.step.word(1).strip_prefix("archetype:") {
            Some(name) => entry.section == "archetypes" && entry.name == name,
            None => entry.section != "archetypes" && entry.name == self.step.word(1),
        }
    }

    /// Whether the step is an edit of an object or archetype, which reaches the entries that use it.
    fn is_shared(&self) -> bool {
        self.entries
            .iter()
            .any(|it| it.section != "actors" && self.is_target(it))
    }

    /// Whether the step gives up this name, or takes it for an actor.
    fn moves_name(&self, word: &str) -> bool {
        let is_below = |name: &str| {
            word.strip_prefix(name)
                .is_some_and(|it| it.is_empty() || it.starts_with('/'))
        };
        match self.step.word(0) {
            "rename" => is_below(self.step.word(1)) || is_below(self.step.word(2)),
            "destroy" | "remove" | "code_destroy" => {
                is_below(self.step.word(1)) || self.ended.iter().any(|it| is_below(it))
            }
            "spawn" => self
                .step
                .line
                .split(' ')
                .any(|it| it.strip_prefix("named=").is_some_and(is_below)),
            // A construction may stop making an actor that something names.
            _ => word.contains('/'),
        }
    }

    fn loses_parent(&self, entry: &Entry<'_, 't>) -> bool {
        self.step.word(0) != "rename" && entry.word("parent").is_some_and(|it| self.moves_name(it))
    }

    fn ends_with_parent(&self, entry: &Entry<'_, 't>) -> bool {
        entry.word("destroy_with_parent") == Some("true") && self.loses_parent(entry)
    }

    /// Whether the step may do anything to the entry.
    fn may_rewrite(&self, entry: &Entry<'_, 't>) -> bool {
        let verb = self.step.word(0);
        let is_removed = self.is_target(entry)
            && ["destroy", "remove", "code_destroy"].contains(&verb)
            || self.ends_with_parent(entry);
        let is_converted = entry.word("constructed").is_some()
            && (self.is_target(entry)
                || self.is_shared()
                || verb == "convert"
                || entry.word("parent").is_some());
        let is_implicit = entry.word("constructed_by").is_some() || entry.name.contains('#');
        // Only the editor knows which of the entries without a name a generated name stands for.
        let may_be_meant = entry.name.is_empty()
            && self.step.line.contains(&format!(
                "{}_",
                entry.class(self.file).replace("Boat", "Ship")
            ));
        let gives_way =
            self.moves_name(entry.name) && !self.is_target(entry) && entry.section != "archetypes";
        is_removed
            || is_converted
            || is_implicit
            || may_be_meant
            || gives_way
            || is_old(entry, self.file)
    }

    /// Whether the step may have made `new` of `old`.
    fn is_successor(&self, old: &Entry<'_, 't>, new: &Entry<'_, 't>) -> bool {
        let kept = |entry: &Entry<'_, 't>| {
            let parts = entry.parts().into_iter().filter(|it| {
                let earlier = old
                    .parts()
                    .into_iter()
                    .find(|part| part.name() == it.name());
                !self.may_change(old, earlier.unwrap_or(it))
            });
            Vec::from_iter(parts.map(|it| (it.name(), it.value.text)))
        };
        let is_untouched = [old, new]
            .iter()
            .all(|it| kept(it).len() == it.parts().len());
        let name = if self.step.word(0) == "rename" && self.is_target(old) {
            self.step.word(2)
        } else {
            old.name
        };
        (new.section, new.name) == (old.section, name)
            && kept(old) == kept(new)
            && (!is_untouched || old.member.value.text == new.member.value.text)
    }

    /// Whether the step may change, add or remove this part of the entry.
    fn may_change(&self, entry: &Entry<'_, 't>, part: &Member<'t>) -> bool {
        let key = part.name().replace("knots", "speed");
        let path = self.step.word(2);
        let is_inside = |inner: &str, outer: &str| {
            inner
                .strip_prefix(outer)
                .is_some_and(|it| it.is_empty() || it.starts_with(['.', '[']))
        };
        let is_subject = match self.step.word(0) {
            "set" | "reset" | "code_set" => is_inside(path, &key),
            "add_component" | "remove_component" => is_inside(&key, path),
            "move" => key == "transform",
            "attach" | "detach" => PLACEMENT.contains(&&*key),
            "tag" | "untag" => key.ends_with("tags"),
            "rename" => key == "name",
            "code_rank" => key == "ranks",
            "code_load" => key == "cargo",
            "code_winch" => key.starts_with("Winch"),
            verb => key == verb,
        };
        let is_set_by_hook = ["length", "width", "seed", "spares", "piles"].contains(&&*key);
        let follows = self.is_shared()
            && (key == "length" || self.step.word(0) == "remove_component" && is_subject);
        self.is_target(entry) && (is_subject || is_set_by_hook)
            || follows
            || self.loses_parent(entry) && PLACEMENT.contains(&&*key)
            || key != "class" && part.value.words().iter().any(|it| self.moves_name(it))
    }
}

pub fn check(step: &Step, before: &str, after: &str) -> Result<(), String> {
    let [old, new] = [before, after].map(File::read);
    let [olds, news] = [&old, &new].map(entries);
    let mut scope = Scope {
        step,
        file: &old,
        entries: &olds,
        ended: Vec::new(),
    };
    while let Some(child) = olds
        .iter()
        .find(|it| scope.ends_with_parent(it) && !scope.ended.contains(&it.name))
    {
        scope.ended.push(child.name);
    }
    let mut candidates = news.iter();
    let mut may_go = Vec::new();
    for entry in &olds {
        if scope.may_rewrite(entry) {
            may_go.extend(old.comments_of(entry.member));
            continue;
        }
        let Some(successor) = candidates.find(|it| scope.is_successor(entry, it)) else {
            let text = entry.member.value.text;
            return Err(format!(
                "untouched entries and values keep their bytes and order: {text}"
            ));
        };
        let maps = entry
            .member
            .value
            .members
            .iter()
            .filter(|it| successor.member.value.get(it.name()).is_none());
        may_go.extend(maps.flat_map(|it| old.comments_of(it)));
        for part in entry
            .parts()
            .into_iter()
            .filter(|it| scope.may_change(entry, it))
        {
            if !successor.parts().iter().any(|it| it.name() == part.name()) {
                may_go.extend(old.comments_of(part));
            } else if replaces_values(step)
                || part.name() == "transform" && step.word(0) != "rename"
            {
                may_go.extend(old.comments_in(&part.value.span));
            }
        }
    }
    let kept = new.comments_in(&(0..after.len()));
    let all = old.comments_in(&(0..before.len()));
    if let Some(lost) = all
        .iter()
        .find(|it| !kept.contains(it) && !may_go.contains(it))
    {
        return Err(format!("a comment goes only with what it is about: {lost}"));
    }
    if outside(&old) != outside(&new) {
        return Err("the text around the level stays:".to_owned());
    }
    match line_ends(before)[..] {
        [kind] if line_ends(after).iter().any(|&it| it != kind) => {
            Err("new lines end as the others do:".to_owned())
        }
        _ => Ok(()),
    }
}

/// Whether the step may take members out of a value, and so their comments. All others only change
/// single numbers and names.
fn replaces_values(step: &Step) -> bool {
    match step.word(0) {
        "set" => !step.word(2).contains('['),
        verb => [
            "reset",
            "code_set",
            "owner",
            "instigator",
            "life_span",
            "untag",
            "folder",
        ]
        .contains(&verb),
    }
}

fn outside<'t>(file: &File<'t>) -> [&'t str; 2] {
    [
        &file.text[..file.level.span.start],
        &file.text[file.level.span.end..],
    ]
}

/// The kinds of line end that a text has.
fn line_ends(text: &str) -> Vec<char> {
    let text = text.replace("\r\n", "\0");
    ['\0', '\r', '\n']
        .into_iter()
        .filter(|&it| text.contains(it))
        .collect()
}
