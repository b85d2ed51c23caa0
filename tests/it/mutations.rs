//! Files with random mistakes in them give an error or a valid result, never a panic or a hang.

use undermaze::content::Content;
use undermaze::floor::{Blueprint, Plan, Recipe, Stage, Standard, flaws};
use undermaze::formats::read_layouts;
use undermaze::lab::analysis::metrics::{Measures, Metric};
use undermaze::store::{Playback, Replay};
use undermaze::support::rng::{Dice, Rng, Seed};
use undermaze::ui::Config;

use crate::saves::{FILES, flaky, resealed, saved};
use crate::support::{Home, dice, in_project, play_on};

const SCRAPS: [&str; 20] = [
    "0",
    "1",
    "2",
    "9",
    "255",
    "-1",
    "65535",
    "4294967295",
    "\n",
    "\n\n",
    "(",
    ")",
    ",",
    "\"",
    " ",
    "#",
    "é",
    "\u{1b}",
    "None",
    "//",
];

/// One to three cuts, insertions, repeats or changed digits.
fn mutated(text: &str, rng: &mut Rng) -> String {
    let mut chars: Vec<char> = text.chars().collect();
    for _ in 0..=rng.below(3) {
        let at = rng.below(chars.len());
        let end = chars.len().min(at + rng.below(30));
        let digit = chars[at..]
            .iter()
            .position(char::is_ascii_digit)
            .map_or(at..at, |next| at + next..at + next + 1);
        match rng.below(6) {
            0 => _ = chars.drain(at..end),
            1 => _ = chars.splice(at..at, chars[at..end].to_vec()),
            2 => _ = chars.splice(at..at, SCRAPS[rng.below(SCRAPS.len())].chars()),
            _ => _ = chars.splice(digit, SCRAPS[rng.below(8)].chars()),
        }
    }
    chars.into_iter().collect()
}

/// Tries many mutations, and checks that some were accepted and some refused.
fn assault(text: &str, count: u64, mut is_accepted: impl FnMut(&str) -> bool) {
    let accepted =
        (0..count).filter(|&seed| is_accepted(&mutated(text, &mut dice(seed)))).count() as u64;
    assert!((1..count).contains(&accepted), "{accepted} of {count}");
}

#[test]
fn layouts() {
    let home = Home::new();
    for format in ["text", "digits", "json"] {
        let text = home
            .run(&format!(
                "gen rooms --size 21x15 --set rooms=2 --seed 1 --count 2 --format {format}"
            ))
            .out;
        assault(&text, 400, |text| {
            let measure = |layout: &Blueprint| {
                Measures::of(
                    layout,
                    Standard::suiting(&layout.tiles),
                    &Metric::ALL,
                    &Content::built_in(),
                )
            };
            read_layouts(text, None)
                .map(|layouts| layouts.iter().map(measure).collect::<Vec<_>>())
                .is_ok()
        });
    }
}

#[test]
fn layouts_with_a_legend() {
    let content = Content::built_in();
    let text = Home::new().run("gen deep --depth 7 --seed 1 --things").out;
    assault(&text, 500, |text| {
        let Ok(origin) = undermaze::lab::Origin::parse(text.as_bytes(), "it.txt".as_ref(), None)
        else {
            return false;
        };
        let setup = undermaze::protocol::Setup::new(origin.course(&content), Seed(1));
        undermaze::store::Run::unsaved(setup, content.clone())
            .map(|mut run| play_on(&mut run, 20))
            .is_ok()
    });
}

#[test]
fn recipes() {
    for text in [
        "Rooms(width: 31, height: 20, rooms: 3, room_min: 3, room_max: 7, loops: 1)",
        "Maze(width: 21, height: 9, turn_max: 4, starters: 2, chambers: 1)",
    ] {
        assault(text, 300, |text| {
            let Ok(plan) = Recipe::parse(text).map(Plan::Recipe) else { return false };
            let is_modest = plan.size().0 * plan.size().1 < 100_000;
            is_modest
                && plan
                    .make(Seed(1), Stage::FIRST, &Default::default())
                    .map(|layout| assert_eq!(flaws(&layout, plan.standard(&layout)), []))
                    .is_ok()
        });
    }
}

#[test]
fn configs() {
    let text = "(\n theme: high_contrast, mouse: false, preset: wasd,\n keys: {\"explore\": [\"é\", \"F2\"], \"look\": [\"ctrl-x\"]},\n)";
    assault(text, 1500, |text| {
        Config::parse(text).inspect_err(|problem| assert!(problem.line.is_some())).is_ok()
    });
}

#[test]
fn assets() {
    let home = Home::new();
    for name in ["tuning.ron", "dungeons.ron", "traps.ron"] {
        assault(&std::fs::read_to_string(in_project("assets").join(name)).unwrap(), 25, |text| {
            home.write(&format!("{name}.d/{name}"), text);
            let Ok(content) = Content::load(Some(&home.path(&format!("{name}.d")))) else {
                return false;
            };
            let setup = undermaze::protocol::Setup::dungeon(content.main_dungeon(), Seed(1));
            play_on(&mut undermaze::store::Run::unsaved(setup, content).unwrap(), 200);
            true
        });
    }
}

#[test]
fn saves_with_their_checksums_made_right() {
    let saved = saved(150);
    let (files, saves) = (saved.files(), flaky(&saved.saves).0);
    assault(str::from_utf8(&files["snapshot.ron"]).unwrap(), 400, |text| {
        saved.reset(&[("snapshot.ron".into(), resealed(b"", |_| text.into()).into())].into());
        saves.list();
        saves.resume(&saved.id).map(|mut run| (play_on(&mut run, 20), run.report())).is_ok()
    });
}

#[test]
fn saves_with_several_files_damaged() {
    let saved = saved(150);
    let files = saved.files();
    let opened = (0..150).filter(|&seed| {
        let rng = &mut dice(seed);
        FILES
            .iter()
            .for_each(|&name| saved.put(name, mutated(str::from_utf8(&files[name]).unwrap(), rng)));
        _ = Replay::load(&saved.saves.journal_of(&saved.id), None).and_then(Playback::new);
        saved.saves.peek(&saved.id).map(|run| run.game().check_invariants().unwrap()).is_ok()
    });
    assert!(opened.count() > 100, "the journal's sound start is usually enough");
}
