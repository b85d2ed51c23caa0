//! Turning a living floor's marked tiles into rock. A creature that is caught is hurt and shoved
//! clear, never shut in.

use crate::content::{Effect, Trait};
use crate::floor::{Terrain, Tiles};
use crate::game::Turn;
use crate::game::rules::creatures::health::{self, Harm};
use crate::game::rules::creatures::movement;
use crate::game::rules::losses::{self, Departure};
use crate::game::rules::sight;
use crate::game::world::{Level, Loot, Who};
use crate::grid::{Distances, Pos, route};
use crate::mechanics::share_of;
use crate::protocol::{Cause, Event, LivingState, Loss, Motion};

/// Counts down the marked tiles, and fills those that are due. On a shifting floor it gives back
/// the loot that lay on them, to be dug out again.
pub fn advance(turn: &mut Turn) -> Vec<Loot> {
    let level = &mut turn.state.level;
    level.living.doomed.iter_mut().for_each(|(_, left)| *left = left.saturating_sub(1));
    let due: Vec<Pos> = level.living.doomed.extract_if(.., |it| it.1 == 0).map(|it| it.0).collect();
    if due.is_empty() {
        return Vec::new();
    }
    let before = level.unraised();
    let mut buried = fill(level, &due);
    // A shifting floor digs its treasure out again, and keeps it until then.
    if !matches!(level.living.activity, LivingState::Shifting { .. }) {
        for loot in buried.drain(..) {
            losses::lose_item(turn, loot.pos, &loot.item, Loss::Buried);
        }
    }
    let level = &mut turn.state.level;
    level.chart.loot.retain(|loot| !due.contains(&loot.pos));
    let after = Distances::from(&level.unraised(), level.exit);

    let state = &*turn.state;
    let is_shut_in = |pos| {
        after.to(pos).is_none() && Distances::from(&before, state.level.exit).to(pos).is_some()
    };
    let caught: Vec<Who> = state
        .everyone()
        .filter(|&(who, it)| match who {
            Who::HERO => due.contains(&it.pos) || is_shut_in(it.pos),
            _ => due.contains(&it.pos) && !it.has(Trait::Phasing, turn.content),
        })
        .map(|it| it.0)
        .collect();
    // All are out of the rock before any is hurt, as harm can set off anything.
    caught.iter().for_each(|&who| shove(turn, who, &before, &after));
    turn.is_unsettled = true;
    sight::look_around(turn);
    for who in caught {
        crush(turn, who);
    }
    buried
}

fn fill(level: &mut Level, tiles: &[Pos]) -> Vec<Loot> {
    for &pos in tiles {
        level.reshape(pos, Terrain::Wall);
        if level.chart.tiles[pos] != Terrain::Void {
            level.chart.tiles[pos] = Terrain::Wall;
        }
    }
    let stays = |pos: Pos| tiles.binary_search(&pos).is_err();
    level.raised.retain(|wall| stays(wall.pos));
    level.traps.retain(|trap| stays(trap.pos));
    level.remains.retain(|bones| stays(bones.pos));
    level.fires.retain(|fire| stays(fire.pos));

    level.chart.traps.retain(|&(pos, _)| stays(pos));
    level.chalk.take_if(|pos| !stays(*pos));
    level.loot.extract_if(.., |loot| !stays(loot.pos)).collect()
}

/// Moves a creature out of new rock, along the passages that were there `before`, to the nearest
/// safe tile.
fn shove(turn: &mut Turn, who: Who, before: &Tiles, after: &Distances) {
    let (state, level) = (&*turn.state, &turn.state.level);
    let is_safe = |pos| {
        after.to(pos).is_some()
            && state.is_vacant(pos)
            && !level.living.is_doomed(pos)
            && level.trap_at(pos).is_none()
    };
    let place =
        route(before, state[who].pos, |_| true, is_safe).and_then(|way| way.first().copied());
    let exit = level.exit;
    match place {
        Some(pos) => movement::put(turn, who, pos),
        None if who == Who::HERO => {
            if let Some(squatter) = state.occupant(exit) {
                losses::remove_monster(turn, squatter, Departure::Buried);
            }
            movement::put(turn, who, exit);
        }
        None => losses::remove_monster(turn, who, Departure::Buried),
    }
}

fn crush(turn: &mut Turn, who: Who) {
    let actor = &turn.state[who];
    if actor.hp == 0 {
        return;
    }
    let squeeze = Effect::Damage(share_of(actor.max_hp, turn.content.tuning.crush_harm));
    let amount = actor.harm_from(squeeze, turn.content);
    turn.tell(who, |subject| Event::Moved(subject, Motion::Shoved));
    health::hurt(turn, who, Harm::new(amount, None, Cause::Rock));
    movement::settle(turn, who, turn.state[who].facing);
}
