//! The title screen, with the main menu. One key starts or continues a run.

mod backdrop;

use std::time::Duration;

use backdrop::Backdrop;
use ratatui::layout::Constraint::Length;
use ratatui::layout::Rect;
use ratatui::macros::line;

use super::notebook::NotebookScreen;
use super::puzzles::PuzzleList;
use super::run_list::{RunList, RunListTab};
use super::settings::SettingsScreen;
use super::{Menu, TextPrompt, help};
use crate::content::{DungeonId, Kit, KitId};
use crate::floor::Stage;
use crate::lab::{FloorSpec, Origin};
use crate::present::{Ink, counted};
use crate::protocol::Setup;
use crate::store::{Record, RunId};
use crate::support::rng::{Seed, TypedSeed};
use crate::ui::canvas::{Canvas, below, hint, hint_for, row};
use crate::ui::lab::LabScreen;
use crate::ui::screen::{Context, DialogReply, Input, LeaveTarget, Request, Screen};
use crate::ui::widgets::SelectionList;
use crate::ui::{Animation, Glyphs, Key};

const LOGO: [&str; 3] = [
    "█  █ █▄ █ █▀▀▄ █▀▀▀ █▀▀▄ █▄ ▄█ ▄▀▀▄ ▀▀▀█ █▀▀▀",
    "█  █ █ ▀█ █  █ █▀▀  █▀▀▄ █ ▀ █ █▀▀█ ▄▀▀  █▀▀ ",
    " ▀▀  ▀  ▀ ▀▀▀  ▀▀▀▀ ▀  ▀ ▀   ▀ ▀  ▀ ▀▀▀▀ ▀▀▀▀",
];
const ASCII_LOGO: [&str; 3] = ["", "U  N  D  E  R  M  A  Z  E", ""];

/// The width and the greatest height of the menu's box.
const PANEL: (u16, u16) = (54, 23);

/// The main menu, with the seed and starting kit chosen for the next run.
pub struct Title {
    entries: Vec<TitleEntry>,
    list: SelectionList,
    /// The next run's seed as it was typed, which may be a word. With `None` it is random.
    seed: Option<String>,
    /// The index of the chosen starting kit in the content's list.
    kit: usize,
    backdrop: Backdrop,
}

/// One row of the main menu.
struct TitleEntry {
    key: Option<char>,
    label: String,
    about: String,
    choice: TitleChoice,
}

/// What a row of the main menu does.
enum TitleChoice {
    Continue(RunId),
    New(DungeonId),
    Daily,
    Seed,
    Kit,
    Runs(RunListTab),
    Puzzles,
    Notebook,
    Lab,
    Settings,
}

impl Title {
    pub fn new(context: &Context) -> Self {
        let mut backdrop = Backdrop::default();
        if context.config.settings.animation == Animation::Off {
            backdrop.finish();
        }
        Self {
            entries: entries(context),
            list: SelectionList::default(),
            seed: None,
            kit: 0,
            backdrop,
        }
    }

    fn seed(&self) -> TypedSeed {
        self.seed.as_deref().map_or_else(|| Seed::random().into(), TypedSeed::new)
    }

    fn kit<'a>(&self, context: &'a Context) -> Option<(KitId, &'a Kit)> {
        context.content.kits.iter().nth(self.kit)
    }

    fn start(&self, dungeon: DungeonId, seed: TypedSeed, context: &Context) -> Request {
        Request::Start(
            Setup::dungeon(dungeon, seed)
                .with_kit(self.kit(context).map(|it| it.0), &context.content),
        )
    }

    fn choose(&mut self, index: usize, context: &Context) -> Request {
        let content = &context.content;
        match self.entries[index].choice {
            TitleChoice::Kit => {
                self.kit = (self.kit + 1) % content.kits.iter().len().max(1);
                self.list.chosen = index;
                Request::Nothing
            }
            TitleChoice::Continue(ref id) => Request::Resume(id.clone()),
            TitleChoice::New(id) => self.start(id, self.seed(), context),
            TitleChoice::Daily => self.start(content.main_dungeon(), Seed::today().into(), context),
            TitleChoice::Seed => {
                let about = "Any number or word. The same seed gives the same floors. Leave it empty for a random one.";
                Request::open(TextPrompt::new(
                    "Seed for the next run",
                    about,
                    self.seed.clone().unwrap_or_default(),
                ))
            }
            TitleChoice::Runs(tab) => Request::open(RunList::new(tab, context)),
            TitleChoice::Puzzles => Request::open(PuzzleList::new(context)),
            TitleChoice::Notebook => Request::open(NotebookScreen::new(context)),
            TitleChoice::Settings => Request::open(SettingsScreen::default()),
            TitleChoice::Lab => {
                let origin = Origin::find(Origin::USUAL, None, content);
                let seed = self.seed();
                match origin
                    .and_then(|origin| FloorSpec::new(origin, Stage::FIRST, seed, content.clone()))
                {
                    Ok(spec) => Request::open(LabScreen::new(spec)),
                    Err(problem) => Request::open(Menu::problem(&problem)),
                }
            }
        }
    }
}

