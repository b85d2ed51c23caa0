//! Parses one source file, and lists the paths, method calls and float literals that it uses.

use std::collections::BTreeMap;

use proc_macro2::{Delimiter, Span, TokenStream, TokenTree};
use syn::visit::{self, Visit};
use syn::{Attribute, Ident, Item, ItemMod, ItemUse, Lit, UseTree};

/// One thing that source code uses.
#[derive(Debug)]
pub enum Used {
    /// A path. One that leads into this crate starts with `crate`, however it was written.
    Path(Vec<String>),
    Method(String),
    FloatLiteral,
    /// The type `&mut T`, by the last name of `T`.
    MutableReference(String),
}

/// Where something is used: in which module, such as `["game", "world"]`, and on which line.
pub struct Use {
    pub module: Vec<String>,
    pub line: usize,
    pub used: Used,
}

/// All that one file uses, outside its `#[cfg(test)]` modules and functions.
#[derive(Default)]
pub struct Usage {
    pub uses: Vec<Use>,
    /// The modules that it declares with `mod name;`, whose source is in other files.
    pub file_modules: Vec<Vec<String>>,
}

/// Parses the source of a module.
pub fn of(module: &[String], source: &str) -> Usage {
    let mut collector = Collector { module: module.to_vec(), ..Collector::default() };
    collector.visit_file(&syn::parse_file(source).unwrap());
    // After `use crate::game;`, the path `game::world` is `crate::game::world`.
    for each in &mut collector.usage.uses {
        if let Used::Path(path) = &mut each.used
            && path.len() > 1
            && let Some(full) = collector.imports.get(&path[0])
        {
            path.splice(..1, full.clone());
        }
    }
    collector.usage
}

#[derive(Default)]
struct Collector {
    module: Vec<String>,
    /// The full path of each name that the file imports.
    imports: BTreeMap<String, Vec<String>>,
    usage: Usage,
}

fn is_test_only(attributes: &[Attribute]) -> bool {
    attributes.iter().any(|attribute| {
        let Ok(list) = attribute.meta.require_list() else { return false };
        let condition = list.tokens.to_string().replace(' ', "");
        list.path.is_ident("cfg") && (condition == "test" || condition.starts_with("all(test,"))
    })
}

fn is_punct(token: Option<&TokenTree>, wanted: char) -> bool {
    matches!(token, Some(TokenTree::Punct(punct)) if punct.as_char() == wanted)
}

impl Collector {
    fn note(&mut self, span: Span, used: Used) {
        self.usage.uses.push(Use { module: self.module.clone(), line: span.start().line, used });
    }

    /// Rewrites a path that starts with `self` or `super` to start with `crate`.
    fn resolved(&self, path: &[String]) -> Vec<String> {
        let mut full = Vec::new();
        if path.len() > 1 && path[0] == "self" || path[0] == "super" {
            full.push("crate".to_owned());
            full.extend_from_slice(&self.module);
        }
        for name in path {
            match name.as_str() {
                "self" if !full.is_empty() => {}
                "super" => {
                    full.pop();
                }
                _ => full.push(name.clone()),
            }
        }
        full
    }

    fn note_path(&mut self, span: Span, path: &[String]) {
        self.note(span, Used::Path(self.resolved(path)));
    }

    fn import(&mut self, prefix: &[String], tree: &UseTree) {
        let with = |name: &Ident| [prefix, &[name.to_string()]].concat();
        let (name, alias) = match tree {
            UseTree::Path(path) => return self.import(&with(&path.ident), &path.tree),
            UseTree::Group(group) => {
                return group.items.iter().for_each(|tree| self.import(prefix, tree));
            }
            UseTree::Glob(glob) => {
                return self.note_path(glob.star_token.span, &[prefix, &["*".into()]].concat());
            }
            UseTree::Name(name) => (&name.ident, None),
            UseTree::Rename(rename) => (&rename.ident, Some(rename.rename.to_string())),
        };
        let full = self.resolved(&with(name));
        self.note(name.span(), Used::Path(full.clone()));
        self.imports.insert(alias.unwrap_or_else(|| full[full.len() - 1].clone()), full);
    }

