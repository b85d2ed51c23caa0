//! Scenarios drawn as small maps, and properties of random play.

mod monkey;
mod scene;

mod areas;
mod body_effects;
mod bosses;
mod deep_monsters;
mod descent;
mod fighting;
mod fire;
mod floors;
mod fog;
mod forecast_accuracy;
mod gear;
mod gulfs;
mod items;
mod kits;
mod layout_legends;
mod living;
mod living_soak;
mod lost_items;
mod messages;
mod middle_monsters;
mod monster_houses;
mod monster_movement;
mod passing_time;
mod pots;
mod random_play;
mod review_secrets;
mod shallow_monsters;
mod shop_soak;
mod shops;
mod sides;
mod sight;
mod tampered_saves;
mod throwing;
mod traps;
mod wild_content;
mod world_effects;

pub(crate) use lost_items::assert_no_item_vanished;
pub(crate) use monkey::Monkey;
pub(crate) use scene::Scene;

use crate::content::Status;
use crate::grid::Dir::*;
use crate::protocol::{
    Aim, Cause, Change, Command, Ending, Event, ItemRef, Notice, Refusal, Subject,
};

/// A lit room for the many scenes that need no more. `a` to `e` mark the tiles east of the hero.
const HALL: &str = "
    ###########
    #..n......#
    #w@abcde.z#
    #..s......#
    ###########";

/// Whether a scene has had an event that matches a pattern.
macro_rules! saw {
    ($scene:expr, $($pattern:tt)+) => {
        $scene.log.iter().any(|event| matches!(event, $($pattern)+))
    };
}
pub(crate) use saw;

/// The seeds for a property. `UNDERMAZE_SOAK=50 cargo test` tries fifty times as many.
pub(crate) fn seeds(usual: u64) -> std::ops::Range<u64> {
    let times = std::env::var("UNDERMAZE_SOAK").ok().and_then(|times| times.parse().ok());
    0..usual * times.unwrap_or(1)
}
