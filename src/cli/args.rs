//! The command line's grammar.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, ValueEnum};

use crate::bot::BotStyle;
use crate::floor::FlawKind;
use crate::lab::analysis::metrics::Metric;
use crate::lab::pictures::overlay::Overlay;
use crate::lab::{export, parse_size};
use crate::lines::ReplyFormat;
use crate::support::rng::TypedSeed;
use crate::ui::Animation;

const EXAMPLES: &str = "\
Examples:
  undermaze                             the title screen
  undermaze play cellar                 a first run, with hints
  undermaze play deep --seed mole       the same floors for whoever has the word
  undermaze resume                      carry on where you left off
  undermaze lab maze --size 61x41       tune a maze and watch it grow
  undermaze gen deep --depth 15 --seed 7
  undermaze survey rooms --where 'route>60'

Exit codes: 0 fine, 1 a finding (flaws, a replay that diverges), 2 not done.";

/// A roguelike of rooms and driller mazes, with a lab for testing floor layouts
#[derive(Parser)]
#[command(name = "undermaze", version, after_help = EXAMPLES)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<CliCommand>,
    #[command(flatten)]
    pub global: GlobalArgs,
}

/// The options that every subcommand takes.
#[derive(Args)]
#[command(next_help_heading = "Options for every command")]
pub struct GlobalArgs {
    /// Where runs are kept [default: $UNDERMAZE_SAVES, or the platform's data folder]
    #[arg(long, global = true, value_name = "DIR")]
    pub saves: Option<PathBuf>,
    /// Settings and keys [default: config.ron in the platform's config folder]
    #[arg(long, global = true, value_name = "FILE")]
    pub config: Option<PathBuf>,
    /// A folder whose files override the built-in monsters, items, traps and dungeons
    #[arg(long, global = true, value_name = "DIR")]
    pub assets: Option<PathBuf>,
    /// Write nothing but ASCII
    #[arg(long, global = true)]
    pub ascii: bool,
    /// How fast throws, bolts and walks are shown
    #[arg(long, global = true, value_name = "SPEED", ignore_case = true)]
    pub animation: Option<Animation>,
}

/// The subcommands. The comment on each is its line in `--help`.
#[derive(Subcommand)]
pub enum CliCommand {
    /// Start a new run
    #[command(
        after_help = "Examples:\n  undermaze play cellar\n  undermaze play --daily\n  undermaze play maze"
    )]
    Play(PlayArgs),
    /// Carry on with a saved run
    Resume {
        /// A run's id [default: the one played last]
        run: Option<String>,
        #[command(flatten)]
        lines: LineModeArgs,
    },
    /// List saved and finished runs and the best scores, or show one run's report
    Runs {
        /// A run's id
        run: Option<String>,
        #[arg(long, default_value = "text", ignore_case = true)]
        format: ListFormat,
    },
    /// See, tune, test and walk any layout
    #[command(
        after_help = "Examples:\n  undermaze lab maze --set max_drillers=8\n  undermaze lab deep --depth 15\n  undermaze lab --new 40x20"
    )]
    Lab(LabArgs),
    /// Make or convert floors: as text, JSON, maps for other tools, or pictures
    #[command(
        after_help = "Examples:\n  undermaze gen rooms --size 56x32 --set rooms=8\n  undermaze gen maze -o maze.gif"
    )]
    Gen(GenArgs),
    /// Make and measure many floors, and find the seeds that match
    #[command(
        after_help = "Examples:\n  undermaze survey rooms --count 100000 --where 'route>90' --where 'loops=0'"
    )]
    Survey(SurveyArgs),
    /// Measure and play two sources on the same seeds, and say what differs beyond chance
    #[command(after_help = "Examples:\n  undermaze compare rooms torneko")]
    Compare(CompareArgs),
    /// Check a layout, vault, puzzle, recipe, script, config or assets folder
    #[command(after_help = "Examples:\n  undermaze check\n  undermaze check floor.csv --wall 1")]
    Check(CheckArgs),
    /// Watch a run again, or check that it still plays out the same
    Replay {
        /// A run's id, or a replay file
        #[arg(value_name = "RUN|FILE")]
        run: String,
        /// Replay without a terminal, and name the first turn that differs
        #[arg(long)]
        verify: bool,
    },
    /// Say what would have saved the hero
    Review {
        /// A finished run's id, or a replay file
        #[arg(value_name = "RUN|FILE")]
        run: String,
        #[arg(long, default_value = "text", ignore_case = true)]
        format: ListFormat,
    },
    /// List the puzzles, and which are solved
    Puzzles {
        #[arg(long, default_value = "text", ignore_case = true)]
        format: ListFormat,
    },
    /// Find the shortest way through a puzzle
    Solve(SolveArgs),
    /// Let a bot play many runs
    #[command(
        after_help = "Examples:\n  undermaze sim deep --runs 200\n  undermaze sim cellar --seed 7 --watch"
    )]
    Sim(SimArgs),
    /// Print a shell's completion script
    Completions { shell: clap_complete::Shell },
    /// Started by `--exec`, to end what a script leaves running
    #[command(hide = true)]
    Reaper,
}

