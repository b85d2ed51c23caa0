//! The rules on which layer of the crate may use which, as `docs/architecture.md` gives them.

mod checker_tests;
mod rules;
mod usage;

use std::fs;
use std::path::Path;

use crate::support::in_project;
use rules::Layers;

/// Checks the module whose source is at `path`, without `.rs`, and every module that it declares.
/// Returns how many files that was.
fn check_module(
    layers: &Layers,
    path: &Path,
    module: &[String],
    breaches: &mut Vec<String>,
) -> usize {
    let file =
        if path.join("mod.rs").is_file() { path.join("mod.rs") } else { path.with_extension("rs") };
    let found = usage::of(module, &fs::read_to_string(&file).unwrap());
    for (line, rule) in layers.breaches(&found) {
        breaches.push(format!("{}:{line}: {rule}", file.display()));
    }
    let mut files = 1;
    for child in &found.file_modules {
        let path = path.join(child[module.len()..].join("/"));
        files += check_module(layers, &path, child, breaches);
    }
    files
}

#[test]
fn every_module_keeps_the_rules_of_its_layer() {
    let layers = Layers::declared_in(&fs::read_to_string(in_project("src/lib.rs")).unwrap());
    let mut breaches = Vec::new();
    let mut files = 0;
    for layer in &layers.order {
        let path = in_project("src").join(layer);
        files += check_module(&layers, &path, std::slice::from_ref(layer), &mut breaches);
    }
    assert!(files > 200, "only {files} files were found");
    assert!(breaches.is_empty(), "\n{}", breaches.join("\n"));
}
