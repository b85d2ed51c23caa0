//! The monsters, items and traps that a floor's design places, and their syntax in a layout file's
//! legend.

use std::fmt;

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::grid::Pos;
use crate::support::problem::{Problem, Result};

/// A monster, item or trap that a floor's design places on a tile.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Thing {
    pub pos: Pos,
    pub kind: ThingKind,
    /// The id of its kind. With `None`, a random kind that suits the depth is chosen.
    pub id: Option<String>,
    pub qualifiers: Vec<Qualifier>,
    #[serde(skip)]
    pub line: SourceLine,
}

/// Whether a placed thing is a monster, an item or a trap.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum ThingKind {
    Monster,
    Item,
    Trap,
}

/// An extra detail that a legend gives a thing, such as `asleep` or `charges 3`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Qualifier {
    Asleep,
    Rank(u8),
    /// The monster starts with only this much health.
    Health(u16),
    /// The stairs are sealed while this monster lives.
    Guards,
    /// The monster carries an item of this kind, or a random one.
    Carries(Option<String>),
    Charges(u8),
    /// The item's enchantment.
    Plus(i8),
    ForSale,
    /// Taking this item removes the others with the same group number. Each vault of a floor is one
    /// group.
    OneOf(u8),
    Hidden,
    /// The thing is drawn in a vault, but is placed somewhere else on the floor.
    Elsewhere,
}

/// The line of a file on which something was written, for error messages. All values compare equal,
/// so it never makes two floors differ.
#[derive(Clone, Copy, Debug, Default, Eq)]
pub struct SourceLine(pub Option<usize>);

impl PartialEq for SourceLine {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl SourceLine {
    pub fn blame(self, problem: Problem) -> Problem {
        Problem { line: self.0, ..problem }
    }
}

const ANY: &str = "any";

fn id(text: &str) -> Option<String> {
    if text.eq_ignore_ascii_case(ANY) { None } else { Some(text.to_owned()) }
}

/// Splits a text into its first word, in lower case, and the rest.
pub(crate) fn first_word(text: &str) -> (String, &str) {
    let (word, rest) = text.trim().split_once(char::is_whitespace).unwrap_or((text.trim(), ""));
    (word.to_lowercase(), rest.trim())
}

impl ThingKind {
    pub fn name(self) -> &'static str {
        self.into()
    }

    fn qualifiers(self) -> &'static [&'static str] {
        match self {
            Self::Monster => &["asleep", "rank", "health", "guards", "carries", "elsewhere", "on"],
            Self::Item => &["charges", "plus", "for sale", "one of", "elsewhere", "on"],
            Self::Trap => &["hidden", "elsewhere", "on"],
        }
    }
}

impl Thing {
    pub fn new(pos: Pos, kind: ThingKind, name: &str) -> Self {
        Self { pos, kind, id: id(name), qualifiers: Vec::new(), line: SourceLine::default() }
    }

    /// Parses a thing without its qualifiers, such as `monster dozing_bear`.
    pub(crate) fn named(text: &str) -> Result<Self> {
        let (word, name) = first_word(text);
        let kinds = ThingKind::VARIANTS.iter().copied();
        let unknown =
            || Problem::unknown("kind of thing", &word, kinds.clone().map(ThingKind::name));
        let kind = kinds.clone().find(|kind| kind.name() == word).ok_or_else(unknown)?;
        if name.is_empty() {
            return Err(Problem::new(format!("say which {word}, or `{ANY}`")));
        }
        Ok(Self::new(Pos::default(), kind, name))
    }

    /// Parses one qualifier, such as `rank 2`, and adds it to the thing.
    pub(crate) fn qualify(&mut self, text: &str) -> Result<()> {
        let (word, rest) = first_word(text);
        let known = self.kind.qualifiers();
        let unknown = || {
            let what = format!("qualifier of {}s", self.kind.name());
            Problem::unknown(&what, text.trim(), known.iter().copied())
        };
        let number = |least: i16, most: i16| {
            let number = rest.parse().ok().filter(|number| (least..=most).contains(number));
            number.ok_or_else(|| {
                Problem::new(format!("`{word}` takes a number from {least} to {most}"))
            })
        };
        let qualifier = match (word.as_str(), rest.to_lowercase().as_str()) {
            _ if known.iter().all(|it| it.split(' ').next() != Some(&word)) => {
                return Err(unknown());
            }
            ("asleep", "") => Qualifier::Asleep,
            ("rank", _) => Qualifier::Rank(number(0, 9)? as u8),
            ("health", _) => Qualifier::Health(number(1, 9999)? as u16),
            ("guards", "") => Qualifier::Guards,
            ("carries", item) if !item.is_empty() => Qualifier::Carries(id(rest)),
            ("charges", _) => Qualifier::Charges(number(0, 99)? as u8),
            ("plus", _) => Qualifier::Plus(number(-30, 30)? as i8),
            ("for", "sale") => Qualifier::ForSale,
            ("one", "of") => Qualifier::OneOf(0),
            ("hidden", "") => Qualifier::Hidden,
            ("elsewhere", "") => Qualifier::Elsewhere,
            _ => return Err(unknown()),
        };
        self.qualifiers.push(qualifier);
        Ok(())
    }

    pub fn is(&self, qualifier: &Qualifier) -> bool {
        self.qualifiers.contains(qualifier)
    }

    /// The ids of the item that this thing is, or of those that it carries.
    pub fn items(&self) -> impl Iterator<Item = &str> {
        let carried = self.qualifiers.iter().filter_map(|it| match it {
            Qualifier::Carries(item) => item.as_deref(),
            _ => None,
        });
        carried.chain(self.id.as_deref().filter(|_| self.kind == ThingKind::Item))
    }
}

impl fmt::Display for Thing {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.kind.name(), self.id.as_deref().unwrap_or(ANY))?;
        self.qualifiers.iter().try_for_each(|qualifier| match qualifier {
            Qualifier::Asleep => write!(f, ", asleep"),
            Qualifier::Rank(rank) => write!(f, ", rank {rank}"),
            Qualifier::Health(health) => write!(f, ", health {health}"),
            Qualifier::Guards => write!(f, ", guards"),
            Qualifier::Carries(item) => write!(f, ", carries {}", item.as_deref().unwrap_or(ANY)),
            Qualifier::Charges(charges) => write!(f, ", charges {charges}"),
            Qualifier::Plus(plus) => write!(f, ", plus {plus}"),
            Qualifier::ForSale => write!(f, ", for sale"),
            Qualifier::OneOf(_) => write!(f, ", one of"),
            Qualifier::Hidden => write!(f, ", hidden"),
            Qualifier::Elsewhere => write!(f, ", elsewhere"),
        })
    }
}
