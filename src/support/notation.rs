//! Reading and writing RON, the text format of the config, assets and saves, and editing one value
//! of a file in place.

use std::fmt;

use erased_serde::Serialize;
use ron::extensions::Extensions;
use ron::value::RawValue;
use serde::de::{self, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};

use crate::support::problem::{Problem, Result};
use crate::support::text::{line_at, offset_in, patched, span_in};

const NESTING_LIMIT: usize = 64;

fn dialect() -> ron::Options {
    ron::Options::default()
        .with_default_extension(Extensions::IMPLICIT_SOME | Extensions::UNWRAP_VARIANT_NEWTYPES)
        .with_recursion_limit(NESTING_LIMIT)
}

/// Parses RON. An error has its line, and suggests the nearest name for a misspelt one.
pub fn from_ron<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T> {
    dialect().from_str(text).map_err(explained)
}

fn explained(error: ron::error::SpannedError) -> Problem {
    let problem = match error.code {
        ron::Error::NoSuchStructField { expected, found, .. } => {
            Problem::unknown("field", &found, expected.iter().copied())
        }
        ron::Error::NoSuchEnumVariant { expected, found, .. } => {
            Problem::unknown("word", &found, expected.iter().copied())
        }
        ron::Error::IntegerOutOfBounds => Problem::new("this number is out of range"),
        ron::Error::ExceededRecursionLimit => Problem::new("brackets are nested too deeply"),
        other => Problem::new(other),
    };
    problem.at_line(error.span.end.line)
}

/// Serialises a value as one line of RON.
///
/// The value's type is erased so that RON's writer is compiled once, and not for every type.
pub fn to_ron(value: &dyn Serialize) -> String {
    dialect().to_string(value).expect("plain data always serialises")
}

/// Serialises a value as RON, with a line for each value that is nested at most `depth` deep.
pub fn to_pretty_ron(value: &dyn Serialize, depth: usize) -> String {
    let style = ron::ser::PrettyConfig::new().new_line("\n").depth_limit(depth);
    dialect().to_string_pretty(value, style).expect("plain data always serialises") + "\n"
}

/// Skips any white space, comments and `#![...]` attributes at the start of a text.
pub fn first_code(mut text: &str) -> &str {
    loop {
        text = text.trim_start();
        let marks = [("//", "\n"), ("/*", "*/"), ("#![", "]")];
        let Some((_, end)) = marks.iter().find(|(start, _)| text.starts_with(start)) else {
            return text;
        };
        text = text.split_once(end).map_or(&text[text.len()..], |(_, rest)| rest);
    }
}

/// Splits RON such as `Maze(width: 9)` into its leading name, which may be empty, and the code
/// after that.
pub fn opening(text: &str) -> (&str, &str) {
    let code = first_code(text);
    let (name, rest) =
        code.split_at(code.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(code.len()));
    (name, first_code(rest))
}

/// Turns a name as a person typed it into a snake-case key: `Dead ends` becomes `dead_ends`.
pub fn as_key(name: &str) -> String {
    name.trim().trim_matches(['"', '\'']).to_lowercase().replace([' ', '-'], "_")
}

/// A field's or a variant's name as it was written, for readers that ignore letter case.
struct Name(String);

impl<'de> Deserialize<'de> for Name {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Any;
        impl Visitor<'_> for Any {
            type Value = Name;
            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str("a name")
            }
            fn visit_str<E: de::Error>(self, name: &str) -> Result<Name, E> {
                Ok(Name(name.into()))
            }
        }
        deserializer.deserialize_identifier(Any)
    }
}

/// A key of a RON map or struct, with the unparsed text of its value as a slice of the file.
pub type Entry<'a> = (String, &'a str);

/// A RON map as a list in the file's order. Unlike a `HashMap` it keeps a repeated key, so that can
/// be reported.
pub struct Entries<T>(pub Vec<(String, T)>);

/// The fields of a RON struct in the file's order, with their values unparsed.
struct Fields<'a>(Vec<(Name, &'a RawValue)>);

/// A serde visitor that collects a map's entries into a list.
struct InOrder<K, V>(Vec<(K, V)>);

impl<'de, K: Deserialize<'de>, V: Deserialize<'de>> Visitor<'de> for InOrder<K, V> {
    type Value = Vec<(K, V)>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("names with values")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self::Value, A::Error> {
        while let Some(entry) = map.next_entry()? {
            self.0.push(entry);
        }
        Ok(self.0)
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Entries<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(InOrder(Vec::new())).map(Self)
    }
}

impl<'de> Deserialize<'de> for Fields<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_struct("", &[], InOrder(Vec::new())).map(Self)
    }
}

/// Splits a RON map with quoted keys into its entries, leaving the values unparsed.
pub fn entries(text: &str) -> Result<Vec<Entry<'_>>> {
    let map: Entries<&RawValue> = from_ron(text)?;
    Ok(map.0.into_iter().map(|(key, value)| (key, value.trim().get_ron())).collect())
}

/// Splits a RON struct of any name into its fields, leaving the values unparsed.
pub fn fields(text: &str) -> Result<Vec<Entry<'_>>> {
    let (_, body) = opening(text);
    let fields: Fields = from_ron(body).map_err(|problem| placed(problem, text, body))?;
    Ok(fields.0.into_iter().map(|(name, value)| (name.0, value.trim().get_ron())).collect())
}

/// Converts a problem's line number from one within `part`, a slice of `text`, to one within all of
/// `text`.
pub fn placed(problem: Problem, text: &str, part: &str) -> Problem {
    let line = line_at(text, offset_in(text, part)) + problem.line.unwrap_or(1) - 1;
    problem.at_line(line)
}

/// A struct's text with one field set, and its comments and layout left as they were.
pub fn with_field(text: &str, field: &str, value: &str) -> Result<String> {
    let fields = fields(text)?;
    let patch = match fields.iter().find(|(name, _)| name.eq_ignore_ascii_case(field)) {
        Some((_, old)) => (span_in(text, old), value.to_owned()),
        None => {
            let inside = offset_in(text, opening(text).1) + 1;
            let is_on_one_line = !text[inside..].trim_end().contains('\n');
            let new = if is_on_one_line {
                format!("{field}: {value}, ")
            } else {
                format!("\n    {field}: {value},")
            };
            (inside..inside, new)
        }
    };
    Ok(patched(text, vec![patch]))
}
