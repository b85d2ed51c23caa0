//! A walk or a rest that goes on by itself until there is a reason to stop.

use super::planning::{is_clear, is_frontier, is_wanted, plan};
use super::threats::menace;
use super::{Route, Stop, auto_fight, dash, safety_check};
use crate::content::{Class, Content, Status};
use crate::floor::Heading;
use crate::grid::{Dir, Pos};
use crate::protocol::{Command, Event, Goal, Hunger, LootView, Notice, View};

/// A rest ends after this many turns. With a ring that stops healing, it would otherwise last until
/// starvation.
const LONGEST_REST: u32 = 300;

/// Resting on a closing floor stops when the rock is this many turns off.
const LAST_MOMENT: u32 = 5;

/// What the player has asked the game to do automatically: explore, walk somewhere, dash or rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TripKind {
    Explore,
    Stairs(Heading),
    To(Pos),
    Dash(Dir),
    Rest,
}

/// An [`TripKind`] in progress, which gives one command at a time until it has a reason to stop.
#[derive(Clone, Debug)]
pub struct Trip {
    trip_kind: TripKind,
    route: Route,
    /// The tiles where monsters have been seen. Routes keep avoiding them, or the hero would turn
    /// back as soon as one was out of sight.
    blocked: Vec<Pos>,
    start: Option<Pos>,
    steps: u32,
}

impl Trip {
    pub fn new(trip_kind: TripKind) -> Self {
        Self { trip_kind, route: Route::default(), blocked: Vec::new(), start: None, steps: 0 }
    }

    pub fn trip_kind(&self) -> TripKind {
        self.trip_kind
    }

    /// How many commands the trip has given so far.
    pub fn steps(&self) -> u32 {
        self.steps
    }

    /// The trip's next command, or the reason to stop. `events` are those of its last command.
    pub fn next(
        &mut self,
        view: &View,
        events: &[Event],
        content: &Content,
    ) -> Result<Command, Stop> {
        if view.ending.is_some() || events.iter().any(|event| self.is_stopped_by(event, view)) {
            return Err(Stop::Event);
        }
        if let TripKind::Stairs(heading) = self.trip_kind
            && heading != view.stage.heading
        {
            return Err(Stop::Sealed(heading));
        }
        // A walk may still take one step a key, as in fleeing to the stairs, or past what cannot be fought.
        let may_set_out = || match self.trip_kind {
            TripKind::Rest => false,
            TripKind::Explore => auto_fight::engage(view, content).is_none(),
            TripKind::Stairs(_) | TripKind::To(_) | TripKind::Dash(_) => true,
        };
        if let Some(enemy) = menace(view, content) {
            if self.steps > 0 {
                return Err(Stop::Wary(enemy.subject()));
            }
            if !may_set_out() {
                return Err(Stop::Enemy(enemy.subject()));
            }
        }
        if !view.marked.is_empty() && self.steps > 0 {
            return Err(Stop::Marked);
        }
        let command = self.choose(view, content)?;
        // The first step of a dash is the player's own.
        if matches!(self.trip_kind, TripKind::Dash(_)) && self.steps == 1 && view.owed() == 0 {
            return Ok(command);
        }
        safety_check::vet(view, command, content)
    }

    fn choose(&mut self, view: &View, content: &Content) -> Result<Command, Stop> {
        let (is_starving, is_confused) =
            (view.hero.hunger == Hunger::Starving, view.hero.is(Status::Confused));
        let start = *self.start.get_or_insert(view.hero.pos);
        self.steps += 1;
        match self.trip_kind {
            TripKind::Rest if is_starving => Err(Stop::Starving),
            TripKind::Rest
                if view.living.is_doomed(view.hero.pos)
                    || view.living.turns_until_buried().is_some_and(|left| left <= LAST_MOMENT) =>
            {
                Err(Stop::Doomed)
            }
            TripKind::Explore | TripKind::Stairs(_) if view.owed() > 0 => Err(Stop::Owing),
            TripKind::Explore if view.living.turns_until_buried().is_some() => Err(Stop::Closing),
            TripKind::Rest if is_rested(view) || self.steps > LONGEST_REST => Err(Stop::Rested),
            TripKind::Rest => Ok(Command::Wait),
            TripKind::Explore if is_starving && view.hero.is_in_peril() => Err(Stop::Starving),
            TripKind::Explore if is_confused => Ok(Command::Wait),
            _ if is_confused => Err(Stop::Confused),
            TripKind::Explore if view.living.is_doomed(view.hero.pos) => {
                self.walk(view, |pos| !view.living.is_doomed(pos))
            }
            TripKind::Dash(dir) if self.steps == 1 => {
                dash::first_step(view, dir).map(Command::Step)
            }
            TripKind::Dash(_) if view.hero.pos == start => Err(Stop::Landmark),
            TripKind::Dash(_) => dash::next_step(view).map(Command::Step).ok_or(Stop::Landmark),
            TripKind::Explore => self.explore(view, content),
            TripKind::To(pos) => self.walk(view, |at| at == pos),
            TripKind::Stairs(heading) => {
                let stairs = heading.stairs();
                if self.steps == 1 && view.chart.find(stairs).is_none() {
                    return Err(Stop::StairsUnknown(heading));
                }
                self.walk(view, |at| view.chart[at] == stairs)
            }
        }
    }

