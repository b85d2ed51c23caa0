//! The puzzles, and the solver that proves them.

use std::sync::Arc;
use std::time::Duration;

use undermaze::bot::BotStyle;
use undermaze::content::{Class, Content};
use undermaze::floor::{Blueprint, Terrain};
use undermaze::game::Game;
use undermaze::protocol::{Ending, Setup};
use undermaze::store::{Recorder, Run, Saves};
use undermaze::teach::solver::{Limits, Shortage, Solution, solve};
use undermaze::ui::FirstScreen;

use crate::support::{Headless, Home, drawn};

fn game(floor: Blueprint) -> Game {
    let setup = Setup::puzzle(floor.into()).unwrap();
    Run::unsaved(setup, Content::built_in()).unwrap().game().clone()
}

fn solved(game: &Game, limits: Limits) -> Solution {
    solve(game, limits, &|_, _| true)
}

#[test]
fn every_puzzle_can_be_done_but_not_by_the_plain_bot() {
    let content = Content::built_in();
    assert!(content.puzzles().count() >= 30);
    let mut too_easy = Vec::new();
    for puzzle in content.puzzles() {
        let start = game((*puzzle.floor).clone());
        let Solution::Found(way) = solved(&start, Limits::default()) else {
            panic!("{} cannot be done", puzzle.name)
        };
        let (mut followed, mut by_the_bot) =
            (start.clone(), undermaze::session::Session::silent(start));
        for command in &way {
            followed.apply(command).unwrap();
        }
        assert_eq!(followed.ending(), Some(Ending::Won), "{}", puzzle.name);
        assert!(puzzle.floor.notes.hint.is_some(), "{}", puzzle.name);
        undermaze::sim::play(&mut by_the_bot, BotStyle::Plain, |_, _, _| {});
        if by_the_bot.ending() == Some(Ending::Won) {
            too_easy.push(&puzzle.name);
        }
    }
    assert!(too_easy.is_empty(), "{too_easy:?}");
}

#[test]
fn between_them_they_have_every_terrain_and_most_wands() {
    use Terrain::*;
    let content = Content::built_in();
    let floors = || content.puzzles().map(|it| &it.floor);
    for terrain in [Water, Chasm, Lava, Grass, Bridge, Bars, LockedDoor] {
        let has = |floor: &Blueprint| {
            floor.tiles.bounds().positions().any(|pos| floor.tiles[pos] == terrain)
        };
        assert!(floors().any(|floor| has(floor)), "{terrain:?}");
    }
    let given: Vec<_> = floors().flat_map(|it| it.notes.kit.iter().flatten()).collect();
    let wands = content.items.iter().filter(|it| it.1.class == Class::Wand);
    let (taught, others): (Vec<_>, Vec<_>) =
        wands.partition(|(id, _)| given.iter().any(|it| *it == id.name()));
    assert!(taught.len() > others.len());
}

#[test]
fn each_boss_has_a_puzzle_in_which_it_must_be_beaten() {
    let content = Content::built_in();
    let guards =
        content.puzzles().filter_map(|it| Some(game((*it.floor).clone()).view().guard()?.kind));
    let mut beaten: Vec<_> =
        guards.filter(|&id| content.monsters[id].is_boss()).map(|id| id.name()).collect();
    beaten.sort_unstable();
    beaten.dedup();
    // Each boss is two entries: itself, and what it becomes.
    assert_eq!(2 * beaten.len(), content.monsters.iter().filter(|it| it.1.is_boss()).count());
}

#[test]
fn the_solver_tells_no_way_from_giving_up() {
    let (walled, long) =
        (game(drawn("#####\n#<#>#\n#####")), game(drawn("#######\n#<...>#\n#######")));
    let usual = Limits::default();
    assert_eq!(solved(&walled, usual), Solution::NoWay);
    assert!(matches!(solved(&long, usual), Solution::Found(way) if way.len() == 5));
    assert_eq!(solved(&long, Limits { moves: 4, ..usual }), Solution::NoWayWithin(4));
    assert_eq!(solved(&long, Limits { bytes: 1, ..usual }), Solution::GaveUp(0, Shortage::Memory));
    let hurried = Limits { time: Duration::ZERO, ..usual };
    assert!(matches!(solved(&long, hurried), Solution::GaveUp(_, Shortage::Time)));
}

