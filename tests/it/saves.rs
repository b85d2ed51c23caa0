//! Tests that a run survives crashes, damaged files and failing disks.

use std::collections::BTreeMap;
use std::io;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

use undermaze::content::Content;
use undermaze::game::State;
use undermaze::protocol::{Command, Setup};
use undermaze::store::{Disk, Fate, RankStatus, RealDisk, Record, Replay, Run, RunId, Saves};

use crate::support::{Home, play_on, setup};

pub const FILES: [&str; 3] = ["journal.ron", "snapshot.ron", "previous.ron"];

pub struct Saved {
    pub home: Home,
    pub saves: Saves,
    pub id: RunId,
    pub state: State,
}

/// A run that was left in good order.
pub fn saved(moves: usize) -> Saved {
    let home = Home::new();
    let saves = Saves::new(home.path(""));
    let mut run = saves.start(setup("deep", 3), Content::built_in()).unwrap();
    play_on(&mut run, moves);
    run.save().unwrap();
    Saved { id: run.id().unwrap().clone(), state: run.game().state().clone(), home, saves }
}

impl Saved {
    pub fn files(&self) -> BTreeMap<String, Vec<u8>> {
        let entries = self.saves.folder_of(&self.id).read_dir().unwrap().map(Result::unwrap);
        entries
            .map(|it| (it.file_name().into_string().unwrap(), std::fs::read(it.path()).unwrap()))
            .collect()
    }

    pub fn put(&self, name: &str, bytes: impl AsRef<[u8]>) {
        self.home.write(&format!("{}/{name}", self.id), bytes);
    }

    pub fn reset(&self, files: &BTreeMap<String, Vec<u8>>) {
        std::fs::remove_dir_all(self.saves.folder_of(&self.id)).unwrap();
        files.iter().for_each(|(name, bytes)| self.put(name, bytes));
    }
}

/// Edits a snapshot and makes its checksums right again, as the documented format allows.
pub fn resealed(snapshot: &[u8], edit: impl FnOnce(&str) -> String) -> String {
    let edited = edit(str::from_utf8(snapshot).unwrap());
    let (label, body) = edited.split_once('\n').unwrap_or((&edited, ""));
    let label = format!(
        "{}body_crc:{})",
        label.split("body_crc:").next().unwrap(),
        crc32fast::hash(body.as_bytes())
    );
    format!("{label}//{:08x}\n{body}", crc32fast::hash(label.as_bytes()))
}

pub fn was_told(run: &Run, words: &str) -> bool {
    run.log().messages().any(|(message, fresh)| fresh && message.text.contains(words))
}

/// A disk whose operations fail from one count until another, and that never waits to sync.
#[derive(Default)]
pub struct Flaky {
    count: AtomicUsize,
    from: AtomicUsize,
    until: AtomicUsize,
}

impl Flaky {
    pub fn fail(&self, after: usize, times: usize) {
        let from = self.count.load(SeqCst) + after;
        self.from.store(from, SeqCst);
        self.until.store(from.saturating_add(times), SeqCst);
    }

    fn step(&self) -> io::Result<()> {
        let fails = (self.from.load(SeqCst)..self.until.load(SeqCst))
            .contains(&self.count.fetch_add(1, SeqCst));
        if fails { Err(io::ErrorKind::StorageFull.into()) } else { Ok(()) }
    }
}

impl Disk for Flaky {
    fn make_folder(&self, path: &Path) -> io::Result<()> {
        self.step().and_then(|()| RealDisk.make_folder(path))
    }

    fn write_from(&self, path: &Path, offset: usize, whole: &[u8]) -> io::Result<()> {
        // A snapshot that runs out of room is left half written.
        self.step().inspect_err(|_| {
            if path.ends_with("snapshot.new") {
                RealDisk.write_from(path, 0, &whole[..whole.len() / 2]).unwrap();
            }
        })?;
        RealDisk.write_from(path, offset, whole)
    }

    fn sync(&self, _: &Path) -> io::Result<()> {
        self.step()
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.step().and_then(|()| RealDisk.rename(from, to))
    }
}

pub fn flaky(saves: &Saves) -> (Saves, Arc<Flaky>) {
    let disk = Arc::new(Flaky::default());
    (saves.clone().on_disk(disk.clone()), disk)
}

