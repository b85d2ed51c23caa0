//! Other tools' map files: reading them rightly, asking, refusing, and writing ours for them.

use std::io::Write;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use flate2::Compression;
use flate2::write::{GzEncoder, ZlibEncoder};
use undermaze::floor::{Blueprint, Terrain};
use undermaze::formats::{WallNaming, import, to_text};
use undermaze::grid::Pos;
use undermaze::support::rng::Dice;

use crate::support::{Home, dice, walls_named};

/// Wider than it is tall, and the same under no flip, so that a misreading shows.
const MAZE: &str = "\
#######
#...#.#
###.#.#
#.....#
#######
";

fn cells<T: Clone>(wall: T, floor: T) -> Vec<Vec<T>> {
    let cell = |c| if c == '#' { wall.clone() } else { floor.clone() };
    MAZE.lines().map(|row| row.chars().map(cell).collect()).collect()
}

fn table(wall: &str, floor: &str, between: &str, ends: &str) -> String {
    cells(wall, floor).iter().map(|row| row.join(between)).collect::<Vec<_>>().join(ends)
}

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut packer = GzEncoder::new(Vec::new(), Compression::fast());
    packer.write_all(bytes).unwrap();
    packer.finish().unwrap()
}

fn zlib(bytes: &[u8]) -> Vec<u8> {
    let mut packer = ZlibEncoder::new(Vec::new(), Compression::fast());
    packer.write_all(bytes).unwrap();
    packer.finish().unwrap()
}

/// Wall is 17, flipped, and floor is 4.
fn ids() -> Vec<u8> {
    cells(0xa000_0011u32, 4).concat().into_iter().flat_map(u32::to_le_bytes).collect()
}

