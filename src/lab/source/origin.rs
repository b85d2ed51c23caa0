//! The places that the lab can take floors from: the game's assets, a file, a script or a blank
//! drawing.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::saving::SavedLocation;
use crate::content::{Content, Course, DungeonId, Id};
use crate::floor::{Blueprint, Plan, Recipe, Stage, Terrain};
use crate::formats::{WallNaming, import_file};
use crate::grid::{Grid, MAX_SIDE};
use crate::lab::Script;
use crate::support::files;
use crate::support::problem::{Problem, Result};
use crate::support::text;

/// Where the lab's floors come from, as named on the command line or chosen in the lab.
#[derive(Clone, Debug)]
pub enum Origin {
    /// A recipe or layout among the assets.
    Named(Id<Plan>),
    Dungeon(DungeonId),
    RecipeFile(PathBuf, Recipe),
    LayoutFile(Arc<LayoutFile>),
    /// A program of the user's that prints a floor for each seed.
    Script(Arc<Script>),
    /// A drawing that has no file yet.
    Loose(Arc<Blueprint>),
}

/// A file of one or more drawn floors, as it was read. `--depth N` chooses its Nth floor.
#[derive(Clone, Debug, Default)]
pub struct LayoutFile {
    pub path: PathBuf,
    /// Which characters or numbers the user said are walls or floors, if they did.
    pub naming: Option<WallNaming>,
    pub floors: Vec<Arc<Blueprint>>,
    /// Notes for the user on what was assumed or skipped in reading the file.
    pub remarks: Vec<String>,
    /// Whether one floor can be saved back into the file without disturbing the rest of it.
    pub is_amendable: bool,
}

/// Parses a width and a height, written like `56x32`.
pub fn parse_size(text: &str) -> Result<(usize, usize)> {
    let side = |text: &str| text.trim().parse().ok().filter(|side| (3..=MAX_SIDE).contains(side));
    let size =
        text.split_once(['x', 'X', '×']).and_then(|(width, height)| side(width).zip(side(height)));
    size.ok_or_else(|| {
        Problem::new(format!("expected a width and a height from 3 to {MAX_SIDE}, such as 40x20"))
    })
}

fn rock(width: usize, height: usize) -> Arc<Blueprint> {
    Arc::new(Grid::new(width, height, Terrain::Wall).into())
}

impl Origin {
    /// The recipe that is used when the user names no source.
    pub const USUAL: &str = "rooms";
    /// The file name that stands for standard input.
    pub const STANDARD_INPUT: &str = "-";

    pub fn blank((width, height): (usize, usize)) -> Self {
        Self::Loose(rock(width, height))
    }

    /// Looks `source` up among the recipes, layouts and dungeons, or else reads it as a file.
    pub fn find(source: &str, naming: Option<&WallNaming>, content: &Content) -> Result<Self> {
        let path = Path::new(source);
        let named = match (content.plans.find(source), content.dungeons.find(source)) {
            // A mod's own name wins over a built-in one.
            (_, Some(dungeon)) if content.dungeons.is_own(dungeon) => Some(Self::Dungeon(dungeon)),
            (Some(plan), _) => Some(Self::Named(plan)),
            (None, dungeon) => dungeon.map(Self::Dungeon),
        };
        match named {
            Some(origin) => Ok(origin),
            None if path.exists()
                || files::looks_like_path(source)
                || source == Self::STANDARD_INPUT =>
            {
                Self::read(path, naming)?.checked(content)
            }
            None => {
                let names = content.plans.names().chain(content.dungeons.names());
                Err(Problem::unknown("recipe, dungeon or file", source, names))
            }
        }
    }

    /// Fails if a file's floors name a monster, item or trap that the content does not have.
    pub fn checked(self, content: &Content) -> Result<Self> {
        if let Some(file) = self.file() {
            let checked = file.floors.iter().try_for_each(|floor| content.check_things(floor));
            checked.map_err(|problem| problem.in_file(&file.path))?;
        }
        Ok(self)
    }

    pub fn read(path: &Path, naming: Option<&WallNaming>) -> Result<Self> {
        Self::parse(&Self::bytes_of(path)?, path, naming)
    }

    pub fn bytes_of(path: &Path) -> Result<Vec<u8>> {
        let limit = if files::is_ron(path) { files::RON_LIMIT } else { files::DATA_LIMIT };
        let bytes = if path == Self::STANDARD_INPUT {
            files::read_standard_input(limit)
        } else {
            files::read_bytes(path, limit)
        };
        bytes.map_err(|error| Problem::io("read", path, &error))
    }

