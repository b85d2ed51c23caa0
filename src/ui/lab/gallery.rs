//! The lab's gallery: a page of small maps, one for each of many seeds.

use std::sync::Arc;
use std::time::Duration;

use ratatui::layout::{Position, Rect};
use ratatui::style::Stylize;

use super::screen_layout::heading;
use crate::floor::Blueprint;
use crate::grid::Dir;
use crate::lab::pictures::overlay::Overlay;
use crate::lab::{FloorSpec, Origin};
use crate::present::Ink;
use crate::store::SeedRange;
use crate::support::rng::Seed;
use crate::ui::Key;
use crate::ui::background_job::{Job, POLL};
use crate::ui::canvas::{Canvas, ClickTarget, below, hint, hint_for};
use crate::ui::screen::{Context, DialogReply, Gesture, Input, Request, Screen};
use crate::ui::widgets::FloorView;

/// The least columns for a card, and its rows when no scale suits the floor.
const CARD: (u16, u16) = (19, 10);
/// The most tiles in all the floors of a page. Large floors take long to make, so fewer are shown.
const TILES_IN_ALL: u32 = 16_000_000;

/// A seed and its floor, or `None` if no floor could be made from it.
type Card = (Seed, Option<Arc<Blueprint>>);

/// Shows the floors of consecutive seeds in a grid, and replies with the seed that is picked.
pub struct Gallery {
    /// The source of the floors, set to the first seed of the page.
    spec: FloorSpec,
    floors: Vec<Card>,
    /// Makes the page's floors in the background when they come from a script, which may be slow.
    making: Job<Vec<Card>>,
    /// How many floors the page has room for.
    room: usize,
    columns: usize,
    chosen: usize,
}

impl Gallery {
    pub fn new(spec: FloorSpec) -> Self {
        Self { spec, floors: Vec::new(), making: Job::default(), room: 0, columns: 1, chosen: 0 }
    }

    fn choose(&self, index: usize) -> Request {
        match self.floors.get(index) {
            Some(&(seed, _)) => Request::reply(DialogReply::Seed(seed)).after_closing(),
            None => Request::Nothing,
        }
    }

    fn turn_page(&mut self, pages: i64) {
        let FloorSpec { origin, seed, stage, content, .. } = &mut self.spec;
        let by = pages * self.room as i64;
        if origin.file().is_some() {
            let depth = (i64::from(stage.depth) + by).max(1);
            if depth <= origin.depths(content).into() {
                stage.depth = depth as u16;
            }
        } else {
            *seed = seed.plus(by as u64);
        }
        self.room = 0;
    }

    /// Makes the floors for a page that has room for so many.
    fn make_page(&mut self, room: usize) {
        let spec = self.spec.clone();
        let work =
            move || spec.samples(room as u64).map(|(seed, floor)| (seed, floor.ok())).collect();
        self.room = room;
        self.floors = match &self.spec.origin {
            Origin::Script(script) => {
                script.interrupt();
                self.making = Job::start(work);
                Vec::new()
            }
            _ => work(),
        };
    }
}

