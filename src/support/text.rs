//! Users' text: keeping it harmless, and finding places in it.

use std::ops::Range;

/// Whether a terminal would obey this character instead of showing it.
pub fn is_command(c: char) -> bool {
    c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// The text with nothing left in it that a terminal would obey.
pub fn plain(text: &str) -> String {
    if text.contains(is_command) { text.replace(is_command, "?") } else { text.to_owned() }
}

/// The line of `text` that holds the byte at `offset`.
pub fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}

/// Where a slice of `text` begins in it.
pub fn offset_in(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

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
