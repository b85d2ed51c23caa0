//! Progress displays for long commands. They are drawn on standard error, only when that is a
//! terminal, and are erased when dropped.

use indicatif::{ProgressBar, ProgressStyle};

fn style(template: &str) -> ProgressStyle {
    ProgressStyle::with_template(template).expect("the template is valid")
}

/// A bar for work of a known `length`, with the count so far and the time left.
pub(super) fn bar(length: u64, is_ascii: bool) -> ProgressBar {
    let glyphs = if is_ascii { "=-" } else { "━─" };
    let style = style("{bar:40} {pos}/{len}, {eta} left").progress_chars(glyphs);
    ProgressBar::new(length).with_style(style)
}

/// A line of text for work whose length is not known beforehand.
pub(super) fn status_line() -> ProgressBar {
    ProgressBar::no_length().with_style(style("{wide_msg}"))
}
