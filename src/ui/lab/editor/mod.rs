//! Drawing a floor by hand.

mod brushes;
mod draw;

use std::sync::Arc;
use std::time::Duration;

use super::bench::Bench;
use super::files::{Saver, Saving};
use super::keys::{self, EDITING, Editing, VIEWING};
use crate::content::LivingKind;
use crate::floor::{Blueprint, Heading, Terrain};
use crate::formats::{meaning, terrain_named};
use crate::grid::Pos;
use crate::lab::sketch::{Brush, Easel, Hand, Sketch, Tool};
use crate::lab::{Origin, Specimen, parse_size, rescue};
use crate::present::{Ink, counted, sentence};
use crate::protocol::Setup;
use crate::store::{Run, SeedRange};
use crate::support::problem::{Problem, Result};
use crate::support::text;
use crate::ui::Key;
use crate::ui::canvas::Canvas;
use crate::ui::screen::{Context, Gesture, Input, Reply, Request, Screen};
use crate::ui::screens::{Menu, Prompt, Solving, Want};
use crate::ui::widgets::Atlas;

const TOOLS: [Tool; 6] =
    [Tool::Pen, Tool::Room, Tool::Corridor, Tool::Line, Tool::Fill, Tool::Select];

pub struct Editor {
    bench: Bench,
    easel: Easel,
    /// As last saved, or as the floor came.
    saved: Sketch,
    /// What the next reply will be the answer to.
    asked: Option<Question>,
    /// What to tell the lab on leaving.
    saved_as: Option<Specimen>,
}

enum Question {
    Terrain,
    Thing,
    Size,
    Save(Saver),
}

impl Editor {
    pub fn new(specimen: &Specimen, layout: Arc<Blueprint>) -> Self {
        let (sketch, bounds) = (Sketch::of(&layout), layout.tiles.bounds());
        let cursor =
            if layout.tiles.has_open() { bounds.centre() } else { bounds.clamp(Pos::new(2, 2)) };
        let mut bench = Bench::new(specimen.for_editing(layout));
        bench.atlas = Atlas::close_up();
        bench.atlas.centre_on(cursor);
        Self {
            bench,
            saved: sketch.clone(),
            easel: Easel::new(sketch, cursor),
            asked: None,
            saved_as: None,
        }
    }

    fn has_edits(&self) -> bool {
        self.easel.sketch != self.saved
    }

    /// Has the bench judge the sketch, if that has changed.
    fn refresh(&mut self) {
        let (sketch, Ok(shown)) = (&self.easel.sketch, self.bench.layout()) else { return };
        let is_shown = |thing| shown.things.contains(thing);
        if sketch.tiles != shown.tiles
            || sketch.things.len() != shown.things.len()
            || !sketch.things.iter().all(is_shown)
        {
            let atlas = self.bench.atlas;
            self.bench.show(self.bench.specimen.fixed(sketch.floor(&shown).into()));
            self.bench.atlas = atlas;
        }
    }

    fn ask(&mut self, question: Question, screen: impl Screen + 'static) -> Result<Request> {
        self.asked = Some(question);
        Ok(Request::open(screen))
    }

    fn leave(&self) -> Request {
        let tell = |floor: Specimen| Request::reply(Reply::Floor(floor.into()));
        self.saved_as.clone().map_or(Request::Nothing, tell).after_closing()
    }

