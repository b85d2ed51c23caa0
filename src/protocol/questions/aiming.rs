//! What a blow, a throw or a bolt would hit, as far as the hero can tell.

use crate::content::{Content, Trait};
use crate::grid::{Dir, Pos};
use crate::mechanics::struck;
use crate::protocol::{Aim, Command, MonsterView, View};

impl View<'_> {
    /// The monster that a command is aimed at, as far as the hero can tell.
    pub fn target_of(&self, command: &Command, content: &Content) -> Option<&MonsterView<'_>> {
        let range = content.tuning.throw_range;
        self.monster_at(match *command {
            Command::Step(dir) => self.hero.pos + dir,
            Command::Strike(dir) => self.line_of_fire(dir, 2).pop()?,
            Command::Use { aim: Some(dir), .. } | Command::Throw(_, Aim::Along(dir)) => {
                self.line_of_fire(dir, range).pop()?
            }
            Command::Throw(_, Aim::At(pos)) => pos,
            _ => return None,
        })
    }

    /// The direction in which the hero's weapon, swung from one tile, would land on another.
    pub fn blow(&self, from: Pos, to: Pos, content: &Content) -> Option<Dir> {
        if from.distance(to) > 2 {
            return None;
        }
        let dir = from.line_to(to)?;
        let is_taken = |pos| pos == to || self.monster_at(pos).is_some();
        let hit = struck(self.chart, from, dir, || self.wears(Trait::Reach, content), is_taken);
        if hit == Some(to) { Some(dir) } else { None }
    }

    /// The tiles that a throw or bolt would cross, as far as the hero can tell.
    pub fn line_of_fire(&self, dir: Dir, range: u8) -> Vec<Pos> {
        let mut line: Vec<Pos> = self.chart.flight(self.hero.pos, dir, range).collect();
        if let Some(hit) = line.iter().position(|&pos| self.monster_at(pos).is_some()) {
            line.truncate(hit + 1);
        }
        line
    }
}
