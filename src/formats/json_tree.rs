//! A JSON tree for other programs' maps. It packs lists of numbers, which `serde_json::Value` would
//! hold in eight times the memory.

use std::cell::Cell;
use std::fmt;

use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess, Visitor};

use crate::support::notation::first_code;
use crate::support::problem::{Problem, Result};
use crate::support::text::{line_at, offset_in};

/// The most values that a file may have, not counting the members of lists of whole numbers or of
/// single characters.
pub const MOST_VALUES: usize = 2_000_000;

/// A parsed JSON value, in which a row of a map is stored compactly as numbers or text.
#[derive(Debug)]
pub enum JsonTree {
    Null,
    /// `true` and `false` are 1 and 0. Only the low 32 bits are kept, which is all that maps use.
    Whole(i32),
    Fraction(f64),
    /// A string, or a list of single characters.
    Text(String),
    Numbers(Vec<i32>),
    List(Vec<JsonTree>),
    Object(Vec<(String, JsonTree)>),
}

impl JsonTree {
    /// Parses JSON. Several values one after another are read as a list.
    pub fn parse(text: &str) -> Result<Self> {
        let (left, mut values) = (Cell::new(MOST_VALUES), Vec::new());
        let stream = serde_json::Deserializer::from_str(text);
        for value in stream.into_iter::<&serde_json::value::RawValue>() {
            let mut source = serde_json::Deserializer::from_str(value.map_err(unreadable)?.get());
            values.push(ValueBudget(&left).deserialize(&mut source).map_err(unreadable)?);
        }
        Ok(if values.len() == 1 { values.remove(0) } else { Self::List(values) })
    }

    pub fn fields(&self) -> &[(String, Self)] {
        if let Self::Object(fields) = self { fields } else { &[] }
    }

    /// The value of an object's field, or `Null` if there is no such field.
    pub fn get(&self, key: &str) -> &Self {
        self.fields().iter().find(|(name, _)| name == key).map_or(&Self::Null, |(_, value)| value)
    }

    pub fn has(&self, key: &str) -> bool {
        !matches!(self.get(key), Self::Null)
    }

    pub fn list(&self) -> &[Self] {
        if let Self::List(values) = self { values } else { &[] }
    }

    pub fn text(&self) -> &str {
        if let Self::Text(text) = self { text } else { "" }
    }

    /// A number, or text that spells one, in thousandths, for code that must do without floats.
    pub fn thousandths(&self) -> Option<i64> {
        let number = match self {
            Self::Whole(number) => f64::from(*number),
            Self::Fraction(number) => *number,
            other => other.text().parse().ok()?,
        };
        Some((1000.0 * number).round() as i64)
    }

    pub fn number(&self) -> Option<i32> {
        match *self {
            Self::Whole(number) => Some(number),
            Self::Fraction(number) => Some(number as i32),
            _ => None,
        }
    }
}

/// Fails, naming the cause, if a text is JSON with comments or in a Markdown code fence. Any other
/// text passes.
pub fn check_is_bare(text: &str) -> Result<()> {
    const FENCE: &str = "```";
    // Looking for it is far quicker than going through the lines of a large file.
    if text.contains(FENCE) {
        let mut fences = text.lines().zip(1..).filter(|it| it.0.trim_start().starts_with(FENCE));
        if let Some((fence, number)) = fences.next()
            && is_opening(&text[offset_in(text, fence) + fence.len()..])
        {
            let message = "this JSON is in a Markdown code fence; \
                           remove the two lines of backticks, and all that is outside them";
            return Err(Problem::new(message).at_line(number));
        }
    }
    if is_opening(text)
        && let Some(offset) = first_comment(text)
    {
        let message = "this JSON has a comment, which JSON does not allow; remove the comments";
        return Err(Problem::new(message).at_line(line_at(text, offset)));
    }
    Ok(())
}

/// Whether a text begins as an object or a list of rows does, comments apart.
fn is_opening(text: &str) -> bool {
    let inside = first_code(text).strip_prefix(['[', '{']);
    inside.is_some_and(|inside| first_code(inside).starts_with(['[', '{', '"']))
}

