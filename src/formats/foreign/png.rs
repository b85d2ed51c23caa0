//! Reading a map from a PNG: dark tiles on light, a maze of thin lines, or a picture that Undermaze
//! made, which has its floor embedded.

use std::io::Cursor;

use png::text_metadata::ITXtChunk;
use png::{BitDepth, Decoder, DecodingError, Info, Limits, Transformations};

use crate::floor::{Blueprint, Terrain};
use crate::formats::import_context::{self, ImportContext};
use crate::formats::{WallNaming, floor_json, wall_naming};
use crate::grid::{Grid, gcd};
use crate::support::files::{DATA_LIMIT, MIB};
use crate::support::problem::{Problem, Result};

/// The most bytes that a picture may take once decoded. Undermaze's own pictures take one for each
/// pixel.
pub const MOST_BYTES: usize = 128 * MIB as usize;
const KEYWORD: &str = "Undermaze floor";
/// Past this many tiles a side, a picture with tiles of one or two pixels must have narrow
/// passages, or it is taken for a line drawing.
const SMALL: usize = 32;

/// The PNG text chunk that embeds a floor in its picture. It includes a checksum of the pixels, to
/// show if they are edited later.
pub fn caption(floor: &Blueprint, pixels: &[u8]) -> ITXtChunk {
    let text = format!("{} {}", crc32fast::hash(pixels), floor_json::compact(floor));
    let mut chunk = ITXtChunk::new(KEYWORD, text);
    chunk.compressed = true;
    chunk
}

fn broken(error: DecodingError) -> Problem {
    Problem::new(match error {
        DecodingError::IoError(_) => "this PNG is cut off".into(),
        error => format!("this PNG cannot be read: {error}"),
    })
}

/// Decodes a PNG into its pixel data, the bytes per pixel, and its metadata.
fn decode(bytes: &[u8], changes: Transformations) -> Result<(Vec<u8>, usize, Info<'static>)> {
    let mut decoder = Decoder::new_with_limits(Cursor::new(bytes), Limits { bytes: MOST_BYTES });
    decoder.set_transformations(changes);
    decoder.set_ignore_iccp_chunk(true);
    let mut reader = decoder.read_info().map_err(broken)?;
    let (width, height) = reader.info().size();
    let (colours, depth) = reader.output_color_type();
    let pixel = colours.samples() * if depth == BitDepth::Sixteen { 2 } else { 1 };
    if (width as usize * height as usize).saturating_mul(pixel) > MOST_BYTES {
        return Err(Problem::new(format!(
            "a picture of {width}x{height} is over the limit of {} MiB unpacked",
            MOST_BYTES as u64 / MIB
        )));
    }
    let mut pixels = vec![0; reader.output_buffer_size().unwrap_or(0)];
    reader.next_frame(&mut pixels).and_then(|_| reader.finish()).map_err(broken)?;
    Ok((pixels, pixel, reader.info().clone()))
}

pub(in crate::formats) fn read(
    bytes: &[u8],
    context: &mut ImportContext,
) -> Result<Vec<Blueprint>> {
    let mut head = bytes.windows(KEYWORD.len()).take(4096);
    if head.any(|window| window == KEYWORD.as_bytes()) && context.naming.is_none() {
        return read_ours(bytes);
    }
    let (pixels, pixel, info) = decode(bytes, Transformations::normalize_to_color8())?;
    let mut light = Grid::new(info.width as usize, info.height as usize, 0);
    for (light, pixel) in light.cells_mut().iter_mut().zip(pixels.chunks_exact(pixel)) {
        *light = lightness(pixel);
    }
    drop(pixels);
    let walls_are_dark = walls_are_dark(&light, context)?;
    let walls = light.map(|light| (light < 128) == walls_are_dark);
    drop(light);
    let [columns, rows] = samples(&walls, context)?;
    let mut tiles = context.grid(columns.len(), rows.len(), Terrain::Corridor)?;
    for (y, &row) in rows.iter().enumerate() {
        for (tile, &column) in tiles.row_mut(y).iter_mut().zip(&columns) {
            *tile = if walls.row(row)[column] { Terrain::Wall } else { Terrain::Corridor };
        }
    }
    Ok(vec![import_context::maze(tiles, "")?])
}

fn read_ours(bytes: &[u8]) -> Result<Vec<Blueprint>> {
    let (pixels, _, info) = decode(bytes, Transformations::IDENTITY)?;
    let text =
        info.utf8_text.into_iter().find(|chunk| chunk.keyword == KEYWORD).map(|mut chunk| {
            chunk.decompress_text_with_limit(DATA_LIMIT as usize).and_then(|()| chunk.get_text())
        });
    let text = text.transpose().map_err(broken)?.unwrap_or_default();
    match text.split_once(' ') {
        Some((sum, floor)) if sum.parse() == Ok(crc32fast::hash(&pixels)) => {
            floor_json::read(floor)
        }
        _ => Err(wall_naming::advise(
            "this picture has been changed since Undermaze drew it, and can only be read by its `light` and `dark` pixels",
            "light",
        )),
    }
}

