//! The bones of slain undead monsters, which rise again unless they are crushed or burnt first.

use crate::game::Turn;
use crate::game::rules::floors::spawning;
use crate::game::world::Actor;
use crate::grid::Pos;
use crate::protocol::Event;

pub fn crush(turn: &mut Turn, pos: Pos) {
    while let Some(index) = turn.state.level.remains.iter().position(|bones| bones.pos == pos) {
        let bones = turn.state.level.remains.remove(index);
        if turn.sees(pos) {
            turn.emit(Event::Crushed(bones.kind, bones.rank));
        }
    }
}

pub fn raise(turn: &mut Turn) {
    let remains = &mut turn.state.level.remains;
    remains.iter_mut().for_each(|bones| bones.left = bones.left.saturating_sub(1));
    for bones in remains.extract_if(.., |bones| bones.left == 0).collect::<Vec<_>>() {
        let mut risen = Actor::monster(bones.kind, bones.rank, bones.pos, turn.content);
        risen.mind.risen = true;
        if let Some(who) = spawning::add_monster(turn.state, risen) {
            turn.tell(who, Event::Rose);
        }
    }
}
