//! Changing the floor itself: digging, raising walls, putting out lights, and mapping.

use super::gulfs;
use crate::content::Trait;
use crate::floor::Terrain;
use crate::game::Turn;
use crate::game::rules::creatures::movement::is_within_rim;
use crate::game::rules::creatures::status;
use crate::game::rules::living::tunnels;
use crate::game::rules::sight;
use crate::game::world::{Cover, Level, RaisedWall, Who};
use crate::grid::Pos;
use crate::protocol::Notice;

/// The player is warned when a loud monster digs out of sight within this many tiles.
const EARSHOT: i32 = 4;

/// Digs through `tiles` in order, starting from `from`, and says whether any gave way.
pub fn dig(turn: &mut Turn, from: Pos, tiles: &[Pos]) -> bool {
    let level = &mut turn.state.level;
    let mut dug = Vec::new();
    for (&last, &pos) in std::iter::once(&from).chain(tiles).zip(tiles) {
        // Nobody can step through a diagonal crack, so a slanting tunnel is dug as stairs.
        let elbows = [Pos::new(pos.x, last.y), Pos::new(last.x, pos.y)];
        let is_crack = last.distance_squared(pos) == 2
            && is_within_rim(&level.tiles, pos)
            && !elbows.iter().any(|&elbow| level.tiles.is_walkable(elbow));
        if is_crack && break_open(level, elbows[0]) {
            dug.push(elbows[0]);
        }
        if break_open(level, pos) {
            dug.push(pos);
        }
    }
    let digger = turn.state.occupant(from);
    if digger.is_some_and(|who| who != Who::HERO && turn.state[who].has(Trait::Loud, turn.content))
    {
        sight::chart(turn, dug.iter().copied());
        if dug.iter().any(|&pos| pos.distance(turn.state.hero().pos) <= EARSHOT && !turn.sees(pos))
        {
            turn.notice(Notice::Grinding);
        }
    }
    if !dug.is_empty() {
        tunnels::open_tiles_dug_early(turn);
        sight::correct(turn, &dug);
        sight::look_around(turn);
    }
    if dug.iter().any(|&pos| turn.sees(pos)) {
        turn.notice(Notice::Dug);
    }
    !dug.is_empty()
}

/// Opens one tile of rock, and says whether it did. It must be beside open ground, so that no
/// sealed pocket appears.
fn break_open(level: &mut Level, pos: Pos) -> bool {
    let tiles = &level.tiles;
    if !tiles.at(pos).is_rock() || !is_within_rim(tiles, pos) || tiles.exits(pos).next().is_none() {
        return false;
    }
    let raised = level.raised.iter().position(|wall| wall.pos == pos);
    let opened = match raised {
        Some(index) => level.raised.remove(index).over,
        None => Terrain::Corridor,
    };
    level.reshape(pos, opened);
    for near in pos.around() {
        if level.tiles[near] == Terrain::Void {
            level.reshape(near, Terrain::Wall);
        }
    }
    true
}

/// Opens a locked door at `pos` with one of the hero's keys, and says whether it did.
pub fn unlock(turn: &mut Turn, pos: Pos) -> bool {
    if turn.state.level.tiles.at(pos) != Terrain::LockedDoor {
        return false;
    }
    let Some(slot) = turn.state.hero().key(turn.content) else { return false };
    turn.state[Who::HERO].pack.remove(slot);
    turn.state.level.reshape(pos, Terrain::Door);
    turn.is_unsettled = true;
    turn.notice(Notice::Unlocked);
    sight::look_around(turn);
    true
}

pub fn raise_wall(turn: &mut Turn, pos: Pos, turns: u8) {
    let level = &turn.state.level;
    if level.is_bare(pos)
        && turn.state.is_vacant(pos)
        && level.remains.iter().all(|bones| bones.pos != pos)
    {
        let level = &mut turn.state.level;
        let over = level.reshape(pos, Terrain::Wall);
        level.raised.push(RaisedWall { pos, over, left: turns });
        sight::look_around(turn);
        if turn.sees(pos) {
            turn.notice(Notice::WallRose);
        }
    }
}

/// Lets raised walls fall when their time is up.
pub fn crumble(turn: &mut Turn) {
    let level = &mut turn.state.level;
    level.raised.iter_mut().for_each(|wall| wall.left = wall.left.saturating_sub(1));
    let fallen: Vec<RaisedWall> = level.raised.extract_if(.., |wall| wall.left == 0).collect();
    for wall in &fallen {
        turn.state.level.reshape(wall.pos, wall.over);
        sight::correct(turn, &[wall.pos]);
    }
    if !fallen.is_empty() {
        sight::look_around(turn);
    }
}

/// Changes a tile's terrain. A bridge can only go over a gulf, and anything else only on bare
/// ground outside doorways and shops.
pub fn lay(turn: &mut Turn, pos: Pos, terrain: Terrain) {
    let (level, old) = (&turn.state.level, turn.state.level.tiles[pos]);
    let is_free = level.is_bare(pos)
        && old != Terrain::Door
        && !level.is_in_shop(pos)
        && level.remains.iter().all(|it| it.pos != pos);
    let takes_it = if terrain == Terrain::Bridge { old.is_gulf() } else { is_free };
    if old != terrain && takes_it {
        turn.state.level.reshape(pos, terrain);
        sight::correct(turn, &[pos]);
        turn.is_unsettled = true;
        sight::look_around(turn);
        if turn.sees(pos) {
            turn.notice(Notice::GroundChanged);
        }
        if let Some(who) = turn.state.occupant(pos) {
            gulfs::plunge(turn, who);
        }
    }
}

pub fn darken(turn: &mut Turn, pos: Pos) {
    let level = &turn.state.level;
    if let Some(room) = level.room_at(pos).filter(|&room| level.rooms[room].lit) {
        if turn.sees(pos) {
            turn.notice(Notice::Darkened);
        }
        turn.state.level.rooms[room].lit = false;
        sight::look_around(turn);
    }
}

pub fn map(turn: &mut Turn) {
    turn.notice(Notice::Mapped);
    let all: Vec<Pos> = turn.state.level.tiles.all_where(|tile| tile != Terrain::Void).collect();
    sight::chart(turn, all.into_iter());
}

/// Uncovers every trap and disguise on the floor.
pub fn reveal(turn: &mut Turn) {
    turn.notice(Notice::Revealed);
    let level = &mut turn.state.level;
    level.traps.iter_mut().for_each(|trap| trap.cover = Cover::Plain);
    level.chart.traps = level.traps.iter().map(|trap| (trap.pos, trap.kind)).collect();
    level.chart.traps.sort_unstable_by_key(|&(pos, _)| pos);
    (1..turn.state.actors.len()).for_each(|index| status::unmask(turn, Who(index)));
}
