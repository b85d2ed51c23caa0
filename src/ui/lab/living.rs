//! Watching a floor live, in each of the ways that a floor can.

use std::time::Duration;

use ratatui::layout::Rect;

use super::bench::heading;
use crate::content::Life;
use crate::present::{Ink, capitalised};
use crate::problem::Result;
use crate::study::{Preview, Specimen};
use crate::ui::Key;
use crate::ui::canvas::{Canvas, below, hint, hint_for, row};
use crate::ui::screen::{Context, Input, Request, Screen};
use crate::ui::widgets::{Atlas, Transport};

const TURNS_A_SECOND: usize = 8;

pub struct Living {
    specimen: Specimen,
    life: Life,
    preview: Preview,
    transport: Transport,
    atlas: Atlas,
}

impl Living {
    /// It opens on what the floor does in its dungeon, if it does anything.
    pub fn new(specimen: &Specimen) -> Result<Self> {
        Self::of(
            specimen,
            Some(specimen.life()).filter(|&life| life != Life::Still).unwrap_or(Life::Waking),
        )
    }

    fn of(specimen: &Specimen, life: Life) -> Result<Self> {
        let preview = Preview::new(specimen.living(life)?, specimen.content.clone())?;
        let transport = Transport::playing(TURNS_A_SECOND);
        Ok(Self { specimen: specimen.clone(), life, preview, transport, atlas: Atlas::default() })
    }

    fn next_kind(&self) -> Result<Self> {
        let lives = self.specimen.content.lives();
        let next = lives
            .iter()
            .position(|life| life.name() == self.life.name())
            .map_or(0, |place| place + 1);
        Self::of(&self.specimen, lives[next % lives.len()])
    }

    fn about(&self) -> &'static str {
        match self.life {
            Life::Still => "",
            Life::Waking => "The drillers dig it round the hero.",
            Life::Hunted(_) => "Treasure is put down, and in time a hunter comes.",
            Life::Shifting => "Plain maze near the hero fills, and is drilled afresh.",
            Life::Closing => "It fills towards the way on, and shoves the hero along.",
        }
    }
}

impl Screen for Living {
    fn draw(&mut self, canvas: &mut Canvas, _: &Context) {
        let (page, view, length) = (canvas.page(), self.preview.view(), self.preview.length());
        let map = Rect { height: page.height - 4, ..below(page, 1) };
        self.atlas.draw_view(canvas, map, &view, &self.specimen.content);
        canvas.line(page, &heading(canvas, &capitalised(self.life.name()), &self.specimen));
        canvas
            .line_right(page, &[canvas.ink(format!(" Turn {} of {length}", view.turn), Ink::Text)]);
        let note = row(page, map.bottom().into());
        canvas.text(note, self.about(), Ink::Text);
        canvas.line_right(note, &self.transport.gauge(canvas, view.turn as usize, length, 12));
        let first = [
            self.transport.hint(),
            hint_for("←→", "step"),
            hint_for("[ ]", "scrub"),
            hint_for("Home End", "ends"),
            hint_for("+ -", "speed"),
        ];
        let second = [
            hint(Key::Tab, "next kind"),
            hint('w', "walk it"),
            hint_for("i o", "zoom in, out"),
            hint_for("hjkl", "pan"),
            hint(Key::Esc, "back"),
        ];
        canvas.hint_rows(&first, &second);
    }

    fn input(&mut self, input: Input, context: &Context) -> Request {
        let keys = &context.config.keys;
        match input {
            Input::Key(Key::Esc | Key::Char('q')) => return Request::close(),
            // Whatever made the first kind possible makes the others so.
            Input::Key(Key::Tab) => _ = self.next_kind().map(|next| *self = next),
            Input::Key(Key::Char('w' | 'W')) => {
                let walk = |setup| Request::Walk(setup, self.specimen.content.clone());
                return self.specimen.living(self.life).map_or(Request::Nothing, walk);
            }
            Input::Key(Key::Char('i')) => self.atlas.zoom_in(),
            Input::Key(Key::Char('o')) => self.atlas.zoom_out(),
            Input::Key(Key::Char(c)) if c.is_alphabetic() => self.atlas.input(&input, keys),
            _ => {
                let now = self.preview.view().turn as usize;
                if let Some(turn) = self.transport.input(&input, now, self.preview.length(), keys) {
                    self.preview.seek(turn);
                }
            }
        }
        Request::Nothing
    }

    fn pace(&self) -> Option<Duration> {
        self.transport.pace()
    }
}
