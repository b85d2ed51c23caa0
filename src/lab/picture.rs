//! A floor as a PNG.

use font8x8::legacy::BASIC_LEGACY;
use strum::VariantArray;

use super::overlay::Marks;
use crate::content::{Content, Hue, Palette, Rgb};
use crate::floor::{Blueprint, Terrain};
use crate::formats::png::{MOST_BYTES, caption};
use crate::grid::{Grid, Pos};
use crate::present::{Theme, ascii};
use crate::support::problem::{Problem, Result};

/// Tiles are scaled up until a picture is about this many pixels on its longer side.
const USUAL_SIDE: usize = 960;
/// Pixels a side of a glyph. A smaller tile is a flat colour.
const GLYPH: usize = 8;
/// A floor up to this large gets tiles that can hold a glyph.
const LARGEST_LETTERED: usize = 256;

/// An overlay's mark, with a bit for each pixel. It leaves the floor showing round it.
const SPOT: (char, [u8; GLYPH]) = ('■', [0, 0, 0x3c, 0x3c, 0x3c, 0x3c, 0, 0]);

const BLACK: Rgb = Rgb(0, 0, 0);
const WHITE: Rgb = Rgb(255, 255, 255);

#[derive(Clone, Copy, Debug)]
pub enum Inks {
    /// As in the game.
    Stone(Palette),
    /// Black walls on white.
    Print,
}

/// How one tile looks.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Face {
    pub ground: Rgb,
    pub ink: Rgb,
    glyph: char,
}

impl Inks {
    const PRINT: &str = "print";

    pub fn named(name: &str, content: &Content) -> Result<Self> {
        match content.palettes.find(name) {
            Some(id) => Ok(Self::Stone(content.palettes[id])),
            None if name.eq_ignore_ascii_case(Self::PRINT) => Ok(Self::Print),
            None => Err(Problem::unknown(
                "palette",
                name,
                content.palettes.names().chain([Self::PRINT]),
            )),
        }
    }

    /// The game's colours are for a dark ground.
    fn ink(self, colour: Rgb) -> Rgb {
        if matches!(self, Self::Print) { colour.mixed(BLACK, 42) } else { colour }
    }

    pub(super) fn face(self, terrain: Terrain) -> Face {
        let theme = Theme::default();
        let flat = |terrain| match (self, terrain) {
            (Self::Stone(palette), _) => theme.swatch(terrain, &palette),
            (Self::Print, Terrain::Wall) => BLACK,
            (Self::Print, Terrain::Void | Terrain::Room | Terrain::Corridor) => WHITE,
            (Self::Print, _) => theme.swatch(terrain, &crate::present::GREY_STONE).mixed(WHITE, 45),
        };
        let (ground, glyph) = (flat(terrain), char::from(terrain.symbol()));
        // Stairs are whole tiles of colours that nothing else has, and a door is a mark on the floor.
        let mark = |hue| Face { ground: flat(Terrain::Room), ink: self.ink(theme.hue(hue)), glyph };
        match terrain {
            Terrain::Up if matches!(self, Self::Print) => {
                Face { ground: Rgb(0, 84, 200), ink: WHITE, glyph }
            }
            Terrain::Up => Face { ground: WHITE, ink: BLACK, glyph },
            Terrain::Down => Face { ground: Rgb(224, 24, 160), ink: WHITE, glyph },
            Terrain::Door => mark(Hue::Orange),
            Terrain::Bars => mark(Hue::Grey),
            _ if terrain.is_plain() => Face { ground, ink: ground, glyph },
            Terrain::Chasm => Face { ground, ink: ground.mixed(WHITE, 30), glyph },
            _ => Face { ground, ink: ground.mixed(BLACK, 40), glyph },
        }
    }
}

impl Face {
    /// Its pixels, as places in a list of colours that grows as it must.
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

fn place_in<T: PartialEq>(list: &mut Vec<T>, value: T) -> usize {
    list.iter().position(|it| *it == value).unwrap_or_else(|| {
        list.push(value);
        list.len() - 1
    })
}

/// A picture that can be read back as the floor that it shows.
pub(super) fn png(
    floor: &Blueprint,
    marks: &Marks,
    inks: Inks,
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
    let mut faces: Vec<Face> = Terrain::VARIANTS.iter().map(|&it| inks.face(it)).collect();
    let mut shown = tiles.map(|terrain| terrain as u16);
    let mut change = |pos: Pos, how: &dyn Fn(Face) -> Face| {
        if tiles.get(pos).is_some_and(|tile| !tile.is_stairs()) {
            let face = how(faces[usize::from(shown[pos])]);
            shown[pos] = place_in(&mut faces, face) as u16;
        }
    };
    for pos in tiles.all_where(|tile| marks.has_paint() && !tile.is_rock()) {
        if let Some((_, colour)) = marks.paint(pos, theme) {
            change(pos, &|face| match (inks, face.ink == face.ground) {
                (Inks::Print, true) => Face { ground: colour, ink: colour, ..face },
                (Inks::Print, false) => {
                    Face { ground: colour, ink: colour.mixed(BLACK, 60), ..face }
                }
                (Inks::Stone(_), true) => Face { ink: colour, glyph: SPOT.0, ..face },
                (Inks::Stone(_), false) => Face { ink: colour, ..face },
            });
        }
    }
    for (pos, text, hue) in &marks.pins {
        for (glyph, x) in text.chars().zip(0..).take(if scale < GLYPH { 1 } else { usize::MAX }) {
            let (ground, ink) = (inks.face(Terrain::Room).ground, inks.ink(theme.hue(*hue)));
            change(pos.shifted(x, 0), &|_| Face { ground, ink, glyph });
        }
    }
    encode(&shown, &faces, scale, Some(floor)).map_err(Problem::new)
}

/// One tile alone.
pub(super) fn tile(face: Face, scale: usize) -> Result<Vec<u8>> {
    encode(&Grid::new(1, 1, 0), &[face], scale, None).map_err(Problem::new)
}

fn encode(
    shown: &Grid<u16>,
    faces: &[Face],
    scale: usize,
    floor: Option<&Blueprint>,
) -> Result<Vec<u8>, png::EncodingError> {
    let mut colours = Vec::new();
    let sprites: Vec<_> = faces.iter().map(|face| face.pixels(scale, &mut colours)).collect();
    let mut pixels = Vec::with_capacity(shown.cells().len() * scale * scale);
    for row in shown.rows() {
        let sprites = row.iter().map(|&face| &sprites[usize::from(face)]);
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
