//! Where each entry stands in its file, so that a problem can name its line.

use super::asset_files::File;
use super::built_in;
use crate::support::notation::{self, Entry};
use crate::support::problem::{Problem, Result};
use crate::support::text;

/// The text of one entry, and the line on which it starts.
pub(in crate::content) struct Source<'a> {
    pub id: String,
    pub text: &'a str,
    pub line: usize,
}

pub(in crate::content) fn sources(text: &str) -> Result<Vec<Source<'_>>> {
    Ok(placed(text, notation::entries(text)?))
}

/// The same for a file that has been read already. RON is slow, and a built-in file can do without it.
pub(in crate::content) fn sources_of(file: &File) -> Vec<Source<'_>> {
    if file.is_own {
        return sources(&file.text).unwrap_or_default();
    }
    placed(
        &file.text,
        built_in::entries(&file.text).map(|(id, entry)| (id.into(), entry)).collect(),
    )
}

fn placed<'a>(text: &'a str, entries: Vec<Entry<'a>>) -> Vec<Source<'a>> {
    let (mut line, mut counted) = (1, 0);
    let source = |(id, entry): (String, &'_ str)| {
        let offset = text::offset_in(text, entry);
        line += text::line_at(&text[counted..], offset - counted) - 1;
        counted = offset;
        Source { id, text: &text[offset..offset + entry.len()], line }
    };
    entries.into_iter().map(source).collect()
}

impl Source<'_> {
    pub fn blame(&self, problem: Problem, file: &File) -> Problem {
        let line = self.line + problem.line.unwrap_or(1) - 1;
        let entry = Some(self.id.clone()).filter(|id| !id.is_empty());
        Problem { entry, ..problem }.at_line(line).in_file(&file.path)
    }
}
