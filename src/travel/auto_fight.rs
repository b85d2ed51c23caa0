//! Auto-fight: one key that strikes the nearest monster or steps towards it.

use super::{Stop, Trip, TripKind, safety_check};
use crate::content::{Content, Status};
use crate::grid::{Pos, cheapest_route};
use crate::protocol::{ActorId, Command, Demeanour, MonsterView, View};

/// The cost, in steps, of a route passing beside a sleeping monster.
const PAST_A_SLEEPER: u8 = 4;
/// The cost, in steps, of a route crossing a tile where an attack is about to land.
const OVER_A_MARK: u8 = 8;
/// The cost, in steps, of a route that has to fight through another monster.
const THROUGH_A_SLEEPER: u8 = 100;

/// A chase is given up after this many moves that bring the monster no nearer.
const PATIENCE: u8 = 8;
/// A chase that was given up may be tried again after this many turns, as the monster may be
/// cornered by then.
const RESPITE: u32 = 20;

/// Chooses the moves for the fight key. It remembers its last chase, so that it can give up a
/// hopeless one.
#[derive(Clone, Debug, Default)]
pub struct AutoFight {
    chase: Option<Chase>,
}

/// The progress of auto-fight's pursuit of one fleeing monster.
#[derive(Clone, Copy, Debug)]
struct Chase {
    quarry: ActorId,
    /// The shortest distance so far between the hero and the fleeing monster.
    nearest: i32,
    fruitless_moves: u8,
    last_turn: u32,
}

impl AutoFight {
    /// Strikes the nearest monster, or steps towards it. Where that could be fatal, the player must choose.
    pub fn next(&mut self, view: &View, content: &Content) -> Result<Command, Stop> {
        let nearest = foes(view).next().ok_or(Stop::NoEnemy)?;
        if view.marked.contains(&view.hero.pos) {
            return Err(Stop::UnderAttack);
        }
        if view.hero.is_in_peril() {
            return Err(Stop::TooHurt);
        }
        let is_optional =
            !nearest.is_threat() && !nearest.is(Status::Reeling) || nearest.fighter.armoured;
        if is_optional && is_losing(view, nearest, content) && !is_barred(view, content) {
            return Err(Stop::Outmatched(nearest.subject()));
        }
        let command = engage(view, content).ok_or(Stop::OutOfReach(nearest.subject()))?;
        let command = safety_check::vet(view, command, content)?;
        if matches!(command, Command::Step(_)) && nearest.demeanour == Demeanour::Fleeing {
            self.chase(view, nearest)?;
        } else if matches!(command, Command::Strike(_)) {
            self.chase = None;
        }
        Ok(command)
    }

    /// Counts one more step after something that is fleeing, unless there have been too many.
    fn chase(&mut self, view: &View, quarry: &MonsterView) -> Result<(), Stop> {
        let gap = quarry.pos.distance(view.hero.pos);
        let fresh =
            Chase { quarry: quarry.id, nearest: gap, fruitless_moves: 0, last_turn: view.turn };
        self.chase = Some(match self.chase {
            Some(chase)
                if chase.quarry == quarry.id
                    && gap >= chase.nearest
                    && view.turn < chase.last_turn + RESPITE =>
            {
                if chase.fruitless_moves >= PATIENCE {
                    return Err(Stop::Outrun(quarry.subject()));
                }
                Chase { fruitless_moves: chase.fruitless_moves + 1, last_turn: view.turn, ..chase }
            }
            _ => fresh,
        });
        Ok(())
    }
}

/// The monsters that auto-fight may attack: the awake enemies in sight or, if there are none, the
/// sleeping ones.
fn foes<'a>(view: &'a View) -> impl Iterator<Item = &'a MonsterView<'a>> + Clone {
    let is_calm = view.threat().is_none();
    let is_foe =
        move |it: &&MonsterView| it.is_threat() || is_calm && it.in_sight && it.is_hostile();
    view.monsters.iter().filter(is_foe)
}

/// A blow, or a step towards one, if there is any way to a foe.
pub(super) fn engage(view: &View, content: &Content) -> Option<Command> {
    let (here, foes) = (view.hero.pos, foes(view));
    let blow = |from| foes.clone().find_map(|foe| view.blow(from, foe.pos, content));
    if let Some(dir) = blow(here) {
        return Some(Command::Strike(dir));
    }
    let is_sleeper_near =
        |pos: Pos| view.monsters.iter().any(|it| !it.is_threat() && it.pos.distance(pos) == 1);
    let cost = |pos| match view.monster_at(pos) {
        _ if !view.can_enter(pos) || view.trap_at(pos).is_some() => None,
        Some(monster) if monster.in_sight && monster.is_hostile() => Some(THROUGH_A_SLEEPER),
        Some(_) => None,
        None if view.marked.contains(&pos) => Some(OVER_A_MARK),
        None if view.threat().is_some() && is_sleeper_near(pos) => Some(PAST_A_SLEEPER),
        None => Some(1),
    };
    let mut way = cheapest_route(view.chart, here, cost, |pos| blow(pos).is_some())?;
    // Whatever is fleeing will be gone before the hero has come round by a detour.
    let is_worth_the_walk = |foe: &MonsterView| {
        foe.demeanour != Demeanour::Fleeing || way.len() as i32 <= foe.pos.distance(here)
    };
    if !foes.clone().any(is_worth_the_walk) {
        return None;
    }
    let next = way.pop()?;
    let dir = here.toward(next)?;
    Some(match view.monster_at(next) {
        Some(_) => Command::Strike(dir),
        None if !view.hero.is_steady() => Command::Wait,
        None => Command::Step(dir),
    })
}

/// Whether trading ordinary blows would kill the hero first.
fn is_losing(view: &View, foe: &MonsterView, content: &Content) -> bool {
    let (hero, tuning) = (&view.hero, &content.tuning);
    let blows = foe.hp.div_ceil(hero.fighter.usual_damage(&foe.fighter, tuning).max(1));
    u32::from(blows) * u32::from(foe.fighter.usual_damage(&hero.fighter, tuning)) >= hero.hp.into()
}

/// Whether a monster blocks the only route to the exit or, if that is unknown, to unexplored tiles.
fn is_barred(view: &View, content: &Content) -> bool {
    let is_barred =
        |trip_kind| matches!(Trip::new(trip_kind).next(view, &[], content), Err(Stop::InTheWay(_)));
    is_barred(view.goal_at.map_or(TripKind::Explore, TripKind::To))
}
