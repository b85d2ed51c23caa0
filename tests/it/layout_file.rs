//! The layout file with its legend, and the vaults that are written in it.

use strum::VariantArray;
use undermaze::content::Content;
use undermaze::floor::{Blueprint, Notes, Terrain, Thing, ThingKind, Tiles};
use undermaze::formats::read_layouts;
use undermaze::formats::{
    amended, is_alike, parse_thing, rexpaint, tiled, to_layout_file, to_text,
};
use undermaze::lab::Origin;
use undermaze::support::rng::{Dice, Rng};

use crate::support::{Home, dice, drawn, walls_named};

const CRYPT: &str = r#"The abbot's crypt
###############
#<..."""..~~.A#
#.k..""...~~..#
#.....t...==..#
#####X#######>#
    #a#     ###
    ###
A = monster dozing_bear, asleep, guards
a = item spark_wand, charges 2
k = item key
t = trap gong
kit: loaf, trading_wand
hint: What is across the water can be brought to you.
"#;

#[test]
fn a_drawn_floor_is_read_whole_and_written_back_the_same() {
    let floors = read_layouts(CRYPT, None).unwrap();
    let floor = &floors[0];
    assert_eq!(
        (floor.title(), floor.things.len(), floor.rooms().count()),
        ("The abbot's crypt", 4, 1)
    );
    assert_eq!(floor.tiles.all_where(|tile| tile == Terrain::Grass).count(), 5);
    assert_eq!(Content::built_in().flaws(floor, floor.standard()), []);
    assert_eq!(read_layouts(str::from_utf8(&to_text(floor)).unwrap(), None).unwrap(), floors);

    let spaced =
        CRYPT.replace(" = ", "=").replace("monster", "Monster").replace("kit:", "\n  KIT :");
    let blanks = (1..14).map(|at| {
        let lines: Vec<&str> = CRYPT.lines().collect();
        [&lines[..at], &[""], &lines[at..]].concat().join("\n")
    });
    for text in blanks.chain([spaced, CRYPT.replace('\n', "  \r\n"), CRYPT.replace('\n', "\n\n")]) {
        assert_eq!(read_layouts(&text, None).as_ref(), Ok(&floors), "{text}");
    }
    assert_eq!(read_layouts(&CRYPT.repeat(3), None).unwrap(), [&floors[..]; 3].concat());
}

#[test]
fn any_character_can_stand_for_a_thing() {
    for mark in [',', ';', '"', '~', 'X', '7', 'é'] {
        let text = format!("#######\n#<{mark}{mark}.>#\n#######\n{mark} = item roll");
        assert_eq!(read_layouts(&text, None).unwrap()[0].things.len(), 2, "{mark}");
    }
}

#[test]
fn a_mistake_gets_its_line_and_the_nearest_word() {
    let home = Home::new();
    for (old, new, words) in [
        (
            "dozing_bear",
            "dosing_bear",
            "line 9: unknown monster `dosing_bear`; did you mean `dozing_bear`",
        ),
        ("asleep", "aslep", "line 9: unknown qualifier of monsters `aslep`; did you mean `asleep`"),
        ("charges 2", "charges many", "line 10: `charges` takes a number"),
        ("item key", "itme key", "line 11: unknown kind of thing `itme`; did you mean `item`"),
        ("t = trap gong\n", "", "line 5: `t` in column 7 is neither terrain nor in the legend"),
        ("t = trap", "k = trap", "line 12: `k` is in this floor's legend twice"),
        ("kit: loaf", "kit: lof", "line 13: unknown item `lof`"),
        ("kit: loaf", "danger: 9 3", "line 13: `danger` takes"),
    ] {
        home.write("crypt.txt", CRYPT.replace(old, new));
        for command in ["check", "gen"] {
            let outcome = home.run(&format!("{command} crypt.txt"));
            assert!(outcome.code == 2 && outcome.err.contains(words), "{words}: {}", outcome.err);
        }
    }
    home.write("other.txt", "XXXXX\nX...X\nXXXXX");
    assert!(home.run("check other.txt").err.contains("--wall"));
}

