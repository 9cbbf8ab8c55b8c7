//! The render thread's side: ratatui draws a [`Picture`].

use std::io::{self, IsTerminal};

use ratatui::crossterm::terminal::is_raw_mode_enabled;
use ratatui::prelude::*;
use ratatui::widgets::Clear;

use crate::picture::{COLUMNS, Picture, Tint};

const KEYS: &str = "WASD/arrows run  X stop  Space bomb  E medkit  P pause  : console  Q quit";

/// Holds the terminal, and gives it back when it is dropped. The render thread drops its resources
/// however the engine exits.
pub struct Screen(ratatui::DefaultTerminal);

impl Screen {
    pub fn open() -> io::Result<Self> {
        if !io::stdout().is_terminal() {
            return Err(io::Error::other(
                "the game needs a terminal; try --headless",
            ));
        }
        ratatui::try_init().map(Self)
    }

    /// `console` is laid over the bottom of the picture.
    pub fn draw(&mut self, picture: &Picture, console: &str) -> io::Result<()> {
        let text = compose(picture);
        let size = Size::new(COLUMNS as u16, text.height() as u16);
        let drawn = self.0.draw(|frame| {
            let all = frame.area();
            if all.width < size.width || all.height < size.height {
                return frame.render_widget(format!("Enlarge the terminal to {size}"), all);
            }
            let area = all.centered(size.width.into(), size.height.into());
            frame.render_widget(text, area);
            let height = Constraint::Length(console.lines().count() as u16);
            let [_, bottom] = all.layout(&Layout::vertical([Constraint::Fill(1), height]));
            frame.render_widget(Clear, bottom);
            let hidden = console.lines().count().saturating_sub(bottom.height.into());
            frame.render_widget(Text::from_iter(console.lines().skip(hidden)), bottom);
        });
        drawn.map(drop)
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        // After a panic, ratatui's hook has done it, and a second time would hide the message.
        if is_raw_mode_enabled().unwrap_or(true) {
            _ = ratatui::try_restore();
        }
    }
}

fn compose(picture: &Picture) -> Text<'_> {
    let (left, lost) = picture.health;
    let mut text = Text::from(Line::from(vec![
        "♥".repeat(left.min(20)).fg(colour(Tint::Red)),
        "♥".repeat(lost.min(20)).fg(colour(Tint::Stone)),
        format!("  {}", picture.status).into(),
    ]));
    for row in &picture.rows {
        let spans = row
            .iter()
            .map(|&(glyph, tint)| glyph.to_string().fg(colour(tint)).bold());
        text.push_line(Line::from_iter(spans));
    }
    text.push_line(Line::from(picture.news.as_str()).bold().centered());
    text.push_line(Line::from(KEYS).fg(Color::Indexed(245)).centered());
    text
}

fn colour(tint: Tint) -> Color {
    Color::Indexed(match tint {
        Tint::Stone => 60,
        Tint::Orange => 208,
        Tint::Yellow => 220,
        Tint::Magenta => 207,
        Tint::Green => 77,
        Tint::Red => 203,
        Tint::Cyan => 51,
        Tint::White => 231,
    })
}
