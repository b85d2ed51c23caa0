//! The notebook screen: the monsters, items and traps met over all runs, the causes of death, and feats
//! achieved.

use std::time::Duration;

use ratatui::layout::Constraint::Length;
use ratatui::layout::Rect;
use ratatui::macros::line;
use ratatui::text::Line;
use strum::VariantArray;

use crate::content::{Class, Content, Hue};
use crate::grid::Dir;
use crate::present::{Feat, Ink, Words, capitalised, class_glyph, counted};
use crate::protocol::{Cause, Ending};
use crate::store::Notebook;
use crate::ui::Key;
use crate::ui::background_job::{Job, POLL};
use crate::ui::canvas::{Canvas, below, hint, hint_for, row};
use crate::ui::screen::{Context, Input, Request, Screen};
use crate::ui::widgets::SelectionList;

const LIST_WIDTH: u16 = 34;

/// A tab of the notebook.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
enum Chapter {
    Monsters,
    Items,
    Traps,
    Deaths,
    Feats,
}

/// One row of a notebook chapter, with the paragraphs that are shown beside it when it is chosen.
struct NotebookEntry {
    glyph: (char, Hue),
    name: String,
    card: Vec<String>,
}

/// Shows what the player has met and done over all runs, in chapters.
pub struct NotebookScreen {
    /// Gathers the notebook in the background, since that means reading every saved run.
    reading: Job<Notebook>,
    notebook: Notebook,
    chapter: Chapter,
    list: SelectionList,
}

fn times(count: u32) -> String {
    match count {
        0 => "never".into(),
        1 => "once".into(),
        _ => format!("{count} times"),
    }
}

impl NotebookScreen {
    pub fn new(context: &Context) -> Self {
        let saves = context.saves.clone();
        let reading = Job::start(move || saves.notebook());
        Self {
            reading,
            notebook: Notebook::default(),
            chapter: Chapter::Monsters,
            list: SelectionList::default(),
        }
    }

    /// The entries of the open chapter, and a line that sums them up.
    fn entries(&self, content: &Content) -> (Vec<NotebookEntry>, String) {
        let book = &self.notebook;
        match self.chapter {
            Chapter::Monsters => monsters(book, content),
            Chapter::Items => items(book, content),
            Chapter::Traps => traps(book, content),
            Chapter::Deaths => deaths(book, content),
            Chapter::Feats => feats(book),
        }
    }
}

/// The paragraphs on a monster, item or trap: how often the player `did` something to it and died of it, and
/// then `about`.
fn card(did: &str, count: u32, deaths: u32, about: Vec<String>) -> Vec<String> {
    let tally = format!("{did}: {}. Killed you: {}.", times(count), times(deaths));
    [tally].into_iter().chain(about).collect()
}

/// Keeps the kinds that have been met (the `Some`s), and says how many of all the kinds that is.
fn met(
    kinds: impl ExactSizeIterator<Item = Option<NotebookEntry>>,
) -> (Vec<NotebookEntry>, String) {
    let all = kinds.len();
    let entries: Vec<NotebookEntry> = kinds.flatten().collect();
    let sum = format!("{} of {all} met", entries.len());
    (entries, sum)
}

fn monsters(book: &Notebook, content: &Content) -> (Vec<NotebookEntry>, String) {
    met(content.monsters.iter().map(|(id, kind)| {
        let slain = *book.met.monsters.get(id.name())?;
        let about = Words::of(content).describe_species(kind);
        let card = card("Slain", slain, book.deaths_by(Cause::Monster(id, 0)), about);
        Some(NotebookEntry { glyph: (kind.glyph, kind.hue), name: kind.name.clone(), card })
    }))
}

fn items(book: &Notebook, content: &Content) -> (Vec<NotebookEntry>, String) {
    met(content.items.iter().map(|(id, kind)| {
        let used = *book.met.items.get(id.name())?;
        let mut about = Words::of(content).describe_kind(kind);
        about.push(kind.tip.clone());
        let card = match kind.class {
            Class::Gold => about,
            _ => card("Used", used, book.deaths_by(Cause::Item(id)), about),
        };
        Some(NotebookEntry { glyph: class_glyph(kind.class), name: kind.name.clone(), card })
    }))
}

fn traps(book: &Notebook, content: &Content) -> (Vec<NotebookEntry>, String) {
    met(content.traps.iter().map(|(id, kind)| {
        let sprung = *book.met.traps.get(id.name())?;
        let about = Words::of(content).describe_trap(id);
        let card = card("Sprung", sprung, book.deaths_by(Cause::Trap(id)), about);
        Some(NotebookEntry { glyph: ('^', kind.hue), name: kind.name.clone(), card })
    }))
}

