//! The screen shown when a run ends: the score, the last messages, the pack, and what could have saved the
//! hero.
//!
//! No key that is used in a fight leaves it, so a key pressed too late cannot dismiss it.

use std::path::PathBuf;
use std::time::Duration;

use ratatui::layout::Constraint::Length;
use ratatui::layout::Rect;
use ratatui::macros::line;
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::floor_map::FloorMapScreen;
use super::turning_point::{AGAIN, TurningPoint, try_again};
use super::{ReplayViewer, message_history};
use crate::present::{Ink, capitalised, class_glyph, counted};
use crate::protocol::{Ending, ItemView, Setup};
use crate::store::{Playback, Record, Replay, RunId, Saves};
use crate::support::rng::Seed;
use crate::teach::{DeathReview, LastChance};
use crate::ui::Key;
use crate::ui::background_job::{Job, POLL};
use crate::ui::canvas::{Canvas, below, hint, row};
use crate::ui::keys::KeyAction;
use crate::ui::screen::{Context, Input, LeaveTarget, Request, Screen};
use crate::ui::widgets::save_warning;

/// The summary of a run that has just ended. Its rank and its review are worked out in the background.
pub struct GameOver {
    /// How the run ranks among the others, in words.
    standing: Option<String>,
    /// Works out `standing`, which means reading every saved run.
    ranking: Job<Option<String>>,
    /// The journal to search for a move that would have avoided the death. That takes every core, so it
    /// starts after the first frame.
    unreviewed: Option<PathBuf>,
    reviewing: Job<Option<DeathReview>>,
    review: Option<DeathReview>,
}

impl GameOver {
    pub fn new(context: &Context) -> Self {
        let (saves, run) = (context.saves.clone(), context.run.as_ref());
        let id = run.and_then(|run| run.id().cloned());
        let has_died =
            run.is_some_and(|run| matches!(run.session().ending(), Some(Ending::Died(_))));
        let unreviewed = match &id {
            Some(id) if has_died => Some(saves.journal_of(id)),
            _ => None,
        };
        Self {
            standing: None,
            ranking: Job::start(move || standing(&id?, &saves)),
            unreviewed,
            reviewing: Job::default(),
            review: None,
        }
    }

    fn is_reviewing(&self) -> bool {
        self.unreviewed.is_some() || self.reviewing.is_running()
    }

    fn go_on_reviewing(&mut self) {
        if let Some(path) = self.unreviewed.take() {
            self.reviewing = Job::start(move || {
                Replay::load(&path, None).and_then(Playback::new).and_then(DeathReview::of).ok()
            });
        } else if let Some(review) = self.reviewing.collect() {
            self.review = review;
        }
    }

    /// The last moment at which the death could have been avoided, with the advice in words.
    fn turning(&self) -> Option<(&LastChance, &str)> {
        let review = self.review.as_ref()?;
        Some((review.turning.as_ref()?, &review.words))
    }
}

/// Says how a run ranks among those of its dungeon, or why it is not ranked.
fn standing(id: &RunId, saves: &Saves) -> Option<String> {
    let records = saves.list();
    let record = records.iter().find(|record| record.id == *id)?;
    if let Some((_, why)) = record.summary.standing.mark() {
        return Some(format!("not ranked: {why}"));
    }
    let best = Record::best(&records, &record.summary.dungeon);
    Some(match best.iter().position(|other| other.id == record.id)? {
        0 => "your best here".into(),
        place => format!("{} here scored more", counted(place as u64, "run")),
    })
}

