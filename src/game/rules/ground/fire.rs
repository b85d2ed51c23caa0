//! Fire on grass and bridges. A tile burns for one turn, and then sets light to its neighbours.

use super::gulfs;
use crate::floor::Terrain;
use crate::game::rules::{losses, sight};
use crate::game::world::{Fire, Level, Loot, Who};
use crate::game::{Turn, effects};
use crate::grid::{Pos, Rect};
use crate::protocol::{Cause, Loss, Notice};

fn would_catch(level: &Level, pos: Pos) -> bool {
    level.tiles.at(pos).properties().burns && !level.is_alight(pos)
}

/// The tiles that are burning, and those that will be.
pub fn threatened(level: &Level) -> impl Iterator<Item = Pos> {
    let near = level.fires.iter().flat_map(|fire| Rect::at(fire.pos).grown(1).positions());
    near.filter(|&pos| level.tiles.at(pos).properties().burns)
}

pub fn kindle(turn: &mut Turn, pos: Pos) {
    let level = &mut turn.state.level;
    if !would_catch(level, pos) {
        return;
    }
    let is_first = level.fires.is_empty();
    level.fires.push(Fire { pos, shown: false });
    // Burning grass no longer blocks sight.
    if level.tiles[pos] == Terrain::Grass {
        level.reshape(pos, Terrain::TroddenGrass);
        sight::look_around(turn);
    }
    if is_first && turn.sees(pos) {
        turn.notice(Notice::Kindled);
    }
}

/// Burns a creature that has come to stand in a fire.
pub fn singe(turn: &mut Turn, who: Who) {
    if turn.state.level.is_alight(turn.state[who].pos) {
        gulfs::burn(turn, who, turn.content.tuning.fire_harm, Cause::Fire);
    }
}

pub fn spread(turn: &mut Turn) {
    let spent: Vec<Pos> =
        turn.state.level.fires.iter().filter(|fire| fire.shown).map(|fire| fire.pos).collect();
    for pos in spent.iter().flat_map(|pos| pos.around()) {
        if would_catch(&turn.state.level, pos) {
            kindle(turn, pos);
            effects::scorch(turn, pos);
            if let Some(who) = turn.state.occupant(pos) {
                singe(turn, who);
            }
        }
    }
    turn.state.level.fires.retain(|fire| !spent.contains(&fire.pos));
    for &pos in &spent {
        match turn.state.level.tiles[pos] {
            Terrain::Bridge => drop_bridge(turn, pos),
            terrain if terrain.properties().burns => {
                turn.state.level.reshape(pos, Terrain::Ash);
            }
            _ => {}
        }
    }
    if !spent.is_empty() {
        sight::look_around(turn);
    }
}

/// Replaces a burnt bridge with the nearest kind of gulf, since a bridge does not record what it
/// spans. What lay on it is lost.
fn drop_bridge(turn: &mut Turn, pos: Pos) {
    let level = &mut turn.state.level;
    let mut near = (1..=Level::NEARBY).flat_map(|ring| Rect::at(pos).grown(ring).positions());
    let gulf =
        near.find(|&it| level.tiles.at(it).is_gulf()).map_or(Terrain::Chasm, |it| level.tiles[it]);
    level.reshape(pos, gulf);
    let dropped: Vec<Loot> = level.loot.extract_if(.., |loot| loot.pos == pos).collect();
    level.traps.retain(|trap| trap.pos != pos);
    level.remains.retain(|bones| bones.pos != pos);
    turn.is_unsettled = true;
    if turn.sees(pos) {
        turn.notice(Notice::BridgeFell);
    }
    for loot in dropped {
        losses::lose_item(turn, pos, &loot.item, Loss::Sank(gulf));
    }
}
