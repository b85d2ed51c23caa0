//! The screens of the game, and the dialogs that the lab uses too.

mod aim;
mod discoveries;
mod floor_map;
mod game_over;
mod help;
mod look;
mod menu;
mod message_history;
mod notebook;
mod pack;
mod play;
mod puzzles;
mod replay_viewer;
mod run_list;
mod search_list;
mod settings;
mod solver_progress;
mod text_page;
mod text_prompt;
mod title;
mod turning_point;

pub use game_over::GameOver;
pub use help::key_table;
pub use menu::Menu;
pub use play::PlayScreen;
pub use puzzles::PuzzleResult;
pub use replay_viewer::ReplayViewer;
pub use search_list::{SearchEntry, SearchList};
pub use solver_progress::{SolverGoal, SolverProgress};
pub use text_page::TextPage;
pub use text_prompt::TextPrompt;
pub use title::Title;