fn first_comment(text: &str) -> Option<usize> {
    let (mut bytes, mut quote) = (text.bytes().enumerate(), None);
    while let Some((offset, byte)) = bytes.next() {
        match (quote, byte) {
            (Some(_), b'\\') => {
                bytes.next();
            }
            (Some(open), _) if byte == open => quote = None,
            // Python's lists begin alike, and have strings in single quotes.
            (None, b'"' | b'\'') => quote = Some(byte),
            (None, b'/') if text[offset + 1..].starts_with(['/', '*']) => return Some(offset),
            _ => {}
        }
    }
    None
}

fn unreadable(error: serde_json::Error) -> Problem {
    let cause = if error.is_eof() {
        "this JSON is cut off".into()
    } else {
        format!("this JSON cannot be read: {error}")
    };
    Problem::new(cause).at_line(error.line().max(1))
}

/// A serde visitor that builds a [`JsonTree`], and fails once it has kept [`MOST_VALUES`] values.
#[derive(Clone, Copy)]
struct ValueBudget<'a>(&'a Cell<usize>);

impl ValueBudget<'_> {
    fn spend<E: de::Error>(self, count: usize) -> Result<(), E> {
        let too_many = || E::custom(format!("it has over the limit of {MOST_VALUES} values"));
        self.0.set(self.0.get().checked_sub(count).ok_or_else(too_many)?);
        Ok(())
    }
}

impl<'de> DeserializeSeed<'de> for ValueBudget<'_> {
    type Value = JsonTree;

    fn deserialize<D: de::Deserializer<'de>>(self, source: D) -> Result<JsonTree, D::Error> {
        self.spend(1)?;
        source.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for ValueBudget<'_> {
    type Value = JsonTree;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("JSON")
    }

    fn visit_unit<E>(self) -> Result<JsonTree, E> {
        Ok(JsonTree::Null)
    }

    fn visit_bool<E>(self, value: bool) -> Result<JsonTree, E> {
        Ok(JsonTree::Whole(value.into()))
    }

    fn visit_i64<E>(self, value: i64) -> Result<JsonTree, E> {
        Ok(JsonTree::Whole(value as i32))
    }

    fn visit_u64<E>(self, value: u64) -> Result<JsonTree, E> {
        Ok(JsonTree::Whole(value as i32))
    }

    fn visit_f64<E>(self, value: f64) -> Result<JsonTree, E> {
        let whole = value as i32;
        Ok(if f64::from(whole) == value {
            JsonTree::Whole(whole)
        } else {
            JsonTree::Fraction(value)
        })
    }

    fn visit_str<E>(self, value: &str) -> Result<JsonTree, E> {
        Ok(JsonTree::Text(value.into()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut source: A) -> Result<JsonTree, A::Error> {
        let (mut numbers, mut letters, mut values) = (Vec::new(), String::new(), Vec::new());
        while let Some(value) = source.next_element_seed(self)? {
            match value {
                JsonTree::Whole(number) if letters.is_empty() && values.is_empty() => {
                    numbers.push(number)
                }
                JsonTree::Text(text)
                    if numbers.is_empty() && values.is_empty() && text.chars().count() == 1 =>
                {
                    letters += &text
                }
                value => {
                    values.push(value);
                    continue;
                }
            }
            self.0.set(self.0.get() + 1);
        }
        if values.is_empty() && !numbers.is_empty() {
            return Ok(JsonTree::Numbers(numbers));
        }
        if values.is_empty() && !letters.is_empty() {
            return Ok(JsonTree::Text(letters));
        }
        self.spend(numbers.len() + letters.len())?;
        let letters = letters.chars().map(|letter| JsonTree::Text(letter.into()));
        Ok(JsonTree::List(
            numbers.into_iter().map(JsonTree::Whole).chain(letters).chain(values).collect(),
        ))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut source: A) -> Result<JsonTree, A::Error> {
        let mut fields = Vec::new();
        while let Some(key) = source.next_key()? {
            fields.push((key, source.next_value_seed(self)?));
        }
        Ok(JsonTree::Object(fields))
    }
}
