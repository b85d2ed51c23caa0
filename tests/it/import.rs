//! Reading layouts, ours and other programs', as people really save them.

use proptest::prelude::*;
use undermaze::content::Content;
use undermaze::floor::{Blueprint, Plan, Recipe, Stage, Terrain};
use undermaze::formats::read_layouts;
use undermaze::lab::export::{Format, export};
use undermaze::lab::{FloorSpec, Origin};
use undermaze::support::rng::Seed;

use crate::floors::any_recipe;
use crate::support::{Home, cases, walls_named};

fn spec(recipe: Recipe, seed: u64) -> FloorSpec {
    FloorSpec::new(
        Origin::RecipeFile("it.ron".into(), recipe),
        Stage::FIRST,
        Seed(seed),
        Content::built_in(),
    )
    .unwrap()
}

fn exported(name: &str, seed: u64, format: Format) -> (String, Blueprint) {
    let content = Content::built_in();
    let spec = FloorSpec::new(
        Origin::find(name, None, &content).unwrap(),
        Stage::FIRST,
        Seed(seed),
        content,
    )
    .unwrap();
    let layout = spec.make().unwrap();
    (String::from_utf8(export(&spec, &layout, format).unwrap()).unwrap(), layout)
}

fn each_line(text: &str, change: impl Fn(&str) -> String) -> String {
    text.lines().map(|line| change(line) + "\n").collect()
}

fn separated(text: &str, by: &str) -> String {
    each_line(text, |line| line.chars().map(String::from).collect::<Vec<_>>().join(by))
}

proptest! {
    #![proptest_config(cases(150))]

    #[test]
    fn export_then_import_gives_the_same_floor(recipe in any_recipe(), seed: u64) {
        let Ok(layout) = Plan::Recipe(recipe).make(Seed(seed), Stage::FIRST, &Default::default()) else { return Err(TestCaseError::reject("no floor")) };
        for format in [Format::Digits, Format::Json] {
            let text = String::from_utf8(export(&spec(recipe, seed), &layout, format).unwrap()).unwrap();
            prop_assert_eq!(read_layouts(&text, None).unwrap(), std::slice::from_ref(&layout));
        }
    }
}

#[test]
fn separators_make_no_difference() {
    let (digits, layout) = exported("rooms", 1, Format::Digits);
    let quoted = each_line(&digits, |line| {
        line.chars().map(|c| format!("\"{c}\"")).collect::<Vec<_>>().join(",")
    });

    let decimal = each_line(&digits, |line| line.chars().map(|c| format!("{c}.0 ")).collect());
    for text in [",", ";", "\t", " ", ", ", "  "]
        .map(|by| separated(&digits, by))
        .into_iter()
        .chain([quoted, decimal.replace(".0", ".000e+00"), decimal])
    {
        assert_eq!(read_layouts(&text, None).unwrap(), std::slice::from_ref(&layout), "{text}");
    }
}

#[test]
fn line_ends_blank_lines_titles_and_trimming_make_no_difference() {
    for (name, format) in [
        ("rooms", Format::Digits),
        ("rooms", Format::Text),
        ("spirals", Format::Text),
        ("ruins", Format::Digits),
    ] {
        for floors in [1, 3] {
            let text: String =
                (0..floors).map(|seed| exported(name, seed, format).0 + "\n").collect();
            let clean = read_layouts(&text, None).unwrap();
            assert_eq!(clean.len(), floors as usize);
            let lines: Vec<&str> = text.lines().collect();
            let stray_blanks =
                (0..lines.len()).map(|at| [&lines[..at], &[""], &lines[at..]].concat().join("\n"));
            let variants = [
                text.replace('\n', "\r\n"),
                format!("2027\n{text}"),
                text.replace('\n', "\n\n"),
                format!("\n\n{}", text.trim_end()),
                format!("My dungeon, level 3\n{text}"),
                format!("# Floor 1 (30x30)\n\n{text}"),
                each_line(&text, |line| line.trim_end().into()),
                each_line(&text, |line| format!("{line}  ")),
            ];
            for variant in variants.into_iter().chain(stray_blanks) {
                assert!(
                    read_layouts(&variant, None).as_ref() == Ok(&clean),
                    "{name} {format:?}:\n{variant}"
                );
            }
        }
    }
}

#[test]
fn text_keeps_its_rooms_where_doors_make_them_plain() {
    let (text, layout) = exported("halls", 2, Format::Text);
    assert_eq!(read_layouts(&text, None).unwrap()[0].zones, layout.zones);
}

