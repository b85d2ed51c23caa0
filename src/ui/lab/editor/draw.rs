//! Draws the floor editor: the map with its selection and cursor, the list of tools, and the key hints.

use ratatui::layout::Rect;
use ratatui::macros::line;

use super::{Editor, TOOLS, brushes};
use crate::formats::MOST_THINGS;
use crate::grid::Pos;
use crate::lab::editor::{EditorState, InputDevice, Mirror, Tool};
use crate::present::Ink;
use crate::ui::Key;
use crate::ui::canvas::{Canvas, hint, hint_for, row};
use crate::ui::lab::keys::{EDITOR_KEYS, EditorAction, VIEW_KEYS, ViewAction};
use crate::ui::widgets::SelectionList;

fn outline(area: crate::grid::Rect) -> impl Iterator<Item = Pos> {
    let (min, max) = (area.min, area.max);
    let corners = [min, max, Pos::new(min.x, max.y), Pos::new(max.x, min.y)];
    area.grown(-1).rim().chain(corners).filter(move |&pos| area.contains(pos))
}

impl Editor {
    pub(super) fn draw_all(&mut self, canvas: &mut Canvas) {
        let title = if self.has_edits() { "Edit*" } else { "Edit" };
        let mut about = self.about();
        if self.editing.drawing.is_full() {
            about = format!("Full: a floor has at most {MOST_THINGS} things. {about}");
        }
        let top = self.inspector.draw(canvas, title, TOOLS.len() + 1, &about);
        self.draw_tools(canvas, top);
        if let Some(area) = self.editing.selection {
            for at in outline(area).filter_map(|pos| self.inspector.floor_view.place(pos)) {
                canvas.highlight(at);
            }
        }
        canvas.cursor = self.inspector.floor_view.place(self.editing.cursor);
        // A terminal's own cursor can be lost against a wall.
        if let Some(at) = canvas.cursor {
            canvas.highlight(at);
        }
        self.draw_hints(canvas);
    }

    /// The message under the map: what the current tool is waiting for, or what is under the cursor.
    fn about(&self) -> String {
        let EditorState { drawing, cursor, tool, selection, .. } = &self.editing;
        let size = |area: crate::grid::Rect| format!("{}x{}", area.width(), area.height());
        let thing = drawing.things.iter().find(|thing| thing.pos == *cursor);
        let here =
            thing.map_or(drawing.tiles[*cursor].properties().name.into(), ToString::to_string);
        let stroke =
            if self.editing.hand() == Some(InputDevice::Keys) { self.editing.span() } else { None };
        match (stroke, tool, selection) {
            (Some(span), Tool::Room | Tool::Select, _) => {
                format!("{}. Move to stretch it.", size(span))
            }
            (Some(_), Tool::Corridor, _) => "Move to its other end. It makes its own doors.".into(),
            (Some(_), Tool::Move | Tool::Copy, _) => "Move it into place.".into(),
            (None, _, Some(area)) => format!("{} is selected.", size(*area)),
            _ if !drawing.tiles.has_open() => {
                "All is rock. Dig a room with r, and stretch it with the arrows or the mouse."
                    .into()
            }
            _ => format!("At {},{}: {here}.", cursor.x, cursor.y),
        }
    }

    fn draw_tools(&self, canvas: &mut Canvas, area: Rect) {
        let chosen =
            TOOLS.iter().position(|&tool| tool == self.editing.tool).unwrap_or(TOOLS.len() - 1);
        SelectionList::at(chosen).draw(canvas, area, TOOLS.len(), |canvas, index| {
            let (key, word) = EDITOR_KEYS.label(EditorAction::Use(TOOLS[index]));
            line![canvas.ink(format!("{key} "), Ink::Accent), canvas.ink(word, Ink::Text)]
        });
        let brush = line![
            canvas.ink("  brush: ", Ink::Dim),
            canvas.ink(brushes::name(&self.editing.brush), Ink::Info),
        ];
        canvas.line(row(area, TOOLS.len()), brush);
    }

    fn draw_hints(&self, canvas: &mut Canvas) {
        let hints = |actions: &[EditorAction]| {
            actions.iter().map(|&it| EDITOR_KEYS.hint(it)).collect::<Vec<_>>()
        };
        let mut first = vec![hint_for("←↑↓→", "move")];
        first.extend(match (self.editing.hand(), self.editing.selection) {
            (Some(InputDevice::Keys), _) => {
                vec![hint_for("Shift", "by eight"), hint(' ', "done"), hint(Key::Esc, "cancel")]
            }
            (_, Some(_)) => {
                let mirror = EditorAction::Mirror(Mirror::LeftToRight);
                hints(&[
                    EditorAction::Use(Tool::Move),
                    EditorAction::Use(Tool::Copy),
                    mirror,
                    EditorAction::Erase,
                ])
            }
            _ => {
                let mut usual =
                    hints(&[EditorAction::Press, EditorAction::Terrain, EditorAction::Thing]);
                usual
                    .extend([hint_for("5 6", "stairs < >"), EDITOR_KEYS.hint(EditorAction::Solve)]);
                usual
            }
        });
        let mut second = hints(&[
            EditorAction::Undo,
            EditorAction::Play,
            EditorAction::Save,
            EditorAction::Resize,
        ]);
        second.extend([VIEW_KEYS.hint(ViewAction::Flaw), hint_for("+ -", "zoom")]);
        second.extend(hints(&[EditorAction::Help, EditorAction::Back]));
        canvas.hint_rows(&first, &second);
    }
}
