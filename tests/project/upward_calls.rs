//! Finds calls to a method that a later folder adds to a type of an earlier one.
//!
//! An `impl Core` in `level` gives `stage` a method that it can call without any import, so the
//! check of imports cannot see the call. This one reads tokens, which include the arguments of
//! macros. It knows no types, so it goes by names. A call counts if its receiver is evidently of the
//! type (`self` in its impl, `core`, `core_mut()`, `Core::`), or if the caller's folder and those
//! before it have no function of that name. If that catches a method of another crate, such as
//! `load`, give the later method a name of its own.

use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// One file, or a sample that stands for one.
pub struct Source {
    /// The position of its top folder in the order.
    pub rank: usize,
    pub name: String,
    pub text: String,
}

/// What one source declares and calls, outside its `#[cfg(test)]` items.
#[derive(Default)]
struct Contents {
    types: Vec<String>,
    functions: Vec<String>,
    /// The methods of inherent impls that have a `pub` of any kind, each as its type and name.
    methods: Vec<(String, String)>,
    /// Each `receiver.name(..)` and `Type::name`, as the word before the name, and the name.
    calls: Vec<(String, String)>,
}

/// The impl that some tokens are in.
#[derive(Clone, Copy)]
struct Impl<'a> {
    of: &'a str,
    is_inherent: bool,
}

impl Contents {
    fn read(&mut self, tokens: TokenStream, within: Option<Impl<'_>>) {
        let tokens: Vec<_> = tokens.into_iter().collect();
        let words: Vec<_> = tokens.iter().map(word).collect();
        let words: Vec<_> = words.iter().map(String::as_str).collect();
        // Items and statements end with a `;` or a block.
        let mut start = 0;
        for item in words.split_inclusive(|&word| word == ";" || word == "{}") {
            if !item.contains(&"[cfg(test)]") {
                self.read_item(item, &tokens[start..start + item.len()], within);
            }
            start += item.len();
        }
    }

    fn read_item(&mut self, words: &[&str], tokens: &[TokenTree], within: Option<Impl<'_>>) {
        let within_groups = impl_of(words).or(within);
        for (at, token) in tokens.iter().enumerate() {
            if let TokenTree::Group(group) = token {
                self.read(group.stream(), within_groups);
                continue;
            }
            let name = words[at].to_owned();
            let receiver = match (&words[..at], &words[at + 1..]) {
                ([.., "struct" | "enum" | "type"], _) => {
                    self.types.push(name);
                    continue;
                }
                ([before @ .., "fn"], _) => {
                    let owner = within.filter(|it| it.is_inherent && before.contains(&"pub"));
                    self.methods
                        .extend(owner.map(|it| (it.of.to_owned(), name.clone())));
                    self.functions.push(name);
                    continue;
                }
                ([before @ .., "."], ["()", ..] | [":", ":", ..]) => match before {
                    [.., receiver, "()"] | [.., receiver] => receiver,
                    [] => "",
                },
                ([.., ty, ":", ":"], _) if ty.starts_with(char::is_uppercase) => ty,
                _ => continue,
            };
            let receiver = match (receiver, within) {
                ("self" | "Self", Some(it)) => it.of,
                _ => receiver,
            };
            self.calls.push((receiver.to_owned(), name));
        }
    }
}

/// A token as text. A group is only its brackets, unless it is the attribute `cfg(test)`.
fn word(token: &TokenTree) -> String {
    let TokenTree::Group(group) = token else {
        return token.to_string();
    };
    match group.delimiter() {
        Delimiter::Brace => "{}",
        Delimiter::Bracket if token.to_string().replace(' ', "") == "[cfg(test)]" => "[cfg(test)]",
        Delimiter::Bracket => "[]",
        Delimiter::Parenthesis | Delimiter::None => "()",
    }
    .to_owned()
}

/// The impl that `item` is, if it is one. Its type is the last name outside `<..>` before `where`.
fn impl_of<'a>(item: &[&'a str]) -> Option<Impl<'a>> {
    let is_prefix = |word: &&str| matches!(*word, "#" | "!" | "[]" | "unsafe");
    let mut header = item.iter().copied().skip_while(is_prefix);
    header.next().filter(|&word| word == "impl")?;
    let mut depth = 0_usize;
    let mut names = Vec::new();
    for word in header.take_while(|&word| word != "where") {
        match word {
            "<" => depth += 1,
            ">" => depth = depth.saturating_sub(1),
            _ if depth == 0 && word.starts_with(char::is_alphabetic) => names.push(word),
            _ => {}
        }
    }
    Some(Impl {
        of: names.last()?,
        is_inherent: !names.contains(&"for"),
    })
}

/// One line for each upward call, sorted.
pub fn upward_calls(sources: &[Source]) -> Vec<String> {
    let read = |source: &Source| {
        let mut contents = Contents::default();
        contents.read(source.text.parse().unwrap(), None);
        contents
    };
    let all: Vec<_> = sources.iter().map(|it| (it, read(it))).collect();
    let mut found = Vec::new();
    for (caller, contents) in &all {
        let (earlier, later): (Vec<_>, Vec<_>) =
            all.iter().partition(|it| it.0.rank <= caller.rank);
        for (callee, Contents { methods, .. }) in later {
            // A folder's own type may share its name with one of an earlier folder.
            let is_own = |ty| {
                all.iter()
                    .any(|it| it.0.rank == callee.rank && it.1.types.contains(ty))
            };
            for (ty, method) in methods.iter().filter(|it| !is_own(&it.0)) {
                let is_upward = |(receiver, name): &(String, String)| {
                    name == method
                        && earlier.iter().any(|it| it.1.types.contains(ty))
                        && (receiver.trim_end_matches("_mut").eq_ignore_ascii_case(ty)
                            || !earlier.iter().any(|it| it.1.functions.contains(method)))
                };
                if contents.calls.iter().any(is_upward) {
                    let (caller, callee) = (&caller.name, &callee.name);
                    found.push(format!("{caller} calls `{ty}::{method}` of {callee}"));
                }
            }
        }
    }
    found.sort();
    found
}
