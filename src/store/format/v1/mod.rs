//! Converting saves of format 1 (release 0.1.0) to today's types. The snapshot's first line and the
//! moves are converted here, and the game state in `state`.

mod shapes;
mod state;

use rand::Rng as _;
pub use shapes::{Command, Heading, Label, Start};
use state::Converter;

use crate::content::Content;
use crate::game::State;
use crate::protocol::{self, ItemRef, Letter};
use crate::store::journal::{self, Edition};
use crate::store::snapshot::{self, SnapshotBody};
use crate::store::{RankStatus, Summary};
use crate::support::clock::Moment;
use crate::support::notation;
use crate::support::problem::Result;
use crate::support::rng;

impl From<Label> for snapshot::SnapshotLabel {
    fn from(Label { summary, edition, journal, body_crc }: Label) -> Self {
        let shapes::Summary { dungeon, seed, floor, turn, fate, cause, score, practice, played } =
            summary;
        let standing = match (practice, &edition.assets) {
            (_, Some(_)) => RankStatus::Modded,
            (true, None) => RankStatus::Practice,
            (false, None) => RankStatus::Ranked,
        };
        let summary = Summary {
            dungeon,
            seed,
            word: None,
            floor,
            turn,
            fate,
            cause,
            score,
            standing,
            played: Moment(played),
        };
        Self { format: 1, summary, edition, journal, body_crc }
    }
}

/// Parses the body of a format 1 snapshot, and converts it.
pub(in crate::store) fn body(
    label: &snapshot::SnapshotLabel,
    text: &str,
    content: &Content,
) -> Result<SnapshotBody> {
    let shapes::Body { state, log } = notation::from_ron(text)?;
    let state = Converter::new(&label.edition, text, content).state(&state);
    Ok(SnapshotBody { state: State { score: state.ending.and(label.summary.score), ..state }, log })
}

impl Start {
    pub(in crate::store) fn converted(
        &self,
        edition: &Edition,
        text: &str,
        content: &Content,
    ) -> journal::Start {
        match self {
            Self::New(setup) => journal::Start::New(state::setup(setup)),
            Self::Midway(state) => {
                journal::Start::Midway(Converter::new(edition, text, content).state(state).into())
            }
        }
    }
}

impl Command {
    pub(in crate::store) fn converted(&self, state: &State) -> protocol::Command {
        use protocol::Command as Now;
        let place = |old| match old {
            shapes::ItemRef::Underfoot => ItemRef::Underfoot,
            shapes::ItemRef::Pack(slot) => {
                let item = state.hero().pack.get(usize::from(slot));
                ItemRef::Pack(item.and_then(|item| item.letter).unwrap_or(Letter('?')))
            }
        };
        match *self {
            Self::Step(dir) => Now::Step(dir),
            Self::Strike(dir) => Now::Strike(dir),
            Self::Wait => Now::Wait,
            Self::Stairs(heading) => Now::Stairs(heading),
            Self::PickUp => Now::PickUp,
            Self::Drop(item) if state.item(ItemRef::Underfoot).is_some() => Now::Swap(place(item)),
            Self::Drop(item) => Now::Drop(place(item)),
            Self::Wear(item) => Now::Wear(place(item)),
            Self::TakeOff(item) => Now::TakeOff(place(item)),
            Self::Use { item, aim, on } => Now::Use { item: place(item), aim, on: on.map(place) },
            Self::Throw(item, aim) => Now::Throw(place(item), aim),
            Self::Nickname(item, ref name) => Now::Nickname(place(item), name.clone()),
            Self::Abandon => Now::Abandon,
        }
    }
}

/// The checksum of a game, worked out as format 1 journals recorded it after each move.
pub(in crate::store) fn checksum(state: &State) -> u16 {
    let bodies = state.actors.iter().map(|actor| {
        let place = (actor.pos.x as u64) << 16 | actor.pos.y as u64;
        place << 32
            | u64::from(actor.hp) << 16
            | (actor.pack.len() as u64) << 8
            | actor.statuses.len() as u64
    });
    let counts =
        [state.turn, state.exp, state.belly, state.hero().gold, state.level.stage.depth.into()];
    let sum = rng::hash(bodies.chain(counts.map(u64::from)).chain([state.rng.clone().next_u64()]));
    (sum ^ sum >> 16 ^ sum >> 32 ^ sum >> 48) as u16
}
