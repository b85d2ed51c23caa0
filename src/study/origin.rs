//! Where a floor under study comes from: a name among the assets, or a file.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::saving::Home;
use crate::content::{Content, Course, DungeonId, Id};
use crate::files;
use crate::floor::{Blueprint, Plan, Recipe, Stage, read_layouts};
use crate::grid::MAX_SIDE;
use crate::problem::{Problem, Result};
use crate::text;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    /// A recipe or layout among the assets.
    Named(Id<Plan>),
    Dungeon(DungeonId),
    RecipeFile(PathBuf, Recipe),
    /// Its floors are told apart by depth.
    LayoutFile {
        path: PathBuf,
        walls: Option<String>,
        floors: Arc<[Arc<Blueprint>]>,
    },
}

impl Origin {
    /// The source when none is named.
    pub const USUAL: &str = "rooms";

    /// A name among the assets, or else a file.
    pub fn find(source: &str, walls: Option<&str>, content: &Content) -> Result<Self> {
        let path = Path::new(source);
        let (plan, dungeon) = (content.plans.find(source), content.dungeons.find(source));
        // A mod's own name wins over a built-in one.
        let plan = plan.filter(|_| !dungeon.is_some_and(|id| content.dungeons.is_own(id)));
        match plan.map(Self::Named).or(dungeon.map(Self::Dungeon)) {
            Some(origin) => Ok(origin),
            None if path.exists() || source.contains(['.', '/', '\\']) => {
                Self::read(path, walls)?.checked(content)
            }
            None => {
                let names = content.plans.names().chain(content.dungeons.names());
                Err(Problem::unknown("recipe, dungeon or file", source, names))
            }
        }
    }

    /// Checks that a file's floors name only what exists.
    pub fn checked(self, content: &Content) -> Result<Self> {
        if let Self::LayoutFile { path, floors, .. } = &self {
            floors
                .iter()
                .try_for_each(|floor| content.check_things(floor))
                .map_err(|problem| problem.in_file(path))?;
        }
        Ok(self)
    }

    pub fn read(path: &Path, walls: Option<&str>) -> Result<Self> {
        Self::parse(&Self::text_of(path)?, path, walls)
    }

    pub fn text_of(path: &Path) -> Result<String> {
        files::read_text(
            path,
            if files::is_ron(path) { files::RON_LIMIT } else { files::DATA_LIMIT },
        )
    }

    pub fn parse(text: &str, path: &Path, walls: Option<&str>) -> Result<Self> {
        let origin = if files::is_ron(path) || Recipe::opens(text) {
            Recipe::parse(text).map(|recipe| Self::RecipeFile(path.into(), recipe))
        } else {
            read_layouts(text, walls).map(|floors| Self::LayoutFile {
                path: path.into(),
                walls: walls.map(str::to_owned),
                floors: floors.into_iter().map(Arc::new).collect(),
            })
        };
        origin.map_err(|problem| problem.in_file(path))
    }

    /// As it would be typed.
    pub fn source(&self) -> String {
        match self {
            Self::Named(id) => id.name().into(),
            Self::Dungeon(id) => id.name().into(),
            Self::RecipeFile(path, _) | Self::LayoutFile { path, .. } => {
                // A bare word would be taken for a built-in name, and a dash for an option.
                let name = path.display().to_string();
                if name.starts_with('-') || !name.contains(['.', '/', '\\']) {
                    format!("./{name}")
                } else {
                    name
                }
            }
        }
    }

    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::RecipeFile(path, _) | Self::LayoutFile { path, .. } => Some(path),
            Self::Named(_) | Self::Dungeon(_) => None,
        }
    }

    pub(super) fn home(&self, depth: u16) -> Option<Home> {
        let Self::LayoutFile { path, walls, floors } = self else { return None };
        let index = usize::from(depth) - 1;
        Some(Home {
            path: path.clone(),
            walls: walls.clone(),
            index,
            floor: floors.get(index)?.clone(),
        })
    }

    /// Without its folder or extension.
    pub fn name(&self) -> String {
        let source = self.source();
        text::plain(&Path::new(&source).file_stem().unwrap_or_default().to_string_lossy())
            .chars()
            .take(40)
            .collect()
    }

    /// The floors that playing it would go through.
    pub fn course(&self, content: &Content) -> Course {
        let plans = match self {
            Self::Dungeon(id) => return Course::Dungeon(*id),
            Self::Named(id) => vec![content.plans[*id].clone()],
            Self::RecipeFile(_, recipe) => vec![Plan::Recipe(*recipe)],
            Self::LayoutFile { floors, .. } => {
                // The save holds them all, and must stay within its own limit.
                let mut tiles = 0;
                let fitting =
                    floors.iter().take(Course::PRACTICE_DEPTH.into()).take_while(|floor| {
                        tiles += floor.tiles.cells().len();
                        tiles <= MAX_SIDE * MAX_SIDE
                    });
                fitting.cloned().map(Plan::Fixed).collect()
            }
        };
        Course::Practice { name: self.name(), plans }
    }

    /// How many depths there are to choose from.
    pub fn depths(&self, content: &Content) -> u16 {
        match self {
            Self::LayoutFile { floors, .. } => floors.len().min(u16::MAX.into()) as u16,
            _ => self.course(content).depth(content),
        }
    }

    pub(super) fn plan(&self, stage: Stage, content: &Content) -> Plan {
        match self {
            Self::LayoutFile { floors, .. } => {
                Plan::Fixed(floors[usize::from(stage.depth) - 1].clone())
            }
            _ => self.course(content).plan(stage, content),
        }
    }
}
