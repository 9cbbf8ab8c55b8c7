//! What must come up in a run, so that the test proves what it claims to.

use super::journal::Counts;

/// The classes of the actors in a save.
const CLASSES: &[&str] = &[
    "@Prefab",
    "@StreamingVolume",
    "Carrier",
    "Chest",
    "Drone",
    "Flame",
    "Gate",
    "Mote",
    "Shot",
    "Snail",
    "Torch",
    "Veteran",
    "Walker",
];

/// What else a save had to deal with.
const SITUATIONS: &[&str] = &[
    "saved: a ClassRef to an archetype",
    "saved: a backlog of garbage",
    "saved: a carrier that has lost its hull",
    "saved: a cycle of objects",
    "saved: a hangar that has lost a drone",
    "saved: a kept level",
    "saved: a level to come",
    "saved: a link across levels",
    "saved: a resumed world",
    "saved: a streamed level",
    "saved: a timer's id",
    "saved: a volume's level",
    "saved: an archetype's instance",
    "saved: an ended timer's id",
    "saved: dead handles as keys",
    "saved: dilated",
    "saved: objects as keys",
    "saved: paused",
];

/// The ways to save and load.
const CUTS: &[&str] = &[
    "check_resume",
    "load in a closure",
    "load into a new world",
    "load into a used world",
    "load into the same world",
    "load into the same world, later",
    "save in a closure",
];

/// The hooks and timers that ran after a load.
const HOOKS: &[&str] = &[
    "after_begin_play",
    "before_begin_play",
    "begin_destroy",
    "begin_play",
    "chime",
    "deinitialize",
    "destroyed",
    "end_play",
    "finish_destroy",
    "flicker",
    "initialize",
    "initialize_actors_for_play",
    "initialize_component",
    "is_ready_for_finish_destroy",
    "note begin_destroy",
    "note finish_destroy",
    "on_construction",
    "on_register",
    "on_unregister",
    "post_actor_created",
    "post_initialize_components",
    "post_seamless_travel",
    "pre_initialize_components",
    "ring",
    "tick",
    "uninitialize_component",
];

/// The operations that worked after a load.
const OPERATIONS: &[&str] = &[
    "add_component",
    "add_tag",
    "attach",
    "befriend",
    "burst",
    "clear_timer",
    "collect_garbage",
    "defer",
    "destroy",
    "destroy_self",
    "detach",
    "duplicate",
    "duplicate_level",
    "forget_kept_state",
    "keep_on_travel",
    "learn from another",
    "let go of an object",
    "make a cycle of objects",
    "move a player",
    "name a rival",
    "new_object",
    "remove_component",
    "remove_level",
    "remove_tag",
    "send",
    "set_life_span",
    "set_owner_of",
    "set_paused",
    "set_tick_enabled",
    "set_time_dilation",
    "set_timer",
    "spawn",
    "spawn a volume",
    "spawn an archetype",
    "spawn from a ClassRef",
    "spawn_prefab",
    "stream_in",
    "stream_out",
    "translate",
    "travel",
    "use an object as a key",
];

pub fn missing(counts: &Counts) -> Vec<&'static str> {
    let mut all = [CLASSES, SITUATIONS, CUTS, HOOKS, OPERATIONS].concat();
    all.retain(|it| !counts.contains_key(it));
    all
}
