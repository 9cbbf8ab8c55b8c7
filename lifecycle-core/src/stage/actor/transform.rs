//! Where an actor is.

use std::ops::Mul;

use glam::{Quat, Vec2, Vec3};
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

    /// Takes a point from this transform's own space to the space that the transform is in: scales
    /// it, turns it, and then moves it.
    #[doc(alias = "TransformPosition")]
    #[inline]
    pub fn transform_point(&self, point: Vec3) -> Vec3 {
        self.translation + self.rotation * (self.scale * point)
    }

    /// The transform that undoes this one, so that `t.inverse() * t` is the identity.
    ///
    /// To undo a transform that both turns and scales unevenly takes shear, which [is
    /// dropped](#impl-Mul-for-Transform). The inverse of such a transform does not bring every point
    /// back. A scale of zero cannot be undone, and stays zero.
    #[must_use]
    pub fn inverse(&self) -> Self {
        let rotation = undo(self.rotation);
        let scale = divide(Vec3::ONE, self.scale, Vec3::ZERO);
        Self {
            translation: rotation * (scale * -self.translation),
            rotation,
            scale,
        }
    }

    /// What this relative transform has to become, for its actor to be at `world` under `parent`.
    /// A part that is right already stays to the bit, as does an axis on which `parent` has no size.
    pub(crate) fn moved_to(self, world: Self, parent: Self) -> Self {
        let before = parent * self;
        let unturn = undo(parent.rotation);
        let mut moved = self;
        if world.translation != before.translation {
            let offset = unturn * (world.translation - parent.translation);
            moved.translation = divide(offset, parent.scale, self.translation);
        }
        if world.rotation != before.rotation {
            moved.rotation = unturn * world.rotation;
        }
        if world.scale != before.scale {
            moved.scale = divide(world.scale, parent.scale, self.scale);
        }
        moved
    }

    /// Compares the bits, so that a NaN does not make a transform differ from itself.
    pub(crate) fn is_same_as(&self, other: &Self) -> bool {
        let bits = |it: &Self| {
            (
                it.translation.to_array().map(f32::to_bits),
                it.rotation.to_array().map(f32::to_bits),
                it.scale.to_array().map(f32::to_bits),
            )
        };
        bits(self) == bits(other)
    }
}

/// The inverse of a rotation, also of one whose length is only near 1, as in a file that says
/// `0.707`. With the conjugate alone, a child of such a parent would creep each time that it is moved.
fn undo(rotation: Quat) -> Quat {
    match rotation.length_squared() {
        0.0 => Quat::IDENTITY,
        square => rotation.conjugate() / square,
    }
}

/// `value / scale`, with `otherwise` on each axis where the scale is zero.
fn divide(value: Vec3, scale: Vec3, otherwise: Vec3) -> Vec3 {
    Vec3::select(scale.cmpeq(Vec3::ZERO), otherwise, value / scale)
}

/// `parent * relative` is the world transform of a child.
///
/// The child's location goes through [`transform_point`](Transform::transform_point), the rotations
/// are multiplied, and the scales are multiplied axis by axis. So the parent's scale along X
/// stretches the child along the child's own X, however the child is turned, and nothing is sheared.
///
/// ```
/// use lifecycle_core::prelude::*;
///
/// let tank = Transform { scale: Vec3::splat(2.0), ..Vec3::X.into() };
/// let gun = tank * Transform::from(Vec3::Z);
/// assert_eq!(gun.translation, Vec3::new(1.0, 0.0, 2.0));
/// assert_eq!(tank.inverse() * gun, Vec3::Z.into());
/// ```
impl Mul for Transform {
    type Output = Self;

    #[inline]
    fn mul(self, relative: Self) -> Self {
        Self {
            translation: self.transform_point(relative.translation),
            rotation: self.rotation * relative.rotation,
            scale: self.scale * relative.scale,
        }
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

/// A location in the plane where Z is 0.
impl From<Vec2> for Transform {
    #[inline]
    fn from(translation: Vec2) -> Self {
        translation.extend(0.0).into()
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
