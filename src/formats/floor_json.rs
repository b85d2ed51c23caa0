//! Reading, writing and updating floors in Undermaze's own JSON, as `gen --format json` prints it.

use std::borrow::Cow;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::text_map::legend::{self, Annotations};
use super::text_map::write::{as_digits, legend_line, note_lines};
use crate::floor::{Blueprint, Notes, SourceLine, Terrain, Thing, ThingKind, Tiles};
use crate::grid::Pos;
use crate::support::problem::{Problem, Result};
use crate::support::text::{offset_in, patched, span_in};

/// The JSON fields that describe one floor: its size, rooms, doors, stairs, tiles, things and
/// notes.
#[derive(Serialize)]
pub struct FloorJson<'a> {
    width: usize,
    height: usize,
    rooms: Vec<JsonRoom>,
    doors: Vec<JsonPoint>,
    stairs: JsonStairs,
    tiles: Cow<'a, Tiles>,
    /// The rows as text, which also shows the terrain that the digits in `tiles` cannot.
    text: Vec<String>,
    things: Vec<JsonThing>,
    vaults: &'a [String],
    #[serde(flatten)]
    notes: JsonNotes,
}

/// A floor's title and notes. Each is left out where there is none.
#[derive(Serialize, Deserialize)]
struct JsonNotes {
    #[serde(skip_serializing_if = "Option::is_none")]
    title: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    kit: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hint: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    danger: Option<(u8, u8)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    weight: Option<u16>,
}

impl JsonNotes {
    fn of(floor: &Blueprint) -> Self {
        let Notes { kit, hint, danger, weight, .. } = floor.notes.clone();
        Self { title: floor.name().map(String::from), kit, hint, danger, weight }
    }

    /// Converts these to a floor's notes, checking them by the same rules as in a layout file.
    fn checked(self) -> Result<Notes> {
        let Self { title, kit, hint, danger, weight } = self;
        let mut margin = Annotations::default();
        margin.set_title(title.unwrap_or_default().trim());
        for line in note_lines(&Notes { kit, hint, danger, weight, ..Notes::default() }) {
            margin.add(&line, 0).map_err(|problem| Problem { line: None, ..problem })?;
        }
        Ok(Notes { kit_line: SourceLine(None), ..margin.notes })
    }
}

/// A monster, item or trap in the `things` list.
#[derive(Serialize, Deserialize)]
struct JsonThing {
    kind: ThingKind,
    id: String,
    x: i16,
    y: i16,
    /// The thing as a layout file's legend would describe it, with its qualifiers.
    legend: Option<String>,
}

#[derive(Serialize)]
struct JsonRoom {
    x: i32,
    y: i32,
    width: i32,
    height: i32,
    centre: JsonPoint,
}

#[derive(Serialize)]
struct JsonStairs {
    up: Option<JsonPoint>,
    down: Option<JsonPoint>,
}

#[derive(Serialize)]
struct JsonPoint {
    x: i32,
    y: i32,
}

impl From<Pos> for JsonPoint {
    fn from(Pos { x, y }: Pos) -> Self {
        Self { x, y }
    }
}

impl<'a> FloorJson<'a> {
    pub fn of(floor: &'a Blueprint) -> Self {
        let tiles = &floor.tiles;
        let rooms = floor.rooms().map(|room| JsonRoom {
            x: room.min.x,
            y: room.min.y,
            width: room.width(),
            height: room.height(),
            centre: room.centre().into(),
        });
        let [up, down] = [Terrain::Up, Terrain::Down].map(|it| tiles.find(it).map(JsonPoint::from));
        Self {
            width: tiles.width(),
            height: tiles.height(),
            rooms: rooms.collect(),
            doors: floor.doors().map(JsonPoint::from).collect(),
            stairs: JsonStairs { up, down },
            tiles: as_digits(tiles),
            text: tiles
                .rows()
                .map(|row| row.iter().map(|tile| char::from(tile.symbol())).collect())
                .collect(),
            things: floor.things.iter().map(|thing| JsonThing::of(thing, tiles)).collect(),
            vaults: &floor.vaults,
            notes: JsonNotes::of(floor),
        }
    }
}

