//! `.tmx`.

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::data::{Data, chunk};
use super::{Layer, Map, Object};
use crate::floor::Blueprint;
use crate::floor::formats::Naming;
use crate::floor::formats::reading::{MOST_FLOORS, Reading};
use crate::problem::{Problem, Result};
use crate::text::line_at;

const DEEPEST: usize = 64;
const MOST_ATTRIBUTES: usize = 64;

/// An element that has begun and not ended.
#[derive(Default)]
struct Element {
    tag: String,
    attributes: Vec<(String, String)>,
    text: String,
    /// The oldest encoding has an element for each tile.
    ids: Vec<i32>,
}

impl Element {
    fn new(start: &BytesStart) -> Result<Self> {
        let mut element = Self { tag: start.name().0.into(), ..Self::default() };
        for attribute in start.attributes().with_checks(false).take(MOST_ATTRIBUTES) {
            let attribute = attribute.map_err(Problem::new)?;
            let value =
                attribute.normalized_value(XmlVersion::Implicit1_0).map_err(Problem::new)?;
            element.attributes.push((attribute.key.0.into(), value.into()));
        }
        Ok(element)
    }

    fn get(&self, key: &str) -> &str {
        self.attributes.iter().find(|it| it.0 == key).map_or("", |it| &it.1)
    }

    fn number(&self, key: &str) -> Option<i32> {
        self.get(key).split('.').next()?.parse::<i64>().ok().map(|number| number as i32)
    }
}

pub fn opens(text: &str, _: Option<&Naming>) -> bool {
    let tag = text.trim_start().strip_prefix('<').unwrap_or_default();
    ["?xml", "map", "!DOCTYPE", "!--", "svg", "html"].iter().any(|start| tag.starts_with(start))
}

pub fn read(text: &str, reading: &mut Reading) -> Result<Vec<Blueprint>> {
    let mut reader = Reader::from_str(text);
    reader.config_mut().expand_empty_elements = true;
    let map = parse(&mut reader, reading)
        .map_err(|problem| problem.at_line(line_at(text, reader.buffer_position() as usize)))?;
    map.floor(reading)
}

fn parse(reader: &mut Reader<&[u8]>, reading: &mut Reading) -> Result<Map> {
    let (mut map, mut open) = (Map::default(), Vec::<Element>::new());
    loop {
        let broken = |error| Problem::new(format!("this XML is cut off or damaged: {error}"));
        match reader.read_event().map_err(broken)? {
            Event::Start(start) => {
                let element = Element::new(&start)?;
                if open.is_empty() && element.tag != "map" {
                    let tag = &element.tag;
                    return Err(Problem::new(format!(
                        "this XML is a `{tag:.20}`, not a Tiled map"
                    )));
                }
                let parts = map.layers.len() + map.objects.len() + map.classes.len();
                if open.len() == DEEPEST || parts > MOST_FLOORS {
                    return Err(Problem::new("this map is over the limit of parts, or of nesting"));
                }
                open.push(element);
                begin(&mut map, &open);
            }
            Event::Text(text) => {
                if let Some(element) =
                    open.last_mut().filter(|it| ["data", "chunk"].contains(&&*it.tag))
                {
                    element.text += text.trim();
                }
            }
            Event::End(_) => {
                let element = open.pop().unwrap_or_default();
                if open.is_empty() {
                    return Ok(map);
                }
                end(&mut map, element, &mut open, reading)?;
            }
            Event::Eof => return Err(Problem::new("this XML is cut off")),
            _ => {}
        }
    }
}

fn begin(map: &mut Map, open: &[Element]) {
    let element = &open[open.len() - 1];
    let number = |key| element.number(key).unwrap_or(0);
    let class = element.get("type").max(element.get("class"));
    // A tile's own shapes are objects too, but are nowhere on the map.
    let tileset = open.iter().find(|it| it.tag == "tileset");
    match (element.tag.as_str(), tileset) {
        ("map", _) => {
            map.orientation = element.get("orientation").into();
            (map.is_infinite, map.tile) =
                (number("infinite") == 1, (number("tilewidth"), number("tileheight")));
        }
        ("tile", Some(tileset)) => {
            let id = tileset.number("firstgid").unwrap_or(1).saturating_add(number("id"));
            map.classes.insert(id, class.into());
        }
        ("layer", None) => {
            let names: Vec<_> =
                open[1..].iter().map(|it| format!("{:.80}", it.get("name"))).collect();
            let is_hidden = open.iter().any(|it| it.get("visible") == "0");
            map.layers.push(Layer { name: names.join("/"), is_hidden, chunks: Vec::new() });
        }
        ("object", None) => {
            map.objects.push(Object::new(|key| element.get(key), |key| element.number(key)))
        }
        _ => {}
    }
}

fn end(map: &mut Map, element: Element, open: &mut [Element], reading: &mut Reading) -> Result<()> {
    let last = open.len() - 1;
    let (sized, format) = match (element.tag.as_str(), open[last].tag.as_str()) {
        ("tile", "data" | "chunk") => {
            open[last].ids.push(element.number("gid").unwrap_or(0));
            return Ok(());
        }
        ("data", "layer") if !map.is_infinite => (&open[last], &element),
        ("chunk", "data") => (&element, &open[last]),
        _ => return Ok(()),
    };
    let data = match format.get("encoding") {
        "csv" => Data::Csv(&element.text),
        "base64" => Data::Base64 { text: &element.text, compression: format.get("compression") },
        _ => Data::Numbers(&element.ids),
    };
    let chunk = chunk(data, |key| sized.number(key), reading)?;
    if let Some(layer) = map.layers.last_mut() {
        layer.chunks.push(chunk);
    }
    Ok(())
}
