//! Changing the floor itself: digging, raising walls, putting out lights, and mapping.

use super::actor::Who;
use super::level::{Cover, Level, RaisedWall};
use super::movement::is_within_rim;
use super::{Turn, sight, status};
use crate::grid::{Pos, Tile};
use crate::protocol::Omen;

/// Digs from a spot through tiles in order, and says whether any gave way.
pub(super) fn dig(turn: &mut Turn, from: Pos, tiles: &[Pos]) -> bool {
    let level = &mut turn.state.level;
    let mut dug = Vec::new();
    for (&last, &pos) in std::iter::once(&from).chain(tiles).zip(tiles) {
        // Nobody can step through a diagonal crack, so a slanting tunnel is dug as stairs.
        let elbows = [Pos::new(pos.x, last.y), Pos::new(last.x, pos.y)];
        let is_crack = last.distance_squared(pos) == 2
            && is_within_rim(&level.tiles, pos)
            && !elbows.iter().any(|&elbow| level.tiles.is_open(elbow));
        let way = is_crack.then_some(elbows[0]).into_iter().chain([pos]);
        dug.extend(way.filter(|&at| break_open(level, at)));
    }
    if !dug.is_empty() {
        sight::look_around(turn);
    }
    if dug.iter().any(|&pos| turn.sees(pos)) {
        turn.omen(Omen::Dug);
    }
    !dug.is_empty()
}

/// Only rock beside open ground gives way, so that no sealed pocket appears.
fn break_open(level: &mut Level, pos: Pos) -> bool {
    let tiles = &mut level.tiles;
    if tiles.is_open(pos) || !is_within_rim(tiles, pos) || tiles.exits(pos).next().is_none() {
        return false;
    }
    let raised = level.raised.iter().position(|wall| wall.pos == pos);
    tiles[pos] = raised.map_or(Tile::Corridor, |index| level.raised.remove(index).over);
    for near in pos.around() {
        if tiles[near] == Tile::Void {
            tiles[near] = Tile::Wall;
        }
    }
    true
}

pub(super) fn raise_wall(turn: &mut Turn, pos: Pos, turns: u8) {
    let level = &turn.state.level;
    if level.is_bare(pos)
        && turn.state.is_vacant(pos)
        && level.remains.iter().all(|bones| bones.pos != pos)
    {
        let level = &mut turn.state.level;
        let over = std::mem::replace(&mut level.tiles[pos], Tile::Wall);
        level.raised.push(RaisedWall { pos, over, left: turns });
        sight::look_around(turn);
        if turn.sees(pos) {
            turn.omen(Omen::WallRose);
        }
    }
}

/// Lets raised walls fall when their time is up.
pub(super) fn crumble(turn: &mut Turn) {
    let level = &mut turn.state.level;
    let standing = level.raised.len();
    level.raised.retain_mut(|wall| {
        wall.left = wall.left.saturating_sub(1);
        if wall.left == 0 {
            level.tiles[wall.pos] = wall.over;
            // Whoever has seen such a wall knows that it does not last.
            if level.chart.tiles[wall.pos] == Tile::Wall {
                level.chart.tiles[wall.pos] = wall.over;
            }
        }
        wall.left > 0
    });
    if level.raised.len() < standing {
        sight::look_around(turn);
    }
}

pub(super) fn darken(turn: &mut Turn, pos: Pos) {
    let level = &turn.state.level;
    if let Some(room) = level.room_at(pos).filter(|&room| level.rooms[room].lit) {
        if turn.sees(pos) {
            turn.omen(Omen::Darkened);
        }
        turn.state.level.rooms[room].lit = false;
        sight::look_around(turn);
    }
}

pub(super) fn map(turn: &mut Turn) {
    turn.omen(Omen::Mapped);
    let solid: Vec<Pos> = turn.state.level.tiles.all_where(|tile| tile != Tile::Void).collect();
    sight::chart(turn, solid.into_iter());
}

/// Uncovers every trap and disguise on the floor.
pub(super) fn reveal(turn: &mut Turn) {
    turn.omen(Omen::Revealed);
    let level = &mut turn.state.level;
    level.traps.iter_mut().for_each(|trap| trap.cover = Cover::Plain);
    level.chart.traps = level.traps.iter().map(|trap| (trap.pos, trap.kind)).collect();
    level.chart.traps.sort_unstable_by_key(|&(pos, _)| pos);
    (1..turn.state.actors.len()).for_each(|index| status::unmask(turn, Who(index)));
}
