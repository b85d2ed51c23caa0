//! Finding a route over the hero's map, and following it. Automatic walking and the bots both use
//! this.

use crate::floor::Terrain;
use crate::grid::{Pos, cheapest_route};
use crate::protocol::View;

/// An unexplored tile costs this many steps in a route, since in a maze about half of them lead the
/// wrong way.
const COST_OF_THE_UNKNOWN: u8 = 2;

/// The tiles still to be walked on the way to somewhere.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Route {
    /// The destination first, and the next tile last.
    tiles: Vec<Pos>,
}

impl Route {
    /// The shortest way over known tiles that are allowed. It crosses any lava that the hero is proof against.
    pub fn shortest(
        view: &View,
        allowed: impl Fn(Pos) -> bool,
        is_goal: impl FnMut(Pos) -> bool,
    ) -> Option<Self> {
        let cost = |pos| if view.can_enter(pos) && allowed(pos) { Some(1) } else { None };
        cheapest_route(view.chart, view.hero.pos, cost, is_goal).map(|tiles| Self { tiles })
    }

    /// The shortest known route or, on a hunted floor, the most promising one. Such a floor shows
    /// its goals but not its passages, so the route may cross unexplored tiles.
    pub fn likeliest(
        view: &View,
        allowed: impl Fn(Pos) -> bool,
        is_goal: impl Fn(Pos) -> bool,
    ) -> Option<Self> {
        if !view.living.is_hunted() {
            return Self::shortest(view, allowed, is_goal);
        }
        let cost = |pos| match view.chart.at(pos) {
            Terrain::Void => Some(COST_OF_THE_UNKNOWN),
            _ if view.can_enter(pos) && allowed(pos) => Some(1),
            _ => None,
        };
        let is_goal = |pos| view.can_enter(pos) && is_goal(pos);
        cheapest_route(view.chart, view.hero.pos, cost, is_goal).map(|tiles| Self { tiles })
    }

    /// How many steps are left.
    pub fn steps(&self) -> usize {
        self.tiles.len()
    }

    pub fn destination(&self) -> Option<Pos> {
        self.tiles.first().copied()
    }

    pub fn next_tile(&self) -> Option<Pos> {
        self.tiles.last().copied()
    }

    /// The tiles in the order in which they will be walked.
    pub fn tiles(&self) -> impl Iterator<Item = Pos> {
        self.tiles.iter().rev().copied()
    }

    /// Whether the route can still be followed from where the hero stands, and still ends at a
    /// goal.
    pub fn holds(
        &self,
        view: &View,
        is_goal: impl Fn(Pos) -> bool,
        is_safe: impl Fn(Pos) -> bool,
    ) -> bool {
        let (Some(next), Some(end), here) = (self.next_tile(), self.destination(), view.hero.pos)
        else {
            return false;
        };
        let is_a_step = here
            .toward(next)
            .is_some_and(|dir| here + dir == next && view.chart.clears_corners(here, dir));
        let may_be_open = |pos| view.can_enter(pos) || view.chart.at(pos) == Terrain::Void;
        is_goal(end)
            && is_a_step
            && view.can_enter(next)
            && is_safe(next)
            && self.tiles().all(may_be_open)
    }

    /// Gives the next tile, and counts it as walked unless a monster stands there.
    pub fn advance(&mut self, view: &View) -> Option<Pos> {
        let next = self.next_tile()?;
        if view.monster_at(next).is_none() {
            self.tiles.pop();
        }
        Some(next)
    }
}
