//! All that can be seen of a world, in a form that does not depend on how the world came about.

use std::collections::BTreeMap;

use lifecycle_core::prelude::*;

use super::harbour::Crane;
use super::syntax::File;
use super::untouched::entries;
use crate::support::text_of;

/// `level` is the text that the world should match.
pub fn facts(world: &World, level: &str) -> Vec<String> {
    let name = |actor: ActorId| world.info(actor).map_or("none".into(), |it| it.name());
    // A game keeps the order of children that a snapshot has, while the editor makes some again.
    let file = File::read(level);
    let is_snapshot = entries(&file)
        .iter()
        .any(|it| it.member.value.get("constructed").is_some());
    let mut facts = Vec::new();
    let mut order = String::from("the order is");
    for actor in world.actors() {
        let info = world.info(actor).unwrap();
        let mut children = Vec::from_iter(world.children_of(actor).map(name));
        if is_snapshot {
            children.sort();
        }
        let mut about = vec![
            format!("is a {} {:?}", info.class().name(), info.archetype()),
            format!("is at {:.3?}", world.transform_of(actor).unwrap()).replace("-0.000", "0.000"),
            format!(
                "has the owners {} {}",
                name(info.owner()),
                name(info.instigator())
            ),
            format!("has the parent {:?}", world.parent_of(actor).map(name)),
            format!("has the children {children:?}"),
            format!(
                "has the tags {:?} {:?}",
                Vec::from_iter(world.tags_of(actor)),
                info.folder()
            ),
            format!(
                "has {:?}",
                Vec::from_iter(info.components().map(|it| (it.0, it.1.name())))
            ),
        ];
        for (path, _) in world.properties(actor).unwrap() {
            about.push(format!(
                "{path} = {}",
                world.property(actor, &path).unwrap()
            ));
        }
        facts.extend(about.iter().map(|it| format!("{} {it}", info.name())));
        // What hooks make comes in another order, and keeps its place if it outlives its maker.
        if !info.name().contains('/') && info.class().name() != "Gull" {
            order += &format!(" {}", info.name());
        }
    }
    facts.push(order);

    // Only a snapshot shows life spans and the values of all objects.
    let snapshot = text_of(world);
    let snapshot = File::read(&snapshot);
    for entry in entries(&snapshot) {
        let keys: &[&str] = match entry.section {
            "objects" => &["properties"],
            "actors" => &["life_span", "destroy_with_parent"],
            _ => &[],
        };
        let values = keys
            .iter()
            .filter_map(|key| Some((key, entry.member.value.get(key)?.text)));
        // Once a crane plays, a snapshot has the life span of its class too.
        let is_crane = world
            .cast::<Crane>(world.find(entry.name).unwrap_or_default())
            .is_some();
        let values = values.filter(|it| !(is_crane && it.1 == "500.0"));
        facts.extend(values.map(|(key, text)| format!("{} {key}: {text}", entry.name)));
    }
    facts.iter().map(|it| without_serials(it, level)).collect()
}

/// Takes the numbers out of the names that each world generates for itself.
fn without_serials(fact: &str, level: &str) -> String {
    if !fact.contains('_') && !fact.contains('#') {
        return fact.to_owned();
    }
    let is_in_name = |it: char| it.is_alphanumeric() || "_#".contains(it);
    let words = fact.split_inclusive(|it| !is_in_name(it)).map(|piece| {
        let (word, rest) = piece.split_at(piece.trim_end_matches(|it| !is_in_name(it)).len());
        let is_generated = word.contains('_') && !level.contains(&format!("\"{word}\""));
        [
            if let Some(at) = word.find('#') {
                word[..(at + 2).min(word.len())].trim_end_matches(char::is_numeric)
            } else if is_generated {
                word.trim_end_matches(char::is_numeric)
            } else {
                word
            },
            rest,
        ]
        .concat()
    });
    let fact = String::from_iter(words);
    // The keys of a map are sorted by their text, which had the numbers.
    match fact.split_once(" = {") {
        Some((path, map)) => {
            let mut pairs = Vec::from_iter(map.trim_end_matches('}').split(',').map(str::trim));
            pairs.sort_unstable();
            format!("{path} = {pairs:?}")
        }
        None => fact,
    }
}

/// What one of the lists has more often than the other.
pub fn differences(editor: &[String], other: &[String]) -> Option<String> {
    let mut surplus = BTreeMap::<&str, i32>::new();
    for (facts, sign) in [(editor, 1), (other, -1)] {
        facts
            .iter()
            .for_each(|it| *surplus.entry(it).or_default() += sign);
    }
    surplus.retain(|_, it| *it != 0);
    let line = |(fact, count): (&&str, &i32)| {
        format!(
            "\n  {} {fact}",
            if *count > 0 { "editor:" } else { "other: " }
        )
    };
    (!surplus.is_empty()).then(|| surplus.iter().map(line).collect())
}
