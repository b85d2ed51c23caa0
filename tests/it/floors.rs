//! The generators, the flaw checker and the metrics.

use proptest::prelude::*;
use rand::RngExt;
use rand::seq::SliceRandom;
use undermaze::content::{Content, Course};
use undermaze::floor::{
    Base, Blueprint, FlawKind, Growth, Heading, Links, MazeRecipe, MazeTexture, Pass, Plan, Recipe,
    RoomsRecipe, Stage, Standard, Style, Terrain, choke_points, flaws, generate, judge,
    longest_route,
};
use undermaze::grid::{Distances, Pos, regions, route};
use undermaze::support::rng::{Purpose, Seed};

use crate::support::{cases, drawn};

pub fn any_recipe() -> impl Strategy<Value = Recipe> {
    let rooms = (0..70u32, 0..50u32, 0..14u32, 2..8u32, 2..16u32, any::<bool>(), 0..6u32).prop_map(
        |(width, height, rooms, room_min, room_max, near, loops)| {
            let links = if near { Links::Nearest } else { Links::Random };
            Recipe::rooms(RoomsRecipe { width, height, rooms, room_min, room_max, links, loops })
        },
    );
    let rarely = |most| prop_oneof![2 => Just(0), 1 => 0..most];
    let maze = (
        0..70u32,
        0..50u32,
        1..5u32,
        1..30u32,
        1..5u32,
        1..30u32,
        rarely(10u32),
        1..5u32,
        rarely(110),
        rarely(6),
    )
        .prop_map(
            |(
                width,
                height,
                turn_min,
                turn_max,
                split_min,
                split_max,
                max_drillers,
                starters,
                braid,
                chambers,
            )| {
                Recipe::maze(MazeRecipe {
                    width,
                    height,
                    turn_min,
                    turn_max,
                    split_min,
                    split_max,
                    max_drillers,
                    starters,
                })
                .with(Pass::Braid, braid)
                .with(Pass::Chambers, chambers)
            },
        );
    prop_oneof![rooms, maze]
}

fn make(recipe: Recipe, seed: u64) -> Blueprint {
    Plan::Recipe(recipe).make(Seed(seed), Stage::FIRST, &Default::default()).unwrap()
}

proptest! {
    #![proptest_config(cases(400))]

    #[test]
    fn any_recipe_gives_a_flawless_floor_or_an_error_that_names_a_setting(recipe in any_recipe(), seed: u64) {
        let plan = Plan::Recipe(recipe);
        match plan.make(Seed(seed), Stage::FIRST, &Default::default()) {
            Ok(layout) => {
                prop_assert_eq!(flaws(&layout, plan.standard(&layout)), []);
                prop_assert_eq!(flaws(&layout, Standard::suiting(&layout.tiles)), []);
                let wanted = match recipe.base { Base::Rooms(it) => it.rooms, _ => recipe.amount(Pass::Chambers) };
                prop_assert_eq!(layout.rooms().count(), wanted as usize);
                prop_assert_eq!(&Blueprint::from(layout.tiles.clone()), &layout);
            }
            Err(problem) => {
                let is_named = recipe.settings().iter().any(|it| problem.field == Some(it.key) && problem.message.contains(it.key));
                prop_assert!(is_named, "{}", problem);
            }
        }
    }

    #[test]
    fn a_watcher_changes_nothing_and_its_last_step_is_the_floor(recipe in any_recipe(), seed: u64) {
        let Ok(layout) = Plan::Recipe(recipe).make(Seed(seed), Stage::FIRST, &Default::default()) else { return Err(TestCaseError::reject("no floor")) };
        let mut steps = 0;
        prop_assert_eq!(&generate(&recipe, Seed(seed), Stage::FIRST, &Default::default(), &mut |_| steps += 1).unwrap(), &layout);
        let mut growth = Growth::record(&recipe, Seed(seed), Stage::FIRST, &Default::default()).unwrap();
        growth.seek(steps / 2);
        let halfway = growth.frame().tiles.clone();
        growth.seek(steps);
        prop_assert_eq!(&growth.frame().tiles, &layout.tiles);
        growth.seek(steps / 2);
        prop_assert_eq!(&growth.frame().tiles, &halfway);
    }
}

#[test]
fn the_shipped_recipes_and_dungeons_succeed_for_every_seed_tried() {
    let content = Content::built_in();
    let bands = content.dungeons.iter().flat_map(|(_, dungeon)| &dungeon.bands);
    let of_dungeons = bands.flat_map(|band| &band.plans).map(|plan| plan.resolve(&content));
    for plan in content.plans.iter().map(|(_, plan)| plan.clone()).chain(of_dungeons) {
        for seed in 0..40 {
            let floor = plan.make(Seed(seed), Stage::FIRST, &Default::default()).unwrap();
            assert_eq!(content.flaws(&floor, plan.standard(&floor)), [], "{plan:?} {seed}");
        }
    }
}

