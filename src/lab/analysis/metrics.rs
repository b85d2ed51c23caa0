//! The numbers that describe a floor's layout, such as how many rooms and dead ends it has.

use std::sync::Arc;

use strum::VariantArray;

use crate::content::{Content, Course};
use crate::floor::{Blueprint, Flaw, Judgement, MazeTexture, Plan, Standard, longest_route};
use crate::game::Game;
use crate::protocol::Setup;
use crate::support::notation::as_key;
use crate::support::problem::{Problem, Result};
use crate::support::rng::Seed;
use crate::travel::{Stop, Trip, TripKind};

/// One kind of measurement of a floor's layout. [`Metric::label`] says what each measures.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Metric {
    Rooms,
    Open,
    Route,
    Longest,
    DeadEnds,
    Loops,
    Explore,
    Ends,
    Straight,
    Turns,
    Junctions,
    Flaws,
}

use Metric::*;

impl Metric {
    pub const ALL: [Self; Self::VARIANTS.len()] =
        *Self::VARIANTS.first_chunk().expect("the lengths are equal");

    /// The metric's name in reports and conditions, and a phrase that says what it measures.
    pub fn label(self) -> (&'static str, &'static str) {
        match self {
            Rooms => ("rooms", "how many rooms there are"),
            Open => ("open", "percent of tiles that are open"),
            Route => ("route", "four-way steps between the stairs"),
            Longest => ("longest", "four-way steps between the farthest two tiles"),
            DeadEnds => ("dead_ends", "tiles with one way out"),
            Loops => ("loops", "ways round something solid"),
            Explore => ("explore", "steps that explore takes to see it all"),
            Ends => ("ends", "percent of cells that are dead ends"),
            Straight => ("straight", "percent of cells that run straight"),
            Turns => ("turns", "percent of cells that turn"),
            Junctions => ("junctions", "percent of cells that branch"),
            Flaws => ("flaws", "flaws"),
        }
    }

    pub fn key(self) -> &'static str {
        self.label().0
    }

    pub fn named(name: &str) -> Result<Self> {
        let key = as_key(name);
        let found = Self::ALL.into_iter().find(|metric| metric.key() == key);
        found.ok_or_else(|| Problem::unknown("metric", name.trim(), Self::ALL.map(Self::key)))
    }

    /// Whether the metric is a percentage. Those are stored in tenths of a percent, so that every
    /// stored value is a whole number.
    pub fn is_share(self) -> bool {
        matches!(self, Open | Ends | Straight | Turns | Junctions)
    }

    /// Converts a stored value to the number that users see.
    pub fn number(self, value: u32) -> f64 {
        f64::from(value) / if self.is_share() { 10.0 } else { 1.0 }
    }
}

/// The metrics and flaws of one floor. A metric is absent if it does not apply to the floor, or is
/// costly and was not asked for.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Measures {
    values: [Option<u32>; Metric::ALL.len()],
    pub flaws: Vec<Flaw>,
    /// Breaches of Undermaze's own rules that do not count as flaws in this kind of floor.
    pub waived: Vec<Flaw>,
}

impl Measures {
    /// Measures a floor. Two metrics are slow, and are taken only if they are in `asked`: the steps
    /// to explore it, and the longest route of a floor with loops.
    pub fn of(
        layout: &Blueprint,
        standard: Standard,
        asked: &[Metric],
        content: &Arc<Content>,
    ) -> Self {
        let tiles = &layout.tiles;
        let Judgement { flaws, census, route, longest } = content.judge(layout, standard);
        let is_maze = matches!(standard, Standard::Maze | Standard::PerfectMaze)
            || layout.style == crate::floor::Style::Maze;
        let texture = if is_maze { Some(MazeTexture::of(tiles)) } else { None };
        let share = |part: usize, whole: usize| (1000 * part + whole / 2) / whole.max(1);
        let of_cells = |part: fn(MazeTexture) -> usize| {
            texture.map(|texture| share(part(texture), texture.cells()))
        };
        let value = |metric| match metric {
            Rooms => census.rooms(layout),
            Open => Some(share(census.open, tiles.cells().len())),
            Route => route.map(|steps| steps as usize),
            Longest => match longest {
                Some(steps) => Some(steps as usize),
                None if census.is_forest() || asked.contains(&Longest) => {
                    Some(longest_route(tiles) as usize)
                }
                None => None,
            },
            DeadEnds => Some(census.dead_ends),
            Loops => Some(census.loops()),
            Explore if asked.contains(&Explore) => steps_to_explore(layout, content),
            Explore => None,
            Ends => of_cells(|texture| texture.dead_ends),
            Straight => of_cells(|texture| texture.straight),
            Turns => of_cells(|texture| texture.turns),
            Junctions => of_cells(|texture| texture.junctions),
            Flaws => None,
        };
        Self {
            values: Metric::ALL.map(|metric| value(metric).map(|value| value as u32)),
            flaws,
            waived: Vec::new(),
        }
    }

    pub fn get(&self, metric: Metric) -> Option<u32> {
        if metric == Flaws { Some(self.flaws.len() as u32) } else { self.values[metric as usize] }
    }
}

/// Counts the steps that the game's auto-explore takes to see a whole floor, by playing it.
fn steps_to_explore(layout: &Blueprint, content: &Arc<Content>) -> Option<usize> {
    let course =
        Course::Practice { name: String::new(), plans: vec![Plan::Fixed(layout.clone().into())] };
    let (mut game, _) =
        Game::new(Setup { peaceful: true, ..Setup::new(course, Seed(0)) }, content.clone()).ok()?;
    let mut trip = Trip::new(TripKind::Explore);
    loop {
        // The trip is given no events, so that finding the stairs does not interrupt it.
        match trip.next(&game.view(), &[], content) {
            Ok(command) => {
                game.apply(&command).ok()?;
            }
            Err(Stop::Explored) => return Some(game.turn() as usize),
            Err(_) => return None,
        }
    }
}
