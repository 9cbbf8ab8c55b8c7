//! Which defaults a load is sure to give a property again.

use crate::level::property::PropertyHolder;
use crate::level::snapshot::{Composition, Field};
use crate::reflect::value::Tape;
use crate::reflect::{Class, Member};
use crate::stage::{ClassDefaults, ConstructorSamples, Core, Sample};

/// How often a constructor runs to show which of its values vary. A fair coin always shows the same
/// side with a chance of 2^-63, and a value that differs one time in ten is missed once in 850.
const SAMPLES: usize = 64;

impl Core {
    /// Whether a new instance of `class` may start with another value in `field` than the last one
    /// did: the property has `always_save`, or the constructor's value varies and no config
    /// replaces it. `field` is of the class itself or of a declared component.
    ///
    /// The first call for a class samples its constructor. If that panics, the answer is `true`.
    #[cfg(feature = "editor")]
    pub(crate) fn default_varies(&self, class: &'static Class, field: Field) -> bool {
        let Some((owner, position)) = locate(class, field) else {
            return false;
        };
        let config = &self.state.class_defaults;
        if owner.properties()[field.property].is_always_saved() {
            return true;
        }
        if config.replaces(class, field.member, field.property)
            || config.replaces(owner, Member::Itself, field.property)
        {
            return false;
        }
        if !self.state.samples.contains(class) {
            let sample = std::panic::AssertUnwindSafe(|| self.sample_constructor(class));
            _ = std::panic::catch_unwind(sample);
        }
        !self.state.samples.is_constant(class, position)
    }

    /// Whether every load, by any person on any platform, starts `field` with the value that it has
    /// in a new instance here. [`sample_constructor`](Self::sample_constructor) must have run.
    pub(super) fn default_is_certain(&self, class: &'static Class, field: Field) -> bool {
        let config = &self.state.class_defaults;
        locate(class, field).is_some_and(|(owner, position)| {
            self.state.samples.is_constant(class, position)
                && !config.is_local(class, field.member, field.property)
                && !config.is_local(owner, Member::Itself, field.property)
        })
    }

    /// Runs the constructor [`SAMPLES`] times if this world has not sampled it yet. Otherwise it runs
    /// it once, which finds a slow clock that has moved on since.
    pub(super) fn sample_constructor(&self, class: &'static Class) {
        let composition = Composition::of_class(class);
        if composition.fields().next().is_none() {
            return;
        }
        let count = match self.state.samples.contains(class) {
            true => 1,
            false => SAMPLES,
        };
        let mut references = self.directory();
        let no_config = ClassDefaults::default();
        let mut take_sample = || -> Sample {
            let specimen = PropertyHolder::specimen(&no_config, &composition);
            let values = specimen.values(self, &composition).map(|(_, value)| {
                let mut tape = Tape::default();
                references.scope(|| value.write(&mut tape)).ok()?;
                Some(tape)
            });
            values.collect()
        };
        // Nothing is recorded until all are taken, so that a panic does not leave too few behind.
        let taken = ConstructorSamples::default();
        (0..count).for_each(|_| taken.add(class, take_sample()));
        self.state.samples.merge(taken);
    }
}

/// The class that declares `field`, and the field's position among all those of `class`.
fn locate(class: &'static Class, field: Field) -> Option<(&'static Class, usize)> {
    let mut position = field.property;
    for (member, owner) in Composition::of_class(class).members() {
        if member == field.member {
            return (field.property < owner.properties().len()).then_some((owner, position));
        }
        position += owner.properties().len();
    }
    None
}