/// The options for floors that another program made.
#[derive(Args)]
#[command(next_help_heading = "Other programs' floors")]
pub struct ImportArgs {
    /// A generator of your own, in place of a source: a command, with {seed} in it, that prints a floor
    #[arg(long, value_name = "COMMAND")]
    pub exec: Vec<String>,
    /// How long it may take over one floor, and `check` over solving one puzzle
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    pub time_limit: f32,
    /// What is wall: characters, or numbers with commas between them
    #[arg(long, value_name = "TILES", allow_hyphen_values = true)]
    pub wall: Option<String>,
    /// Or else what is walkable
    #[arg(long, value_name = "TILES", allow_hyphen_values = true, conflicts_with = "wall")]
    pub floor: Option<String>,
}

fn seconds(text: &str) -> Result<f32, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.01..=86_400.0).contains(seconds));
    seconds.ok_or("expected a number from 0.01 to 86400")
}

/// The options of `undermaze play`.
#[derive(Args)]
pub struct PlayArgs {
    /// A dungeon (cellar, deep, labyrinth, barehand, abyss), a puzzle, or a recipe or layout to practise on [default: deep]
    pub source: Option<String>,
    /// Any number or word [default: random]
    #[arg(long, value_name = "S", allow_hyphen_values = true)]
    pub seed: Option<TypedSeed>,
    /// What to set out with: wanderer, thrower, trapper or digger [default: wanderer]
    #[arg(long, value_name = "NAME")]
    pub kit: Option<String>,
    /// Start on this floor with the level and gear of a hero who has come so far, as practice
    #[arg(long, value_name = "N")]
    pub depth: Option<u16>,
    /// No monsters, traps or hunger, as practice
    #[arg(long)]
    pub peaceful: bool,
    /// Today's seed (UTC), the same for everyone
    #[arg(long, conflicts_with = "seed")]
    pub daily: bool,
    /// Write nothing: no save, no score and no note of the seed
    #[arg(long)]
    pub unsaved: bool,
    #[command(flatten)]
    pub lines: LineModeArgs,
    #[command(flatten)]
    pub foreign: ImportArgs,
}

/// The options that play without the screen.
#[derive(Args)]
pub struct LineModeArgs {
    /// Type commands and be answered in sentences, for screen readers and plain terminals
    #[arg(long)]
    text: bool,
    /// Type commands and be answered in lines of JSON, for programs
    #[arg(long, conflicts_with = "text")]
    json: bool,
}

impl LineModeArgs {
    pub fn reply_format(&self) -> Option<ReplyFormat> {
        if self.json {
            Some(ReplyFormat::Json)
        } else if self.text {
            Some(ReplyFormat::Text)
        } else {
            None
        }
    }
}