impl JsonThing {
    fn of(thing: &Thing, tiles: &Tiles) -> Self {
        let id = thing.id.clone().unwrap_or("any".into());
        Self {
            kind: thing.kind,
            id,
            x: thing.pos.x as i16,
            y: thing.pos.y as i16,
            legend: Some(legend_line(thing, tiles[thing.pos], false)),
        }
    }

    fn thing(self) -> Result<Thing> {
        let pos = Pos::from((self.x, self.y));
        let qualified = self.legend.as_deref().map(legend::parse_thing).transpose()?;
        let qualifiers = qualified.map_or(Vec::new(), |(thing, _)| thing.qualifiers);
        Ok(Thing { qualifiers, ..Thing::new(pos, self.kind, &self.id) })
    }
}

/// Checks that things which were given by coordinates are on ground that can hold them, and are not
/// too many.
pub(super) fn placed(things: Vec<Thing>, tiles: &Tiles) -> Result<Vec<Thing>> {
    legend::check_count(&things)?;
    for thing in &things {
        let (ground, Pos { x, y }) = (tiles.at(thing.pos), thing.pos);
        if ground.properties().solid {
            return Err(Problem::new(format!("`{thing}` at {x},{y} is in a wall")));
        }
        if !legend::can_stand(thing, ground) {
            let ground = legend::ground_name(ground);
            return Err(Problem::new(format!("`{thing}` at {x},{y} cannot be on {ground}")));
        }
    }
    Ok(things)
}

/// The smallest JSON from which a floor can be read back, for embedding in a PNG.
pub(super) fn compact(floor: &Blueprint) -> String {
    let things: Vec<_> =
        floor.things.iter().map(|thing| JsonThing::of(thing, &floor.tiles)).collect();
    let mut json = serde_json::json!(JsonNotes::of(floor));
    json["command"] = "".into();
    json["tiles"] = serde_json::json!(floor.tiles);
    json["things"] = serde_json::json!(things);
    json.to_string()
}

/// The unparsed text of a floor's fields in a file, so that each can be replaced in place.
#[derive(Deserialize)]
struct RawFields<'a> {
    #[serde(borrow)]
    tiles: &'a RawValue,
    width: Option<&'a RawValue>,
    height: Option<&'a RawValue>,
    rooms: Option<&'a RawValue>,
    doors: Option<&'a RawValue>,
    stairs: Option<&'a RawValue>,
    text: Option<&'a RawValue>,
    things: Option<&'a RawValue>,
}

/// Whether a text is Undermaze's own JSON, which has `tiles` as a list of strings of digits.
pub(super) fn recognises(text: &str, naming: Option<&super::WallNaming>) -> bool {
    let has_rows = || {
        let (_, after) = text.split_once("\"tiles\"")?;
        let mut marks = after.chars().filter(|c| !c.is_whitespace());
        let is_list = marks.by_ref().take(3).eq(":[\"".chars());
        // Another program's rows of digits have none of our walls.
        Some(is_list && (is_signed(text) || marks.take_while(|&c| c != ']').any(|c| c == '3')))
    };
    text.trim_start().starts_with(['{', '['])
        && has_rows() == Some(true)
        && (naming.is_none() || is_signed(text))
}

/// Whether JSON has the `command` field, which Undermaze always writes.
fn is_signed(text: &str) -> bool {
    text.contains("\"command\"")
}

fn unreadable(error: &serde_json::Error, lines_above: usize) -> Problem {
    Problem::new(format!("not a floor from `gen --format json`: {error}"))
        .at_line(lines_above + error.line().max(1))
}