    fn is_stopped_by(&self, event: &Event, view: &View) -> bool {
        match event {
            Event::Freed(_)
            | Event::Gobbled(..)
            | Event::Notice(
                Notice::Welcomed | Notice::Stilled | Notice::Grinding | Notice::SectorFilled,
            ) => true,
            // On a hunted floor each treasure is a chance for the player to decide to leave.
            Event::PickedUp(item) if view.living.is_hunted() && item.class != Class::Gold => true,
            Event::Sighted(_) | Event::PickedUp(_) | Event::PassedOver(..)
                if matches!(self.trip_kind, TripKind::Dash(_)) =>
            {
                true
            }
            Event::Sighted(_) => self.trip_kind == TripKind::Explore,
            Event::GrewHungry(_)
            | Event::Tremor(_)
            | Event::NoticedTrap(_)
            | Event::Arrived(..)
            | Event::TookPrize => true,
            _ => event.is_alarming(),
        }
    }

    /// The next step of exploring: to loot or the prize if any is in sight, and otherwise to the
    /// nearest unexplored tile.
    fn explore(&mut self, view: &View, content: &Content) -> Result<Command, Stop> {
        let can_take_prize = view.goal == Goal::Prize && view.guard().is_none();
        let prize = if can_take_prize { view.goal_at } else { None };
        self.note_monsters(view);
        // What a monster sits on cannot be had without a fight.
        let taken = self.blocked.clone();
        let is_loot =
            |pos| Some(pos) == prize || is_wanted(view, pos, content) && !taken.contains(&pos);
        let is_in_sight = |pos| view.sight.sees(pos) && is_loot(pos);
        let here = view.hero.pos;
        if view.loot_at(here).is_some() && is_loot(here) {
            return Ok(Command::PickUp);
        }
        if let Some(dir) = view.lock_beside(here) {
            return Ok(Command::Step(dir));
        }
        let is_left_behind = |loot: &LootView| {
            !loot.discarded && loot.item.unpaid.is_none() && !view.has_room_for(&loot.item, content)
        };
        let has_found_loot = view.loot.iter().map(|loot| loot.pos).chain(prize).any(is_in_sight);
        if has_found_loot
            && !self.route.destination().is_some_and(is_loot)
            && let Ok(route) = plan(view, &self.blocked, is_in_sight)
        {
            self.route = route;
        }
        let has_key = view.has_key();
        let is_new = |pos| is_frontier(view, pos) || has_key && view.lock_beside(pos).is_some();
        let seeks_hoard = view.living.is_hunted() && view.loot.iter().any(|loot| is_loot(loot.pos));
        if seeks_hoard {
            let step = self.walk(view, is_loot);
            if step != Err(Stop::NoWay) {
                return step;
            }
        }
        match self.walk(view, |pos| pos != here && (is_loot(pos) || is_new(pos))) {
            Err(Stop::NoWay) if view.loot.iter().any(is_left_behind) => Err(Stop::PackFull),
            Err(Stop::NoWay) => Err(Stop::Explored),
            other => other,
        }
    }

    fn note_monsters(&mut self, view: &View) {
        for monster in view.monsters.iter().filter(|monster| monster.in_sight) {
            if !self.blocked.contains(&monster.pos) {
                self.blocked.push(monster.pos);
                self.route = Route::default();
            }
        }
    }

    fn walk(&mut self, view: &View, is_goal: impl Fn(Pos) -> bool) -> Result<Command, Stop> {
        let here = view.hero.pos;
        if is_goal(here) {
            return Err(Stop::Arrived);
        }
        self.note_monsters(view);
        // A trap or a monster can come into sight on a way that was planned without it.
        if !self.route.holds(view, &is_goal, |next| is_clear(view, next)) {
            let may_open =
                !view.crumbling.is_empty() || view.stranded.is_some() || view.living.is_drilling;
            self.route = match plan(view, &self.blocked, &is_goal) {
                Err(Stop::NoWay) if may_open => return Ok(Command::Wait),
                way => way?,
            };
        }
        if is_overtaken_by_rock(view, &self.route) {
            return Err(Stop::Doomed);
        }
        if view.hero.is(Status::Rooted) {
            return Ok(Command::Wait);
        }
        self.route
            .advance(view)
            .and_then(|next| here.toward(next))
            .map(Command::Step)
            .ok_or(Stop::Arrived)
    }
}

/// Whether the hero is on tiles that are about to fill with rock, and the route would not leave
/// them in time. On a closing floor it is never true, as there is no better route.
fn is_overtaken_by_rock(view: &View, route: &Route) -> bool {
    let turns_left = route.tiles().map_while(|pos| view.living.fills_in(pos));
    view.living.is_doomed(view.hero.pos)
        && view.living.turns_until_buried().is_none()
        && turns_left.zip(1..).any(|(left, step): (u8, u32)| u32::from(left) <= step)
}

fn is_rested(view: &View) -> bool {
    view.hero.hp == view.hero.max_hp
        && view.hero.statuses.iter().all(|(status, _)| status.is_boon())
}