fn deaths(book: &Notebook, content: &Content) -> (Vec<NotebookEntry>, String) {
    let is_known = |cause: Cause| match cause {
        Cause::Monster(id, _) => content.monsters.get(id).is_some(),
        Cause::Item(id) => content.items.get(id).is_some(),
        Cause::Trap(id) => content.traps.get(id).is_some(),
        _ => true,
    };
    let entries = book.deaths.iter().map(|&(cause, ref floors)| {
        let how = if is_known(cause) {
            Words::of(content).ending(Ending::Died(cause))
        } else {
            "killed in a mod".into()
        };
        let name = format!("{} ({})", how.trim_start_matches("killed by "), book.deaths_by(cause));
        let floors: Vec<String> = floors
            .iter()
            .map(|(floor, &count)| format!("Floor {floor}: {}", times(count)))
            .collect();
        NotebookEntry { glyph: (' ', Hue::Red), name, card: vec![floors.join(". ") + "."] }
    });
    let count: u32 = book.deaths.iter().flat_map(|it| it.1.values()).sum();
    let sum = format!("{} in {}", counted(count.into(), "death"), counted(book.runs as u64, "run"));
    (entries.collect(), sum)
}

fn feats(book: &Notebook) -> (Vec<NotebookEntry>, String) {
    let entries = Feat::VARIANTS.iter().map(|&feat| {
        let (glyph, done) = match book.feats.iter().find(|it| it.0 == feat) {
            Some((_, run)) => (('*', Hue::Yellow), format!("First done in run {run}.")),
            None => (('·', Hue::Grey), "Not yet.".into()),
        };
        NotebookEntry { glyph, name: feat.name().into(), card: vec![feat.about().into(), done] }
    });
    (entries.collect(), format!("{} of {} done", book.feats.len(), Feat::VARIANTS.len()))
}

impl Screen for NotebookScreen {
    fn draw(&mut self, canvas: &mut Canvas, context: &Context) {
        let page = canvas.page().centered_horizontally(Length(100));
        let tab = |&chapter: &Chapter| canvas.tab(&format!("{chapter:?}"), chapter == self.chapter);
        canvas.line(page, Line::from_iter(Chapter::VARIANTS.iter().map(tab)));
        canvas.hints(&[
            hint_for("↑↓", "read about"),
            hint(Key::Tab, "next chapter"),
            hint(Key::Esc, "back"),
        ]);
        let (entries, sum) = self.entries(&context.content);
        if self.reading.is_running() || entries.is_empty() {
            let text = if self.reading.is_running() {
                "Reading your runs."
            } else {
                "Nothing yet. It fills as you play."
            };
            return canvas.line_centred(row(page, 10), canvas.ink(text, Ink::Dim));
        }
        canvas.line_right(page, canvas.ink(sum, Ink::Dim));
        let body = Rect { height: page.height - 3, ..below(page, 2) };
        self.list.draw(
            canvas,
            Rect { width: LIST_WIDTH, ..body },
            entries.len(),
            |canvas, index| {
                let NotebookEntry { glyph, name, .. } = &entries[index];
                line![canvas.badge(*glyph), canvas.ink(name, Ink::Text)]
            },
        );
        let NotebookEntry { name, card, .. } = &entries[self.list.chosen];
        let area = Rect { x: body.x + LIST_WIDTH + 1, width: body.width - LIST_WIDTH - 1, ..body };
        let mut left = canvas.boxed(area, &capitalised(name));
        for (text, index) in card.iter().zip(0..) {
            left = canvas.paragraph(left, text, if index == 0 { Ink::Info } else { Ink::Text });
        }
    }

    fn input(&mut self, input: Input, context: &Context) -> Request {
        let count = Chapter::VARIANTS.len();
        let pages = match input {
            Input::Key(Key::Esc | Key::Char('q')) => return Request::close(),
            Input::Key(Key::Tab | Key::Arrow(Dir::E)) => 1,
            Input::Key(Key::BackTab | Key::Arrow(Dir::W)) => count - 1,
            _ => 0,
        };
        if let Some(notebook) = self.reading.collect() {
            self.notebook = notebook;
        }
        if pages > 0 {
            self.chapter = Chapter::VARIANTS[(self.chapter as usize + pages) % count];
            self.list = SelectionList::default();
        }
        self.list.input(&input, self.entries(&context.content).0.len(), &context.config.keys);
        Request::Nothing
    }

    fn pace(&self) -> Option<Duration> {
        self.reading.is_running().then_some(POLL)
    }
}