impl Screen for Gallery {
    fn draw(&mut self, canvas: &mut Canvas, _: &Context) {
        let page = canvas.page();
        let body = Rect { height: page.height - 2, ..below(page, 1) };
        // Cards take the floor's shape, at the largest scale that still shows a few each way.
        let (width, height) = self.spec.plan.size();
        let card = |scale: u32| {
            (
                (width.div_ceil(scale) + 2).max(CARD.0.into()),
                (height.div_ceil(2 * scale) + 1).max(5),
            )
        };
        let fits = |&(across, down): &(u32, u32)| {
            3 * across <= body.width.into() && 2 * down <= body.height.into()
        };
        let (across, down) =
            (1..=width.max(height)).map(card).find(fits).unwrap_or((CARD.0.into(), CARD.1.into()));
        let (columns, rows) = (u32::from(body.width) / across, u32::from(body.height) / down);
        let count = (columns * rows).min((TILES_IN_ALL / (width * height)).max(2)) as usize;
        if count != self.room {
            self.make_page(count);
        }
        self.columns = columns as usize;
        self.chosen = self.chosen.min(self.floors.len().saturating_sub(1));
        if self.making.is_running() {
            canvas.line_centred(
                below(body, usize::from(body.height) / 2),
                canvas.ink("Running the script.", Ink::Dim),
            );
        }

        let (across, down) = (body.width / columns as u16, body.height / rows as u16);
        for (index, (seed, floor)) in self.floors.iter().enumerate() {
            let (column, row) = ((index % self.columns) as u16, (index / self.columns) as u16);
            let area = Rect::new(body.x + column * across, body.y + row * down, across - 1, down);
            let name = self.spec.name_of(*seed);
            let last_row = below(area, usize::from(down) - 1);
            if index == self.chosen {
                let caption = canvas.ink(format!("›{name}‹"), Ink::Accent).reversed();
                let indent = last_row.width.saturating_sub(caption.width() as u16) / 2;
                canvas.cursor = Some(Position::new(last_row.x + indent, last_row.y));
                canvas.line_centred(last_row, caption);
            } else {
                canvas.line_centred(last_row, canvas.ink(format!(" {name} "), Ink::Dim));
            }
            match floor {
                Some(layout) => FloorView::suiting(self.spec.plan.style()).draw(
                    canvas,
                    Rect { height: down - 1, ..area },
                    &layout.tiles,
                    &self.spec.palette(),
                    |_| None,
                ),
                None => canvas.line_centred(
                    below(area, usize::from(down) / 2),
                    canvas.ink(
                        if self.spec.plan.recipe().is_some() { "impossible" } else { "failed" },
                        Ink::Bad,
                    ),
                ),
            }
            canvas.click_targets.push((area, ClickTarget::Row(index)));
        }
        let chosen = self.spec.with_seed(self.spec.seed.plus(self.chosen as u64));
        canvas.line(page, heading(canvas, "Gallery", &chosen));
        canvas.hints(&[
            hint_for("←↑↓→", "choose"),
            hint(Key::Enter, "open"),
            hint('n', "next page"),
            hint('p', "previous page"),
            hint(Key::Esc, "back"),
        ]);
    }

    fn input(&mut self, input: Input, context: &Context) -> Request {
        match input {
            Input::Key(Key::Esc | Key::Char('q')) => return Request::close(),
            Input::Key(Key::Enter) => return self.choose(self.chosen),
            Input::Pointer(Gesture::Click, _, Some(index)) => return self.choose(index),
            Input::Tick => self.floors.extend(self.making.collect().into_iter().flatten()),
            Input::Pointer(_, _, Some(index)) => self.chosen = index,
            Input::Key(Key::Char('n' | ' ') | Key::Arrow(Dir::SE)) | Input::Wheel(0..) => {
                self.turn_page(1)
            }
            Input::Key(Key::Char('p') | Key::Arrow(Dir::NE)) | Input::Wheel(..0) => {
                self.turn_page(-1)
            }
            Input::Key(key) => {
                let (dx, dy) =
                    context.config.keys.movement(key).map_or((0, 0), |(dir, _)| dir.offset());
                let moved = self
                    .chosen
                    .checked_add_signed(dx as isize + dy as isize * self.columns as isize);
                self.chosen =
                    moved.filter(|&index| index < self.floors.len()).unwrap_or(self.chosen);
            }
            _ => {}
        }
        Request::Nothing
    }

    fn reveals(&self) -> Vec<SeedRange> {
        self.spec.reveals(Overlay::None, self.floors.len() as u64).into_iter().collect()
    }

    fn pace(&self) -> Option<Duration> {
        self.making.is_running().then_some(POLL)
    }
}
