//! Owns the workspace's examples and integration tests, and runs the code in its Markdown files.

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
mod readme {}

#[cfg(doctest)]
#[doc = include_str!("../docs/lifecycle.md")]
mod lifecycle {}

#[cfg(doctest)]
#[doc = include_str!("../docs/levels.md")]
mod levels {}

#[cfg(doctest)]
#[doc = include_str!("../docs/prefabs.md")]
mod prefabs {}

#[cfg(doctest)]
#[doc = include_str!("../docs/changing-a-class.md")]
mod changing_a_class {}

#[cfg(doctest)]
#[doc = include_str!("../docs/attachment.md")]
mod attachment {}

#[cfg(doctest)]
#[doc = include_str!("../docs/streaming.md")]
mod streaming {}

#[cfg(doctest)]
#[doc = include_str!("../docs/live-reload.md")]
mod live_reload {}

#[cfg(doctest)]
#[doc = include_str!("../docs/editor.md")]
mod editor {}

#[cfg(doctest)]
#[doc = include_str!("../docs/config-and-console.md")]
mod config_and_console {}

#[cfg(doctest)]
#[doc = include_str!("../docs/engine.md")]
mod engine {}

#[cfg(doctest)]
#[doc = include_str!("../docs/reports.md")]
mod reports {}

#[cfg(doctest)]
#[doc = include_str!("../docs/tutorial.md")]
mod tutorial {}

#[cfg(doctest)]
#[doc = include_str!("../docs/coming-from-unreal.md")]
mod coming_from_unreal {}

#[cfg(doctest)]
#[doc = include_str!("../docs/actors-or-ecs.md")]
mod actors_or_ecs {}

#[cfg(doctest)]
#[doc = include_str!("../docs/testing.md")]
mod testing {}

#[cfg(doctest)]
#[doc = include_str!("../docs/embedding.md")]
mod embedding {}

#[cfg(doctest)]
#[doc = include_str!("../docs/saving-a-game.md")]
mod saving_a_game {}