    /// Finds uses in the arguments of a macro or attribute, which `syn` leaves as bare tokens.
    fn scan(&mut self, stream: TokenStream) {
        let tokens: Vec<TokenTree> = stream.into_iter().collect();
        let mut at = 0;
        while at < tokens.len() {
            let after_dot = at > 0
                && is_punct(tokens.get(at - 1), '.')
                && !(at > 1 && is_punct(tokens.get(at - 2), '.'));
            match &tokens[at] {
                TokenTree::Group(group) => self.scan(group.stream()),
                // In `pair.0.1`, the `0.1` is two field numbers.
                TokenTree::Literal(literal) if !after_dot => {
                    self.visit_lit(&Lit::new(literal.clone()))
                }
                TokenTree::Ident(name) if after_dot => {
                    if let Some(TokenTree::Group(arguments)) = tokens.get(at + 1)
                        && arguments.delimiter() == Delimiter::Parenthesis
                    {
                        self.note(name.span(), Used::Method(name.to_string()));
                    }
                }
                TokenTree::Ident(first) => {
                    let mut path = vec![first.to_string()];
                    while is_punct(tokens.get(at + 1), ':')
                        && is_punct(tokens.get(at + 2), ':')
                        && let Some(TokenTree::Ident(next)) = tokens.get(at + 3)
                    {
                        path.push(next.to_string());
                        at += 3;
                    }
                    if path != ["super"] {
                        self.note_path(first.span(), &path);
                    }
                }
                TokenTree::Literal(_) | TokenTree::Punct(_) => {}
            }
            at += 1;
        }
    }
}

impl Visit<'_> for Collector {
    fn visit_item(&mut self, item: &Item) {
        let attributes = match item {
            Item::Mod(it) => &it.attrs[..],
            Item::Fn(it) => &it.attrs,
            Item::Impl(it) => &it.attrs,
            Item::Use(it) => &it.attrs,
            _ => &[],
        };
        if !is_test_only(attributes) {
            visit::visit_item(self, item);
        }
    }

    fn visit_item_mod(&mut self, item: &ItemMod) {
        self.module.push(item.ident.to_string());
        if item.content.is_none() {
            self.usage.file_modules.push(self.module.clone());
        }
        visit::visit_item_mod(self, item);
        self.module.pop();
    }

    fn visit_item_use(&mut self, item: &ItemUse) {
        self.import(&[], &item.tree);
    }

    /// The path in `pub(in path)` says who may use an item, and uses nothing itself.
    fn visit_visibility(&mut self, _: &syn::Visibility) {}

    fn visit_path(&mut self, path: &syn::Path) {
        let names: Vec<String> = path.segments.iter().map(|it| it.ident.to_string()).collect();
        self.note_path(path.segments[0].ident.span(), &names);
        visit::visit_path(self, path);
    }

    fn visit_expr_method_call(&mut self, call: &syn::ExprMethodCall) {
        self.note(call.method.span(), Used::Method(call.method.to_string()));
        visit::visit_expr_method_call(self, call);
    }

    fn visit_type_reference(&mut self, reference: &syn::TypeReference) {
        if reference.mutability.is_some()
            && let syn::Type::Path(target) = &*reference.elem
            && let Some(last) = target.path.segments.last()
        {
            self.note(last.ident.span(), Used::MutableReference(last.ident.to_string()));
        }
        visit::visit_type_reference(self, reference);
    }

    fn visit_lit(&mut self, literal: &Lit) {
        if matches!(literal, Lit::Float(_)) || ["f32", "f64"].contains(&literal.suffix()) {
            self.note(literal.span(), Used::FloatLiteral);
        }
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.visit_path(&call.path);
        self.scan(call.tokens.clone());
    }

    fn visit_meta_list(&mut self, list: &syn::MetaList) {
        self.scan(list.tokens.clone());
    }
}
