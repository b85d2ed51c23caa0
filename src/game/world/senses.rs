//! What the hero can see from the present tile.

use super::state::State;
use crate::content::{Content, Status};
use crate::grid::Sight;

/// What the hero can see from the present tile. It is recomputed on loading, and never saved.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Senses {
    /// The tiles in the hero's line of sight. Sight is symmetric, so monsters on them can see the
    /// hero.
    pub exposure: Sight,
    /// What the hero really sees, when that differs from `exposure`: less if blind, and everything
    /// in a puzzle.
    otherwise: Option<Sight>,
}

impl Senses {
    /// The senses of a hero who is not blind and sees by the usual rules.
    pub fn of(sight: Sight) -> Self {
        Self { exposure: sight, otherwise: None }
    }

    pub fn sight(&self) -> &Sight {
        self.otherwise.as_ref().unwrap_or(&self.exposure)
    }
}

impl State {
    /// Recomputes what the hero can see.
    pub fn update_senses(&mut self, content: &Content) {
        let hero = self.hero();
        let exposure = self.level.sight_from(hero.pos, content.tuning.lantern);
        let (pos, is_blind) = (hero.pos, hero.is(Status::Blind));
        let otherwise = if is_blind {
            Some(Sight::by_touch(pos))
        } else if self.rules.fog {
            self.level.note_room(pos, &exposure);
            None
        } else {
            Some(Sight::of_all(self.level.tiles.bounds()))
        };
        self.senses = Senses { exposure, otherwise };
    }
}