/// The options that choose a floor to study: its source, seed, size and settings.
#[derive(Args)]
pub struct FloorArgs {
    /// A recipe's name (rooms, maze, ...), a dungeon's name, a recipe or map file, or - for standard input [default: rooms]
    pub source: Option<String>,
    /// Any number or word [default: random; for survey, 0]
    #[arg(long, value_name = "S", allow_hyphen_values = true)]
    pub seed: Option<TypedSeed>,
    /// The floor's size in tiles, such as 56x32
    #[arg(long, value_name = "WxH")]
    pub size: Option<String>,
    /// Change a setting of the recipe
    #[arg(long, value_name = "KEY=VALUE")]
    pub set: Vec<String>,
    /// Which floor of a dungeon, or of a file that has several
    #[arg(long, value_name = "N")]
    pub depth: Option<u16>,
    /// The floor met at that depth on the way back up
    #[arg(long, requires = "depth")]
    pub ascending: bool,
    #[command(flatten)]
    pub foreign: ImportArgs,
}

/// The options of `undermaze lab`.
#[derive(Args)]
pub struct LabArgs {
    /// Start the editor on solid rock
    #[arg(long, value_name = "WxH", value_parser = parse_size, conflicts_with_all = ["source", "exec"])]
    pub new: Option<(usize, usize)>,
    /// Remake the floor whenever this file or folder changes
    #[arg(long, value_name = "PATH")]
    pub watch: Vec<PathBuf>,
    #[command(flatten)]
    pub floor: FloorArgs,
}

/// The options of `undermaze gen`.
#[derive(Args)]
pub struct GenArgs {
    /// How many floors, with seeds S, S+1, ... [default: 1, or all that a file has]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    pub count: Option<u64>,
    /// [default: text, or what the file's extension says]
    #[arg(long, ignore_case = true)]
    pub format: Option<export::Format>,
    /// In text or a PNG, also show the monsters, items and traps that a dungeon's floor starts with
    #[arg(long)]
    pub things: bool,
    /// Write to a file. Several pictures get a file each, with its seed in the name
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// What to lay over a PNG
    #[arg(long, value_name = "NAME", ignore_case = true)]
    pub overlay: Option<Overlay>,
    /// Pixels to a tile of a PNG; from 8 up, tiles have glyphs
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=128))]
    pub scale: Option<u8>,
    /// A picture's colours: one of the game's palettes, or `print` for black on white
    #[arg(long, value_name = "NAME")]
    pub palette: Option<String>,
    #[command(flatten)]
    pub floor: FloorArgs,
}

/// The options of `undermaze survey`.
#[derive(Args)]
pub struct SurveyArgs {
    /// How many floors, with seeds S, S+1, ... [default: 1000, or all that the files have]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    pub count: Option<u64>,
    /// List the floors that meet every condition, such as 'route>120', 'water>0' or 'vault=well'
    #[arg(long = "where", value_name = "CONDITION")]
    pub conditions: Vec<String>,
    /// A kind of flaw not to count
    #[arg(long, value_name = "FLAW", value_delimiter = ',', value_parser = FlawKind::named)]
    pub allow: Vec<FlawKind>,
    /// Hold every floor to all of Undermaze's rules, even a vault, a puzzle or another program's map
    #[arg(long)]
    pub strict: bool,
    /// Also take a costly metric: explore, or longest where there are loops
    #[arg(long, value_name = "METRIC", value_parser = Metric::named)]
    pub measure: Vec<Metric>,
    #[arg(long, default_value = "text", ignore_case = true)]
    pub format: TableFormat,
    #[command(flatten)]
    pub floor: FloorArgs,
    /// More files, to survey as one with the first
    #[arg(value_name = "FILE", help_heading = "Arguments")]
    pub more: Vec<String>,
}

/// The options of `undermaze solve`.
#[derive(Args)]
pub struct SolveArgs {
    /// A puzzle's name, or a layout file
    #[arg(value_name = "PUZZLE|FILE")]
    pub puzzle: String,
    /// The longest way to look for
    #[arg(long, value_name = "N", default_value = "40")]
    pub moves: u16,
    /// How long to look. It also stops at 512 MiB
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = seconds)]
    pub time_limit: f32,
    /// Which floor of a file that has several
    #[arg(long, value_name = "N", default_value = "1", value_parser = clap::value_parser!(u16).range(1..))]
    pub depth: u16,
    /// Take this item, monster or trap away first, to see whether the trick is needed
    #[arg(long, value_name = "ID")]
    pub without: Vec<String>,
    /// Write the way as a replay
    #[arg(short, long, value_name = "REPLAY")]
    pub output: Option<PathBuf>,
    #[arg(long, default_value = "text", ignore_case = true)]
    pub format: ListFormat,
}