#[test]
fn stairs_keys_and_guards_must_be_reachable_on_foot() {
    let content = Content::built_in();
    for (row, flaw) in [
        ("<.~.>", "CutOff"),
        ("<kX.>", "CutOff"),
        ("<>.Xk", "CutOff"),
        ("<>tkX", "CutOff"),
        ("<>.|G", "CutOff"),
        ("<>.X.", "DoorWithoutKey"),
        ("<>~#.", "Unreachable"),
        ("<>k~.", ""),
    ] {
        let text = format!(
            "#######\n#{row}#\n#######\nk = item key\nt = trap gong\nG = monster any, guards"
        );
        let floor = read_layouts(&text, None).unwrap().remove(0);
        let kinds: String = content
            .flaws(&floor, floor.standard())
            .iter()
            .map(|it| format!("{:?}", it.kind))
            .collect();
        assert_eq!(kinds, flaw, "{row}");
    }
}

#[test]
fn each_format_says_as_much_as_it_can() {
    let home = Home::new();
    home.write("crypt.txt", CRYPT);
    home.write("isle.txt", "########\n#<\"=>~.#\n########\n");
    assert_eq!(home.run("gen isle.txt --format digits").out, "33333333\n35116333\n33333333\n\n");
    let json = home.run("gen crypt.txt --format json").json();
    assert_eq!(
        (&json["text"][4], &json["tiles"][4]),
        (&"#####X#######>#".into(), &"333334333333363".into())
    );
    assert_eq!(json["things"][0]["id"], "dozing_bear");

    // Text does not keep a margin of void.
    let lines = |text: &str| {
        text.lines().map(str::trim_end).filter(|it| !it.is_empty()).collect::<Vec<_>>().join("\n")
    };
    for source in
        ["torneko --set vaults=3 --set lakes=2 --set grass=4", "cavern", "deep --depth 9 --things"]
    {
        for seed in 0..4 {
            let text = home.run(&format!("gen {source} --seed {seed}")).out;
            home.write("again.txt", &text);
            assert_eq!(lines(&home.run("gen again.txt").out), lines(&text));
            home.run("gen again.txt -o again.json");
            assert_eq!(lines(&home.run("gen again.json").out), lines(&text));
        }
    }
    assert!(!home.run("gen deep --depth 5 --count 9").out.contains(" = "));
    assert!(
        home.run("gen deep --depth 5 --format json").json()["things"].as_array().unwrap().len() > 8
    );
}

#[test]
fn a_mod_places_a_guard_and_gives_a_band_its_own_monsters() {
    let home = Home::new();
    let lord = r#"{"lord": (name: "lord", glyph: 'L', hue: Red, hp: 3, attack: 1, defence: 0, exp: 1, danger: (1, 1), weight: 0),
        "ghost": (name: "ghost", glyph: 'G', hue: Red, hp: 3, attack: 1, defence: 0, exp: 1, danger: (250, 250))}"#;
    home.with_mod(
        "",
        0,
        &[("my.monsters.ron", lord), ("layouts/line.txt", &CRYPT.replace("dozing_bear", "lord"))],
    );
    let dungeon = home.read("mod/t.dungeons.ron");
    home.write(
        "mod/t.dungeons.ron",
        dungeon
            .replace(
                r#"plans: [Named("line")]"#,
                r#"residents: [("tipsy_moth", 1)], plans: [Named("line"), Named("rooms")]"#,
            )
            .replace("monsters: (0, 0)", "monsters: (1, 1)"),
    );
    let report = home.run("sim t --runs 8 --assets mod --format json").json();
    assert!(report["stalls"] == 0 && report["wins"].as_u64() > Some(4), "{report}");
    let floor = home.run("gen t --depth 2 --things --assets mod").out;
    assert_eq!(
        floor.matches("monster ").collect::<Vec<_>>().len(),
        floor.matches("monster tipsy_moth").count().max(1)
    );

    let checked = home.run("check mod --format json");
    let warnings = checked.json()["warnings"].to_string();
    assert!(
        checked.code == 0
            && warnings.contains("`ghost` can never appear")
            && !warnings.contains("lord")
    );
}

#[test]
fn a_faulty_vault_is_named_by_file_and_line() {
    for (vault, words) in [
        ("Box\n#####\n#...#\n#####\nweight: 1", "line 2: in `Box`: a vault needs a door"),
        ("Box\n#####\n+.>.#\n#####\nweight: 1", "has no stairs"),
        ("Box\n#####\n+.X.#\n#####", "needs a key for each locked door"),
        ("Box\n#####\n+.Xk#\n#####\nk = item key", "line 5: in `Box`: it must be possible to walk"),
        ("Box\n#####\n+..a#\n#####\na = item lof", "did you mean `loaf`"),
    ] {
        let home = Home::new();
        home.write("mod/vaults/box.txt", vault);
        let outcome = home.run("check mod");
        assert!(outcome.code == 1 && outcome.err.contains(words), "{words}: {}", outcome.err);
    }
    let home = Home::new();
    home.write(
        "mod/vaults/box.txt",
        format!(
            "Long\n{0}\n+{1}#\n{2}{0}\nweight: 9",
            "#".repeat(41),
            ".".repeat(39),
            format!("#{}#\n", ".".repeat(39)).repeat(36)
        ),
    );
    assert!(home.run("check mod").err.contains("the vault `Long` can never appear"));
}

