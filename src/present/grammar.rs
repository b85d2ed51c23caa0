//! Small pieces of English: capitals, articles, plurals and ranges.

use std::ops::RangeInclusive;

use crate::support::problem::Problem;

pub fn capitalised(text: &str) -> String {
    let mut chars = text.chars();
    chars.next().into_iter().flat_map(char::to_uppercase).chain(chars).collect()
}

/// A problem as a sentence for the screen. If it begins with a file's name, that keeps its case.
pub fn sentence(problem: &Problem) -> String {
    let text = if problem.file.is_some() {
        problem.to_string()
    } else {
        capitalised(&problem.to_string())
    };
    if text.ends_with('?') { text } else { text + "." }
}

pub(super) fn with_article(name: &str) -> String {
    format!("{} {name}", if name.starts_with(['a', 'e', 'i', 'o', 'u']) { "an" } else { "a" })
}

/// A range as text: "7-9", or "8" if that is its only value.
pub fn span(range: &RangeInclusive<u16>) -> String {
    let (least, most) = (range.start(), range.end());
    if least == most { least.to_string() } else { format!("{least}-{most}") }
}

/// A number with its noun in the singular or plural: "1 turn", "8 turns".
pub fn counted(count: u64, noun: &str) -> String {
    if let Some(stem) =
        noun.strip_suffix("ouse").filter(|stem| count != 1 && stem.ends_with(['m', 'l']))
    {
        return format!("{count} {stem}ice");
    }
    format!("{count} {noun}{}", if count == 1 || noun.ends_with('s') { "" } else { "s" })
}
