//! The lab's editor, for drawing a floor by hand with keys or the mouse.

mod brushes;
mod draw;

use std::sync::Arc;
use std::time::Duration;

use super::floor_inspector::FloorInspector;
use super::keys::{self, EDITOR_KEYS, EditorAction, VIEW_KEYS};
use super::saving::{SaveDialog, SaveKind};
use crate::content::LivingKind;
use crate::floor::{Blueprint, Heading, Terrain};
use crate::formats::{parse_thing, terrain_named};
use crate::grid::Pos;
use crate::lab::editor::{Brush, Drawing, EditorState, InputDevice, Tool};
use crate::lab::{FloorSpec, Origin, parse_size, rescue};
use crate::present::{Ink, counted, sentence};
use crate::protocol::Setup;
use crate::store::{Run, SeedRange};
use crate::support::problem::{Problem, Result};
use crate::support::text;
use crate::ui::Key;
use crate::ui::canvas::Canvas;
use crate::ui::screen::{Context, DialogReply, Gesture, Input, Request, Screen};
use crate::ui::screens::{Menu, SolverGoal, SolverProgress, TextPrompt};
use crate::ui::widgets::FloorView;

const TOOLS: [Tool; 6] =
    [Tool::Pen, Tool::Room, Tool::Corridor, Tool::Line, Tool::Fill, Tool::Select];

/// The screen for drawing a floor. The floor is measured and checked for flaws after every change.
pub struct Editor {
    inspector: FloorInspector,
    editing: EditorState,
    /// The drawing as it was last saved or opened, to tell whether there are unsaved edits.
    saved: Drawing,
    /// What the open dialog is asking, so that its reply can be understood.
    asked: Option<EditorQuestion>,
    /// The floor as last saved, which the lab's main screen shows when the editor closes.
    saved_as: Option<FloorSpec>,
}

/// What the dialog that is open over the editor is asking for.
enum EditorQuestion {
    Terrain,
    Thing,
    Size,
    Save(SaveDialog),
}

impl Editor {
    pub fn new(spec: &FloorSpec, layout: Arc<Blueprint>) -> Self {
        let (drawing, bounds) = (Drawing::of(&layout), layout.tiles.bounds());
        let cursor =
            if layout.tiles.has_open() { bounds.centre() } else { bounds.clamp(Pos::new(2, 2)) };
        let mut inspector = FloorInspector::new(spec.for_editing(layout));
        inspector.floor_view = FloorView::close_up();
        inspector.floor_view.centre_on(cursor);
        Self {
            inspector,
            saved: drawing.clone(),
            editing: EditorState::new(drawing, cursor),
            asked: None,
            saved_as: None,
        }
    }

    fn has_edits(&self) -> bool {
        self.editing.drawing != self.saved
    }

    /// Measures the drawing again if it has changed.
    fn refresh(&mut self) {
        let (drawing, Ok(shown)) = (&self.editing.drawing, self.inspector.layout()) else { return };
        let is_shown = |thing| shown.things.contains(thing);
        if drawing.tiles != shown.tiles
            || drawing.things.len() != shown.things.len()
            || !drawing.things.iter().all(is_shown)
        {
            let floor_view = self.inspector.floor_view;
            self.inspector.show(self.inspector.spec.fixed(drawing.floor(&shown).into()));
            self.inspector.floor_view = floor_view;
        }
    }

    fn ask(&mut self, question: EditorQuestion, screen: impl Screen + 'static) -> Result<Request> {
        self.asked = Some(question);
        Ok(Request::open(screen))
    }

    fn leave(&self) -> Request {
        match self.saved_as.clone() {
            Some(floor) => Request::reply(DialogReply::Floor(floor.into())).after_closing(),
            None => Request::close(),
        }
    }

