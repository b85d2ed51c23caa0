//! The page of a run's past messages, which opens at the latest.

use super::TextPage;
use crate::ui::widgets::message_lines;

pub fn page() -> TextPage {
    let page = TextPage::new("Past messages", |canvas, context, columns| {
        let lines = context.run.iter().flat_map(|run| {
            message_lines(canvas, run.log(), &context.config.keys, columns, usize::MAX, false)
        });
        lines.map(|(line, _)| line).collect()
    });
    page.scrolled_to_end()
}
