//! The whole interface, painting into an emulated screen.

use std::sync::Arc;

use ratatui::layout::{Position, Size};
use undermaze::content::Content;
use undermaze::protocol::Setup;
use undermaze::rng::{Seed, Stage};
use undermaze::store::{Run, Saves};
use undermaze::tools::{Origin, Specimen};
use undermaze::ui::{App, Colours, Config, Gesture, Key, Opening, Painter, Stimulus};

use super::{Home, frozen};

pub struct Headless {
    pub app: App,
    pub home: Home,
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
        open: impl FnOnce(&Saves, &Arc<Content>) -> Opening,
    ) -> Self {
        let home = Home::new();
        let saves = Saves::new(home.path("saves"));
        let config = Config::load(&home.write("config.ron", config)).unwrap();
        let app = App::new(open(&saves, &content), content, saves, config, Colours::Full);
        let terminal = vt100::Parser::default();
        let mut headless = Self {
            app,
            home,
            painter: Painter::default(),
            size: Size::ZERO,
            terminal,
            written: Vec::new(),
        };
        headless.resize(80, 24);
        headless.settle();
        headless
    }

    pub fn open(open: impl FnOnce(&Saves, &Arc<Content>) -> Opening) -> Self {
        Self::with("", frozen(), open)
    }

    pub fn playing(setup: Setup) -> Self {
        Self::open(|saves, content| {
            Opening::Play(saves.start(setup, content.clone()).unwrap().into())
        })
    }

    pub fn lab(source: &str, depth: u16) -> Self {
        Self::open(|_, content| {
            let origin = Origin::find(source, None, content).unwrap();
            Opening::Lab(
                Specimen::new(origin, Stage::down(depth), Seed(7), content.clone()).unwrap(),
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
            if ["Survey", "Writing", "Last moments"].iter().any(|sign| self.text().contains(sign)) {
                std::thread::sleep(pace);
            }
            self.app.tick();
            self.paint();
        }
    }

    /// Input with a frame after it, and no waiting.
    pub fn send(&mut self, stimulus: Stimulus) {
        self.app.handle(stimulus);
        self.paint();
    }

    /// Keys by name, with spaces between.
    pub fn press(&mut self, keys: &str) -> &mut Self {
        for name in keys.split(' ') {
            self.send(Stimulus::Key(name.parse().unwrap()));
            self.settle();
        }
        self
    }

    /// Types an answer to a prompt.
    pub fn answer(&mut self, text: &str) -> &mut Self {
        text.chars().for_each(|c| self.app.handle(Stimulus::Key(Key::Char(c))));
        self.press("Enter")
    }

    pub fn point(&mut self, gesture: Gesture, (x, y): (u16, u16)) {
        self.send(Stimulus::Pointer(gesture, Position::new(x, y)));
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
