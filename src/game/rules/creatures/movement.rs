//! Moving a creature, and what happens on the tile where it ends up: traps, fire, falls and loot.

use super::{remains, status};
use crate::content::{Content, Status};
use crate::floor::{Terrain, Tiles};
use crate::game::Turn;
use crate::game::rules::floors::{descent, monster_houses};
use crate::game::rules::ground::{fire, gulfs, traps};
use crate::game::rules::items::pack;
use crate::game::rules::sight;
use crate::game::world::{State, Who};
use crate::grid::{Dir, Pos};
use crate::support::rng::{Dice, Rng};

pub fn can_walk(state: &State, content: &Content, who: Who, dir: Dir) -> bool {
    let (actor, tiles) = (&state[who], &state.level.tiles);
    let (gait, to) = (actor.gait(content), actor.pos + dir);
    let phases = gait.phases && who != Who::HERO && is_within_rim(tiles, to);
    (gait.enters(tiles.at(to)) && tiles.clears_corners(actor.pos, dir) || phases)
        && !gait.stays_put
        && state.occupant(to).is_none()
        && !actor.is(Status::Rooted)
}

/// Whether a tile is inside the floor's outermost ring, which can be neither dug nor passed
/// through.
pub fn is_within_rim(tiles: &Tiles, pos: Pos) -> bool {
    tiles.bounds().grown(-1).contains(pos)
}

pub fn walk(turn: &mut Turn, who: Who, dir: Dir) {
    let to = turn.state[who].pos + dir;
    // What a trap knocks out of the pack must not be picked straight up again.
    let finds_loot = who == Who::HERO && turn.state.level.loot_at(to).is_some();
    arrive(turn, who, to, dir);
    if finds_loot && turn.state.hero().pos == to && !turn.is_over() {
        pack::step_on_loot(turn);
    }
}

/// Moves a creature to a vacant tile and applies what is there. `dir` is the way that it was going,
/// which some traps use.
pub fn arrive(turn: &mut Turn, who: Who, pos: Pos, dir: Dir) {
    put(turn, who, pos);
    settle(turn, who, dir);
}

/// Moves a creature without setting off anything on its new tile. [`settle`] does that.
pub fn put(turn: &mut Turn, who: Who, pos: Pos) {
    let from = std::mem::replace(&mut turn.state[who].pos, pos);
    let level = &turn.state.level;
    turn.is_unsettled |=
        who == Who::HERO && (from.distance(pos) > 1 || !level.tiles.is_walkable(from));
    let tramples = level.tiles[pos] == Terrain::Grass && !turn.state[who].gait(turn.content).flies;
    if tramples {
        turn.state.level.reshape(pos, Terrain::TroddenGrass);
    }
    // Moving changes the tiles that its announced attack will hit, so the player must be warned
    // again.
    if let Some(windup) = &mut turn.state[who].mind.windup {
        windup.shown = false;
    }
    if who == Who::HERO || tramples {
        sight::look_around(turn);
    }
}

/// Applies what is on a creature's tile to it: a gulf, a fire or a trap and, for the hero, a
/// monster house or the prize.
pub fn settle(turn: &mut Turn, who: Who, dir: Dir) {
    let pos = turn.state[who].pos;
    if turn.state[who].hp == 0 {
        return;
    }
    status::unmask(turn, who);
    if gulfs::plunge(turn, who) {
        return;
    }
    fire::singe(turn, who);
    if turn.state.is_on_heros_side(who) {
        remains::crush(turn, pos);
    }
    if who == Who::HERO {
        monster_houses::enter(turn);
        descent::take_prize(turn);
    }
    traps::spring(turn, pos, dir);
}

/// A random tile that passes the test, if a bounded search finds one.
pub fn random_spot(tiles: &Tiles, rng: &mut Rng, suits: impl Fn(Pos) -> bool) -> Option<Pos> {
    let mut draw = || Pos::new(rng.below(tiles.width()) as i32, rng.below(tiles.height()) as i32);
    (0..400).map(|_| draw()).find(|&pos| tiles.is_walkable(pos) && suits(pos))
}