#[test]
fn walls_can_be_named_for_another_programs_file() {
    let open = |text, walls| {
        read_layouts(text, Some(&walls_named(walls))).unwrap()[0]
            .tiles
            .all_where(Terrain::is_walkable)
            .count()
    };
    assert_eq!(open("1,1,1,1\n1,0,0,1\n1,1,1,1", "1"), 2);
    assert_eq!(open("0000\n0110\n0000", "0"), 2);
    assert_eq!(open("A maze\nXXXXX\nX   X\nXXXXX", "X"), 3);
    assert_eq!(open("+-+-+\n|   |\n+-+-+", "+-|"), 3);
}

#[test]
fn an_ambiguous_or_broken_file_gets_the_cause_and_the_line() {
    let wide = format!("{}\n", "2".repeat(4002));
    let tall = "323\n".repeat(4002);
    let cases = [
        ("Title\n1,1,1\n1,0,1\n1,1,1", "--wall 1", 2),
        (" ###\n##  #\n #  #\n  ##", "--wall '#'", 1),
        ("33333\n32223\n3223\n33333", "4 tiles where line 1 has 5", 3),
        ("33333\n32923\n33333", "`9` in column 3", 2),
        ("3,3,3\n3,22,3\n3,3,3", "3 (8 tiles), 22 (1)", 1),
        ("3,3,3\n3,ab,3\n3,3,3", "`ab` in column 2", 2),
        ("NaN,3,3\n3,2,3\n3,2,3\n3,3,3", "`NaN` in column 1", 1),
        ("#######\n#..x..#\n#######", "`x` in column 4", 2),
        ("333\n323\n333\n\n333\n323\n323\n333", "ambiguous", 5),
        (&wide, "wider than the limit", 1),
        (&tall, "taller than the limit", 4002),
        ("{\n\"tiles\": [\"37\"]}", "digits 0 to 6", 2),
    ];
    for (text, cause, line) in cases {
        let problem = read_layouts(text, None).unwrap_err();
        assert!(
            problem.message.contains(cause) && problem.line == Some(line),
            "{cause}: {problem}"
        );
    }
    assert!(
        read_layouts("111\n101\n111", Some(&walls_named("7")))
            .unwrap_err()
            .message
            .contains("no such character")
    );
    for naming in [None, Some(&walls_named("7"))] {
        assert!(read_layouts("\n", naming).unwrap_err().message.contains("no floor"));
    }
}

#[test]
fn every_kind_of_file_reads_the_same_with_a_byte_order_mark_or_as_utf_16() {
    let home = Home::new();
    let files = [
        ("floor.txt", "floor.txt", exported("rooms", 1, Format::Digits).0),
        ("recipe.ron", "recipe.ron", "// Mine\nMAZE(\n Width: 21,\n)\n".into()),
        ("config.ron", "config.ron", "(\n keys: {\"explore\": [\"é\"]},\n)\n".into()),
        (
            "mod/more.traps.ron",
            "mod",
            "{\n\"pit\": (name: \"pït\", hue: Red, on_spring: [(effects: [Damage(2)])]),\n}\n"
                .into(),
        ),
    ];
    for (name, checked, text) in files {
        home.write(name, &text);
        let clean = home.run(&format!("check {checked} --format json"));
        assert_eq!(clean.code, 0, "{}", clean.err);
        let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        let wide = |order: fn(u16) -> [u8; 2]| windows.encode_utf16().flat_map(order).collect();
        for bytes in [
            windows.clone().into_bytes(),
            wide(u16::to_le_bytes),
            wide(u16::to_be_bytes),
            text.replace('\n', "\r").into_bytes(),
        ] {
            home.write(name, bytes);
            assert_eq!(home.run(&format!("check {checked} --format json")).out, clean.out);
        }
    }
}

#[test]
fn files_past_the_limits_are_refused() {
    let home = Home::new();
    for (name, mebibytes) in [("huge.txt", 64), ("huge.ron", 4)] {
        std::fs::File::create(home.path(name)).unwrap().set_len((mebibytes << 20) + 1).unwrap();
        let outcome = home.run(&format!("check {name}"));
        assert!(outcome.code == 2 && outcome.err.contains(&format!("limit of {mebibytes} MiB")));
    }
    home.write("deep/traps.ron", format!("{{\"a\": {}", "[(".repeat(100_000)));
    assert_eq!(home.run("check deep").code, 1);
}
