//! What there is to see, as plain data that can go to the render thread.

use std::collections::BTreeMap;
use std::time::Duration;

use lifecycle_core::{Gizmos, prelude::*};
use serde::{Deserialize, Serialize};

use crate::floor::{SIZE, cells};
use crate::player::{Player, has_won};
use crate::score::Score;

/// A colour. Where sprites overlap, the later colour is on top.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Tint {
    #[default]
    Stone,
    Orange,
    Yellow,
    Magenta,
    Green,
    Red,
    Cyan,
    White,
}

impl Tint {
    pub fn rgb(self) -> u32 {
        match self {
            Self::Stone => 0x76_7E_8C,
            Self::Orange => 0xE0_86_3C,
            Self::Yellow => 0xE8_C8_4A,
            Self::Magenta => 0xC8_64_D2,
            Self::Green => 0x62_C0_68,
            Self::Red => 0xE0_56_56,
            Self::Cyan => 0x56_C8_DC,
            Self::White => 0xF0_F0_F0,
        }
    }
}

/// The middle of the cell that an actor stands in, in the actor's space, and half of its size.
pub const CELL: Vec3 = Vec3::splat(0.5);

/// How its actor looks.
#[derive(Component, Default)]
pub struct Sprite {
    /// One or two characters.
    #[property]
    glyph: String,
    #[property]
    tint: Tint,
    /// The game time until which it is white.
    #[property(category = "In play", read_only)]
    flash_ends: Duration,
}

impl ComponentHooks for Sprite {
    /// In the editor's page, what fills its cell is a block, and the rest are balls.
    fn draw_gizmos(&self, gizmos: &mut Gizmos) {
        let color = self.tint.rgb();
        match self.glyph.chars().count() {
            1 => gizmos.solid_sphere(CELL, 0.4, color),
            _ => gizmos.solid_box(CELL, CELL, color),
        }
    }
}

impl Sprite {
    pub fn new(glyph: &str, tint: Tint) -> Self {
        Self {
            glyph: glyph.into(),
            tint,
            flash_ends: Duration::ZERO,
        }
    }

    pub fn flash(&mut self, ctx: &mut ComponentContext<Self>) {
        self.flash_ends = ctx.time() + Duration::from_millis(100);
    }
}

pub const COLUMNS: usize = SIZE.x as usize * 2;

pub struct Picture {
    pub rows: Vec<[(char, Tint); COLUMNS]>,
    /// The hero's health that is left, and lost.
    pub health: (usize, usize),
    pub status: String,
    pub news: String,
}

impl Picture {
    pub fn of(stage: &Stage) -> Self {
        let mut picture = Self {
            rows: vec![[(' ', Tint::Stone); COLUMNS]; SIZE.y as usize],
            health: (0, 0),
            status: String::new(),
            news: String::new(),
        };
        for (actor, sprite) in stage.iter_components::<Sprite>() {
            if let Ok(area) = stage.transform_of(actor) {
                picture.paint(sprite, area, stage.time());
            }
        }
        if let Ok(score) = stage.subsystem::<Score>() {
            let Score {
                points,
                kills,
                deaths,
                story,
            } = score;
            picture.status = format!("score {points}  kills {kills}  deaths {deaths}");
            picture
                .news
                .extend(story.last().map(|(_, news)| news.as_str()));
        }
        for (_, hero) in stage.iter::<Player>() {
            picture.health = (hero.health.left() as usize, hero.health.lost as usize);
            let mut counts = BTreeMap::<&str, u32>::new();
            for item in hero.inventory.iter().flat_map(|&item| stage.object(item)) {
                *counts.entry(&item.name).or_default() += 1;
            }
            picture.status.extend(
                counts
                    .iter()
                    .map(|(name, count)| format!("  {name}×{count}")),
            );
        }
        if has_won(stage) {
            picture.news = "The crown is yours. You win!".into();
        } else if stage.is_paused() {
            picture.news = "Paused".into();
        }
        picture
    }

    fn paint(&mut self, sprite: &Sprite, area: Transform, now: Duration) {
        let tint = if now < sprite.flash_ends {
            Tint::White
        } else {
            sprite.tint
        };
        // Columns are half a cell wide, which makes sideways motion smoother.
        let nudge = f32::from(area.translation.x > area.translation.x.round()) as usize;
        for cell in cells(area).filter(|cell| cell.min_element() >= 0) {
            let row = self.rows.get_mut(cell.y as usize).into_iter().flatten();
            for (spot, glyph) in row
                .skip(cell.x as usize * 2 + nudge)
                .zip(sprite.glyph.chars())
            {
                if tint >= spot.1 {
                    *spot = (glyph, tint);
                }
            }
        }
    }
}

/// Draws the map as text.
#[console_command]
fn look(stage: &mut Stage) -> String {
    let rows = Picture::of(stage).rows.into_iter();
    let lines: Vec<String> = rows
        .map(|row| row.iter().map(|spot| spot.0).collect())
        .collect();
    lines.join("\n")
}