/// The options of `undermaze compare`.
#[derive(Args)]
pub struct CompareArgs {
    /// Two recipes, dungeons or files
    #[arg(value_name = "SOURCE")]
    pub sources: Vec<String>,
    /// How many floors of each to measure
    #[arg(long, value_name = "N", default_value = "1000", value_parser = clap::value_parser!(u64).range(1..=1_000_000_000))]
    pub count: u64,
    /// How many of each for a bot to play
    #[arg(long, value_name = "N", default_value = "100", value_parser = clap::value_parser!(u64).range(..=1_000_000))]
    pub runs: u64,
    /// Any number or word
    #[arg(long, value_name = "S", default_value = "0", allow_hyphen_values = true)]
    pub seed: TypedSeed,
    /// Which floor of a dungeon; and the floor of `deep` whose monsters and hero the bot's runs have
    #[arg(long, value_name = "N")]
    pub depth: Option<u16>,
    #[arg(long, default_value = "skilled", ignore_case = true)]
    pub bot: BotChoice,
    #[arg(long, default_value = "text", ignore_case = true)]
    pub format: ListFormat,
    #[command(flatten)]
    pub foreign: ImportArgs,
}

/// The options of `undermaze check`.
#[derive(Args)]
#[command(mut_arg("source", |source| source.help("A floor, a config or a folder of assets [default: the built-in content]")))]
pub struct CheckArgs {
    /// How many floors [default: all that a file has, or 20 seeds, or the one that --seed names]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    pub count: Option<u64>,
    /// A kind of flaw not to count, such as no_up_stairs
    #[arg(long, value_name = "FLAW", value_delimiter = ',', value_parser = FlawKind::named)]
    pub allow: Vec<FlawKind>,
    /// Hold every floor to all of Undermaze's rules, even a vault, a puzzle or another program's map
    #[arg(long)]
    pub strict: bool,
    #[arg(long, default_value = "text", ignore_case = true)]
    pub format: ListFormat,
    #[command(flatten)]
    pub floor: FloorArgs,
}

/// The options of `undermaze sim`.
#[derive(Args)]
pub struct SimArgs {
    /// A dungeon; or a recipe or layout, of which each run is one floor [default: deep]
    pub source: Option<String>,
    /// How many runs, with seeds S, S+1, ...
    #[arg(long, value_name = "N", default_value = "100", value_parser = clap::value_parser!(u64).range(1..))]
    pub runs: u64,
    /// Any number or word
    #[arg(long, value_name = "S", default_value = "0", allow_hyphen_values = true)]
    pub seed: TypedSeed,
    /// What to set out with: wanderer, thrower, trapper or digger [default: wanderer]
    #[arg(long, value_name = "NAME")]
    pub kit: Option<String>,
    /// Start on this floor, with the level and gear of a hero who has come so far
    #[arg(long, value_name = "N")]
    pub depth: Option<u16>,
    #[arg(long, default_value = "skilled", ignore_case = true)]
    pub bot: BotChoice,
    /// Show the bot playing the first seed
    #[arg(long)]
    pub watch: bool,
    /// Also write each run's replay into this folder
    #[arg(long, value_name = "DIR")]
    pub replays: Option<PathBuf>,
    #[arg(long, default_value = "text", ignore_case = true)]
    pub format: ListFormat,
    #[command(flatten)]
    pub foreign: ImportArgs,
}

/// The values of `--format` for a command that prints a list or a report.
#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum ListFormat {
    Text,
    Json,
}

/// The values of `--format` for a command that prints a table of measures.
#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum TableFormat {
    Text,
    Json,
    Csv,
}

/// The values of `--bot`.
#[derive(Clone, Copy, ValueEnum)]
pub enum BotChoice {
    Skilled,
    Plain,
    Reckless,
}

impl BotChoice {
    pub fn style(self) -> BotStyle {
        match self {
            Self::Skilled => BotStyle::Skilled,
            Self::Plain => BotStyle::Plain,
            Self::Reckless => BotStyle::Reckless,
        }
    }
}
