//! Gathering the text of the asset files: those compiled into the program, and those in a mod's
//! folder.

use std::borrow::Cow;
use std::path::{Path, PathBuf};

use crate::support::files;
use crate::support::problem::{Problem, Result};

macro_rules! built_in {
    ($($name:literal),* $(,)?) => { [$(($name, include_str!(concat!("../../../assets/", $name)))),*] };
}

const BUILT_IN: [(&str, &str); 32] = built_in![
    "tuning.ron",
    "monsters.ron",
    "items.ron",
    "traps.ron",
    "dungeons.ron",
    "palettes.ron",
    "kits.ron",
    "recipes/rooms.ron",
    "recipes/maze.ron",
    "recipes/halls.ron",
    "recipes/warren.ron",
    "recipes/spirals.ron",
    "recipes/ruins.ron",
    "recipes/torneko.ron",
    "recipes/ring.ron",
    "recipes/cross.ron",
    "recipes/great_hall.ron",
    "recipes/cavern.ron",
    "recipes/threshold.ron",
    "layouts/hog_sty.txt",
    "layouts/troll_span.txt",
    "layouts/queens_maze.txt",
    "layouts/weir.txt",
    "layouts/thicket.txt",
    "layouts/crucible.txt",
    "layouts/eyrie.txt",
    "vaults/scenery.txt",
    "vaults/locks.txt",
    "vaults/crossings.txt",
    "vaults/dens.txt",
    "vaults/shops.txt",
    "puzzles/trials.txt",
];

/// The text of one asset file, built in or from a mod.
pub(in crate::content) struct AssetFile {
    /// The file's path within an assets folder, in lower case, such as `recipes/maze.ron`.
    pub name: String,
    /// The file's location, as error messages give it.
    pub path: String,
    pub text: Cow<'static, str>,
    /// Whether it comes from the mod, rather than being built in.
    pub is_own: bool,
}

/// The name and checksum of one file of a mod, by which a save can tell that the mod has changed.
#[derive(Clone, Debug)]
pub struct ModFile {
    /// The file's path within the mod's folder.
    pub name: String,
    pub path: PathBuf,
    pub digest: crc32fast::Hasher,
}

/// Whether a file holds entries of a table: both `monsters.ron` and `bats.monsters.ron` are parts
/// of `monsters.ron`.
fn is_part_of(name: &str, table: &str) -> bool {
    let prefix = name.strip_suffix(table).filter(|prefix| !prefix.contains('/'));
    prefix.is_some_and(|prefix| prefix.is_empty() || prefix.ends_with('.') && table != "tuning.ron")
}

pub(in crate::content) fn parts<'a>(
    files: &'a [AssetFile],
    table: &'a str,
) -> impl Iterator<Item = &'a AssetFile> {
    files.iter().filter(move |file| is_part_of(&file.name, table))
}

pub(in crate::content) fn is_modded(files: &[AssetFile]) -> bool {
    files.iter().any(|file| file.is_own)
}

/// The name of the recipe or layout that a file holds.
pub(in crate::content) fn plan_name(file: &AssetFile) -> Option<&str> {
    let (_, leaf) =
        file.name.split_once('/').filter(|&(folder, _)| matches!(folder, "recipes" | "layouts"))?;
    Some(leaf.rsplit_once('.').map_or(leaf, |(stem, _)| stem))
}

fn tables() -> impl Iterator<Item = &'static str> {
    BUILT_IN.into_iter().map(|(name, _)| name).filter(|name| !name.contains('/'))
}

pub(in crate::content) fn is_table(name: &str) -> bool {
    tables().any(|table| is_part_of(name, table))
}

pub(in crate::content) fn built_in_text(wanted: &str) -> &'static str {
    BUILT_IN.into_iter().find(|&(name, _)| name == wanted).map_or("", |(_, text)| text)
}

pub(in crate::content) fn built_in() -> Vec<AssetFile> {
    let file = |(name, text): (&str, &'static str)| AssetFile {
        name: name.to_owned(),
        path: format!("{name} (built in)"),
        text: text.into(),
        is_own: false,
    };
    BUILT_IN.map(file).into()
}

/// The asset files in a folder, each as its name within the folder and its full path.
pub(in crate::content) fn listed(folder: &Path) -> Result<Vec<(String, PathBuf)>> {
    let mut found = Vec::new();
    for part in ["", "recipes/", "layouts/", "vaults/", "puzzles/"] {
        let folder = folder.join(part);
        if !part.is_empty() && !folder.is_dir() {
            continue;
        }
        let listing = folder
            .read_dir()
            .map_err(|error| Problem::io("read the assets folder", &folder, &error))?;
        let mut paths: Vec<_> =
            listing.flatten().map(|entry| entry.path()).filter(|path| !path.is_dir()).collect();
        paths.sort();
        for path in paths {
            let leaf = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
            if leaf.starts_with('.') || matches!(part, "" | "recipes/") && !leaf.ends_with(".ron") {
                continue;
            }
            found.push((format!("{part}{leaf}"), path));
        }
    }
    Ok(found)
}

/// The built-in files with a mod's laid over them. A file of the same name replaces the built-in
/// one, and others are added.
pub(in crate::content) fn with_overrides(
    folder: &Path,
    problems: &mut Vec<Problem>,
) -> Result<Vec<AssetFile>> {
    let mut files = built_in();
    for (name, path) in listed(folder)? {
        match read(&path, name) {
            Ok(file) => match files.iter_mut().find(|known| known.name == file.name) {
                // Tuning is laid over the built-in values, and does not replace them.
                Some(known) if known.name != "tuning.ron" || known.text == file.text => {
                    *known = file
                }
                _ => files.push(file),
            },
            Err(problem) => problems.push(problem),
        }
    }
    Ok(files)
}

fn read(path: &Path, name: String) -> Result<AssetFile> {
    let file = AssetFile {
        name,
        path: path.display().to_string(),
        text: files::read_text(path, files::RON_LIMIT)?.into(),
        is_own: true,
    };
    if file.name.contains('/') || is_table(&file.name) {
        return Ok(file);
    }
    // Passing over a misspelt file in silence would look like a mod that does nothing.
    Err(Problem::unknown("asset file", &file.name, tables()).in_file(path))
}

pub(in crate::content) fn digest(files: &[AssetFile]) -> u32 {
    let mut sum = crc32fast::Hasher::new();
    files.iter().for_each(|file| sum.update(file.text.as_bytes()));
    sum.finalize()
}

pub(in crate::content) fn own(files: &[AssetFile]) -> Vec<ModFile> {
    let own = |file: &AssetFile| {
        let mut digest = crc32fast::Hasher::new();
        digest.update(file.text.as_bytes());
        ModFile { name: file.name.clone(), path: file.path.clone().into(), digest }
    };
    files.iter().filter(|file| file.is_own).map(own).collect()
}