#[test]
fn resuming_after_any_command_equals_unbroken_play() {
    for (dungeon, seed) in [("cellar", 1), ("deep", 2), ("abyss", 3)] {
        let home = Home::new();
        let saves = flaky(&Saves::new(home.path(""))).0;
        let mut unbroken = Run::unsaved(setup(dungeon, seed), Content::built_in()).unwrap();
        let id =
            saves.start(setup(dungeon, seed), Content::built_in()).unwrap().id().unwrap().clone();
        let mut bot = undermaze::bot::Bot::new(undermaze::bot::BotStyle::Skilled);
        for _ in 0..250 {
            let command = bot.choose(&unbroken.view(), unbroken.events(), unbroken.content());
            // Dropping a run without saving it is what being killed comes to.
            let mut resumed = saves.resume(&id).unwrap();
            assert_eq!(resumed.apply(&command), unbroken.apply(&command));
            assert_eq!(
                (resumed.events(), resumed.game().state()),
                (unbroken.events(), unbroken.game().state())
            );
        }
        assert!(Replay::load(&saves.journal_of(&id), None).unwrap().verify().unwrap().is_ok());
    }
}

#[test]
fn after_an_orderly_exit_damage_to_any_one_file_loses_no_turn() {
    let saved = saved(230);
    let (files, saves) = (saved.files(), flaky(&saved.saves).0);
    for name in FILES {
        let sound = &files[name];
        let changed = |at: usize| [&sound[..at], &[sound[at] ^ 3], &sound[at + 1..]].concat();
        let places = [0, 8, 20, sound.len() / 2, sound.len() - 2, sound.len() - 1];
        let cuts = places.map(|at| sound[..at].to_vec());
        for damaged in
            places.map(changed).into_iter().chain(cuts).chain([[sound, &b"junk"[..]].concat()])
        {
            saved.reset(&files);
            saved.put(name, &damaged);
            assert_eq!(saves.list()[0].summary.turn, saves.peek(&saved.id).unwrap().game().turn());
            let mut run = saves.resume(&saved.id).unwrap();
            assert_eq!(run.game().state(), &saved.state, "{name}");
            assert!(was_told(&run, "damaged") && was_told(&run, name));
            play_on(&mut run, 3);
            let state = run.game().state().clone();
            drop(run);
            assert_eq!(saved.files()[&format!("{name}.damaged-1")], damaged);
            let again = saves.resume(&saved.id).unwrap();
            assert!(again.game().state() == &state && !was_told(&again, "damaged"));
            assert!(
                Replay::load(&saves.journal_of(&saved.id), None).unwrap().verify().unwrap().is_ok()
            );
        }
    }
}

#[test]
fn losing_any_one_file_or_both_snapshots_loses_no_turn() {
    let saved = saved(230);
    let files = saved.files();
    for lost in [&FILES[..1], &FILES[1..2], &FILES[2..], &FILES[1..]] {
        let mut left = files.clone();
        left.retain(|name, _| !lost.contains(&name.as_str()));
        saved.reset(&left);
        assert_eq!(saved.saves.resume(&saved.id).unwrap().game().state(), &saved.state, "{lost:?}");
    }
}

#[test]
fn line_ends_changed_in_copying_are_no_damage() {
    let saved = saved(30);
    saved.files().iter().for_each(|(name, bytes)| {
        saved.put(name, str::from_utf8(bytes).unwrap().replace('\n', "\r\n"))
    });
    let mut run = saved.saves.resume(&saved.id).unwrap();
    assert!(run.game().state() == &saved.state && !was_told(&run, "damaged"));
    play_on(&mut run, 3);
    assert_eq!(saved.saves.peek(&saved.id).unwrap().game().state(), run.game().state());
}

#[test]
fn a_journal_cut_at_any_byte_gives_the_last_sound_turn() {
    let saved = saved(0);
    let at_start = saved.files();
    let mut run = saved.saves.resume(&saved.id).unwrap();
    let mut states = vec![saved.state.clone()];
    for _ in 0..12 {
        run.apply(&Command::Wait).unwrap();
        states.push(run.game().state().clone());
    }
    drop(run);
    let journal = saved.files().remove("journal.ron").unwrap();
    saved.reset(&at_start);
    for length in 0..=journal.len() {
        saved.put("journal.ron", &journal[..length]);
        let whole_lines = journal[..length].iter().filter(|&&byte| byte == b'\n').count();
        assert_eq!(
            saved.saves.peek(&saved.id).unwrap().game().state(),
            &states[whole_lines.saturating_sub(1)]
        );
    }
}

#[test]
fn a_snapshot_interrupted_at_any_step_leaves_a_sound_save() {
    for step in 0..8 {
        let saved = saved(20);
        let (saves, disk) = flaky(&saved.saves);
        let mut run = saves.resume(&saved.id).unwrap();
        run.save().unwrap();
        play_on(&mut run, 5);
        disk.fail(step, usize::MAX);
        assert_eq!(run.save().is_err(), step < 6);
        let state = run.game().state().clone();
        drop(run);
        let resumed = saved.saves.resume(&saved.id).unwrap();
        assert!(resumed.game().state() == &state && !was_told(&resumed, "damaged"), "step {step}");
    }
}

