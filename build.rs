//! Finds where each entry lies in the built-in asset tables, for `src/content/load/built_in.rs`.
//!
//! Merely scanning the tables with `ron` takes several times as long as resuming a game does.
//! With the scan done here, the game parses only the entries that it needs.

use std::collections::BTreeMap;
use std::error::Error;
use std::path::Path;
use std::{env, fs};

use ron::value::RawValue;

const TABLES: [&str; 6] =
    ["monsters.ron", "items.ron", "traps.ron", "dungeons.ron", "palettes.ron", "kits.ron"];

fn main() -> Result<(), Box<dyn Error>> {
    let mut index = String::new();
    for name in TABLES {
        let path = format!("assets/{name}");
        println!("cargo::rerun-if-changed={path}");
        let text = fs::read_to_string(&path)?;
        let entries: BTreeMap<String, &RawValue> =
            ron::from_str(&text).map_err(|error| format!("{path}:{error}"))?;
        let mut spans = Vec::new();
        for (id, entry) in entries {
            let entry = entry.trim().get_ron();
            let start = entry.as_ptr().addr() - text.as_ptr().addr();
            spans.push((id, start..start + entry.len()));
        }
        spans.sort_by_key(|(_, span)| span.start);
        index += &format!("({name:?}, &{spans:?}),\n");
    }
    fs::write(Path::new(&env::var("OUT_DIR")?).join("entry_spans.rs"), format!("&[{index}]"))?;
    Ok(())
}
