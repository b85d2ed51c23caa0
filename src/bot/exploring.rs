//! Where the bot goes when there is nothing to fight: to loot, to unexplored tiles, and then to the
//! stairs.

use std::cell::LazyCell;

use super::situation::{CLOSE, Situation, is_hunter};
use super::{fight_risk, fleeing, item_value};
use crate::content::{Status, Trait};
use crate::floor::{Heading, Style, Terrain};
use crate::grid::{Pos, Rect};
use crate::protocol::{Command, Event, Hunger, ItemRef, LootView, MonsterView};
use crate::travel::{Route, is_frontier};

/// After this many turns on one floor, the bot stops exploring and heads for the stairs.
const LONG_STAY: u32 = 700;
/// After this many turns on a hunted floor, the bot ignores treasure and heads for the stairs.
const LAST_TURN_FOR_TREASURE: u32 = 150;

/// After this many turns on a hunted floor, the bot stops going round hunters, since one behind a
/// wall can mirror its steps for ever.
const LAST_DODGE: u32 = 400;

/// With no more than this many belly points, eaten or carried, the bot rests only when badly hurt.
const SHORT_RATIONS: u32 = 25;
/// The most steps that the bot walks for loot once it is heading for the stairs.
const DETOUR: usize = 14;
/// The most steps that the bot walks for treasure on a hunted floor, supposing that uncharted tiles
/// are open.
const HOARD_DETOUR: usize = 24;

/// With a full pack, loot must be worth this much more than the item that would be dropped for it.
const WORTH_A_SWAP: i32 = 5;

/// How much of a floor the bot wants to see before it takes the stairs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Thoroughness {
    /// Sees the whole floor before leaving it.
    Thorough,
    /// Leaves as soon as the way is known, taking only what is near.
    Passing,
    /// Wants nothing but the way out.
    None,
}

impl Thoroughness {
    pub fn of_the_plain(now: &Situation) -> Self {
        let must_go =
            now.view.living.turns_until_buried().is_some() || now.view.turns_on_floor > LONG_STAY;
        if must_go { Self::None } else { Self::Thorough }
    }

    pub fn of_the_skilled(now: &Situation) -> Self {
        let view = now.view;
        let is_pressed = view.living.is_hunted()
            && (now.health_percent() < 50 || view.turns_on_floor > LAST_TURN_FOR_TREASURE);
        if let Some(spare) = view.living.turns_until_buried() {
            if spare > 2 * fleeing::COMFORTABLE { Self::Passing } else { Self::None }
        } else if view.stage.heading == Heading::Up
            || view.turns_on_floor > LONG_STAY
            || is_pressed
            || now.boss().is_some()
        {
            Self::None
        } else if view.style == Style::Maze || view.hero.hunger == Hunger::Starving {
            Self::Passing
        } else {
            Self::Thorough
        }
    }
}

/// A monster that was last seen asleep or rooted to its tile, which routes either seek out or
/// avoid.
struct Sleeper {
    pos: Pos,
    is_prey: bool,
    is_hostile: bool,
}

/// The bot's route and its memory of the present floor.
#[derive(Default)]
pub struct Walker {
    route: Route,
    /// The places that were worth a visit when the route was planned. A new one means planning
    /// again.
    errands: Vec<Pos>,
    sleepers: Vec<Sleeper>,
    is_resting: bool,
}

impl Walker {
    pub fn observe(&mut self, now: &Situation, events: &[Event]) {
        if events.iter().any(|event| matches!(event, Event::Arrived(..) | Event::TookPrize)) {
            *self = Self::default();
        }
        if events.iter().any(|event| matches!(event, Event::Spotted(_))) {
            self.route = Route::default();
        }
        let view = now.view;
        self.sleepers.retain(|sleeper| !view.sight.sees(sleeper.pos));
        for monster in view.monsters.iter().filter(|monster| monster.in_sight) {
            let is_planted = now.has(monster, Trait::Stationary);
            if is_planted || !monster.is_threat() && !monster.guards {
                let is_prey =
                    !is_planted && monster.is_hostile() && fight_risk::is_easy(now, monster);
                self.sleepers.push(Sleeper {
                    pos: monster.pos,
                    is_prey,
                    is_hostile: monster.is_hostile(),
                });
            }
        }
    }

