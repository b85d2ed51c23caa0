//! The content that tests are played with: a frozen copy for tests of the rules, and today's own
//! for tests of its monsters and items.

use std::fs;
use std::path::Path;
use std::sync::{Arc, LazyLock};

use crate::content::{Content, Tuning};

const FROZEN_ASSETS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/format-2/assets");

/// Simple monsters and items that only scenes have.
const PROPS: [(&str, &str); 2] = [
    ("props.monsters.ron", include_str!("props.monsters.ron")),
    ("props.items.ron", include_str!("props.items.ron")),
];

/// Which content a scene is built on.
#[derive(Clone, Copy)]
pub(super) enum Edition {
    /// The content of 0.2.0, whose figures never change.
    Frozen,
    /// The built-in content, whose figures may be retuned.
    Live,
}

impl Edition {
    /// This content with the props, in which every blow hits and no monster arrives late.
    pub fn for_scenes(self) -> &'static Arc<Content> {
        static FROZEN: LazyLock<Arc<Content>> = LazyLock::new(|| Edition::Frozen.retuned(|_| {}));
        static LIVE: LazyLock<Arc<Content>> = LazyLock::new(|| Edition::Live.retuned(|_| {}));
        match self {
            Self::Frozen => &FROZEN,
            Self::Live => &LIVE,
        }
    }

    /// A fresh copy of the content for scenes, with changes to its tuning.
    pub fn retuned(self, retune: impl FnOnce(&mut Tuning)) -> Arc<Content> {
        let folder = tempfile::tempdir().unwrap();
        if let Self::Frozen = self {
            copy_folder(Path::new(FROZEN_ASSETS), folder.path());
        }
        let mut content = load_with(folder.path(), &PROPS);
        content.tuning.hits = (1, 1);
        content.tuning.spawn_every = u16::MAX;
        retune(&mut content.tuning);
        Arc::new(content)
    }
}

/// The content of 0.2.0, for tests that play whole floors and assert its figures.
pub(in crate::game::tests) fn frozen_content() -> Arc<Content> {
    static CONTENT: LazyLock<Arc<Content>> =
        LazyLock::new(|| Arc::new(Content::checked(Some(Path::new(FROZEN_ASSETS))).unwrap()));
    CONTENT.clone()
}

/// The built-in content with some files added as a mod, which must pass validation.
pub(in crate::game::tests) fn content_with(files: &[(&str, &str)]) -> Content {
    load_with(tempfile::tempdir().unwrap().path(), files)
}

fn load_with(folder: &Path, files: &[(&str, &str)]) -> Content {
    fs::create_dir_all(folder.join("layouts")).unwrap();
    for (name, text) in files {
        fs::write(folder.join(name), text).unwrap();
    }
    Content::checked(Some(folder)).unwrap()
}

fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in from.read_dir().unwrap() {
        let entry = entry.unwrap();
        let copy = to.join(entry.file_name());
        if entry.path().is_dir() {
            copy_folder(&entry.path(), &copy);
        } else {
            fs::copy(entry.path(), copy).unwrap();
        }
    }
}
