//! What a hero may set out with.

use serde::Deserialize;

use crate::content::{Content, Id, ItemId};
use crate::support::problem::{Problem, Result};

pub type KitId = Id<Kit>;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Kit {
    pub about: String,
    /// In place of the dungeon's own, and identified. Gear is worn.
    #[serde(default)]
    pub pack: Option<Vec<(ItemId, u16)>>,
}

impl Content {
    /// The kit that a person means by a name.
    pub fn kit(&self, name: &str) -> Result<KitId> {
        self.kits.find(name).ok_or_else(|| Problem::unknown("kit", name, self.kits.names()))
    }
}
