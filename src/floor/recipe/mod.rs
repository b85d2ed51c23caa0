//! Recipes, which say how to generate a floor: a generator with its parameters, and the passes to
//! apply afterwards.

mod ron_text;
pub(super) mod settings;

use strum::{EnumCount, IntoStaticStr, VariantArray};

use super::{
    CaveRecipe, MazeRecipe, Pass, RoomsRecipe, SectorsRecipe, Standard, Style, Terrain,
    ThresholdRecipe,
};
use crate::support::problem::{Problem, Result};

/// The instructions for generating a floor. With a seed, a recipe always gives the same floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recipe {
    pub base: Base,
    /// The amount of each [`Pass`], where 0 leaves it out.
    pub(super) amounts: [u32; Pass::COUNT],
    /// What the floor's lakes, rivers and pools are filled with.
    pub gulf: Gulf,
}

/// The generator that a recipe starts from, with its parameters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, strum::EnumIter)]
pub enum Base {
    Rooms(RoomsRecipe),
    Maze(MazeRecipe),
    Sectors(SectorsRecipe),
    Cave(CaveRecipe),
    Threshold(ThresholdRecipe),
}

/// What a floor's lakes, rivers and pools are filled with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Gulf {
    Water,
    Chasm,
    Lava,
}

impl Gulf {
    pub fn terrain(self) -> Terrain {
        match self {
            Self::Water => Terrain::Water,
            Self::Chasm => Terrain::Chasm,
            Self::Lava => Terrain::Lava,
        }
    }
}

impl From<Base> for Recipe {
    fn from(base: Base) -> Self {
        Self { base, amounts: [0; Pass::COUNT], gulf: Gulf::Water }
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

    /// The passes that the recipe uses, with their amounts, in the order in which they are applied.
    pub fn passes(&self) -> impl Iterator<Item = (Pass, u32)> {
        Pass::VARIANTS.iter().copied().zip(self.amounts).filter(|&(_, amount)| amount > 0)
    }

    pub fn size(&self) -> (u32, u32) {
        match self.base {
            Base::Rooms(rooms) => (rooms.width, rooms.height),
            Base::Maze(maze) => (maze.width, maze.height),
            Base::Sectors(sectors) => (sectors.width, sectors.height),
            Base::Cave(cave) => (cave.width, cave.height),
            Base::Threshold(threshold) => (threshold.width, threshold.height),
        }
    }

    pub fn style(&self) -> Style {
        match self.base {
            Base::Rooms(_) | Base::Sectors(_) | Base::Cave(_) | Base::Threshold(_) => Style::Rooms,
            Base::Maze(_) => Style::Maze,
        }
    }

    /// The rules that this recipe's floors are judged by.
    pub fn standard(&self) -> Standard {
        match self.base {
            Base::Rooms(_) => Standard::Rooms,
            Base::Maze(_) if self.passes().next().is_none() => Standard::PerfectMaze,
            Base::Maze(_) => Standard::Maze,
            Base::Sectors(_) => Standard::Sectors,
            Base::Cave(_) | Base::Threshold(_) => Standard::Any,
        }
    }

    /// Checks the settings' ranges and that they agree with each other. Generating can still fail,
    /// if the rooms do not fit.
    pub fn validate(&self) -> Result<()> {
        self.settings().iter().try_for_each(|setting| setting.check(self))?;
        let ordered = |(least, min): (&'static str, u32), (most, max): (&str, u32)| {
            let message = || format!("`{least}` ({min}) must not be above `{most}` ({max})");
            if min <= max { Ok(()) } else { Err(Problem::new(message()).about(least)) }
        };
        if self.amount(Pass::Doors) == 1 {
            return Err(Problem::new("`doors` must be 0, or 2 or more").about("doors"));
        }
        let (width, height) = self.size();
        let room_for = [
            (Pass::Lakes, width * height / 80),
            (Pass::Rivers, width / 8),
            (Pass::Grass, width * height / 25),
        ];
        if let Some((pass, most)) =
            room_for.into_iter().find(|&(pass, most)| self.amount(pass) > most)
        {
            let message = format!("`{}`: {width}x{height} has room for at most {most}", pass.key());
            return Err(Problem::new(message).about(pass.key()));
        }
        match self.base {
            Base::Sectors(_) | Base::Cave(_) | Base::Threshold(_) => Ok(()),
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
