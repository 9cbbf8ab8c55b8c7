//! Where an actor is.

use glam::{Quat, Vec3};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// An actor's place, orientation and size in its world.
///
/// The framework stores it and gives no meaning to the axes, except in [`forward`](Self::forward)
/// and [`facing`](Self::facing), where +X is forward, as in Unreal.
///
/// ```
/// use lifecycle_core::prelude::*;
///
/// let muzzle = Transform::from(Vec3::new(1.0, 0.0, 2.0)).facing(Vec3::Y);
/// assert!(muzzle.forward().abs_diff_eq(Vec3::Y, 1e-6));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[doc(alias = "FTransform")]
pub struct Transform {
    /// Its location.
    pub translation: Vec3,
    /// Its orientation.
    pub rotation: Quat,
    /// Its size along each of its own axes.
    pub scale: Vec3,
}

impl Transform {
    /// At the origin, not rotated, at full size. The default.
    pub const IDENTITY: Self = Self {
        translation: Vec3::ZERO,
        rotation: Quat::IDENTITY,
        scale: Vec3::ONE,
    };

    /// The direction in which it points: +X, rotated.
    #[inline]
    pub fn forward(&self) -> Vec3 {
        self.rotation * Vec3::X
    }

    /// The same, turned to point along `direction` with +Z as up. A direction of zero length
    /// leaves the rotation as it is.
    #[must_use]
    pub fn facing(self, direction: Vec3) -> Self {
        let Some(Vec3 { x, y, z }) = direction.try_normalize() else {
            return self;
        };
        let rotation =
            Quat::from_rotation_z(y.atan2(x)) * Quat::from_rotation_y(-z.atan2(x.hypot(y)));
        Self { rotation, ..self }
    }

    /// Whether it holds neither an infinity nor a NaN.
    pub fn is_finite(&self) -> bool {
        self.translation.is_finite() && self.rotation.is_finite() && self.scale.is_finite()
    }
}

impl Default for Transform {
    #[inline]
    fn default() -> Self {
        Self::IDENTITY
    }
}

impl From<Vec3> for Transform {
    #[inline]
    fn from(translation: Vec3) -> Self {
        Self {
            translation,
            ..Self::IDENTITY
        }
    }
}

impl From<[f32; 3]> for Transform {
    #[inline]
    fn from(translation: [f32; 3]) -> Self {
        Vec3::from(translation).into()
    }
}

/// The form in files, which does not depend on how `glam` writes its types. Each part may be left
/// out, and is when it has its default.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Transform")]
struct FileForm {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    translation: Option<[f32; 3]>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    rotation: Option<[f32; 4]>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    scale: Option<[f32; 3]>,
}

impl Serialize for Transform {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self {
            translation,
            rotation,
            scale,
        } = *self;
        let form = FileForm {
            translation: (translation != Vec3::ZERO).then(|| translation.into()),
            rotation: (rotation != Quat::IDENTITY).then(|| rotation.into()),
            scale: (scale != Vec3::ONE).then(|| scale.into()),
        };
        form.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Transform {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        FileForm::deserialize(deserializer).map(|form| Self {
            translation: form.translation.map_or(Vec3::ZERO, Vec3::from),
            rotation: form.rotation.map_or(Quat::IDENTITY, Quat::from_array),
            scale: form.scale.map_or(Vec3::ONE, Vec3::from),
        })
    }
}
