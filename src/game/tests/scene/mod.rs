//! A game built from a map drawn as text.

mod queries;

use std::sync::{Arc, LazyLock};

use crate::content::{Clause, Content, Id, Tuning};
use crate::floor::{Blueprint, Stage, Terrain};
use crate::game::effects::{self, Cast};
use crate::game::rules::items::identify;
use crate::game::rules::{living, sight};
use crate::game::world::{
    Actor, Cover, Item, Level, Loot, Mind, Mood, State, Trap, Who, invariants,
};
use crate::game::{Game, Turn};
use crate::grid::{Dir, Grid, Pos};
use crate::protocol::{Aim, Command, Event, Goal, Refusal, Setup};
use crate::support::notation;
use crate::support::rng::Seed;

/// Enough to outlast any monster while its habits are watched.
const HEALTH: u16 = 900;
const PATIENCE: usize = 200;

/// The built-in content with a few props, in which every blow hits and nobody new arrives.
static CONTENT: LazyLock<Arc<Content>> = LazyLock::new(|| props_and(|_| {}));

fn props_and(retune: impl FnOnce(&mut Tuning)) -> Arc<Content> {
    let mut content = content_with(&[
        ("props.monsters.ron", include_str!("props.monsters.ron")),
        ("props.items.ron", include_str!("props.items.ron")),
    ]);
    content.tuning.hits = (1, 1);
    content.tuning.spawn_every = u16::MAX;
    retune(&mut content.tuning);
    Arc::new(content)
}

/// The built-in content under some files, which must pass validation.
pub(super) fn content_with(files: &[(&str, &str)]) -> Content {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("layouts")).unwrap();
    files.iter().for_each(|(name, text)| std::fs::write(folder.path().join(name), text).unwrap());
    Content::checked(Some(folder.path())).unwrap()
}

/// `#` is wall, `.` lit room, `,` dark corridor, `+` a door, `<` and `>` stairs and `@` the hero.
/// Other terrain is as in a layout file.
/// Any other character marks a spot, and has the nearest `.` or `,` under it.
#[derive(Clone)]
pub(crate) struct Scene {
    pub game: Game,
    /// Every event since the last piece was placed.
    pub log: Vec<Event>,
    drawing: Grid<char>,
}

fn terrain(drawing: &Grid<char>, pos: Pos) -> Terrain {
    match drawing[pos] {
        ' ' => Terrain::Void,
        '#' => Terrain::Wall,
        '+' => Terrain::Door,
        '<' => Terrain::Up,
        '>' => Terrain::Down,
        ',' => Terrain::Corridor,
        '.' => Terrain::Room,
        mark if "~:&\"=|X".contains(mark) => Terrain::from_symbol(mark).unwrap(),
        _ => {
            let ground = drawing.all_where(|mark| ".,".contains(mark));
            let nearest = ground.min_by_key(|near| near.manhattan(pos));
            nearest.map_or(Terrain::Room, |near| terrain(drawing, near))
        }
    }
}

/// Setting the stage.
impl Scene {
    pub fn new(map: &str) -> Self {
        let mut rows: Vec<Vec<char>> =
            textwrap::dedent(map).lines().skip(1).map(|row| row.chars().collect()).collect();
        if !map.contains('>') {
            // Every floor has a way on, so a map without one gets it in a cell of its own.
            rows.extend(["###", "#>#", "###"].map(|row| row.chars().collect()));
        }
        let drawing = Grid::from_rows(&rows, ' ');
        let mut tiles = drawing.blank(Terrain::Void);
        drawing.bounds().positions().for_each(|pos| tiles[pos] = terrain(&drawing, pos));

        let setup = Setup::dungeon(Id::named("deep"), Seed(1));
        let game = Game::new(setup, CONTENT.clone()).unwrap().0;
        let mut scene = Self { game, log: Vec::new(), drawing };
        let (hero, exit) = (scene.spot('@'), scene.spot('>'));
        scene.game.state.level =
            Level::new(Blueprint::from(tiles), Stage::FIRST, Goal::StairsDown, exit);
        scene.game.state.actors = vec![Actor::new(None, hero, HEALTH, &CONTENT)];
        scene.staged()
    }

    /// Puts a monster, an item or a hidden trap on every spot with a mark.
    pub fn with(mut self, mark: char, name: &str) -> Self {
        let state = &mut self.game.state;
        for pos in self.drawing.all_where(|drawn| drawn == mark) {
            if let Some(kind) = CONTENT.monsters.find(name) {
                let id = state.serials.actor(state.setup.seed);
                state.actors.push(Actor { id, ..Actor::monster(kind, 0, pos, &CONTENT) });
            } else if let Some(kind) = CONTENT.traps.find(name) {
                state.level.traps.push(Trap { pos, kind, cover: Cover::Perfect });
            } else {
                let item = item(state, name);
                state.level.loot.push(Loot::at(pos, item));
            }
        }
        self.staged()
    }

    pub fn with_sleeper(self, mark: char, name: &str) -> Self {
        let mut scene = self.with(mark, name);
        let marked = |actor: &&mut Actor| scene.drawing[actor.pos] == mark;
        let sleepers = scene.game.state.actors.iter_mut().filter(marked);
        sleepers.for_each(|actor| actor.mind.mood = Mood::Dozing);
        scene.staged()
    }

    /// A monster that passes for a roll.
    pub fn with_lurker(self, mark: char, name: &str) -> Self {
        let mut scene = self.with(mark, name);
        let mood = Mood::Lurking(item(scene.state(), "roll"));
        scene.the_mut(name).mind = Mind { mood, ..Mind::default() };
        scene.staged()
    }

