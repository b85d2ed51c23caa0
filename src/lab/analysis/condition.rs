//! The conditions of `survey --where`, such as `route>120`, `water>0` or `vault=well`.

use std::cmp::Ordering::{self, Equal, Greater, Less};

use strum::VariantArray;

use super::metrics::{Measures, Metric};
use crate::content::Content;
use crate::floor::{Blueprint, FlawKind, Terrain, Thing, ThingKind};
use crate::support::notation::as_key;
use crate::support::problem::{Problem, Result};

const SIGNS: [(&str, &[Ordering]); 7] = [
    ("<=", &[Less, Equal]),
    (">=", &[Greater, Equal]),
    ("!=", &[Less, Greater]),
    ("==", &[Equal]),
    ("<", &[Less]),
    (">", &[Greater]),
    ("=", &[Equal]),
];

/// The number that a condition tests: a metric of a floor, or a count of something on it.
#[derive(Clone, Debug)]
enum Quantity {
    Metric(Metric),
    Tiles(Terrain),
    Flaws(FlawKind),
    /// The vaults whose titles contain this text.
    Vaults(String),
    /// The monsters, items and traps, narrowed to one kind or one id if those are given.
    Things(Option<ThingKind>, Option<&'static str>),
}

/// A test that a floor passes or fails, which compares one of its numbers with a bound.
#[derive(Clone, Debug)]
pub struct Condition {
    quantity: Quantity,
    accepts: &'static [Ordering],
    bound: f64,
}

fn ids(kind: ThingKind, content: &Content) -> Vec<&'static str> {
    match kind {
        ThingKind::Monster => content.monsters.names().collect(),
        ThingKind::Item => content.items.names().collect(),
        ThingKind::Trap => content.traps.names().collect(),
    }
}

impl Quantity {
    /// Every quantity that a condition can name. If two share a name, the earlier one is meant.
    fn all(content: &Content) -> Vec<(&'static str, Self)> {
        let mut all: Vec<_> = Metric::ALL.map(|it| (it.key(), Self::Metric(it))).into();
        all.extend([("vault", Self::Vaults(String::new())), ("thing", Self::Things(None, None))]);
        all.extend(Terrain::VARIANTS.iter().map(|&it| (it.key(), Self::Tiles(it))));
        all.extend(FlawKind::VARIANTS.iter().map(|&it| (it.key(), Self::Flaws(it))));
        for &kind in ThingKind::VARIANTS {
            all.push((kind.name(), Self::Things(Some(kind), None)));
            all.extend(
                ids(kind, content).into_iter().map(|id| (id, Self::Things(Some(kind), Some(id)))),
            );
        }
        all
    }

    fn named(name: &str, content: &Content) -> Result<Self> {
        let (all, key) = (Self::all(content), as_key(name));
        let find = |key: &str| all.iter().find(|it| it.0.eq_ignore_ascii_case(key));
        let found = find(&key).or_else(|| find(key.strip_suffix('s')?)).map(|it| it.1.clone());
        let what = "metric, terrain, flaw or thing";
        found.ok_or_else(|| Problem::unknown(what, name.trim(), all.iter().map(|it| it.0)))
    }

    /// Narrows a count to the things called `name`, as in `vault=well` or `monster=ogre`. It gives
    /// `None` for a quantity that cannot be narrowed.
    fn narrowed(self, name: &str, content: &Content) -> Option<Result<Self>> {
        let key = as_key(name);
        match self {
            Self::Vaults(_) => {
                let titles = content.vaults.iter().filter_map(|vault| vault.floor.name());
                if titles.clone().any(|title| as_key(title).contains(&key)) {
                    Some(Ok(Self::Vaults(key)))
                } else {
                    Some(Err(Problem::unknown("vault", name.trim(), titles)))
                }
            }
            Self::Things(Some(kind), None) => {
                let ids = ids(kind, content);
                let id = ids.iter().find(|id| id.eq_ignore_ascii_case(&key));
                let found = id.map(|&id| Self::Things(Some(kind), Some(id)));
                Some(found.ok_or_else(|| Problem::unknown(kind.name(), name.trim(), ids)))
            }
            _ => None,
        }
    }
}

impl Condition {
    pub fn parse(text: &str, content: &Content) -> Result<Self> {
        let malformed = || {
            Problem::new(format!(
                "`{text}`: expected a metric, a comparison and a number, in quotes: 'route>120'"
            ))
        };
        let split =
            SIGNS.iter().find_map(|&(sign, accepts)| Some((text.split_once(sign)?, accepts)));
        let ((name, value), accepts) = split.ok_or_else(malformed)?;
        let quantity = Quantity::named(name, content)?;
        let number = value.trim().trim_end_matches('%').parse().ok();
        if let Some(bound) = number.filter(|bound: &f64| bound.is_finite()) {
            return Ok(Self { quantity, accepts, bound });
        }
        let accepts: &[Ordering] = match accepts {
            [Equal] => &[Greater],
            [Less, Greater] => &[Equal],
            _ => return Err(malformed()),
        };
        let quantity = quantity.narrowed(value, content).ok_or_else(malformed)??;
        Ok(Self { quantity, accepts, bound: 0.0 })
    }

    pub(super) fn metric(&self) -> Option<Metric> {
        if let Quantity::Metric(metric) = self.quantity { Some(metric) } else { None }
    }

    pub(super) fn is_about_things(&self) -> bool {
        matches!(self.quantity, Quantity::Things(..))
    }

    pub(super) fn holds(&self, floor: &Blueprint, things: &[Thing], measures: &Measures) -> bool {
        let compares = |number: f64| self.accepts.contains(&number.total_cmp(&self.bound));
        let count = match &self.quantity {
            Quantity::Metric(metric) => {
                return measures.get(*metric).is_some_and(|value| compares(metric.number(value)));
            }
            Quantity::Tiles(terrain) => {
                floor.tiles.cells().iter().filter(|&it| it == terrain).count()
            }
            // A flaw that the user names is counted even on a floor where it would be waived.
            Quantity::Flaws(kind) => {
                measures.flaws.iter().chain(&measures.waived).filter(|it| it.kind == *kind).count()
            }
            Quantity::Vaults(part) => {
                floor.vaults.iter().filter(|it| as_key(it).contains(part)).count()
            }
            Quantity::Things(kind, id) => {
                let is_it = |thing: &&Thing| {
                    kind.is_none_or(|kind| kind == thing.kind)
                        && (id.is_none() || *id == thing.id.as_deref())
                };
                things.iter().filter(is_it).count()
            }
        };
        compares(count as f64)
    }
}
