//! The lab's preview of a living floor: one that changes during play, by being dug, shifting or closing in.

use std::time::Duration;

use super::map_player::MapPlayer;
use super::screen_layout::{LabAreas, heading};
use crate::content::LivingKind;
use crate::lab::{FloorSpec, Preview};
use crate::present::{Ink, capitalised};
use crate::support::problem::Result;
use crate::ui::Key;
use crate::ui::canvas::{Canvas, hint};
use crate::ui::screen::{Context, Input, Request, Screen};

const TURNS_A_SECOND: usize = 8;

/// Plays back, turn by turn, how a floor would change during play. Tab goes to the next kind of change.
pub struct LivingFloorPreview {
    spec: FloorSpec,
    life: LivingKind,
    preview: Preview,
    player: MapPlayer,
}

impl LivingFloorPreview {
    /// Opens on the kind of change that the floor has in its dungeon, or on being dug if it has none.
    pub fn new(spec: &FloorSpec) -> Result<Self> {
        match spec.living_kind() {
            LivingKind::Still => Self::of(spec, LivingKind::Waking),
            life => Self::of(spec, life),
        }
    }

    fn of(spec: &FloorSpec, life: LivingKind) -> Result<Self> {
        let preview = Preview::new(spec.living(life)?, spec.content.clone())?;
        let player = MapPlayer::playing(TURNS_A_SECOND);
        Ok(Self { spec: spec.clone(), life, preview, player })
    }

    fn next_kind(&self) -> Result<Self> {
        let lives = self.spec.content.lives();
        let next = lives
            .iter()
            .position(|life| life.name() == self.life.name())
            .map_or(0, |place| place + 1);
        Self::of(&self.spec, lives[next % lives.len()])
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
        self.player.floor_view.draw_view(canvas, body, &view, &self.spec.content);
        canvas.line(page, heading(canvas, &capitalised(self.life.name()), &self.spec));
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
            // This cannot fail, since a floor that allowed the first kind allows them all.
            Input::Key(Key::Tab) => {
                if let Ok(next) = self.next_kind() {
                    *self = next;
                }
            }
            Input::Key(Key::Char('w' | 'W')) => {
                if let Ok(setup) = self.spec.living(self.life) {
                    return Request::Walk(setup, self.spec.content.clone());
                }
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
