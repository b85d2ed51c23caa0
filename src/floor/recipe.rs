//! What to make: the settings of each generator.

use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::input::{self, Problem, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Recipe {
    #[serde(alias = "rooms")]
    Rooms(RoomsRecipe),
    #[serde(alias = "maze")]
    Maze(MazeRecipe),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct RoomsRecipe {
    pub width: u32,
    pub height: u32,
    pub rooms: u32,
    pub room_min: u32,
    pub room_max: u32,
    pub links: Links,
    pub loops: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Links {
    #[serde(alias = "Random")]
    Random,
    #[serde(alias = "Nearest")]
    Nearest,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct MazeRecipe {
    pub width: u32,
    pub height: u32,
    pub turn_min: u32,
    pub turn_max: u32,
    pub split_min: u32,
    pub split_max: u32,
    pub max_drillers: u32,
    pub starters: u32,
    pub braid: u32,
    pub chambers: u32,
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
            braid: 0,
            chambers: 0,
        }
    }
}

impl MazeRecipe {
    /// Whether there is exactly one way between any two cells.
    pub fn is_perfect(&self) -> bool {
        self.braid == 0 && self.chambers == 0
    }
}

impl Recipe {
    pub fn size(&self) -> (u32, u32) {
        match self {
            Self::Rooms(recipe) => (recipe.width, recipe.height),
            Self::Maze(recipe) => (recipe.width, recipe.height),
        }
    }

    /// Whether a text begins as a recipe does, rightly or not.
    pub fn opens(text: &str) -> bool {
        let first = input::first_code(text);
        let name = first.and_then(|line| line.split_once('(')).map(|(name, _)| name.to_lowercase());
        matches!(name.as_deref(), Some("rooms" | "maze"))
    }

    pub fn load(path: &Path) -> Result<Self> {
        Self::parse(&input::read_text(path, input::RON_LIMIT)?)
            .map_err(|problem| problem.in_file(path))
    }

    pub fn parse(text: &str) -> Result<Self> {
        let text = &text.to_ascii_lowercase();
        let recipe: Self = input::from_ron(text)?;
        recipe.validate().map_err(|problem| {
            // Every complaint opens with the key that it is about.
            let key = problem.message.split('`').nth(1).unwrap_or_default();
            let line = input::line_at(text, text.find(&format!("{key}:")).unwrap_or(0));
            problem.at_line(line)
        })?;
        Ok(recipe)
    }

    pub fn to_ron(&self) -> String {
        input::to_pretty_ron(self, 2)
    }

    /// Checks all that can be known without trying; rooms may still fail to fit.
    pub fn validate(&self) -> Result<()> {
        self.settings().iter().try_for_each(|setting| setting.check(self))?;
        let ordered = |name: &str, min: u32, max: u32| {
            let message = || format!("`{name}_min` ({min}) must not be above `{name}_max` ({max})");
            if min <= max { Ok(()) } else { Err(Problem::new(message())) }
        };
        match *self {
            Self::Rooms(RoomsRecipe { room_min, room_max, .. }) => {
                if room_min == room_max && room_min % 2 == 0 {
                    return Err(Problem::new("`room_min` to `room_max` must include an odd size"));
                }
                ordered("room", room_min, room_max)
            }
            Self::Maze(maze) => {
                if (1..maze.starters).contains(&maze.max_drillers) {
                    return Err(Problem::new("`max_drillers` must be 0 or at least `starters`"));
                }
                ordered("turn", maze.turn_min, maze.turn_max)?;
                ordered("split", maze.split_min, maze.split_max)
            }
        }
    }
}
