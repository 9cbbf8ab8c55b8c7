//! Has actors draw their shapes, and numbers each list of shapes so that it is sent once.

use std::any::TypeId;
use std::collections::HashMap;
use std::panic::{AssertUnwindSafe, catch_unwind};

use glam::Vec3;
use rustc_hash::FxHashSet;
use serde::Serialize;

use crate::reflect::value::encode;
use crate::stage::{Core, Gizmo, GizmoShape, Gizmos, panic_message};
use crate::storage::Slot;

/// The shapes of one or more actors.
#[derive(Serialize)]
pub(in crate::remote) struct Drawing {
    id: u32,
    shapes: Vec<Shape>,
}

#[derive(Serialize)]
#[serde(
    tag = "kind",
    rename_all = "snake_case",
    rename_all_fields = "camelCase"
)]
enum Shape {
    Box {
        color: u32,
        center: Vec3,
        half_size: Vec3,
        solid: bool,
    },
    Sphere {
        color: u32,
        center: Vec3,
        radius: f32,
        solid: bool,
    },
    Line {
        color: u32,
        from: Vec3,
        to: Vec3,
    },
    Arrow {
        color: u32,
        from: Vec3,
        to: Vec3,
    },
    Label {
        color: u32,
        at: Vec3,
        text: String,
    },
}

impl From<Gizmo> for Shape {
    fn from(Gizmo { shape, color }: Gizmo) -> Self {
        match shape {
            GizmoShape::Box {
                center,
                half_size,
                solid,
            } => Self::Box {
                color,
                center,
                half_size,
                solid,
            },
            GizmoShape::Sphere {
                center,
                radius,
                solid,
            } => Self::Sphere {
                color,
                center,
                radius,
                solid,
            },
            GizmoShape::Line { from, to } => Self::Line { color, from, to },
            GizmoShape::Arrow { from, to } => Self::Arrow { color, from, to },
            GizmoShape::Label { at, text } => Self::Label { color, at, text },
        }
    }
}

/// The drawings that one client has been sent.
#[derive(Default)]
pub(super) struct Drawings {
    /// By their shapes as bytes.
    numbers: HashMap<Vec<u8>, u32>,
    bytes_kept: usize,
    /// The classes whose hook is the default one, or has panicked.
    silent: FxHashSet<TypeId>,
    /// Kept for their memory.
    gizmos: Vec<Gizmo>,
    shapes: Vec<Shape>,
    bytes: Vec<u8>,
}

impl Drawings {
    /// Whether so many have piled up, as shapes that change make them, that it is time to start anew.
    pub fn is_cluttered(&self, actors: usize) -> bool {
        self.numbers.len() > 2 * actors + 10_000 || self.bytes_kept > 1024 * actors + (16 << 20)
    }

    /// Whether no actor of this one's class draws anything, other than by an added component.
    pub fn is_class_silent(&self, core: &Core, slot: Slot) -> bool {
        let mut declared = core.state.actors.parts(slot).filter(|it| !it.0.is_added());
        declared.all(|(_, class)| self.silent.contains(&class.id()))
    }

    /// The number of what an actor draws now, if anything. A new drawing is added to `new`.
    pub fn draw(&mut self, core: &Core, slot: Slot, new: &mut Vec<Drawing>) -> Option<u32> {
        let mut gizmos = Gizmos {
            shapes: std::mem::take(&mut self.gizmos),
            default_calls: 0,
        };
        for (part, class) in core.state.actors.parts(slot) {
            let Some(value) = core
                .part(slot, part)
                .ok()
                .filter(|_| !self.silent.contains(&class.id()))
            else {
                continue;
            };
            let drawn = gizmos.shapes.len();
            gizmos.default_calls = 0;
            if let Err(payload) = catch_unwind(AssertUnwindSafe(|| value.run_draw(&mut gizmos))) {
                let message = panic_message(payload);
                tracing::error!(
                    "`{}` panicked in draw_gizmos, and is no longer drawn: {message}",
                    class.name()
                );
                self.silent.insert(class.id());
            } else if gizmos.default_calls > 0 && gizmos.shapes.len() == drawn {
                self.silent.insert(class.id());
            }
        }
        self.shapes.clear();
        self.shapes.extend(gizmos.shapes.drain(..).map(Shape::from));
        self.gizmos = gizmos.shapes;
        if self.shapes.is_empty() {
            return None;
        }
        self.bytes.clear();
        encode(&self.shapes, &mut self.bytes);
        if let Some(&id) = self.numbers.get(&self.bytes) {
            return Some(id);
        }
        let id = self.numbers.len() as u32;
        self.bytes_kept += self.bytes.len();
        self.numbers.insert(self.bytes.clone(), id);
        let shapes = std::mem::take(&mut self.shapes);
        new.push(Drawing { id, shapes });
        Some(id)
    }
}
