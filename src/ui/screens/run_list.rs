//! The screen that lists saved runs, finished runs and best scores, each under a tab.

use ratatui::layout::Constraint::Length;
use ratatui::layout::Rect;
use ratatui::macros::line;
use ratatui::text::Line;

use super::{Menu, ReplayViewer, TextPage};
use crate::present::Ink;
use crate::store::{Fate, Record};
use crate::ui::Key;
use crate::ui::canvas::{Canvas, below, hint, row};
use crate::ui::screen::{Context, DialogReply, Input, Request, Screen};
use crate::ui::widgets::SelectionList;

/// How many best scores are listed for each dungeon.
const BEST_OF_EACH: usize = 5;

/// Which runs are listed: those that can be resumed, those that have ended, or the highest scores.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RunListTab {
    Saved,
    Finished,
    Best,
}

/// Each tab, its title, and what it says when it has no runs.
const TABS: [(RunListTab, &str, &str); 3] = [
    (RunListTab::Saved, "Saved runs", "No run is waiting. Start one from the title screen."),
    (RunListTab::Finished, "History", "No run has ended yet."),
    (
        RunListTab::Best,
        "Best scores",
        "No ranked run has ended yet. Practice runs and repeated seeds do not count.",
    ),
];

/// Lists the player's runs, and lets one be resumed, abandoned, replayed or read about.
pub struct RunList {
    records: Vec<Record>,
    tab: RunListTab,
    list: SelectionList,
}

impl RunList {
    pub fn new(tab: RunListTab, context: &Context) -> Self {
        Self { records: context.saves.list(), tab, list: SelectionList::default() }
    }

    fn shown(&self, context: &Context) -> Vec<&Record> {
        let best = |name| Record::best(&self.records, name).into_iter().take(BEST_OF_EACH);
        let is_listed = |record: &&Record| {
            (record.summary.fate == Fate::Saved) == (self.tab == RunListTab::Saved)
        };
        match self.tab {
            RunListTab::Best => context.content.dungeons.names().flat_map(best).collect(),
            _ => self.records.iter().filter(is_listed).collect(),
        }
    }
}

impl Screen for RunList {
    fn draw(&mut self, canvas: &mut Canvas, context: &Context) {
        let page = canvas.page().centered_horizontally(Length(100));
        let tab_title =
            |&(tab, name, _): &(RunListTab, &str, &str)| canvas.tab(name, tab == self.tab);
        canvas.line(page, Line::from_iter(TABS.iter().map(tab_title)));
        let (mut list, shown) = (self.list, self.shown(context));
        let leaving = [hint(Key::Tab, "next list"), hint(Key::Esc, "back")];
        if shown.is_empty() {
            canvas.line_centred(row(page, 10), canvas.ink(TABS[self.tab as usize].2, Ink::Dim));
            return canvas.hints(&leaving);
        }
        canvas.text(row(page, 2), format!("  {}", Record::HEADINGS), Ink::Dim);
        list.draw(
            canvas,
            Rect { height: page.height - 6, ..below(page, 3) },
            shown.len(),
            |canvas, index| {
                let ink = match shown[index] {
                    Record { problem: Some(_), .. } => Ink::Bad,
                    record if record.summary.fate == Fate::Won => Ink::Accent,
                    _ => Ink::Text,
                };
                line![canvas.ink(shown[index].row(), ink)]
            },
        );
        let chosen = shown[list.chosen];
        let about = format!(
            "Seed {}, last played {}. {}",
            chosen.summary.seed_name(),
            chosen.summary.played.date(),
            chosen.summary.standing.explained()
        );
        let about = chosen.problem.as_ref().map_or(about, |problem| problem.to_string());
        canvas.text(row(page, usize::from(page.height) - 2), about, Ink::Dim);
        let is_saved = self.tab == RunListTab::Saved;
        let mut hints =
            vec![hint(Key::Enter, if is_saved { "resume" } else { "report" }), hint('v', "replay")];
        if is_saved {
            hints.push(hint('x', "abandon"));
        }
        hints.extend(leaving);
        canvas.hints(&hints);
        self.list = list;
    }

    fn input(&mut self, input: Input, context: &Context) -> Request {
        let (mut list, shown) = (self.list, self.shown(context));
        let confirmed = list.input(&input, shown.len(), &context.config.keys).is_some();
        let id = shown.get(list.chosen).map(|record| record.id.clone());
        self.list = list;
        match (input, id) {
            (Input::Key(Key::Esc | Key::Char('q')), _) => {
                return Request::reply(DialogReply::SavesChanged).after_closing();
            }
            (Input::Key(key @ (Key::Tab | Key::BackTab)), _) => {
                let stride = if key == Key::Tab { 1 } else { TABS.len() - 1 };
                self.tab = TABS[(self.tab as usize + stride) % TABS.len()].0;
                self.list = SelectionList::default();
            }
            (Input::Reply(DialogReply::SavesChanged), _) => self.records = context.saves.list(),
            (Input::Key(Key::Char('v')), Some(id)) => return ReplayViewer::open(&id, context),
            (Input::Key(Key::Char('x')), Some(id)) if self.tab == RunListTab::Saved => {
                return Request::open(Menu::abandon(Request::Abandon(id)));
            }
            (_, Some(id)) if confirmed && self.tab == RunListTab::Saved => {
                return Request::Resume(id);
            }
            (_, Some(id)) if confirmed => {
                return match context.saves.report(&id) {
                    Ok(report) => {
                        Request::open(TextPage::of_text(format!("Report of {id}"), report))
                    }
                    Err(problem) => Request::open(Menu::problem(&problem)),
                };
            }
            _ => {}
        }
        Request::Nothing
    }
}
