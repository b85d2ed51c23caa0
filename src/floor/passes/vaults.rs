//! The pass that sets vaults, which are hand-drawn rooms, into a floor, randomly turned and
//! mirrored.

use super::repair;
use crate::floor::draft::{Connectivity, Draft};
use crate::floor::{
    Base, Blueprint, Pass, Qualifier, Recipe, Step, Style, Terrain, Thing, VaultSupply,
};
use crate::grid::{Pos, Rect};
use crate::support::problem::{Problem, Result};
use crate::support::rng::{Dice, Rng};

const TRIES: usize = 80;

/// Where on a floor a vault goes, and how it is turned and mirrored.
#[derive(Clone, Copy)]
struct VaultSite {
    bounds: Rect,
    is_transposed: bool,
    flips: [bool; 2],
}

impl VaultSite {
    /// A random site that is aligned to the lattice and a cell from the floor's edge, so that a
    /// corridor can always go round it.
    fn random(vault: &Blueprint, floor: Rect, rng: &mut Rng) -> Option<Self> {
        let [is_transposed, across, down] = [(); 3].map(|()| rng.percent(50));
        let size = vault.tiles.bounds();
        let (width, height) = if is_transposed {
            (size.height(), size.width())
        } else {
            (size.width(), size.height())
        };
        let mut start = |spare: i32| {
            if spare < 0 { None } else { Some(2 + 2 * rng.below(spare as usize / 2 + 1) as i32) }
        };
        let corner =
            Pos::new(start(floor.width() - 2 - width)?, start(floor.height() - 2 - height)?);
        Some(Self {
            bounds: Rect::new(corner, width, height),
            is_transposed,
            flips: [across, down],
        })
    }

    /// Converts a position in the vault's drawing to one on the floor.
    fn place(self, drawn: Pos) -> Pos {
        let (x, y) = if self.is_transposed { (drawn.y, drawn.x) } else { (drawn.x, drawn.y) };
        let Rect { min, max } = self.bounds;
        Pos::new(
            if self.flips[0] { max.x - x } else { min.x + x },
            if self.flips[1] { max.y - y } else { min.y + y },
        )
    }

    fn stands_in(self, room: Rect) -> bool {
        let ring = self.bounds.grown(1);
        room.contains(ring.min) && room.contains(ring.max)
    }

    fn crowds(self, room: Rect) -> bool {
        self.bounds.grown(2).overlaps(room) && !self.stands_in(room)
    }
}

pub(super) fn set_in(
    draft: &mut Draft<impl FnMut(Step)>,
    recipe: &Recipe,
    supply: &VaultSupply,
) -> Result<()> {
    let demanded = recipe.amount(Pass::Vaults) as usize;
    let mut left = if demanded > 0 { supply.library.clone() } else { supply.offered.clone() };
    let mut disturbed = Vec::new();
    while draft.vaults.len() < demanded.max(1) {
        let Some(pick) = draft.rng.weighted(left.iter().map(|vault| vault.weight()).enumerate())
        else {
            break;
        };
        let vault = left.swap_remove(pick);
        if let Some(site) = find_site(draft, vault, recipe.style()) {
            if let Some(index) = draft.rooms.iter().position(|&room| site.crowds(room)) {
                let room = draft.rooms.remove(index);
                room.grown(1).positions().for_each(|pos| draft.lay(pos, Terrain::Wall));
                disturbed.push(room);
            }
            stamp(draft, vault, site);
        }
    }
    if draft.vaults.len() < demanded {
        let (width, height) = recipe.size();
        let message = format!(
            "`vaults`: only {} of {demanded} fit in {width}x{height}; ask for fewer, or a larger size",
            draft.vaults.len()
        );
        return Err(Problem::new(message).about("vaults"));
    }
    if !draft.vaults.is_empty() {
        repair::join(draft);
        if matches!(recipe.base, Base::Rooms(_) | Base::Sectors(_)) {
            disturbed.extend(draft.vaults.iter().map(|(bounds, _)| *bounds));
            repair::trim(draft, &disturbed);
        }
    }
    Ok(())
}

/// Finds a site for a vault that is clear of rooms or, failing that, one where it replaces a single
/// room.
fn find_site(
    draft: &mut Draft<impl FnMut(Step)>,
    vault: &Blueprint,
    style: Style,
) -> Option<VaultSite> {
    let may_displace = style == Style::Rooms && draft.rooms.len() > 2 + draft.vaults.len();
    let mut second_best = None;
    for _ in 0..TRIES {
        let Some(site) = VaultSite::random(vault, draft.lattice.bounds(), &mut draft.rng) else {
            continue;
        };
        if draft.vaults.iter().any(|(other, _)| other.grown(1).overlaps(site.bounds)) {
            continue;
        }
        match draft.rooms.iter().filter(|&&room| site.crowds(room)).take(2).count() {
            0 => return Some(site),
            1 if may_displace => second_best = Some(site),
            _ => {}
        }
    }
    second_best
}

fn stamp(draft: &mut Draft<impl FnMut(Step)>, vault: &Blueprint, site: VaultSite) {
    for drawn in vault.tiles.bounds().positions() {
        let terrain = match vault.tiles[drawn] {
            Terrain::Void => Terrain::Wall,
            Terrain::Corridor => Terrain::Room,
            terrain => terrain,
        };
        draft.lay(site.place(drawn), terrain);
    }
    for (door, out) in vault.entrances() {
        let step = site.place(door + out);
        if !draft.tiles.is_walkable(step) {
            draft.lay(step, Terrain::Corridor);
        }
    }
    let group = draft.vaults.len() as u8;
    for thing in &vault.things {
        let regroup = |it: &Qualifier| {
            if *it == Qualifier::OneOf(0) { Qualifier::OneOf(group) } else { it.clone() }
        };
        let qualifiers = thing.qualifiers.iter().map(regroup).collect();
        draft.things.push(Thing { pos: site.place(thing.pos), qualifiers, ..thing.clone() });
    }
    if !draft.rooms.iter().any(|&room| site.stands_in(room)) {
        draft.rooms.push(site.bounds.grown(-1));
    }
    draft.vaults.push((site.bounds, vault.title().into()));
    draft.shape = Connectivity::FreeForm;
}
