//! The grid under the actors: what is solid, and the way round it.

use std::collections::{HashMap, VecDeque};

use lifecycle_core::glam::IVec2;
use lifecycle_core::prelude::*;

use crate::picture::{Sprite, Tint};

/// The cells that fit a terminal of 80 by 24, at two columns to a cell. Y grows downwards.
pub const SIZE: IVec2 = IVec2::new(39, 21);
pub const STEPS: [IVec2; 4] = [IVec2::X, IVec2::NEG_X, IVec2::Y, IVec2::NEG_Y];

pub fn cell(at: Vec3) -> IVec2 {
    at.truncate().round().as_ivec2()
}

pub fn centre(cell: IVec2) -> Vec3 {
    cell.as_vec2().extend(0.0)
}

/// The cells that an actor covers: its scale is its size, from its top left corner.
pub fn cells(area: Transform) -> impl Iterator<Item = IVec2> {
    let (corner, size) = (cell(area.translation), cell(area.scale).min(SIZE));
    (0..size.y).flat_map(move |y| (0..size.x).map(move |x| corner.saturating_add((x, y).into())))
}

/// Knows where the walls are. Each map gets a new one.
#[derive(Subsystem, Default)]
pub struct Floor {
    /// How many walls cover each cell. It is no property, as each wall adds itself again after a load.
    walls: HashMap<IVec2, i32>,
}

impl SubsystemHooks for Floor {}

impl Floor {
    pub fn is_free(&self, cell: IVec2) -> bool {
        let inside = cell.cmpge(IVec2::ZERO).all() && cell.cmplt(SIZE).all();
        inside && self.walls.get(&cell).is_none_or(|&walls| walls == 0)
    }

    pub fn in_sight(&self, from: Vec3, to: Vec3) -> bool {
        let steps = (from.distance(to) * 3.0).ceil();
        (1..=steps as u32).all(|step| self.is_free(cell(from.lerp(to, step as f32 / steps))))
    }

    /// The direction of the shortest walk, or zero if there is none.
    pub fn way(&self, from: Vec3, to: Vec3) -> Vec3 {
        if self.in_sight(from, to) {
            return (to - from).normalize_or_zero();
        }
        let mut seen = [[false; SIZE.x as usize]; SIZE.y as usize];
        let mut open = VecDeque::from([cell(to)]);
        while let Some(near) = open.pop_front() {
            for next in STEPS.map(|step| near.saturating_add(step)) {
                if next == cell(from) {
                    return (centre(near) - from).normalize_or_zero();
                }
                if self.is_free(next) && !seen[next.y as usize][next.x as usize] {
                    seen[next.y as usize][next.x as usize] = true;
                    open.push_back(next);
                }
            }
        }
        Vec3::ZERO
    }
}

/// Stops walkers and shots, over as many cells as its scale says.
#[derive(Actor)]
pub struct Wall {
    #[component]
    #[init(Sprite::new("██", Tint::Stone))]
    sprite: Sprite,
}

impl ActorHooks for Wall {
    fn begin_play(&mut self, ctx: &mut ActorContext<Self>) {
        cover(ctx, 1);
    }

    fn end_play(&mut self, ctx: &mut ActorContext<Self>, _: EndPlayReason) {
        cover(ctx, -1);
    }
}

fn cover(ctx: &mut AnyContext, change: i32) {
    let area = ctx.transform();
    if let Ok(floor) = ctx.subsystem_mut::<Floor>() {
        cells(area).for_each(|cell| *floor.walls.entry(cell).or_default() += change);
    }
}
