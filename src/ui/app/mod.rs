//! The whole interface as a stack of screens, which takes input and draws frames without touching a
//! terminal.

mod held_keys;
mod input;
mod loss_warnings;
mod requests;
mod run_driver;

use std::sync::Arc;
use std::time::Duration;

pub use input::TerminalInput;
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::Length;
use ratatui::layout::{Position, Rect, Size};

use super::animation::Animator;
use super::canvas::{Canvas, ClickTarget};
use super::lab::LabScreen;
use super::screen::{Context, Input, Screen};
use super::screens::{ReplayViewer, Title};
use super::{Colours, Config, Glyphs, Key, Settings};
use crate::content::Content;
use crate::lab::FloorSpec;
use crate::present::Ink;
use crate::store::{Opened, Playback, Run, RunId, Saves, SeedRange};
use run_driver::RunDriver;

/// In a window smaller than this, only a request to enlarge it is shown.
const SMALLEST: Size = Size::new(80, 24);

/// The screen that the interface starts on, with what that screen needs.
pub enum FirstScreen {
    Title,
    Play(Box<Run>),
    Resume(RunId, Opened),
    Lab(Box<FloorSpec>),
    Watch(Box<Playback>),
}

/// The state of the interface: the open screens, the topmost of which gets the input, and what they share.
pub struct App {
    context: Context,
    screens: Vec<Box<dyn Screen>>,
    /// How many screens are below the run's map in the stack, such as the lab that a floor is walked from.
    under_run: usize,
    /// The height of the stack while the "Leave?" question is on top, so that it is not opened twice.
    asking_at: Option<usize>,
    driver: RunDriver,
    /// The colours that the terminal seems to have, used when the setting is automatic.
    detected: Colours,
    /// What could be clicked in the last frame.
    click_targets: Vec<(Rect, ClickTarget)>,
    is_too_small: bool,
    /// Lines to print after the program has left the full screen.
    farewells: Vec<String>,
    /// A key that could get the hero killed, held back until it is clear that it was tapped and is not being
    /// held.
    doubtful: Option<Key>,
    /// The player has agreed to lose the run's unsaved turns.
    accepts_losing_turns: bool,
    /// The seeds whose floors the last frame showed. The saves have been told of these already.
    revealed: Vec<SeedRange>,
}

impl App {
    pub fn new(
        opening: FirstScreen,
        content: Arc<Content>,
        saves: Saves,
        config: Config,
        detected: Colours,
    ) -> Self {
        let context = Context {
            content,
            saves,
            config,
            run: None,
            animator: Animator::default(),
            camera: Default::default(),
        };
        let mut app = Self {
            context,
            screens: Vec::new(),
            under_run: 0,
            asking_at: None,
            driver: RunDriver::default(),
            detected,
            click_targets: Vec::new(),
            is_too_small: false,
            farewells: Vec::new(),
            doubtful: None,
            accepts_losing_turns: false,
            revealed: Vec::new(),
        };
        match opening {
            FirstScreen::Title => app.screens.push(Box::new(Title::new(&app.context))),
            FirstScreen::Play(run) => app.enter(*run),
            FirstScreen::Resume(id, opened) => {
                if matches!(opened, Opened::Shortened { .. }) {
                    app.screens.push(Box::new(Title::new(&app.context)));
                }
                app.enter_opened(id, opened);
            }
            FirstScreen::Lab(spec) => {
                let lab = LabScreen::new(*spec);
                let first = lab.opening();
                app.screens.push(Box::new(lab));
                app.carry_out(first);
            }
            FirstScreen::Watch(playback) => {
                app.screens.push(Box::new(ReplayViewer::new(*playback)))
            }
        }
        app
    }

    pub fn settings(&self) -> Settings {
        self.context.config.settings
    }

    pub fn colours(&self) -> Colours {
        match self.settings().colours {
            Colours::Auto => self.detected,
            chosen => chosen,
        }
    }

    pub fn run(&self) -> Option<&Run> {
        self.context.run.as_ref()
    }

    pub fn is_done(&self) -> bool {
        self.screens.is_empty()
    }

