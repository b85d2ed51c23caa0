//! Drawing a floor, with any overlay, as a PNG image.

use font8x8::legacy::BASIC_LEGACY;
use strum::VariantArray;

use super::overlay::OverlayMarks;
use super::tile_colours::{BLACK, ColourScheme, TileLook};
use crate::content::Rgb;
use crate::floor::{Blueprint, Terrain};
use crate::formats::png::{MOST_BYTES, caption};
use crate::grid::{Grid, Pos};
use crate::present::{Theme, ascii};
use crate::support::problem::{Problem, Result};

/// Tiles are scaled up until a picture is about this many pixels on its longer side.
const USUAL_SIDE: usize = 960;
/// The width and height of a glyph in pixels. Tiles smaller than this are drawn as flat colour.
const GLYPH: usize = 8;
/// Floors of up to this many tiles a side are drawn large enough for glyphs by default.
const LARGEST_LETTERED: usize = 256;

/// The small square that an overlay puts on a plain tile: a character that stands for it, and its
/// bitmap.
const SPOT: (char, [u8; GLYPH]) = ('■', [0, 0, 0x3c, 0x3c, 0x3c, 0x3c, 0, 0]);

impl TileLook {
    /// The tile's pixels, as indices into `colours`, to which any new colour is added.
    fn pixels(self, scale: usize, colours: &mut Vec<Rgb>) -> Vec<u8> {
        let [ground, ink] = [self.ground, self.ink].map(|colour| place_in(colours, colour) as u8);
        let (stroke, margin) = (scale / GLYPH, scale % GLYPH / 2);
        if stroke == 0 {
            let is_mark = "+|".contains(self.glyph) || Terrain::from_symbol(self.glyph).is_none();
            return vec![if is_mark { ink } else { ground }; scale * scale];
        }
        let rows =
            if self.glyph == SPOT.0 { SPOT.1 } else { BASIC_LEGACY[ascii(self.glyph) as usize] };
        let pixel = |index: usize| {
            let [x, y] = [index % scale, index / scale].map(|at| at.wrapping_sub(margin) / stroke);
            if x.max(y) < GLYPH && rows[y] >> x & 1 == 1 { ink } else { ground }
        };
        (0..scale * scale).map(pixel).collect()
    }
}

/// The index of `value` in `list`, to which it is added if it is not there.
fn place_in<T: PartialEq>(list: &mut Vec<T>, value: T) -> usize {
    list.iter().position(|it| *it == value).unwrap_or_else(|| {
        list.push(value);
        list.len() - 1
    })
}

/// Draws a floor as a PNG. The floor is also stored in a text chunk, so that the image can be
/// imported again.
pub(in crate::lab) fn png(
    floor: &Blueprint,
    marks: &OverlayMarks,
    inks: ColourScheme,
    scale: Option<usize>,
) -> Result<Vec<u8>> {
    let (tiles, theme) = (&floor.tiles, Theme::default());
    let side = tiles.width().max(tiles.height());
    let least = if side <= LARGEST_LETTERED { GLYPH } else { 1 };
    let scale =
        scale.unwrap_or(((USUAL_SIDE / side + least / 2) / least * least).clamp(least, 2 * GLYPH));
    if tiles.cells().len() * scale * scale > MOST_BYTES {
        let most = (MOST_BYTES / tiles.cells().len()).isqrt();
        return Err(Problem::new(format!(
            "--scale {scale}: for a floor of this size, the most is {most}"
        )));
    }
    let mut looks: Vec<TileLook> = Terrain::VARIANTS.iter().map(|&it| inks.look(it)).collect();
    let mut shown = tiles.map(|terrain| terrain as u16);
    let mut change = |pos: Pos, how: &dyn Fn(TileLook) -> TileLook| {
        if tiles.get(pos).is_some_and(|tile| !tile.is_stairs()) {
            let look = how(looks[usize::from(shown[pos])]);
            shown[pos] = place_in(&mut looks, look) as u16;
        }
    };
    for pos in tiles.all_where(|tile| marks.has_paint() && !tile.is_rock()) {
        if let Some((_, colour)) = marks.paint(pos, theme) {
            change(pos, &|look| match (inks, look.ink == look.ground) {
                (ColourScheme::Print, true) => TileLook { ground: colour, ink: colour, ..look },
                (ColourScheme::Print, false) => {
                    TileLook { ground: colour, ink: colour.mixed(BLACK, 60), ..look }
                }
                (ColourScheme::Stone(_), true) => TileLook { ink: colour, glyph: SPOT.0, ..look },
                (ColourScheme::Stone(_), false) => TileLook { ink: colour, ..look },
            });
        }
    }
    for (pos, text, hue) in &marks.pins {
        for (glyph, x) in text.chars().zip(0..).take(if scale < GLYPH { 1 } else { usize::MAX }) {
            let (ground, ink) = (inks.look(Terrain::Room).ground, inks.ink(theme.hue(*hue)));
            change(pos.shifted(x, 0), &|_| TileLook { ground, ink, glyph });
        }
    }
    encode(&shown, &looks, scale, Some(floor)).map_err(Problem::new)
}

/// Draws a single tile as a PNG, for the tile set of a Tiled map.
pub(in crate::lab) fn tile(look: TileLook, scale: usize) -> Result<Vec<u8>> {
    encode(&Grid::new(1, 1, 0), &[look], scale, None).map_err(Problem::new)
}

fn encode(
    shown: &Grid<u16>,
    looks: &[TileLook],
    scale: usize,
    floor: Option<&Blueprint>,
) -> Result<Vec<u8>, png::EncodingError> {
    let mut colours = Vec::new();
    let sprites: Vec<_> = looks.iter().map(|look| look.pixels(scale, &mut colours)).collect();
    let mut pixels = Vec::with_capacity(shown.cells().len() * scale * scale);
    for row in shown.rows() {
        let sprites = row.iter().map(|&look| &sprites[usize::from(look)]);
        if scale == 1 {
            pixels.extend(sprites.map(|sprite| sprite[0]));
            continue;
        }
        for y in 0..scale {
            sprites.clone().for_each(|sprite| pixels.extend(&sprite[y * scale..][..scale]));
        }
    }
    let mut bytes = Vec::new();
    let (width, height) = (shown.width() * scale, shown.height() * scale);
    let mut encoder = png::Encoder::new(&mut bytes, width as u32, height as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(colours.into_iter().flat_map(|Rgb(r, g, b)| [r, g, b]).collect::<Vec<_>>());
    encoder.set_deflate_compression(png::DeflateCompression::Level(2));
    encoder.set_filter(if scale > 1 { png::Filter::Up } else { png::Filter::NoFilter });
    let mut writer = encoder.write_header()?;
    if let Some(floor) = floor {
        writer.write_text_chunk(&caption(floor, &pixels))?;
    }
    writer.write_image_data(&pixels)?;
    writer.finish()?;
    Ok(bytes)
}
