//! The default mode: keys in, pictures out, and a console on the screen.

use std::io;
use std::sync::mpsc::Receiver;
use std::time::Duration;

use lifecycle_core::{EngineMode, prelude::*};
use ratatui::crossterm::event::{self, KeyCode, KeyModifiers};

use crate::picture::Picture;
use crate::player::{Order, Player};
use crate::screen::Screen;

#[derive(Default)]
pub struct Terminal {
    /// The line that is being typed, while the console is open.
    typed: Option<String>,
    /// What the last line answered.
    answer: String,
    /// The log would tear the picture, so it waits here until the terminal is given back.
    log: Option<Receiver<String>>,
}

impl EngineMode for Terminal {
    const CONSOLE_INPUT: bool = false;

    fn start(&mut self, engine: &mut Engine) -> Result<(), BootError> {
        engine.start_game()?;
        let screen = Screen::open().map_err(BootError::new)?;
        engine.render(|render| _ = render.insert_resource(screen));
        self.log = Some(engine.capture_log());
        Ok(())
    }

    fn tick(&mut self, engine: &mut Engine, dt: f32) {
        if let Err(error) = self.read_keys(engine) {
            tracing::error!("the keyboard is gone: {error}");
            engine.request_exit_with(1);
        }
        // The game waits while the console is open.
        let console = match &self.typed {
            Some(typed) => format!("{}\n:{typed}▏", self.answer),
            None => {
                engine.tick_worlds(dt);
                String::new()
            }
        };
        let picture = Picture::of(engine.world());
        engine.render(move |render| {
            if let Some(screen) = render.resource_mut::<Screen>() {
                // A terminal that is gone ends the game by its signal, or in `read_keys`.
                _ = screen.draw(&picture, &console);
            }
        });
    }

    fn exit(&mut self, engine: &mut Engine) {
        engine.render(|render| drop(render.remove_resource::<Screen>()));
        engine.render_fence().wait();
        for entry in self.log.take().iter().flat_map(Receiver::try_iter) {
            eprintln!("{entry}");
        }
    }
}

impl Terminal {
    fn read_keys(&mut self, engine: &mut Engine) -> io::Result<()> {
        while event::poll(Duration::ZERO)? {
            let Some(key) = event::read()?.as_key_press_event() else {
                continue;
            };
            // In raw mode Ctrl-C is a key, and no signal.
            if key.code.is_char('c') && key.modifiers.contains(KeyModifiers::CONTROL) {
                engine.request_exit();
            }
            match (&mut self.typed, key.code) {
                (None, KeyCode::Char(':')) => self.typed = Some(String::new()),
                (None, code) => play(engine.world_mut(), code),
                (Some(typed), KeyCode::Char(letter)) => typed.push(letter),
                (Some(typed), KeyCode::Backspace) => _ = typed.pop(),
                (Some(typed), KeyCode::Enter) if !typed.is_empty() => {
                    self.answer = engine.exec(typed).unwrap_or_else(|error| error.to_string());
                    typed.clear();
                }
                (Some(_), KeyCode::Enter | KeyCode::Esc) => self.typed = None,
                (Some(_), _) => {}
            }
        }
        Ok(())
    }
}

fn play(world: &mut World, key: KeyCode) {
    let order = match (key, key.as_char().map(|letter| letter.to_ascii_lowercase())) {
        (_, Some('q')) => return world.request_exit(),
        (_, Some('p')) => return world.set_paused(!world.is_paused()),
        _ if world.is_paused() => return,
        (KeyCode::Up, _) | (_, Some('w')) => Order::Run(Vec3::NEG_Y),
        (KeyCode::Left, _) | (_, Some('a')) => Order::Run(Vec3::NEG_X),
        (KeyCode::Down, _) | (_, Some('s')) => Order::Run(Vec3::Y),
        (KeyCode::Right, _) | (_, Some('d')) => Order::Run(Vec3::X),
        (_, Some('x')) => Order::Run(Vec3::ZERO),
        (_, Some(' ')) => Order::Bomb,
        (_, Some('e')) => Order::Heal,
        _ => return,
    };
    world.for_each::<Player>(|hero, ctx| hero.obey(ctx, order));
}
