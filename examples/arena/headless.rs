//! `--headless`: the bot plays as fast as it can, and the story is printed.

use lifecycle_core::{EngineMode, prelude::*};

use crate::bot::BOT;
use crate::picture::Picture;
use crate::player::has_won;
use crate::score::Score;

#[derive(Default)]
pub struct Headless;

impl EngineMode for Headless {
    const RENDERS: bool = false;
    const FLAG_HELP: Option<&str> = Some("Let a bot play until it wins, and print a summary");

    fn start(&mut self, engine: &mut Engine) -> Result<(), BootError> {
        engine.set_max_fps(0);
        engine.set_cvar(&BOT, true);
        Ok(engine.start_game()?)
    }

    fn tick(&mut self, engine: &mut Engine, dt: f32) {
        engine.tick_worlds(dt);
        if has_won(engine.world()) {
            engine.request_exit();
        }
    }

    fn exit(&mut self, engine: &mut Engine) {
        let faults = engine.world_mut().take_faults().len();
        let world = engine.world();
        for (second, news) in world
            .subsystem::<Score>()
            .iter()
            .flat_map(|score| &score.story)
        {
            println!("{second:6.1}  {news}");
        }
        println!("{}", Picture::of(world).status);
        println!("{} frames, {faults} faults", world.frame());
        engine.request_exit_with(u8::from(faults > 0));
    }
}
