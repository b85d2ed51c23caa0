//! Which tiles an effect reaches.

use super::Cast;
use crate::content::{Area, Clause, Content, Effect, Status, Trait};
use crate::game::actor::Who;
use crate::game::{State, Turn, status};
use crate::grid::{Pos, Rect};
use crate::protocol::{Event, Missile};

/// Every tile that is at risk, nearest first. A line runs its full length, as anyone may step into it.
pub fn reach(state: &State, content: &Content, area: Area, cast: Cast) -> Vec<Pos> {
    let tiles = &state.level.tiles;
    let user = cast.user.map(|who| state[who].pos);
    let square = |centre: Pos, radius: u8| {
        let mut square: Vec<Pos> = Rect::at(centre).grown(radius.into()).positions().collect();
        square.sort_by_key(|pos| pos.manhattan(centre));
        square.into_iter()
    };
    let in_view = || state.level.sight_from(cast.from, content.tuning.lantern).tiles();
    let others = |pos: &Pos| Some(*pos) != user;
    let holds_ally = |pos: &Pos| {
        state.occupant(*pos).is_some_and(|who| who != Who::HERO && !state[who].is(Status::Veiled))
    };
    let mut reached: Vec<Pos> = match area {
        Area::Target => vec![cast.at],
        Area::First(_) | Area::Bolt(_) if cast.landed => vec![cast.at],
        Area::User => user.into_iter().collect(),
        Area::Ahead => vec![cast.from + cast.dir],
        Area::Burst(radius) => square(cast.at, radius).collect(),
        Area::Around(radius) => square(cast.from, radius).filter(others).collect(),
        Area::Room => in_view().filter(others).collect(),
        Area::Allies => in_view().filter(others).filter(holds_ally).collect(),
        Area::Floor => state.everyone().map(|(_, actor)| actor.pos).filter(others).collect(),
        Area::First(range) | Area::Bolt(range) | Area::Line(range) => {
            tiles.flight(cast.from, cast.dir, range).collect()
        }
        Area::Tunnel(range) => cast.from.ray(cast.dir).take(range.into()).collect(),
    };
    if cast.landed && matches!(area, Area::Line(_) | Area::Tunnel(_)) {
        reached.insert(0, cast.at);
    }
    reached.retain(|&pos| tiles.contains(pos));
    reached
}

/// The tiles that a clause does strike, and the cast as it is after any reflection.
pub(super) fn strike(turn: &mut Turn, clause: &Clause, cast: Cast) -> (Vec<Pos>, Cast) {
    let mut tiles = reach(turn.state, turn.content, clause.area, cast);
    let burns = clause.effects.iter().any(|effect| matches!(effect, Effect::Burn(_)));
    match clause.area {
        Area::First(_) | Area::Bolt(_) if !cast.landed => {
            let first = tiles.iter().position(|&pos| turn.state.occupant(pos).is_some());
            tiles.truncate(first.map_or(tiles.len(), |first| first + 1));
            turn.tell_flight(Missile::Bolt, &tiles);
            let end = tiles.pop();
            let struck = end.and_then(|pos| turn.state.occupant(pos));
            struck.into_iter().for_each(|who| status::unmask(turn, who));
            let reflects = |&who: &Who| turn.state[who].has(Trait::Reflects, turn.content);
            let mirror = struck.filter(reflects);
            if let Some(mirror) = mirror.filter(|_| matches!(clause.area, Area::Bolt(_))) {
                // It comes back as the mirror's own, and only once.
                turn.tell(mirror, Event::Reflected);
                let turned =
                    Cast { user: Some(mirror), dir: cast.dir.opposite(), at: cast.from, ..cast };
                return (vec![cast.from], Cast { from: turn.state[mirror].pos, ..turned });
            }
            return (end.into_iter().collect(), cast);
        }
        Area::Line(_) | Area::Tunnel(_) => {
            turn.tell_flight(if burns { Missile::Flame } else { Missile::Bolt }, &tiles)
        }
        Area::Burst(_) | Area::Around(_) | Area::Room if clause.effects != [Effect::Wake] => {
            turn.tell_flight(Missile::Burst, &tiles);
        }
        _ => {}
    }
    (tiles, cast)
}