    fn key(&mut self, key: Key, context: &Context) -> Result<Request> {
        if self.easel.hand() == Some(Hand::Mouse) {
            self.easel.finish();
        }
        let Some(action) = EDITING.action(key) else { return self.steer(key, context) };
        let (is_busy, easel) = (self.easel.hand().is_some(), &mut self.easel);
        if action == Editing::Back && is_busy {
            easel.cancel();
            return Ok(Request::Nothing);
        }
        let was_using = is_busy.then_some(easel.tool);
        easel.finish();
        match action {
            Editing::Back if easel.selection.is_some() => easel.selection = None,
            Editing::Back | Editing::Leave => return Ok(self.ask_to_leave()),
            Editing::Help => return Ok(Request::open(keys::editor_help())),
            Editing::Press if is_busy => {}
            Editing::Press => {
                easel.begin(Hand::Keys);
                if easel.tool == Tool::Pen {
                    easel.finish();
                }
            }
            Editing::Use(tool) if was_using == Some(tool) => {}
            Editing::Use(Tool::Move | Tool::Copy) | Editing::Erase if easel.selection.is_none() => {
                return Err(Problem::new("select something first, with s"));
            }
            Editing::Use(tool) => {
                easel.selection.take_if(|_| !matches!(tool, Tool::Move | Tool::Copy));
                easel.tool = tool;
                easel.begin(Hand::Keys);
            }
            Editing::Erase => easel.change(Sketch::erase),
            Editing::Mirror(mirror) => easel.change(|sketch, area| sketch.mirror(area, mirror)),
            Editing::Undo => easel.undo(),
            Editing::Redo => easel.redo(),
            Editing::Terrain => return self.ask(Question::Terrain, brushes::terrains()),
            Editing::Thing => {
                return self.ask(Question::Thing, brushes::things(&self.bench.specimen.content));
            }
            Editing::Resize => {
                let size =
                    format!("{}x{}", easel.sketch.tiles.width(), easel.sketch.tiles.height());
                let about = "Width and height, in tiles. The top left stays where it is.";
                return self.ask(Question::Size, Prompt::new("Resize", about, size));
            }
            Editing::Play => return self.play(),
            Editing::Solve => {
                let run = Run::unsaved(
                    Setup::puzzle(self.bench.layout()?)?,
                    self.bench.specimen.content.clone(),
                )?;
                return Ok(Request::open(Solving::new(&run, Want::WholeWay)));
            }
            Editing::Save => return self.save_back(),
            Editing::SaveAs => return self.save_as(None),
        }
        Ok(Request::Nothing)
    }

    fn ask_to_leave(&self) -> Request {
        if !self.has_edits() {
            return self.leave();
        }
        Request::open(
            Menu::new("Leave the editor?")
                .saying("Your edits have not been saved.")
                .choice(None, "Keep editing", Request::Nothing)
                .choice(None, "Save them", Request::press('S'))
                .choice(None, "Discard them", self.leave()),
        )
    }

    fn steer(&mut self, key: Key, context: &Context) -> Result<Request> {
        let digit = if let Key::Char(c) = key { Terrain::from_digit(c) } else { None };
        match (digit, context.config.keys.movement(key).filter(|_| VIEWING.action(key).is_none())) {
            (Some(terrain), _) => self.dip(Brush::Terrain(terrain)),
            (_, Some((dir, steps))) => {
                let (dx, dy) = dir.offset();
                self.easel.move_to(self.easel.cursor.shifted(dx * steps, dy * steps));
                self.bench.atlas.keep_in_view(self.easel.cursor);
            }
            (_, None) => return self.bench.input(&Input::Key(key), context),
        }
        Ok(Request::Nothing)
    }

    fn dip(&mut self, brush: Brush) {
        let keeps_tool = matches!(brush, Brush::Terrain(_))
            && matches!(self.easel.tool, Tool::Pen | Tool::Line | Tool::Fill);
        if !keeps_tool {
            self.easel.finish();
            (self.easel.tool, self.easel.selection) = (Tool::Pen, None);
        }
        self.easel.brush = brush;
    }

    /// Plays from the cursor, to which the stairs that the hero arrives by are moved.
    ///
    /// A dungeon's floor is stocked as it is when walked in the lab. Any other has only what is drawn on it.
    fn play(&mut self) -> Result<Request> {
        let (mut sketch, start) = (self.easel.sketch.clone(), self.easel.cursor);
        let specimen = &self.bench.specimen;
        let is_dungeon = matches!(specimen.origin, Origin::Dungeon(_));
        let (arrival, exit) = if is_dungeon && specimen.stage.heading == Heading::Up {
            (Terrain::Down, Terrain::Up)
        } else {
            (Terrain::Up, Terrain::Down)
        };
        if !sketch.tiles.is_walkable(start) || sketch.tiles[start] == exit {
            return Err(Problem::new("to play from here, put the cursor on open floor"));
        }
        sketch.paint(start, &Brush::Terrain(arrival));
        let floor = Arc::new(sketch.floor(&*self.bench.layout()?));
        let is_inhabited = is_dungeon || !floor.things.is_empty();
        let setup = specimen.fixed(floor.clone()).setup(&floor, is_inhabited);
        // A floor that wakes would start the hero where its drillers do.
        Ok(Request::Walk(
            Setup { life: Some(LivingKind::Still), ..setup },
            specimen.content.clone(),
        ))
    }

    fn save_back(&mut self) -> Result<Request> {
        let Some(path) = self.bench.specimen.own_file() else { return self.save_as(None) };
        if !self.bench.specimen.is_at_home(&path) {
            return self.save_as(Some(
                "That file has more in it than Undermaze reads, so it is left as it is.".into(),
            ));
        }
        match Saver::write(Saving::Layout, &path, &mut self.bench) {
            Ok(()) => self.note_saved(),
            Err(problem) => self.save_as(Some(sentence(&problem))),
        }
    }

