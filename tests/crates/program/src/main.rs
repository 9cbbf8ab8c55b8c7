//! A whole program that prints each step of its life, and goes wrong where it is told to.

use std::process::ExitCode;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use lifecycle_core::clap::arg;
use lifecycle_core::prelude::*;
use lifecycle_core::{EngineMode, Hitch, PreExit};

/// Whether the variable `SCRIPT` holds `word`.
fn told(word: &str) -> bool {
    std::env::var("SCRIPT").is_ok_and(|script| script.split(' ').any(|it| it == word))
}

fn step(name: &str) {
    println!("{name}");
    assert!(!told(&format!("panic:{name}")), "told to panic in {name}");
    while told(&format!("block:{name}")) {
        std::thread::park();
    }
}

static RELEASED: AtomicBool = AtomicBool::new(false);

/// The host's log, which releases the hero once it has reported a hang in its tick.
struct HostLog;

impl std::io::Write for HostLog {
    fn write(&mut self, bytes: &[u8]) -> std::io::Result<usize> {
        let line = String::from_utf8_lossy(bytes);
        eprint!("host: {line}");
        RELEASED.fetch_or(
            line.contains("hang: ") && line.contains("`Hero`"),
            Ordering::Relaxed,
        );
        Ok(bytes.len())
    }

    fn flush(&mut self) -> std::io::Result<()> {
        Ok(())
    }
}

#[derive(Module, Default)]
#[module(phase = PreDefault)]
struct Window;

/// Lives on the render thread.
struct Surface;

impl Drop for Surface {
    fn drop(&mut self) {
        step("-Surface");
    }
}

impl ModuleHooks for Window {
    fn startup(&mut self, boot: &mut Boot) -> Result<(), BootError> {
        step("+Window");
        tracing::info!("the window is open");
        boot.render(|render| _ = render.insert_resource(Surface))?;
        Ok(())
    }

    fn shutdown(&mut self, _: &mut Boot) {
        step("-Window");
    }
}

#[derive(Module, Default)]
struct Audio;

impl ModuleHooks for Audio {
    fn startup(&mut self, _: &mut Boot) -> Result<(), BootError> {
        step("+Audio");
        if told("fail") {
            return Err(BootError::new("no device"));
        }
        Ok(())
    }

    fn shutdown(&mut self, _: &mut Boot) {
        step("-Audio");
    }
}

#[derive(Actor, Default)]
struct Hero {
    has_ticked: bool,
}

impl ActorHooks for Hero {
    fn tick(&mut self, ctx: &mut ActorContext<Self>, _: f32) {
        // A frame is reported once, on a busy machine perhaps before this runs. The next tries again.
        let start = Instant::now();
        while told("hang") && !RELEASED.load(Ordering::Relaxed) && start.elapsed().as_secs() < 1 {
            std::thread::sleep(Duration::from_millis(1));
        }
        if std::mem::replace(&mut self.has_ticked, true) {
            return;
        }
        step("tick");
        if told("panic:render") {
            ctx.render(|_| panic!("device lost"));
        }
        if told("code") {
            ctx.request_exit_with(7);
        }
    }

    fn end_play(&mut self, _: &mut ActorContext<Self>, reason: EndPlayReason) {
        step(&format!("{reason:?}"));
    }
}

#[on_phase(EndOfEngineInit)]
fn spawn_the_hero(boot: &mut Boot) -> Result<(), BootError> {
    if let Some(word) = boot.matches()?.get_one::<String>("say") {
        step(word);
    }
    boot.world_mut()?.spawn(Hero::builder());
    Ok(())
}

/// A mode that has the terminal to itself.
#[derive(Default)]
struct FullScreen;

impl EngineMode for FullScreen {
    const CONSOLE_INPUT: bool = false;
    const FLAG_HELP: Option<&str> = Some("Fill the terminal");

    fn start(&mut self, engine: &mut Engine) -> Result<(), BootError> {
        let log = engine.capture_log();
        tracing::warn!("captured");
        for entry in log {
            step(entry.split_once(' ').map_or("", |(_, rest)| rest.trim()));
            drop(engine.capture_log());
        }
        tracing::warn!("released");
        Ok(())
    }

    fn exit(&mut self, _: &mut Engine) {
        step(&std::io::read_to_string(std::io::stdin()).unwrap());
    }
}

fn main() -> ExitCode {
    if told("log") {
        tracing_subscriber::fmt().with_writer(|| HostLog).init();
    }
    let builder = Engine::builder("my-game")
        .about("A program to test.")
        .arg(arg!(--say <WORD> "A word to print"))
        .mode::<FullScreen>("full-screen")
        .observe(|_: &PreExit, _| step("PreExit"))
        .observe(|hitch: &Hitch, engine| {
            if let (true, Some((class, hook))) = (hitch.is_hang, hitch.class.zip(hitch.hook))
                && told("hang")
                && !engine.is_exit_requested()
            {
                step(&format!("hang({:?},{class},{hook:?})", hitch.step));
                engine.request_exit();
            }
        })
        .commandlet("check", "Fails if given an argument", |_, args| {
            args.first()
                .map_or(Ok(()), |arg| Err(format!("{arg} is wrong").into()))
        });
    if !told("embedded") {
        return builder.run();
    }
    let mut engine = builder.args(["--max-fps", "100"]).boot().unwrap();
    while engine.tick() {}
    ExitCode::SUCCESS
}