    /// Waits for wounds and ailments to pass, while food and time allow.
    pub fn rest(&mut self, now: &Situation) -> Option<Command> {
        let (view, health) = (now.view, now.health_percent());
        let is_leaving = now.take_stairs().is_some();
        self.is_resting = health < if self.is_resting || is_leaving { 95 } else { 75 };
        let can_afford = || {
            let is_fed = view.stage.heading == Heading::Up
                || now.provisions() > if health < 40 { 0 } else { SHORT_RATIONS };
            is_fed && view.turns_on_floor < LONG_STAY + if health < 40 { 300 } else { 0 }
        };
        let is_ailing = view.hero.is(Status::Confused) || view.hero.is(Status::Blind);
        let is_stirring = |monster: &MonsterView| {
            monster.statuses.iter().any(|&(status, left)| status.disables() && left < 10)
        };
        let is_hurried = now.hunter_within(if is_leaving { 1 } else { 2 * CLOSE }).is_some()
            || view.living.turns_until_buried().is_some_and(|spare| !is_leaving || spare < 3);
        let is_left_alone = !is_hurried
            && now.foes.iter().all(|foe| !now.is_coming(foe))
            && !view.monsters.iter().any(is_stirring);
        if is_ailing || self.is_resting && is_left_alone && can_afford() {
            Some(Command::Wait)
        } else {
            None
        }
    }

    /// The next step towards loot, unexplored tiles or the stairs. `wares` are a shop's goods to
    /// pick up on the way.
    pub fn go(
        &mut self,
        now: &Situation,
        curiosity: Thoroughness,
        wares: Vec<Pos>,
    ) -> Option<Command> {
        if let Some(dir) = now.view.lock_beside(now.here) {
            return Some(Command::Step(dir));
        }
        let mut errands = self.errands(now, curiosity);
        if curiosity != Thoroughness::None || now.view.owed() > 0 {
            errands.extend(wares);
        }
        if errands.contains(&now.here) {
            return take_loot(now);
        }
        let goal = now.objective();
        let explores = goal.is_none() || curiosity == Thoroughness::Thorough;
        let longest = if now.view.living.is_hunted() { HOARD_DETOUR } else { DETOUR };
        let is_wanted = |pos| errands.contains(&pos) || explores && is_frontier(now.view, pos);
        let is_safe = |next| !is_hazard(now, &self.hazards(now, 0), next);
        let is_on_course =
            self.route.holds(now.view, |end| is_wanted(end) || Some(end) == goal, is_safe)
                && now.hunter_within(CLOSE).is_none()
                && errands.iter().all(|trip_kind| self.errands.contains(trip_kind));
        if !is_on_course {
            let has_time = explores || now.view.living.is_drilling;
            let most = if has_time { usize::MAX } else { longest };
            let may_be_near = |pos: &Pos| pos.distance(now.here) as usize <= most;
            let trip_kind = if explores || errands.iter().any(may_be_near) {
                let way = self.plan(now, |pos| pos != now.here && is_wanted(pos));
                way.filter(|way| way.steps() <= most)
            } else {
                None
            };
            // Once the bot has set out for some treasure, it keeps going even if the way proves
            // longer than hoped.
            let resumed = || {
                let end = self
                    .route
                    .destination()
                    .filter(|&end| end != now.here && errands.contains(&end))?;
                self.plan(now, |pos| pos == end)
            };
            self.route =
                trip_kind.or_else(resumed).or_else(|| self.way_on(now)).unwrap_or_default();
        }
        self.errands = errands;
        let Some(next) = self.route.advance(now.view) else { return now.take_stairs() };
        now.step_to(next)
    }

