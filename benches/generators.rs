//! The generators beside other crates': `cargo bench --features peers --bench generators`.

mod support;

use amaze::dungeon::{DungeonType, DungeonWalkGenerator};
use amaze::generators::RecursiveBacktracker4;
use irrgarten_rand::SeedableRng;
use irrgarten_rand::rngs::SmallRng;
use support::{median, time};
use undermaze::content::{Content, Id};
use undermaze::floor::{
    Blueprint, Links, MazeRecipe, Recipe, RoomsRecipe, Stage, Terrain, drill_only, generate,
};
use undermaze::game::Game;
use undermaze::protocol::Setup;
use undermaze::support::rng::Seed;

/// Each round has a fresh seed, so that no branch predictor can learn the floor.
fn compare<A, B>(name: &str, rounds: u64, ours: impl Fn(u64) -> A, theirs: impl Fn(u64) -> B) {
    let times: Vec<_> =
        (1..=rounds).map(|seed| (time(|| ours(seed)), time(|| theirs(seed)))).collect();
    let (ours, theirs) =
        (median(times.iter().map(|pair| pair.0)), median(times.iter().map(|pair| pair.1)));
    println!("{name:<44}{ours:>10.1?}{theirs:>10.1?}{:>8.2}x", ours.div_duration_f64(theirs));
}

fn making(recipe: Recipe) -> impl Fn(u64) -> Blueprint {
    move |seed| {
        generate(&recipe, Seed(seed), Stage::FIRST, &Default::default(), &mut |_| {}).unwrap()
    }
}

fn maze(cells: u32) -> impl Fn(u64) -> Blueprint {
    making(Recipe::maze(MazeRecipe {
        width: 2 * cells + 1,
        height: 2 * cells + 1,
        ..MazeRecipe::default()
    }))
}

fn rooms(width: u32, height: u32, rooms: u32, links: Links) -> impl Fn(u64) -> Blueprint {
    making(Recipe::rooms(RoomsRecipe { width, height, rooms, links, ..RoomsRecipe::default() }))
}

fn main() {
    let backtracker = |seed| RecursiveBacktracker4::new_from_seed(seed).generate(60, 60);
    compare(
        "maze 60x60, cells alone / amaze",
        4000,
        |seed| drill_only(MazeRecipe::default(), Seed(seed)),
        backtracker,
    );
    compare("maze 60x60, with tiles and stairs / amaze", 4000, maze(60), backtracker);
    compare("maze 1000x1000 / irrgarten", 40, maze(1000), |seed| {
        irrgarten::Maze::new(2001, 2001).unwrap().generate(&mut SmallRng::seed_from_u64(seed))
    });
    // The peer is asked for as many open tiles as ours has on average.
    let ours = rooms(56, 32, 8, Links::Random);
    let open = (0..100)
        .map(|seed| ours(seed).tiles.all_where(Terrain::is_walkable).count())
        .sum::<usize>()
        / 100;
    compare("rooms 56x32 / amaze", 5000, ours, |seed| {
        DungeonWalkGenerator::new_from_seed(DungeonType::Rooms, seed).generate(56, 32, open)
    });
    let content = Content::built_in();
    let torneko = *content.plans[Id::named("torneko")].recipe().unwrap();
    compare("sectors 56x32 / amaze rooms", 5000, making(torneko), |seed| {
        DungeonWalkGenerator::new_from_seed(DungeonType::Rooms, seed).generate(56, 32, open)
    });
    for depth in [2, 5, 7, 8, 11, 13, 15, 20] {
        let setup = |seed| Setup {
            start: Stage::down(depth),
            ..Setup::dungeon(Id::named("deep"), Seed(seed))
        };
        let stocked =
            median((0..500).map(|seed| time(|| Game::inhabitants(setup(seed), &content))));
        println!("{:<44}{stocked:>10.1?}", format!("floor {depth} of deep, with its things"));
    }
    for base in ["Sectors(across: #, down: #,", "Cave(", "Threshold(rooms: #0,"] {
        let sized = |side: u32| {
            let (base, patches) = (base.replace('#', &(side / 16).to_string()), side * side / 500);
            let text = format!(
                "{base} width: {side}, height: {side}, shapes: 50, lakes: {patches}, grass: {patches})"
            );
            making(Recipe::parse(&text).unwrap())
        };
        let name = base.split('(').next().unwrap();
        compare(&format!("{name} with passes, 632x632 / 200x200"), 20, sized(632), sized(200));
    }
    compare("maze 190x190 / 60x60", 400, maze(190), maze(60));
    compare("maze 1000x1000 / 316x316", 40, maze(1000), maze(316));
    let near = |side, count| rooms(side, side, count, Links::Nearest);
    compare("rooms 316x316 / 100x100, nearest", 400, near(316, 400), near(100, 40));
    compare("rooms 1000x1000 / 316x316, nearest", 100, near(1000, 4000), near(316, 400));
}
