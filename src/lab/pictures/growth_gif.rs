//! An animated GIF of a floor being generated, step by step.

use rayon::prelude::*;
use strum::VariantArray;

use crate::content::{Palette, Rgb};
use crate::floor::{Growth, Highlight, Terrain, Tiles};
use crate::grid::Grid;
use crate::present::{Theme, highlight_glyph};

/// Tiles are scaled up until a GIF is about this many pixels on its longer side.
const GIF_SIDE: usize = 640;
/// A floor of more tiles a side than this is sampled down, so that its GIF stays quick to make and
/// to show.
const LARGEST_GIF: usize = 1001;
const FRAMES: usize = 80;
/// Compressing is most of the work, so this many frames are compressed at a time, on all cores.
const FRAMES_AT_ONCE: usize = 16;
/// How long each frame is shown, in hundredths of a second.
const FRAME_DELAY: u16 = 5;
/// How long the finished floor is shown before the GIF loops, in hundredths of a second.
const LAST_DELAY: u16 = 150;

/// The palette index of a transparent pixel, which lets the previous frame show through. It comes
/// after the colours of the terrains and the highlights.
const UNCHANGED: u8 = (Terrain::VARIANTS.len() + Highlight::VARIANTS.len()) as u8;

fn colours(palette: &Palette) -> Vec<u8> {
    let theme = Theme::default();
    let tiles = Terrain::VARIANTS.iter().map(|&tile| theme.swatch(tile, palette));
    let highlights =
        Highlight::VARIANTS.iter().map(|&highlight| theme.hue(highlight_glyph(highlight).1));
    tiles.chain(highlights).chain([theme.paper()]).flat_map(|Rgb(r, g, b)| [r, g, b]).collect()
}

/// The palette index of every `stride`th tile, across and down.
fn sample(tiles: &Tiles, stride: usize) -> Grid<u8> {
    let mut indices = Grid::new(tiles.width().div_ceil(stride), tiles.height().div_ceil(stride), 0);
    for (y, row) in tiles.rows().step_by(stride).enumerate() {
        indices
            .row_mut(y)
            .iter_mut()
            .zip(row.iter().step_by(stride))
            .for_each(|(index, &tile)| *index = tile as u8);
    }
    indices
}

/// The pixels of an image in which each cell of `indices` is a square `scale` pixels wide.
fn enlarged(indices: &Grid<u8>, scale: usize) -> Vec<u8> {
    let mut pixels = Vec::with_capacity(indices.cells().len() * scale * scale);
    for row in indices.rows() {
        let line: Vec<u8> =
            row.iter().flat_map(|&index| std::iter::repeat_n(index, scale)).collect();
        pixels.extend(line.repeat(scale));
    }
    pixels
}

pub(in crate::lab) fn gif(
    mut growth: Growth,
    palette: &Palette,
) -> Result<Vec<u8>, gif::EncodingError> {
    let tiles = &growth.frame().tiles;
    // A maze's cells and walls alternate, so an even stride would sample only walls.
    let stride = tiles.width().max(tiles.height()).div_ceil(LARGEST_GIF) | 1;
    let scale = (GIF_SIDE / tiles.width().max(tiles.height())).clamp(1, 16);
    let mut shown = sample(tiles, stride).blank(UNCHANGED);
    let (width, height) = ((shown.width() * scale) as u16, (shown.height() * scale) as u16);
    let mut encoder = gif::Encoder::new(Vec::new(), width, height, &colours(palette))?;
    encoder.set_repeat(gif::Repeat::Infinite)?;

    let total = growth.steps().len();
    let frames = FRAMES.min(total);
    let mut waiting = Vec::new();
    for number in 1..=frames {
        growth.seek(total * number / frames);
        let mut indices = sample(&growth.frame().tiles, stride);
        // On a large floor, the highlights on the maze's many drillers would hide the maze itself.
        if scale > 1 {
            for (pos, highlight) in growth.highlights(total / frames) {
                indices[pos] = Terrain::VARIANTS.len() as u8 + highlight as u8;
            }
        }
        let mut changes = indices.clone();
        for y in 0..changes.height() {
            for (index, before) in changes.row_mut(y).iter_mut().zip(shown.row(y)) {
                if index == before {
                    *index = UNCHANGED;
                }
            }
        }
        shown = indices;
        waiting.push((changes, if number == frames { LAST_DELAY } else { FRAME_DELAY }));
        if waiting.len() == FRAMES_AT_ONCE || number == frames {
            let compress = |(changes, delay): (Grid<u8>, u16)| {
                let mut frame = gif::Frame {
                    width,
                    height,
                    delay,
                    transparent: Some(UNCHANGED),
                    buffer: enlarged(&changes, scale).into(),
                    ..gif::Frame::default()
                };
                frame.make_lzw_pre_encoded();
                frame
            };
            for frame in waiting.par_drain(..).map(compress).collect::<Vec<_>>() {
                encoder.write_lzw_pre_encoded_frame(&frame)?;
            }
        }
    }
    encoder.into_inner()
}
