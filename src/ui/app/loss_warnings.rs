//! The confirmations that are asked for before unsaved turns or edits would be lost.

use crate::present::counted;
use crate::store::{Run, RunId};
use crate::ui::screen::Request;
use crate::ui::screens::Menu;

/// Tries once more to save, and says what would be lost by leaving the run now.
pub fn unsaved_turns(run: &mut Run) -> Option<String> {
    if !run.has_unsaved_turns() {
        return None;
    }
    let problem = run.save().err()?;
    if !run.has_unsaved_turns() {
        return None;
    }
    Some(format!(
        "Your latest turns are not saved: {problem}. Make room or mend the folder, and try again."
    ))
}

/// Asks whether to carry out `request` in spite of the loss that `loss` describes.
pub fn leave(loss: &str, request: Request) -> Menu {
    Menu::confirm("Leave?", loss, "Leave and lose them", request.anyway())
}

/// Asks whether to resume a run from an earlier turn, because its last moves can no longer be replayed.
pub fn shortened(id: RunId, turn: u32, moves: usize) -> Menu {
    let text = format!(
        "The rules or assets have changed, and the last {} of run {id} cannot be played again. \
         Put them back as they were to lose nothing. If you go on, the old journal is kept.",
        counted(moves as u64, "move")
    );
    Menu::confirm(
        "Go back to an earlier turn?",
        &text,
        &format!("Go on from turn {turn}"),
        Request::Resume(id).anyway(),
    )
}
