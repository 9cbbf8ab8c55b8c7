//! The shapes with which a class shows itself in the editor's page.

use glam::Vec3;

/// Takes the shapes that [`draw_gizmos`](crate::ActorHooks::draw_gizmos) draws.
///
/// Places and sizes are in the actor's own space, so the shapes move, turn and scale with it. A colour
/// is `0xRRGGBB`. An actor can have 1,000 shapes with those of its components. Further ones are left
/// out, as is a shape with a number that is not finite.
///
/// ```
/// use lifecycle_core::{Gizmos, prelude::*};
///
/// #[derive(Actor, Default)]
/// struct Turret {
///     #[property]
///     range: f32,
/// }
///
/// impl ActorHooks for Turret {
///     fn draw_gizmos(&self, gizmos: &mut Gizmos) {
///         gizmos.solid_box(Vec3::ZERO, Vec3::splat(0.5), 0xD08040);
///         gizmos.arrow(Vec3::ZERO, Vec3::X * 2.0, 0xFFFFFF);
///         gizmos.wire_sphere(Vec3::ZERO, self.range, 0xD08040);
///     }
/// }
/// ```
#[derive(Debug)]
#[doc(alias = "FPrimitiveDrawInterface", alias = "DrawDebugBox")]
pub struct Gizmos {
    pub(crate) shapes: Vec<Gizmo>,
    /// How often the default body of the hook has run.
    pub(crate) default_calls: usize,
}

/// One shape, with its colour.
#[derive(Clone, Debug)]
#[cfg_attr(not(feature = "ui"), expect(dead_code))]
pub(crate) struct Gizmo {
    pub shape: GizmoShape,
    pub color: u32,
}

#[derive(Clone, Debug)]
#[cfg_attr(not(feature = "ui"), expect(dead_code))]
pub(crate) enum GizmoShape {
    Box {
        center: Vec3,
        half_size: Vec3,
        solid: bool,
    },
    Sphere {
        center: Vec3,
        radius: f32,
        solid: bool,
    },
    Line {
        from: Vec3,
        to: Vec3,
    },
    Arrow {
        from: Vec3,
        to: Vec3,
    },
    Label {
        at: Vec3,
        text: String,
    },
}

impl Gizmos {
    const MOST_SHAPES: usize = 1000;
    const MOST_LABEL_BYTES: usize = 200;

    /// A filled box, which reaches `half_size` from its `center` along each axis.
    pub fn solid_box(&mut self, center: Vec3, half_size: Vec3, color: u32) {
        self.add(
            [center, half_size],
            color,
            GizmoShape::Box {
                center,
                half_size,
                solid: true,
            },
        );
    }

    /// The edges of such a box. Use it for an area, as it hides nothing inside.
    pub fn wire_box(&mut self, center: Vec3, half_size: Vec3, color: u32) {
        self.add(
            [center, half_size],
            color,
            GizmoShape::Box {
                center,
                half_size,
                solid: false,
            },
        );
    }

    /// A filled sphere.
    pub fn solid_sphere(&mut self, center: Vec3, radius: f32, color: u32) {
        self.add(
            [center, Vec3::splat(radius)],
            color,
            GizmoShape::Sphere {
                center,
                radius,
                solid: true,
            },
        );
    }

    /// The outline of a sphere. Use it for a range, as it hides nothing inside.
    pub fn wire_sphere(&mut self, center: Vec3, radius: f32, color: u32) {
        self.add(
            [center, Vec3::splat(radius)],
            color,
            GizmoShape::Sphere {
                center,
                radius,
                solid: false,
            },
        );
    }

    /// A straight line.
    pub fn line(&mut self, from: Vec3, to: Vec3, color: u32) {
        self.add([from, to], color, GizmoShape::Line { from, to });
    }

    /// A line with a tip at `to`.
    pub fn arrow(&mut self, from: Vec3, to: Vec3, color: u32) {
        self.add([from, to], color, GizmoShape::Arrow { from, to });
    }

    /// A text that faces the camera. Only its first 200 bytes are shown.
    pub fn label(&mut self, at: Vec3, text: impl Into<String>, color: u32) {
        let mut text: String = text.into();
        text.truncate(text.floor_char_boundary(Self::MOST_LABEL_BYTES));
        self.add([at; 2], color, GizmoShape::Label { at, text });
    }

    fn add(&mut self, numbers: [Vec3; 2], color: u32, shape: GizmoShape) {
        if numbers.iter().all(|it| it.is_finite()) && self.shapes.len() < Self::MOST_SHAPES {
            let color = color & 0xFF_FFFF;
            self.shapes.push(Gizmo { shape, color });
        }
    }
}
