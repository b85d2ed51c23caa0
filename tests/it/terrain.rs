//! Sectors, caves and the passes; and how a dungeon is dealt its vaults.

use std::collections::BTreeSet;

use proptest::prelude::*;
use undermaze::content::{Content, Course, Id};
use undermaze::floor::{
    Base, Blueprint, Growth, Pass, Plan, Recipe, Stage, Standard, Terrain, flaws, judge,
};
use undermaze::formats::as_digits;
use undermaze::grid::Dir;
use undermaze::lab::Origin;
use undermaze::protocol::Setup;
use undermaze::support::problem::Result;
use undermaze::support::rng::Seed;

use crate::support::{Headless, cases};

fn make(recipe: &str, seed: u64) -> Result<Blueprint> {
    Plan::Recipe(Recipe::parse(recipe)?).make(
        Seed(seed),
        Stage::FIRST,
        &Content::built_in().supply(),
    )
}

fn any_sectors() -> impl Strategy<Value = String> {
    let shape = prop::sample::select(&["grid", "ring", "line", "cross"]);
    (1..6, 1..5, shape, 0..9, 0..4, 0..100, 0..100).prop_map(|(across, down, shape, rooms, loops, merged, spurs)| {
        format!("Sectors(across: {across}, down: {down}, shape: {shape}, rooms: {rooms}, loops: {loops}, merged: {merged}, spurs: {spurs},")
    })
}

fn any_recipe() -> impl Strategy<Value = String> {
    let others = prop::sample::select(&[
        "Rooms(rooms: 3,",
        "Maze(braid: 20,",
        "Maze(chambers: 2, doors: 3,",
        "Cave(",
        "Cave(rock: 62,",
        "Threshold(rooms: 2,",
    ]);
    let base = prop_oneof![1 => any_sectors(), 3 => others.prop_map(String::from)];
    let rarely = |most| prop_oneof![Just(0), 0..most];
    let gulf = prop::sample::select(&["water", "chasm", "lava"]);
    (base, 5..70, 5..40, rarely(4), rarely(101), rarely(101), rarely(6), rarely(4), gulf, rarely(9)).prop_map(
        |(base, width, height, vaults, shapes, alcoves, lakes, rivers, gulf, grass)| {
            format!("{base} width: {width}, height: {height}, vaults: {vaults}, shapes: {shapes}, alcoves: {alcoves}, lakes: {lakes}, rivers: {rivers}, gulf: {gulf}, grass: {grass})")
        },
    )
}

proptest! {
    #![proptest_config(cases(1200))]

    #[test]
    fn any_base_with_any_passes_is_flawless_or_names_a_setting(text in any_recipe(), seed: u64) {
        let content = Content::built_in();
        match make(&text, seed) {
            Err(problem) => prop_assert!(problem.field.is_some_and(|key| problem.message.contains(key)), "{}", problem),
            Ok(floor) => {
                let recipe = Recipe::parse(&text).unwrap();
                prop_assert_eq!(content.flaws(&floor, Plan::Recipe(recipe).standard(&floor)), []);
                prop_assert_eq!(flaws(&as_digits(&floor.tiles).into_owned().into(), Standard::Any), []);
                prop_assert_eq!(floor.vaults.len(), recipe.amount(Pass::Vaults) as usize);
                let mut growth = Growth::record(&recipe, Seed(seed), Stage::FIRST, &content.supply()).unwrap();
                growth.seek(usize::MAX);
                prop_assert_eq!(&growth.frame().tiles, &floor.tiles);
            }
        }
    }

    #[test]
    fn sectors_have_exactly_their_loops(base in any_sectors(), seed: u64) {
        let text = format!("{base})");
        let (Ok(floor), Base::Sectors(recipe)) = (make(&text, seed), Recipe::parse(&text).unwrap().base) else { return Ok(()) };
        prop_assert_eq!(judge(&floor, Standard::Any).census.loops(), recipe.loops as usize);
        prop_assert_eq!(flaws(&floor, Standard::Sectors), []);
    }
}

