//! Whether an item fits in the hero's pack.

use crate::content::{Class, Tuning};

/// Whether a pack of `held` items can take one more of a class. Gold needs no slot, and nor does an
/// item that joins a stack, which `holds_the_like` tells.
pub fn has_room(
    held: usize,
    class: Class,
    holds_the_like: impl FnOnce() -> bool,
    tuning: &Tuning,
) -> bool {
    class == Class::Gold || held < tuning.pack_size.into() || class.stacks() && holds_the_like()
}
