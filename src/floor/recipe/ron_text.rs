//! Reading and writing a recipe as RON, such as `Maze(width: 21, braid: 50)`. Names may be in any
//! letter case.

use std::path::Path;

use ron::value::RawValue;
use serde::ser::SerializeStructVariant;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use strum::IntoEnumIterator;

use crate::floor::{Base, Recipe};
use crate::support::files;
use crate::support::notation::{self, placed};
use crate::support::problem::{Problem, Result};

fn name(base: &Base) -> &'static str {
    base.into()
}

fn base_named(wanted: &str) -> Option<Base> {
    Base::iter().find(|base| name(base).eq_ignore_ascii_case(wanted))
}

impl Recipe {
    /// Whether a text starts like a recipe, with a generator's name and a bracket. The rest may
    /// still be invalid.
    pub fn opens(text: &str) -> bool {
        let (name, rest) = notation::opening(text);
        base_named(name).is_some() && rest.starts_with('(')
    }

    pub fn load(path: &Path) -> Result<Self> {
        Self::parse(&files::read_text(path, files::RON_LIMIT)?)
            .map_err(|problem| problem.in_file(path))
    }

    pub fn parse(text: &str) -> Result<Self> {
        let opening = notation::opening(text).0;
        let unknown = || Problem::unknown("generator", opening, Base::iter().map(|it| name(&it)));
        let mut recipe =
            Self::from(base_named(opening).ok_or_else(|| placed(unknown(), text, opening))?);
        let fields = notation::fields(text)?;
        for (index, (key, value)) in fields.iter().enumerate() {
            if fields[..index].iter().any(|(earlier, _)| earlier.eq_ignore_ascii_case(key)) {
                return Err(placed(Problem::new(format!("`{key}` is set twice")), text, value));
            }
            // RON has more ways to write a number than the command line has.
            let number = notation::from_ron::<u32>(value).map(|number| number.to_string());
            let set = recipe.set(key, number.as_deref().unwrap_or(value));
            set.map_err(|problem| placed(problem, text, value))?;
        }
        recipe.validate().map_err(|problem| {
            let is_blamed =
                |key: &str| problem.field.is_some_and(|it| it.eq_ignore_ascii_case(key));
            let place = fields.iter().find(|(key, _)| is_blamed(key)).map_or(opening, |it| it.1);
            placed(problem, text, place)
        })?;
        Ok(recipe)
    }

    pub fn to_ron(&self) -> String {
        let line = |it: &crate::floor::Setting| format!("    {}: {},\n", it.key, it.show(self));
        format!(
            "{}(\n{})\n",
            name(&self.base),
            self.settings().iter().map(line).collect::<String>()
        )
    }

    /// Updates the text of a recipe file to this recipe, changing only the values that differ, so
    /// that comments survive.
    pub fn written_over(&self, text: &str) -> Result<String> {
        let old = Self::parse(text)?;
        if name(&old.base) != name(&self.base) {
            return Ok(self.to_ron());
        }
        let mut changed = self.settings().iter().filter(|it| it.show(self) != it.show(&old));
        changed.try_fold(text.to_owned(), |text, it| {
            notation::with_field(&text, it.key, &it.show(self))
        })
    }
}

impl Serialize for Recipe {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let settings = self.settings();
        let mut keys =
            serializer.serialize_struct_variant("Recipe", 0, name(&self.base), settings.len())?;
        for setting in settings {
            keys.serialize_field(setting.key, &setting.value(self))?;
        }
        keys.end()
    }
}

impl<'de> Deserialize<'de> for Recipe {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = <&RawValue>::deserialize(deserializer)?.get_ron();
        Self::parse(text).map_err(|problem| de::Error::custom(problem.message))
    }
}
