//! The keys `tags`, `removed_tags`, `constructed_tags` and `folder` of an actor.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::outline::OutlineReader;
use super::problems::problem;
use crate::level::snapshot::Labels;
use crate::reflect::value::{GroupKind, Node, ValueError};

impl OutlineReader<'_> {
    /// Takes the values of the four keys, in the order of the fields of [`Labels`].
    #[inline]
    pub(super) fn labels(&mut self, values: [Option<Node<'_>>; 4]) -> Option<Box<Labels>> {
        let has_any = values.iter().any(Option::is_some);
        has_any.then(|| self.read_labels(values).boxed()).flatten()
    }

    fn read_labels(&mut self, values: [Option<Node<'_>>; 4]) -> Labels {
        let [tags, removed, constructed, folder] = values.map(|it| it.and_then(Node::optional));
        let tags = self.tags(tags, &[]);
        Labels {
            removed_tags: self.tags(removed, &tags),
            tags,
            constructed_tags: self.tags(constructed, &[]),
            folder: (self.word(folder).and(folder).and_then(Node::word))
                .filter(|folder| !folder.is_empty())
                .map(Arc::from),
        }
    }

    /// A list of tags, sorted. None of them may be in `added`, which is sorted too.
    fn tags(&mut self, list: Option<Node<'_>>, added: &[Arc<str>]) -> Vec<Arc<str>> {
        let Some(list) = list else {
            return Vec::new();
        };
        if !matches!(list.group(), Some((GroupKind::List, _))) {
            let expected = "a list of tags such as `[\"enemy\"]`";
            self.problems.add(ValueError::expected(expected, list));
            return Vec::new();
        }
        let mut tags = BTreeSet::new();
        for node in list.children() {
            let Some(tag) = self.word(Some(node)).and(node.word()).map(Arc::from) else {
                continue;
            };
            if added.binary_search(&tag).is_ok() {
                let message = format_args!("`{tag}` is in `tags` too; keep it in one of the lists");
                self.problems.add(problem(node, message));
            } else if let Some(tag) = tags.replace(tag) {
                let message = format_args!("the tag `{tag}` is listed twice; remove one");
                self.problems.add(problem(node, message));
            }
        }
        tags.into_iter().collect()
    }
}