    pub fn parse(bytes: &[u8], path: &Path, naming: Option<&WallNaming>) -> Result<Self> {
        let is_recipe =
            || bytes.len() as u64 <= files::RON_LIMIT && Recipe::opens(&files::decode(bytes));
        let origin = if files::is_ron(path) || is_recipe() {
            Recipe::parse(&files::decode(bytes)).map(|recipe| Self::RecipeFile(path.into(), recipe))
        } else {
            import_file(bytes, path, naming).map(|read| {
                Self::LayoutFile(Arc::new(LayoutFile {
                    path: path.into(),
                    naming: naming.cloned(),
                    floors: read.floors.into_iter().map(Arc::new).collect(),
                    remarks: read.remarks,
                    is_amendable: read.is_amendable && files::can_amend(bytes),
                }))
            })
        };
        origin.map_err(|problem| problem.in_file(Self::file_name(path)))
    }

    /// The name to give a path in a message: "standard input" for `-`, and otherwise the path
    /// itself.
    pub fn file_name(path: &Path) -> &Path {
        if path == Self::STANDARD_INPUT { Path::new("standard input") } else { path }
    }

    pub fn file(&self) -> Option<&LayoutFile> {
        if let Self::LayoutFile(file) = self { Some(file) } else { None }
    }

    /// Notes for the user on what was assumed or skipped in reading a file or a script's output.
    pub fn remarks(&self) -> Vec<String> {
        match self {
            Self::LayoutFile(file) => file.remarks.clone(),
            Self::Script(script) => script.remarks(),
            _ => Vec::new(),
        }
    }

    pub fn naming(&self) -> Option<&WallNaming> {
        match self {
            Self::Script(script) => script.naming.as_ref(),
            _ => self.file()?.naming.as_ref(),
        }
    }

    /// The name or path that would choose this origin on the command line. A script or an unsaved
    /// drawing has none, and gets a plain word.
    pub fn source(&self) -> String {
        match (self, self.path()) {
            (Self::Named(id), _) => id.name().into(),
            (Self::Dungeon(id), _) => id.name().into(),
            (Self::Script(_), _) => "script".into(),
            (Self::Loose(_), _) => "floor".into(),
            (_, None) => Self::STANDARD_INPUT.into(),
            (_, Some(path)) => {
                // A bare word would be taken for a built-in name, and a dash for an option.
                let name = path.display().to_string();
                if name.starts_with('-') || !files::looks_like_path(&name) {
                    format!("./{name}")
                } else {
                    name
                }
            }
        }
    }

    pub fn path(&self) -> Option<&Path> {
        let path = if let Self::RecipeFile(path, _) = self { path } else { &self.file()?.path };
        if path.as_path() == Self::STANDARD_INPUT { None } else { Some(path) }
    }

    /// Where the floor at `depth` is kept, if this origin is a file on disk.
    pub(super) fn home(&self, depth: u16) -> Option<SavedLocation> {
        let (file, index) = (self.file()?, usize::from(depth) - 1);
        Some(SavedLocation {
            path: self.path()?.into(),
            naming: file.naming.clone(),
            index,
            floor: file.floors.get(index)?.clone(),
            is_amendable: file.is_amendable,
        })
    }

    /// A short name to display: for a file, its name without folder or extension.
    pub fn name(&self) -> String {
        let source = self.source();
        let source = if source == Self::STANDARD_INPUT { "input" } else { &source };
        let stem = Path::new(source).file_stem().unwrap_or_default().to_string_lossy();
        text::plain(&stem).chars().take(40).collect()
    }

    /// The floors that a run on this origin would go through. For a script this is only a
    /// placeholder, and [`FloorSpec::course`](super::Specimen::course) makes the real ones.
    pub fn course(&self, content: &Content) -> Course {
        let plans = match self {
            Self::Dungeon(id) => return Course::Dungeon(*id),
            Self::Named(id) => vec![content.plans[*id].clone()],
            Self::RecipeFile(_, recipe) => vec![Plan::Recipe(*recipe)],
            Self::LayoutFile(file) => return self.course_of(&file.floors),
            Self::Script(_) => vec![Plan::Fixed(rock(3, 3))],
            Self::Loose(floor) => vec![Plan::Fixed(floor.clone())],
        };
        Course::Practice { name: self.name(), plans }
    }

    pub(super) fn course_of(&self, floors: &[Arc<Blueprint>]) -> Course {
        // A save includes all of these floors, so only as many are taken as keep it within its size
        // limit.
        let mut tiles = 0;
        let fitting = floors.iter().take(Course::PRACTICE_DEPTH.into()).take_while(|floor| {
            tiles += floor.tiles.cells().len();
            tiles <= MAX_SIDE * MAX_SIDE
        });
        Course::Practice { name: self.name(), plans: fitting.cloned().map(Plan::Fixed).collect() }
    }

    /// How many depths there are to choose from.
    pub fn depths(&self, content: &Content) -> u16 {
        match self.file() {
            Some(file) => file.floors.len().min(u16::MAX.into()) as u16,
            None => self.course(content).depth(content),
        }
    }

    pub(super) fn plan(&self, stage: Stage, content: &Content) -> Plan {
        match self.file() {
            Some(file) => Plan::Fixed(file.floors[usize::from(stage.depth) - 1].clone()),
            None => self.course(content).plan(stage, content),
        }
    }
}
