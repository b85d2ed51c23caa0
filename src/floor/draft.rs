//! A floor in the making, and the order in which it is made.

use strum::VariantArray;

use super::generators::{self, Burrow};
use super::lattice::Lattice;
use super::passes::{chambers, repair, stairs};
use super::{Blueprint, Notes, Pass, Recipe, Stage, Step, Supply, Terrain, Thing, Tiles, Zone};
use crate::grid::{Grid, Pos, Rect};
use crate::support::problem::Result;
use crate::support::rng::{Dice, Purpose, Rng, Seed};

pub(super) struct Draft<'a, W> {
    pub tiles: Tiles,
    pub lattice: Lattice,
    /// Dug, or set aside for a pass to dig.
    pub rooms: Vec<Rect>,
    /// With their walls and titles. No later pass touches them.
    pub vaults: Vec<(Rect, String)>,
    pub things: Vec<Thing>,
    pub shape: Shape,
    pub rng: Rng,
    pub watch: &'a mut W,
}

/// What is known of the ways through a draft, which decides how its stairs are placed.
pub(super) enum Shape {
    LinkedRooms,
    /// One tree, whose distances the drillers still know.
    Tree(Burrow),
    /// Every cell of the lattice is open.
    Lattice,
    FreeForm,
}

/// Whose a tile is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Claim {
    Nobody,
    /// A room's, walls and all.
    Room,
    /// The ring round a vault, where its doors open.
    Approach,
    Vault,
}

/// Makes the floor that a seed has at one stage, reporting each step of the work to `watch`.
pub fn generate(
    recipe: &Recipe,
    seed: Seed,
    stage: Stage,
    supply: &Supply,
    watch: &mut impl FnMut(Step),
) -> Result<Blueprint> {
    recipe.validate()?;
    let mut draft = Draft::new(recipe.size(), stage.stream(seed, Purpose::Layout), watch);
    chambers::set_aside(&mut draft, recipe)?;
    generators::dig(&mut draft, &recipe.base)?;
    for &pass in Pass::VARIANTS {
        if recipe.amount(pass) > 0 || pass == Pass::Vaults && !supply.offered.is_empty() {
            pass.apply(&mut draft, recipe, supply)?;
        }
    }
    let is_free_form = matches!(draft.shape, Shape::FreeForm);
    if is_free_form {
        repair::finish_walls(&mut draft, recipe.style());
    }
    stairs::place(&mut draft, recipe)?;
    draft.rooms.sort_unstable();
    Ok(Blueprint {
        tiles: draft.tiles,
        zones: draft.rooms.into_iter().map(Zone::Room).collect(),
        things: draft.things,
        style: recipe.style(),
        is_free_form,
        vaults: draft.vaults.into_iter().map(|(_, title)| title).collect(),
        notes: Notes::default(),
    })
}

/// The same for any watcher, so that the generators are not compiled again for each.
pub(super) fn watched(
    recipe: &Recipe,
    seed: Seed,
    stage: Stage,
    supply: &Supply,
    mut watch: &mut dyn FnMut(Step),
) -> Result<Blueprint> {
    generate(recipe, seed, stage, supply, &mut watch)
}

impl<'a, W: FnMut(Step)> Draft<'a, W> {
    pub fn new((width, height): (u32, u32), rng: Rng, watch: &'a mut W) -> Self {
        Self {
            tiles: Tiles::new(width as usize, height as usize, Terrain::Void),
            lattice: Lattice::new(width, height),
            rooms: Vec::new(),
            vaults: Vec::new(),
            things: Vec::new(),
            shape: Shape::Lattice,
            rng,
            watch,
        }
    }

    /// Digs through a wall between two cells.
    pub fn open(&mut self, wall: Pos) {
        self.tiles[wall] = Terrain::Corridor;
        (self.watch)(Step::Dug(wall));
    }

    pub fn lay(&mut self, pos: Pos, terrain: Terrain) {
        if std::mem::replace(&mut self.tiles[pos], terrain) != terrain {
            self.shape = Shape::FreeForm;
            (self.watch)(Step::Laid(pos, terrain));
        }
    }

    pub fn claims(&self) -> Grid<Claim> {
        let mut claims = self.tiles.blank(Claim::Nobody);
        for room in &self.rooms {
            claims.fill(room.grown(1), Claim::Room);
        }
        for (vault, _) in &self.vaults {
            claims.fill(vault.grown(1), Claim::Approach);
            claims.fill(*vault, Claim::Vault);
        }
        claims
    }

    /// A random tile that passes the test, if there is any.
    pub fn random_tile(&mut self, suits: &dyn Fn(&Tiles, Pos) -> bool) -> Option<Pos> {
        let (tiles, rng) = (&self.tiles, &mut self.rng);
        let mut draw =
            || Pos::new(rng.below(tiles.width()) as i32, rng.below(tiles.height()) as i32);
        let lucky = (0..300).map(|_| draw()).find(|&pos| suits(tiles, pos));
        lucky.or_else(|| {
            rng.weighted(
                tiles.bounds().positions().filter(|&pos| suits(tiles, pos)).map(|pos| (pos, 1)),
            )
        })
    }
}