impl Screen for GameOver {
    fn draw(&mut self, canvas: &mut Canvas, context: &Context) {
        let Some((run, ending)) =
            context.run.as_ref().and_then(|run| Some((run, run.view().ending?)))
        else {
            return;
        };
        let (view, setup, keys) = (run.view(), run.setup(), &context.config.keys);
        let words = run.words(&view);
        let page = Rect { height: canvas.area().height - 1, ..canvas.page() }
            .centered(Length(78), Length(23));
        let (headline, ink) = match ending {
            Ending::Won => ("Victory", Ink::Accent),
            Ending::Died(_) => ("You died", Ink::Bad),
            Ending::Abandoned => ("Abandoned", Ink::Text),
        };
        let (depth, turn, hero) = (view.stage.depth, view.turn, &view.hero);
        let place =
            if ending == Ending::Won { String::new() } else { format!(" on floor {depth}") };
        let standing = match &self.standing {
            Some(text) => format!(", {text}"),
            None if run.id().is_none() => ", as practice, which is not recorded".into(),
            None => String::new(),
        };
        let rule = || canvas.ink("────────", Ink::Faint);
        let summary = [
            line![rule(), canvas.ink(format!("  {headline}  "), ink).bold(), rule()],
            line![
                canvas
                    .ink(format!("{}{place}.", capitalised(&words.ending(ending))), Ink::Text)
                    .bold(),
            ],
            line![
                canvas.ink(format!("Score {}", run.score().unwrap_or(0)), Ink::Accent),
                canvas.ink(standing, Ink::Dim),
            ],
            line![canvas.ink(
                format!(
                    "Level {}, {} gold, {}, seed {}",
                    hero.level,
                    hero.gold,
                    setup.name(),
                    setup.seed_name()
                ),
                Ink::Dim,
            )],
        ];
        canvas.text(canvas.page(), format!("Floor {depth}  Turn {turn}"), Ink::Dim);
        for (index, line) in summary.into_iter().enumerate() {
            canvas.line_centred(row(page, index), line);
        }
        let advice = match &self.review {
            Some(review) => canvas.wrapped(&review.words, Ink::Info, page.width),
            None if self.is_reviewing() => canvas.wrapped("Looking back.", Ink::Dim, page.width),
            None => Vec::new(),
        };
        for (line, index) in advice.into_iter().zip(5..7) {
            canvas.line_centred(row(page, index), line);
        }
        let inside = canvas.boxed(Rect { height: 6, ..below(page, 7) }, "Last moments");
        let last: Vec<Line<'static>> = run
            .log()
            .story()
            .flat_map(|it| canvas.wrapped(&it.folded(), it.tone.into(), inside.width))
            .collect();
        canvas.lines(inside, &last[last.len().saturating_sub(inside.height.into())..]);
        if let Some(problem) = run.trouble() {
            canvas.line_centred(row(page, 4), save_warning(canvas, problem));
        }
        if setup.ruleset().inhabitants {
            draw_pack(canvas, below(page, 13), &view.pack, |item| words.item(item));
        }
        let key = |action| keys.key(action);
        if self.turning().is_some() {
            canvas.hint_rows(&[hint('W', "show me"), hint(AGAIN, "try again from there")], &[]);
        }
        match run.id() {
            Some(_) => canvas.hints(&[
                hint('P', "play again"),
                hint('R', "same seed"),
                hint('V', "replay"),
                hint(key(KeyAction::Map), "map"),
                hint(key(KeyAction::Messages), "messages"),
                hint('T', "title"),
                hint(key(KeyAction::Quit), "quit"),
            ]),
            None => canvas.hints(&[hint(Key::Esc, "leave"), hint(key(KeyAction::Map), "map")]),
        }
    }

    fn input(&mut self, input: Input, context: &Context) -> Request {
        let Some(run) = &context.run else { return Request::close() };
        let key = match input {
            Input::Key(key) => key,
            Input::Tick => {
                if let Some(standing) = self.ranking.collect() {
                    self.standing = standing;
                }
                self.go_on_reviewing();
                return Request::Nothing;
            }
            _ => return Request::Nothing,
        };
        // Lower case works for these two keys too, unless it is a movement key, which may have been meant
        // for the fight.
        let capital = match key {
            Key::Char(letter) if context.config.keys.movement(key).is_none() => {
                Key::Char(letter.to_ascii_uppercase())
            }
            key => key,
        };
        match (capital, self.turning()) {
            (Key::Char('W'), Some((turning, words))) => {
                return Request::open(TurningPoint::new(turning, words));
            }
            (Key::Char(AGAIN), Some((turning, _))) => return try_again(&turning.run),
            _ => {}
        }
        match (key, context.config.keys.action(key), run.id()) {
            (Key::Char('P'), _, Some(_)) => {
                Request::Start(Setup { seed: Seed::random(), ..run.setup().clone() })
            }
            (Key::Char('R'), _, Some(_)) => Request::Start(run.setup().clone()),
            (Key::Char('V'), _, Some(id)) => ReplayViewer::open(id, context),
            (Key::Char('T'), ..) | (Key::Esc, _, None) | (_, Some(KeyAction::Quit), None) => {
                Request::Leave(LeaveTarget::Run)
            }
            (_, Some(KeyAction::Quit), _) => Request::Leave(LeaveTarget::Program),
            (_, Some(KeyAction::Map), _) => Request::open(FloorMapScreen::default()),
            (_, Some(KeyAction::Messages), _) => Request::open(message_history::page()),
            _ => Request::Nothing,
        }
    }

    fn pace(&self) -> Option<Duration> {
        (self.ranking.is_running() || self.is_reviewing()).then_some(POLL)
    }
}

fn draw_pack(
    canvas: &mut Canvas,
    area: Rect,
    pack: &[ItemView],
    name: impl Fn(&ItemView) -> String,
) {
    const MOST_ROWS: usize = 7;
    let columns = pack.len().div_ceil(MOST_ROWS).clamp(2, 3);
    let (rows, width) = (pack.len().div_ceil(columns).max(1), 75 / columns as u16);
    let inside = canvas.boxed(Rect { height: rows as u16 + 2, ..area }, "Your pack, revealed");
    if pack.is_empty() {
        canvas.text(inside, "It was empty.", Ink::Dim);
    }
    for (index, item) in pack.iter().enumerate() {
        let column =
            Rect { x: inside.x + width * (index / rows) as u16, width: width - 1, ..inside };
        let line = line![canvas.badge(class_glyph(item.class)), canvas.ink(name(item), Ink::Text)];
        canvas.line(row(column, index % rows), line);
    }
}
