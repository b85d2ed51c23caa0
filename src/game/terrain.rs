//! Changing the floor itself: digging, raising walls, putting out lights, and mapping.

use super::level::{Cover, RaisedWall};
use super::movement::is_within_rim;
use super::{Turn, sight, status};
use crate::grid::{Pos, Tile};
use crate::protocol::Omen;

/// Digs through tiles in order. Each must join open ground, so that no sealed pocket appears.
pub(super) fn dig(turn: &mut Turn, tiles: &[Pos]) -> bool {
    let mut dug = Vec::new();
    for &pos in tiles {
        let level = &mut turn.state.level;
        if level.tiles.is_open(pos) || !is_within_rim(&level.tiles, pos) {
            continue;
        }
        let joins = |at: Pos| level.tiles.exits(at).next().is_some();
        // Nobody can step through a diagonal crack, so a slanting tunnel is dug as stairs.
        let elbow =
            pos.sides().into_iter().find(|&side| is_within_rim(&level.tiles, side) && joins(side));
        let way =
            if joins(pos) { vec![pos] } else { elbow.map_or(Vec::new(), |elbow| vec![elbow, pos]) };
        for at in way {
            let raised = level.raised.iter().position(|wall| wall.pos == at);
            level.tiles[at] =
                raised.map_or(Tile::Corridor, |index| level.raised.remove(index).over);
            for near in at.around() {
                if level.tiles.get(near) == Some(Tile::Void) {
                    level.tiles[near] = Tile::Wall;
                }
            }
            dug.push(at);
        }
    }
    if !dug.is_empty() {
        sight::look_around(turn);
    }
    if dug.iter().any(|&pos| turn.sees(pos)) {
        turn.omen(Omen::Dug);
    }
    !dug.is_empty()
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
    let lurkers: Vec<_> = turn
        .state
        .monsters()
        .filter(|(_, actor)| actor.disguise().is_some())
        .map(|(who, _)| who)
        .collect();
    lurkers.into_iter().for_each(|who| status::wake(turn, who));
}
