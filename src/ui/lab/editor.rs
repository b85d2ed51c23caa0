//! Painting a floor by hand.

use std::sync::Arc;
use std::time::Duration;

use super::bench::Bench;
use super::files::{Saver, Saving};
use super::help;
use crate::floor::{Layout, Plan};
use crate::grid::{Pos, Tile, Tiles};
use crate::input::{self, Result};
use crate::present::Ink;
use crate::tools::Specimen;
use crate::tools::export::{Format, export};
use crate::ui::Key;
use crate::ui::canvas::{Canvas, hint, hint_for};
use crate::ui::screen::{Context, Gesture, Input, Reply, Request, Screen};
use crate::ui::screens::Menu;
use crate::ui::widgets::{Atlas, List};

const BRUSHES: [&str; 7] = ["void", "room", "corridor", "wall", "door", "up stairs", "down stairs"];

/// The tiles that one stroke changed, each with what it was before.
type Stroke = Vec<(Pos, Tile)>;

pub struct Editor {
    bench: Bench,
    tiles: Tiles,
    /// As last saved, or as the floor came.
    saved: Arc<Layout>,
    cursor: Pos,
    brushes: List,
    /// Whether moving the cursor paints.
    is_drawing: bool,
    undone: Vec<Stroke>,
    done: Vec<Stroke>,
    saver: Option<Saver>,
    /// What to tell the lab on leaving.
    saved_as: Option<Specimen>,
}

impl Editor {
    pub fn new(specimen: Specimen, layout: Arc<Layout>) -> Self {
        let mut bench = Bench::new(Specimen { plan: Plan::Fixed(layout.clone()), ..specimen });
        bench.atlas = Atlas::close_up();
        Self {
            bench,
            cursor: layout.tiles.bounds().centre(),
            tiles: layout.tiles.clone(),
            saved: layout,
            brushes: List::at(Tile::Corridor as usize),
            is_drawing: false,
            undone: Vec::new(),
            done: Vec::new(),
            saver: None,
            saved_as: None,
        }
    }

    fn refresh(&mut self) {
        let plan = Plan::Fixed(Layout::from(self.tiles.clone()).into());
        self.bench.show(Specimen { plan, ..self.bench.specimen.clone() });
    }

    /// Paints at the cursor. Stairs move rather than multiply, and new ground gets its walls.
    fn paint(&mut self, continues_stroke: bool) {
        let (brush, pos) = (Tile::ALL[self.brushes.chosen], self.cursor);
        if self.tiles[pos] == brush {
            return;
        }
        let mut changes = vec![(pos, brush)];
        if let Some(old) = self.tiles.find(brush).filter(|_| brush.is_stairs()) {
            let in_room = old.sides().iter().any(|&side| self.tiles.at(side) == Tile::Room);
            changes.push((old, if in_room { Tile::Room } else { Tile::Corridor }));
        }
        let bare = pos
            .around()
            .into_iter()
            .filter(|&near| brush.is_open() && self.tiles.get(near) == Some(Tile::Void));
        changes.extend(bare.map(|near| (near, Tile::Wall)));
        let stroke = self.apply(changes);
        match self.done.last_mut() {
            Some(last) if continues_stroke => _ = last.splice(..0, stroke),
            _ => self.done.push(stroke),
        }
        self.undone.clear();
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
        match key {
            Key::Esc | Key::Char('q') if self.unsaved().is_some() => {
                let question = Menu::new("Leave the editor?")
                    .saying("Your edits have not been saved.")
                    .choice(None, "Keep editing", Request::Nothing)
                    .choice(None, "Save them", Request::press('S'))
                    .choice(None, "Discard them", self.leave());
                return Ok(Request::open(question));
            }
            Key::Esc | Key::Char('q') => return Ok(self.leave()),
            Key::Char('?') => return Ok(Request::open(help::page())),
            Key::Char('S') => {
                let (saver, prompt) = Saver::begin(Saving::Layout, &self.bench.specimen);
                self.saver = Some(saver);
                return Ok(Request::open(prompt));
            }
            Key::Char(digit @ '0'..='6') => self.brushes.chosen = digit as usize - '0' as usize,
            Key::Char(' ') | Key::Enter => self.paint(false),
            Key::Char('d') => {
                self.is_drawing ^= true;
                self.is_drawing.then(|| self.paint(false));
            }
            Key::Char('u') => {
                let reverse = self.done.pop().map(|stroke| self.apply(stroke));
                self.undone.extend(reverse);
            }
            Key::Char('U') | Key::Ctrl('r') => {
                let reverse = self.undone.pop().map(|stroke| self.apply(stroke));
                self.done.extend(reverse);
            }
            _ => match context
                .config
                .keys
                .movement(key)
                .filter(|_| !matches!(key, Key::Char('w' | 'W' | 'c' | 'z')))
            {
                Some((dir, steps)) => (0..steps).for_each(|step| {
                    self.cursor = self.tiles.bounds().clamp(self.cursor + dir);
                    self.bench.atlas.keep_in_view(self.cursor);
                    self.is_drawing.then(|| self.paint(step > 0));
                }),
                None => return self.bench.input(&Input::Key(key), context),
            },
        }
        Ok(Request::Nothing)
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
        let about = format!("At {x},{y}: {}.", BRUSHES[self.tiles[self.cursor] as usize]);
        let top = self.bench.draw(
            canvas,
            if self.unsaved().is_some() { "Edit*" } else { "Edit" },
            BRUSHES.len(),
            &about,
        );
        self.brushes.draw(canvas, top, BRUSHES.len(), |canvas, index| {
            vec![
                canvas.ink(format!("{index} "), Ink::Accent),
                canvas.ink(BRUSHES[index], Ink::Text),
            ]
        });
        canvas.cursor = self.bench.atlas.place(self.cursor);
        let drawing = if self.is_drawing { "stop drawing" } else { "draw as you move" };
        let first = [
            hint_for("←↑↓→", "move"),
            hint_for("0-6", "brush"),
            hint(' ', "paint"),
            hint('d', drawing),
            hint('u', "undo"),
            hint('U', "redo"),
        ];
        let second = [
            hint('S', "save"),
            hint('w', "walk"),
            hint('f', "flaws"),
            hint(Key::Tab, "overlay"),
            hint_for("+ -", "zoom"),
            hint('?', "help"),
            hint(Key::Esc, "back"),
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
                    (Gesture::Click | Gesture::Drag, _, Some(pos)) => {
                        self.cursor = pos;
                        self.paint(gesture == Gesture::Drag);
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
        let digits =
            export(&self.bench.specimen, &*self.bench.layout().ok()?, Format::Digits).ok()?;
        std::fs::create_dir_all(folder)
            .ok()
            .and_then(|()| input::write_whole(&path, &digits).ok())?;
        Some(input::plain(&format!("Your unsaved edits are in {}.", path.display())))
    }

    fn unsaved(&self) -> Option<&'static str> {
        (self.tiles != self.saved.tiles).then_some("Your edits to the floor have not been saved.")
    }
}
