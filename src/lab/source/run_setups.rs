//! Setting up a game on one of the lab's floors, for the user to walk or watch, or for a bot to
//! play.

use std::fmt;
use std::sync::Arc;

use crate::content::{Course, DungeonId, LARGEST_INHABITED, LivingKind};
use crate::floor::{Blueprint, Plan, Stage, Style, Thing};
use crate::game::Game;
use crate::lab::pictures::overlay::Overlay;
use crate::lab::{FloorSpec, Origin};
use crate::protocol::Setup;
use crate::store::SeedRange;
use crate::support::problem::{Problem, Result};

/// The dungeon floor whose monsters, items and hero are used when one of the lab's floors is
/// played.
#[derive(Clone, Copy)]
pub struct BorrowedFloor(DungeonId, Stage);

impl fmt::Display for BorrowedFloor {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "floor {} of {}", self.1.depth, self.0.name())
    }
}

fn require_small(layout: &Blueprint, what: &str) -> Result<()> {
    if layout.tiles.width().max(layout.tiles.height()) > LARGEST_INHABITED as usize {
        return Err(Problem::new(format!("{what} is at most {LARGEST_INHABITED} tiles a side")));
    }
    Ok(())
}

impl FloorSpec {
    /// Chooses the dungeon floor to borrow monsters, items and a hero from. A dungeon's floor uses
    /// its own. Any other uses the main dungeon's at `depth` or, with no depth, the first floor of
    /// the same style (rooms or maze).
    pub fn borrowed_floor(&self, depth: Option<u16>) -> BorrowedFloor {
        self.borrowed_floor_for(self.plan.style(), depth)
    }

    fn borrowed_floor_for(&self, style: Style, depth: Option<u16>) -> BorrowedFloor {
        let content = &self.content;
        if let Origin::Dungeon(id) = self.origin {
            return BorrowedFloor(id, self.stage);
        }
        // A lair has only its boss, which no other floor can borrow.
        let floors = |id: DungeonId| {
            let stages = (1..=content.dungeons[id].depth()).map(Stage::down);
            stages
                .filter(move |&it| content.dungeons[id].lair(it).is_none())
                .map(move |it| BorrowedFloor(id, it))
        };
        let is_alike =
            |it: &BorrowedFloor| content.dungeons[it.0].plan(it.1, content).style() == style;
        let found = match depth {
            Some(depth) => {
                floors(content.main_dungeon()).take_while(|it| it.1.depth <= depth).last()
            }
            None => content.dungeons.iter().flat_map(|(id, _)| floors(id)).find(is_alike),
        };
        found.unwrap_or(BorrowedFloor(content.main_dungeon(), Stage::FIRST))
    }

    /// The depth that the user chose to play the floor at, if any. A floor's position in a file
    /// does not count, since it says nothing of how dangerous the floor should be.
    pub fn chosen_depth(&self) -> Option<u16> {
        let is_chosen = self.stage.depth > 1 && self.origin.file().is_none();
        if self.play_depth.is_none() && is_chosen {
            Some(self.stage.depth)
        } else {
            self.play_depth
        }
    }

    /// The settings for a run that starts on `layout`, with monsters and items if it is
    /// `inhabited`.
    pub fn setup(&self, layout: &Arc<Blueprint>, inhabited: bool) -> Setup {
        let borrowed_floor = if inhabited {
            Some(self.borrowed_floor_for(layout.style, self.chosen_depth()))
        } else {
            None
        };
        let mut setup = self.stocked(layout, borrowed_floor);
        if matches!(setup.course, Course::Practice { .. }) {
            // This is where `play --depth` would start.
            let depth = self.play_depth.unwrap_or(self.stage.depth);
            setup.start = Stage::down(depth.min(Course::PRACTICE_DEPTH));
        }
        setup
    }

    /// The dungeon seeds that showing `count` floors with this overlay would give away, so that
    /// runs on them can be left unranked.
    pub fn reveals(&self, overlay: Overlay, count: u64) -> Option<SeedRange> {
        let borrows = overlay == Overlay::Inhabitants
            && self.plan.drawings().iter().all(|floor| floor.things.is_empty());
        if !borrows && !matches!(self.origin, Origin::Dungeon(_)) {
            return None;
        }
        let BorrowedFloor(dungeon, _) = self.borrowed_floor(self.chosen_depth());
        Some(SeedRange { dungeon, first: self.seed, count })
    }

