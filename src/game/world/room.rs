//! A level's rooms, and their compact form in a save.

use crate::grid::Rect;

/// A rectangular room of a level. While it is lit, the hero sees all of it from inside or from a
/// doorway.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Room {
    pub bounds: Rect,
    pub lit: bool,
}

/// Rooms in a save are one string, as a floor may have a million: the corner and size of each, and `d` if it is dark.
pub(super) mod packed {
    use serde::{Deserialize, Deserializer, Serializer, de};

    use super::Room;
    use crate::grid::Rect;

    pub fn serialize<S: Serializer>(rooms: &[Room], serializer: S) -> Result<S::Ok, S::Error> {
        let room = |&Room { bounds, lit }: &Room| {
            let (min, dark) = (bounds.min, if lit { "" } else { "d" });
            format!("{} {} {} {}{dark},", min.x, min.y, bounds.width(), bounds.height())
        };
        serializer.serialize_str(&rooms.iter().map(room).collect::<String>())
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Room>, D::Error> {
        let room = |text: &str| {
            let mut numbers =
                text.trim_end_matches('d').split(' ').map(|it| it.parse::<i16>().ok());
            let [x, y, width, height] = [(); 4].map(|()| numbers.next().flatten());
            let bounds = Rect::new((x?, y?).into(), width?.into(), height?.into());
            Some(Room { bounds, lit: !text.ends_with('d') })
        };
        let rooms: Option<_> =
            String::deserialize(deserializer)?.split_terminator(',').map(room).collect();
        rooms.ok_or_else(|| de::Error::custom("a room is four numbers"))
    }
}