fn layer(name: &str, format: &str, data: &str) -> String {
    format!(r#"<layer name="{name}" width="7" height="5"><data {format}>{data}</data></layer>"#)
}

fn csv_layer(name: &str, wall: &str, floor: &str) -> String {
    layer(name, r#"encoding="csv""#, &table(wall, floor, ",", ",\n"))
}

fn packed_layer(compression: &str, bytes: &[u8]) -> String {
    layer(
        "a",
        &format!(r#"encoding="base64" compression="{compression}""#),
        &STANDARD.encode(bytes),
    )
}

fn tmx(layers: &str) -> Vec<u8> {
    format!(r#"<?xml version="1.0"?><map orientation="orthogonal" tilewidth="8" tileheight="8">{layers}</map>"#).into()
}

/// A layer named for walls, in which only the tiles that their tileset marks so are walls.
fn marked(mark: &str) -> Vec<u8> {
    let tileset = r#"<tileset firstgid="1" tilewidth="8" tileheight="8">"#;
    tmx(&format!(
        r#"{tileset}<tile id="0">{mark}</tile></tileset>{}"#,
        csv_layer("Walls", "1", "3")
    ))
}

/// The walls of `MAZE` in every kind of shape.
const COLLISIONS: &str = r#"<objectgroup name="Collisions" visible="0">
    <object x="0" y="0" width="56" height="8"/><object x="0" y="32" width="56" height="8"/>
    <object x="0" y="0" width="8" height="40"/><object x="56" y="0" width="40" height="8" rotation="90"/>
    <object x="8" y="16"><polygon points="0,0 16,0 16,8 0,8"/></object>
    <object x="32" y="8" width="8" height="16"><ellipse/></object></objectgroup>"#;

fn ldtk(name: &str) -> Vec<u8> {
    let definition =
        format!(r#"{{"uid": 5, "intGridValues": [{{"value": 2, "identifier": "{name}"}}]}}"#);
    let layer = format!(
        r#"{{"__identifier": "Map", "layerDefUid": 5, "__cWid": 7, "__cHei": 5, "intGridCsv": [{}]}}"#,
        table("2", "0", ",", ",")
    );
    format!(r#"{{"jsonVersion": "1", "defs": {{"layers": [{definition}]}}, "levels": [{{"identifier": "Top", "layerInstances": [{layer}]}}]}}"#).into()
}

/// With a second layer that is all transparent.
fn xp(wall: u8) -> Vec<u8> {
    let mut bytes = [-1, 2].map(i32::to_le_bytes).concat();
    for ground in [[0, 0, 0], [255, 0, 255]] {
        bytes.extend([7, 5].map(i32::to_le_bytes).concat());
        for x in 0..7 {
            for row in cells(if ground[0] == 0 { wall } else { b'?' }, b' ') {
                bytes.extend([row[x], 0, 0, 0, 9, 9, 9].into_iter().chain(ground));
            }
        }
    }
    gzip(&bytes)
}

/// Black on transparent. `widths` gives the pixels of each column of tiles, and of each row.
fn png(rows: &str, widths: fn(usize) -> usize, margin: usize) -> Vec<u8> {
    let spread = |length: usize| {
        let inner = (0..length).flat_map(|at| std::iter::repeat_n(Some(at), widths(at)));
        [vec![None; margin], inner.collect(), vec![None; margin]].concat()
    };
    let rows: Vec<&[u8]> = rows.lines().map(str::as_bytes).collect();
    let (across, down) = (spread(rows[0].len()), spread(rows.len()));
    let pixel = |x: Option<usize>, y: Option<usize>| {
        [0, if x.zip(y).is_some_and(|(x, y)| rows[y][x] == b'#') { 255 } else { 0 }]
    };
    let pixels: Vec<u8> =
        down.iter().flat_map(|&y| across.iter().flat_map(move |&x| pixel(x, y))).collect();
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, across.len() as u32, down.len() as u32);
    encoder.set_color(png::ColorType::GrayscaleAlpha);
    encoder.write_header().unwrap().write_image_data(&pixels).unwrap();
    bytes
}

/// Each is `MAZE`, and needs its walls named if they are given.
fn samples() -> Vec<(Vec<u8>, Option<&'static str>)> {
    let text = |text: &str| text.as_bytes().to_vec();
    let tmj = |layer: String| {
        text(&format!(
            r#"{{"tilewidth": 8, "layers": [{{"layers": [{{"width": 7, "height": 5, {layer}}}]}}]}}"#
        ))
    };
    let chunk = format!(
        r#"<chunk x="-16" y="32" width="7" height="5">{}</chunk>"#,
        table("17", "4", ",", ",")
    );
    let infinite = String::from_utf8(tmx(&layer("a", r#"encoding="csv""#, &chunk))).unwrap();
    vec![
        (tmx(&csv_layer("a", "1", "2")), Some("1")),
        (tmx(&layer("a", r#"encoding="base64""#, &STANDARD.encode(ids()))), Some("17")),
        (tmx(&packed_layer("zlib", &zlib(&ids()))), Some("17")),
        (tmx(&packed_layer("gzip", &gzip(&ids()))), Some("10-20,33")),
        (
            tmx(&layer("a", "", &table(r#"<tile gid="9"/>"#, r#"<tile gid="2"/>"#, "", ""))),
            Some("9"),
        ),
        (
            tmx(&format!(
                r#"{}<group name="Walls">{}</group>"#,
                csv_layer("Floor", "2", "2"),
                csv_layer("north", "3", "0")
            )),
            None,
        ),
        (tmx(&(csv_layer("a", "3", "2") + &csv_layer("torches", "8", "0"))), Some("3")),
        (tmx(&(csv_layer("a", "3", "3") + &csv_layer("dug", "0", "2"))), Some("3")),
        (text(&infinite.replace("<map ", r#"<map infinite="1" "#)), Some("17")),
        (tmj(format!(r#""data": [{}]"#, table("2684354577", "4", ",", ","))), Some("17")),
        (
            tmj(format!(r#""compression": "gzip", "data": "{}""#, STANDARD.encode(gzip(&ids())))),
            Some("17"),
        ),
        (text(&table("16", "-1", ",", "\n")), Some("16")),
        (text(&table("1", "2", ",", "\n")), Some("1")),
        (ldtk("walls"), None),
        (ldtk("ground"), Some("2")),
        (xp(b'#'), None),
        (xp(219), Some("█")),
        (text(&format!("{:?}", cells(1, 0))), Some("1")),
        (
            text(&format!(
                r#"{{"rooms": [[1,1,3,1],[5,1,1,3],[1,3,5,1]], "map": {:?}}}"#,
                cells(true, false)
            )),
            Some("1"),
        ),
        (
            text(&format!(r#"{{"width": 7, "height": 5, "cells": {:?}}}"#, cells(40, 7).concat())),
            Some("40"),
        ),
        (text(&format!("{:?}", cells("#", "."))), None),
        (text(&format!(r#"{{"tiles": {:?}}}"#, MAZE.lines().collect::<Vec<_>>())), None),
        (text(&format!("{:?}", cells('#', '.'))), None),
        (text(&format!("[[{}]]", table("1", "0", " ", "]\n ["))), Some("1")),
        (text(&table("#", ".", " ", "\n")), None),
        (text(&MAZE.replace('.', " ")), None),
        (text(&MAZE.replace('#', "X")), Some("X")),
        (text("A maze\n+--+--+--+\n|     |  |\n+--+  +  +\n|        |\n+--+--+--+\n"), None),
        (text("o---o---o---o\n|       |   |\no---o   o   o\n|           |\no---o---o---o\n"), None),
        (text("┌───┬─┐\n│   │ │\n├─╴ ╵ │\n│     │\n└─────┘\n"), None),
        (text("┌───┬─┐\n├─╴ ╵ │\n└─────┘\n"), None),
        (
            text(&format!("type octile\nheight 5\nwidth 7\nmap\n{}", table("T", "G", "", "\n"))),
            None,
        ),
        (text(&table("", "F", "\t", "\n")), None),
        (png(MAZE, |_| 1, 0), None),
        (text(&format!("7 5\n{MAZE}")), None),
        (text(&format!("7\n5\n{}", MAZE.replace('.', " "))), None),
        (text(&format!("5 7\n{}", MAZE.replace('.', " "))), None),
        (text(&format!("7 5\n{}", table("1", "0", " ", "\n"))), Some("1")),
        (text(&format!(" {}", table("#", ".", " ", "\n "))), None),
        (text(&table("X", ".", " ", "\n")), Some("X")),
        (text(&MAZE.replace('#', "*").replace('.', " ")), Some("*")),
        (text(&MAZE.replace('#', "%").replacen("...", ". G", 1)), Some("%")),
        (text(&MAZE.replace('#', "1").replacen('.', "P", 1)), Some("1")),
        (text(&MAZE.replace('#', "1").replace('.', "0").replacen('0', "C", 1)), Some("1")),
        (text(&MAZE.replace('#', "o").replace('.', "#")), Some("o")),
        (text(&MAZE.replace(".....", ".;.,.")), Some("#")),
        (text(&MAZE.replace(".....", "O-|-O")), Some("#")),
        (text(&table("-2147483648", "1", ",", "\n").replacen("-2147483648", "0", 8)), Some("0")),
        (text(&table("2684354577", "4", ",", "\n")), Some("17")),
        (marked(r#"<properties><property name="collides" value="true"/></properties>"#), None),
        (marked(r#"<properties><property name="isWalkable" value="false"/></properties>"#), None),
        (
            marked(r#"<objectgroup><object x="0.5" y="1" width="7" height="7"/></objectgroup>"#),
            None,
        ),
        (
            text(&format!(
                r#"{{"tilewidth": 8, "layers": [{{"width": 7, "height": 5, "data": [{}]}}], "tilesets": [{{"firstgid": 3,
                "tiles": [{{"id": 1, "properties": [{{"name": "solid", "value": true}}]}}]}}]}}"#,
                table("4", "0", ",", ",").replacen('0', "3", 1)
            )),
            None,
        ),
        (tmx(&(csv_layer("Ground", "2", "2") + COLLISIONS)), None),
        (png(MAZE, |_| 6, 4), None),
    ]
}

fn read(bytes: &[u8], naming: Option<WallNaming>) -> String {
    let floors = import(bytes, naming.as_ref()).map(|it| it.floors);
    let floors =
        floors.unwrap_or_else(|problem| panic!("{problem}: {}", String::from_utf8_lossy(bytes)));
    floors.iter().map(|floor| String::from_utf8(to_text(floor)).unwrap()).collect()
}

#[test]
fn every_format_gives_the_same_maze_and_asks_where_it_cannot_know() {
    for (bytes, walls) in samples() {
        let shown = String::from_utf8_lossy(&bytes);
        assert_eq!(read(&bytes, walls.map(walls_named)), MAZE, "{shown}");
        if walls.is_some() {
            let question = import(&bytes, None).expect_err(&shown);
            assert!(question.message.contains(" tiles)"), "{question}");
            let suggested = WallNaming::suggested_by(&question).expect(&question.message);
            assert_eq!(read(&bytes, Some(suggested)), MAZE, "{question}");
        }
    }
}

#[test]
fn the_floor_can_be_named_in_place_of_the_walls() {
    let floors = |tiles: &str| Some(WallNaming::Floors(tiles.into()));
    assert_eq!(read(&tmx(&packed_layer("zlib", &zlib(&ids()))), floors("4,5")), MAZE);
    assert_eq!(read(table("7", "0", ";", "\n").as_bytes(), floors("0")), MAZE);
    let ragged = format!("My cave\n{}", MAZE.replacen('#', "%", 9).replace('.', "_"));
    assert_eq!(read(ragged.as_bytes(), floors("_")), MAZE);
}

#[test]
fn the_ends_of_a_maze_are_its_stairs_even_in_its_outer_wall() {
    let home = Home::new();
    for (name, text) in [
        ("hash.txt", "#S#####\n#   # #\n### # #\n#     #\n#####E#\n"),
        ("dots.txt", "#######\n#S..#E#\n###.#.#\n#.....#\n#######\n"),
        ("gaps.txt", "+  +--+--+\n|     |  |\n+--+  +  +\n|\n+--+--+--+\n"),
        (
            "mouse.txt",
            "o---o---o---o\n| S     | G |\no---o   o   o\n|           |\no---o---o---o\n",
        ),
    ] {
        home.write(name, text);
        let outcome = home.run(&format!("check {name}"));
        assert_eq!(outcome.code, 0, "{name}: {}{}", outcome.out, outcome.err);
    }
    assert_eq!(read(b"#####\n#   #\n# #\n#####", None), "#####\n#...#\n#.#..\n#####\n");
}

#[test]
fn sokoban_and_thin_lines_are_not_misread() {
    let levels =
        "; First\n  ####\n###  #\n#+$$.#\n######\n\n; 12\n#####\n#@$.#\n#####\nAuthor: nobody\n";
    let floors = import(levels.as_bytes(), None).unwrap().floors;
    assert_eq!(floors.iter().map(|it| it.name()).collect::<Vec<_>>(), [Some("First"), Some("12")]);
    assert_eq!(to_text(&floors[0]), b"  ####\n###..#\n#<...#\n######\n");

    let tall = "#######\n#...#.#\n###.#.#\n#.....#\n#.#####\n#.....#\n#######\n";
    assert_eq!(read(&png(tall, |at| if at % 2 == 0 { 2 } else { 18 }, 7), None), tall);
    let uneven = png(tall, |at| if at % 2 == 0 { 1 } else { 30 + 9 * at }, 0);
    assert!(import(&uneven, None).unwrap_err().message.contains("thin lines"));
}

/// Two circles, a pixel thick.
fn rings() -> String {
    let is_ring = |x: i32, y: i32| [15.0, 30.0].contains(&f64::from(x).hypot(y.into()).round());
    let row = |y| (-30..=30).map(|x| if is_ring(x, y) { '#' } else { '.' }).collect::<String>();
    (-30..=30).map(|y| row(y) + "\n").collect()
}

#[test]
fn what_cannot_be_read_is_named_and_no_wall_is_asked_for() {
    let hexagons = String::from_utf8(tmx(&csv_layer("a", "1", "2")))
        .unwrap()
        .replace("orthogonal", "hexagonal");
    let vast = r#"<layer width="4001" height="4001"><data encoding="base64" compression="zlib">"#;
    let bomb = format!("{vast}{}</data></layer>", STANDARD.encode(zlib(&vec![0; 1 << 16])));
    let nested = format!("<map>{}", "<group>".repeat(100_000));
    let mut huge = png(MAZE, |_| 1, 0);
    huge[16..24].copy_from_slice([60_000u32; 2].map(u32::to_be_bytes).as_flattened());
    let sum = crc32fast::hash(&huge[12..29]);
    huge[29..33].copy_from_slice(&sum.to_be_bytes());
    let prose =
        "The quick brown badger made his way home, and there he ate his dinner.\n".repeat(9);
    for (bytes, cause) in [
        (hexagons.into_bytes(), "hexagonal"),
        (tmx(&packed_layer("zstd", b"1234")), "zstd"),
        (tmx(&packed_layer("zlib", &zlib(&vec![0; 1 << 20]))), "too many tiles"),
        (tmx(&bomb), "too few tiles"),
        (tmx(&bomb.replace("4001", "90000")), "limit"),
        (nested.into_bytes(), "limit"),
        (gzip(&[-1, 1, 1 << 20, 1 << 20].map(i32::to_le_bytes).concat()), "limit"),
        (gzip(MAZE.as_bytes()), "unpack it"),
        (huge, "limit"),
        ("[".repeat(100_000).into_bytes(), "JSON"),
        (b"<?xml version='1.0'?><tileset/>".to_vec(), "`tileset`"),
        (br#"{"name": "no map"}"#.to_vec(), "no grid"),
        (b"GIF89a\0\0\0".to_vec(), "not text"),
        (prose.into_bytes(), "no floor"),
        (tmx(&csv_layer("a", "1", "1")), "no open tile"),
        (br#"{"cell_bit": {}, "cells": [[0,0,0],[0,2,0],[0,0,0]]}"#.to_vec(), "TSV"),
        (b"-- Mine\ndes.map([[\n----\n|..|\n----\n]]);\n".to_vec(), "NetHack"),
        (b"return {\n  luaversion = \"5.1\",\n}".to_vec(), "Lua"),
        (b" _ _ _\n|  _  |\n| |  _|\n|_|_ _|\n".to_vec(), "both a cell and the wall"),
        (b"int map[3][3] = {\n{1,1,1},\n{1,0,1},\n{1,1,1}\n};".to_vec(), "source"),
        (b"NAME: mine\nMAP\nxxxx\nx..x\nxxxx\nENDMAP\n".to_vec(), "Crawl"),
        (b"name:Mine\nrows:3\nD:####\nD:#..#\nD:####\n".to_vec(), "Angband"),
        (b"level = [[\n%%%%%\n%...%\n%%%%%\n]]);\n".to_vec(), "neither a title nor a row"),
        (png(MAZE, |at| 20 + at % 3 / 2, 0), "uneven tiles"),
        (png(MAZE, |at| [1, 19, 1, 39][at % 4], 0), "thin lines"),
        (png(&rings(), |_| 1, 0), "curves"),
    ] {
        let message = import(&bytes, None).unwrap_err().message;
        assert!(message.contains(cause) && !message.contains("--wall"), "{cause}: {message}");
    }
}

#[test]
fn a_file_that_knows_its_length_is_refused_if_cut_off_anywhere() {
    for (bytes, walls) in samples() {
        let knows_length = matches!(bytes[0], b'<' | b'{' | b'[' | b't' | 0x1f | 0x89);
        if !knows_length {
            continue;
        }
        for end in (8..bytes.len() - 1).step_by(3) {
            let read = import(&bytes[..end], walls.map(walls_named).as_ref());
            assert!(read.is_err(), "{}", String::from_utf8_lossy(&bytes[..end]));
        }
    }
}

#[test]
fn no_damage_to_any_format_causes_a_panic() {
    let (rng, mut outcomes) = (&mut dice(1), [0, 0]);
    let rounds = 150 * std::env::var("UNDERMAZE_SOAK").map_or(1, |it| it.parse().unwrap());
    let mut all = samples();
    all.push((b"; 1\n  ####\n###  #\n#+$$.#\n######\n".to_vec(), None));
    for (bytes, walls) in all {
        // A checksum would catch nearly all damage before the reader saw any.
        let is_packed = bytes[0] == 0x1f;
        let mut plain = Vec::new();
        let _ = std::io::copy(&mut flate2::read::GzDecoder::new(&bytes[..]), &mut plain);
        for _ in 0..rounds {
            let mut damaged = if is_packed { plain.clone() } else { bytes.clone() };
            for _ in 0..=rng.below(3) {
                let (at, from) = (rng.below(damaged.len()), rng.below(damaged.len()));
                match rng.below(5) {
                    0 => _ = damaged.remove(at),
                    1 => damaged.insert(at, damaged[from]),
                    2 => damaged[at] = damaged[from],
                    3 => damaged[at] = b"-9\n \"0#|"[rng.below(8)],
                    _ => _ = damaged.splice(at..at, *b"2147483647"),
                }
            }
            let naming = walls.filter(|_| rng.percent(70)).map(walls_named);
            let damaged = if is_packed { gzip(&damaged) } else { damaged };
            let read = import(&damaged, naming.as_ref());
            if let Some(suggested) = read.as_ref().err().and_then(WallNaming::suggested_by) {
                assert!(import(&damaged, Some(&suggested)).is_ok());
            }
            for floor in read.iter().flat_map(|it| &it.floors) {
                undermaze::floor::flaws(floor, floor.standard());
            }
            outcomes[usize::from(read.is_ok())] += 1;
        }
    }
    assert!(outcomes.iter().all(|&count| count > rounds), "{outcomes:?}");
}

#[test]
fn what_is_written_for_other_tools_reads_back() {
    let home = Home::new();
    for source in [
        "deep --depth 7 --seed 7",
        "rooms --seed 1",
        "cavern --seed 2",
        "maze --size 21x9 --seed 3",
    ] {
        let [bare, furnished] =
            ["", "--things"].map(|things| home.run(&format!("gen {source} {things}")).out);
        for (file, wanted) in
            [("it.tmx", &furnished), ("it.xp", &bare), ("it.csv", &bare), ("it.png", &furnished)]
        {
            let overlay =
                if file == "it.png" { "--overlay distance --scale 9 --palette print" } else { "" };
            assert_eq!(home.run(&format!("gen {source} --things {overlay} -o {file}")).code, 0);
            assert_eq!(&home.run(&format!("gen {file}")).out, wanted, "{source} as {file}");
        }
    }
}

#[test]
fn a_picture_has_light_walls_and_stairs_like_nothing_else() {
    let home = Home::new();
    home.write("it.txt", "#######\n#<.+.>#\n#######\n");
    home.run("gen it.txt --scale 1 -o it.png");
    let mut decoder =
        png::Decoder::new(std::io::Cursor::new(std::fs::read(home.path("it.png")).unwrap()));
    decoder.set_transformations(png::Transformations::EXPAND);
    let mut pixels = [0; 63];
    decoder.read_info().unwrap().next_frame(&mut pixels).unwrap();
    let [wall, up, floor, door, _, down, _] = pixels.as_chunks::<3>().0[7..14] else { panic!() };
    let gap =
        |a: [u8; 3], b: [u8; 3]| (0..3).map(|it| u32::from(a[it].abs_diff(b[it]))).sum::<u32>();
    assert!(gap(wall, [0; 3]) > 2 * gap(floor, [0; 3]));
    assert!([gap(up, door), gap(down, door), gap(up, down)].iter().all(|&gap| gap > 200));
    assert_eq!(
        import(&std::fs::read(home.path("it.png")).unwrap(), None).unwrap().floors[0].tiles.cells()
            [10],
        Terrain::Door
    );
}

#[test]
fn a_donjon_map_may_have_a_title_and_small_letters() {
    let (home, map) = (Home::new(), "\t\t\t\t\n\tSU\tF\tSD\t\n\t\t\t\t\n");
    home.write("clean.tsv", map);
    home.write("typed.tsv", format!("\t\t\t\t\n\tMy map\t\t\t\n{}", map.to_lowercase()));
    let [clean, typed] =
        ["clean", "typed"].map(|it| home.run(&format!("gen {it}.tsv --format text")));
    assert_eq!((typed.code, &typed.out), (0, &clean.out));
}

#[test]
fn a_stray_blank_row_in_a_donjon_map_is_dropped_from_a_margin_and_refused_inside() {
    let donjon = |rows: &[&str], between: &str, end: &str| {
        let cell = |c| if c == '#' { "" } else { "F" };
        let line = |row: &&str| row.chars().map(cell).collect::<Vec<_>>().join(between) + end;
        rows.iter().map(line).collect::<String>().into_bytes()
    };
    let thick = "#######\n#######\n#######\n#...###\n#...###\n#...###\n#######\n";
    for map in [MAZE, thick] {
        let rows: Vec<&str> = map.lines().collect();
        for (between, end) in [("\t", "\n"), ("\t", "\t\r\n"), (",", ",\n"), (";", "\n\n")] {
            assert_eq!(read(&donjon(&rows, between, end), None), map);
            for (at, blank) in (0..=rows.len()).flat_map(|at| [(at, "#######"), (at, "##")]) {
                let strayed = [&rows[..at], &[blank], &rows[at..]].concat();
                let text = donjon(&strayed, between, end);
                let has_floor = |rows: &[&str]| rows.concat().contains('.');
                if has_floor(&rows[..at]) && has_floor(&rows[at..]) {
                    let problem = import(&text, None).unwrap_err();
                    assert!(problem.message.contains("blank row"), "{problem}");
                    assert_eq!(problem.line, Some(1 + at * end.matches('\n').count()));
                } else {
                    assert_eq!(read(&text, None), map, "at row {at}");
                }
            }
        }
    }
}

#[test]
fn json_with_comments_or_in_a_code_fence_is_refused_by_name() {
    let rows = format!("{:#?}", MAZE.lines().collect::<Vec<_>>());
    let ours = Home::new().run("gen maze --size 7x7 --format json").out;
    for json in [&rows, &ours, &format!("{:#?}", cells(1, 0))] {
        for (text, cause, line) in [
            (format!("```json\n{json}\n```\n"), "code fence", 1),
            (format!("Here it is:\n\n```\n{json}\n```\nEnjoy."), "code fence", 3),
            (format!("// It's mine\n{json}"), "comment", 1),
            (json.replacen('\n', "\n/* rows */", 1), "comment", 2),
            (json.replacen('\n', " // rows\n", 1), "comment", 1),
            (format!("{}\n// End", json.trim_end()), "comment", json.lines().count() + 1),
        ] {
            for naming in [None, Some(walls_named("#"))] {
                let problem = import(text.as_bytes(), naming.as_ref()).expect_err(&text);
                assert!(problem.message.contains(cause), "{problem}: {text}");
                assert_eq!(problem.line, Some(line), "{text}");
            }
        }
    }
    let strings = rows.replace(",\n]", "]");
    let linked = format!(r#"{{"from": "a \"//\" b/*", "map": {strings}}}"#);
    assert_eq!(read(linked.as_bytes(), None), MAZE);
    assert_eq!(read(format!("// A title\n{MAZE}").as_bytes(), None), MAZE);
}

#[test]
fn one_row_of_sokoban_is_an_error_and_not_a_file_of_no_floors() {
    assert!(import(b"#@$.#\n", None).is_err());
}

#[test]
fn with_walls_named_spaces_are_open_to_the_edge_and_a_solution_has_no_doors() {
    let text = b" # B  \n # ## \n      \nA ####\n";
    let open = read(text, WallNaming::suggested_by(&import(text, None).unwrap_err()));
    assert_eq!(read(b"  ###\n  # #\n  ###\n", Some(walls_named("#"))), "  ###\n  #.#\n  ###\n");
    assert_eq!(read(b"1,1,1,1\n1,S,E,1\n1,1,1,1\n", Some(walls_named("1"))), "####\n#<>#\n####\n");
    let dotted = b"######\n#..  #\n######\n";
    assert!(import(dotted, None).unwrap().remarks[0].contains("`--wall '#'`"));
    assert_eq!(read(dotted, Some(walls_named("#"))), "######\n#....#\n######\n");
    let lawn = read(b"ggggg\ngg#gg\ng###g\nggggg\n", Some(walls_named("#")));
    assert_eq!(lawn, ".....\n..#..\n.###.\n.....\n");
    assert_eq!(open, ".#....\n.#.##.\n......\n..####\n");
    assert_eq!(
        read(b"#E###\n#+++#\n###+#\n#+++#\n#S###\n", None),
        "#>###\n#...#\n###.#\n#...#\n#<###\n"
    );
}

#[test]
fn a_picture_drawn_to_the_pixel_is_read_and_a_roomy_one_once_enlarged() {
    let maze = Home::new().run("gen maze --size 61x41 --seed 1").out.replace(['<', '>'], ".");
    let maze = maze.replace(' ', "#");
    assert_eq!(read(&png(&maze, |_| 1, 0), None), maze);
    assert_eq!(import(&png(&rings(), |_| 4, 0), None).unwrap().floors[0].tiles.width(), 61);
}

#[test]
fn a_tileset_is_found_only_by_its_path_from_the_map() {
    let home = Home::new();
    let tileset = r#"<tileset><tile id="0"><properties><property name="collides" value="true"/></properties></tile></tileset>"#;
    let absolute = home.write("sets/it.tsx", tileset).display().to_string();
    for (source, is_read) in [("../sets/it.tsx", true), ("sets/it.tsx", false), (&absolute, false)]
    {
        let layers =
            format!(r#"<tileset firstgid="5" source="{source}"/>{}"#, csv_layer("a", "5", "6"));
        home.write("maps/it.tmx", tmx(&layers));
        let outcome = home.run("gen maps/it.tmx --format text");
        assert_eq!(outcome.out == MAZE, is_read, "{}", outcome.err);
        assert_eq!(outcome.err.contains("was not read"), !is_read);
    }
}

#[test]
fn tiled_objects_stand_where_tiled_shows_them() {
    let map = |orientation: &str, tileset: &str, group: &str, object: &str| {
        let text = format!(
            r#"<map orientation="{orientation}" tilewidth="32" tileheight="16"><tileset firstgid="1" {tileset}>
            <tile id="0" type="wall"/><tile id="1" type="floor"/><tile id="2" class="monster"/></tileset>
            {}<objectgroup {group}><object {object}/></objectgroup></map>"#,
            csv_layer("a", "1", "2")
        );
        import(text.as_bytes(), None).map(|it| it.floors[0].things[0].pos)
    };
    let (square, slanted, size) = ("orthogonal", "isometric", r#"width="32" height="16""#);
    for (orientation, tileset, group, object) in [
        (square, "", "", r#"type="monster" x="170" y="50""#.into()),
        (
            square,
            "",
            r#"offsetx="64" offsety="32""#,
            format!(r#"type="item" x="96" y="16" {size}"#),
        ),
        (square, "", "", format!(r#"type="trap" x="192" y="64" rotation="180" {size}"#)),
        (square, "", "", format!(r#"gid="2147483651" x="160" y="64" {size}"#)),
        (square, "", "", r#"gid="3" x="160" y="64""#.into()),
        (square, r#"objectalignment="topright""#, "", format!(r#"gid="3" x="192" y="48" {size}"#)),
        (slanted, "", "", r#"type="monster" x="80" y="48" width="16" height="16""#.into()),
        (slanted, "", "", format!(r#"gid="3" x="96" y="64" {size}"#)),
        (slanted, "", r#"offsety="16""#, r#"type="monster" x="72" y="40""#.into()),
    ] {
        assert_eq!(map(orientation, tileset, group, &object), Ok(Pos::new(5, 3)), "{object}");
    }
    let templated = map(square, "", "", r#"template="it.tx" type="monster" x="170" y="50""#);
    assert!(templated.unwrap_err().message.contains("template"));
}

#[test]
fn an_ldtk_level_with_no_open_tile_is_skipped_with_a_note() {
    let solid = r#"{"identifier": "Solid", "layerInstances": [{"layerDefUid": 5, "__cWid": 2, "__cHei": 1, "intGridCsv": [2, 2]}]},"#;
    let project = String::from_utf8(ldtk("walls"))
        .unwrap()
        .replace(r#""levels": ["#, &format!(r#""levels": [{solid}"#));
    assert_eq!(read(project.as_bytes(), None), MAZE);
    assert!(import(project.as_bytes(), None).unwrap().remarks.concat().contains("`Solid`"));
}

#[test]
fn sokoban_levels_are_parted_named_and_expanded_as_their_format_says() {
    let levels = "Collection: Mine\nAuthor: Me\n\nShort\n7#|#p2-b.#\n#2(2-)-#|7#|\nAuthor: Me\n\n\
                  ; Round\n ##\n#@$#\n# .#\n ##\n\n #\n-\n#####\n#@$.#\n#####\nTitle: Third\nComment:\nfun\nComment-End:\n\n\
                  Title: Fourth\n#####\n\n#@$.#\n#####\n";
    let floors = import(levels.as_bytes(), None).unwrap().floors;
    let outline = |it: &Blueprint| {
        let open = it.tiles.all_where(Terrain::is_walkable).count();
        format!("{} {}x{} {open}", it.name().unwrap_or("?"), it.tiles.width(), it.tiles.height())
    };
    let outlines: Vec<String> = floors.iter().map(outline).collect();
    assert_eq!(outlines, ["Short 7x4 10", "Round 4x4 4", "Third 5x5 3", "Fourth 5x3 3"]);
    for (broken, cause) in [("#####\n#@$.\n#####", "wall all round"), ("99999#\n#@$.#", "too long")]
    {
        assert!(import(broken.as_bytes(), None).unwrap_err().message.contains(cause), "{broken}");
    }
}
