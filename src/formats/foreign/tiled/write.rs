//! Writing a floor as a Tiled `.tmx` map, with its tile pictures embedded so that it needs no other
//! file.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use quick_xml::escape::escape;
use strum::VariantArray;

use crate::floor::{Blueprint, Terrain};

/// The side of an exported tile, in pixels.
pub const TILE: usize = 16;

/// The floor as a `.tmx` document. `pictures` has a PNG for each terrain, in the order of the enum.
pub fn write(floor: &Blueprint, pictures: &[Vec<u8>]) -> String {
    let (width, height, things) = (floor.tiles.width(), floor.tiles.height(), &floor.things);
    let size = format!(r#"width="{width}" height="{height}""#);
    let tile = format!(r#"tilewidth="{TILE}" tileheight="{TILE}""#);
    let square = format!(r#"width="{TILE}" height="{TILE}""#);
    let mut xml = format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="orthogonal" renderorder="right-down" {size} {tile} infinite="0" nextlayerid="3" nextobjectid="{}">
 <tileset firstgid="1" name="Undermaze" {tile} tilecount="{}" columns="0">
"#,
        things.len() + 1,
        pictures.len() - 1
    );
    let drawn = Terrain::VARIANTS.iter().zip(pictures).filter(|it| *it.0 != Terrain::Void);
    let mut ids = vec!["0,".to_owned(); pictures.len()];
    for (id, (&terrain, picture)) in drawn.enumerate() {
        ids[terrain as usize] = format!("{},", id + 1);
        let (class, picture) = (terrain.key(), STANDARD.encode(picture));
        xml += &format!(
            r#"  <tile id="{id}" type="{class}"><image format="png" {square}><data encoding="base64">{picture}</data></image></tile>"#
        );
        xml.push('\n');
    }
    xml += &format!(
        " </tileset>\n <layer id=\"1\" name=\"Terrain\" {size}>\n  <data encoding=\"csv\">"
    );
    for row in floor.tiles.rows() {
        xml.push('\n');
        xml.extend(row.iter().map(|&terrain| ids[terrain as usize].as_str()));
    }
    xml.pop();
    xml += "\n</data>\n </layer>\n <objectgroup id=\"2\" name=\"Things\">\n";
    for (thing, id) in things.iter().zip(1..) {
        let (class, legend) = (thing.kind.name(), thing.to_string());
        let (x, y) = (thing.pos.x as usize * TILE, thing.pos.y as usize * TILE);
        let name = escape(legend[class.len()..].trim_start());
        xml += &format!(
            r#"  <object id="{id}" name="{name}" type="{class}" x="{x}" y="{y}" {square}/>"#
        );
        xml.push('\n');
    }
    xml + " </objectgroup>\n</map>\n"
}
