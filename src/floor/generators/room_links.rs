//! Choosing which pairs of rooms are joined by corridors.

use crate::floor::Links;
use crate::grid::Rect;
use crate::support::rng::{Dice, Rng};

/// The pairs of rooms to join, as indices into `rooms`, which are sorted from the top left. First
/// comes a spanning tree, and then `loops` extra links.
pub(super) fn choose(
    rooms: &[Rect],
    links: Links,
    loops: usize,
    rng: &mut Rng,
) -> Vec<(usize, usize)> {
    let mut pairs = match links {
        Links::Random => from_pool(rooms.len(), rng),
        Links::Nearest => {
            let link = |room| Some((room, nearest(rooms, room, (0..room).rev())?));
            (1..rooms.len()).filter_map(link).collect()
        }
    };
    for _ in 0..loops {
        // The tree looked back through the list; looking ahead finds other neighbours.
        let room = rng.below(rooms.len() - 1);
        let mut later = room + 1..rooms.len();
        let other = match links {
            Links::Random => later.nth(rng.below(later.len())),
            Links::Nearest => nearest(rooms, room, later),
        };
        pairs.extend(other.map(|other| (room, other)));
    }
    pairs
}

/// A random spanning tree: draws two rooms from a pool, links them and puts one back, until one is
/// left.
fn from_pool(count: usize, rng: &mut Rng) -> Vec<(usize, usize)> {
    let mut pool: Vec<usize> = (0..count).collect();
    let link = |_| {
        let leaving = pool.swap_remove(rng.below(pool.len()));
        (leaving, pool[rng.below(pool.len())])
    };
    (1..count).map(link).collect()
}

/// The room among `others` that is nearest to `room`. They must come in order of vertical distance,
/// so that the search can stop early.
fn nearest(rooms: &[Rect], room: usize, others: impl Iterator<Item = usize>) -> Option<usize> {
    let corner = rooms[room].min;
    let mut best = (i32::MAX, None);
    for other in others {
        let there = rooms[other].min;
        if (there.y - corner.y).abs() >= best.0 {
            break;
        }
        if corner.manhattan(there) < best.0 {
            best = (corner.manhattan(there), Some(other));
        }
    }
    best.1
}
