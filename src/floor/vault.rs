//! What a drawing needs in order to be a vault, a hand-drawn room that is set into generated
//! floors.

use super::{Blueprint, Terrain};
use crate::grid::{Dir, Pos};
use crate::support::problem::{Problem, Result};

const LONGEST_SIDE: usize = 41;
const USUAL_WEIGHT: u16 = 10;

/// The vaults that the generator may choose from for one floor.
#[derive(Clone, Default)]
pub struct VaultSupply<'a> {
    /// The vaults to use when the recipe asks for a number of them.
    pub library: Vec<&'a Blueprint>,
    /// The vaults that the dungeon offers when the recipe asks for none. One of them is set in, if
    /// any fits.
    pub offered: Vec<&'a Blueprint>,
}

impl Blueprint {
    pub fn title(&self) -> &str {
        self.notes.title.as_deref().unwrap_or_default()
    }

    pub fn weight(&self) -> u16 {
        self.notes.weight.unwrap_or(USUAL_WEIGHT)
    }

    /// Whether this vault can appear on a floor of this danger level.
    pub fn suits(&self, danger: u8) -> bool {
        let (least, most) = self.notes.danger.unwrap_or((1, u8::MAX));
        self.weight() > 0 && (least..=most).contains(&danger)
    }

    /// Whether a floor of this size has space for the vault, turned either way, and for a corridor
    /// round it.
    pub fn could_fit(&self, (width, height): (u32, u32)) -> bool {
        let [across, down] = [self.tiles.width(), self.tiles.height()].map(|side| side as u32 + 4);
        across.max(down) <= width.max(height) && across.min(down) <= width.min(height)
    }

    /// The doors in the vault's outer wall, each with the direction that leads out through it.
    pub fn entrances(&self) -> impl Iterator<Item = (Pos, Dir)> {
        let bounds = self.tiles.bounds();
        let doors = bounds
            .grown(-1)
            .rim()
            .filter(|&pos| matches!(self.tiles.at(pos), Terrain::Door | Terrain::LockedDoor));
        doors.filter_map(move |pos| {
            Some((pos, Dir::SIDES.into_iter().find(|&dir| !bounds.contains(pos + dir))?))
        })
    }

    pub fn check_as_vault(&self) -> Result<()> {
        let (tiles, inside) = (&self.tiles, self.tiles.bounds().grown(-1));
        let is_closed = |pos: Pos| {
            inside.contains(pos) || tiles[pos].is_rock() || self.entrances().any(|it| it.0 == pos)
        };
        let fault = if tiles.width().max(tiles.height()) > LONGEST_SIDE {
            format!("is at most {LONGEST_SIDE} tiles a side")
        } else if tiles.cells().iter().any(|tile| tile.is_stairs()) {
            "has no stairs".into()
        } else if self.entrances().next().is_none() {
            "needs a door, `+` or `X`, in its outermost row or column".into()
        } else if !tiles.bounds().positions().all(is_closed) {
            "has only walls and doors in its outermost rows and columns".into()
        } else {
            return Ok(());
        };
        Err(self.notes.first_line.blame(Problem::new(format!("a vault {fault}"))))
    }
}
