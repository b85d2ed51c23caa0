//! The editor's corridor tool, which digs between two tiles and adds doors where it meets rooms.

use super::Drawing;
use crate::floor::Terrain;
use crate::grid::Pos;

/// At most about this many positions are tried for a corridor's bend, so that a long one is still
/// quick to draw.
const MOST_BENDS: i32 = 64;

/// The tiles along straight lines from each corner to the next.
fn path(corners: [Pos; 4]) -> Vec<Pos> {
    let mut path = vec![corners[0]];
    for corner in corners {
        while let Some(dir) = path[path.len() - 1].toward(corner) {
            path.push(path[path.len() - 1] + dir);
        }
    }
    path
}

impl Drawing {
    pub(super) fn corridor(&mut self, from: Pos, to: Pos) {
        let between = |a: i32, b: i32| {
            let stride = (a.abs_diff(b) as i32 / MOST_BENDS + 1) as usize;
            (a.min(b)..a.max(b)).step_by(stride).chain([a.max(b)])
        };
        let across =
            between(from.x, to.x).map(|x| [from, Pos::new(x, from.y), Pos::new(x, to.y), to]);
        let down =
            between(from.y, to.y).map(|y| [from, Pos::new(from.x, y), Pos::new(to.x, y), to]);
        let Some(best) = across.chain(down).map(path).min_by_key(|path| self.cost(path)) else {
            return;
        };
        let dug: Vec<Pos> = best.into_iter().filter(|&pos| self.tiles[pos].is_rock()).collect();
        dug.iter().for_each(|&pos| self.set(pos, Terrain::Corridor));
        for pos in dug {
            if self.could_be_door(pos) {
                self.tiles[pos] = Terrain::Door;
            }
        }
    }

    /// Ranks a possible corridor; lower is better. It counts first the open tiles that it would
    /// brush against, and then its bends.
    fn cost(&self, path: &[Pos]) -> (usize, usize) {
        let is_open = |pos: Pos| !self.tiles.at(pos).is_rock();
        let (mut scrapes, mut bends) = (0, 0);
        for &[before, at, after] in path.array_windows().filter(|it| !is_open(it[1])) {
            let is_bend = before.x != after.x && before.y != after.y;
            let is_beside =
                |side: &Pos| is_open(*side) && (is_bend || ![before, after].contains(side));
            scrapes += at.sides().into_iter().filter(is_beside).count();
            bends += usize::from(is_bend);
        }
        (scrapes, bends)
    }
}
