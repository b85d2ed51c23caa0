//! Starting kits: the sets of items that a player can choose to begin a run with.

use serde::Deserialize;

use crate::content::{Content, Id, ItemId};
use crate::support::problem::{Problem, Result};

/// The id of a starting kit.
pub type KitId = Id<Kit>;

/// A starting kit as `kits.ron` defines it.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Kit {
    pub about: String,
    /// Items and their counts, which replace the dungeon's starting pack. They are identified, and
    /// gear is worn.
    #[serde(default)]
    pub pack: Option<Vec<(ItemId, u16)>>,
}

impl Content {
    /// The kit with this name in any letter case, or an error that suggests one.
    pub fn kit(&self, name: &str) -> Result<KitId> {
        self.kits.find(name).ok_or_else(|| Problem::unknown("kit", name, self.kits.names()))
    }
}
