//! `runs`.

use serde_json::json;

use super::args::{GlobalArgs, ListFormat};
use super::{Printer, Verdict};
use crate::store::{RankStatus, Record, Saves};
use crate::support::problem::Result;
use crate::support::text;

const BEST_OF_EACH: usize = 3;

pub fn runs(
    name: Option<&str>,
    format: ListFormat,
    global: &GlobalArgs,
    out: &mut Printer,
) -> Result<Verdict> {
    let saves = global.saves()?.with_assets(global.assets.clone());
    let wanted = name.map(|name| saves.find(name)).transpose()?;
    match (format, wanted) {
        (ListFormat::Text, Some(id)) => out.line(saves.report(&id)?.trim_end()),
        (ListFormat::Text, None) => list(&saves.list(), out),
        (ListFormat::Json, wanted) => {
            let records = saves
                .list()
                .into_iter()
                .filter(|record| wanted.as_ref().is_none_or(|id| *id == record.id));
            out.json(&records.map(|record| to_json(&record, &saves)).collect::<Vec<_>>());
        }
    }
    Ok(Verdict::Fine)
}

fn to_json(Record { id, summary, problem }: &Record, saves: &Saves) -> serde_json::Value {
    // Of a run that is past reading, nothing is known but its name.
    let known = (summary.floor > 0).then_some(summary);
    json!({
        "id": id.to_string(),
        "dungeon": summary.dungeon,
        "seed": known.map(|it| it.seed.to_string()),
        "floor": known.map(|it| it.floor),
        "turn": known.map(|it| it.turn),
        "seed_word": summary.word,
        "unranked": summary.standing.mark().map(|(_, why)| why),
        "state": summary.fate,
        "score": summary.score,
        "cause": summary.cause,
        "ranked": summary.standing == RankStatus::Ranked && known.is_some(),
        "practice": summary.standing.is_practice(),
        "repeat": !matches!(summary.standing, RankStatus::Ranked | RankStatus::Program) && !summary.standing.is_practice(),
        "played": summary.played.date(),
        "replay": saves.journal_of(id).to_string_lossy(),
        "problem": problem.as_ref().map(|problem| problem.to_string()),
    })
}

fn list(records: &[Record], out: &mut Printer) {
    if records.is_empty() {
        return out.line("No runs yet. `undermaze play cellar` starts one.");
    }
    let seeds = records
        .iter()
        .map(|record| record.summary.seed_name().chars().count())
        .max()
        .unwrap_or(0)
        .max(4);
    let row = |record: &Record| format!("{:<seeds$}  {}", record.summary.seed_name(), record.row());
    out.line(format!("{:<seeds$}  {}", "Seed", Record::HEADINGS));
    records.iter().for_each(|record| out.line(row(record)));
    let mut dungeons: Vec<&str> =
        records.iter().map(|record| record.summary.dungeon.as_str()).collect();
    dungeons.sort_unstable();
    dungeons.dedup();
    for dungeon in dungeons {
        let best = Record::best(records, dungeon);
        if !best.is_empty() {
            out.line(format!("\nBest in {}", text::plain(dungeon)));
            best.into_iter().take(BEST_OF_EACH).for_each(|record| out.line(row(record)));
        }
    }
    records
        .iter()
        .filter_map(|record| record.problem.as_ref())
        .for_each(|problem| out.remark(problem));
}
