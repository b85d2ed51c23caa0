//! Reading and writing the `.xp` files of the REXPaint ASCII art editor: gzipped layers of glyphs
//! and colours, column by column.

use std::io::{self, BufReader, Read, Write};

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;

use crate::floor::{Blueprint, Terrain, Tiles};
use crate::formats::import_context::{self, ImportContext};
use crate::formats::wall_naming::{self, TileCounts};
use crate::grid::{Grid, Pos};
use crate::support::problem::{Problem, Result};

const MOST_LAYERS: i32 = 16;
/// The bytes of one cell: four for its glyph, and three each for its two colours.
const CELL: usize = 10;
/// The background colour that marks a cell as transparent.
const TRANSPARENT: [u8; 3] = [255, 0, 255];
/// The code and glyph that are written for a corridor, to tell it from a room's floor, which is
/// `.`.
const CORRIDOR: (u8, char) = (250, '·');
/// The characters 128 to 255 of code page 437, the character set that REXPaint uses.
const UPPER: &str = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐\
                     └┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■ ";
const LOWER: &str = " ☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼";

pub(in crate::formats) fn read(
    bytes: &[u8],
    context: &mut ImportContext,
) -> Result<Vec<Blueprint>> {
    let glyphs = glyphs(&mut BufReader::new(GzDecoder::new(bytes)), context)?;
    let mut counts = TileCounts::new();
    wall_naming::count(&mut counts, glyphs.cells())?;
    if let Some(naming) = context.naming {
        let tiles = glyphs.map(|glyph| naming.terrain(naming.tiles().contains(glyph)));
        return Ok(vec![import_context::floor(tiles, "")?]);
    }
    let is_dot = |glyph| matches!(glyph, '.' | '·' | '∙');
    let is_strange = |glyph| !is_dot(glyph) && Terrain::from_symbol(glyph).is_none();
    let strange: usize = counts.iter().filter(|it| is_strange(*it.0)).map(|it| it.1).sum();
    if 4 * strange >= counts.get(&'#').copied().unwrap_or(0) {
        let found = wall_naming::listed(&counts, |glyph| format!("`{glyph}`"));
        let likely = counts.iter().filter(|it| is_strange(*it.0)).max_by_key(|it| it.1);
        let why = "this REXPaint picture does not say which glyphs are walls";
        return Err(wall_naming::ask(why, &found, likely.map_or('#', |it| *it.0)));
    }
    // Where dots are the floor, walls keep them from the spaces. Otherwise they only lie on it.
    let is_by_space = |pos: &Pos| pos.sides().iter().any(|&side| glyphs.get(side) == Some(' '));
    let dots = || glyphs.all_where(is_dot);
    let open = || glyphs.all_where(|it| Terrain::from_symbol(it).is_some_and(Terrain::is_walkable));
    let is_walled_in = open().next().is_some() && !open().any(|pos| is_by_space(&pos));
    let has_void = is_walled_in || 2 * dots().filter(is_by_space).count() < dots().count();
    if !has_void || strange > 0 {
        let rest = if has_void { "unknown glyphs" } else { "spaces and unknown glyphs" };
        context.remark(format!("`#` was taken for wall, and {rest} for floor"));
    }
    let has_both = counts.contains_key(&'.') && counts.contains_key(&CORRIDOR.1);
    let tiles = glyphs.map(|glyph| match glyph {
        ' ' if !has_void => Terrain::Corridor,
        '.' if has_both => Terrain::Room,
        _ => Terrain::from_symbol(glyph).unwrap_or(Terrain::Corridor),
    });
    let floor = import_context::floor(tiles, "")?;
    Ok(vec![if counts.contains_key(&'.') && !has_both {
        Blueprint::with_inferred_rooms(floor.tiles)
    } else {
        floor
    }])
}

/// The visible glyph of each cell, with every layer laid over the one before.
fn glyphs(source: &mut impl Read, context: &mut ImportContext) -> Result<Grid<char>> {
    let broken = |_: io::Error| Problem::new("this REXPaint file is cut off or damaged");
    let number = |source: &mut dyn Read| {
        let mut bytes = [0; 4];
        source.read_exact(&mut bytes).map(|()| i32::from_le_bytes(bytes)).map_err(broken)
    };
    let (_version, layers) = (number(source)?, number(source)?);
    if !(1..=MOST_LAYERS).contains(&layers) {
        return Err(Problem::new(
            "this is gzipped, but is not a REXPaint file; if it holds a map, unpack it first",
        ));
    }
    let page: Vec<char> =
        LOWER.chars().chain((32..128).map(char::from)).chain(UPPER.chars()).collect();
    let mut shown: Option<Grid<char>> = None;
    for _ in 0..layers {
        let layer = context.grid(number(source)?, number(source)?, ())?;
        let glyphs = shown.get_or_insert_with(|| layer.blank(' '));
        if glyphs.bounds() != layer.bounds() {
            return Err(Problem::new("the layers of this REXPaint file differ in size"));
        }
        let mut column = vec![0; CELL * layer.height()];
        for x in 0..layer.width() as i32 {
            source.read_exact(&mut column).map_err(broken)?;
            for (cell, y) in column.chunks(CELL).zip(0..).filter(|it| it.0[7..] != TRANSPARENT) {
                let code = u32::from_le_bytes([cell[0], cell[1], cell[2], cell[3]]);
                glyphs[Pos::new(x, y)] = page.get(code as usize).copied().unwrap_or('?');
            }
        }
    }
    // Only at the end is the checksum read.
    source.read(&mut [0]).map_err(broken)?;
    shown.ok_or_else(|| Problem::new("this REXPaint file has no layer"))
}

/// Encodes tiles as an `.xp` file. `colours` gives each terrain's foreground and background.
pub fn write(tiles: &Tiles, colours: &dyn Fn(Terrain) -> [[u8; 3]; 2]) -> io::Result<Vec<u8>> {
    let cell = |&terrain: &Terrain| {
        let glyph = if terrain == Terrain::Corridor { CORRIDOR.0 } else { terrain.symbol() };
        [&[glyph, 0, 0, 0], colours(terrain).as_flattened()].concat()
    };
    let cells: Vec<_> = <Terrain as strum::VariantArray>::VARIANTS.iter().map(cell).collect();
    let mut file = GzEncoder::new(Vec::new(), Compression::fast());
    let header = [-1, 1, tiles.width() as i32, tiles.height() as i32];
    file.write_all(header.map(i32::to_le_bytes).as_flattened())?;
    for x in 0..tiles.width() {
        let column: Vec<&[u8]> = tiles.rows().map(|row| &*cells[row[x] as usize]).collect();
        file.write_all(&column.concat())?;
    }
    file.finish()
}