fn entries(context: &Context) -> Vec<TitleEntry> {
    let entry = |key, label: &str, about: &str, choice| TitleEntry {
        key: Some(key),
        label: label.into(),
        about: about.into(),
        choice,
    };
    let continued = context.saves.latest().map(|Record { id, summary, .. }| {
        let about = format!(
            "Run {id}, seed {}, last played {}.",
            summary.seed_name(),
            summary.played.date()
        );
        entry(
            'c',
            &format!(
                "Continue {}: floor {}, turn {}",
                summary.dungeon, summary.floor, summary.turn
            ),
            &about,
            TitleChoice::Continue(id),
        )
    });
    let dungeons =
        context.content.dungeons.iter().zip(1..).map(|((id, dungeon), number)| TitleEntry {
            key: char::from_digit(number, 10),
            label: format!("{:<14} {}", dungeon.title, counted(dungeon.depth().into(), "floor")),
            about: dungeon.about.clone(),
            choice: TitleChoice::New(id),
        });
    let rest = [
        entry(
            'p',
            "Puzzles",
            "Small floors of a minute each. Each teaches one trick.",
            TitleChoice::Puzzles,
        ),
        entry(
            'd',
            "Daily run",
            "Everyone has the same seed today. It changes at midnight UTC.",
            TitleChoice::Daily,
        ),
        entry('t', "Kit", "", TitleChoice::Kit),
        entry(
            's',
            "Seed",
            "Choose the seed of the next run, to share it or try it again.",
            TitleChoice::Seed,
        ),
        entry(
            'r',
            "Your runs",
            "Saved runs, reports, replays and best scores.",
            TitleChoice::Runs(RunListTab::Saved),
        ),
        entry(
            'n',
            "Notebook",
            "All that you have met, how you have died, and feats.",
            TitleChoice::Notebook,
        ),
        entry('l', "Floor lab", "See, tune, test and walk any layout.", TitleChoice::Lab),
        entry('o', "Settings", "Theme, glyphs, animation, mouse and keys.", TitleChoice::Settings),
    ];
    continued.into_iter().chain(dungeons).chain(rest).collect()
}

impl Screen for Title {
    fn draw(&mut self, canvas: &mut Canvas, context: &Context) {
        self.backdrop.draw(canvas, context);
        let above_hints = Rect { height: canvas.area().height - 1, ..canvas.area() };
        let height = PANEL.1.min(self.entries.len().min(20) as u16 + 10);
        let inside = canvas.boxed(above_hints.centered(Length(PANEL.0), Length(height)), "");
        let logo = if context.config.settings.glyphs == Glyphs::Ascii { ASCII_LOGO } else { LOGO };
        for (index, line) in logo.into_iter().enumerate() {
            canvas.line_centred(row(inside, index), canvas.ink(line, Ink::Accent));
        }
        canvas.line_centred(
            row(inside, 3),
            canvas.ink("Undermaze: rooms above, mazes below", Ink::Dim),
        );
        let rows = Rect {
            x: inside.x + 2,
            width: inside.width - 2,
            height: inside.height - 7,
            ..below(inside, 5)
        };
        let kit = self.kit(context);
        self.list.draw(canvas, rows, self.entries.len(), |canvas, index| {
            let entry = &self.entries[index];
            let value = match entry.choice {
                TitleChoice::Seed => self.seed.as_deref().unwrap_or("random"),
                TitleChoice::Kit => kit.map_or("", |it| it.0.name()),
                // It is first only while there is no run to continue.
                TitleChoice::New(id) if index == 0 && context.content.dungeons[id].hints => {
                    "  start here"
                }
                _ => "",
            };
            line![
                canvas.ink(format!("{}  ", entry.key.unwrap_or(' ')), Ink::Accent),
                canvas.ink(format!("{:<15}", entry.label), Ink::Text),
                canvas.ink(value, Ink::Info),
            ]
        });
        let chosen = &self.entries[self.list.chosen];
        let about = match (&chosen.choice, kit) {
            (TitleChoice::Kit, Some((_, kit))) => &kit.about,
            _ => &chosen.about,
        };
        canvas.paragraph(below(inside, usize::from(inside.height) - 2), about, Ink::Dim);
        canvas.hints(&[
            hint(Key::Enter, "choose"),
            hint_for("↑↓", "move"),
            hint('?', "help"),
            hint('q', "quit"),
        ]);
    }

    fn input(&mut self, input: Input, context: &Context) -> Request {
        let by_key = match input {
            Input::Key(Key::Char('q' | 'S')) => return Request::Leave(LeaveTarget::Program),
            Input::Key(Key::Char('?')) => return Request::open(help::page()),
            Input::Key(Key::Char('h')) => {
                return Request::open(RunList::new(RunListTab::Finished, context));
            }
            Input::Key(Key::Char(c)) => self.entries.iter().position(|entry| entry.key == Some(c)),
            _ => None,
        };
        match &input {
            Input::Tick => self.backdrop.advance(),
            Input::Reply(DialogReply::Text(text)) => {
                self.seed = if text.is_empty() { None } else { Some(text.clone()) };
                self.list.chosen = self
                    .entries
                    .iter()
                    .position(|entry| matches!(entry.choice, TitleChoice::New(_)))
                    .unwrap_or(0);
            }
            Input::Reply(DialogReply::SavesChanged) => self.entries = entries(context),
            Input::Key(_) => self.backdrop.finish(),
            _ => {}
        }
        let chosen =
            by_key.or_else(|| self.list.input(&input, self.entries.len(), &context.config.keys));
        match chosen {
            Some(index) => self.choose(index, context),
            None => Request::Nothing,
        }
    }

    fn pace(&self) -> Option<Duration> {
        self.backdrop.is_growing().then_some(Duration::from_millis(30))
    }
}