/// Parses each floor of a file as a `T`. The file is a list of floors, or floors one after another.
fn floors<'a, T: Deserialize<'a>>(text: &'a str) -> Result<Vec<T>> {
    let floors: Result<Vec<T>, _> = if text.trim_start().starts_with('[') {
        serde_json::from_str(text)
    } else {
        serde_json::Deserializer::from_str(text).into_iter().collect()
    };
    match floors {
        Ok(floors) if floors.is_empty() => Err(Problem::new("there is no floor in this list")),
        floors => floors.map_err(|error| unreadable(&error, 0)),
    }
}

pub(super) fn read(text: &str) -> Result<Vec<Blueprint>> {
    let floor = |written: RawFields| {
        let mut tiles: Tiles = field(text, written.tiles)?;
        if let Some(rows) = written.text {
            overlay(&mut tiles, &field::<Vec<String>>(text, rows)?);
        }
        let listed: Vec<JsonThing> = written.things.map_or(Ok(Vec::new()), |it| field(text, it))?;
        let things =
            placed(listed.into_iter().map(JsonThing::thing).collect::<Result<_>>()?, &tiles)?;

        Ok(Blueprint { things, ..tiles.into() })
    };
    let mut read: Vec<Blueprint> = floors(text)?.into_iter().map(floor).collect::<Result<_>>()?;
    if is_signed(text) {
        for (floor, notes) in read.iter_mut().zip(floors::<JsonNotes>(text)?) {
            floor.notes = notes.checked()?;
        }
    }
    Ok(read)
}

fn field<T: DeserializeOwned>(text: &str, value: &RawValue) -> Result<T> {
    let above = || crate::support::text::line_at(text, offset_in(text, value.get())) - 1;
    serde_json::from_str(value.get()).map_err(|error| unreadable(&error, above()))
}

/// Adds the special terrain from the `text` rows to tiles that were read from digits. If the text
/// has none, the digits stand.
fn overlay(tiles: &mut Tiles, rows: &[String]) {
    let is_plain = |c| Terrain::from_symbol(c).is_none_or(Terrain::is_plain);
    if rows.iter().all(|row| row.chars().all(is_plain)) {
        return;
    }
    for (y, row) in rows.iter().enumerate().take(tiles.height()) {
        for (tile, symbol) in tiles.row_mut(y).iter_mut().zip(row.chars()) {
            match Terrain::from_symbol(symbol) {
                Some(Terrain::Corridor) if !tile.is_walkable() => *tile = Terrain::Room,
                // Digits wall off an island, and any door on it.
                Some(terrain) if !terrain.is_plain() || terrain == Terrain::Door => *tile = terrain,
                _ => {}
            }
        }
    }
}

/// The text of a JSON file with the floor at `index` replaced, rewriting only the fields that
/// differ.
pub(super) fn amended(text: &str, index: usize, floor: &Blueprint) -> Result<String> {
    let written: RawFields = floors(text)?.swap_remove(index);
    let shapes = serde_json::to_string_pretty(&FloorJson::of(floor)).map_err(Problem::new)?;
    let fresh: RawFields = floors(&shapes)?.swap_remove(0);

    let pairs = [
        (Some(written.tiles), Some(fresh.tiles)),
        (written.width, fresh.width),
        (written.height, fresh.height),
        (written.rooms, fresh.rooms),
        (written.doors, fresh.doors),
        (written.stairs, fresh.stairs),
        (written.text, fresh.text),
        (written.things, fresh.things),
    ];
    let value = |json: &str| serde_json::from_str::<serde_json::Value>(json).unwrap_or_default();
    let mut patches = Vec::new();
    for (old, new) in pairs.into_iter().filter_map(|(old, new)| Some((old?.get(), new?.get()))) {
        if value(old) != value(new) {
            let last_line = old.rsplit_once('\n').map(|(_, line)| line);
            let laid_out = match last_line.map(|line| &line[..line.len() - line.trim_start().len()])
            {
                Some(indent) => new.replace("\n  ", &format!("\n{indent}")),
                None => value(new).to_string(),
            };
            patches.push((span_in(text, old), laid_out));
        }
    }
    Ok(patched(text, patches))
}