    /// Whether a danger has appeared that has not been drawn yet. Input is dropped until it has been.
    pub fn is_alarmed(&self) -> bool {
        self.driver.alarmed
    }

    /// Draws a frame, and gives the cursor's place in it.
    pub fn draw(&mut self, buffer: &mut Buffer) -> Option<Position> {
        let is_plain = self.colours() == Colours::Mono || self.settings().glyphs == Glyphs::Ascii;
        let mut canvas = Canvas::new(buffer, self.settings().theme, is_plain);
        canvas.has_sixteen_colours = self.colours() == Colours::Basic;
        let Rect { width, height, .. } = canvas.area();
        self.is_too_small = width < SMALLEST.width || height < SMALLEST.height;
        self.driver.alarmed = false;
        if self.is_too_small {
            let text = format!(
                "This window is too small: Undermaze needs 80x24, and it is {width}x{height}. Enlarge it to go on."
            );
            let lines = canvas.wrapped(&text, Ink::Text, width.min(46));
            canvas.lines(canvas.area().centered(Length(46), Length(lines.len() as u16)), &lines);
        } else {
            let lowest = self.screens.iter().rposition(|screen| !screen.is_overlay()).unwrap_or(0);
            for screen in &mut self.screens[lowest..] {
                // Only the top screen has the cursor and can be clicked.
                canvas.cursor = None;
                canvas.click_targets.clear();
                screen.draw(&mut canvas, &self.context);
            }
        }
        self.click_targets = canvas.click_targets;
        self.note_revealed();
        canvas.cursor
    }

    /// Records in the saves which seeds' floors are on screen, since a run on a floor seen beforehand is not
    /// ranked.
    fn note_revealed(&mut self) {
        let revealed: Vec<_> = self.screens.iter().flat_map(|screen| screen.reveals()).collect();
        for &seeds in revealed.iter().filter(|seeds| !self.revealed.contains(seeds)) {
            self.context.saves.note_revealed(seeds);
        }
        self.revealed = revealed;
    }

    /// A warning about any unsaved edits, such as a floor in the editor, that quitting now would lose.
    pub fn unsaved_edits(&self) -> Option<&'static str> {
        self.screens.iter().find_map(|screen| screen.unsaved())
    }

    /// How long to wait before calling [`Self::tick`], or `None` if nothing is moving.
    pub fn pace(&self) -> Option<Duration> {
        let speed = self.settings().animation;
        self.context
            .animator
            .pace(speed)
            .or(self.driver.pace(&self.context))
            .or_else(|| self.screens.last()?.pace())
    }

    /// Moves on by one frame: of an animation, or else of an automatic walk, or else of the top screen.
    pub fn tick(&mut self) {
        let speed = self.settings().animation;
        if self.context.animator.pace(speed).is_some() {
            self.context.animator.advance();
        } else if self.driver.pace(&self.context).is_some() {
            self.driver.advance(&mut self.context);
            self.show_ending_if_over();
        } else {
            self.tell(Input::Tick);
        }
    }

    /// Saves the run, and returns the lines to print after the program has left the full screen.
    pub fn close(mut self) -> Vec<String> {
        // Screens are still open only if a signal, or the terminal closing, has ended the program.
        self.farewells
            .extend(self.screens.iter().filter_map(|screen| screen.rescue(&self.context)));
        self.close_above(0);
        let Some(run) = &mut self.context.run else { return self.farewells };
        let saved = run.save();
        let is_at_risk = run.has_unsaved_turns() && !self.accepts_losing_turns;
        if is_at_risk && let Some(folder) = Saves::rescue(run) {
            self.farewells
                .push(format!("A copy is safe: `undermaze resume --saves {}`.", folder.display()));
        }
        self.farewells.extend(run.id().map(|id| match saved {
            Err(problem) if run.has_unsaved_turns() => {
                format!("The latest turns of run {id} were not saved: {problem}")
            }
            _ if run.is_over() => {
                format!("Run {id} is over. `undermaze runs {id}` shows its report.")
            }
            _ => format!("Run {id} is saved. `undermaze resume` carries on."),
        }));
        self.farewells
    }
}