#[test]
fn solve_says_whether_the_trick_is_needed_and_writes_a_replay() {
    let home = Home::new();
    let with = home.run("solve dry_feet --format json -o way.ron");
    assert_eq!((with.code, &with.json()["solved"]), (0, &true.into()));
    assert!(home.run("review way.ron").out.contains("did not die"));
    let without = home.run("solve dry_feet --without causeway_wand --format json");
    assert_eq!((without.code, &without.json()["outcome"]), (1, &"no_way".into()));
    assert_eq!(home.run("solve dry_fete").code, 2);
}

#[test]
fn a_puzzle_is_undone_restarted_hinted_at_and_remembered() {
    let mut ui = Headless::with("", Content::built_in(), |_, _| FirstScreen::Title);
    ui.press("p").shows("0 of").press("Enter").shows("After you");
    ui.press("l l z");
    assert_eq!(ui.turn(), 1);
    ui.press("R");
    assert_eq!(ui.turn(), 0);
    ui.press("c").shows("You need not get past it").press("Down Enter").shows("from here");
    ui.press("Enter l l l l l").shows("Not that way").press("R");
    assert_eq!(ui.home.run("puzzles --format json").json()[0]["solved"], false);
    ui.press("i a Enter Enter l l l >").shows("Victory");
    assert_eq!(ui.home.run("puzzles --format json").json()[0]["solved"], true);
    ui.press("Enter").shows("Dry feet");
}

#[test]
fn what_is_filched_goes_into_the_pack() {
    let floor = Content::built_in().puzzle("light_fingers").unwrap().floor.clone();
    let way = solved(&game((*floor).clone()), Limits::default());
    assert!(matches!(way, Solution::Found(way) if way.len() == 5));
}

#[test]
fn the_editor_solves_what_is_drawn() {
    let home = Home::new();
    let file = home.write("mine.txt", "######\n#<..>#\n######\n");
    let mut ui = Headless::lab_with(Content::built_in(), file.to_str().unwrap(), 1);
    ui.press("e !").shows("It can be done in 4 moves");
}

/// A run that has won the puzzle of that name.
fn won(name: &str, content: &Arc<Content>) -> Run {
    let setup = Setup::puzzle(content.puzzle(name).unwrap().floor.clone()).unwrap();
    let mut run = Run::unsaved(setup, content.clone()).unwrap();
    let Solution::Found(way) = solved(run.game(), Limits::default()) else { panic!("no way") };
    way.iter().for_each(|command| run.apply(command).unwrap());
    run
}

/// The game's own content, and two mods that each have another puzzle with the title of a built-in one.
fn namesakes(home: &Home) -> [Arc<Content>; 3] {
    let modded = |name: &str, rows: &str| {
        home.write(&format!("{name}/puzzles/mine.txt"), format!("Dry feet\n{rows}\nhint: Walk.\n"));
        Content::load(Some(&home.path(name))).unwrap()
    };
    [Content::built_in(), modded("a", "####\n#<>#\n####"), modded("b", "#####\n#<.>#\n#####")]
}

fn which_are_solved(saves: &Saves, contents: &[Arc<Content>; 3]) -> [bool; 3] {
    contents.each_ref().map(|content| saves.is_solved(content.puzzle("dry_feet").unwrap()))
}

#[test]
fn puzzles_of_one_title_are_solved_apart() {
    for first in 0..3 {
        let home = Home::new();
        let (saves, contents) = (Saves::new(home.path("saves")), namesakes(&home));
        saves.note_solved(&won("dry_feet", &contents[first])).unwrap();
        assert_eq!(which_are_solved(&saves, &contents), [0, 1, 2].map(|it| it == first));
        assert_eq!(home.path("saves/.puzzles/dry_feet.ron").exists(), first == 0);
    }
}

#[test]
fn a_mods_solution_under_the_old_name_still_counts_and_is_not_written_over() {
    let home = Home::new();
    let (saves, contents) = (Saves::new(home.path("saves")), namesakes(&home));
    let run = won("dry_feet", &contents[1]);
    let solution = Recorder::of(run.setup(), run.session().moves(), run.content()).unwrap();
    home.write("saves/.puzzles/dry_feet.ron", solution.text());
    assert_eq!(which_are_solved(&saves, &contents), [false, true, false]);
    saves.note_solved(&won("dry_feet", &contents[0])).unwrap();
    assert_eq!(which_are_solved(&saves, &contents), [true, true, false]);
}
