//! Writing a floor as the layout file, as digits and as CSV.

use std::borrow::Cow;
use std::fmt::Write;

use super::legend::ground_name;
use crate::floor::{Blueprint, Terrain, Thing, ThingKind, Tiles};
use crate::grid::Distances;

fn rows(tiles: &Tiles, byte: impl Fn(Terrain) -> u8) -> Vec<u8> {
    let mut text = Vec::with_capacity((tiles.width() + 1) * tiles.height() + 1);
    for row in tiles.rows() {
        text.extend(row.iter().map(|&tile| byte(tile)));
        text.push(b'\n');
    }
    text
}

/// Plain terrain that says only where one can walk. What is out of reach by design is wall.
pub fn as_digits(tiles: &Tiles) -> Cow<'_, Tiles> {
    if tiles.is_plain() {
        return Cow::Borrowed(tiles);
    }
    let mut plain = tiles.map(|tile| match tile {
        _ if tile.is_plain() => tile,
        Terrain::LockedDoor => Terrain::Door,
        _ if tile.is_walkable() => Terrain::Room,
        _ => Terrain::Wall,
    });
    if let Some(up) = tiles.find(Terrain::Up) {
        let on_foot = Distances::from(&plain, up);
        let in_view = Distances::from(&tiles.without_obstacles(), up);
        for &pos in in_view.reached() {
            if on_foot.to(pos).is_none() && !tiles[pos].is_stairs() {
                plain[pos] = Terrain::Wall;
            }
        }
    }
    Cow::Owned(plain)
}

pub fn to_digits(tiles: &Tiles) -> Vec<u8> {
    rows(&as_digits(tiles), Terrain::code)
}

/// Digits, and a word for each terrain that has none.
pub fn to_csv(tiles: &Tiles) -> Vec<u8> {
    let mut text = Vec::with_capacity(2 * tiles.cells().len());
    for row in tiles.rows() {
        for tile in row {
            if tile.is_plain() {
                text.push(tile.code())
            } else {
                text.extend(tile.key().bytes())
            }
            text.push(b',');
        }
        text.pop();
        text.push(b'\n');
    }
    text
}

pub(super) fn legend_line(thing: &Thing, tiles: &Tiles) -> String {
    on(thing, tiles[thing.pos])
}

pub(super) fn on(thing: &Thing, ground: Terrain) -> String {
    match ground {
        Terrain::Room | Terrain::Corridor => thing.to_string(),
        under => format!("{thing}, on {}", ground_name(under)),
    }
}

/// The mark for a line of a legend. A new one is its initial if possible, and in capitals for a monster.
pub(super) fn mark_for(thing: &Thing, line: String, legend: &mut Vec<(char, String)>) -> char {
    if let Some((mark, _)) = legend.iter().find(|(_, known)| *known == line) {
        return *mark;
    }
    let initial = thing.id.as_deref().and_then(|id| id.chars().find(char::is_ascii_alphabetic));
    let others = initial.into_iter().chain('a'..='z').map(|c| match thing.kind {
        ThingKind::Monster => c.to_ascii_uppercase(),
        ThingKind::Item | ThingKind::Trap => c.to_ascii_lowercase(),
    });
    let mut marks = others.chain('0'..='9').chain('A'..='Z').chain('a'..='z').chain('\u{100}'..);
    let is_free =
        |&mark: &char| Terrain::from_symbol(mark).is_none() && legend.iter().all(|it| it.0 != mark);
    let mark = marks.find(is_free).expect("there are more characters than things");
    legend.push((mark, line));
    mark
}

pub fn to_text(floor: &Blueprint) -> Vec<u8> {
    let terrain = rows(&floor.tiles, Terrain::symbol);
    if floor.things.is_empty() && floor.notes == Default::default() {
        return terrain;
    }
    let (mut map, mut legend): (Vec<char>, Vec<(char, String)>) =
        (terrain.into_iter().map(char::from).collect(), Vec::new());
    let mut things: Vec<&Thing> = floor.things.iter().collect();
    things.sort_by_key(|thing| thing.pos);
    for thing in things {
        let mark = mark_for(thing, legend_line(thing, &floor.tiles), &mut legend);
        map[thing.pos.y as usize * (floor.tiles.width() + 1) + thing.pos.x as usize] = mark;
    }
    let notes = &floor.notes;
    let mut text = notes.title.as_ref().map_or(String::new(), |title| format!("{title}\n"));
    text.extend(map);
    for (mark, line) in legend {
        _ = writeln!(text, "{mark} = {line}");
    }
    let values = [
        ("kit", notes.kit.as_ref().map(|kit| kit.join(", "))),
        ("hint", notes.hint.clone()),
        ("danger", notes.danger.map(|(least, most)| format!("{least} {most}"))),
        ("weight", notes.weight.map(|weight| weight.to_string())),
    ];
    for (key, value) in values.into_iter().filter_map(|(key, value)| Some((key, value?))) {
        _ = writeln!(text, "{key}: {value}");
    }
    text.into_bytes()
}