#[test]
fn each_pass_does_what_it_says() {
    let count = |floor: &Blueprint, terrain| floor.tiles.all_where(|tile| tile == terrain).count();
    for seed in 0..30 {
        let floor = make("Sectors(rivers: 2, gulf: lava, grass: 3)", seed).unwrap();
        assert!(
            count(&floor, Terrain::Lava) > 100
                && count(&floor, Terrain::Grass) > 5
                && count(&floor, Terrain::Water) == 0
        );

        let floor = make("Maze(width: 41, height: 31, chambers: 5, doors: 4)", seed).unwrap();
        let doors = |room: undermaze::grid::Rect| {
            room.rim().filter(|&pos| floor.tiles.is_walkable(pos)).count()
        };
        assert_eq!(floor.rooms().count(), 5, "seed {seed}");
        assert!(floor.rooms().map(doors).all(|doors| (2..=4).contains(&doors)), "seed {seed}");

        let tiles =
            make("Maze(width: 41, height: 31, turn_min: 9, alcoves: 100)", seed).unwrap().tiles;
        let is_narrow = |pos, dir: Dir| {
            tiles.is_walkable(pos)
                && [-2, 2].iter().all(|&by| !tiles.is_walkable(pos + dir.turned(by)))
        };
        for (pos, dir) in tiles.bounds().positions().flat_map(|pos| [(pos, Dir::E), (pos, Dir::S)])
        {
            assert!(!pos.ray(dir).take(10).all(|at| is_narrow(at, dir)), "seed {seed} at {pos:?}");
        }
    }
    let [plain, shaped] = [0, 100].map(|percent| {
        make(&format!("Sectors(across: 3, down: 2, shapes: {percent})"), 1).unwrap()
    });
    assert!(
        count(&shaped, Terrain::Room) + 30 < count(&plain, Terrain::Room)
            && shaped.zones == plain.zones
    );
}

#[test]
fn about_every_second_floor_has_a_vault_none_comes_twice_and_all_turn_up() {
    let (content, deep) = (Content::built_in(), Course::Dungeon(Id::named("deep")));
    let (mut seen, mut floors) = (BTreeSet::new(), 0);
    for seed in 0..120 {
        let met: Vec<String> = (1..=20)
            .flat_map(|depth| deep.layout(Seed(seed), Stage::down(depth), &content).vaults)
            .filter(|title| content.supply().library.iter().any(|it| it.title() == title))
            .collect();
        assert_eq!(met.iter().collect::<BTreeSet<_>>().len(), met.len());
        floors += met.len();
        seen.extend(met);
    }
    assert!((8 * 120..12 * 120).contains(&floors), "{floors}");
    let missed: Vec<&str> = content
        .supply()
        .library
        .iter()
        .map(|it| it.title())
        .filter(|it| !seen.contains(*it))
        .collect();
    assert!(content.vaults.len() >= 40 && missed.is_empty(), "{missed:?}");
}

#[test]
fn every_band_has_a_name_that_is_shown_on_arriving() {
    let content = Content::built_in();
    for (id, dungeon) in content.dungeons.iter() {
        for band in &dungeon.bands {
            let setup = Setup { start: Stage::down(band.to), ..Setup::dungeon(id, Seed(1)) };
            let run = undermaze::store::Run::unsaved(setup, content.clone()).unwrap();
            assert!(band.name.len() > 4 && crate::saves::was_told(&run, &band.name));
        }
    }
}

fn on(row: &str) -> Headless {
    let text = format!(
        "{0}\n#{row}#\n#{1}#\n{0}\nkit: spark_wand",
        "#".repeat(row.len() + 2),
        ".".repeat(row.len())
    );
    let course = Origin::parse(text.as_bytes(), "it.txt".as_ref(), None)
        .unwrap()
        .course(&Content::built_in());
    Headless::with("", Content::built_in(), |saves, content| {
        undermaze::ui::FirstScreen::Play(
            saves.start(Setup::new(course, Seed(1)), content.clone()).unwrap().into(),
        )
    })
}

#[test]
fn a_jump_and_lightning_beside_a_pool_are_asked_about() {
    let mut game = on("<:.>");
    game.press("l").shows("Jump into the chasm?").press("l l Enter").shows("Floor 1");
    game.press("l Down Enter").shows("You fall to floor 2");
    on("<~~.>").press("i a z l Enter").shows("It could kill you");
}

#[test]
fn look_explains_each_kind_of_terrain() {
    for (symbol, words) in [
        ('~', "washed up"),
        (':', "jump"),
        ('&', "fireproof"),
        ('"', "trodden"),
        ('=', "burns away"),
        ('|', "bolts pass"),
        ('X', "with a key"),
    ] {
        let mut game = on(&format!("<{symbol}.........>"));
        game.press("x l");
        assert!(
            game.text()
                .replace(['│', '\n'], " ")
                .split_whitespace()
                .collect::<Vec<_>>()
                .join(" ")
                .contains(words),
            "{}",
            game.text()
        );
    }
}

#[test]
fn every_terrain_has_a_look_of_its_own_in_ascii() {
    use undermaze::present::{ascii, tile_glyphs};
    let kinds =
        <Terrain as strum::VariantArray>::VARIANTS.iter().filter(|&&it| it != Terrain::Corridor);
    for in_sight in [true, false] {
        let looks: BTreeSet<_> =
            kinds.clone().map(|&it| tile_glyphs(it, in_sight).map(ascii)).collect();
        assert!(looks.len() == kinds.clone().count() && !looks.contains(&['?', '?']));
    }
}
