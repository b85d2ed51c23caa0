//! The geometry of areas of effect, and of lightning that spreads through water.

use crate::content::Area;
use crate::floor::{Terrain, Tiles};
use crate::grid::{Dir, Pos, Rect};

/// How far from its source lightning runs through water.
const CONDUCTS: i32 = 10;

/// The extra tiles that lightning reaches through water: every pool that it crosses or strikes
/// beside, with its shores.
pub fn conducted(tiles: &Tiles, from: Pos, crossed: &[Pos], struck: &[Pos]) -> Vec<Pos> {
    let is_live = |pos: &Pos| tiles.at(*pos) == Terrain::Water && pos.distance(from) <= CONDUCTS;
    let touched =
        struck.iter().flat_map(|pos| pos.around()).chain(crossed.iter().chain(struck).copied());
    let (mut left, mut reached) = (Vec::from_iter(touched.filter(is_live)), Vec::new());
    let mut is_reached = tiles.blank(false);
    while let Some(pos) = left.pop() {
        if !tiles.at(pos).properties().solid && !std::mem::replace(&mut is_reached[pos], true) {
            if !struck.contains(&pos) {
                reached.push(pos);
            }
            if is_live(&pos) {
                left.extend(pos.around());
            }
        }
    }
    reached.sort_unstable();
    reached
}

/// The positions from which an area of effect is laid out.
#[derive(Clone, Copy)]
pub struct AreaOrigin {
    pub user: Option<Pos>,
    /// The tile from which lines and bolts start.
    pub from: Pos,
    /// The target tile.
    pub at: Pos,
    pub dir: Dir,
    /// The effect is that of a thrown item that has landed, so a bolt strikes only that tile.
    pub landed: bool,
}

impl AreaOrigin {
    /// Every tile at risk, nearest first. A line runs its full length, as anyone may step into it.
    ///
    /// `wide` gives the tiles of the areas that depend on who is where, and on what can be seen.
    pub fn reach(self, area: Area, tiles: &Tiles, wide: impl FnOnce() -> Vec<Pos>) -> Vec<Pos> {
        let square = |centre: Pos, radius: u8| {
            let mut square: Vec<Pos> = Rect::at(centre).grown(radius.into()).positions().collect();
            square.sort_by_key(|pos| pos.manhattan(centre));
            square
        };
        let others = |mut tiles: Vec<Pos>| {
            tiles.retain(|&pos| Some(pos) != self.user);
            tiles
        };
        let mut reached = match area {
            Area::Target => vec![self.at],
            Area::First(_) | Area::Bolt(_) if self.landed => vec![self.at],
            Area::User => self.user.into_iter().collect(),
            Area::Ahead => vec![self.from + self.dir],
            Area::Burst(radius) => square(self.at, radius),
            Area::Around(radius) => others(square(self.from, radius)),
            Area::Room | Area::Allies | Area::Foes | Area::Floor => others(wide()),
            Area::First(range) | Area::Bolt(range) | Area::Line(range) => {
                tiles.flight(self.from, self.dir, range).collect()
            }
            Area::Tunnel(range) => self.from.ray(self.dir).take(range.into()).collect(),
        };
        if self.landed && matches!(area, Area::Line(_) | Area::Tunnel(_)) {
            reached.insert(0, self.at);
        }
        reached.retain(|&pos| tiles.contains(pos));
        reached
    }
}