    fn key(&mut self, key: Key, context: &Context) -> Result<Request> {
        if self.editing.hand() == Some(InputDevice::Mouse) {
            self.editing.finish();
        }
        let Some(action) = EDITOR_KEYS.action(key) else {
            return self.handle_other_key(key, context);
        };
        let (is_busy, editing) = (self.editing.hand().is_some(), &mut self.editing);
        if action == EditorAction::Back && is_busy {
            editing.cancel();
            return Ok(Request::Nothing);
        }
        let last_tool = editing.tool;
        editing.finish();
        match action {
            EditorAction::Back if editing.selection.is_some() => editing.selection = None,
            EditorAction::Back | EditorAction::Leave => return Ok(self.ask_to_leave()),
            EditorAction::Help => return Ok(Request::open(keys::editor_help())),
            EditorAction::Press if is_busy => {}
            EditorAction::Press => {
                editing.begin(InputDevice::Keys);
                if editing.tool == Tool::Pen {
                    editing.finish();
                }
            }
            EditorAction::Use(tool) if is_busy && tool == last_tool => {}
            EditorAction::Use(Tool::Move | Tool::Copy) | EditorAction::Erase
                if editing.selection.is_none() =>
            {
                return Err(Problem::new("select something first, with s"));
            }
            EditorAction::Use(tool) => {
                if !matches!(tool, Tool::Move | Tool::Copy) {
                    editing.selection = None;
                }
                editing.tool = tool;
                editing.begin(InputDevice::Keys);
            }
            EditorAction::Erase => editing.change(Drawing::erase),
            EditorAction::Mirror(mirror) => {
                editing.change(|drawing, area| drawing.mirror(area, mirror))
            }
            EditorAction::Undo => editing.undo(),
            EditorAction::Redo => editing.redo(),
            EditorAction::Terrain => return self.ask(EditorQuestion::Terrain, brushes::terrains()),
            EditorAction::Thing => {
                return self
                    .ask(EditorQuestion::Thing, brushes::things(&self.inspector.spec.content));
            }
            EditorAction::Resize => {
                let size =
                    format!("{}x{}", editing.drawing.tiles.width(), editing.drawing.tiles.height());
                let about = "Width and height, in tiles. The top left stays where it is.";
                return self.ask(EditorQuestion::Size, TextPrompt::new("Resize", about, size));
            }
            EditorAction::Play => return self.play(),
            EditorAction::Solve => {
                let run = Run::unsaved(
                    Setup::puzzle(self.inspector.layout()?)?,
                    self.inspector.spec.content.clone(),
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

    /// Handles the keys outside the editor's table: a digit picks a terrain, and a movement key moves the
    /// cursor.
    fn handle_other_key(&mut self, key: Key, context: &Context) -> Result<Request> {
        let digit = if let Key::Char(c) = key { Terrain::from_digit(c) } else { None };
        let movement =
            if VIEW_KEYS.action(key).is_some() { None } else { context.config.keys.movement(key) };
        match (digit, movement) {
            (Some(terrain), _) => self.set_brush(Brush::Terrain(terrain)),
            (_, Some((dir, steps))) => {
                let (dx, dy) = dir.offset();
                self.editing.move_to(self.editing.cursor.shifted(dx * steps, dy * steps));
                self.inspector.floor_view.keep_in_view(self.editing.cursor);
            }
            (_, None) => return self.inspector.input(&Input::Key(key), context),
        }
        Ok(Request::Nothing)
    }

    /// Changes the brush, and switches to the pen unless the current tool can paint with it.
    fn set_brush(&mut self, brush: Brush) {
        let keeps_tool = matches!(brush, Brush::Terrain(_))
            && matches!(self.editing.tool, Tool::Pen | Tool::Line | Tool::Fill);
        if !keeps_tool {
            self.editing.finish();
            self.editing.tool = Tool::Pen;
            self.editing.selection = None;
        }
        self.editing.brush = brush;
    }

    /// Starts a trial run on the drawing, with the arrival stairs moved to the cursor.
    ///
    /// A dungeon's floor gets its usual monsters and items. Any other floor has only what is drawn on it.
    fn play(&mut self) -> Result<Request> {
        let (mut drawing, start) = (self.editing.drawing.clone(), self.editing.cursor);
        let spec = &self.inspector.spec;
        let is_dungeon = matches!(spec.origin, Origin::Dungeon(_));
        let (arrival, exit) = if is_dungeon && spec.stage.heading == Heading::Up {
            (Terrain::Down, Terrain::Up)
        } else {
            (Terrain::Up, Terrain::Down)
        };
        if !drawing.tiles.is_walkable(start) || drawing.tiles[start] == exit {
            return Err(Problem::new("to play from here, put the cursor on open floor"));
        }
        drawing.paint(start, &Brush::Terrain(arrival));
        let floor = Arc::new(drawing.floor(&*self.inspector.layout()?));
        let is_inhabited = is_dungeon || !floor.things.is_empty();
        let setup = spec.fixed(floor.clone()).setup(&floor, is_inhabited);
        // A floor that wakes would start the hero where its drillers do.
        Ok(Request::Walk(Setup { life: Some(LivingKind::Still), ..setup }, spec.content.clone()))
    }

    /// Saves to the file that the floor came from, or asks for a name if that cannot be done.
    fn save_back(&mut self) -> Result<Request> {
        let Some(path) = self.inspector.spec.own_file() else { return self.save_as(None) };
        if !self.inspector.spec.is_at_home(&path) {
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
        let (dialog, prompt) = SaveDialog::begin(SaveKind::Layout, &self.inspector.spec, why);
        self.ask(EditorQuestion::Save(dialog), prompt)
    }

    fn note_saved(&mut self) -> Result<Request> {
        self.saved = self.editing.drawing.clone();
        self.saved_as = Some(self.inspector.spec.clone());
        Ok(Request::Nothing)
    }

    fn answer(&mut self, reply: DialogReply) -> Result<Request> {
        match (self.asked.take(), reply) {
            (Some(EditorQuestion::Save(mut dialog)), reply) => {
                return match dialog.answer(reply, &mut self.inspector)? {
                    Some(question) => self.ask(EditorQuestion::Save(dialog), question),
                    None => self.note_saved(),
                };
            }
            (Some(EditorQuestion::Terrain), DialogReply::Text(name)) => {
                let terrain = terrain_named(name.split(',').next().unwrap_or_default());
                self.set_brush(Brush::Terrain(terrain.unwrap_or(Terrain::Wall)));
            }
            (Some(EditorQuestion::Thing), DialogReply::Text(legend)) => {
                let (thing, under) = parse_thing(&legend)?;
                let tried = Blueprint {
                    things: vec![thing.clone()],
                    ..Blueprint::clone(&*self.inspector.layout()?)
                };
                self.inspector.spec.content.check_things(&tried)?;
                let (brush, pos) = (Brush::Thing(thing), self.editing.cursor);
                self.set_brush(brush.clone());
                self.editing.change(|drawing, _| {
                    if let Some(ground) = under {
                        drawing.paint(pos, &Brush::Terrain(ground));
                    }
                    drawing.paint(pos, &brush);
                });
            }
            (Some(EditorQuestion::Size), DialogReply::Text(size)) => {
                let (width, height) = parse_size(&size)?;
                let before = self.editing.drawing.things.len();
                self.editing.change(|drawing, _| drawing.resize(width, height));
                let lost = before - self.editing.drawing.things.len();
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
                        self.editing.finish();
                        self.editing.tool = TOOLS[row];
                        self.editing.selection = None;
                    }
                    (Gesture::Drag, _, Some(pos))
                        if self.editing.hand() == Some(InputDevice::Mouse) =>
                    {
                        self.editing.move_to(pos)
                    }
                    (Gesture::Click, _, Some(pos)) if self.editing.drawing.tiles.contains(pos) => {
                        self.editing.click(pos)
                    }
                    (Gesture::Click, ..) => self.editing.finish(),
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
        if !self.has_edits() {
            return None;
        }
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