    fn save_as(&mut self, why: Option<String>) -> Result<Request> {
        let (saver, prompt) = Saver::begin(Saving::Layout, &self.bench.specimen, why);
        self.ask(Question::Save(saver), prompt)
    }

    fn note_saved(&mut self) -> Result<Request> {
        (self.saved, self.saved_as) =
            (self.easel.sketch.clone(), Some(self.bench.specimen.clone()));
        Ok(Request::Nothing)
    }

    fn answer(&mut self, reply: Reply) -> Result<Request> {
        match (self.asked.take(), reply) {
            (Some(Question::Save(mut saver)), reply) => {
                return match saver.answer(reply, &mut self.bench)? {
                    Some(question) => self.ask(Question::Save(saver), question),
                    None => self.note_saved(),
                };
            }
            (Some(Question::Terrain), Reply::Text(name)) => {
                let terrain = terrain_named(name.split(',').next().unwrap_or_default());
                self.dip(Brush::Terrain(terrain.unwrap_or(Terrain::Wall)));
            }
            (Some(Question::Thing), Reply::Text(legend)) => {
                let (thing, under) = meaning(&legend)?;
                let tried = Blueprint {
                    things: vec![thing.clone()],
                    ..Blueprint::clone(&*self.bench.layout()?)
                };
                self.bench.specimen.content.check_things(&tried)?;
                let (brush, pos) = (Brush::Thing(thing), self.easel.cursor);
                self.dip(brush.clone());
                self.easel.change(|sketch, _| {
                    if let Some(ground) = under {
                        sketch.paint(pos, &Brush::Terrain(ground));
                    }
                    sketch.paint(pos, &brush);
                });
            }
            (Some(Question::Size), Reply::Text(size)) => {
                let (width, height) = parse_size(&size)?;
                let before = self.easel.sketch.things.len();
                self.easel.change(|sketch, _| sketch.resize(width, height));
                let lost = before - self.easel.sketch.things.len();
                if lost > 0 {
                    let things = counted(lost as u64, "thing");
                    self.bench
                        .note(format!("That cut off {things}. Press u to undo it."), Ink::Bad);
                }
            }
            _ => {}
        }
        Ok(Request::Nothing)
    }
}

impl Screen for Editor {
    fn draw(&mut self, canvas: &mut Canvas, _: &Context) {
        self.draw_all(canvas);
    }

    fn input(&mut self, input: Input, context: &Context) -> Request {
        let outcome = match input {
            Input::Key(key) => {
                self.bench.clear_note();
                self.key(key, context)
            }
            Input::Reply(reply) => self.answer(reply),
            Input::Pointer(gesture, at, row) => {
                if gesture == Gesture::Click {
                    self.bench.clear_note();
                }
                let tile = self.bench.atlas.tile(at);
                match (gesture, row, tile) {
                    (Gesture::Click, Some(row), _) => {
                        self.easel.finish();
                        (self.easel.tool, self.easel.selection) = (TOOLS[row], None);
                    }
                    (Gesture::Drag, _, Some(pos)) if self.easel.hand() == Some(Hand::Mouse) => {
                        self.easel.move_to(pos)
                    }
                    (Gesture::Click, _, Some(pos)) if self.easel.sketch.tiles.contains(pos) => {
                        self.easel.click(pos)
                    }
                    (Gesture::Click, ..) => self.easel.finish(),
                    _ => return Request::Nothing,
                }
                Ok(Request::Nothing)
            }
            _ => self.bench.input(&input, context),
        };
        self.refresh();
        self.bench.settle(outcome)
    }

    fn reveals(&self) -> Vec<SeedRange> {
        self.bench.reveals().into_iter().collect()
    }

    fn pace(&self) -> Option<Duration> {
        self.bench.pace()
    }

    fn rescue(&self, context: &Context) -> Option<String> {
        self.unsaved()?;
        let rescued = self.bench.layout().and_then(|floor| rescue(&floor, context.saves.folder()));
        Some(text::plain(&match rescued {
            Ok(path) => format!("Your unsaved edits are in {}.", path.display()),
            Err(problem) => format!("Your unsaved edits could not be kept: {problem}"),
        }))
    }

    fn unsaved(&self) -> Option<&'static str> {
        self.has_edits().then_some("Your edits to the floor have not been saved.")
    }
}
