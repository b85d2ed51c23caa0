//! Watching a floor live, in each of the ways that a floor can.

use std::time::Duration;

use super::map_player::MapPlayer;
use super::screen_layout::{LabAreas, heading};
use crate::content::LivingKind;
use crate::lab::{Preview, Specimen};
use crate::present::{Ink, capitalised};
use crate::support::problem::Result;
use crate::ui::Key;
use crate::ui::canvas::{Canvas, hint};
use crate::ui::screen::{Context, Input, Request, Screen};

const TURNS_A_SECOND: usize = 8;

pub struct LivingFloorPreview {
    specimen: Specimen,
    life: LivingKind,
    preview: Preview,
    player: MapPlayer,
}

impl LivingFloorPreview {
    /// It opens on what the floor does in its dungeon, if it does anything.
    pub fn new(specimen: &Specimen) -> Result<Self> {
        Self::of(
            specimen,
            Some(specimen.life())
                .filter(|&life| life != LivingKind::Still)
                .unwrap_or(LivingKind::Waking),
        )
    }

    fn of(specimen: &Specimen, life: LivingKind) -> Result<Self> {
        let preview = Preview::new(specimen.living(life)?, specimen.content.clone())?;
        let player = MapPlayer::playing(TURNS_A_SECOND);
        Ok(Self { specimen: specimen.clone(), life, preview, player })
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
            LivingKind::Still => "",
            LivingKind::Waking => "The drillers dig it round the hero.",
            LivingKind::Hunted(_) => "Treasure is put down, and in time a hunter comes.",
            LivingKind::Shifting => "Plain maze near the hero fills, and is drilled afresh.",
            LivingKind::Closing => "It fills towards the way on, and shoves the hero along.",
        }
    }
}

impl Screen for LivingFloorPreview {
    fn draw(&mut self, canvas: &mut Canvas, _: &Context) {
        let (page, view, length) = (canvas.page(), self.preview.view(), self.preview.length());
        let LabAreas { body, note, .. } = LabAreas::of(page);
        self.player.floor_view.draw_view(canvas, body, &view, &self.specimen.content);
        canvas.line(page, heading(canvas, &capitalised(self.life.name()), &self.specimen));
        canvas.line_right(page, canvas.ink(format!(" Turn {} of {length}", view.turn), Ink::Text));
        canvas.text(note, self.about(), Ink::Text);
        self.player.draw_gauge(canvas, note, view.turn as usize, length);
        let own = vec![hint(Key::Tab, "next kind"), hint('w', "walk it")];
        self.player.draw_hints(canvas, own, Vec::new());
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
            _ => {
                let now = self.preview.view().turn as usize;
                if let Some(turn) = self.player.input(&input, now, self.preview.length(), keys) {
                    self.preview.seek(turn);
                }
            }
        }
        Request::Nothing
    }

    fn pace(&self) -> Option<Duration> {
        self.player.controls.pace()
    }
}
