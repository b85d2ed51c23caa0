//! The layout file with its legend, and the vaults that are written in it.

use undermaze::content::Content;
use undermaze::floor::formats::to_text;
use undermaze::floor::{Terrain, read_layouts};

use crate::support::Home;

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
