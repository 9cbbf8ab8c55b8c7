//! Checking that a game goes on from a save as it would have without one.

use std::fmt;

use super::World;
use crate::level::{Difference, SaveError, SaveFileError, SaveGame, SaveWarning};
use crate::reflect::LoadError;

/// Why [`check_resume`] has failed. `Debug` shows the same as `Display`, so `unwrap` is readable.
#[derive(thiserror::Error)]
#[non_exhaustive]
pub enum ResumeError {
    /// The world could not be saved.
    #[error("the game cannot be saved: {0}")]
    Save(#[from] SaveError),
    /// The bytes of the save could not be read again.
    #[error(transparent)]
    File(#[from] SaveFileError),
    /// The second world could not load the save.
    #[error("the saved game does not load: {0}")]
    Load(#[from] LoadError),
    /// The two worlds differ.
    #[error("{}, {difference}{}", when(*frame), hints(warnings))]
    #[non_exhaustive]
    Differs {
        /// How many frames had run since the save. It is 0 right after the load.
        frame: u64,
        /// The first thing that differs then.
        difference: Difference,
        /// The warnings of the save, which may name the cause.
        warnings: Box<[SaveWarning]>,
    },
}

impl fmt::Debug for ResumeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

fn when(frame: u64) -> String {
    match frame {
        0 => "right after the load".to_owned(),
        _ => format!("in frame {frame} after the save"),
    }
}

fn hints(warnings: &[SaveWarning]) -> String {
    warnings
        .iter()
        .map(|it| format!("\nthe save has warned: {it}"))
        .collect()
}

/// Checks that a game resumes exactly. It saves `world`, loads the save into a second world from
/// `new_world`, and runs `frames` frames of `dt` seconds in both. After the load and after each
/// frame, it compares their actors, transforms and properties. So it finds state that is no property.
///
/// Build both worlds alike, and with [`Streaming::Blocking`](crate::Streaming::Blocking) if levels
/// stream, as the background does not repeat exactly.
///
/// ```standalone_crate
/// use lifecycle_core::{check_resume, prelude::*};
///
/// #[derive(Actor, Default)]
/// struct Cart {
///     #[property]
///     distance: f32,
///     speed: f32, // This has to be a property too.
/// }
///
/// impl ActorHooks for Cart {
///     fn tick(&mut self, _: &mut ActorContext<Self>, dt: f32) {
///         self.speed += dt;
///         self.distance += self.speed * dt;
///     }
/// }
///
/// let mut world = World::new();
/// world.begin_play();
/// world.spawn(Cart::builder().named("cart"));
/// world.tick(1.0);
///
/// let error = check_resume(&mut world, World::new, 600, 1.0).unwrap_err();
/// assert!(error.to_string().starts_with("in frame 1 after the save, `distance` of `cart` is `3.0`, but `2.0`"));
/// ```
///
/// # Errors
///
/// The first difference, or why the game could not be saved or loaded.
pub fn check_resume(
    world: &mut World,
    new_world: impl FnOnce() -> World,
    frames: u64,
    dt: f32,
) -> Result<(), ResumeError> {
    let check = ResumeCheck::save(world)?;
    let mut resumed = new_world();
    check.load(&mut resumed)?;
    check.compare(world, &resumed, 0)?;
    for frame in 1..=frames {
        world.tick(dt);
        resumed.tick(dt);
        check.compare(world, &resumed, frame)?;
    }
    Ok(())
}

/// The steps of [`check_resume`], for a caller that has to tick the worlds itself.
pub(crate) struct ResumeCheck {
    save: SaveGame,
    /// The serial number of the first actor that is spawned after the save.
    next_serial: u64,
}

impl ResumeCheck {
    pub fn save(world: &World) -> Result<Self, ResumeError> {
        Ok(Self {
            save: SaveGame::from_bytes(&world.save_game()?.to_bytes())?,
            next_serial: world.core.state.actors.next_serial(),
        })
    }

    #[cfg(feature = "engine")]
    pub fn warnings(&self) -> &[SaveWarning] {
        self.save.warnings()
    }

    pub fn load(&self, resumed: &mut World) -> Result<(), ResumeError> {
        Ok(resumed.load_game(&self.save)?)
    }

    /// `frame` is how many both worlds have run since.
    pub fn compare(
        &self,
        original: &World,
        resumed: &World,
        frame: u64,
    ) -> Result<(), ResumeError> {
        let compared =
            original
                .core
                .compare_with_resumed(&resumed.core, self.next_serial, frame > 0);
        compared.map_err(|difference| ResumeError::Differs {
            frame,
            difference,
            warnings: self.save.warnings().into(),
        })
    }
}
