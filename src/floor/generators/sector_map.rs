//! The first step of the sectors generator: choosing which sectors hold rooms, and which neighbours
//! are linked.

use rand::seq::SliceRandom;

use crate::floor::{SectorPattern, SectorsRecipe};
use crate::support::problem::{Problem, Result};
use crate::support::rng::Rng;

/// The numbers, counted row by row, of a sector and of its neighbour to the east or south.
pub(super) type SectorPair = (usize, usize);

/// The plan of a floor of sectors, as a graph with no tiles yet.
pub(super) struct SectorMap {
    /// Whether each sector has a room. A linked sector without one is a junction of corridors.
    pub has_room: Vec<bool>,
    pub links: Vec<SectorPair>,
    /// The pairs of neighbouring sectors that no corridor joins.
    pub unlinked: Vec<SectorPair>,
}

fn too_many(key: &'static str, most: usize) -> Problem {
    let message =
        format!("`{key}`: these sectors allow at most {most}; ask for fewer, or for more sectors");
    Problem::new(message).about(key)
}

impl SectorMap {
    pub fn draw(recipe: &SectorsRecipe, rng: &mut Rng) -> Result<Self> {
        let (across, down) = (recipe.across as usize, recipe.down as usize);
        let is_middle = |index: usize, count: usize| (2 * index + 1).abs_diff(count) <= 1;
        let is_used = |sector: usize| {
            let (col, row) = (sector % across, sector / across);
            match recipe.shape {
                SectorPattern::Grid | SectorPattern::Line => true,
                SectorPattern::Ring => col == 0 || row == 0 || col + 1 == across || row + 1 == down,
                SectorPattern::Cross => is_middle(col, across) || is_middle(row, down),
            }
        };
        let mut used: Vec<usize> = (0..across * down).filter(|&it| is_used(it)).collect();
        let mut pairs = Vec::new();
        for &sector in &used {
            let (col, row) = (sector % across, sector / across);
            // A line winds to and fro, and turns at the ends of the rows.
            let may_descend =
                recipe.shape != SectorPattern::Line || col == (across - 1) * (1 - row % 2);
            let others =
                [(col + 1 < across, sector + 1), (row + 1 < down && may_descend, sector + across)];
            pairs.extend(
                others
                    .into_iter()
                    .filter(|&(exists, other)| exists && is_used(other))
                    .map(|(_, other)| (sector, other)),
            );
        }
        let (rooms, loops) = (recipe.rooms as usize, recipe.loops as usize);
        if rooms > used.len() {
            return Err(too_many("rooms", used.len()));
        }
        if loops + used.len() > pairs.len() + 1 {
            return Err(too_many("loops", pairs.len() + 1 - used.len()));
        }
        used.shuffle(rng);
        pairs.shuffle(rng);
        let mut has_room = vec![false; across * down];
        for &sector in used.iter().take(if rooms == 0 { usize::MAX } else { rooms }) {
            has_room[sector] = true;
        }
        let (mut links, mut unlinked) = spanning_tree(pairs, across * down);
        links.extend(unlinked.drain(..loops));
        let mut map = Self { has_room, links, unlinked };
        map.prune();
        Ok(map)
    }

    /// Removes the links that lead only to a sector with no room, which would be dead ends.
    fn prune(&mut self) {
        let mut degrees = vec![0; self.has_room.len()];
        for &(a, b) in &self.links {
            degrees[a] += 1;
            degrees[b] += 1;
        }
        let mut count = usize::MAX;
        while std::mem::replace(&mut count, self.links.len()) > self.links.len() {
            self.links.retain(|&(a, b)| {
                let leads_nowhere = [a, b].iter().any(|&it| !self.has_room[it] && degrees[it] == 1);
                degrees[a] -= u8::from(leads_nowhere);
                degrees[b] -= u8::from(leads_nowhere);
                !leads_nowhere
            });
        }
    }
}

/// Splits pairs of sectors into those that form a spanning tree, and the rest, by Kruskal's
/// algorithm.
fn spanning_tree(pairs: Vec<SectorPair>, sectors: usize) -> (Vec<SectorPair>, Vec<SectorPair>) {
    let mut leaders: Vec<usize> = (0..sectors).collect();
    pairs.into_iter().partition(|&(a, b)| {
        let [a, b] = [a, b].map(|mut sector| {
            while leaders[sector] != sector {
                leaders[sector] = leaders[leaders[sector]];
                sector = leaders[sector];
            }
            sector
        });
        leaders[a] = b;
        a != b
    })
}
