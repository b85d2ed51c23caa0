//! Painting a floor by hand.

use std::sync::Arc;
use std::time::Duration;

use super::bench::Bench;
use super::files::{Saver, Saving};
use super::keys::{self, EDITING, Editing, VIEWING, Viewing};
use crate::files;
use crate::floor::{Blueprint, Plan, Terrain, Tiles};
use crate::grid::Pos;
use crate::present::Ink;
use crate::problem::Result;
use crate::study::Specimen;
use crate::study::export::{Format, export};
use crate::text;
use crate::ui::Key;
use crate::ui::canvas::{Canvas, hint_for};
use crate::ui::screen::{Context, Gesture, Input, Reply, Request, Screen};
use crate::ui::screens::Menu;
use crate::ui::widgets::{Atlas, List};

/// A brush for each digit.
const BRUSHES: usize = 7;

fn brush(number: usize) -> Terrain {
    char::from_digit(number as u32, 10).and_then(Terrain::from_digit).unwrap_or(Terrain::Void)
}

/// The tiles that one stroke changed, each with what it was before.
type Stroke = Vec<(Pos, Terrain)>;

pub struct Editor {
    bench: Bench,
    tiles: Tiles,
    /// As last saved, or as the floor came.
    saved: Arc<Blueprint>,
    cursor: Pos,
    brushes: List,
    /// Whether moving the cursor paints.
    is_drawing: bool,
    /// Whether the present stroke has changed anything yet.
    is_mid_stroke: bool,
    undone: Vec<Stroke>,
    done: Vec<Stroke>,
    saver: Option<Saver>,
    /// What to tell the lab on leaving.
    saved_as: Option<Specimen>,
}

impl Editor {
    pub fn new(specimen: Specimen, layout: Arc<Blueprint>) -> Self {
        let mut bench = Bench::new(Specimen { plan: Plan::Fixed(layout.clone()), ..specimen });
        bench.atlas = Atlas::close_up();
        Self {
            bench,
            cursor: layout.tiles.bounds().centre(),
            tiles: layout.tiles.clone(),
            saved: layout,
            brushes: List::at(usize::from(Terrain::Corridor.code() - b'0')),
            is_mid_stroke: false,
            is_drawing: false,
            undone: Vec::new(),
            done: Vec::new(),
            saver: None,
            saved_as: None,
        }
    }

    fn refresh(&mut self) {
        let plan = Plan::Fixed(self.saved.redrawn(self.tiles.clone()).into());
        self.bench.show(Specimen { plan, ..self.bench.specimen.clone() });
    }

    /// Paints at the cursor. Stairs move rather than multiply, and new ground gets its walls.
    fn paint(&mut self, continues_stroke: bool) {
        self.is_mid_stroke &= continues_stroke;
        let (brush, pos) = (brush(self.brushes.chosen), self.cursor);
        if self.tiles[pos] == brush {
            return;
        }
        let mut changes = vec![(pos, brush)];
        if let Some(old) = self.tiles.find(brush).filter(|_| brush.is_stairs()) {
            let in_room = old.sides().iter().any(|&side| self.tiles.at(side) == Terrain::Room);
            changes.push((old, if in_room { Terrain::Room } else { Terrain::Corridor }));
        }
        let bare = pos
            .around()
            .into_iter()
            .filter(|&near| brush.is_walkable() && self.tiles.get(near) == Some(Terrain::Void));
        changes.extend(bare.map(|near| (near, Terrain::Wall)));
        let stroke = self.apply(changes);
        match self.done.last_mut() {
            Some(last) if self.is_mid_stroke => _ = last.splice(..0, stroke),
            _ => self.done.push(stroke),
        }
        self.undone.clear();
        self.is_mid_stroke = true;
    }

    /// Makes changes in order, and gives those that would reverse them.
    fn apply(&mut self, changes: Stroke) -> Stroke {
        let swap = |(pos, tile)| (pos, std::mem::replace(&mut self.tiles[pos], tile));
        let mut reverse: Stroke = changes.into_iter().map(swap).collect();
        reverse.reverse();
        self.refresh();
        reverse
    }

    fn leave(&self) -> Request {
        self.saved_as
            .clone()
            .map_or(Request::Nothing, |floor| Request::reply(Reply::Floor(floor.into())))
            .after_closing()
    }

    fn key(&mut self, key: Key, context: &Context) -> Result<Request> {
        let Some(action) = EDITING.action(key) else { return self.steer(key, context) };
        match action {
            Editing::Leave if self.unsaved().is_some() => {
                let question = Menu::new("Leave the editor?")
                    .saying("Your edits have not been saved.")
                    .choice(None, "Keep editing", Request::Nothing)
                    .choice(None, "Save them", Request::press('S'))
                    .choice(None, "Discard them", self.leave());
                return Ok(Request::open(question));
            }
            Editing::Leave => return Ok(self.leave()),
            Editing::Help => return Ok(Request::open(keys::help())),
            Editing::Save => {
                let (saver, prompt) = Saver::begin(Saving::Layout, &self.bench.specimen);
                self.saver = Some(saver);
                return Ok(Request::open(prompt));
            }
            Editing::Paint => self.paint(false),
            Editing::Draw => {
                self.is_drawing ^= true;
                if self.is_drawing {
                    self.paint(false);
                }
            }
            Editing::Undo => {
                let reverse = self.done.pop().map(|stroke| self.apply(stroke));
                self.undone.extend(reverse);
            }
            Editing::Redo => {
                let reverse = self.undone.pop().map(|stroke| self.apply(stroke));
                self.done.extend(reverse);
            }
        }
        Ok(Request::Nothing)
    }

