//! String helpers: making outside text safe to print in a terminal, and locating and replacing
//! slices of a text.

use std::ops::Range;

/// Whether a character is a control or text-direction code, which a terminal would obey instead of
/// showing.
pub fn is_control(c: char) -> bool {
    c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Makes text safe to print in a terminal, by replacing each control character with `?`.
pub fn plain(text: &str) -> String {
    if text.contains(is_control) { text.replace(is_control, "?") } else { text.to_owned() }
}

/// The line of `text` that holds the byte at `offset`.
pub fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}

/// The byte offset at which `part`, a slice of `text`, begins.
pub fn offset_in(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

/// The range of bytes that `part`, a slice of `text`, takes up in it.
pub fn span_in(text: &str, part: &str) -> Range<usize> {
    let start = offset_in(text, part);
    start..start + part.len()
}

/// The text with some spans replaced. They must not overlap.
pub fn patched(text: &str, mut patches: Vec<(Range<usize>, String)>) -> String {
    patches.sort_by_key(|(span, _)| span.start);
    let (mut result, mut copied) = (String::with_capacity(text.len()), 0);
    for (span, new) in patches {
        result += &text[copied..span.start];
        result += &new;
        copied = span.end;
    }
    result + &text[copied..]
}

/// The lines of a text that are not blank, each with its line number.
pub fn filled_lines(text: &str) -> impl Iterator<Item = (&str, usize)> + Clone {
    text.lines().zip(1..).filter(|(line, _)| !line.trim().is_empty())
}