/// The brightness of a pixel from 0 to 255, as it would look on a white background.
fn lightness(pixel: &[u8]) -> u8 {
    let mixed = |r: u8, g: u8, b: u8| (3 * u32::from(r) + 6 * u32::from(g) + u32::from(b)) / 10;
    let (grey, alpha) = match *pixel {
        [grey, alpha] => (grey.into(), alpha),
        [r, g, b] => (mixed(r, g, b), 255),
        [r, g, b, alpha] => (mixed(r, g, b), alpha),
        _ => (pixel[0].into(), 255),
    };
    (255 - (255 - grey) * u32::from(alpha) / 255) as u8
}

fn walls_are_dark(light: &Grid<u8>, context: &mut ImportContext) -> Result<bool> {
    if let Some(naming) = context.naming {
        let names_dark = match naming.tiles().to_lowercase().as_str() {
            "dark" | "black" => true,
            "light" | "white" => false,
            _ => return Err(naming.mistaken("in a picture, that is `dark` or `light`")),
        };
        return Ok(names_dark == matches!(naming, WallNaming::Walls(_)));
    }
    let middling = light.cells().iter().filter(|light| (80..176).contains(*light)).count();
    if 5 * middling > light.cells().len() {
        return Err(wall_naming::advise(
            "much of this picture is neither `dark` nor `light`",
            "dark",
        ));
    }
    context.remark("dark was taken for wall; `--wall light` says otherwise");
    Ok(true)
}

/// The widths of the runs of identical pixel columns, and the heights of the runs of identical
/// pixel rows.
fn stretches(walls: &Grid<bool>) -> [Vec<usize>; 2] {
    let mut differs = vec![false; walls.width() - 1];
    let mut heights = vec![0];
    for (y, row) in walls.rows().enumerate() {
        if y > 0 && row != walls.row(y - 1) {
            heights.push(0);
        }
        let last = heights.len() - 1;
        heights[last] += 1;
        for (differs, (left, right)) in differs.iter_mut().zip(row.iter().zip(&row[1..])) {
            *differs |= left != right;
        }
    }
    [differs.split(|&differs| differs).map(|alike| alike.len() + 1).collect(), heights]
}

/// Which column of pixels to sample for each column of tiles, and which row of pixels for each row
/// of tiles.
fn samples(walls: &Grid<bool>, context: &mut ImportContext) -> Result<[Vec<usize>; 2]> {
    let (all, sides) = (stretches(walls), [walls.width(), walls.height()]);
    let is_blank = |axis: usize, at: usize| match axis {
        0 => walls.rows().all(|row| !row[at]),
        _ => !walls.row(at).contains(&true),
    };
    // Without any margin: where the picture starts, and its stretches.
    let inner = [0, 1].map(|axis| {
        let first = usize::from(is_blank(axis, 0));
        let end = all[axis].len() - usize::from(is_blank(axis, sides[axis] - 1));
        (all[axis][..first].iter().sum::<usize>(), &all[axis][first..end.max(first)])
    });
    if inner.iter().all(|(_, stretches)| are_lines(stretches)) {
        context.remark("each thin line was read as a row of walls");
        return Ok(inner.map(|(start, stretches)| {
            let next = |at: &mut usize, width: &usize| Some(std::mem::replace(at, *at + width));
            stretches.iter().scan(start, next).collect()
        }));
    }
    let whole = all.iter().flatten().copied().fold(0, gcd);
    let tile = inner.iter().flat_map(|it| it.1).copied().fold(0, gcd).max(whole);
    if tile <= 2 && sides[0].max(sides[1]) > SMALL * tile && !has_narrow_ways(walls, 2 * tile) {
        return Err(Problem::new(
            "this picture is of curves, thin lines or uneven tiles. What is read is a grid of equal \
             squares, or of evenly spaced lines; if each pixel is a tile, enlarge it exactly 4 times",
        ));
    }
    if tile == whole {
        return Ok(sides.map(|side| (0..side).step_by(tile).collect()));
    }
    Ok(inner.map(|(start, it)| (start..start + it.iter().sum::<usize>()).step_by(tile).collect()))
}

/// Whether a fair share of the gaps between walls along its rows are at most so many pixels wide.
///
/// They are in a map drawn to the pixel, and are not where a passage is many pixels across.
fn has_narrow_ways(walls: &Grid<bool>, widest: usize) -> bool {
    let (mut narrow, mut all) = (0, 0);
    for row in walls.rows() {
        let mut gaps = row.split(|&is_wall| is_wall).map(<[bool]>::len);
        // The first and the last have a wall on one side only.
        gaps.next();
        gaps.next_back();
        for width in gaps.filter(|&width| width > 0) {
            narrow += usize::from(width <= widest);
            all += 1;
        }
    }
    10 * narrow > all
}

/// Whether runs of pixels are alternately thin and wide, and evenly so, as the walls and cells of a
/// line maze are.
fn are_lines(stretches: &[usize]) -> bool {
    let [thin, wide, ..] = *stretches else { return false };
    let is_in_turn = |(&width, usual): (&usize, usize)| width.abs_diff(usual) <= 1 + usual / 16;
    stretches.len() >= 7
        && stretches.len() % 2 == 1
        && wide > thin + 1 + thin / 8
        && stretches.iter().zip([thin, wide].into_iter().cycle()).all(is_in_turn)
}
