//! The `check` command, which works out whether it was given a layout, a recipe, a config or a
//! folder of assets, and reports what is wrong with it.

use std::path::Path;

use serde_json::json;

use super::args::{CheckArgs, GlobalArgs, ListFormat};
use super::{Printer, Verdict, check_floors};
use crate::content::Content;
use crate::floor::{Plan, Recipe, Stage};
use crate::lab::{FloorSpec, Origin};
use crate::present::counted;
use crate::support::files;
use crate::support::notation;
use crate::support::problem::{Problem, Result};
use crate::support::rng::Seed;
use crate::ui::Config;

/// A recipe is tried on as many seeds as make about this many tiles in all.
const TRIAL_TILES: u64 = 2_000_000;
/// The fewest and the most seeds that a recipe is tried on.
const TRIAL_SEEDS: (u64, u64) = (1, 100);

pub fn check(args: &CheckArgs, global: &GlobalArgs, out: &mut Printer) -> Result<Verdict> {
    let (floor, path) = (&args.floor, args.floor.source.as_deref().map(Path::new));
    if let Some(folder) = path.filter(|path| Content::lacks_assets(path)) {
        return Err(Problem::new(
            "there are no asset files in this folder; to check a layout, name its file",
        )
        .in_file(folder));
    }
    let is_file = |path: &Path| path.exists() || path == Origin::STANDARD_INPUT;
    if !floor.foreign.exec.is_empty() || path.is_some_and(|path| !is_file(path)) {
        return check_floors::floors(&floor.spec(Seed::default, global, out)?, args, out);
    }
    let Some(path) = path.filter(|path| !path.is_dir()) else {
        return assets(path.or(global.assets.as_deref()), args.format, out);
    };
    if Content::is_asset_file(path) {
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
        return assets(Some(folder.unwrap_or(Path::new("."))), args.format, out);
    }
    let bytes = Origin::bytes_of(path)?;
    let text =
        if bytes.len() as u64 <= files::RON_LIMIT { Some(files::decode(&bytes)) } else { None };
    if let Some(text) = text
        && Config::looks_like_config(&text, path)
    {
        // A pipe cannot be read again, and a config of comments alone is sound.
        if !notation::first_code(&text).is_empty() {
            let ended = format!("{}\n", text.strip_suffix('\n').unwrap_or(&text));
            Config::parse(&ended).map_err(|problem| problem.in_file(Origin::file_name(path)))?;
        }
        return Ok(say(args.format, json!({ "kind": "config" }), "The config is sound.", out));
    }
    let content = global.content()?;
    let origin = Origin::parse(&bytes, path, floor.foreign.naming().as_ref())?.checked(&content)?;
    out.remarks_on(&origin);
    let spec = floor.spec_of(origin, Seed::default, content)?;
    if let Some(found) = spec.plan.recipe()
        && floor.seed.is_none()
        && args.count.is_none()
    {
        return recipe(found, &spec.content, args.format, out)
            .map_err(|problem| problem.in_file(path));
    }
    check_floors::floors(&spec, args, out)
}

/// Prints a result as JSON or as text, whichever was asked for.
fn say(format: ListFormat, json: serde_json::Value, text: &str, out: &mut Printer) -> Verdict {
    match format {
        ListFormat::Json => out.json(&json),
        ListFormat::Text => out.line(text),
    }
    Verdict::Fine
}

fn assets(folder: Option<&Path>, format: ListFormat, out: &mut Printer) -> Result<Verdict> {
    let problems = match Content::checked(folder) {
        Err(problems) => problems,
        Ok(content) => {
            let (monsters, items, traps) = (
                content.monsters.iter().len(),
                content.items.iter().len(),
                content.traps.iter().len(),
            );
            let (dungeons, vaults, warnings) =
                (content.dungeons.iter().len(), content.vaults.len(), content.warnings());
            warnings.iter().for_each(|warning| {
                out.remark(crate::support::text::plain(&format!("warning: {warning}")))
            });
            let puzzles = content.puzzles().count();
            let json = json!({ "kind": "assets", "monsters": monsters, "items": items, "traps": traps, "dungeons": dungeons, "vaults": vaults, "puzzles": puzzles, "warnings": warnings, "errors": [] });
            let text = format!(
                "The content is sound: {monsters} monsters, {items} items, {traps} traps, {vaults} vaults, {puzzles} puzzles and {dungeons} dungeons."
            );
            return Ok(say(format, json, &text, out));
        }
    };
    if problems.iter().all(|problem| problem.file.is_none()) {
        return Err(problems
            .into_iter()
            .next()
            .unwrap_or_else(|| Problem::new("the assets cannot be read")));
    }
    problems.iter().for_each(|problem| out.remark(problem));
    say(
        format,
        json!({ "kind": "assets", "errors": problems }),
        &format!("The content has {}.", counted(problems.len() as u64, "error")),
        out,
    );
    Ok(Verdict::Finding)
}

fn recipe(
    recipe: &Recipe,
    content: &Content,
    format: ListFormat,
    out: &mut Printer,
) -> Result<Verdict> {
    let (width, height) = recipe.size();
    let tried = (TRIAL_TILES / u64::from(width * height)).clamp(TRIAL_SEEDS.0, TRIAL_SEEDS.1);
    let (plan, mut failed) = (Plan::Recipe(*recipe), Vec::new());
    for seed in 0..tried {
        if let Err(problem) = plan.make(Seed(seed), Stage::FIRST, &content.supply()) {
            failed.push(seed.to_string());
            if failed.len() as u64 == tried.min(FloorSpec::TRIES) && seed < FloorSpec::TRIES {
                return Err(problem);
            }
        }
    }
    let text = match failed.len() {
        0 => format!("The recipe is sound: it was met for each of {}.", counted(tried, "seed")),
        count => format!(
            "The recipe is too tight: it could not be met for {count} of {tried} seeds, such as {}.",
            failed[0]
        ),
    };
    say(
        format,
        json!({ "kind": "recipe", "recipe": recipe, "tried": tried, "failed": failed, "flaws": [] }),
        &text,
        out,
    );
    Ok(Verdict::unless(!failed.is_empty()))
}
