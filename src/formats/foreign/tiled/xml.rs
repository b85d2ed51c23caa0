//! Turns a `.tmx` or `.tsx` into the tree that Tiled's JSON has, so that one reader serves both.

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use crate::formats::WallNaming;
use crate::formats::json_tree::{JsonTree, MOST_VALUES};
use crate::support::problem::{Problem, Result};
use crate::support::text::line_at;

const DEEPEST: usize = 64;

/// An XML element whose end tag has not been read yet.
#[derive(Default)]
struct OpenElement {
    tag: String,
    fields: Vec<(String, JsonTree)>,
    text: String,
    /// The tile ids so far, in the oldest encoding, which has an element for each tile.
    ids: Vec<i32>,
}

pub fn recognises(text: &str, _: Option<&WallNaming>) -> bool {
    let tag = text.trim_start().strip_prefix('<').unwrap_or_default();
    let starts = ["?xml", "map", "tileset", "!DOCTYPE", "!--", "svg", "html"];
    starts.iter().any(|start| tag.starts_with(start))
}

/// The tree of a document whose outermost element must be `root`. Attributes become text.
pub(super) fn parse(text: &str, root: &str) -> Result<JsonTree> {
    let mut reader = Reader::from_str(text);
    reader.config_mut().expand_empty_elements = true;
    tree(&mut reader, root)
        .map_err(|problem| problem.at_line(line_at(text, reader.buffer_position() as usize)))
}

fn tree(reader: &mut Reader<&[u8]>, root: &str) -> Result<JsonTree> {
    let (mut open, mut values) = (Vec::<OpenElement>::new(), 0);
    loop {
        let broken = |error| Problem::new(format!("this XML is cut off or damaged: {error}"));
        match reader.read_event().map_err(broken)? {
            Event::Start(start) => {
                let element = OpenElement::new(&start)?;
                if open.is_empty() && element.tag != root {
                    let message =
                        format!("this XML is a `{:.20}`, not a Tiled {root}", element.tag);
                    return Err(Problem::new(message));
                }
                if !open.last().is_some_and(OpenElement::holds_tiles) || element.tag != "tile" {
                    values += 1 + element.fields.len();
                }
                if open.len() == DEEPEST || values > MOST_VALUES {
                    return Err(Problem::new("this map is over the limit of parts, or of nesting"));
                }
                open.push(element);
            }
            Event::Text(text) => {
                if let Some(element) = open.last_mut().filter(|it| it.holds_tiles()) {
                    element.text += text.trim();
                }
            }
            Event::End(_) => {
                let element = open.pop().unwrap_or_default();
                match open.last_mut() {
                    Some(parent) => parent.adopt(element),
                    None => return Ok(JsonTree::Object(element.fields)),
                }
            }
            Event::Eof => return Err(Problem::new("this XML is cut off")),
            _ => {}
        }
    }
}

impl OpenElement {
    fn new(start: &BytesStart) -> Result<Self> {
        let mut element = Self { tag: start.name().0.into(), ..Self::default() };
        for attribute in start.attributes().with_checks(false).take(DEEPEST) {
            let attribute = attribute.map_err(Problem::new)?;
            let value =
                attribute.normalized_value(XmlVersion::Implicit1_0).map_err(Problem::new)?;
            element.fields.push((attribute.key.0.into(), JsonTree::Text(value.into())));
        }
        Ok(element)
    }

    fn holds_tiles(&self) -> bool {
        matches!(self.tag.as_str(), "data" | "chunk")
    }

    /// Adds a finished child element under the key that Tiled's JSON format would give it.
    fn adopt(&mut self, mut child: Self) {
        if !child.ids.is_empty() {
            child.fields.push(("data".into(), JsonTree::Numbers(child.ids)));
        } else if !child.text.is_empty() {
            child.fields.push(("data".into(), JsonTree::Text(child.text)));
        }
        let list = match (self.tag.as_str(), child.tag.as_str()) {
            ("data" | "chunk", "tile") => {
                return self.ids.push(super::whole(&JsonTree::Object(child.fields), "gid"));
            }
            ("layer", "data") | (_, "properties") if self.fields.len() < 2 * DEEPEST => {
                return self.fields.extend(child.fields);
            }
            ("tile", "objectgroup") | ("object", "ellipse" | "polygon" | "polyline") => {
                return self.fields.push((child.tag, JsonTree::Object(child.fields)));
            }
            (_, "layer" | "objectgroup" | "group") => "layers".into(),
            (_, "property") => "properties".into(),
            (_, "tileset" | "tile" | "object" | "chunk") => child.tag + "s",
            _ => return,
        };
        let child = JsonTree::Object(child.fields);
        match self.fields.iter_mut().find(|(key, _)| *key == list) {
            Some((_, JsonTree::List(children))) => children.push(child),
            Some(_) => {}
            None => self.fields.push((list, JsonTree::List(vec![child]))),
        }
    }
}
