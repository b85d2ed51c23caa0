//! Vaults: hand-drawn rooms, shops among them, that are set into generated floors.

use crate::floor::Blueprint;

/// A hand-drawn room from a `vaults/` asset file, with where it came from.
#[derive(Debug)]
pub struct Vault {
    pub floor: Blueprint,
    /// The location of its file, as error messages give it.
    pub path: String,
    /// Whether it comes from the mod, rather than being built in.
    pub is_own: bool,
}