    fn stocked(&self, layout: &Arc<Blueprint>, borrowed_floor: Option<BorrowedFloor>) -> Setup {
        let is_drawn = !layout.things.is_empty() && self.plan.recipe().is_none();
        let (course, start) = match (&self.origin, borrowed_floor) {
            (Origin::Dungeon(id), _) => (Course::Dungeon(*id), self.stage),
            (_, Some(BorrowedFloor(id, stage))) if !is_drawn => (Course::Dungeon(id), stage),
            _ => (self.practice(), Stage::FIRST),
        };
        Setup {
            start,
            peaceful: borrowed_floor.is_none(),
            opening: Some(layout.clone()),
            // Only a dungeon's own floor moves as that floor does.
            life: match self.origin {
                Origin::Dungeon(_) => None,
                _ => Some(LivingKind::Still),
            },
            ..Setup::new(course, self.typed_seed())
        }
    }

    fn practice(&self) -> Course {
        Course::Practice { name: self.origin.name(), plans: vec![self.plan.clone()] }
    }

    /// The settings for a bot's run on the floor that comes `offset` after this one. The floors of
    /// a file are used in turn, starting again when they run out.
    pub fn bot_setup(&self, offset: u64, borrowed_floor: BorrowedFloor) -> Result<Setup> {
        let (_, floor) = self.sample(offset % self.floors_left().unwrap_or(u64::MAX));
        self.bot_setup_on(&floor?, offset, borrowed_floor)
    }

    /// The settings for a bot's run on `floor`, with the seed that comes `offset` after this one.
    pub(in crate::lab) fn bot_setup_on(
        &self,
        floor: &Arc<Blueprint>,
        offset: u64,
        borrowed_floor: BorrowedFloor,
    ) -> Result<Setup> {
        require_small(floor, "a floor for a bot")?;
        let mut setup = Setup {
            seed: self.seed.plus(offset),
            word: None,
            ..self.stocked(floor, Some(borrowed_floor))
        };
        if let Course::Practice { plans, .. } = &mut setup.course {
            *plans = vec![Plan::Fixed(floor.clone())];
            setup.start = borrowed_floor.1;
        }
        Ok(setup)
    }

    /// How the floor changes during play in its dungeon, such as by shifting or closing in.
    pub fn living_kind(&self) -> LivingKind {
        match self.origin {
            Origin::Dungeon(id) => self.content.dungeons[id].living_kind(self.stage),
            _ => LivingKind::Still,
        }
    }

    /// The settings for a run that previews this floor changing in the way that `life` says, with
    /// only the things that are drawn on it.
    pub fn living(&self, life: LivingKind) -> Result<Setup> {
        let layout = self.make()?;
        require_small(&layout, "a living floor")?;
        let start = Stage { depth: self.stage.depth.min(Course::PRACTICE_DEPTH - 1), ..self.stage };
        let (opening, life) = (Some(layout.into()), Some(life));
        Ok(Setup {
            start,
            peaceful: false,
            opening,
            life,
            ..Setup::new(self.practice(), self.typed_seed())
        })
    }

    /// The monsters, items and traps that `layout` would start with in a run.
    pub fn inhabitants(&self, layout: &Arc<Blueprint>) -> Result<Vec<Thing>> {
        Game::inhabitants(self.setup(layout, true), &self.content)
    }

    /// The monsters, items and traps of a floor: for a dungeon's, all that it starts with, and for
    /// any other, those drawn on it.
    pub fn things(&self, layout: &Arc<Blueprint>) -> Result<Vec<Thing>> {
        if !matches!(self.origin, Origin::Dungeon(_)) {
            return Ok(layout.things.clone());
        }
        let mut things = self.inhabitants(layout)?;
        for thing in &mut things {
            let drawn =
                layout.things.iter().find(|it| (it.pos, it.kind) == (thing.pos, thing.kind));
            thing.qualifiers = drawn.map_or(Vec::new(), |it| it.qualifiers.clone());
        }
        Ok(things)
    }
}
