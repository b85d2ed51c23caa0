//! Drawing a floor by hand.

mod brushes;
mod draw;

use std::sync::Arc;
use std::time::Duration;

use super::floor_inspector::FloorInspector;
use super::keys::{self, EDITOR_KEYS, EditorAction, VIEW_KEYS};
use super::saving::{SaveDialog, SaveKind};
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
use crate::ui::screens::{Menu, SolverGoal, SolverProgress, TextPrompt};
use crate::ui::widgets::FloorView;

const TOOLS: [Tool; 6] =
    [Tool::Pen, Tool::Room, Tool::Corridor, Tool::Line, Tool::Fill, Tool::Select];

pub struct Editor {
    inspector: FloorInspector,
    easel: Easel,
    /// As last saved, or as the floor came.
    saved: Sketch,
    /// What the next reply will be the answer to.
    asked: Option<EditorQuestion>,
    /// What to tell the lab on leaving.
    saved_as: Option<Specimen>,
}

enum EditorQuestion {
    Terrain,
    Thing,
    Size,
    Save(SaveDialog),
}

impl Editor {
    pub fn new(specimen: &Specimen, layout: Arc<Blueprint>) -> Self {
        let (sketch, bounds) = (Sketch::of(&layout), layout.tiles.bounds());
        let cursor =
            if layout.tiles.has_open() { bounds.centre() } else { bounds.clamp(Pos::new(2, 2)) };
        let mut inspector = FloorInspector::new(specimen.for_editing(layout));
        inspector.floor_view = FloorView::close_up();
        inspector.floor_view.centre_on(cursor);
        Self {
            inspector,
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
        let (sketch, Ok(shown)) = (&self.easel.sketch, self.inspector.layout()) else { return };
        let is_shown = |thing| shown.things.contains(thing);
        if sketch.tiles != shown.tiles
            || sketch.things.len() != shown.things.len()
            || !sketch.things.iter().all(is_shown)
        {
            let floor_view = self.inspector.floor_view;
            self.inspector.show(self.inspector.specimen.fixed(sketch.floor(&shown).into()));
            self.inspector.floor_view = floor_view;
        }
    }

    fn ask(&mut self, question: EditorQuestion, screen: impl Screen + 'static) -> Result<Request> {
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
        let Some(action) = EDITOR_KEYS.action(key) else { return self.steer(key, context) };
        let (is_busy, easel) = (self.easel.hand().is_some(), &mut self.easel);
        if action == EditorAction::Back && is_busy {
            easel.cancel();
            return Ok(Request::Nothing);
        }
        let was_using = is_busy.then_some(easel.tool);
        easel.finish();
        match action {
            EditorAction::Back if easel.selection.is_some() => easel.selection = None,
            EditorAction::Back | EditorAction::Leave => return Ok(self.ask_to_leave()),
            EditorAction::Help => return Ok(Request::open(keys::editor_help())),
            EditorAction::Press if is_busy => {}
            EditorAction::Press => {
                easel.begin(Hand::Keys);
                if easel.tool == Tool::Pen {
                    easel.finish();
                }
            }
            EditorAction::Use(tool) if was_using == Some(tool) => {}
            EditorAction::Use(Tool::Move | Tool::Copy) | EditorAction::Erase
                if easel.selection.is_none() =>
            {
                return Err(Problem::new("select something first, with s"));
            }
            EditorAction::Use(tool) => {
                easel.selection.take_if(|_| !matches!(tool, Tool::Move | Tool::Copy));
                easel.tool = tool;
                easel.begin(Hand::Keys);
            }
            EditorAction::Erase => easel.change(Sketch::erase),
            EditorAction::Mirror(mirror) => {
                easel.change(|sketch, area| sketch.mirror(area, mirror))
            }
            EditorAction::Undo => easel.undo(),
            EditorAction::Redo => easel.redo(),
            EditorAction::Terrain => return self.ask(EditorQuestion::Terrain, brushes::terrains()),
            EditorAction::Thing => {
                return self
                    .ask(EditorQuestion::Thing, brushes::things(&self.inspector.specimen.content));
            }
            EditorAction::Resize => {
                let size =
                    format!("{}x{}", easel.sketch.tiles.width(), easel.sketch.tiles.height());
                let about = "Width and height, in tiles. The top left stays where it is.";
                return self.ask(EditorQuestion::Size, TextPrompt::new("Resize", about, size));
            }
            EditorAction::Play => return self.play(),
            EditorAction::Solve => {
                let run = Run::unsaved(
                    Setup::puzzle(self.inspector.layout()?)?,
                    self.inspector.specimen.content.clone(),
                )?;
                return Ok(Request::open(SolverProgress::new(&run, SolverGoal::WholeWay)));
            }
            EditorAction::Save => return self.save_back(),
            EditorAction::SaveAs => return self.save_as(None),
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
        match (digit, context.config.keys.movement(key).filter(|_| VIEW_KEYS.action(key).is_none()))
        {
            (Some(terrain), _) => self.dip(Brush::Terrain(terrain)),
            (_, Some((dir, steps))) => {
                let (dx, dy) = dir.offset();
                self.easel.move_to(self.easel.cursor.shifted(dx * steps, dy * steps));
                self.inspector.floor_view.keep_in_view(self.easel.cursor);
            }
            (_, None) => return self.inspector.input(&Input::Key(key), context),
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
        let specimen = &self.inspector.specimen;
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
        let floor = Arc::new(sketch.floor(&*self.inspector.layout()?));
        let is_inhabited = is_dungeon || !floor.things.is_empty();
        let setup = specimen.fixed(floor.clone()).setup(&floor, is_inhabited);
        // A floor that wakes would start the hero where its drillers do.
        Ok(Request::Walk(
            Setup { life: Some(LivingKind::Still), ..setup },
            specimen.content.clone(),
        ))
    }

    fn save_back(&mut self) -> Result<Request> {
        let Some(path) = self.inspector.specimen.own_file() else { return self.save_as(None) };
        if !self.inspector.specimen.is_at_home(&path) {
            return self.save_as(Some(
                "That file has more in it than Undermaze reads, so it is left as it is.".into(),
            ));
        }
        match SaveDialog::write(SaveKind::Layout, &path, &mut self.inspector) {
            Ok(()) => self.note_saved(),
            Err(problem) => self.save_as(Some(sentence(&problem))),
        }
    }

    fn save_as(&mut self, why: Option<String>) -> Result<Request> {
        let (dialog, prompt) = SaveDialog::begin(SaveKind::Layout, &self.inspector.specimen, why);
        self.ask(EditorQuestion::Save(dialog), prompt)
    }

    fn note_saved(&mut self) -> Result<Request> {
        (self.saved, self.saved_as) =
            (self.easel.sketch.clone(), Some(self.inspector.specimen.clone()));
        Ok(Request::Nothing)
    }

    fn answer(&mut self, reply: Reply) -> Result<Request> {
        match (self.asked.take(), reply) {
            (Some(EditorQuestion::Save(mut dialog)), reply) => {
                return match dialog.answer(reply, &mut self.inspector)? {
                    Some(question) => self.ask(EditorQuestion::Save(dialog), question),
                    None => self.note_saved(),
                };
            }
            (Some(EditorQuestion::Terrain), Reply::Text(name)) => {
                let terrain = terrain_named(name.split(',').next().unwrap_or_default());
                self.dip(Brush::Terrain(terrain.unwrap_or(Terrain::Wall)));
            }
            (Some(EditorQuestion::Thing), Reply::Text(legend)) => {
                let (thing, under) = meaning(&legend)?;
                let tried = Blueprint {
                    things: vec![thing.clone()],
                    ..Blueprint::clone(&*self.inspector.layout()?)
                };
                self.inspector.specimen.content.check_things(&tried)?;
                let (brush, pos) = (Brush::Thing(thing), self.easel.cursor);
                self.dip(brush.clone());
                self.easel.change(|sketch, _| {
                    if let Some(ground) = under {
                        sketch.paint(pos, &Brush::Terrain(ground));
                    }
                    sketch.paint(pos, &brush);
                });
            }
            (Some(EditorQuestion::Size), Reply::Text(size)) => {
                let (width, height) = parse_size(&size)?;
                let before = self.easel.sketch.things.len();
                self.easel.change(|sketch, _| sketch.resize(width, height));
                let lost = before - self.easel.sketch.things.len();
                if lost > 0 {
                    let things = counted(lost as u64, "thing");
                    self.inspector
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
                self.inspector.clear_note();
                self.key(key, context)
            }
            Input::Reply(reply) => self.answer(reply),
            Input::Pointer(gesture, at, row) => {
                if gesture == Gesture::Click {
                    self.inspector.clear_note();
                }
                let tile = self.inspector.floor_view.tile(at);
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
            _ => self.inspector.input(&input, context),
        };
        self.refresh();
        self.inspector.settle(outcome)
    }

    fn reveals(&self) -> Vec<SeedRange> {
        self.inspector.reveals().into_iter().collect()
    }

    fn pace(&self) -> Option<Duration> {
        self.inspector.pace()
    }

    fn rescue(&self, context: &Context) -> Option<String> {
        self.unsaved()?;
        let rescued =
            self.inspector.layout().and_then(|floor| rescue(&floor, context.saves.folder()));
        Some(text::plain(&match rescued {
            Ok(path) => format!("Your unsaved edits are in {}.", path.display()),
            Err(problem) => format!("Your unsaved edits could not be kept: {problem}"),
        }))
    }

    fn unsaved(&self) -> Option<&'static str> {
        self.has_edits().then_some("Your edits to the floor have not been saved.")
    }
}
