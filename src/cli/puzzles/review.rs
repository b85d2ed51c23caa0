//! The `review` command, which says what move would have saved a hero who died.

use serde_json::json;

use crate::cli::args::{Global, Listing};
use crate::cli::play::find_replay;
use crate::cli::{Output, Verdict};
use crate::store::Playback;
use crate::support::problem::Result;
use crate::teach::Hindsight;

pub fn review(name: &str, format: Listing, global: &Global, out: &mut Output) -> Result<Verdict> {
    let Hindsight { words, turning } = Hindsight::of(Playback::new(find_replay(name, global)?)?)?;
    match (format, turning) {
        (Listing::Text, _) => out.line(textwrap::fill(&words, 80)),
        (_, Some(it)) => out.json(&json!({ "advice": words, "turn": it.run.game().turn(), "survival": it.survival, "lesson": null })),
        (_, None) => out.json(&json!({ "advice": null, "turn": null, "survival": null, "lesson": words })),
    }
    Ok(Verdict::Fine)
}