    /// A route to the stairs or, if none is known, to unexplored tiles. Failing both it goes
    /// through sleeping monsters, and last of all over traps.
    fn way_on(&self, now: &Situation) -> Option<Route> {
        let is_goal = |pos| Some(pos) == now.objective();
        let is_new = |pos| pos != now.here && is_frontier(now.view, pos);
        let force = |allowed: &dyn Fn(Pos) -> bool| {
            Route::shortest(now.view, allowed, |pos| is_goal(pos) || is_new(pos))
        };
        if now.objective().is_some()
            && let Some(way) = self.plan(now, is_goal)
        {
            return Some(way);
        }
        self.plan(now, is_new)
            .or_else(|| force(&|pos| now.view.trap_at(pos).is_none()))
            .or_else(|| force(&|_| true))
    }

    /// The places worth a visit: wanted loot, sleeping monsters that are easy kills, and doors that
    /// the hero can unlock.
    fn errands(&self, now: &Situation, curiosity: Thoroughness) -> Vec<Pos> {
        if curiosity == Thoroughness::None {
            return Vec::new();
        }
        let view = now.view;
        let least = LazyCell::new(|| {
            item_value::least(now).map_or(i32::MAX, |(_, worth)| worth + WORTH_A_SWAP)
        });
        let is_wanted = |loot: &&LootView| {
            let to_beat = || if view.has_room_for(&loot.item, now.content) { 0 } else { *least };
            !loot.discarded
                && loot.item.unpaid.is_none()
                && loot.terms.are_met_by(view.hero.gold)
                && item_value::of(now, &loot.item) > to_beat()
        };
        let loot = view.loot.iter().filter(is_wanted).map(|loot| loot.pos);

        let prey = self.sleepers.iter().filter(|it| it.is_prey).map(|it| it.pos);
        let mut errands: Vec<Pos> = loot.chain(prey).collect();
        if view.has_key() {
            let locks = view.chart.all_where(|tile| tile == Terrain::LockedDoor);
            errands.extend(locks.flat_map(Pos::sides));
        }
        errands
    }

    /// The areas to keep out of: known traps, and `berth` tiles round each hunter or dangerous
    /// sleeper.
    fn hazards(&self, now: &Situation, berth: i32) -> Vec<Rect> {
        let view = now.view;
        let traps = view.traps.iter().map(|&(pos, _)| Rect::at(pos));
        let sleepers = self.sleepers.iter().filter(|it| !it.is_prey);
        let sleepers =
            sleepers.map(|it| Rect::at(it.pos).grown(if it.is_hostile { berth } else { 0 }));
        let is_dodged = |it: &&MonsterView| is_hunter(view, it) && view.turns_on_floor < LAST_DODGE;
        let hunters = view.monsters.iter().filter(is_dodged);
        traps.chain(sleepers).chain(hunters.map(|it| Rect::at(it.pos).grown(berth))).collect()
    }

    /// A way round known traps and dangerous sleepers, with a wide berth if there is room for one.
    fn plan(&self, now: &Situation, is_goal: impl Fn(Pos) -> bool) -> Option<Route> {
        let (view, is_hunted) = (now.view, now.view.living.is_hunted());
        let search = |berth| {
            let hazards = self.hazards(now, berth);
            Route::likeliest(view, |pos| !is_hazard(now, &hazards, pos), &is_goal)
        };
        let way = search(1);
        if way.is_none() && (is_hunted || self.sleepers.iter().any(|it| !it.is_prey)) {
            return search(0);
        }
        way
    }
}

#[inline]
fn is_hazard(now: &Situation, hazards: &[Rect], pos: Pos) -> bool {
    let living = &now.view.living;
    hazards.iter().any(|it| it.contains(pos))
        || living.is_doomed(pos) && !living.is_doomed(now.here)
}

/// Picks up the item underfoot, swapping it for the least valuable one if the pack is full.
fn take_loot(now: &Situation) -> Option<Command> {
    if now.view.has_room_for(&now.view.item(ItemRef::Underfoot)?, now.content) {
        return Some(Command::PickUp);
    }
    item_value::least(now).map(|(place, _)| Command::Swap(place))
}
