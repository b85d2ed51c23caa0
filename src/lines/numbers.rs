//! The numbers by which a player names the monsters and places that have been mentioned.

use crate::grid::Pos;
use crate::protocol::{ActorId, View};

/// Something that can be given a number.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Numbered {
    Tile(Pos),
    /// The number stays with a monster as it moves.
    Monster(ActorId),
}

/// Each thing keeps its number for as long as the hero is on its floor, so none goes stale.
#[derive(Default)]
pub(super) struct Numbers {
    things: Vec<Numbered>,
}

impl Numbers {
    /// The number of a thing, counting from 1. It is given one if it has none.
    pub(super) fn of(&mut self, thing: Numbered) -> usize {
        if let Some(index) = self.things.iter().position(|&it| it == thing) {
            return index + 1;
        }
        self.things.push(thing);
        self.things.len()
    }

    /// Where the thing with a number is now.
    pub(super) fn place_of(&self, number: usize, view: &View) -> Result<Pos, String> {
        match self.things.get(number.wrapping_sub(1)) {
            Some(&Numbered::Tile(pos)) => Ok(pos),
            Some(&Numbered::Monster(id)) => {
                let monster = view.monsters.iter().find(|it| it.id == id);
                monster
                    .map(|it| it.pos)
                    .ok_or_else(|| format!("Monster {number} is dead or out of sight."))
            }
            None => Err("Nothing has that number. Type look for a list.".into()),
        }
    }
}
