//! One entry in the list of saved and finished runs.

use super::{RankStatus, RunId, Summary};
use crate::support::problem::Problem;
use crate::support::text;

/// A run's name and summary, as the list of runs shows it.
#[derive(Clone, Debug)]
pub struct Record {
    pub id: RunId,
    pub summary: Summary,
    /// Why the run cannot be opened, if it cannot.
    pub problem: Option<Problem>,
}

impl Record {
    pub const HEADINGS: &str = "Run          Floor   Turn   Score  Outcome";

    /// The run as a line of text, in the columns of [`Self::HEADINGS`].
    pub fn row(&self) -> String {
        let Summary { floor, turn, score, cause, .. } = &self.summary;
        let score = score.map_or(String::new(), |score| score.to_string());
        let outcome = cause.as_deref().unwrap_or(if self.problem.is_some() {
            "cannot be opened"
        } else {
            "saved"
        });
        let mark =
            self.summary.standing.mark().map_or(String::new(), |(word, _)| format!(" ({word})"));
        text::plain(&format!("{:<13} {floor:>4} {turn:>6} {score:>7}  {outcome}{mark}", self.id))
    }

    /// The finished, ranked runs of one dungeon, highest score first.
    pub fn best<'a>(records: &'a [Self], dungeon: &str) -> Vec<&'a Self> {
        let counts =
            |it: &&Self| it.summary.standing == RankStatus::Ranked && it.summary.score.is_some();
        let mut best: Vec<&Self> =
            records.iter().filter(counts).filter(|it| it.summary.dungeon == dungeon).collect();
        best.sort_by_key(|it| (std::cmp::Reverse(it.summary.score), it.id.number()));
        best
    }
}
