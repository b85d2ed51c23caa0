//! `check`: of a layout, a recipe, a config or a folder of assets.

use std::path::Path;
use std::sync::Arc;

use serde::Serialize;
use serde_json::json;

use super::args::{Check, Global, Listing};
use super::{Output, Verdict};
use crate::content::Content;
use crate::floor::{Blueprint, FlawKind, Recipe, Stage, generate};
use crate::present::{counted, flaw_name};
use crate::problem::{Problem, Result};
use crate::rng::Seed;
use crate::study::Origin;
use crate::ui::Config;

const PLACES_IN_TEXT: usize = 6;
/// Past this many, flaws are still counted for each floor but no longer listed.
const FLAWS_IN_JSON: usize = 200_000;
/// A recipe is tried on as many seeds as make about this many tiles, within these bounds.
const TRIAL_TILES: u64 = 2_000_000;
const TRIAL_SEEDS: (u64, u64) = (1, 100);

pub fn check(args: &Check, global: &Global, out: &mut Output) -> Result<Verdict> {
    if let Some(folder) =
        args.path.as_deref().filter(|path| path.is_dir() && !Content::has_assets(path))
    {
        return Err(Problem::new(
            "there are no asset files in this folder; to check a layout, name its file",
        )
        .in_file(folder));
    }
    let Some(path) = args.path.as_deref().filter(|path| !path.is_dir()) else {
        return assets(args.path.as_deref().or(global.assets.as_deref()), args.format, out);
    };
    if Content::is_asset_file(path) {
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
        return assets(Some(folder.unwrap_or(Path::new("."))), args.format, out);
    }
    let text = Origin::text_of(path)?;
    if Config::opens(&text, path) {
        Config::load(path)?;
        return Ok(say(args.format, json!({ "kind": "config" }), "The config is sound.", out));
    }
    let content = global.content()?;
    match Origin::parse(&text, path, args.wall.as_deref())?.checked(&content)? {
        Origin::LayoutFile { floors, .. } => Ok(layouts(&floors, &content, args.format, out)),
        Origin::RecipeFile(_, found) => {
            recipe(&found, &content, args.format, out).map_err(|problem| problem.in_file(path))
        }
        Origin::Named(_) | Origin::Dungeon(_) => Ok(Verdict::Fine),
    }
}

fn say(format: Listing, json: serde_json::Value, text: &str, out: &mut Output) -> Verdict {
    match format {
        Listing::Json => out.json(&json),
        Listing::Text => out.line(text),
    }
    Verdict::Fine
}

fn assets(folder: Option<&Path>, format: Listing, out: &mut Output) -> Result<Verdict> {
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
            warnings
                .iter()
                .for_each(|warning| out.remark(crate::text::plain(&format!("warning: {warning}"))));
            let json = json!({ "kind": "assets", "monsters": monsters, "items": items, "traps": traps, "dungeons": dungeons, "vaults": vaults, "warnings": warnings, "errors": [] });
            let text = format!(
                "The content is sound: {monsters} monsters, {items} items, {traps} traps, {vaults} vaults and {dungeons} dungeons."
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
    format: Listing,
    out: &mut Output,
) -> Result<Verdict> {
    let (width, height) = recipe.size();
    let tried = (TRIAL_TILES / u64::from(width * height)).clamp(TRIAL_SEEDS.0, TRIAL_SEEDS.1);
    let mut failed = Vec::new();
    for seed in 0..tried {
        if let Err(problem) =
            generate(recipe, Seed(seed), Stage::FIRST, &content.supply(), &mut |_| {})
        {
            failed.push(seed.to_string());
            if failed.len() as u64 == tried.min(4) && seed < 4 {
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

#[derive(Serialize)]
struct Judged {
    kind: &'static str,
    floors: Vec<Size>,
    flaws: Vec<Finding>,
}

#[derive(Serialize)]
struct Size {
    width: usize,
    height: usize,
    rooms: usize,
    flaws: usize,
}

#[derive(Serialize)]
struct Finding {
    kind: FlawKind,
    x: i32,
    y: i32,
    /// Counted from 1.
    floor: usize,
}

fn layouts(
    floors: &[Arc<Blueprint>],
    content: &Content,
    format: Listing,
    out: &mut Output,
) -> Verdict {
    let mut judged = Judged { kind: "layout", floors: Vec::new(), flaws: Vec::new() };
    for (layout, floor) in floors.iter().zip(1..) {
        let found = content.flaws(layout, layout.standard());
        let (width, height) = (layout.tiles.width(), layout.tiles.height());
        judged.floors.push(Size {
            width,
            height,
            rooms: layout.rooms().count(),
            flaws: found.len(),
        });
        if format == Listing::Json {
            let room = FLAWS_IN_JSON - judged.flaws.len();
            judged.flaws.extend(found.iter().take(room).map(|flaw| Finding {
                kind: flaw.kind,
                x: flaw.pos.x,
                y: flaw.pos.y,
                floor,
            }));
            continue;
        }
        let verdict =
            if found.is_empty() { "flawless".into() } else { counted(found.len() as u64, "flaw") };
        out.line(format!("Floor {floor}, {width}x{height}: {verdict}"));
        for kind in found.chunk_by(|a, b| a.kind == b.kind) {
            let places = kind.iter().filter(|flaw| flaw.kind.has_place()).take(PLACES_IN_TEXT);
            let places: String =
                places.map(|flaw| format!(" {},{}", flaw.pos.x, flaw.pos.y)).collect();
            let more = if kind.len() > PLACES_IN_TEXT {
                format!(" and {} more", kind.len() - PLACES_IN_TEXT)
            } else {
                String::new()
            };
            out.line(format!(
                "  {}{}{places}{more}",
                flaw_name(kind[0].kind),
                if places.is_empty() { "" } else { " at" }
            ));
        }
    }
    if format == Listing::Json {
        out.json(&judged);
    }
    Verdict::unless(judged.floors.iter().any(|floor| floor.flaws > 0))
}
