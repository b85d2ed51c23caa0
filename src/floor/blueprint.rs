//! A floor before anyone has set foot on it. Generators, importers and the editor make one.

use serde::{Deserialize, Serialize};

use super::passes::stairs;
use super::zone::{self, Zone};
use super::{SourceLine, Standard, Terrain, Thing, Tiles};
use crate::grid::{Distances, Pos, Rect};
use crate::support::problem::{Problem, Result};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Drawn", into = "Drawn")]
pub struct Blueprint {
    pub tiles: Tiles,
    /// In reading order.
    pub zones: Vec<Zone>,
    pub things: Vec<Thing>,
    pub style: Style,
    /// Its rooms and corridors need not be rectangles and lines.
    pub is_free_form: bool,
    /// The titles of the vaults that have been set into it.
    pub vaults: Vec<String>,
    pub notes: Notes,
}

/// What a layout file says of a floor, besides what is on it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Notes {
    pub title: Option<String>,
    /// The hero's whole pack.
    pub kit: Option<Vec<String>>,
    pub hint: Option<String>,
    /// Where a vault turns up, and how often.
    pub danger: Option<(u8, u8)>,
    pub weight: Option<u16>,
    #[serde(skip)]
    pub first_line: SourceLine,
    #[serde(skip)]
    pub kit_line: SourceLine,
    #[serde(skip)]
    pub provenance: Provenance,
}

/// What the format that a floor came in says of it. It is no part of what the floor is.
#[derive(Clone, Debug, Default, Eq)]
pub struct Provenance {
    pub name: Option<String>,
    /// Open ground at the edge of the map needs no wall beyond it.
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

/// How a floor plays: it decides hunger, who lives there, and how thorough a bot is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Style {
    Rooms,
    Maze,
}

/// A blueprint in a save. Its zones are found again from its tiles.
#[derive(Serialize, Deserialize)]
struct Drawn {
    tiles: Tiles,
    things: Vec<Thing>,
    style: Style,
    is_free_form: bool,
    notes: Notes,
}

impl Blueprint {
    /// The rules that it is judged by, if its recipe is not known.
    pub fn standard(&self) -> Standard {
        if self.is_free_form { Standard::Any } else { Standard::suiting(&self.tiles) }
    }

    /// Whether digits can say all that there is to say of it.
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

    /// The layout as the hero would meet it: walled in, and given stairs if it lacks them.
    pub fn playable(mut self) -> Result<Self> {
        self.tiles.raise_walls();
        stairs::complete(&mut self.tiles)
            .ok_or_else(|| Problem::new("this floor has too little open ground to walk on"))?;
        Ok(self)
    }
}

impl From<Tiles> for Blueprint {
    fn from(tiles: Tiles) -> Self {
        let is_maze = Standard::suiting(&tiles) == Standard::Maze;
        let style = if is_maze { Style::Maze } else { Style::Rooms };
        Drawn { tiles, things: Vec::new(), style, is_free_form: false, notes: Notes::default() }
            .into()
    }
}

impl From<Drawn> for Blueprint {
    fn from(Drawn { tiles, things, style, is_free_form, notes }: Drawn) -> Self {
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

impl From<Blueprint> for Drawn {
    fn from(Blueprint { tiles, things, style, is_free_form, notes, .. }: Blueprint) -> Self {
        Self { tiles, things, style, is_free_form, notes }
    }
}