#[test]
fn whichever_write_fails_saving_catches_up() {
    for failing in 0..40 {
        let home = Home::new();
        let (saves, disk) = flaky(&Saves::new(home.path("saves")));
        disk.fail(failing, 1);
        let mut run = saves.start(setup("deep", 3), Content::built_in()).unwrap();
        play_on(&mut run, 20);
        run.save().or_else(|_| run.save()).unwrap();
        assert_eq!(saves.peek(run.id().unwrap()).unwrap().game().state(), run.game().state());
    }
}

#[test]
fn a_full_disk_leaves_the_earlier_save_sound_and_shows_until_it_is_mended() {
    let saved = saved(20);
    let (saves, disk) = flaky(&saved.saves);
    disk.fail(0, usize::MAX);
    let mut run = saves.resume(&saved.id).unwrap();
    play_on(&mut run, 120);
    assert!(run.trouble().is_some() && run.has_unsaved_turns() && run.save().is_err());
    assert_eq!(saves.peek(&saved.id).unwrap().game().state(), &saved.state);
    disk.fail(0, 0);
    run.apply(&Command::Wait).unwrap();
    assert!(!run.has_unsaved_turns() && run.save().is_ok() && run.trouble().is_none());
    assert_eq!(saves.peek(&saved.id).unwrap().game().state(), run.game().state());
}

#[test]
fn a_folder_removed_during_play_is_written_again() {
    let saved = saved(20);
    let mut run = saved.saves.resume(&saved.id).unwrap();
    run.save().unwrap();
    let folder = saved.saves.folder_of(&saved.id);
    if cfg!(windows) {
        // Windows may refuse to remove the folder itself while its lock file is open.
        for file in folder.read_dir().unwrap() {
            std::fs::remove_file(file.unwrap().path()).unwrap();
        }
    } else {
        std::fs::remove_dir_all(folder).unwrap();
    }
    play_on(&mut run, 3);
    run.save().unwrap();
    assert_eq!(saved.saves.peek(&saved.id).unwrap().game().state(), run.game().state());
}

#[test]
fn a_ruined_run_is_left_alone_and_keeps_no_other_from_opening() {
    let saved = saved(5);
    FILES.iter().for_each(|name| saved.put(name, "ruin"));
    let before = saved.files();
    assert!(saved.saves.resume(&saved.id).err().unwrap().message.contains("damaged"));
    assert_eq!(saved.files(), before);
    let other =
        saved.saves.start(setup("cellar", 1), Content::built_in()).unwrap().id().unwrap().clone();
    assert_eq!(
        saved.saves.list().iter().map(|record| record.problem.is_some()).collect::<Vec<_>>(),
        [false, true]
    );
    assert!(saved.saves.resume(&other).is_ok());
}

#[test]
fn a_newer_format_is_refused_and_left_untouched() {
    let saved = saved(5);
    saved.put(
        "snapshot.ron",
        resealed(&saved.files()["snapshot.ron"], |text| text.replacen("format:2", "format:3", 1)),
    );
    let before = saved.files();
    assert!(saved.saves.resume(&saved.id).err().unwrap().message.contains("newer Undermaze"));
    assert_eq!(saved.files(), before);
}

#[test]
fn an_impossible_save_is_not_played() {
    for (field, value) in [
        (" hp: ", "60000, //"),
        (" pos: ", "(900, 2), //"),
        (" belly: ", "4000000000, //"),
        (" exit: ", "(0, 0), //"),
    ] {
        let saved = saved(5);
        let bad = resealed(&saved.files()["snapshot.ron"], |text| {
            text.replacen(field, &format!("{field}{value}"), 1)
        });
        saved.put("snapshot.ron", &bad);
        assert_eq!(saved.saves.peek(&saved.id).unwrap().game().state(), &saved.state, "{field}");
        saved.put("previous.ron", &bad);
        saved.put("journal.ron", "");
        assert!(saved.saves.resume(&saved.id).err().unwrap().message.contains("impossible"));
    }
}

