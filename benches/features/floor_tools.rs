//! Times surveys against only making their floors, and times the reading of other programs' maps.

use std::path::Path;
use std::process::Command;
use std::sync::Arc;

use undermaze::content::Content;
use undermaze::floor::Stage;
use undermaze::formats::{WallNaming, import};
use undermaze::lab::analysis::survey::Survey;
use undermaze::lab::export::{Format, export};
use undermaze::lab::{FloorSpec, Origin};
use undermaze::support::rng::Seed;

use crate::command;
use crate::report;
use crate::support::{median, time};

const SCRIPT: &str = "
import random, sys
random.seed(int(sys.argv[1]))
print('\\n'.join('#' + ''.join(random.choices('#..', k=54)) + '#' for _ in range(32)))";

fn spec(name: &str, content: &Arc<Content>) -> FloorSpec {
    FloorSpec::new(
        Origin::find(name, None, content).unwrap(),
        Stage::FIRST,
        Seed(0),
        content.clone(),
    )
    .unwrap()
}

fn ratio(name: &str, mut ours: impl FnMut(), mut theirs: impl FnMut()) {
    let pairs = [(); 7].map(|()| (time(&mut ours), time(&mut theirs)));
    let thousandths =
        median(pairs.map(|(ours, theirs)| 1000 * ours.as_nanos() / theirs.as_nanos()));
    println!(
        "{name:<46} ratio {:.2}  ({:.2?})",
        thousandths as f64 / 1000.0,
        median(pairs.map(|it| it.0))
    );
}

pub fn surveys(content: &Arc<Content>) {
    const COUNT: u64 = 500;
    let one_core = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
    for (id, _) in content.plans.iter().filter(|(_, plan)| plan.recipe().is_some()) {
        let spec = spec(id.name(), content);
        let survey = || {
            let mut survey = Survey::new(spec.clone(), COUNT, Vec::new(), Vec::new());
            while !survey.is_done() {
                survey.advance().unwrap();
            }
        };
        let make =
            || (0..COUNT).for_each(|seed| drop(std::hint::black_box(spec.make_seed(Seed(seed)))));
        one_core.install(|| {
            ratio(&format!("survey of {}, against making it", id.name()), survey, make)
        });
    }
}

/// Times a survey of a script against running that script as many times, on as many cores.
pub fn scripts(folder: &Path) {
    use rayon::prelude::*;
    const COUNT: u64 = 132;
    std::fs::write(folder.join("mine.py"), SCRIPT).unwrap();
    let survey = || {
        let mut survey = command(&format!("survey --count {COUNT} --exec"), folder);
        assert_eq!(survey.arg("python3 mine.py {seed}").status().unwrap().code(), Some(1));
    };
    let alone = |seed: u64| {
        let script = Command::new("python3")
            .args(["mine.py", &seed.to_string()])
            .current_dir(folder)
            .output();
        assert!(script.unwrap().status.success());
    };
    ratio("survey of a script, against the script", survey, || {
        (0..COUNT).into_par_iter().for_each(alone)
    });
}

pub fn readers() {
    let mut maze = spec("maze", &Content::built_in());
    ["width", "height"].iter().for_each(|key| maze.set(key, "1001").unwrap());
    let floor = maze.make().unwrap();

    let table = |wall: &str, open: &str, between: &str, ends: &str| {
        let row = |row: &[undermaze::floor::Terrain]| {
            row.iter()
                .map(|tile| if tile.is_walkable() { open } else { wall })
                .collect::<Vec<_>>()
                .join(between)
        };
        floor.tiles.rows().map(row).collect::<Vec<_>>().join(ends)
    };
    let posts = |marks: [&str; 3]| {
        let row = |(y, row): (usize, &[undermaze::floor::Terrain])| {
            let mark = |(x, tile): (usize, &undermaze::floor::Terrain)| match (
                tile.is_walkable(),
                x % 2,
                y % 2,
            ) {
                (true, 1, _) => "  ",
                (true, ..) => " ",
                (_, 0, 0) => marks[0],
                (_, 1, _) => marks[1],
                _ => marks[2],
            };
            row.iter().enumerate().map(mark).chain(["\n"]).collect::<String>()
        };
        floor.tiles.rows().enumerate().map(row).collect::<String>()
    };
    let flat = table("17", "40", ",", ",");
    maze.look.inks = Some(undermaze::lab::ColourScheme::Print);
    maze.look.scale = Some(4);
    let ours = |format| export(&maze, &floor, format).unwrap();
    let picture = ours(Format::Png);
    let ldtk = format!(
        r#"{{"layerInstances": [{{"__cWid": 1001, "__cHei": 1001, "intGridCsv": [{flat}]}}]}}"#
    );
    let tmj = format!(
        r#"{{"tilewidth": 8, "layers": [{{"width": 1001, "height": 1001, "data": [{flat}]}}]}}"#
    );
    let files: [(&str, Vec<u8>, Option<&str>); 16] = [
        ("TMX", ours(Format::Tmx), None),
        ("Tiled JSON", tmj.into(), Some("17")),
        ("CSV of ids", table("17", "-1", ",", "\n").into(), Some("17")),
        ("LDtk", ldtk.into(), Some("17")),
        ("REXPaint", ours(Format::Xp), None),
        ("JSON numbers", format!("[[{}]]", table("1", "0", ",", "],[")).into(), Some("1")),
        ("JSON letters", format!("[[{}]]", table("\"#\"", "\".\"", ",", "],[")).into(), None),
        ("Python lists", format!("[[{}]]", table("'#'", "'.'", ", ", "], [")).into(), None),
        ("# maze", table("#", " ", "", "\n").into(), None),
        ("+--+ maze", posts(["+", "--", "|"]).into(), None),
        (
            "box maze",
            (posts(["┼", "──", "│"]).trim_end().rsplit_once('\n').unwrap().0.to_owned()
                + "\n"
                + &"┴──".repeat(500)
                + "┴")
                .into(),
            None,
        ),
        (
            "Moving AI",
            format!("height 1001\nwidth 1001\nmap\n{}", table("@", ".", "", "\n")).into(),
            None,
        ),
        ("donjon", table("", "F", "\t", "\n").into(), None),
        ("Sokoban", table("#", " ", "", "\n").replacen("   ", "@$.", 1).into(), None),
        ("our PNG", picture.clone(), None),
        ("PNG of 4 pixels a tile", picture, Some("dark")),
    ];
    for (name, bytes, walls) in files {
        let naming = walls.map(|walls| WallNaming::Walls(walls.into()));
        let read =
            || assert_eq!(import(&bytes, naming.as_ref()).unwrap().floors[0].tiles.width(), 1001);
        report(&format!("reading 1001x1001: {name}"), &[(); 3].map(|()| time(read)));
    }
}
