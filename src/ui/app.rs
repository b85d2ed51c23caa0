//! The stack of screens, and the only place where their requests are carried out.

use std::sync::Arc;
use std::time::{Duration, Instant};

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};

use super::animate::Animator;
use super::canvas::{Canvas, Spot, centred};
use super::hold::{self, Press};
use super::keys::Action;
use super::lab::Lab;
use super::pilot::Pilot;
use super::screen::{Context, Exit, Gesture, Input, Reply, Request, Screen};
use super::screens::{Epilogue, Menu, Outcome, Play, Title, Watch};
use super::{Colours, Config, Glyphs, Key, Settings, leaving};
use crate::content::Content;
use crate::present::{Ink, Tone};
use crate::problem::{Problem, Result};
use crate::protocol::{Command, Ending};
use crate::store::{Opened, Playback, Run, RunId, Saves};
use crate::study::Specimen;

const SMALLEST: Size = Size::new(80, 24);

/// How long the player must pause before a snapshot is taken.
const PAUSE: Duration = Duration::from_millis(350);

/// The first screen.
pub enum Opening {
    Title,
    Play(Box<Run>),
    Resume(RunId, Opened),
    Lab(Box<Specimen>),
    Watch(Box<Playback>),
}

/// Input as it comes from the terminal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stimulus {
    Key(Key),
    Paste(String),
    Pointer(Gesture, Position),
    Wheel(i32),
}

pub struct App {
    context: Context,
    screens: Vec<Box<dyn Screen>>,
    /// How many screens lie under the run's own.
    under_run: usize,
    /// How many screens there are while the question about leaving is on top.
    asking_at: Option<usize>,
    pilot: Pilot,
    detected: Colours,
    /// What could be clicked in the last frame.
    spots: Vec<(Rect, Spot)>,
    is_too_small: bool,
    farewells: Vec<String>,
    /// A key that could be fatal, while it is still unclear whether it is being held.
    doubtful: Option<Key>,
    /// The player has agreed to lose the run's unsaved turns.
    has_let_go: bool,
}

