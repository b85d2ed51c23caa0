//! The `review` command, which says what move would have saved a hero who died.

use serde_json::json;

use crate::cli::args::{GlobalArgs, ListFormat};
use crate::cli::play::find_replay;
use crate::cli::{Printer, Verdict};
use crate::store::Playback;
use crate::support::problem::Result;
use crate::teach::DeathReview;

pub fn review(
    name: &str,
    format: ListFormat,
    global: &GlobalArgs,
    out: &mut Printer,
) -> Result<Verdict> {
    let DeathReview { words, turning } =
        DeathReview::of(Playback::new(find_replay(name, global)?)?)?;
    match (format, turning) {
        (ListFormat::Text, _) => out.line(textwrap::fill(&words, 80)),
        (_, Some(it)) => out.json(&json!({ "advice": words, "turn": it.run.game().turn(), "survival": it.survival, "lesson": null })),
        (_, None) => out.json(&json!({ "advice": null, "turn": null, "survival": null, "lesson": words })),
    }
    Ok(Verdict::Fine)
}
