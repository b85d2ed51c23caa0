//! Which key does which action: a preset, with the player's own bindings on top.

use serde::{Deserialize, Serialize};

use super::{ACTIONS, Key, KeyAction};
use crate::grid::Dir;
use crate::support::problem::{Problem, Result};

/// A built-in set of key bindings: moving with `hjkl`, or with `wasd`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum KeyPreset {
    #[default]
    Classic,
    Wasd,
}

/// The keys in use, each with the action that it does.
#[derive(Clone, Debug)]
pub struct KeyBindings(Vec<(Key, KeyAction)>);

impl KeyBindings {
    /// Combines a preset with the player's `own` bindings, each an action's name and the names of its keys.
    ///
    /// An own binding replaces the action's keys, and takes them from any action that had them. On an error,
    /// the problem's `entry` names the binding at fault.
    pub fn new(preset: KeyPreset, own: &[(String, Vec<String>)]) -> Result<Self> {
        let mut bound = Vec::new();
        let mut owners: Vec<(Key, &str)> = Vec::new();
        for (index, (name, keys)) in own.iter().enumerate() {
            let blame = |problem| Problem { entry: Some(name.clone()), ..problem };
            let entry = ACTIONS.iter().find(|entry| entry.name.eq_ignore_ascii_case(name));
            let entry = entry.ok_or_else(|| {
                blame(Problem::unknown("action", name, ACTIONS.iter().map(|it| it.name)))
            })?;
            if keys.is_empty()
                || own[..index].iter().any(|(earlier, _)| earlier.eq_ignore_ascii_case(name))
            {
                return Err(blame(Problem::new("list this action once, with at least one key")));
            }
            for text in keys {
                let key = text.parse().map_err(blame)?;
                if let Some((_, owner)) =
                    owners.iter().find(|&&(taken, owner)| taken == key && owner != name)
                {
                    return Err(blame(Problem::new(format!(
                        "`{key}` is bound to `{owner}` too; choose another key"
                    ))));
                }
                if matches!(key, Key::Ctrl('c' | 'z' | 'h' | 'i' | 'j' | 'm')) {
                    return Err(blame(Problem::new(format!(
                        "`{key}` belongs to the terminal; choose another key"
                    ))));
                }
                owners.push((key, name));
                bound.push((key, entry.action));
            }
        }
        let rebound = Self(bound.clone());
        for entry in ACTIONS.iter().filter(|entry| rebound.keys(entry.action).next().is_none()) {
            let usual = match preset {
                KeyPreset::Classic => entry.classic,
                KeyPreset::Wasd => entry.wasd.unwrap_or(entry.classic),
            };
            let keys = usual.split(' ').filter_map(|name| name.parse::<Key>().ok());
            let owner = |key| {
                owners.iter().find(|&&(taken, _)| taken == key).map(|&(_, owner)| owner.to_owned())
            };
            if keys.clone().all(|key| owner(key).is_some()) && entry.action.by_menu().is_none() {
                let message = format!(
                    "this leaves `{0}` with no key; add a line such as \"{0}\": [\"F2\"]",
                    entry.name
                );
                return Err(Problem {
                    entry: keys.clone().find_map(owner),
                    ..Problem::new(message)
                });
            }
            bound.extend(keys.filter(|&key| owner(key).is_none()).map(|key| (key, entry.action)));
        }
        Ok(Self(bound))
    }

    fn bound(&self, key: Key) -> Option<KeyAction> {
        self.0.iter().find(|&&(bound, _)| bound == key).map(|&(_, action)| action)
    }

    pub fn action(&self, key: Key) -> Option<KeyAction> {
        self.bound(key).or_else(|| match self.bound(key.unshifted()?)? {
            KeyAction::Step(dir) => Some(KeyAction::Dash(dir)),
            _ => None,
        })
    }

    /// The direction in which a key moves a cursor, and by how many tiles: one, or eight with Shift.
    pub fn movement(&self, key: Key) -> Option<(Dir, i32)> {
        match (self.action(key), key) {
            (Some(KeyAction::Step(dir)), _) | (None, Key::Arrow(dir)) => Some((dir, 1)),
            (Some(KeyAction::Dash(dir)), _) | (None, Key::ShiftArrow(dir)) => Some((dir, 8)),
            _ => None,
        }
    }

    pub fn keys(&self, action: KeyAction) -> impl Iterator<Item = Key> {
        self.0.iter().filter(move |&&(_, bound)| bound == action).map(|&(key, _)| key)
    }

    /// The key to show for an action.
    pub fn key(&self, action: KeyAction) -> Key {
        let in_a_menu = action.by_menu().unwrap_or(action);
        self.keys(action).chain(self.keys(in_a_menu)).next().unwrap_or(Key::Esc)
    }

    /// Replaces each action's name in braces with its key, so that `press {explore}` becomes `press o`.
    pub fn fill_in(&self, hint: &str) -> String {
        let mut parts = hint.split('{');
        let mut text = parts.next().unwrap_or_default().to_owned();
        for part in parts {
            let named =
                |(name, rest)| Some((ACTIONS.iter().find(|entry| entry.name == name)?, rest));
            text += &match part.split_once('}').and_then(named) {
                Some((entry, rest)) => format!("{}{rest}", self.key(entry.action)),
                None => format!("{{{part}"),
            };
        }
        text
    }
}
