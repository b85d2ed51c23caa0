//! One floor under study: where it comes from, how it has been tuned, and how to make it again.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::content::{Content, Course, DungeonId, Id, Palette};
use crate::floor::{Layout, Plan, Recipe, read_layouts};
use crate::game::Game;
use crate::grid::{MAX_SIDE, Pos};
use crate::input::{self, Problem, Result};
use crate::protocol::{Inhabitant, Setup};
use crate::rng::{Heading, Seed, Stage};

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
        floors: Arc<[Arc<Layout>]>,
    },
}

impl Origin {
    /// The source when none is named.
    pub const USUAL: &str = "rooms";

    /// A name among the assets, or else a file.
    pub fn find(source: &str, walls: Option<&str>, content: &Content) -> Result<Self> {
        let path = Path::new(source);
        let named = content
            .plans
            .find(source)
            .map(Self::Named)
            .or(content.dungeons.find(source).map(Self::Dungeon));
        match named {
            Some(origin) => Ok(origin),
            None if path.exists() || source.contains(['.', '/', '\\']) => Self::read(path, walls),
            None => {
                let names = content.plans.names().chain(content.dungeons.names());
                Err(Problem::unknown("recipe, dungeon or file", source, names))
            }
        }
    }

    pub fn read(path: &Path, walls: Option<&str>) -> Result<Self> {
        Self::parse(&Self::text_of(path)?, path, walls)
    }

    pub fn text_of(path: &Path) -> Result<String> {
        input::read_text(
            path,
            if input::is_ron(path) { input::RON_LIMIT } else { input::DATA_LIMIT },
        )
    }

    pub fn parse(text: &str, path: &Path, walls: Option<&str>) -> Result<Self> {
        let origin = if input::is_ron(path) || Recipe::opens(text) {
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
            Self::RecipeFile(path, _) | Self::LayoutFile { path, .. } => path.display().to_string(),
        }
    }

    /// Without its folder or extension.
    pub fn name(&self) -> String {
        let source = self.source();
        input::plain(&Path::new(&source).file_stem().unwrap_or_default().to_string_lossy())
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

    fn plan(&self, depth: u16, content: &Content) -> Plan {
        match self {
            Self::LayoutFile { floors, .. } => Plan::Fixed(floors[usize::from(depth) - 1].clone()),
            _ => self.course(content).plan(depth, content),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Specimen {
    pub origin: Origin,
    pub stage: Stage,
    pub seed: Seed,
    /// The origin's plan, as tuned.
    pub plan: Plan,
    pub content: Arc<Content>,
}

impl Specimen {
    pub fn new(
        origin: Origin,
        mut stage: Stage,
        seed: Seed,
        content: Arc<Content>,
    ) -> Result<Self> {
        let (depth, deepest) = (stage.depth, origin.depths(&content));
        if !(1..=deepest).contains(&depth) {
            let source = origin.source();
            return Err(Problem::new(format!(
                "`{source}` has no floor {depth}; choose a depth from 1 to {deepest}"
            )));
        }
        // The climb begins on the very floor where the prize lay.
        if depth == deepest && matches!(origin, Origin::Dungeon(_)) {
            stage.heading = Heading::Down;
        }
        Ok(Self { plan: origin.plan(depth, &content), origin, stage, seed, content })
    }

    pub fn set(&mut self, key: &str, value: &str) -> Result<()> {
        match &mut self.plan {
            Plan::Recipe(recipe) => recipe.set(key, value),
            Plan::Fixed(_) => {
                Err(Problem::new("a layout has no settings; --size and --set are for recipes"))
            }
        }
    }

    pub fn with_seed(&self, seed: Seed) -> Self {
        Self { seed, ..self.clone() }
    }

    fn untuned(&self) -> Plan {
        self.origin.plan(self.stage.depth, &self.content)
    }

    pub fn make(&self) -> Result<Layout> {
        self.make_seed(self.seed)
    }

    pub fn make_seed(&self, seed: Seed) -> Result<Layout> {
        self.plan.make(seed, self.stage).or_else(|problem| match self.origin {
            Origin::Dungeon(id) if self.plan == self.untuned() => {
                Ok(Course::Dungeon(id).layout(seed, self.stage, &self.content))
            }
            _ => Err(problem),
        })
    }

    pub fn palette(&self) -> Palette {
        let id = match self.origin {
            Origin::Dungeon(id) => Course::Dungeon(id).palette(self.stage.depth, &self.content),
            _ => self.content.tuning.practice_palette,
        };
        self.content.palettes[id]
    }

    /// A run that opens on `layout`. Inhabitants come from the floor's dungeon, or else the first there is.
    pub fn setup(&self, layout: &Arc<Layout>, inhabited: bool) -> Setup {
        let (course, start) = match (&self.origin, self.content.dungeons.iter().next()) {
            (Origin::Dungeon(id), _) => (Course::Dungeon(*id), self.stage),
            (_, Some((id, _))) if inhabited => (Course::Dungeon(id), Stage::FIRST),
            _ => (
                Course::Practice { name: self.origin.name(), plans: vec![self.plan.clone()] },
                Stage::FIRST,
            ),
        };
        Setup {
            start,
            peaceful: !inhabited,
            opening: Some(layout.clone()),
            ..Setup::new(course, self.seed)
        }
    }

    pub fn inhabitants(&self, layout: &Arc<Layout>) -> Result<Vec<(Pos, Inhabitant)>> {
        Game::inhabitants(self.setup(layout, true), &self.content)
    }

    /// The command that remakes this floor.
    pub fn command(&self) -> String {
        let mut words = vec!["undermaze gen".into(), quoted(&self.origin.source())];
        if self.plan.recipe().is_some() {
            words.push(format!("--seed {}", self.seed));
        }
        let has_floors = match &self.origin {
            Origin::LayoutFile { floors, walls, .. } => {
                words.extend(walls.iter().map(|walls| format!("--wall {}", quoted(walls))));
                floors.len() > 1
            }
            origin => matches!(origin, Origin::Dungeon(_)),
        };
        if has_floors || self.stage != Stage::FIRST {
            words.push(format!("--depth {}", self.stage.depth));
        }
        if self.stage.heading == Heading::Up {
            words.push("--ascending".into());
        }
        if let (Some(tuned), Plan::Recipe(base)) = (self.plan.recipe(), self.untuned()) {
            let (width, height) = tuned.size();
            words.extend((tuned.size() != base.size()).then(|| format!("--size {width}x{height}")));
            let settings = tuned
                .settings()
                .iter()
                .filter(|setting| !matches!(setting.key, "width" | "height"));
            let changed = settings.filter(|setting| setting.show(tuned) != setting.show(&base));
            words.extend(
                changed.map(|setting| format!("--set {}={}", setting.key, setting.show(tuned))),
            );
        }
        let assets = self
            .content
            .folder
            .iter()
            .map(|folder| format!("--assets {}", quoted(&folder.to_string_lossy())));
        input::plain(&words.into_iter().chain(assets).collect::<Vec<_>>().join(" "))
    }
}

fn quoted(word: &str) -> String {
    let is_bare =
        !word.is_empty() && word.chars().all(|c| c.is_ascii_alphanumeric() || "_-./".contains(c));
    if is_bare { word.into() } else { format!("'{}'", word.replace('\'', r"'\''")) }
}
