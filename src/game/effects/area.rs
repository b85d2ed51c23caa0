//! Which tiles an effect strikes, given the creatures in the way, mirrors and water.

use super::Cast;
use super::shapes::{AreaOrigin, conducted};
use crate::content::{Area, Clause, Content, Effect, Side, Status, Trait};
use crate::game::Turn;
use crate::game::rules::creatures::status;
use crate::game::world::{State, Who};
use crate::grid::Pos;
use crate::protocol::{Event, Missile};

/// Every tile that an area of effect could strike, nearest first, whoever stands in the way.
pub fn reach(state: &State, content: &Content, area: Area, cast: Cast) -> Vec<Pos> {
    let Cast { from, at, dir, landed, .. } = cast;
    let source = AreaOrigin { user: cast.user.map(|who| state[who].pos), from, at, dir, landed };
    // Traps have no user, and are the dungeon's.
    let side = cast.user.map_or(Side::Dungeon, |who| state[who].side);
    let is_covered = |&pos: &Pos| {
        let occupant =
            state.occupant(pos).map(|who| &state[who]).filter(|it| !it.is(Status::Veiled));
        match area {
            Area::Allies => occupant.is_some_and(|it| it.side == side),
            Area::Foes => occupant.is_some_and(|it| it.side.is_hostile_to(side)),
            _ => true,
        }
    };
    source.reach(area, &state.level.tiles, || {
        if area == Area::Floor {
            return state.everyone().map(|(_, actor)| actor.pos).collect();
        }
        if from == state.hero().pos {
            return state.senses.exposure.tiles().filter(is_covered).collect();
        }
        let sight = state.level.sight_from(from, content.tuning.lantern);
        sight.tiles().filter(is_covered).collect()
    })
}

/// The tiles that a clause really strikes. It also gives back the cast, which a mirror may have
/// turned round.
pub(super) fn strike(turn: &mut Turn, clause: &Clause, cast: Cast) -> (Vec<Pos>, Cast) {
    let (mut tiles, turned) = strike_directly(turn, clause, cast);
    if clause.shocks() {
        let state = &*turn.state;
        let mut crossed = Vec::new();
        if clause.area.needs_direction()
            && !cast.landed
            && let Some(end) = tiles.last()
        {
            crossed.extend(cast.from.ray(cast.dir).take(end.distance(cast.from) as usize));
        }
        let mut live = conducted(&state.level.tiles, cast.from, &crossed, &tiles);
        // Lightning in water misses fliers, and spares an aquatic monster that cast it.
        let is_clear = |who: Who| {
            state[who].gait(turn.content).flies
                || Some(who) == cast.user && state[who].has(Trait::Aquatic, turn.content)
        };
        live.retain(|&pos| !state.occupant(pos).is_some_and(is_clear));
        turn.tell_flight(Missile::Burst, &live);
        tiles.extend(live);
    }
    (tiles, turned)
}

fn strike_directly(turn: &mut Turn, clause: &Clause, cast: Cast) -> (Vec<Pos>, Cast) {
    let mut tiles = reach(turn.state, turn.content, clause.area, cast);
    let burns = clause.effects.iter().any(|effect| matches!(effect, Effect::Burn(_)));
    match clause.area {
        Area::First(_) | Area::Bolt(_) if !cast.landed => {
            if let Some(first) = tiles.iter().position(|&pos| turn.state.occupant(pos).is_some()) {
                tiles.truncate(first + 1);
            }
            turn.tell_flight(Missile::Bolt, &tiles);
            let end = tiles.pop();
            let struck = end.and_then(|pos| turn.state.occupant(pos));
            if let Some(who) = struck {
                status::unmask(turn, who);
            }
            if let Area::Bolt(_) = clause.area
                && let Some(mirror) = struck
                && turn.state[mirror].has(Trait::Reflects, turn.content)
            {
                // The reflected bolt counts as the mirror's own, and cannot be reflected again.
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
