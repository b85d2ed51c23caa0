//! Runs the whole interface without a terminal, painting into an emulated screen that tests can read.

use std::sync::Arc;
use std::time::{Duration, Instant};

use ratatui::layout::{Position, Size};
use undermaze::content::Content;
use undermaze::floor::Stage;
use undermaze::lab::{FloorSpec, Origin};
use undermaze::protocol::Setup;
use undermaze::store::{Run, Saves};
use undermaze::support::rng::Seed;
use undermaze::ui::{App, Colours, Config, FirstScreen, Gesture, Key, Painter, TerminalInput};

use super::{Home, frozen};

/// The time between two keys of a player who looks at the screen before each.
const THOUGHT: Duration = Duration::from_secs(1);

/// The interface with a scratch folder for its saves, an emulated terminal and a clock that tests control.
pub struct Headless {
    pub app: App,
    pub home: Home,
    now: Instant,
    painter: Painter,
    size: Size,
    terminal: vt100::Parser,
    /// Every byte that has been painted.
    pub written: Vec<u8>,
}

impl Headless {
    pub fn with(
        config: &str,
        content: Arc<Content>,
        open: impl FnOnce(&Saves, &Arc<Content>) -> FirstScreen,
    ) -> Self {
        Self::in_home(Home::new(), config, content, open)
    }

    pub fn in_home(
        home: Home,
        config: &str,
        content: Arc<Content>,
        open: impl FnOnce(&Saves, &Arc<Content>) -> FirstScreen,
    ) -> Self {
        let saves = Saves::new(home.path("saves"));
        let config = Config::load(&home.write("config.ron", config)).unwrap();
        let app = App::new(open(&saves, &content), content, saves, config, Colours::Full);
        let terminal = vt100::Parser::default();
        let mut headless = Self {
            app,
            home,
            now: Instant::now(),
            painter: Painter::default(),
            size: Size::ZERO,
            terminal,
            written: Vec::new(),
        };
        headless.resize(80, 24);
        headless.settle();
        headless
    }

    pub fn open(open: impl FnOnce(&Saves, &Arc<Content>) -> FirstScreen) -> Self {
        Self::with("", frozen(), open)
    }

    pub fn playing(setup: Setup) -> Self {
        Self::open(|saves, content| {
            FirstScreen::Play(saves.start(setup, content.clone()).unwrap().into())
        })
    }

    /// The dungeon of `Home::with_mod`.
    pub fn in_mod(dungeon: &str, monsters: u8, files: &[(&str, &str)]) -> Self {
        Self::with("", Home::new().with_mod(dungeon, monsters, files), |saves, content| {
            FirstScreen::Play(saves.start(super::setup("t", 1), content.clone()).unwrap().into())
        })
    }

    pub fn turn(&self) -> u32 {
        self.run().game().turn()
    }

    pub fn lab(source: &str, depth: u16) -> Self {
        Self::lab_with(frozen(), source, depth)
    }

    pub fn lab_with(content: Arc<Content>, source: &str, depth: u16) -> Self {
        Self::with("", content, |_, content| {
            let origin = Origin::find(source, None, content).unwrap();
            FirstScreen::Lab(
                FloorSpec::new(origin, Stage::down(depth), Seed(7), content.clone())
                    .unwrap()
                    .into(),
            )
        })
    }

    pub fn run(&self) -> &Run {
        self.app.run().unwrap()
    }

    pub fn resize(&mut self, width: u16, height: u16) {
        self.size = Size::new(width, height);
        let at_least = |length: u16| length.max(2).try_into().unwrap();
        self.terminal = vt100::Parser::new(at_least(height), at_least(width), 0);
        self.painter = Painter::default();
        self.paint();
    }

    pub fn paint(&mut self) {
        let bytes = self.painter.paint(&mut self.app, self.size);
        self.terminal.process(bytes);
        self.written.extend(bytes);
    }

    /// Lets animations, trips and background work run out.
    pub fn settle(&mut self) {
        for _ in 0..3000 {
            let Some(pace) = self.app.pace().filter(|pace| pace.as_millis() < 100) else { break };
            let text = self.text();
            if [
                "Survey",
                "Writing",
                "Running",
                "Comparing",
                "Bots are",
                "Solving",
                "Reading your",
                "Last moments",
            ]
            .iter()
            .any(|sign| text.contains(sign))
            {
                std::thread::sleep(pace);
            }
            self.app.tick();
            self.paint();
        }
    }

    /// Input with a frame after it, and no waiting.
    pub fn send(&mut self, input: TerminalInput) {
        self.send_after(THOUGHT, input);
    }

    pub fn send_after(&mut self, gap: Duration, input: TerminalInput) {
        if self.app.idle_timeout().is_some_and(|patience| patience <= gap && gap < THOUGHT) {
            self.app.on_idle();
        }
        self.now += gap;
        self.app.handle(input, self.now);
        self.paint();
    }

    /// A key with no frame after it.
    pub fn type_ahead(&mut self, key: char) {
        self.now += THOUGHT;
        self.app.handle(TerminalInput::Key(key.into()), self.now);
    }

    /// A key that goes down, and then repeats as a keyboard's does.
    pub fn hold(&mut self, key: Key, repeats: usize, every: Duration) -> &mut Self {
        self.send(TerminalInput::Key(key));
        for repeat in 0..repeats {
            let gap = if repeat == 0 { Duration::from_millis(400) } else { every };
            self.send_after(gap, TerminalInput::Key(key));
        }
        self.settle();
        self
    }

    /// Keys by name, with spaces between.
    pub fn press(&mut self, keys: &str) -> &mut Self {
        for name in keys.split(' ') {
            self.send(TerminalInput::Key(name.parse().unwrap()));
            self.settle();
        }
        self
    }

    /// Types an answer to a prompt.
    pub fn answer(&mut self, text: &str) -> &mut Self {
        text.chars().for_each(|c| self.type_ahead(c));
        self.press("Enter")
    }

    pub fn point(&mut self, gesture: Gesture, (x, y): (u16, u16)) {
        self.send(TerminalInput::Pointer(gesture, Position::new(x, y)));
        self.settle();
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.terminal.screen()
    }

    pub fn text(&self) -> String {
        let width = self.size.width.max(2);
        self.screen().rows(0, width).map(|row| row.trim_end().to_owned() + "\n").collect()
    }

    /// The column and row at which some text begins.
    pub fn find(&self, wanted: &str) -> (u16, u16) {
        let text = self.text();
        let place = text
            .lines()
            .zip(0..)
            .find_map(|(line, y)| Some((line[..line.find(wanted)?].chars().count() as u16, y)));
        place.unwrap_or_else(|| panic!("`{wanted}` is not on the screen:\n{text}"))
    }

    #[track_caller]
    pub fn shows(&mut self, wanted: &str) -> &mut Self {
        self.find(wanted);
        self
    }
}
