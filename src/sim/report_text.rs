//! Formatting the report on a batch of bot runs as text, within 80 columns.

use std::cmp::Reverse;
use std::fmt::{self, Display, Formatter};

use super::Report;
use super::report::share;
use super::totals::{CountsBy, SUDDEN_DEATH_TURNS};

const WIDTH: usize = 80;
const LONGEST_BAR: u64 = 40;
const MOST_CAUSES: usize = 10;

fn percent(rate: f64) -> String {
    format!("{:.1}%", 100.0 * rate)
}

fn commonest_first(counts: &CountsBy<&'static str>) -> Vec<(&'static str, u64)> {
    let mut rows: Vec<_> = counts.iter().map(|(&name, &count)| (name, count)).collect();
    rows.sort_by_key(|&(_, count)| Reverse(count));
    rows
}

/// Writes a heading and a wrapped list, or nothing if the list is empty.
fn list(f: &mut Formatter, heading: &str, entries: &[impl AsRef<str>]) -> fmt::Result {
    if entries.is_empty() {
        return Ok(());
    }
    let text = entries.iter().map(AsRef::as_ref).collect::<Vec<_>>().join(", ");
    let options = textwrap::Options::new(WIDTH).initial_indent("  ").subsequent_indent("  ");
    writeln!(f, "\n{heading}\n{}", textwrap::fill(&text, options))
}

impl Report {
    fn summary(&self, f: &mut Formatter) -> fmt::Result {
        let Self { runs, wins, deaths, stalls, turns, .. } = self;
        let seed = self.seed.spelt(self.word.as_deref());
        let (dungeon, bot) = (&self.dungeon, self.bot.name());
        let plural = if *runs == 1 { "" } else { "s" };
        let start = if self.depth > 1 && self.stocked_as.is_none() {
            format!(" from floor {}", self.depth)
        } else {
            String::new()
        };
        let kit = self.kit.map_or(String::new(), |kit| format!(" as {}", kit.name()));
        writeln!(f, "{dungeon}{start}{kit}, {bot} bot: {runs} run{plural} from seed {seed}\n")?;
        if let Some(floor) = &self.stocked_as {
            writeln!(
                f,
                "Each run is one floor, won by leaving it alive. The hero, and the monsters of a"
            )?;
            writeln!(f, "floor with none drawn on it, are those of {floor}.\n")?;
        }
        if self.impossible > 0 {
            writeln!(f, "Floors that could not be made: {}", self.impossible)?;
        }
        let [rate, least, most] =
            [self.win_rate, self.win_interval.0, self.win_interval.1].map(percent);
        writeln!(f, "Wins    {wins} ({rate}; 95% interval {least} to {most})")?;
        let (sudden, climbing) = (self.deaths_on_arrival, self.deaths_climbing);
        writeln!(
            f,
            "Deaths  {deaths} ({sudden} within {SUDDEN_DEATH_TURNS} turns of arriving, {climbing} climbing out)"
        )?;
        writeln!(f, "Stalls  {stalls}")?;
        writeln!(f, "Turns   {turns}")?;
        let medians =
            [("rooms", self.median_turns_in_rooms), ("mazes", self.median_turns_in_mazes)];
        let medians = medians.map(|(floors, turns)| Some(format!("{floors} {}", turns?)));
        list(f, "Median turns per floor", &medians.into_iter().flatten().collect::<Vec<_>>())
    }

    fn chart(&self, f: &mut Formatter, heading: &str, rows: &[(impl Display, u64)]) -> fmt::Result {
        let Some(most) = rows.iter().map(|&(_, count)| count).max() else { return Ok(()) };
        let width =
            rows.iter().map(|(label, _)| label.to_string().len()).max().unwrap_or(0).min(20);
        writeln!(f, "\n{heading}")?;
        for (label, count) in rows {
            let bar = "█".repeat((count * LONGEST_BAR).div_ceil(most) as usize);
            let (label, part) = (label.to_string(), percent(share(*count, self.deaths)));
            let row = format!("  {label:>width$.width$} {count:>6} {part:>6} {bar}");
            writeln!(f, "{}", row.trim_end())?;
        }
        Ok(())
    }
}

impl Display for Report {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        self.summary(f)?;
        let deepest = self.deaths_by_floor.keys().last().copied().unwrap_or(0);
        let deaths_on = |floor| (floor, self.deaths_by_floor.get(&floor).copied().unwrap_or(0));
        if self.stocked_as.is_none() {
            self.chart(f, "Deaths by floor", &(1..=deepest).map(deaths_on).collect::<Vec<_>>())?;
        }

        let mut causes = commonest_first(&self.deaths_by_cause);
        causes.truncate(MOST_CAUSES);
        self.chart(f, "Commonest causes of death", &causes)?;

        let uses = commonest_first(&self.items_used).into_iter();
        let uses: Vec<String> = uses.map(|(name, count)| format!("{name}={count}")).collect();
        list(f, "Items used, thrown or put on", &uses)?;
        let deeds: Vec<String> = self
            .deeds
            .iter()
            .map(|(deed, count)| format!("{}={count}", <&str>::from(deed)))
            .collect();
        list(f, "Deeds", &deeds)?;
        if self.stocked_as.is_none() {
            list(f, "Monsters never met", &self.monsters_never_met)?;
            list(f, "Items never met or never identified", &self.items_never_met)?;
        }

        if !self.stalled.is_empty() {
            writeln!(f, "\nStalls")?;
        }
        self.stalled.iter().try_for_each(|stall| {
            writeln!(f, "  seed {}, floor {}: {}", stall.seed, stall.floor, stall.why.describe())
        })
    }
}
