//! Finding the text and line number of each entry in an asset file, so that an error can name its
//! line.

use super::asset_files::{self, AssetFile};
use super::built_in;
use crate::support::notation::{self, Entry};
use crate::support::problem::{Problem, Result};
use crate::support::text;

/// The id and unparsed RON of one entry, and the line of its file on which it starts.
pub(in crate::content) struct EntryText<'a> {
    pub id: String,
    pub text: &'a str,
    pub line: usize,
}

pub(in crate::content) fn sources(text: &str) -> Result<Vec<EntryText<'_>>> {
    Ok(placed(text, notation::entries(text)?))
}

/// The entries of a file that is known to parse. Those of a built-in file were found at build time.
pub(in crate::content) fn entries_of(file: &AssetFile) -> Vec<EntryText<'_>> {
    if file.is_own {
        return sources(&file.text).unwrap_or_default();
    }
    let entries = built_in::entries(&file.name).map(|(id, entry)| (id.into(), entry));
    placed(asset_files::built_in_text(&file.name), entries.collect())
}

fn placed<'a>(text: &'a str, entries: Vec<Entry<'a>>) -> Vec<EntryText<'a>> {
    let (mut line, mut counted) = (1, 0);
    let source = |(id, entry): (String, &'_ str)| {
        let offset = text::offset_in(text, entry);
        line += text::line_at(&text[counted..], offset - counted) - 1;
        counted = offset;
        EntryText { id, text: &text[offset..offset + entry.len()], line }
    };
    entries.into_iter().map(source).collect()
}

impl EntryText<'_> {
    /// Adds this entry's id and file to a problem, and converts its line from one within the entry
    /// to one within the file.
    pub fn blame(&self, problem: Problem, file: &AssetFile) -> Problem {
        let line = self.line + problem.line.unwrap_or(1) - 1;
        let entry = if self.id.is_empty() { None } else { Some(self.id.clone()) };
        Problem { entry, ..problem }.at_line(line).in_file(&file.path)
    }
}