impl App {
    pub fn new(
        opening: Opening,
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
            pilot: Pilot::default(),
            detected,
            spots: Vec::new(),
            is_too_small: false,
            farewells: Vec::new(),
            doubtful: None,
            has_let_go: false,
        };
        match opening {
            Opening::Title => app.screens.push(Box::new(Title::new(&app.context))),
            Opening::Play(run) => app.enter(*run),
            Opening::Resume(id, opened) => {
                if matches!(opened, Opened::Shortened { .. }) {
                    app.screens.push(Box::new(Title::new(&app.context)));
                }
                app.take_up(id, opened);
            }
            Opening::Lab(specimen) => {
                let lab = Lab::new(*specimen);
                let first = lab.opening();
                app.screens.push(Box::new(lab));
                app.carry_out(first);
            }
            Opening::Watch(playback) => app.screens.push(Box::new(Watch::new(*playback))),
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

    /// Whether input is being dropped until the player has been shown the next frame.
    pub fn is_alarmed(&self) -> bool {
        self.pilot.alarmed
    }

    /// Draws a frame, and gives the cursor's place in it.
    pub fn draw(&mut self, buffer: &mut Buffer) -> Option<Position> {
        let is_plain = self.colours() == Colours::Mono || self.settings().glyphs == Glyphs::Ascii;
        let mut canvas = Canvas::new(buffer, self.settings().theme, is_plain);
        canvas.has_sixteen_colours = self.colours() == Colours::Basic;
        let Rect { width, height, .. } = canvas.area();
        self.is_too_small = width < SMALLEST.width || height < SMALLEST.height;
        self.pilot.alarmed = false;
        if self.is_too_small {
            let text = format!(
                "This window is too small: Undermaze needs 80x24, and it is {width}x{height}. Enlarge it to go on."
            );
            let lines = canvas.wrapped(&text, Ink::Text, width.min(46));
            canvas.lines(centred(canvas.area(), 46, lines.len() as u16), &lines);
        } else {
            let lowest = self.screens.iter().rposition(|screen| !screen.is_overlay()).unwrap_or(0);
            for screen in &mut self.screens[lowest..] {
                (canvas.cursor, canvas.spots) = (None, Vec::new());
                screen.draw(&mut canvas, &self.context);
            }
        }
        self.spots = canvas.spots;
        canvas.cursor
    }

    /// How long to wait before `tick`; with nothing moving, for ever.
    pub fn pace(&self) -> Option<Duration> {
        let speed = self.settings().animation;
        self.context
            .animator
            .pace(speed)
            .or(self.pilot.pace(speed))
            .or_else(|| self.screens.last()?.pace())
    }

    pub fn tick(&mut self) {
        let speed = self.settings().animation;
        if self.context.animator.pace(speed).is_some() {
            self.context.animator.advance();
        } else if self.pilot.pace(speed).is_some() {
            self.pilot.advance(&mut self.context);
            self.notice_ending();
        } else {
            self.tell(Input::Tick);
        }
    }

    /// How long after the last input `pause` is due, if it is.
    pub fn patience(&self) -> Option<Duration> {
        match self.doubtful {
            Some(_) => Some(hold::REPEAT),
            None => self.run().is_some_and(Run::wants_snapshot).then_some(PAUSE),
        }
    }

    /// No input has come for a while.
    pub fn pause(&mut self) {
        match (self.doubtful.take(), &mut self.context.run) {
            (Some(key), _) => self.obey(Stimulus::Key(key)),
            (None, Some(run)) => run.snapshot_soon(),
            (None, None) => {}
        }
    }

    /// Takes input that came at a given moment.
    pub fn handle(&mut self, stimulus: Stimulus, at: Instant) {
        let Stimulus::Key(mut key) = stimulus else { return self.obey(stimulus) };
        if !self.screens.last().is_some_and(|it| it.takes_text())
            && self.context.config.keys.action(key).is_none()
        {
            key = key.by_place();
        }
        let (press, earlier) = (self.pilot.hold.press(key, at), self.doubtful.take());
        let is_on_map = self.screens.len() == self.under_run + 1 && key != Key::Ctrl('c');
        let is_fatal =
            |run: &Run| run.view().mortal_danger(&Command::Wait, run.content()).is_some();
        match press {
            Press::Held if is_on_map => {}
            Press::Doubtful if is_on_map && self.run().is_some_and(is_fatal) => {
                self.doubtful = Some(key)
            }
            _ => earlier.into_iter().chain([key]).for_each(|key| self.obey(Stimulus::Key(key))),
        }
    }

    fn obey(&mut self, stimulus: Stimulus) {
        let spot_at =
            |at| self.spots.iter().rev().find(|(area, _)| area.contains(at)).map(|&(_, spot)| spot);
        let input = match stimulus {
            Stimulus::Key(key) => Input::Key(key),
            Stimulus::Paste(text) => Input::Paste(text),
            Stimulus::Wheel(notches) => Input::Wheel(notches),
            Stimulus::Pointer(gesture, at) => match spot_at(at) {
                Some(Spot::Key(key)) if gesture == Gesture::Click => Input::Key(key),
                Some(Spot::Row(row)) => Input::Pointer(gesture, at, Some(row)),
                _ => Input::Pointer(gesture, at, None),
            },
        };
        crash_if_asked(&input);
        let quits = matches!(input, Input::Key(key) if self.context.config.keys.action(key) == Some(Action::Quit));
        if matches!(input, Input::Key(Key::Ctrl('c'))) || quits && self.is_too_small {
            self.pilot.halt(&mut self.context);
            return self.carry_out(Request::Leave(Exit::Program));
        }
        if matches!(input, Input::Key(Key::Esc)) && self.pilot.halt(&mut self.context) {
            return;
        }
        if matches!(input, Input::Key(_) | Input::Wheel(_) | Input::Pointer(Gesture::Click, ..)) {
            self.pilot.hurry(&mut self.context);
            self.notice_ending();
            if !self.pilot.alarmed {
                self.context.animator = Animator::default();
            }
        }
        // Nothing is played blind: not in a window too small to show it, nor before a threat has been drawn.
        if quits || !(self.is_too_small || self.pilot.alarmed) {
            self.tell(input);
        }
    }

    fn tell(&mut self, input: Input) {
        let request = self.screens.last_mut().map(|screen| screen.input(input, &self.context));
        self.carry_out(request.unwrap_or_default());
    }

    fn carry_out(&mut self, request: Request) {
        let leaves_run = matches!(
            request,
            Request::Start(_) | Request::Resume(_) | Request::Leave(_) | Request::Instead(_)
        );
        let turns =
            self.context.run.as_mut().filter(|_| leaves_run).and_then(leaving::unsaved_turns);
        let quits = matches!(request, Request::Leave(Exit::Program));
        let edits = || self.screens.iter().filter(|_| quits).find_map(|screen| screen.unsaved());
        match turns.or_else(|| edits().map(String::from)) {
            None => self.go_ahead(request),
            Some(_) if self.asking_at == Some(self.screens.len()) => {}
            Some(loss) => {
                self.screens.push(Box::new(leaving::leave(&loss, request)));
                self.asking_at = Some(self.screens.len());
            }
        }
    }

    fn take_up(&mut self, id: RunId, opened: Opened) {
        match opened {
            Opened::Ready(run) => self.enter(*run),
            Opened::Shortened { turn, moves } => {
                self.screens.push(Box::new(leaving::shortened(id, turn, moves)))
            }
        }
    }

    fn go_ahead(&mut self, request: Request) {
        let context = &mut self.context;
        let is_play = matches!(
            request,
            Request::Command(_) | Request::Trip(_) | Request::Fight | Request::Say(_)
        );
        if is_play && let Some(run) = &mut context.run {
            run.mark_read();
        }
        let mut outcome = Ok(());
        match request {
            Request::Nothing => {}
            Request::Open(screen) => self.screens.push(screen),
            Request::Close(then) => {
                self.close_above(self.screens.len() - 1);
                self.carry_out(*then);
            }
            Request::Tell(input) => self.tell(input),
            Request::Command(command) => _ = self.pilot.command(&command, context),
            Request::Trip(errand) => self.pilot.set_out(errand, context),
            Request::Fight => self.pilot.fight(context),
            Request::Say(text) => {
                if let Some(run) = &mut context.run {
                    run.say(text, Tone::Plain);
                }
            }
            Request::Start(setup) => {
                let content = context.run.as_ref().map_or(&context.content, Run::content).clone();
                outcome = context.saves.start(setup, content).map(|run| self.enter(run));
            }
            Request::Walk(setup, content) => {
                context.saves.note_rehearsal(&setup);
                outcome = Run::unsaved(setup, content).map(|run| self.enter(run))
            }
            Request::Resume(id) => {
                outcome = context.saves.open(&id).map(|opened| self.take_up(id, opened))
            }
            Request::Practise(run) => self.enter(*run),
            Request::Instead(request) => {
                self.leave(Exit::Run);
                self.go_ahead(*request);
            }
            Request::TakeBack(moves) => {
                let earlier = context.run.as_ref().map(|run| run.taken_back(moves)).transpose();
                outcome = earlier.map(|run| context.run = run);
            }
            Request::Abandon(id) => outcome = self.abandon(&id),
            Request::Configure(settings) => outcome = context.config.change(settings),
            Request::Leave(exit) => self.leave(exit),
            Request::Anyway(request) => match *request {
                Request::Resume(id) => {
                    outcome = context.saves.resume(&id).map(|run| self.enter(run))
                }
                request => {
                    self.has_let_go = matches!(request, Request::Leave(Exit::Program));
                    self.go_ahead(request);
                }
            },
        }
        if let Err(problem) = outcome {
            self.screens.push(Box::new(Menu::problem(&problem)));
        }
        self.notice_ending();
    }

    fn close_above(&mut self, kept: usize) {
        for mut screen in self.screens.split_off(kept.min(self.screens.len())) {
            self.farewells.extend(screen.farewell());
        }
        self.asking_at.take_if(|depth| *depth > kept);
    }

    fn enter(&mut self, run: Run) {
        if self.context.run.is_some() || run.id().is_some() {
            self.close_above(0);
        }
        if let Some(old) = &mut self.context.run {
            _ = old.save();
        }
        self.under_run = self.screens.len();
        self.context.camera.take();
        self.screens.push(Box::new(Play::default()));
        self.context.run = Some(run);
        self.pilot = Pilot::default();
        self.notice_ending();
    }

    fn notice_ending(&mut self) {
        if self.run().is_some_and(Run::is_over) && self.screens.len() == self.under_run + 1 {
            self.screens.push(match self.run().filter(|run| run.setup().is_puzzle) {
                Some(run) if run.game().ending() == Some(Ending::Won) => {
                    Box::new(Outcome { trouble: self.context.saves.note_solved(run).err() })
                }
                Some(_) => Box::new(Outcome { trouble: None }),
                None => Box::new(Epilogue::new(&self.context)),
            });
            self.pilot.alarmed = true;
        }
    }

    fn abandon(&mut self, id: &RunId) -> Result<()> {
        let mut run = self.context.saves.resume(id)?;
        run.apply(&Command::Abandon)
            .map_err(|_| Problem::new(format!("run {id} has already ended")))?;
        run.save()?;
        self.tell(Input::Reply(Reply::SavesChanged));
        Ok(())
    }

    fn leave(&mut self, exit: Exit) {
        self.pilot = Pilot::default();
        self.close_above(if exit == Exit::Run { self.under_run } else { 0 });
        if exit == Exit::Run {
            if let Some(mut run) = self.context.run.take() {
                _ = run.save();
            }
            if self.screens.is_empty() {
                self.screens.push(Box::new(Title::new(&self.context)));
            }
        }
    }

    /// Saves the run, and gives the lines to print once the terminal has been given back.
    pub fn close(mut self) -> Vec<String> {
        // Screens are still open only if a signal, or the terminal closing, has ended the program.
        self.farewells
            .extend(self.screens.iter().filter_map(|screen| screen.rescue(&self.context)));
        self.close_above(0);
        let Some(run) = &mut self.context.run else { return self.farewells };
        let saved = run.save();
        let is_at_risk = run.has_unsaved_turns() && !self.has_let_go;
        if let Some(folder) = is_at_risk.then(|| Saves::rescue(run)).flatten() {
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

/// Lets tests see what a real panic does to a real terminal. Release builds have no such thing.
fn crash_if_asked(input: &Input) {
    if cfg!(panic = "unwind") && matches!(input, Input::Key(Key::Function(12))) {
        assert!(std::env::var_os("UNDERMAZE_TEST_PANIC").is_none(), "a test asked for this");
    }
}
