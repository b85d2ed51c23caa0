//! `.tmj` and `.json`.

use super::data::{Data, chunk};
use super::{Layer, Map, Object};
use crate::floor::Blueprint;
use crate::floor::formats::reading::Reading;
use crate::json::Json;
use crate::problem::Result;

/// Old files have no `type`.
pub fn opens(document: &Json) -> bool {
    document.has("layers") && document.has("tilewidth")
}

pub fn read(document: &Json, reading: &mut Reading) -> Result<Vec<Blueprint>> {
    let number = |key| document.get(key).number().unwrap_or(0);
    let mut map = Map {
        orientation: document.get("orientation").text().into(),
        is_infinite: number("infinite") == 1,
        tile: (number("tilewidth"), number("tileheight")),
        ..Map::default()
    };
    for tileset in document.get("tilesets").list() {
        let first = tileset.get("firstgid").number().unwrap_or(1);
        for tile in tileset.get("tiles").list() {
            let id = first.saturating_add(tile.get("id").number().unwrap_or(0));
            map.classes.insert(id, tile.get("type").text().max(tile.get("class").text()).into());
        }
    }
    add_layers(&mut map, document, "", false, reading)?;
    map.floor(reading)
}

fn add_layers(
    map: &mut Map,
    group: &Json,
    path: &str,
    is_hidden: bool,
    reading: &mut Reading,
) -> Result<()> {
    for layer in group.get("layers").list() {
        let name = format!("{path:.200}{:.80}", layer.get("name").text());
        let is_hidden = is_hidden || layer.get("visible").number() == Some(0);
        add_layers(map, layer, &format!("{name}/"), is_hidden, reading)?;
        for object in layer.get("objects").list() {
            map.objects
                .push(Object::new(|key| object.get(key).text(), |key| object.get(key).number()));
        }
        let mut chunks = Vec::new();
        for piece in layer.get("chunks").list().iter().chain([layer]) {
            let data = match piece.get("data") {
                Json::Null => continue,
                Json::Text(text) => {
                    Data::Base64 { text, compression: layer.get("compression").text() }
                }
                Json::Numbers(ids) => Data::Numbers(ids),
                _ => Data::Numbers(&[]),
            };
            chunks.push(chunk(data, |key| piece.get(key).number(), reading)?);
        }
        if !chunks.is_empty() {
            map.layers.push(Layer { name, is_hidden, chunks });
        }
    }
    Ok(())
}