#[test]
fn a_run_with_its_own_assets_resumes_with_them_or_says_what_is_missing() {
    let home = Home::new();
    let pit = |damage| {
        format!(
            r#"{{"pit": (name: "pit", hue: Red, weight: 999, on_spring: [(effects: [Damage({damage})])])}}"#
        )
    };
    home.write("mod/my.traps.ron", pit(1));
    let saves = Saves::new(home.path("saves"));
    let mut run =
        saves.start(setup("abyss", 1), Content::load(Some(&home.path("mod"))).unwrap()).unwrap();
    run.apply(&Command::Wait).unwrap();
    run.save().unwrap();
    let id = run.id().unwrap().clone();
    drop(run);
    assert!(saves.resume(&id).unwrap().content().traps.find("pit").is_some());

    std::fs::rename(home.path("mod"), home.path("moved")).unwrap();
    assert!(saves.resume(&id).err().unwrap().message.contains("mod, which is missing"));
    let saves = saves.with_assets(Some(home.path("moved")));

    home.write("moved/my.traps.ron", pit(2));
    assert_eq!(saves.resume(&id).unwrap().game().turn(), 1);
    assert!(home.path("saves/abyss-1/journal.ron.earlier-1").exists());
}

#[test]
fn practice_and_repeated_seeds_are_marked_and_not_ranked() {
    let home = Home::new();
    let saves = Saves::new(home.path(""));
    for (setup, moves) in [
        (setup("deep", 1), 0),
        (setup("deep", 2), 300),
        (setup("deep", 1), 300),
        (Setup { peaceful: true, ..setup("deep", 3) }, 0),
    ] {
        let mut run = saves.start(setup, Content::built_in()).unwrap();
        play_on(&mut run, moves);
        _ = run.apply(&Command::Abandon);
    }
    let records = saves.list();
    let standings: Vec<_> = records.iter().map(|record| record.summary.standing).collect();
    assert_eq!(
        standings,
        [RankStatus::Practice, RankStatus::Repeat, RankStatus::Ranked, RankStatus::Ranked]
    );
    assert_eq!(
        Record::best(&records, "deep").iter().map(|it| it.id.to_string()).collect::<Vec<_>>(),
        ["deep-2", "deep-1"]
    );
    assert!(records[0].summary.fate == Fate::Abandoned && saves.latest().is_none());
}

#[test]
fn no_name_leads_out_of_the_saves_folder() {
    let saved = saved(0);
    for name in ["..", "../deep-1", "deep-1/../deep-1", "/tmp", "", "deep-01"] {
        assert!(saved.saves.find(name).is_err(), "{name}");
    }
    assert_eq!(saved.saves.find("DEEP-1").unwrap(), saved.id);
}

/// A disk that lists what it is asked to sync.
#[derive(Default)]
struct SyncLog(std::sync::Mutex<Vec<std::path::PathBuf>>);

impl Disk for SyncLog {
    fn make_folder(&self, path: &Path) -> io::Result<()> {
        RealDisk.make_folder(path)
    }

    fn write_from(&self, path: &Path, offset: usize, whole: &[u8]) -> io::Result<()> {
        RealDisk.write_from(path, offset, whole)
    }

    fn sync(&self, path: &Path) -> io::Result<()> {
        self.0.lock().unwrap().push(path.canonicalize()?);
        Ok(())
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        RealDisk.rename(from, to)
    }
}

#[test]
fn the_saves_folder_is_synced_once_a_new_run_is_in_it() {
    let (home, disk) = (Home::new(), Arc::new(SyncLog::default()));
    let saves = Saves::new(home.path("saves")).on_disk(disk.clone());
    saves.start(setup("cellar", 1), Content::built_in()).unwrap().save().unwrap();
    assert!(disk.0.lock().unwrap().contains(&home.path("saves").canonicalize().unwrap()));
}

#[test]
#[cfg(target_os = "linux")]
fn a_file_that_cannot_be_synced_is_no_failure_to_save() {
    let device = Path::new("/dev/null");
    assert!(std::fs::File::open(device).unwrap().sync_all().is_err());
    RealDisk.sync(device).unwrap();
}

#[test]
fn a_puzzle_won_in_a_run_that_leaves_no_trace_is_not_recorded() {
    use undermaze::teach::solver::{Limits, Solution, solve};
    let (folder, content) = (tempfile::tempdir().unwrap(), Content::built_in());
    let (saves, puzzle) = (Saves::new(folder.path()), content.puzzles().next().unwrap());
    let setup = undermaze::protocol::Setup::puzzle(puzzle.floor.clone()).unwrap();
    let mut run = Run::unsaved(setup, content.clone()).unwrap();
    let Solution::Found(way) = solve(run.game(), Limits::default(), &|_, _| true) else {
        panic!("the first puzzle has no solution")
    };
    for command in &way {
        run.apply(command).unwrap();
    }
    let traceless = run.fork().leaving_no_trace();
    saves.note_solved(&traceless).unwrap();
    saves.note_solved(&traceless.fork()).unwrap();
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
    saves.note_solved(&run).unwrap();
    assert!(saves.is_solved(puzzle));
}
