//! The results of a batch of bot runs, as `undermaze sim` reports them.

use serde::{Serialize, Serializer};

use super::totals::{CountsBy, NotableEvent, Totals};
use super::{Scenario, Simulation, Stall};
use crate::bot::BotStyle;
use crate::content::{Content, KitId};
use crate::support::rng::Seed;

/// Wins, deaths and other totals over a batch of bot runs. The field names are those of the JSON
/// output.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Report {
    pub dungeon: String,
    /// When each run is a single floor, the dungeon floor whose monsters and hero were borrowed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stocked_as: Option<String>,
    pub depth: u16,
    pub kit: Option<KitId>,
    pub bot: BotStyle,
    #[serde(serialize_with = "as_text")]
    pub seed: Seed,
    /// The word that the user typed as the seed, if it was not a number.
    #[serde(skip)]
    pub word: Option<String>,
    pub runs: u64,
    pub wins: u64,
    pub deaths: u64,
    pub stalls: u64,
    /// Runs whose floor could not be made.
    pub impossible: u64,
    /// The turns played in all the runs together.
    pub turns: u64,
    pub win_rate: f64,
    /// The range in which the true win rate lies, with 95% confidence.
    pub win_interval: (f64, f64),
    /// Deaths at each depth, whether on the way down or on the climb back out.
    pub deaths_by_floor: CountsBy<u16>,
    pub deaths_by_cause: CountsBy<&'static str>,
    pub deaths_climbing: u64,
    /// Deaths within a few turns of reaching a floor.
    pub deaths_on_arrival: u64,
    /// The median turns spent on a floor of rooms, over those that the hero left alive.
    pub median_turns_in_rooms: Option<u32>,
    pub median_turns_in_mazes: Option<u32>,
    /// How often each kind of item was eaten, read, zapped, thrown or put on.
    pub items_used: CountsBy<&'static str>,
    pub deeds: CountsBy<NotableEvent>,
    pub monsters_never_met: Vec<&'static str>,
    pub items_never_met: Vec<&'static str>,
    pub stalled: Vec<StalledRun>,
}

/// A run that was stopped because the bot was stuck, with enough to find the place again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct StalledRun {
    #[serde(serialize_with = "as_text")]
    pub seed: Seed,
    pub floor: u16,
    pub turn: u32,
    pub why: Stall,
}

impl Report {
    pub(super) fn new(simulation: &Simulation, totals: Totals, content: &Content) -> Self {
        let is_new_monster = |name: &&str| !totals.monsters_met.contains_key(name);
        let is_new_item = |name: &&str| {
            !totals.items_met.contains_key(name) && !totals.items_used.contains_key(name)
        };
        let played = simulation.runs - totals.impossible;
        Self {
            dungeon: simulation.name().into(),
            stocked_as: match &simulation.scenario {
                Scenario::Dungeon(_) => None,
                Scenario::Floor { stocked_as, .. } => Some(stocked_as.clone()),
            },
            impossible: totals.impossible,
            depth: simulation.depth,
            kit: simulation.kit,
            deeds: <NotableEvent as strum::VariantArray>::VARIANTS
                .iter()
                .map(|&deed| (deed, totals.deeds.get(&deed).copied().unwrap_or(0)))
                .collect(),
            bot: simulation.style,
            seed: simulation.seed,
            word: None,
            runs: simulation.runs,
            wins: totals.wins,
            deaths: totals.deaths_by_floor.values().sum(),
            stalls: totals.stalled.len() as u64,
            turns: totals.turns,
            win_rate: share(totals.wins, played),
            win_interval: wilson_interval(totals.wins, played),
            deaths_climbing: totals.deaths_climbing,
            deaths_on_arrival: totals.sudden_deaths,
            median_turns_in_rooms: median(&totals.room_stays),
            median_turns_in_mazes: median(&totals.maze_stays),
            monsters_never_met: content.monsters.names().filter(is_new_monster).collect(),
            items_never_met: content.items.names().filter(is_new_item).collect(),
            deaths_by_floor: totals.deaths_by_floor,
            deaths_by_cause: totals.deaths_by_cause,
            items_used: totals.items_used,
            stalled: totals.stalled,
        }
    }
}

/// Writes a seed as a string, because many JSON readers would round so large a number.
fn as_text<S: Serializer>(seed: &Seed, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(seed)
}

pub(super) fn share(part: u64, whole: u64) -> f64 {
    part as f64 / whole.max(1) as f64
}

/// The 95% Wilson score interval of a win rate. Unlike the normal approximation, it holds for few
/// runs and for rates near 0 or 1.
fn wilson_interval(wins: u64, runs: u64) -> (f64, f64) {
    const Z: f64 = 1.96;
    let (wins, losses) = (wins as f64, (runs - wins) as f64);
    let centre = wins + Z * Z / 2.0;
    let spread = Z * (wins * losses / (wins + losses).max(1.0) + Z * Z / 4.0).sqrt();
    let scaled = |bound: f64| (bound / (wins + losses + Z * Z)).clamp(0.0, 1.0);
    (scaled(centre - spread), scaled(centre + spread))
}

fn median(counts: &CountsBy<u32>) -> Option<u32> {
    let (total, mut passed) = (counts.values().sum::<u64>(), 0);
    for (&value, count) in counts {
        passed += count;
        if 2 * passed >= total {
            return Some(value);
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_narrows_with_runs_and_never_claims_certainty() {
        let in_thousandths = |wins, runs| {
            let (least, most) = wilson_interval(wins, runs);
            [least, most].map(|bound| (bound * 1000.0).round() as u32)
        };
        assert_eq!(in_thousandths(0, 0), [0, 1000]);
        assert_eq!(in_thousandths(0, 10), [0, 278]);
        assert_eq!(in_thousandths(50, 100), [404, 596]);
    }

    #[test]
    fn the_median_weighs_each_value_by_its_count() {
        assert_eq!(median(&CountsBy::from([(10, 1), (20, 1), (900, 3)])), Some(900));
        assert_eq!(median(&CountsBy::from([(10, 1), (20, 1), (900, 1)])), Some(20));
        assert_eq!(median(&CountsBy::new()), None);
    }
}
