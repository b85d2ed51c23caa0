//! The files that this process has read, so that no output replaces one of them.
//!
//! Reading a file records it here and writing an output looks here, so a command has nothing to remember.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use same_file::Handle;

/// Everything that this process has read as input.
struct Inputs {
    /// Paths rather than file numbers, because an editor that saves a file gives it a new number.
    paths: BTreeSet<PathBuf>,
    /// Whatever standard input was, if it has been read.
    standard_input: Option<Handle>,
}

static INPUTS: Mutex<Inputs> = Mutex::new(Inputs { paths: BTreeSet::new(), standard_input: None });

fn inputs() -> MutexGuard<'static, Inputs> {
    INPUTS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Counts a file as an input though it is not read here, such as the source of a user's script.
pub fn note_input(path: &Path) {
    if path.is_file() {
        inputs().paths.insert(path.to_owned());
    }
}

pub(super) fn note_standard_input() {
    inputs().standard_input = Handle::stdin().ok();
}

/// Whether a path leads to one of the inputs, by any name or link.
pub(super) fn is_input(path: &Path) -> bool {
    let Some(file) = handle(path) else { return false };
    let inputs = inputs();
    inputs.standard_input.as_ref() == Some(&file)
        || inputs.paths.iter().filter_map(|input| handle(input)).any(|input| input == file)
}

/// Whether two paths lead to one file or folder.
pub fn is_same(a: &Path, b: &Path) -> bool {
    handle(a).is_some_and(|first| Some(first) == handle(b))
}

/// The identity of a file or folder. A pipe or a device gets none, since opening it could block for
/// ever.
fn handle(path: &Path) -> Option<Handle> {
    if path.is_file() || path.is_dir() { Handle::from_path(path).ok() } else { None }
}
