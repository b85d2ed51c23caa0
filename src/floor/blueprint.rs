//! [`Blueprint`], the design of a floor before play. Generators, importers and the editor all
//! produce one.

use serde::{Deserialize, Serialize};

use super::passes::stairs;
use super::zone::{self, Zone};
use super::{SourceLine, Standard, Terrain, Thing, Tiles};
use crate::grid::{Distances, Pos, Rect};
use crate::support::problem::Result;

/// A floor as it was generated or drawn, before play: its terrain, its rooms, and the things placed
/// on it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "SavedBlueprint", into = "SavedBlueprint")]
pub struct Blueprint {
    pub tiles: Tiles,
    /// The floor's rooms, from the top left down.
    pub zones: Vec<Zone>,
    pub things: Vec<Thing>,
    pub style: Style,
    /// Whether its rooms and corridors may be any shape, and so are not judged as rectangles and
    /// lines.
    pub is_free_form: bool,
    /// The titles of the vaults that have been set into it.
    pub vaults: Vec<String>,
    pub notes: Notes,
}

/// What a layout file says about a floor besides its map, such as its title and the hero's starting
/// items.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Notes {
    pub title: Option<String>,
    /// The ids of the items that the hero starts with, in place of the usual pack.
    pub kit: Option<Vec<String>>,
    /// A hint for the player. A floor that has one is a puzzle.
    pub hint: Option<String>,
    /// For a vault, the lowest and highest danger levels of the floors that it can appear on.
    pub danger: Option<(u8, u8)>,
    /// For a vault, how often it is chosen relative to the others.
    pub weight: Option<u16>,
    #[serde(skip)]
    pub first_line: SourceLine,
    #[serde(skip)]
    pub kit_line: SourceLine,
    #[serde(skip)]
    pub provenance: Provenance,
}

/// What is known of an imported floor from the format of its file. Comparing two floors ignores it.
#[derive(Clone, Debug, Default, Eq)]
pub struct Provenance {
    pub name: Option<String>,
    /// Whether the format treats the map's edge as a wall, so that open ground there is no flaw.
    pub is_walled_by_edge: bool,
    pub dialect: Dialect,
}

/// Whose conventions a floor was drawn in, which decides what counts as a flaw of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Dialect {
    /// Made by a recipe or the editor, or written in our digits, our JSON, or text with a legend or terrain.
    #[default]
    Ours,
    /// Text of `#`, `.`, `+`, `<` and `>`, which any program may print.
    PlainText,
    /// Another tool's format, or tiles that the user had to name.
    Foreign,
}

impl PartialEq for Provenance {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

/// Whether a floor plays as rooms or as a maze, which affects hunger, the monsters that appear, and
/// how much a bot explores.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Style {
    Rooms,
    Maze,
}

/// The form in which a [`Blueprint`] is saved. Its rooms are left out, and found again from the
/// tiles on loading.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Drawn")]
struct SavedBlueprint {
    tiles: Tiles,
    things: Vec<Thing>,
    style: Style,
    is_free_form: bool,
    notes: Notes,
}

impl Blueprint {
    /// The rules by which to judge this floor when its recipe is not known.
    pub fn standard(&self) -> Standard {
        if self.is_free_form { Standard::Any } else { Standard::suiting(&self.tiles) }
    }

    /// Whether the floor has no things, notes or special terrain, so that the digits format loses
    /// nothing of it.
    pub fn is_bare(&self) -> bool {
        self.things.is_empty() && self.notes == Notes::default() && self.tiles.is_plain()
    }

    pub fn name(&self) -> Option<&str> {
        self.notes.title.as_deref().or(self.notes.provenance.name.as_deref())
    }

    pub fn rooms(&self) -> impl Iterator<Item = Rect> + Clone {
        self.zones.iter().map(|&Zone::Room(bounds)| bounds)
    }

    pub fn stairs(&self) -> Option<(Pos, Pos)> {
        self.tiles.find(Terrain::Up).zip(self.tiles.find(Terrain::Down))
    }

    pub fn doors(&self) -> impl Iterator<Item = Pos> {
        self.tiles.all_where(|tile| tile == Terrain::Door)
    }

    /// The tiles of a shortest four-way walk between the stairs, if there is one.
    pub fn route(&self) -> Option<Vec<Pos>> {
        let (up, down) = self.stairs()?;
        let distances = Distances::until(&self.tiles, up, down);
        distances.to(down).map(|_| distances.trail(&self.tiles, down))
    }

    /// The floor made ready for play: walls are added round open ground, and any missing stairs are
    /// placed.
    pub fn playable(mut self) -> Result<Self> {
        self.tiles.raise_walls();
        stairs::add_missing(&mut self.tiles)?;
        Ok(self)
    }
}

impl From<Tiles> for Blueprint {
    fn from(tiles: Tiles) -> Self {
        let is_maze = Standard::suiting(&tiles) == Standard::Maze;
        let style = if is_maze { Style::Maze } else { Style::Rooms };
        SavedBlueprint {
            tiles,
            things: Vec::new(),
            style,
            is_free_form: false,
            notes: Notes::default(),
        }
        .into()
    }
}

impl From<SavedBlueprint> for Blueprint {
    fn from(SavedBlueprint { tiles, things, style, is_free_form, notes }: SavedBlueprint) -> Self {
        Self {
            zones: zone::find(&tiles),
            vaults: Vec::new(),
            tiles,
            things,
            style,
            is_free_form,
            notes,
        }
    }
}

impl From<Blueprint> for SavedBlueprint {
    fn from(Blueprint { tiles, things, style, is_free_form, notes, .. }: Blueprint) -> Self {
        Self { tiles, things, style, is_free_form, notes }
    }
}
