//! Writing a floor as text: as a layout file, as digits, or as CSV.

use std::borrow::Cow;
use std::collections::BTreeMap;

use super::header;
use super::legend::{AND, ground_name};
use crate::floor::{Blueprint, Notes, Recipe, Terrain, Thing, ThingKind, Tiles};
use crate::formats::{import, is_alike};
use crate::grid::{Distances, Pos};

fn rows(tiles: &Tiles, byte: impl Fn(Terrain) -> u8) -> Vec<u8> {
    let mut text = Vec::with_capacity((tiles.width() + 1) * tiles.height() + 1);
    for row in tiles.rows() {
        text.extend(row.iter().map(|&tile| byte(tile)));
        text.push(b'\n');
    }
    text
}

/// The tiles reduced to the seven kinds that digits can hold, keeping where one can walk. Islands
/// that cannot be reached on foot become wall.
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

/// The tiles as CSV: a digit for each of the seven basic kinds, and a word such as `water` for any
/// other.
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

/// A thing as a legend describes it. `is_exact` is for a floor under a header, the only form that
/// tells a corridor from a room's floor.
pub(in crate::formats) fn legend_line(thing: &Thing, ground: Terrain, is_exact: bool) -> String {
    if ground == Terrain::Room || ground == Terrain::Corridor && !is_exact {
        return thing.to_string();
    }
    format!("{thing}, on {}", ground_name(ground))
}

/// The lines of a legend: each is a character of the map, and the text that says what it stands
/// for.
pub(in crate::formats) type Legend = Vec<(char, String)>;

/// The character for each tile that has things on it. Any that `legend` lacks is added to it.
pub(in crate::formats) fn marks(
    floor: &Blueprint,
    is_exact: bool,
    legend: &mut Legend,
) -> BTreeMap<Pos, char> {
    let mut piles = BTreeMap::<Pos, Vec<&Thing>>::new();
    for thing in &floor.things {
        piles.entry(thing.pos).or_default().push(thing);
    }
    let mark = |(pos, pile): (Pos, Vec<&Thing>)| {
        let parts: Vec<_> =
            pile.iter().map(|it| legend_line(it, floor.tiles[pos], is_exact)).collect();
        (pos, mark_for(pile[0], parts.join(AND), legend))
    };
    piles.into_iter().map(mark).collect()
}

/// The character for a line of a legend. A new one is the thing's initial if that is free, in
/// capitals for a monster.
fn mark_for(thing: &Thing, line: String, legend: &mut Legend) -> char {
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

/// A floor as a text map for people and other programs. Reading it back infers the rooms, and loses
/// any margin of void.
pub fn to_text(floor: &Blueprint) -> Vec<u8> {
    let title = floor.notes.title.as_deref();
    let text = layout(floor, title, false, Legend::new());
    // Reading back takes time, and only a title or a row of void can make one floor seem otherwise.
    let stretches = floor.tiles.rows().map(|row| row.iter().all(|&tile| tile == Terrain::Void));
    let mut is_void: Vec<bool> = stretches.collect();
    is_void.dedup();
    let is_parted = is_void.iter().filter(|is_void| !**is_void).count() > 1;
    if title.is_none() && !is_parted
        || read_back(&text).is_some_and(|read| is_alike(&read, floor) && read.name() == title)
    {
        return text.into_bytes();
    }
    exact_layout(floor, Legend::new()).into_bytes()
}

/// A layout file that reads back as exactly this floor. It has a `[floor WxH]` header only if it
/// needs one.
pub fn to_layout_file(floor: &Blueprint) -> Vec<u8> {
    let text = layout(floor, floor.name(), false, Legend::new());
    let notes = |it: &Blueprint| Notes { title: it.name().map(String::from), ..it.notes.clone() };
    let is_same = |read: Blueprint| {
        read.tiles == floor.tiles && is_alike(&read, floor) && notes(&read) == notes(floor)
    };
    if read_back(&text).is_some_and(is_same) {
        return text.into_bytes();
    }
    exact_layout(floor, Legend::new()).into_bytes()
}

/// The floor of a text, if it has just one and would not be taken for a recipe.
fn read_back(text: &str) -> Option<Blueprint> {
    let [floor] = import(text.as_bytes(), None).ok()?.floors.try_into().ok()?;
    if Recipe::opens(text) { None } else { Some(floor) }
}

/// A floor written under a `[floor WxH]` header. It reuses the characters of `legend` where it can.
pub(in crate::formats) fn exact_layout(floor: &Blueprint, legend: Legend) -> String {
    layout(floor, Some(&header::header(floor)), true, legend)
}

fn layout(floor: &Blueprint, heading: Option<&str>, is_exact: bool, mut legend: Legend) -> String {
    let terrain = rows(&floor.tiles, if is_exact { header::sign } else { Terrain::symbol });
    let mut map = String::from_utf8(terrain).expect("the signs of terrain are ASCII");
    let marks = marks(floor, is_exact, &mut legend);
    let spans = marks.iter().map(|(pos, mark)| {
        let offset = pos.y as usize * (floor.tiles.width() + 1) + pos.x as usize;
        (offset..offset + 1, mark.to_string())
    });
    if !marks.is_empty() {
        map = crate::support::text::patched(&map, spans.collect());
    }
    let mut text = match heading {
        Some(heading) => format!("{heading}\n{map}"),
        None => map,
    };
    for (mark, line) in legend {
        if marks.values().any(|&used| used == mark) {
            text += &format!("{mark} = {line}\n");
        }
    }
    text + &note_lines(&floor.notes).concat()
}

/// A floor's notes, apart from its title, as lines such as `weight: 5`, each with its line ending.
pub(in crate::formats) fn note_lines(notes: &Notes) -> Vec<String> {
    let values = [
        ("kit", notes.kit.as_ref().map(|kit| kit.join(", "))),
        ("hint", notes.hint.clone()),
        ("danger", notes.danger.map(|(least, most)| format!("{least} {most}"))),
        ("weight", notes.weight.map(|weight| weight.to_string())),
    ];
    values.into_iter().filter_map(|(key, value)| Some(format!("{key}: {}\n", value?))).collect()
}
