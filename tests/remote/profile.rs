//! Frame times, and the count, memory and tick time of each class.

use std::time::Duration;

use lifecycle_core::prelude::*;
use serde_json::{Value, json};

use crate::client::Served;

#[derive(Component, Default)]
struct Shell {
    _rings: [u8; 24],
}
impl ComponentHooks for Shell {}

#[derive(Actor, Default)]
struct Snail {
    #[component]
    shell: Shell,
    _slime: [u64; 5],
}

impl ActorHooks for Snail {
    fn tick(&mut self, _: &mut ActorContext<Self>, _: f32) {
        std::thread::sleep(Duration::from_millis(1));
    }
}

const SNAILS: &str = r#"(name: "a", class: "Snail"), (name: "b", class: "Snail")"#;

fn row<'a>(profile: &'a Value, name: &str) -> &'a Value {
    let mut rows = profile["classes"].as_array().unwrap().iter();
    rows.find(|it| it["name"] == name).unwrap()
}

#[test]
fn classes_are_counted_with_their_memory_and_nothing_is_timed_before_the_first_request() {
    let (mut served, mut client) = Served::editor(SNAILS);
    served.engine.exec("add_component a spare Shell").unwrap();
    let profile = served.ok(&mut client, "profile", json!({ "world": 0 }));
    assert_eq!(profile["frames"], json!([]));
    assert_eq!(
        [row(&profile, "Shell"), row(&profile, "Snail")],
        [
            &json!({ "name": "Shell", "count": 3, "bytes": 24, "tickMicros": 0.0 }),
            &json!({ "name": "Snail", "count": 2, "bytes": 128, "tickMicros": 0.0 }),
        ]
    );
}

/// A sleep takes at least its time, however busy the machine is.
#[test]
fn a_class_is_charged_for_its_ticks() {
    let (mut served, mut client) = Served::game(SNAILS);
    served.ok(&mut client, "profile", json!({ "world": 0 }));
    (0..2).for_each(|_| assert!(served.engine.tick()));
    let profile = served.ok(&mut client, "profile", json!({ "world": 0 }));
    assert!(
        row(&profile, "Snail")["tickMicros"].as_f64() >= Some(2000.0),
        "{profile}"
    );
    let latest = profile["frames"].as_array().unwrap().last().unwrap();
    assert!(latest.as_f64() >= Some(2.0), "{profile}");
}
