//! Keeping older mods playable, by dropping or adjusting the built-in entries that depend on
//! something which a mod has removed.
//!
//! What is built in gives way wherever it needs something that the mod has taken out.

use crate::content::check::audit::Audit;
use crate::content::check::entry_rules::Validate;
use crate::content::{Class, Content, Id, ItemKind, LivingKind, Table};
use crate::floor::{Blueprint, Plan};

/// Removes from `content` every built-in entry and reference that the mod has broken.
///
/// `built_in_items` is called only if the mod has removed the item that serves as gold.
pub(in crate::content) fn adapt_built_ins(
    content: &mut Content,
    built_in_items: impl FnOnce() -> Option<Table<ItemKind>>,
) {
    // One entry that drops out may take another with it.
    loop {
        let monsters = broken_built_ins(&content.monsters, content);
        let (items, traps) =
            (broken_built_ins(&content.items, content), broken_built_ins(&content.traps, content));
        if monsters.is_empty() && items.is_empty() && traps.is_empty() {
            break;
        }
        content.monsters.remove(&monsters);
        content.items.remove(&items);
        content.traps.remove(&traps);
    }
    find_gold(content, built_in_items);
    content.kits.remove(&broken_built_ins(&content.kits, content));
    let mut vaults = std::mem::take(&mut *content.vaults);
    let fits = |vault: &Blueprint| {
        content.check_things(vault).is_ok() && content.keyless_doors(vault).next().is_none()
    };
    vaults.retain(|vault| vault.is_own || fits(&vault.floor));
    *content.vaults = vaults;
    let is_broken =
        |plan: &Plan| plan.drawings().into_iter().any(|floor| content.check_things(floor).is_err());
    let lost: Vec<Id<Plan>> = content
        .plans
        .iter()
        .filter(|&(id, plan)| !content.plans.is_own(id) && is_broken(plan))
        .map(|it| it.0)
        .collect();
    content.plans.remove(&lost);
    let Content { tuning, monsters, items, palettes, dungeons, .. } = content;
    if let (None, Some((first, _))) =
        (palettes.get(tuning.practice_palette), palettes.iter().next())
    {
        tuning.practice_palette = first;
    }
    for dungeon in dungeons.built_in_mut() {
        dungeon.lairs.retain(|(_, id)| !lost.contains(id));
        for band in &mut dungeon.bands {
            for life in band
                .lives
                .iter_mut()
                .filter(|life| life.hunter().is_some_and(|id| monsters.get(id).is_none()))
            {
                *life = LivingKind::Still;
            }
            band.residents.retain(|&(id, _)| monsters.get(id).is_some());
        }
        dungeon.known.retain(|&id| items.get(id).is_some());
        dungeon.gifts.retain(|&(_, id)| items.get(id).is_some());
        dungeon.kit.retain(|&(id, _)| items.get(id).is_some_and(|kind| kind.class != Class::Gold));
        for band in dungeon.bands.iter_mut().filter(|band| palettes.get(band.palette).is_none()) {
            band.palette = tuning.practice_palette;
        }
    }
}

/// The built-in entries of a table that are no longer valid under the mod.
fn broken_built_ins<T: Validate>(table: &Table<T>, content: &Content) -> Vec<Id<T>> {
    let is_broken = |entry: &T| {
        let mut audit = Audit::new(content, "", &[]);
        entry.validate(&mut audit);
        !audit.problems.is_empty()
    };
    table
        .iter()
        .filter(|&(id, entry)| !table.is_own(id) && is_broken(entry))
        .map(|it| it.0)
        .collect()
}

/// If the mod has removed the gold item, uses the mod's own item of that class, or else restores
/// the built-in one.
fn find_gold(content: &mut Content, built_in_items: impl FnOnce() -> Option<Table<ItemKind>>) {
    let gold = content.tuning.gold;
    if content.items.get(gold).is_some() {
        return;
    }
    // A name that was never built in is the mod's own mistake, and is reported as one.
    let Some(coins) = built_in_items().and_then(|items| items.take(gold)) else { return };
    let own = content.items.iter().find(|(_, kind)| kind.class == Class::Gold).map(|it| it.0);
    match own {
        Some(own) => content.tuning.gold = own,
        None => content.items.define(gold, coins, false),
    }
}
