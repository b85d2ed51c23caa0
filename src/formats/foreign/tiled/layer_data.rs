//! Decoding the tile ids of a Tiled layer, from a list, CSV or base64, compressed or not.

use std::io::Read;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use flate2::read::{GzDecoder, ZlibDecoder};

use crate::formats::import_context::{ImportContext, TILE_ID};
use crate::formats::json_tree::JsonTree;
use crate::grid::{Grid, Pos};
use crate::support::problem::{Problem, Result};

/// The top left position and the tile ids of `piece`, which is `layer` itself or one of its chunks.
pub(super) fn chunk(
    piece: &JsonTree,
    layer: &JsonTree,
    context: &mut ImportContext,
) -> Result<(Pos, Grid<i32>)> {
    let [x, y, width, height] = ["x", "y", "width", "height"].map(|key| super::whole(piece, key));
    let mut ids = context.grid(width, height, 0)?;
    let (wanted, mut count) = (ids.cells().len(), 0);
    let mut take = |id: i32| {
        if let Some(cell) = ids.cells_mut().get_mut(count) {
            *cell = id & TILE_ID;
        }
        count += 1;
    };
    match piece.get("data") {
        JsonTree::Numbers(numbers) => numbers.iter().copied().for_each(take),
        JsonTree::Text(text) if layer.get("encoding").text() == "csv" => {
            for cell in text.split(',').map(str::trim).filter(|cell| !cell.is_empty()) {
                let id = cell.parse::<u32>();
                take(id.map_err(|_| Problem::new(format!("`{cell:.20}` is no tile's id")))? as i32);
            }
        }
        other => {
            let (text, compression) = (other.text(), layer.get("compression").text());
            let bytes = unpacked(text, compression, 4 * (wanted as u64 + 1))?;
            bytes.as_chunks().0.iter().for_each(|&id| take(i32::from_le_bytes(id)));
        }
    }
    if count != wanted {
        let fault = if count < wanted { "too few" } else { "too many" };
        return Err(Problem::new(format!("a layer of {width}x{height} has {fault} tiles")));
    }
    let near = |at: i32| at.clamp(-1 << 28, 1 << 28);
    Ok((Pos::new(near(x), near(y)), ids))
}

fn unpacked(text: &str, compression: &str, limit: u64) -> Result<Vec<u8>> {
    let damaged =
        |error: &dyn std::fmt::Display| Problem::new(format!("a layer is damaged: {error}"));
    let letters: Vec<u8> = text.bytes().filter(|byte| !byte.is_ascii_whitespace()).collect();
    let packed = STANDARD.decode(letters).map_err(|error| damaged(&error))?;
    let source: Box<dyn Read> = match compression {
        "" => return Ok(packed),
        "zlib" => Box::new(ZlibDecoder::new(&packed[..])),
        "gzip" => Box::new(GzDecoder::new(&packed[..])),
        other => {
            return Err(Problem::new(format!(
                "its layers are packed with {other:.20}; in Tiled's map properties, \
                 set Tile Layer Format to CSV or zlib, and save it again"
            )));
        }
    };
    let mut bytes = Vec::new();
    source.take(limit).read_to_end(&mut bytes).map_err(|error| damaged(&error))?;
    Ok(bytes)
}
