//! What a hero may set out with.

use serde::Deserialize;

use super::{Id, ItemId};

pub type KitId = Id<Kit>;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Kit {
    pub about: String,
    /// In place of the dungeon's own, and identified. Gear is worn.
    #[serde(default)]
    pub pack: Option<Vec<(ItemId, u16)>>,
}

impl super::Content {
    /// The kit that a person means by a name.
    pub fn kit(&self, name: &str) -> crate::problem::Result<KitId> {
        self.kits
            .find(name)
            .ok_or_else(|| crate::problem::Problem::unknown("kit", name, self.kits.names()))
    }
}
