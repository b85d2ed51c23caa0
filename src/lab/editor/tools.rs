//! The editor's cursor, selection and drawing tools. A stroke (one use of a tool) is shown while it
//! is being made, and is redrawn whenever the cursor moves.

use super::undo::UndoHistory;
use super::{Brush, Drawing};
use crate::floor::Terrain;
use crate::grid::{Pos, Rect};

/// The width and height that a room starts with when it is drawn by keyboard.
const USUAL_ROOM: (i32, i32) = (5, 3);

/// What moving the cursor does during a stroke in the editor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Pen,
    Room,
    Corridor,
    Line,
    Fill,
    Select,
    Move,
    Copy,
}

/// Whether a stroke in the editor is being made with the keyboard or the mouse.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum InputDevice {
    Keys,
    /// The editor is not told when the button is released, so a mouse stroke lasts until the user
    /// does something else.
    Mouse,
}

/// A use of a tool that has begun but has not been finished or cancelled.
struct OpenStroke {
    /// The drawing as it was before the stroke.
    before: Drawing,
    /// The tile on which the stroke began.
    anchor: Pos,
    /// The selection as it was before the stroke.
    selection: Option<Rect>,
    hand: InputDevice,
    has_moved: bool,
}

/// The state of the floor editor: the drawing, with its cursor, tool, brush, selection and undo
/// history.
pub struct EditorState {
    pub drawing: Drawing,
    pub cursor: Pos,
    pub tool: Tool,
    pub brush: Brush,
    pub selection: Option<Rect>,
    stroke: Option<OpenStroke>,
    history: UndoHistory,
}

impl EditorState {
    pub fn new(drawing: Drawing, cursor: Pos) -> Self {
        let (tool, brush) = (Tool::Pen, Brush::Terrain(Terrain::Corridor));
        Self {
            drawing,
            cursor,
            tool,
            brush,
            selection: None,
            stroke: None,
            history: UndoHistory::default(),
        }
    }

    /// Whether the keyboard or the mouse is making a stroke, or `None` if none is under way.
    pub fn hand(&self) -> Option<InputDevice> {
        self.stroke.as_ref().map(|stroke| stroke.hand)
    }

    /// The rectangle from the start of the current stroke to the cursor.
    pub fn span(&self) -> Option<Rect> {
        self.stroke.as_ref().map(|stroke| Rect::at(stroke.anchor).including(self.cursor))
    }

    /// Starts a stroke of the tool at the cursor.
    pub fn begin(&mut self, hand: InputDevice) {
        self.finish();
        let (before, anchor) = (self.drawing.clone(), self.cursor);
        self.stroke =
            Some(OpenStroke { before, anchor, selection: self.selection, hand, has_moved: false });
        match self.tool {
            Tool::Pen => self.drawing.paint(anchor, &self.brush),
            Tool::Fill => {
                self.drawing.fill(anchor, &self.brush);
                self.finish();
            }
            Tool::Room if hand == InputDevice::Keys => {
                let corner = anchor.shifted(USUAL_ROOM.0 - 1, USUAL_ROOM.1 - 1);
                self.cursor = self.drawing.tiles.bounds().clamp(corner);
                self.redraw();
            }
            Tool::Room | Tool::Corridor => {}
            Tool::Line | Tool::Select | Tool::Move | Tool::Copy => self.redraw(),
        }
    }

    /// Starts a mouse stroke at `pos`, which drags the selection if it is inside it. A keyboard
    /// stroke that has not moved is cancelled first, since its key was pressed only to choose the
    /// tool.
    pub fn click(&mut self, pos: Pos) {
        let tool = self.tool;
        if self.stroke.as_ref().is_some_and(|it| it.hand == InputDevice::Keys && !it.has_moved) {
            self.cancel();
            self.tool = tool;
        }
        self.finish();
        let is_selected = self.selection.is_some_and(|area| area.contains(pos));
        if is_selected && self.tool == Tool::Select {
            self.tool = Tool::Move;
        }
        self.cursor = pos;
        self.begin(InputDevice::Mouse);
    }

    pub fn move_to(&mut self, pos: Pos) {
        let (from, to) = (self.cursor, self.drawing.tiles.bounds().clamp(pos));
        self.cursor = to;
        if from == to {
            return;
        }
        let Some(stroke) = &mut self.stroke else { return };
        stroke.has_moved = true;
        if self.tool == Tool::Pen {
            self.drawing.line(from, to, &self.brush)
        } else {
            self.redraw()
        }
    }

    fn redraw(&mut self) {
        let Some(OpenStroke { before, anchor, selection, .. }) = &self.stroke else { return };
        let (mut drawing, span) = (before.clone(), Rect::at(*anchor).including(self.cursor));
        match (self.tool, *selection) {
            (Tool::Room, _) => drawing.room(span),
            (Tool::Corridor, _) => drawing.corridor(*anchor, self.cursor),
            (Tool::Line, _) => drawing.line(*anchor, self.cursor, &self.brush),
            (Tool::Select, _) => self.selection = Some(span),
            (Tool::Move | Tool::Copy, Some(area)) => {
                // The selection stops at the floor's edge, so that none of it is lost.
                let last = drawing.tiles.bounds().max.shifted(1 - area.width(), 1 - area.height());
                let corner = area.min.shifted(self.cursor.x - anchor.x, self.cursor.y - anchor.y);
                let corner = Rect { min: Pos::default(), max: last }.clamp(corner);
                if corner != area.min {
                    if self.tool == Tool::Move {
                        drawing.erase(area);
                    }
                    drawing.paste(&before.copy(area), corner);
                }
                self.selection = Some(Rect::new(corner, area.width(), area.height()));
            }
            (Tool::Pen | Tool::Fill | Tool::Move | Tool::Copy, _) => {}
        }
        self.drawing = drawing;
    }

    pub fn finish(&mut self) {
        if let Some(stroke) = self.stroke.take() {
            self.history.record(stroke.before, &self.drawing);
            if matches!(self.tool, Tool::Move | Tool::Copy) {
                self.tool = Tool::Select;
            }
        }
    }

    pub fn cancel(&mut self) {
        if let Some(stroke) = &self.stroke {
            self.drawing = stroke.before.clone();
            self.selection = stroke.selection;
            self.cursor = stroke.anchor;
        }
        self.finish();
    }

    /// Applies `change` to the selection, or to the whole drawing if nothing is selected, as one
    /// step that can be undone.
    pub fn change(&mut self, change: impl FnOnce(&mut Drawing, Rect)) {
        self.finish();
        let before = self.drawing.clone();
        let area = self.selection.unwrap_or(self.drawing.tiles.bounds());
        change(&mut self.drawing, area);
        self.history.record(before, &self.drawing);
        self.keep_inside();
    }

    pub fn undo(&mut self) {
        self.finish();
        self.history.undo(&mut self.drawing);
        self.selection = None;
        self.keep_inside();
    }

    pub fn redo(&mut self) {
        self.finish();
        self.history.redo(&mut self.drawing);
        self.keep_inside();
    }

    fn keep_inside(&mut self) {
        let bounds = self.drawing.tiles.bounds();
        self.cursor = bounds.clamp(self.cursor);
        self.selection.take_if(|area| !bounds.contains(area.max));
    }
}