#[test]
fn the_dungeons_have_their_mazes_where_promised() {
    let content = Content::built_in();
    let mazes = |name: &str| {
        let course = Course::Dungeon(content.dungeons.find(name).unwrap());
        let depth = course.depth(&content);
        (
            depth,
            (1..=depth)
                .filter(|&depth| course.plan(Stage::down(depth), &content).style() == Style::Maze)
                .collect::<Vec<_>>(),
        )
    };
    assert_eq!(mazes("cellar"), (6, vec![5]));
    assert_eq!(mazes("deep"), (20, (14..=19).collect()));
    assert_eq!(mazes("abyss"), (99, (14..=99).filter(|depth| depth % 5 != 0).collect()));
}

#[test]
fn the_classic_maze_has_a_drillers_texture() {
    let texture = MazeTexture::of(&make(Recipe::maze(MazeRecipe::default()), 1).tiles);
    let share = |cells| 100 * cells / texture.cells();
    assert!(
        (17..=25).contains(&share(texture.dead_ends))
            && (35..=50).contains(&share(texture.straight))
    );
    assert!(
        (13..=22).contains(&share(texture.turns)) && (16..=23).contains(&share(texture.junctions))
    );
}

#[test]
fn each_maze_setting_does_what_it_says() {
    let base = MazeRecipe { width: 61, height: 61, ..MazeRecipe::default() };
    let layout = |recipe| make(Recipe::maze(recipe), 3);
    let texture = |recipe| MazeTexture::of(&layout(recipe).tiles);
    assert!(
        texture(MazeRecipe { turn_min: 1, turn_max: 1, ..base }).turns > 2 * texture(base).turns
    );
    assert!(
        texture(MazeRecipe { split_min: 1, split_max: 1, ..base }).junctions
            > texture(base).junctions
    );
    let braided =
        |percent| MazeTexture::of(&make(Recipe::maze(base).with(Pass::Braid, percent), 3).tiles);
    assert_eq!(braided(100).dead_ends, 0);
    assert!(braided(50).dead_ends.abs_diff(texture(base).dead_ends / 2) <= 2);
    for (recipe, most) in [
        (MazeRecipe { max_drillers: 8, ..base }, 8),
        (MazeRecipe { max_drillers: 4, starters: 4, ..base }, 4),
    ] {
        let mut growth =
            Growth::record(&Recipe::maze(recipe), Seed(3), Stage::FIRST, &Default::default())
                .unwrap();
        growth.seek(growth.steps().len() - 1);
        assert_eq!(growth.frame().drillers.len(), most);
    }
}

#[test]
fn each_rooms_setting_does_what_it_says() {
    let base = RoomsRecipe {
        width: 121,
        height: 81,
        rooms: 30,
        room_min: 5,
        room_max: 7,
        ..RoomsRecipe::default()
    };
    let layout = |recipe| make(Recipe::rooms(recipe), 3);
    let corridors =
        |recipe| layout(recipe).tiles.all_where(|tile| tile == Terrain::Corridor).count();
    let near = RoomsRecipe { links: Links::Nearest, ..base };
    assert!(
        layout(base)
            .rooms()
            .all(|room| [5, 7].contains(&room.width()) && [5, 7].contains(&room.height()))
    );
    assert!(2 * corridors(near) < corridors(base));
    let loops = |recipe| judge(&layout(recipe), Standard::Any).census.loops();
    assert!(loops(RoomsRecipe { loops: 10, ..near }) >= loops(near) + 8);
}

#[test]
fn the_dice_give_known_answers() {
    // If this fails after an upgrade of rand, every seed and replay has changed with it.
    let mut rng = Stage { depth: 3, heading: Heading::Up }.stream(Seed(7), Purpose::Play);
    let mut cards = [1, 2, 3, 4, 5, 6];
    let rolls = [
        rng.random_range(0..100u8).into(),
        rng.random_range(112..=144u32),
        rng.random_range(5..=900u16).into(),
    ];
    cards.shuffle(&mut rng);
    insta::assert_snapshot!(format!("{rolls:?} {cards:?} {}", Seed::named("mole")));
    assert_eq!(Seed::named(" 42 "), Seed(42));
    let seeds = [1_798_847_999_999, 1_798_848_000_000, i64::MIN, i64::MAX]
        .map(|it| Seed::daily(undermaze::support::clock::Moment(it)).0);
    assert_eq!(seeds, [20270101, 20270102, 19700101, 99991231]);
}

