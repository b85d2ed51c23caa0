//! What to make: a base, and how much of each pass.

use strum::{EnumCount, IntoStaticStr, VariantArray};

use super::{Pass, Standard, Style};
use crate::problem::{Problem, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recipe {
    pub base: Base,
    /// For each pass, where 0 leaves it out.
    pub(super) amounts: [u32; Pass::COUNT],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, strum::EnumIter)]
pub enum Base {
    Rooms(RoomsRecipe),
    Maze(MazeRecipe),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RoomsRecipe {
    pub width: u32,
    pub height: u32,
    pub rooms: u32,
    pub room_min: u32,
    pub room_max: u32,
    pub links: Links,
    pub loops: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Links {
    Random,
    Nearest,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MazeRecipe {
    pub width: u32,
    pub height: u32,
    pub turn_min: u32,
    pub turn_max: u32,
    pub split_min: u32,
    pub split_max: u32,
    pub max_drillers: u32,
    pub starters: u32,
}

/// The classic setting, which fills in whatever a recipe leaves out.
impl Default for RoomsRecipe {
    fn default() -> Self {
        Self {
            width: 30,
            height: 30,
            rooms: 5,
            room_min: 3,
            room_max: 11,
            links: Links::Random,
            loops: 0,
        }
    }
}

/// The classic setting, which fills in whatever a recipe leaves out.
impl Default for MazeRecipe {
    fn default() -> Self {
        Self {
            width: 121,
            height: 121,
            turn_min: 3,
            turn_max: 9,
            split_min: 3,
            split_max: 9,
            max_drillers: 0,
            starters: 1,
        }
    }
}

impl From<Base> for Recipe {
    fn from(base: Base) -> Self {
        Self { base, amounts: [0; Pass::COUNT] }
    }
}

impl Recipe {
    pub fn rooms(rooms: RoomsRecipe) -> Self {
        Base::Rooms(rooms).into()
    }

    pub fn maze(maze: MazeRecipe) -> Self {
        Base::Maze(maze).into()
    }

    pub fn with(mut self, pass: Pass, amount: u32) -> Self {
        self.amounts[pass as usize] = amount;
        self
    }

    pub fn amount(&self, pass: Pass) -> u32 {
        self.amounts[pass as usize]
    }

    /// The passes that it asks for, in order.
    pub fn passes(&self) -> impl Iterator<Item = (Pass, u32)> {
        Pass::VARIANTS.iter().copied().zip(self.amounts).filter(|&(_, amount)| amount > 0)
    }

    pub fn size(&self) -> (u32, u32) {
        match self.base {
            Base::Rooms(rooms) => (rooms.width, rooms.height),
            Base::Maze(maze) => (maze.width, maze.height),
        }
    }

    pub fn style(&self) -> Style {
        match self.base {
            Base::Rooms(_) => Style::Rooms,
            Base::Maze(_) => Style::Maze,
        }
    }

    /// The rules that its floors are judged by.
    pub fn standard(&self) -> Standard {
        match self.base {
            Base::Rooms(_) => Standard::Rooms,
            Base::Maze(_) if self.passes().next().is_none() => Standard::PerfectMaze,
            Base::Maze(_) => Standard::Maze,
        }
    }

    /// Checks all that can be known without trying; rooms may still fail to fit.
    pub fn validate(&self) -> Result<()> {
        self.settings().iter().try_for_each(|setting| setting.check(self))?;
        let ordered = |(least, min): (&'static str, u32), (most, max): (&str, u32)| {
            let message = || format!("`{least}` ({min}) must not be above `{most}` ({max})");
            if min <= max { Ok(()) } else { Err(Problem::new(message()).about(least)) }
        };
        match self.base {
            Base::Rooms(RoomsRecipe { room_min, room_max, .. }) => {
                if room_min == room_max && room_min % 2 == 0 {
                    let message = "`room_min` to `room_max` must include an odd size";
                    return Err(Problem::new(message).about("room_min"));
                }
                ordered(("room_min", room_min), ("room_max", room_max))
            }
            Base::Maze(maze) => {
                if (1..maze.starters).contains(&maze.max_drillers) {
                    let message = "`max_drillers` must be 0 or at least `starters`";
                    return Err(Problem::new(message).about("max_drillers"));
                }
                ordered(("turn_min", maze.turn_min), ("turn_max", maze.turn_max))?;
                ordered(("split_min", maze.split_min), ("split_max", maze.split_max))
            }
        }
    }
}