    /// Changes the terrain under a mark.
    pub fn on(mut self, mark: char, terrain: Terrain) -> Self {
        let pos = self.spot(mark);
        self.game.state.level.reshape(pos, terrain);
        self.staged()
    }

    /// Has the tiles with a mark fill with rock in so many turns.
    pub fn filling(mut self, mark: char, turns: u8) -> Self {
        for pos in self.drawing.all_where(|drawn| drawn == mark) {
            self.game.state.level.living.doom(pos, turns);
        }
        self.staged()
    }

    /// Identifies all that the hero carries.
    pub fn knowing_all(mut self) -> Self {
        self.game.state.lore = Default::default();
        self
    }

    /// Sets the floor going, as on arriving.
    pub fn living(mut self, life: crate::content::LivingKind) -> Self {
        let state = &mut self.game.state;
        state.setup.life = Some(life);
        let drilling = living::drilling(state, &self.game.content);
        living::begin(state, &self.game.content, Some(drilling));
        self.staged()
    }

    /// Puts all that lies in the keeper's room on sale.
    pub fn in_business(mut self, gold: u32) -> Self {
        self.state()
            .level
            .loot
            .iter_mut()
            .for_each(|loot| loot.terms = crate::protocol::Terms::Price(0));
        crate::game::rules::items::shop::open(&mut self.game.state, &CONTENT);
        assert!(self.game.state.level.shop.is_some(), "the map has no keeper in a room");
        self.hero_mut().gold = gold;
        self.staged()
    }

    pub fn on_last_floor(mut self) -> Self {
        self.game.state.level.stage = Stage::down(self.game.setup().course.depth(&CONTENT));
        self.game.state.level.goal = Goal::Prize;
        self.staged()
    }

    pub fn with_plain_trap(self, mark: char, name: &str) -> Self {
        let mut scene = self.with(mark, name);
        scene.game.state.level.traps.iter_mut().for_each(|trap| trap.cover = Cover::Plain);
        scene.staged()
    }

    pub fn carrying(mut self, name: &str) -> Self {
        let item = item(self.state(), name);
        self.game.state.stow(item, &CONTENT);
        self
    }

    pub fn wearing(mut self, name: &str) -> Self {
        let item = Item { worn: true, ..item(self.state(), name) };
        self.game.state.stow(item, &CONTENT);
        self.instantly_learn(name);
        self.staged()
    }

    pub fn retuned(mut self, retune: impl FnOnce(&mut Tuning)) -> Self {
        self.game.content = props_and(retune);
        self
    }

    pub fn with_health(mut self, hp: u16) -> Self {
        self.hero_mut().hp = hp;
        self
    }

    pub fn with_most_health(mut self, hp: u16) -> Self {
        self.hero_mut().max_hp = hp;
        self.with_health(hp)
    }

    pub fn starving(mut self) -> Self {
        self.game.state.belly = 0;
        self
    }

    /// Lets the hero take in what has been arranged, and forgets that it was news.
    pub(super) fn staged(mut self) -> Self {
        self.instantly(sight::look_around);
        self.log.clear();
        self
    }

    pub fn instantly_learn(&mut self, name: &str) {
        let item = self.held(name).clone();
        self.instantly(|turn| identify::learn(turn, &item));
    }

    /// Does something in no time at all.
    pub(in crate::game) fn instantly(&mut self, deed: impl FnOnce(&mut Turn)) {
        let mut turn = Turn::new(&mut self.game.state, &self.game.content);
        deed(&mut turn);
        self.log.extend(turn.finish());
        invariants::check(&self.game.state, &self.game.content).unwrap();
    }
}

/// Acting.
impl Scene {
    pub fn apply(&mut self, command: Command) -> Result<(), Refusal> {
        self.log.extend(self.game.apply(&command)?);
        invariants::check(&self.game.state, &self.game.content).unwrap();
        Ok(())
    }

    pub fn step(&mut self, dir: Dir) {
        self.apply(Command::Step(dir)).unwrap();
    }

    pub fn walk(&mut self, dir: Dir, steps: usize) {
        (0..steps).for_each(|_| self.step(dir));
    }

    pub fn strike(&mut self, dir: Dir) {
        self.apply(Command::Strike(dir)).unwrap();
    }

    pub fn wait(&mut self, turns: usize) {
        (0..turns).for_each(|_| self.apply(Command::Wait).unwrap());
    }

    /// Whether something comes to pass while the hero waits.
    pub fn eventually(&mut self, holds: impl Fn(&Self) -> bool) -> bool {
        (0..PATIENCE).any(|_| {
            self.wait(1);
            holds(self)
        })
    }

    pub fn use_item(&mut self, name: &str, dir: Dir) {
        self.apply(Command::Use { item: self.slot(name), aim: Some(dir), on: None }).unwrap();
    }

    pub fn use_on(&mut self, name: &str, chosen: &str) {
        let (item, on) = (self.slot(name), Some(self.slot(chosen)));
        self.apply(Command::Use { item, aim: None, on }).unwrap();
    }

    pub fn throw(&mut self, name: &str, dir: Dir) {
        self.apply(Command::Throw(self.slot(name), Aim::Along(dir))).unwrap();
    }

    /// The hero works one clause eastward, in no time.
    pub fn cast(&mut self, area: &str, effects: &str) {
        let clause = format!("(area: {area}, effects: [{effects}])");
        let clause: Clause = notation::from_ron(&clause).unwrap();
        let cast = Cast { dir: Dir::E, ..Cast::by(&self.game.state, Who::HERO) };
        self.instantly(|turn| effects::run(turn, &[clause], cast));
    }
}

pub(super) fn item(state: &mut State, name: &str) -> Item {
    let kind = CONTENT.items.find(name).expect("no such monster, trap or item");
    Item::plain(state.serials.item(), kind, 1, &CONTENT)
}