#[test]
fn the_checker_names_each_kind_of_flaw() {
    use FlawKind::*;
    let rooms = "
        33333333333
        31113331113
        31514241613
        31113331113
        33333333333";
    let maze = "
        3333333
        3522223
        3333323
        3622223
        3333333";
    let judge = |rows, edits: &[(i32, i32, Terrain)], standard| {
        let mut tiles = drawn(rows).tiles;
        edits.iter().for_each(|&(x, y, tile)| tiles[Pos::new(x, y)] = tile);
        flaws(&tiles.into(), standard).iter().map(|flaw| flaw.kind).collect::<Vec<_>>()
    };
    assert_eq!(
        (judge(rooms, &[], Standard::Rooms), judge(maze, &[], Standard::PerfectMaze)),
        (vec![], vec![])
    );
    let of_rooms: [(&[_], _); 12] = [
        (&[(5, 2, Terrain::Wall)], Unreachable),
        (&[(2, 2, Terrain::Room)], NoUpStairs),
        (&[(8, 2, Terrain::Room)], NoDownStairs),
        (&[(1, 1, Terrain::Down)], ExtraStairs),
        (&[(0, 0, Terrain::Void)], Unwalled),
        (&[(1, 1, Terrain::Wall)], RoomNotRectangle),
        (&[(1, 1, Terrain::Wall), (2, 1, Terrain::Wall), (3, 1, Terrain::Wall)], RoomTooThin),
        (&[(4, 4, Terrain::Room)], RoomsTouch),
        (&[(4, 2, Terrain::Corridor)], RoomWithoutDoor),
        (&[(4, 1, Terrain::Door)], DoorsSideBySide),
        (&[(8, 2, Terrain::Room), (1, 1, Terrain::Down)], StairsInOneRoom),
        (&[(5, 1, Terrain::Corridor)], DeadEnd),
    ];
    of_rooms.iter().for_each(|(edits, kind)| {
        assert!(judge(rooms, edits, Standard::Rooms).contains(kind), "{kind:?}")
    });
    let of_mazes: [(&[_], _); 5] = [
        (&[(3, 1, Terrain::Door)], DoorToNowhere),
        (&[(4, 2, Terrain::Corridor)], WideCorridor),
        (&[(1, 3, Terrain::Wall)], UndugCell),
        (&[(3, 2, Terrain::Corridor)], Loop),
        (&[(1, 3, Terrain::Corridor), (3, 1, Terrain::Down)], StairsTooClose),
    ];
    of_mazes.iter().for_each(|(edits, kind)| {
        assert!(judge(maze, edits, Standard::PerfectMaze).contains(kind), "{kind:?}")
    });
}

#[test]
fn tiles_that_meet_only_at_a_corner_are_not_connected() {
    let layout = drawn(
        "
        ####
        #<##
        ##>#
        ####",
    );
    assert_eq!(
        flaws(&layout, Standard::Any).iter().map(|flaw| flaw.kind).collect::<Vec<_>>(),
        [FlawKind::Unreachable]
    );
    assert_eq!(route(&layout.tiles, Pos::new(1, 1), |_| true, |pos| pos == Pos::new(2, 2)), None);
}

#[test]
fn the_quick_metrics_agree_with_brute_force() {
    for seed in 0..12 {
        let rooms = Recipe::rooms(RoomsRecipe {
            width: 25,
            height: 19,
            rooms: 3,
            loops: seed as u32 % 3,
            ..RoomsRecipe::default()
        });
        let maze = Recipe::maze(MazeRecipe { width: 17, height: 13, ..MazeRecipe::default() })
            .with(Pass::Braid, 20 * (seed as u32 % 3));
        for tiles in [rooms, maze].map(|recipe| make(recipe, seed).tiles) {
            let open = || tiles.all_where(Terrain::is_walkable);
            assert_eq!(
                Some(longest_route(&tiles)),
                open().map(|pos| Distances::from(&tiles, pos).farthest().1).max()
            );
            let cuts = open().filter(|&blocked| regions(&tiles, |pos| pos != blocked).len() > 1);
            assert_eq!(choke_points(&tiles), cuts.collect::<Vec<_>>());
        }
    }
}

#[test]
fn loops_are_ways_round_something_solid() {
    let census = judge(
        &drawn(
            "
        #########
        #<..#...#
        #.......#
        #...#.#.#
        #####...#
        #####>###
        #########",
        ),
        Standard::Any,
    )
    .census;
    assert_eq!((census.loops(), census.dead_ends), (1, 1));
}
