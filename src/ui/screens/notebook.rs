//! The notebook: what has been met over all runs, how they ended, and feats.

use std::time::Duration;

use ratatui::layout::Rect;
use strum::VariantArray;

use crate::content::{Content, Hue};
use crate::grid::Dir;
use crate::present::{Feat, Ink, Words, capitalised, class_glyph, counted};
use crate::protocol::{Cause, Ending};
use crate::store::Notebook;
use crate::ui::Key;
use crate::ui::canvas::{Canvas, Piece, below, centred, hint, hint_for, row};
use crate::ui::job::{Job, POLL};
use crate::ui::screen::{Context, Input, Request, Screen};
use crate::ui::widgets::List;

const LIST_WIDTH: u16 = 34;

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
enum Chapter {
    Monsters,
    Items,
    Traps,
    Deaths,
    Feats,
}

struct Entry {
    glyph: (char, Hue),
    name: String,
    card: Vec<String>,
}

pub struct NotebookScreen {
    /// It takes reading every run.
    reading: Job<Notebook>,
    notebook: Notebook,
    chapter: Chapter,
    list: List,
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
            list: List::default(),
        }
    }

    /// With a line that sums them up.
    fn entries(&self, content: &Content) -> (Vec<Entry>, String) {
        let (book, words) = (&self.notebook, Words::of(content));
        let card = |did: &str, count: u32, cause, lines: Vec<String>| {
            let tally =
                format!("{did}: {}. Killed you: {}.", times(count), times(book.deaths_by(cause)));
            [tally].into_iter().chain(lines).collect()
        };
        let met =
            |entries: Vec<Entry>, all: usize| (format!("{} of {all} met", entries.len()), entries);
        let (sum, entries) = match self.chapter {
            Chapter::Monsters => {
                let entries = content.monsters.iter().filter_map(|(id, kind)| {
                    let card = card(
                        "Slain",
                        *book.met.monsters.get(id.name())?,
                        Cause::Monster(id),
                        words.describe_species(kind),
                    );
                    Some(Entry { glyph: (kind.glyph, kind.hue), name: kind.name.clone(), card })
                });
                met(entries.collect(), content.monsters.iter().len())
            }
            Chapter::Items => {
                let entries = content.items.iter().filter_map(|(id, kind)| {
                    let lines = [words.describe_kind(kind), vec![kind.tip.clone()]].concat();
                    let card =
                        card("Used", *book.met.items.get(id.name())?, Cause::Item(id), lines);
                    Some(Entry { glyph: class_glyph(kind.class), name: kind.name.clone(), card })
                });
                met(entries.collect(), content.items.iter().len())
            }
            Chapter::Traps => {
                let entries = content.traps.iter().filter_map(|(id, kind)| {
                    let card = card(
                        "Sprung",
                        *book.met.traps.get(id.name())?,
                        Cause::Trap(id),
                        words.describe_trap(id),
                    );
                    Some(Entry { glyph: ('^', kind.hue), name: kind.name.clone(), card })
                });
                met(entries.collect(), content.traps.iter().len())
            }
            Chapter::Deaths => {
                let is_known = |cause: Cause| match cause {
                    Cause::Monster(id) => content.monsters.get(id).is_some(),
                    Cause::Item(id) => content.items.get(id).is_some(),
                    Cause::Trap(id) => content.traps.get(id).is_some(),
                    _ => true,
                };
                let entries = book.deaths.iter().map(|(cause, floors)| {
                    let how = if is_known(*cause) {
                        words.ending(Ending::Died(*cause))
                    } else {
                        "killed in a mod".into()
                    };
                    let card = floors
                        .iter()
                        .map(|(floor, &count)| format!("Floor {floor}: {}", times(count)))
                        .collect::<Vec<_>>();
                    let name = format!(
                        "{} ({})",
                        how.trim_start_matches("killed by "),
                        book.deaths_by(*cause)
                    );
                    Entry { glyph: (' ', Hue::Red), name, card: vec![card.join(". ") + "."] }
                });
                let count: u32 = book.deaths.iter().flat_map(|it| it.1.values()).sum();
                (
                    format!(
                        "{} in {}",
                        counted(count.into(), "death"),
                        counted(book.runs as u64, "run")
                    ),
                    entries.collect(),
                )
            }
            Chapter::Feats => {
                let entries = Feat::VARIANTS.iter().map(|&feat| {
                    let done = book
                        .feats
                        .iter()
                        .find(|it| it.0 == feat)
                        .map(|it| format!("First done in run {}.", it.1));
                    let glyph = if done.is_some() { ('*', Hue::Yellow) } else { ('·', Hue::Grey) };
                    Entry {
                        glyph,
                        name: feat.name().into(),
                        card: vec![feat.about().into(), done.unwrap_or("Not yet.".into())],
                    }
                });
                (
                    format!("{} of {} done", book.feats.len(), Feat::VARIANTS.len()),
                    entries.collect(),
                )
            }
        };
        (entries, sum)
    }
}

impl Screen for NotebookScreen {
    fn draw(&mut self, canvas: &mut Canvas, context: &Context) {
        let page = centred(canvas.page(), 100, canvas.page().height);
        let tab = |&chapter: &Chapter| match canvas.ink(format!(" {chapter:?} "), Ink::Accent) {
            name if chapter == self.chapter => name.bold().reversed(),
            name => name,
        };
        canvas.line(page, &Chapter::VARIANTS.iter().map(tab).collect::<Vec<_>>());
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
            return canvas.line_centred(row(page, 10), &[canvas.ink(text, Ink::Dim)]);
        }
        canvas.line_right(page, &[canvas.ink(sum, Ink::Dim)]);
        let body = Rect { height: page.height - 3, ..below(page, 2) };
        self.list.draw(
            canvas,
            Rect { width: LIST_WIDTH, ..body },
            entries.len(),
            |canvas, index| {
                let Entry { glyph: (glyph, hue), name, .. } = &entries[index];
                vec![
                    Piece::new(format!("{glyph} "), canvas.theme.hue(*hue)),
                    canvas.ink(name, Ink::Text),
                ]
            },
        );
        let Entry { name, card, .. } = &entries[self.list.chosen];
        let area = Rect { x: body.x + LIST_WIDTH + 1, width: body.width - LIST_WIDTH - 1, ..body };
        let mut left = canvas.frame(area, &capitalised(name));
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
            (self.chapter, self.list) =
                (Chapter::VARIANTS[(self.chapter as usize + pages) % count], List::default());
        }
        self.list.input(&input, self.entries(&context.content).0.len(), &context.config.keys);
        Request::Nothing
    }

    fn pace(&self) -> Option<Duration> {
        self.reading.is_running().then_some(POLL)
    }
}