const TITLES: [&str; 16] = [
    "The crypt",
    "#####",
    "#..<..#",
    "k = item key",
    "hint: none",
    "// Mine",
    "; 12",
    "# Floor 1 #",
    "5 5",
    "1234",
    "Rooms(width: 9)",
    "{\"tiles\": [\"333\"]}",
    "<?xml",
    "[floor 3x3] Another",
    "+--+--+--+",
    "des.map(é)",
];

/// Any terrain and things, with rows and columns of void anywhere. Half are tidy, as people draw them.
fn any_floor(rng: &mut Rng) -> Blueprint {
    const THINGS: [&str; 6] = [
        "monster any",
        "monster bear, asleep, rank 2, health 3, guards, carries key",
        "item key",
        "item wand, charges 2, plus -1, for sale, one of, elsewhere",
        "trap gong, hidden",
        "trap any",
    ];
    let is_tidy = rng.percent(50);
    let least = if is_tidy { 3 } else { 1 };
    let mut tiles = Tiles::new(least + rng.below(9), least + rng.below(9), Terrain::Wall);
    let area = if is_tidy { tiles.bounds().grown(-1) } else { tiles.bounds() };
    let kinds = [&[Terrain::Corridor, Terrain::Wall], Terrain::VARIANTS][rng.below(2)];
    area.positions().for_each(|pos| tiles[pos] = kinds[rng.below(kinds.len())]);
    for _ in 0..rng.below(3) {
        let (x, y) = (rng.below(tiles.width()), rng.below(tiles.height()));
        match rng.percent(60) {
            true => tiles.row_mut(y).fill(Terrain::Void),
            false => (0..tiles.height()).for_each(|y| tiles.row_mut(y)[x] = Terrain::Void),
        }
    }
    let mut floor = Blueprint::from(tiles);
    let chance = [0, 20][rng.below(2)];
    for pos in floor.tiles.bounds().positions() {
        while rng.percent(chance) {
            let thing = parse_thing(THINGS[rng.below(THINGS.len())]).unwrap().0;
            let ground = floor.tiles[pos];
            let floats = ground.is_gulf() && thing.kind == ThingKind::Monster;
            if ground.properties().holds_things || floats {
                floor.things.push(Thing { pos, ..thing });
            }
        }
    }
    if rng.percent(60) {
        floor.notes.title = Some(TITLES[rng.below(TITLES.len())].into());
    }
    if rng.percent(20) {
        floor.notes.hint = Some(TITLES[rng.below(TITLES.len())].into());
        floor.notes.kit = Some(vec!["loaf".into(); rng.below(3)]);
        (floor.notes.danger, floor.notes.weight) = (Some((2, 7)), Some(0));
    }
    floor
}

fn only_floor(bytes: &[u8]) -> Blueprint {
    let shown = String::from_utf8_lossy(bytes);
    let read = Origin::parse(bytes, "it.txt".as_ref(), None);
    let read = read.unwrap_or_else(|problem| panic!("{problem}:\n{shown}"));
    let floors = &read.file().expect(&shown).floors;
    assert_eq!(floors.len(), 1, "{shown}");
    Blueprint::clone(&floors[0])
}

fn notes(floor: &Blueprint) -> Notes {
    Notes { title: floor.name().map(String::from), ..floor.notes.clone() }
}

#[test]
fn any_floor_reads_back_from_a_layout_file_as_it_was() {
    let mut headers = 0;
    for seed in 0..2000 {
        let floor = any_floor(&mut dice(seed));
        let text = to_layout_file(&floor);
        let (read, shown) = (only_floor(&text), String::from_utf8(text).unwrap());
        assert_eq!((&read.tiles, &read.things), (&floor.tiles, &floor.things), "{shown}");
        assert_eq!(notes(&read), floor.notes, "{shown}");
        headers += usize::from(shown.starts_with("[floor"));
    }
    assert!((1000..1950).contains(&headers), "{headers}");
    assert_eq!(to_layout_file(&drawn("Hall\n#####\n#<.>#\n#####")), b"Hall\n#####\n#<.>#\n#####\n");
}

