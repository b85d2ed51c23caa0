//! Carries out what screens ask for: opening and closing screens, playing a move, and starting or leaving a
//! run.

use super::App;
use crate::present::Query;
use crate::session::Intent;

use super::loss_warnings;
use super::run_driver::RunDriver;
use crate::protocol::{Command, Ending};
use crate::store::{Opened, Run, RunId};
use crate::support::problem::{Problem, Result};
use crate::ui::screen::{DialogReply, Input, LeaveTarget, Request};
use crate::ui::screens::{GameOver, Menu, PlayScreen, PuzzleResult, Title};

impl App {
    /// Gives input to the top screen, and carries out its request.
    pub(super) fn tell(&mut self, input: Input) {
        let request = self.screens.last_mut().map(|screen| screen.input(input, &self.context));
        self.carry_out(request.unwrap_or_default());
    }

    /// Carries out a request, but first asks the player if it would lose unsaved turns or edits.
    pub(super) fn carry_out(&mut self, request: Request) {
        let leaves_run = matches!(
            request,
            Request::Start(_) | Request::Resume(_) | Request::Leave(_) | Request::Instead(_)
        );
        let mut loss = None;
        if leaves_run && let Some(run) = &mut self.context.run {
            loss = loss_warnings::unsaved_turns(run);
        }
        if loss.is_none() && matches!(request, Request::Leave(LeaveTarget::Program)) {
            loss = self.unsaved_edits().map(String::from);
        }
        match loss {
            None => self.go_ahead(request),
            Some(_) if self.asking_at == Some(self.screens.len()) => {}
            Some(loss) => {
                self.screens.push(Box::new(loss_warnings::leave(&loss, request)));
                self.asking_at = Some(self.screens.len());
            }
        }
    }

    /// Resumes a saved run, or asks first if its last moves can no longer be replayed.
    pub(super) fn enter_opened(&mut self, id: RunId, opened: Opened) {
        match opened {
            Opened::Ready(run) => self.enter(*run),
            Opened::Shortened { turn, moves } => {
                self.screens.push(Box::new(loss_warnings::shortened(id, turn, moves)))
            }
        }
    }

    /// Carries out a request without asking, and shows any error in a box.
    fn go_ahead(&mut self, request: Request) {
        let context = &mut self.context;
        let mut outcome = Ok(());
        match request {
            Request::Nothing => {}
            Request::Open(screen) => self.screens.push(screen),
            Request::Close(then) => {
                self.close_above(self.screens.len() - 1);
                self.carry_out(*then);
            }
            Request::Tell(input) => self.tell(input),
            Request::Act(intent) => {
                if let Some(Query { title, text, yes }) = self.driver.act(intent, context) {
                    self.screens.push(Box::new(Menu::confirm(
                        title,
                        &text,
                        yes,
                        Request::Act(Intent::Confirm),
                    )));
                }
            }
            Request::Say(text) => {
                if let Some(run) = &mut context.run {
                    run.mark_read();
                    run.remark(text);
                }
            }
            Request::Start(setup) => {
                let content = context.run.as_ref().map_or(&context.content, Run::content).clone();
                outcome = context.saves.start(setup, content).map(|run| self.enter(run));
            }
            Request::Walk(setup, content) => {
                context.saves.note_rehearsal(&setup);
                outcome = Run::unsaved(setup, content).map(|run| self.enter(run))
            }
            Request::Resume(id) => {
                outcome = context.saves.open(&id).map(|opened| self.enter_opened(id, opened))
            }
            Request::Practise(run) => self.enter(*run),
            Request::Instead(request) => {
                self.leave(LeaveTarget::Run);
                self.go_ahead(*request);
            }
            Request::Abandon(id) => outcome = self.abandon(&id),
            Request::Configure(settings) => outcome = context.config.change(settings),
            Request::Leave(exit) => self.leave(exit),
            Request::Anyway(request) => match *request {
                Request::Resume(id) => {
                    outcome = context.saves.resume(&id).map(|run| self.enter(run))
                }
                request => {
                    self.accepts_losing_turns =
                        matches!(request, Request::Leave(LeaveTarget::Program));
                    self.go_ahead(request);
                }
            },
        }
        if let Err(problem) = outcome {
            self.screens.push(Box::new(Menu::problem(&problem)));
        }
        self.show_ending_if_over();
    }

    /// Closes every screen but the lowest `kept`.
    pub(super) fn close_above(&mut self, kept: usize) {
        for mut screen in self.screens.split_off(kept.min(self.screens.len())) {
            self.farewells.extend(screen.farewell());
        }
        self.asking_at.take_if(|depth| *depth > kept);
    }

    /// Makes a run the current one and shows its map. A run that is not saved opens over the screens already
    /// open.
    pub(super) fn enter(&mut self, run: Run) {
        if self.context.run.is_some() || run.id().is_some() {
            self.close_above(0);
        }
        if let Some(old) = &mut self.context.run {
            // If this fails, the player has already been warned and has chosen to go on.
            _ = old.save();
        }
        self.under_run = self.screens.len();
        self.context.camera.take();
        self.screens.push(Box::new(PlayScreen::default()));
        self.context.run = Some(run);
        self.driver = RunDriver::default();
        self.show_ending_if_over();
    }

    pub(super) fn show_ending_if_over(&mut self) {
        if self.run().is_some_and(Run::is_over) && self.screens.len() == self.under_run + 1 {
            self.screens.push(match self.run().filter(|run| run.setup().is_puzzle) {
                Some(run) if run.session().ending() == Some(Ending::Won) => {
                    Box::new(PuzzleResult { trouble: self.context.saves.note_solved(run).err() })
                }
                Some(_) => Box::new(PuzzleResult { trouble: None }),
                None => Box::new(GameOver::new(&self.context)),
            });
            self.driver.alarmed = true;
        }
    }

    fn abandon(&mut self, id: &RunId) -> Result<()> {
        let mut run = self.context.saves.resume(id)?;
        run.apply(&Command::Abandon)
            .map_err(|_| Problem::new(format!("run {id} has already ended")))?;
        run.save()?;
        self.tell(Input::Reply(DialogReply::SavesChanged));
        Ok(())
    }

    fn leave(&mut self, exit: LeaveTarget) {
        self.driver = RunDriver::default();
        self.close_above(if exit == LeaveTarget::Run { self.under_run } else { 0 });
        if exit == LeaveTarget::Run {
            if let Some(mut run) = self.context.run.take() {
                // If this fails, the player has already been warned and has chosen to leave.
                _ = run.save();
            }
            if self.screens.is_empty() {
                self.screens.push(Box::new(Title::new(&self.context)));
            }
        }
    }
}