    fn steer(&mut self, key: Key, context: &Context) -> Result<Request> {
        match (key, context.config.keys.movement(key).filter(|_| VIEWING.action(key).is_none())) {
            (Key::Char(digit @ '0'..='6'), _) => {
                self.brushes.chosen = digit as usize - '0' as usize
            }
            (_, Some((dir, steps))) => {
                for step in 0..steps {
                    self.cursor = self.tiles.bounds().clamp(self.cursor + dir);
                    self.bench.atlas.keep_in_view(self.cursor);
                    if self.is_drawing {
                        self.paint(step > 0);
                    }
                }
            }
            (_, None) => return self.bench.input(&Input::Key(key), context),
        }
        Ok(Request::Nothing)
    }

    /// A fast drag is reported only here and there, so the tiles between are painted too, side to side.
    fn drag_to(&mut self, end: Pos) {
        let start = self.cursor;
        let off_line = |it: &Pos| {
            ((it.x - start.x) * (end.y - start.y) - (it.y - start.y) * (end.x - start.x)).abs()
        };
        loop {
            let nearer = self
                .cursor
                .sides()
                .into_iter()
                .filter(|it| it.manhattan(end) < self.cursor.manhattan(end));
            let Some(next) = nearer.min_by_key(off_line) else { return };
            self.cursor = next;
            // Stairs move with the pointer, and must leave no trail.
            if next == end || !brush(self.brushes.chosen).is_stairs() {
                self.paint(true);
            }
        }
    }

    fn answer(&mut self, reply: Reply) -> Result<Request> {
        let Some(saver) = &mut self.saver else { return Ok(Request::Nothing) };
        if let Some(question) = saver.answer(reply, &mut self.bench)? {
            return Ok(Request::open(question));
        }
        (self.saved, self.saved_as) = (self.bench.layout()?, Some(self.bench.specimen.clone()));
        Ok(Request::Nothing)
    }
}

impl Screen for Editor {
    fn draw(&mut self, canvas: &mut Canvas, _: &Context) {
        let Pos { x, y } = self.cursor;
        let about = format!("At {x},{y}: {}.", self.tiles[self.cursor].properties().name);
        let top = self.bench.draw(
            canvas,
            if self.unsaved().is_some() { "Edit*" } else { "Edit" },
            BRUSHES,
            &about,
        );
        self.brushes.draw(canvas, top, BRUSHES, |canvas, index| {
            vec![
                canvas.ink(format!("{index} "), Ink::Accent),
                canvas.ink(brush(index).properties().name, Ink::Text),
            ]
        });
        canvas.cursor = self.bench.atlas.place(self.cursor);
        let first = [
            hint_for("←↑↓→", "move"),
            hint_for("0-6", "brush"),
            EDITING.hint(Editing::Paint),
            EDITING.hint_saying(Editing::Draw, self.is_drawing.then_some("stop drawing")),
            EDITING.hint(Editing::Undo),
            EDITING.hint(Editing::Redo),
        ];
        let second = [
            EDITING.hint(Editing::Save),
            VIEWING.hint(Viewing::Walk),
            VIEWING.hint(Viewing::Flaw),
            VIEWING.hint(Viewing::Overlay),
            hint_for("+ -", "zoom"),
            EDITING.hint(Editing::Help),
            EDITING.hint(Editing::Leave),
        ];
        canvas.hint_rows(&first, &second);
    }

    fn input(&mut self, input: Input, context: &Context) -> Request {
        let outcome = match input {
            Input::Key(key) => {
                self.bench.clear_note();
                self.key(key, context)
            }
            Input::Reply(reply) => self.answer(reply),
            Input::Pointer(gesture, at, row) => {
                let tile = self.bench.atlas.tile(at).filter(|&pos| self.tiles.contains(pos));
                match (gesture, row, tile) {
                    (Gesture::Click, Some(row), _) => self.brushes.chosen = row,
                    (Gesture::Drag, _, Some(pos)) => self.drag_to(pos),
                    (Gesture::Click, _, Some(pos)) => {
                        self.cursor = pos;
                        self.paint(false);
                    }
                    _ => {}
                }
                Ok(Request::Nothing)
            }
            _ => self.bench.input(&input, context),
        };
        self.bench.settle(outcome)
    }

    fn pace(&self) -> Option<Duration> {
        self.bench.pace()
    }

    fn rescue(&self, context: &Context) -> Option<String> {
        self.unsaved()?;
        let folder = context.saves.folder();
        let path = (1..)
            .map(|number| folder.join(format!("unsaved-floor-{number}.txt")))
            .find(|path| !path.exists())?;
        let floor = self.bench.layout().ok()?;
        let digits = export(&self.bench.specimen, &floor, Format::keeping(&floor)).ok()?;
        std::fs::create_dir_all(folder)
            .ok()
            .and_then(|()| files::write(&path, &[], &digits).ok())?;
        Some(text::plain(&format!("Your unsaved edits are in {}.", path.display())))
    }

    fn unsaved(&self) -> Option<&'static str> {
        (self.tiles != self.saved.tiles).then_some("Your edits to the floor have not been saved.")
    }
}