#[test]
fn our_files_for_tiled_and_rexpaint_read_back() {
    let pictures = vec![Vec::new(); Terrain::VARIANTS.len()];
    let floors = (0..500).map(|seed| any_floor(&mut dice(seed)));
    for mut floor in floors.filter(|floor| floor.tiles.has_open()) {
        let read = only_floor(tiled::write(&floor, &pictures).as_bytes());
        assert_eq!((&read.tiles, &read.things), (&floor.tiles, &floor.things));

        // REXPaint's glyphs hold terrain alone, and spaces are void only where walls keep them out.
        let mut walled =
            Tiles::new(floor.tiles.width() + 2, floor.tiles.height() + 2, Terrain::Void);
        floor
            .tiles
            .bounds()
            .positions()
            .for_each(|pos| walled[pos.shifted(1, 1)] = floor.tiles[pos]);
        walled.raise_walls();
        floor = walled.into();
        let read = only_floor(&rexpaint::write(&floor.tiles, &|_| [[0; 3]; 2]).unwrap());
        assert!(is_alike(&read, &floor), "{}", String::from_utf8_lossy(&to_text(&floor)));
    }
}

#[test]
fn any_edit_is_saved_in_place_among_other_floors() {
    let other = "Other\n#####\n#<~>#\n#####\n";
    let json = Home::new().run("gen maze --size 7x7 --count 3 --format json").out;
    for start in [format!("{other}{CRYPT}{other}"), json] {
        for seed in 0..100 {
            let (rng, mut text) = (&mut dice(seed), start.clone());
            let first = read_layouts(&text, None).unwrap();
            for _ in 0..3 {
                let (old, new) = (read_layouts(&text, None).unwrap().remove(1), any_floor(rng));
                let shown = String::from_utf8(to_layout_file(&new)).unwrap();
                text = amended(&text, None, 1, &old, &new).expect(&shown).0;
                let read = read_layouts(&text, None).unwrap();
                assert!(is_alike(&read[1], &new) && notes(&read[1]) == notes(&first[1]), "{text}");
                assert_eq!((read.len(), &read[0], &read[2]), (3, &first[0], &first[2]));
            }
        }
    }
}

#[test]
fn an_edit_to_a_table_or_another_programs_text_is_saved_rightly_or_refused() {
    let maze = "#######\n#.....#\n#.###.#\n#.....#\n#######\n";
    let digits = maze.replace('#', "3").replace('.', "2");
    let sheet = digits.replace('3', "3;").replace('2', "2;").replace(";\n", "\n");
    let foreign = maze.replace('#', "%").replace('.', " ");
    for (text, walls) in [(digits, None), (sheet, None), (foreign, Some("%"))] {
        let naming = walls.map(walls_named);
        let old = read_layouts(&text, naming.as_ref()).unwrap().remove(0);
        let mut saved = 0;
        for seed in 0..200 {
            let (rng, mut tiles) = (&mut dice(seed), old.tiles.clone());
            let kinds = [&[Terrain::Corridor, Terrain::Wall], Terrain::VARIANTS][rng.below(2)];
            for _ in 0..3 {
                tiles.row_mut(1 + rng.below(3))[1 + rng.below(5)] = kinds[rng.below(kinds.len())];
            }
            if rng.percent(20) {
                tiles.row_mut(rng.below(5)).fill(Terrain::Void);
            }
            let new = Blueprint::from(tiles);
            match amended(&text, naming.as_ref(), 0, &old, &new) {
                Ok((text, _)) => {
                    let read = read_layouts(&text, naming.as_ref()).unwrap();
                    assert!(read.len() == 1 && is_alike(&read[0], &new), "{text}");
                    saved += 1;
                }
                Err(problem) => assert!(problem.message.contains("another name")),
            }
        }
        assert!(saved > 60, "{saved}: {text}");
    }
}

#[test]
fn a_row_of_void_and_a_puzzles_notes_survive_text_and_json() {
    let home = Home::new();
    let parted = "[floor 5x7] Two parts\n#####\n#<,>#\n#####\n     \n#####\n#.k.#\n#####\nk = item key\nhint: Dig.\n";
    home.write("it.txt", parted);
    home.run("gen it.txt -o it.json");
    assert_eq!(home.run("gen it.json").out, parted);
    for wrong in ["5x6", "4x7", "5x12"] {
        let problem = read_layouts(&parted.replace("5x7", wrong), None).unwrap_err();
        assert!(problem.message.contains("as its header says"), "{problem}");
    }
}
